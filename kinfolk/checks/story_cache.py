"""Stories that have passed their checks, kept as data so that the next launch need not read YAML.

An entry is named by a hash of the story's files and of the engine, so it is never out of date. One
that is damaged, or cannot be written, only costs time.
"""

import hashlib
import marshal
import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from kinfolk.errors import KinfolkError
from kinfolk.story import plain_data
from kinfolk.story.story import Story
from kinfolk.story.story_files import story_files
from kinfolk.story.text_files import read_bytes

_KEPT = 12
_QUIETLY = nullcontext()
_DIGEST_BYTES = 32
_ENGINE = Path(__file__).parent.parent


def cached_story(
    folder: Path,
    meanwhile: AbstractContextManager[object] = _QUIETLY,
    overrides: Path | None = None,
) -> Story:
    """What `load_story` gives, or raises. `meanwhile` is entered if the YAML has to be read."""
    entry = _entry_for(folder, overrides)
    if entry and (data := _read(entry)):
        return plain_data.story_from(data)
    from kinfolk.checks.loader import load_story

    with meanwhile:
        story = load_story(folder, overrides)
        # A file may have been saved again while it was being read.
        if entry and entry == _entry_for(folder, overrides):
            _write(entry, plain_data.data_of(story))
    return story


def _entry_for(folder: Path, overrides: Path | None) -> Path | None:
    """None if a file cannot be read, which the loader will explain."""
    digest = hashlib.sha256(sys.version.encode())
    try:
        for file in story_files(folder, overrides):
            file.check_readable()
            raw = read_bytes(file.path)
            digest.update(repr((file.under, file.overrides, len(raw))).encode() + raw)
    except KinfolkError:
        return None
    for parent, _, names in sorted(os.walk(_ENGINE)):
        for name in sorted(name for name in names if name.endswith(".py")):
            # Python trusts these two to tell when its own compiled copy is out of date.
            status = Path(parent, name).stat()
            digest.update(repr((name, status.st_size, status.st_mtime_ns)).encode())
    return user_cache_path("kinfolk", appauthor=False) / "stories" / digest.hexdigest()[:32]


def _read(entry: Path) -> Any:
    with suppress(OSError):
        raw = entry.read_bytes()
        if hashlib.sha256(raw[_DIGEST_BYTES:]).digest() == raw[:_DIGEST_BYTES]:
            return marshal.loads(raw[_DIGEST_BYTES:])
    return None


def _write(entry: Path, data: Any) -> None:
    raw = marshal.dumps(data)
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_bytes(hashlib.sha256(raw).digest() + raw)
        for old in sorted(entry.parent.iterdir(), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
