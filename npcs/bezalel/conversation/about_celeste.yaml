# What Bezalel has noticed about Celeste.

conversation:
  celeste_before_dawn:
    about: [celestes_hours, tower]
    asked: ["When does Celeste get here in the morning?", "Have you seen anyone in the tower at night?"]
    when: [variant.celeste == sacked, secret.celeste == hidden, room.celeste != room.player]
    versions:
      - when: at.marchmont_badge == tower
        say: Light in the tower, nights. Tall one comes down at five with a towel. Goes back up. Comes in at the gate at eight, saying good morning.
        more: Goes up unloaded. So it's all up there.
        then: {flags: {hint_celeste_lodging: true}}
      - say: Light in the tower, nights. Tall one comes through here at five with a bedroll. Into the storeroom. Comes out in a different frock.
        more: Thinks I'm looking at the fire. I am.
        then: {flags: {hint_celeste_lodging: true}}
