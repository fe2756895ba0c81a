# The adjudicator, who did it. She lies twice: about her desk, and about how long she had known Bask.
name: Miss Prewitt
names: [prewitt, edith, edith prewitt, adjudicator]
pronoun: she
text: Sixty, grey and plumb vertical, with a stopwatch on a bootlace. Her cuffs are turned back.
sketch: exact, chilly adjudicator of endurance records
intro: '"Prewitt. Your constable has put me in here. I have noted it as an irregularity."'
schedule:
  - {at: "23:00", room: office, doing: sitting without the help of the chair back}
lines:
  deflect: ["I cannot parse that, Sergeant. Put it another way.",
            "Kindly put that in some other form.",
            "(She waits, pen lifted.) Again, please, in different words."]
  acknowledge: ["I have noted the time of that remark, but not its drift. Put it another way.",
                "If that was an objection, Sergeant, restate it. One point at a time."]
  asks_back: ["I am not certain which you mean. Kindly rephrase it.",
              "That is loosely put. Tighten it."]
  greeted: ["Sergeant.", "Good evening. You are dripping on the blotter."]
  farewell: ["(She clicks the stopwatch.) Quite.", "Kindly shut the door."]
  refers: ["That falls to {friend}.", "I refer you to {friend}."]
  steers: ["I am prepared to discuss {subject}.", "You have not exhausted {subject}."]
  no_reason: ["The Association does not give reasons.", "I record. I do not account for."]
  no_more: ["That is the whole of the entry.", "I have finished."]
  sure: ["You have my answer. If you dispute it, say on what ground.",
         "I do not say things twice. Objections must be specific."]
  shown: ["I have seen it, thank you.", "You are holding it upside down."]
  agreed_with: ["Then that is agreed."]
  disagreed_with: ["Your dissent is recorded."]
conversation:
  absent:
    about: [empty_chair]
    hidden: true
    asked: ["Desmond saw you leave your desk.", "You left the pavilion at five past ten.", "You went to the arcade.",
            "I have a witness who says you went out.", "You were gone for a quarter of an hour.",
            "You weren't at your desk.", "You were seen leaving.", "You weren't there.",
            "You can't have been in the room.", "You weren't present throughout.", "Desmond saw you in the lid.",
            "You slipped out.", "If you'd been there you would have seen him stop.",
            "Desmond was asleep under the piano, so you weren't at your desk."]
    versions:
      - {when: lie.prewitt.where == caught, say: "I have conceded fifteen minutes. I do not propose to do it again."}
      - when: knows.empty_chair
        say: >-
          (She uncaps her pen, and strikes out two words.) Not "present throughout", then. I was in the arcade
          from five past ten, and copied the tunes from the programme. I wanted air.
        then: {catch: prewitt.where}
        leads_to: [errand]
      - when: lie.desmond.where == caught and not gone.desmond
        say: >-
          (The pen stops.) You infer that I was absent, because he would not otherwise have dared. It is neatly
          done, but an inference is not a witness. Has Mr Tuckett said that he saw me go?
      - say: That is a supposition. I shall answer it when you have somebody who saw the chair without me in it.
  not_pocock:
    about: [cross]
    hidden: true
    when: [knows.cross, has.receipt]
    asked: ["Pocock cannot write.", "It wasn't Ernie who signed it.", "Rita says he only makes his mark.",
            "He can't even write.", "Ernie signs with a cross.", "Pocock is illiterate.", "It can't have been Pocock.",
            "He couldn't have written it."]
    versions:
      - when: lie.prewitt.history == caught
        say: "I have withdrawn Mr Pocock. It was unworthy, and he always spoke well of me."
      - say: >-
          I had forgotten that. Then there is only one other E. P. I took twenty pounds, for my mother's nursing
          home, and Mr Bask has had my signature on demand ever since.
        then: {catch: prewitt.history}
  wrong_tune:
    about: [march]
    hidden: true
    when: knows.march
    asked: ["Rita heard a march, not a waltz.", "Your log is wrong.", "He was playing the Gladiators.",
            "Why did you falsify the log?", "Your log is false.",
            "He was playing Entry of the Gladiators, not the Skaters' Waltz.", "It wasn't a waltz.",
            "You copied the log from the programme.", "You got the tune wrong.", "Rita heard something different.",
            "The march isn't in your log.", "You made up the log."]
    versions:
      - when: lie.prewitt.where == caught
        say: "A march? Then the log is in error. I have never had to say that before."
      - when: lie.desmond.where == caught
        say: >-
          (She loses a little colour.) Then I have entered a waltz for a march. That shows that I was inattentive,
          Sergeant. To show that I was absent, you need somebody who saw me go.
      - say: >-
          (A short pause.) So it is my log against Mrs Bask's ear. She is not musical, and she had a wall in the
          way. Unless the pianist bears her out, the log stands.
  errand:
    about: [arcade, execution]
    asked: ["Did you go into the arcade?", "What did you do in the arcade?", "Was he alive when you got there?",
            "Why did you leave your desk?", "Did you see Bask there?", "What did you and Bask talk about?",
            "What happened in the arcade?", "Was he dead when you left?", "Did you ask for the receipt back?",
            "Was Bask there?", "Did you speak to him there?", "What did you ask him?", "What request?",
            "Did you see the body?", "For the air?", "Why did you go there?", "Why go to the arcade for air?",
            "What were you doing for fifteen minutes?"]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: I made a request, and it was declined. I shall not go beyond that without a caution.
      - when: lie.prewitt.where == caught
        say: >-
          I considered the penny machines. The one with the little gallows is out of order. I did not look about for
          Mr Bask, and you have shown no reason why I should have.
      - say: I have no use for an arcade. I can be disappointed for nothing.
  searched:
    about: [pockets]
    hidden: true
    asked: ["Did you go through his pockets?", "What were you looking for on the body?",
            "You tore his pocket looking for it.", "That's why you went through his pockets.",
            "You searched him for the receipt.", "His breast pocket was torn.", "You turned out his pockets.",
            "You didn't find it, did you?"]
    versions:
      - when: lie.prewitt.history == caught
        say: >-
          I have not said that I touched him. Whoever did was evidently misinformed. Where was it, as a matter of
          record?
        leads_to: [kept]
      - say: >-
          You have seen the suit, Sergeant. Would you put your hand in it? You would first have to show that it held
          something of mine.
  kept:
    about: [hiding_place]
    hidden: true
    when: lie.prewitt.history == caught
    asked: ["The receipt was in the cash box all along.", "It was in the cash box.", "In the cash box.",
            "The cash box.", "Rita had it.", "Rita found it in the cash box.", "He kept it in the office.",
            "It was in greaseproof at the bottom of the box.", "It was never in his pocket."]
    say: >-
      (She looks at the cash box. It has been at her elbow since half past ten.) He distinctly said the breast
      pocket.
    really: That was not a statement. It was a correction.
  motive:
    about: [grudge]
    hidden: true
    asked: ["You wanted the receipt back.", "You killed him to get it back, didn't you?", "That gives you a motive.",
            "You killed him for the receipt.", "He wouldn't give it back, would he?", "You'd had enough of him.",
            "You wanted to be free of him.", "You had every reason to want him dead."]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: >-
          I have wanted it back for seven years, and he survived them. You have a reason and a quarter of an hour,
          Sergeant. If you have the mallet as well, accuse me.
      - when: lie.prewitt.history == caught
        say: I have wanted it back for seven years, and he survived them. You have still to get me out of my chair.
      - say: You have not established that he had anything of mine.
  cheated:
    about: [cheating, pianola]
    hidden: true
    asked: ["Desmond fell asleep.", "Did you know that Desmond cheated?", "He used the pianola roll while he slept.",
            "Is it a pianola?", "The piano was playing itself.", "Desmond was asleep under the piano.",
            "Why didn't you see him lie down?", "How did you miss him sleeping?", "He stopped for ten minutes.",
            "He's admitted it was a pianola."]
    versions:
      - {when: lie.prewitt.where == caught, say: "I did not observe it. I find that I am glad."}
      - when: lie.desmond.where == caught
        say: >-
          (The stopwatch clicks, unasked.) Had he left the keys, I must have seen it. Either he is mistaken or I was
          not there, and I have not heard that he saw me go.
      - say: >-
          He could not so much as lean without my seeing. Bring me that from Mr Tuckett himself, and I shall
          consider my position.
  rinsed:
    about: [rinsing]
    hidden: true
    asked: ["You rinsed it in the bucket afterwards.", "You got your cuffs wet washing the mallet.",
            "You washed the mallet.", "Your cuffs are wet from the fire bucket.", "Only your cuffs are wet.",
            "Whoever washed the mallet got wet sleeves.", "You had your hands in the bucket.",
            "The rest of you is dry."]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: >-
          (She puts her hands under the desk.) That is the first thing you have said that I should not care to see
          in writing. It has no force until you accuse me.
      - when: lie.prewitt.where == caught
        say: >-
          (She puts her hands under the desk.) And why should I wash a mallet for a man I met on Monday? You have no
          reason, Sergeant.
      - say: >-
          (She puts her hands under the desk.) The bucket is in the arcade, and I was in the pavilion. You must move
          one of us.
  head:
    about: [sailors_head]
    hidden: true
    when: told.prewitt.noise
    asked: ["How do you know that his head goes back?", "You saw the Sailor laugh.",
            "How could you see the Sailor from your desk?", "You can't see his head from the pavilion.",
            "You must have been there to see that.", "How do you know what his head does?"]
    versions:
      - when: lie.prewitt.where == caught
        say: "I have said that I was in the arcade. One looks where the noise is. I did not look lower."
      - say: >-
          (A pause of two seconds.) I assume that it does. They generally do. A slip of the tongue is not a witness,
          Sergeant.
  five_past:
    about: [assignation]
    hidden: true
    asked: ["He said 'Five past, then' to you.", "He told you five past, didn't he?", "You were the old friend.",
            "You had an appointment with him.", "He was meeting you at five past.",
            "Desmond heard him make an appointment at your desk.", "He went to the arcade to meet you.",
            "What was happening at five past?"]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: He did not ask, you will notice. He never had to.
      - when: lie.prewitt.where == caught
        say: That we were in one arcade does not make us acquainted. You would need something in writing.
      - say: People often tell me the time, Sergeant. It is the stopwatch. You have nobody who saw me act on it.
  certified:
    about: [certificate]
    hidden: true
    asked: ["You were the adjudicator at Rhyl.", "Were you the judge at Rhyl?", "You were at Rhyl, weren't you?",
            "Who certified the pole-sitter?", "Bask asked for you specially.", "Why did he keep saying Rhyl to you?",
            "You've worked for him before.", "Did you certify Pocock's record?"]
    versions:
      - {when: lie.prewitt.history == caught, say: "Rhyl was mine, and every one since. He liked to have his own."}
      - say: >-
          The Association has eleven adjudicators, and the Yearbook does not name them. If you wish to put me at
          Rhyl, do it on paper.
  association:
    about: [association, yearbook, committee, feats, holborn]
    asked: ["What is the Association?", "How long have you been an adjudicator?", "Do you enjoy your work?",
            "What association?", "Who do you work for?", "What does an adjudicator do?", "What's the Yearbook?"]
    say: >-
      The Feats of Endurance Association, of Holborn. I have given it thirty-one years. It has given me the
      stopwatch, on loan.
  hobb:
    about: [hobb]
    asked: ["Who is Mr Hobb?", "When do you sleep?", "Does anybody relieve you?", "Who's Hobb?", "Where is Hobb?",
            "Could Hobb have done it?"]
    say: >-
      Mr Hobb takes four until nine each morning. He went ashore at breakfast, with his chest, and has no other
      features.
  stopwatch:
    about: [stopwatch]
    asked: ["Is your stopwatch accurate?", "Do you time everything?", "May I see your watch?",
            "What's the stopwatch for?", "Why do you time things?", "What time do you make it?"]
    say: It loses a second a fortnight, and I allow for it. You took four to ask.
  remorse:
    about: [reputation]
    when: lie.prewitt.history == caught
    asked: ["What would happen if the Association found out?", "Why didn't you go to the police?",
            "Why didn't you refuse him?", "Do you regret it?", "Why did you keep doing it?",
            "Why not own up years ago?", "What were you afraid he'd do?", "Are you ashamed?"]
    say: They would have printed an erratum slip, Sergeant, with my name on it. I used to lie awake and proof-read it.
  bribe:
    about: [nursing_home]
    hidden: true
    when: lie.prewitt.history == caught
    asked: ["Why did you take the money?", "Why did you need the money?", "What did you need twenty pounds for?",
            "Tell me about the nursing home.", "Why did you take the bribe?", "Was it for your mother?",
            "What did you spend it on?",
            "You took twenty pounds from Bask at Rhyl, didn't you?"]
    say: The home was four guineas a week, and I was five weeks behind. They had begun to put her near the door.
  struck:
    about: [blow]
    hidden: true
    asked: ["You hit him with the mallet.", "You struck him from behind.", "Why did you kill him?",
            "You picked up the mallet.", "You waited till he turned his back.", "You hit him while he combed his hair."]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: (She straightens a cuff.) That is a narrative, Sergeant. Your constable has a form for it.
      - when: lie.prewitt.where == caught
        say: A stranger, for no reason? You have the place, Sergeant, and nothing under "why".
      - when: lie.prewitt.history == caught
        say: From my desk? You have a reason, Sergeant, but nobody has yet been quoted as seeing me get up.
      - say: You have omitted the working. I could not allow it even if it were the right answer.
  framed:
    about: [frame]
    hidden: true
    when: knows.quarrel
    asked: ["You tried to frame Rita.", "Did you plant the earring?", "Would you let Mrs Bask hang?",
            "You want me to blame the widow.", "You left the earring there on purpose.",
            "You'd let Rita take the blame."]
    say: >-
      (She is slower than usual.) Everything I told you about Mrs Bask is accurate. I had not got as far as
      hanging.
  lodged:
    about: [office]
    asked: ["Why are you in the office?", "Why aren't you out there watching him?", "Who put you in here?",
            "Why aren't you at your desk now?", "What irregularity?", "Why did the constable move you?"]
    say: Your constable has read that witnesses should be kept apart. He could not move the piano.
  rules:
    about: [rules]
    asked: ["What is Rule 4?", "How many rules are there?", "What does the rule book say?", "What are the rules?",
            "What is Rule 1?", "What's Rule 9?", "Who wrote the rules?"]
    say: >-
      There are nineteen, and I drafted them. Most concern food. The one that matters is Rule 4, that what the
      adjudicator does not see has not occurred.
  bicycle:
    about: [bicycle]
    hidden: true
    asked: ["Who ate a bicycle?", "A man ate a bicycle?", "Why did he threaten you?", "Tell me about the bicycle.",
            "What bicycle?", "Did he finish the bicycle?"]
    say: That was in 1947. I disallowed it. He had left the bell.
