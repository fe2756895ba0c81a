"""The labelled sentences in data/."""

from pathlib import Path

DATA = Path(__file__).parent / "data"


def rows(name: str, tuning: bool, columns: int = 3) -> list[list[str]]:
    path = DATA / f"{name}_{'tuning' if tuning else 'held_out'}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[*line.split("\t"), ""][:columns] for line in lines if not line.startswith("#")]
