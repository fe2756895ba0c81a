# Chapter 1 by day: the letter, the ladder, the will, the doorpost, and who wants to give a key back.

chapters:
  1:
    title: The Inheritance
    month: 1
    week: 1
    opening: Mr Pell, the lawyer, has come with the papers, and has already been asked, privately, how one gives a key back. He will not say by whom. Tonight the four of them sit down to settle how they will go on, if there are still four.
    business: knows.default_clause or hour >= 17
    hardest: dex
    leads:
      - when: flag.read_letter == false
        text: Odile's letter is in your pocket. Try 'read letter'.
        do: read letter
      - when: [flag.read_letter, flag.crape_down == false, hour < 9.5]
        text: Marcus is struggling with that ladder. Try 'help marcus'.
        do: [find marcus, help marcus]
      - when: [flag.read_letter, not knows.all_four_asked, not flag.key_askers]
        text: She is hardly buried, and one of them already wants to give their key back. Which, and why?
        hint: Mr Pell will not tell. Ask any of the cousins about giving a key back.
        do: [find felix, ask felix about giving back]
      - when: [not knows.all_four_asked, flag.key_askers == 1, not told.ines.key_back]
        text: One of them has owned to asking Mr Pell about the key. Is that the end of it?
        hint: Put the same question to another of them.
        do: [find ines, ask ines about giving back]
      - when: [not knows.all_four_asked, flag.key_askers == 1, told.ines.key_back]
        text: One of them has owned to asking Mr Pell about the key. Is that the end of it?
        hint: Put the same question to another of them.
        do: [find felix, ask felix about giving back]
      - when: [not knows.all_four_asked, flag.key_askers >= 2]
        text: They can't each be the only one who asked about the key. What has Mr Pell not been saying?
        hint: Ask him how many of them it was.
        do: [find pell, ask pell about the tally]
      - when: [chose.first_meal.grace == doorpost, not told.felix.only_a_door]
        text: Felix laughed about being a door. What did she mean by it, and will anybody tell him?
        hint: Tell him what a door is for.
        do: [find felix, ask felix about doorpost]
    facts:
      all_four_asked:
        name: the four enquiries
        names: [enquiries]
        cues: [all ... asked pell, four enquiries]
        text: Each of the four went privately to Mr Pell about giving back a key, and each thinks that the other three would do better without them.
      default_clause:
        name: clause nineteen
        cues: [clause, court, judge, relative*, force* a sale]
        text: If the cousins cannot run the place, clause nineteen lets any other relative ask a court to sell it.
        lead: {when: flag.read_letter, text: "What becomes of the place if they can't get on? Mr Pell is in the hall, and looks as if he knows.", do: [find pell, talk to pell]}
      height_marks:
        name: the marks on the doorpost
        cues: [doorpost, door post|frame, doorframe, marks, heights, measured, wrote a room]
        text: Odile measured the four of them on the kitchen doorpost every summer, and beside each name wrote a room.
        lead: {when: flag.read_letter, text: "She never told them what she thought of them. What was she doing at the kitchen doorpost, near the end, with a pen?", do: [go to kitchen, examine doorpost]}
    remarks:
      celeste: I've walked round it twice and I can already see what it's for. I only need the others to hold still.
      felix: We're all being terribly nice. I give it till the soup.
      ines: There are four hundred and six pages, and I appear to be the only one who brought tabs.
      dex: They want to have a meeting about how to have meetings. I'm not joking. It's tonight.
    scenes:
      fourth_asker:
        when: [flag.key_askers >= 4, not knows.all_four_asked]
        text: That makes four. Each of them has been to Mr Pell, and each is being brave about it alone.
        then: {learn: all_four_asked}
      tour:
        when: [hour >= 10, hour < 16]
        room: east_wing
        text: Mr Pell's tour of the building has been through here. You can tell by the wet footprints, five sets, going round the buckets in four different directions.
      lunch_ending:
        when: [hour >= 14.3, hour < 15, crisis == false, not played.first_meal, not missed.first_meal, room.player != kitchen]
        text: In the kitchen somebody has begun scraping plates. If you mean to sit down with them, it is now.
      keys:
        when: [hour >= 17, room.player != hall]
        text: From the hall comes a small, repeated click. One of them is trying their key in the vault, alone, just to see.

topics:
  giving_back: [giving back, giving a key back, giving the key back, key back, giving up, quitting, backing out]
  the_tally: [tally, how many asked]

clues:
  - {when: [chapter == 1, not knows.all_four_asked, told.celeste.key_back], text: Celeste says that it was she who asked about the key. She is afraid of being found out as ordinary.}
  - {when: [chapter == 1, not knows.all_four_asked, told.felix.key_back], text: Felix says that it was he who asked about the key. He can't think what he would be for.}
  - {when: [chapter == 1, not knows.all_four_asked, told.ines.key_back], text: Ines says that it was she who asked about the key. She thinks that they would be happier without her.}
  - {when: [chapter == 1, not knows.all_four_asked, told.dex.key_back], text: Dex says that it was he who asked about the key. He would rather just do the roof.}

things:
  copy_of_will:
    name: the will
    names: [testament, papers]
    at: hall
    when: [chapter == 1, phase == day]
    fixed: Mr Pell has a finger on it.
    text:
      - Four hundred and six pages, of which the first says who gets it and the rest say how.
      - {when: knows.default_clause, text: It falls open at clause nineteen., otherwise: Mr Pell is longing to be asked.}
  doorpost:
    name: the doorpost
    names: [marks, door post]
    at: kitchen
    fixed: It is holding up the kitchen.
    text: >-
      Four ladders of pencil marks, one rung for each summer. At the top of each, in green ink and
      quite recently, she has written a word. Celeste, HALL. Ines, OFFICE. Dex, ROOF. Felix, DOOR.
    then: {learn: height_marks}
