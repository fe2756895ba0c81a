"""Laying a graph out in layers, so that its arrows run one way and seldom cross."""

from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from kinfolk.reports.atlas.drawing import Box, Drawing, Point, Stroke

_BETWEEN_LAYERS = 40
_BETWEEN_BOXES = 12
_SWEEPS = 6


class Arrow(NamedTuple):
    tail: Box
    head: Box
    kind: str = ""


def layered(boxes: list[Box], arrows: Iterable[Arrow]) -> Drawing:
    """Down the page or across it, whichever is narrower."""
    layout = _Layout(boxes, [arrow for arrow in arrows if arrow.tail is not arrow.head])
    return layout.drawn(min((True, False), key=lambda is_down: layout.drawn(is_down).width))


class _Layout:
    def __init__(self, boxes: list[Box], arrows: list[Arrow]) -> None:
        self.boxes = boxes
        ranks = _ranks(boxes, arrows)
        self.layers: list[list[Box]] = [[] for _ in range(max(ranks.values()) + 1)]
        for one in boxes:
            self.layers[ranks[one]].append(one)
        self.before: dict[Box, list[Box]] = {}
        self.after: dict[Box, list[Box]] = {}
        self.lanes: dict[tuple[Box, str, int], Box] = {}
        self.routes = [(arrow, self._route(arrow, ranks)) for arrow in arrows]
        self._untangle()

    def _route(self, arrow: Arrow, ranks: dict[Box, int]) -> list[Box]:
        """An empty box in each layer that it passes keeps a lane clear, for it and its like."""
        first, last = sorted((arrow.tail, arrow.head), key=ranks.__getitem__)
        route = [first]
        for rank in range(ranks[first] + 1, ranks[last]):
            lane = (arrow.tail, arrow.kind, rank)
            if lane not in self.lanes:
                self.lanes[lane] = Box("", [], 0, 0)
                self.layers[rank].append(self.lanes[lane])
            route.append(self.lanes[lane])
        route.append(last)
        for one, other in pairwise(route):
            self.after.setdefault(one, []).append(other)
            self.before.setdefault(other, []).append(one)
        return route

    def _sweeps(self) -> list[tuple[list[Box], dict[Box, list[Box]]]]:
        onward = [(layer, self.before) for layer in self.layers[1:]]
        back = [(layer, self.after) for layer in self.layers[-2::-1]]
        return (onward + back) * _SWEEPS

    def _untangle(self) -> None:
        places = {b: at / len(layer) for layer in self.layers for at, b in enumerate(layer)}
        for layer, neighbours in self._sweeps():
            pulls = {b: fmean(places[n] for n in neighbours.get(b, [b])) for b in layer}
            layer.sort(key=pulls.__getitem__)
            places |= {b: at / len(layer) for at, b in enumerate(layer)}

    def drawn(self, is_down: bool) -> Drawing:
        everything = [b for layer in self.layers for b in layer]
        breadths = {b: b.width if is_down else b.height for b in everything}
        depths = {b: b.height if is_down else b.width for b in everything}
        sideways: dict[Box, float] = {}
        for layer in self.layers:
            sideways |= _spread(layer, [0] * len(layer), breadths)
        for layer, neighbours in self._sweeps():
            wishes = [fmean(sideways[n] for n in neighbours.get(b, [b])) for b in layer]
            sideways |= _spread(layer, wishes, breadths)

        def point(along: float, side: float) -> Point:
            return (side, along) if is_down else (along, side)

        bands: dict[Box, tuple[float, float]] = {}
        start = 0.0
        for layer in self.layers:
            end = start + max((depths[b] for b in layer), default=0)
            for one in layer:
                bands[one] = (start, end)
                one.x, one.y = point(start + depths[one] / 2, sideways[one])
            slants = (abs(sideways[b] - sideways[n]) for b in layer for n in self.after.get(b, ()))
            start = end + _BETWEEN_LAYERS + min(50, max(slants, default=0) / 12)
        strokes = []
        for arrow, route in self.routes:
            # Otherwise it would lie on top of the arrow that it answers.
            shift = 0 if route[0] is arrow.tail else 9
            stops = [(bands[route[0]][0] + depths[route[0]], sideways[route[0]] + shift)]
            for one, other in pairwise(route):
                side, next_side = sideways[one] + shift, sideways[other] + shift
                end, start = bands[one][1], bands[other][0]
                if stops[-1][0] < end:
                    stops += [stops[-1], (end, side), (end, side)]
                middle = (end + start) / 2
                stops += [(middle, side), (middle - 6, next_side), (start, next_side)]
            points = [point(*stop) for stop in stops]
            strokes.append(Stroke(f"arrow {arrow.kind}".strip(), points[:: -1 if shift else 1]))
        return Drawing(self.boxes, strokes)


def _ranks(boxes: list[Box], arrows: list[Arrow]) -> dict[Box, int]:
    """Each box's layer. An arrow that closes a circle is left to run backward."""
    heads: dict[Box, list[Box]] = {b: [] for b in boxes}
    for arrow in arrows:
        heads[arrow.tail].append(arrow.head)
    led_to = {arrow.head for arrow in arrows}
    finished: dict[Box, int] = {}
    seen: set[Box] = set()
    for root in boxes[:1] + sorted(boxes, key=led_to.__contains__):
        trail = [] if root in seen else [root]
        while trail:
            seen.add(trail[-1])
            if onward := next((b for b in heads[trail[-1]] if b not in seen), None):
                trail.append(onward)
            else:
                finished[trail.pop()] = len(finished)
    later: dict[Box, list[Box]] = {b: [] for b in boxes}
    for arrow in arrows:
        last, first = sorted((arrow.tail, arrow.head), key=finished.__getitem__)
        later[first].append(last)
    ranks = dict.fromkeys(boxes, 0)
    for one in reversed(finished):
        for other in later[one]:
            ranks[other] = max(ranks[other], ranks[one] + 1)
    for one in finished:
        if later[one] and one not in led_to:
            ranks[one] = min(ranks[other] for other in later[one]) - 1
    return ranks


def _spread(layer: list[Box], wishes: list[float], breadths: dict[Box, float]) -> dict[Box, float]:
    """As near to their wishes as they can be, in order. Those that would collide move as one."""
    offsets, edge = [], 0.0
    for one in layer:
        offsets.append(edge + breadths[one] / 2)
        edge += breadths[one] + _BETWEEN_BOXES
    runs: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        runs.append([wish - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    shifts = [shift for run in runs for shift in [fmean(run)] * len(run)]
    return {b: offset + shift for b, offset, shift in zip(layer, offsets, shifts, strict=True)}
