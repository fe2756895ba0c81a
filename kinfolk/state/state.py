"""The state of a game: a clock, and every variable, each declared here and nowhere else.

A variable's paths, its start, its reset, its place in a save and its fate when the story is edited
all follow from its declaration. Values never change in place, and none is prose.
"""

from dataclasses import dataclass, fields
from math import inf
from operator import attrgetter
from typing import Any

from kinfolk.state.id_kinds import (
    ANYONE,
    BEAT,
    CONDUCT,
    DAY,
    DEALING,
    DIRECTION,
    EARNING,
    EXCHANGE,
    FACT,
    FEELING,
    HOLDER,
    LIDDED,
    METRIC,
    MOMENT,
    MOOD,
    NEED,
    NEWSPAPER_PART,
    OPTION,
    PERSON,
    PLACE,
    POINT,
    RESOURCE,
    ROOM,
    SCENE,
    SET_PIECE,
    SPEAKER,
    SUBJECT,
    SWAY,
    TERM,
    THING,
    TIMER,
    TOWARD,
    TROUBLE,
    VARIANT,
    VOTER,
    WEARABLE,
    WORD,
)
from kinfolk.state.records import (
    Bond,
    Clause,
    Clock,
    Decision,
    Encounter,
    Entry,
    Mind,
    Promise,
    Resident,
    Sighting,
    Sitting,
    Staging,
    Standing,
    Thread,
    Undertaking,
)
from kinfolk.state.variables import Variable, single, table
from kinfolk.story.labels import Label
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import AMOUNT, ANY_NUMBER, COUNT, SHARE, SIGNED, YES_OR_NO, Domain, Value

Tick = int
"""When something last happened. `View.since` gives the time from then to now."""


def _first_room(story: Story, who: str) -> str:
    return story.world.start if who == PLAYER else story.people[who].schedule[0].room


def _first_bond(story: Story, who: str) -> Bond:
    """A mood that the very first tick would take away is not one that they are seen to lose."""
    trust, bands = story.people[who].trust, story.rules.bands
    fading = bands.band(trust).decay * story.uses.decay
    return Bond(mood_shown=story.mood_at(who, trust - fading))


def _endowment(story: Story, resource: str, who: str) -> float:
    return story.seats[who].starts.get(resource, story.rules.council.resources[resource].starts)


@dataclass(slots=True)
class State:
    clock: Clock

    # The world
    rooms: dict[str, str] = table(ANYONE, start=_first_room, path="room", holds=PLACE)
    things: dict[str, str] = table(
        THING, start=lambda story, thing: story.things[thing].at, path="at", holds=HOLDER
    )
    lids: dict[str, str] = table(
        LIDDED,
        start=lambda story, thing: story.things[thing].state,
        path="state",
        holds=Domain(choices=("open", "closed", "locked")),
    )
    worn: dict[str, bool] = table(WEARABLE, start=lambda story, thing: story.things[thing].worn)
    flags: dict[str, Value] = table(WORD)
    """Those that have been set."""
    score: int = single(0, path="score", holds=Domain((-inf, inf), whole=True))
    fates: dict[str, str] = table(PERSON)
    """Of those who have left the story, whether they are gone or dead."""
    timers: dict[str, int] = table(
        TIMER, start=lambda story, name: story.world.timers[name].starts, path="timer", holds=COUNT
    )
    scenes: dict[str, Tick] = table(SCENE)
    responses: dict[str, bool] = table(WORD)
    """Those that are used only once, and have been."""

    variants: dict[str, str] = table(VARIANT)

    # Set pieces
    staging: Staging | None = single(None, lasts="chapter")
    cued: tuple[str, ...] = single(())
    """Those that an effect has started, and that are waiting their turn."""
    called: dict[str, Tick] = table(SET_PIECE, lasts="chapter")
    """Those whose cast is waiting for the player."""
    missed: dict[str, bool] = table(SET_PIECE, start=False, path="missed", holds=YES_OR_NO)
    chosen: dict[str, str] = table(SET_PIECE, MOMENT)

    # What the player has done and found
    left: dict[str, Tick] = table(ROOM)
    found: dict[str, bool] = table(THING)
    studied: dict[str, bool] = table(THING)
    known: dict[str, bool] = table(FACT, start=False, path="knows", holds=YES_OR_NO)
    exchanges: dict[str, bool] = table(THING, EXCHANGE, DAY)
    """What visitors have said, by its place in their `talk`. The day is 0 unless it is daily."""
    promises: dict[str, Promise] = table(PERSON, WORD)
    """By "secret", "backing", or "need" and then its id."""

    # Trust and feelings
    trust: dict[str, float] = table(
        PERSON, TOWARD, start=Story.starting_trust, path="trust", holds=SIGNED
    )
    feelings: dict[str, float] = table(FEELING, PERSON, TOWARD, start=0.0, path="", holds=SHARE)
    causes: dict[str, float] = table(PERSON, WORD, WORD)
    """The total change of trust in the player, by its cause and a label for the detail."""
    grounds: dict[str, float] = table(PERSON, PERSON, WORD)
    """The trust that a couple have lost in each other, by a label for what it was over."""
    swings: dict[str, tuple[tuple[Tick, float], ...]] = table(PERSON, TOWARD)
    """Recent changes of trust."""
    guarded: dict[str, Tick] = table(PERSON, TOWARD)
    """Until when."""
    wear: dict[str, float] = table(PERSON, TOWARD, EARNING)
    """How often an act has been used on them lately."""
    reconciliations: dict[str, int] = table(PERSON, TOWARD)
    betrayed: dict[str, bool] = table(PERSON, ANYONE)
    """They have learned that this person told their secret."""

    # Between each character and the player
    bonds: dict[str, Bond] = table(PERSON, start=_first_bond)
    asked: dict[str, Tick] = table(PERSON, NEED)
    helped: dict[str, Tick] = table(PERSON, NEED)
    times_helped: dict[str, int] = table(PERSON, NEED)
    gifts: dict[str, bool] = table(PERSON, THING)
    opinions_given: dict[str, bool] = table(PERSON, ANYONE)
    reminisced: dict[str, Tick] = table(PERSON)
    remarked: dict[str, bool] = table(PERSON, lasts="chapter")
    confessed: dict[str, Tick] = table(PERSON)
    exposed: dict[str, bool] = table(PERSON)

    # Conversation
    thread: Thread | None = single(None, lasts="chapter")
    exchanged: int = single(0, lasts="chapter")
    """Questions answered since the last tick."""
    told: dict[str, int] = table(SPEAKER, BEAT)
    """The version that the player last heard."""
    answered: dict[str, bool] = table(SPEAKER, WORD)
    """Versions of beats whose `then` has been applied."""
    confided: dict[str, bool] = table(PERSON, WORD)
    followed: dict[str, int] = table(SPEAKER, BEAT, WORD)
    """How many lines of a version's `why`, `more` and so on have been heard."""
    replied: dict[str, str] = table(SPEAKER, BEAT)
    lies: dict[str, str] = table(
        SPEAKER, BEAT, path="lie", holds=Domain(choices=(None, "told", "caught", "owned"))
    )
    undertakings: dict[str, Undertaking] = table(PERSON, lasts="chapter")
    privacy: dict[str, Tick] = table(ROOM, lasts="chapter")
    """Until when people keep out."""
    apologies: dict[str, Tick] = table(PERSON, PERSON)
    """Those that the player urged."""
    came_clean: dict[str, bool] = table(PERSON, start=False, path="came_clean", holds=YES_OR_NO)
    warned: dict[str, bool] = table(PERSON, WORD, start=False, path="warned", holds=YES_OR_NO)

    # The characters' own lives
    sightings: dict[str, Sighting] = table(PERSON, PERSON, lasts="chapter")
    """When the first last parted from the second."""
    minds: dict[str, Mind] = table(ANYONE, start=lambda story, who: Mind())
    decisions: dict[str, Decision] = table(PERSON, lasts="chapter")
    said: dict[str, tuple[str, ...]] = table(SPEAKER)
    """The ids of their latest lines, oldest first."""
    decided: dict[str, Tick] = table(PERSON)
    work: dict[str, int] = table(PERSON, start=0, path="work", holds=COUNT)
    encounters: dict[str, Encounter] = table(ROOM, lasts="chapter")
    dealt: dict[str, Tick] = table(PERSON)
    """The end of their last encounter."""
    dealings: dict[str, int] = table(DEALING, PERSON, PERSON)
    """How many of each kind a couple have had."""
    aired: dict[str, Tick] = table(PERSON, PERSON, SUBJECT)
    gossiped: dict[str, Tick] = table(PERSON)
    troubles: dict[str, Tick] = table(TROUBLE, PERSON, PERSON)
    """When a grudge or a split turned one against another."""
    stirred: Tick = single(0)
    """The last quarrel or other trouble."""
    approached: Tick = single(0)
    """When anyone last came up to the player."""

    # The council
    chapters: tuple[str, ...] = single(())
    """Those that have begun, each by its motion's id, which outlives renumbering."""
    sitting: Sitting | None = single(None, lasts="chapter")
    chronicle: dict[str, Entry] = table(WORD)
    """By question. It is kept even if the story drops the question."""
    fund: float = single(0.0, start=lambda story: story.world.fund, path="fund", holds=ANY_NUMBER)
    resources: dict[str, float] = table(RESOURCE, VOTER, start=_endowment, path="", holds=AMOUNT)
    standing: dict[str, Standing] = table(VOTER)
    first_choices: dict[str, int] = table(VOTER)
    """The questions on which theirs has passed."""
    understood: dict[str, bool] = table(VOTER)
    """The player has learned what they care for."""
    sounded: dict[str, bool] = table(VOTER, lasts="chapter")
    heard: dict[str, bool] = table(VOTER, OPTION, POINT, lasts="chapter")
    """Each value or fact that has been put to them."""
    sways: dict[str, float] = table(VOTER, OPTION, SWAY, WORD, lasts="chapter")
    """What has been done to move a vote, by how and a label for the detail."""
    pledges: dict[str, str] = table(VOTER, lasts="chapter", holds=OPTION)
    hardest: str = single("")
    """The voter who digs in today."""
    worst_pair: str = single("")
    """The two voters who were on the worst terms when the chapter began."""
    prices: dict[str, bool] = table(VOTER, OPTION, lasts="chapter")
    """The player has heard what it would take."""
    won_over: dict[str, bool] = table(VOTER, OPTION, lasts="chapter")
    """They have said why they came round."""
    offers: dict[str, bool] = table(OPTION, TERM, lasts="chapter")
    terms: dict[str, str] = table(TERM)
    """What has become of those that were agreed."""
    vouched: dict[str, bool] = table(FACT)
    """The player has told the council how they know."""
    mentions: dict[str, int] = table(VOTER, lasts="chapter")
    """Every line of the minutes that has them as its doer or its target."""
    namings: dict[str, int] = table(VOTER, lasts="chapter")
    """The same with repeats left out, and with each line about an option of theirs."""
    conduct: dict[str, bool] = table(ANYONE, CONDUCT, lasts="chapter")
    """The kinds of act that the minutes have for each."""
    behaviours: dict[str, bool] = table(ANYONE, WORD, lasts="chapter")
    alliances: dict[str, int] = table(PERSON, PERSON, lasts="chapter")

    # The town
    town: dict[str, float] = table(METRIC)
    """Empty until it has lived through something."""
    residents: dict[str, Resident] = table(WORD)
    newspaper: dict[str, Clause] = table(NEWSPAPER_PART)
    """The parts of this chapter's edition."""

    quoted: dict[Label, bool] = table(WORD)
    """Remarks that have been printed."""

    # What has been shown. These choose between wordings, and decide nothing.
    seen: dict[str, str] = table(ROOM, lasts="chapter")
    """Which parts of its description held when the player last came in."""
    reminded: dict[str, int] = table(WORD)
    """How often each phrase has been told, of those that light scaffolding counts."""
    hinted: dict[str, bool] = table(DEALING)
    mood_shifts: dict[str, Tick] = table(PERSON, MOOD, DIRECTION)
    retired: dict[Label, str] = table(WORD)
    """Empty, unless the story has been edited: the words that its lost labels had."""

    @property
    def mode(self) -> str:
        """What settles which verbs can be used: the phase, unless a set piece is on."""
        return "scene" if self.staging else self.clock.phase

    def draft(self) -> "State":
        """A copy that may be changed. Values are immutable, so a shallow one is enough."""
        copies: list[Any] = [v.copy() if type(v) is dict else v for v in _sections(self)]
        return State(*copies)

    def settled(self, earlier: "State") -> "State":
        """Share with the earlier state each section that is unchanged, or all of it."""
        now, before = _sections(self), _sections(earlier)
        if now == before:
            return earlier
        return State(*[old if new == old else new for new, old in zip(now, before, strict=True)])


SECTIONS = tuple(section.name for section in fields(State))
VARIABLES: dict[str, Variable] = {f.name: f.metadata["variable"] for f in fields(State)[1:]}
_sections = attrgetter(*SECTIONS)


def starting_state(story: Story, seed: int) -> State:
    return State(Clock(seed), **{name: v.at_start(story) for name, v in VARIABLES.items()})


def reset_for_a_chapter(story: Story, state: State) -> None:
    for name, variable in VARIABLES.items():
        if variable.lasts == "chapter":
            setattr(state, name, variable.at_start(story))
