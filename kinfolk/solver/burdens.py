"""The things that it might ever help to put down. Any other is as well kept in hand."""

from functools import lru_cache

from kinfolk.plot.contents import contents_of
from kinfolk.story.story import Story

_HANDLING = ("take", "drop", "put in", "put on", "give", "wear", "take off")


@lru_cache(maxsize=4)
def likely_burdens(story: Story) -> frozenset[str]:
    """Those whose place some condition reads, and those that hold or light others."""
    paths = (path.partition(".") for path in contents_of(story).decided_by)
    read = {name for head, _, name in paths if head in ("has", "carries", "at", "worn")}
    return frozenset(
        name for name, thing in story.things.items() if name in read or thing.light or thing.holds
    )


@lru_cache(maxsize=4)
def possible_burdens(story: Story) -> frozenset[str]:
    """Enough for a proof."""
    everything = story.world.responses
    handling = [response for verb in _HANDLING for _, response in story.responses_to(verb)]
    is_any_thing_heeded = (
        story.responses_to("open")
        or any(response.does for response in everything)
        or any(not response.noun for response in handling)
    )
    if is_any_thing_heeded:
        return frozenset(story.things)
    found = {*likely_burdens(story), *story.visitors}
    found.update(name for name, thing in story.things.items() if thing.when)
    if handling:
        found.update(noun for r in everything for noun in (*r.noun, *r.second, *r.but))
    if _has_a_loop(story):
        # A long walk goes by another way for someone who has no key.
        found.update(story.things[door].key for door in story.doors.values())
    return frozenset(found & story.things.keys())


def _has_a_loop(story: Story) -> bool:
    passages = {frozenset((room, to)) for room, ways in story.exits.items() for to in ways.values()}
    parts = {room: {room} for room in story.rooms}
    for one, other in (passage for passage in passages if len(passage) == 2):
        if other in parts[one]:
            return True
        joined = parts[one] | parts[other]
        parts |= dict.fromkeys(joined, joined)
    return False


def is_every_thing_a_burden(story: Story) -> bool:
    carried = {n for n, thing in story.things.items() if not (thing.fixed or thing.between)}
    return carried <= possible_burdens(story)
