# The story's title, clock and opening. Every YAML file in this folder is read, and their keys
# are merged, so how they are divided up is a matter of taste.

id: four_keys
title: Four Keys
start: courtyard
scaffolding: light
clock: {day: 36, opens: "08:00", minutes: 20, exchanges: 3}

# Told to the model before every line, so it is kept short.
setting: Odile has died and left her art gallery to four cousins, who must agree on everything.

player:
  called: the caretaker
  text: >-
    Nineteen years in the same brown coat. You know which doors stick, which pipes knock, and
    which of the cousins broke the greenhouse in the summer they all blamed the dog.

opening: >-
  Odile Varga bought out a bell foundry, hung it with pictures and ran it for fifty years without
  once asking anyone's opinion. She was buried on Thursday. Now it belongs to four grandchildren
  who can't agree on lunch, and her will says that they must agree on everything.


  You were her caretaker. You have no vote. You have the keys to everything but the vault, and in
  your pocket a letter that you have been putting off.

# Things to ask about, besides people, rooms, things and the subjects in subjects.yaml.
topics:
  odile: [grandmother, gran, nana, mrs varga, odile varga, funeral]
  will: [testament, inheritance, clause, unanimity, odile's will]
  vault: [keys, key, locks, four keys]
  gallery: [foundry, house, building, future, plans]
  accounts: [money, books, finances, hole]
  rules: [rule, house rules, house rule]
  fire: [hearth, forge fire]
  family: [relatives, uncle, laszlo, cousins]

# The journal's leads. `hint`, and then `do`, are what a stuck player is told on asking again.
leads:
  - when: [flag.read_letter, timer.fire == 0]
    text: There is no smoke over the forge. What is Bezalel to do without a fire?
    hint: Odile's letter asked you to keep it in. You can 'tend fire' in the forge.
    do: [go to forge, tend fire]
  - when: [flag.read_letter, flag.planted == false, chapter <= 3]
    text: '"Plant something," she wrote. What, and where?'
    hint: Marcus has left a row bare in the garden. You can 'plant' there.
    do: [go to garden, plant]
  - when: [flag.read_letter, flag.rule_lunch == false, timer.ink == 0, chapter <= 5]
    text: How does one make it law that nobody eats alone?
    hint: The rule book is in the tower. You can 'write rule' there, once a day.
    do: [go to tower, write rule lunch]
  - when: [flag.heard_speak, flag.rule_speak == false, timer.ink == 0, chapter <= 6]
    text: Should everyone speak before a vote? Odile wished that she had made it a rule.
    hint: You can 'write rule' in the tower. Celeste will not care for it.
    do: [go to tower, write rule speak]
  - when: [flag.heard_figures, flag.rule_figures == false, timer.ink == 0, chapter <= 6]
    text: Should every proposal need figures, as Ines would like?
    hint: You can 'write rule' in the tower. Evidence would count for more, and Dex and Celeste will mind.
    do: [go to tower, write rule figures]

# What the seed decides about the four secrets. Each chapter has variants of its own.
variants:
  celeste: [sponsor, sacked]
  felix: [lunches, messages]
  ines: [nought, nurse]
  dex: [sold, ruined]
