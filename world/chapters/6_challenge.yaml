# The twist: nobody is speaking to anybody, and the player carries what has to be said.

chapters:
  6:
    title: The Ownership Challenge
    month: 5
    week: 1
    opening:
      - >-
        The summons came on Friday. Laszlo is Tibor's son, Tibor owned a quarter of the foundry,
        and nobody can show that he ever gave it up. An answer must be filed by morning.
      - >-
        Things were said on Friday night. Since then the cousins have kept to four separate rooms,
        and have communicated only through the state in which they leave the kettle.
    then:
      trust: {celeste.ines: -0.15, ines.celeste: -0.15, dex.felix: -0.15, felix.dex: -0.15}
    business: [flag.carried_to_ines, flag.carried_to_dex]
    hardest: celeste
    rooms:
      kitchen: The kettle has been left empty, pointedly.
      hall: The summons is pinned to the table with a fork.
    schedules:
      celeste: {at: "08:00", room: tower, doing: not coming down, firm: true}
      felix: {at: "08:00", room: kitchen, doing: "drying one cup, over and over", firm: true}
      ines: {at: "08:00", room: office, doing: working with her back to the door, firm: true}
      dex: {at: "08:00", room: east_wing, doing: packing a bag slowly, firm: true}
    leads:
      - when: [flag.celeste_wrote == false]
        text: Somebody has to go first, and it had better be the eldest. Celeste is in the tower.
        do: [find celeste, help celeste]
      - when: [flag.celeste_wrote, flag.carried_to_ines == false]
        text: Take Celeste's note to Ines.
        do: [find ines, give celestes_note to ines]
      - when: [flag.felix_wrote == false]
        text: Felix has something to say to Dex, and for once can't say it.
        do: [find felix, help felix]
      - when: [flag.felix_wrote, flag.carried_to_dex == false]
        text: Take Felix's sandwich to Dex, before he finishes packing.
        do: [find dex, give sandwich to dex]
      - when: [knows.three_to_one, flag.paintings_sold == false]
        text: Odile won a vote against Tibor once. You doubt that she would want a case won against his son.
        option: welcome
    facts:
      release:
        name: Tibor's release
        cues: [release, tibor signed]
        text: Tibor signed away his quarter the night he left. It would win the case, and it is blotted with what may be rain.
        lead: {text: "If Tibor ever signed anything, he would have left it with the thing he loved. He painted it forty-one times.", hint: Search the courtyard., do: [go to courtyard, search]}
      thin_ice:
        name: Ines's forecast
        cues: [forecast]
        text: If they go to court and lose, there will be nothing left to divide.
    errands:
      celeste:
        note:
          ask: I may have said that Ines had the soul of a parking meter. I can't take it back to her face. Have you a pencil?
          task: help her write to Ines
          did: find the words for Ines
          text: It takes nine drafts to get the adjectives out. What is left says, "I need you. C."
          thanks: It's so bare. Take it quickly, before I add something.
          then: {flags: {celeste_wrote: true}, place: {celestes_note: player}}
      felix:
        sandwich:
          ask: I told Dex that nobody would notice if he left. I've never said a true thing in anger, and I didn't then. What does one do?
          task: help him make it up to Dex
          did: find a way to tell Dex
          text: You suggest that Dex does not set much store by words. Felix makes a bacon sandwich, with the concentration of a man defusing it.
          thanks: Brown sauce. He'll know what it means.
          then: {flags: {felix_wrote: true}, place: {sandwich: player}}
      ines:
        answer:
          when: flag.celeste_wrote
          bring: celestes_note
          ask: If Celeste has something to say, she can put it in writing.
          task: bring her Celeste's note
          did: hear from Celeste
          text: Ines reads it, and turns it over to look for the rest. Then she puts it in the box marked WHY.
          thanks: Three words. It's the first thing she's ever brought in under budget. Here, you'd better see my forecast.
          then: {flags: {carried_to_ines: true}, learn: thin_ice, trust: {celeste.ines: 0.2, ines.celeste: 0.2}}
      dex:
        stay:
          when: flag.felix_wrote
          bring: sandwich
          ask: There's a bus at six. Unless anybody's got anything to say.
          task: bring him Felix's sandwich
          did: decide to stay
          text: Dex lifts the top slice, and looks for some time at the brown sauce. He takes a pair of socks back out of the bag.
          thanks: He's cut the rind off. Soft git.
          then: {flags: {carried_to_dex: true}, trust: {dex.felix: 0.2, felix.dex: 0.2}}
      marcus:
        statement:
          ask: Mr Pell wants a statement of what I remember. I remember all of it, that's the trouble. Would you do the writing?
          task: take down his statement
          did: make his statement
          text: He gives you the weather, and what was in flower. When he gets to the evening he says that will do for now.
          thanks: You've a kind way of not looking up.
    remarks:
      celeste: I'm not sulking. I'm in the tower because it has the best light for being wronged in.
      felix: It's so quiet. I keep going to carry a message and there isn't one.
      ines: I've been called a parking meter. They're very reliable, as a matter of fact.
      dex: It's not a big bag. I never let it get big.
      marcus: It was just like this the last time. Same time of year.
      bezalel: Four people not talking. Thought I'd enjoy it.
    scenes:
      kettle:
        when: hour >= 11
        room: kitchen
        text: You fill the kettle. It seems to you that all over the building people are listening to it boil.
      bus:
        when: [hour >= 18, flag.carried_to_dex == false]
        text: The six o'clock bus stops in the square. Dex lets it go, but he was standing at the stop, and everyone knows.
        then: {trust: {dex.felix: -0.15, celeste.dex: -0.1, dex: -0.1}, because: nobody came to stop him at the bus}
    council: They come in one at a time, and sit. The form of answer has four lines for signatures, and has to be at the court by nine.
    motion:
      id: summons
      asks: How do they answer the summons?
      options:
        contest:
          name: fighting it in court
          names: [fight, court]
          cues: [contest, court]
          stance: {celeste: 0.8, felix: -0.55, ines: -0.35, dex: 0.3}
          serves: [odile, work]
          facts: {release: prudence, aunts_letters: family}
          manner: risk_taking
          sways:
            - {when: flag.laszlo_alone, by: {felix: 0.2, ines: 0.15}, because: Laszlo stands alone now}
            - {when: flag.unable_to_manage, by: {ines: -0.2}, because: they never answered his first letter}
            - {when: flag.carried_to_ines == false, by: {ines: -0.3}, because: Celeste has not apologised}
          pro: {celeste: "I've already chosen the coat.", dex: "Get it over with. One way or the other."}
          con: {felix: "Even if we win, we'll have beaten him. He'll just be somewhere, beaten.", ines: "On what evidence? A feeling is not an exhibit."}
          text: They sign, and Mr Pell sighs, and orders more ribbon.
          record: They went to court.
          outcome: [cost]
          town: {publicity: -0.2}
          then: {fund: -4000}
        settle:
          name: settling on friendly terms
          cues: [settle*, terms, deal]
          when: decision.relatives == talk
          stance: {celeste: -0.55, felix: 0.7, ines: 0.4, dex: -0.2}
          serves: [prudence, family]
          facts: {thin_ice: money, his_fathers_apron: odile, cost_of_court: money}
          manner: conservative
          sways: [{when: flag.carried_to_dex == false, by: {dex: -0.3}, because: Felix has not apologised}]
          pro: {felix: "I've still got his number. He'd take less than he says; he only wants to be asked."}
          con: {celeste: "Pay him for our own house?", dex: "Feels like losing, with extra steps."}
          text: Felix rings the number. It is answered on the first ring, as though someone had been sitting by it since the lunch.
          record: They rang Laszlo, and settled.
          outcome: [cost]
          town: {publicity: 0.1}
          then: {fund: -9000, flags: {title_safe: true, peace_with_laszlo: true}}
        pay_up:
          name: paying what he asks
          names: [pay]
          cues: [pay up|him]
          when: decision.relatives != talk
          stance: {celeste: -0.6, felix: 0.5, ines: 0.4, dex: -0.3}
          serves: [prudence, work]
          facts: {thin_ice: money, cost_of_court: money}
          manner: conservative
          pro: {ines: "It's a great deal of money, and then it's over. I like things that are over."}
          con: {celeste: "I'd sooner burn it in the yard, where at least people could watch.", dex: "That's every slate on the building."}
          text: The cheque is acknowledged by a clerk. Laszlo does not write.
          record: They paid Laszlo all that he asked.
          outcome: [expense]
          town: {quality: -0.1}
          then: {fund: -18000, flags: {title_safe: true}}
        welcome:
          name: giving Laszlo his father's paintings
          names: [give paintings]
          cues: [give him|laszlo, welcome]
          when: [knows.three_to_one, flag.paintings_sold == false]
          stance: {celeste: -0.65, felix: 0.7, ines: -0.35, dex: 0.3}
          serves: [family, odile]
          facts: {three_to_one: odile, bought_in_secret: odile, laszlo_lonely: family, thin_ice: prudence}
          pro: {felix: "He doesn't want the building. He wants somebody to say that his father was here.", dex: "They're his dad's. It's not complicated."}
          con: {celeste: "The only great thing that ever happened to me, and you want it gift-wrapped.", ines: "That's eighty per cent of the assets, for a gesture."}
          text: >-
            Marcus takes the message round, as he did once before. Laszlo comes that night, in his
            slippers, and is shown the invoices. He asks if the pictures might stay where they are,
            and if he might come on Thursdays.
          record: They gave Laszlo the paintings, and he left them where they were.
          outcome: [partnership]
          town: {publicity: 0.3}
          then: {flags: {title_safe: true, laszlo_home: true, peace_with_laszlo: true}, trust: {marcus: 0.2, bezalel: 0.1, felix: 0.05}, because: Tibor's son was brought home}
        sell_up:
          name: selling the building and splitting the money
          names: [sell]
          cues: [sell up, sell the building|place]
          final: true
          stance: {celeste: -0.7, felix: -0.1, ines: 0.2, dex: -0.2}
          serves: [money, family, prudence]
          facts: {thin_ice: money, cost_of_court: money, running_costs: money}
          sways: [{when: flag.got_at_dex, by: {dex: 0.5}, because: he has been thinking about that van}]
          pro: {ines: "We could stop. I only say it because nobody has. We're allowed to stop."}
          con: {celeste: "Then what was I for?", felix: "Where would we have Christmas?", dex: "I've only just got the gutters right."}
          text: It is the quickest vote that they have ever taken. Afterwards nobody gets up.
          record: They agreed to the sale of the building.
          outcome: []
          town: {identity: 0.9}
          then: {money: {celeste: 60000, felix: 60000, ines: 60000, dex: 60000}}
      deadlock:
        text: At nine the court opens, and no answer is filed. Laszlo has won without coming.
        record: The summons went unanswered.
        outcome: []
        town: {publicity: -0.15}
    second:
      id: costs
      asks: Who pays Mr Pell?
      options:
        pockets:
          name: equal shares from their own pockets
          names: [equal]
          cues: [own pocket*, equal*, split]
          stance: {celeste: 0.2, felix: 0.2, ines: -0.15, dex: 0.2}
          serves: [family, prudence]
          con: {ines: "Equal is not the same as fair. I have a prior commitment of ninety dollars a month."}
          text: Four cheques, the same to the cent.
          record: They split Mr Pell's bill four ways.
          outcome: [cost]
          then: {money: {celeste: -1000, felix: -1000, ines: -1000, dex: -1000}, fund: 1000}
        means:
          name: sending the bill to the two richest
          cues: [richest, can afford]
          stance: {celeste: -0.1, felix: 0.4, ines: 0.5, dex: -0.15}
          serves: [family, odile, fame, work]
          con: {celeste: "I'm not rich, I only dress it.", dex: "That was going to be a van."}
          text: Celeste and Dex pay, and are insufferable about it in different ways.
          record: Celeste and Dex paid Mr Pell.
          outcome: [cost, celeste, dex]
          then: {money: {celeste: -2500, dex: -2500}, reputation: {celeste: 2, dex: 2}, fund: 2000}
      deadlock:
        text: So it comes out of the fund, with interest.
        record: Mr Pell was paid out of the fund, with interest.
        outcome: [cost]
        then: {fund: -3000}

things:
  celestes_note:
    name: Celeste's note
    text: Folded once. It is the shortest thing that she has ever written.
  sandwich:
    name: a bacon sandwich
    text: Still warm, and cut corner to corner.
  deed:
    name: an oilcloth packet
    names: [release]
    at: courtyard
    when: chapter >= 6
    hidden: You lie on the cobbles and reach up inside the bell. Tied where the clapper should be is an oilcloth packet.
    text: Fifty years old, and dry as a biscuit. It would bear reading.
    read: >-
      "I give up my quarter, since I am outvoted. T. Varga." It is witnessed, and dated, and would
      stand up in any court. He left it where she would find it if she ever rang the bell.
    then: {learn: release}
