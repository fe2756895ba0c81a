"""Playing a small story in full, by typed commands. It shares nothing with solver or plot."""

from collections import deque
from collections.abc import Hashable, Iterator
from itertools import product

from kinfolk import engine
from kinfolk.actions.reach import things_in_view
from kinfolk.actions.verb import Action
from kinfolk.parser.context import ParserContext
from kinfolk.parser.matcher import Reader
from kinfolk.parser.nouns import lexicon
from kinfolk.parser.results import Reading
from kinfolk.play.scope import scope_of
from kinfolk.play.session import grammar
from kinfolk.state.state import SECTIONS, State
from kinfolk.state.view import View
from kinfolk.story.story import Story
from solver.small_stories import SmallStory

_ALONE = (
    "look", "inventory", "wait", "search", "jump", "sing", "chant", "go back", "go in", "exit",
    "north", "south", "east", "west", "up", "down", "northeast",
)  # fmt: skip
_WITH_ONE = (
    "examine", "read", "search", "take", "drop", "open", "close", "lock", "unlock", "use", "wear",
    "take off", "push", "touch", "zap",
)  # fmt: skip
_WITH_TWO = (
    "put {} in {}", "put {} on {}", "use {} on {}", "open {} with {}", "lock {} with {}",
    "unlock {} with {}", "tie {} to {}",
)  # fmt: skip
_WITH_A_VISITOR = ("talk to {}", "find {}", "greet {}", "ask {} about lever")
_ONLY_WORDING = ("seen", "reminded", "said", "hinted")
_COUNTED_APART = ("clock", "left", "scenes", "flags", "score", "thread")
_TAKEN_WHOLE = [name for name in SECTIONS if name not in (*_ONLY_WORDING, *_COUNTED_APART)]


class TooLargeError(Exception):
    pass


class BruteForce:
    def __init__(self, small: SmallStory, story: Story, most_states: int) -> None:
        self.small, self.story = small, story
        self._readings: dict[str, Action] = {}
        self._actions: dict[Hashable, dict[Action, str]] = {}
        start = engine.begin(story, 0).state
        self.states = {self.key(start): start}
        self.ways: dict[Hashable, dict[str, Hashable]] = {}
        """From each state in which the game goes on, where each command leads."""
        self._explore(most_states)
        self.endings = {key for key in self.states if isinstance(key, str)}
        self.ahead = self._endings_ahead()
        """The endings that can still be reached from each state."""
        good = {name for name, ending in story.world.endings.items() if ending.good}
        self.winning = {key for key, endings in self.ahead.items() if endings & good}

    def key(self, state: State) -> Hashable:
        """The whole state, but for wording, and for numbers that would grow without end."""
        if state.clock.ending:
            return state.clock.ending
        small, tick, scenes = self.small, state.clock.tick, self.story.world.scenes
        sections = [(name, value) for name in _TAKEN_WHOLE if (value := getattr(state, name))]
        last_left = sorted(state.left, key=lambda room: -state.left[room])
        return (
            *((n, frozenset(v.items()) if isinstance(v, dict) else v) for n, v in sections),
            min(tick, small.last_tick),
            tick % small.period,
            frozenset(state.left),
            next((room for room in last_left if room != state.rooms["player"]), None),
            frozenset((n, min(tick - at, scenes[n].repeat or 0)) for n, at in state.scenes.items()),
            frozenset((n, min(value, small.highest_count)) for n, value in state.flags.items()),
            min(state.score, small.highest_count),
        )

    def traps(self) -> Iterator[tuple[Hashable, str, Hashable]]:
        """Each state with a good ending left, and a command after which play goes on with none."""
        for key in self.winning & self.ways.keys():
            for command, onward in self.ways[key].items():
                if onward not in self.winning and onward not in self.endings:
                    yield key, command, onward

    def outcome(self, state: State, command: str) -> State:
        action = self._read(command, View(self.story, state))
        return engine.step(self.story, state, action).state if action else state

    def _explore(self, most_states: int) -> None:
        waiting = deque(self.states)
        while waiting:
            key = waiting.popleft()
            state, self.ways[key] = self.states[key], {}
            for action, command in self._typeable(View(self.story, state)).items():
                after = engine.step(self.story, state, action).state
                if after is state:
                    continue
                onward = self.ways[key][command] = self.key(after)
                if onward not in self.states:
                    self.states[onward] = after
                    waiting += [] if after.clock.ending else [onward]
            if len(self.states) > most_states:
                raise TooLargeError

    def _typeable(self, view: View) -> dict[Action, str]:
        nouns = (*things_in_view(view), *self.story.scenery[view.here], "me")
        if nouns not in self._actions:
            readings = ((self._read(c, view), c) for c in reversed(list(self._commands(nouns))))
            self._actions[nouns] = {action: command for action, command in readings if action}
        return self._actions[nouns]

    def _read(self, command: str, view: View) -> Action | None:
        """Parsing is slow, and a command that is understood here always means the same."""
        if command not in self._readings:
            dialogue = ParserContext()
            scope = scope_of(view, dialogue)
            reader = Reader(grammar(self.story), lexicon(self.story), scope, view)
            meaning, _ = dialogue.first(command, reader, None)
            if isinstance(meaning, Reading):
                self._readings[command] = meaning.actions[0]
        return self._readings.get(command)

    def _commands(self, nouns: tuple[str, ...]) -> Iterator[str]:
        yield from _ALONE
        yield from (f"go to {room}" for room in self.story.rooms)
        yield from (f"{verb} {noun}" for verb, noun in product(_WITH_ONE, nouns))
        yield from (form.format(*pair) for form, *pair in product(_WITH_TWO, nouns, nouns))
        yield from (f"put {noun} on {room}" for noun, room in product(nouns, self.story.rooms))
        yield from (form.format(who) for form, who in product(_WITH_A_VISITOR, self.story.visitors))

    def _endings_ahead(self) -> dict[Hashable, set[str]]:
        ahead = {key: {key} & self.endings for key in self.states}
        is_growing = True
        while is_growing:
            is_growing = False
            for key, ways in reversed(self.ways.items()):
                found = set().union(*(ahead[onward] for onward in ways.values()))
                is_growing |= found != ahead[key]
                ahead[key] = found
        return ahead
