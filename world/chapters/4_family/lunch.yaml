# Laszlo's lunch, the naming of what he came for, and what he finds if he is taken to it.

chapters:
  4:
    set_pieces:
      laszlos_lunch:
        title: Laszlo's Lunch
        when: [hour >= 13, not flag.laszlo_with]
        room: kitchen
        cast: [celeste, felix, ines, dex]
        moments:
          carving:
            then: {place: {laszlo: kitchen}}
            script:
              - At one the smell of goose fetches everybody, including those who had sworn that it would not. It is, unforgivably, perfect. Laszlo carves. He went to the right drawer for the knife.
              - laszlo: Leg for Dex. Ines will want hers weighed. Now, Felix I've hardly had a word with.
              - {laszlo: "No sprouts, isn't it? I'm guessing. You have the look of a man who'd ask for extra gravy and then apologise.", to: felix, when: variant.felix == lunches and not came_clean.felix and secret.felix != exposed}
              - {felix: (Felix has already moved the sprouts.) What a good guess., when: variant.felix == lunches and not came_clean.felix and secret.felix != exposed}
              - {laszlo: "Not since the Crown. I hear that's all come out. I did enjoy them, you know.", to: felix, when: variant.felix == lunches and (came_clean.felix or secret.felix == exposed)}
              - {laszlo: "You sat with her a good deal at the end, I'm told, and took the messages. There wasn't one for me? No. Why should there be?", to: felix, when: variant.felix == messages}
              - {text: "Felix opens his mouth, and puts a potato in it.", when: variant.felix == messages}
              - {text: "The other three know what the message was. They all look at the goose.", when: variant.felix == messages and (came_clean.felix or secret.felix == exposed)}
              - {laszlo: "But you're the fair one, everybody says so. Tell us, then. Don't you think the family's owed something?", to: felix}
              - Three cousins put down their forks. Felix looks at you.
            choices:
              rescue:
                label: Knock the gravy over
                said: [Spill the gravy, Create a distraction, Rescue Felix]
                script:
                  - You reach for the salt by way of the gravy boat. Most of it goes on Celeste.
                  - celeste: This was silk.
                  - By the time there are cloths, the question has gone cold. Under the table, a foot presses yours.
                then: {trust: {felix: 0.12, celeste: -0.05}, because: you upset the gravy}
              answer:
                label: Tell Felix to say what he really thinks
                said: ["Go on, Felix", Say what you think, Answer him]
                script:
                  - You say that you would like to know, too. What he really thinks.
                  - felix: I think. Well. I think we had every summer here and they didn't, and we never wondered why. And I think it's a rotten letter.
                  - It pleases nobody. He looks as if he had stepped off a kerb that was not there.
                  - ines: That's the first opinion I've ever had from you. I'd like to keep it.
                then: {flags: {felix_spoke_up: true}, trust: {felix: -0.03, ines.felix: 0.1, dex.felix: 0.1, celeste.felix: 0.05}, because: you made him answer at lunch}
            silence:
              script:
                - felix: I think there's a great deal in what everybody's about to say.
                - {dex: "Oh, grow a spine.", to: felix}
              then: {trust: {dex.felix: -0.08, celeste.felix: -0.05}}
          needle:
            script:
              - {laszlo: "Do you know who you take after, Celeste? Everybody will have said Odile. It's me. I had the plans, and the entrances. And there's no row, when it comes. One Christmas they simply lay one fewer, and find it goes very well.", to: celeste, when: hardest == celeste}
              - {text: "Celeste throws up a hand to dismiss this, and sees that he has just done the same with the carving fork. She puts the hand under the table. A little later you see her counting the places.", when: hardest == celeste}
              - {laszlo: "And Ines has something to look forward to. However this comes out, the lawyers will want a proper accountant put in. Then they can have you round just for the pleasure of your company.", to: ines, when: hardest == ines}
              - {text: "Ines looks at each of the other three in turn. They are eating. Dex asks, since she is there, whether he can claim for a bucket.", when: hardest == ines}
          naming:
            script:
              - {celeste: "Let's not have any more goose. What do you want, Uncle?"}
              - laszlo: It's in the letter, my dear. But the caretaker looks at me as if I were a leak, and I expect has a theory.
              - laszlo: Come along. What have I come for? One guess. It keeps until I go at five, if you'd like to ask about.
            choices: &guesses
              money:
                label: Say that he wants the building, for flats
                said: [You want the money, You want to turn it into flats]
                script:
                  - You say that he wants twelve flats and a lift, and that the rest is goose.
                  - laszlo: Fourteen. There, you see? I'm perfectly easy to understand.
                  - He seems relieved, and then, as it lasts, rather lonely.
                then: {flags: {laszlo_guess: wrong}, trust: {celeste: 0.05, felix: -0.06}, because: you said that Laszlo only wanted flats}
              apron:
                label: Say that he wants the apron in the forge
                said: [You came for the apron, You want the leather apron]
                when: knows.his_fathers_apron
                script:
                  - You say that he was seen with his face in an old apron.
                  - laszlo: (Laszlo goes slowly red, from the collar.) I thought that man was looking at his work. No. That stays on its nail. One might be allowed to say good morning to a thing.
                then: {flags: {laszlo_guess: wrong}, trust: {bezalel: -0.08, felix: -0.05}, because: you threw the apron in Laszlo's face}
              room:
                label: Say that he wants to get into somewhere over the forge
                said: [You want to see the room over the forge, You used to live upstairs, The key is for a door above the forge, There used to be a staircase in the forge, You came to see your old home, You want your childhood bedroom]
                when: variant.laszlo_left == room
                script:
                  - You say that there used to be a stair in the forge, and that he still has the key to what was at the top.
                  - His hand has gone to his waistcoat pocket. He looks at it as though it had spoken out of turn.
                  - laszlo: I was born up there. I was ten when we went, and I was told to lock up, and nobody ever asked me for it back.
                  - laszlo: It makes no difference to the claim.
                then: &right {flags: {laszlo_guess: right}, learn: what_he_came_for, trust: {felix: 0.06, ines: 0.06, dex: 0.08}, because: you saw what Laszlo had come for}
              not_room:
                label: Say that he wants to get into somewhere over the forge
                said: [You want to see the room over the forge, You used to live upstairs, The key is for a door above the forge, There used to be a staircase in the forge, You came to see your old home, You want your childhood bedroom]
                when: variant.laszlo_left != room
                script:
                  - You say that he is after something over the forge.
                  - laszlo: Two rooms and a smell of coke. I was born there, and I can see it whenever I have a temperature. No. But how nice to be thought sentimental; I shall tell my lawyer.
                then: &wrong {flags: {laszlo_guess: wrong}, trust: {celeste: -0.05, ines: -0.05}, because: you guessed wrong and Laszlo enjoyed it}
              tin:
                label: Say that he wants something buried in the garden
                said: [You buried something in the garden, You want to dig up a box, The key is for a tin, You were counting paces to something you hid as a boy, The trowel is for the corner that Marcus never digs]
                when: variant.laszlo_left == tin
                script:
                  - You say that it is so many steps from the forge door, if you are a child, and that it has a very small lock.
                  - His hand has gone to his waistcoat pocket. He looks at it as though it had spoken out of turn.
                  - laszlo: Sixty-four. I was ten. We lived over the forge, and I was told we were going away for a fortnight, so I put it somewhere safe.
                  - laszlo: It makes no difference to the claim.
                then: *right
              not_tin:
                label: Say that he wants something buried in the garden
                said: [You buried something in the garden, You want to dig up a box, The key is for a tin, You were counting paces to something you hid as a boy, The trowel is for the corner that Marcus never digs]
                when: variant.laszlo_left != tin
                script:
                  - You say that he has something buried in the garden.
                  - laszlo: Treasure! In these shoes? No. But do dig, all of you. I should like to think of it.
                then: *wrong
              later:
                label: Say that you will tell him later
                said: [I don't know yet, Ask me later, Not yet]
                script:
                  - You say that you would rather be right than quick.
                  - laszlo: That's not the family way at all.
            silence:
              script:
                - laszlo: No? Well, I'm here until five.
          reckoning:
            script:
              - {text: "Nobody knows where to look. It is Laszlo who recovers first, and he does it by getting out the letter.", when: flag.laszlo_guess == right}
              - He moves the bread, and smooths the lawyer's letter out on the table.
              - laszlo: Twelve of us, and four of you. I don't say it to frighten anyone. Bea, Gerald, the twins, dear old Otto. They ring me up in tears.
              - {text: "He does not look at you while he says it. He knows what you have read, and he is betting that you are too nice.", when: flag.laszlo_caught}
              - ines: Twelve does alter the arithmetic.
            choices:
              shame:
                label: Tell the table what the Christmas cards say, Otto and all
                said: [Read out the Christmas cards, Otto is dead, Seven of them want nothing]
                when: knows.aunts_letters
                script:
                  - You give them the seven who want nothing, one at a time, with the robins. You save Otto for last. You ask how he sounded, on the telephone.
                  - Dex laughs until he has to go and stand by the sink. Celeste applauds.
                  - Laszlo folds his napkin. He tries to leave by a door that was bricked up before you came, and has to come back past everyone.
                  - laszlo: There's a pudding in the bottom oven. It wants another ten minutes.
                  - felix: (The door closes.) He made a pudding.
                then: {place: {laszlo: square}, flags: {laszlo_shamed: true}, trust: {celeste: 0.14, dex: 0.12, ines: 0.06, felix: -0.1, marcus: -0.1}, because: you shamed Laszlo at his own lunch}
              show:
                label: Put the letter aside, and offer to take him to it now
                said: [Come and see it, I'll take you there, Let's go and look]
                when: flag.laszlo_guess == right
                script:
                  - You put the bread back on top of the letter, and say that you have twenty minutes, if he has.
                  - celeste: He's suing us, and he gets the tour?
                  - laszlo: (Laszlo is already standing.) I don't at all need to.
                then: {start: what_laszlo_left, trust: {felix: 0.08, celeste: -0.08}, because: you took Laszlo to see it}
              draw:
                label: Ask him how he knew which drawer the knife was in
                said: ["How did you know where the knife was?", "Did you eat here as a boy?", "Where did you use to sit?"]
                script:
                  - You ask how he knew where the carving knife was.
                  - laszlo: It's always been there. I sat where Dex is, on two directories. The men came in at noon, black to the eyes, and my father sang, and she threw bread at him to make him stop.
                  - ines: Who did? Gran? Who was your father, exactly?
                  - laszlo: (Laszlo looks round at the four of them.) You really don't know. She never once. Well. Who's for pudding?
                  - {celeste: "Now we're to be sorry for him. Thank you so much."}
                then: {flags: {laszlo_drawn_out: true}, trust: {felix: 0.06, ines: 0.05, celeste: -0.05}, because: you got Laszlo talking}
            silence:
              script:
                - You let it stand. He reads out all eleven names, like a war memorial, and then there is a pudding, and they eat it.
                - laszlo: This has been so nice. We should have done it years ago.
              then: {flags: {laszlo_won_lunch: true}, trust: {felix: 0.04}, because: you let the lunch end in peace}

      laszlo_second_guess:
        title: One Guess
        moments:
          naming:
            script: [He puts his hands behind his back and waits.]
            choices: *guesses
            silence:
              script:
                - laszlo: No. It's harder to say than one thinks, isn't it?
          offer:
            when: [flag.laszlo_guess == right, not flag.laszlo_shamed]
            choices:
              show:
                label: Take him to it
                said: [Come and see it, I'll take you there]
                script: ["You say that you have twenty minutes, if he has."]
                then: {start: what_laszlo_left, trust: {felix: 0.05, celeste: -0.05}, because: you took Laszlo to see it}
              bargain:
                label: Say that he can see it when he drops the claim
                said: [Drop the claim first, Not until you withdraw the letter]
                script:
                  - You say that he can see it on the day that he withdraws the letter.
                  - laszlo: Quite right. It's what I'd do. It's what she'd have done, too; you've been very well trained.
                then: {flags: {laszlo_held_to_ransom: true}, trust: {celeste: 0.1, marcus: -0.06}, because: you named Laszlo a price}
            silence:
              script: [He waits a little longer than he meant to. Then he asks about the drains.]
          too_sore:
            when: [flag.laszlo_guess == right, flag.laszlo_shamed]
            script:
              - laszlo: No, I shan't come and look at it. I've been shown enough today. I wish you'd said that one at lunch, instead of the other.

      what_laszlo_left:
        title: Twenty Minutes
        room: courtyard
        then: {flags: {laszlo_shown: true}, place: {laszlo: courtyard}}
        moments:
          found:
            script:
              - {text: "You take the long ladder into the forge. High on the end wall, under fifty years of soot, is what you have always taken for a hatch. He goes up in the camel coat. The key turns as if it had been used yesterday.", when: variant.laszlo_left == room}
              - {text: "Two rooms, with a paper of sailing boats. It is all bare boards, but for a child's iron bed, and the bed is made. The blanket has gone to lace.", when: variant.laszlo_left == room}
              - {laszlo: "We stripped that. My mother stripped it, I carried the sheets. Somebody has been up here afterwards and made my bed.", when: variant.laszlo_left == room}
              - {laszlo: "She could do that. She could do hospital corners, and she couldn't pick up a telephone.", when: variant.laszlo_left == room}
              - {text: "The garden is empty, though the greenhouse has somebody very still in it. Laszlo does his sixty-four small steps, and kneels down in the camel coat, in the one corner that is never dug.", when: variant.laszlo_left == tin}
              - {text: "It is a red cash tin. Inside are five marbles, a tooth, a drip of bell metal, and a note: BACK ON THE 19TH. DO NOT TOUCH. It ought to have rusted to nothing. It is wrapped in a compost bag, with this year's price on it.", when: variant.laszlo_left == tin}
              - {laszlo: "He's been changing the wrapping. Fifty years, he's kept it dry, and he's in that greenhouse now, pretending to be a tomato.", when: variant.laszlo_left == tin}
              - laszlo: I thought they'd forgotten us. I'd got quite comfortable with it. This is a great deal worse, you know. They knew all the time.
            choices:
              excuse:
                label: Say that they must have been sorry
                said: [They were sorry, They wanted you back, It means they cared]
                script:
                  - You say that it looks to you like being sorry.
                  - laszlo: I'm sure it was. I'm sure it was a great comfort to them.
                  - He leaves everything as he found it, and locks it. In the yard he lets you brush down his coat.
                  - laszlo: I shan't withdraw. But I shall know that I'm being a swine, and you may count that as a gain.
                then: {trust: {marcus: 0.1}, because: you spoke up for the old people}
              agree:
                label: Say that he was owed a knock on the door
                said: [Somebody should have come for you, You deserved better, She was wrong]
                script:
                  - You say that he was ten, and somebody should have come and got him. You both know who.
                  - laszlo: Yes. Thank you. Yes, they should.
                  - He leaves everything as he found it, and locks it. In the yard he blows his nose for some time.
                  - laszlo: I shan't withdraw. It's the only way I've ever found of getting this family to answer a letter.
                then: {flags: {told_laszlo_he_was_owed: true}, trust: {felix: 0.06, dex: 0.06, marcus: -0.04}, because: you took Laszlo's part against Odile}
            silence:
              script:
                - You look at something else for as long as it takes. He leaves everything as he found it, and locks it, and you walk him back to the yard.
                - laszlo: That didn't happen. The claim stands.
              then: {trust: {bezalel: 0.06}, because: you knew when to say nothing}

# A guess that is put to him outright is heard, wherever he is.
things:
  laszlo:
    conversation:
      guess_outright:
        about: [childhood_home, buried_tin]
        hidden: true
        asked: ["You used to live over the forge", "Your key is for a room above the forge", "There was a staircase in the forge", "You buried something in the garden", "You came to dig up a tin", "Your key opens a box that you hid as a boy"]
        versions:
          - when: not played.laszlos_lunch
            say: (He stops smiling, and then remembers.) You have been busy. Not on an empty stomach, caretaker. I shall ask you at lunch, and you can say it in front of the children.
          - when: flag.laszlo_guess == right
            say: Yes. You've said. Once was remarkable.
          - when: flag.laszlo_guess
            say: One guess, I said, and you've had it. It's a pity. I was rather hoping.
          - say: Is that your guess? You have only the one. Say it properly, and look at me.
            then: {start: laszlo_second_guess}
