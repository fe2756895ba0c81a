# Mrs Abara, the county clerk, and what she will and will not say.

things:
  clerk:
    name: Mrs Abara
    names: [county clerk, abara, clerk]
    at: square
    when: [chapter == 2, phase == day, not flag.clerk_gone]
    fixed: She goes where the county sends her.
    text:
      when: flag.clerk_due
      text: Small, buttoned to the chin, and holding a buff folder shut with both hands.
      otherwise: She is eating a bun on the edge of the fountain, and sitting on a buff folder.
    talk:
      - text: >-
          "Four signatures, one pen," says Mrs Abara. "I have three sisters, so I know what that
          means. It came through my own front door on Wednesday night, as the church was striking
          ten. I can't pass it, and I can't take another until whoever sent it withdraws it in front
          of the rest. I shall ask at three, and once." You ask whose plan it was. "That's confidential. You might
          ask them all where they were."
        then: {flags: {page_timed: true}}
      - when:
          - flag.page_liar_caught and not flag.clerk_due
          - >-
            variant.page_sender == felix and room.felix == square or variant.page_sender == ines
            and room.ines == square or variant.page_sender == dex and room.dex == square
        text: >-
          Mrs Abara sees whom you have with you, and looks quickly at her bun. "If that's what I
          think it is, not here. It was signed for four, so it's withdrawn before four. Tell me that
          you're ready, and I'll come over and ask. They generally manage, if somebody is looking at them."
      - when: [flag.page_liar_caught, not flag.clerk_due]
        text: '"You have the look of somebody who knows," says Mrs Abara. "Tell me that you''re ready, and I''ll come over. Otherwise it''s three."'
      - when: [not flag.page_liar_caught, not flag.clerk_due]
        text: '"Wednesday, at ten," says Mrs Abara. "Four people, four stories. I''m making this bun last until three."'
    conversation:
      clerk_who:
        about: [county_page]
        asked: ["Who sent the page?", "What does the page say?", "Whose handwriting is it?", "Can I see the form?", "Give me a hint about the sender", "Whose plan was on it?"]
        say: I can't show an application to anyone but the applicant, and I don't know who that is. I will say that I shouldn't go by whose plan it was, even if you knew.
        why: People are odder than that.
        more: It isn't a greedy page. I get those. I read this one twice.
        leads_to: [clerk_when, clerk_withdraw]
      clerk_when:
        about: [wednesday_night]
        asked: ["Did you see who brought it?", "When did the page arrive?", "What happened on Wednesday night?", "What time was it delivered?", "Did you hear the letterbox?", "Any witnesses?"]
        say: Wednesday, on the stroke of ten. I heard the flap, and by the time I'd found my slippers there was only the street.
        more: I'm a quarter of an hour from the square, on foot, and the same back. Whoever it was missed a fair piece of the evening at home.
        then: {flags: {page_timed: true}}
      clerk_withdraw:
        about: [withdrawal, grant]
        asked: ["How can the page be withdrawn?", "Can we have more time?", "Can't you just tear it up?", "How do we save the grant?", "I have brought the sender to withdraw it", "Can it be withdrawn here, in private?"]
        say: The sender says "I withdraw it", in the hall, before all four, and tells me what is on it, so that I know. After that, if a proper page were under my door by morning, I should assume that I had dropped it.
        why: Because otherwise anybody could withdraw anybody. We had that with the bowls club.
        leads_to: [clerk_guess]
      clerk_guess:
        about: [guessing, museum_of_drainage]
        asked: ["What if I name the wrong one?", "Could I say that it was me?", "What if nobody owns up?", "How many guesses do I get?", "Suppose I take the blame", "What if I accuse an innocent person?"]
        say: I shall ask once. I'm not going round the room like a raffle. If it's the wrong person, or nobody, the money goes to the Museum of Drainage.
        more: It needn't be a Varga, so far as the form goes. But they would have to know what it said.
      clerk_trouble:
        about: [forgery, police]
        asked: ["Will anyone get into trouble?", "Is it a crime to sign for the others?", "Are you going to report it?", "Will you call the police?", "Is this fraud?", "Could somebody go to prison?"]
        say: Not with the county. I can't answer for supper.
      clerk_sisters:
        about: [sisters]
        asked: ["Tell me about your sisters", "Do you get on with your family?", "Has this happened to you?", "Any siblings?", "What happened with the caravan?", "Did you ever inherit anything?"]
        say: We were left a caravan. I sold it to save an argument, and signed for everybody.
        more: That was eight years ago. It would have been a much shorter argument.
      clerk_odile:
        about: [odile]
        asked: ["Did you know Odile?", "Did she ever apply for the grant?", "Have you been to the gallery?", "Remember Mrs Varga?", "What was their grandmother like?", "Do you miss the old lady?"]
        say: I sent her the form every year, and never had one back. I used to come in on wet lunchtimes. She called me "the county".
      clerk_ready:
        about: [coming_now]
        when: [flag.page_timed, not flag.clerk_due]
        asked: ["I'm ready. Will you come and have it out now?", "Come to the hall now", "I know who sent it", "Let's get it over with", "I've worked it out, come across", "Ask your question now"]
        say: Don't tell me here. Get them in front of their easels, and I'll follow you over.
        then: {flags: {clerk_fetched: true}}
