# What Ines has noticed about Felix, or had from him.

conversation:
  felix_not_hungry:
    about: [felixs_lunches, lunch]
    asked: ["Where does Felix have his lunch?", "Have you noticed anything odd about Felix?"]
    when: [variant.felix == lunches, chapter >= 3, secret.felix == hidden, room.felix != room.player]
    versions:
      - when: at.bill == kitchen
        say: On three Tuesdays he wasn't hungry, and didn't borrow anything. Somebody else has been feeding him. He's also stopped letting me move his jacket.
        then: {flags: {hint_felix: true}}
      - say: On three Tuesdays he wasn't hungry, and didn't borrow anything. Somebody else has been feeding him. Afterwards he went and sat in the greenhouse.
        then: {flags: {hint_felix: true}}

  iness_message:
    about: [messages]
    asked: ["Did Odile leave you a message?", "What did Felix tell you that she said?", "what was odiles last message to you", "what message did felix bring you from her"]
    when: [variant.felix == messages, not came_clean.felix, secret.felix != exposed, knowers.felix == 0]
    say: (Her hand goes to the pocket of the cardigan.) "Tell Ines I've checked, and it's all right." Felix took it down. It's the only thing I have that I haven't verified.
    why: She never checked anything in her life. So she must have made a special effort.
    more: I asked him to confirm the wording, and he said that he'd have to look it up.
    then: {flags: {hint_felix_messages: true}}
