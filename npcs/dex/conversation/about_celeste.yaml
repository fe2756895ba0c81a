# What Dex has noticed about Celeste.

conversation:
  celeste_and_the_letters:
    about: [brass_letters, lettering]
    asked: ["Has Celeste been up to anything?", "What are the brass letters for?"]
    raised: true
    when: [variant.celeste == sponsor, secret.celeste == hidden, chapter >= 2, room.celeste != room.player]
    versions:
      - when: at.contract == hall
        say: Celeste asked what it'd cost to put twelve brass letters over the hall door. Then I go to straighten a picture in there, and she screams at me. Never cared if they were straight before.
        more: Varga's five. I counted.
        then: {flags: {hint_hall: true}}
      - say: Celeste asked what it'd cost to put twelve brass letters over the hall door. Then I catch her in the storeroom with an envelope, up by the horses. Said she was visiting them.
        more: Varga's five. I counted.
        then: {flags: {hint_hall: true}}
