# Subjects on which what he says depends on how things stand.

conversation:
  family:
    about: [family, laszlo]
    asked: ["What do you make of Uncle Laszlo?", "What about the rest of the family?", "Do you like Laszlo?", "What do you think of your uncle?", "What's Laszlo like?", "How do you get on with Laszlo?", "hows laszlo getting on"]
    say: He's the only relation nobody's ever asked me to ring. I think about that.
    versions:
      - when: flag.peace_with_laszlo
        say: One more for Christmas! I've been wanting to like him out loud for ages.
      - when: [variant.felix == lunches, secret.felix == confessed or secret.felix == exposed]
        say: I'm still fond of him, isn't it awful? He eats as if somebody might take it away.
      - when: variant.felix == lunches
        say: Laszlo? Oh, one sees him about. He's not so bad over a meal, with just the two of you. I imagine.
        then: {flags: {hint_felix: true}}
        leads_to: [his_lunches]
      - when: [variant.felix == messages, secret.felix == confessed or secret.felix == exposed]
        say: Whenever he's mentioned I feel her get hold of my cuff.
      - when: variant.felix == messages
        say: Laszlo? Why, has somebody said something? Did she ever mention him to you? At the end, I mean. No. Nor me.
        leads_to: [her_messages]
