# The facts, the leads and the endings. Spoilers:
#   Where: the shutter breaks Rita, her march breaks Desmond, and his empty chair breaks Miss Prewitt.
#   Why:   Rita's receipt is signed E. P. Either the handwriting or Pocock's cross makes it Miss Prewitt's.
#   How:   the mallet was washed in a deep bucket, and her cuffs were wet. Ogle asks for this at the charge.
#   The earring and the quarrel point at Rita, and lead nowhere.
facts:
  laugh:
    name: the time of death
    names: [time of death]
    text: Bask fell against the Laughing Sailor and set it off at ten past ten.
  washed:
    name: the washed mallet
    text: The mallet was washed in the fire bucket, which would wet anyone past the wrists.
  hands:
    name: the pianist's hands
    text: Desmond's fingers have not closed since Thursday. He cannot hold a cup.
  shutter:
    name: the closed shutter
    names: [shutter, closed shutter]
    cues: ["bar|place|cafe ... shut|closed|empty", "constable|ogle ... knocked|cocoa|served", "weren't ... there|here|counter",
           "nobody|one ... here|counter", "locked|shut up"]
    about: [rita]
    text: From ten until twenty past, Constable Ogle stood at the tea bar. It was shut, with nobody behind it.
  quarrel:
    name: the quarrel
    names: [quarrel, threat]
    cues: ["swing for", threaten*, "both earrings", "wearing both|two", "heard ... row|shouting|arguing"]
    about: [rita]
    text: >-
      Miss Prewitt saw Rita in both earrings at half past nine, and at ten to ten heard her tell Bask that she
      would swing for him.
  march:
    name: the perfect march
    names: [march, gladiators, perfect march, entry of the gladiators]
    cues: ["no|not|without ... wrong note|notes", "no|without ... mistake*", perfect*, flawless*, "too well|good"]
    about: [desmond]
    text: >-
      From just after five past ten, Rita heard the piano play Entry of the Gladiators for ten minutes
      without one wrong note.
  empty_chair:
    name: the empty chair
    names: [empty chair]
    cues: ["chair|desk ... empty", "empty desk", "saw|watched you", "weren't ... desk", "desmond|tuckett|pianist ... you left|went"]
    about: [prewitt]
    text: Desmond saw Miss Prewitt leave her desk at five past ten. She came back at twenty past with wet cuffs.
  damp:
    name: the adjudicator's damp cuffs
    about: [prewitt]
    text: Miss Prewitt has turned back her cuffs, which are damp. The rest of her is dry.
  cross:
    name: Pocock's cross
    names: [cross]
    cues: ["can't|cannot|couldn't ... write|read|sign", "not|never ... write", illiterate]
    about: [prewitt]
    text: Ernie Pocock, the pole-sitter, cannot write. He signs with a cross.
  same_hand:
    name: the matching handwriting
    names: [handwriting]
    cues: ["same hand|writing", "your writing", "greek e", "writing|hand ... match*"]
    about: [prewitt]
    text: The receipt and the official log are in the same handwriting.

clues:
  - {when: lie.rita.where == told, text: Rita says that she was behind her counter all evening.}
  - {when: lie.rita.where == caught, text: "Rita admits that she was in the office, at the cash box."}
  - {when: lie.rita.lost_earring == told, text: Rita says that she lost the earring on Tuesday.}
  - {when: lie.rita.lost_earring == caught, text: "Rita now says that Bask took the earring off her tonight, to pawn."}
  - {when: lie.desmond.where == told, text: Desmond says that he has never left the keys.}
  - {when: lie.desmond.where == caught, text: Desmond admits that the piano played itself for ten minutes.}
  - {when: lie.prewitt.where == told, text: Miss Prewitt says that she never left her desk.}
  - {when: lie.prewitt.where == caught, text: Miss Prewitt admits that she went to the arcade.}
  - {when: lie.prewitt.history == told, text: Miss Prewitt says that she first met Bask on Monday.}
  - {when: lie.prewitt.history == caught, text: "Miss Prewitt admits that the receipt is hers, and that Bask held it over her."}

leads:
  - when: flag.accused != nobody
    text: The charge sheet has a name on it, in pencil. Ogle is waiting to fill in the rest.
    hint: Ask Ogle for the charge sheet, or accuse somebody else.
    do: [find ogle, "ogle, read me the charge sheet"]
  - when: not knows.laugh
    text: When did Bask die?
    hint: Constable Ogle has it written down.
    do: [find ogle, "ogle, when did he die?"]
  - when: not knows.shutter
    text: What was a constable doing on the pier before there was a crime?
    hint: Ask Ogle where he was.
    do: [find ogle, "ogle, where were you at ten past ten?"]
  - when: not knows.washed
    text: Why is the mallet so clean?
    hint: Ask Ogle about it.
    do: [find ogle, ask ogle about the mallet]
  - when: lie.rita.where == none
    text: Where was the widow?
    hint: Ask her, in the tea bar.
    do: [find rita, "rita, where were you at ten past ten?"]
  - when: [lie.rita.where == told, knows.shutter]
    text: Rita and the constable cannot both be right.
    hint: Tell Rita about the closed shutter.
    do: [find rita, "rita, the shutter was down"]
  - when: [lie.rita.where == caught, not knows.march]
    text: The office is one sheet of hardboard from the piano.
    hint: Ask Rita what she heard.
    do: [find rita, "rita, what was the piano playing at ten past ten?"]
  - when: [lie.rita.where == caught, not has.receipt]
    text: Did Bask keep only money in his cash box?
    hint: Ask Rita what was in it.
    do: [find rita, "rita, what was in the cash box?"]
  - when: [lie.desmond.where == none, not gone.desmond]
    text: The pianist stops at two, and will not be fit to question afterwards. What is his story?
    hint: Ask Desmond where he was.
    do: [find desmond, "desmond, where were you at ten past ten?"]
  - when: [lie.desmond.where == told, knows.march, not gone.desmond]
    text: Could those hands play anything perfectly? You have until two to ask.
    hint: Tell Desmond about the perfect march.
    do: [find desmond, "desmond, Rita heard no wrong notes"]
  - when: [lie.desmond.where == caught, not knows.empty_chair, not gone.desmond]
    text: How did Desmond dare, with the adjudicator six feet behind him?
    hint: Ask him.
    do: [find desmond, "desmond, why didn't Miss Prewitt notice?"]
  - when: lie.prewitt.where == none
    text: What does the adjudicator say for herself?
    hint: Ask Miss Prewitt where she was.
    do: [find prewitt, "prewitt, where were you at ten past ten?"]
  - when: [lie.prewitt.where == told, knows.empty_chair]
    text: Was the adjudicator present throughout?
    hint: Tell Miss Prewitt about the empty chair.
    do: [find prewitt, "prewitt, your chair was empty"]
  - when: [has.receipt, not (knows.cross or knows.same_hand), lie.prewitt.history != caught]
    text: Who was E. P.? Initials are not a name.
    hint: Ask Rita about the pole-sitter, or borrow the log and compare it with the receipt.
    do: [find rita, "rita, who is Ernie Pocock?"]
  - when: [has.receipt, knows.cross, lie.prewitt.history != caught]
    text: Ernie Pocock never wrote that receipt.
    hint: Tell Miss Prewitt so.
    do: [find prewitt, "prewitt, Pocock cannot write"]
  - when: [knows.same_hand, not knows.cross, lie.prewitt.history != caught]
    text: Whoever keeps the log knew Bask in 1951.
    hint: Tell Miss Prewitt about the handwriting.
    do: [find prewitt, "prewitt, the handwriting is the same"]
  - when: [lie.rita.lost_earring == none]
    text: Whose earring fell by the body?
    hint: Look at Rita's ears, and ask her.
    do: [find rita, "rita, is that your earring?"]
  - when: [lie.rita.lost_earring == told, not knows.quarrel]
    text: Has Rita really been an earring short since Tuesday?
    hint: Miss Prewitt notices that kind of thing.
    do: [find prewitt, ask prewitt about the earring]
  - when: [lie.rita.lost_earring == told, knows.quarrel]
    text: Rita had both earrings at half past nine.
    hint: Tell her what Miss Prewitt saw and heard.
    do: [find rita, "rita, you were wearing both earrings tonight"]
  - when: [lie.prewitt.where == caught, lie.prewitt.history == caught, flag.accused != prewitt]
    text: You have a where and a why. Ogle will also want to know what ties her to the mallet.
    hint: Think what washing it would do to a person. Then accuse Miss Prewitt.
    do: [accuse prewitt]
  - when: [gone.desmond, not knows.empty_chair]
    text: Whatever else Desmond knew is asleep. You can still name somebody, but you will not prove it.
    hint: Who does not know what the piano was playing at ten past ten?

scenes:
  midnight:
    when: hour >= 24
    text: Ashore, St Botolph's strikes midnight. It is now Sunday, and the piano is against a by-law.
  warning:
    when: hour >= 25.5
    text: >-
      Ogle's voice is raised above the gale. "Half an hour to the record, Sergeant. If there's anything you want out of Mr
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
    help: Put a name on the charge sheet. Ogle will then ask for your grounds.
    costly: true
    anywhere: true
    alone: It is usual to say whom.
    to_person: He would only write it down.
    text: The form has room only for persons living.
  compare:
    commands: ["compare {thing} with {second}", "compare {thing} and|to {second}"]
    help: Lay two exhibits side by side.
    alone: It takes two exhibits.
    text: They have nothing in common but the damp.

flag_words:
  accused: {rita: Rita Bask, desmond: Desmond Tuckett, prewitt: Edith Prewitt}

responses:
  - verb: accuse
    noun: rita
    when: flag.accused != rita
    text:
      - {when: room.player == tea_bar, text: '"I wondered when," says Rita, and goes on drying the cup.'}
      - &walk {when: room.player != arcade, text: You go through to the arcade for the form.}
      - Ogle pencils RITA BASK in box one of a charge sheet. Tell him when you are ready for box two.
    then: {flags: {accused: rita}, move: {player: arcade}}
  - verb: accuse
    noun: desmond
    when: flag.accused != desmond
    text:
      - when: room.player == pavilion and not gone.desmond
        text: '"Did I?" says Desmond. "Could it wait until two?"'
      - *walk
      - Ogle pencils DESMOND TUCKETT in box one of a charge sheet. Tell him when you are ready for box two.
    then: {flags: {accused: desmond}, move: {player: arcade}}
  - verb: accuse
    noun: prewitt
    when: flag.accused != prewitt
    text:
      - when: room.player == office
        text: Miss Prewitt notes the time. "I do not accept a verbal claim, Sergeant. Put it in writing, with grounds."
      - *walk
      - Ogle pencils EDITH PREWITT in box one of a charge sheet. Tell him when you are ready for box two.
    then: {flags: {accused: prewitt}, move: {player: arcade}}
  # With a name in box one, naming them again, or anything that Ogle cannot follow, brings out the sheet.
  - verb: accuse
    noun: [rita, desmond, prewitt]
    room: arcade
    when: not told.ogle.charge
    does: &sheet {verb: talk, person: ogle}
  - {verb: [stump, remark], noun: ogle, when: flag.accused != nobody and not told.ogle.charge, does: *sheet}
  - verb: accuse
    noun: [rita, desmond, prewitt]
    text: Ogle has {flag.accused} in box one already. Tell him that you are 'ready', and he will go on to box two.
  - verb: talk
    noun: ogle
    when: told.ogle.charge
    text: Ogle has {flag.accused} in box one, and his pen over box two. Say 'ready', and he will read it out.
  - {verb: examine, noun: cuffs, room: office, after: true, then: {learn: [damp]}}
  - verb: compare
    noun: receipt
    second: log
    when: has.receipt and has.log
    text: The same railings, and the same Greek E. Seven years have not moved it a degree from the vertical.
    then: {learn: [same_hand]}
  - verb: [give, drop]
    noun: [receipt, log, earring]
    text: It is evidence. You can 'show' it, but you keep hold of one end.
  - {verb: open, noun: cash_box, text: Somebody has saved you the trouble. There is half a hairgrip in the lock.}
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
    when: [flag.accused == prewitt, flag.grounds == cuffs, lie.prewitt.where == caught, lie.prewitt.history == caught]
    text:
      - >-
        In the office you caution Edith Prewitt, and give her Rhyl, the empty chair and the bucket. She hears
        you out, and corrects one of the times. Then she turns down her cuffs, which have dried faintly pink.


        "I went to ask for it back. He said he had booked a woman to be buried alive at Filey, and I was to
        certify that as well. Then he turned round to comb his hair in the glass." She caps her pen. "Thirty-one
        years I have watched people go on and on, Sergeant. It had never struck me that one could stop."


        Her statement is the best the county has ever had. The Association rules that nothing can be known
        to have happened while its adjudicator was out of the room, and Desmond's record stands.
      - when: lie.rita.lost_earring == caught
        text: You lose the earring from the exhibits. It turns up on Rita.
        otherwise: >-
          The earring had fallen out of Bask's own pocket. He had taken it off his wife that evening, to
          pawn, and she would sooner have been hanged than say so.
      - {when: flag.cups > 0, text: Rita sends the station a bill for the tea.}
  unproved:
    title: Not Ratified
    when: [flag.accused == prewitt, flag.grounds != blank]
    text:
      - In the office you caution Edith Prewitt. "On what evidence?" she says, and waits, with her watch out.
      - when: lie.prewitt.where != caught
        text: You have not got her out of that chair, and her log says that she never left it.
      - when: [lie.prewitt.where == caught, lie.prewitt.history != caught]
        text: You can put her in the arcade, but she has admitted no reason to wish him harm.
      - when: [lie.prewitt.where == caught, lie.prewitt.history == caught]
        text: >-
          You have a where and a why, but nothing in box two puts the mallet in her hands. On Monday she sends
          a blouse to the laundry.
      - >-
        The magistrate apologises to her. Every November afterwards you get a postcard from some resort,
        unsigned, giving the years, days and hours that have elapsed.
  wrong:
    title: A Wrong Note
    when: flag.grounds != blank
    text:
      - when: flag.accused == rita
        text: >-
          Rita hears the caution out, turns off the urn and gets her coat. Crake says that he could not have done better himself, which
          is so. It takes a jury eleven minutes to let her go.
        otherwise: >-
          Desmond sleeps through the charge, the remand and the opening for the Crown. The case ends when he
          is handed the Testament and cannot hold it.
      - Nobody else is ever tried. Somebody who was on the pier that night sends a very correct wreath.
  late:
    title: Time, Please
    when: hour >= 27
    text:
      - At three Superintendent Crake comes over the plank, with a constable to carry his pipe.
      - {when: flag.accused != nobody, text: He lights it with your unfinished charge sheet.}
      - >-
        He looks at the body for nearly a second. "Married man?" he says. In the tea bar, Rita has already
        got her coat on.
