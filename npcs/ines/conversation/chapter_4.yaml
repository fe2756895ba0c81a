# Ines on the letter and Laszlo's word with her, and on what the council cost her.
conversation:
  letter_examined:
    about: [lawyers_letter, relatives, otto]
    asked: ["What does the lawyer's letter say?", "Do the relatives have a case?", "Are the signatures real?", "do the relatives have a real case"]
    when: chapter == 4
    say: Four pages, and it never says what the claim is founded on. He's keeping that back. Also one of the signatures has a kiss after it, and Uncle Otto's hand has improved remarkably.
    more: I'd want something else that they'd all written, to compare. Felix does the post.
  laszlos_question:
    about: [little_word]
    asked: ["What did Laszlo say to you?", "Has Laszlo had his word with you?", "Did Laszlo frighten you?", "what did laszlo say to you in the office"]
    when: [chapter == 4, not played.word_with_ines]
    say: Nothing, so far. I've prepared answers to thirty questions, and he'll ask a thirty-first.
    why: "He asks about the thing next to the thing. One can't revise for that."
    versions:
      - when: flag.got_at_ines
        say: He was complimentary about my bookkeeping. I have been sick once, to date.
      - when: flag.laszlo_saw_ines
        say: He took an interest in the books. It's what I always wanted someone to do, and it was loathsome.
      - when: flag.laszlo_shamed
        say: He never reached me. I'd prepared, too.
  laszlos_question_witnessed:
    about: [little_word]
    asked: ["Are you all right after that talk in the office?", "What did you make of his little word?"]
    hidden: true
    when: [chapter == 4, played.word_with_ines]
    say: You heard. I always wanted someone to take an interest in the books, and it was loathsome.
    why: "He understood them. It was like being admired by a burglar."
  after_lunch:
    about: [lunch, accountant]
    asked: ["Did something upset you at lunch?", "What are you afraid of?", "Would you mind a proper accountant?", "what would you do if a proper accountant took over"]
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    say: It would be a great saving of my time. I should have all my evenings. I've been trying to think what people do, when they're just somewhere.
    why: "I've always come into a room with something to hand round."
  fear_guessed:
    about: [being_replaced]
    asked: ["You're afraid they won't need you any more", "You're scared of being replaced", "You think they only want you for the sums", "They would still want you without the books", "You are more than a bookkeeper", "you are wanted here, with or without the books", "youre scared they only want you for the books", "Are you scared they won't want you around if you're not doing the books?", "Are you afraid that they'll only want you as long as you do the accounts?", "are you afraid they wont want you if they get an accountant", "do you think theyd still want you here without the books", "the others do want you here, not just for the sums", "do you really think they only keep you for the sums", "are you afraid they wont need you if theres an accountant", "they'd want you here even without the books", "do you think they only want you for the accounts", "youre afraid they wont want you once theres a proper accountant, arent you"]
    hidden: true
    when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    say: (She puts down the pencil.) That is correct. But you aren't the party who can confirm it. You could raise it tonight. I shan't.
    then: {flags: {fear_understood: true}}
    why: "If I ask, they'll be kind, and then I shan't know."
  wages_lost:
    about: [wages]
    asked: ["Do you mind about your wages?", "How is the evening work going?"]
    when: [chapter >= 5, term.ines_wages == agreed]
    raised: true
    say: If I yawn, it's the dentist's accounts. I do them from nine till one. He pays on the day, and says thank you, and I resent him for showing it can be done.
    more: It wasn't the money. It would have said "Ines" in the ledger, under things that were needed.
