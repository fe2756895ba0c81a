# Ines and the caretaker: what she makes of them, what she says to their troubles, and what she asks.

conversation:
  view_of_you:
    about: [your_character, caretaker]
    asked: ["What do you think of me?", "Do you like me?", "Am I doing a good job?", "Do you trust me?", "Are we friends?", "How am I getting on?"]
    say: You're punctual, you shut doors, and you've never once said "roughly". I haven't finished assessing the rest.
    confide: I think very well of you. When I hear your keys in the passage, I find that I've put my pencil down. I don't do that for the others.
    why: You do things and don't announce them. It took me some time to work out that it wasn't the building.
    more: I'd put it in a reference, but then you might use it.
    leads_to: [remember_you]
    versions:
      - when: mood.ines == wary
        say: You've been marked down. It's recoverable, but not by asking.

  remember_you:
    about: [first_meeting, caretaker]
    asked: ["Do you remember me from when you were small?", "How long have we known each other?", "What was I like back then?", "When did we first meet?", "I remember you as a little girl", "Have I changed?"]
    say: You came in 2005, when I was eight. I asked to see your references, and you said that you'd eased the office door, and I went and tried it. You had that coat.
    why: Somebody had to vet you. She certainly hadn't.
    more: You let me hold the keys once, and name them. There were twenty-three. You didn't hurry me.
    versions:
      - when: [mood.ines == wary]
        say: "I asked to see your references. I should have insisted."

  your_post:
    about: [your_wages, caretaker]
    asked: ["Is my job safe?", "What exactly are my duties?", "Can I have a pay rise?", "What does the will say about me?", "Will I keep the lodge?", "What happens to me if it's sold?", "what exactly is my job here", "What becomes of the caretaker after tonight?", "Would a manager keep me on?", "Am I out of work if it goes wrong?", "Is my post on the agenda?", "do i still have a job tomorrow", "what happens to me if you guys hire a manager", "what becomes of me if you all go"]
    say: The will keeps you on, and you may speak in council but not vote. Your duties have never been written down. It's safe for exactly as long as the building is, and I can't manage a rise. I have tried; I move it about.
    why: I think that she wanted one person in the room with nothing to gain.
    more: You're the first thing that I pay. Before the oil. I thought you might like to know the order.
    versions:
      - when: [chapter == 7, not flag.title_safe]
        say: "If we buy it back, you have a job. If we don't, there's nothing to take care of. I've written your reference, in case. It runs to three pages."
      - when: [chapter == 7]
        say: "You're kept on under the will, and it takes all four to dismiss you. A manager would inherit you, like the boiler. Only losing the building would do it."
        more: "You're the first thing that I pay. Before the oil."

  what_next:
    about: [guidance, caretaker]
    asked: ["What should I do next?", "Any advice for me?", "Where do I start?", "I'm stuck", "Give me a hint", "What would you do in my shoes?"]
    say: Go round all four of us before the evening, and find out who's against and why. Read anything that's lying about. One fact is worth three speeches, and I say that as the person who has to minute them.
    why: By the time we sit down, it's mostly too late to find things out.
    more: And keep a list. I can rule you one.
    versions:
      - when: [chapter == 4, flag.laszlo_gone]
        say: "Go round and see what Laszlo has left in each of us. And I should like it established whether all those relatives really think what he says they think."
      - when: [chapter == 2 and not flag.clerk_gone]
        say: "Establish when that page was delivered, and then ask everybody where they were. Mrs Abara will know the first part. It's the correct procedure; I can't say that I'm looking forward to it."
      - when: [chapter == 3]
        say: "Somebody should find out how long this is going to last, and what it's doing to the drawings. There's a dial in the east wing. Nobody reads it."
      - when: [chapter == 4]
        say: "Don't leave any of us alone with Laszlo for long. And I should like to know whether all those relatives really think what he says they think."
      - when: [chapter == 5 and not flag.appraisal_over]
        say: "Papers. Dr Amin can't value anything without them. Ask each of us where Odile used to hide things; we all spied on her."
      - when: [chapter == 6 and not flag.row_mended]
        say: "We need four signatures, so begin with whoever is packing. Listen before you draft anything. I'm told that's the order."
      - when: [chapter == 7]
        say: "See each of us alone. I don't believe that anyone will turn a key with something still outstanding."

  offer_of_help:
    about: [helping, caretaker]
    asked: ["Is there anything I can take off your hands?", "You don't have to do it all alone", "Let me share the load", "Could you use an assistant?", "I'm good with figures", "Do you ever delegate?"]
    say: There's usually something. Talk to me during the day, and if there is, I'll say so; I don't hint. Mostly it's reading numbers aloud while I tick.
    why: I did delegate once. It came back with jam on it.
    more: It isn't that I can't do it alone. It's that it goes more quietly with somebody there.
    versions:
      - when: mood.ines == wary
        say: I'd want to see a sample of your work.

  you_miss_her:
    about: [your_grief, caretaker]
    asked: ["I miss her", "I keep expecting her to walk in", "I still put out her cup", "It's so quiet without Odile", "I can't believe she's gone", "I was very fond of your grandmother"]
    say: I know. There's one more cup washed every day than there are people. I noticed in the first week, and I haven't queried it.
    why: You had nineteen years, every day. I had Julys, and two years. Nobody sent you a card, did they?
    more: You can come and sit in the office, if it's bad. I won't talk. There's a box that takes a person's weight.
    versions:
      - when: mood.ines == wary
        say: Yes. I expect that you do.

  you_cant_sleep:
    about: [your_sleep, caretaker]
    asked: ["I can't sleep", "I was awake all night", "I've got insomnia", "I keep waking up in the dark", "I had a terrible night", "My mind won't switch off"]
    say: Nor can I. Write it down, whatever it is, and put the paper in another room. It doesn't work, but you get a walk. Is yours a recurring item, or does it vary?
    why: Things are the wrong size at that hour. I've checked them again at nine, and they've always gone down a little.
    replies:
      "yes":
        said: ["Always the same", "The same thing"]
        say: Mine too. One would think that it would wear out. If you see the office light, you may knock.
      "no":
        said: ["Different things", "It varies"]
        say: A variety. That must be almost interesting. If you see the office light, you may knock.

  you_are_tired:
    about: [your_tiredness, caretaker]
    asked: ["I'm tired", "I'm worn out", "What a long day", "I need a sit down", "My feet are killing me", "I'm knackered"]
    say: Then sit down for five minutes. I'll time it, so that you needn't. You cross that yard thirty-one times on an average day.
    why: I can see it from the office. I wasn't watching; it's just where the window is.
    more: You're owed eighteen years' holiday. Please don't take it all at once.

  you_despair:
    about: [your_doubts, caretaker]
    asked: ["I can't do this", "It's hopeless", "I'm out of my depth", "Nobody listens to me", "I'm useless at this", "It's all too much", "I feel like giving up"]
    say: You can't do all of it, no. Nobody could, I've scoped it. What's the smallest item? Do that one, and cross it off with a ruler.
    why: I think the same most mornings, at ten to eight. Then it's eight.
    more: For your information, the days when you've been round to everyone are measurably quieter.
    versions:
      - when: mood.ines == wary
        say: That had occurred to me.

  you_worry:
    about: [your_worries, caretaker]
    asked: ["I'm worried", "I'm scared we'll lose everything", "I have a bad feeling about this", "I'm nervous about tonight", "What if it all goes wrong?", "I'm frightened"]
    say: Good. I mean, I'm sorry, but it's been very lonely. Take the worst case and put a figure on it. It's still dreadful, but it stops growing.
    why: You're worried because you've understood the position.
    more: We could divide it up. I'll do the money, and you do the people, and neither of us need do both.

  you_may_go:
    about: [your_notice, caretaker]
    asked: ["I'm thinking of resigning", "I might hand in my notice", "What if I left?", "Maybe I should retire", "Would you miss me?", "I've had enough of this job"]
    say: (She puts down her pencil.) You'd be entitled to. I should need a month, and a list of what all the keys are. I should also mind. Do you mean it?
    why: I've no line for you. You're under Premises.
    replies:
      "yes":
        said: ["I mean it", "I'm serious"]
        say: I see. Then I'll make provision. Please don't do it on a Friday.
      "no":
        said: ["Not really", "Only joking", "Just a bad day"]
        say: Then please don't say it in the same voice as things that are true. I'd started drafting.
    versions:
      - when: mood.ines == wary
        say: A month's notice is usual.

  your_mistake:
    about: [your_mistake, caretaker]
    asked: ["I made a mistake", "I've messed up", "It's all my fault", "I think I made things worse", "I did something stupid", "I got it wrong"]
    say: Then say so today, to whoever it concerns, with the amount. It's very small on the first day. It's the carrying forward that does it.
    why: (She is looking at the blotter.) So I understand. From the literature.
    more: You've told me, just like that, standing up. I don't know the procedure for that.
    versions:
      - when: came_clean.ines
        say: Tell whoever it concerns, today. I can recommend it. It's horrible for eleven minutes, and then people give you tea.

  on_your_side:
    about: [loyalty, caretaker]
    asked: ["I'm on your side", "I've got your back", "You can count on me", "I'm here for you", "You're more than just the bookkeeper", "They'd be lost without you", "You matter to us", "whatever happened, im on your side"]
    say: Thank you. I ought to say that you should be on all four sides, and that I shall think less of you if you aren't.
    confide: (She takes off her glasses, and cleans them for some time.) I haven't had anybody on it before. There isn't much room. Thank you.
    why: I'm not used to it unless there's a form coming.
    more: I'm going to minute that, if there's no objection. It isn't for use. It's only to have.
    versions:
      - when: mood.ines == wary
        say: That isn't borne out by the record.

  a_joke:
    about: [joke]
    asked: ["Tell me a joke", "Say something funny", "Make me laugh", "Do you have a sense of humour?", "Know any good ones?", "Cheer me up", "tell me a joke, i bet you've got one filed"]
    say: "There are three kinds of accountant: those who can count, and those who can't. (She waits.) That's only two. That's the joke. I find it very hard to leave like that."
    why: It's the only one I know. It was in a cracker, at the firm.
    more: The third kind would be those who can, but haven't. I've given it some thought.

  the_weather:
    about: [weather]
    asked: ["What do you make of the weather?", "Is it going to rain?", "Chilly today", "Lovely day, isn't it?", "What's the forecast?", "Looks like a storm"]
    say: I only follow it as it affects us. Wet is buckets, cold is oil, and fine is everybody going somewhere else.
    why: There's no kind that we make money on. I've looked.
    more: I approve of frost. It's applied evenly, right up to the margins.

  about_yourself:
    about: [your_holiday, caretaker]
    asked: ["Is there anything you'd like to ask me?", "What do you want to know about me?", "Your turn to ask a question", "Aren't you curious about my life?", "Ask me something", "I've never seen the sea"]
    say: I do have a query. You've had one holiday in nineteen years, and I understand that it wasn't to the sea. If it could be afforded, would you want to go?
    why: It's an accrued liability. Also I wondered.
    replies:
      "yes":
        said: ["I'd love to", "One day"]
        say: Then I'll open a line for it. It will be a very thin line.
      "no":
        said: ["I'm happy here", "Not bothered"]
        say: No. I'm the same. I only thought that one of us ought to.

  kind_or_correct:
    about: [honesty, caretaker]
    when: [chapter <= 3, tick >= 14, mood.ines == warm, told.ines.my_job or told.ines.always_no or told.ines.the_eulogy or told.ines.view_of_you or told.ines.missing_her]
    raised: true
    say: May I put a general question? If a thing is true, and saying it would only hurt, should one say it?
    why: It's hypothetical. I'm collecting responses.
    replies:
      "yes":
        said: ["Always tell the truth", "Say it", "Honesty is best"]
        say: That's what I've always gone by. I had rather hoped that there was another school.
      "no":
        said: ["Keep quiet", "Be kind", "Leave it unsaid"]
        say: No. But then one has to keep it somewhere, and nobody tells you where.
      depends:
        said: ["It depends", "Sometimes", "I don't know"]
        say: On what? No, you're right. I'll put "Other".

  pencil_or_ink:
    about: [ink, caretaker]
    asked: ["Do you prefer pencil or ink?", "Why not use a pen?", "Do you ever rub things out?", "Why did she write in green?", "Is your handwriting always so neat?", "What do you write with?"]
    say: Pencil until I'm sure, and then ink. Odile went straight into green, and crossed out, and didn't care who saw. I'm compiling a list of the household. Which are you, pencil or ink?
    why: A crossing-out is there for ever. People can see that you once thought something else.
    replies:
      pencil:
        said: ["Pencil", "In pencil"]
        say: I thought so. We're the ones who get asked for a rubber.
      ink:
        said: ["Ink", "Pen", "Straight into ink"]
        say: Are you? With no draft? I shall look at you differently.

  dream_job:
    about: [other_life, caretaker]
    asked: ["Did you always want to be an accountant?", "What else might you have been?", "What did you want to be when you grew up?", "Ever think of a different career?", "Do you enjoy numbers?", "Isn't accountancy boring?", "What did you want to be when you were little?", "did you always like numbers"]
    say: "It isn't boring to me. But until I was twelve I wanted to keep a lighthouse: one duty, and a log. Then I found that they'd been automated. In your estimation, should I have been lonely?"
    why: Everyone would have been glad that I was there, and nobody would have had to talk to me.
    replies:
      "yes":
        said: ["Very lonely", "I think so"]
        say: Yes. I expect that's why it appealed. One would have had a reason.
      "no":
        said: ["You'd have loved it", "Not at all"]
        say: No. I'd have had the ships. I'd have known them all by their times.

  forecast_revisited:
    about: [prospects, caretaker]
    when: [chapter >= 5, replied.ines.our_chances != none, not crisis]
    raised: true
    say: I once asked you whether we'd manage, and you declined to forecast. I wanted to say that it's still the best-performing opinion I have.
    versions:
      - when: replied.ines.our_chances == yes
        say: You told me once that we'd manage. I dated it. I take it out sometimes, when the other figures are bad.
      - when: replied.ines.our_chances == no
        say: You told me once that we wouldn't manage. We're still trading. I don't say it to crow; I've just never been pleased before that somebody was wrong.

  sea_fund:
    about: [your_holiday, caretaker]
    when: [chapter >= 6, replied.ines.about_yourself == yes, decision.sunday != attend, mood.ines == warm, flag.row_mended or chapter == 7]
    raised: true
    say: You said that you'd like to see the sea. The line now stands at fourteen dollars and twenty cents. It's out of stamps that missed the postmark. That's the bus there, so far. I'm working on back.

  honesty_revisited:
    about: [honesty, caretaker]
    when: [chapter >= 4, replied.ines.kind_or_correct != none, mood.ines == warm]
    raised: true
    say: I asked you whether one should say a true thing that would hurt, and you said that it depends. I've been trying to find out what on. I think it may be on who has been paying for the silence.
    versions:
      - when: came_clean.ines
        say: I once asked you a general question about saying true things. It wasn't general. I expect that you knew, and I'd like to thank you for answering as if it were.
      - when: replied.ines.kind_or_correct == yes
        say: You said that one should say a true thing even if it hurts. I want you to know that I agree, and that agreeing turns out to be a separate operation.
      - when: replied.ines.kind_or_correct == no
        say: You said that a true thing needn't be said if it would only hurt. I've been relying on that. I don't think that you meant it to take so much weight.

  notice_revisited:
    about: [your_notice, caretaker]
    when: [chapter >= 6, replied.ines.you_may_go == yes]
    raised: true
    say: You told me that you meant to leave. I made provision, and I've been carrying it ever since. You appear to be still here. I'm going to release it, unless you stop me. (She waits, not very long.) There.

  ink_revisited:
    about: [ink, caretaker]
    when: [chapter == 7, replied.ines.pencil_or_ink != none, mood.ines == warm]
    raised: true
    say: You told me that you were pencil. I've had you in pencil, accordingly, on the list of who's here. I went over it in ink this morning. I hope that's in order.
    versions:
      - when: replied.ines.pencil_or_ink == ink
        say: You told me that you go straight into ink. I tried it this morning, on a shopping list. I put "eggs" twice, and I've let it stand.

  light_revisited:
    about: [your_sleep, caretaker]
    when: [chapter >= 4, replied.ines.you_cant_sleep != none, mood.ines == warm]
    raised: true
    say: You mentioned that you don't sleep. I've been noting when the lodge light goes off, and it's no better. I've put half my mint on your step. It doesn't work, but I shouldn't like you to miss the trial.
