# The local with folded arms. A different townsperson each day, so no line says who they are.

things:
  grumbler:
    conversation:
      grumbler_self:
        about: [grumbler, lidden]
        asked: ["Why do you sit here all day?", "Who are you?", "What are you waiting for?", "Haven't you a job?", "Lived here long?", "What are you staring at?"]
        say: I'm the public, and I'll sit where I like. Somebody's got to keep an eye on it.
        why: If I went home they'd think I approved.
      grumbler_bet:
        about: [bet, cousins, crown]
        asked: ["Is the town betting on the cousins?", "What are the odds?", "Will they last?", "Have you had a flutter?", "How long do you give them?", "Think the heirs will manage?"]
        say: I've five dollars on it at the Crown, and I shan't say which way. It's nothing personal. I'd have bet against their grandmother.
        more: There's a book behind the bar. Somebody's got For Ever, but they're not right in the head.
      grumbler_odile:
        about: [odile]
        asked: ["Did you know Odile?", "Remember Mrs Varga?", "Do you miss her?", "What was the old woman like?", "Was she popular?", "Were you at the funeral?"]
        say: Rudest woman in Lidden, ask anybody. People are still going about repeating what she called them. You'd think it was a medal.
        more: She never called me anything. I don't know what I'd done.
      grumbler_gallery:
        about: [gallery, pictures]
        asked: ["Why don't you come in and see the pictures?", "Ever been inside?", "What's wrong with the gallery?", "Don't you like art?", "Give the place a chance", "Pay us a visit"]
        say: I can dislike it perfectly well from here.
        why: Half of it's the sea and half of it's birds. I could get that at the coast, with chips.
      grumbler_fountain:
        about: [fountain]
        asked: ["Why is the fountain dry?", "Is that seat comfortable?", "Will the water ever come back?", "Who gave the fountain?", "Isn't the stone cold?", "Has it ever worked?"]
        say: Given in 1902, dry since 1903. It's the one thing round here that's never let me down.
        more: If they ever mend it I'll be the first to know.
      grumbler_bell:
        about: [agnes, bell]
        asked: ["What do you think of the bell?", "Ever heard Agnes ring?", "It was a foundry once", "Two tons of bronze", "Should she be scrapped?", "Know about the crack?"]
        say: Two tons, and never said a word. There's some could learn from that.
        more: Cracked before it started, and they kept it on. That's a family firm for you.
      grumbler_celeste:
        about: [celeste]
        asked: ["What do you think of Celeste?", "Know the tall one?", "Is Celeste stuck up?", "Has Celeste spoken to you?", "Tell me about the eldest", "Do you like Celeste?"]
        say: Crosses this square as if it had been laid for her. Called me darling. I've not been so insulted in years.
        more: She didn't do it last time. I don't know what I'm supposed to have done.
      grumbler_felix:
        about: [felix]
        asked: ["What do you think of Felix?", "Know the friendly one?", "Everybody likes Felix", "Has Felix spoken to you?", "Surely Felix is all right", "Do you like Felix?"]
        say: I told him the place was a disgrace, and he agreed with me. Where do you go from there?
        more: Then he asked after my chest. It's underhand.
      grumbler_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "Know the one in glasses?", "Ines works very hard", "Has Ines spoken to you?", "Tell me about the bookkeeper", "Do you like Ines?"]
        say: I said nobody ever goes in. She stopped and gave me the figure.
        more: It's no way to hold a conversation, with facts.
      grumbler_dex:
        about: [dex, roof]
        asked: ["What do you think of Dex?", "Know the lad on the roof?", "Will Dex stick around?", "Has Dex spoken to you?", "Tell me about the youngest", "Do you like Dex?"]
        say: He'll come off that roof one day. I watch him the whole time he's up there.
        why: Well, somebody'd have to go for the doctor.
      grumbler_marcus:
        about: [marcus, garden]
        asked: ["Do you know Marcus?", "What about the gardener?", "Anything against the old man?", "Seen his leeks?", "Is Marcus well liked?", "Marcus has been here for ever"]
        say: I've nothing against Marcus. I've tried.
        more: His leeks are too big. There. It's not much.
      grumbler_you:
        about: [caretaker]
        asked: ["What do you think of me?", "Do you know who I am?", "I'm the caretaker", "I'm doing my best", "Have I offended you?", "I've had a long day"]
        say: Nineteen years in the one coat, they tell me. You're what's holding that place up, and I hope you're ashamed.
        why: I'd have been proved right by now.
      grumbler_cheer:
        about: [weather, temper]
        asked: ["Does anything ever please you?", "Cheer up", "Lovely weather", "Why so grumpy?", "Give us a smile", "You're a misery"]
        say: I liked the cinema.
        more: Not while it was open.
      grumbler_gossip:
        about: [gossip, bakery, mrs_oduya]
        asked: ["What is the gossip in town?", "Heard any rumours?", "What do they say in the bakery queue?", "Any news?", "Read the Observer?", "What's the word from Mrs Oduya?"]
        say: I don't listen to gossip. I get it first and pass it on.
        more: The bakery queue says you're all at each other's throats. I said that was putting it kindly.
      grumbler_plan:
        about: [plans, grant]
        asked: ["What should they do with the place?", "Heard about the four plans?", "Like the new direction?", "Got a better idea?", "Should the county give us money?", "What would you change?"]
        say: Four of them, and a plan each. I'd give the money to the drains. You know where you are with a drain.
        why: Downhill.
        versions:
          - when: decision.vision == spectacle
            say: Great exhibitions, they voted for. Three a year. That's three more things to miss.
          - when: decision.vision == front_room
            say: A front room for the town. I've got a front room. I don't go in that, either.
          - when: decision.vision == tickets
            say: Tickets, they voted for. It used to be nothing to stay away, and now I'm saving money.
          - when: decision.vision == workshops
            say: A working foundry. Two hundred years it took to get that place quiet.
          - when: decision.vision == blend
            say: All four plans at once. I had a soup like that.
          - when: chapter >= 3
            say: Four plans, and they couldn't pick one. It's the first thing they've done that I've agreed with.
      grumbler_video:
        about: [video, bezalel]
        asked: ["Have you seen the video of Bezalel?", "Do you know the blacksmith?", "What about all those tourists?", "Lidden was on television", "Enjoy the fame?", "Did the coaches bother you?"]
        when: chapter >= 3
        say: He tells one man to get out, and he's famous. I've been saying it for years.
        more: He does get a lot into it. I'll give him that.
        versions:
          - when: chapter == 3
            say: There's been a stranger sat on my bit of the fountain since seven. She asked if I was part of it.
      grumbler_uncle:
        about: [laszlo, relatives]
        asked: ["Have you heard about Uncle Laszlo?", "The relatives want a share", "Would you rather have flats?", "Seen a man in a camel coat?", "Know about the lawyer's letter?", "Whose side are you on?"]
        when: chapter >= 4
        say: I'm against the uncle as well. It's no trouble.
        why: If it was flats I'd be sat here looking at flats.
        versions:
          - when: flag.laszlo_home
            say: Made it up with him, I hear. Thursdays. You can't rely on anybody.
      grumbler_paintings:
        about: [paintings, brick_wall]
        asked: ["Have you heard about the hidden paintings?", "They found canvases behind a wall", "Forty-one pictures of a bell", "What about the storeroom find?", "We may be rich", "Know about the treasure?"]
        when: chapter >= 5
        say: Forty-one pictures of a bell, when there's the bell in the yard for nothing. I'd have walled them up myself.
        more: Nineteen years, and you never wondered why the room was short.
      grumbler_summons:
        about: [summons, court]
        asked: ["Have you heard about the summons?", "They are being sued", "Would you speak against us to a judge?", "It may go to court", "I suppose you're pleased", "Know about the lawsuit?"]
        when: chapter >= 6
        say: I always said it'd come to law. I thought I'd enjoy it more.
        why: It's one thing us running the place down. We don't need a judge coming in from outside.
      grumbler_last:
        about: [future, spring]
        asked: ["They decide the gallery's future tonight", "What if this is the last day?", "Admit it, they've lasted", "Six months already", "Would you miss the place?", "What will you do if we shut?"]
        when: chapter == 7
        say: Six months. Anybody can do six months. If they shut it I suppose I'll have to face the ironmonger's.
        more: You needn't tell them I said so. I've not said anything.
