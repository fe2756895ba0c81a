"""Heading for an ending of a story with chapters, by the planner.

The planner's errands usually come from the story's leads. Here they come from trying things.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice
from random import Random

from kinfolk import engine
from kinfolk.actions import attempts
from kinfolk.actions.verb import Action
from kinfolk.playtest.errands import Errand
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.planner import days_of_play
from kinfolk.playtest.position import Position
from kinfolk.plot.formulas import AllOf, AnyOf, Formula, Test, formula, trial_of, values_that_pass
from kinfolk.plot.prospects import Prospects
from kinfolk.plot.wants import wants
from kinfolk.solver.deadline import Deadline
from kinfolk.solver.moves import moves
from kinfolk.state.draft import Draft
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.story import PLAYER, Story

_TRIES_A_CHAPTER = 3
_WANTED, _PERHAPS = 7, 1.2
_THE_PLANNERS_OWN = frozenset((
    "go", "wait", "close", "lock", "drop", "put in", "put on", "insult", "praise", "thank",
    "comfort", "apologise", "make amends", "confront", "take aside", "ask to leave",
    "ask to follow", "ask to wait", "urge confession", "reproach",
))  # fmt: skip

Gain = tuple[str, object]


def campaign(story: Story, ending: str, deadline: Deadline) -> Iterator[Position | None]:
    """Each game that has ended, and None after any other day."""
    story = replace(story, world=story.world.model_copy(update={"leads": ()}))
    for seed in count():
        rng, opening = Random(seed), Position.opening(story, seed)
        goal = _goal(story, ending, rng, is_free=seed % 2 == 0)
        wanted = wants(Prospects(story, opening.view.state), ending)
        scout = partial(_discoveries, wanted, ending, rng, deadline)
        days = days_of_play(opening, goal, rng, scout)
        for day in islice(days, _TRIES_A_CHAPTER * len(story.chapters)):
            yield day.position if day.position.get("ending") else None


def _goal(story: Story, ending: str, rng: Random, is_free: bool) -> Goal:
    """One way of meeting the ending's conditions. Other questions are left free, or drawn."""
    outcomes = {name: [*question.options, DEADLOCK] for name, question in story.questions.items()}
    named, secrets = set[str](), list[str]()
    for test in _one_way(formula(story, story.world.endings[ending].when), rng):
        paths = trial_of(story, test.text).paths
        head, _, name = paths[0].partition(".") if len(paths) == 1 else ("", "", "")
        if head == "decision":
            named.add(name)
            outcomes[name] = [o for o in outcomes[name] if o in values_that_pass(story, test)]
        elif head == "secret" and values_that_pass(story, test) == ["confessed"]:
            secrets.append(name)
    chosen = (name for name in outcomes if name in named or not (is_free or rng.random() < 0.5))
    return Goal(ending, {n: rng.choice(outcomes[n]) for n in chosen if outcomes[n]}, secrets)


def _one_way(tree: Formula, rng: Random) -> Iterator[Test]:
    match tree:
        case AllOf(parts):
            yield from (test for part in parts for test in _one_way(part, rng))
        case AnyOf(parts) if parts:
            yield from _one_way(rng.choice(parts), rng)
        case Test():
            yield tree


def _gains(state: State) -> set[Gain]:
    """What is seldom lost once it is had, so that going after it does not go round in circles."""
    held = (thing for thing, place in state.things.items() if place == PLAYER)
    opened = (thing for thing, lid in state.lids.items() if lid == "open")
    return {
        *(("held", thing) for thing in held),
        *(("opened", thing) for thing in opened),
        *(("flag", entry) for entry in state.flags.items()),
        *(("lie", entry) for entry in state.lies.items()),
        *((name, key) for name in ("known", "found", "told") for key in getattr(state, name)),
        ("ending", state.clock.ending),
    }


def _discoveries(
    wanted: list[Test], ending: str, rng: Random, deadline: Deadline, position: Position
) -> Iterator[Errand]:
    """Each room is tried as if the player were there, for a move that would gain something."""
    view, story = position.view, position.view.story
    had = _gains(view.state)
    unmet = [test for test in wanted if bool(view.value(test.text)) != test.wanted]
    for room in (room for room in story.rooms if view.route(PLAYER, room) is not None):
        deadline.check()
        there = Draft(story, view.state)
        there.state.rooms[PLAYER] = room
        pending = [test for test in unmet if bool(there.value(test.text)) != test.wanted]
        for action in (a for a in moves(there, "promising") if a.verb not in _THE_PLANNERS_OWN):
            after = View(story, _at_once(story, there.state, action))
            gained = _gains(after.state) - had
            if not gained or after.state.clock.ending not in (None, ending):
                continue
            is_wanted = any(bool(after.value(test.text)) == test.wanted for test in pending)
            is_a_step = any(kind in ("found", "opened") for kind, _ in gained)
            worth = _WANTED if is_wanted else _PERHAPS * (1 + is_a_step) * rng.random()
            walk = f"find {action.person}" if action.person in story.people else f"go to {room}"
            commands = walk, position.session.grammar.command(action)
            yield Errand(worth, commands, partial(_has_gained, gained))


def _at_once(story: Story, state: State, action: Action) -> State:
    """With no tick, which is slow, and whose doings would be taken for the action's."""
    verdict = attempts.check(View(story, state), engine.verbs(story), action)
    if not isinstance(verdict, attempts.Allowed):
        return state
    draft = Draft(story, state)
    attempts.carry_out(draft, *verdict)
    if draft.ending:
        draft.state.clock = replace(draft.state.clock, ending=draft.ending)
    return draft.state


def _has_gained(gained: set[Gain], after: Position) -> bool:
    return not gained.isdisjoint(_gains(after.view.state))
