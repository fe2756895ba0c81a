# How Dex takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["...?", "What, ...?"]
  sympathising: ["...? Yeah. That's rough. Can't fix that one."]
  repeating: ["Already told you about ..."]
  grudging: ["Oh, now you want to know about ..."]
  postponing: ["Forget ... a minute."]
  evading:
    any: ["Don't ask us about ...", "Not going into ...", "Got nothing to say about ..."]
    wary: ["Not talking to you about ...", "Don't ask us about ..."]
  puzzled: ["What about ...?"]
  chatting: ["...?", "What, ...?", "Heard what you said about ..."]
  disagreeing: ["No good going on about ..."]
  agreeing: ["Might have a point about ...", "Fair point about ..."]
  grateful: ["...?", "What, ...?"]
  forgiving: ["Say no more about ..."]
