# What chapter 3 brings, before and after it is decided.
conversation:
  the_video:
    about: [video, bezalel]
    asked: ["Have you seen the video of Bezalel?", "Why has the forge gone viral?", "How is Bezalel taking being famous?"]
    when: chapter >= 3
    say: Felix showed me, on his telephone. It's just Bezalel saying "Get out." I've had that for thirty years and never thought to charge.
    why: I suppose people don't often hear someone mean a thing.
    more: He's mortified. He's been hitting everything slightly too hard.
    leads_to: [crowds, cash_in]

  crowds:
    about: [crowds, visitors]
    asked: ["Do the crowds bother you?", "What do you make of all these visitors?", "Are the tourists trampling the garden?"]
    say: We get about nine a day, and two of those want the lavatory. I can stand it.
    versions:
      - when: chapter == 3
        say: Somebody's had a leek. Pulled it, and had their picture taken, and put it back. I don't mind them, but I'd look at what all that breath is doing to her drawings.
        more: We had something like it once before, when the television came. Ask me about that.
      - when: [chapter >= 4, flag.famous]
        say: They've thinned to where I can get the barrow through. I'm asked for the toilets in several languages.
      - when: chapter >= 4
        say: They've gone wherever they go. I found a flask in the rhubarb.

  the_reporter:
    about: [reporter, newspaper, ledger]
    asked: ["Who is the reporter?", "What should I do about Nadia Frost?", "Did you talk to the journalist?"]
    when: chapter >= 3
    say: Miss Frost. She was very pleasant, and I found I'd told her my mother's name. I'd get to her before she gets to the office.
    more: Give her something better to look at. It works with wasps.
    versions:
      - when: flag.bad_press
        say: She got at the ledger, and that's that. It'll be round chips in a week, but Ines will have it by heart.
      - when: flag.met_reporter
        say: Miss Frost. You had her up the crane, I saw. That was well thought of. She came down quite windblown and human.

  cash_in:
    about: [fame, publicity]
    asked: ["Should they cash in on the fame?", "Should we sign the television contract?", "Was it right, what they did about the publicity?"]
    when: chapter >= 3
    say: I'd not sign. Once they've filmed you being yourself you have to keep it up. But I don't pay the bills, and there's ways between yes and no.
    why: I like to know a leek's being looked at for itself.
    more: She found one, in eighty-eight. Ask me about the television.
    versions:
      - when: decision.fame == cash_in
        say: I've been asked to come through that gate four times, and look as if I'd just thought of it. It's paid for a good deal. I don't have to like it.
      - when: decision.fame == shut_gate
        say: Nine days with the gate shut. It was the nicest week I've had since she went.
      - when: decision.fame == soup
        say: Two thousand, and every one had leek. I've waited all my life for someone to need that many.
        more: I did scour the bell mould first, whatever Ines says.
      - when: decision.fame == masterclass
        say: They pay ninety dollars to be shouted at, and come out shining. She did it for nothing, and was never appreciated.
      - when: decision.fame == deadlock
        say: They talked till it went away. It's one method.
