"""Commands that write and read files, as far as the host has granted them."""

import re
from pathlib import Path

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage
from kinfolk.play.commands.command import WHAT_IF, CommandContext, CommandList
from kinfolk.state.events import Chose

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
    from kinfolk.play.parcels import parcel_of

    timeline, text = context.timeline, action.text
    known = timeline.marks().keys() | timeline.games().keys()
    splits = [
        (text[: gap.start()].strip("'\"“”"), text[gap.end() :]) for gap in re.finditer(" ", text)
    ]
    if not splits:
        raise KinfolkError("Name a save and a file: export NAME FILE. 'saves' lists the names.")
    name, file = next((s for s in reversed(splits) if s[0].casefold() in known), splits[-1])
    packed = parcel_of(context.navigator, name)
    path = context.grants.files.to_write(_unquoted(file.removeprefix("to ")))
    _write_new(path, packed)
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
    from kinfolk.play.parcels import bring_in

    if not action.text:
        raise KinfolkError("Name the file: import FILE.")
    name, wanted = bring_in(context.navigator, context.grants.files.to_read(_unquoted(action.text)))
    clash = f", since there was already a '{wanted}'" * (name != wanted)
    return [Passage("note", f"[Imported as '{name}'{clash}. 'load {name}' plays it.]")]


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
