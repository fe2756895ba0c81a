# More of what Felix will say once the caretaker knows his secret. The heart of it is in secret.yaml.

conversation:
  why_he_went:
    about: [first_invitation]
    asked: ["Why did you keep going back to the Crown?", "When were the three lunches?", "Who invited whom?", "Why not refuse the second invitation?", "Was Odile still alive when you met him?", "How did it start with Laszlo?", "how many lunches did you have with laszlo really"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    say: Three Tuesdays, in September. He rang, and I didn't like to say no. She was dying in the kitchen, and everybody had a job but me, and there was a man who was pleased when I came in.
    why: The second time, I went so that he wouldn't think it was the first time's fault.
    more: I used to come back with mints in my pocket and ask how she'd been.
    leads_to: [what_he_got, what_else_told]

  what_he_got:
    about: [bribe]
    asked: ["Did Laszlo pay you?", "What was in it for you?", "Were you bribed?", "Did he promise you a cut?", "Who picked up the tab?", "Did you do it for money?"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    say: Three set lunches. That's all, he never offered and I never thought. I'd feel better if there'd been an envelope.
    why: You can send an envelope back, with a nice note.
    more: He laughed at my story about the hotel. Right through, with his napkin up.
    leads_to: [what_else_told]

  what_else_told:
    about: [leaks_to_laszlo]
    asked: ["What else did you tell Laszlo?", "How much does he know about us?", "Did you talk about Celeste and Ines too?", "Did you mention me to him?", "What damage has it done?", "Will you see him a fourth time?", "what else did laszlo get out of you", "what else did you tell him at the crown", "what else did you tell laszlo at the crown"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    say: "Only Dex, that mattered. The rest was what I tell everybody: who's proud, who worries, who's not speaking. It hadn't struck me that it was a sort of map. I shan't go again."
    why: He asks so nicely, and then he waits.
    more: I said that you were the only one who couldn't be got at. He wrote that down too.
    leads_to: [why_he_went]

  did_gran_know:
    about: [guilt_lunches]
    asked: ["Did Odile know about your lunches?", "Would your gran have called it treachery?", "Do you feel like a traitor?", "Did she ever suspect you?", "Can you forgive yourself for the Crown?", "Does it keep you up, selling Dex out?"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
    say: I don't think she knew. I've been over every look. But I do feel a traitor, and such a feeble one. Proper ones believe in something.
    why: I'd have told her, if she'd asked. I stood well back so that she wouldn't.
    more: The worst is that I'd like to have told her how he was. I think she might have wanted to know.

  three_messages:
    about: [the_three]
    asked: ["What were the three messages you gave them?", "What did you tell Dex she said?", "Which one did Celeste get?", "What's written on Ines's card?", Recite what you made up, "Which was hardest to write?", "what did you make up for dex"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    say: Celeste was to move anything she liked. Dex, that she liked hearing him on the roof. And Ines got, "I've checked, and it's all right." That one took eleven goes.
    why: I gave them each what they'd have asked for, if they were the sort to ask.
    more: They all said, "That's so like her." It isn't, you know.
    leads_to: [none_for_himself, did_it_harm]

  none_for_himself:
    about: [own_message]
    asked: ["Why didn't you invent one for yourself?", "What would yours have said?", "What did you wish she'd told you?", "Didn't you deserve a message too?", "Why leave yourself out?", "What were you hoping to hear, with your pencil?", "did you write a message for yourself too", "did you write a message for yourself", "why didn't you make up a message for yourself", "why didnt you write yourself one", "what would you have liked her to say to you", "what message would you have written for yourself", "did you write one for yourself", "did you make up a message for yourself", "were you hurt that she had no message for you"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    say: I'd have known, wouldn't I? I did try one, on the back. It was "You can stop now." I couldn't get it to sound like anybody.
    why: It only works if you don't see it being made.
    more: I'd sharpened the pencil. That's the part I can't get past.
    leads_to: [three_messages]

  did_it_harm:
    about: [harm_done]
    asked: ["Did the messages do any harm?", "Wasn't it a kind lie?", Maybe they're better off believing it, "Do you feel guilty about the forgery?", "Was it so wrong to comfort them?", "Does Marcus suspect you?"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    say: They were comforted, that's what's so awful. It worked. And all that time there was a real one, for a man a mile away, and I kept it.
    why: They were grieving for somebody I'd made up. She deserved to be missed as she was.
    more: Marcus has looked at me differently since that day. He was outside the window. He's never said.
    leads_to: [ask_laszlo_now]

  ask_laszlo_now:
    about: [inviting_laszlo]
    asked: ["Will you ask Laszlo to lunch, as she wanted?", "Does Laszlo know she asked for him?", "Is it too late to deliver it?", "Shouldn't your uncle be told her wish?", "Who's going to invite him?", "Are you going to carry out her request?", "did anyone ever ask him to lunch", "has anyone told laszlo she asked for him", "shouldn't we tell laszlo she asked for him?", "did you ever invite laszlo to lunch", "did anyone ever tell laszlo she asked for him", "are you going to ask laszlo to lunch now", "shall we just ask him to lunch, you and me", "who's laszlo and has anyone asked him to lunch", "does laszlo know he was her last words", "has anyone actually asked laszlo to lunch"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
    say: I've set off for his house twice. But if I ask him, he'll ask why, and it'll be five words and then all the rest. It ought to come from the four of us.
    why: He'd want to know when she said it. He can count.
    more: I've planned the menu, though. I do it at night.
    versions:
      - when: flag.peace_with_laszlo
        say: He's been asked in, at last. It wasn't lunch, and it wasn't me, and it was months late. I think that she'd take it.
      - when: came_clean.felix
        say: They all know now, so it's everybody's errand. I'd like to be the one who says it to him. Just as it is, with nothing round it.

  still_like_me:
    about: [forgiveness]
    asked: [I don't think any less of you, I forgive you, You're not a bad person, Thank you for telling me the truth, "I still like you, Felix", Everybody makes mistakes]
    private: true
    when: secret.felix == confessed or secret.felix == exposed
    say: Don't you? I keep looking for it. I've never been liked by anybody who had all the information.
    why: I always thought of it as a sort of advance.
    more: I shan't ask you again in a minute. I shall want to.
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: That's kind. I'd like to believe it, from you.
