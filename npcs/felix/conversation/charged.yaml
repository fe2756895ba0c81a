# The player's own guess at his secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged_lunches:
    about: [accusation_lunches]
    asked:
      - "You have been lunching with Laszlo behind their backs, haven't you?"
      - "You told Laszlo which of them would sell"
      - "I found the bill from the Crown"
      - "You are Laszlo's spy"
      - "You've been having lunch with Laszlo"
      - "I know about the lunches"
      - "You had secret lunches with your uncle"
    hidden: true
    private: true
    say: "(He goes pink from the collar up.) What a thing to say! Have you got anything that says so? No? Oh, thank God. I mean, there you are."
    versions:
      - when: [variant.felix != lunches, secret.felix == confessed or secret.felix == exposed]
        say: "No. I was meant to have lunch with him. That's rather the point."
      - when: [variant.felix != lunches]
        say: "Laszlo? No! I was supposed to ask him, and I never even... no. No lunches. Who said anything about asking?"
      - when: [secret.felix == confessed or secret.felix == exposed]
        say: "Yes. Three times, with pudding. Do keep saying it, I deserve it."
      - when: [secret.felix == suspected]
        say: "(His smile stays where it is, and he goes on without it.) Oh, you've read the back. Could you be cross with me, properly? If you're nice I shall only agree, and it won't count."
        then: {flags: {on_the_brink: felix}}
      - when: [has.bill, chapter >= 3, flag.hint_felix or told.dex.laszlo_had_heard or told.ines.felix_not_hungry]
        say: "That's my bill you've got. Oh, read it. Read the back. I can't do his capitals."
      - when: [at.bill == garden, chapter >= 3, flag.hint_felix or told.dex.laszlo_had_heard or told.ines.felix_not_hungry]
        say: "(He looks round for someone to agree with.) I can't say yes, I'll be sick. If a person searched the garden, under the pots, and read what was there, I shouldn't have to."
      - when: [at.bill == kitchen, chapter >= 3, flag.hint_felix or told.dex.laszlo_had_heard or told.ines.felix_not_hungry]
        say: "(He looks round for someone to agree with.) I can't say yes, I'll be sick. If a person searched the kitchen, about where my jacket is, and read what fell out, I shouldn't have to."

  charged_messages:
    about: [accusation_messages]
    asked:
      - "You made up Odile's last messages, didn't you?"
      - "You invented what she said on her deathbed"
      - "I found your drafts on the chemist's bag"
      - "Did you invent her last words?"
      - "You faked the messages"
      - "She never said those things, you wrote them yourself"
    hidden: true
    private: true
    say: "(He goes white.) Didn't they sound like her? Which one didn't? No, don't. Not unless you've got something that says so."
    versions:
      - when: [variant.felix != messages, secret.felix == confessed or secret.felix == exposed]
        say: "No. Everything I repeated was true. That's what was wrong with it."
      - when: [variant.felix != messages]
        say: "Make things up? I wish I did. I pass things on exactly, that's my whole trouble. Especially over pudding."
      - when: [secret.felix == confessed or secret.felix == exposed]
        say: "Yes. Every word. It's the only thing of mine that anyone's learned by heart."
      - when: [secret.felix == suspected]
        say: "(His hand goes to his throat.) You've seen the crossings-out. Could you be cross with me, properly? If you're nice I shall only agree, and it won't count."
        then: {flags: {on_the_brink: felix}}
      - when: [has.chemists_bag, chapter >= 3, flag.hint_felix_messages or told.marcus.five_words]
        say: "That's her bag you've got. Oh, read it. I can't do it out loud, not in my own voice."
      - when: [at.chemists_bag == garden, chapter >= 3, flag.hint_felix_messages or told.marcus.five_words]
        say: "(For once he has nothing ready.) Was it the adjectives? I can't say yes. If a person searched the garden, under the pots, and read what was there, I shouldn't have to."
      - when: [at.chemists_bag == kitchen, chapter >= 3, flag.hint_felix_messages or told.marcus.five_words]
        say: "(For once he has nothing ready.) Was it the adjectives? I can't say yes. If a person searched the kitchen, in the dresser drawer, and read what was there, I shouldn't have to."
