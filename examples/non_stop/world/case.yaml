# The facts, the leads and the endings. Spoilers: shutter breaks Rita, the march breaks Desmond, and the
# empty chair and the receipt break Miss Prewitt.
facts:
  laugh:
    name: the time of death
    names: [time of death]
    text: Bask fell against the Laughing Sailor and set it off at ten past ten.
  shutter:
    name: the closed shutter
    names: [shutter, closed shutter, cocoa]
    cues: [shutter, cocoa, "bar was shut|closed|empty", "constable|ogle ... knocked|says|said",
           "weren't there|here", "locked|shut up"]
    about: [rita]
    text: From ten until twenty past, Constable Ogle stood at the tea bar. It was shut, with nobody behind it.
  hands:
    name: the pianist's hands
    text: Desmond's fingers will not close. He has been fed through a spout since Thursday.
  march:
    name: the perfect march
    names: [march, gladiators, perfect march, entry of the gladiators]
    cues: [gladiators, march, "wrong note|notes", "no|without ... mistake*", perfect*, pianola, "player piano"]
    about: [desmond]
    text: >-
      From just after five past ten, Rita heard the piano play Entry of the Gladiators for ten minutes
      without one wrong note.
  empty_chair:
    name: the empty chair
    names: [empty chair, wet cuffs, cuffs]
    cues: ["chair|desk ... empty", "empty chair|desk", "saw you leave|go", cuffs, "you left|went"]
    about: [prewitt]
    text: Desmond saw Miss Prewitt leave her desk at five past ten. She came back at twenty past with wet cuffs.

clues:
  - {when: lie.rita.where == told, text: Rita says that she was behind her counter all evening.}
  - {when: knows.march, text: "Rita was in the office at ten past ten, emptying the cash box."}
  - {when: lie.desmond.where == told, text: Desmond says that he has never left the keys.}
  - {when: knows.empty_chair, text: Desmond put on a pianola roll and slept for ten minutes.}
  - {when: lie.prewitt.where == told, text: Miss Prewitt says that she never left her desk.}
  - {when: flag.went_out, text: Miss Prewitt admits that she went to the arcade.}
  - {when: lie.prewitt.history == told, text: Miss Prewitt says that she first met Bask on Monday.}
  - {when: flag.bribed, text: Bask bribed Miss Prewitt in 1951 and had blackmailed her since.}

leads:
  - when: not knows.laugh
    text: When did Bask die?
    hint: Constable Ogle has it written down.
    do: ["ogle, when did he die?"]
  - when: not knows.shutter
    text: What was a constable doing on the pier before there was a crime?
    hint: Ask Ogle where he was.
    do: ["ogle, where were you at ten past ten?"]
  - when: [lie.rita.where == none, not knows.march]
    text: Where was the widow?
    hint: Ask her, in the tea bar.
    do: [find rita, "rita, where were you at ten past ten?"]
  - when: [lie.rita.where == told, knows.shutter, not knows.march]
    text: Rita and the constable cannot both be right.
    hint: Tell Rita about the closed shutter.
    do: [find rita, "rita, the shutter was down"]
  - when: [lie.desmond.where == none, not knows.empty_chair, not gone.desmond]
    text: The pianist stops at two, and will not be fit to question afterwards. What is his story?
    hint: Ask Desmond where he was.
    do: [find desmond, "desmond, where were you at ten past ten?"]
  - when: [lie.desmond.where == told, knows.march, not knows.empty_chair, not gone.desmond]
    text: Could those hands play anything perfectly? You have until two to ask.
    hint: Tell Desmond about the perfect march.
    do: [find desmond, "desmond, Rita heard no wrong notes"]
  - when: [lie.prewitt.where == none, not flag.went_out]
    text: What does the adjudicator say for herself?
    hint: Ask Miss Prewitt where she was.
    do: [find prewitt, "prewitt, where were you at ten past ten?"]
  - when: [lie.prewitt.where == told, knows.empty_chair, not flag.went_out]
    text: Was the adjudicator present throughout?
    hint: Tell Miss Prewitt about the empty chair.
    do: [find prewitt, "prewitt, your chair was empty"]
  - when: [has.receipt, lie.prewitt.history == none, not flag.bribed]
    text: Who was E. P., at Rhyl?
    hint: Ask Miss Prewitt how long she had known Bask.
    do: [find prewitt, "prewitt, how long had you known him?"]
  - when: [has.receipt, lie.prewitt.history == told, not flag.bribed]
    text: Somebody knew Bask in 1951.
    hint: Show Miss Prewitt the receipt.
    do: [find prewitt, show receipt to prewitt]
  - when: flag.went_out and flag.bribed
    text: You have the opportunity and the motive. It remains to say so.
    hint: Accuse Miss Prewitt.
    do: [accuse prewitt]
  - when: [gone.desmond, not knows.empty_chair]
    text: Whatever Desmond knew is asleep. You can still name somebody, but you will not prove it.
    hint: Who does not know what the piano was playing at ten past ten?

scenes:
  midnight:
    when: hour >= 24
    text: Ashore, St Botolph's strikes midnight. It is now Sunday, and the piano is against a by-law.
  warning:
    when: hour >= 25.5
    text: >-
      Ogle consults his watch. "Half an hour to the record, Sergeant. If there's anything you want out of Mr
      Tuckett, I should get it before he's finished."
  record:
    when: hour >= 26
    text: >-
      Two o'clock: one hundred and thirty-four hours. Desmond Tuckett plays most of a chord, shuts the lid and
      is asleep before it lands. He is put away in the deckchair store, where a maroon would not wake him.
    then: {leave: desmond}
  lamps:
    when: hour >= 26.75
    text: Word comes of lamps on the shore side, and a plank. You have a quarter of an hour.

verbs:
  accuse:
    commands: ["accuse {person}", "arrest {person}", "charge {person}"]
    help: Name the murderer. This ends the story.
    costly: true
    alone: It is usual to say whom.
    to_person: Ogle writes it down, reads it over, and asks if you would like to sit for a minute.

responses:
  - {verb: accuse, noun: rita, text: You caution Rita Bask., then: {flags: {accused: rita}}}
  - {verb: accuse, noun: desmond, text: You caution Desmond Tuckett., then: {flags: {accused: desmond}}}
  - {verb: accuse, noun: prewitt, text: You caution Edith Prewitt., then: {flags: {accused: prewitt}}}
  # A lie that was given up in a put_ beat still counts as told. These stop it from being confessed twice.
  - {verb: disprove, noun: rita, when: knows.march, text: '"I''ve owned up, love," says Rita. "Don''t milk it."'}
  - {verb: disprove, noun: desmond, when: knows.empty_chair, text: '"Yes," says Desmond. "It was lovely."'}
  - verb: disprove
    noun: receipt
    when: flag.bribed
    text: '"I know what it says, Sergeant. I wrote it."'
  - verb: disprove
    noun: prewitt
    except: receipt
    when: flag.went_out
    text: '"I have conceded the fifteen minutes," says Miss Prewitt.'
  - verb: [give, drop]
    noun: receipt
    text: It is evidence. You can 'show' it, but you keep hold of one end.
  - verb: listen
    text:
      - {when: gone.desmond, text: Only the sea.}
      - {when: not gone.desmond and room.player == arcade, text: "Only the sea. No piano at all, in here."}
      - {when: not gone.desmond and room.player != arcade, text: A tune is being helped across a road.}
  - {verb: search, text: "Ogle has been over the whole pier, and found fourpence. What is left is in people."}

endings:
  proved:
    title: Present Throughout
    good: true
    when: [flag.accused == prewitt, flag.went_out and flag.bribed]
    text:
      - >-
        You give her Rhyl, then the empty chair. She hears you out, and corrects one of the times.


        "I went to ask for it back. He said he had booked a woman to be buried alive at Filey, and I was to
        certify that as well. Then he turned round to comb his hair in the glass." She caps her pen. "Thirty-one
        years I have watched people go on and on, Sergeant. It had never struck me that one could stop."


        Her statement is the best the county has ever had. The Association rules that nothing can be known
        to have happened while its adjudicator was out of the room, and Desmond's record stands.
      - {when: flag.cups > 0, text: Rita sends the station a bill for the tea.}
  unproved:
    title: Not Ratified
    when: flag.accused == prewitt
    text:
      - '"On what evidence?" says Miss Prewitt, and waits, with her watch out.'
      - when: flag.went_out
        text: You can put her in the arcade, but she has admitted no reason to wish him harm.
        otherwise: You have not got her out of that chair, and her log says that she never left it.
      - >-
        The magistrate apologises to her. Every November afterwards you get a postcard from some resort,
        unsigned, giving the years, days and hours that have elapsed.
  wrong:
    title: A Wrong Note
    when: flag.accused != nobody
    text:
      - when: flag.accused == rita
        text: >-
          Rita turns off the urn and gets her coat. Crake says that he could not have done better himself, which
          is so. It takes a jury eleven minutes to let her go.
        otherwise: >-
          Desmond sleeps through the charge, the remand and the opening for the Crown. The case ends when he
          is handed the Testament and cannot hold it.
      - Nobody else is ever tried. Somebody who was on the pier that night sends a very correct wreath.
  late:
    title: Time, Please
    when: hour >= 27
    text: >-
      At three Superintendent Crake comes over the plank, with a constable to carry his pipe. He looks at the
      sheet for nearly a second. "Married man?" he says. In the tea bar, Rita has already got her coat on.
