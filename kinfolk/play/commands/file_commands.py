"""Commands that write and read files, as far as the host has granted them."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.mechanics.story_edits import fit_to_story
from kinfolk.narration.passage import Passage
from kinfolk.narration.relationships import people
from kinfolk.play.commands.bookmarks import GAME_NUMBER, LONGEST_NAME
from kinfolk.play.commands.command import WHAT_IF, CommandContext, CommandList
from kinfolk.saves.nodes import Node
from kinfolk.state.events import Chose
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import one_line

commands = CommandList()


def _unquoted(text: str) -> str:
    return text.strip("'\"“”‘’")


def _write_new(path: Path, content: bytes) -> None:
    """No file is ever written over, and none is left half-written."""
    try:
        file = path.open("xb")
    except FileExistsError as error:
        raise KinfolkError(f"{path} is there already. Name a new file.") from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise KinfolkError(f"{path} cannot be written ({cause}).") from error
    try:
        with file:
            file.write(content)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise KinfolkError(f"{path} cannot be written ({error.strerror}).") from error


@commands.add(
    "export {text}",
    "export",
    help="'export NAME FILE' writes one saved game to a new file.",
    family=WHAT_IF,
)
def _export(context: CommandContext, action: Action) -> list[Passage]:
    """The name and the path may both have spaces, so the longest name that fits is taken."""
    from kinfolk.saves import exports

    timeline, text = context.timeline, action.text
    known = timeline.marks().keys() | timeline.games().keys()
    splits = [
        (text[: gap.start()].strip("'\"“”"), text[gap.end() :]) for gap in re.finditer(" ", text)
    ]
    if not splits:
        raise KinfolkError("Name a save and a file: export NAME FILE. 'saves' lists the names.")
    name, file = next((s for s in reversed(splits) if s[0].casefold() in known), splits[-1])
    turns, mark = (
        timeline.history(context.navigator.named(name)),
        timeline.marks().get(name.casefold()),
    )
    path = context.grants.files.to_write(_unquoted(file.removeprefix("to ")))
    named = (mark.name, mark.moves) if mark else (name, False)
    _write_new(
        path, exports.pack(context.story, exports.Parcel(context.story.world.id, *named, turns))
    )
    return [
        Passage(
            "note",
            f"[Exported '{name}' to {context.grants.files.shown(path)}. "
            "Elsewhere, 'import' brings it in.]",
        )
    ]


@commands.add(
    "import {text}",
    "import",
    help="'import FILE' brings in a game that was exported.",
    family=WHAT_IF,
)
def _import(context: CommandContext, action: Action) -> list[Passage]:
    from kinfolk.saves import exports

    if not action.text:
        raise KinfolkError("Name the file: import FILE.")
    path, story, timeline = (
        context.grants.files.to_read(_unquoted(action.text)),
        context.story,
        context.timeline,
    )
    found = exports.unpack(story, path)
    if found.story != story.world.id:
        other = one_line(found.story)[:80]
        raise KinfolkError(f"{path} is a game of '{other}', and this story is '{story.world.id}'.")
    wanted = one_line(found.name)[:LONGEST_NAME]
    if not wanted or not all(map(_is_sound, found.turns)) or not _plays_on(story, found.turns):
        raise KinfolkError(f"{path} is damaged: it holds a game that could not have been played.")
    wanted = f"imported {wanted}" if GAME_NUMBER.fullmatch(wanted) else wanted
    taken = timeline.marks()
    names = (wanted if n == 1 else f"{wanted} ({n})" for n in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    timeline.adopt(found.turns, name, found.moves)
    clash = f", since there was already a '{wanted}'" * (name != wanted)
    return [Passage("note", f"[Imported as '{name}'{clash}. 'load {name}' plays it.]")]


def _is_sound(node: Node) -> bool:
    state, clock = node.state, node.state.clock
    return (
        PLAYER in state.rooms
        and 0 <= clock.tick < 10**9
        and 1 <= clock.chapter == len(clock.dawns)
        and (clock.phase == "council") == (state.sitting is not None)
        and (clock.phase == "ended") == bool(clock.ending)
        and all(-1 <= trust <= 1 for trust in state.trust.values())
        and all(0 <= feeling <= 1 for feeling in state.feelings.values())
    )


def _plays_on(story: Story, turns: Sequence[Node]) -> bool:
    try:
        state = fit_to_story(story, turns[-1].state, turns[-1].glossary)[0]
        people(View(story, state))
        engine.step(story, state, Action("wait"))
    except (LookupError, ValueError, TypeError, ArithmeticError, StopIteration):
        return False
    return True


@commands.add("record {text}", "record", help="'record FILE' writes the play so far as a script.")
def _record(context: CommandContext, action: Action) -> list[Passage]:
    from kinfolk.play.recorder import LEFT_OUT, script

    if not action.text:
        raise KinfolkError("Name the script: record FILE.")
    name = _unquoted(action.text)
    is_bare = Path(name).name not in ("", "..", "~") and not Path(name).suffix
    path = context.grants.files.to_write(str(Path(name).with_suffix(".play")) if is_bare else name)
    turns = context.timeline.history(context.timeline.head)
    if turns[0].action:
        raise KinfolkError("The beginning of this game is not here, so it cannot be recorded.")
    lines = list(script(context.story, turns))
    _write_new(path, "\n".join((*lines, "")).encode())
    chose = any(isinstance(event, Chose) for turn in turns for event in turn.events)
    caveat = " A model chose for the characters, and a script leaves that to the rules." * chose
    if any(line.startswith(LEFT_OUT) for line in lines):
        caveat += " A value that no line can hold was left out, and a comment says where."
    return [
        Passage(
            "note",
            f"[Recorded {len(turns) - 1} turns in {context.grants.files.shown(path)}.{caveat}]",
        )
    ]


@commands.add(
    "transcript",
    "transcript {text}",
    "script",
    "script {text}",
    help="Start or stop copying play to a text file, which you may name.",
)
def _transcript(context: CommandContext, action: Action) -> list[Passage]:
    transcript, folder, files = context.transcript, context.timeline.folder, context.grants.files
    if action.text.lower() == "off" or (transcript.path and not action.text):
        was, transcript.path = transcript.path, None
        return [
            Passage(
                "note",
                f"[The transcript is in {files.shown(was)}.]" if was else "[None is running.]",
            )
        ]
    if action.text.lower() not in ("", "on"):
        path = files.to_write(_unquoted(action.text))
    elif folder:
        path = files.to_write(str(folder / "transcript.txt"))
    else:
        raise KinfolkError("This game has no save folder. Name a file: transcript FILE.")
    transcript.start(path)
    return [Passage("note", f"[Writing to {files.shown(path)}, until 'transcript off'.]")]
