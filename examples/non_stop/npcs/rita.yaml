# The widow. She lies about where she was, because she was robbing the cash box, and about her earring.
name: Rita
names: [rita bask, mrs bask, widow, wife]
pronoun: she
text: Fifty, in a short-sleeved nylon overall and one pearl earring. She was once sawn in half twice nightly.
sketch: dry-eyed widow, former conjuror's assistant
intro: '"Rita Bask," she says. "The widow. I keep trying it over."'
schedule:
  - {at: "23:00", room: tea_bar, doing: drying a dry cup}
lines:
  deflect: ["You've lost me, love. Try it shorter.",
            "(The urn lets off steam.) I missed that. Put it another way.",
            "Is that police talk? Have another go, in English."]
  acknowledge: ["I don't follow, love. If there's a question in that, ask it.",
                "(She holds the cup up to the light.) No, didn't get that. Say it another way."]
  asks_back: ["Not sure which you mean, love. Put it another way.", "I'm halfway there. Try it in other words."]
  greeted: ["Evening. Mind the lino.", "Hello, love. We're shut, but so is everything."]
  farewell: ["Ta-ra.", "I'm not going anywhere. Look at it."]
  refers: ["Try {friend}, love.", "You want {friend} for that."]
  steers: ["Now, if you'd said {subject}.", "I can do you {subject}."]
  no_reason: ["I gave up why in 1940.", "Because, love."]
  no_more: ["I don't just pour, love. Ask for what you want.", "You'll have to order. It's not a set tea."]
  sure: ["I've said, haven't I? If you know different, tell me what and who from.",
         "Which bit don't you like, love? Say, and I'll see if I'm attached to it."]
  shown: ["Not on the counter, love, I've wiped it.", "Very nice. Put it away."]
  agreed_with: ["Well, there we are."]
  disagreed_with: ["Suit yourself, love."]
conversation:
  # The cues on `shutter` catch most ways of saying this. The beat takes the rest, with `catch`.
  not_here:
    about: [shutter, cocoa]
    hidden: true
    when: knows.shutter
    asked: ["The shutter was down.", "Ogle says the tea bar was closed.", "You were not behind your counter.",
            "The constable came for cocoa and couldn't find you.", "Ogle tells a different story.",
            "The constable couldn't get served at ten.", "No you weren't, the cop says it was shut.",
            "Ogle knocked and nobody answered.", "The tea bar was empty.", "The constable looked through the slats.",
            "You weren't here at ten.", "The shutter wasn't up."]
    versions:
      - when: lie.rita.where == caught
        say: "I've owned up, love. I was in the office. Don't milk it."
        leads_to: [music, cash]
      - say: >-
          (She looks at the cocoa tin.) All the free cocoa that boy's had, and he goes and tells the police. I was
          in the office, then, at the cash box, with my ear to the piano.
        more: Which do you want, love? What I found, or what I heard?
        then: {catch: rita.where}
        leads_to: [music, cash]
  traces:
    about: [hairgrip, nylon]
    hidden: true
    asked: ["Is that your hairgrip in the lock?", "There's a hairgrip in the cash box.",
            "Your nylon is on the coal hatch.", "You tore your overall on the hatch.", "You broke into the cash box.",
            "Why were you out of breath?", "You climbed through the hatch.", "You picked the lock, didn't you?"]
    versions:
      - when: lie.rita.where == caught
        say: Half a hairgrip, a bit of my hem and most of my breath. Malvolo would have docked me.
        leads_to: [cash, music]
      - say: >-
          (She pats her hair, and then her hem.) That could be anybody, love. I was behind this counter, till you
          find me someone who came to it and says I wasn't.
  since_tuesday:
    about: [tuesday, earring]
    hidden: true
    when: lie.rita.lost_earring != none
    asked: ["You can't have lost it on Tuesday.", "You'd have noticed an earring missing for three days.",
            "You're lying about the earring.", "You've worn one earring all week?",
            "It wouldn't have lain there since Tuesday.", "Somebody would have found it by now.",
            "Why didn't you look for it?", "Why are you still wearing the other one?", "You dropped it tonight.",
            "You dropped it when you hit him.", "I don't believe you about the earring."]
    versions:
      - when: lie.rita.lost_earring == caught
        say: It was by his body and I'd just said I'd swing for him. Tuesday was the first day that came to mind.
      - say: >-
          (Her hand goes to the bare ear.) I like to be lopsided. If you want it to be tonight, find somebody who
          saw me in two. There's only one on this pier who'd count.
        really: Tuesday, till you hear different. And she's in the office.
  specially:
    about: [prewitt]
    hidden: true
    asked: ["Why did Lionel ask for Miss Prewitt?", "Why did he ask for her specially?", "Did he always use Prewitt?",
            "Who was the adjudicator at Rhyl?", "Was Prewitt at Rhyl?", "Who signed the certificates?",
            "Had he worked with her before?"]
    say: >-
      He never said, and he kept that side to himself. I was in the van. But he'd hum when he wrote to her, and he
      only hummed when he was getting something for nothing.
  theft:
    about: [theft, hairgrip]
    when: lie.rita.where == caught
    asked: ["Why did you take the money?", "I could arrest you for theft.", "Give the money back.",
            "Where did you learn to pick locks?", "That's stealing.", "Why rob your own husband?",
            "What did you want the money for?"]
    say: >-
      Twenty-two years at nothing a week, I make it he owes me. And I was four years in a padlocked trunk, so it
      seemed a shame not to.
  tea:
    about: [tea, urn]
    asked: ["Any chance of a cup of tea?", "Put the kettle on.", "I could do with a hot drink.",
            "Can I have a cup of tea?", "Tea, please.", "I'll have a cocoa.", "Got any coffee."]
    say: It's been stewing since Monday. Will you risk a cup?
    replies:
      "yes":
        say: (It takes the skin off your teeth.) That's fourpence. I'll put it on the slate.
        then: {add: {cups: 1}}
      "no": You'll go far.
  cakes:
    about: [cakes, rock_cake]
    asked: ["Can I have a rock cake?", "Is there anything to eat?", "Did you bake these?", "I'm hungry.",
            "How old are those cakes?", "Are the cakes any good?"]
    say: I wouldn't. They came with the lease.
  conjuror:
    about: [conjuror, malvolo]
    asked: ["Were you on the stage?", "Were you really sawn in half?", "What did you do before you married?",
            "Who is Malvolo?", "Were you a magician's assistant?", "Who threw knives at you?",
            "What do you mean, in two halves?"]
    say: >-
      Six years with the Great Malvolo. You fold up small and smile while a man takes the credit. I went
      straight from that to marriage.
    more: He drank, at the end. I gave notice when he started on the saw with his eyes shut.
  tears:
    about: [grief]
    asked: ["You don't seem very upset.", "Will you miss him?", "Are you glad he's dead?", "Aren't you sad?",
            "Why aren't you crying?", "How do you feel about his death?"]
    say: I went to cut his sandwich at half ten, and stood there with the bread. That's as far as I've got.
  stayed:
    about: [marriage]
    asked: ["Why did you stay with him?", "Was it a happy marriage?", "Did he treat you badly?",
            "Why didn't you divorce him?", "Did he hit you?", "Why did you marry him?"]
    say: He never raised a hand, it might have had something in it. He just kept saying one more season.
  seal:
    about: [seal, skegness]
    hidden: true
    asked: ["What happened to the seal?", "You had a seal?", "What seal?", "Tell me about the seal.", "A seal?",
            "Where's the seal now?"]
    say: It did hymns on motor horns. It left us at Skegness, for the sea, and I held the door.
