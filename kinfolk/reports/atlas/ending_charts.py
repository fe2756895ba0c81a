"""A drawing for each ending. What would overfill one is continued in a drawing of its own."""

from collections import Counter
from typing import NamedTuple

from kinfolk.reports.atlas.condition_text import conditions
from kinfolk.reports.atlas.drawing import Box, Drawing, Line, box
from kinfolk.reports.atlas.layers import Arrow, layered
from kinfolk.reports.atlas.needs import ENOUGH, Needs, Step
from kinfolk.story.story import Story
from kinfolk.text.templates import capital

_MOST_STEPS = 40


class Chart(NamedTuple):
    root: Step
    anchor: str
    drawing: Drawing


class EndingChart(NamedTuple):
    name: str
    when: str
    rivals: list[str]
    """The titles of the endings that are tried before it."""
    chart: Chart


def ending_charts(story: Story) -> tuple[list[EndingChart], list[Chart]]:
    """The endings, and their continuations."""
    needs, charts, endings = Needs(story), _Charts(), []
    rivals: list[str] = []
    for name, ending in story.world.endings.items():
        chart = charts.chart(needs.ending(name), f"ending-{name}")
        is_tried = bool(ending.when or story.chapters)
        endings.append(EndingChart(name, conditions(ending.when), rivals * is_tried, chart))
        rivals += [ending.title] * bool(ending.when)
    return endings, [charts.chart(step, charts.anchors[step]) for step in charts.continued]


class _Charts:
    def __init__(self) -> None:
        self.continued: list[Step] = []
        """It grows as it is worked through."""
        self.anchors: dict[Step, str] = {}
        """Of the continuation in which each step's own needs are drawn."""

    def chart(self, root: Step, anchor: str) -> Chart:
        steps, opened = self._chosen(root, anchor)
        uses = Counter(part for step in opened for part in _onward(step))
        # A need that has one cause shares its box, which halves the length of a chain.
        sole = {
            step: step.parts[0]
            for step in opened
            if step.kind == "need" and step.joins != ENOUGH and len(step.parts) == 1
            if uses[step.parts[0]] == 1
        }
        shown = [step for step in steps if step not in sole.values()]
        # The reason goes where the trouble lies: on the last step that nothing below explains.
        reasons = {
            step: sole.get(step, step).reason or step.reason
            for at, step in enumerate(shown)
            if not any(p.reason and p not in shown[: at + 1] for p in sole.get(step, step).parts)
        }
        boxes = {s: self._box(s, sole.get(s), s in opened, reasons.get(s, "")) for s in shown}
        arrows = [
            Arrow(boxes[step], boxes[part], _kind_of_arrow(sole.get(step, step), part))
            for step in boxes
            if step in opened
            for part in _onward(sole.get(step, step))
        ]
        return Chart(root, anchor, layered(list(boxes.values()), arrows))

    def _chosen(self, root: Step, anchor: str) -> tuple[list[Step], list[Step]]:
        """The steps that fit, nearest first, and those of them whose own parts are drawn."""
        steps, opened = [root], []
        for step in steps:
            if step.kind == "need" and step.parts and step is not root:
                is_drawn = root.kind != "ending" and step in self.anchors
                if is_drawn or len({*steps, *_down_to_needs(step)}) > _MOST_STEPS:
                    if step not in self.anchors:
                        self.anchors[step] = f"need-{len(self.continued)}"
                        self.continued.append(step)
                    continue
                if root.kind != "ending":
                    self.anchors[step] = anchor
            opened.append(step)
            steps += [part for part in dict.fromkeys(_down_to_needs(step)) if part not in steps]
        return steps, opened

    def _box(self, step: Step, cause: Step | None, is_opened: bool, reason: str) -> Box:
        last = cause or step
        lines = [Line(capital(step.text)) if step.kind == "cause" else Line(step.text, "name")]
        lines += [Line(f"by {cause.text}")] if cause else []
        lines += [Line(note, "note") for note in last.notes]
        if not step.is_possible:
            lines.insert(0, Line("IMPOSSIBLE", "alarm"))
            lines.append(Line(reason, "note why"))
        if not is_opened:
            lines.append(Line("continued →", "tag"))
        elif len(last.parts) > 1 or (last.parts and last.joins == ENOUGH):
            lines.append(Line(last.joins.upper(), "tag"))
        kind = f"{step.kind} {last.joins.split()[0]}" + " impossible" * (not step.is_possible)
        made = box(kind, lines, 240 if reason else 170, "" if is_opened else self.anchors[step])
        made.tooltip = last.in_full
        return made


def _onward(step: Step) -> list[Step]:
    return list(dict.fromkeys((*step.parts, *step.helps)))


def _down_to_needs(step: Step) -> list[Step]:
    """A drawing breaks off only at a need, so these come with the step."""
    parts = _onward(step)
    return parts + [below for p in parts if p.kind != "need" for below in _down_to_needs(p)]


def _kind_of_arrow(step: Step, part: Step) -> str:
    if part not in step.parts:
        return "helps"
    return step.joins.split()[0] if len(step.parts) > 1 else ""
