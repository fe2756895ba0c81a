# What can be offered for a vision, and who pays.

chapters:
  2:
    motion:
      terms:
        atrium_cut:
          name: the scrapping of the atrium
          names: [atrium, no atrium]
          to: ines
          cost: Celeste loses the part she loves
          said: [Drop the atrium, "What if there were no atrium?", Cut the glass roof out of the plan]
          loser: celeste
          script:
            - Ines reaches over and lays her ruler along it.
            - celeste: That's the only part I didn't get from somebody else. I've been drawing it since I was twelve.
            - {ines: I know. It was on my birthday card., to: celeste}
            - {text: Celeste folds her arms. You have bought one vote with another., when: [term.may_show != offered, term.sketchers_out != offered]}
          text: Celeste peels the atrium off her easel herself, slowly, so that it comes away whole.
          then: {fund: 500}
        forge_rent:
          name: a rent on the forge
          names: [rent, forge rent]
          to: ines
          cost: Bezalel pays for what was a gift, and Dex will mind
          said: [Charge Bezalel rent, The forge could pay rent, "What if Bezalel paid for the forge?"]
          loser: bezalel
          script:
            - bezalel: She said it was mine while I kept it lit.
            - {ines: She didn't write that down., to: bezalel}
            - bezalel: No. Didn't need to.
            - {dex: Thirty years and you're making him a lodger., to: ines}
            - {text: Dex turns his chair round and sits on it backwards., when: [term.roof_first != offered, term.felix_ladder != offered]}
            - {text: "But he has had the roof, and can't say more. The bill has gone round the table until it came to somebody with no vote.", when: term.roof_first == offered}
          text: Bezalel pays the first quarter that night, in coins, and waits for a receipt.
          then: {fund: 1000}
        may_show:
          name: a solo show every May
          names: [may, the hall in may, her own show]
          to: celeste
          cost: Felix must turn out the choir
          said: [Give Celeste one show a year, She can have the hall in May, "What if Celeste had a month of her own?"]
          loser: felix
          script:
            - felix: May's the choir. They've had May since before we were born. I told them at the funeral that nothing would change.
            - {celeste: You told everybody that., to: felix}
            - felix: Yes, but they sang.
            - Felix has stopped smiling. It makes him look like somebody with a vote.
          text: Felix starts a letter to the choir, and gets as far as "Dearest all".
        choir_east_wing:
          name: the east wing for the choir
          names: [east wing, room for the choir]
          to: felix
          cost: Dex must keep off the roof in the one dry month
          said: [Put the choir in the east wing, The choir can sing somewhere else, Find the choir another room]
          loser: dex
          script:
            - dex: May's when I do that roof. It's the only month it's not running.
            - {felix: "Could you do it softly?", to: dex}
            - {text: Dex puts his pencil behind his ear. It has reached him., when: [term.roof_first != offered, term.felix_ladder != offered]}
          text: The choir is offered the east wing, and asked to bring hats.
        tell_choir:
          name: a call to the choir
          names: [choirmistress, tell the choir]
          to: felix
          cost: you break it to them, and Marcus is a bass
          said: [I'll tell the choir myself, I'll break it to the choir, Leave the choir to me]
          script:
            - felix: Would you? Do it before they've warmed up. They carry.
          owed:
            ask: The choir's ordered the music for May. I said how lovely. You did promise.
            task: tell the choir that it has lost May
            did: break it to the choir
            text: You ring the choirmistress, who has you repeat it for the others. They will try the scout hut. It has steps, and Marcus, who has stood at the back of the basses for thirty years, thinks that he will call it a day.
            thanks: Was he singing, all that time? I thought he just came.
            then: {trust: {marcus: -0.08}, because: you turned out the choir}
        odiles_debtors:
          name: a round of Odile's debtors
          names: [debtors, debts]
          to: ines
          cost: you ask for the money, and they are all Felix's friends
          said: [I'll collect what she was owed, I'll go round the debtors, I'll get the money back myself]
          script:
            - ines: There are nine. She wrote them on the larder door, and then hung an apron over it.
            - felix: But I'm godfather to some of those.
          owed:
            ask: You undertook to call on the larder door. I've put it in order of shamelessness.
            task: ring round the people who owed Odile money
            did: get in Odile's debts
            text: Eight of them had understood it to be a present. The ninth comes round at once with four hundred dollars in a cocoa tin, and you wish that she hadn't.
            thanks: It's all in ones. She's been saving it up. I shall still have to enter it.
            then: {fund: 400, trust: {felix: -0.1}, because: you dunned his friends}
        sketchers_out:
          name: an end to the sketching club's show
          names: [sketching club, sketchers, club]
          to: celeste
          cost: you must send their pictures back
          said: [I'll get rid of the sketching club, I'll send the amateurs' pictures back, I'll tell the sketching club myself]
          script:
            - celeste: All of them? Even the spaniels?
            - ines: Some of those people work quite hard at it. I should imagine.
          owed:
            ask: The sketching club's entries have come. You promised me that they would go.
            task: send back the sketching club's pictures
            did: turn out the sketching club
            text: You write "With regret" on forty labels. The last is a small, exact, hopeless watercolour of the pear tree, by an "I. Smith", to be returned care of the office here.
            thanks: Oh, no. Oh, she's used a ruler. Has it gone? Couldn't you... no. I did ask.
            then: {trust: {ines: -0.1}, because: you sent back her watercolour}
        roof_first:
          name: a roof fund
          names: [roof, roof money, roof first]
          to: dex
          cost: $1,000, which was Ines's reserve
          said: [Pay for the roof first, Give Dex the reserve for the roof, "What if the roof came first?"]
          loser: ines
          script:
            - ines: That's the reserve. It took me two years. I got it out of stamps.
            - {dex: What's it for?, to: ines}
            - {ines: A rainy day., to: dex}
            - Dex points at the east wing, and goes on pointing.
            - {text: Ines caps her pen., when: [term.forge_rent != offered, term.odiles_debtors != offered]}
            - {text: "But Ines has had her rent, and can't say more. It has come in at one door and gone out at the other, and only Bezalel is any different.", when: term.forge_rent == offered}
          text: The reserve goes on lead and battens. Ines rules off the page, and keeps the empty envelope.
          then: {fund: -1000}
        felix_ladder:
          name: a day's work out of Felix
          names: [gutters, felix's help, ladder]
          to: dex
          cost: you must hold Felix to it
          said: [I'll make Felix help, I'll get Felix up a ladder, You won't be doing it alone]
          script:
            - felix: I'd love to, of course. It would depend on the day.
            - {dex: That's why I'm not asking you., to: felix}
          owed:
            ask: You said I'd get Felix. He's told me he's got another christening. Nobody has that many.
            task: hold Felix to a day on the gutters
            did: get a day's work out of Felix
            text: You ring the vicar, establish that nobody is being christened, and chalk Felix's name on the ladder with the vicar's compliments. It is only then that Dex mentions how Felix used to be sick on the tower stairs.
            thanks: Heights. I thought he'd have grown out of it. I'll give him the low end.
            then: {trust: {felix: -0.1}, because: you checked up on his excuse and sent him up a ladder}
        lidden_free:
          name: a free pass for Lidden
          names: [free pass, free for locals, locals free, no charge]
          to: felix
          cost: $1,000, and Ines's sums no longer work
          said: [Let the locals in free, Nobody from the town should pay, Only charge the visitors from outside]
          loser: ines
          script:
            - ines: That's four thousand people. How am I to know who's from Lidden?
            - {felix: I'll tell you., to: ines}
            - {ines: You'll say they all are., to: felix}
            - {text: She caps her pen., when: [term.forge_rent != offered, term.odiles_debtors != offered]}
          text: Ines does her figures again. The day when they stop losing money moves off the edge of the paper.
          then: {fund: -1000}
        tell_oduya:
          name: a call to Mrs Oduya
          names: [mrs oduya, oduya, bakery]
          to: felix
          cost: you tell Marcus's landlady that she must pay
          said: [I'll tell Mrs Oduya myself, I'll break it to the town, You won't have to be the one who tells them]
          script:
            - felix: And you'd say that I fought it? That I had to be held down?
            - marcus: She'll take it quietly. That's what I'd be afraid of.
          owed:
            ask: Mrs Oduya still hasn't been told that she's got to pay. I've been going round by the church. You did promise.
            task: ring Mrs Oduya about the charges
            did: break it to Mrs Oduya
            text: You ring the bakery while Felix holds his ears. She says that she quite understands, business is business, and that there is three hundred dollars on the slate. She does not think that there will be any more misshapes for Marcus's step this week.
            thanks: Was it awful? It sounded awful. I'll never be able to thank you, or buy bread.
            then: {fund: -300, trust: {marcus: -0.08}, because: you set his landlady against the house}
