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
  deflect: ["I didn't follow that, Sergeant. Could you put it another way?", "(He licks the pencil.) You've lost me, Sergeant.",
            "Sorry, Sergeant, I've water in that ear."]
  acknowledge: ["I'll put that under Remarks, Sergeant.", "(He writes down that you spoke.)"]
  asks_back: ["In what sense, Sergeant?", "Could I have that again, slower?"]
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
    asked: ["Read me the charge sheet.", "I am ready to make the charge.", "Let's fill in the second box."]
    versions:
      - when: knows.empty_chair
        say: Box two, Sergeant, and this one's ink, unless you say not yet. What ties the party to the mallet?
        replies:
          earring:
            said: [The earring found beside him., The pearl by the body., She dropped her earring.]
            say: Earring. Two r's.
            then: {flags: {grounds: earring}}
          cuffs:
            said: [The wet cuffs., Her sleeves were damp., She washed it in the fire bucket and got wet., The bucket.]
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
      - say: Box two, Sergeant, and this one's ink. What ties the party to the mallet? I can't say I've heard much that does.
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
  next:
    about: [advice]
    asked: ["What should I do next?", "Any ideas?", "Have I got enough to make an arrest?",
            "What do we need to prove?", "What do you think now?", "I'm stuck.", "Who should I talk to?",
            "Arrest her.", "How do I make an arrest?"]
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
            "Was he carrying anything?", "What did he have on him?", "Is anything missing?", "Was it a robbery?"]
    say: >-
      A comb, and a wallet with four pounds and a photograph. They'd started with the breast pocket, and torn
      the lining.
    more: I don't think they found it, Sergeant. You don't go on to a man's socks if you've found it.
    leads_to: [filey]
  wound:
    about: [wound, doctor]
    asked: ["What does the wound tell us?", "Was there a struggle?", "Could it have been an accident?",
            "Has a doctor seen him?", "Could a woman have done it?", "Could he have done it himself?",
            "What are the injuries?", "Was the killer left handed?", "Where was he hit?", "Did he put up a fight?"]
    say: >-
      No doctor till the plank, Sergeant, but it's the back of the head, and he'd his comb out. No struggle, and
      he can't have done it himself. It wouldn't need strength, only somebody he didn't mind turning his back on.
  afterwards:
    about: [alarm]
    asked: ["What did you do after you found him?", "Where was everyone when you raised the alarm?",
            "Have you moved anything?", "How did they take the news?", "Did you touch anything?"]
    say: >-
      Sheeted him, telephoned you, and went round. Mr Tuckett was playing, Miss Prewitt was ruling a line, and
      Mrs Bask was at her urn, out of breath. I put the ladies in separate rooms. It's in the manual.
  delay:
    about: [delay]
    asked: ["Why did you take so long to find him?", "Why didn't you go when the Sailor laughed?",
            "You waited twenty minutes for cocoa?"]
    say: I thought if I left, she'd open. It's how they get you with buses.
  cocoa:
    about: [shutter, cocoa]
    asked: ["Are you certain the tea bar was shut?", "Was Rita at her counter?", "Tell me about the shutter."]
    say: Shut from ten till twenty past, Sergeant, and nobody behind it. I could see the cocoa.
    then: {learn: [shutter]}
  gate:
    about: [gate]
    asked: ["Who has the key to the gate?", "When did you lock the gate?", "Could someone be hiding on the pier?"]
    say: >-
      Chained at nine, and opened once, for you. I've been through the deckchairs and both lavatories. There's
      only us.
  sum_up:
    about: [notebook, timetable]
    asked: ["Read me the timetable from your notebook.", "Sum up the evening.", "Go over the times again."]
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
    asked: ["Can we rule anyone out?", "Is Rita in the clear?", "Is Desmond innocent?", "Whose story do you believe?"]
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
    asked: ["Can you hear the piano from the arcade?", "Is the music audible in here?", "How far does the sound carry?"]
    say: >-
      Not a note in here, Sergeant. It's the sea under the floor. You get it on the deck, and in the office you
      get the pedals.
