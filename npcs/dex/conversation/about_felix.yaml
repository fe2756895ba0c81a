# What Dex has noticed about Felix, or had from him.

conversation:
  laszlo_had_heard:
    about: [felixs_lunches, crown]
    asked: ["Who does Felix go to the Crown with?", "Has anyone asked you to sell your share?"]
    raised: true
    when: [variant.felix == lunches, chapter >= 3, secret.felix == hidden, room.felix != room.player]
    say: Laszlo stopped me in the street the other week. Asked if I was ready to sell. Said he'd heard. Heard who from? I don't talk to anyone.
    more: Asked Felix, he knows everything. He went red and gave me a mint. One of them gold ones, from the Crown.
    then: {flags: {hint_felix: true}}

  dexs_message:
    about: [messages]
    asked: ["Did Odile leave you a message?", "What did Felix tell you that she said?", "what was your message from gran", "what did felix tell you her last words to you were", "what message did gran leave you", "did your gran send you a message before she died"]
    when: [variant.felix == messages, not came_clean.felix, secret.felix != exposed, knowers.felix == 0]
    say: '"Tell Dex I like hearing him on the roof." Felix brought it out to me. Don''t want to talk about it.'
    more: Funny, though. She used to bang on the ceiling with a broom.
    then: {flags: {hint_felix_messages: true}}
