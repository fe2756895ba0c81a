# Ines owns up to the night nurse. `ines_ready` is counted as in nought.yaml.

set_pieces:
  ines_statement:
    title: A Voluntary Statement
    room: garden
    cast: [ines]
    then: {start: ines_sixty_nights}
    moments:
      lead:
        then: {flags: {ines_ready: 0}}
        script:
          - text: Ines walks you through the garden to the kitchen step, and stops. There is a mark on the wall at the height of a handlebar.
            when: not flag.ines_tries
          - ines: She leaned it there. It has to be the kitchen, I think. I have three things to declare, and I can only be sure of getting out one. Which?
            when: not flag.ines_tries
          - text: Ines gets as far as the kitchen step again, and stands with her back against the wall.
            when: flag.ines_tries
          - ines: Last time I went in to confess and came out admired. I can't have that again. What do I say first?
            when: flag.ines_tries
        choices:
          crime:
            label: Have her start with the forgery
            said: [Start with the signature, Tell them you forged it]
            script:
              - You say that she had better get the worst over.
              - ines: (Ines is almost cheerful.) The offence. Good. I know the section.
          money:
            label: Have her start with the missing money
            said: [Start with the nine thousand, Tell them where the money went]
            script:
              - You say that it is their money, and they will want to know.
              - ines: A variance report. I can do those in my sleep.
          thanks:
            label: Have her start with what they keep thanking her for
            said: [Start with the nights, Tell them you did not sit up with her]
            script:
              - You say that they have been thanking her for a long time, and she might ask them to stop.
              - ines: That isn't even illegal.
              - She has taken hold of the drainpipe.
            then: {add: {ines_ready: 1}}
        silence:
          script:
            - ines: Chronologically, then. It's what people do when they've no judgement.
      omit:
        script:
          - ines: I'd planned to end, "I bitterly regret it and would not do it again." And there's a paragraph about the last night, in square brackets. One of them should go.
        choices:
          last_night:
            label: Spare her the last night, and keep the apology
            said: [Leave out the last night, Just say you are sorry]
            script:
              - You say that some things are her own. She tries over "bitterly" once or twice, like a shoe in the wrong size.
          regret:
            label: Strike out the regret, and keep the last night
            said: [Don't say you regret it, Tell them about the last night, Leave out the apology]
            script:
              - You ask whether she does regret it. She says no so quickly that a blackbird leaves.
              - ines: Then I'd have to take off the brackets.
            then: {add: {ines_ready: 1}}
          both:
            label: Cut both, and keep to the facts
            said: [Stick to the facts, Leave them both out]
            script:
              - She rules them through. What is left could be read out at a station.
        silence:
          script:
            - She keeps the regret, and adds a second pair of brackets outside the first.

  ines_sixty_nights:
    title: Where the Bed Was
    room: kitchen
    cast: [ines, celeste, felix, dex]
    moments:
      wobble:
        script:
          - text: You bring them to the kitchen. Four castor marks are still pressed into the floor by the range, and everybody steps round them, except Ines, who goes and stands inside.
            when: not flag.ines_tries
          - text: They come to the kitchen again, gently, as to someone who has been overdoing it. Ines stands between the castor marks.
            when: flag.ines_tries
          - text: There are people here who have said things to each other lately. They keep the table between them.
            when: crisis or chapter == 6
          - ines: You've all been very kind about the nights. I need you to stop.
            when: chose.ines_statement.lead == thanks
            to: felix
          - ines: I want to speak about a document, from when she was ill. Technically, an instrument.
            when: chose.ines_statement.lead == crime
            to: felix
          - ines: Certain costs arose while she was ill, chiefly at night.
            when: chose.ines_statement.lead == money
            to: felix
          - ines: On the third of March she was moved to Ward Two.
            when: chose.ines_statement.lead == silence
            to: felix
          - felix: (Felix is already up, and filling the kettle.) No. Whatever it is, no. You sat in this room night after night while we were all in bed, and there's nothing you could have done that we don't forgive. Is there? Everybody? To Ines.
            when: not flag.ines_tries
            to: ines
          - felix: (Felix brings something out from behind the bread bin.) We know it's been preying on you, so I got you this. It's only a little clock. It's engraved. It says "For All the Nights".
            when: flag.ines_tries == 1
            to: ines
          - felix: No presents, I promise. I only want to say that I tell everyone about you. When people ask what family's for, I say, my cousin Ines.
            when: flag.ines_tries >= 2
            to: ines
          - He is smiling as hard as you have ever seen him. Ines has begun to smile back.
        choices:
          sleeping_bag:
            label: Ask Felix what he did with the sleeping bag
            said: ["What about the night she sent you away?", "How long did you sit in the car, Felix?"]
            when: told.ines.her_dread
            script:
              - You ask Felix how long he sat in the car. The smile stays up a moment by itself.
              - felix: Till two. I could see the light. I'd brought a book to read to her. I wouldn't have been in the way, Ines. I'm not in the way, it's the one thing I'm good at. Why wouldn't you let me in?
                to: ines
            then: {add: {ines_ready: 2}}
          join:
            label: Agree that she has nothing to be sorry for
            said: [To Ines, Felix is right, You did your best]
            script:
              - You say that Felix is right. It is a kind thing to say, and it shuts like a lid.
            next: thanked
          hush:
            label: Ask Felix to sit down and let her finish
            said: [Let her finish, Sit down Felix]
            script:
              - Felix sits, and arranges his face to forgive. Ines has to talk to it.
            then: {add: {ines_ready: 1}}
          for_her:
            label: Say it for her
            said: [Ines forged a cheque, I'll tell them myself, There was a nurse]
            script:
              - You say that there was a nurse, and that Ines forged Odile's name to pay for her. Said by you, it sounds like something out of the Observer.
              - celeste: Forged.
                to: ines
              - ines: That's accurate. You've left out what it was for. You've left out her ceiling.
            then: {expose: [ines]}
            next: end
        silence:
          script:
            - You hold back. The tap drips. Ines looks down at where her feet are.
          then: {add: {ines_ready: 1}}
      said:
        when: flag.ines_ready >= 3
        script:
          - ines: There was somebody else in here. Mrs Adeyemi. She did sixty nights, and I was in the office with the door shut. Gran said not a cent, so I signed her name. That's the nine thousand.
            to: felix
          - text: If any of them had heard it already, it was not in that voice.
            when: knowers.ines > 0
          - celeste: I said over her coffin that she died on her own terms, and beholden to nobody.
            to: ines
          - ines: Yes. I let that one go.
            to: celeste
          - dex: So she'd have died on the ward. That's the other way it goes? Then I'd have held the pen.
            when: regard.dex.ines >= 0.2
            to: ines
          - dex: You did it first and didn't ask. You. After everything you've said to me.
            when: regard.dex.ines < 0.2
            to: ines
      whole:
        when: flag.ines_ready >= 4
        script:
          - ines: I'd do it again. But it ran out five nights early, and on the last one I went to bed. I was glad to. I was asleep, and I was glad.
            to: felix
          - felix: I'd have done that night. I'd have done all five. I am so angry with you, I don't know where to put it.
            to: ines
          - ines: Here is fine.
            to: felix
          - Felix steps in over the castor marks. It is not a graceful embrace, and he is still telling her off, into the cardigan. Celeste, who does not know where anything is kept, makes the tea.
        then: {come_clean: [ines], trust: {ines: 0.15, felix.ines: 0.15, ines.felix: 0.15, celeste.ines: -0.05}, because: you got her to say it herself, reputation: {ines: -2}, timers: {ines_settling: 12, house_recovering: 40}}
        next: reckoning
      scarred:
        when: flag.ines_ready == 3
        script:
          - ines: It was a question of qualified cover. Family wouldn't have been any use.
            to: felix
          - felix: No. No, of course. I quite see that. It's all forgiven, anyway, it was forgiven before.
            to: ines
          - He gets down the cups, and gives her the one for visitors.
        then: {come_clean: [ines], flags: {ines_wound: true}, trust: {ines: 0.1, felix.ines: -0.2, celeste.ines: -0.05}, because: you got her to say it herself, reputation: {ines: -2}, timers: {ines_settling: 12, house_recovering: 40}}
        next: reckoning
      thanked:
        script:
          - ines: I only wanted to say that it was a difficult time, and that the arrangements were mine.
            when: not flag.ines_tries
            to: felix
          - text: Somebody says that she is too hard on herself. Somebody pats her. She stands and takes it, with her eyes open, until they have gone.
            when: not flag.ines_tries
          - ines: It was nothing. I had a flask. Thank you.
            when: flag.ines_tries
            to: felix
          - text: They go off relieved. She turns the little clock to face the wall.
            when: flag.ines_tries
          - ines: I've just told it again, haven't I? Not today. Ask me things first, when there's nobody by. I don't think you know enough yet.
        then: {add: {ines_tries: 1}, trust: {ines.felix: -0.06}, move: {celeste: hall, felix: courtyard, dex: east_wing}}
        next: end
      reckoning:
        script:
          - ines: It's still a forged instrument. Either I write to the bank, and it goes on my record, or you three say she signed it, and it goes on yours.
            to: celeste
          - Nobody wants to go first. It is your sleeve that she is looking at.
        choices:
          bank:
            label: Tell her to write to the bank
            said: [Write to the bank, Put it on the record]
            script:
              - She has the letter with her, stamped. There will be a fee, and an interview, and a firm in the city that will not now be taking her on.
              - dex: Didn't have to do that. You could've told her she didn't.
            then: {money: {ines: -800}, reputation: {ines: -2}, trust: {ines: 0.04, dex: -0.05}, because: you had Ines write to the bank}
          family:
            label: Say that it need never leave the kitchen
            said: [Keep it in the family, Say that Odile signed it]
            script:
              - Ines writes the name on the back of a card, to show them. It goes round the table.
              - celeste: That's Gran's. I'd know it anywhere. And I should like it noted that I don't enjoy being volunteered.
              - Ines puts what she can spare into the petty cash boot, and nobody sees her do it but everybody.
            then: {money: {ines: -500}, fund: 500, trust: {felix: 0.04, celeste: -0.05}, because: you asked them to cover for Ines}
        silence:
          script:
            - ines: The bank, then. I'd only have lain awake.
          then: {money: {ines: -800}, reputation: {ines: -2}}
