# Celeste on the claim and Laszlo's word with her, and on what the council cost her.
conversation:
  laszlo_resented:
    about: [lawyers_letter, relatives]
    asked: ["Why do you hate Laszlo so much?", "What do you make of the lawyer's letter?", "Don't the relatives deserve something?", "what has your uncle ever done to you"]
    when: chapter == 4
    say: She was ill for months, a mile from his door, and he sent a catalogue of retirement flats. Now he's bereaved. I won't have people joining in at the end.
    more: My own appearances were fewer than they might have been. That's how I can value his.
  laszlos_confidence:
    about: [little_word, otto]
    asked: ["What did Laszlo say to you?", "Has Laszlo had his word with you?", "Did Laszlo upset you?", "what did laszlo tell you up the tower", "what did laszlo tell you the others say about you", "what did laszlo tell you up in the tower", "what did uncle want up the tower", "what did he tell you the others say about you", "did laszlo get you on your own today", "what did laszlo say to you in the tower"]
    when: [chapter == 4, not played.word_with_celeste]
    say: I haven't been sent for. I intend to be very hard to find, and then devastating.
    versions:
      - when: [played.works_on_celeste, not flag.got_at_celeste]
        say: "He told me what the others call me, and was so sorry about it. You've given me the rest of the notice, and I prefer your version."
      - when: [flag.got_at_celeste]
        say: "Nothing at all. We admired the view. Tell me, do you go to the cinema much?"
      - when: [flag.laszlo_saw_celeste]
        say: "Not a syllable. He got sixty steps and a view. I've seldom enjoyed a conversation more."
      - when: [flag.laszlo_shamed]
        say: "He never had the chance, thanks to you. I'm having Otto's signature framed."
  laszlos_confidence_witnessed:
    about: [little_word, otto]
    asked: ["Are you all right after that talk in the tower?", "What did you make of his little word?", "are you alright after the tower"]
    hidden: true
    when: [chapter == 4, played.word_with_celeste]
    say: You were there. I'd rather it weren't revived.
  after_lunch:
    about: [lunch]
    asked: ["Did something upset you at lunch?", "What was it about Laszlo that frightened you?", "Why were you counting the places?"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    say: Nothing whatever. It was a very good goose. Do I do that with my hands? Don't answer.
  fear_guessed:
    about: [ending_up_like_laszlo]
    asked: ["You're afraid of ending up like Laszlo", "You are nothing like him", "You think you will turn into your uncle", "You're scared of being left out of the family", "There will always be a place for you", "youre not going to end up like laszlo", "you're nothing like laszlo", "you're not going to end up like him", "do you really think you'll end up like him", "nobody is going to lay one fewer for you", "are you afraid they'll stop inviting you", "do you honestly think theyd stop inviting you", "are you afraid they'll stop laying a place for you one day?", "there will always be a place for you at that table", "are you afraid you'll end up like laszlo", "you're nothing like laszlo you know", "there will always be a place laid for you", "you are nothing like your uncle", "do you really think theyd lay one fewer for you", "nobody is ever going to lay one fewer for you"]
    hidden: true
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    say: (She keeps her hands quite still.) So it shows. That's just what I'm afraid of. But it's no use from you, you lay the table. Say it tonight, where they'll have to answer.
    then: {flags: {fear_understood: true}}
  coats_lost:
    about: [coats]
    asked: ["Do you miss Odile's coats?", "Are you still angry about the coats?"]
    when: [chapter >= 5, term.odiles_coats == agreed]
    raised: true
    say: I've had seven thank-you letters. One of them has had hers cleaned. I went and stood in the wardrobe this morning, and I couldn't get her at all.
    more: I did say please. I don't often.
