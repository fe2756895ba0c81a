"""A change's numbers, put back into words."""

from kinfolk.simulate.runs import Turning
from kinfolk.story.schema.town import Brief, Segment, Shift

HARDLY, MORE = "hardly felt", "felt more"
_FELT = ((0.3, HARDLY), (0.7, "felt less"), (1.25, ""), (3, MORE))


def in_words(change: Shift) -> list[str]:
    """How a change was read."""
    found = [f"price {change.price:+.0%}"] * bool(change.price)
    for name, words in (
        ("novelty", "novelty"),
        ("quality", "quality"),
        ("identity", "threat to identity"),
        ("rival", "a rival's pull"),
        ("publicity", "publicity"),
    ):
        found += [f"{words} {value:+.2f}" for value in [getattr(change, name)] if value]
    found += [
        f"a burden of {abs(burden):.1f} on those with {'much' if burden > 0 else 'little'} "
        + trait.replace("_", " ").replace("confrontational", "fight in them")
        for trait, burden in change.burdens.items()
    ]
    found += ["brought in gradually"] * change.gradual + ["the old option kept"] * change.keep_old
    return found or ["no change"]


def gist_of(blueprint: Brief) -> str:
    """Which way it was read, for someone who is to say whether that is right."""
    worth = (blueprint.change or Shift()).worth
    way = "better" if worth > 0 else "worse"
    return f"On the whole, it is taken as a change for the {way}." if worth else ""


def turning_in_words(turning: Turning) -> list[str]:
    if turning.keeping == 1:
        return in_words(turning.shift)
    return ["the change cut by half" if turning.keeping else "the change undone"]


def felt_by(segment: Segment) -> str:
    exposure = 1 if segment.exposure is None else segment.exposure
    return next((words for most, words in _FELT if exposure < most), "")


def reading_of(blueprint: Brief) -> list[str]:
    """The change, and each segment that stands apart from the rest."""
    change = blueprint.change or Shift()
    found = in_words(change)
    for segment in blueprint.target_segments:
        felt = felt_by(segment) if segment.stake * change.worth >= 0 else ""
        found += [f"{felt} by {segment.name}"] * bool(felt and change != Shift())
        found += [f"a stake of {segment.stake:+.2f} for {segment.name}"] * bool(segment.stake)
    return found
