"""A population under a change: who is where, what is being voted on, and what has happened."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from kinfolk.chance import Dice
from kinfolk.mechanics.memory import retain
from kinfolk.quantities import faded
from kinfolk.state.records import Deed, Memory
from kinfolk.story.schema.town import Brief, Shift, TownRules
from kinfolk.text.templates import fill
from kinfolk.town.citizen_speech import spoken
from kinfolk.town.citizens import Citizen, populate, views_of
from kinfolk.town.holdings import mean_holdings
from kinfolk.town.metrics import Metrics

ROUNDS_A_DAY = 3
EVERYONE = ""
FIRST_DAYS = 3
"""The days that make up a first reaction."""
LONG_AGO = -1000
"""The round of what has never happened."""


class Quote(NamedTuple):
    day: int
    name: str
    segment: str
    action: str
    words: str
    opinion: float
    reason: str = ""


@dataclass(slots=True)
class Motion:
    """A boycott in a market, or a repeal in a society."""

    closes: int
    votes: dict[int, bool] = field(default_factory=dict)


@dataclass(slots=True)
class Record:
    """What a report is made from. It grows with the days, and not with the citizens too."""

    metrics: list[dict[str, dict[str, float]]] = field(default_factory=list)
    """At the start and after each day, by segment."""
    shares: list[dict[str, float]] = field(default_factory=list)
    actions: list[Counter[tuple[str, str]]] = field(default_factory=list)
    """For each day, by segment and action."""
    first_holdings: dict[str, dict[str, float]] = field(default_factory=dict)
    """Each segment's mean resources at the start."""
    first_feelings: dict[str, float] = field(default_factory=dict)
    """How far each segment's mean opinion had moved after three days."""
    first_words: dict[str, Quote] = field(default_factory=dict)
    feed: list[Quote] = field(default_factory=list)
    """The strongest thing said in public in each round."""
    moments: list[tuple[int, str]] = field(default_factory=list)
    persuaded: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """Listeners who were moved, by the speaker's driver and whether it was in favour."""
    picks: list[tuple[int, int, str, str]] = field(default_factory=list)
    """Choices made from outside the rules: the round, the citizen, the action and the reasons."""


class Society:
    def __init__(self, blueprint: Brief, rules: TownRules, seed: int, talk: bool = True) -> None:
        """With no `talk`, citizens still speak, but nobody is moved by another."""
        self.blueprint, self.rules, self.seed, self.talk = blueprint, rules, seed, talk
        self.market = bool(blueprint.market)
        self._stakes = {segment.name: segment.stake for segment in blueprint.target_segments}
        self.citizens = populate(blueprint, rules, seed)
        groups: dict[str, list[Citizen]] = {EVERYONE: self.citizens}
        self.at: dict[str, list[Citizen]] = {place: [] for place in blueprint.places}
        for citizen in self.citizens:
            groups.setdefault(citizen.segment, []).append(citizen)
            self.at[citizen.place].append(citizen)
        self.metrics = {name: Metrics(rules, group, self.market) for name, group in groups.items()}
        self.round = self.changed_at = self.phasing_from = self.calm_since = 0
        self.change = blueprint.change or Shift()
        self.motion: Motion | None = None
        self.last_motion = LONG_AGO
        self.last_sale: dict[str, int] = {}
        """The round in which someone last bought, by place."""
        self.streaks: Counter[str] = Counter()
        self.said: list[Quote] = []
        self.record = Record()

    @property
    def day(self) -> int:
        return self.round // ROUNDS_A_DAY + 1

    def holdings(self, group: str) -> dict[str, float]:
        return mean_holdings(self.blueprint, [c.has for c in self.metrics[group].members])

    def inject(self, shift: Shift, words: str, keeping: float = 1) -> None:
        """`keeping` is the share that is left of the change so far."""
        before = (self.change, self._stakes)
        self.change = self.change.scaled(keeping)
        self._stakes = {segment: stake * keeping for segment, stake in self._stakes.items()}
        if shift.gradual and not self.change.gradual:
            self.phasing_from = self.round
        self.change = self.change.plus(shift)
        if before != (self.change, self._stakes):
            self.changed_at = self.round
        self.note(f"Change: {words}")

    def note(self, moment: str) -> None:
        self.record.moments.append((self.day, moment))

    def inform(self, citizen: Citizen) -> None:
        """They learn how things now stand."""
        share = 1.0
        if self.change.gradual:
            days = (self.round - self.phasing_from) / ROUNDS_A_DAY
            share = min(1.0, self.rules.opinion.gradual_start + days / self.rules.gradual_days)
        citizen.views = views_of(citizen, self.change, self._stakes[citizen.segment], share)
        citizen.reconsider()

    def near(self, citizen: Citizen, dice: Dice, most: int) -> list[Citizen]:
        """Some of the others in the same place."""
        here = self.at[citizen.place]
        drawn = (dice.pick(here) for _ in range(most + 1))
        return [other for other in dict.fromkeys(drawn) if other is not citizen][:most]

    def walk(self, citizen: Citizen, place: str) -> None:
        self.at[citizen.place].remove(citizen)
        self.at[place].append(citizen)
        citizen.place = place

    def words_of(self, citizen: Citizen, dice: Dice) -> str:
        if self.blueprint.called:
            return spoken(self.blueprint, self.rules, citizen, self.day, dice())
        if abs(citizen.opinion) < self.rules.opinion.undecided_within:
            return dice.pick(self.rules.undecided)
        driver = self.rules.drivers[citizen.driver]
        line = dice.pick(driver.pro if citizen.opinion > 0 else driver.con)
        return fill(line, {"brand": self.blueprint.brand})

    def remember(self, citizen: Citizen, deed: Deed, is_core: bool = False) -> None:
        rule, now = self.rules.memory, self.round
        source = "" if deed.actor == citizen.name else deed.actor
        citizen.mind = retain(
            citizen.mind,
            Memory(deed, now, source),
            is_core,
            rule.core if is_core else rule.working,
            lambda memory: faded(now - memory.learned, rule.half_life),
        )
