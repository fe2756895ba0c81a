"""Which two voters are on the worst terms, and what about, from the record of their losses."""

from itertools import combinations
from typing import TYPE_CHECKING

from kinfolk.story.story import Story, couple

if TYPE_CHECKING:
    from kinfolk.state.view import View


def pairs_of_voters(story: Story) -> dict[str, tuple[str, str]]:
    return {"_".join(pair): pair for pair in combinations(story.seats, 2)}


def worst_pair(view: "View") -> str:
    """By how far they have fallen, since some began further apart than others."""
    pairs, story = pairs_of_voters(view.story), view.story

    def fall(name: str) -> float:
        ways = (pairs[name], pairs[name][::-1])
        return sum(story.starting_trust(*way) - view.regard(*way) for way in ways)

    return max(pairs, key=fall, default="")


def sore_point(view: "View", one: str, other: str) -> str:
    """In words, what has cost them most."""
    prefix = f"{couple(one, other)}."
    losses = {key: lost for key, lost in view.state.grounds.items() if key.startswith(prefix)}
    worst = max(losses, key=losses.__getitem__, default="").removeprefix(prefix)
    return view.words(worst) if worst else view.clause("no_sore_point")
