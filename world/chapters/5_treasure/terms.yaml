# What can be offered over the paintings, and who pays for it.

chapters:
  5:
    motion:
      terms:
        spring_show:
          name: a spring show out of the roof money
          names: [spring show, roof money]
          to: celeste
          cost: Dex's roof waits another winter
          said: [Give Celeste a show of her own in the spring, She could have the roof money for a show, "What if the roof waited a year?"]
          loser: dex
          by: {dex: -0.55}
          script:
            - celeste: Living painters. Mine to choose, and nobody to say "How much?"
            - dex: That's the north side. I've got the battens cut. They're in the yard with numbers on.
            - {celeste: "They'll keep, won't they? It's wood.", to: dex}
            - dex: (He is looking at you, not at her.) I was going to get it dry. The whole side. I was really going to.
          text: Next morning Dex carries the battens indoors, a few at a time, and puts the buckets back where they were.
        ring_the_critic:
          name: a retraction in your own name
          names: [critic, take the blame, retraction]
          to: celeste
          cost: you tell her critic that you made the exhibition up
          said: [I'll ring the critic for you, I'll say that the story came from me, Blame it on me]
          script:
            - celeste: You'd say that you made it up? All forty-one, in the hall, by Easter? He'll print your name. He's a pig.
            - ines: Who told a critic anything?
            - {celeste: "The caretaker, apparently.", to: ines}
          owed:
            ask: That critic is still holding a page for my great exhibition. You said you'd ring. I'd do it, only I'd die.
            task: tell the critic that you invented her exhibition
            did: get out of her promise to the critic
            text: You tell him that you are the caretaker, and get carried away. He has you spell it. Within the hour Felix has heard it from two people, and Ines has had a call from the bank.
            thanks: Was he vile? He was. I listened on the stairs. I don't know what to do with my face.
            then: {trust: {felix: -0.06, ines: -0.1}, because: you told a critic that the house makes things up}
        garden_weddings:
          name: weddings in the garden
          names: [weddings, let the garden]
          to: ines
          cost: Marcus loses his dahlia bed to a marquee
          said: [We could let the garden for weddings, Hire out the garden on Saturdays, Put a marquee in the garden]
          loser: marcus
          by: {dex: -0.3, felix: -0.3}
          script:
            - ines: Twelve Saturdays a year. The marquee would have to go on the long bed, and the bench would be in the photographs.
            - felix: The will gives him that garden. He'd have to agree.
            - dex: He will. That's what's wrong with it.
          text: Marcus agrees before Ines has finished asking. He wants to know only whether people will be sitting on both ends of the bench.
          then: {fund: 1500}
        no_iron_frames:
          name: an end to the iron frames
          names: [frames, no frames]
          to: ines
          cost: you must tell Bezalel, who has set his heart on them
          said: [I'll tell Bezalel there's no money for frames, They can do without iron frames, I'll cancel the frames myself]
          script:
            - ines: Iron frames are the largest item. Pine would be a tenth of it. I've been to the forge door twice to say so.
            - {dex: "He's already bought the bar. Out of his own pocket.", to: ines}
            - ines: I know. That's why it was twice.
          owed:
            ask: The pine frames have come, and I can hear him starting on the iron ones. You said that you would tell him.
            task: tell Bezalel that his frames are not wanted
            did: stop Bezalel's frames
            text: You go and find Bezalel, and tell him. He has finished three. He asks what is wrong with them, and you say nothing is, and he takes a cold chisel and cuts all three at the corners.
            thanks: I heard. It was the right saving. I'd be grateful if you didn't agree with me.
            then: {fund: 1200, trust: {bezalel: -0.2}, because: you stopped the frames that he had planned for years}
        own_chequebook:
          name: a separate chequebook for repairs
          names: [chequebook, cheque book]
          to: dex
          cost: Ines loses her say over repairs
          said: [Let Dex sign his own cheques, Dex could buy what he needs without forms, Take repairs away from Ines]
          loser: ines
          by: {ines: -0.55}
          script:
            - dex: No forms. No three quotes. I see it's broken, I buy the bit.
            - ines: That's a third of the spending. I'd find out from the bank.
            - {dex: "Yeah.", to: ines}
            - ines: (She squares her papers, which were square.) It's the only thing I do here. I thought people knew that.
          text: Ines cuts the repairs pages out of the ledger with a razor and a ruler, and leaves them on Dex's toolbag.
          then: {fund: -500}
        read_the_lots:
          name: a reading of the sale sheet to Marcus
          names: [tell marcus, sale sheet]
          to: dex
          cost: he will know that it was your doing
          said: [I'll break it to Marcus, I'll read Marcus the sale sheet, You won't have to face Marcus]
          script:
            - dex: Because he'll ask. Not straight off. He'll be tying something up, and he'll say, where did the snowy one get to?
            - dex: And you tell him it was you that talked us round. Not me.
          owed:
            ask: Sale sheet's come. Marcus keeps not asking me. You said.
            task: read Marcus the sale sheet
            did: get out of telling Marcus
            text: You find Marcus and read it to him. A dentist, a bank, a company that does interiors for ships. You say that it was you who talked them round. He says that he had thought so, and asks if the ships are heated.
            thanks: Saw it from the roof. He sat down, didn't he? On the barrow.
            then: {trust: {marcus: -0.15}, because: you talked them into selling Tibor's pictures}
        laszlo_first:
          name: a private view for Laszlo
          names: [private view, invite laszlo]
          to: felix
          cost: Celeste must write and beg him to come
          said: [Let Laszlo see them first, We could invite Laszlo to look, Celeste could write to Laszlo]
          loser: celeste
          by: {celeste: -0.55}
          script:
            - felix: Before anyone. And it has to come from the eldest, with "please" in it, or he'll think it's a trap.
            - celeste: That man called this house "the property". He'll show my letter to everyone he knows.
            - {felix: "Yes, I should think he'll have it framed.", to: celeste}
            - celeste: It was the one thing I hadn't done. I had not crawled.
          text: Celeste writes it, with "please" in it. Laszlo comes as far as the storeroom door, looks for about a minute, and goes away without his umbrella. Her letter he passes to his lawyer.
          then: {reputation: {celeste: -2}}
        word_to_laszlo:
          name: a letter from you to Laszlo
          names: [write to laszlo, tell laszlo]
          to: felix
          cost: Celeste and Dex will call it going over to him
          said: [I'll tell Laszlo myself, I'll write and explain it to Laszlo, Leave Laszlo to me]
          script:
            - felix: A proper letter, saying what they're like and what we did with them. Whatever he's done to us by then.
            - celeste: Whose caretaker are you, exactly?
          owed:
            ask: I know he's suing us. You did say whatever he'd done by then. I've got a stamp.
            task: write to Laszlo about the paintings
            did: get word to Laszlo
            text: It takes four sides. You tell him about the light in them, and that the crack is left out, and what was decided. The name on the envelope is seen on the way to the post, and Celeste and Dex both know before you are back.
            thanks: You didn't make it nicer than it was. I kept wanting to lean over and do that.
            then: {trust: {celeste: -0.1, dex: -0.08}, because: you wrote to Laszlo while he was suing them}
        twelve_for_ines:
          name: number twelve over the office desk
          names: [twelve in the office]
          to: ines
          cost: Marcus is in it, and never goes in the office
          said: [Ines can have number twelve, Hang twelve in the office, Keep them and you can look at her every day, If they are sold you lose number twelve]
          loser: marcus
          by: {dex: -0.3}
          script:
            - ines: It would be a loan. I'd sign for it.
            - dex: So if you nick it, you get it.
            - felix: That's Marcus, with the broom. He won't go in there, because of his boots.
            - ines: I know who it is. I'd be able to open the post, that's all. With her shouting.
          text: Twelve goes over the desk. Marcus is seen once or twice outside the office door, in his socks, and does not knock.
        twelve_for_celeste:
          name: number twelve up the tower
          names: [twelve in the tower]
          to: celeste
          cost: Marcus is in it, and cannot do the steps
          said: [Celeste can have number twelve, Hang twelve in the tower, Keep them and you can look at twelve every day]
          loser: marcus
          by: {dex: -0.3}
          script:
            - celeste: No label. I shouldn't take people up. I should just know that it was there.
            - dex: So if you nick it, you get it.
            - felix: That's Marcus, with the broom. It's sixty steps.
            - celeste: I know how many it is.
          text: Twelve goes up the tower. Marcus asks you, now and then, how it is looking.
