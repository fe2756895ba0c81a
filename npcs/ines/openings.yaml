# How Ines takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?", "{topic}, did you say?"]
  sympathising: ["{topic}? I'm sorry. I haven't a procedure for that, and I have looked."]
  repeating: ["I have already reported on {topic}."]
  postponing: ["I'll defer {topic}. One item at a time."]
  evading:
    any:
      - I'll take {topic} under any other business. We rarely get that far.
      - I have nothing prepared on {topic}, and I don't speak without notes.
      - I've noted the question about {topic}. That's all that's going to happen to it.
      - I can't give you anything on {topic} that I'd be willing to sign.
      - I'd need notice of a question about {topic}. Three working days is usual.
    wary:
      - Questions about {topic} from you should be in writing.
      - I don't propose to discuss {topic} with you. You may take that as minuted.
  puzzled: ["What, specifically, do you want to know about {topic}?"]
  chatting:
    - I've taken down what you say about {topic}. I'm not yet doing anything with it.
    - I haven't a column for {topic}. I may have to rule one.
    - Your remarks on {topic} are noted. That's warmer than it sounds.
  disagreeing: ["You haven't made your case on {topic}."]
