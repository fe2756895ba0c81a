"""What the rules hand the model for one line. It holds only what the speaker knows and may say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kinfolk.mechanics.fact_phrases import age, recount
from kinfolk.mechanics.memory import vividness
from kinfolk.state.events import Event, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import BLANK, capital, fill

TURNS_RECALLED = 6
_EXAMPLES = ("praised", "shrug", "insulted")
_CURT_EXAMPLES = ("rebuff", "confronted_hostile", "help_refused")
_MEMORIES = 3


@dataclass(frozen=True, slots=True)
class PastLine:
    """What a speaker heard or saw, what they were to do, and what they said."""

    cue: str
    direction: str
    line: str = ""
    is_words: bool = False
    """Whether the cue is the player's own words."""


@dataclass(frozen=True, slots=True)
class LineBrief:
    story: Story
    who: str
    mood: str
    examples: tuple[PastLine, ...]
    history: tuple[PastLine, ...]
    """Their own last exchanges as spoken, oldest first."""
    memories: tuple[str, ...]
    surroundings: str
    """Not told to the model. What a line names must come from here or from the prompt."""
    speech: Speech | None = None
    """Absent while the line is only expected."""
    words: str = ""
    """The player's own, if the line answers them."""

    @property
    def name(self) -> str:
        return self.story.name(self.who)

    @property
    def request(self) -> PastLine:
        assert self.speech
        return _exchange(self.speech, self.words)

    def of(self, speech: Speech, words: str) -> "LineBrief":
        return replace(self, speech=speech, words=words)


def brief_for(view: View, who: str, mood: str, turns: Iterable[Sequence[Event]]) -> LineBrief:
    """`turns` has the events of the last few turns on this branch, oldest first."""
    story, room = view.story, view.state.rooms[who]
    things = (story.things[thing].name for thing in view.things_at(room))
    surroundings = (story.rooms[room].name, *story.scenery[room], *things, view.post(who).doing)
    return LineBrief(
        story,
        who,
        mood,
        _examples(story, who, mood),
        tuple(exchange for events in turns for exchange in _exchanges(events, who)),
        _memories(view, who),
        " ".join(surroundings).replace("_", " "),
    )


def _exchange(speech: Speech, words: str) -> PastLine:
    return PastLine(words or speech.cue, speech.direction, speech.line, bool(words))


def _exchanges(events: Sequence[Event], who: str) -> Iterable[PastLine]:
    """Lines spoken as written are left out, since one may be a confession."""
    words = next((e.words for e in events if isinstance(e, Said) and e.to == who), "")
    for event in events:
        if isinstance(event, Speech) and event.who == who and event.direction and event.line:
            yield _exchange(event, words * (event.to == PLAYER))
            words = ""


def _examples(story: Story, who: str, mood: str) -> tuple[PastLine, ...]:
    """One authored line for each of a few acts, in this mood."""
    found = []
    blanks = {"other": story.name(PLAYER), "topic": "the weather"}
    for act in _EXAMPLES if story.moods(who)[mood].talks else _CURT_EXAMPLES:
        entry, pools = story.rules.acts[act], story.people[who].lines.get(act, {})
        lines = pools.get(mood) or pools.get(ANY_MOOD) or entry.lines
        spoken = [line.rpartition(")")[2].strip() for line in lines if not BLANK.search(line)]
        if line := min(filter(None, spoken), key=len, default=""):
            found.append(PastLine(fill(entry.cue, blanks), entry.direction, line))
    return tuple(found)


def _memories(view: View, who: str) -> tuple[str, ...]:
    """The most vivid things that they know the player to have done. Never a secret."""
    known = [
        memory
        for memory in view.state.minds[who].memories
        if memory.deed.actor == PLAYER and not view.rules.deeds[memory.deed.kind].private
    ]
    known.sort(key=lambda memory: -vividness(view, memory))
    return tuple(
        capital(f"{recount(view, memory.deed, listener=who)} {age(view, memory.deed.tick)}.")
        for memory in known[:_MEMORIES]
    )
