"""The files that `--out` and `--blueprint` name. Neither replaces anyone's own work."""

import json
import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from kinfolk.errors import KinfolkError

_CHECKSUM = re.compile(r"^(?:#|<!--) Checksum ([0-9a-f]{8})\b.*\n?", re.MULTILINE)
_EXPLANATION = "Kinfolk writes over this file only while it is unedited."


class OutputFormat(NamedTuple):
    noun: str
    opening: str
    """A pattern for how every file of this format begins."""
    comment: str = ""
    """How a checksum is added, if the format has comments."""


BLUEPRINT = OutputFormat("blueprint", r"# A blueprint\. Edit it, ", "# {}")
PAGE = OutputFormat(
    "report", r'<!doctype html>\n(?:<.*\n){5}<link rel="icon" href="data:,">\n', "<!-- {} -->"
)
DATA = OutputFormat("report", r'\{\s*"title": ".*?",\s*"(?:caveat|currency)": ')
TABLE = OutputFormat("table", "\ufeffcondition,seed,chapter,")
SCRIPT = OutputFormat("script", r"# Found by 'solve': ", "# {}")


def check_outputs(
    out: Path | None, blueprint: Path | None = None, brief: Path | None = None
) -> None:
    """Done before the work, so that none is wasted on a file that may not be written."""
    if out and blueprint and _may_be_one_file(out, blueprint):
        raise KinfolkError(f"--out and --blueprint both name {out}. Give each a file of its own.")
    for path in filter(None, (out, blueprint)):
        with _writing(path):
            if brief and path.exists() and path.samefile(brief):
                raise KinfolkError(f"{path} is the brief that is being read. Name another file.")
            _check(path, _report_format(path) if path is out else BLUEPRINT)


def write_report(path: Path, template: str, data: dict[str, Any]) -> None:
    from kinfolk.reports.page import render

    form = _report_format(path)
    text = json.dumps(data, indent=1) if form is DATA else render(template, data)
    with _writing(path):
        _check(path, form)
        _replace(path, _with_checksum(f"{text}\n", form))


def check_table(path: Path) -> None:
    with _writing(path):
        _check(path, TABLE)


def write_table(path: Path, text: str) -> Path | None:
    """A table has no room for a checksum, so an earlier one that differs is kept. Returns where."""
    with _writing(path):
        old = _check(path, TABLE)
        kept = _keep(path) if old and old.splitlines() != text.splitlines() else None
        _replace(path, text)
    return kept


def check_script(path: Path) -> None:
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _check(path, SCRIPT)


def write_script(path: Path, text: str) -> None:
    check_script(path)
    with _writing(path):
        _replace(path, _with_checksum(text, SCRIPT))


def write_blueprint(path: Path, text: str) -> Path | None:
    """Release 0.1.0 wrote no checksum to show an edit, so its blueprint is kept. Returns where."""
    with _writing(path):
        old = _check(path, BLUEPRINT)
        kept = _keep(path) if old not in ("", text) and not _CHECKSUM.search(old) else None
        _replace(path, _with_checksum(text, BLUEPRINT))
    return kept


def _keep(path: Path) -> Path:
    kept = _first_free(path.with_name(f"{path.name}.{n}.old") for n in count(1))
    shutil.copy(path, kept)
    return kept


def _first_free(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


def _report_format(path: Path) -> OutputFormat:
    if path.suffix.lower() not in (".html", ".htm", ".json"):
        raise KinfolkError(f"--out must name a .html or .json file, and {path} is neither.")
    return DATA if path.suffix.lower() == ".json" else PAGE


def _may_be_one_file(one: Path, other: Path) -> bool:
    """Until the files exist, there is no asking whether this disk tells capitals apart."""
    with suppress(OSError):
        return one.samefile(other)
    names = {unicodedata.normalize("NFC", os.path.realpath(p)).casefold() for p in (one, other)}
    return len(names) == 1


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KinfolkError(f"{path} cannot be written ({error.strerror}).") from error


def _check(path: Path, form: OutputFormat) -> str:
    """Returns what the file now holds, if that may be replaced."""
    if path.is_dir():
        raise KinfolkError(f"{path} is a folder. Name a file.")
    old = path.read_text("utf-8", "replace") if path.is_file() else ""
    if old and not re.match(form.opening, old):
        raise KinfolkError(
            f"{path} is already there, and is not a {form.noun} as Kinfolk wrote it. Name another "
            "file, or delete that one first."
        )
    if _is_edited(old):
        raise KinfolkError(
            f"{path} has been edited since Kinfolk wrote it. Name another file, or delete that one "
            "first."
        )
    folder = Path(os.path.realpath(path)).parent
    if not (path.exists() or folder.is_dir()):
        raise KinfolkError(f"There is no folder {path.parent} to write {path.name} in.")
    needed = [path] * path.exists() + [folder] * (bool(old) or not path.exists())
    if not all(os.access(place, os.W_OK) for place in needed):
        raise KinfolkError(f"{path} cannot be written (Permission denied).")
    return old


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def _with_checksum(text: str, form: OutputFormat) -> str:
    if not form.comment:
        return text
    return text + form.comment.format(f"Checksum {_checksum(text)}. {_EXPLANATION}") + "\n"


def _is_edited(text: str) -> bool:
    marks = list(_CHECKSUM.finditer(text))
    if not marks:
        return False
    return marks[-1][1] != _checksum(text[: marks[-1].start()] + text[marks[-1].end() :])


def _replace(path: Path, text: str) -> None:
    """The old file stays whole until the new one is."""
    if path.exists() and not (path.is_file() and path.stat().st_size):
        # There is nothing to lose, and it may be a pipe or a redirected /dev/stdout.
        path.write_text(text, "utf-8")
        return
    target = Path(os.path.realpath(path))
    draft = _first_free(target.with_name(f".kinfolk-{os.getpid()}-{n}") for n in count())
    try:
        with draft.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
