# What it takes to keep those who want to go, and to reconcile the rest to an ending.

chapters:
  7:
    motion:
      terms:
        three_days:
          name: three days a week away
          names: [three days, part time]
          to: ines
          cost: Dex does the paperwork
          said: [Ines could work part time, Let Ines take the job three days a week, Dex can do his own paperwork]
          loser: dex
          by: {dex: -0.5}
          script:
            - ines: Tuesday to Thursday. Somebody would have to do the invoices, and the wages, and the VAT.
            - {dex: "Why's everyone looking at me? I came here so I'd never have to sit down.", to: ines}
            - {ines: "I'll leave you a pencil.", to: dex}
          text: Ines gives Dex the key of the office. He holds it as if it were warm from somebody else.
        your_wage:
          name: a salary out of your own wage
          names: [wage, wages, salary]
          to: ines
          when: chose.iness_way_out.advice == stay
          cost: you asked her to stay, so you go on half pay
          said: [Pay Ines out of my wages, She can have half my pay, Take it from my salary]
          by: {felix: -0.3}
          script:
            - ines: I know what you earn. I know what half of it is. You'd be in that coat until you died.
            - You say that it is a good coat.
            - {felix: "We can't let the caretaker pay for us. Can we? We're going to, aren't we?"}
          text: Ines writes to Harbottle and Crewe, and then enters your new figure, pressing rather hard.
        barge_summers:
          name: summers on the barge
          names: [summers, barge, boat]
          to: dex
          cost: Ines must find a roofer out of her reserve
          said: [Let Dex sail in the summer, Dex could go on the boat and come back, Give Dex the season off]
          loser: ines
          by: {ines: -0.5}
          script:
            - dex: April to September. And I come back. I'd write it down, if you want.
            - {ines: "A roofer is sixty dollars an hour. I had a reserve planned. I keep planning one.", to: dex}
            - {ines: "And I shall have to listen to the shipping forecast.", to: dex}
          text: Dex writes "Back Sept" on the wall by the gate, in paint.
        your_rooms:
          name: a home in your lodge
          names: [rooms, lodge]
          to: dex
          when: chose.dexs_way_out.advice == stay
          cost: you asked him to stay, so you move out of the lodge
          said: [Dex can have my rooms, He can live in the lodge, I'll move out for Dex]
          loser: marcus
          by: {celeste: -0.3}
          script:
            - dex: The lodge? You've been in there nineteen years. It's got your shelves.
            - You say that there is a room to let over the bakery.
            - marcus: I've been used to seeing your light. I don't say it's an argument.
            - {celeste: "So we're evicting the caretaker. What a proud night."}
          text: Your things go across the square in two barrow loads. You had thought that it would be more.
        city_season:
          name: winters in the city
          names: [winters, institute]
          to: celeste
          cost: Felix minds the hall alone, and gives up his evenings
          said: [Let Celeste spend the winters in the city, Celeste could work at the Institute half the year, Felix can cover for Celeste]
          loser: felix
          by: {felix: -0.5}
          script:
            - celeste: November to March. They'd take that, they're desperate. Felix can do the openings.
            - {felix: "That's Christmas. That's all the dark part. I only like the openings because you're there being awful.", to: celeste}
          text: Celeste promises to ring on Sundays. Felix says that of course she will.
        own_front_door:
          name: a flat on the coast
          names: [flat, front door]
          to: felix
          cost: Celeste loses her go-between
          said: [Let Felix have his flat, Felix could live on the coast and come in, No more messages for Felix]
          loser: celeste
          by: {celeste: -0.5}
          script:
            - felix: I'd come in on the bus, and go home at night. And if one of you has something to say to another, you'd go and say it.
            - {celeste: "Unedited? They'll hate me by Whitsun. You're the only reason anyone thinks I mean well.", to: felix}
          text: Celeste turns to Felix to have him tell Ines something, and stops, and looks along the table as if it were a mile.

        bank_charge:
          name: a mortgage on the building
          names: [mortgage, loan]
          to: ines
          cost: Celeste has no money for shows for five years
          said: [Borrow against the building, We could take out a mortgage, Ask the bank for a loan]
          loser: celeste
          by: {celeste: -0.25}
          script:
            - ines: Five years, and nothing new on the walls until it's paid. Not so much as a postcard.
            - {celeste: "She never owed the bank a brick. I'll be thirty-seven, Ines.", to: ines}
          text: The deeds go to the bank in Ines's bicycle basket.
          then: {fund: 10000}
        sole_signature:
          name: Ines's signature on every cheque
          names: [signature, cheque book]
          to: ines
          cost: Celeste never spends another dollar unasked
          said: [Let Ines control the money, Ines signs every cheque, Make Ines the treasurer]
          loser: celeste
          by: {celeste: -0.35}
          script:
            - ines: Every cheque. Including flowers, and including things described as flowers.
            - {celeste: "I'm to have pocket money. From someone I taught to swim.", to: ines}
          text: Celeste hands over the spare cheque book, and, after a pause, the other one.
        last_word:
          name: the last word on the walls
          names: [last word, curator]
          to: celeste
          cost: Felix's local painters come down
          said: [Let Celeste choose what is hung, Keep Celeste as curator, Celeste has the last word on the pictures]
          loser: felix
          by: {felix: -0.35}
          script:
            - celeste: In the deed. Whoever has the keys, nothing goes on a wall unless I've said so.
            - {felix: "I'd told the sketching club they could have the passage. Mrs Oduya's done the fountain. It took her a year.", to: celeste}
            - {felix: "They've been sent home once already. They'd only just unwrapped.", when: term.sketchers_out == kept}
          text: Felix goes to tell Mrs Oduya, and is gone a long time.
        sunday_clause:
          name: lunch every Sunday
          names: [sundays, sunday lunch]
          to: felix
          cost: Dex cannot go further than a bus ride
          said: [Everyone comes to lunch on Sundays, Promise to meet every week, A family lunch every Sunday]
          loser: dex
          by: {dex: -0.5}
          script:
            - felix: All four. Not "when we can". I know what "when we can" is, I've said it.
            - {dex: "You can't get back from Holland for a chop. That's the boat gone, that is.", to: felix}
          text: Dex goes out to make a telephone call, and comes back, and says that it was a leaky old thing anyway.
        old_hands:
          name: pensions for the old hands
          names: [pension, pensions]
          to: dex
          cost: it comes out of Ines's back pay
          said: [Look after Marcus and Bezalel, Give the old men a pension, Provide for the staff]
          loser: ines
          by: {ines: -0.35}
          script:
            - dex: Off the top. Before anyone gets anything.
            - {ines: "There's only one sum it can come out of. I'd put in for two and a half years of evenings. I never thought I'd get it, but I had put in.", to: dex}
            - bezalel: Didn't ask.
          text: Ines strikes out her own line, with a ruler.
        first_pick:
          name: first pick of Odile's things
          names: [first pick]
          to: celeste
          cost: Ines loses Odile's chair
          said: [Let Celeste choose first, Celeste can have the chair, Give Celeste first pick]
          loser: ines
          by: {ines: -0.5}
          script:
            - celeste: Then I'll have the chair.
            - {ines: "I sat beside that chair for two years. You came at Easter.", to: celeste}
            - {celeste: "I know. That's why I need it.", to: ines}
          text: Ines ties a label on the chair herself, and spells Celeste's name with great care.
