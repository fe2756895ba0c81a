"""What a planned game must bring about, and what a game still lacks of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kinfolk.playtest.position import Position


@dataclass(frozen=True)
class Goal:
    ending: str = ""
    decisions: Mapping[str, str] = field(default_factory=dict)
    """An option, or "deadlock", by question."""
    secrets: Sequence[str] = ()
    """People who must confess, and whom the player must not then give away."""
    at_last: Sequence[str] = ()
    """Conditions that must hold when the plan is over."""
    always: Sequence[str] = ()
    """Conditions that must hold after every command."""
    without: Sequence[str] = ()
    """Commands that must not be typed, worded as the journal's hints give them."""

    def conditions(self) -> list[str]:
        """All of it, as conditions on the end of the plan."""
        return [
            *(f"decision.{question} == {option}" for question, option in self.decisions.items()),
            *(f"secret.{who} == confessed" for who in self.secrets),
            *self.at_last,
            *self.always,
            *([f"ending == {self.ending}"] if self.ending else []),
        ]

    def unmet(self, position: Position) -> list[str]:
        """The conditions that do not hold yet, with those that the story sets on the ending."""
        view = position.view
        required = view.story.world.endings[self.ending].when if self.ending else ()
        own = [condition for condition in self.conditions() if not position.get(condition)]
        return own + [str(condition) for condition in required if not view.holds([condition])]

    def allows(self, position: Position) -> bool:
        """Whether nothing has been done that rules the goal out."""
        return (
            all(map(position.get, self.always))
            and set(self.without).isdisjoint(position.commands)
            and all(position.view.secret(who) != "exposed" for who in self.secrets)
            and all(position.decision(q) in (None, o) for q, o in self.decisions.items())
        )

    def needs_discord(self, position: Position) -> bool:
        """Whether it would be nearer if nobody trusted the player than if everybody did."""
        people = position.view.story.people
        hated, loved = (
            self.unmet(position.supposing({f"trust.{who}": trust for who in people}))
            for trust in (-1, 1)
        )
        return len(hated) < len(loved)
