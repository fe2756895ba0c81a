"""Reading a text file however it was saved."""

import re
from dataclasses import dataclass
from pathlib import Path

from kinfolk.errors import KinfolkError

MAX_BYTES = 5_000_000
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1251", "cp932", "cp949", "gb18030", "big5hkscs")
"""Offered any more, such as cp1250, the detector takes short files in cp1252 for those."""
_STRAY = re.compile(r"[\udc80-\udcff]")
_ACCENTED = re.compile(r"[^\x00-\x7f\u0180-\u036f\u0700-\u07ff\udc80-\udcff]")
"""The two ranges left out are what É” and ß“ in cp1252 happen to spell in UTF-8."""


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    warnings: tuple[str, ...] = ()


def read_text(path: Path) -> str:
    return read_file(path).text


def read_file(path: Path) -> Decoded:
    # Imported here, since it is slow and `--help` and the pytest plugin read no file.
    import chardet

    raw = read_bytes(path)
    found = chardet.detect(
        raw, max_bytes=MAX_BYTES, include_encodings=_UNICODE + _CODE_PAGES, compat_names=False
    )
    # It names none for a script that is thick with a terminal's colour codes.
    encoding = found["encoding"] or "utf-8"
    try:
        text = _with_newlines(raw.decode(encoding))
    except UnicodeDecodeError as error:
        raise _stray_byte(path, error.object[: error.start].decode(encoding, "replace")) from error
    if "\0" in text:
        raise KinfolkError(f"{path}: not a text file that can be read. Save it as UTF-8.")
    return Decoded(text, () if encoding in _UNICODE else (_not_unicode(path, raw, text, encoding),))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KinfolkError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(raw) > MAX_BYTES:
        raise KinfolkError(f"{path}: larger than the limit of 5 MB. Split it into smaller files.")
    return raw


def _not_unicode(path: Path, raw: bytes, text: str, encoding: str) -> str:
    """A warning that shows the guess. A file that is partly UTF-8 has no right reading at all."""
    as_utf8 = raw.decode("utf-8", "surrogateescape")
    strays = [stray.start() for stray in _STRAY.finditer(as_utf8)]
    if strays and len(_ACCENTED.findall(as_utf8)) >= len(strays):
        raise _stray_byte(path, as_utf8[: strays[0]])
    lines = enumerate(text.split("\n"), 1)
    number, line = next(((n, line) for n, line in lines if not line.isascii()), (1, ""))
    words = " ".join([word for word in line.split() if not word.isascii()][:3])[:40]
    return f"{path}:{number}: not Unicode, so read as {encoding}: '{words}'. Save it as UTF-8."


def _stray_byte(path: Path, before: str) -> KinfolkError:
    lines = _with_newlines(before).split("\n")
    place = f"after '{lines[-1][-20:].strip()}'" if lines[-1].strip() else "at its start"
    return KinfolkError(
        f"{path}:{len(lines)}: this line has a stray byte {place}, which is not in the encoding "
        "of the rest. Type that character again, and save the file as UTF-8."
    )


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
