# What Dex says once he has confessed. Each beat bears on a choice in his coming clean.

conversation:
  since_confessing:
    about: [confession]
    asked: ["How do you feel, now that you've told me?", "Are you glad that I know?"]
    when: [secret.dex == confessed, not came_clean.dex]
    raised: true
    private: true
    versions:
      - when: variant.dex == sold
        say: Normally when someone knows a thing about me I'm on a bus by now. Hold the other end of this. You can ask stuff, long as we're both looking at the plank.
        leads_to: [his_fear, his_dread, his_worst]
      - say: You saw the last one, then. Don't tell us what you thought. Ask stuff if you want, I'll be sanding this.
        leads_to: [his_fear, his_dread, his_worst]

  his_fear:
    about: [fear, telling]
    asked: ["What are you afraid will happen if you tell them?", "What frightens you most?", "Why can't you tell the others?", "what are you most scared celeste will say about the heron", "what are you most afraid they'll say", "what are you most scared they'll say about the drawing"]
    when: [secret.dex == confessed, not came_clean.dex]
    private: true
    versions:
      - when: variant.dex == sold
        say: The day after. Never seen one. College made me promise to stay and I was gone by tea; lock a door and I'm out the window. Only place I ever went back to was a chip shop, because the bloke said he needed the fryer shifting Tuesday.
        why: Well, he couldn't shift it on his own.
        more: Bag's behind the gate. It's always behind the gate. It's not personal.
        leads_to: [his_dread, his_worst, his_need]
      - say: That I'll get away with it. Last few are good. If somebody took one for hers, and was happy, I'd let them. I know I would. And then I'd have rubbed her out twice.
        why: Never been good at anything by accident before. Feels like nicking it.
        more: So don't go telling me they're lovely. Not till someone's been sorry about hers.
        leads_to: [his_dread, his_worst, his_need]

  his_dread:
    about: [dread, reaction]
    asked: ["Whose reaction do you dread?", "Which of the three would be hardest to tell?", "Who would take it worst?", "who are you most afraid of telling", "who would be easiest to tell first", "which of them are you most scared to tell"]
    when: [secret.dex == confessed, not came_clean.dex]
    private: true
    versions:
      - when: variant.dex == sold
        say: Celeste. Rang her eleven times that night. I've got that in my pocket like half a brick, and if I get it out we'll just have the row about that instead. She'll call me the handyman. She's always nastiest right before she's all right.
        why: She taught me to ride a bike. Screamed at me the whole way down the hill, and then she cried.
        more: Takes her about a minute, if nobody stops her. Somebody always stops her.
        leads_to: [his_worst, his_need]
      - say: Ines. She sent a memo. "Get a roofer." I did the first heron on the back of it. But she's the only one who checks things, you know? She turns stuff over. If she said it was all right I'd believe it, because she'd have looked.
        why: Celeste sees what she wants and Felix sees what you want. Ines just sees it.
        more: I've never done the back. Gran wrote on the back, and I can't do her writing. Wouldn't, anyway.
        leads_to: [his_worst, his_need]

  his_worst:
    about: [shame, worst_part, start]
    asked: ["What is the worst part of it, for you?", "What are you most ashamed of?", "Where would you start, if you told them?"]
    when: [secret.dex == confessed, not came_clean.dex]
    private: true
    versions:
      - when: variant.dex == sold
        say: I keep saying I saved thirty-nine. It's true, and it's rubbish. I liked it. Nobody to ask, cash in my hand, me being the one who sorted it. I could've rung again in the morning and I made sure not to.
        why: They'd have said yes. Then it would've been everybody's roof.
        more: That's the bit I'd have to say, isn't it? That I didn't ask. Rest is just me winning.
        leads_to: [his_need, his_dread]
      - say: Hers. What's left of it. I keep it at the top so I have to go past it to get to mine. Two legs and a stain. Nobody's been sad about it but me, and it deserves more people than that.
        why: It stood there fifty years, and it's not even had a funeral.
        more: If I went in without it I'd just be a bloke with some drawings.
        leads_to: [his_need, his_dread]

  his_need:
    about: [support]
    asked: ["What would help you to say it?", "What do you need from me?", "Is there anything else you haven't told me?", "what would make it easier to confess", "what would make it easier to tell them", "what do you need from me to try telling them again", "What do you need from me right now?", "what would make it easier to say about the heron", "what do you need from me to try again", "what do you need me to do when you tell them", "what do you need from me to tell them", "what do you want me to do when celeste starts on you", "what do you need so you can tell them", "what do you need to be able to tell them", "what do you need before you try telling them again", "what would make it easier next time"]
    when: [secret.dex == confessed, not came_clean.dex]
    private: true
    versions:
      - when: variant.dex == sold
        say: Don't stick up for me. Soon as somebody's on my side it's a fight, and I know how those go, I win and then I leave. And don't calm it down. I want to stand there till it's finished. Just see what that's like.
        more: You could be where I can see you. Doing nothing. You're good at that, I mean it nicely.
        leads_to: [his_fear, his_dread]
      - say: Not words. Give me a speech and by the second line it's the weather's fault, and then it's yours. I can't lie with my hands, though. Never got the knack.
        why: Had it on every report, "Dex must learn to explain himself". Never took, did it?
        leads_to: [his_fear, his_dread]

  since_telling:
    about: [coming_clean, relief]
    asked: ["How has it been since you told them?", "Are you glad you came clean?", "how do you feel now they know", "how do you feel now its out", "do you feel better now they know about the heron", "how does it feel to have said it", "do you feel better now they know", "feel better about the heron now", "so they know now and nobody's thrown you out. feel better?", "how do you feel now they all know about the heron", "how does it feel now they know about the heron", "feel better now its out?"]
    when: came_clean.dex
    say: Weird. They know, and they still want the tap doing. I keep waiting for the other bit.
    more: There isn't another bit, is there? Huh.
    versions:
      - when: flag.dex_wound
        say: Said it. Said something else as well, that I wish I hadn't. Still here, though. Might have to fix that one slow.
