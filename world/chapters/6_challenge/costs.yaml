# Chapter 6's second question.

chapters:
  6:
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
          con: {ines: "Equal is not the same as fair. Some of us have been working here for nothing."}
          yields: {ines: "Very well. It does at least divide by four.", celeste: "A quarter. How levelling.", felix: "Can mine be dated next month?", dex: "Fine. Who's got a pen?"}
          text: Four cheques, the same to the cent.
          record: They split Mr Pell's bill four ways.
          outcome: [cost]
          then: {money: {celeste: -1000, felix: -1000, ines: -1000, dex: -1000}, fund: 1000}
        means:
          name: sending the bill to Celeste and Dex
          names: [richest]
          cues: [richest, can afford]
          stance: {celeste: -0.1, felix: 0.4, ines: 0.5, dex: -0.15}
          serves: [family, odile, fame, work]
          con: {celeste: "I'm not rich, I only dress it.", dex: "That was going to be a van."}
          yields: {celeste: "Oh, put it down to me. I like to be thought able to.", dex: "Wasn't much of a van.", felix: "If you're both sure. I'll owe you.", ines: "It's progressive. I approve."}
          text: Celeste and Dex pay, and are insufferable about it in different ways.
          record: Celeste and Dex paid Mr Pell.
          outcome: [cost, celeste, dex]
          then: {money: {celeste: -2500, dex: -2500}, reputation: {celeste: 2, dex: 2}, fund: 2000}
      deadlock:
        text: So it comes out of the fund, with interest.
        record: Mr Pell was paid out of the fund, with interest.
        outcome: [cost]
        then: {fund: -3000}
