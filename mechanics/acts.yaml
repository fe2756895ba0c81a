# Each kind of thing that a character says.
#   lines: used for anyone who has none of their own under `lines:` in npcs/.
#   cue, direction: what a model is told has just happened, and what to say. A kind with no
#     direction is always spoken as written, since the player needs its exact words.
# A gesture in brackets at the start of a line is narration. {news} is a remembered deed with its
# age and source; {deed} and {age} are its parts; {friend} is the third person concerned.

acts:
  talk:
    cue: They stop for a chat.
    direction: Remark on your day.
    lines: ["Can't complain. Well, I can.", "Busy, as you see.", "It's been a long week."]
  rebuff:
    cue: They try to talk to you.
    direction: Refuse. Tell them to leave you alone.
    lines: ["I have nothing to say to you.", "Not now.", "({name} turns away.)"]
  again:
    lines: ["I've told you what I know about that.", "You've asked me that."]
  shrug:
    cue: They ask about {topic}.
    direction: Say that you know nothing about it.
    lines: ["I couldn't tell you.", "You're asking the wrong person."]
  withhold:
    cue: They ask about something private.
    direction: Refuse to discuss it.
    lines: ["I'd rather not go into that.", "Ask me something else."]
  shown:
    cue: They show you {thing}.
    direction: Say that it means nothing to you.
    lines: ["Should that mean something to me?", "Yes, I see it."]

  praised:
    cue: They pay you a compliment.
    direction: Answer the compliment.
    lines: ["That's good of you to say.", "I do what I can."]
  tiresome:
    cue: They are fussing over you yet again.
    direction: Tell them to stop.
    lines: ["That's enough, now.", "What is it you want?"]
  thanked:
    cue: They thank you.
    direction: Accept their thanks.
    lines: ["You'd have done the same.", "Don't mention it."]
  thanked_for_nothing:
    cue: They thank you, but you have done nothing for them.
    direction: Ask what for.
    lines: ["For what?", "I don't think I've done anything."]
  comforted:
    cue: You are upset, and they comfort you.
    direction: Say that it has helped.
    lines: ["I'll be all right. Thank you for noticing.", "That helps, oddly."]
  needs_no_comfort:
    cue: They try to comfort you, but you are not upset.
    direction: Say that you are fine.
    lines: ["I'm quite all right.", "Do I look as bad as that?"]
  insulted:
    cue: They insult you.
    direction: Show that you are offended.
    lines: ["I'll remember that.", "So that's what you think."]

  odd_job:
    cue: They lend a hand with a small job.
    direction: Thank them briefly.
    lines: ["(You fetch and carry for a while.) Every little helps.", "(You make yourself useful.) That'll do."]
  help_refused:
    cue: They offer to help.
    direction: Refuse their help.
    lines: ["I don't want your help.", "You've done enough."]
  gift_polite:
    cue: They give you {thing}.
    direction: Take it, though you have no use for it.
    lines: ["Oh. Thank you.", "I'll put it somewhere."]
  gift_refused:
    cue: They offer you {thing}.
    direction: Refuse to take it.
    lines: ["Keep it.", "I don't want presents from you."]
  promised:
    cue: They give you their word.
    direction: Say that you will hold them to it.
    lines: ["I'll hold you to that.", "I'm counting on it."]
  promise_refused:
    cue: They give you their word.
    direction: Say that you do not believe them.
    lines: ["I'll believe it when I see it.", "Don't promise me things."]
  promise_kept:
    lines: ["You said you would, and you did.", "As good as your word."]

  confronted_productive:
    cue: They criticise you.
    direction: Admit that they have a point.
    lines: ["That's fair. I don't like it, but it's fair.", "I'll think about it."]
  confronted_risky:
    cue: They criticise you.
    direction: Be defensive. Admit nothing.
    lines: ["Be careful how you go on.", "And who are you to say so?"]
  confronted_hostile:
    cue: They criticise you.
    direction: Be furious. Admit nothing.
    lines: ["How dare you.", "I won't hear this from you."]
  deny:
    lines: ["You don't know what you're talking about.", "That proves nothing."]
  apology:
    cue: They apologise.
    direction: Accept the apology.
    lines: ["All right. It's said.", "Thank you. It did sting."]
  needless_apology:
    cue: They apologise, but there is nothing to forgive.
    direction: Say that there is no need.
    lines: ["There's no need.", "That's all been said."]
  wants_amends:
    cue: They apologise.
    direction: Say that words are not enough.
    lines: ["Words are cheap. Show me.", "You know what it would take."]
  reconciled:
    cue: They have made up for the wrong they did you.
    direction: Agree to start again.
    lines: ["We'll start again, then.", "Once more. Don't waste it."]
  will_intercede:
    lines: ["I'll speak to {friend}. Don't make a fool of me."]
  will_not_intercede:
    lines: ["I'd have to vouch for you, and just now I can't."]

  wrong_room:
    lines: ["What on earth are you doing?", "({name} watches, and says nothing.)"]
  neglected:
    lines: ["I'd begun to think you were avoiding me.", "So you do remember I'm here."]
  guarded:
    lines: ["Kind one minute and cruel the next. I can't make you out."]
  grievance:
    lines: ["{news}. I didn't expect that of you.", "{news}. I haven't forgotten."]
  cold_grievance:
    lines: ["{news}. Don't think I don't know what you are."]
  gratitude:
    lines: ["{news}. That was well done.", "{news}. I haven't forgotten it."]
  gossip:
    lines: ["{news}. Make of that what you will.", "{news}. You didn't have it from me."]
  instance:
    lines: ["{news}, for one thing.", "{news}. There's that."]
  hear_news:
    cue: They tell you some news.
    direction: Say that you had not heard it.
    lines: ["I hadn't heard that.", "Is that so?"]
  hear_secret:
    lines: ["Say that again. Slowly."]
  knew_already:
    lines: ["I know.", "That's old news."]
  opinion_good:
    lines: ["I'd trust {friend} with a good deal.", "{friend} and I get on."]
  opinion_mixed:
    lines: ["{friend} and I manage.", "I'm in two minds about {friend}."]
  opinion_bad:
    lines: ["Don't talk to me about {friend}.", "I'm done with {friend}."]
  you_good:
    lines: ["You? I'm glad you're here."]
  you_mixed:
    lines: ["You? I haven't decided."]
  you_bad:
    lines: ["You don't want me to answer that."]

  defend:
    lines: ["Leave {friend} alone.", "That was uncalled for."]
  back_you:
    lines: ["It needed saying.", "You can't say that's wrong."]
  irked:
    lines: ["I see whose side you're on.", "Nobody asked me, of course."]
  accuse:
    lines: ["{news}. Did you think I'd let it go?", "{news}. Well?"]
  accused:
    lines: ["Must we do this now?", "That's not how it was."]
  conflict_goes_on:
    lines: ["You never listen.", "That's not what I said."]
  conflict_ends:
    lines: ["There's no talking to you.", "We'll see."]
  alliance_goes_on:
    lines: ["Go on. I'm with you so far.", "That's just what I thought."]
  alliance_ends:
    lines: ["That's settled, then.", "I'll count on you."]
  mediated:
    lines: ["Put like that, I suppose we want the same thing."]
  mediation_failed:
    lines: ["Stay out of this."]
  backed:
    lines: ["Thank you. Somebody sees it."]
  crossed:
    lines: ["Two against one. I see."]
