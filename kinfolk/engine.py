"""One action and the ticks that it takes, as a pure function of story, state and action."""

from dataclasses import dataclass, replace

from kinfolk.actions.catalogue import verbs
from kinfolk.actions.verb import Action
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
from kinfolk.state.events import Event, Looked
from kinfolk.state.stage import Stage
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.conditions import Value
from kinfolk.story.paths import find_path
from kinfolk.story.story import Story


@dataclass(frozen=True, slots=True)
class Step:
    state: State
    """The very same object as before, if nothing changed."""
    events: tuple[Event, ...]
    refused: bool = False


def begin(story: Story, seed: int) -> Step:
    stage = Stage(story, starting_state(story, seed))
    stage.show(story.world.opening)
    stage.events.append(Looked(stage.here))
    meet(stage)
    return Step(stage.state, tuple(stage.events))


def step(story: Story, state: State, action: Action) -> Step:
    verb = verbs(story)[action.verb]
    if refusal := verb.check(View(story, state), action):
        return Step(state, (refusal,), refused=True)
    stage = Stage(story, state)
    if verb.timed:
        remaining: Action | None = action
        while remaining:
            remaining = _tick(stage, remaining)
    else:
        verb.carry_out(stage, action)
        check_crisis(stage)
    return Step(stage.state.settled(state), tuple(stage.events))


def stage_value(story: Story, state: State, path: str, value: Value) -> Step:
    stage = Stage(story, state)
    assign(stage, find_path(story, path), value)
    return Step(stage.state.settled(state), tuple(stage.events))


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

    if stage.tick % stage.story.world.clock.day == 0:
        _night(stage)
    return replace(remaining, spent=action.spent + 1) if remaining else None


def _night(stage: Stage) -> None:
    reflect(stage)
    if nights := stage.story.world.night:
        stage.show(nights[(stage.day() - 2) % len(nights)])
    stage.tell("new_day", day=str(stage.day()))
