# Chapter 1's second question. Whoever deals with Mr Pell will see who has been consulting him.

chapters:
  1:
    second:
      id: lawyers
      asks: Who deals with the lawyers?
      moves: 2
      terms:
        blank_bill:
          name: a bill with no names on it
          names: [bill, no names, blank bill]
          to: felix
          cost: Mr Pell charges $200 for leaving things out
          said: [Pell could leave the names off the bill, Ask for a bill that is not itemised, Just have him send the total]
          script:
            - You wait for Ines to object. She has never in her life accepted a total.
            - ines: I think that's very sensible.
            - celeste: So do I.
            - dex: Yep.
            - It is the first thing that they have agreed on at once, and it makes them all uneasy.
          text: The bill, when it comes, says "To various enquiries (4)". Nobody asks.
          then: {fund: -200}
        felix_penless:
          name: no pen and no small talk for Felix
          names: [pen, no pen, small talk, no small talk]
          to: ines
          cost: he must read from a card
          said: [Take away his pen, Felix must not chat to Pell, Ines could write down what he may say]
          script:
            - Ines writes out a card. It says GOOD MORNING, and then, some way down, GOODBYE.
            - {felix: "What if he asks how I am?", to: ines}
            - {ines: Turn it over., to: felix}
            - The back says WELL.
          text: He is searched for pens at the gate. There are five.
          then: {trust: {felix: -0.03}, because: you had him sent to the lawyer with a card}
      options:
        reader:
          name: leaving it to Ines
          names: [ines]
          cues: [ines ... lawyer*|pell]
          stance: {celeste: 0.3, felix: -0.2, ines: 0.6, dex: 0.4}
          serves: [prudence]
          sways: [{when: told.felix.not_the_only_one, by: {felix: 0.5}, because: there is nothing on the bill to be afraid of now}]
          facts: {all_four_asked: family}
          pro:
            ines: I've read it. I'd have thought that settled it. And his bill had better come straight to me, unopened.
            celeste: Let her. I should only be brilliant at him, and he charges for listening.
            dex: She's got the tabs.
            felix: Let her see the bill. I gather that we're all on it.
          con:
            felix: She'll frighten him, and he's so damp already.
            ines: I'm not sure that I care to, for this family, tonight.
            celeste: She'll know things before I do.
            dex: She'll read it out to us. All of it.
          holdouts:
            felix:
              when: not told.felix.not_the_only_one
              objects: Only she'd see his bill, wouldn't she? With who'd been to him, and what about. I'm thinking of other people.
              price: Could it come without names? Or if I knew that I wasn't the only... that whoever it was wasn't the only one.
              met_by: [blank_bill, all_four_asked]
          retorts:
            felix: {ines: "I shouldn't read every line. There's one that I should go past quite quickly."}
          granted:
            all_four_asked: &found_out
              felix: (Four people go red, and then notice the other three. Celeste says that she was going to be the one who left. Dex asks who was meant to end up with the keys.) And I went at five past seven, so that nobody would see me.
              ines: (Four people go red, and then notice the other three. Celeste says that she was going to be the one who left. Dex asks who was meant to end up with the keys.) I was at twenty past seven. I thought that the chair was warm.
          yields:
            felix: Then Ines, of course. I can't think why I made a fuss.
            celeste: Oh, let her. Somebody should enjoy it.
            dex: Long as it isn't me.
            ines: Very well. I had already labelled the box.
          text: Ines takes the box file in both arms, like a baby that she has been expecting.
          record: Ines took on the lawyers.
          outcome: [cost, ines]
          whose: ines
        charmer:
          name: leaving it to Felix
          names: [felix]
          cues: [felix ... lawyer*|pell]
          stance: {celeste: 0.4, felix: 0.6, ines: -0.2, dex: 0.3}
          serves: [family, money]
          sways: [{when: told.ines.not_the_only_one, by: {ines: 0.5}, because: there is nothing on the bill to be afraid of now}]
          facts: {all_four_asked: family}
          pro:
            felix: Pell adores me. He forgets to start the clock.
            celeste: Send Felix. One sends flowers, and it's the same principle.
            dex: He likes sitting in rooms. Let him.
            ines: Let him chat. I understand that there is nothing left to find out.
          con:
            ines: He'll sign things to be polite.
            felix: I'm not sure I'm up to being liked, just now.
            celeste: He'll come back on the other side.
            dex: He'll be there till Christmas.
          holdouts:
            ines:
              when: not told.ines.not_the_only_one
              objects: He'll chat. People tell Felix things. Mr Pell might tell him who has been in with a private question, if anyone had.
              price: He takes no pen, and he says what I write down. Or satisfy me that the person in question has nothing to be specially ashamed of.
              met_by: [felix_penless, all_four_asked]
          retorts:
            ines: {felix: "(He has gone pink.) Has he said that somebody has? What did they look like?"}
          granted:
            all_four_asked: *found_out
          yields:
            ines: Then he may go. I shall want him back by five.
            celeste: He does get things out of people.
            dex: Long as it isn't me.
            felix: Go on, then. I've a tie somewhere.
          text: Felix takes Mr Pell some seed cake. By the end of the month he has been shown the pike, and asked to supper.
          record: Felix took on the lawyers.
          outcome: [felix]
          whose: felix
          then: {fund: 500}
      deadlock:
        text: So all four will ring Mr Pell separately, and he will bill each call. He had rather expected to.
        record: Nobody took on the lawyers, so all four did, and were billed for it.
        outcome: [expense]
        then: {fund: -1000}
