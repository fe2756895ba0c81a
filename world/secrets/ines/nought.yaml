# Ines owns up to the nought. The coaching is worth two points of `ines_ready` and the crisis two:
# four is a clean telling, three leaves a wound, and with fewer it is not said.

set_pieces:
  ines_draft:
    title: Fourteen Pages
    room: office
    cast: [ines]
    then: {start: ines_correction}
    moments:
      lead:
        then: {flags: {ines_ready: 0}}
        script:
          - text: Ines takes you into the far corner of the office and draws a document from under the blotter. It has a contents page.
            when: not flag.ines_tries
          - ines: '"Notes Towards an Account of the March Position." I can''t tell any more whether it''s a confession. What goes first?'
            when: not flag.ines_tries
          - text: Ines has the document out before you reach the office desk. It has grown.
            when: flag.ines_tries
          - ines: I've reviewed last time. I spoke at length and they left knowing less. I'd like a different first sentence, please.
            when: flag.ines_tries
        choices:
          repayment:
            label: Have her start with how she is paying it back
            said: [Start with the repayments, Tell them about the ninety dollars a month]
            script:
              - You say that people like to hear the cure before the disease.
              - ines: (Ines brightens, which worries you.) The schedule. Yes. There's a graph.
          odile:
            label: Have her start with Odile
            said: [Start with your grandmother, Tell them she was never vague]
            script:
              - You ask where Odile comes in. Ines turns to a footnote on page twelve, and reads it, and goes on looking at it.
              - ines: That's four words. I can't open with four words, there'd be nothing to stand behind.
              - She copies them out.
            then: {add: {ines_ready: 1}}
          hospital:
            label: Have her start with how tired she was
            said: [Start with the hospital, Explain that you had been up all night]
            script:
              - You say that nobody could blame her, after a night in that chair.
              - ines: Mitigation first. Yes. Then it's hardly me at all, it's conditions.
        silence:
          script:
            - ines: No view. Then I'll begin at the beginning, with the definitions.
      papers:
        script:
          - She knocks the pages level and holds them against the cardigan.
          - ines: And the rest? They're entitled to the workings.
        choices:
          confiscate:
            label: Hold out your hand for the pages
            said: [Leave the pages here, Give me the document, Go in without notes]
            script:
              - It takes some time. She gives you thirteen, and you go on holding out your hand.
              - ines: What do I do with my arms?
            then: {add: {ines_ready: 1}}
          copies:
            label: Run off a copy for each of them
            said: [Make three copies, Let them read it for themselves]
            script:
              - You do the stapling. She has each set straight before it is cold.
          summary:
            label: Help her to mark the pages that matter
            said: [Just take the important pages, Cut it down a bit]
            script:
              - You go through it together with a pencil. Twelve of them matter.
        silence:
          script:
            - She takes them all, and goes back for the appendix.

  ines_correction:
    title: A Correction
    room: hall
    cast: [ines, celeste, felix, dex]
    moments:
      wobble:
        script:
          - text: You fetch the other three to the long table. Ines stays standing.
            when: not flag.ines_tries
          - text: It is harder to get them to the long table this time. Dex has brought a hinge to be getting on with.
            when: flag.ines_tries
          - text: They leave a good many chairs between them. It is only because Ines said "please" that they have come at all.
            when: crisis or chapter == 6
          - ines: Odile was never vague. I want that minuted. It's about March.
            when: chose.ines_draft.lead == odile
            to: felix
          - ines: I'd like to begin with some good news about the next eight years.
            when: chose.ines_draft.lead == repayment
            to: felix
          - ines: Studies show that after twenty hours awake, a person is effectively drunk.
            when: chose.ines_draft.lead == hospital
            to: felix
          - ines: By "cheque", in what follows, I shall mean a cheque.
            when: chose.ines_draft.lead == silence
            to: felix
          - ines: A payment was made. It was made in a sum which, as against the sum in which it should have been made...
            when: not flag.ines_tries
            to: celeste
          - dex: (Dex's chair goes back.) It's the washers again, isn't it? You've got us all in here to do me for the washers. Some people make mistakes, Ines. You want to try it, you might get asked to things.
            when: not flag.ines_tries
            to: ines
          - dex: (Dex does not look up from the hinge.) Heard this one. Somebody's been careless and we've all got to learn from it. Must be lovely, never being somebody.
            when: flag.ines_tries == 1
            to: ines
          - dex: Is this a series now? Only I've got actual things to do, for people who think I can count.
            when: flag.ines_tries >= 2
            to: ines
          - Ines's chin comes up. You have seen it do that since she was eight, just before she corrects someone.
        choices:
          defend:
            label: Tell Dex to be quiet and show some respect
            said: [Sit down Dex, Let her finish, Don't speak to her like that]
            script:
              - You tell Dex that that will do. Ines turns to you gratefully, like someone handed her coat.
            next: buried
          soothe:
            label: Tell her that anyone can make a mistake
            said: [It could happen to anyone, Everybody makes mistakes]
            script:
              - You say, to the room in general, that anyone can make a mistake.
              - ines: (It goes in like a splinter.) Anyone. Yes. Thank you.
            then: {add: {ines_ready: 1}}
          who:
            label: Ask her who wrote the cheque
            said: ["Who wrote it, Ines?", "Whose writing was it?"]
            script:
              - You ask it as you would ask the time. Who wrote the cheque?
              - Her right hand starts to go up, and she catches it with her left.
            then: {add: {ines_ready: 2}}
          for_her:
            label: Say it for her
            said: [Ines lost the money, I'll tell them myself]
            script:
              - You say that Ines put one nought too many on a cheque, and has let Odile take the blame. It takes six seconds.
              - dex: You did me for four dollars.
                to: ines
              - ines: I was getting to it. I was. It was on page nine.
            then: {expose: [ines]}
            next: end
        silence:
          script:
            - You hold back. The crane ticks overhead. She looks at Dex, and at the door, and at Dex.
          then: {add: {ines_ready: 1}}
      said:
        when: flag.ines_ready >= 3
        script:
          - ines: Me. It was me. The printer wanted a thousand dollars and I sent him ten, and it's gone. And when you said she was slipping, Felix, I let you.
            to: felix
          - text: It may not be news to everyone in the room. Hearing her say it is.
            when: knowers.ines > 0
          - felix: I cut up her toast. She let me. She looked at me, and let me.
            to: ines
          - celeste: I had the doctor in to ask her the date. I shan't forgive that today, Ines. I may on Thursday.
            when: not came_clean.celeste
            to: ines
          - celeste: I had the doctor in to ask her the date. I'm furious. I'm also in no position, which is so much worse.
            when: came_clean.celeste
            to: ines
      whole:
        when: flag.ines_ready >= 4
        script:
          - ines: Dex, the washers were right. I knew about this when I made you count them. I'm sorry.
            to: dex
          - Everyone waits for the rest. There isn't any.
          - dex: Nine grand. That's the biggest cock-up anyone's ever made in this family, and it's not mine.
            to: ines
          - dex: (Dex hooks out the chair next to his with a foot.) Sit down. You're one of us now, it's horrible.
            when: regard.dex.ines >= 0.2
            to: ines
          - dex: (Dex hooks out a chair with his foot. It is not the one next to his.) I'm still not happy with you. But sit down, you've gone green.
            when: regard.dex.ines < 0.2
            to: ines
        then: {come_clean: [ines], trust: {ines: 0.15, dex.ines: 0.15, ines.dex: 0.15, felix.ines: -0.05}, because: you got her to say it herself, reputation: {ines: -2}, timers: {ines_settling: 12, house_recovering: 40}}
        next: reckoning
      scarred:
        when: flag.ines_ready == 3
        script:
          - Ines could stop there. You see her see that she could.
          - ines: I would just add that if other people handed in their receipts, I shouldn't have been doing it at six in the morning.
            to: dex
          - dex: There it is. Nearly had me, then.
            to: ines
        then: {come_clean: [ines], flags: {ines_wound: true}, trust: {ines: 0.1, dex.ines: -0.2, felix.ines: -0.05}, because: you got her to say it herself, reputation: {ines: -2}, timers: {ines_settling: 12, house_recovering: 40}}
        next: reckoning
      buried:
        script:
          - ines: Since Dex raises the washers, they do illustrate a wider weakness in our controls.
            when: not flag.ines_tries
            to: dex
          - text: It lasts a long time, and every word is true. By the end they have agreed to a new form. Felix thanks her for all that she does.
            when: not flag.ines_tries
          - ines: Carelessness isn't the term I'd use. There are four kinds of error, and I'll take them in turn.
            when: flag.ines_tries
            to: dex
          - text: Celeste is called away during the second kind. Dex finishes the hinge.
            when: flag.ines_tries
          - ines: (Afterwards Ines speaks very low.) I could see it going past, like a station. Not again today. Talk to me first, next time, by ourselves.
        then: {add: {ines_tries: 1}, trust: {dex.ines: -0.06}, move: {celeste: courtyard, felix: kitchen, dex: east_wing}}
        next: end
      reckoning:
        script:
          - ines: There's the money. I've been putting in ninety dollars a month, and I have some savings. I'd like somebody else to say what's fair. I'm not a reliable source.
          - For some reason they all look at you.
        choices:
          pay:
            label: Say that she should pay in what she has
            said: [Pay what you can, Put in your savings]
            script:
              - She writes a cheque for $1,200, and passes it to Dex to count the noughts.
              - felix: That was her holiday. She's never had one, but that was it.
            then: {fund: 1200, money: {ines: -1200}, trust: {celeste: 0.04, felix: -0.04}, because: you had Ines pay in her savings}
          wages:
            label: Say that two years unpaid have covered it
            said: [Write it off, She has worked for nothing for two years, Give her the money back]
            script:
              - You ask what a book-keeper costs for two years. Ines knows, of course. It is voted that she have her instalments back, and she has to look at the crane for a while.
              - celeste: How nice. I must try losing some.
            then: {fund: -600, money: {ines: 600}, trust: {ines: 0.04, celeste: -0.06}, because: you had Ines's debt written off}
        silence:
          script:
            - ines: Ninety a month, then, as before. Only it can go in under my name.
          then: {money: {ines: -270}, fund: 270}
