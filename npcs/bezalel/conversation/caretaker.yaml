# The caretaker: what he makes of them, and what he says when they bring him their troubles.

conversation:
  of_you:
    about: [caretaker]
    asked: ["What do you think of me?", "Do you like me?", "Are we friends?", "am I doing a good job", "Do you trust me?", "How am I getting on, honestly?"]
    say: Not sure of you, lately. Do some work. Ask again.
    confide: Sound. Put things back. Carry the heavy end, don't mention it. You'll do.
    why:
      friendly: Nineteen years. I'd have heard a crack by now.
    more:
      friendly: Don't ask again. Won't improve on it.
    leads_to: [your_first_day]

  your_first_day:
    about: [first_day]
    asked: ["Do you remember when I started here?", "What was I like back then?", "How long have we known each other?", "how did I get hired", "Remember my first day?", "What did Odile say about me?", "what was i like when i first came here nineteen years ago"]
    say: Nineteen years. Same coat. You eased the office door. She came and told me. Said, "That one notices."
    why: My job, that door. Hadn't got to it.
    more: Went and looked. Candle wax. Correct.
    leads_to: [your_job]

  your_job:
    about: [duties]
    asked: ["What is my job, exactly?", "What does a caretaker do now?", "Do I get a say?", "what's my role in all this", "Is my post safe?", "Why is it down to me?"]
    say: Keys, fire, four Vargas. Kept on, it's in the will. No vote. You can speak. You're the tongs.
    why: Somebody has to hold the hot thing. Tongs don't get to be the gate.
    more: Cool them now and then. Or they bend too.
    leads_to: [advice]

  advice:
    about: [guidance]
    asked: ["What should I do next?", "Any advice?", "Where do I begin?", "I'm stuck", "give me a hint", "What would you do in my place?"]
    say: Fire first. Then all four, one at a time. Do a job for each. Ask where they stand. Before eight.
    why: Table's for the last blow. Work's done before.
    leads_to: [getting_a_yes]
    versions:
      - when: crisis
        say: Find who's angriest. Be of use. Don't explain.
        why: Explaining's cold hammering.
      - when: [chapter == 2, not flag.clerk_gone]
        say: Clerk first. In the square. Get the time off her. Then ask about Wednesday. Every link. Me too.
      - when: [chapter == 3, not flag.frost_settled]
        say: That reporter. Ask everyone what she asked them. Lay it side by side.
      - when: [chapter == 4, not flag.laszlo_gone]
        say: Laszlo. Get to each of them before he does. And ask what he did in here.
      - when: [chapter == 5, not flag.appraisal_over]
        say: Two papers, one train. Ask the four where she hid things. Train's at five.
      - when: [chapter == 6, not flag.row_mended]
        say: Row first. Hear both. Then the two who watched. Bus is at six.
      - when: chapter == 7
        say: Four letters came. Get each one alone. Anything unsaid, have it said. By them.

  getting_a_yes:
    about: [persuasion, council]
    asked: ["How do I get all four to agree?", "How do I change somebody's mind?", "What happens at the council tonight?", "tips for the meeting", "When do they vote?", "How do I keep them together?"]
    say: Eight o'clock, the hall. Before that, ask each their price. Bring a fact they've not had. Offer what you can pay.
    why: Can't hammer four bars at once. Heat each. Then close it.
    more: Every bargain, somebody's the scrap. Look who, before you shake.
    leads_to: [hardest_one]

  lend_a_hand:
    about: [helping]
    asked: ["Can I help with anything?", "Need a hand?", "Is there a job for me?", "let me make myself useful", "What can I do for you?", "I'm here if you need me", "still need a hand with the sledge?"]
    say: Fire fed. Sledge swung, when there's a bar on. Don't offer. Just help.
    why: Time you've offered, iron's cold.
    leads_to: [striker, fire]
    versions:
      - when: timer.fire == 0
        say: Fire's out. That.

  i_miss_her:
    about: [mourning]
    asked: ["I miss her", "I keep expecting Odile to walk in", "It's not the same without her", "I feel so sad", "I can't believe she's gone", "I've been crying"]
    say:
      neutral: Expect you do.
      any: (He moves along, so that there is room by him.) Yes. Same. Stand there a bit.
    why:
      friendly: No reason. Warm there.
    more:
      friendly: Doesn't get lighter. Arm gets used to it.
    leads_to: [her_mug]

  cant_sleep:
    about: [insomnia]
    asked: ["I can't sleep", "I was awake all night", "I lie there thinking", "insomnia again", "I keep having bad dreams", "My mind won't switch off at bedtime"]
    say: Shipping forecast. Lie flat. Other people's gales. Few get past the third sea. Will you try it?
    why: Somebody's up, keeping watch. So you needn't.
    replies:
      "yes":
        said: ["I'll try", "I'll give it a go"]
        say: Low volume. Report back.
      "no":
        said: ["Not for me", "I'd rather not"]
        say: Sledge, then. Forty blows. Never fails.
    versions:
      - when: chapter >= 5
        say: Shipping forecast. Lie flat. Other people's gales. Failing that, sledge. Forty blows.
        why: Somebody's up, keeping watch. So you needn't.

  worn_out:
    about: [tiredness]
    asked: ["I'm tired", "I'm worn out", "I need a rest", "absolutely knackered", "What a long day", "My feet are killing me"]
    say: Sit. Ten minutes. Tired hands spoil work. Eaten today?
    why: Bend a bar enough times, it parts. Small bends, too.
    replies:
      "yes":
        said: ["I've eaten", "I had lunch"]
        say: Just sit, then. I'll not talk.
      "no":
        said: ["Not yet", "I forgot", "Nothing"]
        say: Fool. Bread in my tin. Not the crust end.

  cant_do_it:
    about: [despair]
    asked: ["I can't do this", "It's all too much", "I'm not up to it", "hopeless", "I feel like a failure", "Nobody listens to me", "I'm overwhelmed"]
    say: Can't do all of it. Nobody makes a gate. Make one bar. Then another. Which is nearest? Do that.
    why: Middle of a job always looks like scrap.
    more: She didn't pick fools. Married them. Didn't pick them.
    leads_to: [advice]

  worried:
    about: [worry]
    asked: ["I'm worried", "I'm scared it will all go wrong", "I have a bad feeling about tonight", "feeling anxious", "What if I let her down?", "I'm nervous"]
    say: Good. Means you've seen it's hot. Name the thing. If it can be fixed, go. If not, bellows.
    why: Worry's hammering with no iron there.
    leads_to: [advice]

  might_leave:
    about: [resigning]
    asked: ["I'm thinking of leaving", "I might resign", "Maybe I should hand in my notice", "I quit", "Would you miss me if I went?", "I've had enough of this place"]
    say: Your right. I'd notice. Every nine hours, and between. Mean it?
    why: Not everyone can strike.
    replies:
      "yes":
        said: ["I mean it", "I'm serious"]
        say: See the job out. Then I'll carry your case.
      "no":
        said: ["Not really", "Just tired", "I'll stay"]
        say: Good. Don't say it near the boy.
    versions:
      - when: chapter == 7
        say: Not today. See tonight out. After, your right. I'd notice.
        why: Not everyone can strike.

  my_mistake:
    about: [mistake]
    asked: ["I made a mistake", "I've messed everything up", "It's my fault", "I screwed up", "I said something I shouldn't have", "How do I put things right?", "I broke a promise", "I feel awful about what I did"]
    say: Happens. Go to who it hit. Say it plain, no reasons. Ask what job squares it. Do the job.
    why: Reasons are paint.
    more: Seen my scrap bin? That's a good smith's.

  on_your_side:
    about: [loyalty]
    asked: ["I'm on your side", "I'll stand up for you", "You can count on me", "I've got your back", "I won't let them take the forge", "We're in this together"]
    say: Hm. Not been loaded yet. Some night, cheaper to sell me. Table's like that. Hold then, will it?
    why: No vote. Easy to spend.
    replies:
      "yes":
        said: ["I will", "Even then", "I promise"]
        say: Heard. Going on the spike.
      "no":
        said: ["I can't promise", "Maybe not"]
        say: Honest. Prefer that.
    versions:
      - when: chapter == 7
        say: Heard. Be on theirs tonight. Comes to the same.

  you_look_tired:
    about: [weariness]
    asked: ["You look tired", "You seem worn down", "You work too hard", "take a break", "You don't look well", "I'm worried about you", "you look worn out"]
    say:
      neutral: It's soot.
      any: Some of it's soot. Some isn't. Work helps. Leave me at it.
    why:
      friendly: Stop, I think.
    more:
      friendly: Noticed you noticed.
    leads_to: [his_sleep]

  a_joke:
    about: [joke]
    asked: ["Tell me a joke", "Say something funny", "Cheer me up", "do you ever smile", "Make me laugh", "Have you a sense of humour?"]
    say: Smith says to the lad, "When I nod my head, hit it."
    why: Lad's the smith now.
    more: That's the one. Father's. Told it twice in his life.
    really: Smiling now.

  weather:
    about: [weather]
    asked: ["What's the weather doing?", "Will it rain?", "Cold today", "lovely morning", "Is there a storm coming?", "Bit chilly out"]
    say: Rain later. Moderate, occasionally poor. Dry in here.
    how: Chimney's drawing slow.
    leads_to: [shipping_forecast]
    versions:
      - when: chapter == 7
        say: Veering south. Good, occasionally showers. Had the door open an inch.
      - when: chapter >= 4
        say: Cold. Frost, then rain. Warm the anvil first, these mornings.
        why: Cold steel chips.

  good_day:
    about: [cheerfulness]
    asked: ["I'm feeling good today", "Things are looking up", "I think it's going well", "I'm happy", "We did it!", "What a great day"]
    say: Good. Use it. Go and ask somebody for something while you're hot.
    why: Doesn't keep.

  angry:
    about: [anger]
    asked: ["I'm furious", "They drive me mad", "I could scream", "I'm so fed up with the lot of them", "I want to hit something", "bloody cousins"]
    say: Scrap bar in the forge. Hit that. Then go and be civil.
    why: Has to go somewhere. Bar doesn't vote.
    more: Flat one by the door was hers.
