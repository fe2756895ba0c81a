# The player's own guess at his secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged_sold:
    about: [accusation_sold]
    asked:
      - "You sold the heron to Quill, didn't you?"
      - "I saw the heron for sale in Quill's window"
      - "Did you sell the drawing to pay for the slate?"
      - "I know that you sold it"
      - "Why is the heron in Quill's window?"
    hidden: true
    private: true
    say: "(He drops a screw, and lets it roll.) What heron? Go and count the birds in the east wing before you start on me."
    versions:
      - when: [variant.dex != sold, secret.dex == confessed or secret.dex == exposed]
        say: "No. Might've, if I'd thought of it while it had a head."
      - when: [variant.dex != sold]
        say: "Sold it? I wish I had. It'd be somewhere, then."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Yeah. Still did. It doesn't wear off."
      - when: [secret.dex == suspected]
        say: "(He puts down what he is holding, very carefully.) Told him to put it round the back. Go on, then. Have it out with me, if you're going to. I can't do it as a chat."
        then: {flags: {on_the_brink: dex}}
      - when: [not flag.heron_home, flag.saw_gap or flag.dex_overheard or told.bezalel.heron_frame or told.dex.heron_whereabouts]
        say: "(His foot stops going.) Not saying you're wrong. Go and look in Quill's window, on the square. Then say it again, if you still want to talk to me."

  charged_ruined:
    about: [accusation_ruined]
    asked:
      - "The rain ruined the heron, didn't it?"
      - "You have been drawing copies of the heron"
      - "Did your patch leak and destroy the drawing?"
      - "I found your folder of herons"
      - "Are you redrawing the heron?"
    hidden: true
    private: true
    say: "(He looks at the ceiling, quickly, and away.) That's a horrible thing to guess. Come back when you've seen something."
    versions:
      - when: [variant.dex != ruined, secret.dex == confessed or secret.dex == exposed]
        say: "No. Bone dry. That was the whole idea."
      - when: [variant.dex != ruined]
        say: "Never got a drop on it. That's the one thing I can say. It's dry, where it is."
      - when: [secret.dex == confessed or secret.dex == exposed]
        say: "Yeah. Tape and a feed sack. It doesn't wear off."
      - when: [secret.dex == suspected]
        say: "(He puts his pencil hand in his pocket.) You've been in the folder. Go on, then. Have it out with me, if you're going to. I can't do it as a chat."
        then: {flags: {on_the_brink: dex}}
      - when: [has.spoiled_heron, chapter >= 2, flag.saw_gap or flag.dex_overheard or told.bezalel.heron_frame or told.dex.heron_whereabouts]
        say: "That's my folder you've got. Read what's in it. Clean hands. Then say that again."
      - when: [at.spoiled_heron == garden, chapter >= 2, flag.saw_gap or flag.dex_overheard or told.bezalel.heron_frame or told.dex.heron_whereabouts]
        say: "(He goes grey.) Can't say it. Search the garden, top shelf of the greenhouse. See it first, then come and shout."
      - when: [at.spoiled_heron == storeroom, chapter >= 2, flag.saw_gap or flag.dex_overheard or told.bezalel.heron_frame or told.dex.heron_whereabouts]
        say: "(He goes grey.) Can't say it. Search the storeroom, behind the horses. See it first, then come and shout."
