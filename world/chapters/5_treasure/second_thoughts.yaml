# The reversal. The first option that they agree on draws a remark from the back of the hall, and its
# champion turns against it. `bells_upset` holds that option, so the others can still be carried.

chapters:
  5:
    motion:
      upsets:
        her_light_on:
          when: [tabled == auction, not flag.bells_upset]
          moves: 3
          script:
            - Ines has the saleroom's form out, and the cap off her pen. At the back of the hall a chair creaks.
            - {marcus: "I'm sure the sum's right. Your grandmother did one like it once, and it was right to the penny. I used to see her light on, after.", to: ines}
            - {ines: "For how long?", to: marcus}
            - marcus: About fifty years.
            - Ines puts the cap back on.
          then: {flags: {bells_upset: auction}}
        under_the_dates:
          when: [tabled == exhibit, not flag.bells_upset]
          moves: 3
          script:
            - Celeste has done the poster already. She unrolls it down the table. CELESTE VARGA PRESENTS can be read from the back of the hall, and is.
            - bezalel: Who painted them?
            - {celeste: "It's there, look. Under the opening times. No, that's the printer.", to: bezalel}
            - She goes on looking for some time. Then she lets go, and it rolls itself up.
          then: {flags: {bells_upset: exhibit}}
        that_ceiling:
          when: [tabled == keep, not flag.bells_upset]
          moves: 3
          script:
            - Dex is already counting picture hooks into his palm. At the back of the hall somebody coughs, like a shovel going into coke.
            - {bezalel: "East wing. Under that ceiling.", to: dex}
            - {dex: "Yeah. Why?", to: bezalel}
            - bezalel: Never had a drop on them, where they were.
            - Dex puts the hooks back in the tin, one at a time.
          then: {flags: {bells_upset: keep}}
        which_six:
          when: [tabled == sell_six, not flag.bells_upset]
          moves: 3
          script:
            - Felix is beaming round the table, and has begun to say what a nice meeting it has been. At the back of the hall a chair creaks.
            - {marcus: "It comes out at about one a year, you know. I only wondered which six years he could have done without.", to: felix}
            - {felix: "Oh, well, any of the... I mean, they're all the same...", to: marcus}
            - He looks at number twelve, and the smile goes out.
          then: {flags: {bells_upset: sell_six}}

      terms:
        all_four_vendors:
          name: all four names on the form
          names: [four names, all four names, signatures, everyone signs, all sign, shared blame]
          to: ines
          suggested: &asked_marcus told.marcus.no_vote
          cost: none of the others can ever say that it was Ines
          said:
            - Everyone signs the form
            - All four of you sign it
            - Put all four names on it
            - They should all sign
            - Let the others sign it too
            - We'll all sign it together
            - Ines, you won't be the only one
            - Ines, you are not alone in this
            - It's everybody's decision, not just yours
            - We all share the blame
            - Share the responsibility
            - Ines, it is not your fault
            - Nobody will blame you, Ines
            - I'll sign it with you
            - Celeste, Felix and Dex are vendors too
          script:
            - ines: There isn't room. It's a very short line.
            - Dex takes the form, and rules three more with the edge of a chisel.
            - {celeste: "I had been counting on blaming you, you know. I'd have dined out on it. Give me the pen.", to: ines}
          text: The saleroom rings to say that one signature would have done. Ines says that it would not.
          then: {trust: {ines: 0.05, celeste: -0.04}, because: you made all four sign for the sale}
        his_name_only:
          name: the painter's name alone on the poster
          names: [poster, new poster, his name, tibor's name, painter's name]
          to: celeste
          suggested: &asked_bezalel told.bezalel.no_vote
          cost: nobody will know that the show was hers
          said:
            - Put his name on the poster
            - Put Tibor's name at the top
            - It should just say Tibor Varga
            - It should say T.V. and nothing else
            - Take your name off the poster, Celeste
            - Leave your own name off it
            - Make the painter's name the biggest
            - Give Tibor the credit
            - It's his show, not yours
            - Redo the poster with only his name
            - Name the exhibition after him
            - Celeste, let it be about the painter
          script:
            - celeste: And underneath, quite small... No. Nothing underneath.
            - She turns the poster over, and letters him on the back, a foot high. It is much the better design, and you see her notice.
            - bezalel: Can read that.
          text: The critic calls it the best-hung show of the year, and wonders in print who did it. Celeste keeps the cutting in a shoe.
          then: {reputation: {celeste: -1}, trust: {bezalel: 0.05}, because: you got the painter's name put first}
        ceiling_passed:
          name: a second opinion on the ceiling
          names: [second opinion, inspection, ceiling, roofer, survey]
          to: dex
          suggested: *asked_bezalel
          cost: Dex has his work marked, in chalk
          said:
            - Let Bezalel check the ceiling
            - Bezalel can inspect the roof first
            - Get somebody to check your work
            - Ask Bezalel to help you
            - Bezalel, will you look at the ceiling with him?
            - I'll go over the roof with you, Dex
            - I'll check the ceiling myself
            - Dex, I'll help you to check it
            - We'll get a roofer to look at it
            - Have the roof inspected before they go up
            - Dex, you don't have to do it alone
            - We'll help you make sure that it's dry
            - Fix the leaks together first
          script:
            - {bezalel: "Six tomorrow. I'll bring chalk. You hold the ladder.", to: dex}
            - {dex: "You'll find stuff.", to: bezalel}
            - bezalel: Yes. Then it's found.
          text: Bezalel chalks nineteen crosses on the ceiling, and one tick. Dex does the nineteen, and is later seen showing somebody the tick.
          then: {trust: {dex: 0.04}, because: you got his ceiling looked at so that he need not ask}
        marcus_picks_six:
          name: Marcus to choose the six
          names: [marcus chooses, marcus's choice]
          to: felix
          suggested: *asked_marcus
          cost: he will have to look at every one
          said:
            - Let Marcus choose
            - Marcus should pick the six
            - Ask Marcus which ones to sell
            - Marcus, will you choose them?
            - Marcus, which six would you sell?
            - Marcus can decide which go
            - Leave the choice to Marcus
            - Marcus knew him, so let him pick
            - It should be Marcus
            - You don't have to choose, Felix, Marcus will
          script:
            - felix: Would you? It's a beastly thing to ask.
            - {marcus: "It is. I'd sooner be asked a beastly thing than spared it. I'll want the torch, and the door shut.", to: felix}
          text: Marcus is in there until midnight, and comes out with six numbers on a seed packet. He says that those were the years when the man had a cold.
          then: {trust: {marcus: 0.05}, because: you let him choose the six}
        sell_the_worst:
          name: the sale of the six worst
          names: [worst, first six, earliest, early ones]
          to: felix
          suggested: told.appraiser.are_they_good
          cost: they fetch $1,500 less
          said: [Sell the first six, Sell the early ones, Sell the worst ones, Dr Amin said that the first five are dreadful, Sell the ones from before he learned to paint, The bad ones can go]
          script:
            - felix: The ones where it looks like a hat? He'd be glad, wouldn't he? I'd want mine got rid of.
            - {marcus: "He would. He'd have paid you.", to: felix}
          text: The six are the ones that everybody had been walking past rather quickly. It is surprising how much they are missed.
          then: {fund: -1500}
