"""One action and the ticks that it takes, as a pure function of story, state and action."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from kinfolk.actions import catalogue
from kinfolk.actions.responses import respond, response_to
from kinfolk.actions.verb import Action, Verb
from kinfolk.council import council_verbs as council
from kinfolk.council.chapter_change import announce_chapter, next_chapter
from kinfolk.council.procedure import open_council
from kinfolk.errors import KinfolkError
from kinfolk.mechanics import effects, feelings, trust
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.encounters import run_encounters
from kinfolk.mechanics.endings import end
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.needs import settle_promises
from kinfolk.mechanics.new_game import starting_state
from kinfolk.mechanics.presence import meet
from kinfolk.mechanics.reconciliation import forget_terms
from kinfolk.mechanics.staged_values import assign
from kinfolk.minds.character_turns import characters_act
from kinfolk.minds.tension import stir
from kinfolk.state.draft import Chooser, Draft, told
from kinfolk.state.events import Chose, Event, Looked, Told
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.conditions import Value
from kinfolk.story.paths import find_path
from kinfolk.story.story import Story

_ALREADY_SO = ("already_there", "already_with", "already_carried", "already_so")
"""Refusals that are no failure, so that a chain of commands goes on past them."""
_REDIRECTS = 4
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
    draft = Draft(story, starting_state(story, seed))
    draft.show(story.world.opening)
    if draft.chapter:
        announce_chapter(draft)
    draft.events.append(Looked(draft.here))
    meet(draft)
    return Step(draft.state, tuple(draft.events))


def step(story: Story, state: State, action: Action, chooser: Chooser | None = None) -> Step:
    view = View(story, state)
    verb, action = _resolve(view, action)
    refusal = verb.check(view, action) if verb else told(view, f"not_while_{state.clock.phase}")
    if refusal or not verb:
        moot = isinstance(refusal, Told) and refusal.phrase in _ALREADY_SO
        return Step(state, (refusal,) if refusal else (), refused=not moot)
    draft = Draft(story, state, chooser)
    if verb.timed:
        remaining: Action | None = action
        while remaining and not (verb.walking and remaining.spent and _is_evening(draft)):
            remaining = _tick(draft, verb, remaining)
            verb = verbs(story)[remaining.verb] if remaining else verb
        if _is_evening(draft) and not draft.ending:
            open_council(draft)
    else:
        _carry_out(draft, verb, action)
        if state.clock.phase == draft.state.clock.phase == "day" and draft.state != state:
            effects.play_scenes(draft)
    check_crisis(draft)
    if (ending := draft.ending or _ending_reached(draft)) and not draft.state.clock.ending:
        end(draft, ending)
    return Step(draft.state.settled(state), (*draft.events, *draft.choices))


def _resolve(view: View, action: Action) -> tuple[Verb | None, Action]:
    """The verb that is really carried out, once the story and the moment have had their say."""
    allowed = verbs(view.story, view.state.clock.phase)
    for _ in range(_REDIRECTS):
        if (verb := allowed.get(action.verb)) is None:
            break
        found = response_to(view, action, after=False)
        if found and (does := found[1].does):
            action = Action(does.verb, person=does.person, thing=does.thing, room=does.room)
        elif found:
            timed = found[1].takes_time and view.state.clock.phase == "day"
            response = partial(respond, *found)
            return replace(verb, check=lambda *_: None, carry_out=response, timed=timed), action
        elif verb.instead and (other := verb.instead(view, action)):
            action = other
        else:
            break
    return allowed.get(action.verb), action


def _carry_out(draft: Draft, verb: Verb, action: Action) -> Action | None:
    remaining = verb.carry_out(draft, action)
    if not remaining and (found := response_to(draft, action, after=True)):
        respond(*found, draft, action)
    return remaining


def _ending_reached(view: View) -> str:
    """With no chapters, and so no council to wait for, an ending comes as soon as it holds."""
    endings = () if view.story.chapters else view.story.world.endings.items()
    return next((name for name, e in endings if e.when and view.holds(e.when)), "")


def as_recorded(events: Iterable[Event]) -> Chooser:
    """Makes the choices that a turn's events record, so that the turn can be played again."""
    made = {(e.who, e.occasion): e for e in events if isinstance(e, Chose)}
    return lambda _, dilemma: made.get((dilemma.who, dilemma.occasion))


def stage_value(story: Story, state: State, path: str, value: Value) -> Step:
    draft = Draft(story, state)
    target = find_path(story, path)
    target.check_settable(value)
    if (
        target.head in ("tick", "chapter")
        and isinstance(value, int | float)
        and value < getattr(state.clock, target.head)
    ):
        raise KinfolkError(f"{target.text} cannot be set back. Use undo.")
    if target.head == "chapter":
        while draft.state.clock.chapter != value:
            next_chapter(draft)
    else:
        assign(draft, target, value)
    check_crisis(draft)
    return Step(draft.state.settled(state), tuple(draft.events))


def _is_evening(view: View) -> bool:
    return view.chapter is not None and view.tick >= view.dusk


def _tick(draft: Draft, verb: Verb, action: Action) -> Action | None:
    """The player acts, the characters act, trust decays, and the crisis is checked."""
    draft.state.clock = replace(draft.state.clock, tick=draft.tick + 1)
    draft.absorbed = draft.arrived = draft.talking = False
    feelings.fade(draft)
    trust.settle(draft)

    remaining = _carry_out(draft, verb, action)
    meet(draft)

    characters_act(draft)
    run_encounters(draft)
    feelings.keep_company(draft)
    settle_promises(draft)
    effects.run_timers(draft)
    effects.play_scenes(draft)
    stir(draft)

    trust.decay(draft)
    trust.drift(draft)
    forget_terms(draft)
    meet(draft)
    check_crisis(draft)

    if not draft.chapter and draft.tick == draft.dawn():
        _night(draft)
    elif draft.chapter and draft.dusk - draft.tick == _WARNING:
        draft.tell("council_soon", time=draft.time(draft.dusk))
    return replace(remaining, spent=action.spent + 1) if remaining else None


def _night(draft: Draft) -> None:
    reflect(draft)
    if nights := draft.story.world.night:
        draft.show(nights[(draft.day() - 2) % len(nights)])
    draft.tell("new_day", day=str(draft.day()))
