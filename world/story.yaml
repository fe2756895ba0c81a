# The story's title, clock and opening. Every YAML file in this folder is read, and their keys
# are merged, so how they are divided up is a matter of taste.

id: four_keys
title: Four Keys
start: courtyard
clock: {day: 36, opens: "08:00", minutes: 20}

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

night:
  - >-
    You lock up. Four lights burn late, in four different windows. By eight they are all back
    where you left them, as though nobody had dared to give ground.
  - >-
    You lock up, and sleep badly, and dream that she is ringing for you. Morning finds everyone
    at their posts.
  - >-
    It rains in the night. You lie listening to it find its way into the east wing, and then it
    is eight o'clock.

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

leads:
  - when: flag.read_letter == false
    text: Odile's letter is in your pocket. Try 'read letter'.
  - when: [flag.read_letter, flag.crape_down == false, day == 1, hour < 10]
    text: Marcus is struggling with that ladder. Try 'help marcus'.
  - when: [flag.read_letter, day == 1, hour < 16]
    text: Look in on each of the cousins. 'find celeste' takes you to her, wherever she is.
  - when: [flag.read_letter, timer.fire < 9]
    text: The forge fire needs tending, and Bezalel can't work without it.
  - when: [flag.read_letter, flag.planted == false]
    text: Odile asked you to plant something in the garden.
  - when: [flag.read_letter, flag.rule_written == false]
    text: The house rules are written in the tower. Odile wanted one about lunch.
  - when: [flag.saw_gap, flag.saw_heron == false]
    text: The heron is missing from the east wing. There is one dealer in town, on the square.
  - when: [flag.saw_heron, flag.saw_gap == false]
    text: Quill's has a heron that you seem to know. Look at the gap in the east wing.
  - when: [flag.saw_hole, flag.saw_stub == false]
    text: A cheque is missing from the run in the ledger. The office would bear a search.
  - when: [flag.hint_hall, flag.saw_contract == false]
    text: Celeste has been measuring the hall for someone. Search it.
  - when: [flag.hint_felix, flag.saw_receipt == false]
    text: Felix is vague about his lunches. He leaves his jacket in the kitchen; search there.
  - when: [flag.hint_photograph, flag.saw_photograph == false]
    text: Odile kept something in the tower that she didn't like looking at. Search it.
  - when: [flag.saw_wall, flag.saw_docket == false]
    text: Somebody built that storeroom wall, and Bezalel keeps every docket. Search the forge.

clues:
  - {when: flag.saw_contract, text: "Celeste has initialled a contract that gives Halloran Mutual the main hall."}
  - {when: flag.saw_receipt, text: "Felix has lunched three times with Uncle Laszlo, who wants the building."}
  - {when: flag.saw_hole, text: "The accounts are $9,000 short."}
  - {when: flag.saw_stub, text: "A $1,000 bill was paid with a $10,000 cheque, in Ines's writing."}
  - {when: [flag.saw_gap, flag.saw_heron], text: "Odile's heron is for sale at Quill's. Dex brought it in."}
  - {when: flag.saw_photograph, text: "Odile had a brother, Tibor, folded out of the family photograph."}
  - {when: [flag.saw_wall, flag.saw_docket], text: "Bezalel walled off the end of the storeroom, on Odile's orders."}
