"""A round of the council: each speaker reflects on the minutes, picks an act, and it is minuted."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.talk import grievances
from kinfolk.council import holdouts, positions, vote_score
from kinfolk.council.appeals import sway
from kinfolk.council.positions import state_view
from kinfolk.council.standing import most_influential
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.fact_phrases import quoting
from kinfolk.mechanics.favour_costs import has_time, spend_on_favour
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.logs import log_behaviour
from kinfolk.mechanics.memory import revise
from kinfolk.mechanics.witnesses import witness
from kinfolk.minds.motives import Course, Motive, decide
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.records import CouncilAct, Memory, Minute
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER

_BEHAVIOURS = {
    "propose": ("proposal_making",),
    "back": ("cooperation",),
    "object": ("assertiveness",),
    "bargain": ("compromise", "coalition_building", "resource_allocation"),
    "yield": ("consensus_building", "conflict_avoidance"),
    "accuse": ("competition", "power_seeking"),
}
_ABOUT_AN_OPTION = ("propose", "back", "object")


def minute(draft: Draft, entry: Minute) -> None:
    sitting = sitting_of(draft)
    tabled = entry.option if entry.act == "propose" else sitting.tabled
    draft.state.sitting = replace(sitting, tabled=tabled, minutes=(*sitting.minutes, entry))
    for who in dict.fromkeys((entry.who, entry.target)):
        if who in draft.story.seats:
            add_one(draft.state.mentions, who)
    draft.state.conduct[f"{entry.who}.{entry.act}"] = True


def count_namings(draft: Draft) -> None:
    """Each different act in the minutes names its doer, and its target or its option's owners."""
    named: dict[tuple[str, str, str], tuple[str, ...]] = {}
    for entry in sitting_of(draft).minutes:
        if entry.act in _ABOUT_AN_OPTION:
            named[entry.who, entry.act, entry.option] = (
                chapter_of(draft).options[entry.option].whose
            )
        else:
            target = "" if entry.act == "yield" else entry.target
            named[entry.who, entry.act, target] = (target,)
    for (doer, _, _), others in named.items():
        for who in (doer, *others):
            if who in draft.story.seats:
                add_one(draft.state.namings, who)


def sponsor(view: View) -> str:
    """The voter who is most identified with what is on the table."""
    sitting = sitting_of(view)
    speakers = (
        m.who
        for m in sitting.minutes
        if m.option == sitting.tabled and m.act in vote_score.IN_FAVOUR
    )
    return next((who for who in speakers if who != PLAYER), most_influential(view))


def describe(view: View, entry: Minute) -> str:
    option = chapter_of(view).options[entry.option].name if entry.option else ""
    other = view.story.name(entry.target) if entry.target else ""
    return view.clause(
        f"minute_{entry.act}", name=view.story.name(entry.who), option=option, other=other
    )


def frame(draft: Draft) -> None:
    """The most influential voter speaks first, and puts their own favourite on the table."""
    question, first = (
        chapter_of(draft).questions[sitting_of(draft).question],
        most_influential(draft),
    )
    wishes = {w: vote_score.favourite(draft, w, question) for w in (first, *draft.story.seats)}
    # Someone who is holding out against everything has nothing to put.
    who = next((w for w in wishes if not holdouts.is_holding_out(draft, w, wishes[w])), first)
    name = wishes[who]
    for other in draft.story.seats:
        sway(draft, other, name, "framing", draft.rules.voting.framing, label("character", who))
    perform(draft, Minute(who, "propose", name))


def hold_round(draft: Draft) -> None:
    """Those with most to say speak. All do in the first round, or if a house rule says so."""
    sitting = sitting_of(draft)
    all_speak = any(rule.all_speak for rule in vote_score.house_rules(draft))
    opening = sitting.round == 1 and sitting.question == 0
    seats = draft.rules.council.speakers if not (all_speak or opening) else len(draft.story.seats)
    waiting = [who for who in draft.story.seats if sitting.round > 1 or who != sponsor(draft)]
    whim = draft.rules.debate.whim
    for _ in range(seats):
        choices = [option for who in waiting for option in _acts(draft, who)]
        if not choices:
            break
        entry = decide(choices, lambda key: whim * draft.chance(key + draft.moment())).plan
        waiting.remove(entry.who)
        others = [option.plan for option in choices if option.plan.who == entry.who]
        acts = {f"{m.act}/{m.option}/{m.target}": m for m in (entry, *others)}
        if draft.chooser:
            words = {key: _intent(draft, m) for key, m in acts.items()}
            words["quiet"] = draft.clause("intend_quiet")
            minutes = tuple(describe(draft, m) for m in sitting_of(draft).minutes)
            picked = draft.delegate(entry.who, words, minutes)
            if picked not in acts:
                draft.tell("keeps_quiet", entry.who)
                continue
            entry = acts[picked]
        perform(draft, entry)


def own_up_to_changes(draft: Draft, voting: bool = True) -> None:
    """Whoever has changed their mind since they last spoke says so, given `yields`."""
    tabled = sitting_of(draft).tabled
    if not chapter_of(draft).options[tabled].yields:
        return
    for who in draft.story.seats:
        said, is_for = (
            vote_score.last_word(draft, who, tabled),
            vote_score.score(draft, who, tabled) >= 0,
        )
        if (said.act == "object") == is_for if said else voting and not is_for:
            perform(draft, Minute(who, "yield" if is_for else "object", tabled))


def _intent(view: View, entry: Minute) -> str:
    other = view.story.name(entry.target) if entry.target else ""
    option = chapter_of(view).options[entry.option].name
    return view.clause(f"intend_{entry.act}", option=option, other=other)


def _acts(view: View, who: str) -> Iterator[Course[Minute]]:
    """What a speaker might do next. They go by their own reasons and by the minutes alone."""
    sitting, traits = sitting_of(view), view.story.people[who].traits
    tabled, champion, rule = sitting.tabled, sponsor(view), view.rules.debate
    own, said = vote_score.score(view, who, tabled), vote_score.last_word(view, who, tabled)
    done = [entry.act for entry in sitting.minutes if entry.who == who]

    def act(
        kind: CouncilAct, pull: float, option: str = tabled, target: str = ""
    ) -> Course[Minute]:
        entry = Minute(who, kind, option, target if target != who else "")
        return Course(f"{who}/{kind}/{target}", entry, (Motive("want", pull, kind),))

    objectors = [
        o
        for o in view.story.seats
        if (m := vote_score.last_word(view, o, tabled)) and m.act == "object"
    ]
    if own >= 0:
        if said is None:
            yield act("back", rule.back.given(own), target=champion)
        elif said.act == "object":
            yield act("yield", rule.give_way, target=champion)
        elif own >= rule.bargains_from and "bargain" not in done and has_time(view, who):
            for other in objectors:
                if other != who and _may_be_bought(view, other, tabled):
                    yield act(
                        "bargain", rule.bargain.given(traits.ambition, traits.empathy), target=other
                    )
        return
    if said is None or said.act != "object":
        yield act("object", rule.object.given(traits.confrontational), target=champion)
        return
    is_coy = holdouts.is_holding_out(view, who, tabled) and not holdouts.knows_price(
        view, who, tabled
    )
    if is_coy or (done.count("object") < rule.most_objections and not view.story.is_light):
        yield act("object", rule.object_again.given(traits.confrontational), target=champion)
    if "accuse" not in done and _grievance(view, who, champion):
        yield act("accuse", rule.accuse.given(traits.confrontational), target=champion)
    # What the player has put on the table or backed is not pushed off it.
    better = vote_score.favourite(view, who, vote_score.question_of(view, tabled))
    if (
        len(objectors) >= rule.sinking * len(view.story.seats)
        and PLAYER not in vote_score.backers(view, tabled)
        and "propose" not in done
        and vote_score.score(view, who, better) > 0
        and sitting.round == rule.proposes_in
    ):
        yield act("propose", rule.propose.given(traits.ambition), better)


def _may_be_bought(view: View, who: str, option: str) -> bool:
    """An objection with a price, or one to the player's own terms, is the player's to meet."""
    sways = vote_score.sways(view, who, option).items()
    is_put_out = any(how == "terms" and amount < 0 for (how, _), amount in sways)
    return not (is_put_out or holdouts.holdout_of(view, who, option))


def _grievance(view: View, who: str, against: str) -> Memory | None:
    return next((memory for memory in grievances(view, who) if memory.deed.actor == against), None)


def perform(draft: Draft, entry: Minute) -> None:
    who, target, name = entry.who, entry.target, entry.option
    option = chapter_of(draft).options[name]
    earlier = vote_score.last_word(draft, who, name)
    minute(draft, entry)
    outcome = "minuted"
    match entry.act:
        case "propose":
            draft.tell("proposes", who, option=option.name)
            state_view(draft, who, name, in_favour=True)
            if option.manner:
                log_behaviour(draft, who, option.manner, describe(draft, entry), outcome)
        case "back":
            was_a_holdout = holdouts.holdout_of(draft, who, name)
            if not (was_a_holdout and positions.come_round(draft, who, name)):
                state_view(draft, who, name, in_favour=True)
        case "object" if earlier and earlier.act == "object":
            if holdouts.knows_price(draft, who, name) or not positions.name_price(draft, who, name):
                speak(draft, who, "still_opposed", option=option.name)
        case "object" if earlier and not holdouts.is_holding_out(draft, who, name):
            speak(draft, who, "turns", option=option.name)
        case "object":
            state_view(draft, who, name, in_favour=False)
            if not earlier:
                positions.retort(draft, who, name)
        case "yield" if f"{who}.{name}" not in draft.state.won_over:
            if not positions.come_round(draft, who, name):
                speak(draft, who, "yields", option=option.name)
        case "bargain":
            outcome = _bargain(draft, who, target, name)
        case "accuse":
            _accuse(draft, who, target)
    for kind in _BEHAVIOURS[entry.act]:
        log_behaviour(draft, who, kind, describe(draft, entry), outcome)


def _bargain(draft: Draft, who: str, other: str, name: str) -> str:
    """They offer some of their own hours, which tempts only someone who was nearly there."""
    speak(draft, who, "bargain", other)
    near = vote_score.score(draft, other, name) >= -draft.rules.council.bargain_reach
    if not near or not spend_on_favour(draft, who):
        draft.tell("bargain_refused", other)
        return "refused"
    sway(draft, other, name, "bargain", draft.rules.voting.bargain, label("character", who))
    deal(draft, "alliance", who, other, 0, vote_score.option_label(draft, name))
    draft.tell("bargain_struck", other)
    return "accepted"


def _accuse(draft: Draft, who: str, other: str) -> None:
    if memory := _grievance(draft, who, other):
        revise(draft, who, memory.deed, raised=True)
        speak(draft, who, "accuse", other, **quoting(draft, memory, who, other))
        speak(draft, other, "accused", who)
        if draft.rules.deeds[memory.deed.kind].private:
            witness(draft, memory.deed, react=False)
        grade = min(draft.rules.debate.accusation_grade, len(draft.rules.relationships.grades) - 1)
        deal(draft, "conflict", who, other, grade, label("phrase", "about_a_wrong"))
