# Felix's answers to passing remarks and small offers.

conversation:
  a_party:
    about: [party]
    asked: ["Shall we throw a party?", "Let's celebrate", "We ought to have a do", "How about champagne and dancing?", "This calls for a knees-up", "Would you organise a celebration?"]
    say: "Oh, do let's. I've had the list ready for years, it's only everybody. Not tonight, there's the meeting, but I'll start dropping hints."
    more: "I'd do the door. I've been told it's my line."

  sit_here:
    about: [company]
    asked: ["Mind if I sit here?", "May I join you?", "Want some company?", "Is this seat taken?", "Budge up", "Can I stay with you a minute?"]
    hidden: true
    say: "Oh, please. I've been on my own for nearly five minutes."
    more: "I was starting to read the back of a seed packet, in different voices."
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: "If you like. I may have to go and see to something."

  made_you_tea:
    about: [cuppa]
    asked: ["I made you some tea", "Here's a cuppa for you", "I've brought you a hot drink", "Let me make yours for a change", "I saved you a biscuit", "Put your feet up, I'll pour"]
    hidden: true
    say: "For me? Nobody ever, I mean, I'm usually up first. I don't know what to do with my hands. Thank you."
    more: "You've left the bag in. No, don't touch it, I want it exactly as it happened."

  that_was_awkward:
    about: [awkwardness]
    asked: ["Well, that was awkward", "That went badly", "How embarrassing", "That could have gone better", "What a disaster", "You could cut the air with a knife"]
    hidden: true
    say: "Wasn't it? I've bitten right through my smile. Give it ten minutes and I'll go round with a plate of something."
    why: "Somebody said what they meant, and nobody had been warned."

  that_went_well:
    about: [relief]
    asked: ["That went well", "That wasn't so bad", "What a relief", "Better than I expected", "Phew", "I think we got away with it"]
    hidden: true
    say: "Do you think so? Oh, good. I can never tell at the time, I'm too busy watching faces."
    more: "Which bit did you like? I'd like to go over it tonight, instead of the other bits."

  not_your_job:
    about: [burden]
    asked: ["You don't have to keep everyone happy", "Their moods aren't your responsibility", "Let them sort themselves out", "You're allowed to think of yourself", "Stop trying to fix everybody", "It's not up to you to hold them together", "you dont have to fix this one", "it isn't your job to fix this one", "you dont have to be cheerful with me", "its not your job to fix this", "it isn't your job to make everything sound better"]
    say: "No, I know. People do tell me. Only if I stop, and it all goes on just the same, what was I doing?"
    why: "I started at seven, and nobody's been to relieve me."
    versions:
      - when: [mood.felix == wary]
        say: "No. I've made a start with you."

  stop_apologising:
    about: [sorry_habit]
    asked: ["Stop saying sorry", "You apologise too much", "Why are you forever apologising?", "No need to keep begging pardon", "You've nothing to be sorry for", "Quit grovelling"]
    hidden: true
    say: "Sorry. Oh. It's more of a noise than a word, with me. I said it to the gate this morning."
    why: "It gets in ahead of whatever it was going to be my fault about."

  come_to_the_pub:
    about: [outing]
    asked: ["Come to the pub with me", "Let me buy you a drink later", "Shall we go for a beer?", "Want to get out of here for an hour?", "Let's go for a walk", "Supper afterwards, my treat?"]
    say: "I'd love to, after the meeting. Only do allow an hour for the square, I'll have to ask after everybody."
    more: "I'll get the first round. You may have to lend it to me."

  what_are_you_thinking:
    about: [thoughts]
    asked: ["Penny for your thoughts", "What's on your mind?", "You've gone quiet", "You're miles away", "What are you smiling at?", "What's going through your head?"]
    say: "Oh, only who's in which room, and whether they should be. It runs all day, like a fridge."
    why: "If I know where everybody is, I know where it'll start."

  im_hungry:
    about: [hunger]
    asked: ["I'm starving", "Is there anything to eat?", "Any cake left?", "What's for supper?", "I could do with a snack", "Where do you keep the biscuits?", "any of that cake left"]
    hidden: true
    say: "Try the kitchen, there's generally the end of something. If it's seed cake I was saving it, but have it, have it."

  anything_missed:
    about: [news]
    asked: ["Did I miss anything?", "What's been going on while I was out?", "Fill me in", "Anything I should know?", "Catch me up", "What's the mood in the house?"]
    say: "Nothing you could put in the minutes. Doors, mostly, and how they were shut. Ask me about any one of them and I'll tell you far too much."

  do_you_mean_it:
    about: [sincerity]
    asked: ["Are you just saying that?", "You're only agreeing to please me", "Is that your real opinion?", "Don't tell me what I want to hear", "Say what you actually think", "You can disagree with me, you know"]
    hidden: true
    say: "I might be. I honestly can't tell while you're standing there. Ask me again from the doorway."
    more: "If I say \"lovely\" twice, it's no."

  keep_me_posted:
    about: [listening_out]
    asked: [Keep your ears open for me, Let me know if you hear anything, Keep me posted, "Will you be my spy?", Tell me if anything changes, Keep an eye on the other three]
    say: I couldn't shut them if I tried. You'll have to come and ask, though, or I shall have told somebody else and think that it was you.
    more: "Ask for the short version. The long one has everybody's feelings in, and some of those are mine."

  no_pressure:
    about: [reassurance]
    asked: [It will all work out, Things will look better tomorrow, We'll get through this, Chin up, It's not the end of the world, Worse things happen at sea]
    say: That's what I've been telling everybody. It's much more convincing from you.
    why: "You know where the stopcock is. I've only ever had the tone of voice."

  have_to_dash:
    about: [rushing]
    asked: ["Am I keeping you?", "Is this a bad time?", Sorry to interrupt, "Have you got a minute?", I don't want to be a nuisance, "Am I asking too many questions?"]
    hidden: true
    say: Oh, keep me, do. I was only going to go and be near somebody.
    more: "I've nothing till four, and that's only a kettle."
