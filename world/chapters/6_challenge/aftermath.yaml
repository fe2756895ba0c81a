# What the answer to the summons brings to chapter 7: one short scene for each outcome.

set_pieces:
  laszlo_after_court:
    title: The Other Side
    when: [chapter == 7, decision.summons == contest, hour >= 9]
    room: square
    cast: [ines]
    waits: 6
    call: Laszlo's car has stopped in the square, and Ines has gone out to it with a folder.
    lead: What does Laszlo want, out in the square?
    missed: {text: Laszlo's car has gone from the square. Ines dealt with it correctly., then: {trust: {felix: -0.04}, because: you left Laszlo to Ines}}
    moments:
      costs:
        script:
          - He has not got out. He has the window down, and his lawyer's bill on his knee.
          - {laszlo: "They read out the pencil. I'd have liked to be told that there was pencil. I used to tell people that he went down fighting.", when: [played.verdict_won, not flag.release_rubbed]}
          - {laszlo: "He signed. He told me all my life that we were robbed, and he'd signed. I turned it over twice, in case he had put why.", when: [played.verdict_won, flag.release_rubbed]}
          - {laszlo: "Not a scrap of paper, you notice. I knew that he'd never have signed. I slept right through, the night they said so.", when: [flag.release_withheld, not flag.title_safe]}
          - {laszlo: "I've won, apparently. I rang three people, and then I couldn't think of a fourth.", when: not flag.title_safe}
          - {laszlo: "I had won, at breakfast. Now my lawyer says that there's a paper, and some pencil on it, and that I had better be sitting down.", when: [flag.title_safe, not played.verdict_won]}
          - laszlo: There's a post in the forge with my height on it, under the soot. I'll give you two thousand dollars for it, and you needn't see me again.
          - {laszlo: "You took me to see the other thing, and I never thanked you. This is the one that would go in a car.", when: flag.laszlo_shown}
          - {ines: "It isn't structural. I'm bound to say that it's a very good price.", to: laszlo}
        choices:
          sell:
            label: Take the two thousand
            said: [Sell it to him, It's a deal]
            script: ["It goes in the back of the car, with one end out of the window. The top mark is at about your chest. He drives off very slowly, so as not to jar it."]
            then: {fund: 2000, trust: {ines: 0.06, marcus: -0.1, felix: -0.05}, because: you sold Laszlo his own height}
          leave:
            label: Say that it stays, and he can come and see it
            said: [It's not for sale, Come in and look at it]
            script:
              - laszlo: Not today.
              - He winds the window up, and then a little way down again.
              - laszlo: Which days are you open?
              - ines: That was two thousand dollars. Tuesday to Sunday.
            then: {flags: {laszlo_may_call: true}, trust: {marcus: 0.1, felix: 0.06, ines: -0.06}, because: you turned down Laszlo's money and asked him in}
        silence: {script: ["He waits, and nods as though you had answered, and drives away."]}

  laszlo_room:
    title: The Room over the Forge
    when: [chapter == 7, decision.summons == settle, hour >= 9]
    room: forge
    cast: [bezalel]
    waits: 6
    call: There are two voices in the forge, which is one more than usual and nearly two.
    lead: Who is that with Bezalel, in the forge?
    missed: {text: "Laszlo has been at the forge, asking about putting back the stair. Bezalel said that the corner was taken.", then: {trust: {felix: -0.04}, because: you were not there when Laszlo called}}
    moments:
      lodger:
        script:
          - Laszlo is looking at the ceiling, with his hat against his chest.
          - {laszlo: "I keep thinking about that bed. I can't be always going up a ladder, at my age.", when: [flag.laszlo_shown, variant.laszlo_left == room]}
          - {laszlo: "I was born just there, above the tongs. I've told people that I couldn't wait to leave.", when: not flag.laszlo_shown or variant.laszlo_left != room}
          - laszlo: I've not known what to do with your money. I'd give two thousand of it back to have the stair put in again, and a chair at the top. I wouldn't make a noise.
          - bezalel: Stair went there. That's my iron store now. Dry. Thirty years getting it in order.
        choices:
          let:
            label: Let him have the room
            said: [He can have it, Give him the key]
            script:
              - It takes Bezalel eleven trips, and the iron goes under a sheet in the yard. Laszlo carries one bar. He will not wait for the stair. Before he goes home you hear him get off the ladder, cross the boards overhead, and stop.
            then: {fund: 2000, flags: {laszlo_has_room: true}, trust: {bezalel: -0.12, felix: 0.06, marcus: 0.06}, because: you gave Bezalel's store to Laszlo}
          refuse:
            label: Say that Bezalel's store stays where it is
            said: [It's Bezalel's store, "No, I'm sorry"]
            script:
              - laszlo: Quite right. One can't go about buying things back.
              - bezalel: Can have the ladder. Five minutes. Don't tread on the flat bar.
              - He is down in three, and thanks you both, and goes.
            then: {trust: {bezalel: 0.1, felix: -0.05}, because: you stood up for Bezalel's store}
        silence: {script: [Neither of them is any good at a silence with somebody else in it. Laszlo remembers an appointment.]}

  laszlo_parked:
    title: Paid in Full
    when: [chapter == 7, decision.summons == pay_up, hour >= 9]
    room: square
    cast: [marcus]
    waits: 6
    call: Marcus has gone out to the square with an armful of leeks, and stopped.
    lead: Why is Marcus standing in the square?
    missed: {text: Marcus has come back from the square with all the leeks that he went out with., then: {trust: {marcus: -0.04}, because: you left him standing in the square}}
    moments:
      window:
        script:
          - Laszlo's car is by the fountain, facing the gate, with the engine off.
          - marcus: Most mornings, since the cheque. He's nothing left to write to us about, you see.
          - You have a letter for him in your pocket. Ines has found that his clerk charged fifteen hundred dollars of interest twice, and she wants it served by hand.
        choices:
          serve:
            label: Serve Ines's letter
            said: [Give him the letter, Ask for the money back]
            script:
              - He has the window down before you reach it, and his face is quite ready. Then he sees the envelope.
              - laszlo: Of course. Quite correct.
              - He writes the cheque against the steering wheel, and starts the car.
            then: {fund: 1500, trust: {ines: 0.08, marcus: -0.1}, because: you served Laszlo with a bill}
          leeks:
            label: Lose the letter, and walk Marcus over
            said: [Give him the leeks, Go on Marcus]
            script:
              - marcus: These want eating. Your father liked them done in milk.
              - laszlo: Did he? I didn't know that.
              - It is not peace. But he drives away with them on the front seat, and he has put the belt round them.
            then: {flags: {laszlo_had_leeks: true}, trust: {marcus: 0.12, ines: -0.08}, because: you let the overcharge go}
        silence: {script: ["The three of you stay as you are until the traffic warden comes."]}

  laszlo_asks_marcus:
    title: The Man on the Stairs
    when: [chapter == 7, decision.summons == welcome, hour >= 9]
    room: garden
    cast: [marcus]
    waits: 5
    call: Laszlo has put down his hammer, and has gone into the garden, where Marcus is.
    lead: What does Laszlo want with Marcus, in the garden?
    missed: {text: "Laszlo has come out of the garden. Marcus is hoeing a row that he has already hoed.", then: {trust: {marcus: -0.05}, because: you left him alone with Laszlo's question}}
    moments:
      who:
        script:
          - thursday_laszlo: I want to put up a stone to my father, and give the gallery something for the ground. But I'd like to get it right first. A man came up our stairs that night with a note. I only saw his boots. I've hated him for fifty years, and it's kept me going wonderfully.
          - thursday_laszlo: You were about the place. Who was he?
          - Marcus is wearing much the same boots. He looks at you.
        choices:
          nod:
            label: Nod to Marcus
            said: [Tell him, Go on Marcus]
            script:
              - marcus: It was me. I was fond of him, and I took it up all the same.
              - Laszlo puts away his chequebook. He walks to the pear tree, and stands with his back to you for a long time.
              - thursday_laszlo: You gave me a radish. On the way down.
              - marcus: It was all I had on me.
              - Nothing more is said about the stone. But he goes out by way of the bench, and touches the back of it.
            then: {flags: {laszlo_knows_boots: true}, trust: {marcus: 0.12, ines: -0.04}, because: you stood by while he told Laszlo}
          cover:
            label: Say that it was a foundryman, long dead
            said: [He's dead, Nobody remembers, It was one of the workmen]
            script:
              - thursday_laszlo: Ah. Good. I hope that it was slow.
              - He writes a cheque for two thousand dollars, shakes Marcus warmly by the hand, and goes to find Bezalel.
              - marcus: That was kindly meant. I'd just got my breath in for it.
            then: {fund: 2000, trust: {marcus: -0.08, ines: 0.06}, because: you lied to Laszlo for him}
        silence:
          script:
            - marcus: It was a long time ago.
            - Laszlo looks at the boots, and agrees that it was, and goes.

  bailiffs_block:
    title: Distraint
    when: [chapter == 7, decision.summons == deadlock, hour >= 9]
    room: forge
    cast: [bezalel]
    waits: 6
    call: The hammering in the forge has stopped, in the middle of something.
    lead: Why has Bezalel stopped work?
    missed: {text: A van has been to the forge and gone. Bezalel is hammering again., then: {trust: {bezalel: -0.1}, because: you let the bailiffs take his grandfather's block}}
    moments:
      swage:
        script:
          - Whatever becomes of the building, the court wants its fee for the morning when nobody came. Two men have put a strap round Bezalel's swage block.
          - bezalel: My grandfather's. No receipt. Wasn't bought, it was made. Twelve hundred, they want.
          - bezalel: Four names. That's all it needed. I can do mine in iron quicker.
        choices:
          pay:
            label: Pay them out of the fund
            said: [Pay the bailiffs, We'll pay it]
            script: ["The strap comes off. Bezalel wipes the place where it was. You will have to tell Ines."]
            then: {fund: -1200, trust: {bezalel: 0.12, ines: -0.06}, because: you paid to save Bezalel's block}
          seascape:
            label: Offer them one of Odile's seascapes instead
            said: [Take a painting, Have a seascape]
            script: ["They pick the one that Celeste learned to look at, lying on the floor, aged six. They carry it out face up in the drizzle."]
            then: {trust: {bezalel: 0.12, celeste: -0.12}, because: you gave the bailiffs a seascape}
        silence:
          script: ["It takes both men and a trolley. There is a clean square on the floor, and Bezalel walks round it."]
          then: {trust: {bezalel: -0.12}, because: you let the bailiffs take his grandfather's block}
