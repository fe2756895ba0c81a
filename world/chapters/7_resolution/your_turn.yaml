# The last upset: when they have agreed, whichever of Ines and Dex is not the `hardest` asks whether the
# caretaker is staying. Any answer will do, but the menu offers only the evasion, unless the player
# said in the kitchen what they wanted. A term is to one voter, so each is written for both.

chapters:
  7:
    motion:
      upsets:
        ines_counts_five:
          when: [hardest == dex, regard.ines >= 0.2, not flag.caretaker_asked]
          moves: 3
          script:
            - &that_is_four That is all four. You have begun, from habit, to think about the washing-up.
            - ines: Before hands. I've been minuting who is to do what, and I have a line left over.
            - &turn_round One after another they turn their chairs round, until the whole council is facing you.
            - ines: We have established who is staying and who is going, with one exception. Which are you?
          then: {flags: {caretaker_asked: ines}}
        dex_counts_five:
          when: [hardest == ines, regard.dex >= 0.2, not flag.caretaker_asked]
          moves: 3
          script:
            - *that_is_four
            - dex: Hang on. Missed one.
            - *turn_round
            - dex: All that about who's staying and who's going. What about you?
          then: {flags: {caretaker_asked: dex}}

      terms:
        staying_for_ines:
          name: your staying on
          label: Say that you are staying
          names: [staying, staying on, stay]
          to: ines
          suggested: chose.the_reckoning.wanting == a_chair
          cost: you say that you want to, and not because she asked
          said: &staying_said
            - I'm staying
            - I'll stay
            - I will stay with you
            - Yes, I'm staying
            - Of course I'm staying
            - I want to stay
            - I'm stopping here
            - I'm not going anywhere
            - I'm not leaving
            - This is my home
            - I'll stay as long as you'll have me
            - You're my family
            - Count me in
            - You can't get rid of me
            - Staying
            - Stay
          script: &staying_script
            - You say that she asked you to keep them together, and that as of tonight it is done, and you are free to go. Then you say that you would like to stay anyway. It is the first thing in six months that you have said at this table without an object.
            - {felix: "Oh, thank God. I had a speech for if you didn't, and it was mostly noises."}
            - {text: "Ines writes something short, and rules under it.", then: {flags: {caretaker_answer: stay}}}
        going_for_ines:
          name: your retirement
          label: Say that you are going
          names: [retirement, going, leaving, notice]
          to: ines
          suggested: chose.the_reckoning.wanting == the_sea
          cost: you tell them that they can do it without you
          said: &going_said
            - I'm going
            - I'm leaving
            - I'll go
            - I think it's time I went
            - I'm going to retire
            - I want to retire
            - No, I'm not staying
            - You don't need me any more
            - My job is done
            - I'd like to go and see the sea
            - It's time for me to move on
            - I'll leave, but I'll visit
            - I resign
            - Going
            - Go
          script: &going_script
            - You say that you think you will go, once the bulbs are lifted. You say that they have just agreed on something, and that next time they will hardly need you at all. You had not known that it was true until you heard it.
            - {celeste: "But who will we be managed by? Oh. Oh, I see. How perfectly horrible. You'll come to lunch."}
            - {text: "It is not a question, and nobody moves an amendment.", then: {flags: {caretaker_answer: go}}}
        evasion_for_ines:
          name: a polite evasion
          names: [evasion]
          to: ines
          cost: you say that you are only the caretaker, and they will not ask again
          said: &evasion_said
            - I'm only the caretaker
            - That's for you to decide
            - It isn't about me
            - I don't know
            - I'd rather not say
            - Never mind me
          script: &evasion_script
            - You say that you are only the caretaker, and that it is getting late.
            - {celeste: "That's just how she used to do it."}
            - {text: "They turn their chairs back. It takes longer than turning them round did.", then: {flags: {caretaker_answer: evade}}}
        staying_for_dex:
          name: your staying on
          label: Say that you are staying
          names: [staying, staying on, stay]
          to: dex
          suggested: chose.the_reckoning.wanting == a_chair
          cost: you say that you want to, and not because she asked
          said: *staying_said
          script: *staying_script
        going_for_dex:
          name: your retirement
          label: Say that you are going
          names: [retirement, going, leaving, notice]
          to: dex
          suggested: chose.the_reckoning.wanting == the_sea
          cost: you tell them that they can do it without you
          said: *going_said
          script: *going_script
        evasion_for_dex:
          name: a polite evasion
          names: [evasion]
          to: dex
          cost: you say that you are only the caretaker, and they will not ask again
          said: *evasion_said
          script: *evasion_script
