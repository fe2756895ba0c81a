# How Bezalel takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["...?"]
  sympathising: ["...? Hard, that. Stay a bit. Needn't talk."]
  repeating: ["Told you about ..."]
  postponing: ["Never mind ..."]
  evading: ["Not going into ...", "Don't ask about ...", "Nothing to say about ..."]
  puzzled: ["What about ...?"]
  chatting: ["...?", "Heard you about ..."]
  refusing: ["Don't talk to me about ..."]
  grateful: ["...?"]
  forgiving: ["No more about ..."]
