# The engine's stock narration. A story may reword any of it; give a list for variety.
# {name}, {them} and {their} are the person it is about, and {other} a second person.
# A phrase in [brackets] is the game speaking, and is shown more quietly.

phrases:
  as_written: "{text}"
  you: you

  # Rooms and getting about
  exits: "Exits: {exits}."
  things_here: You can see {things}.
  person_doing: "{name} is here, {doing}."
  person_upset: "{name} is here, and upset."
  person_here: "{names} is here."
  person_following: "{name} is with you."
  people_here: "{names} are here."
  no_exit: There is no way {way}. You can go {ways}.
  way_shut: You can't go that way just now.
  no_further: You get no further than this.
  barred: barred
  nowhere: nowhere
  no_way: There is no way to {room} from here.
  already_there: You are already in {room}.
  already_with: "{name} is right here."
  in_where: In where?
  which_way_out: Which way? To leave the game, type 'quit'.
  no_way_out: There is no way out of here. To leave the game, type 'quit'.
  nobody_like_that: There is nobody like that here. 'find NAME' takes you to someone.
  no_way_back: You haven't been anywhere else yet. 'exits' lists the ways out.
  by_way_of: You go by way of {rooms}.
  arrives: ["{names} comes in from {room}.", "{names} turns up from {room}."]
  appears: "{names} comes in."
  departs: "{name} leaves."
  arrive: "{names} come in."
  leaves: ["{names} goes off to {room}{also}.", "{names} heads for {room}{also}."]
  leave: "{names} go off to {room}{also}."
  leave_also: "; {names} to {room}"
  wait: [Time passes., You stay where you are., You let a little time go by.]
  new_day: Day {day}
  not_while_day: That has no part in this story.

  # Darkness, clothes and the score
  darkness: Darkness
  in_the_dark: It is too dark to see anything. You could feel your way back.
  too_dark: It is too dark to see.
  you_wear: You put on {thing}.
  you_take_off: You take off {thing}.
  first_taking_off: (first taking off {thing})
  being_worn: "{thing} (worn)"
  already_worn: You are wearing {thing} already.
  not_worn: You aren't wearing {thing}.
  not_wearable: "{thing} is not really you."
  score_up: "[Your score goes up by {points}.]"
  score_down: "[Your score goes down by {points}.]"
  scored: Your score is {score}.
  scored_of: You have scored {score} of a possible {most}.
  final_score: "[You scored {score} of a possible {most}.]"

  # Things
  not_in_view: You can't see that here.
  room_elsewhere: You would have to go to {room} for that.
  nothing_special: There is no more to it than you have already seen.
  nothing_happens: Nothing comes of it.
  oneself: yourself
  not_carried: You aren't carrying that.
  yourself: You look much as you did yesterday.
  seems: "{name} seems {mood}."
  seems_upset: "{name} seems {mood}, and is upset about something."
  take_person: They would have something to say about that.
  take_scenery: That belongs where it is.
  take_gift: You gave that to {name}, and can hardly ask for it back.
  already_carried: You already have {thing}.
  taken: You take {thing}.
  first_taking: (first taking {thing})
  handed_back: "{name} hands back {thing} without regret."
  dropped: You put down {thing}.
  carrying: You are carrying {things}.
  empty_handed: You are carrying nothing.
  search_person: You can search a room, but hardly a person.
  found_nothing: You go through {room} and turn up nothing new.

  cannot_find: There is nobody of that name about just now.
  nothing_more: "{thing} has nothing more for you just now."
  noted: "[In your journal: {fact}.]"
  learned: "[In your journal, for an argument: {fact}.]"

  # Containers, doors and locks. {where} is "in" or "on".
  contents: "{where} {thing} you can see {things}."
  empty: There is nothing in {thing}.
  lid_is: It is {state}.
  opened: You open {thing}.
  closed: You close {thing}.
  locked: You lock {thing}.
  unlocked: You unlock {thing} with {key}.
  already_so: "{thing} is already {state}."
  no_lid: There is nothing to open or shut about {thing}.
  no_lock: There is no lock on {thing}.
  no_key: "{thing} needs a key that you haven't got."
  wrong_key: "{key} does not fit {thing}."
  put: You put {thing} {where} {place}.
  no_place: "{where} {thing} is no place for it."
  no_use: You can think of nothing to do with {thing} but 'examine' it.
  no_use_carried: Somebody else may have more use for {thing}. You could 'show' it, or 'give' it.

  # Chores
  needless: That doesn't need doing just now.
  not_a_choice: That isn't open to you just now.
  wrong_room: You try to {attempt} here. Nothing comes of it.
  misplaced: "{attempt} in {room}"
  right_room: "[That is a job for {room}.]"
  no_witness: "[That is a job for {room}. Luckily, nobody saw.]"

  # The player's own words
  nobody_to_hear: There is nobody here to hear you.
  taken_as: "[{name} takes it as {what}.]"
  taken_none: small talk
  taken_greet: a civility
  taken_farewell: a goodbye
  taken_ask: a question
  taken_praise: a compliment
  taken_thank: thanks
  taken_apologise: an apology
  taken_comfort: sympathy
  taken_help: an offer of help
  taken_insult: an insult
  taken_accuse: an accusation
  taken_promise: a promise
  taken_propose: a proposal of {option}
  taken_persuade: an argument for {option}

  # Dealing with people
  not_here: "{name} isn't here. 'find {name}' takes you to {them}."
  stays_with_you: "{name} means to stay with you."
  cut_off: "There is no getting to {name} just now."
  is_away: "{name} is nowhere about."
  is_gone: "{name} has gone."
  is_dead: "{name} is dead."
  awaits_a_question: "{name} waits for your question."
  not_yourself: That would need somebody else.
  reported: ["{name} has nothing to add.", "{name} gives you the same answer as before.", "{name} has said it once, and leaves it there."]
  reported_talk: ["You and {name} talk a while about nothing much.", "The talk goes over old ground.", "You have run out of things to say to each other, for now."]
  reported_rebuff: ["{name} ignores you.", "You might as well not be there.", "{name} waits for you to go."]
  reported_tiresome: ["{name} has stopped listening.", "It slides off {them}.", "{name} waits for you to finish."]
  reported_wrong_room: "{name} has seen you do this before, and likes it no better."
  reported_insulted: ["{name} takes that one in silence.", "{name} adds it to the list."]
  reported_grievance: "{name} has something against you: {deed} {age}."
  reported_cold_grievance: "{name} has something against you: {deed} {age}."
  reported_gratitude: "{name} hasn't forgotten that {deed} {age}."
  reported_gossip: "{name} mentions that {deed} {age}."
  reported_instance: "{name} mentions that {deed} {age}."
  reported_accuse: "{name} brings up an old wrong."
  reported_accused: "{name} has heard it all before."
  reported_conflict_goes_on: "{name} gives no ground."
  reported_conflict_ends: "{name} has the last word."
  reported_alliance_goes_on: "{name} is nodding."
  reported_alliance_ends: "{name} looks satisfied."
  reported_defend: "{name} takes {friend}'s part."
  holds_back: There is more, but {name} isn't ready to tell you.
  believes: "{name} has come to think {belief}."
  you_show: You show {name} {thing}.
  rattled: "{name} looks at it for a moment too long. Showing is not asking: for that, 'confront {name}'."
  covets: "{name} clearly hopes that you mean to hand it over."
  you_give: You give {name} {thing}.
  gift_declined: You hold out {thing}. {name} doesn't take it.
  request_noted: "[{name} wants you to {task}. 'help {name}' when you can, or 'promise {name}' now.]"
  still_wants: "[What {name} really wants is for you to {task}.]"
  nothing_asked: "{name} isn't waiting on a promise from you."
  too_late_to_promise: There is no time left today in which to keep it.
  promise_not_taken: "[{name} won't take your word just now.]"
  you_promise: You promise to {task}, by {due}.
  you_promise_silence: You promise that it will go no further.
  keep_secret: keep {their} secret
  promise_nearly_due: "[You told {name} that you would {task}, by {due}.]"
  promise_broken: You promised {name} that you would {task}. The time has come and gone.
  secret_kept: "{name} has noticed, by now, that you have kept {their} secret."
  you_comfort: ["You stay with {name} until the worst is over.", "You let {name} talk it out."]
  comfort_from_you: It comes oddly from the person who caused it. {name} would rather have an apology.
  comforts: "{name} has a quiet word with {other}, who looks the better for it."
  you_insult: ["You say the thing that you know will hurt.", "You tell {name} what you think of {them} on a bad day."]
  you_tell: You tell {name} that {deed} {age}.
  own_secret: "{name} knows that already. To have it out, confront {them}."
  no_news: You know nothing that would be news to {name}.
  other_news: You have no news of that. You could tell {name} about {topics}.
  their_secret: "{name}'s secret"
  whisper: "{name} murmurs something to {other}."
  whisper_about_you: "{name} murmurs something to {other}, and they both glance your way."
  silent_side: "{name} says nothing, but moves a little nearer to {friend}."
  silent_irked: "{name} watches, and is not pleased."
  mood_warmer: "{name} has thawed a little, and now seems {mood}."
  mood_cooler: "{name} has cooled a little, and now seems {mood}."
  guard_down: "{name} seems to have stopped bracing for you."
  snubs_you: "{name} leaves for {room} sooner than share a room with you."
  snubs: "{name} leaves for {room} sooner than share a room with {other}."

  # Confronting
  you_confront: You have nothing to put in front of {name} but your opinion, and you give it.
  confront_productive: "{name} listens, and does not enjoy it."
  confront_risky: "{name} stiffens. This could go either way."
  confront_hostile: "{name} has been waiting for a fight, and you have brought one."
  no_confession: "[{name} might have owned up to someone more trusted.]"
  plea_noted: "[You can 'promise {name}' to keep it quiet, or 'tell' someone about {name}'s secret.]"
  confessed_in_public: Everyone in the room heard that, and {name} knows who chose the room.
  digs_in: "{name} folds {their} arms and does not give an inch."
  walks_out: "{name} storms off to {room}."

  in_earshot: "{names} would hear."
  aside_first: Take {name} aside first
  openly: Say it anyway, in front of them
  given_away: "There is only one way to take that, and nobody misses it: {name} {fact}."
  untold: "{name} has told you, and not the others. Could {name} be brought to?"
  untold_hint: You can 'ask {name} to come clean'. It will take trust, and it can go wrong.

  # Set pieces
  your_choice: A number, or your own words.
  keep_silent: Say nothing
  summoned: "{lead} Be in {room} before {due}."
  no_such_choice: "[That is none of the ways that this can go. They are waiting for one of these.]"
  not_while_scene: Not in the middle of this.
  hint_scene: Think what you know of the people in front of you. No time is passing.

  # Mending
  crisis_with_you: "[Crisis. {name}'s trust in you has broken, and everyone feels it. Your journal has the way back.]"
  crisis_between: "[Crisis. {name}'s trust in {other} has broken, and everyone feels it. Your journal has the way back.]"
  crisis_cleared: "[The crisis is over. People are speaking again.]"
  amends_task: give {them} some of your time
  amends_named: "[To put it right, {task}: 'make amends to {name}'. It will take {time}.]"
  amends_scene: You do whatever {name} needs doing, for as long as it takes, and do not mention the time.
  no_amends_needed: Things aren't as bad as that between you and {name}.
  apologise_first: "{name} will want to hear you apologise first."
  no_mediator: "{name} is not the person to send on that errand."
  interceded: "{name} is gone a long while, and comes back with {other}, having promised more on your behalf than you would have dared."

  # Between other people
  raised_voices: ["Voices are raised in {room}.", "Somebody is losing their temper in {room}."]
  conflict_seen: ["{name} and {other} are at odds over {about}.", "{name} has cornered {other} about {about}."]
  alliance_seen: ["{name} and {other} have their heads together over {about}.", "{name} is sounding {other} out about {about}."]
  conflict_hint: "[You can 'mediate', 'back {name}' or 'back {other}', or 'listen'.]"
  alliance_hint: "[You can 'join {name}', or 'listen'.]"
  conflict_slight: "{name} and {other} let it drop, unsettled."
  conflict_deep: That one will leave a mark on both {name} and {other}.
  alliance_slight: "{name} and {other} seem to have an understanding."
  alliance_deep: "{name} and {other} shake hands on it."
  about_secret: something that has come out
  about_grudge: an old score
  no_sore_point: who does the most
  about_credit: whose idea it was
  about_a_wrong: something that was done
  making_peace: making peace
  no_quarrel_here: Nobody here is quarrelling.
  no_quarrel: "{name} and {other} have no quarrel that needs you."
  mediate_two: Name two other people.
  no_side: "{name} isn't in a quarrel or a plan just now."
  mediation_works: You get {name} to say what {other} wants, and {other} to say what {name} wants. Both are nearly right.
  mediation_thaws: You remind {name} and {other} of something they once got right together.
  mediation_fails: You step between {name} and {other}, and for a moment they are united, against you.
  feud_begins_to_end: You go back and forth between {name} and {other}, carrying what each one says and losing the worst of it on the way.
  feud_ends: In the end {name} and {other} stand in one room, and neither leaves it.
  you_back: You say that {name} is right, and {other} is wrong.
  you_join: You add what you know to what {name} and {other} have worked out, and they make room for you.

  # How a turn landed. {s} is the verb's ending.
  everyone: everyone
  trust_up_slight: "{names} trust{s} you a little more."
  trust_up_fair: "{names} trust{s} you more."
  trust_up_great: "{names} trust{s} you far more."
  trust_down_slight: "{names} trust{s} you a little less."
  trust_down_fair: "{names} trust{s} you less."
  trust_down_great: "{names} trust{s} you far less."

  # Lengths of time, and when a promise is due
  hour: "{number} hour"
  hours: "{number} hours"
  minute: "{number} minute"
  minutes: "{number} minutes"
  due_today: "{time}"
  due_tomorrow: "{time} tomorrow"
  due_later: "{time} on day {day}"

  # Quoting the past
  age_just_now: just now
  age_an_hour: an hour ago
  age_earlier: earlier
  age_morning: this morning
  age_afternoon: this afternoon
  age_yesterday: yesterday
  age_days: "{days} days ago"
  age_last_week: last week
  age_weeks: "{weeks} weeks ago"
  age_months: "{months} months ago"
  news_own: "{deed} {age}"
  news_seen: I was there when {deed} {age}
  news_heard: "{source} told me {deed} {age}"
  news_admitted: "{deed} {age}, and I had that straight from {source}"
  belief_kind: that {other} can be turned to
  belief_cruel: that {other} can be cruel
  belief_hard: that {other} can be hard on people
  belief_odd: that {other} may not be quite well
  belief_unreliable: that {other} cannot be relied on
  belief_indiscreet: that {other} cannot keep a confidence
  belief_rival: that {other} will always be in the way
  belief_ally: that {other} can be counted on

  # What `why` says of trust, in plain words
  trusts_more: "{name} trusts you more than at first."
  trusts_same: "{name} trusts you much as at first."
  trusts_less: "{name} trusts you less than at first."
  trusted_by: "In your favour: {reasons}"
  trusted_despite: "Against you: {reasons}"

  # What `why` says of feelings
  feels_affection: "{name} is fond of you."
  feels_respect: "{name} respects you."
  feels_debt: "{name} feels in your debt."
  feels_resentment: "{name} resents you, so kindness counts for less."
  feels_guarded: You have blown hot and cold, and {name} is guarded.

  # What `why` says of each cause
  why_decay: time passing
  why_neglect: you left {them} alone too long
  why_confront: you confronted {them}
  why_wrong_room: you tried to {detail}
  why_staged: set from outside the game
  why_story: "{detail}"
  why_other: things that happened
  why_help: you helped {them} {detail}
  why_upkeep: you helped {them} {detail}
  why_consulted: you asked {their} opinion
  why_good_argument: you made sense
  why_council_backing: you backed {them} in council over {detail}
  why_agreement: councils that agreed
  why_deadlock: councils that ended in deadlock
  why_promise_kept: you promised to help {them} {detail}, and did
  why_promise_broken: you promised to {detail}, and let the hour go by
  why_secret_kept: you kept {their} secret
  why_exposed: you gave away {their} secret
  why_broken_confidence: you gave away {their} secret, after promising not to
  why_gift: you gave {them} {detail}
  why_token: small presents
  why_wrong_gift: you offered {them} {detail}
  why_talk: small talk
  why_praise: compliments
  why_odd_job: odd jobs
  why_chore: you {detail}
  why_news: you brought {them} news
  why_told_secret: you let {them} in on a secret
  why_thanks: you thanked {them}
  why_comfort: you comforted {them}
  why_insult: you insulted {them}
  why_irked: you did a favour for {detail} at {their} expense
  why_backing: you backed {them} over {detail}
  why_crossing: you sided against {them} over {detail}
  why_joining: you joined in over {detail}
  why_mediation: you made peace for {them}
  why_meddling: you meddled in a quarrel
  why_apology: you apologised
  why_reconciliation: you were reconciled
  why_interceding: you had {them} plead for you with {detail}
  why_gossip: things that {detail} said about you
  why_saw_good: seeing you treat others well
  why_saw_bad: seeing you treat others badly

  # What `why` says of a decision, after "NAME last chose", and of its reasons
  decided_work: to go on {doing}
  decided_go: to head for {room}
  decided_linger: to stay in {room}
  decided_avoid: to leave for {room}
  decided_quarrel: to have it out with {other}
  decided_ally: to make common cause with {other}
  decided_gossip: to have a word with {other}
  decided_comfort: to comfort {other}
  decided_request: to ask you for something
  decided_complain: to take something up with you
  answering_conflict: to stand up to {other}
  answering_alliance: to hear {other} out
  reason_routine: "{their} day calls for {room} at this hour"
  reason_goal: wants {goal}
  reason_avoid: cannot bear to be near {other}
  reason_request: needs a hand
  reason_likes: thinks well of {other}
  reason_dislikes: thinks less of {other} than {their} manners let on
  reason_grievance: is sore that {deed}
  reason_secret: has learned something about {other}
  reason_blunt: is not one to let a thing lie
  reason_agrees: agrees with {other} about {about}
  reason_disagrees: thinks {other} is wrong about {about}
  reason_ally: has found {other} a good ally before
  reason_rival: has come to see {other} as a rival
  reason_outvoted: is afraid of standing alone
  reason_scene: hates a scene
  reason_news: has news, and can't keep it in
  reason_ought_to_know: feels that {other} ought to know
  reason_sympathy: wants some sympathy
  reason_upset: can see that {other} is upset
  reason_sought_out: "{other} brought up {about}"
