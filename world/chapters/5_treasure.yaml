# The twist: a search against the clock. The appraiser leaves at five, and needs two proofs.

chapters:
  5:
    title: Hidden Treasure
    month: 4
    week: 2
    opening:
      - >-
        Dex was looking for a pipe. What he found, with the second swing, was the other ten feet of
        the storeroom, and in it forty-one paintings of bells, signed T.V. An appraiser has come
        from the city. She can say nothing without papers, and her train is at five.
      - {when: secret.bezalel == hidden, text: Bezalel has not said a word. It is a different silence from his usual one.}
    then: {flags: {wall_open: true, saw_wall: true, hint_photograph: true}}
    business: flag.appraisal_over
    hardest: dex
    rooms:
      storeroom: There is a hole in it now, and beyond the hole a glow of bronze and green.
    leads:
      - when: [flag.found_invoices == false, hour < 17]
        text: The appraiser needs proof that Odile paid for the paintings. She hid money matters where nobody would dig.
        hint: Where nobody would dig but Marcus. Search the garden.
        do: [go to garden, search]
      - when: [flag.found_catalogue == false, hour < 17]
        text: The appraiser needs to know who T.V. was. Odile kept what she read at night close to where she slept.
        hint: She slept, when she was thinking, in the tower. Search it.
        do: [go to tower, search]
      - when: [flag.found_invoices, flag.found_catalogue, flag.appraisal_over == false]
        text: You have both proofs. Get to the appraiser in the storeroom before five.
        do: [find appraiser, talk to appraiser]
    facts:
      valuation:
        name: the valuation
        cues: [valuation, valued, worth]
        text: With papers the paintings would fetch $40,000, and twice that in ten years if they are kept together and seen.
      one_bell:
        name: the catalogue note
        cues: [catalogue|catalog, one bell]
        text: Tibor Varga painted the same bell all his life, the cracked one in the courtyard, from memory.
      never_sell:
        name: the lid of the tin
        cues: [lid, tin]
        text: Inside the lid of her invoice tin Odile wrote, "Not to be sold. To be looked at, when I can."
    errands:
      dex:
        props:
          ask: That wall was doing more than I thought. I need someone to hold a prop while I think about what I've done.
          task: help him prop the storeroom ceiling
          did: prop up what he had knocked down
          text: You carry timber and he cuts it by eye. The building stops making the noise.
          thanks: Best thing I ever broke, though. Wasn't it?
      ines:
        numbering:
          ask: Forty-one assets, unlisted. I need them numbered before I can have any feelings about them.
          task: number the paintings with her
          did: list the forty-one paintings
          text: You read her the measurements. At number thirty she asks you to go back to twelve, and it isn't for the list.
          thanks: Twelve is the best. That's not an accounting opinion.
      bezalel:
        frames:
          ask: They'll need frames. Forty-one. Been thinking about it nineteen years. Take down some sizes.
          task: take down sizes for his frames
          did: plan forty-one frames
          text: He gives you all forty-one sizes from memory, with his eyes shut.
          thanks: Didn't say how I knew those. You didn't ask.
      celeste:
        dealer:
          ask: I want a dealer to hear about these by accident. Could you be the accident?
          task: drop a word to a dealer for her (Dex won't like it)
          did: start a rumour among the dealers
          text: You mention it to Mr Quill's assistant, in confidence. It is in the city by lunch.
          thanks: Three missed calls already. I love being discreet.
          irks: dex
      felix:
        ears:
          ask: There's a self-portrait at the back, and he's got Laszlo's ears. Am I going mad? Come and tell me I'm going mad.
          task: look at the self-portrait with him
          did: face the self-portrait
          text: You look at the snapshot that he has taken of it. They are Laszlo's ears.
          thanks: Oh dear. Oh, the poor old horror. Thank you for not lying; I'd have had to.
    remarks:
      celeste: A lost master, behind a wall. I couldn't have made it up, and I did try.
      felix: Who walls up forty-one pictures? I mean, we do, evidently.
      ines: I've been short of nine thousand dollars all year, eleven feet from these.
      dex: Never did find the pipe.
      marcus: I've not been in to look. I know what they're of.
      bezalel: Took me a week, that wall. Took him two swings.
    scenes:
      marcus_looks:
        when: [room.marcus == garden, hour >= 12]
        room: garden
        text: Marcus is standing with his back to the storeroom, as one stands with one's back to a fire.
      train_soon:
        when: [hour >= 15, flag.appraisal_over == false]
        text: The appraiser has been heard asking how long it takes to walk to the station.
      train_goes:
        when: [hour >= 17, flag.appraisal_over == false]
        text: The appraiser has gone for her train. Without papers, she says, they are forty-one pictures of a bell.
        upsets: celeste
        then: {flags: {appraisal_over: true}}
    council: They have carried number twelve up to the hall and leaned it on the vault door. It is hard to argue in front of, but they manage.
    motion:
      id: paintings
      asks: Do they sell the paintings, or show them?
      options:
        auction:
          name: selling all forty-one
          names: [sell, sell all]
          cues: [auction, sell them|everything|all]
          when: knows.valuation
          stance: {celeste: -0.3, felix: 0.1, ines: 0.8, dex: -0.55}
          serves: [money, prudence]
          facts: {valuation: money, heron_price: work, running_costs: work}
          manner: conservative
          pro: {ines: "It's the roof, the lawyers and the next five years. I'm sorry. I liked twelve too."}
          con: {dex: "You sell a thing and you've still got the gap. Trust me on that.", celeste: "We'd be the people who had them for a fortnight."}
          text: They go to the city in two vans. The money is real, and for a week nobody goes into the storeroom.
          record: They sent the paintings to auction.
          outcome: [profit]
          town: {identity: 0.6, quality: -0.1}
          then: {fund: 40000, flags: {paintings_sold: true}, trust: {bezalel: -0.1, marcus: -0.1}, because: Tibor's paintings were sold}
        exhibit:
          name: a great exhibition
          names: [show, exhibition]
          cues: [exhibit*, display, show them]
          when: flag.famous
          stance: {celeste: 0.9, felix: 0.3, ines: -0.55, dex: -0.1}
          serves: [fame, odile]
          facts: {valuation: money, never_sell: odile, one_bell: fame}
          manner: risk_taking
          pro: {celeste: "All forty-one, round the hall, with the real bell in the middle. People will have to be helped out.", felix: "We've still got everybody's number from last time."}
          con: {ines: "You want to take the only money we've ever had and hang it on a nail.", dex: "Forty-one more nails."}
          text: The people who came for Bezalel come back for Tibor. They walk round once, and go out and look at the bell, and come in and walk round again.
          record: They put the paintings on show, and people came.
          outcome: [sales, success]
          town: {novelty: 0.6, quality: 0.3, publicity: 0.2}
          then: {fund: 12000, reputation: {celeste: 2}, trust: {bezalel: 0.08}, because: the paintings were framed and shown}
        keep:
          name: hanging them quietly
          names: [hang]
          cues: [keep them, quietly, hang them]
          stance: {celeste: -0.5, felix: 0.3, ines: -0.3, dex: 0.7}
          serves: [odile, family]
          facts: {never_sell: odile, bought_in_secret: family, true_accounts: prudence, valuation: money}
          pro: {dex: "They've been in a wall. Just let them be in a room for a bit."}
          con: {celeste: "The discovery of the decade, and you want to keep it for the family, like a rash.", ines: "That brings in nothing. I've checked it twice, hoping."}
          text: They go up in the east wing, among Odile's birds, without a word to anyone. Brother and sister turn out to hang well together.
          record: They hung the paintings in the east wing, and told nobody.
          outcome: [potential]
          town: {quality: 0.2}
          then: {fund: 2000, trust: {bezalel: 0.08, marcus: 0.1}, because: Tibor's paintings were hung beside hers}
        sell_six:
          name: selling six and keeping the rest
          names: [six]
          cues: [sell some|six, sell a few]
          stance: {celeste: 0.1, felix: 0.5, ines: 0.3, dex: -0.55}
          serves: [money, family]
          facts: {valuation: prudence, heron_price: work, one_bell: odile}
          pro: {felix: "They're all the same bell. Who's going to count?", ines: "Six is fourteen point six per cent. I could live with that."}
          con: {dex: "It's always just the one. Then it's just six."}
          text: Choosing the six takes longer than the vote. Nobody will let twelve go.
          record: They sold six, and kept the rest.
          outcome: [sales]
          town: {identity: 0.2, quality: 0.1}
          then: {fund: 9000}
      deadlock:
        text: The paintings go back in the hole. Dex hangs a blanket over it.
        record: The paintings stayed in the dark.
        outcome: []
        town: {publicity: -0.15}
    second:
      id: credit
      asks: Who gets the credit for the find, and a share of what comes of it?
      options:
        finder:
          name: a finder's share for Dex
          names: [dex]
          cues: [finder*, found them]
          stance: {celeste: -0.15, felix: 0.3, ines: 0.1, dex: 0.7}
          serves: [work, family, odile]
          con: {celeste: "He hit a wall. I'd have hit it eventually."}
          text: It is the first time that Dex has been paid for breaking something.
          record: Dex had the credit and a finder's share.
          outcome: [dex]
          whose: dex
          then: {fund: -1000, money: {dex: 1000}, reputation: {dex: 3}}
        equal:
          name: equal shares
          cues: [equal*, evenly, same share]
          stance: {celeste: 0.2, felix: 0.5, ines: 0.4, dex: -0.1}
          serves: [family, odile]
          con: {dex: "Didn't see three other people on the hammer."}
          text: The label will say "Discovered by the family", which is true of most things.
          record: They shared the credit equally.
          outcome: []
          then: {reputation: {celeste: 1, felix: 1, ines: 1, dex: 1}}
      deadlock:
        text: The Courier gives the credit to the plumber, who had not come.
        record: Nobody had the credit.
        outcome: []

things:
  appraiser:
    name: the appraiser
    names: [dr amin, amin, valuer]
    at: storeroom
    when: [chapter == 5, hour < 17]
    fixed: She is holding a very small torch very still.
    text: Dr Amin has not taken her coat off. She has been in front of the same picture for an hour, trying not to look pleased.
    talk:
      - when: [flag.found_invoices, flag.found_catalogue]
        text: >-
          You tell her what is in the tin, and in the catalogue. She takes her coat off. "Forty
          thousand tomorrow," she says. "Twice that in ten years, if you keep them together and let
          people see them. I am required to mention the first figure first."
        then: {learn: valuation, flags: {appraisal_over: true}, trust: {celeste: 0.06, felix: 0.04, ines: 0.06, dex: 0.04}, because: you found the papers in time}
      - when: flag.appraisal_over == false
        text: '"I need to know who he was, and that she paid for them," says Dr Amin. "By five. Otherwise I have only had a nice day."'
  tin:
    name: a biscuit tin
    names: [invoices]
    at: garden
    when: chapter >= 5
    hidden: Under the bench, at her end, a flagstone rocks. Beneath it is a biscuit tin.
    text: It has a Highland cow on it, and is full of paper. It would bear reading.
    read: >-
      Forty-one invoices from nine different agents, one for nearly every year. Inside the lid, in
      green ink: "Not to be sold. To be looked at, when I can."
    then: {flags: {found_invoices: true}, learn: never_sell}
  catalogue:
    name: a thin catalogue
    at: tower
    when: chapter >= 5
    hidden: Inside the daybed's pillowcase is a thin catalogue, read to rags.
    text: From a one-week show above a shop, a long way north. It would bear reading.
    read: >-
      "Tibor Varga trained as a founder. He paints only one subject, a cracked bell, from memory,
      and has been fortunate in always finding a buyer."
    then: {flags: {found_catalogue: true}, learn: one_bell}
