# What Dex says about the heron and the roof, before and after it is known.

conversation:
  heron_whereabouts:
    about: [heron, gap, quills, spoiled_heron, cleaning]
    asked: ["Where is the heron?", "Who is cleaning the heron?", "When is the missing drawing coming back?", "What became of the heron picture?", "Why is there a gap among the drawings?", "Something has happened to that heron", "where's the heron gone?", "did you move the heron", "did something happen to the heron picture", "where is the heron really", "what really happened to the heron", "wheres the bird picture gone", "where has the heron gone", "what happened to the heron", "who's cleaning the heron, because i didnt send it anywhere", "what happened to the heron drawing?", "ines owned up, what about the heron", "where was the heron really sent for cleaning"]
    say: It's not being cleaned. You know it's not. If you're going to say it, get us on my own and say it.
    versions:
      - when: [flag.heron_home, variant.dex == sold]
        say: On its nail. I go and check, some days. Most days.
      - when: flag.heron_home
        say: That one's mine. Says so on the label. Neck's wrong, but it's dry.
      - when: [variant.dex == sold, came_clean.dex or secret.dex == exposed]
        say: Quill's. Everyone knows. I've got a jar going, for getting it back.
      - when: came_clean.dex or secret.dex == exposed
        say: Gone. I did that. Gets a bit shorter every time I say it.
      - when: secret.dex == confessed
        say: You know. Don't make us do the card at you.
      - when: variant.dex == sold
        say: Being cleaned. Bloke in the city. Takes ages, a heron.
        how: Took it myself. On the bus.
        really: It's all the feathers.
        lie:
          disproved_by: [heron_in_window, heron_price]
          caught: (He looks at the wall that the square is behind.) Told him to put it round the back.
      - say: Being cleaned. Nothing wrong with it, just dusty. Takes ages, a heron.
        how: Rang them. They said it's coming on.
        really: Getting better every week.
        lie:
          disproved_by: [spoiled_heron, rain_damage]
          caught: (He wipes his hands down his jeans, twice.) Hold it by the edges. It's not dusty, no.

  dry_corner:
    about: [east_wing, slate, patch]
    asked: ["How did you mend the corner of the east wing?", "Who paid for the new slate?", "Is the patch holding?", "why do you keep mending that same patch", "why has that one patch been mended twice", "why does that one patch keep leaking", "is that patch going to hold this time"]
    versions:
      - when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed]
        say: Best work I ever did. Can't stand under it.
      - when: secret.dex == confessed or secret.dex == exposed
        say: Second go's good for a hundred years. Sold my bike for it. Bit late, but.
      - when: variant.dex == sold
        say: Dry in one corner. You're welcome. Slate sort of turned up. Don't hang about looking at the walls.
        why: It was wet, and now it's not. Why's there always got to be a receipt?
      - say: That corner's right now. Copper nails, double lap, the lot. I go up and check it when it rains.
        why: Just like to be sure. People can change.
