"""Commands about the game. None of them takes a tick."""

from collections.abc import Callable
from dataclasses import dataclass

from kinfolk.actions.verb import Action, Syntax
from kinfolk.errors import KinfolkError
from kinfolk.narration import standing
from kinfolk.narration.journal import journal
from kinfolk.narration.passage import Passage, section
from kinfolk.parser.grammar import usage
from kinfolk.play.table import LEFT_BEHIND, Table
from kinfolk.story.story import PLAYER

_LONGEST_NAME = 80
_UNNAMED = "quicksave"


@dataclass(frozen=True, kw_only=True)
class Command(Syntax):
    run: Callable[[Table, Action], list[Passage]]
    family: str = "About the game"


def _help(table: Table, action: Action) -> list[Passage]:
    """The forms alone fit on one screen. `help VERB` explains one."""
    syntaxes = list(table.grammar.syntaxes.values())
    if action.text:
        first_word = action.text.lower().split()[0]
        patterns = table.grammar.by_first_word.get(first_word)
        if not patterns:
            raise KinfolkError(f"There is no person or command called '{action.text[:40]}'.")
        return [
            Passage(
                "list",
                "\n".join(dict.fromkeys(f"{usage(p.syntax)}: {p.syntax.help}" for p in patterns)),
            )
        ]
    families: dict[str, list[str]] = {}
    for syntax in syntaxes:
        families.setdefault(syntax.family, []).append(usage(syntax))
    return [
        Passage(
            "list", "\n".join(f"{family}: {', '.join(forms)}" for family, forms in families.items())
        ),
        Passage(
            "prose",
            "Walking, chores and dealing with people take time, and trust fades as time passes. "
            "Looking is free. 'journal' lists what to do next, and 'help confront' explains "
            "one command.",
        ),
    ]


def _why(table: Table, action: Action) -> list[Passage]:
    if action.person == PLAYER:
        raise KinfolkError("Only you can answer that. Name someone else.")
    return standing.why(table.view, action.person)


def _save(table: Table, action: Action) -> list[Passage]:
    name, timeline = action.text or _UNNAMED, table.timeline
    if len(name) > _LONGEST_NAME:
        raise KinfolkError(f"A save's name can be at most {_LONGEST_NAME} characters long.")
    if name.casefold() == LEFT_BEHIND:
        raise KinfolkError(f"The game keeps the name '{LEFT_BEHIND}' for itself. Choose another.")
    replaced = name.casefold() in map(str.casefold, timeline.names())
    timeline.mark(name, timeline.head)
    text = f"Saved as '{name}'" + ", in place of the earlier one" * replaced
    return [Passage("note", f"[{text}{'' if timeline.on_disk else ', but only until you quit'}.]")]


def _load(table: Table, action: Action) -> list[Passage]:
    names = table.timeline.names()
    if action.text or _UNNAMED in names:
        return table.load(action.text or _UNNAMED, table.timeline.head)
    return _saves(table, action)


def _saves(table: Table, action: Action) -> list[Passage]:
    names = table.timeline.names()
    return section("Saves, for 'load NAME'", names) or [
        Passage("prose", "There are no named saves. 'save NAME' makes one.")
    ]


def _undo(table: Table, action: Action) -> list[Passage]:
    undone, parent = table.timeline.head.action, table.timeline.parent()
    if parent is None:
        raise KinfolkError("There is nothing to undo.")
    notices = table.go_to(parent)
    view = table.view
    room = table.story.rooms[view.here].name
    return [*notices, Passage("note", f"[Undone: {undone}. It is {view.time()}, in {room}.]")]


def _quit(table: Table, action: Action) -> list[Passage]:
    table.finished = True
    saved = "Your game is saved." if table.timeline.on_disk else "This game was not saved."
    return [Passage("note", f"[{saved}]")]


COMMANDS = {
    command.name: command
    for command in (
        Command(
            name="journal",
            patterns=("journal", "j|notes|leads|promises"),
            help="What to mend, what you promised, your leads and your clues.",
            run=lambda table, _: journal(table.view),
        ),
        Command(
            name="status",
            patterns=("status", "time|trust"),
            help="The time, and how far each person trusts you.",
            run=lambda table, _: standing.status(table.view),
        ),
        Command(
            name="people",
            patterns=("people", "who|relationships"),
            help="Moods and trends, and how they stand with each other.",
            run=lambda table, _: standing.people(table.view),
        ),
        Command(
            name="why",
            patterns=("why {person}",),
            help="What has moved their trust, and the reasons for what they last did.",
            run=_why,
        ),
        Command(
            name="save",
            patterns=("save {text}", "save"),
            help="Name this moment, to come back to. Every turn is saved anyway.",
            run=_save,
        ),
        Command(
            name="load",
            patterns=("load {text}", "load", "restore {text}", "restore"),
            help="Go back to a named save.",
            run=_load,
        ),
        Command(name="saves", patterns=("saves",), help="List the named saves.", run=_saves),
        Command(
            name="undo", patterns=("undo",), help="Take back the last thing you did.", run=_undo
        ),
        Command(
            name="commands",
            patterns=("help", "help {text}", "commands|h"),
            help="List the commands, or explain one.",
            run=_help,
        ),
        Command(name="quit", patterns=("quit", "q|exit"), help="Leave the game.", run=_quit),
    )
}
