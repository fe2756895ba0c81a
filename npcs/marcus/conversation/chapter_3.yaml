# What chapter 3 brings, before and after it is decided.
conversation:
  the_video:
    about: [video, bezalel]
    asked: ["Have you seen the video of Bezalel?", "Why has the forge gone viral?", "How is Bezalel taking being famous?"]
    when: chapter >= 3
    say: Felix showed me, on his telephone. It's only Bezalel saying "Get out." I've had that fresh for thirty years, and never thought to sell it at the gate.
    why: I suppose people don't often hear someone mean a thing.
    more: He was mortified. I could hear it in the hammer.
    leads_to: [crowds, cash_in]

  crowds:
    about: [crowds, visitors, guest_book]
    asked: ["Do the crowds bother you?", "What do you make of all these visitors?", "Are the tourists trampling the garden?"]
    say: We get about nine a day, and two of those want the lavatory. I can stand it.
    versions:
      - when: chapter == 2
        say: We get about nine a day, thinly sown. I've not liked to ask what they come for. They put it in the book in the east wing, and there it stops, unread.
      - when: chapter == 3
        say: Somebody's had a leek. Pulled it, and had their picture taken, and put it back. I don't mind them, but I'd look at what all that breath is doing to her drawings.
        more: We had something like it once before, when the television came.
      - when: [chapter >= 4, flag.famous]
        say: They've thinned to where I can get the barrow through. I'm asked for the toilets in several languages.
      - when: chapter >= 4
        say: They've gone wherever they go. I found a flask in the rhubarb.

  the_reporter:
    about: [reporter, newspaper, ledger]
    asked: ["What do you make of the reporter?", "What did the reporter ask you?", "What did Frost want?", "Who is the reporter?", "What should I do about Nadia Frost?", "Did you talk to the journalist?", "what did you make of the reporter", "did you talk to nadia frost", "what did you make of that reporter"]
    when: chapter >= 3
    say: Miss Frost. She was very pleasant, and I found I'd told her my mother's name. I hope she got whatever it was.
    versions:
      - when: flag.frost_understood
        say: She came and shook my hand, and didn't say what for. I gave her some leeks.
      - when: flag.bad_press
        say: She got at the ledger, and that's that. It'll be round chips in a week, but Ines will have it by heart.
      - when: flag.sold_smith
        say: I knew about the hammering. I'd thought it was the sort of thing that two or three people could know.
        more: I expect you had to give her something. I'd not go in the forge for a bit.
      - when: flag.sold_feud
        say: They all say those things. It's only rooks, keeping in touch. It wants the voice, though, and that'll not keep in print.
      - when: [not flag.frost_settled, variant.frost == father]
        say: She asked if coming home had shortened it. I said by a week or so, very likely. Then she asked if I'd do it again, and a coach hooted, and she didn't stay for the answer.
        why: People don't, when it matters what you'll say.
        more: She'd a plastic cup in her coat pocket. The ribbed sort, out of a machine. I had a few of those in the spring.
        then: {add: {frost_answers: 1}}
      - when: not flag.frost_settled
        say: She asked if Odile was awake on the last night, about three. Not the end, only three o'clock. I said I'd shut my eyes for a minute about then, and she was off before I could say the rest.
        why: It's a particular sort of time to ask about.
        more: She knew about the cigarettes in the bone meal. I'd not mentioned them.
        then: {add: {frost_answers: 1}}

  frost_theory:
    about: [frost_theory]
    when: [chapter == 3, not flag.frost_settled]
    hidden: true
    asked: ["I think Odile used to telephone her at night", "She heard the hammering down the phone", "I think her own father is dying in hospital", "She wants to bring someone home to die"]
    say: If that's so, it's not me that needs to hear it. Go and say it to her, just as you've said it to me.

  eighty_eight:
    about: [television, soup]
    asked: ["Has the television been here before?", "Has anything like this happened before?", "What happened in 1988?", "What did Odile do about the cameras?", "Is there a precedent for soup?", "Did Odile ever hold an open day?", "did odile ever do an open day with soup", "has there been an open day before", "i need a precedent for ines", "would odile have let the television in", "what was the soup story again", "has there ever been an open day here before", "what happened in 88"]
    when: chapter >= 3
    say: They came in eighty-eight, with vans. She sent them off, and then felt bad, and had the whole town in for soup. We took more in the bucket than they'd offered.
    why: She said she'd not be told where to stand in her own yard.
    then: {learn: she_said_no}
    versions:
      - when: [chapter == 3, flag.bench_hurt]
        say: (He is turning a piece of sandpaper over.) Not just now. There's the bench to see to.
      - when: [chapter == 3, flag.siege != over]
        say: There's a tale to that, and it wants sitting down for. Ask me when the coach has been and gone. I don't like to take my eye off them.

  night_noise:
    about: [hammering]
    asked: ["Did you know about the hammering?", "Why was Bezalel in the forge at night?", "Did the noise help her sleep?", "did you know about the nineteen nights", "did you know about bezalel's nineteen nights", "did you know why bezalel was hammering at night", "could you hear the banging those nights", "did you know why bezalel was hammering", "did you know what bezalel did for her those nights", "did you know why he was hammering at night", "did you hear the hammering those nights", "did you hear bezalel hammering those nights", "did you hear bezalel on those nineteen nights", "did you hear bezalel hammering at night", "did you know what bezalel was doing those nights"]
    when: chapter >= 3
    say: She'd be lying there with her eyes open, and then it would start up across the yard, and she'd say, "That man," and go off like a child.
    more: It never got over the wall from me, nor from him. I should like to know who did tell.
    versions:
      - when: flag.frost_settled
        say: It would start up across the yard, and she'd say, "That man," and go off like a child. I've never thanked him. He'd not forgive it.

  lost_evenings:
    raised: true
    when: [chapter >= 4, chapter <= 5, term.bench_film == agreed]
    say: I've got the bench back. It's a funny thing, I missed seven evenings and now I can't get the knack of it. She'd been coming, in a way. I think she's stopped.

  cash_in:
    about: [fame, publicity]
    asked: ["Should they cash in on the fame?", "Should we sign the television contract?", "Was it right, what they did about the publicity?", "what do you want them to decide about the crowds", "should we take the tv money", "should they take the television money"]
    when: chapter >= 3
    say: I'd not sign. Once they've filmed you being yourself you have to keep it up. But I don't pay the bills, and there's ways between yes and no.
    why: I like to know a leek's being looked at for itself.
    more: She found one, in eighty-eight. That was the last time the television came.
    versions:
      - when: decision.fame == cash_in
        say: I've been asked to come through that gate four times, and look as if I'd just thought of it. It's paid for a good deal. I don't have to like it.
      - when: decision.fame == shut_gate
        say: Nine days with the gate shut. It was the nicest week I've had since she went.
      - when: decision.fame == soup
        say: Two thousand, and every one had leek. I'd been growing them all my life in case anybody should want that many.
        more: I did scour the bell mould first, whatever Ines says.
      - when: decision.fame == masterclass
        say: They pay ninety dollars to be shouted at, and come out shining. She did it for nothing, and was never appreciated.
      - when: decision.fame == deadlock
        say: They talked till it went away. It's one method.
