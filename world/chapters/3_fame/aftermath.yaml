# What the decision on fame, and the trade with the reporter, bring in later chapters.

set_pieces:
  fame_villain:
    title: Episode Four
    when: [chapter == 4, decision.fame == cash_in, hour >= 9, hour < 12]
    room: courtyard
    cast: [celeste, felix]
    waits: 6
    call: The television people have found out that there is a wicked uncle on the premises. The director is in the courtyard, almost in tears of joy. He will have his shot within two hours.
    lead: What does the director want with Laszlo?
    missed:
      text: Nobody stopped the director, who has filmed Laszlo from below, through a railing. He saw the camera, and straightened his tie for it.
      then: {fund: 1000, flags: {laszlo_filmed: true}, trust: {felix: -0.06}, because: you let them film Laszlo}
    moments:
      footage:
        script:
          - The director shows you on a little screen. It is Laszlo, early this morning, outside the gate, thinking himself alone. He tries out three ways of saying hello. With the right music, she says, it will be chilling. There is two thousand dollars in it.
          - celeste: He's come to take the house. I don't see why he shouldn't pay for some of it.
          - felix: He's practising. Look, he's done his hair. You can't put cellos on that.
        choices:
          air:
            label: Let her use it
            said: [Use it, Take the money, Put it on the air]
            script: [You sign the form on the director's back., {felix: "He'll watch it on his own, you know. He'll have told people it's on."}]
            then: {fund: 2000, flags: {laszlo_filmed: true}, trust: {celeste: 0.06, felix: -0.1}, because: you sold the film of Laszlo at the gate}
          wipe:
            label: Have it wiped, and pay for the lost morning
            said: [Wipe it, Delete the film, Leave him out of it]
            script: [She does it in front of you. There is a clause about obstruction., {celeste: "I hope he's as nice to us."}]
            then: {fund: -800, trust: {felix: 0.1, celeste: -0.06}, because: you had the film of Laszlo wiped}
        silence:
          script: ["The director takes that for a yes, at the lower rate.", {felix: You might have said something.}]
          then: {fund: 1000, flags: {laszlo_filmed: true}, trust: {felix: -0.06}, because: you let them film Laszlo}

  fame_buns:
    title: Nine Hundred Buns
    when: [chapter == 4, decision.fame == shut_gate, hour >= 9, hour < 12]
    room: square
    cast: [felix, ines]
    waits: 6
    call: Mrs Oduya would like a word in the square. She has sent the message by way of Laszlo, which is a message in itself. She can leave the shop for two hours.
    lead: What has the shut gate cost the bakery?
    missed:
      text: Mrs Oduya has given up waiting, and has put Laszlo's petition on her counter, beside the scones.
      then: {reputation: {felix: -1}, trust: {felix: -0.06}, because: you kept Mrs Oduya waiting}
    moments:
      account:
        script:
          - On the night of the vote, not having been told, she baked nine hundred buns in the shape of an anvil. She had hired a second oven. She does not complain. She has simply brought one to show you, and it rings on the rim of the fountain.
          - felix: It's twelve hundred dollars, with the oven. Laszlo's offered to pay it. He's only asked her to put up a little petition.
          - ines: We didn't order them. If we pay for her buns, we pay for the ironmonger's flags.
        choices:
          pay:
            label: Pay for the buns
            said: [We'll pay, Settle the bill, Buy the buns]
            script: [She counts it twice and tears up something of Laszlo's. Dex later uses the buns to level a path., {ines: "I shall put it under hardcore."}]
            then: {fund: -1200, trust: {felix: 0.1, ines: -0.05}, because: you paid for Mrs Oduya's buns}
          refuse:
            label: Say that it was her own risk
            said: [We owe her nothing, We won't pay, It was her risk]
            script: ["She says that she quite understands, and that Odile would have said the same, and then come round after dark with the money.", {felix: "She would, too."}]
            then: {trust: {ines: 0.08, felix: -0.09}, because: you would not pay for the buns}
        silence:
          script: [Felix pays what he has on him and the rest by cheque. It is his own cheque.]
          then: {money: {felix: -1200}, trust: {felix: -0.05}, because: you left him to pay for the buns}

  fame_inspector:
    title: The Vessel
    when: [chapter == 4, decision.fame == soup, hour >= 9, hour < 12]
    room: garden
    cast: [marcus, ines]
    waits: 6
    call: A man from the county is in the garden, taking a swab from the bell mould. Somebody has written in about the soup, on paper like a tablecloth. He has two hours for it.
    lead: Who is going to answer for the soup?
    missed:
      text: The man from the county has gone. Marcus gave his own name, and is forbidden to cook for the public. He has put the certificate behind a pot.
      then: {flags: {marcus_barred: true}, trust: {marcus: -0.06}, because: he faced the inspector alone}
    moments:
      name:
        script:
          - Nobody was ill. The inspector had two bowls himself. But it was an unlicensed vessel, and he needs either fifteen hundred dollars from the gallery or the name of an individual, who would be barred from catering for life.
          - marcus: Put me. I'm not likely to be asked again. It was only the best day I've had since she went.
          - ines: It would save fifteen hundred dollars. I'm only saying so because somebody has to, and I'd like it noticed that it's always me.
        choices:
          fine:
            label: Pay the fine
            said: [The gallery will pay, Pay him, Leave Marcus out of it]
            script: [{marcus: "That's a lot of money for a man to be allowed to make soup. I'll put in another row of leeks, in case."}]
            then: {fund: -1500, trust: {marcus: 0.1, ines: -0.05}, because: you paid the fine for the soup}
          marcus:
            label: Give him Marcus's name
            said: [Let Marcus take it, Marcus made the soup, Put Marcus down]
            script: [He spells it out for the man himself., {marcus: "\"Unfit to prepare food.\" Well. It's only paper. I'd been writing the recipe out, that's all."}]
            then: {flags: {marcus_barred: true}, trust: {marcus: -0.1, ines: 0.07}, because: you gave the inspector Marcus's name}
        silence:
          script: [Marcus gives his name while you are thinking. He takes his cap off to do it.]
          then: {flags: {marcus_barred: true}, trust: {marcus: -0.05}, because: you let him take the blame for the soup}

  fame_refund:
    title: Not as Advertised
    when: [chapter == 4, decision.fame == masterclass, hour >= 9, hour < 12]
    room: forge
    cast: [bezalel, dex]
    waits: 6
    call: Twelve vets are in the forge, wanting their money back. It seems that Bezalel has been nice to them. Their minibus goes in two hours.
    lead: What has gone wrong with the lessons?
    missed:
      text: The vets have been refunded, and have left a review.
      then: {fund: -1080, trust: {dex: -0.04}, because: you left him to deal with the vets}
    moments:
      complaint:
        script:
          - They came two hundred miles to be told to get out. He showed them how to draw a taper, and told one of them that it was good.
          - bezalel: It was good. Steady hands, all of them. Can't shout at that.
          - dex: It's on the ticket, though. It's the name of the thing. Just do it once, at the end, like a goodbye.
          - bezalel: Meant it, the first time. Say it for money, I've not got it any more.
        choices:
          shout:
            label: Ask him to say it anyway
            said: [Just say it, Shout at them, Give them what they paid for]
            script: ["He says it. They cheer, and book again for spring. The one with the good taper leaves it behind on the bench.", {bezalel: That's that gone.}]
            then: {fund: 1080, trust: {bezalel: -0.1, dex: 0.05}, because: you made him say it for money}
          refund:
            label: Refund them, and take the words off the ticket
            said: [Give them their money back, Refund them, He needn't say it]
            script: [Eleven take the money. The twelfth asks if she might come again on Saturday., {bezalel: "Eight o'clock. Bring boots."}, {dex: "I'd had the sign painted."}]
            then: {fund: -990, trust: {bezalel: 0.12, dex: -0.05}, because: you let him teach without shouting}
        silence:
          script: ["Dex shouts at them himself. It is not the same, and they settle for half."]
          then: {fund: -540}

  fame_mugs:
    title: Unofficial Merchandise
    when: [chapter == 4, decision.fame == deadlock, hour >= 9, hour < 12]
    room: square
    cast: [ines, dex]
    waits: 6
    call: A man has set up a stall in the square, and is selling mugs with Bezalel's face on. Laszlo has bought one. In two hours he will have sold out and gone.
    lead: Who is making money out of Bezalel?
    missed:
      text: The mug man has sold out and driven off. Somebody has left one on Bezalel's anvil, as a present.
      then: {trust: {bezalel: -0.05}, because: nobody stopped the mugs}
    moments:
      stall:
        script:
          - Since the family never decided who owned the joke, he explains, he has registered it. He is not a hard man. He will give you fifteen hundred dollars to be called official.
          - ines: It's the only money that we shall ever see from it. I'd hold my nose, but I need both hands to count.
          - dex: They've given him eyebrows. He's got to walk past that. The trestle's only on a split pin, I could lean on it.
        choices:
          licence:
            label: Take the money
            said: [Make it official, Accept his offer, Take the cut]
            script: ["The man writes OFFICIAL on a card. From now on Bezalel goes to the ironmonger's the long way."]
            then: {fund: 1500, trust: {ines: 0.08, bezalel: -0.1, dex: -0.04}, because: you licensed the mugs}
          lean:
            label: Let Dex lean on the trestle
            said: [Lean on it, Break the mugs, "Go on, Dex"]
            script: [It goes on for a surprisingly long time. The last mug rolls right round the fountain., {ines: "Six hundred dollars. I counted them as they fell."}]
            then: {fund: -600, trust: {dex: 0.08, bezalel: 0.08, ines: -0.06}, because: you let Dex break the mugs}
        silence:
          script: ["The man shrugs, and serves somebody. It is the second time that nothing has been decided, and he is getting used to it."]

scenes:
  square_famous:
    when: [chapter == 4, flag.famous]
    room: square
    text: The square has changed. There is a bay painted for coaches, the Crown does a Smith's Lunch, and the mat outside the ironmonger's, which used to say WELCOME, says the other thing.
  square_after_fame:
    when: [chapter == 4, not flag.famous]
    room: square
    text: A last pilgrim is sitting by the fountain in a GET OUT hat. He asks whether he has missed it. You say that he has.
  camera_watches:
    when: [chapter == 4, term.forge_camera == agreed]
    room: forge
    text: Over the anvil a small red light is on. There is a clean patch on the floor in the one corner that it cannot see, with a mug in it.
  post_on_ledger:
    when: [chapter == 4, flag.bad_press]
    room: office
    text: HEIRS LOSE THOUSANDS has been cut out of the Sunday Post, and filed. Ines has corrected two of the commas.
  post_on_smith:
    when: [chapter == 4, flag.sold_smith or flag.smith_told]
    room: courtyard
    text: Strangers have been leaving candles at the forge door, and letters about their mothers. Bezalel steps over them. He has been seen reading one.
  post_on_feud:
    when: [chapter == 4, flag.sold_feud]
    room: kitchen
    text: FOUR AT WAR is under the teapot. Each of them has underlined something different.
  frost_writes:
    when: [chapter == 5, flag.frost_understood, hour >= 9]
    text:
      - The post brings a card for you, signed N.F.
      - when: variant.frost == father
        text: '"We had twenty-three days. Took the legs off, as advised. He slept through the 4.10 goods every night like a baby."'
        otherwise: It is folded round an obituary, eight hundred words, which the Post has run months late. It does not say "formidable".
  fame_echo:
    when: [chapter == 6, hour >= 10]
    text:
      - {when: decision.fame == cash_in, text: "A cheque comes for the repeats. Somewhere, this morning, the four of them are on television, getting on."}
      - {when: decision.fame == shut_gate, text: "The collector has sent a card. He has read that they are being sued, and hopes that they will be just as unhelpful."}
      - {when: decision.fame == soup, text: "A parcel comes from Osaka. It is a spoon, returned with apologies."}
      - {when: decision.fame == masterclass, text: "A former pupil has heard about the summons, and sent a poker. It is very nearly straight."}
      - {when: decision.fame == deadlock, text: "The dog that opened the fridge has bought its owners a house. Somebody has left the article on the stairs."}
