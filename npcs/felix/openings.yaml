# How Felix takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing:
    any: ["...?", "Ooh, ...?", "Gosh, ...?"]
    wary: ["...?", "Sorry, ...?"]
  sympathising: ["...? Oh, you poor thing. I'm sorry. I mean this one."]
  repeating: ["Didn't I tell you about ...?"]
  grudging: ["Funny that you should ask about ..."]
  postponing: ["Let's park ... for a second."]
  evading:
    any: ["Oh, don't ask me about ...", "Do we have to go into ...?", "I'm hopeless on the subject of ..."]
    wary: ["I'd rather not talk to you about ...", "Do we have to go into ...?"]
  puzzled: ["Sorry, what did you want to know about ...?"]
  chatting: ["...?", "I do hear you about ...", "Gosh, ...?"]
  disagreeing: ["I wish I could agree about ...", "I'm awfully sorry, I'm not with you on ..."]
  agreeing: ["You do have a point about ...", "I like what you say about ..."]
  grateful: ["...?", "Gosh, ...?"]
  forgiving: ["We needn't say another word about ..."]
