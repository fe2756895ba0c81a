# The way to Felix's secret, in both variants: what is overheard, the evidence and the journal.

things:
  bill:
    name: a bill from the Crown
    names: [receipt, lunch bill]
    at: kitchen
    when: [chapter >= 3, variant.felix == lunches]
    hidden: You hang up Felix's jacket, and a bill from the Crown falls out of it.
    or_hidden:
      garden: In the greenhouse is an upturned pot, polished by sitting. Under it are three after-dinner mints and a bill from the Crown.
    text: Folded very small. It would bear reading.
    read: >-
      Lunch for two, charged to Mr L. Varga. On the back, in Uncle Laszlo's capitals: "THIRD TIME
      LUCKY. LET ME KNOW WHICH OF THEM WOULD SELL."
    then: {flags: {saw_receipt: true}}
  chemists_bag:
    name: a chemist's bag
    names: [paper bag, drafts]
    at: kitchen
    when: [chapter >= 3, variant.felix == messages]
    hidden: Flat under the lining paper of the dresser drawer is a chemist's bag, written all over.
    or_hidden:
      garden: In the greenhouse is an upturned pot, polished by sitting. Under it is a chemist's bag, written all over.
    text: It held her last prescription. The writing is Felix's, and would bear reading.
    read: >-
      "Tell Celeste she is a marvel", crossed out, with "too me" beside it. "Tell Celeste to move
      anything she likes", ticked. Dex's took four tries, and Ines's eleven. At the top he has
      written, as a reminder, "SHORT. RUDE. NO ADJECTIVES."
    then: {flags: {saw_chemists_bag: true}}

facts:
  laszlo_lonely: {name: what Laszlo said at lunch, cues: [lonely, lunches, his father], text: "Over three lunches Laszlo never once mentioned money. He talked about his father."}
  real_message: {name: what Odile really said, cues: [really said, her message], text: "The only message that Odile gave Felix was, 'Somebody ask Laszlo to lunch.'"}

scenes:
  felix_cannot_do_tuesday:
    when: [variant.felix == lunches, chapter >= 3, secret.felix == hidden, room.felix == kitchen, room.celeste != kitchen, room.ines != kitchen, room.dex != kitchen, phase == day]
    room: kitchen
    text:
      - >-
        Felix has his head in the dresser, and his telephone with it. "I can't do a fourth," he is
        saying. "No, it was lovely. It was all lovely. Only I wish you wouldn't write things down."
        He backs out, sees you, and says "Dentist!"
      - when: at.bill == kitchen
        text: On his way past his jacket he pats it, as you would a dog that had seen something.
        otherwise: There is a ring of flowerpot on the seat of his trousers.
    then: {flags: {hint_felix: true}}
  felix_checks_the_wording:
    when: [variant.felix == messages, chapter >= 3, secret.felix == hidden, room.felix == kitchen, room.celeste != kitchen, room.ines != kitchen, room.dex != kitchen, phase == day]
    room: kitchen
    text:
      - >-
        For a moment you hear Odile, and the hair stands up on your arms. It is Felix, under the noise
        of the kettle. "Tell Ines I've checked," he says, in her voice. "Tell Ines I've looked into it."
        Then, in his own, "Oh God, which was it?" He sees you. "Her last words to Ines. One likes to keep them fresh."
      - when: at.chemists_bag == kitchen
        text: He has put his back against the dresser drawer.
        otherwise: He looks out at the greenhouse, like a man who has left his notes there.
    then: {flags: {hint_felix_messages: true}}

leads:
  - when: [variant.felix == lunches, chapter >= 3, secret.felix == hidden, flag.hint_felix or chapter >= 5, at.bill == kitchen]
    text: Felix tells everybody everything. Why will he not say who has been giving him lunch?
    hint: He never throws anything away, and he leaves his jacket lying about.
    do: [go to kitchen, search]
  - when: [variant.felix == lunches, chapter >= 3, secret.felix == hidden, flag.hint_felix or chapter >= 5, at.bill == garden]
    text: Felix tells everybody everything. Why will he not say who has been giving him lunch?
    hint: He has somewhere to sit when he cannot face people, among the flowerpots.
    do: [go to garden, search]
  - when: [variant.felix == messages, chapter >= 3, secret.felix == hidden, flag.hint_felix_messages or chapter >= 5, at.chemists_bag == kitchen]
    text: Felix brought the others a loving word each from Odile's deathbed. When did she take to saying such things?
    hint: He has to look up the wording, and he does it near the dresser.
    do: [go to kitchen, search]
  - when: [variant.felix == messages, chapter >= 3, secret.felix == hidden, flag.hint_felix_messages or chapter >= 5, at.chemists_bag == garden]
    text: Felix brought the others a loving word each from Odile's deathbed. When did she take to saying such things?
    hint: He went somewhere to be alone that day, before he told them. He has to look up the wording there.
    do: [go to garden, search]
  - when: [secret.felix == confessed, not came_clean.felix, not told.felix.whom_he_dreads, trust.felix >= 0.3]
    text: What is it that stops Felix from telling the others?
    hint: Get him alone, and ask what he fears, whom he dreads, and what would help. You will need all three.
    do: [find felix, take felix aside, ask felix about dread]

clues:
  - {when: [variant.felix == lunches, secret.felix == suspected], text: "Felix has lunched three times with Uncle Laszlo, who asked him which of them would sell."}
  - {when: [variant.felix == messages, secret.felix == suspected], text: "Odile's last messages exist in several drafts, in Felix's writing."}
  - {when: [lie.felix.his_lunches == told, secret.felix == hidden], text: "Felix says that he lunches alone, on a sandwich, and has never eaten with Laszlo."}
  - {when: [lie.felix.her_messages == told, secret.felix == hidden], text: "Felix says that Odile talked for half an hour, and that he gave the others her very words."}
  - {when: [told.marcus.five_words, secret.felix == hidden], text: "Marcus says that Felix was with Odile for two minutes, and that she had breath for about five words."}
  - {when: [variant.felix == lunches, told.felix.whom_he_dreads, secret.felix == confessed, not came_clean.felix], text: "Felix, of Dex: \"He'll want to know why him. If I go round by the others first, he'll be gone.\""}
  - {when: [variant.felix == messages, told.felix.whom_he_dreads, secret.felix == confessed, not came_clean.felix], text: "Felix, of Ines: \"She'd want it exact. She can't use a thing that's nearly true.\""}

# Runs from his coming clean, so that the scene of life afterwards does not tread on its heels.
timers:
  felix_settling: {starts: 0}
