"""Rooms on a grid, each at its compass point, for the terminal's map and the atlas's."""

from collections import deque
from collections.abc import Collection, Iterable

Cell = tuple[int, int]

STEPS: dict[str, Cell] = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
    "northeast": (1, -1),
    "northwest": (-1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
}


def toward(cell: Cell, way: str) -> Cell | None:
    return (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]) if way in STEPS else None


def levels(rooms: Collection[str], exits: Iterable[tuple[str, str, str]]) -> list[dict[str, Cell]]:
    """Sets of rooms that each fit on one grid. Crooked ways can put a room in more than one."""
    steps: dict[str, list[tuple[Cell, str]]] = {room: [] for room in rooms}
    for room, way, to in exits:
        if step := STEPS.get(way):
            steps[room].append((step, to))
            steps[to].append(((-step[0], -step[1]), room))
    found: list[dict[str, Cell]] = []
    for start in rooms:
        if any(start in level for level in found):
            continue
        cells, waiting = {start: (0, 0)}, deque([start])
        while waiting:
            room = waiting.popleft()
            for (dx, dy), to in steps[room]:
                cell = (cells[room][0] + dx, cells[room][1] + dy)
                if to not in cells and cell not in cells.values():
                    cells[to] = cell
                    waiting.append(to)
        found.append(cells)
    return found
