# Each kind of thing that a character says.
#   lines: used for anyone who has none of their own under `lines:` in npcs/.
#   stance: which of the stances in voice.yaml it takes, when a model takes up the player's words.
#   cue, direction: what has just happened, and what the line does, for the record of the game.
#   gist: told to the player after a model's line, where nothing else says what was decided.
# A gesture in brackets at the start of a line is narration. {news} is a remembered deed with its
# age and source; {deed} and {age} are its parts; {other} is who is spoken to, and {friend} the
# third person concerned.

acts:
  talk:
    cue: "{other} stops for a chat."
    direction: Chat back.
    stance: chatting
    lines: ["Can't complain. Well, I can.", "Busy, as you see.", "It's been a long week."]
  rebuff:
    cue: "{other} tries to talk."
    direction: Refuse to talk.
    stance: rebuffing
    gist: "{name} won't talk to you."
    lines: ["I have nothing to say to you.", "Not now.", "({name} turns away.)"]
  again:
    cue: "{other} asks the same thing again."
    direction: Refuse to repeat it.
    stance: rebuffing
    lines: ["I've told you what I know about that.", "You've asked me that."]
  shrug:
    cue: "{other} asks about {topic}."
    direction: Say you do not know.
    stance: unknowing
    lines: ["I couldn't tell you.", "You're asking the wrong person."]
  withhold:
    cue: "{other} asks something private."
    direction: Refuse to discuss it.
    stance: rebuffing
    gist: "{name} won't discuss it."
    lines: ["I'd rather not go into that.", "Ask me something else."]
  shown:
    cue: "{other} shows you {thing}."
    direction: Say you know nothing about it.
    stance: unknowing
    lines: ["Should that mean something to me?", "Yes, I see it."]

  praised:
    cue: "{other} praises you."
    direction: Take the compliment.
    stance: grateful
    lines: ["That's good of you to say.", "I do what I can."]
  tiresome:
    cue: "{other} flatters you yet again."
    direction: Tell them to stop.
    stance: rebuffing
    lines: ["That's enough, now.", "What is it you want?"]
  thanked:
    cue: "{other} thanks you."
    direction: Say they are welcome.
    stance: welcoming
    lines: ["You'd have done the same.", "Don't mention it."]
  thanked_for_nothing:
    cue: "{other} thanks you."
    direction: Wave the thanks away.
    stance: demurring
    lines: ["For what?", "I don't think I've done anything."]
  comforted:
    cue: "{other} comforts you."
    direction: Thank them.
    stance: grateful
    lines: ["I'll be all right. Thank you for noticing.", "That helps, oddly."]
  needs_no_comfort:
    cue: "{other} tries to comfort you."
    direction: Say they need not worry.
    stance: demurring
    lines: ["I'm quite all right.", "Do I look as bad as that?"]
  insulted:
    cue: "{other} insults you."
    direction: Be offended.
    stance: offended
    lines: ["I'll remember that.", "So that's what you think."]

  odd_job:
    cue: "{other} lends a hand."
    direction: Thank them for helping.
    stance: grateful
    lines: ["(You fetch and carry for a while.) Every little helps.", "(You make yourself useful.) That'll do."]
  help_refused:
    cue: "{other} offers to help."
    direction: Refuse their help.
    stance: refusing
    gist: "{name} refuses your help."
    lines: ["I don't want your help.", "You've done enough."]
  gift_polite:
    cue: "{other} gives you {thing}."
    direction: Thank them politely.
    stance: grateful
    lines: ["Oh. Thank you.", "I'll put it somewhere."]
  gift_refused:
    cue: "{other} offers you {thing}."
    direction: Refuse it.
    stance: refusing
    lines: ["Keep it.", "I don't want presents from you."]
  promised:
    cue: "{other} makes you a promise."
    direction: Trust them.
    stance: trusting
    lines: ["I'll hold you to that.", "I'm counting on it."]
  promise_refused:
    cue: "{other} makes you a promise."
    direction: Doubt it.
    stance: disagreeing
    lines: ["I'll believe it when I see it.", "Don't promise me things."]
  promise_kept:
    lines: ["You said you would, and you did.", "As good as your word."]

  confronted_productive:
    cue: "{other} criticises you."
    direction: Take it calmly.
    stance: conceding
    lines: ["That's fair. I don't like it, but it's fair.", "I'll think about it."]
  confronted_risky:
    cue: "{other} criticises you."
    direction: Deny it.
    stance: offended
    lines: ["Be careful how you go on.", "And who are you to say so?"]
  confronted_hostile:
    cue: "{other} criticises you."
    direction: Deny it angrily.
    stance: offended
    lines: ["How dare you.", "I won't hear this from you."]
  deny:
    cue: "{other} accuses you."
    direction: Deny it.
    stance: offended
    lines: ["You don't know what you're talking about.", "That proves nothing."]
  apology:
    cue: "{other} apologises."
    direction: Forgive them.
    stance: forgiving
    lines: ["All right. It's said.", "Thank you. It did sting."]
  needless_apology:
    cue: "{other} apologises."
    direction: Say no apology is needed.
    stance: demurring
    lines: ["There's no need.", "That's all been said."]
  wants_amends:
    cue: "{other} apologises."
    direction: Refuse the apology.
    stance: refusing
    lines: ["Words are cheap. Show me.", "You know what it would take."]
  reconciled:
    cue: "{other} has made amends."
    direction: Forgive them.
    stance: forgiving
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
    cue: "{other} tells you some news."
    direction: Say you did not know that.
    stance: unknowing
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
    cue: "{other} was unkind to {friend}."
    direction: Tell them to stop.
    stance: refusing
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
    cue: "{other} argues with you."
    direction: Disagree.
    stance: disagreeing
    lines: ["You never listen.", "That's not what I said."]
  conflict_ends:
    lines: ["There's no talking to you.", "We'll see."]
  alliance_goes_on:
    cue: "{other} suggests a plan."
    direction: Agree.
    stance: agreeing
    lines: ["Go on. I'm with you so far.", "That's just what I thought."]
  alliance_ends:
    lines: ["That's settled, then.", "I'll count on you."]
  mediated:
    cue: "{other} asks you to make peace."
    direction: Agree.
    stance: agreeing
    lines: ["Put like that, I suppose we want the same thing."]
  mediation_failed:
    cue: "{other} asks you to make peace."
    direction: Refuse.
    stance: refusing
    lines: ["Stay out of this."]
  backed:
    cue: "{other} takes your side."
    direction: Thank them.
    stance: grateful
    lines: ["Thank you. Somebody sees it."]
  crossed:
    cue: "{other} sides with {friend} against you."
    direction: Be offended.
    stance: offended
    lines: ["Two against one. I see."]
