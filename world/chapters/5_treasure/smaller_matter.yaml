# Who found the paintings. Everyone is ready to say that Dex did, and Ines has a reason.
# They need no help. Only a push for equal shares brings on a hitch.

chapters:
  5:
    second:
      id: credit
      asks: Who gets the credit for the find, and a share of what comes of it?
      moves: 2
      upsets:
        who_swung:
          when: tabled == equal
          moves: 1
          script: ["Ines has got as far as \"Discovered by\" when Dex turns his hands over, and looks at the blisters, and then at everybody else's.", {dex: "Family, was it?"}]
          then: {flags: {credit_blisters: true}}
      terms:
        credit_swing_each:
          name: a swing of the hammer each
          names: [swing, hammer, sledgehammer]
          to: dex
          cost: the other three have to hit the wall, in those shoes
          said: [Let everyone have a swing, They can all hit the wall, Give them each a go with the hammer]
          script:
            - dex: There's plenty of wall left. One each. Then it's true.
            - celeste: Is there a lighter one? For evening?
          text: They troop down to the storeroom. Celeste misses. Felix apologises to it. Ines takes off her glasses and brings down a square yard, and has to be asked for the hammer back.
        credit_not_a_thief:
          name: a correction in the minutes
          names: [correction, minutes, apology]
          to: dex
          cost: you say that you were wrong about him, at dictation speed
          said: [I was wrong about you, I'm sorry I accused you, Put it in the minutes that I was wrong]
          script:
            - You say that Dex did not take number twelve, and that you were a fool to think so.
            - ines: Slower, please. "Were a."
            - dex: Can she read it back?
            - She reads it back. He has it once more, for the road.
          then: {trust: {dex: 0.08}, because: you had it minuted that you were wrong about him}
      options:
        finder:
          name: a finder's share for Dex
          names: [dex]
          cues: [finder*, found them]
          stance: {celeste: 0.55, felix: 0.6, ines: 0.7, dex: 0.8}
          serves: [work, family, odile, fame]
          holdouts:
            dex:
              when: flag.twelve_wronged == dex
              objects: This afternoon I'd nicked one. Now I get a tip? Keep it.
              price: The caretaker says I didn't. Out loud, and Ines writes it down.
              met_by: [credit_not_a_thief]
          pro:
            celeste: The grandson with the sledgehammer. I couldn't have cast it better. He's not to wash.
            felix: Are we all agreeing? Is this what it's like? I feel I should open a window.
            ines: By all means. Let it be recorded that it was Dex alone, with everything that follows from that. I have an envelope for him afterwards.
            dex: A thousand dollars for hitting something. Careers never mentioned it.
          con:
            celeste: He hit a wall. I'd have hit it eventually.
            felix: I did hold the torch. I wasn't going to bring it up.
            ines: If we pay him for one wall he'll look at the others.
            dex: Don't want it off you lot. Not today.
          retorts:
            dex: {felix: "Nobody really thought so. Well, one person."}
            celeste: {dex: "What with?"}
          yields:
            celeste: Oh, let him. I'd have asked for a survey first, and we'd never have known.
            felix: He did have the hammer.
            ines: I'll put it under demolition.
            dex: Right. I'll have the money as well, then.
          text: Ines writes him a cheque for a thousand dollars. Then she gives him the envelope. It is the bill for a pipe and a fuse box, payable by whoever was solely responsible, and it comes to $989. He has the eleven framed.
          record: Dex had the credit, a finder's share and the plumber's bill.
          outcome: [dex]
          whose: dex
          then: {fund: -1000, money: {dex: 11}, reputation: {dex: 3}}
        equal:
          name: equal shares
          cues: [equal*, evenly, same share]
          stance: {celeste: 0.3, felix: 0.35, ines: 0.3, dex: 0.3}
          serves: [family, odile]
          holdouts:
            dex:
              when: flag.credit_blisters
              objects: It's not the money. It'll say we all knocked it down, and I didn't see three other people on the hammer.
              price: Anyone who wants their name on it has a swing. Tonight. Proper one, from the shoulder.
              met_by: [credit_swing_each]
          pro:
            celeste: '"Discovered by Celeste Varga and others." It has a lovely modesty.'
            felix: I held the torch, Ines counted, and Celeste screamed. It was very much a team.
            ines: It divides by four. I had other plans for it, but it does divide.
            dex: Split it, then. Saves me making a speech.
          con:
            celeste: I don't care to be a quarter of anything, today.
            felix: It would say "the family", and I'm not sure that we are, this evening.
            ines: I decline to be jointly responsible for a hole.
          retorts:
            dex: {celeste: "I was there in spirit, darling. I was saying \"Mind the pictures.\"", felix: "I did say \"Gosh.\""}
          yields:
            celeste: Alphabetically, then.
            felix: Yes, all of us. It'll look so nice on a label.
            ines: Twenty-five per cent of a hole. Very well.
            dex: All four, then. I'll get the goggles.
          text: It goes down as "Discovered by the family". Ines looks at an envelope that she has brought, and puts it away again.
          record: They shared the credit equally.
          outcome: []
          then: {reputation: {celeste: 1, felix: 1, ines: 1, dex: 1}}
      deadlock:
        text: The town gives the credit to the plumber, who came afterwards.
        record: Nobody had the credit.
        outcome: []
