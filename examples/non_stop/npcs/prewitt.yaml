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
  deflect: ["That does not arise.", "I shall treat that as rhetorical.", "Next question, Sergeant."]
  acknowledge: ["Noted.", "That was a remark, I think, and not a question."]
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
