# What Marcus saw on the day that Odile sent for Felix.

conversation:
  five_words:
    about: [messages, felixs_visit]
    asked: ["Did Odile send messages by Felix?", "How long was Felix with her on the Thursday?", "Were those deathbed messages genuine?", "Could she really have said all that to Felix?", "What did you see through the window when Felix visited?", I doubt what Felix passed on from his gran]
    raised: true
    when: [variant.felix == messages, chapter >= 3, secret.felix == hidden, room.felix != room.player]
    versions:
      - when: at.chemists_bag == kitchen
        say: Those messages Felix brought the others, from her bed. I was outside the window, that Thursday. He was in there two minutes, and she'd breath for about five words. I keep trying to make it come out.
        more: He came back in after, when she was asleep, and I heard the dresser drawer go.
        why: I've not asked. They've been such a comfort.
        then: {flags: {hint_felix_messages: true}}
      - say: Those messages Felix brought the others, from her bed. I was outside the window, that Thursday. He was in there two minutes, and she'd breath for about five words. I keep trying to make it come out.
        more: He was an hour in my greenhouse after, with a pencil. He still goes and lifts the same pot.
        why: I've not asked. They've been such a comfort.
        then: {flags: {hint_felix_messages: true}}
