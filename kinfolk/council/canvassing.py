"""Working on the voters by day: sounding them out, persuading them, and trading promises."""

from collections.abc import Iterator

from kinfolk.actions.talking import listens
from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.council import arguing, weighing
from kinfolk.mechanics.feelings import earn, feel
from kinfolk.mechanics.logs import log_conversation
from kinfolk.mechanics.resources import spend_on_favour
from kinfolk.mechanics.speech import recite, speak
from kinfolk.state.events import Menu
from kinfolk.state.records import Promise
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import capital, listed

_TELLING = 0.2
"""An argument that moves someone this far is seen to land."""


def is_voter_here(view: View, action: Action) -> Refusal:
    if not arguing.live_questions(view):
        return told(view, "no_motion")
    if refusal := is_here(view, action):
        return refusal
    return None if action.person in view.story.seats else told(view, "no_vote", action.person)


def is_open(view: View, action: Action) -> Refusal:
    if action.option in arguing.live_options(view):
        return None
    names = [f"'{name.replace('_', ' ')}'" for name in arguing.live_options(view)]
    return told(view, "not_an_option", options=listed(names, "or"))


def state_view(stage: Stage, who: str, name: str, in_favour: bool, to: str = PLAYER) -> None:
    """Their own line on an option if they have a fresh one, or else a stock line."""
    option = weighing.chapter_of(stage).options[name]
    own = (option.pro if in_favour else option.con).get(who)
    if not (own and recite(stage, who, "position", own, to)):
        speak(stage, who, "in_favour" if in_favour else "opposed", to, option=option.name)


def _sound_out(stage: Stage, action: Action) -> None:
    who, motion = action.person, weighing.chapter_of(stage).motion
    if not listens(stage, who):
        return
    stage.tally(f"sounded.{who}")
    stage.stamp(f"understood.{who}")
    options = weighing.open_options(stage, motion) or motion.options
    ranked = sorted(options, key=lambda name: -weighing.score(stage, who, name))
    stage.tell("leans_to", who, option=options[ranked[0]].name)
    state_view(stage, who, ranked[0], in_favour=True)
    if len(ranked) > 1 and weighing.score(stage, who, ranked[-1]) < 0:
        stage.tell("leans_from", who, option=options[ranked[-1]].name)
        state_view(stage, who, ranked[-1], in_favour=False)
    values = [stage.story.world.values[value].name for value in weighing.dearest_values(stage, who)]
    stage.tell("cares_for", who, values=listed(values))
    earn(stage, who, PLAYER, "consulted")


def check_persuade(view: View, action: Action) -> Refusal:
    if refusal := is_voter_here(view, action) or (action.option and is_open(view, action)):
        return refusal
    if action.fact and not view.knows(action.fact):
        return told(view, "unknown_fact")
    if action.option and (action.value or action.fact):
        return None
    entries = tuple(
        (_command(action.person, *argument), _label(view, *argument))
        for argument in arguing.fresh_arguments(view, action.person)
        if action.option == argument[0] or (not action.option and _is_main(view, argument[0]))
    )
    if not entries:
        return told(view, "no_arguments", action.person)
    return Menu(view.clause("which_argument", **view.naming(action.person)), entries)


def _is_main(view: View, option: str) -> bool:
    """Unless one is named, the menu keeps to what is most at stake, so that it fits a screen."""
    if view.state.council:
        return option == weighing.sitting_of(view).tabled
    return option in weighing.chapter_of(view).motion.options


def _command(who: str, option: str, value: str, fact: str) -> str:
    return f"persuade {who} to {option} for {value}" + (f" with {fact}" if fact else "")


def _label(view: View, option: str, value: str, fact: str) -> str:
    name = weighing.chapter_of(view).options[option].name
    words = f"{capital(name)}: for {view.story.world.values[value].name}"
    return words + (f", with {view.story.facts[fact].name}" if fact else "")


def persuade(stage: Stage, action: Action) -> None:
    who, name, fact = action.person, action.option, action.fact
    option = weighing.chapter_of(stage).options[name]
    value = action.value or option.facts.get(fact, "")
    plea = stage.story.world.values[value].plea if value else stage.clause("no_plea")
    stage.tell("you_argue", who, option=option.name, plea=plea)
    if fact:
        stage.tell("you_cite", fact=stage.story.facts[fact].text)
    if not listens(stage, who):
        return
    stage.tally(f"sounded.{who}")
    before = weighing.leaning(stage, who, name)
    repeated = all(arguing.has_heard(stage, who, name, point) for point in (value, fact) if point)
    moved = arguing.appeal(stage, who, name, value) + arguing.prove(stage, who, name, fact)
    how = "heard_it" if repeated else _reception(moved)
    speak(stage, who, how, option=option.name)
    now = weighing.leaning(stage, who, name)
    stage.tell(
        "still_leans" if now == before else "now_leans", who, option=option.name, leaning=now
    )
    if moved >= _TELLING:
        earn(stage, who, PLAYER, "good_argument")
    tactics = (f"appeal to {value}", *(["evidence"] if fact else []))
    log_conversation(
        stage, (PLAYER, who), "consensus_building", option.name, (plea,), (how,), tactics
    )


def _reception(moved: float) -> str:
    if moved >= _TELLING:
        return "persuaded"
    if moved > _TELLING / 4:
        return "half_persuaded"
    return "put_off" if moved < 0 else "unmoved"


def arguments(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        if who in view.story.seats:
            for option, value, fact in arguing.fresh_arguments(view, who):
                yield Action("persuade", person=who, option=option, value=value, fact=fact)


def _check_pledge(view: View, action: Action) -> Refusal:
    if refusal := is_voter_here(view, action) or is_open(view, action):
        return refusal
    if pledged := view.state.pledges.get(action.person):
        name = weighing.chapter_of(view).options[pledged].name
        return told(view, "already_pledged", action.person, option=name)
    return None


def _pledge(stage: Stage, action: Action) -> None:
    """A pledge is had for a debt, or else in trade for the player's backing in council."""
    who, name, rule = action.person, action.option, stage.rules.council
    chapter, trading = weighing.chapter_of(stage), action.verb == "trade"
    option = chapter.options[name].name
    if not listens(stage, who):
        return
    if stage.is_guarded(who) or stage.regard(who) < rule.pledge_regard:
        speak(stage, who, "pledge_refused")
        return
    if weighing.is_unreasoned(stage, who, name):
        speak(stage, who, "pledge_impossible", option=option)
        stage.tell("needs_a_reason", who)
        return
    if not trading and stage.feeling("debt", who) < rule.pledge_debt:
        speak(stage, who, "pledge_has_a_price")
        stage.tell("trade_offered", who, option=name.replace("_", " "))
        return
    if not spend_on_favour(stage, who):
        return
    stage.state.pledges[who] = name
    speak(stage, who, "pledged", option=option)
    if trading:
        task = stage.clause("back_in_council", **stage.naming(who))
        stage.state.promises[f"{who}.backing"] = Promise(who, task, stage.dusk, "backing")
    else:
        feel(stage, "debt", who, PLAYER, -rule.pledge_debt)
    stage.tell("traded" if trading else "pledge_noted", who, option=option)
    tactic = "trade" if trading else "calling on a debt"
    log_conversation(stage, (PLAYER, who), "negotiation", option, (), ("pledged",), (tactic,))


def _pledges(verb: str, view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action(verb, person=who, option=name) for name in arguing.live_options(view))


_FAMILY = "The vote"
VERBS = (
    Verb(
        name="sound out",
        patterns=(
            "sound out {person}",
            "sound {person} out",
            "canvass {person}",
            "ask {person} about motion|vote|council|tonight",
            "ask|see|check|learn|find [out] how|where {person} [is|will] [going|plans|intends]"
            " [to] vote|voting|stands|votes",
            "ask {person} how|where he|she|they|shes|hes|shell [is|are|will] [going|plans|plan]"
            " [to] vote|voting|stands|stand",
            "how will|is {person} [going] [to] vote|voting",
            "where does {person} stand",
            "poll {person}",
        ),
        help="Learn where they stand on tonight's motion, and what moves them.",
        family=_FAMILY,
        check=is_voter_here,
        carry_out=_sound_out,
        offers=with_each_person("sound out"),
    ),
    Verb(
        name="persuade",
        patterns=(
            "persuade {person}",
            "persuade {person} to {option}",
            "persuade {person} to {option} for {value}",
            "persuade {person} to {option} with {fact}",
            "persuade {person} to {option} for {value} with {fact}",
            "convince {person}",
            "persuade|convince {person} to|of|about [back|support] {option}",
            "persuade|convince {person} to|of|about [back|support] {option} for|by {value}",
            "persuade|convince {person} to|of|about [back|support] {option} with|using {fact}",
            "persuade|convince {person} to|of|about {option} for|by {value} with|using {fact}",
            "sway|lobby {person}",
            "win|bring|talk {person} over|round|around",
            "win over {person}",
            "reason with {person}",
            "change {person} mind",
        ),
        help="Pick an argument: an option, a value, and best a fact. Each works once.",
        family=_FAMILY,
        check=check_persuade,
        carry_out=persuade,
        offers=arguments,
    ),
    Verb(
        name="pledge",
        patterns=(
            "ask {person} to back {option}",
            "ask {person} to support|pledge [to] {option}",
            "ask {person} to vote [for] {option}",
        ),
        costly=True,
        help="Ask someone who owes you for a pledge, to call in at the council.",
        family=_FAMILY,
        check=_check_pledge,
        carry_out=_pledge,
        offers=lambda view: _pledges("pledge", view),
    ),
    Verb(
        name="trade",
        patterns=(
            "trade with {person} for {option}",
            "bargain|deal|trade [with] {person} for|over {option}",
        ),
        costly=True,
        help="Get a pledge in return for your promise to back them in council.",
        family=_FAMILY,
        check=_check_pledge,
        carry_out=_pledge,
        offers=lambda view: _pledges("trade", view),
    ),
)
