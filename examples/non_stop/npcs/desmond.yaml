# The pianist. He lies about playing without a break, to save his record. He leaves the story at two.
name: Desmond
names: [desmond tuckett, tuckett, mr tuckett, pianist, des]
pronoun: he
text: A dress suit with a man subsiding in it. His sleeves are dry, and his taped fingers are the size of saveloys.
sketch: gentle pianist, awake since Monday
intro: '"Do come in," says the pianist, to a point on your left. "Both of you."'
schedule:
  - {at: "23:00", room: pavilion, doing: playing something that used to be a foxtrot}
lines:
  deflect: ["Sorry. I was listening, and then it was Wednesday. Could you put it another way?",
            "That went by rather fast. Could you try other words?",
            "I had the beginning of that, and I've put it down somewhere. Could you ask it differently?"]
  acknowledge: ["I didn't quite take that in. Could you make it a question?",
                "(His head goes down, and comes back.) I missed that. Would you try it in other words?"]
  asks_back: ["I'm not sure which you mean. Could you take it from the top, in other words?",
              "I nearly had that one. Could you put it another way?"]
  greeted: ["Hello. Excuse my not getting up.", "Good morning, or whatever we're having."]
  farewell: ["Do come again. I'm on till two.", "Mind the heron."]
  refers: ["I think {friend} knows that one.", "Ask {friend}, who has been to bed."]
  steers: ["I still know {subject}.", "I could manage {subject}."]
  no_reason: ["There was a reason. It had a sort of handle.", "The whys went on Thursday."]
  no_more: ["I've lost my place. Could you give me a question to come in on?", "I go on better if I'm asked things."]
  sure: ["I think so. If it's some particular thing you doubt, do say which.",
         "As sure as I am of anything. Which bit was it?"]
  shown: ["It won't keep still, I'm afraid.", "Is it a request?"]
  agreed_with: ["Oh, good."]
  disagreed_with: ["No, I expect not."]
conversation:
  too_good:
    about: [march]
    hidden: true
    when: knows.march
    asked: ["Rita heard the march played perfectly.", "How did you manage it with those hands?",
            "That wasn't you playing.", "The log says a waltz, but Rita heard something else.",
            "Rita says you didn't miss a note.", "You couldn't play that well.", "Rita heard the Gladiators.",
            "Who was playing the march?", "Rita heard the clown song.", "The march isn't on the programme.",
            "Your hands are too bad to play that."]
    versions:
      - when: lie.desmond.where == caught
        say: "It was the roll. Ten minutes. I think about them all the time."
        leads_to: [dared]
      - say: >-
          No, it wasn't me. I did hope somebody might think so. It's a pianola, and I was underneath, asleep. I'd
          never have dared, as a rule.
        how: There's a lever. It's how I dared that's the odd part.
        then: {catch: desmond.where}
        leads_to: [dared]
  dared:
    about: [chance, empty_chair]
    raised: true
    when: lie.desmond.where == caught
    asked: ["How did you dare?", "Why didn't Miss Prewitt notice?", "Where was the adjudicator while you slept?",
            "Which way did she go?", "When did she get back?", "Did she say anything when she came back?",
            "How did you get away with it?", "How long was she gone?", "Weren't you worried she'd see?",
            "Didn't she stop you?", "How did you dare to do that?", "How come you dared?", "So how did you dare.",
            "Why did you dare?", "Did you see her come back?", "Where did she go?", "What was different tonight?",
            "Why tonight?", "What time did she leave?", "What made you risk it?"]
    say: >-
      I can see her desk in the lid, and at five past ten she got up and went out. The arcade way, like someone
      going to the dentist. The roll woke me, flapping, and she came in at twenty past, like someone who's been.
      Her cuffs were wet.
    more: She didn't say why. She's never so much as blown her nose before.
    why: She didn't say. I thought it might be a present.
    how: It all comes up in the lid, like a pond.
    really: She isn't one of the things I see. They're mostly birds.
    then: {learn: [empty_chair]}
  slept:
    about: [nap]
    hidden: true
    asked: ["Were you asleep?", "Did you doze off?", "You fell asleep, didn't you?", "You were asleep.",
            "Did you nod off?", "You slept through it.", "You had a nap.",
            "You can hear that laugh at the gasworks, were you asleep?", "Were you sleeping at ten past ten?",
            "How long were you asleep?"]
    versions:
      - when: lie.desmond.where == caught
        say: Ten minutes, from just after five past. I dreamed that I was sitting down.
        leads_to: [dared]
      - when: knows.march
        say: >-
          (He yawns, guiltily, through his nose.) But the piano was going. Unless somebody's told you it didn't
          sound like me?
        leads_to: [too_good]
      - say: >-
          (He yawns, guiltily, through his nose.) How could I have been? The piano never stopped. You'd have to find
          somebody who thought it didn't sound like me.
  deaf:
    about: [deafness]
    hidden: true
    asked: ["You must have heard the laugh.", "How could you not hear it?", "Why didn't you hear the Sailor?",
            "Everyone else heard the laugh.", "You can hear it at the gasworks.", "Nobody could miss that laugh.",
            "Yes, that is odd.", "Are you deaf?", "How did you miss it?"]
    versions:
      - when: lie.desmond.where == caught
        say: "I had my head on the pedals, and my coat over it. I'd have missed the end of the world."
      - when: knows.march
        say: >-
          I know. I wish I'd said I had. But the piano was going, and you haven't told me there was anything wrong
          with it. Or right.
        leads_to: [too_good]
      - say: >-
          I know. I wish I'd said I had. But I must have been awake, because the piano was going. Unless somebody
          near it says that it was going oddly.
  knee:
    about: [knee, lever, roll]
    hidden: true
    asked: ["What is behind your knee?", "What are you hiding with your knee?", "Move your knee.",
            "Why did you move your leg?", "What's under the keyboard?", "Is that a lever?", "What's that by your knee?",
            "Who else knows about the lever?", "Did Bask know about the lever?", "How did you find the lever?"]
    versions:
      - when: lie.desmond.where == caught
        say: >-
          The lever. I found it on Thursday, by leaning, and we don't look at each other. Mr Bask never mentioned
          it, but he used to pat that end.
      - say: >-
          (The right knee joins the left.) Only more piano. I can't move them, they've set. If somebody had heard it
          do something, I suppose I'd have to try.
  stool:
    about: [stool, ring]
    asked: ["Is that stool comfortable?", "What's the rubber ring for?", "Doesn't it hurt, sitting so long?",
            "Can you stand up?", "How's your back?", "Tell me about the stool."]
    say: The ring was Mrs Bask's idea. I lost touch with that end on Wednesday, and we're both happier.
  silence:
    about: [silence]
    when: knows.empty_chair
    asked: ["Why didn't you tell me she had left?", "Will you swear to that in court?", "Why did you cover for her?",
            "Why keep quiet about it?", "Why didn't you say she went out?", "Will you testify?",
            "Would you give evidence against her?", "Were you protecting her?",
            "Why didn't you say so?"]
    say: >-
      If she wasn't there, then I wasn't watched, and it's all been for nothing. I'll swear to it, though, if
      someone holds the book.
  heron:
    about: [heron]
    asked: ["What heron?", "Tell me about the bird.", "Are you seeing things?", "What bird?", "Where's the heron?",
            "Are you hallucinating?", "There is no heron."]
    say: Row F. It doesn't clap, but it's stayed.
    really: I know it isn't there. I can always tell, because the ones that aren't there look interested.
  fingers:
    about: [hands]
    asked: ["What has happened to your hands?", "Do your fingers hurt?", "Can you grip anything?",
            "What's wrong with your hands?", "Show me your hands.", "Why are your fingers taped?",
            "Can you make a fist?", "Could you hold anything?"]
    say: They stopped closing on Thursday. I just lower them on to it, like washing.
    then: {learn: [hands]}
  awake:
    about: [sleep, hatpin]
    asked: ["How do you stay awake?", "When did you last sleep?", "Wake up!", "What hatpin?",
            "What did he do with the hatpin?", "What keeps you going?", "How long have you been awake?"]
    versions:
      - when: lie.desmond.where == caught
        say: "The hatpin, and now those ten minutes. I'm making them last."
        hidden: true
      - say: Mr Bask had a hatpin, for the small hours. I haven't been to bed since Sunday, and I didn't appreciate it.
  plumbing:
    about: [spout, screen, bovril]
    asked: ["How do you eat?", "How do you go to the toilet?", "What about the lavatory?", "What if you need the loo?",
            "How do you pee?", "What's the spout?", "What's the screen for?", "Who feeds you?"]
    say: Mrs Bask does Bovril, through a spout. For the other thing there's a screen, and I play something loud.
  reason:
    about: [ambition]
    asked: ["Why are you doing this?", "Is it worth it?", "Why don't you give up?", "Can you stop for a minute?",
            "Why do it?", "What's the point?", "Why not just stop?", "Stop playing."]
    say: I was never going to play better than anyone. And then Mr Bask pointed out that there was longer.
  request:
    about: [requests]
    asked: ["Do you take requests?", "Play me something.", "What's that you're playing now?",
            "What is your favourite tune?", "Play something else.", "What are you playing now?",
            "Do you know any jazz?"]
    say: It's all become one piece, really. If you wait, yours will come round in it.
  behind:
    about: [desk]
    asked: ["Who sits behind you?", "Can you see the desk from there?", "What can you see in the lid?",
            "Whose desk is that?", "Can you see behind you?", "What do you mean, in the lid?",
            "Is the lid like a mirror?"]
    say: >-
      That's Miss Prewitt's place. It all comes up in the lid, you know, rather dark and wide. Mrs Bask does it
      with beeswax.
