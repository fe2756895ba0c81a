"""Commands that name a moment, go back to one or delete one, and that leave a game."""

import re

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage, section
from kinfolk.play.commands.command import (
    WHAT_IF,
    CommandContext,
    CommandList,
    Confirm,
    Quit,
    Restart,
)
from kinfolk.play.landmarks import date_of, moment_of
from kinfolk.saves.nodes import Ref, ref
from kinfolk.text.templates import listed

LONGEST_NAME = 80
GAME_NUMBER = re.compile(r"game \d+", re.IGNORECASE)
_UNNAMED = "quicksave"

commands = CommandList()


def _name(action: Action, otherwise: str = "") -> str:
    name = action.text or otherwise
    if not name:
        raise KinfolkError(f"Give it a name: {action.verb.split()[0]} NAME.")
    if len(name) > LONGEST_NAME:
        raise KinfolkError(f"A save's name can be at most {LONGEST_NAME} characters long.")
    if GAME_NUMBER.fullmatch(name):
        raise KinfolkError(f"'{name}' is how a whole game is listed. Use another name.")
    return name


@commands.add(
    "save {text}",
    "save",
    "save game|progress [now|here]",
    "quicksave",
    help="Name this moment, to come back to. Every turn is saved anyway.",
    costly=True,
)
def _save(context: CommandContext, action: Action) -> list[Passage]:
    name, timeline = _name(action, _UNNAMED), context.timeline
    earlier = timeline.marks().get(name.casefold())
    if earlier and earlier.moves:
        raise KinfolkError(f"'{earlier.name}' is a branch, which saves itself. Use another name.")
    timeline.mark(name, timeline.head)
    text = f"Saved as '{name}'" + ", in place of the earlier one" * bool(earlier)
    return [Passage("note", f"[{text}{'' if timeline.on_disk else ', but only until you quit'}.]")]


@commands.add(
    "load {text}",
    "load",
    "restore {text}",
    "restore",
    "load|restore|reload [last|saved] game|save",
    "quickload",
    help="Go back to a named save.",
)
def load(context: CommandContext, action: Action) -> list[Passage]:
    if action.text or _UNNAMED in context.timeline.marks():
        return context.navigator.load(action.text or _UNNAMED, context.timeline.head)
    return _list_saves(context, action)


@commands.add("saves", help="List the saves and games, with their chapter, place and date.")
def _list_saves(context: CommandContext, action: Action) -> list[Passage]:
    timeline, rows = context.timeline, []
    for name, turn in timeline.saves().items():
        found = timeline.glance(turn)
        here = " (where you are)" * (ref(turn) == ref(timeline.head))
        rows.append(f"{name}: {moment_of(context.story, found)}; {date_of(found)}{here}")
    return section("Saves, for 'load NAME'", rows) or [
        Passage("prose", "There are no named saves. 'save NAME' makes one.")
    ]


@commands.add(
    "fork {text}",
    "fork",
    "branch {text}",
    help="Name the way that you go on from here.",
    family=WHAT_IF,
)
def _fork(context: CommandContext, action: Action) -> list[Passage]:
    name, timeline = _name(action), context.timeline
    if name.casefold() in timeline.marks():
        raise KinfolkError(f"There is already a save called '{name}'. 'load {name}' goes to it.")
    timeline.mark(name, timeline.head, moves=True)
    return [Passage("note", f"[From here on, this is the branch '{name}'.]")]


def _doomed(context: CommandContext, name: str) -> list[Ref]:
    """The turns that only this save or game needs, children first."""
    timeline = context.timeline
    turn, mark = context.navigator.named(name), timeline.marks().get(name.casefold())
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
    return doomed


def _counted(turns: list[Ref]) -> str:
    return f"{len(turns)} turn{'s' * (len(turns) != 1)}"


def _delete_it(context: CommandContext, action: Action) -> list[Passage]:
    doomed = _doomed(context, action.text)
    context.timeline.delete(action.text, doomed)
    also = f", and {_counted(doomed)}" * bool(doomed)
    return [Passage("note", f"[Deleted '{action.text}'{also}.]")]


@commands.add(
    "delete {text}",
    "delete",
    help="Delete a save or a game, after asking. Turns that others need are kept.",
    family=WHAT_IF,
    on_yes=_delete_it,
)
def _delete(context: CommandContext, action: Action) -> Confirm:
    name = action.text or _name(action)
    if doomed := _doomed(context, name):
        return Confirm(f"Delete '{name}' and the {_counted(doomed)} that only it has?")
    return Confirm(f"Delete '{name}'? Its turns are kept, since others need them.")


@commands.add(
    "restart",
    "start|begin over|again",
    "start|begin [from] beginning|scratch",
    "restart|reset|new game",
    "start new game",
    help="Begin again. The game that you leave is kept.",
    costly=True,
)
def _restart(context: CommandContext, action: Action) -> Restart:
    return Restart(context.view.state.clock.seed)


@commands.add(
    "quit",
    "q",
    "quit|exit|leave|end|stop|close [this] game|playing",
    help="Leave the game.",
    costly=True,
)
def _quit(context: CommandContext, action: Action) -> Quit:
    saved = "Your game is saved." if context.timeline.on_disk else "This game was not saved."
    return Quit(Passage("note", f"[{saved}]"))
