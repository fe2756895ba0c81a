"""A condition is a file of overrides, which is laid over the story's own."""

from pathlib import Path
from typing import NamedTuple

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.text.templates import listed

BASE = "base"
USUAL = (BASE, "self-interested")
_STOCK = Path(__file__).parent / "stock_conditions"


class Condition(NamedTuple):
    name: str
    folder: Path
    """The story's."""
    overrides: Path | None


def named_conditions(folder: Path) -> dict[str, Condition]:
    """Those that come with Kinfolk, and those in the story's conditions/ folder."""
    files = (
        path for place in (_STOCK, folder / "conditions") for path in sorted(place.glob("*.y*ml"))
    )
    found = {path.stem.lower(): Condition(path.stem.lower(), folder, path) for path in files}
    return {BASE: Condition(BASE, folder, None)} | found


def find_conditions(folder: Path, names: list[str]) -> list[Condition]:
    """Each is a name, or the path of a file."""
    known, found = named_conditions(folder), list[Condition]()
    for name in names or USUAL:
        if Path(name).is_file():
            found.append(Condition(Path(name).stem, folder, Path(name)))
        elif name.lower() in known:
            found.append(known[name.lower()])
        else:
            hint = did_you_mean(name, known) or f" There are {listed(list(known))}."
            raise KinfolkError(f"There is no file or condition called '{name}'.{hint}")
        if found[-1].name in (earlier.name for earlier in found[:-1]):
            raise KinfolkError(f"Two conditions are called '{found[-1].name}'. Give each once.")
    return found
