# What can be offered at chapter 4's council, and who pays for it.

chapters:
  4:
    motion:
      terms:
        celeste_fear:
          name: a word about ending up like Laszlo
          label: Tell Celeste that she is not going to end up like Laszlo
          names: [ending up like laszlo, becoming laszlo, turning into laszlo, a place at the table, reassurance]
          to: celeste
          cost: it has to be said in front of the others
          suggested: flag.fear_understood
          said:
            - You're afraid of ending up like him
            - Celeste, you're afraid that you'll end up the same
            - Celeste is afraid of turning into him
            - You think you are just like him
            - You see yourself in him
            - She is nothing like Laszlo
            - You're not like your uncle
            - You don't take after him
            - You are scared of becoming another Laszlo
            - You think you will be left out
            - You won't be left out at Christmas
            - You think they will drop you and stop inviting you
            - She dreads ending up alone
            - Celeste is frightened of being excluded and forgotten
            - There will always be a place laid for you
            - Nobody is going to push you out, you belong here
          script:
            - You say that she looked down the table at lunch and saw herself at sixty, with a good coat, bringing her own goose.
            - celeste: He does the thing with his hands. I thought I'd invented it. And nobody threw him out, you know, one needn't. One just finds it more restful.
            - {dex: "You're not restful. We've had you thirty-two years. We'd have stopped by now.", to: celeste}
            - {ines: "You're in the budget for Christmas until 2060. It's only a projection.", to: celeste}
            - celeste: (She looks for some time at the crane.) As what?
            - {ines: Sundries., to: celeste}
          text: At breakfast somebody has scratched a C on the back of a chair, with a bradawl. She complains about the lettering, and sits in no other.
          then: {trust: {celeste: 0.1, celeste.dex: 0.06, celeste.ines: 0.06}, because: you saw what she was afraid of}
        ines_fear:
          name: a word about not being needed
          label: Tell Ines that they would want her without the books
          names: [not being needed, being replaced, being wanted, reassurance]
          to: ines
          cost: it has to be said in front of the others
          suggested: flag.fear_understood
          said:
            - You think they won't need you any more
            - You're afraid of being replaced
            - You think they only want you for the sums
            - You think they only keep you around because you are useful
            - Without the books you think you would be nothing to them
            - You think nobody would want your company
            - You think they don't like you for yourself
            - She dreads being useless, redundant and unwanted
            - Nobody is getting an accountant in your place
            - You think they will stop inviting you
            - Nobody is going to replace you
            - They love her for herself
            - You are more than a bookkeeper
            - We would still want you here
          script:
            - You say that she thinks a proper accountant will come, and that then nobody will have any reason to knock on her door.
            - ines: I went back through my diary. Everything I've been asked to since June had a receipt in it. I'm not complaining. I only wanted to know if there was a remainder.
            - {dex: "I don't need to ask about half those receipts. I know what nails cost.", to: ines}
            - {felix: "I make mine up. It's the only way you'll stop for tea.", to: ines}
            - ines: (She takes off her glasses.) I've been entering those.
          text: That week Ines is asked to the pictures, for no reason. She brings a pencil, and does not get it out.
          then: {trust: {ines: 0.1, ines.dex: 0.06, ines.felix: 0.06}, because: you saw what she was afraid of}
        odiles_coats:
          name: a keepsake for each aunt
          names: [coats, keepsakes, keepsake, odile's coats]
          to: felix
          cost: Celeste loses Odile's coats, which were all that she asked for
          said: [Give the aunts her coats, Send each of them a keepsake, The relatives could have Odile's clothes]
          loser: celeste
          by: {celeste: -0.65}
          script:
            - felix: Gran's coats. There are seven good ones. One each, with a note. They'd know it wasn't them we meant.
            - {celeste: "Those are mine. I asked. It's the only thing I did ask for.", to: felix}
            - ines: You don't wear them.
            - celeste: I go and stand in the wardrobe. It still smells of her. Please don't.
          text: The coats go off in seven parcels. Celeste does the string herself, and leaves the wardrobe open afterwards, and by the weekend it smells of wardrobe.
          then: {trust: {celeste: -0.08}, because: you gave away Odile's coats}
        ring_the_aunts:
          name: a telephone call to each aunt
          names: [ring the aunts, phone calls]
          to: felix
          cost: you tell the family that it was all your idea
          said: [I'll ring the aunts myself, I will tell them it was my idea, Let the relatives blame me]
          script:
            - felix: All of them? And say you put us up to it? They've known you nineteen years. Bea knits for you.
          owed:
            ask: You said you'd ring the aunts. I've written the numbers out. I've put Bea last, so you've something to dread.
            task: ring the aunts, and say that it was your idea
            did: keep his name clean with the aunts
            text: >-
              You tell six people that the children only did as you advised. The seventh is Bea, who
              says, "Oh, I don't think so, dear," and then, when you insist, "Oh." She has done one
              sleeve of a jumper for you. She says that she will make it into something else.
            thanks: They've all rung to say how sorry they are for me. It's worked perfectly. I feel like a drain.
            then: {flags: {bea_hurt: true}, trust: {marcus: -0.06, celeste: -0.05}, because: you told the family that you run the cousins}
        dexs_scaffold:
          name: a reserve for Mr Pell
          names: [scaffolding, scaffold, scaffolding money]
          to: ines
          cost: Dex loses his scaffolding, and roofs all winter off a ladder
          said: [Use the scaffolding money, Cancel the scaffold and pay the lawyer, Put money by for Mr Pell]
          loser: dex
          by: {dex: -0.6}
          script:
            - ines: The scaffolding. Twelve hundred. It's the only sum in the building that isn't spent yet.
            - {dex: "I filled in your form for that. Both sides. It's the first one I ever did.", to: ines}
            - {ines: I know. It was a good form., to: dex}
            - dex: It's forty foot, that valley. And it's going to freeze.
          text: Dex rings the scaffolders himself. In the morning the long ladder is up against the east wing, with a brick under one foot.
          then: {fund: 1200, trust: {dex: -0.08}, because: you gave his scaffolding to the lawyer}
        caretakers_muddle:
          name: a signed statement about the books
          names: [sign for the books, statement]
          to: ines
          cost: any muddle in the accounts goes down as yours, and the insurers will want $800 for keeping you on
          by: {dex: -0.4}
          then: {fund: -800}
          said: [I'll say the books were my job, Blame me for the accounts, I will sign a statement about the records]
          script:
            - ines: You'd put in writing that the papers were in your care, and any gap is yours. It isn't true.
            - ines: I notice that I haven't said no.
            - {dex: "That's a lie with a stamp on. I don't like it.", to: ines}
          owed:
            ask: I've typed the statement about the papers. You needn't. You did say, but you needn't. It's by the cross.
            task: sign the statement that the muddle is yours
            did: answer for the books
            text: >-
              It says that in nineteen years you kept no proper records, and were not a fit person to
              have the keys. It goes to Laszlo's lawyer, whose clerk's mother stands in the bakery queue.
            thanks: It's the worst thing I've ever drafted, and there isn't a mistake in it.
            then: {flags: {signed_for_muddle: true}, trust: {bezalel: -0.1, dex: -0.05}, because: you put your name to something untrue}
        ines_wages:
          name: a cut in wages to spare the roof
          names: [wages, salary]
          to: dex
          cost: Ines goes on working for nothing
          said: [Take it out of Ines's wages, Ines could stay unpaid, Protect the roof money with her salary]
          loser: ines
          by: {ines: -0.6}
          script:
            - dex: There's fifteen hundred down for "bookkeeper". Who's that?
            - ines: It's me. From the first. It was going to be the first time.
            - dex: Oh.
            - ines: No, it's correct. It's the obvious line. I'd bought a purse, that's all.
          text: Ines rules through the line marked "bookkeeper", and initials it. She takes on the dentist's accounts, evenings.
          then: {fund: 1500, trust: {ines: -0.08}, because: you took away her first wages}
        new_gate_lock:
          name: a new lock on the gate
          names: [lock, gate lock]
          to: dex
          cost: owners' keys only, so Marcus must ring to be let in
          said: [Change the lock on the gate, Let Dex fit a new lock, Only the four of them get gate keys]
          loser: marcus
          by: {felix: -0.4}
          script:
            - dex: Four keys and the caretaker's. No spares. Spares is how they get in.
            - {felix: Marcus comes at five in the morning. He's let himself in for fifty years., to: dex}
            - {dex: "He can ring. He can't say no to anyone, he'd lend it.", to: felix}
          text: It takes Dex four minutes. Marcus does not like to ring so early, and is found each morning at seven, outside, with his sandwiches.
          then: {trust: {marcus: -0.12}, because: you had him locked out of the garden}
        felix_kept_out:
          name: a ban on go-betweens
          names: [ban, ban on felix, keep felix out]
          to: celeste
          cost: Felix is shut out of the one thing that he is good at, and Mr Pell does it for $1,500
          said: [Keep Felix out of it, Felix won't be in the room, Celeste does the talking instead of Felix]
          loser: felix
          by: {felix: -0.65}
          script:
            - celeste: I mean Felix. Not in the room, not on the stairs. He'd give them the building to get a smile.
            - felix: It's people, though. It's my one thing. Dex has the roof, and Ines has the sums, and I thought, when it's people, they'll send for me.
            - Nobody says anything.
            - felix: No, absolutely. I could do sandwiches.
          text: When the business is done, it is done without Felix. He leaves the sandwiches outside the door.
          then: {fund: -1500, trust: {felix: -0.08}, because: you agreed that he could not be trusted with people}
        not_at_the_grave:
          name: a stone-setting without Laszlo
          names: [stone-setting, headstone, bar laszlo]
          to: celeste
          cost: you have to tell him yourself, and Felix and Marcus will not forget it
          by: {felix: -0.5}
          then: {trust: {felix: -0.08, marcus: -0.08}, because: you bargained with her grave}
          said: [I'll tell Laszlo he can't come to the grave, Keep him away from the headstone, He won't be at the stone-setting]
          script:
            - celeste: When her stone goes up, it's us. I won't have him there in that coat, being bereaved. And he's to be told by a voice.
            - {felix: "It's a grave, Cel. It's the one thing that's for everybody.", to: celeste}
          owed:
            ask: You were going to tell Laszlo about the stone. I'll stand here while you dial.
            task: tell Laszlo that he is not to come to the grave
            did: keep Laszlo from the grave
            text: >-
              He is so pleased to be rung that you have to let him finish. Then you tell him. "Of
              course," he says. "Family only." He asks whether it would be all right to go on some
              other day, when there is nobody there.
            thanks: Good. That's what I wanted. Why are you looking at me? That's what I wanted.
            then: {flags: {laszlo_barred_from_grave: true}, trust: {marcus: -0.1, felix: -0.06}, because: you kept Laszlo from her grave}
