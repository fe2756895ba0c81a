# When the house is in crisis.
conversation:
  mend_crisis:
    about: [crisis, reconciliation]
    asked: ["How do I get them speaking again?", "How can I mend things between them?", "How do I make peace after a row?", Everything's falling apart between them, "They've stopped talking, what do I do?", "Can this rift be patched up?", "Somebody's furious with me, how do I fix it?"]
    say: Get in early, while it's still about what it's about. And if it's you they're sore at, say sorry and ask what wants doing.
    more: Felix will carry a word for you. So will I, slower, if I think it's sound.
    versions:
      - when: crisis
        say: Find the two that are worst, and start there. If it's you they've fallen out with, say sorry, and do whatever filthy job they name. It's got to cost you an afternoon or they'll not believe it.
        why: Words are what did it. They've gone off words.
        more: Don't wait for it to blow over. I waited, once.

  bench_turned:
    about: [shut_doors, crisis]
    asked: ["Why is the bench facing the wall?", "Why is every door shut?", "Has it ever been this bad before?", You've turned the bench round, The whole house has gone silent, "Have you known them worse than this?"]
    hidden: true
    when: crisis
    say:
      cautious: I prefer the wall, at present.
      any: It's been like this once before. I turned the bench round because I can't sit and look at all those shut doors again.
    why:
      normal: Last time nobody did anything. We all thought it was too soon, and then it was too late, and I never saw the bit in between.
    more:
      normal: I'll turn it back when I hear two of them in one room.

  crisis_plea:
    about: [crisis, cousins]
    raised: true
    when: [crisis, tick >= 3, mood.marcus != cold]
    say: I've been round with the barrow three times, and not heard a voice. I'm too old to watch this twice. Will you try them again?
    replies:
      "yes":
        said: [I'll try]
        say: Thank you. Start with whoever you least want to.
      "no":
        said: [I've had enough, It's hopeless]
        say: No. Well, have your tea. I'll ask you again with my face.
    leads_to: [mend_crisis]
