"""Each speaker's conversation by chapter: drawings of the beats that are joined, and the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from kinfolk.plot.formulas import Test
from kinfolk.reports.atlas.beat_entries import Entry, entries_of
from kinfolk.reports.atlas.beat_links import End, Links, Offshoot, owner
from kinfolk.reports.atlas.condition_text import worded
from kinfolk.reports.atlas.drawing import Box, Drawing, Line, box
from kinfolk.reports.atlas.layers import Arrow, layered
from kinfolk.story.story import Story
from kinfolk.text.templates import capital

_MOST_ELSEWHERE = 3
_MOST_BEATS = 14


class Others(NamedTuple):
    """The beats of other drawings, on one side of a condition, that are only counted."""

    test: Test
    are_openers: bool
    number: int = 0


Sheet = Entry
"""Beats that are drawn together are known by one of them."""
Node = End | Test | Others
Link = tuple[Node, Node, str]


class Cluster(NamedTuple):
    drawing: Drawing
    entries: list[Entry]


class Chapter(NamedTuple):
    title: str
    beats: int
    clusters: list[Cluster]
    subjects: dict[str, list[Entry]]
    """The beats that are joined to nothing."""


class Speaker(NamedTuple):
    name: str
    beats: int
    chapters: list[Chapter]


def conversations(story: Story) -> list[Speaker]:
    entries = entries_of(story)
    sheets, speakers = _Sheets(entries, Links(story, entries)), []
    for who in story.speakers:
        own: dict[int, list[Entry]] = {}
        for entry in (entry for entry in entries if entry.who == who):
            own.setdefault(entry.chapter, []).append(entry)
        if chapters := [_chapter(story, own[number], sheets) for number in sorted(own)]:
            beats = sum(chapter.beats for chapter in chapters)
            speakers.append(Speaker(capital(story.name(who)), beats, chapters))
    return speakers


class _Sheets:
    """Each has a few joined beats of one speaker and chapter. A link between two is on both."""

    def __init__(self, entries: list[Entry], links: Links) -> None:
        self.links: dict[Sheet, dict[Link, None]] = {}
        self._fellows = {entry: [entry] for entry in entries}
        gates = [
            (test, openers, list(readers))
            for test, readers in links.readers.items()
            if (openers := links.openers(test)) and len({*map(owner, (*openers, *readers))}) > 1
        ]
        for tail, head, _ in links.direct:
            self._gather([tail, head])
        for ends in sorted((openers + readers for _, openers, readers in gates), key=len):
            self._gather(ends)
        for tail, head, kind in links.direct:
            for sheet in (self.of(tail), self.of(head)):
                self._add(sheet, tail, head, kind)
        for gate in gates:
            self._add_gate(*gate)

    def of(self, end: End) -> Sheet:
        return self._fellows[owner(end)][0]

    def _gather(self, ends: list[End]) -> None:
        filling: dict[tuple[str, int], list[Entry]] = {}
        for entry in map(owner, ends):
            own = self._fellows[entry]
            group = filling.setdefault((entry.who, entry.chapter), own)
            if group is not own and len(group) + len(own) <= _MOST_BEATS:
                group += own
                self._fellows |= dict.fromkeys(own, group)
            else:
                filling[entry.who, entry.chapter] = min(group, own, key=len)

    def _add(self, sheet: Sheet, tail: Node, head: Node, kind: str) -> None:
        one, other = (
            owner(end) if isinstance(end, Offshoot) and self.of(end) is not sheet else end
            for end in (tail, head)
        )
        self.links.setdefault(sheet, {})[one, other, kind] = None

    def _add_gate(self, test: Test, openers: list[End], readers: list[End]) -> None:
        opening, reading = (dict.fromkeys(map(self.of, ends)) for ends in (openers, readers))
        for sheet in opening | reading:
            for node in self._shown(sheet, openers, sheet in reading, Others(test, True)):
                self._add(sheet, node, test, "opens")
            for node in self._shown(sheet, readers, sheet in opening, Others(test, False)):
                self._add(sheet, test, node, "opens")

    def _shown(self, sheet: Sheet, ends: list[End], with_others: bool, rest: Others) -> list[Node]:
        here = [end for end in ends if self.of(end) is sheet]
        away = list(dict.fromkeys(owner(end) for end in ends if with_others and end not in here))
        if len(away) <= _MOST_ELSEWHERE:
            return [*here, *away]
        kept = _MOST_ELSEWHERE - 1
        return [*here, *away[:kept], rest._replace(number=len(away) - kept)]


def _chapter(story: Story, entries: list[Entry], sheets: _Sheets) -> Chapter:
    clusters = [
        cluster
        for sheet in dict.fromkeys(map(sheets.of, entries))
        for own in [[entry for entry in entries if sheets.of(entry) is sheet]]
        for cluster in _clusters(story, own, list(sheets.links.get(sheet, ())))
    ]
    clusters.sort(key=lambda cluster: -cluster.drawing.width)
    drawn = {entry for cluster in clusters for entry in cluster.entries}
    subjects: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.subject):
        if entry not in drawn:
            subjects.setdefault(entry.subject, []).append(entry)
    number = entries[0].chapter
    titles = "".join(f": {chapter.title}" for chapter in story.chapters[number - 1 : number])
    title = f"Chapter {number}{titles}" if number else "Any chapter"
    return Chapter(title, len(entries), clusters, subjects)


def _clusters(story: Story, own: list[Entry], links: list[Link]) -> Iterator[Cluster]:
    """A question whose replies lead nowhere is not worth a drawing."""
    for nodes in _parts(links):
        if sum(not (isinstance(n, Offshoot) and n.kind == "reply") for n in nodes) > 1:
            boxes = {node: _box(story, own, node) for node in nodes}
            arrows = (Arrow(boxes[a], boxes[b], kind) for a, b, kind in links if a in boxes)
            yield Cluster(layered(list(boxes.values()), arrows), [e for e in own if e in boxes])


def _parts(links: list[Link]) -> Iterator[list[Node]]:
    neighbours: dict[Node, list[Node]] = {}
    for tail, head, _ in links:
        neighbours.setdefault(tail, []).append(head)
        neighbours.setdefault(head, []).append(tail)
    while neighbours:
        part = [next(iter(neighbours))]
        for node in part:
            part += [other for other in dict.fromkeys(neighbours.pop(node)) if other not in part]
        yield part


def _box(story: Story, own: list[Entry], node: Node) -> Box:
    match node:
        case Test():
            return box("condition", [Line(worded(node), "note")], 150)
        case Others():
            return box("elsewhere", [Line(f"and {node.number} more elsewhere", "note")])
        case Offshoot(kind="reply"):
            return box("reply", [Line(f"“{node.text}”")], 150)
        case Offshoot():
            tag = Line("EVIDENCE" * (node.kind == "evidence"), "tag")
            return box(node.kind, [tag, Line(node.text)], 150)
    if node in own:
        return box("beat", [Line(node.question)], link=node.anchor)
    speaker = story.name(node.who) * (node.who != own[0].who)
    chapter = f"chapter {node.chapter}" * (node.chapter not in (0, own[0].chapter))
    heading = capital(", ".join(filter(None, (speaker, chapter))))
    lines = [Line(heading, "tag"), Line(node.question, "note")]
    return box("elsewhere", lines, link=node.anchor)
