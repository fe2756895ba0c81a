"""Drawing a map from a story's exits, with each room at its compass point."""

from collections import deque

from rich.text import Text

from kinfolk.narration.passage import Chart

Cell = tuple[int, int]

_STEPS: dict[str, Cell] = {
    "north": (0, -1),
    "south": (0, 1),
    "east": (1, 0),
    "west": (-1, 0),
    "northeast": (1, -1),
    "northwest": (-1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
}
_LINES = {(0, 1): "│", (1, 0): "─", (1, 1): "╲", (1, -1): "╱"}  # noqa: RUF001
_ASCII = str.maketrans("│─╲╱╳", "|-\\/X")  # noqa: RUF001
_GAP = 3


def draw_map(chart: Chart, width: int, fancy: bool) -> Text | None:
    """None if it would not fit, in which case the words will serve."""
    cells = _lay_out(chart)
    labels = {room: chart.names[room] for room in cells}
    labels |= {room: f"[{labels[room]}]" for room in cells if room == chart.here}
    columns = sorted({x for x, _ in cells.values()})
    starts, sizes, at = {}, {}, 2
    for x in columns:
        sizes[x] = max(len(labels[room]) for room, cell in cells.items() if cell[0] == x) + 2
        starts[x], at = at, at + sizes[x] + _GAP
    if at - _GAP > width:
        return None
    top = min(y for _, y in cells.values())
    grid = [[" "] * at for _ in range(2 * (max(y for _, y in cells.values()) - top) + 1)]
    undrawn: list[tuple[tuple[str, str], str]] = []
    for room, way, to in chart.exits:
        (x, y), (x2, y2) = sorted((cells.get(room, (0, 0)), cells.get(to, (0, 0))))
        is_true = room in cells and to in cells and _toward(cells[room], way) == cells[to]
        if not is_true:
            if not any(other == (to, room) for other, _ in undrawn):
                undrawn.append(((room, to), way))
            continue
        row, line = y + y2 - 2 * top, _LINES[x2 - x, y2 - y]
        if y == y2:
            for column in range(starts[x] + sizes[x] // 2, starts[x2] + sizes[x2] // 2):
                grid[row][column] = line
        else:
            column = starts[x] + (sizes[x] // 2 if x == x2 else sizes[x] + _GAP // 2)
            grid[row][column] = line if grid[row][column] in (" ", line) else "╳"  # noqa: RUF001
    rows = ["".join(row) if fancy else "".join(row).translate(_ASCII) for row in grid]
    text = Text()
    for index, ways in enumerate(rows):
        done = 0
        for room, (x, y) in sorted(cells.items(), key=lambda item: item[1]):
            if 2 * (y - top) == index:
                label = f" {labels[room]} "
                start = starts[x] + (sizes[x] - len(label)) // 2
                style = "bold" if room == chart.here else "" if room in chart.seen else "dim"
                text.append(ways[done:start], "dim").append(label, style)
                done = start + len(label)
        text.append(ways[done:].rstrip() + "\n", "dim")
    for (room, to), way in undrawn:
        text.append(f"\n  {chart.names[room]}: {way} to {chart.names[to]}")
    if chart.here not in cells:
        text.append(f"\n  You are in: {chart.names[chart.here]}", "bold")
    unseen = [name for room, name in chart.names.items() if room not in chart.seen]
    return text.append(f"\n  Not yet seen: {', '.join(unseen)}" * bool(unseen), "dim")


def _toward(cell: Cell, way: str) -> Cell | None:
    return (cell[0] + _STEPS[way][0], cell[1] + _STEPS[way][1]) if way in _STEPS else None


def _lay_out(chart: Chart) -> dict[str, Cell]:
    """The largest set of rooms that fit on one level. Stairs and crooked ways are listed."""
    steps: dict[str, list[tuple[Cell, str]]] = {room: [] for room in chart.names}
    for room, way, to in chart.exits:
        if step := _STEPS.get(way):
            steps[room].append((step, to))
            steps[to].append(((-step[0], -step[1]), room))
    levels: list[dict[str, Cell]] = []
    for start in chart.names:
        if any(start in level for level in levels):
            continue
        cells, waiting = {start: (0, 0)}, deque([start])
        while waiting:
            room = waiting.popleft()
            for (dx, dy), to in steps[room]:
                cell = (cells[room][0] + dx, cells[room][1] + dy)
                if to not in cells and cell not in cells.values():
                    cells[to] = cell
                    waiting.append(to)
        levels.append(cells)
    return max(levels, key=len)
