"""Commands about the game. None of them takes a tick."""

from collections.abc import Callable
from dataclasses import dataclass

from kinfolk.actions.verb import Action, Syntax
from kinfolk.errors import KinfolkError
from kinfolk.narration import council, trust
from kinfolk.narration.journal import journal, pointers
from kinfolk.narration.passage import Passage, section
from kinfolk.parser.grammar import usage
from kinfolk.play.table import Table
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
        if syntax.family:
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
    if not action.person:
        present = table.view.people_in(table.view.here)
        if len(present) != 1:
            raise KinfolkError("Say who: why NAME.")
        return trust.why(table.view, present[0])
    if action.person == PLAYER:
        raise KinfolkError("Only you can answer that. Name someone else.")
    return trust.why(table.view, action.person)


def _why_everyone(table: Table, action: Action) -> list[Passage]:
    """Alone, `why` explains the last council's noes, or its ayes if there were none."""
    view = table.view
    entries = list(view.state.chronicle.values())
    if not entries or action.person:
        return _why(table, action)
    noes = {
        v.who for e in entries if e.chapter == entries[-1].chapter for v in e.votes if not v.yes
    }
    return [
        p for who in view.story.seats if who in noes or not noes for p in council.votes(view, who)
    ]


def _hint(table: Table, action: Action) -> list[Passage]:
    """A nudge first. Asked again it is plainer, and then it gives the commands."""
    view = table.view
    leads = [lead for lead in pointers(view) if lead.commands] or pointers(view)
    if not leads:
        return [Passage("prose", view.clause(f"hint_{view.state.clock.phase}"))]
    lead = leads[0]
    commands = f"Type: {'. '.join(lead.commands).replace('_', ' ')}" if lead.commands else ""
    levels = [text for text in (lead.text, lead.hint, commands) if text]
    level = min(table.hinted[1] + 1, len(levels) - 1) if table.hinted[0] == lead.text else 0
    table.hinted = (lead.text, level)
    more = [Passage("note", "[Ask again for a plainer hint.]")] * (level + 1 < len(levels))
    return [Passage("prose", levels[level]), *more]


def _save(table: Table, action: Action) -> list[Passage]:
    name, timeline = action.text or _UNNAMED, table.timeline
    if len(name) > _LONGEST_NAME:
        raise KinfolkError(f"A save's name can be at most {_LONGEST_NAME} characters long.")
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
    return [
        *notices,
        Passage("note", f"[Undone: {undone}. It is {view.time()}, in {room}.]"),
        *table.your_move(view),
    ]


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
            name="hint",
            patterns=("hint", "hints|stuck"),
            help="A nudge. Ask again for more.",
            run=_hint,
        ),
        Command(
            name="motion",
            patterns=("motion", "agenda|options|m"),
            help="Tonight's questions, the options, and where those you have asked stand.",
            run=lambda table, _: council.motion(table.view),
        ),
        Command(
            name="standing",
            patterns=("standing", "fund|resources"),
            help="The fund, and each voter's money, reputation, hours and standing.",
            run=lambda table, _: council.standing(table.view),
        ),
        Command(
            name="recap",
            patterns=("recap", "chronicle"),
            help="What has been decided so far.",
            run=lambda table, _: council.recap(table.view),
        ),
        Command(
            name="status",
            patterns=("status", "time|trust"),
            help="The time, and how far each person trusts you.",
            run=lambda table, _: trust.status(table.view),
        ),
        Command(
            name="people",
            patterns=("people", "who|relationships"),
            help="Moods and trends, and how they stand with each other.",
            run=lambda table, _: trust.people(table.view),
        ),
        Command(
            name="why",
            patterns=("why {person}", "why"),
            help="What has moved their trust, and their reasons. Alone, explains the last vote.",
            run=_why_everyone,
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
