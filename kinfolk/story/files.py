"""Finding the bundled story, and reading a text file however it was saved."""

import codecs
from pathlib import Path

from kinfolk.errors import KinfolkError

MAX_BYTES = 5_000_000


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KinfolkError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(raw) > MAX_BYTES:
        raise KinfolkError(f"{path}: larger than the limit of 5 MB. Split it into smaller files.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise KinfolkError(f"{path}: not a text file that can be read. Save it as UTF-8.")


def bundled_folder() -> Path:
    """An installed package carries the story inside it; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent
