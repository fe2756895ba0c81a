# The constable. Everything he says is true. He stays with the body, so that each room has one person in it
# and a question needs no name.
name: Constable Ogle
names: [ogle, constable, policeman, officer]
pronoun: he
text: Twenty-three, in a cape that is still draining. He holds his notebook like a hymnal.
sketch: literal, hungry young constable
intro: '"Ogle, Sergeant. I found him. I have got it all down, if you care to ask. I''m to stop with the body, so I''ll
  copy your notes whenever you pass."'
schedule:
  - {at: "23:00", room: arcade, doing: dripping}
lines:
  deflect: ["I didn't follow that, Sergeant. Could you put it another way?",
            "(He licks the pencil.) You've lost me, Sergeant. Could you try it in other words?",
            "Sorry, Sergeant, I've water in that ear. Could you ask it differently?"]
  acknowledge: ["I'll put that under Remarks, Sergeant. If it wanted an answer, could you put it another way?",
                "(He writes down that you spoke.) I didn't get the sense, Sergeant. Could I have it as a question?"]
  asks_back: ["I'm not sure which you mean, Sergeant. Could you put it another way?",
              "I've half got that, Sergeant. Could I have it in other words?"]
  greeted: ["Sergeant.", "Still here, Sergeant."]
  farewell: ["We'll both be here, Sergeant.", "If you're passing the cocoa, Sergeant."]
  refers: ["I should put that to {friend}, Sergeant.", "That'd be {friend}, Sergeant."]
  steers: ["I've a page on {subject}.", "I could do you {subject}."]
  no_reason: ["We don't do why until the second year.", "I only took down the what, Sergeant."]
  no_more: ["That's the bottom of the page.", "After that it's just a drawing of a boat."]
  sure: ["It's in ink, Sergeant.", "I'd swear to it. I'd like the practice."]
  shown: ["Shall I call that an exhibit, Sergeant?", "I'd try that on one of the public, Sergeant."]
  agreed_with: ["Thank you, Sergeant."]
  disagreed_with: ["No, Sergeant. Sorry, Sergeant."]
conversation:
  # `accuse` fills in the name. This asks for the grounds, and the endings in world/case.yaml judge both.
  charge:
    about: [charge_sheet]
    raised: true
    when: flag.accused != nobody
    asked: ["Read me the charge sheet.", "I am ready to make the charge.", "Let's fill in the second box.", "Ready.",
            "I'm ready.", "Yes.", "OK.", "Go on.", "Prewitt killed him.", "It was her.", "It was him.",
            "It was Prewitt.", "It was Rita.", "It was Desmond.", "She did it.", "He did it.", "She's the killer.",
            "Arrest her.", "Charge her.", "Book her.", "Take her in.", "Let's do it.", "Let's finish this.",
            "Complete the charge.", "Carry on with the form.", "What's the next box?", "What do you need from me?"]
    versions:
      - when: [flag.accused == prewitt, lie.prewitt.where == caught, lie.prewitt.history == caught]
        say: >-
          Box one, Edith Prewitt. In the margin I've put where, the arcade, and why, Rhyl, both by her own account.
          That leaves box two, Sergeant, and it's ink, unless you say not yet. What ties the party to the mallet?
        replies: &witnessed
          earring:
            said: [The earring found beside him., The pearl by the body., She dropped her earring.]
            say: Earring. Two r's.
            then: {flags: {grounds: earring}}
          cuffs:
            said: [The wet cuffs., Her sleeves were damp., She washed it in the fire bucket and got wet., The bucket.,
                   Her cuffs., Her sleeves., She came back with wet cuffs., She rinsed the blood off it.]
            say: (He writes it, and looks at his own sleeve.) Past the wrists.
            then: {flags: {grounds: cuffs}}
          receipt:
            said: [The business with the receipt., The blackmail., The bribe at Rhyl., The money.]
            say: That's more of a why, Sergeant, but it's down now.
            then: {flags: {grounds: receipt}}
          hunch: &hunch
            said: [Nothing but a hunch., Instinct., I just know.]
            say: I'll put "information received".
            then: {flags: {grounds: hunch}}
          later: &later
            said: [Not yet., Wait., I don't know., I need more time.]
            say: I'll keep it dry, Sergeant. Ask me for the charge sheet when you want it.
      - when: knows.empty_chair
        say: >-
          Box one, {flag.accused}. A magistrate likes a where and a why as well, owned to, and I haven't both. But
          it's box two next, Sergeant, and that's ink, unless you say not yet. What ties the party to the mallet?
        replies: *witnessed
      - say: >-
          Box one, {flag.accused}. Box two's ink, Sergeant, unless you say not yet. What ties the party to the mallet?
          I can't say I've heard much that does.
        replies:
          later: *later
          hunch: *hunch
          earring:
            said: [The earring found beside him., The pearl by the body.]
            say: It's what the Superintendent would put.
            then: {flags: {grounds: earring}}
          cuffs:
            said: [The wet cuffs., Her sleeves were damp., She washed it in the fire bucket and got wet.]
            say: It'd be better with a witness to when they got wet, Sergeant, but it's down.
            then: {flags: {grounds: cuffs}}
  no_name:
    about: [box_one]
    hidden: true
    when: flag.accused == nobody
    asked: ["I know who did it.", "I've solved it.", "I think it was Prewitt.", "It was Miss Prewitt.",
            "Prewitt did it.", "Prewitt is the murderer.", "Rita did it.", "I want to make an arrest.",
            "I think it was the wife.", "It must be the pianist.", "How do I make an arrest?", "Get the handcuffs out.",
            "Have you got a form for this?"]
    say: Then it wants a name in box one, Sergeant. Say 'accuse' and who, and I'll do it in pencil, in case.
  next:
    about: [advice]
    asked: ["What should I do next?", "Any ideas?", "Have I got enough to make an arrest?", "What do we need to prove?",
            "What do you think now?", "I'm stuck.", "Who should I talk to?", "What now?", "What next?",
            "Where do I start?", "What am I missing?", "What would you do?"]
    versions:
      - when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: That's a where and a why, Sergeant. Accuse her, and I'll only need what ties her to the mallet.
      - when: [gone.desmond, not knows.empty_chair]
        say: I think we wanted more out of Mr Tuckett, Sergeant, and he's been put away.
      - when: lie.prewitt.where == caught
        say: "We've a where for her, Sergeant. For a why, I'd want whatever he kept locked up, and whose it is."
      - when: lie.prewitt.history == caught
        say: "We've a why for her, Sergeant. Now it wants somebody who saw her out of that chair."
      - say: >-
          Magistrates like a where and a why, out of the party's own mouth, and something to tie them to the
          mallet. I'd get everyone's story, and then tell each of them what the others said.
  pockets:
    about: [pockets, wallet]
    asked: ["What was in his pockets?", "Was anything taken from the body?", "Had he been robbed?",
            "Was he carrying anything?", "What did he have on him?", "Is anything missing?", "Was it a robbery?",
            "What did they take from him?", "Anything missing from his pockets?", "What was taken?",
            "Why were his pockets turned out?", "What were they looking for?", "What did they want?",
            "What's in his wallet?", "Did they find it?", "Did you search him?", "Why his socks?"]
    say: >-
      Nothing's gone that I can tell, Sergeant. They left a wallet, with four pounds and a photograph. It was something
      flat they were after. They'd started with the breast pocket, and torn the lining.
    more: I don't think they found it, Sergeant. You don't go on to a man's socks if you've found it.
    leads_to: [filey]
  found:
    about: [discovery]
    asked: ["When did you find him?", "Who found the body?", "What time did you find the body?",
            "How did you find him?", "Where was he lying?", "Was he dead when you found him?", "Did you find him?",
            "Was anyone with him when you found him?", "Who discovered him?"]
    say: >-
      I did, Sergeant, at twenty-five past ten, coming in off the deck. Face down under the Sailor, quite dead, and
      nobody by. I asked him to move along.
    leads_to: [death, afterwards]
  orders:
    about: [orders]
    hidden: true
    asked: ["Stay with the body.", "Stay here.", "Guard the body.", "Don't let anyone in?", "Don't touch anything?",
            "Keep an eye on things.", "Keep everyone out.", "Stay with him.", "Carry on, Constable.",
            "Write that down.", "Make a note of that.", "Thanks, Constable, stay with the body."]
    say: ["Yes, Sergeant. He's no trouble.", "Very good, Sergeant. I'll put down that I was told."]
  errands:
    about: [errands]
    hidden: true
    asked: ["Come with me.", "Follow me.", "Fetch Mrs Bask.", "Bring them all here.", "Go and get the suspects.",
            "Round everybody up.", "Search the pier.", "Go and question them.", "Call for help."]
    say: >-
      I'm to stop with the body, Sergeant, in case it's disturbed. They're none of them far, and they can't get
      further.
  wound:
    about: [wound, doctor]
    asked: ["What does the wound tell us?", "Was there a struggle?", "Could it have been an accident?",
            "Has a doctor seen him?", "Could a woman have done it?", "Could he have done it himself?",
            "What are the injuries?", "Was the killer left handed?", "Where was he hit?", "Did he put up a fight?",
            "How many blows?", "Was he hit from behind?", "Would it take a strong man?", "Why was his comb out?"]
    say: >-
      No doctor till the plank, Sergeant, but it's the back of the head, and he'd his comb out. No struggle, and
      he can't have done it himself. It wouldn't need strength, only somebody he didn't mind turning his back on.
  afterwards:
    about: [alarm]
    asked: ["What did you do after you found him?", "Where was everyone when you raised the alarm?",
            "Have you moved anything?", "How did they take the news?", "Did you touch anything?",
            "What did you do next?", "Who did you tell?", "Why did you separate them?", "Why was Rita out of breath?"]
    say: >-
      Sheeted him, telephoned you, and went round. Mr Tuckett was playing, Miss Prewitt was ruling a line, and
      Mrs Bask was at her urn, out of breath. I put the ladies in separate rooms. It's in the manual.
  delay:
    about: [delay]
    asked: ["Why did you take so long to find him?", "Why didn't you go when the Sailor laughed?",
            "You waited twenty minutes for cocoa?", "Why did it take fifteen minutes?",
            "Why didn't you come straight away?", "Why wait so long?", "Why not go and look at once?",
            "If you heard it laugh, why did it take you a quarter of an hour to find him?"]
    say: I thought if I left, she'd open. It's how they get you with buses.
  cocoa:
    about: [shutter, cocoa]
    asked: ["Was the tea bar open tonight?", "Are you certain the tea bar was shut?", "Was Rita at her counter?",
            "Tell me about the shutter.", "Where was Rita?", "Where was the wife at ten past ten?",
            "Did you see Mrs Bask?", "Was anyone in the tea bar?", "Did you get your cocoa?", "So Rita wasn't there.",
            "Rita says she was at her counter."]
    say: Shut from ten till twenty past, Sergeant, and nobody behind it. I could see the cocoa.
    then: {learn: [shutter]}
  gate:
    about: [gate]
    asked: ["Who has the key to the gate?", "When did you lock the gate?", "Could someone be hiding on the pier?",
            "Could anyone have got off the pier?", "Is the gate locked?", "Could somebody have climbed the gate?",
            "Has anyone left?"]
    say: >-
      Chained at nine, and opened once, for you. I've been through the deckchairs and both lavatories. There's
      only us.
  sum_up:
    about: [notebook, timetable]
    asked: ["Read me the timetable from your notebook.", "Sum up the evening.", "Go over the times again.",
            "Read me the timetable.", "What's the timeline?", "What's in your notebook?", "Recap.",
            "Read me your notes."]
    versions:
      - when: knows.empty_chair
        say: >-
          Ten, Mrs Bask to the office. Five past, Miss Prewitt out and Mr Tuckett down. Ten past, the Sailor.
          Twenty past, everybody back. It's like one of those clocks, Sergeant.
      - say: >-
          Nine, gate chained. Five to ten, Mr Bask into the arcade. Ten past, the Sailor. Twenty-five past, me.
          It's the middle that wants filling in.
        then: {learn: [laugh]}
  cleared:
    about: [innocence]
    asked: ["Can we rule anyone out?", "Is Rita in the clear?", "Is Desmond innocent?", "Whose story do you believe?",
            "Who's in the clear?", "Who has an alibi?", "So it wasn't Rita.", "It can't be Desmond."]
    versions:
      - when: lie.desmond.where == caught
        say: >-
          Mrs Bask knew what the piano did, Sergeant, and you can't hear it from the arcade. And Mr Tuckett was
          under it. I make that two, but I'd like it checked.
      - when: knows.hands
        say: "Mr Tuckett couldn't have held the mallet, Sergeant. Past that I'd be going by faces."
      - say: Only me, Sergeant, and you've just my word for that.
  earshot:
    about: [earshot]
    asked: ["Can you hear the piano from the arcade?", "Is the music audible in here?", "How far does the sound carry?",
            "Could you hear the piano from there?", "Could you hear it from the deck?",
            "Can you hear the music from here?", "Can you hear it in the office?"]
    say: >-
      Not a note in here, Sergeant. It's the sea under the floor. You get it on the deck, and in the office you
      get the pedals.
