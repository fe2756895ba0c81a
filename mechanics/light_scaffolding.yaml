# For a story with `scaffolding: light`.

light:
  interrupts_every: 7  # ticks between one request, gossip or debate in the player's room and the next
  warns_before: 3      # ticks before a promise falls due

  # These notes on what to type are given so many times, and then no more.
  reminded: 3
  reminders:
    [request_noted, plea_noted, lie_noted, right_room, council_soon, pledge_noted, by_way_of,
     still_wants, trade_offered, needs_a_reason]

  # These take the place of the phrases of the same name, and their wordings are used in turn.
  phrases:
    about_grudge: [things best forgotten]
    learned:
      - "[In your journal, for an argument: {fact}.]"
      - "[Worth remembering tonight: {fact}.]"
      - "[You make a note of it: {fact}.]"
      - "[One for the journal: {fact}.]"
      - "[That could be put to someone: {fact}.]"
    leans_to:
      - "{name} is for {option}."
      - "{name} is set on {option}."
      - "It is {option} that {name} wants."
      - "{name} has settled on {option}."
    leans_from:
      - What {name} can't stomach is {option}.
      - You bring up {option}.
      - You try {them} on {option}.
      - Then you ask about {option}.
      - As for {option}, there is no need to ask.
    cares_for:
      - "[To move {name}, appeal to {values}: 'persuade {name}'.]"
      - "[What tells with {name} is {values}.]"
      - "[{name} would listen to a case for {values}.]"
      - "[With {name}, it comes down to {values}.]"
    you_argue:
      - You put the case for {option}, because {plea}.
      - You say, of {option}, that {plea}.
      - You come round to the subject of {option}, and point out that {plea}.
      - The thing about {option}, you say, is that {plea}.
    you_cite:
      - "You tell {name} what you know. {fact}"
      - "You have something to go on. {fact}"
      - "And there is this. {fact}"
      - "You lower your voice. {fact}"
      - "You ask whether {name} has heard. {fact}"
      - "You have been saving this. {fact}"
    you_amend:
      - You ask how it would be with {term}.
      - "You put it to {name}: {term}."
      - Suppose, you say, that it came with {term}.
      - You say that there could always be {term}.
    leans: ["[On {option}, {name} is {leaning}.]", "[That puts {name} down as {leaning}.]", "[Call that {leaning}.]"]
    now_leans: ["[On {option}, {name} is now {leaning}.]", "[That leaves {name} {leaning}.]", "[{name} has come as far as {leaning}.]"]
    still_leans: ["[On {option}, {name} is still {leaning}.]", "[{name} remains {leaning}.]", "[No change: {leaning}.]"]
    you_back_for: ["You say that {name} is right about {option}.", "You tell the table to listen to {name}.", "You come out on {name}'s side, and say why."]
    proposes: ["{name} proposes {option}.", "{name} gets in first, with {option}.", "{name} opens with {option}."]
    you_propose: ["You suggest {option}. {name} takes it up.", "You ask whether anyone has thought of {option}. {name} has.", "You mention {option}, and {name} puts it for you."]
    vote_passes:
      - They vote on {option}. Every hand goes up.
      - The question is put, and it is {option}, with nobody against.
      - Hands, for {option}. You count them twice, and they are all there.
    vote_fails:
      - "They vote on {option}. For: {ayes}. Against: {noes}. That is deadlock."
      - "It comes to hands, on {option}. For: {ayes}. Against: {noes}. It fails."
    you_show_council: ["You put it before them all: {fact}", "You tell the table what you found. {fact}", "You ask them to hear one thing. {fact}"]
    step_aside: ["You take {name} off to {room}.", "{name} follows you out to {room}."]
    conflict_seen:
      - "{name} and {other} are at odds over {about}."
      - "{name} has cornered {other} about {about}."
      - "{name} has started on {other}, and it is about {about}."
      - "It is {about} between {name} and {other}, and neither has noticed you."
    alliance_seen:
      - "{name} and {other} have their heads together over {about}."
      - "{name} is sounding {other} out about {about}."
      - "{name} has found that {other} feels the same about {about}."
    raised_voices: ["Voices are raised in {room}.", "Somebody is losing their temper in {room}.", "A door bangs in {room}, and the argument goes on through it.", "There is a row getting up in {room}."]
    conflict_slight: ["{name} and {other} let it drop, unsettled.", "{name} and {other} run out of breath before they run out of things to say.", "Neither {name} nor {other} has won, and both go back to work."]
    alliance_slight: ["{name} and {other} seem to have an understanding.", "{name} and {other} leave it there, pleased with each other."]
    alliance_deep: ["{name} and {other} shake hands on it.", "{name} and {other} are of one mind, and rather startled.", "That is {name} and {other} in league."]
    whisper: ["{name} murmurs something to {other}.", "{name} has something for {other}'s ear alone.", "{other} leans in to catch something of {name}'s."]
    trust_down_fair:
      - "{names} trust{s} you less."
      - "That has cost you something with {names}."
      - "{names} will remember that."
      - "You have gone down with {names}."
      - "That went badly with {names}."
