"""The labelled sentences in data/. Every benchmark reads them through here."""

import string
from pathlib import Path

from kinfolk.parser.act_classifier import examples

DATA = Path(__file__).parent / "data"
_TEXT_COLUMN = {
    "newcomer": 1,
    "speech": 0,
    "beats": 2,
    "people": 2,
    "threads": 3,
    "talks": 6,
}
"""Which column of each set holds the words that are to be understood."""


def rows(name: str, tuning: bool, columns: int = 3, folder: Path = DATA) -> list[list[str]]:
    """Stops the benchmark if a held-out line is in the tuning set, since its figure would lie."""
    tuned, held_out = (read(folder / f"{name}_{x}.tsv", columns) for x in ("tuning", "held_out"))
    at = _TEXT_COLUMN[name]
    seen = {_gist(row[at]) for row in tuned}
    if shared := [row[at] for row in held_out if _gist(row[at]) in seen]:
        raise SystemExit(
            f"{name}_held_out.tsv shares {len(shared)} of its lines with the tuning set, such as "
            f"{shared[0]!r}. Remove them from the held-out file."
        )
    if name == "speech" and (shared := among_examples([row[at] for row in held_out])):
        raise SystemExit(
            f"{name}_held_out.tsv shares {len(shared)} of its lines with the classifier's "
            "examples. Remove them from act_examples.txt."
        )
    return tuned if tuning else held_out


def among_examples(lines: list[str]) -> list[str]:
    """Those that the classifier of speech is fitted on."""
    fitted = {_gist(line) for _, line in examples()}
    return [line for line in lines if _gist(line) in fitted]


def read(path: Path, columns: int) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[*line.split("\t"), ""][:columns] for line in lines if not line.startswith("#")]


def _gist(text: str) -> str:
    """Whatever its letter case, spacing and end punctuation."""
    return "".join(text.casefold().split()).rstrip(string.punctuation + "…")
