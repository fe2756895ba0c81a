"""Keeping a copy of play in a text file."""

from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.text.templates import one_line


class Transcript:
    def __init__(self) -> None:
        self.path: Path | None = None

    def start(self, path: Path) -> None:
        """An earlier transcript is added to. No other file is touched."""
        try:
            if path.exists() and not (path.is_file() and _is_a_transcript(path)):
                raise KinfolkError(f"{path} is there already, and is no transcript. Name another.")
            path.open("a", encoding="utf-8").close()
        except (OSError, ValueError) as error:
            if isinstance(error, KinfolkError):
                raise
            cause = getattr(error, "strerror", error)
            raise KinfolkError(f"{path} cannot be written ({cause}).") from error
        self.path = path

    def add(self, line: str, shown: list[Passage]) -> str:
        """Returns a notice, if the file could not be written and has been given up."""
        if self.path is None:
            return ""
        try:
            with self.path.open("a", encoding="utf-8") as file:
                file.write(f"> {one_line(line)}\n\n{plain_text(shown)}\n\n")
        except OSError as error:
            path, self.path = self.path, None
            return f"The transcript has stopped: {path} cannot be written ({error.strerror})."
        return ""


def _is_a_transcript(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) in (b"", b"> ")
