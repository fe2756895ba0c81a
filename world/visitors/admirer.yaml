# The visitor with a guidebook. A different townsperson each day, so no line says who they are.

things:
  admirer:
    conversation:
      admirer_favourite:
        about: [birds, pictures]
        asked: ["Which drawing is your favourite?", "Do you like the birds?", "What are you looking at?", "Is the art any good?", "Seen anything you like?", "Why stand so close?"]
        say: This one, at the moment. It looks as if it's just been told something. I keep meaning to move along.
      admirer_guidebook:
        about: [guidebook]
        asked: ["What does the guidebook say?", "Are we in that book?", "How did you hear of us?", "What brings you here?", "Who are you?", "Have you come far?"]
        say: I've not come far, but I like to have the book. It gives you four lines, and says to allow twenty minutes. I've written in the margin.
      admirer_odile:
        about: [odile]
        asked: ["Did you ever meet Odile?", "Did you know the artist?", "Remember the old owner?", "Do you know who drew these?", "Heard of Mrs Varga?", "Do you miss her?"]
        say: You feel as if she's just behind you in here, don't you? Saying "Closer." I don't like to turn round.
