# How Marcus takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["...?", "..., eh?"]
  sympathising: ["...? I know. It takes its own time, and you can't force it."]
  repeating: ["I've been over ..., but I don't mind."]
  grudging: ["So you're wanting to know about ..."]
  postponing: ["We'll leave ... for now."]
  evading:
    any: ["I'll not go into ... just now.", "Don't ask me about ... today."]
    cautious: ["I'll not go into ... with you."]
  puzzled: ["What was it you wanted to know about ...?"]
  chatting: ["..., eh?", "I hear what you say about ...", "...?"]
  grateful: ["..., eh?", "...?"]
  forgiving: ["We'll say no more about ..."]
