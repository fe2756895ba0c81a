# How Ines takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["...?", "..., did you say?"]
  sympathising: ["...? I'm sorry. I haven't a procedure for that, and I have looked."]
  repeating: ["I have already reported on ..."]
  grudging: ["I note your sudden interest in ..."]
  postponing: ["I'll defer ... One item at a time."]
  evading:
    any: ["I have no statement to make on ...", "I'm not prepared to discuss ...", "I can't give you anything on ..."]
    wary: ["I don't propose to discuss ... with you.", "I have no statement to make on ..."]
  puzzled: ["What, specifically, do you want to know about ...?"]
  chatting: ["I've taken down what you say about ...", "...?", "..., did you say?"]
  disagreeing: ["You haven't made your case on ...", "I'm not satisfied about ..."]
  agreeing: ["I accept that you have a point about ...", "I'll allow your point about ..."]
  grateful: ["...?"]
  forgiving: ["I'll close the file on ..."]
