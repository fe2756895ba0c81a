# The player's own guess at his secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged:
    about: [accusation]
    asked:
      - "You bricked the paintings up for Odile, didn't you?"
      - "You built that wall on her orders, and she swore you to secrecy"
      - "I know that you built the wall"
      - "I found the docket for the bricks on your spike"
    hidden: true
    private: true
    say: "(He looks almost pleased.) Good wall, whoever did it. Gave my word about something once. Not the day for it."
    versions:
      - when: [secret.bezalel == confessed or secret.bezalel == exposed]
        say: "Did. Said so. Not saying it twice."
      - when: [secret.bezalel == suspected]
        say: "(He lays the hammer down.) Been at my spike. Gave my word not to tell. Never said I'd stand being accused. Do it properly."
        then: {flags: {on_the_brink: bezalel}}
      - when: [has.docket, chapter >= 4, flag.saw_wall]
        say: "That's my docket. Read it. Then it's her telling you, not me."
      - when: [at.docket == forge, chapter >= 4, flag.saw_wall]
        say: "(He looks almost pleased.) Knew the joints, did you. Can't tell you. Gave my word. Can't stop a person searching the forge. Keep every docket."
