# The four turn the tables, and ask the caretaker to account for six months.

chapters:
  7:
    set_pieces:
      the_reckoning:
        title: Any Other Business
        when: hour >= 14 or (hour >= 11 and played.celestes_way_out and played.felixs_way_out and played.iness_way_out and played.dexs_way_out)
        room: kitchen
        cast: [celeste, felix, ines, dex]
        waits: 8
        call: Felix calls your name from the kitchen, in his doorstep voice. They would like a word, all four, and it is not about each other.
        lead: The four of them are waiting for you in the kitchen. What have you done?
        missed:
          text: Four chairs scrape back in the kitchen. They had put out a fifth, and waited a good while.
          then: {trust: {celeste: -0.08, felix: -0.08, ines: -0.08, dex: -0.08}, because: you would not sit down and answer for yourself}
        moments:
          first_pair:
            script:
              - They are along one side of the kitchen table. On the other is one chair, and a cup of tea made the way you like it. You had not known that they knew.
              - ines: We've been comparing notes. It appears that every time one of us changed our mind, you had just left the room.
              - {celeste: "I'll go first. You knew the worst thing about me, and you handed it round. I remember what I was wearing.", when: secret.celeste == exposed}
              - {celeste: "I'll go first. I got my exhibitions, and I thought I'd persuaded everybody. I was so proud. Was any of that me?", when: [secret.celeste != exposed, decision.vision == spectacle]}
              - {celeste: "I'll go first. I had one idea of what this place could be, and it's in the storeroom with its roof off. You were so nice to me that day.", when: [secret.celeste != exposed, decision.vision != spectacle, decision.vision != blend]}
              - {celeste: "I'll go first. I had one idea of what this place could be, and you got me to settle for a quarter of it. I even thanked you.", when: [secret.celeste != exposed, decision.vision == blend]}
              - {celeste: "{flag.charge_celeste}", when: flag.charge_celeste}
              - {celeste: "And I've been charming about a number of things since. I'd like you to know it was acting.", when: [resentment.celeste >= 0.15, not flag.charge_celeste]}
              - {ines: "You published my nine thousand. I was going to tell them. I had a date pencilled in.", when: secret.ines == exposed}
              - {ines: "I said to sell Tibor's paintings, and we did. I was only giving the figure. I relied on somebody to stop me, and I had thought it would be you.", when: [secret.ines != exposed, decision.paintings == auction]}
              - {ines: "I'm the one who says what things cost, so that the rest of you can be generous. You've found that convenient. I was the villain over the paintings, and I liked them as much as anybody.", when: [secret.ines != exposed, decision.paintings != auction]}
              - {ines: "{flag.charge_ines}", when: flag.charge_ines}
              - {ines: "There are further items. I've kept a list, and I wish I hadn't needed a second sheet.", when: [resentment.ines >= 0.15, not flag.charge_ines]}
            choices:
              to_celeste:
                label: Admit that you managed Celeste
                said: [I'm sorry Celeste, Celeste is right, I did manage you]
                script:
                  - You say that you spent so long steering Celeste that you seldom stopped to hear whether she was right. Quite often she was.
                  - celeste: Quite often. I shall have that on my grave.
                  - ines: I see that we're taking them in order of volume.
                then: {trust: {celeste: 0.14, ines: -0.04}, because: you answered to Celeste in the kitchen}
              to_ines:
                label: Admit that you used Ines
                said: [I'm sorry Ines, Ines is right, I did use you]
                script:
                  - You say that you leaned on Ines because she would bear it, and never asked what it weighed.
                  - ines: (She starts to write it down, and stops.) No. I'll remember it.
                  - celeste: And mine's been noted, I suppose.
                then: {trust: {ines: 0.14, celeste: -0.04}, because: you answered to Ines in the kitchen}
              no_regrets:
                label: Say that you would do it all again
                said: [I would do it again, I'm not sorry, Somebody had to]
                script:
                  - You say that somebody had to lose each time, that you picked who, and that they are all four still at one table.
                  - dex: Fair.
                  - celeste: That is exactly what she'd have said. I don't mean it nicely.
                then: {trust: {dex: 0.08, felix: 0.03, celeste: -0.05, ines: -0.03}, because: you stood by what you had done}
            silence:
              script: [You drink some of the tea. Ines writes down the time.]
              then: {trust: {celeste: -0.04, ines: -0.04}, because: you had no answer for them}
          second_pair:
            script:
              - {felix: "You told on me. I know I'd have told on you. But I thought you were the one who didn't.", when: secret.felix == exposed}
              - {felix: "When we wanted Laszlo talked round, I was wonderful, I was the heart of the family. It's only just struck me that you wind me up and point me at people.", when: [secret.felix != exposed, decision.relatives == talk]}
              - {felix: "I asked for one thing, which was that we ask Laszlo back, after the goose, and talk to him. And we didn't, and I said it was fine. It wasn't fine.", when: [secret.felix != exposed, decision.relatives != talk]}
              - {felix: "{flag.charge_felix}", when: flag.charge_felix}
              - {felix: "I've been cross with you. For weeks. I don't know if it showed, I've not had the practice.", when: [resentment.felix >= 0.15, not flag.charge_felix]}
              - {dex: "The heron was mine to say. Only thing I had that was. You said it.", when: secret.dex == exposed}
              - {dex: "I got my foundry, and I thought, that's so I don't leave. Like you'd give a dog a shoe.", when: [secret.dex != exposed, decision.vision == workshops]}
              - {dex: "You come and hold the other end of something, and I think, that's nice. Then it's the evening and I'm voting for stuff. I'd have liked it to be just the plank.", when: [secret.dex != exposed, decision.vision != workshops]}
              - {dex: "{flag.charge_dex}", when: flag.charge_dex}
              - {dex: "I've left places for less than you've done. Just so you know.", when: [resentment.dex >= 0.15, not flag.charge_dex]}
              - {text: "Somebody at this table has told you a thing that the rest have not heard, and is looking at the sugar.", when: "(secret.celeste == confessed and not came_clean.celeste) or (secret.felix == confessed and not came_clean.felix) or (secret.ines == confessed and not came_clean.ines) or (secret.dex == confessed and not came_clean.dex)"}
            choices:
              to_felix:
                label: Tell Felix that he is allowed to be angry
                said: [I'm sorry Felix, Felix is right, You can be angry]
                script:
                  - You say that Felix was the cheapest to hurt, because he always said it didn't matter, and that you knew it did.
                  - felix: Oh, it doesn't m... Yes. It did. Thank you.
                  - dex: I'll just hold my own plank, then.
                then: {trust: {felix: 0.14, dex: -0.04}, because: you answered to Felix in the kitchen}
              to_dex:
                label: Tell Dex that it was not all for his vote
                said: [I'm sorry Dex, Dex is right, It wasn't for your vote]
                script:
                  - You say that some of it was for his vote, and you could not now tell him which. But his were the hours you looked forward to.
                  - dex: Could've lied there. All right.
                  - felix: No, that's lovely. I'd thought it was mine, but that's lovely.
                then: {trust: {dex: 0.14, felix: -0.04}, because: you answered to Dex in the kitchen}
              the_telling:
                label: Say that you had no right to tell anyone's secret
                said: [I had no right, I should never have told, I betrayed you]
                when: secret.celeste == exposed or secret.felix == exposed or secret.ines == exposed or secret.dex == exposed
                script:
                  - You say that you told what was not yours to tell. You start on the reason, and hear how it sounds, and leave it out.
                  - {text: Celeste inclines her head about an inch., when: secret.celeste == exposed, then: {trust: {celeste: 0.16}, because: you made no excuse for telling}}
                  - {text: Felix does not say that it is all right., when: secret.felix == exposed, then: {trust: {felix: 0.16}, because: you made no excuse for telling}}
                  - {text: Ines puts one small tick on her list., when: secret.ines == exposed, then: {trust: {ines: 0.16}, because: you made no excuse for telling}}
                  - {text: Dex pushes the biscuits an inch your way., when: secret.dex == exposed, then: {trust: {dex: 0.16}, because: you made no excuse for telling}}
            silence:
              script: [{felix: "Well, that's cleared the air."}, It has not.]
              then: {trust: {felix: -0.04, dex: -0.04}, because: you had no answer for them}
          wanting:
            script:
              - {dex: "There's two more that won't come in and say theirs. {flag.charge_old_hands}", when: flag.charge_old_hands}
              - {felix: "And on the other side, you put your keys on the fountain. We did all see that.", when: flag.row_keys_down}
              - {ines: "On the credit side, there was a suitcase down last month, and it went back on the rack. We know who held the door.", when: [flag.row_mended, not flag.row_keys_down, not flag.row_said_at_table]}
              - {ines: "On the credit side, you spoke out of turn last month, and a suitcase went back on the rack. I left it out of the minutes.", when: flag.row_said_at_table}
              - {text: "{flag.row_sayer_name} and {flag.row_hurt_name} have sat at opposite ends. That Friday is not on the list, and nobody has forgotten it.", when: [flag.row_hurt, not flag.row_mended]}
              - ines: Last item. We went round the table, and none of us knew.
              - celeste: Nineteen years. You've asked each of us what we want until we could scream.
              - dex: So what do you want? Not her. You.
              - The range ticks. It is a surprisingly long time since anyone asked.
            choices:
              a_chair:
                label: Ask for a chair at the table
                said: [I want a seat at the table, I want to be one of the family, I want to belong]
                script:
                  - You say that you do not want a vote. But you have stood at the back of that hall for a long time, and you would like to sit down.
                  - felix: There are twenty chairs. Oh, God. There have been twenty chairs the whole time.
                  - ines: It's irregular. I shall have to think what to put.
                then: {trust: {felix: 0.08, celeste: 0.04, ines: -0.03}, because: you asked for a chair at the table}
              the_sea:
                label: Say that you want to stop
                said: [I want to retire, I want a holiday, I'm tired, I want to leave]
                script:
                  - You say that you have dusted the sea for nineteen years and would like to go and look at it. You would like them not to need you.
                  - dex: Good. Do it.
                  - felix: But who would we tell about each other?
                  - ines: I believe that's the point, Felix.
                then: {trust: {dex: 0.08, ines: 0.06, felix: -0.04}, because: you said that you wanted to stop}
              her_back:
                label: Say that you want her back
                said: [I want Odile back, I miss her]
                script:
                  - You mean to say something about the boiler. What comes out is that you still put out her cup, and have been so busy since the funeral in case you should notice.
                  - Nobody is clever. After a while Celeste comes round to your side of the table, and then there is no longer a side.
                then: {trust: {celeste: 0.06, felix: 0.04, ines: 0.04, dex: -0.03}, because: you let them see that you missed her}
            silence:
              script: [You say that the gutters could do with looking at., {dex: "That's my one. Get your own."}]
