# What Felix remembers of the grey book, and what he saw on the night that number twelve went.

conversation:
  where_she_hid:
    about: [hiding_places, papers, catalogue]
    asked: ["Where did Odile hide things she was reading?", "Did she have anything in print about the painter?", "Do you remember her habits?", "what is the grey book", "what was in the grey book do you think", "what was the grey book", "where could she have posted that grey book sitting down"]
    when: [chapter == 5, not flag.found_catalogue]
    say: The grey book! She'd go off with it after lunch, and come back out of breath, with the print of a pillow on her cheek. And no book.
    more: Celeste went after it once, like a lurcher. Ask her.
    versions:
      - {when: at.catalogue == office, say: "The grey book! I heard her post it once. Flap, thump. Only she hadn't left the house, and she was sitting down.", more: "Celeste went after it once, like a lurcher. Ask her."}
      - {when: at.catalogue == east_wing, say: "The grey book! I asked if I could see, and she said the owl was minding it. I spent years looking up trees.", more: "Celeste went after it once, like a lurcher. Ask her."}

  where_she_hid_afterwards:
    about: [hiding_places, papers, catalogue]
    asked: ["I found the grey book", "Have you seen the catalogue?"]
    hidden: true
    when: [chapter == 5, flag.found_catalogue]
    say: "\"Fortunate in always finding a buyer.\" It's the sort of thing I'd put."
    why: "It's kind, and it's true, and it leaves out everything."

  twelve_night:
    about: [small_hours, number_twelve]
    asked: ["Where were you last night?", "Did you take number twelve?", "Did you see anyone in the yard?", "What do you know about the missing painting?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: In the yard, from half past one till three, telling the bell she was famous. Aloud, I'm afraid. Bezalel glared at me from the forge the whole time. And I hate this, but at ten to two Dex went by at a run, with something under his arm.
    why: I thought somebody should tell her. She's been sat there all these years thinking she was a mistake.
    more: Long, whatever it was. Or flat. I've told it to myself so often that I've started improving it.
    then: {learn: dex_ran}

  twelve_night_afterwards:
    about: [small_hours, number_twelve]
    asked: ["What really happened that night?", "How do you feel about number twelve now?"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: "Talking to a bell. It's the only time I've had an alibi, and it's that."
    versions:
      - {when: flag.twelve_wronged == dex, say: I wish I'd never seen Dex running. It was true and it was wrong. I didn't know they could be both.}

  bells_and_ears:
    about: [paintings, appraiser]
    asked: ["What do you make of the bell paintings?", "What do you think of Dr Amin?", "Who do you think painted them?", "do the pictures make you sad"]
    when: chapter == 5
    say: It's like finding forty-one letters that all say "Can I come home?" I had to go and make toast.
    more: I've tried everything on Dr Amin. She said, "You're in my light."
