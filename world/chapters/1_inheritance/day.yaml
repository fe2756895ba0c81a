# Chapter 1 by day: the letter, the ladder, the will and the doorpost.

chapters:
  1:
    title: The Inheritance
    month: 1
    week: 1
    opening: Mr Pell, the lawyer, has come with the papers. Tonight the four of them sit down together for the first time, to settle how they will go on.
    business: knows.default_clause or hour >= 17
    hardest: dex
    leads:
      - when: flag.read_letter == false
        text: Odile's letter is in your pocket. Try 'read letter'.
        do: read letter
      - when: [flag.read_letter, flag.crape_down == false, hour < 9.5]
        text: Marcus is struggling with that ladder. Try 'help marcus'.
        do: [find marcus, help marcus]
    facts:
      default_clause:
        name: clause nineteen
        cues: [clause, court, judge, relative*, force* a sale]
        text: If the cousins cannot run the place, clause nineteen lets any other relative ask a court to sell it.
        lead: {when: flag.read_letter, text: "Mr Pell is in the hall, and would like someone to have read the will.", do: [find pell, talk to pell]}
      height_marks:
        name: the marks on the doorpost
        cues: [doorpost, door post|frame, doorframe, marks, heights, measured, wrote a room]
        text: Odile measured the four of them on the kitchen doorpost every summer, and beside each name wrote a room.
        lead: {when: flag.read_letter, text: "The cousins are touring the building. There is something on the kitchen doorpost that they have forgotten.", do: [go to kitchen, examine doorpost]}
    remarks:
      celeste: I've walked round it twice and I can already see what it's for. I only need the others to hold still.
      felix: We're all being terribly nice. I give it till the soup.
      ines: There are four hundred and six pages, and I appear to be the only one who brought tabs.
      dex: They want to have a meeting about how to have meetings. I'm not joking. It's tonight.
    scenes:
      tour:
        when: [hour >= 10, hour < 16]
        room: east_wing
        text: Mr Pell's tour of the building has been through here. You can tell by the wet footprints, five sets, going round the buckets in four different directions.
      keys:
        when: [hour >= 17, room.player != hall]
        text: From the hall comes a small, repeated click. One of them is trying their key in the vault, alone, just to see.

things:
  copy_of_will:
    name: the will
    names: [testament, papers]
    at: hall
    when: [chapter == 1, phase == day]
    fixed: Mr Pell has a finger on it.
    text: Four hundred and six pages, of which the first says who gets it and the rest say how. Mr Pell is longing to be asked.
  doorpost:
    name: the doorpost
    names: [marks, door post]
    at: kitchen
    fixed: It is holding up the kitchen.
    text: >-
      Four ladders of pencil marks, one rung for each summer. At the top of each, in green ink and
      quite recently, she has written a word. Celeste, HALL. Ines, OFFICE. Dex, ROOF. Felix, DOOR.
    then: {learn: height_marks}
