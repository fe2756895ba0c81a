# Celeste on Friday's row and the summons, and on what the answer cost.

conversation:
  friday_side:
    about: [friday]
    asked: ["What happened at breakfast?", "Do you want to talk about the row?", "Tell me your side of the quarrel", "Are you sorry for what was said?", "Are you sorry?"]
    when: chapter >= 6
    say: "I've been in a great many rows, and that's the first I haven't wanted a part in."
    leads_to: [what_would_reach]
    versions:
      - when: flag.row_mended and (flag.row_hurt == celeste or flag.row_sayer == celeste)
        say: "We've had it out, and I was hardly magnificent at all. I can't think why it worked."
      - when: flag.row_mended
        say: "They've made it up, and without me. I'm trying to be pleased."
      - when: chapter >= 7 or flag.row_delivered or hour >= 16
        say: "It's been said, and it's still there. One walks round it, like the bell."
      - when: flag.row_hurt == celeste
        say: &as_hurt "I'm not wounded, I'm relocating. And if anyone's planning a scene, with a letter or a little offering, tell them that I invented it. I should like just once to see somebody walk in with nothing to hide behind."
        why: "Because I've thought it myself, at four in the morning. I'd assumed that it was private."
        more: "Everyone says I'm marvellous, you know. It's what they say instead of listening."
        then: {flags: {row_heard_hurt: true}}
      - when: flag.row_sayer == celeste
        say: &as_sayer "I said it because it scanned. She took off the cardigan, did you see? I'd go and tell her so, but I know what I am. I'll start well, and hear myself, and after that only a loud noise will stop me. You'll have to help me with it."
        why: "I was frightened, and she was being right at me."
        more: "Find out what she wants. The boys may know. I've never had to."
        then: {flags: {row_heard_sayer: true}}
        leads_to: [go_and_say_it]

  go_and_say_it:
    about: [rehearsal]
    asked: ["Shall we rehearse your apology?", "Go to her alone and tell her you're sorry", "Go and tell him that you are sorry", "Will you apologise?", "You should go and say sorry, with no jokes", "Take it back", "Let me help you practise what to say", "You ought to apologise"]
    when: [chapter == 6, flag.row_sayer == celeste, not flag.row_mended]
    say: "I know I must. But not cold, I've only the one in me. Will you direct it? Now?"
    replies:
      "yes": {say: "Be brutal. No, be accurate.", then: {start: apology_rehearsal}}
      "no": "Then find out what she wants, and come back and help me."
    versions:
      - when: flag.row_delivered or hour >= 16
        say: "It's past rehearsing, the curtain's up. If she's at the stop, go out to her. After that it's whatever she demands at the table."
      - when: flag.row_put_off
        say: "I've been standing by since you left. You have only to say that you'll help me."

  told_how:
    about: [rehearsal]
    asked: ["Write Ines a note. Say that you need her.", "Write her a note", "Tell Ines that you need her", "Say that you need her", "Put it in writing for Ines", "Ask Ines for her opinion", "Take Ines a sandwich"]
    hidden: true
    when: [chapter == 6, flag.row_sayer == celeste, not flag.row_mended, not flag.row_delivered, hour < 16]
    say: "Is that all? No, don't tell me, I'll lose it on the stairs. Take me through it properly. Now?"
    replies:
      "yes": {say: "Be brutal. No, be accurate.", then: {start: apology_rehearsal}}
      "no": "Then make sure of it, and come back and help me."

  what_would_reach:
    about: [apology]
    asked: ["What kind of apology would work?", "How can they make it up?", "What would get through to her?", "What would make him stay?", "What should be said to put it right?", "What would really reach Felix?", "What would really reach Ines?", "What would really reach Dex?"]
    when: [chapter == 6, not flag.row_delivered, not flag.row_mended, flag.row_hurt != celeste, flag.row_sayer != celeste]
    say: &guess "Ask for an opinion, obviously, and listen to the very end. Anybody would melt."
    how: "Well, I haven't seen it tried. But who wouldn't?"
    then: {flags: {row_celeste_advised: true}}
    versions:
      - when: flag.row_hurt == dex
        say: &seen "I watch from the tower, you know. When he's mended something he doesn't go. He hangs about beside it, wiping his hands, until someone comes past. Forty minutes, once, by a tap. And we all say \"Morning, Dex,\" and turn it on."
        how: "I saw it. I have an eye, it's been remarked on."
        then: {flags: {row_heard_witness: true, row_celeste_advised: true}}

  six_oclock:
    about: [bus]
    asked: ["Is anyone really getting on that bus?", "Are you really leaving?", "Please don't go", "Please don't get on that bus.", "please dont get on the bus", "are you really getting the bus tomorrow", "are you really getting on that bus or is this a performance"]
    when: [chapter == 6, not flag.row_mended, hour < 18]
    say: "Nobody really goes, do they? One announces it. Oh. It's been done before, hasn't it, from this house."
    why: "One exits in order to be called back. I'd never thought what happens if the whole house is too proud."
    versions:
      - when: flag.row_hurt == celeste
        say: "I'm perfectly serious. I've been looking forward to finding out what it costs now."

  summons_view:
    about: [summons, court]
    asked: ["What do you make of the summons?", "Can Laszlo win in court?", "Did Tibor ever sign anything?", "What do YOU think we should do about the summons?", "do you want to fight him in court", "do you want to go to court", "what do you honestly think we should do about the summons", "how should we answer the summons", "how do you want to answer the summons"]
    when: [chapter == 6, decision.summons == none]
    say: "Varga against Varga. It would look so well on a poster. Fight, naturally. She'd have fought. I try not to think about how often she was sorry afterwards."
    why: "If we don't fight, it looks as though we'd something to be ashamed of, and I'm so afraid that we have."
    versions:
      - when: flag.release_pinned
        say: "We've won, darling. It only remains to go and be told."

  minuted_words:
    raised: true
    when: [chapter == 7, flag.row_minuted, flag.row_sayer == celeste]
    say: "I looked it up in the minutes last night. It's still there, with my name under it. You might have let me be sorry in my own time."
    more: "Ines has spelled it all correctly. It must have taken some doing."

  coats_gone:
    raised: true
    when: [chapter == 7, term.celestes_surety == agreed]
    say: "I saw my green silk in the square yesterday, on a dentist. I thought that you'd like to know where it went, since you sent it."
    more: "She'd had it taken up. I followed her as far as the chemist's."

# Talking to someone brings up a need before a beat, so each of the day's testimonies is also a need.
needs:
  hear_wounded:
    when: [&open chapter == 6 and not flag.row_delivered and not flag.row_mended and hour < 16, flag.row_hurt == celeste, not flag.row_heard_hurt]
    ask: "I suppose that you've come to hear my side. There's room on the daybed, if you move the shoes."
    task: hear her out
    did: say what hurt
    text: "You sit down. For once she does not arrange herself first."
    thanks: *as_hurt
    then: {flags: {row_heard_hurt: true}}
  hear_sorry:
    when: [*open, flag.row_sayer == celeste, not flag.row_heard_sayer]
    ask: "I suppose that you've come to hear my side. There's room on the daybed, if you move the shoes."
    task: hear her out
    did: own up to being sorry
    text: "You sit down. For once she does not arrange herself first."
    thanks: *as_sayer
    then: {flags: {row_heard_sayer: true}}
  hear_seen:
    when: [*open, flag.row_hurt == dex, not flag.row_celeste_advised]
    ask: "I have a theory about this apology, and nobody to have it at. Will you?"
    task: hear her advice
    did: be of use after the row
    text: "She has been longing to be asked, and makes you wait only a little."
    thanks: *seen
    then: {flags: {row_heard_witness: true, row_celeste_advised: true}}
  hear_guess:
    when: [*open, flag.row_hurt != dex, flag.row_hurt != celeste, flag.row_sayer != celeste, not flag.row_celeste_advised]
    ask: "I have a theory about this apology, and nobody to have it at. Will you?"
    task: hear her advice
    did: be of use after the row
    text: "She has been longing to be asked, and makes you wait only a little."
    thanks: *guess
    then: {flags: {row_celeste_advised: true}}
