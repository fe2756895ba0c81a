# How Marcus takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?", "{topic}, eh?"]
  sympathising: ["{topic}? I know. It takes its own time, and you can't force it."]
  repeating: ["I've been over {topic}, but I don't mind."]
  postponing: ["We'll leave {topic} for now."]
  evading:
    any:
      - I'd want a pot of tea in me before I got on to {topic}.
      - I'll take your question about {topic} round the garden with me, and see if it comes up.
      - We'll let {topic} lie a bit. Most things are the better for it.
      - Ask me about {topic} on a wet day, when there's nothing to be done outside.
    cautious:
      - I'll not go into {topic} with you. Not just at present.
      - There was a time I'd have talked to you about {topic}. It may come round again.
  puzzled: ["That was my bad ear. What was it you wanted to know about {topic}?"]
  chatting:
    - I'll think over what you say about {topic} while I'm watering.
    - I'm listening, about {topic}. This is what it looks like.
    - Well. I'd not expected to be thinking about {topic} today, and now I shall be.
