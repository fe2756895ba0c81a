"""Commands that move about the tree of turns, and compare its branches."""

import re
from contextlib import suppress

from kinfolk.actions.reach import discreet
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Grid, Passage, section
from kinfolk.play.commands.command import (
    WHAT_IF,
    CommandContext,
    CommandList,
)
from kinfolk.play.landmarks import landmarks, turn_called
from kinfolk.saves.nodes import Node, ref
from kinfolk.state.events import Said
from kinfolk.text.templates import listed

_BETWEEN = re.compile(r",? (?:(?:and|with|to|vs\.?|versus) )?", re.IGNORECASE)

commands = CommandList()


def _stepped(context: CommandContext, node: Node, how: str) -> list[Passage]:
    notices, view = context.navigator.go_to(node), context.view
    now = f"It is {view.time()}," if context.story.uses.clock else "You are"
    lead = f"[{how}. {now} in {context.story.rooms[view.here].name}.]"
    return [*notices, Passage("note", lead), *context.navigator.your_move(view)]


@commands.add(
    "undo",
    "undo that|it|last",
    "undo last|that move|turn|command|action",
    "take that back",
    help="Take back the last thing you did.",
)
def _undo(context: CommandContext, action: Action) -> list[Passage]:
    head, parent = context.timeline.head, context.timeline.parent()
    if parent is None:
        raise KinfolkError("There is nothing to undo.")
    context.navigator.left = head if context.navigator.left is None else context.navigator.left
    said = (event.words for event in head.events if isinstance(event, Said))
    typed = next(said, discreet(context.view, head.action))
    return _stepped(context, parent, f"Undone: {typed}")


@commands.add("redo", help="Go forward again, after an undo or a rewind.", family=WHAT_IF)
def _redo(context: CommandContext, action: Action) -> list[Passage]:
    """Toward the turn that was left, or else toward the one played last."""
    timeline = context.timeline
    tree, here = timeline.tree(), ref(timeline.head)
    if not tree.children[here]:
        raise KinfolkError("There is nothing to redo.")
    way = (
        tree.path(ref(context.navigator.left))
        if context.navigator.left and ref(context.navigator.left) in tree.turns
        else []
    )
    way = way if here in way[:-1] else tree.path(tree.tip(here))
    node = timeline.read(way[way.index(here) + 1])
    return [
        *_stepped(context, node, f"Redone: {discreet(context.view, node.action)}"),
        Passage("prose", node.text),
    ]


@commands.add(
    "timeline",
    "timeline {text}",
    "branches|history|timelines",
    "show|see|view [me] timeline|branches",
    help="Show this game's chapters, councils, crises, saves and branches.",
    family=WHAT_IF,
)
def _timeline(context: CommandContext, action: Action) -> list[Passage]:
    marks, hidden = landmarks(context.navigator, every_branch=action.text.lower() == "all")
    short = f" 'timeline all' shows {hidden} short side turning{'s' * (hidden != 1)} too." * bool(
        hidden
    )
    advice = (
        f"['rewind NUMBER' goes to any of these, and 'fork NAME' names the way you go on.{short}]"
    )
    return [*section("Timeline", [mark.line for mark in marks]), Passage("note", advice)]


@commands.add(
    "rewind {text}",
    "rewind",
    help="Go to a number from 'timeline', a save, a chapter, or the last council or crisis.",
    family=WHAT_IF,
)
def _rewind(context: CommandContext, action: Action) -> list[Passage]:
    if not action.text:
        return _timeline(context, action)
    leaving, node = (
        context.timeline.head,
        context.timeline.read(turn_called(context.navigator, action.text)),
    )
    kept = context.navigator.keep_place(leaving) if ref(node) != ref(leaving) else []
    context.timeline.branch, context.navigator.left = "", leaving
    return [*context.navigator.resume(node, "Rewound"), *kept]


@commands.add(
    "compare {text}",
    "compare",
    help="Set two saves or branches side by side. With one, the other is where you are.",
    family=WHAT_IF,
)
def _compare(context: CommandContext, action: Action) -> list[Passage]:
    from kinfolk.reports.comparison import compare
    from kinfolk.reports.history import History

    names = list(_two_names(context, action.text))
    turns = [context.timeline.history(turn_called(context.navigator, name)) for name in names]
    names = [f"moment {name}" if name.isdecimal() else name for name in names]
    found = compare(*(History(context.story, *pair) for pair in zip(names, turns, strict=True)))
    passages = [Passage("prose", found.parting)]
    for title, rows in found.tables.items():
        words = [
            f"{label}: {one} in both"
            if one == other
            else f"{label}: {one} in {names[0]}; {other} in {names[1]}"
            for label, one, other in rows
        ]
        passages += section(title, words, Grid((title, *names), tuple(rows)))
    return [*passages, Passage("prose", " ".join(found.differences))]


def _two_names(context: CommandContext, text: str) -> tuple[str, str]:
    """A name may have spaces in it, so each way of cutting the words is tried."""
    if not text:
        names = listed(context.timeline.names()) or "none yet; 'fork NAME' names a branch"
        raise KinfolkError(f"Name two: compare A B. Your saves: {names}.")
    cuts = [(text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN.finditer(text)][:12]
    pairs = [(one.strip("'\""), other.strip("'\"")) for one, other in (*cuts, ("now", text))]
    for pair in pairs:
        with suppress(KinfolkError):
            turn_called(context.navigator, pair[0]), turn_called(context.navigator, pair[1])
            return pair
    return pairs[0]
