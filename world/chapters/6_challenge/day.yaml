# Chapter 6's day: nobody is speaking, and the player goes between them before the six o'clock bus.

topics:
  friday: [the row, breakfast, argument, this morning's row, insult, what was said, their side]
  apology: [apologising, saying sorry, sorry, making up, making it up, what would work, advice]
  bus: [six o'clock bus, suitcase, packing, leaving]

chapters:
  6:
    title: The Ownership Challenge
    month: 5
    week: 1
    opening: >-
      Friday. The summons comes at breakfast, and has to be signed for. Laszlo is Tibor's son, Tibor
      owned a quarter of the foundry, and nobody can show that he ever gave it up. An answer must be
      at the court by nine tomorrow, with four names on it.
    then: {start: friday_row}
    business: flag.row_mended or played.bus_stop or missed.bus_stop or hour >= 17
    hardest: [celeste, ines, felix, dex]
    rooms:
      kitchen:
        when: flag.row_mended
        text: The kettle is warm.
        otherwise: The kettle has been left empty, pointedly.
      hall: The summons is pinned to the table with a fork.
    schedules:
      celeste:
        - {at: "08:00", room: tower, doing: not coming down, firm: true, when: not flag.row_mended}
        - {at: "08:00", room: tower, doing: folding things that ought to be hung, firm: true, when: [not flag.row_mended, flag.row_hurt == celeste]}
        - {at: "08:00", room: square, doing: &waiting sitting on a suitcase, firm: true, when: [not flag.row_mended, flag.row_hurt == celeste, flag.row_refused or hour >= 16]}
      felix:
        - {at: "08:00", room: kitchen, doing: "drying one cup, over and over", firm: true, when: not flag.row_mended}
        - {at: "08:00", room: kitchen, doing: leaving notes on how everyone takes their tea, firm: true, when: [not flag.row_mended, flag.row_hurt == felix]}
        - {at: "08:00", room: square, doing: *waiting, firm: true, when: [not flag.row_mended, flag.row_hurt == felix, flag.row_refused or hour >= 16]}
      ines:
        - {at: "08:00", room: office, doing: working with her back to the door, firm: true, when: not flag.row_mended}
        - {at: "08:00", room: office, doing: labelling things for her successor, firm: true, when: [not flag.row_mended, flag.row_hurt == ines]}
        - {at: "08:00", room: square, doing: *waiting, firm: true, when: [not flag.row_mended, flag.row_hurt == ines, flag.row_refused or hour >= 16]}
      dex:
        - {at: "08:00", room: east_wing, doing: hammering something that is already in, firm: true, when: not flag.row_mended}
        - {at: "08:00", room: east_wing, doing: packing slowly, firm: true, when: [not flag.row_mended, flag.row_hurt == dex]}
        - {at: "08:00", room: square, doing: *waiting, firm: true, when: [not flag.row_mended, flag.row_hurt == dex, flag.row_refused or hour >= 16]}
    leads:
      - when: [&open not flag.row_delivered and not flag.row_mended and hour < 16, not flag.row_heard_hurt]
        text: Does {flag.row_hurt_name} really mean to take the bus?
        hint: Go and hear {flag.row_them} out. Listen for what kind of apology would be wasted.
        do: ["find {flag.row_hurt}", "ask {flag.row_hurt} about friday"]
      - when: [*open, not flag.row_heard_sayer]
        text: Is {flag.row_sayer_name} sorry?
        hint: Ask about the row. People generally know how they will make a mess of things.
        do: ["find {flag.row_sayer}", "ask {flag.row_sayer} about friday"]
      - when: [*open, flag.row_hurt == ines, not flag.row_heard_witness]
        text: &reach What would really reach {flag.row_hurt_name}? The other two have known {flag.row_them} all their lives.
        hint: &witness Ask both about an apology. One is guessing, and one has seen something.
        do: [find felix, ask felix about apology]
      - {when: [*open, flag.row_hurt == celeste, not flag.row_heard_witness], text: *reach, hint: *witness, do: [find ines, ask ines about apology]}
      - {when: [*open, flag.row_hurt == felix, not flag.row_heard_witness], text: *reach, hint: *witness, do: [find dex, ask dex about apology]}
      - {when: [*open, flag.row_hurt == dex, not flag.row_heard_witness], text: *reach, hint: *witness, do: [find celeste, ask celeste about apology]}
      - when: [*open, flag.row_heard_sayer]
        text: "{flag.row_sayer_name} has one apology to give, and will need your help to rehearse it before four. Do you know enough yet?"
        hint: Go by whoever saw something, and by what {flag.row_hurt_name} let slip. The journal has it all.
        do: ["find {flag.row_sayer}", "help {flag.row_sayer}"]
      - when: [not flag.row_mended, not flag.row_heard_witness, flag.row_delivered or hour >= 16]
        text: No amendment will get {flag.row_hurt_name} to sign tonight. What has {flag.row_they} been waiting all day to hear?
        hint: Ask what it would take, and listen. Then say it yourself, at the table, in your own words.
      - when: [not knows.release, flag.tibor_hid == bell or not flag.tibor_label_read]
        text: Did Tibor leave anything in writing, the night he went? What would he have said goodbye to?
        hint: He painted it forty-one times, and Marcus saw him stop there.
        do: [go to courtyard, search, "read {flag.tibor_first}"]
      - when: [not knows.release, flag.tibor_label_read]
        text: What place did Tibor mean, on his tag?
        hint: Think where he worked, where bells were hung, and where the family decides things.
        do: ["go to {at.deed}", search, read deed]
      - when: [knows.three_to_one, flag.paintings_sold == false]
        text: Odile won a vote against Tibor once. Would she want a case won against his son?
        option: welcome
    facts:
      thin_ice:
        name: Ines's forecast
        cues: [forecast]
        text: If they go to court and lose, there will be nothing left to divide.
        lead: {when: flag.row_delivered or hour >= 16, text: "What would losing cost? Somebody will have worked it out.", hint: Ines has., do: [find ines, help ines]}
    errands:
      celeste:
        rehearse_celeste:
          when: [flag.row_sayer == celeste, *open, flag.row_heard_sayer]
          ask: I shall have to go and say something. I've only the one in me, so come and direct it when you're sure what she wants.
          task: &coach coach the apology, once you know what would work
          did: find the words
          text: You shut the door, and take away the scarf that she was going to do it in.
          thanks: Be brutal. No, be accurate. No, be brutal.
          then: &rehearse {start: apology_rehearsal}
      felix:
        rehearse_felix:
          when: [flag.row_sayer == felix, *open, flag.row_heard_sayer]
          ask: I get one go at this, don't I? Find out what would work, and then come and take me through it.
          task: *coach
          did: find the words
          text: You take the cup away from him, and then the cloth.
          thanks: Thank you. I'd been getting quite fond of that cup.
          then: *rehearse
      ines:
        rehearse_ines:
          when: [flag.row_sayer == ines, *open, flag.row_heard_sayer]
          ask: I have to issue a correction, and there won't be a second edition. When you've done the research, I'd like to be coached.
          task: *coach
          did: find the words
          text: She has headed a sheet of paper, and underlined the heading. You turn it face down.
          thanks: I've never been bad at something in front of anyone. Go on.
          then: *rehearse
        worst_case:
          when: flag.row_ines_advised or flag.row_delivered or hour >= 16 or (flag.row_hurt == ines and flag.row_heard_hurt)
          ask: I've worked out what happens if we lose. I'd like somebody to check it and find a mistake.
          task: check her forecast
          did: check her forecast
          text: You go through it twice, hoping. The last line is a nought, and she has ruled under it.
          thanks: No. I didn't think so. Thank you for looking so hard.
          then: {learn: thin_ice}
      dex:
        rehearse_dex:
          when: [flag.row_sayer == dex, *open, flag.row_heard_sayer]
          ask: I've broken something and I don't know how it goes back. One go, I reckon. Find out, and come and show me.
          task: *coach
          did: find the words
          text: You take the other end of a plank that he was not carrying anywhere.
          thanks: Right. Go on. Short words.
          then: *rehearse
      marcus:
        statement:
          ask: Mr Pell wants a statement of what I remember. I remember all of it, that's the trouble. Would you do the writing?
          task: take down his statement
          did: make his statement
          text: >-
            He gives you the weather, and what was in flower. He gives you Tibor crossing the yard
            with one bag, and being a good while by the bell, and coming away with rust on his knees.
            When he gets to the gate he says that will do for now.
          thanks: You've a kind way of not looking up.
    remarks:
      marcus: It was just like this the last time. Same time of year.
      bezalel: Heard it from here. Over the hammer.
    council:
      - The form of answer has four lines for signatures, and has to be at the court by nine.
      - when: flag.row_mended
        text: "{flag.row_sayer_name} and {flag.row_hurt_name} come in together, being rather formal about the door."
        otherwise: "{flag.row_hurt_name} comes in last, with the suitcase, and sits at the far end with one hand on it."

# An errand is done once, so a rehearsal that was put off is taken up again here.
responses:
  - {verb: help, noun: celeste, when: [chapter == 6, *open, flag.row_put_off, flag.row_sayer == celeste], takes_time: true, text: You take it from the top., then: *rehearse}
  - {verb: help, noun: felix, when: [chapter == 6, *open, flag.row_put_off, flag.row_sayer == felix], takes_time: true, text: You take it from the top., then: *rehearse}
  - {verb: help, noun: ines, when: [chapter == 6, *open, flag.row_put_off, flag.row_sayer == ines], takes_time: true, text: You take it from the top., then: *rehearse}
  - {verb: help, noun: dex, when: [chapter == 6, *open, flag.row_put_off, flag.row_sayer == dex], takes_time: true, text: You take it from the top., then: *rehearse}

clues:
  - {when: [&live chapter == 6 and not flag.row_delivered and not flag.row_mended, flag.row_heard_hurt, flag.row_hurt == ines], text: "Ines says that anything spoken can be denied afterwards, and that she could not eat."}
  - {when: [*live, flag.row_heard_hurt, flag.row_hurt == celeste], text: "Celeste says that she is sick of performances, and would like to see somebody come with nothing to hide behind."}
  - {when: [*live, flag.row_heard_hurt, flag.row_hurt == felix], text: "Felix says that it is all forgiven, that he knows how notes are written, and that he never got his breakfast."}
  - {when: [*live, flag.row_heard_hurt, flag.row_hurt == dex], text: "Dex says that he will not read anything or be looked at, and that he missed his breakfast."}
  - {when: [*live, flag.row_heard_sayer, flag.row_sayer == celeste], text: "Celeste says that once she has got going, only a loud noise will stop her."}
  - {when: [*live, flag.row_heard_sayer, flag.row_sayer == felix], text: "Felix says that he cannot stop being funny while anyone else is watching."}
  - {when: [*live, flag.row_heard_sayer, flag.row_sayer == ines], text: "Ines says that she has never got past \"however\" without something interrupting."}
  - {when: [*live, flag.row_heard_sayer, flag.row_sayer == dex], text: "Dex says that if there is a way out of the room, he will take it."}
  - {when: [*live, flag.row_heard_witness, flag.row_hurt == ines], text: "Felix once saw what Ines keeps in her purse: a note from Odile that says \"Come. Need you.\""}
  - {when: [*live, flag.row_heard_witness, flag.row_hurt == celeste], text: "Ines once saw Celeste after a delivery man had asked her which way up a picture went, and waited to hear."}
  - {when: [*live, flag.row_heard_witness, flag.row_hurt == felix], text: "Dex once would not go away when Felix said that it was fine. Felix screamed at him, and was better for it."}
  - {when: [*live, flag.row_heard_witness, flag.row_hurt == dex], text: "Celeste has seen Dex hang about beside things that he has mended, until somebody comes past."}
  - {when: [*live, flag.row_celeste_advised, flag.row_hurt != dex], text: "Celeste thinks that {flag.row_hurt_name} should be asked for an opinion. Anybody would like that, she says."}
  - {when: [*live, flag.row_felix_advised, flag.row_hurt != ines], text: "Felix thinks that Celeste should be allowed a good scream. He has often thought that it must be lovely."}
  - {when: [*live, flag.row_ines_advised, flag.row_hurt != celeste], text: "Ines thinks that Dex should be told that he is needed. She assumes that it is what anyone would want."}
  - {when: [*live, flag.row_dex_advised, flag.row_hurt != felix], text: "Dex thinks that somebody should list the jobs that {flag.row_hurt_name} does. It stands to reason, he says."}
  - {when: [chapter == 6, flag.tibor_label_read, not knows.release, flag.tibor_hid == apron], text: "Tibor's tag: \"It is with what I shall not need, now there are no sparks to keep off.\""}
  - {when: [chapter == 6, flag.tibor_label_read, not knows.release, flag.tibor_hid == beam], text: "Tibor's tag: \"It is where she would have gone next, if she had been sound.\""}
  - {when: [chapter == 6, flag.tibor_label_read, not knows.release, flag.tibor_hid == table], text: "Tibor's tag: \"It is under the place where things are really decided.\""}
