# The pianist. He lies about playing without a break, to save his record. He leaves the story at two.
name: Desmond
names: [desmond tuckett, tuckett, mr tuckett, pianist, des]
pronoun: he
text: A dress suit with a man subsiding in it. His fingers are taped, and the size of saveloys.
sketch: gentle pianist, awake since Monday
intro: '"Do come in," says the pianist, to a point on your left. "Both of you. All four."'
schedule:
  - {at: "23:00", room: pavilion, doing: playing something that used to be a foxtrot}
lines:
  deflect: ["If you hum it, I might know it.", "Sorry. I was listening, and then it was Wednesday."]
  acknowledge: ["How lovely. Or awful.", "(He nods, and has trouble getting it back up.)"]
  asks_back: ["Could you take that from the top?", "Sorry, which of you said that?"]
  greeted: ["Hello. Excuse my not getting up.", "Good morning, or whatever we're having."]
  farewell: ["Do come again. I'm on till two.", "Mind the heron."]
  refers: ["I think {friend} knows that one.", "Ask {friend}, who has been to bed."]
  steers: ["I still know {subject}.", "I could manage {subject}."]
  no_reason: ["There was a reason. It had a sort of handle.", "The whys went on Thursday."]
  no_more: ["Then it just repeats.", "That's the end of that one."]
  sure: ["I think so. Did it sound true?", "As sure as I am of anything."]
  shown: ["It won't keep still, I'm afraid.", "Is it a request?"]
  agreed_with: ["Oh, good."]
  disagreed_with: ["No, I expect not."]
