# Confronting someone on a hint, before the proof has been read: it lands, and shows where to look.
# The guesses that are made in the player's own words are in npcs/*/conversation/charged.yaml.

responses:
  - verb: confront
    noun: dex
    when: [phase == day, secret.dex == hidden, not flag.heron_home, flag.saw_gap or flag.dex_overheard or told.bezalel.heron_frame or told.dex.heron_whereabouts]
    takes_time: true
    text:
      - You say, for his ears only, that nobody sends a pencil drawing to be cleaned. Dex's foot stops going.
      - when: variant.dex == sold
        text: '"Where is it, then, if you''re so clever?" He has turned his back on the square, where Quill has his window.'
      - when: variant.dex == ruined
        text: '"Where is it, then, if you''re so clever?" The side of his hand is grey with pencil.'
      - {when: [variant.dex == ruined, chapter == 1], text: "Whatever he is doing with it, he has not yet left it lying about."}
      - {when: [variant.dex == ruined, chapter >= 2, at.spoiled_heron == storeroom], text: He has put himself between you and the way to the storeroom.}
      - {when: [variant.dex == ruined, chapter >= 2, at.spoiled_heron == garden], text: He has put himself between you and the way to the garden.}
      - {when: has.spoiled_heron, text: "He is staring at the folder under your arm, which you have not read."}
    then: {trust: {dex: -0.03}, because: you came close to something}
  - verb: confront
    noun: ines
    when: [phase == day, secret.ines == hidden, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
    takes_time: true
    text:
      - You say, for her ears only, that something went wrong in the spring, and that she knows what. Ines does not correct you, which has never happened before.
      - '"That''s an inference," she says. "I''d have to answer a document."'
      - {when: chapter < 3, text: "Whatever it is, she is still carrying it about with her. She will have to file it one day."}
      - {when: [chapter >= 3, variant.ines == nought, at.stub == office], text: "It will be filed, then, and the office has never been properly searched."}
      - {when: [chapter >= 3, variant.ines == nought, at.stub == storeroom], text: There is storeroom dust on her cardigan.}
      - {when: [chapter >= 3, variant.ines == nurse, at.agency_statement == kitchen], text: One sleeve is cobwebbed to the shoulder. You know only one dresser that does that.}
      - {when: [chapter >= 3, variant.ines == nurse, at.agency_statement == tower], text: "There is tower whitewash on her cardigan, and she does not care for stairs."}
      - {when: has.stub or has.agency_statement, text: "You have one in your pocket, and have not read it."}
    then: {trust: {ines: -0.03}, because: you came close to something}
  - verb: confront
    noun: celeste
    when: [phase == day, secret.celeste == hidden, variant.celeste == sponsor, flag.hint_hall or told.dex.celeste_and_the_letters or has.contract]
    takes_time: true
    text:
      - You ask Celeste, for her ears only, what she has been promising, and to whom. She turns her telephone face down.
      - '"How nearly clever. Come back when you can quote me."'
      - {when: at.contract == hall, text: "So it is in writing. In the hall, she never will look at the top of the largest picture."}
      - {when: at.contract == storeroom, text: "So it is in writing, and that is storeroom dust on her cuff."}
      - {when: has.contract, text: "You could, if you read the contract in your pocket."}
    then: {trust: {celeste: -0.03}, because: you came close to something}
  - verb: confront
    noun: celeste
    when: [phase == day, secret.celeste == hidden, variant.celeste == sacked, flag.hint_celeste_lodging or told.felix.crown_has_no_celeste or told.bezalel.celeste_before_dawn or has.marchmont_badge]
    takes_time: true
    text:
      - You say, for her ears only, that you don't believe in her office, or her hotel. For a moment Celeste looks extremely tired.
      - '"Then where do I keep my things, darling? One must keep them somewhere."'
      - {when: at.marchmont_badge == tower, text: There is tower whitewash on her heel.}
      - {when: at.marchmont_badge == storeroom, text: "There is packing straw in her hem, from the storeroom."}
      - {when: has.marchmont_badge, text: "You have her badge, and have not read the slip that is round it."}
    then: {trust: {celeste: -0.03}, because: you came close to something}
  - verb: confront
    noun: felix
    when: [phase == day, secret.felix == hidden, variant.felix == lunches, flag.hint_felix or told.dex.laszlo_had_heard or told.ines.felix_not_hungry or has.bill]
    takes_time: true
    text:
      - You ask Felix, for his ears only, who has been feeding him. He goes pink from the collar up.
      - '"Nobody! And he paid, so there wouldn''t even be a... I mean, I wouldn''t have kept it."'
      - {when: at.bill == kitchen, text: He feels for a pocket. His jacket is in the kitchen.}
      - {when: at.bill == garden, text: "There is a ring of flowerpot on his trousers, from the garden."}
      - {when: has.bill, text: "He did keep it. You have it, and have not read it."}
    then: {trust: {felix: -0.03}, because: you came close to something}
  - verb: confront
    noun: felix
    when: [phase == day, secret.felix == hidden, variant.felix == messages, flag.hint_felix_messages or told.marcus.five_words or has.chemists_bag]
    takes_time: true
    text:
      - You say, for his ears only, that Odile was never so nice in her life as she was in those messages. Felix looks stricken, and a little like an author.
      - '"Too nice? Which one? I''d have to check the... I''d have to think."'
      - {when: [chapter >= 3, at.chemists_bag == kitchen], text: "Whatever he checks, he does it in the kitchen, with his back to the dresser."}
      - {when: [chapter >= 3, at.chemists_bag == garden], text: "Whatever he checks, he goes down the garden to do it."}
      - {when: chapter < 3, text: "He has it written down, then. Sooner or later he leaves everything somewhere."}
      - {when: has.chemists_bag, text: "You have the chemist's bag, and have not read it."}
    then: {trust: {felix: -0.03}, because: you came close to something}
  - verb: confront
    noun: marcus
    when: [phase == day, secret.marcus == hidden, chapter >= 5, flag.hint_photograph or flag.found_catalogue or chapter >= 6]
    takes_time: true
    text:
      - You say, for his ears only, that he knew the man who painted those bells. Marcus does not pretend to be deaf, which he is good at.
      - '"I did. There''s a photograph. I''d like you to have seen his face before I say."'
      - {when: at.photograph == tower, text: He looks toward the tower.}
      - {when: has.photograph, text: "You have it with you, and have not examined it."}
  - verb: confront
    noun: bezalel
    when: [phase == day, secret.bezalel == hidden, flag.saw_wall or has.docket]
    takes_time: true
    text:
      - You say that only one man in the county lays a brick like that. Bezalel tries not to look gratified.
      - '"Gave my word. Can''t tell you. Paper could."'
      - {when: chapter < 4, text: 'He thinks it over. "Not yet, though."'}
      - {when: [chapter >= 4, at.docket == forge], text: "He keeps all of his on a spike, in the forge."}
      - {when: has.docket, text: "You have the docket, and have not read it."}

  # A right guess, made with the proof already seen, is one word short of a charge.
  - verb: broach
    noun: celeste
    after: true
    when: flag.on_the_brink == celeste
    text: "[You have it right. 'confront Celeste' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
  - verb: broach
    noun: felix
    after: true
    when: flag.on_the_brink == felix
    text: "[You have it right. 'confront Felix' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
  - verb: broach
    noun: ines
    after: true
    when: flag.on_the_brink == ines
    text: "[You have it right. 'confront Ines' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
  - verb: broach
    noun: dex
    after: true
    when: flag.on_the_brink == dex
    text: "[You have it right. 'confront Dex' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
  - verb: broach
    noun: marcus
    after: true
    when: flag.on_the_brink == marcus
    text: "[You have it right. 'confront Marcus' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
  - verb: broach
    noun: bezalel
    after: true
    when: flag.on_the_brink == bezalel
    text: "[You have it right. 'confront Bezalel' to have the whole of it.]"
    then: {flags: {on_the_brink: nobody}}
