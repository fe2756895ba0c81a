"""Drawing a map from a story's exits, with each room at its compass point."""

from rich.text import Text

from kinfolk.narration.passage import Chart
from kinfolk.reports.room_grid import levels, toward

_LINES = {(0, 1): "│", (1, 0): "─", (1, 1): "╲", (1, -1): "╱"}  # noqa: RUF001
_ASCII = str.maketrans("│─╲╱╳", "|-\\/X")  # noqa: RUF001
_GAP = 3


def draw_map(chart: Chart, width: int, fancy: bool) -> Text | None:
    """The largest level, with other ways listed. None if it would not fit, and words must serve."""
    cells = max(levels(chart.names, chart.exits), key=len)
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
        is_true = room in cells and to in cells and toward(cells[room], way) == cells[to]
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
