"""Working on the voters by day: sounding them out, and persuading them."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.talking import listens
from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.council import arguing, weighing
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_conversation
from kinfolk.mechanics.speech import recite, speak
from kinfolk.state.events import Menu
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.cues import plain_words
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


def _check_sound_out(view: View, action: Action) -> Refusal:
    return is_voter_here(view, action) or (is_open(view, action) if action.option else None)


def _as_a_plain_question(view: View, action: Action) -> Action | None:
    is_bystander = action.option and action.person not in view.story.seats
    return Action("ask", person=action.person, topic=action.option) if is_bystander else None


def _sound_out(stage: Stage, action: Action) -> None:
    who, motion = action.person, weighing.chapter_of(stage).motion
    if not listens(stage, who):
        return
    stage.tally(f"sounded.{who}")
    if action.option:
        name, leaning = action.option, weighing.leaning(stage, who, action.option)
        state_view(stage, who, name, in_favour=weighing.score(stage, who, name) >= 0)
        stage.tell("leans", who, option=arguing.live_options(stage)[name].name, leaning=leaning)
        return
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
        if _is_wanted(view, action, argument)
    )
    if not entries:
        return told(view, "no_arguments", action.person)
    return Menu(view.clause("which_argument", **view.naming(action.person)), entries)


def _is_wanted(view: View, action: Action, argument: tuple[str, str, str]) -> bool:
    if action.option:
        return action.option == argument[0]
    return action.fact == argument[2] if action.fact else _is_main(view, argument[0])


def _for_its_option(view: View, action: Action) -> Action | None:
    """Evidence with no option named is for the one on the table, or the only one that it suits."""
    if action.option or not (action.fact and view.knows(action.fact)):
        return None
    suited = [name for name, o in arguing.live_options(view).items() if action.fact in o.facts]
    main = [name for name in suited if _is_main(view, name)]
    suited = main if main or view.state.council else suited
    return replace(action, option=suited[0]) if len(suited) == 1 else None


def evidence_about(view: View, action: Action) -> Action | None:
    """To tell a voter about a thing is to give them what the player has found out about it."""
    if action.person not in view.story.seats or action.topic in view.story.people:
        return None
    for _, _, fact in arguing.fresh_arguments(view, action.person):
        if fact and action.topic in plain_words(view.story.facts[fact].text):
            return Action("persuade", person=action.person, fact=fact)
    return None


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
        stage.tell("you_cite", who, fact=stage.story.facts[fact].text)
    if not listens(stage, who):
        return
    stage.tally(f"sounded.{who}")
    before = weighing.leaning(stage, who, name)
    repeated = all(arguing.has_heard(stage, who, name, point) for point in (value, fact) if point)
    moved = arguing.appeal(stage, who, name, value) + arguing.prove(stage, who, name, fact)
    now = weighing.leaning(stage, who, name)
    how = "heard_it" if repeated else _reception(moved, shows=now != before)
    speak(stage, who, how, option=option.name)
    stage.tell(
        "still_leans" if now == before else "now_leans", who, option=option.name, leaning=now
    )
    if moved >= _TELLING:
        earn(stage, who, PLAYER, "good_argument")
    tactics = (f"appeal to {value}", *(["evidence"] if fact else []))
    log_conversation(
        stage, (PLAYER, who), "consensus_building", option.name, (plea,), (how,), tactics
    )


def _reception(moved: float, shows: bool) -> str:
    if moved >= _TELLING:
        return "persuaded"
    if moved > _TELLING / 4 or (shows and moved > 0):
        return "half_persuaded"
    return "put_off" if moved < 0 else "unmoved"


def arguments(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        if who in view.story.seats:
            for option, value, fact in arguing.fresh_arguments(view, who):
                yield Action("persuade", person=who, option=option, value=value, fact=fact)


FAMILY = "The vote"
VERBS = (
    Verb(
        name="sound out",
        patterns=(
            "sound out {person}",
            "sound out {person} on {option}",
            "ask|question {person} about {option}",
            "what does {person} think of|about {option}",
            "what does {person} care about|for",
            "what does {person} value",
            "what matters to {person}",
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
        family=FAMILY,
        check=_check_sound_out,
        instead=_as_a_plain_question,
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
            "persuade {person} with {fact}",
            "show|tell|remind {person} [about|of] {fact}",
            "show|present|mention {fact} to {person}",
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
        family=FAMILY,
        check=check_persuade,
        instead=_for_its_option,
        carry_out=persuade,
        offers=arguments,
    ),
)
