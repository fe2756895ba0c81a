"""What citizens call the maker of a change, and the change itself, from the brief's own words."""

import re
from itertools import pairwise

from kinfolk.story.schema.town import Brief, Shift
from kinfolk.text.words import plain_words

_OPENING = re.compile(
    r".+?(?= (?:in|of|on|with|near|at|that|which|where|whose|for|is|has|outside|\w{3,}ing)\b|$)"
)
_NAME = r"[A-Z][\w'’&-]+(?: [A-Z][\w'’&-]+)*"
_CALLED = re.compile(
    rf"^[^.]*?\b(?:called|named) ['\"‘“]?({_NAME}(?: (?:&|and) {_NAME})?)(?<!['’])"
)
_A_KIND_OF_BUSINESS = re.compile(r"(?:we (?:are|run|own) )?(?:an?|our|my) (?:\w+ )*?(\w+)")
_NAMED_CHANGE = re.compile(r"\ba (?:new )?([A-Z]\w+(?: [A-Z]\w+)+)")
_NO_NAMES = ("It", "This", "There", "Here", "Ours", "Mine")
_KINDS = ("law", "rule", "policy", "tax", "fee", "charge", "toll", "curfew", "ban", "logo")


def opening_of(brief: Brief) -> str:
    """The first thing that its description names, as in "a family restaurant"."""
    opening = _OPENING.match(" ".join(plain_words(brief.world_description.split(",")[0])))
    return opening[0] if opening else ""


def brand_in(brief: Brief) -> str:
    """The name that both the change and the description use, or else the kind of business."""
    if not brief.brand and (given := _CALLED.search(brief.world_description)):
        return given[1]
    if (named := brief.brand_name()) != "the brand":
        return named
    subject, described = re.match(_NAME, brief.proposed_change), brief.world_description
    # Only a capital in mid-sentence, or one before "is", shows a name.
    if subject and " " in subject[0] and described.startswith(f"{subject[0]} "):
        return subject[0]
    if subject and re.search(
        rf"[a-z,] {re.escape(subject[0])}\b|{re.escape(subject[0])} is ", described
    ):
        return subject[0] if subject[0] not in _NO_NAMES else named
    if (named_first := re.match(rf"({_NAME})(?: is|,) (?:an?|the) ", described)) and named_first[
        1
    ] not in _NO_NAMES:
        return named_first[1]
    kind = _A_KIND_OF_BUSINESS.fullmatch(opening_of(brief))
    return f"the {kind[1]}" if kind else named


def called(brief: Brief, change: Shift, market: bool) -> str:
    """Nothing for a story's town, whose changes come from its council."""
    if not brief.proposed_change:
        return "" if market else "the rules"
    words = plain_words(brief.proposed_change)
    if named := _NAMED_CHANGE.search(brief.proposed_change):
        return f"the {named[1]}"
    if change == Shift():
        return "the change"
    if change.rival or change.publicity < 0:
        return "the competition" if change.rival else "the scandal"
    is_worse = change.quality < 0 or change.price > 0 or change.identity
    for article, kind in pairwise(words):
        if article in ("a", "new") and kind in _KINDS and (is_worse or article == "new"):
            return f"the new {kind}"
    if change.price and not (change.quality * change.price < 0 and change.price < 0):
        return "the price rise" if change.price > 0 else "the price cut"
    if change.quality > 0:
        return "the upgrade" if market else "the reform"
    return "the new logo" if "logo" in words else "the cutback" if market else "the new order"
