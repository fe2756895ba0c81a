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
  deflect: ["I cannot parse that, Sergeant. Recast it.", "Kindly put that in some other form.",
            "(She waits, pen lifted, for a clearer question.)"]
  acknowledge: ["I have noted the time of that remark.", "That was a remark, I think, and not a question."]
  asks_back: ["Define your terms.", "That admits of two readings."]
  greeted: ["Sergeant.", "Good evening. You are dripping on the blotter."]
  farewell: ["(She clicks the stopwatch.) Quite.", "Kindly shut the door."]
  refers: ["That falls to {friend}.", "I refer you to {friend}."]
  steers: ["I am prepared to discuss {subject}.", "You have not exhausted {subject}."]
  no_reason: ["The Association does not give reasons.", "I record. I do not account for."]
  no_more: ["That is the whole of the entry.", "I have finished."]
  sure: ["I do not say things twice.", "You have my answer."]
  shown: ["I have seen it, thank you.", "You are holding it upside down."]
  agreed_with: ["Then that is agreed."]
  disagreed_with: ["Your dissent is recorded."]
conversation:
  absent:
    about: [empty_chair]
    hidden: true
    when: knows.empty_chair
    asked: ["Desmond saw you leave your desk.", "You left the pavilion at five past ten.", "You went to the arcade.",
            "I have a witness who says you went out.", "You were gone for a quarter of an hour."]
    versions:
      - {when: lie.prewitt.where == caught, say: "I have conceded fifteen minutes. I do not propose to do it again."}
      - say: >-
          (She uncaps her pen, and strikes out two words.) Not "present throughout", then. I was in the arcade
          from five past ten, and copied the tunes from the programme. I wanted air.
        then: {catch: prewitt.where}
        leads_to: [errand]
  not_pocock:
    about: [cross]
    hidden: true
    when: [knows.cross, has.receipt]
    asked: ["Pocock cannot write.", "It wasn't Ernie who signed it.", "Rita says he only makes his mark."]
    versions:
      - when: lie.prewitt.history == caught
        say: "I have withdrawn Mr Pocock. It was unworthy, and he always spoke well of me."
      - say: >-
          I had forgotten that. Then there is only one other E. P. I took twenty pounds, for my mother, and Mr Bask
          has had my signature on demand ever since. He said that he kept the receipt in his breast pocket.
        then: {catch: prewitt.history}
  wrong_tune:
    about: [march]
    hidden: true
    when: knows.march
    asked: ["Rita heard a march, not a waltz.", "Your log is wrong.", "He was playing the Gladiators.",
            "Why did you falsify the log?"]
    versions:
      - when: lie.prewitt.where == caught
        say: "A march? Then the log is in error. I have never had to say that before."
      - say: (A short pause.) Mrs Bask is not musical. Unless somebody saw my chair empty, the log stands.
  errand:
    about: [arcade, execution]
    asked: ["Did you go into the arcade?", "What did you do in the arcade?", "Was he alive when you got there?",
            "Why did you leave your desk?", "Did you see Bask there?", "What did you and Bask talk about?",
            "What happened in the arcade?", "Was he dead when you left?", "Did you ask for the receipt back?"]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: I made a request, and it was declined. I shall not go beyond that without a caution.
      - when: lie.prewitt.where == caught
        say: "I considered the machines. The Execution is out of order. I am not asked to notice promoters."
      - say: I have no use for an arcade. I can be disappointed for nothing.
  searched:
    about: [pockets]
    asked: ["Did you go through his pockets?", "What were you looking for on the body?",
            "The receipt was in the cash box all along.", "You tore his pocket looking for it."]
    versions:
      - when: lie.prewitt.history == caught
        say: >-
          (You tell her where the receipt was. The cash box is at her elbow.) He distinctly said the breast
          pocket.
      - say: You have seen the suit, Sergeant. Would you put your hand in it?
  cheated:
    about: [cheating]
    hidden: true
    when: lie.desmond.where == caught
    asked: ["Desmond fell asleep.", "Did you know that Desmond cheated?", "He used the pianola roll while he slept."]
    versions:
      - {when: lie.prewitt.where == caught, say: "I did not observe it. I find that I am glad."}
      - say: Had he done so, I must have seen it. You will appreciate that I therefore cannot have heard you.
  association:
    about: [association, yearbook, committee, feats, holborn]
    asked: ["What is the Association?", "How long have you been an adjudicator?", "Do you enjoy your work?"]
    say: >-
      The Feats of Endurance Association, of Holborn. I have given it thirty-one years. It has given me the
      stopwatch, on loan.
  hobb:
    about: [hobb]
    asked: ["Who is Mr Hobb?", "When do you sleep?", "Does anybody relieve you?"]
    say: >-
      Mr Hobb takes four until nine each morning. He went ashore at breakfast, with his chest, and has no other
      features.
  stopwatch:
    about: [stopwatch]
    asked: ["Is your stopwatch accurate?", "Do you time everything?", "May I see your watch?"]
    say: It loses a second a fortnight, and I allow for it. You took four to ask.
  remorse:
    about: [reputation]
    when: lie.prewitt.history == caught
    asked: ["What would happen if the Association found out?", "Why didn't you go to the police?",
            "Why didn't you refuse him?", "Do you regret it?", "Why did you keep doing it?"]
    say: They would have printed an erratum slip, Sergeant, with my name on it. I used to lie awake and proof-read it.
  struck:
    about: [blow]
    hidden: true
    asked: ["You hit him with the mallet.", "You rinsed it in the bucket afterwards.", "You had better confess.",
            "You struck him from behind.", "Why did you kill him?"]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: (She straightens a cuff.) That is a narrative, Sergeant. Your constable has a form for it.
      - say: You have omitted the working. I could not allow it even if it were the right answer.
  framed:
    about: [frame]
    hidden: true
    when: knows.quarrel
    asked: ["You tried to frame Rita.", "Did you plant the earring?", "Would you let Mrs Bask hang?"]
    say: >-
      (She is slower than usual.) Everything I told you about Mrs Bask is accurate. I had not got as far as
      hanging.
  lodged:
    about: [office]
    asked: ["Why are you in the office?", "Why aren't you out there watching him?"]
    say: Your constable has read that witnesses should be kept apart. He could not move the piano.
  rules:
    about: [rules]
    asked: ["What is Rule 4?", "How many rules are there?", "What does the rule book say?"]
    say: There are nineteen. Rule 4 is that what the adjudicator does not see has not occurred. I drafted it.
