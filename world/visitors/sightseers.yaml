# The sightseers of chapter 3.

things:
  sightseers:
    conversation:
      sightseers_why:
        about: [video, bezalel]
        asked: ["Have you come to see the blacksmith?", "Why are you all here?", "Did you watch the video?", "What do you want?", "Are you fans of Bezalel?", "What's the attraction?"]
        say: We've come to be told to get out. We've all seen it on the telephone, but it's not the same as having it said to you.
      sightseers_journey:
        about: [coach, journey]
        asked: ["Have you come far?", "Where are you from?", "Who are you people?", "When does your coach leave?", "How did you get here?", "Staying long?"]
        say: Three hours on the coach, with one stop. We go when the driver's finished his paper. Is there a toilet?
      sightseers_gallery:
        about: [gallery, pictures]
        asked: ["Have you seen the pictures?", "Do you like the gallery?", "Try the bird drawings", "Interested in art?", "Heard of Odile?", "There's more here than the forge"]
        say: Oh, is there pictures? Is he in any of them?
