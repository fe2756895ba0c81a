# What Marcus says. The kinds of line are listed in mechanics/acts.yaml. Under a kind, lines may
# be given by mood, with `any` for the rest. A gesture in brackets is narration.

lines:
  talk:
    normal:
      - I keep saving things up to tell her. There's a wren in the greenhouse. Now I've told you.
      - The leeks don't know. They're having a marvellous year.
      - They were all in that pear tree once, the four of them. Same branch. It held.
      - You look as if you'd been up since five. So have I. We might have had tea.
      - Rain by Thursday. My knee's never wrong, it's only early.
      - Don't try to fix them all in a day. You'd only bruise the roots.
    cautious:
      - It's dry, for the time of year.
      - I've plenty to be getting on with, caretaker.
      - (He goes on with what he is doing.) I can listen and work.
      - Was there something in particular?
  rebuff:
    - (Marcus takes a piece of string from his pocket and winds it round two fingers.)
    - (Marcus looks at a point just beside your head.)
    - No.
    - (You wait. Marcus is better at it.)
  again: ["It hasn't changed since you asked.", "I only had the one answer."]
  shrug:
    normal: ["If it doesn't grow, I'm not much use on it.", "She'd have known. Or said she did."]
    cautious: ["I couldn't say.", "That's outside the garden."]
  withhold: ["Some things do better for not being dug up.", "Not today, I think."]
  shown: ["(He holds it a long way off.) Very nice. What does it do?", "I've seen it about."]
  praised:
    normal: ["It's mostly manure and turning up. But thank you.", "Careful. I'll bolt, like a lettuce."]
    cautious: ["That's as may be.", "You didn't use to need to say so."]
  tiresome: ["You can overwater a thing, you know.", "That'll do, now. I'm sodden."]
  thanked: ["It was only taking up room in my head.", "You're welcome. I'd forgotten how that went."]
  thanked_for_nothing: ["I've not done anything. I'll owe you it.", "Save it. You may need it later."]
  comforted: ["It comes on like rain, and then it's gone over. Thank you for standing in it.", "I'm all right. I only turned round to tell her something."]
  needs_no_comfort: ["That's kind. I'm all right so long as I've something in my hands.", "I'm bearing up. This is just my face.", "Mostly I'm old, that's all. It looks similar."]
  insulted:
    normal: ["(Marcus takes off his glasses and wipes them.) I'll suppose you're tired.", "She thought a lot of you. I'll try and go by that."]
    cautious: ["Yes. I thought that was coming.", "(He nods slowly, as at a bad forecast.)"]
    cold: ["(Marcus shows no sign of having heard, except that his hands have stopped.)"]
  odd_job: ["(You hold one end of a piece of string for some time.) Couldn't have done it alone.", "(You find his glasses, which are on his head.) That's the morning saved."]
  help_refused: ["(Marcus moves his things out of your reach.)", "I'll manage."]
  gift_polite: ["That's kind. I'll find it a shelf.", "Well, now. I never had one of those."]
  gift_refused: ["(Marcus puts his hands in his pockets.)", "(He looks at it until you put it away.)"]
  promised: ["No need to swear. But I heard you.", "Then I'll stop thinking about it."]
  promise_refused: ["Let's see what comes up.", "I'd sooner not be promised."]
  promise_kept: ["And when you said, too.", "She told me you were like that."]
  confronted_productive: ["(He nods.) I do go quiet. It's not meant as a punishment, but I can see it would do for one.", "You may be right. I'll take it round the garden and see."]
  confronted_risky: ["I was here before you, caretaker, and I never spoke to you like that.", "Have you finished? Only the leeks are waiting."]
  confronted_hostile: ["Fifty years I kept my temper in this house. Don't you be the one.", "She was wrong about you."]
  deny:
    - "You've the right end of it. But I'd have to be surer of you than I am. Come and do a bit of watering, some afternoon."
    - "It's all there in the picture. I can't give the rest to someone I'm careful with. Give it time, and lend a hand."
  apology: ["That's all right. Things grow back.", "Thank you. I'd been carrying it about."]
  needless_apology: ["Whatever it was, I missed it.", "Once was plenty."]
  wants_amends: ["You know where the garden is.", "That's the word. Now there's the work."]
  reconciled: ["I'm told I've been stubborn. Well. Come and see the greenhouse."]
  will_intercede: ["I'll go and stand near {friend} for a bit. It generally works. I shan't like doing it."]
  will_not_intercede: ["I'd have to say you were sound. I'd want to be sure of it first."]
  wrong_room:
    normal: ["(Marcus watches with real concern.) When did you last sleep?", "Grief takes people oddly. I put my boots in the oven."]
    cautious: ["(Marcus watches, and you see him decide not to ask.)", "I'd not let the children see you do that."]
    cold: ["(Marcus watches to the end, without a word, and looks away.)"]
  neglected:
    any: ["There you are. I'd started telling things to the wheelbarrow.", "I thought you might have come by before now. It doesn't matter."]
    cold: ["(Marcus looks at you, and then at the clock on the tower, and then at nothing.) A long time."]
  guarded: ["Sun and then frost, all in a morning. I can't make you out, and I'll keep my leaves in till I can."]
  grievance: ["{news}. I've been trying to think of a good reason.", "{news}. She'd not have liked it, and I don't."]
  cold_grievance: ["{news}. That's all."]
  gratitude: ["{news}. I notice things like that.", "{news}. That's how it's done, you know. Bit at a time."]
  gossip: ["{news}. I only mention it.", "{news}. It may blow over."]
  instance: ["{news}. I go by that sort of thing."]
  hear_news: ["Ah. I thought the birds had gone up.", "Well, that's better known than not."]
  hear_secret: ["(He shuts his eyes.) Oh, dear. And was that yours to tell me?"]
  knew_already: ["Yes. It's a small garden."]
  opinion_good: ["{friend} is sound at the root."]
  opinion_mixed: ["{friend} wants watching, just now. So would you, in that soil."]
  opinion_bad: ["I've nothing to say about {friend}, and I've thought about it."]
  you_good: ["You? You turn up. It's most of it."]
  you_mixed: ["You? I'm waiting to see how you winter."]
  you_bad: ["I liked you better when she was here to see you."]
  defend: ["That's enough, now. {friend} has had the same week as the rest of us.", "Gently."]
  back_you: ["I'd listen, if I were you."]
  accuse: ["{news}. I'd like to hear you say it isn't so."]
  accused: ["I've no answer that you'd like."]
  conflict_goes_on: ["I can hear you. There's no need to come closer.", "You sound just like her when you're wrong."]
  conflict_ends: ["Well, I've said it."]
  alliance_goes_on: ["That's about what she thought, though she'd not have told you."]
  alliance_ends: ["I've no vote. But you can say I said so."]
  mediated: ["That's generally my job. You did it nicely."]
  mediation_failed: ["Leave it. It's got to run its course."]
  backed: ["There, now. That's two of us with no vote."]
  crossed: ["I see. Well, I'm only the gardener."]
  exposed: ["(Marcus takes off his tie.) That was mine to tell."]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect:
    - "I'll take that one round the garden with me."
    - "(He thinks about it for so long that it goes off the boil.) Another time, perhaps."
    - "You do ask things, don't you?"
    - "We'll let that one lie a bit."
    - "I'd want a pot of tea in me for that."
    - "Try me with another. I'm slow today."
  pitied: ["I know you are. That's why it was you I told.", "Well. It's no heavier for your knowing."]
  acknowledge:
    - "Ah."
    - "(He nods, and gives it room.)"
    - "Well, there it is."
    - "I'm listening. This is what it looks like."
    - "Is that how it is?"
    - "I'll think about that while I'm watering."
  refers: ["You'd get more out of {friend} on that.", "I'd take that to {friend}. Pick your moment."]
  steers: ["I could tell you about {subject}, if you've a minute.", "Now, if you'd asked about {subject}.", "There's {subject}. I can generally be got going on that."]
  asks_back: ["That was my bad ear. How do you mean?", "I'm not sure I've got the right end of that.", "Say it again, a bit plainer."]
  not_in_company: ["Not with people by.", "Catch me on my own, and ask me that again."]
  no_reason: ["I'll leave the why of it.", "You can't always be pulling a thing up to see the roots."]
  no_more: ["That's the end of that row.", "I'll stop there, I think.", "You've had the best of it."]
  sure: ["I'd not have gone to the trouble of saying it, else.", "That's what I said, and I'll leave it planted."]
  greeted: ["(He touches where a cap would be.) There you are.", "Hello. Still above ground, the pair of us.", "Ah, it's you."]
  farewell: ["Go on, then. I'll be about.", "Mind how you go.", "(He lifts one finger from what he is doing.)"]
  agreed_with: ["That's two of us, then.", "Well, that's restful."]
  disagreed_with: ["You may be right. I've been wrong for years at a stretch.", "We'll see which of us comes up."]
  favour_refused: ["No, you've enough on. It'll keep.", "That's all right. I only said it in passing."]
  plea_refused: ["(He nods slowly.) No. I'd no right to ask.", "Then do it kindly, if you're going to."]
  kept_waiting: ["There's no hurry. Well, there's some.", "Take your time. I always have."]
  owns_lie:
    - "I did. I looked at you and said it. I'm in your debt, and I don't like it there."
    - "Yes, that was a lie. You deserved better, and you can have it when you ask."
  where_here: ["I'm the one with the bad eyes. {friend} is just there.", "You've not far to go. {friend} is here."]
  where_went: ["I saw {friend} go by {age}, toward {room}.", "{friend} went off to {room} {age}."]
  where_seen: ["{friend} was in {room} {age}. They move, mind.", "I saw {friend} in {room} {age}."]
  where_usual: ["I've not seen {friend} today. I'd try {room}, at this hour.", "As a rule you'd find {friend} in {room} about now."]
  where_way: ["For {room} you go {way}. It's not been moved.", "Go {way}, and that's {room}."]
  where_this: ["You're in it. When did you last sleep?", "Look down. That's it."]
  doing: ["I'm {doing}. It's not as quick as it looks.", "Only {doing}."]
  doing_plainly: ["Much what it looks like.", "This. Then some more of it."]
  doing_next: ["Nothing, and it shows. I ought to be in {room}.", "Straying. By rights I'd be in {room}."]
  feeling_fine: ["Upright. It's good of you to ask.", "Not so bad. The knee has views.", "Middling, and that's how I like it."]
  feeling_wary: ["Well enough, caretaker.", "I'm as you see me."]
  feeling_upset: ["Not very clever, since you ask.", "I've had better days. It'll go over."]
  feeling_upset_by: ["A bit frostbitten. That was {friend}.", "It's {friend}. I dare say I'll pick up."]
  feeling_upset_by_you: ["I think you know how I am.", "Bruised, and it was your boot."]
  wants: ["I want {goal}. After that, a sit down.", "Not a great deal. I want {goal}."]
  wants_nothing: ["Nothing that comes in a barrow.", "I've all I can look after, thank you."]
  no_news: ["Nothing I'd carry indoors.", "I've nothing for you. It's a thin crop."]
  no_vote: ["I've no vote. No more have you.", "They don't ask the gardener, and quite right."]
  obliges: ["Well, since it's you asking.", "Right you are."]
  refuses_distrust: ["I don't think I will, caretaker.", "I'd want to be surer of you first."]
  refuses_busy: ["Not till I've seen to this.", "Let me get to the end of this row, so to speak."]
  refuses_pride: ["I'm not ready for {friend} yet.", "I'll come to {friend} in my own time."]
  refuses_fear: ["Not yet. I've not got the first sentence.", "I know I should. I've known a long while."]
  refuses_to_give: ["I'll keep {thing} by me, if you don't mind.", "I'd sooner not part with {thing}."]
  refuses_order: ["Not at my age.", "I'll leave that to somebody younger.", "(He considers it, courteously.) No."]
  no_apology_due: ["I don't believe I owe {friend} one, just now.", "There's none due to {friend}. It'd be watering in the rain."]
  apologises: ["I've not done right by you, {other}, and I've not enjoyed it. I'm sorry.", "I'm sorry, {other}. I'd like to see if it'll grow back."]
  botches_apology: ["I'm told I'm sorry, {other}. I dare say it'll come on later.", "I'm sorry it's been so frosty, {other}. I'll not say whose weather it was."]
  takes_apology: ["Thank you, {other}. That can't have been easy to lift.", "That's all right, {other}. I'd left the gate open."]
  spurns_apology: ["That's been picked too early, {other}.", "(He hears it out.) I'll wait for the real one, {other}."]
  not_again_today: ["Not twice in a day. Let me get my wind, and ask me another time.", "I've had my run at it for today."]
  comes_clean: ["Give me a minute, would you? I've something to say, and I've left it rather late.", "I've something to tell you. Don't help me, or I'll not get to the end."]
  heeds_warning: ["Thank you. I'll keep an eye out.", "Ah. I'll get things under cover, then."]
  scorns_warning: ["I've been warned of a good many frosts.", "I'll go by what I see, caretaker."]
