# How Dex takes up the player's words when a model is speaking. mechanics/voice.yaml has the stances.

openings:
  echoing: ["{topic}?", "What, {topic}?"]
  sympathising: ["{topic}? Yeah. That's rough. Can't fix that one."]
  repeating: ["Already told you about {topic}."]
  postponing: ["Forget {topic} a minute."]
  evading:
    any:
      - Get us on to {topic} and it turns into a chat. I've seen it happen.
      - Don't ask us about {topic}. Ask us something I can do with a spanner.
      - Pass on {topic}. Got one about guttering?
      - Ask us about {topic} when I'm up a ladder. I'm better up there.
      - Haven't got the words on me for {topic}. They're in my other trousers.
    wary:
      - Not talking about {topic}. Not with you, anyway.
      - You don't get to ask about {topic}. Not this week.
  puzzled: ["What about {topic}?"]
  chatting:
    - Heard what you said about {topic}. Just haven't got anywhere to put it.
    - Huh. I'll have a think about {topic}. Don't watch.
    - Never know what to say about {topic}. Hold this a sec.
  disagreeing: ["No good going on about {topic}."]
