# Felix on Friday's row and the summons, and on what the answer cost.

conversation:
  friday_side:
    about: [friday]
    asked: ["What happened at breakfast?", "Do you want to talk about the row?", "Tell me your side of the quarrel", "Are you sorry for what was said?", "Are you sorry?"]
    when: chapter >= 6
    say: "It's so quiet. I keep going to carry a message, and there isn't one."
    leads_to: [what_would_reach]
    versions:
      - when: flag.row_mended and (flag.row_hurt == felix or flag.row_sayer == felix)
        say: "It was ghastly, and nobody was charming, and I feel as if I'd had a tooth out. The right tooth."
      - when: flag.row_mended
        say: "They're speaking! I listened at the door, and it was quite dull. I could have wept."
      - when: chapter >= 7 or flag.row_delivered or hour >= 16
        say: "We're all being very pleasant. I used to think that was the same thing."
      - when: flag.row_hurt == felix
        say: &as_hurt "Oh, it's all forgiven! I forgave her before she'd finished. Only no little notes, would you mind? I know how they're done, I used to do my parents'. It's funny, I've made everyone's breakfast for four months and I don't think I've ever had any."
        why: "Why go? Oh, just to see if she's right. It's the only way to find out."
        more: "I'm not angry. I don't think I've got one. I expect that's what she meant."
        then: {flags: {row_heard_hurt: true}}
      - when: flag.row_sayer == felix
        say: &as_sayer "I've never said a true thing in anger, and I didn't then. I just know where everybody's soft. It's the same knack. And I'll go to say sorry and I'll be funny, I know I will. I can't not, if there's anyone else watching. You'd have to help me rehearse."
        why: "I was frightened, and being nice wasn't working, and it turns out that's what's underneath."
        more: "Ask the other two what would help. For once I've no idea what somebody wants."
        then: {flags: {row_heard_sayer: true}}
        leads_to: [go_and_say_it]

  go_and_say_it:
    about: [rehearsal]
    asked: ["Shall we rehearse your apology?", "Go to her alone and tell her you're sorry", "Go and tell him that you are sorry", "Will you apologise?", "You should go and say sorry, with no jokes", "Take it back", "Let me help you practise what to say"]
    when: [chapter == 6, flag.row_sayer == felix, not flag.row_mended]
    say: "I want to. But I get one go, and I'll muff it. Will you take me through it? Now?"
    replies:
      "yes": {say: "Oh, thank God.", then: {start: apology_rehearsal}}
      "no": "No, quite right. Ask the other two what would work, and then come and help me."
    versions:
      - when: flag.row_delivered or hour >= 16
        say: "I've missed my moment. Try the bus stop, if you haven't. After that it's whatever gets asked for at the table."
      - when: flag.row_put_off
        say: "I'm ready when you are. Just come and help me, and I'll put down the cup."

  told_how:
    about: [rehearsal]
    asked: ["Take Dex a bacon sandwich", "Tell Dex what you have noticed him mending", "Tell him that you would notice if he left", "Ask Celeste for her opinion, and listen", "Go to Celeste empty-handed", "Write a note. Say that you need them.", "Tell her that you need her"]
    hidden: true
    when: [chapter == 6, flag.row_sayer == felix, not flag.row_mended, not flag.row_delivered, hour < 16]
    say: "Just like that? With nothing round it? You'd better take me through it properly, or I'll decorate. Now?"
    replies:
      "yes": {say: "Oh, thank God.", then: {start: apology_rehearsal}}
      "no": "No, do make sure. Then come and help me."

  what_would_reach:
    about: [apology]
    asked: ["What kind of apology would work?", "How can they make it up?", "What would get through to her?", "What would make him stay?", "What should be said to put it right?", "What would really reach Celeste?", "What would really reach Ines?", "What would really reach Dex?"]
    when: [chapter == 6, not flag.row_delivered, not flag.row_mended, flag.row_hurt != felix, flag.row_sayer != felix]
    say: &guess "Let her have a really good scream at someone, and don't let her off it. It must be so lovely."
    how: "I don't, really. I've just often thought that it would be."
    then: {flags: {row_felix_advised: true}}
    versions:
      - when: flag.row_hurt == ines
        say: &seen "I was in her purse once, for a good reason. Behind the library card there's a scrap in green ink, worn like a bit of cloth. \"Come. Need you. O.\" It doesn't say what for. She's been thanked for the books any number of times, and she's never kept one of those."
        how: "I saw it. I put it back, and I didn't even take the five dollars."
        then: {flags: {row_heard_witness: true, row_felix_advised: true}}

  six_oclock:
    about: [bus]
    asked: ["Is anyone really getting on that bus?", "Are you really leaving?", "Please don't go", "are you scared she'll really get on the bus", "do you think celeste is really leaving"]
    when: [chapter == 6, not flag.row_mended, hour < 18]
    say: "Six o'clock, and it's never late. Everything else in this town has the decency."
    more: "I've thought of asking the driver about his mother. That's good for four minutes."
    versions:
      - when: flag.row_hurt == felix
        say: "I've an aunt who's always saying that I must come. We'll see if she meant it."

  summons_view:
    about: [summons, court]
    asked: ["What do you make of the summons?", "Can Laszlo win in court?", "Did Tibor ever sign anything?", "what should we say to the court", "what do you want to tell the court"]
    when: [chapter == 6, decision.summons == none]
    say: "I signed for it, you know. I thanked the postman. But I think that a man who wanted a building would have sent a shorter letter."
    versions:
      - when: flag.release_pinned
        say: "We can't lose, can we? I keep thinking about the pencil."

  minuted_words:
    raised: true
    when: [chapter == 7, flag.row_minuted, flag.row_sayer == felix]
    say: "I've signed a lot of things to be agreeable, but that page in the minutes is the only one I know by heart. It was your idea."
    more: "I say it over in the car, at the lights. It doesn't wear down."

  teas_gone:
    raised: true
    when: [chapter == 7, term.roof_before_tea == agreed]
    say: "One of my old ladies came on Wednesday for the tea. I'd told her, but she'd forgotten. She had her hat on. It's a very good roof, I do see that."
    more: "I made her one anyway, and we had it standing up in the passage."

# Talking to someone brings up a need before a beat, so each of the day's testimonies is also a need.
needs:
  hear_wounded:
    when: [&open chapter == 6 and not flag.row_delivered and not flag.row_mended and hour < 16, flag.row_hurt == felix, not flag.row_heard_hurt]
    ask: "Could you stop a minute? I don't know what about. Breakfast, I suppose."
    task: hear him out
    did: say what hurt
    text: "You take a cloth and dry things beside him, and wait."
    thanks: *as_hurt
    then: {flags: {row_heard_hurt: true}}
  hear_sorry:
    when: [*open, flag.row_sayer == felix, not flag.row_heard_sayer]
    ask: "Could you stop a minute? I don't know what about. Breakfast, I suppose."
    task: hear him out
    did: own up to being sorry
    text: "You take a cloth and dry things beside him, and wait."
    thanks: *as_sayer
    then: {flags: {row_heard_sayer: true}}
  hear_seen:
    when: [*open, flag.row_hurt == ines, not flag.row_felix_advised]
    ask: "Somebody's got to apologise, haven't they? I've a thought about what would work, if you've a minute."
    task: hear his advice
    did: be of use after the row
    text: "He shuts the door first, which he has never done for gossip."
    thanks: *seen
    then: {flags: {row_heard_witness: true, row_felix_advised: true}}
  hear_guess:
    when: [*open, flag.row_hurt != ines, flag.row_hurt != felix, flag.row_sayer != felix, not flag.row_felix_advised]
    ask: "Somebody's got to apologise, haven't they? I've a thought about what would work, if you've a minute."
    task: hear his advice
    did: be of use after the row
    text: "He shuts the door first, which he has never done for gossip."
    thanks: *guess
    then: {flags: {row_felix_advised: true}}
