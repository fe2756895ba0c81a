"""One action and the ticks that it takes, as a pure function of story, state and action."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kinfolk.actions import catalogue
from kinfolk.actions.verb import Action, Verb
from kinfolk.council import verbs as council
from kinfolk.council.chapters import announce_chapter, next_chapter
from kinfolk.council.sitting import open_council
from kinfolk.errors import KinfolkError
from kinfolk.mechanics import effects, feelings, trust
from kinfolk.mechanics.beginning import starting_state
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.dealings import run_encounters
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.needs import settle_promises
from kinfolk.mechanics.presence import meet
from kinfolk.mechanics.reconciling import forget_terms
from kinfolk.mechanics.staging import assign
from kinfolk.minds.acting import characters_act
from kinfolk.minds.tension import stir
from kinfolk.state.events import Event, Looked, Told
from kinfolk.state.stage import Stage, told
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.conditions import Value
from kinfolk.story.paths import find_path
from kinfolk.story.story import Story

_ALREADY_SO = ("already_there", "already_with", "already_carried")
"""Refusals that are no failure, so that a chain of commands goes on past them."""
_WARNING = 6
"""Ticks before the council at which the player is reminded of it."""


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    """The very same object as before, if nothing changed."""
    events: tuple[Event, ...]
    refused: bool = False


@lru_cache(maxsize=32)
def verbs(story: Story, phase: str = "day") -> dict[str, Verb]:
    """What can be done in a phase. Looking about takes no time, and is always allowed."""
    daytime = catalogue.verbs(story)
    if phase == "day":
        return daytime | {verb.name: verb for verb in council.BY_DAY if story.chapters}
    looking = [daytime[name] for name in ("look", "examine", "read", "inventory")]
    allowed = {
        "council": (*council.IN_COUNCIL, *looking),
        "adjourned": (*council.ADJOURNED, *looking),
    }
    return {verb.name: verb for verb in allowed.get(phase, ())}


def sensible_actions(view: View, among: Collection[str] | None = None) -> Iterator[Action]:
    for verb in verbs(view.story, view.state.clock.phase).values():
        if among is None or verb.name in among:
            for action in verb.offers(view) if verb.offers else [Action(verb.name)]:
                if verb.check(view, action) is None:
                    yield action


def begin(story: Story, seed: int) -> Step:
    stage = Stage(story, starting_state(story, seed))
    stage.show(story.world.opening)
    if stage.chapter:
        announce_chapter(stage)
    stage.events.append(Looked(stage.here))
    meet(stage)
    return Step(stage.state, tuple(stage.events))


def step(story: Story, state: State, action: Action) -> Step:
    view = View(story, state)
    verb = verbs(story, state.clock.phase).get(action.verb)
    refusal = verb.check(view, action) if verb else told(view, f"not_while_{state.clock.phase}")
    if refusal or not verb:
        moot = isinstance(refusal, Told) and refusal.phrase in _ALREADY_SO
        return Step(state, (refusal,) if refusal else (), refused=not moot)
    stage = Stage(story, state)
    if verb.timed:
        remaining: Action | None = action
        while remaining and not (verb.walking and remaining.spent and _is_evening(stage)):
            remaining = _tick(stage, remaining)
        if _is_evening(stage):
            open_council(stage)
    else:
        verb.carry_out(stage, action)
    check_crisis(stage)
    return Step(stage.state.settled(state), tuple(stage.events))


def stage_value(story: Story, state: State, path: str, value: Value) -> Step:
    stage = Stage(story, state)
    target = find_path(story, path)
    target.check_settable(value)
    if (
        target.head in ("tick", "chapter")
        and isinstance(value, int | float)
        and value < getattr(state.clock, target.head)
    ):
        raise KinfolkError(f"{target.text} cannot be set back. Use undo.")
    if target.head == "chapter":
        while stage.state.clock.chapter != value:
            next_chapter(stage)
    else:
        assign(stage, target, value)
    check_crisis(stage)
    return Step(stage.state.settled(state), tuple(stage.events))


def _is_evening(view: View) -> bool:
    return view.chapter is not None and view.tick >= view.dusk


def _tick(stage: Stage, action: Action) -> Action | None:
    """The player acts, the characters act, trust decays, and the crisis is checked."""
    stage.state.clock = replace(stage.state.clock, tick=stage.tick + 1)
    stage.absorbed = stage.arrived = stage.talking = False
    feelings.fade(stage)
    trust.settle(stage)

    remaining = verbs(stage.story)[action.verb].carry_out(stage, action)
    meet(stage)

    characters_act(stage)
    run_encounters(stage)
    feelings.keep_company(stage)
    settle_promises(stage)
    effects.run_timers(stage)
    effects.play_scenes(stage)
    stir(stage)

    trust.decay(stage)
    trust.drift(stage)
    forget_terms(stage)
    meet(stage)
    check_crisis(stage)

    if not stage.chapter and stage.tick == stage.dawn():
        _night(stage)
    elif stage.chapter and stage.dusk - stage.tick == _WARNING:
        stage.tell("council_soon", time=stage.time(stage.dusk))
    return replace(remaining, spent=action.spent + 1) if remaining else None


def _night(stage: Stage) -> None:
    reflect(stage)
    if nights := stage.story.world.night:
        stage.show(nights[(stage.day() - 2) % len(nights)])
    stage.tell("new_day", day=str(stage.day()))
