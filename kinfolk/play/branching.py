"""Commands that move about the tree of turns, and name and prune its branches."""

import re

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage, section
from kinfolk.parser.results import Reading
from kinfolk.play.landmarks import date_of, landmarks, moment_of, turn_called
from kinfolk.play.table import Table
from kinfolk.saves.nodes import Node, Ref, ref
from kinfolk.text.templates import listed

LONGEST_NAME = 80
GAME_NUMBER = re.compile(r"game \d+", re.IGNORECASE)
_UNNAMED = "quicksave"


def _name(action: Action, otherwise: str = "") -> str:
    name = action.text or otherwise
    if not name:
        raise KinfolkError(f"Give it a name: {action.verb} NAME.")
    if len(name) > LONGEST_NAME:
        raise KinfolkError(f"A save's name can be at most {LONGEST_NAME} characters long.")
    if GAME_NUMBER.fullmatch(name):
        raise KinfolkError(f"'{name}' is how a whole game is listed. Use another name.")
    return name


def save(table: Table, action: Action) -> list[Passage]:
    name, timeline = _name(action, _UNNAMED), table.timeline
    earlier = timeline.marks().get(name.casefold())
    if earlier and earlier.moves:
        raise KinfolkError(f"'{earlier.name}' is a branch, which saves itself. Use another name.")
    timeline.mark(name, timeline.head)
    text = f"Saved as '{name}'" + ", in place of the earlier one" * bool(earlier)
    return [Passage("note", f"[{text}{'' if timeline.on_disk else ', but only until you quit'}.]")]


def fork(table: Table, action: Action) -> list[Passage]:
    name, timeline = _name(action), table.timeline
    if name.casefold() in timeline.marks():
        raise KinfolkError(f"There is already a save called '{name}'. 'load {name}' goes to it.")
    timeline.mark(name, timeline.head, moves=True)
    return [Passage("note", f"[From here on, this is the branch '{name}'.]")]


def load(table: Table, action: Action) -> list[Passage]:
    if action.text or _UNNAMED in table.timeline.marks():
        return table.load(action.text or _UNNAMED, table.timeline.head)
    return saves(table, action)


def saves(table: Table, action: Action) -> list[Passage]:
    timeline, rows = table.timeline, []
    named = {mark.name: mark.turn for mark in timeline.marks().values()}
    games = {name: row for name, row in timeline.games().items() if row not in named.values()}
    for name, turn in (named | games).items():
        found = timeline.glance(turn)
        here = " (where you are)" * (ref(turn) == ref(timeline.head))
        rows.append(f"{name}: {moment_of(table.story, found)}; {date_of(found)}{here}")
    return section("Saves, for 'load NAME'", rows) or [
        Passage("prose", "There are no named saves. 'save NAME' makes one.")
    ]


def _stepped(table: Table, node: Node, how: str) -> list[Passage]:
    notices, view = table.go_to(node), table.view
    lead = f"[{how}. It is {view.time()}, in {table.story.rooms[view.here].name}.]"
    return [*notices, Passage("note", lead), *table.your_move(view)]


def undo(table: Table, action: Action) -> list[Passage]:
    head, parent = table.timeline.head, table.timeline.parent()
    if parent is None:
        raise KinfolkError("There is nothing to undo.")
    table.left = head if table.left is None else table.left
    return _stepped(table, parent, f"Undone: {head.action}")


def redo(table: Table, action: Action) -> list[Passage]:
    """Toward the turn that was left, or else toward the one played last."""
    timeline = table.timeline
    tree, here = timeline.tree(), ref(timeline.head)
    if not tree.children[here]:
        raise KinfolkError("There is nothing to redo.")
    way = tree.path(ref(table.left)) if table.left and ref(table.left) in tree.turns else []
    way = way if here in way[:-1] else tree.path(tree.tip(here))
    node = timeline.read(way[way.index(here) + 1])
    return [*_stepped(table, node, f"Redone: {node.action}"), Passage("prose", node.text)]


def timeline(table: Table, action: Action) -> list[Passage]:
    marks, hidden = landmarks(table, every_branch=action.text.lower() == "all")
    short = f" 'timeline all' shows {hidden} short side turning{'s' * (hidden != 1)} too." * bool(
        hidden
    )
    advice = (
        f"['rewind NUMBER' goes to any of these, and 'fork NAME' names the way you go on.{short}]"
    )
    return [*section("Timeline", [mark.line for mark in marks]), Passage("note", advice)]


def rewind(table: Table, action: Action) -> list[Passage]:
    if not action.text:
        return timeline(table, action)
    leaving, node = table.timeline.head, table.timeline.read(turn_called(table, action.text))
    kept = table.keep_place(leaving) if ref(node) != ref(leaving) else []
    table.timeline.branch, table.left = "", leaving
    return [*table.resume(node, "Rewound"), *kept]


def delete(table: Table, action: Action) -> list[Passage]:
    timeline, name = table.timeline, action.text or _name(action)
    turn, mark = table.named(name), timeline.marks().get(name.casefold())
    tree = timeline.tree(turn)
    others = [m for m in timeline.marks().values() if m != mark and ref(m.turn) in tree.turns]
    needed = {ref(timeline.head), *(ref(other.turn) for other in others)}
    if mark:
        doomed: list[Ref] = []
        for step in reversed(tree.path(ref(turn))):
            if step in needed or len(tree.children[step]) > bool(doomed):
                break
            doomed.append(step)
    elif needed & set(tree.below(tree.root)):
        held = listed([f"'{other.name}'" for other in others]) or "the game that you are playing"
        raise KinfolkError(f"That game is needed by {held}.")
    else:
        doomed = list(tree.below(tree.root))[::-1]
    turns = f"{len(doomed)} turn{'s' * (len(doomed) != 1)}"
    if not table.confirmed:
        table.dialogue.asked = Reading((action,))
        loses = f" and the {turns} that only it has" if doomed else "? Its turns are kept"
        end = "?" if doomed else ", since others need them."
        return [Passage("prose", f"Delete '{name}'{loses}{end} Type yes or no.")]
    timeline.delete(name, doomed)
    return [Passage("note", f"[Deleted '{name}'{f', and {turns}' * bool(doomed)}.]")]
