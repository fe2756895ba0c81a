# What Marcus says. The kinds of line are listed in mechanics/acts.yaml. Under a kind, lines may
# be given by mood, with `any` for the rest. A gesture in brackets is narration.

lines:
  talk:
    normal:
      - I keep saving things up to tell her. There's a wren in the greenhouse. Now I've told you.
      - The dahlias don't know. They're having a marvellous year.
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
  needs_no_comfort: ["This is just my face.", "I'm old, that's all. It looks similar."]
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
  deny: ["It's an old picture. People fold them to fit the frame.", "You've not earned that story."]
  apology: ["That's all right. Things grow back.", "Thank you. I'd been carrying it about."]
  needless_apology: ["Whatever it was, I missed it.", "Once was plenty."]
  wants_amends: ["You know where the garden is.", "That's the word. Now there's the work."]
  reconciled: ["I'm told I've been stubborn. Well. Come and see the dahlias."]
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
