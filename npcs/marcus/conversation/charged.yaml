# The player's own guess at his secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged:
    about: [accusation]
    asked:
      - "You helped Odile to outvote Tibor, didn't you?"
      - "Three to one was a vote against her brother"
      - "They outvoted Tibor, didn't they?"
      - "You took her side against Tibor, and have hidden it"
      - "I have seen you with Tibor in the photograph"
      - "You had a hand in driving her brother out"
    hidden: true
    private: true
    when: [chapter >= 5, secret.marcus == hidden or secret.marcus == suspected]
    say: "(He is a long time over a knot.) You're not far off. There's a photograph. I'd like you to have seen his face before I say."
    versions:
      - when: [secret.marcus == suspected]
        say: "(He sticks the fork in, and leaves it standing.) You've unfolded it, then. You'll have to have it out with me. I've tried coming at it sideways for fifty years."
        then: {flags: {on_the_brink: marcus}}
      - when: [at.photograph == tower, flag.hint_photograph or flag.found_catalogue or chapter >= 6]
        say: "(He is a long time over a knot.) You're not far off. Search the tower, down beside the daybed. I'd like you to have seen his face before I say."
      - when: [has.photograph, flag.hint_photograph or flag.found_catalogue or chapter >= 6]
        say: "You've got it with you. Have a proper look at it, and unfold the edge. Then ask me."
