"""The atlas's map: every room on one sheet, and the ways between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import dist

from kinfolk.reports.atlas.condition_text import conditions
from kinfolk.reports.atlas.drawing import Box, Drawing, Line, Point, Stroke, box
from kinfolk.reports.atlas.whereabouts import Place
from kinfolk.reports.room_grid import STEPS, Cell, levels, toward
from kinfolk.story.schema.common import When
from kinfolk.story.story import Story

_STAIRS = {"up": (0, -1), "down": (0, 1)}
_HEADINGS = STEPS | _STAIRS
_MOST_THINGS = 4
_ROOM_WIDTH = 166
_GAP = 44
_BENDS = (0, *(side * far for far in range(40, 361, 40) for side in (1, -1)))


@dataclass
class _Way:
    """An exit, with the one that comes back by it."""

    room: str
    out: str
    to: str
    back: str = ""


def room_map(story: Story, places: dict[str, Place]) -> Drawing:
    cells = _cells(story)
    rooms = {name: _room(story, name, places[name]) for name in story.rooms}
    ways = [(way, _label(story, way, cells)) for way in _ways(story)]
    _place(rooms, cells, ways)
    boxes, strokes = list(rooms.values()), []
    for way, label in sorted(ways, key=lambda pair: not _is_true(pair[0], cells)):
        kinds = (
            "way",
            "arrow" * (not way.back),
            "gated" * bool(_when(story, way.room, way.out) or _when(story, way.to, way.back)),
            "stairs" * (way.out in _STAIRS),
        )
        points = _course(rooms[way.room], rooms[way.to], label, boxes)
        strokes.append(Stroke(" ".join(filter(None, kinds)), points))
        boxes += [label] * bool(label.lines)
    return Drawing(boxes, strokes)


def _cells(story: Story) -> dict[str, Cell]:
    """The largest level first, and then each of the rest beside a room that leads to it."""
    exits = [(room, way, to) for room, ways in story.exits.items() for way, to in ways.items()]
    cells, *waiting = sorted(levels(story.rooms, exits), key=len, reverse=True)
    steps = [(room, _HEADINGS[way], to) for room, way, to in exits]
    steps += [(to, (-dx, -dy), room) for room, (dx, dy), to in steps]
    while waiting := [
        rest for level in waiting if (rest := {r: c for r, c in level.items() if r not in cells})
    ]:
        joins = (
            (level, cells[room], step, to)
            for level in waiting
            for room, step, to in steps
            if room in cells and to in level
        )
        apart = (waiting[0], max(cells.values()), (1, 0), next(iter(waiting[0])))
        cells |= _beside(cells, *next(joins, apart))
    return cells


def _beside(
    cells: dict[str, Cell], level: dict[str, Cell], door: Cell, step: Cell, entered: str
) -> dict[str, Cell]:
    taken, reach = set(cells.values()), len(cells) + len(level)
    columns, span = {x for x, _ in taken}, range(-reach, reach + 1)

    def cost(move: Cell) -> float:
        widens = door[0] + move[0] not in columns
        return dist(move, (0, 0)) + 0.6 * dist(move, step) + 0.1 * widens

    for dx, dy in sorted(product(span, span), key=cost):
        right, down = door[0] + dx - level[entered][0], door[1] + dy - level[entered][1]
        moved = {room: (x + right, y + down) for room, (x, y) in level.items()}
        if taken.isdisjoint(moved.values()):
            return moved
    raise AssertionError("there is always room beyond the edge")


def _room(story: Story, name: str, place: Place) -> Box:
    room, is_start = story.rooms[name], name == story.world.start
    dark, more = conditions(room.dark), len(place.things) - _MOST_THINGS
    things = [*place.things[:_MOST_THINGS], f"and {more} more"] if more > 1 else place.things
    lines = [
        Line("START" * is_start, "tag"),
        Line(room.name, "name"),
        Line(dark and ("Dark" if dark.lower() == "true" else f"Dark if {dark}"), "note"),
        Line(", ".join(place.people), "who"),
        Line(", ".join(things), "note"),
    ]
    for way, beyond in room.exits.items():
        if beyond.to in ("", name):
            fate = "leads back here" if beyond.to else "never open"
            lines.append(Line(f"{way}: {fate}", "note aside"))
    made = box("room" + " start" * is_start + " dark" * bool(dark), lines, _ROOM_WIDTH - 16)
    made.width, made.height = _ROOM_WIDTH, max(made.height + 8, 52)
    return made


def _ways(story: Story) -> list[_Way]:
    ways: list[_Way] = []
    for room, exits in story.exits.items():
        for out, to in exits.items():
            unpaired = [w for w in ways if (w.room, w.to, w.back) == (to, room, "")]
            if unpaired:
                min(unpaired, key=lambda w: not _are_opposite(w.out, out)).back = out
            elif to != room:
                ways.append(_Way(room, out, to))
    return ways


def _are_opposite(one: str, other: str) -> bool:
    (x, y), is_alike = _HEADINGS[one], (one in _STAIRS) == (other in _STAIRS)
    return is_alike and _HEADINGS[other] == (-x, -y)


def _is_true(way: _Way, cells: dict[str, Cell]) -> bool:
    """Whether its line on the page says which way it goes."""
    comes_straight_back = not way.back or _are_opposite(way.out, way.back)
    return comes_straight_back and toward(cells[way.room], way.out) == cells[way.to]


def _when(story: Story, room: str, heading: str) -> When:
    return next((way.when for name, way in story.rooms[room].exits.items() if name == heading), ())


def _label(story: Story, way: _Way, cells: dict[str, Cell]) -> Box:
    lines = []
    if name := story.doors.get((way.room, way.to)):
        door = story.things[name]
        lines.append(Line(", ".join(filter(None, (door.name, door.state))), "door"))
        lines.append(Line(door.key and f"key: {story.name(door.key)}", "note"))
    ends = [(way.room, way.out, way.to), *[(way.to, way.back, way.room)] * bool(way.back)]
    for room, heading, to in ends:
        when = _when(story, room, heading)
        is_stair_back = room == way.to and heading in _STAIRS and _are_opposite(way.out, heading)
        is_plain = _is_true(way, cells) or is_stair_back
        words = heading if _is_true(way, cells) else f"{heading} to {story.rooms[to].name}"
        if when:
            lines.append(Line(f"{words} if {conditions(when)}", "note gate"))
        elif not is_plain:
            lines.append(Line(words, "note"))
    return box("label", lines, 118)


def _place(rooms: dict[str, Box], cells: dict[str, Cell], ways: list[tuple[_Way, Box]]) -> None:
    """A gap between columns or rows is as wide as the labels that cross it."""

    def middles(axis: int) -> dict[int, float]:
        def size(one: Box) -> float:
            return (one.width, one.height)[axis]

        def crosses(way: _Way, line: int) -> bool:
            low, high = sorted((cells[way.room][axis], cells[way.to][axis]))
            return low <= line < high

        found, edge = {}, 0.0
        for line in sorted({cell[axis] for cell in cells.values()}):
            thick = max(size(rooms[room]) for room, cell in cells.items() if cell[axis] == line)
            labels = (size(label) for way, label in ways if label.lines and crosses(way, line))
            found[line] = edge + thick / 2
            edge += thick + _GAP + max(labels, default=0)
        return found

    xs, ys = middles(0), middles(1)
    for name, (x, y) in cells.items():
        rooms[name].x, rooms[name].y = xs[x], ys[y]


def _course(one: Box, other: Box, label: Box, boxes: list[Box]) -> list[Point]:
    """The straightest curve that misses what is drawn already. Puts the label on it."""
    others = [b for b in boxes if b not in (one, other)]
    best: tuple[int, list[Point]] | None = None
    for points in _curves(one, other):
        hits = sum(b.overlaps(*point, 12, 12) for b in others for point in points[::4])
        if label.lines:
            middle = points[len(points) // 2]
            hits += 10 * sum(b.overlaps(*middle, label.width, label.height) for b in boxes)
        if best is None or hits < best[0]:
            best = (hits, points)
        if not hits:
            break
    assert best
    first, middle, last = best[1][0], best[1][len(best[1]) // 2], best[1][-1]
    label.x, label.y = middle

    def handle(far: Point) -> Point:
        x, y = ((4 * middle[axis] - far[axis]) / 3 for axis in (0, 1))
        return x, y

    return [first, handle(last), handle(first), last]


def _curves(one: Box, other: Box) -> Iterator[list[Point]]:
    """Each as points along the part that lies between the two rooms."""
    dx, dy = other.x - one.x, other.y - one.y
    length = dist((dx, dy), (0, 0))
    for bend in _BENDS:
        samples = round((length + 2 * abs(bend)) / 2)
        shares = (step / samples for step in range(samples + 1))
        bulges = ((t, 4 * t * (1 - t) * bend / length) for t in shares)
        points = ((one.x + dx * t - dy * out, one.y + dy * t + dx * out) for t, out in bulges)
        yield [p for p in points if not (one.overlaps(*p, -2, -2) or other.overlaps(*p, -2, -2))]
