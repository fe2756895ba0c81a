# Stock narration and lines for chapters and the council. See phrases.yaml and acts.yaml.

phrases:
  chapter_title: "Chapter {number}: {title} (month {month}, week {week})"
  chapter_undated: "Chapter {number}: {title}"
  tonight: "[Tonight: {asks} See 'motion' and 'journal'.]"
  council_soon: "[The council sits at {time}. 'motion' shows where they stand.]"
  council_title: The council
  council_in_crisis: Nobody will sit next to anybody. It is going to be harder to get a yes tonight.
  adjourned: "[The council rises, with {fund} in the fund. 'why' explains the votes, 'standing' shows who gained, and 'continue' goes on.]"
  adjourned_unfunded: "[The council rises. 'why' explains the votes, and 'continue' goes on.]"
  fund_stands: The fund stands at {fund}.
  the_end: "[The end. You can 'undo', 'load' a save, or 'restart'.]"

  not_while_council: The council is sitting, and that must wait, so it has cost you nothing. Give a reason for an option, ask what it would take, or 'look' for your moves.
  not_while_adjourned: That will keep. The day is over, and 'continue' goes on.
  not_while_ended: The story is over. You can 'undo', 'load' a save, or 'restart'.
  only_in_council: That is for the council. By day, take it to one of them with 'persuade'.
  day_goes_on: The day isn't over. You can 'wait', or 'call council' once its business is done.
  business_first: Nobody will sit down yet. The day's main business isn't done; see your 'journal'.
  promise_first: First you have a promise to keep to {name}, to {task}.
  hint_alone: Look about you, and examine whatever is mentioned.
  hint_company: Go and see everyone, and ask about whatever they mention.
  hint_over: It might have gone another way. You can 'undo', or 'restart'.
  hint_day: Go and see whoever you have left alone longest.
  hint_council: Get the option with fewest against it on the table. Then show your evidence, call in a pledge, or 'persuade' the holdout by what they care for, which 'motion' shows.
  hint_adjourned: Type 'why' to see what decided it, and 'continue' to go on.
  hint_ended: There are other endings. Try keeping a different secret, or a different promise.

  # Canvassing
  no_motion: There is nothing to be decided just now.
  no_vote: "{name} has no more of a vote than you have."
  no_hours: "{name} hasn't the hours this week for another favour."
  not_an_option: That is not open to them. The choice is {options}.
  unknown_fact: You have no such evidence.
  no_arguments: You have no argument left that {name} hasn't heard.
  which_option: What do you want {name} to vote for?
  which_argument: Which argument will you put to {name}? Type a number.
  argument: "{option}: for {value}"
  argument_with_fact: "{option}: for {value}, with {fact}"
  leaning_keen: keen
  leaning_in_favour: in favour
  leaning_doubtful: doubtful
  leaning_against: against
  leaning_dead_against: dead against
  leans_to_but: "{name} is nearest to {option}, and won't have even that as it stands."
  leans_to: "{name} is for {option}."
  leans_from: What {name} can't stomach is {option}.
  cares_for: "[To move {name}, appeal to {values}: 'persuade {name}'.]"
  you_argue: You put the case for {option}, because {plea}.
  no_plea: it seems a good idea
  you_cite: "You tell {name} what you know. {fact}"
  leans: "[On {option}, {name} is {leaning}.]"
  now_leans: "[On {option}, {name} is now {leaning}.]"
  still_leans: "[On {option}, {name} is still {leaning}.]"
  already_pledged: "{name} is already pledged to {option}."
  needs_a_reason: "[No favour will buy that. {name} needs a reason first: 'persuade {name}'.]"
  trade_offered: "[{name} owes you nothing. You could 'trade with {name} for {option}', and back {them} in council.]"
  pledge_noted: "[{name} is pledged to {option}. In council you can 'call in {name}'.]"
  traded: "[{name} is pledged to {option}, and you have promised to 'back {name}' in council.]"
  back_in_council: back {them} in council

  # Holdouts and terms
  leaning_holding_out: holding out
  menu_amend: "Amend it with {term}, for {name} ({cost})"
  menu_labelled: "{label} ({cost})"
  menu_promise: "Promise {name} {term} ({cost})"
  menu_will_not_deal: "{name} distrusts you too much to deal"
  menu_will_not_take_word: "{name} would not take your word"
  would_turn: "{names} would have to be talked round"
  too_little_trust: "[{name} does not trust you enough for that. It has not used a move.]"
  which_terms: What will you offer? Type a number.
  no_terms: Nobody has named a price that you can meet. You could ask what it would take.
  no_such_terms: That would not meet any objection to what is on the table.
  terms_too_dear: That cannot be paid for.
  you_amend: ["You suggest {term}.", "You ask how it would be with {term}.", "You put it to {name}: {term}."]
  you_undertake: ["You give {name} your word: {term}.", "You offer {name} {term}, on your own account."]
  term_due: "[You gave {name} your word that you would {task}. It is due today.]"
  nobody_asked: Nobody has asked you how you know.
  a_confidence: (this gives away {name}'s secret)
  why_sacrificed: you made {them} pay for {detail}
  vote_terms: "{detail}"
  vote_satisfied: "{their} objection was answered by {detail}"
  vote_held_out: 'nobody met {their} objection, which was, "{detail}"'
  having_no_standing: the shame of being exposed

  # Standing and votes, in plain words
  standing_untried: "{name} wants {wish}."
  standing_ahead: "{name} wants {wish}, and is doing well enough."
  standing_behind: "{name} wants {wish}, has done worse than the others, and will be stubborn."
  standing_won: "{name} held out for {terms}."
  standing_lost: "It was {name} who paid for {terms}."
  speaks_first: "{name} will speak first."
  income: "{what} brings in {sum} between councils."
  outgoing: "{what} costs {sum} between councils."
  a_deadlock: an old deadlock
  for_figures: "['{command} in figures' has the numbers.]"
  decided_by: "What decided it: {reasons}"
  decided_despite: "What pulled the other way: {reasons}"

  # The town
  paper_came: "[{paper} says: {headline}. The takings came to {takings}, and with the bills paid the fund stands at {fund}. 'newspaper' has more.]"
  no_paper: There is no newspaper.
  no_standing_yet: nothing to show yet.
  no_news_yet: There is nothing in it about you yet.
  town_crisis: Raised voices are reported.
  town_poll: Of {asked} people stopped in the street, those for it numbered {pleased} and those against {sore}. The rest had a bus to catch.
  town_vox: "{words} says {who}, {role}."
  town_repute: "[{brand} is {repute}, and took {takings} since the last council.]"
  no_forecast: There is nothing to forecast, or nobody to do it.
  ask_the_forecaster: It is {name} who does the forecasts. Ask {them} in person.
  forecast: "With {option}, {name} makes the takings {low} to {high} by the next council, and the place {repute}."
  forecast_pleased: "{people} would like it best."
  forecast_displeased: "{people} would take it worst."

  # The debate
  first_question: "The question is: {asks}"
  second_question: "That leaves a smaller matter: {asks}"
  nothing_possible: There is nothing that they can both do and pay for.
  proposes: "{name} proposes {option}."
  bargain_struck: "{name} thinks about it, and doesn't say no."
  bargain_refused: "{name} is not to be had so cheaply."
  keep_quiet: [You keep quiet., You study the table., You let them get on with it.]
  already_backed: You have said that already.
  needs_evidence: The rule is "{rule}", and you have found nothing to put behind that.
  yet_to_speak: The rule is "{rule}", and this has not been heard from {names}.
  you_speak_for: You say, for what your word is worth, that you are for {option}.
  no_seconder: You suggest {option}. Having no vote, you need one of them to put it, and none of them will.
  you_propose_alone: You suggest {option}. Nobody is for it, but they all have something to say about it.
  you_propose: You suggest {option}. {name} takes it up.
  you_back_for: You say that {name} is right about {option}.
  you_back_against: You say that {name} is right to stand out against {option}.
  backing_kept: "[That keeps your promise to {name}.]"
  no_evidence: You have nothing more to show for {option}.
  you_show_council: "You put it before them all: {fact}"
  evidence_lands: ["{name} takes longest over it.", "{name} asks to hear that again.", "You see it go home with {name}.", "{name} had been about to speak, and does not."]
  evidence_ignored: Coming from you, just now, it is hardly looked at.
  no_pledge: You have no pledge from {name} to call in on this.
  you_call_in: You look at {name}, and go on looking.
  same_side: To mediate you need one who is for it and one who is against.
  you_expose: You tell the table that {name} {fact}. It is very quiet afterwards.
  nothing_to_expose: You know no secret of theirs that the table does not.
  evidence_for_another: That speaks for something else. First 'propose {option}'.
  vote_passes: They vote on {option}. Every hand goes up.
  vote_carried: "They vote on {option}. For: {ayes}. Against: {noes}. It is carried."
  vote_fails: "They vote on {option}. For: {ayes}. Against: {noes}. That is deadlock."
  vote_fails_utterly: They vote on {option}, and not a hand goes up. That is deadlock.
  reported_in_favour: "{name} is for it."
  reported_opposed: "{name} is against it."
  reported_still_opposed: "{name} has not budged."
  reported_yields: "{name} gives way."
  reported_bargain: "{name} offers {other} a favour in return."
  reported_persuaded: "That goes home with {name}."
  reported_half_persuaded: "{name} allows that there is something in it."

  # The minutes
  minute_propose: "{name} proposed {option}."
  minute_back: "{name} backed {option}."
  minute_object: "{name} objected to {option}."
  minute_bargain: "{name} bargained with {other}."
  minute_yield: "{name} gave way."
  minute_accuse: "{name} accused {other}."
  minute_side: "{name} sided with {other}."
  minute_cite: "{name} showed evidence."
  minute_argue: "{name} reasoned with {other}."
  minute_call_in: "{name} called in a pledge from {other}."
  minute_mediate: "{name} mediated with {other}."
  minute_confront: "{name} confronted {other}."
  minute_expose: "{name} exposed {other}."
  minute_offer: "{name} offered terms to {other}."
  minute_carry: "{name} carried {option}"
  record_carried: They agreed on {option}.
  record_deadlock: They did not agree.

  # The acts that a model picks from, under --minds model
  intend_propose: propose {option}
  intend_back: speak for {option}
  intend_object: object to {option}
  intend_bargain: offer {other} a bargain
  intend_yield: give way
  intend_accuse: accuse {other}
  intend_quiet: keep quiet
  keeps_quiet: "{name} starts to say something, and thinks better of it."

  # What `why` says of a vote
  vote_wants: it is what {name} wants
  vote_does_not_want: it is not what {name} wants
  vote_circumstance: "{detail}"
  vote_argument: your appeal to {detail}
  vote_bad_argument: your appeal to {detail}, which grated
  vote_evidence: "{detail}"
  vote_backers: "{their} regard for {names}, who backed it"
  vote_player: "{their} regard for you, who backed it"
  vote_pledge: "{their} pledge to you"
  vote_called: you called the pledge in
  vote_bargain: a bargain with {detail}
  vote_framing: "{detail} framed the question"
  vote_mediation: you mediated with {detail}
  vote_shamed: shame, at being exposed
  vote_badgered: you confronted {them} in front of everyone
  vote_hardest: "{name} had dug in today"
  vote_behind: falling behind has made {them} stubborn
  vote_crisis: the crisis
  vote_house_rule: the rule that {rule}
  vote_small: it is a small matter, and late
  vote_whim: how {name} felt on the night
  vote_unreasoned: it goes against everything {name} wants, and nobody gave {them} a reason

  # The last sentence of an epilogue
  remembers_good: ["What {name} tells people about you is that {good}.", "{name} has never forgotten that {good}.", "It comes up, now and then, that {good}."]
  remembers_both: ["{name} remembers that {good}, and also that {bad}.", "{bad}, and {good}; {name} has kept both.", "On good days {name} recalls that {good}, and on others that {bad}."]
  remembers_bad: ["What {name} remembers is that {bad}.", "{name} has not forgotten that {bad}."]
  remembers_nothing: ["Asked about you, {name} has to think.", "You did {name} no harm, and not much else.", "{name} supposes that you must have been there."]

acts:
  in_favour:
    cue: The proposal is {option}.
    direction: Support it.
    stance: agreeing
    lines: ["I'm for it.", "That has my vote."]
  opposed:
    cue: The proposal is {option}.
    direction: Oppose it.
    stance: disagreeing
    lines: ["I can't vote for that.", "Not that, no."]
  still_opposed:
    cue: The proposal is {option}.
    direction: Oppose it.
    stance: disagreeing
    lines: ["I haven't changed my mind.", "It's still no."]
  yields:
    cue: The proposal is {option}.
    direction: Give in and agree.
    stance: agreeing
    lines: ["All right. Have it your way.", "I withdraw the objection."]
  bargain:
    lines: ["Give me this, and I'll take some of your work off you."]
  persuaded:
    cue: "{other} argues for {option}."
    direction: Agree.
    stance: agreeing
    lines: ["I hadn't looked at it that way.", "That does make a difference."]
  half_persuaded:
    cue: "{other} argues for {option}."
    direction: Half agree.
    stance: agreeing
    lines: ["There's something in that.", "Perhaps. It isn't the whole story."]
  unmoved:
    cue: "{other} argues for {option}."
    direction: Disagree.
    stance: disagreeing
    lines: ["That's neither here nor there.", "I don't see it."]
  put_off:
    cue: "{other} argues for {option}."
    direction: Disagree strongly.
    stance: disagreeing
    lines: ["That's just what's wrong with it."]
  forecast:
    lines: ["It's only a guess, mind.", "Give me a moment."]
  heard_it:
    cue: "{other} argues for {option} again."
    direction: Refuse to hear it again.
    stance: rebuffing
    lines: ["You've made that point."]
  pledged:
    cue: "{other} asks you to support {option}."
    direction: Agree.
    stance: agreeing
    lines: ["You can count on me, then."]
  pledge_refused:
    cue: "{other} asks for your vote."
    direction: Refuse.
    stance: refusing
    gist: "{name} will give you no pledge."
    lines: ["I'm promising you nothing."]
  pledge_impossible:
    cue: "{other} asks you to support {option}."
    direction: Refuse.
    stance: refusing
    lines: ["Not even for you."]
  pledge_has_a_price:
    lines: ["And what would you do for me?"]
  pledge_honoured:
    lines: ["I know what I said."]
  exposed:
    lines: ["(For a moment {name} does not seem to have heard.) Yes. It's true."]
  asks_source:  # in council, of a fact that has a `source`
    lines: ["And how do you know that?"]
  will_not_deal:  # they trust the player too little to be offered terms
    lines: ["I'm not making terms through you."]
  will_not_take_word:  # the player offers a promise
    lines: ["I'd want more than your word for that."]
  turns:  # they were for {option}, and now are not
    lines: ["Not on those terms. I'm against."]
  wants_a_reason:  # asked what it would take, when they have no price
    lines: ["Give me a reason that I care about."]
