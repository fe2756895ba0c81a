# The twist: a reporter is loose in the house, and what she prints depends on who reaches her first.

chapters:
  3:
    title: Viral Fame
    month: 2
    week: 2
    opening:
      - >-
        On Tuesday a child filmed Bezalel telling a man to get out of his forge. By last night a
        hundred thousand people had watched it. There is a coach in the square, the telephone has
        not stopped, and a reporter named Nadia Frost has got in somehow and is opening doors.
    business: flag.met_reporter
    hardest: felix
    rooms:
      square: There is a queue. It goes round the fountain, just as Celeste always said.
      forge: A row of faces is pressed to the window.
    leads:
      - when: [flag.met_reporter == false, hour < 15]
        text: The reporter is working her way toward the office and the ledger. Head her off before three.
        hint: "'find reporter' will take you to her, and then talk to her."
        do: [find reporter, talk to reporter]
    facts:
      nine_days:
        name: the reporter's nine days
        cues: [nine days, reporter]
        text: By the reporter's reckoning this sort of fame lasts nine days, and today is the fourth.
      damp_readings:
        name: the damp readings
        cues: [damp, humidity]
        text: The breath of one coach party does the drawings as much harm as a wet winter.
        lead: {text: "The east wing was never meant for crowds. There is a dial on its wall that nobody reads.", do: [go to east_wing, examine dial]}
      she_said_no:
        name: the time she said no
        cues: [she said no, she refused, turned ... down]
        text: Odile turned down television in 1988, and instead threw the gates open for a day and fed everyone.
        lead: {text: "This has happened once before. Ask Marcus about the television.", do: [find marcus, ask marcus about television]}
    answers:
      marcus:
        television: {say: "They came in eighty-eight, with vans. She sent them off, and then felt bad, and had the whole town in for soup. We took more in the bucket than they'd offered.", then: {learn: she_said_no}}
    errands:
      bezalel:
        shutters:
          ask: Faces at the window. All day. Want them gone.
          task: get the sightseers away from him
          did: get rid of the sightseers
          text: You tell the sightseers that the real smith comes on at four, and that this is only his brother. They drift off.
          thanks: Haven't got a brother. Good, though.
      felix:
        callers:
          ask: I've promised an exclusive to five different people. Could you ring four of them and be my horrible assistant?
          task: ring round and cancel his exclusives
          did: get out of four exclusives
          text: You are horrible to four newspapers. Felix listens with his hands over his eyes.
          thanks: You were vile. I've never felt so looked after.
      dex:
        barrier:
          bring: rope
          ask: They're leaning on the drawings. There's bell rope up the tower. Get us that and I'll make a barrier.
          task: bring him the bell rope from the tower
          did: rope off the drawings
          text: Dex has an eye spliced in each end before you have got your breath back.
          thanks: That'll hold a coach party. Tested it on Felix.
      celeste:
        portrait:
          ask: They want a photograph of the family. I thought it would be simpler if it were just me. Would you take it?
          task: take her picture for the papers (Felix won't like it)
          did: get her picture in the papers
          text: You take forty. In thirty-nine she looks like a visionary, and in one, when a door banged, like a girl whose grandmother has died.
          thanks: Send any but that one. No, give me that one. I'll keep it.
          irks: felix
    remarks:
      celeste: A hundred thousand. For Bezalel being rude. I've been rude for years.
      felix: Everyone I've ever met has rung to say they always believed in us. I've never been so tired.
      ines: We have had a hundred thousand views and sold two postcards.
      dex: Someone's taken a cobble. As a souvenir. I've got to go and find a cobble.
      marcus: A young woman asked if I was a character. I said I'd have to ask.
      bezalel: He was touching the tongs. I'd say it again.
    scenes:
      grant_paid:
        when: [flag.extension, flag.has_plan]
        text: The county's grant has come, with a note from the clerk saying that she found the form on her floor.
        then: {fund: 4000}
      started_early:
        when: decision.timetable == at_once
        text: Because they started at once, there is actually something for the crowds to pay for.
        then: {fund: 1500}
      frost_kitchen:
        when: [hour >= 10, flag.met_reporter == false]
        text: Someone with a notebook has been seen going into the kitchen.
        then: {place: {reporter: kitchen}}
      frost_wing:
        when: [hour >= 12, flag.met_reporter == false]
        text: A camera flashes in the east wing.
        then: {place: {reporter: east_wing}}
      frost_office:
        when: [hour >= 15, flag.met_reporter == false]
        text: A cry from the office. The reporter has found the ledger open, and can read upside down. It will be in Sunday's paper.
        upsets: ines
        then: {place: {reporter: office}, flags: {bad_press: true, met_reporter: true}, reputation: {ines: -2}, trust: {ines: -0.12, celeste: -0.05}, because: you let the reporter get at the ledger}
      felix_quoted:
        when: [room.felix == kitchen, hour >= 14]
        room: kitchen
        text: Felix is on the telephone with his back to you. "No, Tuesday's lovely," he is saying. "No, Uncle, I haven't mentioned it."
        then: {flags: {hint_felix: true}}
    council: The gate is shut at last. There is chewing gum on the crane. On the table lies a contract from a television company, with a coloured tab at each place to sign.
    motion:
      id: fame
      asks: Do they cash in, or keep the place to themselves?
      options:
        cash_in:
          name: signing with the television people
          names: [television, sign]
          cues: [tv, telly, cash in, contract, the deal]
          stance: {celeste: 0.9, felix: -0.2, ines: 0.2, dex: -0.55}
          serves: [money, fame]
          facts: {nine_days: work, running_costs: money}
          manner: risk_taking
          sways: [{when: flag.bad_press, by: {ines: -0.4}, because: the press has already been at the ledger}]
          pro: {celeste: "Six episodes. We'd never have to explain where Lidden is again.", ines: "I loathe it, and it's fourteen thousand dollars."}
          con: {dex: "They want me to drop something so they can film me picking it up.", felix: "They'll edit us. I've seen what I'm like with the nice bits taken out."}
          text: They sign at the tabs. For six weeks everyone has to come into rooms twice, and Bezalel stops speaking altogether, which the viewers love.
          record: They let the television people in.
          outcome: [revenue, opportunity]
          town: {publicity: 0.45, identity: 0.55}
          then: {fund: 14000, money: {celeste: 500, felix: 500, ines: 500, dex: 500}, flags: {famous: true}, trust: {bezalel: -0.1, marcus: -0.05}, because: the cameras were let in}
        shut_gate:
          name: shutting the gate until it blows over
          names: [private, stay private]
          cues: [close|shut|lock ... gate*, lie low, blow*, keep ... out]
          stance: {celeste: -0.6, felix: -0.3, ines: 0.5, dex: 0.6}
          serves: [prudence, odile]
          facts: {damp_readings: prudence, true_accounts: money, she_said_no: odile, nine_days: fame}
          manner: conservative
          pro: {dex: "Bolt on the gate. Two minutes. I've got the bolt on me.", ines: "We aren't insured for being interesting."}
          con: {celeste: "The world has knocked, and you want to lie on the floor with the lights off.", felix: "They've come all this way. They've brought flasks."}
          text: The gate stays shut for nine days. On the tenth there is nobody outside but a collector, who likes a place that says no, and leaves a cheque.
          record: They shut the gate until the fuss was over, and a collector admired them for it.
          outcome: [donation]
          town: {quality: -0.35}
          then: {fund: 3000, trust: {bezalel: 0.12, marcus: 0.06}, because: the gate was shut on the crowds}
        soup:
          name: one open day with soup
          names: [open day]
          cues: [soup, one day, invite]
          stance: {celeste: -0.2, felix: 0.7, ines: -0.55, dex: 0.1}
          serves: [family, odile]
          facts: {she_said_no: money, nine_days: fame}
          sways: [{when: flag.town_loves, by: {ines: 0.2}, because: the town has been generous before}]
          pro: {felix: "One day, everybody, and a bucket by the door. Then we can all go to bed."}
          con: {ines: "You're proposing to meet a financial opportunity with free soup.", celeste: "It's so like us. Offered the moon, we do a ladle."}
          text: Two thousand people come. Marcus makes the soup in a bell mould. It takes Ines until Wednesday to count the bucket, and she does it again for pleasure.
          record: They held an open day, and fed two thousand on soup.
          outcome: [donation, success]
          town: {publicity: 0.3, price: -0.1}
          then: {fund: 8000, flags: {famous: true, town_loves: true}, trust: {marcus: 0.08}, because: there was soup again}
        masterclass:
          name: selling lessons with Bezalel
          names: [lessons]
          cues: [lesson*, class*, teach*]
          when: flag.workshops
          stance: {celeste: 0.1, felix: -0.5, ines: 0.3, dex: 0.6}
          serves: [work, money]
          facts: {waiting_list: family, nine_days: fame}
          pro: {dex: "They want him to shout at them. Let them book."}
          con: {felix: "We'd be charging people to have their feelings hurt. In our name."}
          text: Be Told To Get Out, weekends, ninety dollars. It sells out for a year in an afternoon.
          record: They sold lessons with Bezalel, and sold out.
          outcome: [profit, expansion]
          town: {novelty: 0.4, price: 0.2, publicity: 0.15}
          then: {fund: 11000, money: {dex: 400}, flags: {famous: true}}
      deadlock:
        text: While they argue, a dog in another town learns to open a fridge. By Monday the square is empty.
        record: The moment passed with nothing decided.
        outcome: []
        town: {publicity: -0.15}
    second:
      id: face
      asks: Who speaks for the gallery, and gets the credit?
      options:
        eldest:
          name: Celeste as the face
          names: [celeste]
          cues: [spokes*, the face]
          stance: {celeste: 0.9, felix: -0.15, ines: 0.1, dex: 0.2}
          serves: [fame, family]
          con: {felix: "No, she'd be wonderful. I'd only thought, since I'm the one who knows their names."}
          text: Celeste has a photograph ready.
          record: Celeste became its face.
          outcome: [celeste]
          whose: celeste
          then: {reputation: {celeste: 3}}
        all_four:
          name: all four in the picture
          cues: [all four, everyone, share the credit]
          stance: {celeste: -0.15, felix: 0.6, ines: 0.2, dex: 0.1}
          serves: [family, odile, fame]
          con: {celeste: "Four people in a row is a building society."}
          text: In the photograph they are all looking at different things. It is very like them.
          record: They shared the credit.
          outcome: []
          then: {reputation: {celeste: 1, felix: 1, ines: 1, dex: 1}, flags: {united_front: true}}
      deadlock:
        text: The papers use a picture of Bezalel's hand, coming toward the lens.
        record: Nobody spoke for the gallery.
        outcome: []

topics:
  television: [tv, press, cameras, last time]

things:
  reporter:
    name: the reporter
    names: [nadia, frost, nadia frost, journalist]
    at: hall
    when: [chapter == 3, phase == day]
    fixed: She has been thrown out of better places.
    text: Small, pleasant, and wearing quiet shoes.
    talk:
      - when: flag.bad_press == false
        text: >-
          You offer her the thing that nobody else has, which is the view from the crane, and keep
          her up there until she has forgotten the office. In return she tells you how it goes.
          "Nine days, start to finish. You're on four."
        then: {flags: {met_reporter: true}, learn: nine_days, trust: {ines: 0.08, celeste: 0.04, dex: 0.04}, because: you kept the reporter out of the office}
      - when: [flag.bad_press, knows.nine_days == false]
        text: '"Nothing personal," she says. "It only lasts nine days, if that helps. You''re on four."'
        then: {learn: nine_days}
  dial:
    name: the damp dial
    names: [hygrometer]
    at: east_wing
    when: chapter >= 3
    fixed: It is screwed to the wall.
    text: It draws a line on a paper drum. The line ambles along for months, and on the day of the first coach goes up like a cat up a curtain.
    then: {learn: damp_readings}
  rope:
    name: a coil of bell rope
    at: tower
    when: chapter == 3
    text: Forty feet, with a woollen grip in what were once the national colours of somewhere.
