"""A change's numbers, put back into words."""

from kinfolk.story.schema.town import Shift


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
