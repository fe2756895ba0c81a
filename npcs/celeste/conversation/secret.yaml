# Her two lies, what she says of the evidence, and the private talk that follows her confession.

conversation:
  outside_money:
    about: [backers, sponsor, donors, halloran]
    asked: ["Have you talked to anyone about backing the gallery?", "Is there a sponsor?", "Who is the man on the telephone?", "Who keeps phoning you?", "Have you lined up an investor?", "Any donors in sight?"]
    when: variant.celeste == sponsor
    say: There has been a conversation. If you've something to accuse me of, do it properly, and not in a corridor.
    versions:
      - when: came_clean.celeste
        say: Halloran has been told that there are four of us. He said that he'd thought there was something odd about the plural.
      - when: secret.celeste == confessed or secret.celeste == exposed
        say: You know perfectly well. Must we have it in the open air?
      - when: decision.vision == spectacle
        say: Halloran? They rang the morning after the vote, out of a clear sky. I'd never spoken to them in my life.
        why: Word gets about, when a thing is good.
        really: Out of a clear sky, darling.
        then: {flags: {hint_hall: true}}
        lie: &initials
          disproved_by: [contract, halloran]
          caught: (She looks at her own initials, page after page of them.) I may have met him. Once. There was a fish.
      - say: Not a soul. I shouldn't dream of it without the others. I haven't so much as been taken to lunch.
        why: It would be most improper. I'm told so constantly.
        really: Who said anything about lunch?
        then: {flags: {hint_hall: true}}
        lie: *initials

  where_she_sleeps:
    about: [lodgings, job, marchmont, flat, crown]
    asked: ["Where are you staying?", "Don't you have a job to go back to?", "Where do you sleep at night?", "How is the Marchmont managing without you?", "Where do you live?", "Have you got a home of your own?", "Where are you living these days?", "where are you sleeping tonight", "where do you live when youre not here", "where are you living now", "do you live here or in town", "where are you going to sleep now", "have you been sleeping up the tower since the funeral"]
    say: Not at the Crown. If you want the rest you must accuse me of it. I can't just hand it over.
    versions:
      - when: variant.celeste == sponsor
        say: Over the ironmonger's, among the smell of rope. I advise people on what to buy, and I can do that from anywhere with a signal.
        more: They don't take the advice, so it's no loss to them that I'm here.
      - when: flag.celeste_tenant
        say: I have a place in town. Top floor, period features. The landlady is a fiend.
      - when: flag.celeste_on_sofa
        say: On Felix's sofa. He tiptoes. I lie there and listen to him tiptoeing.
      - when: secret.celeste == confessed or secret.celeste == exposed
        say: You know where. Do keep your voice down, I'm trying to keep it exclusive.
      - say: At the Crown, in the big front room. The Marchmont has given me leave. They ring hourly, poor things, they can't find anything.
        why: One can't run a family from a hundred miles off.
        really: The sheets are a scandal. Ask anyone. No, don't.
        then: {flags: {hint_celeste_lodging: true}}
        lie:
          disproved_by: [marchmont_badge, last_show]
          caught: (She puts her thumb over the hole in it.) It's quite a long leave.

  contract:
    about: [contract]
    asked: ["What is this draft contract?", "Are these your initials?"]
    hidden: true
    when: [variant.celeste == sponsor, flag.saw_contract]
    say: (She goes quite white, and smiles.) That's a draft. People send me drafts all the time.
    versions:
      - when: secret.celeste == confessed or secret.celeste == exposed
        say: Put it away. I did such a nice C, too, on every page.

  marchmont_badge:
    about: [marchmont_badge]
    asked: ["Is this your staff badge?", "Why is there a hole punched in your badge?"]
    hidden: true
    when: [variant.celeste == sacked, flag.saw_marchmont_badge]
    say: (She does not take it.) That's an old one. They've gone over to something with a chip.
    versions:
      - when: secret.celeste == confessed or secret.celeste == exposed
        say: I only went to the café because I knew where the sockets were.

  since_confessing:
    about: [confession]
    asked: ["How have you been since you told me?", "Are you sorry that you confessed?"]
    raised: true
    private: true
    when: &untold [secret.celeste == confessed, not came_clean.celeste]
    say: You keep looking at me as if I were going to tell them. I might. But you'd have to know me a great deal better first, and I don't see you asking.
    leads_to: [what_she_fears, whom_she_dreads, what_would_help]

  what_she_fears:
    about: [fear]
    asked: ["What are you most afraid of?", "What's the worst that could happen if they knew?", "Why can't you tell them?", "why cant you just tell them"]
    private: true
    when: *untold
    versions:
      - when: variant.celeste == sponsor
        say: That I'll never be asked anything again. I'm the eldest, it's not a talent. And it isn't the room they'll mind, you know. It's that I said "we".
        why: I took three people's yes out of their pockets. Everything else that I could say is only reasons.
        more: I have lovely reasons. The bank, for one. When I start on them I can feel myself turning into the heroine.
        leads_to: [the_friday, the_figure, whom_she_dreads]
      - when: variant.celeste == sacked
        say: Being put up. Being somebody's spare room, and hearing them lower their voices about me on the landing.
        why: My mother had a friend like that. She came for a fortnight in 1988, and was grateful until she died.
        more: I'd rather be overcharged. At least one's a party to it.
        leads_to: [the_deluge, the_nights, whom_she_dreads]

  whom_she_dreads:
    about: [dread]
    asked: ["Whose reaction do you dread?", "Which of them would take it worst?", "Who are you most scared of telling?", "Why are you so scared of Ines reading it?"]
    private: true
    when: *untold
    versions:
      - when: variant.celeste == sponsor
        say: Ines. Dex will shout, and that's weather. Ines will ask to see it, and she'll read every word, and the day of the lunch is on the front.
        why: She can forgive a thing that's declared. It's finding it. She found a library book of mine in 2006.
        more: She has never skipped a page in her life. She reads the bit about the typeface.
        leads_to: [the_friday, what_would_help]
      - when: variant.celeste == sacked
        say: You'd think Ines. It's Felix. He'll put his head on one side, and I shall go out of the window.
        why: Ines would only tell me that I'd been an idiot, and ask how. Do you know, nobody has? They were all far too nice.
        more: I can stand up to anything but a soft voice. And don't ever get between me and a door, I bite.
        leads_to: [the_deluge, what_would_help]

  what_would_help:
    about: [help_telling, courage]
    asked: ["What would help you to tell them?", "What do you need from me?", "How can I make it easier?", "how do i stop you pitching next time", "what do you need from me so you can finally tell them", "what would help you get the words out about halloran", "how can i stop you being good at it next time", "what should i have said in the tower", "how do you want me to stop you next time"]
    private: true
    when: *untold
    versions:
      - when: variant.celeste == sponsor
        say: Stop me. When I say "imagine", I've gone, and I shan't be back. She used to do it with one word. She'd look over her glasses and say, "Shorter."
        why: It wasn't unkind. It meant that she thought there was something in there.
        more: Nobody's said it since. I've been going on and on.
        leads_to: [the_figure, what_she_fears]
      - when: variant.celeste == sacked
        say: To be treated as somebody who made a large mistake at a high level. Not as somebody with a hot-water bottle.
        why: If I'm asked a hard question, I can't leave. I have to be right at it. It's how Ines used to get me out of the bath.
        more: And I won't do it as a funny story. I've tried, on the stairs. I get as far as the lift.
        leads_to: [the_nights, what_she_fears]

  the_friday:
    about: [friday, trains]
    asked: ["Which day was the lunch with Halloran?", "Where were you on Odile's last day?", "What happened on the Friday?", "what really happened on that friday", "what happened on that friday", "what was so bad about that friday", "which day was that lunch"]
    private: true
    when: [variant.celeste == sponsor, secret.celeste == confessed]
    say: The Friday. It was my turn to sit with her. I rang Ines and said that the trains were off, and she said never mind, she was up anyway.
    why: I thought I'd come in afterwards with sixty thousand dollars, and put it on the bed.
    more:
      - I got there at ten, and she was asleep. She didn't wake up again.
      - So I made up something about light, for the eulogy. I had to have been told something.
    leads_to: [whom_she_dreads]

  the_figure:
    about: [sixty_thousand, offer]
    asked: ["Was it a good offer?", "Is sixty thousand dollars really so much?", "Would the money have saved the gallery?"]
    private: true
    when: [variant.celeste == sponsor, secret.celeste == confessed]
    say: Sixty thousand! Over ten years, but think what one could... There. Did you see that? I was sorry a moment ago.
    why: I can't say the figure and stay ashamed. It's like trying to sneeze with one's eyes open.
    more: Keep me off it, if it ever comes to that.

  the_deluge:
    about: [deluge, last_exhibition]
    asked: ["What went wrong with Deluge?", "How did the show lose so much?", "Where did the money go, at the Marchmont?", "how much did deluge lose", "how do you lose 190k on a sold out show", "what went wrong with deluge exactly", "how did a sold out show lose money"]
    private: true
    when: [variant.celeste == sacked, secret.celeste == confessed]
    say: Freight, overtime, and a real lake on the second floor. Every admirer cost me four dollars and seventy-five cents. And they would keep admiring.
    how: I've done the accounts. Me! Eleven pages. I do them again when I can't sleep, and they're the best thing that I've ever made.
    why: I never asked what anything cost. I thought that was what being good at it meant.
    more: I'm perfectly steady when I'm on the figures. It's odd. I'd rather like somebody to see them.

  the_nights:
    about: [nights, daybed]
    asked: ["What is it like, sleeping in the tower?", "How have you managed up there?", "Have you any money left?"]
    private: true
    when: [variant.celeste == sacked, secret.celeste == confessed]
    say: I wash at the garden tap before it's light. Then I go out by the back, walk round the square, and arrive.
    why: I've a little left from the furniture. I could pay for a room, for a while. But then it would be an address, and it would be true.
    more: It still smells of her cigarettes. It's the first place that I've ever not wanted to change.

  after_it_is_out:
    about: [relief]
    asked: ["How does it feel, now that it's out?", "Was it worth telling them?", "how does it feel not pretending any more", "are you glad they know about the sacking", "do you feel better now that everyone knows", "how do you feel now its out", "feel better now its out", "do you feel better now its out", "how does it feel now that they know", "do you feel lighter now its all out"]
    when: came_clean.celeste or secret.celeste == exposed
    say: It was your performance, so you'd know better than I. I trust that it was well received.
    versions:
      - when: [came_clean.celeste, flag.celeste_friday_found]
        say: I told them nine-tenths, and it's the tenth that I think about. She says good morning. She says it very accurately.
      - when: [came_clean.celeste, variant.celeste == sponsor]
        say: Small. I feel about five foot four. It's rather restful, one sees quite different things.
      - when: came_clean.celeste
        say: I needn't walk round the square any more, in order to arrive. It will save twenty minutes a day. I've no idea what people do with it.
