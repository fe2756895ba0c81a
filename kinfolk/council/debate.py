"""A round of the council: each speaker reflects on the minutes, picks an act, and it is minuted."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.talking import grievances
from kinfolk.council import weighing
from kinfolk.council.arguing import sway
from kinfolk.council.canvassing import state_view
from kinfolk.council.weighing import chapter_of, sitting_of
from kinfolk.mechanics.dealings import deal
from kinfolk.mechanics.logs import log_behaviour
from kinfolk.mechanics.memory import revise
from kinfolk.mechanics.recounting import quoting
from kinfolk.mechanics.resources import has_time, spend_on_favour
from kinfolk.mechanics.speech import speak
from kinfolk.mechanics.standing import most_influential
from kinfolk.mechanics.witnessing import witness
from kinfolk.minds.choosing import Motive, Option, decide
from kinfolk.state.records import Memory, Minute
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_BEHAVIOURS = {
    "propose": ("proposal_making",),
    "back": ("cooperation",),
    "object": ("assertiveness",),
    "bargain": ("compromise", "coalition_building", "resource_allocation"),
    "yield": ("consensus_building", "conflict_avoidance"),
    "accuse": ("competition", "power_seeking"),
}
_WHIM = 0.25


def minute(stage: Stage, entry: Minute) -> None:
    sitting = sitting_of(stage)
    tabled = entry.option if entry.act == "propose" else sitting.tabled
    stage.state.council["sitting"] = replace(
        sitting, tabled=tabled, minutes=(*sitting.minutes, entry)
    )
    for who in dict.fromkeys((entry.who, entry.target)):
        if who in stage.story.seats:
            stage.tally(f"mentions.{who}")
    stage.tally(f"conduct.{entry.who}.{entry.act}")


def sponsor(view: View) -> str:
    """The voter who is most identified with what is on the table."""
    sitting = sitting_of(view)
    speakers = (
        m.who for m in sitting.minutes if m.option == sitting.tabled and m.act in weighing.IN_FAVOUR
    )
    return next((who for who in speakers if who != PLAYER), most_influential(view))


def describe(view: View, entry: Minute) -> str:
    option = chapter_of(view).options[entry.option].name if entry.option else ""
    other = view.story.name(entry.target) if entry.target else ""
    return view.clause(
        f"minute_{entry.act}", name=view.story.name(entry.who), option=option, other=other
    )


def frame(stage: Stage) -> None:
    """The most influential voter speaks first, and puts their own favourite on the table."""
    who = most_influential(stage)
    name = weighing.favourite(stage, who, chapter_of(stage).questions[sitting_of(stage).question])
    for other in stage.story.seats:
        sway(stage, other, name, "framing", stage.rules.voting.framing, stage.story.name(who))
    _perform(stage, Minute(who, "propose", name))


def hold_round(stage: Stage) -> None:
    """Those with most to say speak. All do in the first round, or if a house rule says so."""
    sitting = sitting_of(stage)
    all_speak = any(rule.all_speak for rule in weighing.house_rules(stage))
    opening = sitting.round == 1 and sitting.question == 0
    seats = stage.rules.council.speakers if not (all_speak or opening) else len(stage.story.seats)
    waiting = [who for who in stage.story.seats if sitting.round > 1 or who != sponsor(stage)]
    for _ in range(seats):
        choices = [option for who in waiting for option in _acts(stage, who)]
        if not choices:
            break
        entry = decide(choices, lambda key: _WHIM * stage.chance(key + stage.moment())).plan
        waiting.remove(entry.who)
        others = [option.plan for option in choices if option.plan.who == entry.who]
        acts = {f"{m.act}/{m.option}/{m.target}": m for m in (entry, *others)}
        if stage.chooser:
            words = {key: _intent(stage, m) for key, m in acts.items()}
            words["quiet"] = stage.clause("intend_quiet")
            minutes = tuple(describe(stage, m) for m in sitting_of(stage).minutes)
            picked = stage.delegate(entry.who, words, minutes)
            if picked not in acts:
                stage.tell("keeps_quiet", entry.who)
                continue
            entry = acts[picked]
        _perform(stage, entry)


def _intent(view: View, entry: Minute) -> str:
    other = view.story.name(entry.target) if entry.target else ""
    option = chapter_of(view).options[entry.option].name
    return view.clause(f"intend_{entry.act}", option=option, other=other)


def _acts(view: View, who: str) -> Iterator[Option[Minute]]:
    """What a speaker might do next. They go by their own reasons and by the minutes alone."""
    sitting, traits = sitting_of(view), view.story.people[who].traits
    tabled, champion = sitting.tabled, sponsor(view)
    own, said = weighing.score(view, who, tabled), weighing.last_word(view, who, tabled)
    done = [entry.act for entry in sitting.minutes if entry.who == who]

    def act(kind: str, pull: float, option: str = tabled, target: str = "") -> Option[Minute]:
        entry = Minute(who, kind, option, target if target != who else "")
        return Option(f"{who}/{kind}/{target}", entry, (Motive("want", pull, kind),))

    objectors = [
        o
        for o in view.story.seats
        if (m := weighing.last_word(view, o, tabled)) and m.act == "object"
    ]
    if own >= 0:
        if said is None:
            yield act("back", 0.6 + own / 3, target=champion)
        elif said.act == "object":
            yield act("yield", 1.2, target=champion)
        elif own >= 0.3 and "bargain" not in done and has_time(view, who):
            for other in objectors:
                if other != who:
                    yield act(
                        "bargain", 0.3 + traits.ambition / 3 + traits.empathy / 3, target=other
                    )
        return
    if said is None or said.act != "object":
        yield act("object", 0.6 + traits.confrontational / 3, target=champion)
        return
    if done.count("object") < 2:
        yield act("object", 0.2 + traits.confrontational / 4, target=champion)
    if "accuse" not in done and _grievance(view, who, champion):
        yield act("accuse", 0.3 + traits.confrontational / 2, target=champion)
    # What the player has put on the table or backed is not pushed off it.
    better = weighing.favourite(view, who, weighing.question_of(view, tabled))
    sinking = len(objectors) * 2 >= len(view.story.seats) and PLAYER not in weighing.backers(
        view, tabled
    )
    if (
        sinking
        and "propose" not in done
        and weighing.score(view, who, better) > 0
        and sitting.round == 2
    ):
        yield act("propose", 0.5 + traits.ambition / 3, better)


def _grievance(view: View, who: str, against: str) -> Memory | None:
    return next((memory for memory in grievances(view, who) if memory.deed.actor == against), None)


def _perform(stage: Stage, entry: Minute) -> None:
    who, target, name = entry.who, entry.target, entry.option
    option = chapter_of(stage).options[name]
    repeating = weighing.last_word(stage, who, name) is not None
    minute(stage, entry)
    outcome = "minuted"
    match entry.act:
        case "propose":
            stage.tell("proposes", who, option=option.name)
            state_view(stage, who, name, in_favour=True)
            if option.manner:
                log_behaviour(stage, who, option.manner, describe(stage, entry), outcome)
        case "back":
            state_view(stage, who, name, in_favour=True)
        case "object" if repeating:
            speak(stage, who, "still_opposed", option=option.name)
        case "object":
            state_view(stage, who, name, in_favour=False)
        case "yield":
            speak(stage, who, "yields", option=option.name)
        case "bargain":
            outcome = _bargain(stage, who, target, name)
        case "accuse":
            _accuse(stage, who, target)
    for kind in _BEHAVIOURS[entry.act]:
        log_behaviour(stage, who, kind, describe(stage, entry), outcome)


def _bargain(stage: Stage, who: str, other: str, name: str) -> str:
    """They offer some of their own hours, which tempts only someone who was nearly there."""
    speak(stage, who, "bargain", other)
    near = weighing.score(stage, other, name) >= -stage.rules.council.bargain_reach
    if not near or not spend_on_favour(stage, who):
        stage.tell("bargain_refused", other)
        return "refused"
    sway(stage, other, name, "bargain", stage.rules.voting.bargain, stage.story.name(who))
    deal(stage, "alliance", who, other, 0, chapter_of(stage).options[name].name)
    stage.tell("bargain_struck", other)
    return "accepted"


def _accuse(stage: Stage, who: str, other: str) -> None:
    if memory := _grievance(stage, who, other):
        revise(stage, who, memory.deed, raised=True)
        speak(stage, who, "accuse", other, **quoting(stage, memory, who, other))
        speak(stage, other, "accused", who)
        if stage.rules.deeds[memory.deed.kind].private:
            witness(stage, memory.deed, react=False)
        grade = min(2, len(stage.rules.relationships.grades) - 1)
        deal(stage, "conflict", who, other, grade, stage.clause("about_a_wrong"))
