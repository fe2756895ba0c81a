# How Felix takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?", "Gosh, {topic}?"]
  sympathising: ["{topic}? Oh, you poor thing. I'm sorry. I mean this one."]
  repeating: ["Didn't I tell you about {topic}?"]
  postponing: ["Let's park {topic} for a second."]
  evading:
    any:
      - Ask me about {topic} when I've had a biscuit.
      - Do you know, I'm going to be mysterious about {topic}. I've always wanted to be.
      - Oh, if I start on {topic} I'll only say something, and then I'll have said it.
      - Can I owe you an answer about {topic}? I'm good for it. I owe everybody.
      - What a good question, about {topic}. Have you done something to your hair?
    wary:
      - I'd have told you all about {topic}, once. You'd have begged me to stop.
      - I'm going to be charming, and say nothing at all about {topic}.
  puzzled: ["Sorry, what did you want to know about {topic}? I was agreeing and missed it."]
  chatting:
    - I did hear you about {topic}. This is my listening face; I know it's very like the others.
    - Gosh. I shall lie awake about {topic} now, you know.
    - I'm trying to have an opinion about {topic} before I find out what yours is.
  disagreeing: ["I wish I could agree about {topic}."]
