# The kinds of line that hold a conversation together. acts.yaml explains the keys. A character's own
# go under `lines:` in npcs/. None may claim a fact, or claim not to know one.

acts:
  # There is no beat for what was said.
  deflect:  # to a question
    stance: evading
    lines: ["I'll leave that one where it is.", "That's a question for another day.", "Ask me something else.", "I've no answer ready for that."]
  acknowledge:  # to a remark
    cue: "{other} stops for a chat."
    direction: Chat back.
    stance: chatting
    lines: ["Mm.", "I hear you.", "Is that so.", "Well, now."]
  pitied:  # to sympathy for what they have just told
    lines: ["Thank you.", "Well. It's kind of you to say."]
  refers:  # {friend} has an answer
    lines: ["That's one for {friend}.", "You'd do better to ask {friend}."]
  steers:  # after a deflection: something that they will talk about
    lines: ["I could tell you about {subject}.", "Ask me about {subject}, if you like."]
  asks_back:  # it might have been either of two things
    stance: puzzled
    lines: ["How do you mean?", "What is it you're asking?", "Come again?"]
  not_in_company:
    lines: ["Not in front of people.", "Ask me when we're on our own."]

  # A follow-up for which the beat has nothing written.
  no_reason:
    lines: ["That's just how it is.", "I'll not go into the whys of it."]
  no_more:
    lines: ["That's all I have to say on it.", "I'll leave it there."]
  sure:
    lines: ["That's what I said.", "You heard me."]

  greeted:
    lines: ["Hello.", "There you are."]
  farewell:
    lines: ["Goodbye for now.", "Mind how you go."]
  agreed_with:  # the player says yes, or agrees, when nothing was asked
    lines: ["Good.", "Well, then."]
  disagreed_with:
    lines: ["Have it your way.", "We'll differ, then."]
  favour_refused:  # the player says no to what they asked for
    lines: ["Well. I only asked.", "I'll manage, then."]
  plea_refused:  # the player will not promise to keep their secret
    lines: ["Then I'm in your hands.", "I see. I wish I hadn't told you."]
  kept_waiting:  # the player will think about it
    lines: ["Don't leave it too long.", "You know where I am."]
  owns_lie:  # confronted with a lie that they have been caught in
    lines: ["Yes. I lied, and you knew. I owe you for that."]

  # Answers from what they have seen and how they feel.
  where_here:
    lines: ["{friend} is right here."]
  where_went:  # they saw {friend} go, {age}
    lines: ["{friend} went off to {room} {age}.", "I saw {friend} making for {room} {age}."]
  where_seen:
    lines: ["I left {friend} in {room} {age}.", "{friend} was in {room} {age}."]
  where_usual:  # they have not seen {friend} today, and go by habit
    lines: ["I haven't seen {friend}. Try {room}, at this hour.", "Most likely {room}, though I've not looked."]
  where_way:  # the way to {room} is {way}, such as "north, then east"
    lines: ["For {room}, go {way}."]
  where_this:
    lines: ["You're standing in it."]
  doing:
    lines: ["I'm {doing}.", "Just {doing}."]
  doing_plainly:  # after the game has said what they are doing
    lines: ["What it looks like.", "As you see."]
  doing_next:  # they are not where their day has them
    lines: ["Nothing, this minute. I ought to be in {room}."]
  feeling_fine:
    lines: ["I'm all right. Thank you for asking.", "Bearing up."]
  feeling_wary:  # their trust in the player is low
    lines: ["Well enough, and no thanks to you.", "Why would you want to know?"]
  feeling_upset:
    lines: ["Not good, since you ask.", "I've been better."]
  feeling_upset_by:
    lines: ["Ask {friend} what's wrong.", "It's {friend}. It'll pass."]
  feeling_upset_by_you:
    lines: ["You can ask that, after the way you've carried on?", "You know very well."]
  wants:  # {goal} follows "I want"
    lines: ["I want {goal}.", "What do I want? I want {goal}."]
  wants_nothing:
    lines: ["Nothing that you could fetch me."]
  no_news:
    lines: ["Nothing that I've seen.", "Nothing you don't know about."]
  no_vote:
    lines: ["I don't get a vote."]

  # Being asked to do something.
  obliges:
    lines: ["All right.", "If you like."]
  refuses_distrust:
    lines: ["Not for you.", "You're in no position to ask."]
  refuses_busy:
    lines: ["I can't leave this just now.", "Not while I'm in the middle of this."]
  refuses_pride:  # to apologise to {friend}
    lines: ["{friend} can come to me.", "I'm not ready to say that to {friend}."]
  refuses_fear:  # to tell the others their secret
    lines: ["I can't face them. Not yet.", "It's easy for you to say."]
  refuses_to_give:
    lines: ["I'll hold on to {thing}, if it's all the same."]
  refuses_order:  # something that the game has no way for them to do
    lines: ["I think not.", "No, I don't believe I will."]
  no_apology_due:
    lines: ["I've no quarrel with {friend}."]
  apologises:  # said to {other}
    lines: ["I was out of line, {other}. I'm sorry."]
  botches_apology:  # said to {other}, by someone who is not sorry
    lines: ["I'm sorry that you took it that way, {other}."]
  takes_apology:  # from {other}
    lines: ["Thank you, {other}. Let's say no more about it."]
  spurns_apology:
    lines: ["Is that meant to be an apology, {other}?"]
  not_again_today:  # they have already tried to tell the others their secret
    lines: ["I've tried once today. Don't ask me again."]
  comes_clean:  # said to the others, before the game tells the secret
    lines: ["There's something that you ought to hear from me."]
  heeds_warning:
    lines: ["I'll keep my eyes open.", "I'll bear it in mind. Thank you."]
  scorns_warning:
    lines: ["I can look after myself.", "I'll be the judge of that."]
