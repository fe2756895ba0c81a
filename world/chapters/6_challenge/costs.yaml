# Chapter 6's second question. Celeste and Dex are oddly eager to pay. A push for equal shares makes Ines
# read the bill, and the player picks whose item is read out.

chapters:
  6:
    second:
      id: costs
      asks: Who pays Mr Pell?
      moves: 2
      upsets:
        nine_pages:
          when: tabled == pockets
          moves: 1
          script: ["Since a quarter of it is to be hers, Ines turns over the first page of the bill. Celeste says that there is really no need. Ines turns over the other eight.", {ines: "Ah."}]
          then: {flags: {bill_read: true}}
      terms:
        pell_listening:
          name: item 31 charged to Felix
          names: [item 31, listening, felix's calls]
          to: ines
          cost: everybody learns whom he rings at night
          said: [Let Felix pay for his own calls, Charge the listening to Felix, Read out item 31]
          by: {felix: -0.1}
          script:
            - ines: '"To listening to Mr Felix Varga, eleven hours."'
            - felix: He's so restful. He just says "Quite." I thought that we were friends.
            - {ines: "You are. It's the reduced rate.", to: felix}
          text: Felix rings Mr Pell to say that there are no hard feelings. It is item 1 on the next bill.
          then: {trust: {felix: -0.04}, because: you had his calls to Mr Pell read out}
        pell_hat:
          name: item 40 charged to Celeste
          names: [item 40, hat]
          to: ines
          cost: everybody learns what she took advice on
          said: [Let Celeste pay for the hat, Charge the hat to Celeste, Read out item 40]
          by: {celeste: -0.1}
          script:
            - ines: '"To advising Miss Celeste Varga whether a judge would think it too much. To the same, with the veil."'
            - {dex: "What did he say?", to: celeste}
            - celeste: He said that it was arguable.
          text: Celeste pays for the opinion, and wears the hat to breakfast until she has had the value.
          then: {trust: {celeste: -0.04}, because: you had her hat read out}
        pell_plate:
          name: a brass plate for the donors
          names: [plate, brass plate, plaque]
          to: celeste
          cost: Dex must be on it too, and put it up
          said: [Give them a plaque, Put their names on a plate, Thank Celeste in brass]
          by: {dex: -0.1}
          script:
            - celeste: '"These legal costs were the gift of." And then me.'
            - {dex: "Goes on what, though? You can't screw it to a cost.", to: celeste}
          text: Dex fixes the plate inside the broom cupboard, dead level. Celeste takes people to see it.
          then: {trust: {dex: -0.04}, because: you got his name put on a plaque}
      options:
        pockets:
          name: equal shares from their own pockets
          names: [equal]
          cues: [own pocket*, equal*, split]
          stance: {celeste: 0.3, felix: 0.3, ines: 0.3, dex: 0.3}
          serves: [family, prudence]
          holdouts:
            ines:
              when: flag.bill_read
              objects: I'll pay a quarter of the law, but not of item 31, or item 40, and two people here know why.
              price: One of them read out, and charged to its owner. Item 31 is Felix and item 40 is a hat. I'm not vindictive, I only need one.
              met_by: [pell_listening, pell_hat]
          pro: {celeste: "Four ways, and let's not be vulgar and go into the items.", felix: "Oh, yes, four ways. I shouldn't even turn the page.", ines: "It divides by four. I haven't been through it yet.", dex: "Quarter each. Why've those two gone red?"}
          con: {celeste: "A quarter? I'm barely speaking to a quarter of you.", felix: "Could it be a quarter of something smaller?", ines: "Equal is not the same as fair.", dex: "Never even rang the bloke."}
          retorts:
            ines: {celeste: "Nobody reads a bill, Ines. It's like reading a napkin.", felix: "I expect they're misprints.", dex: "Go on, what's forty?"}
          yields: {ines: "Thank you. I shan't bring up item 52, which is me, correcting his adding.", celeste: "A quarter. How levelling.", felix: "Can mine be dated next month?", dex: "Fine. Who's got a pen?"}
          text: Four cheques go into one envelope, which is nearer than their owners have been all day.
          record: They split Mr Pell's bill four ways.
          outcome: [cost]
          then: {money: {celeste: -1000, felix: -1000, ines: -1000, dex: -1000}, fund: 1000}
        means:
          name: sending the bill to Celeste and Dex
          names: [richest]
          cues: [richest, can afford]
          stance: {celeste: 0.6, felix: 0.6, ines: 0.6, dex: 0.55}
          serves: [family, odile, fame, work]
          holdouts:
            celeste:
              when: term.celestes_surety == agreed
              objects: I don't mind being bled twice. I mind its going in an envelope, where nobody will ever know.
              price: When one pays for a thing in a gallery, there is a plate. Brass. I'm not asking for a wing.
              met_by: [pell_plate]
          pro: {celeste: "Put it down to me. No, I insist. There's no need for anybody to look at the items.", felix: "I think that's a beautiful idea, and I'd say so even if it were me. It isn't me?", ines: "It's progressive. I approve.", dex: "If I pay, does the meeting stop?"}
          con: {celeste: "I'm not rich, I only dress it.", felix: "I'd have to be grateful. For years.", ines: "They would bring it up.", dex: "That was going to be a van."}
          retorts:
            celeste: {ines: "I would know. I'd give you a receipt.", felix: "I'd tell everyone, Celeste. In confidence.", dex: "Envelope's the good bit."}
          yields: {celeste: "Then I'm a patron. I've always felt like one.", dex: "Wasn't much of a van.", felix: "If you're both sure. I'll owe you.", ines: "I'll make out two receipts."}
          text: Celeste and Dex pay. She has the bill in the range almost at once, but one page floats out again. It says, "To advising Miss Varga whether a judge would think it too much. To the same, with the veil."
          record: Celeste and Dex paid Mr Pell.
          outcome: [cost, celeste, dex]
          then: {money: {celeste: -2500, dex: -2500}, reputation: {celeste: 2, dex: 2}, fund: 2000}
      deadlock:
        text: So it comes out of the fund, with interest, and a further item, "To waiting."
        record: Mr Pell was paid out of the fund, with interest.
        outcome: [cost]
        then: {fund: -3000}
