# Chapter 3's second question. They will have either picture, unless the main question has failed
# and Celeste is in no mood to share.

chapters:
  3:
    second:
      id: face
      asks: Who speaks for the gallery, and gets the credit?
      moves: 1
      terms:
        folder_down:
          name: Ines without her folder
          names: [folder, no folder]
          to: celeste
          cost: she will have nothing to do with her hands
          said: [Ines could put the folder down, Take the folder away, Lose the folder]
          script:
            - You hold out your hand for it. It takes some time, and is warm.
            - ines: Where do people keep these?
            - She means her arms.
          text: Ines has come out holding a folder that is not there. You can tell how thick it is.
          then: {trust: {ines: -0.03}, because: you took her folder away for the photograph}
        dex_washed:
          name: a bath and a clean shirt for Dex
          names: [jumper, wash, bath, suit]
          to: celeste
          cost: he will have to wear the funeral suit
          said: [Dex could change his jumper, Make Dex have a wash, Put Dex in a suit]
          script:
            - dex: It's not dirt. It's mostly roof.
            - {celeste: "And behind the ears.", to: dex}
            - {dex: They're not taking it from behind., to: celeste}
          text: Nobody in Lidden knows Dex clean. The Observer captions him "and friend".
          then: {trust: {dex: -0.03}, because: you had him washed for the photograph}
      options:
        eldest:
          name: Celeste as the face
          names: [celeste]
          cues: [spokes*, the face]
          stance: {celeste: 0.9, felix: 0.25, ines: 0.3, dex: 0.3}
          serves: [fame, family]
          sways:
            - {when: flag.celeste_shone, by: {ines: 0.15, dex: 0.15}, because: she was good on the air}
            - {when: term.test_cancelled == agreed, by: {felix: 0.3}, because: he has taken enough from her tonight}
          pro:
            celeste: It needs one face, and I've been keeping mine ready.
            felix: No, it should be Celeste. I'd only told my mother that we'd all be in it. She can take the frame back.
            ines: If they're looking at her, they aren't looking at the accounts. Felix, you've gone quiet.
            dex: Long as it's not me. Felix had his hair cut specially, mind.
          con:
            felix: She'd be wonderful. I'd only thought, since I'm the one who knows their names.
            ines: She rounds up. She'll do it in print.
            dex: She'll say she did the roof.
            celeste: I don't care to be the face of this, as it stands.
          retorts:
            felix: {celeste: "I call them all darling, and I've never been wrong."}
            ines: {celeste: Nobody was ever moved by a decimal.}
            dex: {celeste: I shall say that I inspired it.}
          yields: {felix: "Let it be Celeste. I'll stand behind her and whisper who people are.", ines: "Celeste, provided that I see the numbers before she says them.", dex: "Go on, then. Saves me standing still.", celeste: "If I must. Left side, please."}
          text: Celeste has a photograph ready. It goes into eleven newspapers, and nine of them call her the blacksmith's daughter. Felix cuts them all out for her.
          record: Celeste became its face.
          outcome: [celeste]
          whose: celeste
          then: {reputation: {celeste: 3}, trust: {celeste: 0.03, felix: -0.03}, because: you let Celeste be the only one in the picture}
        all_four:
          name: all four in the picture
          cues: [all four, everyone, share the credit]
          stance: {celeste: 0.3, felix: 0.6, ines: 0.4, dex: 0.4}
          serves: [family, odile, fame]
          sways:
            - {when: flag.sold_feud, by: {celeste: 0.2}, because: a picture would show that they are not at war}
          pro:
            felix: There isn't one of all four of us since the paddling pool. I've looked.
            ines: A quarter each. I'll be in it if I may hold something.
            dex: One picture, and it's done. I'm not washing.
            celeste: A group can be very striking, if it has a point. I shall be the point.
          con:
            celeste: Next to that folder and that jumper?
            felix: I don't think I could do the smile tonight.
            ines: It would give a misleading impression of unity.
            dex: I'm not standing that close to anyone.
          holdouts:
            celeste:
              when: decision.fame == deadlock
              objects: Next to that folder and that jumper? We'd look like a building society and the man who's come about its drains.
              price: One of them I can carry off as irony. Either Ines puts down the folder, or Dex is washed. You choose, they'll take it better from you.
              met_by: [folder_down, dex_washed]
          retorts:
            celeste: {dex: This is my good jumper., ines: It's my best folder., felix: You could stand a bit in front.}
          yields: {celeste: "All four, then. I'm tallest, so it will come to the same thing.", ines: "One exposure, then.", dex: "Quick, then.", felix: "Oh, go on. Everybody squash up."}
          text:
            - {when: decision.fame != deadlock, text: "Celeste takes away Ines's folder and goes over Dex with a flannel. Ines asks where people keep their arms."}
            - In the photograph they are all looking at different things. It is very like them.
          record: They shared the credit.
          outcome: []
          then: {reputation: {celeste: 1, felix: 1, ines: 1, dex: 1}, flags: {united_front: true}}
      deadlock:
        text: The papers use a picture of Bezalel's hand, coming toward the lens.
        record: Nobody spoke for the gallery.
        outcome: []
