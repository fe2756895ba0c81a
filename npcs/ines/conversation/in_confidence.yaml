# What Ines says once she has confessed. Each beat bears on a choice in her coming clean.

conversation:
  since_confessing:
    about: [confession]
    asked: ["How do you feel, now that you've told me?", "Are you glad that I know?", "does it feel any lighter now that someone knows"]
    when: [secret.ines == confessed, not came_clean.ines]
    raised: true
    private: true
    versions:
      - when: variant.ines == nought
        say: I've drafted something, for the others. I've been drafting it since April. It's fourteen pages, and I don't come in until page nine. You may ask me things, if you like. I seem to answer you.
        leads_to: [her_fear, her_dread, her_worst]
      - say: I keep expecting you to look at me differently, and I can detect no variance. I've a statement prepared, for the others or the police. You may ask me things. Nobody has, they've been too busy thanking me.
        leads_to: [her_fear, her_dread, her_worst]

  her_fear:
    about: [fear, telling]
    asked: ["What are you afraid will happen if you tell them?", "What frightens you most?", "Why can't you tell the others?", "what are you afraid theyll say when they find out", "what are you most afraid theyll say about the nurse", "what are you actually afraid of", "what do you think the others would say about the cheque", "what are you most afraid they'll say", "what are you afraid they'll say", "why is it so hard to tell them about the nurse"]
    when: [secret.ines == confessed, not came_clean.ines]
    private: true
    versions:
      - when: variant.ines == nought
        say: Celeste is exciting, Felix is nice and Dex is useful. I'm correct. It's what I pay instead of rent. So I get out the figures, and so long as there's another page to turn to, I'll turn to it.
        why: Nobody has ever asked me to anything for my company. I'm not complaining, I've seen the data.
        more: If I'd only a bus ticket to read from, I suppose I'd have to look up.
        leads_to: [her_dread, her_worst, her_need]
      - say: That they'll want me to be sorry. I'm sorry I lied. But she heard the forge start up every morning, and I'd sign it again. If I'm made to say I wouldn't, that's one more false entry, and I'll go quite dead. I've seen me do it.
        why: It's the only thing I've ever done that didn't add up and was right.
        more: I'd almost prefer prison. They don't need you to mean it.
        leads_to: [her_dread, her_worst, her_need]

  her_dread:
    about: [dread, reaction]
    asked: ["Whose reaction do you dread?", "Which of the three would be hardest to tell?", "Who would take it worst?", "whose face are you most afraid of when you tell them", "which of them do you dread telling most", "who are you most scared of telling", "who you most scared of telling"]
    when: [secret.ines == confessed, not came_clean.ines]
    private: true
    versions:
      - when: variant.ines == nought
        say: Dex. In June I made him account for four dollars' worth of washers, in front of people. I knew by then. He'll be rude, and he's owed it. If anybody tells him off on my behalf I shall take their side, out of habit.
        why: Why did I? It was such a relief to find somebody else's.
        more: He went and got the washers and counted them onto the desk. He was right to the cent.
        leads_to: [her_worst, her_need]
      - say: I dread Felix's. He came one night in September with a sleeping bag, to give me a rest. Mrs Adeyemi was in the kitchen, so I kept him on the step and said he'd only be in the way. He sat in his car until two. He's never mentioned it.
        why: Because he'll be lovely. He'll forgive me before I've said it, and then I shan't be able to.
        more: If he'd only be angry about that sleeping bag, once, I think I could say anything.
        leads_to: [her_worst, her_need]

  her_worst:
    about: [shame, worst_part, start]
    asked: ["What is the worst part of it, for you?", "What are you most ashamed of?", "Where would you start, if you told them?", "which thing are you most ashamed of", "is it the money that hurts or letting them think she was vague"]
    when: [secret.ines == confessed, not came_clean.ines]
    private: true
    versions:
      - when: variant.ines == nought
        say: Not the money. Felix said, "Poor Gran, she's slipping," and I said, "Mm." That's all I did. After that they spoke to her more slowly. She noticed, and she didn't know why.
        more: She asked me if she'd been repeating herself. I said, "Not much."
        why: The money's only gone. That's still going on, every time they think of her.
        leads_to: [her_need, her_dread]
      - say: Not the signature. I could talk about the offence all day, it's very interesting. It's that they thank me. Sixty nights of "Poor Ines, she never leaves her", and I was in the office with the door shut, because I couldn't listen to the breathing.
        why: I'm not a person who can sit by a bed. I found that out, and I bought someone who could.
        more: Until that's said, the rest is only showing off.
        leads_to: [her_need, her_dread]

  her_need:
    about: [support, last_night]
    asked: ["What would help you to say it?", "What do you need from me?", "Is there anything else you haven't told me?", "what would help you get to the end of the sentence next time", "what would make it easier to tell them about the nurse", "what would make it easier to tell them", "what do you need from me to get it said next time", "what would help you just say it", "what do you need from me to get the cheque said"]
    when: [secret.ines == confessed, not came_clean.ines]
    private: true
    versions:
      - when: variant.ines == nought
        say: Don't say that anyone could have done it. I'm not anyone, that's the entire point of me. But I can't leave a short question unanswered, not with people listening. They've all asked where it went. Not one of them has asked who.
        why: It dates from school. My hand goes up without authorisation.
        leads_to: [her_fear, her_dread]
      - say: I bought sixty nights, and she lived sixty-five. I did four. On the fifth Marcus sent me to bed, and I was so glad. I was asleep, and I was glad. I've never said that. I'd leave it out, if you let me, and then I'd still have it.
        why: I'd worked it out from the consultant's figures. I allowed ten per cent. I ought to have allowed for her.
        more: Don't say anything. That was the right amount.
        leads_to: [her_fear, her_dread]

  since_telling:
    about: [coming_clean, relief]
    asked: ["How has it been since you told them?", "Are you glad you came clean?", "how do you feel now its out", "feel better now its out?", "how does it feel with nothing under review", "how does it feel now they know", "how does it feel now you've said it"]
    when: came_clean.ines
    say: I keep reaching for it, like a stair that isn't there. I don't know what people do with the spare capacity.
    more: Thank you. I've looked for a longer way of putting that, and there isn't one.
    versions:
      - when: flag.ines_wound
        say: It's said. I didn't say it well, and somebody got hurt who needn't have. But I'd rather owe it than hide it.
