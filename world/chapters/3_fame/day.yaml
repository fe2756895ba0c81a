# Chapter 3's day: a siege in the morning, a trade with the reporter, and a live interview.

chapters:
  3:
    title: Viral Fame
    month: 2
    week: 2
    opening:
      - >-
        On Tuesday a child filmed Bezalel telling a man to get out of his forge. By last night a
        hundred thousand people had watched it, and this morning a good many of them have come to
        be told the same. Felix has said yes to live television this afternoon. Felix has said yes
        to everybody.
      - >-
        The crowd has been promised an answer tonight, and the constable can hold the gate for about
        ten minutes. There will be time in council to say three things. Whoever needs talking round
        had better be talked round by day.
    business: played.forge_live or missed.forge_live or hour >= 17
    hardest: [felix, dex]
    rooms:
      square: There is a queue. It goes round the fountain, just as Celeste always said.
      courtyard: Sightseers stand about, photographing whatever the last one photographed.
      forge:
        - {when: not flag.forge_window_clear, text: A row of faces is pressed to the window.}
        - On the bench, by itself, lies a strip of iron.
      east_wing:
        - A dial on the wall is scratching away to itself.
    schedules:
      dex: {at: "08:00", room: east_wing, doing: holding back a coach party with a broom, when: [flag.siege == raging, not played.siege_coach], firm: true}
      felix: {at: "08:00", room: square, doing: backing round the fountain, when: [flag.siege == raging, not played.siege_exclusives], firm: true}
      marcus: {at: "08:00", room: garden, doing: standing very still beside the bench, when: [flag.siege == raging, not played.siege_bench], firm: true}
    leads:
      - when: [flag.siege == raging, not played.siege_bench]
        text: Marcus called out from the garden, and he never does. There is not time for everyone.
        do: [go to garden]
      - when: [flag.siege == raging, not played.siege_exclusives]
        text: Felix is surrounded in the square. How long can he keep smiling?
        do: [go to square]
      - when: [flag.siege == raging, not played.siege_coach]
        text: A whole coach has gone into the east wing. Can Dex hold it?
        do: [go to east_wing]
      - when: [not flag.frost_settled, not flag.frost_guessed, not told.dex.frost_asked or not told.ines.frost_asked]
        text: Nadia Frost has been round the whole family with her questions. What did she want to know?
        hint: Ask each of them about the reporter, and lay the answers side by side.
        do: [find dex, ask dex about reporter, find ines, ask ines about reporter]
      - when: [not flag.frost_settled, not flag.frost_guessed, not flag.read_frost_wallet, not has.frost_wallet]
        text: She says that she had never been near Lidden before today. Then how does she know about the hammering?
        hint: She has lost something. Ask her about her wallet, and search where she has been.
        do: ["go to {at.frost_wallet}", search, take ticket wallet]
      - when: [not flag.frost_settled, not flag.frost_guessed, not flag.read_frost_wallet, has.frost_wallet]
        text: What does a reporter keep in her ticket wallet?
        do: [read ticket wallet]
      - when: [not flag.frost_settled, not flag.frost_guessed, flag.frost_answers >= 2]
        text: None of Frost's questions was about the video. If you can see what they add up to, say it to her in your own words.
      - when: [flag.siege == over, not flag.portrait_sent]
        text: There will be only three moves tonight. Can Celeste's screen test be made safe before then?
        hint: Help her until she has had her photograph taken.
        do: [find celeste, help celeste]
      - when: [flag.siege == over, not flag.bakery_squared]
        text: There will be only three moves tonight. Can Felix be got over his fear of the bakery before then?
        hint: He would go, if somebody went with him.
        do: [find felix, help felix]
      - when: [flag.siege == over, not flag.drawings_safe]
        text: There will be only three moves tonight. Can Dex be made easy about the drawings before then?
        hint: Help him until they have been moved.
        do: [find dex, help dex]
      - when: [flag.siege == over, flag.frost_settled]
        text: Ines will want evidence, and it need not wait for the council. What could you put to her this afternoon?
        hint: Sound her out on the plan that you favour, and then persuade her with what you have found.
    facts:
      nine_days:
        name: the reporter's nine days
        cues: [nine days, reporter]
        text: By the reporter's reckoning this sort of fame lasts nine days, and today is the fourth.
        source:
          text: You say that you had it from Nadia Frost, up the tower. Ines asks what else the two of you found to talk about.
          then: {trust: {ines: -0.04}, because: you had been talking privately to the press}
      damp_readings:
        name: the damp readings
        cues: [damp, humidity]
        text: The breath of one coach party does the drawings as much harm as a wet winter.
        lead:
          when: flag.siege == over
          text: What did fifty wet coats do to the drawings?
          hint: There is a dial in the east wing that nobody reads.
          do: [go to east_wing, examine dial]
      she_said_no:
        name: the time she said no
        cues: [she said no, she refused, turned ... down]
        text: Odile turned down television in 1988, and instead threw the gates open for a day and fed everyone. The bucket took more than the fee.
        source:
          text: You say that Marcus told you. They all turn to look for him, and Celeste wonders aloud what else he has been sitting on.
          then: {trust: {marcus: -0.04}, because: you quoted him at the table}
        lead:
          when: [flag.siege == over, not flag.bench_hurt, trust.marcus > 0.2]
          text: Has anything like this happened here before?
          hint: Marcus has been here longest. Ask him about the television.
          do: [find marcus, ask marcus about television]
    errands:
      bezalel:
        shutters:
          when: [not played.forge_live, not missed.forge_live]
          ask: Faces at the window. All day. Want them gone.
          task: get the sightseers away from his window
          did: get rid of the sightseers
          text: You tell the sightseers that the real smith comes on later, and that this is only his brother. They drift off.
          thanks: Haven't got a brother. Good, though.
          then: {flags: {forge_window_clear: true}}
      celeste:
        portrait:
          when: flag.siege != raging
          ask: The television people want to test me for a series of my own. Me, in front of pictures, saying things. If they had a photograph today, it wouldn't matter what we decide tonight. Would you?
          task: take her picture for the television people (Felix won't like it)
          did: get her picture taken
          text: You take forty. In thirty-nine she looks like a visionary, and in one, when a door banged, like a girl whose grandmother has died.
          thanks: Send any but that one. No, give me that one. I'll keep it.
          irks: felix
          then: {flags: {portrait_sent: true}}
      felix:
        square_the_bakery:
          when: flag.siege == over
          ask: Whatever we decide tonight, Lidden will think it was me. If I could only apologise to the bakery first, for all of it, in advance. I can't go in alone.
          task: go with him to apologise to the bakery in advance (it will cost $200)
          did: apologise to the bakery in advance
          text: He tells Mrs Oduya that he is sorry for whichever it turns out to be. She thinks it over, and supposes that two hundred dollars' worth of yesterday's buns would about cover it.
          thanks: Forgiven, and I haven't even done it. I could vote for anything.
          then: {fund: -200, flags: {bakery_squared: true}}
      dex:
        move_the_drawings:
          when: flag.siege == over
          ask: Don't care who they let in tonight, if her birds are out of it and the forge has got a bolt. Only dry room that locks is the office.
          task: move the best drawings into the office (Ines won't like it)
          did: get the drawings out of harm's way
          text: You carry them through two at a time, under coats, and he puts a bolt on the forge in passing. Ines is left a path to her chair, and an owl.
          thanks: Right. They can do what they like now. Within reason.
          irks: ines
          then: {flags: {drawings_safe: true}}
      ines:
        tea_towels:
          when: flag.siege != raging
          ask: I have bought five hundred tea towels with GET OUT on them. With my own money. It's the first impulse I've ever had, and they need folding.
          task: fold her tea towels
          did: fold five hundred tea towels
          text: You fold and she squares the piles. They are to be sold in the east wing, where the queue slows down. She has timed it.
          thanks: If they all go I shall have been right about something nice. That would be new.
      marcus:
        mend_bench:
          when: flag.bench_hurt
          room: garden
          ask: (He has a piece of sandpaper, and has not been able to start.) It's her end.
          task: take the names out of the bench with him, in the garden
          did: take the names out of the bench
          text: You rub until KEV has gone. So has the shine that she took fifty years to put there. The wood is quite white.
          thanks: It'll weather. It won't be her that does it, that's all.
          then: {flags: {bench_hurt: false, bench_sanded: true}}
    answers:
      bezalel:
        lessons: {say: "Sixty asked. Before any video. Wanted to pay.", then: {learn: waiting_list}}
      celeste:
        her_photograph: With a photograph on his desk, a producer can't forget one. Without, I'm the woman near the blacksmith.
      felix:
        bakery_queue: It's where Lidden decides what it thinks of you. There's no appeal, but one can sometimes get in first.
    remarks:
      celeste: A hundred thousand. For Bezalel being rude. I've been rude for years.
      felix: Everyone I've ever met has rung to say they always believed in us. I've never been so tired.
      ines: We have had a hundred thousand views and sold two postcards.
      dex: Someone's taken a cobble. As a souvenir. I've got to go and find a cobble.
      marcus: A young woman asked if I was a character. I said I'd have to ask.
      bezalel: He was touching things. I'd say it again.
    scenes:
      grant_paid:
        when: [flag.extension, flag.has_plan]
        text: The county's grant has come, with a note from the clerk saying that she found the form on her floor.
        then: {fund: 4000}
      started_early:
        when: [decision.timetable == at_once, flag.has_plan]
        text: Because they started at once, there is actually something for the crowds to pay for.
        then: {fund: 1500}
      frost_kitchen:
        when: [hour >= 9.3, not flag.siege, room.player != hall, room.player != kitchen]
        text: Word comes that the reporter is in the kitchen, standing where the bed used to be, and not writing anything.
        then: {place: {reporter: kitchen}}
      signed_a_map:
        when: [hour >= 8.6, not flag.siege]
        room: courtyard
        text: A woman asks if you are anybody. You say no. She has you sign her map in case.
      gate_strains:
        when: [hour >= 16, played.forge_live or missed.forge_live]
        text: The crowd has begun a slow handclap. Anything that is to be settled with anybody had better be settled before the council.
      frost_leaves:
        when: played.forge_live or missed.forge_live
        then: {place: {reporter: square}}

topics:
  television: [tv, telly, cameras, last time, "1988", eighty-eight, precedent, a precedent for soup, precedent for soup]
  her_photograph: [photograph, photo, portrait]
  bakery_queue: [bakery, mrs oduya]
  hammering: [the hammering, nights, the nights, noise, anvil at night, banging]
  screen_test: [screen test, series, audition, her series]

things:
  sightseers:
    name: a knot of sightseers
    names: [sightseers, crowd, crowds, tourists, coach, coach party]
    at: courtyard
    when: [chapter == 3, phase == day]
    fixed: There are more where they came from.
    text: Anoraks, flasks, and a look of having been promised something.
    talk:
      - text: '"Is it you that shouts?" You say that it is not. "Could you, though?"'
      - text: A man explains the gallery to you. He has it mostly wrong, and it sounds a nicer place.
  cold_strip:
    name: the strip of iron
    names: [strip, iron strip, bar]
    at: forge
    when: chapter >= 3
    fixed: Your hand gets about halfway, and thinks better of it.
    text:
      - >-
        It was a bar once. It has been hit, cold, many thousands of times, until it is as thin as a
        leaf and split all down one edge. It is no use for anything. You have never known him spoil
        another piece of iron, or keep one that was spoiled.
      - {when: flag.strip_broken, text: He has laid the two halves so that the break hardly shows.}
  dial:
    name: the damp dial
    names: [hygrometer]
    at: east_wing
    when: chapter >= 3
    fixed: It is screwed to the wall.
    text: It draws a line on a paper drum. The line ambles along for months, and on the day of the first coach goes up like a cat up a curtain.
    then: {learn: damp_readings}
