# Friday and Saturday: each day's scenes, leads and motion.
chapters:
  1:
    title: Friday
    opening: The judges sit at six, to pass the weights. Generally it takes as long as the sherry.
    business: knows.slosh
    council: Enid takes the chair with arms. The Canon pours three sherries and, remembering you, moves the bottle.
    remarks:
      enid: Sixty-one pounds. I weighed it myself, so there is no call for anyone to go near it.
      aubrey: Isn't it splendid about Wilf? I have decided not to think about it any further.
      priya: I've seen that shape on a ewe, and we had to get a tube.
    scenes:
      announcement:
        when: hour >= 15
        text: >-
          The loudspeaker clears its throat. "Would whoever has left a puddle under Class 12," it says
          to three parishes, "please see the steward." Somewhere, Enid drops a pencil.
        upsets: enid
    leads:
      - when: knows.slosh == false
        text: Wilf's marrow has put on six pounds since Tuesday.
        hint: A grower would thump it.
        do: [go to marquee, thump marrow]
      - when: [knows.slosh, knows.rule_nine == false]
        text: There must be a rule for this. There is a rule for doilies.
        hint: The schedule is in the pavilion.
        do: [go to pavilion, read schedule]
      - when: [flag.aubrey_sees == false]
        text: Canon Aubrey has lost his spectacles, and has just commended a fire bucket.
        hint: He made the tea this morning. Try the caddy.
        do: [go to tea tent, open caddy, take spectacles, find aubrey, give spectacles to aubrey]
      - when: [knows.slosh, knows.rule_nine]
        text: The marrow could be tapped quietly, if all three judges agree.
        hint: In council, propose tapping it and cite both the slosh and Rule Nine.
        do: [call council]
        option: tap
    motion:
      id: doubt
      asks: What is to be done about Class 12?
      options:
        pass:
          name: passing the weights
          names: [pass, passing, weights]
          cues: [pass, stand]
          stance: {enid: 0.4, aubrey: 0.3, priya: -0.55}
          serves: [kindness]
          pro:
            enid: It was weighed, and I wrote it down. I do not see what else can happen to a marrow.
            aubrey: Need we look into things? So few of them are the better for it.
            priya: Fine. I'll put it down as fluid retention.
          con:
            enid: I cannot sign it. I find that I physically can't.
            aubrey: I should so like to, only my shoe is wet.
            priya: It's dripping. I'm not certifying anything that drips.
          text: Three signatures go on the card. Across the field, in the dusk, something drips.
          record: The judges passed the marrow at sixty-one pounds.
        tap:
          name: tapping the marrow
          names: [tap, tapping, drain, tap the marrow]
          cues: [tap, drain, reweigh]
          stance: {enid: -0.3, aubrey: -0.15, priya: 0.5}
          serves: [fairness, kindness]
          facts: {slosh: fairness, rule_nine: kindness}
          pro:
            enid: Rule Nine. I drafted it. I remember being pleased.
            aubrey: If it's private, it is really only a sort of confession.
            priya: One small hole. It won't feel a thing.
          con:
            enid: I see no grounds for interfering with an exhibit.
            aubrey: But suppose we found something?
            priya: Not with this lot holding the torch.
          text: >-
            Priya does it after dark, with a thing meant for cows. It takes eleven minutes, and nobody
            knows where to look. Six pounds of water. The marrow weighs fifty-five, and is second.
          record: The judges tapped the marrow, which came down to fifty-five pounds.
      deadlock:
        text: The matter is left on the table, and the marrow on the trestle, with a bucket under it.
        record: The judges could not agree about the marrow.
  2:
    title: Saturday
    opening:
      - The band has arrived, or most of it. The cup is presented this evening, and the engraver would like a name.
      - {when: decision.doubt == tap, text: The village has not been told about the six pounds. The card still says sixty-one.}
    business: knows.last_jar
    rooms:
      allotment: Wilf has turned everything out on the path, and set one jar apart.
    schedules:
      enid:
        - {at: "13:00", room: marquee, doing: not looking at Class 12}
      priya:
        - {at: "13:00", room: field, doing: explaining to a child that it is only hibernating}
    council: The band is playing outside, so that the judges must decide during the quiet bits.
    remarks:
      enid: I slept perfectly well, thank you. I did the airing cupboard.
      aubrey: I'm to bless the produce at four. I thought I might do it from a distance.
      priya: Have you been down to Wilf? He's giving away his canes.
    scenes:
      canes:
        when: hour >= 14.5
        text: A child goes by with Wilf's good hoe. He has told her that he won't be needing it.
    leads:
      - when: knows.last_jar == false
        text: Wilf is clearing out his shed.
        hint: Go and see what he has put on one side.
        do: [go to allotment, examine jar]
      - when: knows.wilf_knows == false
        text: Everybody knows what is best for Wilf. He has not been asked.
        hint: Ask Wilf about the marrow.
        do: [find wilf, ask wilf about marrow]
      - when: [visited.store == false, at.store_key == caddy]
        text: Whoever watered the marrow had to put the tackle somewhere with a lock.
        hint: The store key lives in the tea caddy.
        do: [go to tea tent, open caddy, take key]
      - when: [has.store_key, at.syringe == store]
        text: You have the key to the store, and an armband.
        hint: Search the store.
        do: [go to store, search, take syringe]
      - when: [has.syringe, secret.enid != confessed, trust.enid > 0.5]
        text: Enid's name is on the syringe. She might take it from you.
        hint: Confront her, while she trusts you.
        do: [find enid, confront enid]
      - when: [knows.last_jar, knows.wilf_knows]
        text: It isn't the cup that Wilf minds about. The judges could found a class for Dot's seed.
        hint: In council, propose the new class, and cite the last jar and what Wilf wants.
        do: [call council]
        option: seed
    motion:
      id: cup
      asks: Whose name goes on the cup?
      options:
        garside:
          name: letting Wilf win
          names: [let wilf win, win, garside]
          cues: [win, deserves]
          stance: {enid: 0.45, aubrey: 0.35, priya: -0.3}
          serves: [kindness]
          sways:
            - {when: secret.enid == confessed, by: {enid: -0.4}, because: she has said aloud what she did}
          pro:
            enid: He is eighty-four. I have done the arithmetic.
            aubrey: There is a precedent, you know, for doing well out of water.
            priya: Oh, go on. I've told worse lies about hamsters.
          con:
            enid: It would be a false measure. I ought to know.
            aubrey: I'm afraid he would thank us, and I couldn't bear it.
            priya: He's old. He isn't daft.
          text: Enid writes GARSIDE on a slip for the engraver, and blots it for longer than it needs.
          record: The judges gave the cup to Wilf Garside.
        seed:
          name: a new class for Dot's seed
          names: [new class, class, seed]
          cues: [class, seed, packets]
          when: knows.last_jar
          stance: {enid: -0.35, aubrey: -0.1, priya: 0.3}
          serves: [posterity, fairness]
          facts: {last_jar: posterity, wilf_knows: kindness, enid_did_it: fairness}
          sways:
            - {when: secret.enid == confessed, by: {enid: 0.4}, because: it would keep her word to Dot}
            - {when: decision.doubt == tap, by: {enid: 0.1, aubrey: 0.1}, because: the true weight is known}
          pro:
            enid: Rule Thirty permits it. She would have said it was a fuss. She would have come, though.
            aubrey: Some fell on good ground! I knew it would come in one day.
            priya: The Hall gets the tin, and everyone else gets the marrow. I'd grow one.
          con:
            enid: And he comes second again. No. Not this year.
            aubrey: But he would have to lose first, and I should have to watch.
            priya: Not if it's just to make us feel better.
          text: The Canon goes to find two hundred small envelopes. The church has any number, it turns out, unused.
          record: The judges gave the cup to the Hall, and founded a class for Dot Garside's seed.
      deadlock:
        text: The band gets to the anthem. Everybody has to stand, and somehow nobody sits down again.
        record: The judges made no award.
