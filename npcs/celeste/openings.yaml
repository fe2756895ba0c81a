# How Celeste takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing:
    any: ["...?", "..., darling?"]
    wary: ["...?", "..., did you say?"]
  sympathising: ["...? Oh, darling. I'm no good at this, but I am sorry."]
  repeating: ["I've done my speech about ...", "You want an encore about ...?"]
  grudging: ["So now you want to know about ...", "How inquisitive you are about ..."]
  postponing: ["Never mind ... for the moment."]
  evading:
    any: ["Must we go into ...?", "I refuse to be interviewed about ...", "You can't expect me to discuss ..."]
    wary: ["I'm hardly going to talk to you about ...", "I refuse to be interviewed about ..."]
  puzzled: ["What exactly do you want to know about ..., darling?"]
  chatting: ["..., darling?", "How you do go on about ...", "...?"]
  disagreeing: ["Do stop going on about ...", "It's no use talking to me about ..."]
  agreeing: ["You may have something there, about ...", "I do rather like what you say about ..."]
  grateful: ["..., darling?", "...?"]
  forgiving: ["We shan't speak again of ..."]
