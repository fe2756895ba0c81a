# What Celeste says on the last day.
conversation:
  the_institute:
    about: [way_out, institute]
    asked: ["Will you take the job at the Institute?", "Are you leaving us?", "Who was your letter from?", "Will you accept their offer?", "Have you decided about the new post?", "Are you turning it down?", "what did your letter say", "staying or taking the job", "so are you taking the job or not", "so you taking that city job", "are you going to take the institute job", "did you ever want the institute job or just to be asked to stay", "are you taking the museum job", "what will you tell the institute on monday", "are you taking the job at the institute", "are you really turning the institute down", "have you decided about the institute"]
    when: chapter == 7
    say: Not in front of the others. Get me on my own.
    versions:
      - when: [played.celestes_way_out, not flag.felix_tempted]
        say: I want it. I'd forgotten what it was like to want something that wasn't hers first.
        why: Because they've never heard of Odile. They asked how it was spelt.
      - when: played.celestes_way_out
        say: I shouldn't think so. It was lovely to be sent for. I'd only have liked somebody here to make a scene.
  key_tonight:
    about: [turning_the_key]
    asked: ["Will you turn your key tonight?", "Why are you carrying your key?", "Are you ready to open the vault?", "are you still a yes on the vault", "using your key later?", "have you still got your key on you", "what are you still waiting for before you'll turn your key", "will you turn your key"]
    when: chapter == 7
    say: It spoils the line of every pocket I have. One would want to go in with nothing on one's conscience, and I've one small thing.
    why: "It's all four together, and one can't be half in. I've always kept a foot out, for leaving with."
    versions:
      - when: came_clean.celeste
        say: They've seen me in the worst light, and still pass the butter. So it isn't that any more. It's whether I can bear to run for ever.
      - when: secret.celeste == exposed
        say: Beside you? You've already opened everything of mine.
  on_the_verdict:
    about: [verdict]
    asked: ["What do you make of Mr Pell's note?", "How do you feel about the verdict?", "Is the building safe now?", "What did you think when you heard the judge's ruling?", "Were you relieved by the judgment?"]
    when: chapter == 7
    say: It's ours. I thought I'd want a band. I went and stood in the lavatory and shook.
    why: "I hadn't known how frightened I was until there was nothing to lean it against."
    versions:
      - when: not flag.title_safe
        say: I've given it four readings, and it doesn't grow on one. I keep feeling that there must be somebody I could lunch.
