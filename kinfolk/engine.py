"""One action and the ticks that it takes, as a pure function of story, state and action."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from kinfolk.actions import attempts, own_words
from kinfolk.actions.verb import Action, Verb, absent
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.presence import look_around
from kinfolk.mechanics.variants import draw_variants
from kinfolk.rulebook import rules, setters, verbs
from kinfolk.state.draft import Chooser, Draft
from kinfolk.state.events import Event, Told
from kinfolk.state.paths import find_path
from kinfolk.state.state import State, starting_state
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.story.values import Path, Value

__all__ = ["Step", "begin", "sensible_actions", "stage_value", "step", "verbs"]


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    """The very same object as before, if nothing changed."""
    events: tuple[Event, ...]
    refused: bool = False
    stopped: bool = False
    """Whether it was a walk that fell short."""


def sensible_actions(view: View, among: Collection[str] | None = None) -> Iterator[Action]:
    known = verbs(view.story, view.state.mode)
    for verb in [verb for name, verb in known.items() if among is None or name in among]:
        for action in verb.offers(view) if verb.offers else [Action(verb.name)]:
            if verb.check(view, action) is None:
                yield action


def begin(story: Story, seed: int) -> Step:
    draft = Draft(story, starting_state(story, seed), rules(story))
    draw_variants(draft)
    check_crisis(draft)
    draft.events.clear()  # A story may open in a crisis, and that is no news.
    draft.show(story.world.opening)
    draft.follow("game begins")
    return Step(draft.state, tuple(draft.events))


def step(story: Story, state: State, action: Action, chooser: Chooser | None = None) -> Step:
    view = View(story, state)
    verdict = attempts.check(view, verbs(story, state.mode), action)
    heard, logged = own_words.heard(view, action), own_words.logged(view, action)
    if isinstance(verdict, Told) and verdict.role == "moot":
        return Step(state, (*heard, verdict, *logged))
    if not isinstance(verdict, attempts.Allowed):
        return Step(state, (verdict,), refused=True)
    draft = Draft(story, state, rules(story), chooser)
    timed = verdict.verb.timed
    if timed if isinstance(timed, bool) else timed(view, verdict.action):
        _spend_ticks(draft, *verdict)
    else:
        attempts.carry_out(draft, *verdict)
        if state.clock.phase == draft.state.clock.phase == "day" and draft.state != state:
            draft.follow("free action changed something")
    draft.follow("turn ends")
    events = (*heard, *draft.opening, *draft.events, *draft.choices, *logged)
    return Step(draft.state.settled(state), events, stopped=draft.stopped)


def _spend_ticks(draft: Draft, verb: Verb, action: Action) -> None:
    while True:
        draft.state.clock = replace(draft.state.clock, tick=draft.tick + 1)
        draft.absorbed = draft.arrived = draft.talking = False
        draft.follow("tick begins")
        remaining = attempts.carry_out(draft, verb, action)
        draft.follow("tick")
        if not remaining:
            break
        if lost := _lost(draft, remaining):
            draft.absorbed, draft.stopped = False, True
            look_around(draft)
            draft.events.append(absent(draft, lost))
            break
        action = replace(remaining, spent=action.spent + 1)
        verb = verbs(draft.story)[action.verb]
        if verb.walking and draft.is_evening:
            break
    draft.follow("time was spent")


def _lost(view: View, action: Action) -> str:
    """Whoever a long job is about, if they have left the story in the middle of it."""
    return next((who for who in (action.person, action.other) if who and view.is_away(who)), "")


def stage_value(story: Story, state: State, text: str, value: Value) -> Step:
    """Set a path from outside the game. It takes no tick, and nobody reacts."""
    draft, path = Draft(story, state, rules(story)), find_path(story, text)
    setter = setters(story).get(path.text.partition(".")[0], _store)
    setter(draft, path, path.settable(value))
    check_crisis(draft)
    return Step(draft.state.settled(state), tuple(draft.events))


def _store(draft: Draft, path: Path, value: Value) -> None:
    path.store(draft, value)
