"""Taking stock: the map of what has been seen, and the score."""

from kinfolk.narration.passage import Chart, Passage, section
from kinfolk.narration.rooms import room_title, when
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.text.templates import capital, listed


def map_of(view: View) -> list[Passage]:
    """The rooms that the player has been in, and those that their exits name."""
    rooms, ways = view.story.rooms, view.story.exits
    seen = [room for room in view.story.rooms if view.has_visited(room)]
    seen.sort(key=lambda room: room != view.here)
    exits = [(room, way, to) for room in seen for way, to in ways[room].items()]
    rows = [
        f"{room_title(view, room)}{' (you are here)' * (room == view.here)}: "
        + (", ".join(f"{way} to {rooms[to].name}" for way, to in ways[room].items()) or "-")
        for room in seen
    ]
    names = {room: room_title(view, room) for room in (*seen, *(to for _, _, to in exits))}
    return section("Where you have been", rows, Chart(view.here, names, tuple(seen), tuple(exits)))


def score(view: View) -> list[Passage]:
    """In a story with no points, it counts what a player might be proud of."""
    story, state = view.story, view.state
    if story.world.score or state.score:
        words = {"score": str(state.score), "most": str(story.world.score)}
        return [
            Passage("prose", view.clause("scored_of" if story.world.score else "scored", **words))
        ]
    rows = [f"Rooms seen: {sum(map(view.has_visited, story.rooms))} of {len(story.rooms)}"]
    if story.uses.trust:
        friends = [story.name(who) for who in view.cast() if view.confides(who)]
        rows.append(f"Those who would confide in you: {listed(friends) or 'nobody'}")
    if holders := [who for who, person in story.people.items() if person.secret]:
        heard = sum(who in state.confessed for who in holders)
        rows.append(f"Secrets confessed: {heard} of {len(holders)}")
    if story.facts:
        rows.append(f"Facts found: {sum(map(view.knows, story.facts))} of {len(story.facts)}")
    if state.chronicle:
        passed = sum(entry.outcome != DEADLOCK for entry in state.chronicle.values())
        rows.append(f"Questions settled: {passed} of {len(state.chronicle)} so far")
    return section(f"{capital(when(view))}. There are no points, but".removeprefix(". "), rows)


def whereabouts(view: View) -> list[Passage]:
    rows = [
        f"{capital(room.name)}: {listed([view.story.name(who) for who in present])}."
        for name, room in view.story.rooms.items()
        if (present := view.people_in(name))
    ]
    return section("Where everyone is", rows) or [Passage("prose", "There is only you.")]
