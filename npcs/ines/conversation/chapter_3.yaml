# Ines on the day of the crowds, and on what it cost her.
conversation:
  frost_asked:
    about: [reporter]
    asked: ["What did the reporter ask you?", "What did Frost want?", "What questions did she ask?", "Did the reporter interview you?", "What did you tell the woman from the Post?", "Have you talked to Nadia Frost?", "What did the journalist want to know?"]
    when: [chapter == 3, not flag.frost_settled]
    versions:
      - when: variant.frost == father
        say: What one signs, to take somebody out of hospital against advice. And whether they can stop you. I thought she was accusing us, so I gave her the number of the form.
        more: She already knew the number. She asked whether it has to be in ink.
        why: I can't think. It isn't news. It's two sides.
        then: {add: {frost_answers: 1}}
      - say: Whether our telephone bill is itemised, and whether it shows calls that weren't answered. It doesn't. She seemed relieved, and then she seemed sorry.
        more: It was very high, that last quarter. Somebody was ringing the city at three in the morning. I had put it down to Celeste.
        why: I assumed that she was looking for a scandal. It's an odd place to start.
        then: {add: {frost_answers: 1}}
  ledger_story:
    about: [newspaper, ledger_story, reporter]
    asked: ["Will the ledger be in the paper?", "What if she prints the story?", "Are you worried about Sunday's paper?", "I need to warn you, the reporter is going to print the story about the ledger.", "she wont print it, relax", "the reporter isnt going to print the ledger", "the reporter isnt going to print anything, you can relax", "the reporter won't print the ledger, you can breathe"]
    when: [chapter == 3, flag.siege == over]
    say: If she prints it, that's what comes up when anyone looks for my name. For good. I'm not asking you to do anything. I'm stating the position.
    why: "People don't read as far as the explanation. I know, I write the explanations."
    versions:
      - {when: flag.bad_press, say: "It will be on page five, I'm told. I've written to the two firms I had applied to, to save them the stamp."}
      - {when: flag.frost_understood, say: "She's dropped it, and nobody seems to have paid. I've looked for the other side of the entry, and I can't find one."}
      - {when: flag.frost_settled, say: "It isn't going in. I know what went in instead. I'm grateful, and I'd rather not be looked at."}
  unsold_towels:
    raised: true
    when: [chapter >= 4, chapter <= 5, term.wing_closed == agreed]
    say: I have four hundred and eighty-one tea towels. You'll be getting one for Christmas, and for some time. It was the only impulse I ever had, and I'd have liked to see how it came out.
    more: "I've started on one myself. It's very absorbent, which makes it worse."
