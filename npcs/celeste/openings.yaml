# How Celeste takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?", "{topic}, darling?"]
  sympathising: ["{topic}? Oh, darling. I'm no good at this, but I am sorry."]
  repeating: ["You want an encore about {topic}?"]
  postponing: ["Never mind {topic} for the moment."]
  evading:
    any:
      - I'm saving {topic} for the memoirs, darling. Chapter nine.
      - I never discuss {topic} without a drink in my hand.
      - Darling, if I once get started on {topic} we shall miss dinner.
      - Must we do {topic} now? I was in the middle of a thought.
      - Ask me about {topic} when there's more of an audience.
    wary:
      - There are people with whom I'd discuss {topic}. It's a short list, and it has just got shorter.
      - I'm saving {topic} for the memoirs. You may buy a copy.
      - I'm not at home to questions about {topic}.
  puzzled: ["What about {topic}, darling? Do be specific."]
  chatting:
    - Do you know, I very nearly listened to all that about {topic}.
    - I shall think about {topic} in the bath, darling. It's where I do my best work.
    - How you do go on about {topic}. It's rather restful.
  disagreeing: ["It's no use talking to me about {topic}."]
