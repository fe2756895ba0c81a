# Dex on Friday's row and the summons, and on what the answer cost.

conversation:
  friday_side:
    about: [friday]
    asked: ["What happened at breakfast?", "Do you want to talk about the row?", "Tell me your side of the quarrel", "Are you sorry for what was said?", "Are you sorry?"]
    when: chapter >= 6
    say: "Seen a wall go like that. Nothing, nothing, nothing, and then you can see the garden."
    leads_to: [what_would_reach]
    versions:
      - when: flag.row_mended and (flag.row_hurt == dex or flag.row_sayer == dex)
        say: "Sorted. Don't go poking it, it's not set."
      - when: flag.row_mended
        say: "They're all right now. You can hear it in the pipes."
      - when: chapter >= 7 or flag.row_delivered or hour >= 16
        say: "It's holding. Wouldn't lean on it."
      - when: flag.row_hurt == dex
        say: &as_hurt "Not bothered. He's right, you can get a man in. And I'm not reading anything, and I'm not standing there being looked at with nothing in my hands. Didn't even get my breakfast."
        why: "Always go before they say it. Bit late this time."
        more: "Forty-odd jobs since the funeral. Not that I've counted. Nobody has."
        then: {flags: {row_heard_hurt: true}}
      - when: flag.row_sayer == dex
        say: &as_sayer "I was losing, so I picked up the biggest thing. Never been there after, before. It's horrible, after. And I can't go and say it, I'll get one word out and see the door. If there's a way out of a room I'm through it. You'd have to help."
        why: "Scared. That paper's got my roof in it."
        more: "Try the other two on what she'd want. I'd be cutting without measuring."
        then: {flags: {row_heard_sayer: true}}
        leads_to: [go_and_say_it]

  go_and_say_it:
    about: [rehearsal]
    asked: ["Shall we rehearse your apology?", "Go to her alone and tell her you're sorry", "Go and tell him that you are sorry", "Will you apologise?", "You should go and say sorry, with no jokes", "Take it back", "Let me help you practise what to say", "go and say sorry to her before the bus comes"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended]
    say: "Going to. Don't know how it goes, though. Show us? Now?"
    replies:
      "yes": {say: "Right. Short words.", then: {start: apology_rehearsal}}
      "no": "Find out, then, and come and give us a hand."
    versions:
      - when: flag.row_delivered or hour >= 16
        say: "Bit late. Try her at the stop, if you've not. Else it's whatever she wants at the table."
      - when: flag.row_put_off
        say: "Waiting on you. Help us when you know."

  told_how:
    about: [rehearsal]
    asked: ["Write Ines a note. Say that you need her.", "Write her a note", "Tell Ines that you need her", "Say that you need her", "Ask Celeste for her opinion, and listen", "Go to Celeste empty-handed", "Take her a sandwich"]
    hidden: true
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended, not flag.row_delivered, hour < 16]
    say: "Hang on, that's more than one thing. Go through it with us, slow. Now?"
    replies:
      "yes": {say: "Right. Short words.", then: {start: apology_rehearsal}}
      "no": "Make sure, then, and come and give us a hand."

  what_would_reach:
    about: [apology]
    asked: ["What kind of apology would work?", "How can they make it up?", "What would get through to her?", "What would make him stay?", "What should be said to put it right?", "What would really reach Celeste?", "What would really reach Felix?", "What would really reach Ines?"]
    when: [chapter == 6, not flag.row_delivered, not flag.row_mended, flag.row_hurt != dex, flag.row_sayer != dex]
    say: &guess "Tell her all the jobs she does that nobody's clocked. Go through them. Stands to reason."
    how: "Dunno. It's what'd work on... it's just what'd work."
    then: {flags: {row_dex_advised: true}}
    versions:
      - when: flag.row_hurt == felix
        say: &seen "I ran over his bike once. He goes, \"It's fine.\" I was stuck under it, so I couldn't leave, so he had to keep saying it. Fifth time he went purple and called me things I had to look up. Best summer we ever had. Everyone else takes the first answer."
        how: "I was there. I was under the bike."
        then: {flags: {row_heard_witness: true, row_dex_advised: true}}

  six_oclock:
    about: [bus]
    asked: ["Is anyone really getting on that bus?", "Are you really leaving?", "Please don't go"]
    when: [chapter == 6, not flag.row_mended, hour < 18]
    say: "It's a decent bus. I've been on it. You feel great till about the bypass."
    versions:
      - when: flag.row_hurt == dex
        say: "It's not a big bag. I never let it get big."

  summons_view:
    about: [summons, court]
    asked: ["What do you make of the summons?", "Can Laszlo win in court?", "Did Tibor ever sign anything?"]
    when: [chapter == 6, decision.summons == none]
    say: "Don't care who wins, long as it's quick and nobody pays for it out of my roof."
    versions:
      - when: flag.release_pinned
        say: "His dad signed. So that's us safe and him gutted."

  minuted_words:
    raised: true
    when: [chapter == 7, flag.row_minuted, flag.row_sayer == dex]
    say: "It's in the book now, what I said. Can't even leave it behind. Cheers for that."

  wing_gone:
    raised: true
    when: [chapter == 7, term.east_wing_hers == agreed]
    say: "Went in the east wing Tuesday, without thinking. She asked if she could help me. You did that, you know. I'd have given him the van money."

# Talking to someone brings up a need before a beat, so each of the day's testimonies is also a need.
needs:
  hear_wounded:
    when: [&open chapter == 6 and not flag.row_delivered and not flag.row_mended and hour < 16, flag.row_hurt == dex, not flag.row_heard_hurt]
    ask: "It's about breakfast, isn't it. Hold this, then, if you're stopping."
    task: hear him out
    did: say what hurt
    text: "You hold the other end of something, and look at that."
    thanks: *as_hurt
    then: {flags: {row_heard_hurt: true}}
  hear_sorry:
    when: [*open, flag.row_sayer == dex, not flag.row_heard_sayer]
    ask: "It's about breakfast, isn't it. Hold this, then, if you're stopping."
    task: hear him out
    did: own up to being sorry
    text: "You hold the other end of something, and look at that."
    thanks: *as_sayer
    then: {flags: {row_heard_sayer: true}}
  hear_seen:
    when: [*open, flag.row_hurt == felix, not flag.row_dex_advised]
    ask: "You doing the apology? Got a thought, if you want it."
    task: hear his advice
    did: be of use after the row
    text: "He tells it to the skirting board."
    thanks: *seen
    then: {flags: {row_heard_witness: true, row_dex_advised: true}}
  hear_guess:
    when: [*open, flag.row_hurt != felix, flag.row_hurt != dex, flag.row_sayer != dex, not flag.row_dex_advised]
    ask: "You doing the apology? Got a thought, if you want it."
    task: hear his advice
    did: be of use after the row
    text: "He tells it to the skirting board."
    thanks: *guess
    then: {flags: {row_dex_advised: true}}
