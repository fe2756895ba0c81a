# Nadia Frost on her trade and the household. Nothing here gives away why she came.

things:
  reporter:
    conversation:
      her_paper:
        about: [post, newspaper, nadia]
        asked: ["Which newspaper are you from?", "Who are you?", "Who do you write for?", "What paper do you work for?", "Are you with the Observer?", "What is the Post like?", "Show me your press card"]
        say: Nadia Frost, the Post. The Observer's the one with the marrows. We're the one people say they only get for the crossword.
      her_trade:
        about: [journalism]
        asked: ["Why did you become a journalist?", "Do you enjoy reporting?", "How long have you been a hack?", "Is it a good career?", "Are you good at your job?", "How do you get people to talk?"]
        say: I found out young that if you don't say anything, other people do. It seemed a waste not to be paid.
        more: There. You nearly told me something just then.
      her_scruples:
        about: [conscience]
        asked: ["Do you ever regret a story?", "Have you no conscience?", "You people are vultures", "Can I trust you?", "Do you make things up?", "You ruin lives"]
        say: I've never printed anything untrue, and I've printed two or three things I'd cross the road from. I keep a bargain. I wouldn't rely on me for more.
      off_the_record:
        about: [record, notebook]
        asked: ["Is this off the record?", "Don't quote me", "No comment", "What's in your notebook?", "Are you writing this down?", "Keep my name out of the paper"]
        say: Nothing's off the record unless we agree it first. But look, clean page. I only write down what I might forget.
      the_bishop:
        about: [bishop]
        asked: ["What was your biggest scoop?", "Did you bring down a bishop?", "Tell me about the bishop", "Won any prizes?", "What are you famous for?", "Best thing you ever wrote?"]
        say: A bishop, and a roof fund. I asked him how he was, and waited. He still sends a card.
      on_celeste:
        about: [celeste]
        asked: ["What do you make of Celeste?", "Have you interviewed Celeste?", "Is Celeste a good subject?", "Tell me about the tall one", "Do you like Celeste?", "Will Celeste be in the piece?"]
        say: She speaks in finished quotes. I'd have liked the one she started and didn't finish. If you want to know what I asked her, ask her.
      on_felix:
        about: [felix]
        asked: ["What do you make of Felix?", "Did Felix promise you an exclusive?", "Has Felix been blabbing?", "Tell me about Felix", "Do you like Felix?", "Will Felix be in the piece?"]
        say: Sweet man. I've never had to ask anybody to slow down before. He'll tell you all about our chat, he'd tell anyone.
      on_dex:
        about: [dex]
        asked: ["What do you make of Dex?", "Have you interviewed Dex?", "Did Dex say much?", "Tell me about the youngest", "Do you like Dex?", "Will Dex be in the piece?"]
        say: Mostly "dunno". It's a good answer, I've known ministers take an hour over it. He listens, though.
      on_marcus:
        about: [marcus]
        asked: ["What do you make of Marcus?", "Have you interviewed the gardener?", "Don't pester Marcus", "Tell me about Marcus", "Do you like Marcus?", "Will the old gardener be in the piece?"]
        say: I'd not get a word out of him that he hadn't grown himself. He's safe from me. I do have a list of people I leave alone, it's just short.
      on_tandy:
        about: [tv_host]
        asked: ["What do you think of Gil Tandy?", "Do you know the presenter?", "Is Gil a rival?", "Ever watch Teatime Live?", "Is Tandy a fraud?", "Tell me about Gil"]
        say: Gil's harmless. I looked into him once, on a slow week, and there was nothing there at all. I've let him go on worrying.
      on_you:
        about: [caretaker]
        asked: ["What do you think of me?", "Do you want to interview me?", "Am I in your article?", "I'm only the caretaker", "Why talk to me?", "I've nothing to tell you"]
        say: Nineteen years, all the keys, and nobody notices you come in. You're who I'd be if I were nicer. Do you like knowing things?
        replies:
          "yes": So did I. It's the keeping them that's heavy.
          "no": No. That'll be why they tell you.
