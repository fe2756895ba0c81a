# The last question. All four agree unaided: on the wrong thing, unless they have heard about Tibor or
# laid down their keys. A push the other way brings on one hitch.

chapters:
  7:
    second:
      id: from_now_on
      asks: How will they decide things from now on?
      moves: 2
      upsets:
        matters_arising:
          when: [tabled == all_or_nothing, not (came_clean.marcus or secret.marcus == exposed or decision.future == vault)]
          moves: 1
          script: ["Ines is writing \"As before\" when Dex takes something small out of his pocket, and sets it spinning on the table.", {dex: "Been carrying that since the autumn. Not allowed to fit it."}]
          then: {flags: {washer_raised: true}}
        the_staircase:
          when: [tabled == majority, came_clean.marcus or secret.marcus == exposed or decision.future == vault]
          moves: 1
          script: ["Felix has been counting on his fingers, to see how it would go. He is left holding one.", {felix: "Oh. Who's this?"}]
          then: {flags: {one_left_over: true}}
      terms:
        washer_money:
          name: five dollars without a meeting
          names: [five dollars, washers, washer, petty cash]
          to: dex
          cost: Ines will never know what it went on
          said: [Let Dex buy his own washers, Small things needn't be voted on, Give Dex some petty cash]
          by: {ines: -0.1}
          script:
            - dex: Five dollars. No vote, no receipt.
            - {ines: "Per item, or per day?", to: dex}
            - {dex: "Not telling you.", to: ines}
          text: Dex goes out and fits the washer. It takes forty seconds.
        somebody_goes_after:
          name: a rule that somebody goes after the loser
          names: [go after, loser, rule]
          to: felix
          cost: it will usually be Celeste's turn, and in all weathers
          said: [Somebody must go after whoever loses, Nobody is left alone after a vote, Nobody is outvoted while out of the room]
          by: {celeste: -0.1}
          script:
            - felix: In person. Not with a note.
            - {celeste: "How far? If it's Dex, it could be Holland.", to: felix}
            - {felix: "Then Holland.", to: celeste}
          text: Ines writes it in, and asks Marcus whether that would have done. He says that it might.
      options:
        all_or_nothing:
          name: all four or nothing, as before
          names: [unanimity, unanimous]
          cues: [all four, everyone agrees]
          stance: {celeste: 0.3, felix: 0.3, ines: 0.3, dex: 0.3}
          serves: [family, odile]
          facts: {three_to_one: odile}
          sways:
            - {when: &tibor_told came_clean.marcus or secret.marcus == exposed, by: {celeste: 0.3, felix: 0.3, ines: 0.3, dex: 0.3}, because: what became of Tibor}
            - {when: decision.future == vault, by: {celeste: 0.4, felix: 0.4, ines: 0.4, dex: 0.4}, because: there are four keys on the table}
          holdouts:
            dex:
              when: flag.washer_raised
              objects: All four for the big stuff, fine. But I put in for a washer in the autumn, and it's still under Matters Arising.
              price: Five dollars I can spend without a meeting. That's it. That's all I've ever wanted.
              met_by: [washer_money]
          pro: {felix: "Then nobody's ever the one.", celeste: "All four. I've got used to the resistance.", ines: "It's inefficient, and I can't find the error in it.", dex: "Six months to buy a washer. Good washer, though. Leave it, it's holding."}
          con: {celeste: "It's so slow. I've had ideas die of old age at this table.", felix: "It does mean that I always have to have an opinion.", ines: "I've costed it, in evenings.", dex: "Six months to buy a washer."}
          retorts:
            dex: {ines: "It was deferred, Dex. Celeste wanted to see it in other colours.", celeste: "I only asked if it came in brass.", felix: "I thought we'd had a very good discussion about the washer."}
          granted:
            three_to_one: {celeste: "And I should be the one, sooner or later. I'm the type.", dex: "Yeah. Not doing that to anyone. Still want the washer."}
          yields: {celeste: "Oh, keep it. I'd only be the one, sooner or later.", felix: "Good. I like having to be waited for.", dex: "Right. All four, then. For ever, if you want.", ines: "As before, then. It saves reprinting."}
          text: It is a terrible way to run anything. They keep it.
          record: They kept to unanimity.
          outcome: []
        majority:
          name: three to one being enough
          names: [three to one]
          cues: [majority]
          stance: {celeste: 0.55, felix: 0.55, ines: 0.55, dex: 0.55}
          serves: [work, prudence, family]
          sways:
            - {when: *tibor_told, by: {celeste: -0.2, felix: -0.2, ines: -0.2, dex: -0.2}, because: what became of Tibor}
            - {when: decision.future == vault, by: {celeste: -0.2, felix: -0.2, ines: -0.2, dex: -0.2}, because: there are four keys on the table}
          holdouts:
            felix:
              when: flag.one_left_over
              objects: But then somebody's the one, and goes upstairs, and we all think that somebody else has gone up.
              price: Put it in the rule that one of the three goes after them. Every time.
              met_by: [somebody_goes_after]
          pro: {celeste: "Three to one. I can't imagine ever being the one.", felix: "I'd always be in the three, wouldn't I? I'm good at that.", ines: "It's how everybody else does it. I've drafted it, and it fits on a stamp.", dex: "Quicker. Whoever loses can go for a walk."}
          con: {celeste: "I've just counted, and it would generally be me.", felix: "But then somebody's the one.", ines: "It's valid. I've gone off that word.", dex: "Three legs. Stands up till somebody leans."}
          retorts:
            felix: {celeste: "We're not them, Felix. We're far ruder, it all comes out.", ines: "It would be minuted with regret.", dex: "There's only the one staircase. We'd notice."}
          yields: {felix: "Then all right. I'll keep my shoes on.", celeste: "Very well. I shall lose beautifully.", ines: "With a review.", dex: "Go on, then."}
          text:
            - when: term.somebody_goes_after == offered or term.somebody_goes_after == agreed
              text: It will be much quicker, apart from the walking.
              otherwise: It has taken four minutes, and they are delighted with themselves. At the back of the hall, Marcus looks at his boots.
          record: They changed to a majority vote.
          outcome: []
          then: {trust: {marcus: -0.1}, because: they went back to outvoting each other}
      deadlock:
        text: They cannot all agree on whether they must all agree, so they must. Somewhere, you feel, she is enjoying this.
        record: The old rule stood.
        outcome: []
