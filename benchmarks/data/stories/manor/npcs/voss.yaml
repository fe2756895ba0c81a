# Dr Voss and what can be asked. Model-written.
name: Dr Voss
pronoun: he
text: "A neat, tired doctor with frayed cuffs."
schedule: [{at: "08:00", room: hall, doing: "writing his notes", firm: true}]
needs:
  favour:
    room: study
    ask: "I left my stethoscope in the study. Would you look for it?"
    task: "find his stethoscope"
    did: "find his stethoscope"
    text: "You find it behind the decanter."
    thanks: "Careless of me. Much obliged."
conversation:
  cause:
    about: ["death", "edmund"]
    asked: ["What did Sir Edmund die of?", "What was the cause of death?", "What killed him?"]
    say: "Heart failure, in my opinion."
    why: "He was seventy and ate like a bishop."
    more: "I see no need to look further."
  time:
    about: ["death"]
    asked: ["When did he die?", "What was the time of death?", "How long had he been dead?"]
    say: "Between one and three, I should say."
    why: "I go by the stiffening."
    more: "A warm room can mislead, of course."
  marks:
    about: ["body"]
    asked: ["Were there marks on the body?", "Was he injured?", "Any sign of a struggle?"]
    say: "A small bruise on the brow, where it met the desk."
  pain:
    about: ["death"]
    asked: ["Did he suffer?", "Was it a quick death?", "Would he have been in pain?"]
    say: "A few minutes of discomfort, no more."
  poison:
    about: ["poison"]
    asked: ["Could it have been poison?", "Might something have been put in his brandy?", "Have you ruled out an overdose?"]
    say: "It's possible, as most things are."
    why: "Digitalis looks very like the disease it treats."
    more: "Brandy would hide the taste."
  health:
    about: ["edmund", "illness"]
    asked: ["Was Sir Edmund ill?", "Did he have a weak heart?", "How had his health been?"]
    say: "He'd had an irregular pulse for three years, and gout for twenty."
  medicine:
    about: ["drops"]
    asked: ["What medicine did he take?", "What had you prescribed?", "Tell me about his drops."]
    say: "Tincture of digitalis, ten drops at night."
  dose:
    about: ["drops", "poison"]
    asked: ["How much digitalis would be fatal?", "What is a lethal dose?", "How many drops would kill a man?"]
    say: "A few spoonfuls, for a heart like his."
  bag:
    about: ["bag"]
    asked: ["What do you carry in your bag?", "Is anything missing from your bag?", "Could someone have taken your drugs?"]
    say: "The usual things, less one bottle. I must have left it at the surgery."
    why: "I've been rushed lately."
    more: "The bag was in the hall all through dinner."
  alibi:
    about: ["alibi", "last_night"]
    asked: ["Where were you last night?", "When did you leave the house?", "What did you do after dinner?"]
    say: "I left at ten and walked home across the park."
    why: "It was a fine night."
    more: "My housekeeper was asleep, so you have only my word."
  called:
    about: ["this_morning"]
    asked: ["Who called you this morning?", "When did you get here today?", "How did you learn of the death?"]
    say: "Pell telephoned at seven. I was here by twenty past."
  dinner:
    about: ["dinner"]
    asked: ["What was discussed at dinner?", "How did he seem at the table?", "Did anything happen during the meal?"]
    say: "He talked about old times, rather pointedly."
    why: "He liked to make a guest uneasy."
    more: "He asked how long chemists keep their books."
  friend:
    about: ["edmund"]
    asked: ["How long had you known Sir Edmund?", "Were you and he friends?", "How did you meet the deceased?"]
    say: "Thirty years. We played chess on Fridays, and I lost tactfully."
  debts:
    about: ["debts"]
    asked: ["Are you in debt?", "Do you gamble?", "Why did you sell your car?"]
    say: "I've been unlucky at Newmarket."
    why: "One always thinks the next will put it right."
    more: "It's about two thousand."
  loan:
    about: ["debts", "edmund"]
    asked: ["Did you borrow from Sir Edmund?", "Did you owe the dead man money?", "Had he ever lent you anything?"]
    say: "Four hundred, last spring. He never pressed me."
  beatrice:
    about: ["beatrice"]
    asked: ["Did you attend Lady Beatrice?", "How did his wife die?", "What was her ladyship's last illness?"]
    say: "A fever that strained the heart. I did all that could be done."
    why: "These things turn suddenly."
    more: "I'd been up three nights, and the light was poor."
  cheque:
    about: ["cheque", "julian"]
    asked: ["What do you know about the forged cheque?", "Was Julian really a forger?", "Who signed that cheque?"]
    say: "Everyone took it to be the boy. I had no reason to differ."
  on_clara:
    about: ["clara"]
    asked: ["What do you think of Clara?", "Is the daughter capable of murder?", "How would you describe Miss Clara?"]
    say: "Clever and highly strung."
    why: "She has had nothing to use her mind on."
    more: "She did sometimes measure his drops."
  on_pell:
    about: ["pell"]
    asked: ["What do you make of Pell?", "Is the butler reliable?", "Can I believe what Pell says?"]
    say: "Devoted, but deafer than he admits."
  career:
    about: ["job"]
    asked: ["Why did you become a doctor?", "What drew you to medicine?", "Did you always want to be a physician?"]
    say: "My mother decided it when I was four."
    why: "I'd bandaged the cat."
    more: "I should have liked the piano."
  training:
    about: ["job"]
    asked: ["Where did you train?", "What are your qualifications?", "Which medical school did you attend?"]
    say: "Edinburgh, and then four years of field hospitals."
  wife:
    about: ["helen"]
    asked: ["Are you married?", "Who is Helen?", "Tell me about your wife."]
    say: "Helen and I are married still, on paper. She lives in Bath."
  wife_left:
    about: ["helen"]
    asked: ["Why did Helen leave you?", "What went wrong with your marriage?", "What made your wife go?"]
    say: "I staked her mother's piano on a horse."
    why: "It was a certainty."
    more: "She waited until the men had carried it out."
  son:
    about: ["peter"]
    asked: ["Do you have children?", "Who was Peter?", "Tell me about your son."]
    say: "We had one boy, Peter. He collected birds' eggs."
  son_death:
    about: ["peter"]
    asked: ["How did Peter die?", "What happened to your boy?", "How did you lose your son?"]
    say: "Diphtheria, at nine. I was out at somebody else's child."
    why: "I had taken it for a sore throat."
    more: "He would be thirty now."
  hands:
    about: ["hands"]
    asked: ["Why are your hands shaking?", "Are you nervous, Doctor?", "Have you been drinking?"]
    say: "I've had no breakfast, that's all."
  accuse:
    about: ["accusation"]
    asked: ["You poisoned him.", "I believe you are the murderer.", "You killed him to keep him quiet."]
    say: "That is slander, Inspector, until you can prove it."
  doubt:
    about: ["death"]
    asked: ["Your diagnosis is wrong.", "This was no heart attack.", "I don't believe it was natural."]
    say: "I bow to your years of medical study."
    why: "I've seen five hundred deaths."
    more: "Very few were interesting."
  tired:
    about: ["insomnia"]
    asked: ["I can't sleep.", "I've been up all night.", "I'm exhausted."]
    say: "Less tobacco and a long walk. I never follow it myself."
  certificate:
    about: ["certificate"]
    asked: ["Have you signed the death certificate?", "Is the paperwork done?", "Will you certify the death?"]
    say: "I have it here. May I sign it?"
    replies:
      "yes": {say: "Very sensible."}
      "no": {say: "As you please."}
      "wait": {said: ["Not until the tests are back", "Hold on till tomorrow"], say: "I can wait a day."}
  autopsy:
    about: ["post_mortem"]
    asked: ["Should there be a post-mortem?", "Who will do the autopsy?", "Will the body be examined?"]
    say: "If you insist on one. Shall I do it, or the county pathologist?"
    why: "The family would find it distressing."
    more: "I could have it done by tonight."
    replies:
      "voss": {said: ["You do it", "I'd like you to"], say: "I'll begin at once."}
      "county": {said: ["The county pathologist", "Get the other man"], say: "A slow man, but as you wish."}
  rounds:
    about: ["patients"]
    asked: ["Do you have patients waiting?", "Are you needed elsewhere?", "Are you in a hurry to leave?"]
    say: "I've a confinement in the village. Am I free to go?"
    replies:
      "yes": {say: "Then I'll just finish these notes."}
      "no": {say: "I'll tell the baby to wait."}
      "soon": {said: ["In an hour", "After a few more questions"], say: "I'll hold you to that."}
  records:
    about: ["records"]
    asked: ["May I see his medical records?", "Do you keep a poisons register?", "Where are your case notes?"]
    say: "They're at the surgery, and confidential. Have you a warrant?"
    why: "My patients expect it."
    more: "They're in some disorder besides."
    replies:
      "yes": {say: "Then I can hardly object."}
      "no": {say: "Then I must decline."}
      "get": {said: ["I can get one", "I'll have one by tonight"], say: "No doubt you can."}
  chess:
    about: ["chess"]
    asked: ["Who was winning the chess game?", "Why is the chessboard set out?", "Are you good at chess?"]
    say: "He had me in three moves. Do you play?"
    replies:
      "yes": {say: "I thought you might."}
      "no": {say: "You surprise me."}
  tip:
    about: ["racing"]
    asked: ["Have you a racing tip?", "Which horse do you fancy?", "Who will win on Saturday?"]
    say: "Blue Lantern, in the three o'clock. Are you a betting sort?"
    replies:
      "yes": {say: "Then go each way."}
      "no": {say: "Never start."}
