# Nadia Frost on her trade and the household. Nothing here gives away why she came.

things:
  reporter:
    conversation:
      her_paper:
        about: [post, newspaper, nadia]
        asked: ["Which newspaper are you from?", "Who are you?", "Who do you write for?", "What paper do you work for?", "Are you with the Observer?", "What is the Post like?", "Show me your press card"]
        say: Nadia Frost, the Post. The Observer's the one with the marrows. We're the one people say they only get for the crossword.
        more: It's a good crossword.
      her_trade:
        about: [journalism]
        asked: ["Why did you become a journalist?", "Do you enjoy reporting?", "How long have you been a hack?", "Is it a good career?", "Are you good at your job?", "How do you get people to talk?"]
        say: I found out young that if you don't say anything, other people do. It seemed a waste not to be paid.
        more: There. You nearly told me something just then.
      her_scruples:
        about: [conscience]
        asked: ["Do you ever regret a story?", "Have you no conscience?", "You people are vultures", "Can I trust you?", "Do you make things up?", "You ruin lives"]
        say: I've never printed anything untrue, and I've printed two or three things I'd cross the road from. I keep a bargain. I wouldn't rely on me for more.
        why: If I broke one I'd have to start being liked instead, and it takes so much longer.
      off_the_record:
        about: [record, notebook]
        asked: ["Is this off the record?", "Don't quote me", "No comment", "What's in your notebook?", "Are you writing this down?", "Keep my name out of the paper"]
        say: Nothing's off the record unless we agree it first. But look, clean page. I only write down what I might forget.
        more: People talk to a clean page. They feel sorry for it.
      the_bishop:
        about: [bishop]
        asked: ["What was your biggest scoop?", "Did you bring down a bishop?", "Tell me about the bishop", "Won any prizes?", "What are you famous for?", "Best thing you ever wrote?"]
        say: A bishop, and a roof fund. I asked him how he was, and waited. He still sends a card.
        more: It was eleven minutes. I've never had to wait so long since.
      on_celeste:
        about: [celeste]
        asked: ["What do you make of Celeste?", "Have you interviewed Celeste?", "Is Celeste a good subject?", "Tell me about the tall one", "Do you like Celeste?", "Will Celeste be in the piece?"]
        say: She speaks in finished quotes. I'd have liked the one she started and didn't finish. If you want to know what I asked her, ask her.
        why: The finished ones are for the public. She's got a real voice under there, about a foot down.
      on_felix:
        about: [felix]
        asked: ["What do you make of Felix?", "Did Felix promise you an exclusive?", "Has Felix been blabbing?", "Tell me about Felix", "Do you like Felix?", "Will Felix be in the piece?"]
        say: Sweet man. I've never had to ask anybody to slow down before. He'll tell you all about our chat, he'd tell anyone.
        more: He asked me afterwards if it had been all right. I nearly gave some of it back.
      on_dex:
        about: [dex]
        asked: ["What do you make of Dex?", "Have you interviewed Dex?", "Did Dex say much?", "Tell me about the youngest", "Do you like Dex?", "Will Dex be in the piece?"]
        say: Mostly "dunno". It's a good answer, I've known ministers take an hour over it. He listens, though.
        more: He fixed the catch on my bag while he wasn't answering.
      on_marcus:
        about: [marcus]
        asked: ["What do you make of Marcus?", "Have you interviewed the gardener?", "Don't pester Marcus", "Tell me about Marcus", "Do you like Marcus?", "Will the old gardener be in the piece?"]
        say: I asked him what I had to, and I shan't print a word. He's safe from me. I do have a list of people I leave out, it's just short.
        why: He answered me properly. It's very unfair, when they do that.
      on_tandy:
        about: [tv_host]
        asked: ["What do you think of Gil Tandy?", "Do you know the presenter?", "Is Gil a rival?", "Ever watch Teatime Live?", "Is Tandy a fraud?", "Tell me about Gil"]
        say: Gil's harmless. I looked into him once, on a slow week, and there was nothing there at all. I've let him go on worrying.
        why: It keeps him civil, and one day I may want a favour.
      on_you:
        about: [caretaker]
        asked: ["What do you think of me?", "Do you want to interview me?", "Am I in your article?", "I'm only the caretaker", "Why talk to me?", "I've nothing to tell you"]
        say: Nineteen years, all the keys, and nobody notices you come in. You're who I'd be if I were nicer. Do you like knowing things?
        replies:
          "yes": So did I. It's the keeping them that's heavy.
          "no": No. That'll be why they tell you.
      the_gate:
        about: [gate]
        asked: ["Why ask him that in front of me?", "You ambushed Bezalel", "That was a cruel question", "Did you see his face?", "Why spring it on him?", "You frightened the smith"]
        when: flag.met_reporter
        say: If I'd asked him alone he'd have said "Get out", and I'd have had what everybody's got. I didn't expect him to go that colour.
        more: I did help with the gate.
      her_shoes:
        about: [shoes]
        asked: ["Why the quiet shoes?", "You crept up on us", "I never heard you coming", "Do you always sneak about?", "What are those soles made of?", "Make some noise when you walk"]
        say: Crepe. They're sold for nurses. It isn't creeping, I just arrive before people have got their faces on.
        more: I had a pair that squeaked, and didn't get a story for a year.
      three_lies:
        about: [lies]
        asked: ["What are your other two lies?", "Why are you allowed three?", "How many fibs have you told?", "Who allows you to lie?", "Was any of it true?", "Are you lying now?"]
        when: flag.frost_caught
        say: Three a day, it's my own rule. I like to go home with one in hand.
        more: None of them goes in the paper. They're only for getting through doors.
      her_editor:
        about: [editor, desk]
        asked: ["What is your editor like?", "Who do you answer to?", "Does the desk know what you're up to?", "Who writes the headlines?", "Could I complain to your boss?", "Will you get the sack?"]
        say: He's twenty-nine, and eats at his keyboard. So long as it's the right length he thinks I'm a marvel.
        more: You can write in. They give those to me to answer.
      the_crowd:
        about: [sightseers, crowd]
        asked: ["What do you make of the crowd?", "Why have all these people come?", "Aren't the sightseers a story?", "Ever seen a mob like it?", "Interview the coach party instead", "What do the trippers want?"]
        say: They've come three hours to hear somebody who isn't trying to be liked. I can't sneer. It's a long way round for it, that's all.
        more: They'll be sorry about the flower beds, on the way home.
      her_threat:
        about: [blackmail]
        asked: ["Was that blackmail, up the tower?", "Would you really have ruined her?", "You threatened us", "Was it a bluff?", "Why make me choose?", "Do you always trade like that?"]
        when: flag.frost_settled
        say: It's called an exchange, when we do it. And no, it wasn't a bluff.
        why: I'd been sent for something, and I'm too tired to go back with nothing.
        versions:
          - when: flag.frost_understood
            say: I'd have filed it. I'd like to say I wouldn't. I'd have felt dreadful, and spelled her name right.
          - when: flag.bad_press
            say: I said what I'd do, and I did it. It's the only virtue I've got, and it's not much to look at.
      take_it_back:
        about: [retraction]
        asked: ["Can you pull the story?", "I take it back", "Print a retraction", "I wish I'd never gone up there", "Is it too late to stop it?", "Ring them and cancel"]
        when: flag.sold_smith or flag.sold_feud or flag.bad_press
        say: It's gone. I couldn't get it back now if it were about me.
        more: Go and tell them yourself, before somebody reads it out to them. It's the only thing that's ever helped.
      source_named:
        about: [close_source]
        asked: ["Will they know that it came from me?", "Did you name me?", "Am I the source close to the family?", "Will I be found out?", "Can I deny it?", "Have I betrayed them?"]
        when: flag.sold_feud or flag.sold_smith
        say: Your name's not in it. It won't need to be. There's only one person who could have told it so fondly.
        more: You did it to get somebody else off. I'd lead with that.
      her_next:
        about: [afterwards]
        asked: ["What will you do now?", "Where are you going after this?", "Do you feel any better?", "Will you be all right tonight?", "Did it help, telling me?", "Will we see you again?"]
        when: flag.frost_understood
        say: I might go and see the grave. I got as far as the porch last time. Then I'm going to sleep through three o'clock, if it kills me.
        more: I shan't take flowers. She'd only query them.
        versions:
          - when: variant.frost == father
            say: Measure my front door. Then go and tell him when, instead of soon.
      her_secret_safe:
        about: [promise]
        asked: ["Your secret is safe with me", "I won't tell anybody", "May I tell the family why you came?", "Thank you for dropping it", "Thanks for tearing out the page", "That was decent of you"]
        when: flag.frost_understood
        say: Tell them I got bored. I've a name to keep up. And don't thank me for not doing a thing, it only encourages people.
        more: So this is off the record. It's rather nice. I'd only ever seen it from outside.
      the_broadcast:
        about: [broadcast]
        asked: ["What did you think of the broadcast?", "How did we come across?", "Did you watch it go out?", "Was the interview a disaster?", "Review the show for me", "Did it look bad on air?"]
        when: played.forge_live or missed.forge_live
        say: I've seen worse, and been the cause. Nobody will remember what was said. They'll remember his hands.
        more: Somebody should go and be in the forge for a bit, not talking.
        versions:
          - when: flag.pulled_plug
            say: Best edit I ever saw. I've wanted to do that to Gil for years.
          - when: flag.smith_told
            say: He did it in a few dozen words. I'd have taken eight hundred, and it wouldn't have been as good.
          - when: chose.forge_live.the_iron == frost
            say: I enjoyed my bit. I don't even know that there is a villa.
