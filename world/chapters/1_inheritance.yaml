# A chapter is a day and its council. docs/stories.md explains each key.
# Things and topics stand outside the chapter, and say for themselves when they are there.

chapters:
  1:
    title: The Inheritance
    month: 1
    week: 1
    opening: Mr Pell, the lawyer, has come with the papers. Tonight the four of them sit down together for the first time, to settle how they will go on.
    business: knows.default_clause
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
        when: hour >= 17
        text: From across the yard comes a small, repeated click. One of them is trying their key in the vault, alone, just to see.
    council: Four cousins sit down at a table for twenty, one to each side. Marcus and Bezalel stand at the back with you. Nobody has brought an agenda but Ines, who has brought four.
    motion:
      id: ground_rules
      asks: How will the four of them run the place?
      options:
        patches:
          name: a patch each
          cues: [own area*|bit*|turf|part*|corner*|patch*|room*|thing|domain*|space*|section*|territory|department*, divide*, dividing, split*, carve, divvy, room for each, room|area each, separate]
          stance: {celeste: -0.15, felix: 0.3, ines: -0.5, dex: 0.7}
          serves: [work, family]
          facts: {height_marks: odile, default_clause: prudence}
          manner: risk_taking
          pro: {dex: "You take the hall, she takes the office, I take the roof, and we wave.", felix: "Everyone gets a little kingdom. I could be ambassador."}
          con: {ines: "Four patches is four cheque books. I can feel it in my teeth.", celeste: "One doesn't have a vision for a quarter of a building."}
          text: Celeste gets the hall, Ines the office, Dex anything with a hole in it, and Felix the door. They chalk the borders on the floor plan like a peace conference.
          record: They divided the place between them, a patch each.
          outcome: [growth]
          town: {novelty: 0.1}
          then: {reputation: {dex: 1}}
        mondays:
          name: a meeting every Monday
          names: [meeting, meetings]
          cues: [monday*, weekly, every|each week, once a week, meet, catch up, regular*]
          stance: {celeste: -0.1, felix: 0.4, ines: 0.8, dex: -0.5}
          serves: [prudence, family]
          facts: {default_clause: work}
          manner: conservative
          pro: {ines: "Weekly, minuted, with a budget. It's not exciting. That's what's so exciting.", felix: "I could do biscuits."}
          con: {dex: "That's fifty-two meetings a year. I've done the sum, and I don't do sums.", celeste: "Ideas don't come on Mondays."}
          text: Mondays at nine, with minutes. Dex gets it written in that he may stand.
          record: They agreed to meet on Mondays, with minutes.
          outcome: [budget]
          then: {fund: 1000, reputation: {ines: 1}}
        chair:
          name: having the eldest in charge
          names: [celeste]
          cues: [eldest, oldest, in charge, boss, lead, leader, the chair, take over, calls|call the shots, one person]
          stance: {celeste: 0.9, felix: 0.2, ines: -0.25, dex: -0.5}
          serves: [work, fame]
          facts: {default_clause: prudence, height_marks: odile}
          sways: [{when: flag.chair_moved, by: {felix: 0.2, ines: -0.1}, because: the chair was already at the head of the table}]
          pro: {celeste: "I don't want power. I only want everything to go through me.", felix: "She's going to anyway. It'd be nice to have asked her."}
          con: {dex: "I had a boss once. I'm still not allowed in that branch.", ines: "She thinks VAT is a kind of container."}
          text: Celeste lowers herself into Odile's chair. It is a little high for her, and she keeps her feet very still.
          record: Celeste was given Odile's chair.
          outcome: [opportunity, celeste]
          town: {novelty: 0.2, identity: 0.1}
          then: {reputation: {celeste: 2}}
      deadlock:
        text: They cannot agree on how to agree. Ines minutes it. The minutes are not approved.
        record: No ground rules were made.
        outcome: []
        town: {publicity: -0.15}
    second:
      id: lawyers
      asks: Who deals with the lawyers?
      options:
        reader:
          name: leaving it to Ines
          names: [ines]
          cues: [ines ... lawyer*|pell]
          stance: {celeste: 0.1, felix: 0.2, ines: 0.6, dex: 0.3}
          serves: [prudence]
          pro: {ines: "I've read it. I'd have thought that settled it."}
          text: Ines takes the box file in both arms, like a baby that she has been expecting.
          record: Ines took on the lawyers.
          outcome: [cost, ines]
          whose: ines
        charmer:
          name: leaving it to Felix
          names: [felix]
          cues: [felix ... lawyer*|pell]
          stance: {celeste: 0.3, felix: 0.6, ines: -0.15, dex: 0.2}
          serves: [family, money]
          pro: {felix: "Pell adores me. He forgets to start the clock."}
          con: {ines: "He'll sign things to be polite."}
          text: Felix says that he will take Mr Pell to lunch. It is the first you hear of lunches.
          record: Felix took on the lawyers.
          outcome: [felix]
          whose: felix
          then: {fund: 500}
      deadlock:
        text: So all four will ring Mr Pell separately, and he will bill each call.
        record: Nobody took on the lawyers, so all four did, and were billed for it.
        outcome: [expense]
        then: {fund: -1000}

things:
  pell:
    name: Mr Pell
    names: [lawyer, solicitor]
    at: hall
    when: [chapter == 1, phase == day]
    fixed: Mr Pell charges for being moved.
    text: A long, damp, courteous man, holding his hat as if it were evidence.
    talk:
      - text: >-
          "They have all stopped reading at the part with their names in," says Mr Pell. He shows
          you clause nineteen. Should the four prove unable to manage, any other relative may ask a
          court to sell. "I mention it because one has already asked me for a copy."
        then: {learn: default_clause}
      - text: '"I did advise against unanimity," he says. "She said that she had tried the other thing."'
  copy_of_will:
    name: the will
    names: [testament, papers]
    at: hall
    when: chapter == 1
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
