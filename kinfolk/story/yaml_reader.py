"""YAML as plain text, lists and mappings, with the line that each came from.

Every scalar stays the text that was typed, and the schema decides what is a number. The data is
built from parser events because PyYAML's own composer recurses without limit.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from kinfolk.errors import KinfolkError
from kinfolk.story.line_mends import line_mend
from kinfolk.story.pieces import Where
from kinfolk.story.text_files import Decoded
from kinfolk.text.templates import clean

MAX_DEPTH = 50
MAX_ALIASED_NODES = 100_000
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}."
_QUOTE_IT = "Put the text in quotes."
_COMMENT = re.compile(r"( +)#(.?)")
_PASTED = re.compile(r"^(```)|^[ -]{0,200}\w{1,200}:\xa0", re.MULTILINE)
_MOST_FAULTS = 1000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Where, int] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    """Those that do not stop the rest of the file from being read."""
    warnings: list[str] = field(default_factory=list)


def parse_yaml(path: Path, file: Decoded) -> Document:
    text = file.text
    if pasted := _PASTED.search(text):
        line = text.count("\n", 0, pasted.start()) + 1
        mend = "Remove this ``` line." if pasted[1] else "Type a plain space after the colon."
        raise KinfolkError(
            f"{path}:{line}: {'a code fence' if pasted[1] else 'a no-break space'} was pasted "
            f"in. {mend}"
        )
    try:
        document = _Builder(path, text).document()
    except yaml.MarkedYAMLError as error:
        line = min(error.problem_mark.line if error.problem_mark else 0, text.count("\n"))
        if "nesting" in str(error.problem):
            raise KinfolkError(f"{path}:{line + 1}: {_TOO_DEEP}") from error
        lines = text.split("\n")
        line, mend = line_mend(lines, line, _parses) or (line, _mend(error, lines, line))
        raise KinfolkError(f"{path}:{line + 1}: not YAML: {error.problem}. {mend}") from error
    except yaml.reader.ReaderError as error:
        # Its position counts bytes with libyaml, and characters without.
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise KinfolkError(f"{path}:{line}: holds a control character. Remove it.") from error
    document.warnings[:0] = file.warnings
    return document


def _parses(text: str) -> bool:
    try:
        return all(yaml.parse(text, _LOADER))
    except yaml.YAMLError:
        return False


def _can_be_joined(one: Any, other: Any) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys().isdisjoint(other)
    return isinstance(one, list) and isinstance(other, list)


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.commented = {at for at, line in enumerate(self.text) if " #" in line}
        self.found = Document()
        self.lines = self.found.lines
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0
        self.aliased = 0

    def document(self) -> Document:
        found = self.found
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            if found.data:
                raise self.fault(event, "a second document starts here. Remove the '---'.")
            data = self.node(event, ())
            if data and not isinstance(data, dict):
                raise self.fault(event, "the file should be made of 'key: value' lines.")
            found.data = data or {}
        return found

    def node(self, event: Any, where: Where) -> Any:
        if len(where) > MAX_DEPTH:
            raise self.fault(event, _TOO_DEEP)
        self.lines.setdefault(where, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if re.match(r"![^!]", event.tag or ""):
            lost = f"YAML drops '{event.tag}', as a tag. For a condition, write 'not' and not '!'."
            self.found.warnings.append(str(self.fault(event, f"{lost} For prose, add quotes.")))
        first = self.nodes
        self.nodes += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = clean(event.value).strip()
            if not event.style and event.end_mark and event.end_mark.line in self.commented:
                self.look_for_a_cut(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.node(item, (*where, len(value))))
        else:
            value = self.mapping(where, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - first)
        return value

    def mapping(self, where: Where, in_braces: bool) -> dict[str, Any]:
        found: dict[str, Any] = {}
        spelled: dict[str, str] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(event, "a key must be plain text. Prose may need quotes round it.")
            key = clean(event.value)
            first = self.lines.get((*where, spelled.setdefault(key.lower(), key)))
            line = event.start_mark.line + 1 if event.start_mark else 1
            # What is under a repeated key is kept apart, so as not to seem repeated too.
            here = (*where, f"{key} {line}" if first else key)
            self.lines[here] = line
            value = self.node(next(self.events), here)
            if first:
                mend = "Remove or rename one."
                if _can_be_joined(found.get(key), value):
                    mend = "Move what is in this into that, and remove it."
                if where and isinstance(where[-1], int) and key == next(iter(found), ""):
                    mend += " If a new entry starts here, begin it with '- '."
                self.note(event, f"'{key}' is already given on line {first}. {mend}")
            elif in_braces and value == "" and not self.after(event).lstrip().startswith(":"):
                self.note(
                    event, f"a comma in braces ends the text before '{key[:40]}'. {_QUOTE_IT}"
                )
            else:
                found[key] = value
        return found

    def after(self, event: Any) -> str:
        """What follows it on its line."""
        line, column = event.end_mark.line, event.end_mark.column
        return self.text[line][column : column + 40] if line < len(self.text) else ""

    def look_for_a_cut(self, event: Any) -> None:
        """YAML takes " #" for the start of a comment, even in the middle of a sentence."""
        comment = _COMMENT.match(self.after(event))
        if not comment:
            return
        words = event.value.split()
        message = f"' #' starts a comment, so the text stops at '{event.value[-30:]}'. {_QUOTE_IT}"
        if comment[2].isdigit() or (comment[2].strip() and (len(words) != 1 or words[0].istitle())):
            self.note(event, message)
        elif comment[1] == " " and len(words) > 1 and words[0].istitle() and words[-1].isalnum():
            self.found.warnings.append(str(self.fault(event, message)))

    def note(self, event: Any, message: str) -> None:
        if len(self.found.faults) < _MOST_FAULTS:
            self.found.faults.append(str(self.fault(event, message)))

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(event, f"'*{event.anchor}' names no anchor that ends before it.")
        value, size = self.anchors[event.anchor]
        self.nodes += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            raise self.fault(
                event, f"aliases expand past the limit of {MAX_ALIASED_NODES:,} nodes."
            )
        return value

    def fault(self, event: Any, message: str) -> KinfolkError:
        return KinfolkError(f"{self.path}:{event.start_mark.line + 1}: {message}")


def _mend(error: yaml.MarkedYAMLError, lines: list[str], at: int) -> str:
    line, problem = lines[at], str(error.problem)
    begun = error.context_mark.line if error.context_mark else at
    if line.lstrip(" ").startswith("\t"):
        return "Indent with spaces, not tabs."
    if "'\\t'" in problem:
        return "Type a space in place of the tab."
    if "quoted scalar" in str(error.context):
        return f"Close the quotation mark on line {begun + 1}."
    if "flow" in str(error.context):
        where = f"the bracket that opens on line {begun + 1}"
        return (
            f"Look in {where} for a missing comma or closing bracket, or prose that needs quotes."
        )
    if "simple key" in str(error.context):
        return f"Line {begun + 1} needs a colon and a space after its key, or else more indenting."
    if re.fullmatch(r"[ -]*\w+:( [^:\"']*| [{\[].*)?", line):
        return "Line this up with the keys that it goes with, and see that each has its colon."
    return (
        "Prose may need quotes round it. Or put '>-' after the key, and the prose indented below."
    )
