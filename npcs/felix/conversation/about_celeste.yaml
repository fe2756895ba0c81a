# What Felix has noticed about Celeste.

conversation:
  hall:
    about: [hall]
    asked: ["What do you think of the hall?", "Has anybody been looking at the hall?", "Tell me about the big room", "Why is there a crane in here?", "What's under the long table?", "Do you like the great hall?"]
    say: It's a marvellous room for a party, and a dreadful one for a chat. Everything you say comes back with a verdict on it.
    versions:
      - when: [variant.celeste == sponsor, secret.celeste == hidden, room.celeste != room.player]
        say: Celeste had a man in there with a laser, funeral week. I'm sure it's nothing. She calls him "a friend of the arts". He had a lighthouse on his tie.
        more: He measured over the door. About the length of a name.
        then: {flags: {hint_hall: true}}

  crown_has_no_celeste:
    about: [celestes_lodgings, lodgings]
    asked: ["Where is Celeste staying?", "Has Celeste got a room at the Crown?"]
    raised: true
    when: [variant.celeste == sacked, secret.celeste == hidden, chapter >= 2, room.celeste != room.player]
    say: Here's a funny thing. I sent Celeste some flowers at the Crown, where she's staying, and they came back. They haven't let a room since the funeral. I expect it's a man, don't you?
    more: I do hope it's a man. She's been so well turned out, and so cold to the touch.
    then: {flags: {hint_celeste_lodging: true}}
