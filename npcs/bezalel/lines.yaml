# What Bezalel says. The kinds of line are listed in mechanics/acts.yaml.

lines:
  talk:
    friendly:
      - Made her coffin handles. Best thing I've done. Nobody'll see them.
      - Stay if you want. You don't take up much air.
      - Four of them came to see me. One at a time. Same question.
      - Iron tells you when it's ready. Goes the colour of a carrot. People don't.
      - Hinge on the gate's going. I can hear it from bed.
      - Quiet without her. Thought I'd like it.
    neutral:
      - Working.
      - Is this about a frame?
      - Weather's outside. Go and look.
      - (He waits to see whether there is a point coming.) Right.
  rebuff: ["Talkers. Out.", "(Bezalel drops something heavy, on purpose, until you stop.)", "Got hands? Use them.", "Heard better from the bellows."]
  again: ["Said.", "Same answer."]
  shrug:
    friendly: ["Not iron. Don't know.", "Ask someone who chats."]
    neutral: ["No idea.", "Not my trade."]
  withhold: ["No.", "Not mine to say."]
  shown: ["(He turns it over to see how it was made.) Seen worse.", "And?"]
  praised:
    friendly: ["(The back of his neck goes the colour of a carrot.) It's adequate.", "I know. Good of you to notice."]
    neutral: ["Doesn't make it any squarer.", "Hm."]
  tiresome: ["Stop polishing. You'll go through.", "Enough."]
  thanked: ["Don't make a thing of it.", "Right."]
  thanked_for_nothing: ["What for?", "Haven't done it yet, whatever it is."]
  comforted: ["Smoke in my eye. Stay there till it's out.", "Better. Don't tell the gardener."]
  needs_no_comfort: ["Get off.", "Nothing's broken."]
  insulted:
    any: ["Been burned by better.", "(He puts down what he is holding, carefully, so as not to be holding it.) Again?"]
    dismissive: ["Slag floats.", "Noise."]
  odd_job: ["(You sort a tin of rivets by size.) That'll do.", "(You hold the other end of something.) Down. Done."]
  gift_polite: ["Don't need it. I'll keep it.", "Huh."]
  gift_refused: ["Don't want things. Want work done.", "Put it away."]
  promised: ["We'll see.", "Said, then."]
  promise_refused: ["Don't say. Do.", "Your word's got a crack in it."]
  promise_kept: ["On time, too.", "Said it, did it. Good."]
  confronted_productive: ["(He nods.) Fair. Said to my face, too.", "True. Won't change. But true."]
  confronted_risky: ["Careful. Hot end.", "You sweep. I'll judge the work."]
  confronted_hostile: ["Say one more word. Go on.", "Thirty years I've stood here. You're a draught."]
  deny: ["Bought some bricks. Not a crime.", "Put that back on the spike."]
  apology: ["Right. Done with.", "Takes something, that. Fine."]
  needless_apology: ["Nothing to mend.", "Heard you the first time."]
  wants_amends: ["Told you the job.", "Air."]
  reconciled: ["Been talked at for an hour on your account. Anything to stop it. We're square."]
  wrong_room:
    friendly: ["(Bezalel watches like a man seeing a chisel used on a screw.) Wrong room. You know that.", "Sit down. Head between your knees."]
    neutral: ["(Bezalel judges you in silence, and takes his time over it.)", "Place for everything. That's not it."]
    dismissive: ["Idiot.", "(Bezalel breathes out through his nose.)"]
  neglected: ["Thought you'd died too.", "Long time. Legs work, do they?"]
  guarded: ["Hot, cold, hot, cold. That's how you make a thing brittle. Can't make you out."]
  grievance: ["{news}. Bad work.", "{news}. Don't do it again."]
  cold_grievance: ["{news}. About what I'd expect."]
  gratitude: ["{news}. Sound.", "{news}. Noted."]
  gossip: ["{news}. That's all I know."]
  instance: ["{news}. So."]
  hear_news: ["Huh.", "Their business."]
  hear_secret: ["Didn't ask. Now I've got to carry it."]
  knew_already: ["Knew."]
  opinion_good: ["{friend}? Rings true."]
  opinion_mixed: ["{friend}? Needs more time in the fire."]
  opinion_bad: ["{friend}'s scrap."]
  you_good: ["You'll do."]
  you_mixed: ["Haven't tested you yet."]
  you_bad: ["Cracked."]
  defend: ["Leave {friend} be.", "Oi."]
  back_you: ["Caretaker's right."]
  accuse: ["{news}. True?"]
  accused: ["Did what I did."]
  conflict_goes_on: ["Still wrong.", "Louder's not righter."]
  conflict_ends: ["Done talking."]
  alliance_goes_on: ["Sense."]
  alliance_ends: ["Good. Now do it."]
  mediated: ["Fine. Could've said that first."]
  mediation_failed: ["Fingers out. You'll lose one."]
  backed: ["There."]
  crossed: ["Two wrong, then."]
  exposed: ["Gave her my word. You've broken it for me."]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect: ["Next.", "Questions.", "(He lets it go by, like a bus that isn't his.)", "Not now.", "Ask a shorter one."]
  acknowledge: ["Hm.", "Heard.", "Right.", "(He grunts. It is one of the middle ones.)"]
  refers: ["Ask {friend}.", "{friend}. Not me."]
  asks_back: ["Which?", "Say it straight."]
  no_reason: ["Because.", "Don't explain. Never have."]
  no_more: ["That's it.", "Said it. No more in there."]
  greeted: ["You.", "(He lifts his chin a quarter of an inch.)", "Caretaker."]
  farewell: ["Right.", "Off you go."]
  favour_refused: ["Straight answer. Fine.", "Do it myself, then."]
  obliges: ["Can do.", "Fine. Once."]
  refuses_order: ["No.", "Not a dog."]
  feeling_fine: ["Sound.", "Ten fingers."]
