"""YAML as plain text, lists and mappings, with the line that each came from.

Every scalar stays the text that was typed, and the schema decides what is a number. The data is
built from parser events because PyYAML's own composer recurses without limit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from kinfolk.errors import KinfolkError
from kinfolk.story.files import read_text
from kinfolk.story.text import clean

MAX_DEPTH = 50
MAX_ALIASED_NODES = 100_000
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}."

Where = tuple[str | int, ...]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Where, int] = field(default_factory=dict)


def read_yaml(path: Path) -> Document:
    text = read_text(path)
    try:
        return _Builder(path, yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        line = min(error.problem_mark.line if error.problem_mark else 0, text.count("\n"))
        if "nesting" in str(error.problem):
            raise KinfolkError(f"{path}:{line + 1}: {_TOO_DEEP}") from error
        tabbed = text.split("\n")[line].lstrip(" ").startswith("\t")
        mend = "Indent with spaces, not tabs." if tabbed else "Prose may need quotes round it."
        raise KinfolkError(f"{path}:{line + 1}: not YAML: {error.problem}. {mend}") from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise KinfolkError(f"{path}:{line}: holds a control character. Remove it.") from error


class _Builder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.lines: dict[Where, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0
        self.aliased = 0

    def document(self) -> Document:
        found = Document(lines=self.lines)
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
        first = self.nodes
        self.nodes += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = clean(event.value).strip()
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.node(item, (*where, len(value))))
        else:
            value = self.mapping(where)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.nodes - first)
        return value

    def mapping(self, where: Where) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(event, "a key must be plain text. Prose may need quotes round it.")
            key = clean(event.value)
            if key in found:
                first = self.lines[(*where, key)]
                raise self.fault(event, f"'{key}' is already given on line {first}.")
            self.lines[(*where, key)] = event.start_mark.line + 1 if event.start_mark else 1
            found[key] = self.node(next(self.events), (*where, key))
        return found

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
