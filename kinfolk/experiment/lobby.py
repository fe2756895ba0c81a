"""What each voter is working for, what they have found out, and how they argue with it."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from kinfolk.council import appeals, holdouts, vote_score
from kinfolk.council.vote_score import chapter_of
from kinfolk.mechanics.feelings import earn
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import Question

_TELLING = 0.1


class Argument(NamedTuple):
    option: str
    value: str
    fact: str = ""


@dataclass
class Lobby:
    """What a game's state has no place for, since in play only the player has it."""

    found: dict[str, set[str]] = field(default_factory=dict)
    """Who knows each fact."""
    promised: dict[str, str] = field(default_factory=dict)
    """Who gave their word for each term."""

    def knows(self, who: str, fact: str) -> bool:
        return who in self.found.get(fact, ())

    def best_argument(self, view: View, who: str, other: str, name: str) -> Argument | None:
        """They have known each other long enough to know what the other cares for."""
        option, cares = chapter_of(view).options[name], view.story.seats[other].values
        holdout = holdouts.holdout_of(view, other, name)
        fresh = [
            Argument(name, value, fact)
            for fact, value in option.facts.items()
            if self.knows(who, fact) and not appeals.has_heard(view, other, name, fact)
        ] or [
            Argument(name, value)
            for value in option.serves
            if cares.get(value, 0) > 0 and not appeals.has_heard(view, other, name, value)
        ]
        return max(
            fresh,
            key=lambda a: (bool(holdout and a.fact in holdout.met_by), cares.get(a.value, 0)),
            default=None,
        )

    def put(self, draft: Draft, who: str, other: str, argument: Argument) -> str:
        """Returns how it was taken: "won over", "moved" or "unmoved"."""
        name, value, fact = argument
        was_against = vote_score.score(draft, other, name) < 0
        moved = appeals.appeal(draft, other, name, value, who)
        if fact:
            moved += appeals.prove(draft, other, name, fact, who)
            self.found[fact].add(other)
        if moved >= _TELLING:
            earn(draft, other, who, "good_argument")
        if was_against and vote_score.score(draft, other, name) >= 0:
            return "won over"
        return "moved" if moved >= _TELLING else "unmoved"


def aim(view: View, who: str, question: Question) -> str:
    """The option that they work for, or nothing if they can stomach none."""
    others = [other for other in view.story.seats if other != who]
    heed = view.rules.unaided.common_good * (1 + view.story.people[who].traits.empathy)

    options = vote_score.open_options(view, question)
    own = {name: total for name in options if (total := vote_score.score(view, who, name)) >= 0}

    def worth(name: str) -> float:
        theirs = (vote_score.score(view, other, name) for other in others)
        return own[name] + (heed * fmean(theirs) if heed and others and len(own) > 1 else 0)

    return max(own, key=worth, default="")


def points_of(view: View, who: str, other: str, argument: Argument) -> tuple[str, ...]:
    option, plea = (
        chapter_of(view).options[argument.option],
        view.story.world.values[argument.value].plea,
    )
    case = f"{view.story.name(who)} urged {option.name} on {view.story.name(other)}, since {plea}."
    return (case, view.prose(view.story.facts[argument.fact].text)) if argument.fact else (case,)
