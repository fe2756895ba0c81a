# Conversation: how long a thread lasts, and how a request is weighed.

conversation:
  thread_lasts: 4   # ticks of silence, after which a line with no name is a command again
  wary_below: 0.1   # regard for the player, below which they are short with them

  # Someone does as they are asked if their regard for the player reaches what the request `needs`.
  # Each trait adds its weight times how far it is above 0.5.
  requests:
    take aside: {needs: 0.1, traits: {empathy: 0.2}}
    ask to leave: {needs: 0.15, traits: {confrontational: -0.3, empathy: 0.2}}
    ask to follow: {needs: 0.3, traits: {conformity: 0.2}}
    ask to wait: {needs: 0.3, traits: {conformity: 0.3}}
    ask for: {needs: 0.5, traits: {empathy: 0.2}, moves: false, refusal: refuses_to_give}
    urge apology: {needs: 0.6, traits: {empathy: 0.4, confrontational: -0.4}, refusal: refuses_pride}
    urge confession: {needs: 0.55, traits: {honesty: 0.3}, moves: false, refusal: refuses_fear}
  busy: 0.3          # more is needed to move someone from a `firm` post, or from a quarrel
  obliges_for: 6     # ticks for which they wait, follow or keep away
  quarrel_from: 0.03 # lost trust plus resentment, from which there is something to apologise for
  # An urged apology lands if this is reached by their regard for the other, plus `apology_nature`
  # times their empathy less how confrontational they are, plus `steadied` if the player is there.
  apology_lands: 0.4
  apology_nature: 0.2
  steadied: 0.25
  warning: 0.05      # the trust that a heeded warning costs the person warned against

phrases:
  nothing_on_that: "{name} has nothing to say on that."
  no_such_reply: "That is no answer to anything that {name} has asked."
  no_lie: "You have nothing to prove {name} a liar."
  lie_noted: "[{name} lied to you. You can 'confront {name}' with it.]"
  owes_for_lie: "[{name} is in your debt.]"
  told_by: "By {names}. 'journal {name}', for one, has it word for word."
  taken_yes: a yes
  taken_no: a no
  suggest_yes: Yes.
  suggest_confronting: Have it out with {name}.
  suggest_help: Help {name} now.
  suggest_promise: Promise {name}.
  suggest_no: No.
  suggest_later: Later.
  suggest_why: Why?
  suggest_more: Go on.
  suggest_subject: Tell me about {subject}.
  suggest_goodbye: Goodbye.
  and_then: "{way}, then {onward}"
  is_doing: "{name} is {doing}."
  wants: "What it comes to is that {name} wants {goal}."
  nowhere_quiet: There is nowhere quiet to go from here.
  no_way_for: "{name} has no way of getting there."
  alone_already: You are on your own already, and now you will not be disturbed.
  step_aside: "You take {name} off to {room}."
  already_follows: "{name} goes where you go already."
  will_follow: "[{name} will go where you go, until {due}.]"
  will_wait: "[{name} will wait in {room} until {due}.]"
  hands_you: "{name} hands you {thing}."
  nothing_confessed: "{name} is not going to be hurried into telling the others anything."
  has_come_clean: "{name} has told them."
  owns_up: "It comes out in front of {names}: {deed}."
  why_urged_apology: there was an apology
  why_favour_refused: you turned {them} down
  why_plea_refused: you would not promise to keep {their} secret
  already_exposed: It is too late for {name} to be the one who tells them.
  off_to_apologise: "[{name} is going to look for {other}. It will go better if you are there.]"
  apology_goes_wrong: From {room} comes the sound of {name} apologising to {other}, and then of a door.
  about_an_apology: what was meant to be an apology
