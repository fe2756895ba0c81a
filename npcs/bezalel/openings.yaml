# How Bezalel takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?"]
  sympathising: ["{topic}? Hard, that. Stay a bit. Needn't talk."]
  repeating: ["Told you about {topic}."]
  postponing: ["Never mind {topic}."]
  evading:
    - Ask about {topic} when the iron's cold.
    - Haven't the breath for {topic}. Fire wants it.
    - Could go into {topic}. Won't.
    - Get on to {topic}, and that's the day gone.
    - Not discussing {topic} with a hammer in my hand.
  puzzled: ["What about {topic}?"]
  chatting:
    - Heard you, about {topic}. That was a nod.
    - Lot of words, for {topic}.
    - Might think about {topic}. Later. Hitting something.
