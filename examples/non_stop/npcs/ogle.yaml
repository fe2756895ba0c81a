# The constable. He follows the player, and everything he says is true.
name: Constable Ogle
names: [ogle, constable, policeman, officer]
pronoun: he
text: Twenty-three, in a cape that is still draining. He holds his notebook like a hymnal.
sketch: literal, hungry young constable
intro: '"Ogle, Sergeant. I found him. I have got it all down, if you care to ask."'
follows: true
schedule:
  - {at: "23:00", room: arcade, doing: dripping}
lines:
  deflect: ["I've nothing down for that, Sergeant.", "(He turns a page, and turns it back.) I'd be guessing."]
  acknowledge: ["I'll make a note, Sergeant.", "Very good, Sergeant.", "(He writes it down.)"]
  asks_back: ["In what sense, Sergeant?", "Could I have that again, slower?"]
  greeted: ["Sergeant.", "Still here, Sergeant."]
  farewell: ["I'll be coming with you, Sergeant.", "Right behind you, Sergeant."]
  refers: ["I should put that to {friend}, Sergeant.", "That'd be {friend}, Sergeant."]
  steers: ["I've a page on {subject}.", "I could do you {subject}."]
  no_reason: ["We don't do why until the second year.", "I only took down the what, Sergeant."]
  no_more: ["That's the bottom of the page.", "After that it's just a drawing of a boat."]
  sure: ["It's in ink, Sergeant.", "I'd swear to it. I'd like the practice."]
  shown: ["Shall I call that an exhibit, Sergeant?", "I'd try that on one of the public, Sergeant."]
  agreed_with: ["Thank you, Sergeant."]
  disagreed_with: ["No, Sergeant. Sorry, Sergeant."]
