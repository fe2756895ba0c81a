# The pianist. He lies about playing without a break, to save his record. He leaves the story at two.
name: Desmond
names: [desmond tuckett, tuckett, mr tuckett, pianist, des]
pronoun: he
text: A dress suit with a man subsiding in it. His fingers are taped, and the size of saveloys.
sketch: gentle pianist, awake since Monday
intro: '"Do come in," says the pianist, to a point on your left. "Both of you."'
schedule:
  - {at: "23:00", room: pavilion, doing: playing something that used to be a foxtrot}
lines:
  deflect: ["Sorry. I was listening, and then it was Wednesday.", "That went by rather fast. Could you try other words?",
            "I had the beginning of that, and I've put it down somewhere."]
  acknowledge: ["How lovely. Or awful.", "(His head goes down, and he has trouble getting it back up.)"]
  asks_back: ["Could you take that from the top?", "Sorry, which of you said that?"]
  greeted: ["Hello. Excuse my not getting up.", "Good morning, or whatever we're having."]
  farewell: ["Do come again. I'm on till two.", "Mind the heron."]
  refers: ["I think {friend} knows that one.", "Ask {friend}, who has been to bed."]
  steers: ["I still know {subject}.", "I could manage {subject}."]
  no_reason: ["There was a reason. It had a sort of handle.", "The whys went on Thursday."]
  no_more: ["I've lost my place. Could you give me a question to come in on?", "I go on better if I'm asked things."]
  sure: ["I think so. Did it sound true?", "As sure as I am of anything."]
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
            "Rita says you didn't miss a note."]
    versions:
      - when: lie.desmond.where == caught
        say: "It was the roll. Ten minutes. I think about them all the time."
        leads_to: [dared]
      - say: No, it wasn't me. I did hope somebody might think so. It's a pianola, and I was underneath, asleep.
        then: {catch: desmond.where}
        leads_to: [dared]
  dared:
    about: [chance, empty_chair]
    when: lie.desmond.where == caught
    asked: ["How did you dare?", "Why didn't Miss Prewitt notice?", "Where was the adjudicator while you slept?",
            "Which way did she go?", "When did she get back?", "Did she say anything when she came back?",
            "How did you get away with it?", "How long was she gone?", "Weren't you worried she'd see?",
            "Didn't she stop you?"]
    say: >-
      I can see her desk in the lid, and at five past ten she got up and went out. The arcade way, like someone
      going to the dentist. The roll woke me, flapping, and she came in at twenty past, like someone who's been.
      Her cuffs were wet.
    why: She didn't say. She's never so much as blown her nose before.
    really: She isn't one of the things I see. They're mostly birds.
    then: {learn: [empty_chair]}
  silence:
    about: [silence]
    when: knows.empty_chair
    asked: ["Why didn't you tell me she had left?", "Will you swear to that in court?",
            "Why did you cover for her?", "Why keep quiet about it?"]
    say: >-
      If she wasn't there, then I wasn't watched, and it's all been for nothing. I'll swear to it, though, if
      someone holds the book.
  heron:
    about: [heron]
    asked: ["What heron?", "Tell me about the bird.", "Are you seeing things?"]
    say: Row F. It doesn't clap, but it's stayed.
    really: I know it isn't there. I can always tell, because the ones that aren't there look interested.
  fingers:
    about: [hands]
    asked: ["What has happened to your hands?", "Do your fingers hurt?", "Can you grip anything?"]
    say: They stopped closing on Thursday. I just lower them on to it, like washing.
    then: {learn: [hands]}
  awake:
    about: [sleep, hatpin, spout]
    asked: ["How do you stay awake?", "When did you last sleep?", "How do you eat or go to the lavatory?",
            "Did you doze off?", "Wake up!"]
    versions:
      - when: lie.desmond.where == caught
        say: "Bovril, the hatpin, and now those ten minutes. I'm making them last."
      - say: Bovril through a spout, and Mr Bask's hatpin. For the other thing there's a screen, and I play something loud.
  reason:
    about: [ambition]
    asked: ["Why are you doing this?", "Is it worth it?", "Why don't you give up?", "Can you stop for a minute?"]
    say: I was never going to play better than anyone. And then Mr Bask pointed out that there was longer.
  request:
    about: [requests]
    asked: ["Do you take requests?", "Play me something.", "What's that you're playing now?", "What is your favourite tune?"]
    say: It's all become one piece, really. If you wait, yours will come round in it.
  behind:
    about: [desk]
    asked: ["Who sits behind you?", "Can you see the desk from there?", "What can you see in the lid?"]
    say: >-
      That's Miss Prewitt's place. It all comes up in the lid, you know, rather dark and wide. Mrs Bask does it
      with beeswax.
