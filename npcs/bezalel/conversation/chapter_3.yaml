# Bezalel on the day of the crowds, and on what it cost him.
conversation:
  frost_asked:
    about: [reporter]
    asked: ["What did the reporter ask you?", "What did Frost want?", "What questions did she ask?", "Did the reporter interview you?", "What did you tell the woman from the Post?", "Has Nadia Frost been back?", "How does the journalist know?", "Who else knew?"]
    when: [chapter == 3, not flag.frost_settled]
    versions:
      - when: variant.frost == father
        say: Put her head in after. Asked would a recording have done as well. Said no. Has to be somebody there.
        more: Looked like I'd hit her. Only answered the question.
        then: {add: {frost_answers: 1}}
      - say: Put her head in after. Tapped it on the bench. Two and a rest, two and a rest. Had it right.
        more: Can't be told a stroke. Has to be heard. Not here, though. I'd have known.
        then: {add: {frost_answers: 1}}
  nineteen_nights:
    about: [hammering, cold_strip]
    asked: ["Is it true about the hammering?", "What is the strip of iron?", "Did you stay up for Odile?", "Why did you hammer all night for her?", "What were the nineteen nights?", "Why beat cold iron?", "is it true about the nineteen nights", "what is that split strip of iron", "what is that strip of iron? you dont have to tell me", "did you really hammer all night so she could sleep", "was that split iron the one you hit for her", "is it true about the nights"]
    when: chapter >= 3
    private: true
    say: "She said the quiet was like being already dead. So. Nineteen nights, one bar, cold. That strip's what's left."
    why: Cold, because a fire wants feeding, and you needed your sleep.
    more: Never mentioned it, either of us. That was the good part. It's the one thing I made that was only for one person.
    versions:
      - when: flag.sold_smith or flag.smith_told
        say: Ask anyone. They've all got it.
        more: Used to be mine.
  going_live:
    about: [television, interview]
    asked: ["Are you ready for the television?", "How was the interview?", "Are you going to appear on TV?", "Will you do the live broadcast?", "Do you want to be on television?", "What will you say on air?"]
    when: chapter == 3
    say: Felix said yes. So they're coming. I'll stand there. Not performing. Long as nobody touches the bench.
    why: "Wants a guard on it. I'm the guard."
    versions:
      - {when: flag.smith_shown, say: Don't.}
      - {when: flag.tongs_down, say: "Know why you did it. Still thirty-one pairs."}
      - {when: played.forge_live, say: "Over. Got it back in one piece. That's all I wanted from it."}
  being_watched:
    raised: true
    when: [chapter >= 4, chapter <= 5, term.forge_camera == agreed]
    say: Used to say good morning to her mug. Out loud. Woman abroad wrote in to say how sweet. Don't, now.
    more: "Nod at it, now. Smaller."
  frost_after:
    about: [reporter]
    when: [chapter == 3, flag.frost_settled]
    hidden: true
    asked: ["Is that the last of it, do you think?", "Are you glad that it's settled?"]
    say: "Done now. Leave it."
    versions:
      - {when: flag.frost_understood, say: "Came by. Said she'd got it wrong. Hadn't. Decent."}
