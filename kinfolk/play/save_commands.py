"""How the commands about saves, branches and files are typed."""

from kinfolk.play.command import Command, from_module

_WHAT_IF = "What if"

SAVE_COMMANDS = (
    Command(
        name="save",
        patterns=("save {text}", "save", "save game|progress [now|here]", "quicksave"),
        help="Name this moment, to come back to. Every turn is saved anyway.",
        costly=True,
        run=from_module("branching", "save"),
    ),
    Command(
        name="load",
        patterns=(
            "load {text}",
            "load",
            "restore {text}",
            "restore",
            "load|restore|reload [last|saved] game|save",
            "reload|quickload",
        ),
        help="Go back to a named save.",
        run=from_module("branching", "load"),
    ),
    Command(
        name="saves",
        patterns=("saves",),
        help="List the saves and games, with their chapter, place and date.",
        run=from_module("branching", "saves"),
    ),
    Command(
        name="undo",
        patterns=(
            "undo",
            "undo that|it|last",
            "undo last|that move|turn|command|action",
            "take that back",
        ),
        help="Take back the last thing you did.",
        run=from_module("branching", "undo"),
    ),
    Command(
        name="redo",
        patterns=("redo",),
        help="Go forward again, after an undo or a rewind.",
        family=_WHAT_IF,
        run=from_module("branching", "redo"),
    ),
    Command(
        name="timeline",
        patterns=(
            "timeline",
            "timeline {text}",
            "branches|history|timelines",
            "show|see|view [me] timeline|branches",
        ),
        help="Show this game's chapters, councils, crises, saves and branches.",
        family=_WHAT_IF,
        run=from_module("branching", "timeline"),
    ),
    Command(
        name="rewind",
        patterns=("rewind {text}", "rewind"),
        help=("Go to a number from 'timeline', a save, a chapter, or the last council or crisis."),
        family=_WHAT_IF,
        run=from_module("branching", "rewind"),
    ),
    Command(
        name="fork",
        patterns=("fork {text}", "fork", "branch {text}"),
        help="Name the way that you go on from here.",
        family=_WHAT_IF,
        run=from_module("branching", "fork"),
    ),
    Command(
        name="compare",
        patterns=("compare {text}", "compare"),
        help="Set two saves or branches side by side. With one, the other is where you are.",
        family=_WHAT_IF,
        run=from_module("comparing", "compare_command"),
    ),
    Command(
        name="delete",
        patterns=("delete {text}", "delete"),
        help="Delete a save or a game, after asking. Turns that others need are kept.",
        family=_WHAT_IF,
        run=from_module("branching", "delete"),
    ),
    Command(
        name="export",
        patterns=("export {text}", "export"),
        help="'export NAME FILE' writes one saved game to a new file.",
        family=_WHAT_IF,
        run=from_module("carrying", "export"),
    ),
    Command(
        name="import",
        patterns=("import {text}", "import"),
        help="'import FILE' brings in a game that was exported.",
        family=_WHAT_IF,
        run=from_module("carrying", "import_"),
    ),
    Command(
        name="record",
        patterns=("record {text}", "record"),
        help="'record FILE' writes the play so far as a script.",
        run=from_module("carrying", "record"),
    ),
)
