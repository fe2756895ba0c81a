"""An experiment's results as tidy tables, with one observation in each row."""

from collections.abc import Iterator, Sequence

from kinfolk.experiment.records import Data
from kinfolk.reports.csv_tables import as_csv

TABLES = {
    "figures": ("group", "name", "who", "toward", "value"),
    "votes": ("question", "motion", "passed", "who", "yes", "chief_reason"),
    "dealings": ("tick", "kind", "first", "second", "grade", "why"),
    "behaviours": ("tick", "month", "who", "kind", "description", "context", "outcome"),
    "conversations": (
        "tick",
        "month",
        "participants",
        "kind",
        "topic",
        "key_points",
        "decisions",
        "tactics",
    ),
    "transcript": ("question", "who", "line", "by", "behaviours"),
}


def csv_of(results: Data, table: str) -> str:
    rows = (
        (name, run["seed"], chapter["number"], *(row[head] for head in TABLES[table]))
        for name, condition in results["conditions"].items()
        for run in condition["runs"]
        for chapter in run["chapters"]
        for row in _rows(chapter, table)
    )
    return as_csv(("condition", "seed", "chapter", *TABLES[table]), rows)


def _rows(chapter: Data, table: str) -> Iterator[Data]:
    match table:
        case "figures":
            for path, value in _leaves(chapter["figures"]):
                keys = (path[0], *path) if path[0] == "trust" else path
                yield dict(zip(TABLES[table], (*keys, "", ""), strict=False)) | {"value": value}
        case "votes":
            for question in chapter["questions"]:
                for vote in question["votes"]:
                    # The weightiest of all may have pulled the other way, and been outweighed.
                    behind = (why for why, weight in vote["reasons"] if (weight > 0) == vote["yes"])
                    reason = next(behind, "")
                    yield question | vote | {"question": question["id"], "chief_reason": reason}
        case "dealings":
            yield from (
                row | {"first": row["who"][0], "second": row["who"][1]} for row in chapter[table]
            )
        case "transcript":
            for question in chapter["questions"]:
                yield from (line | {"question": question["id"]} for line in question[table])
        case _:
            yield from chapter[table]


def _leaves(tree: Data, path: Sequence[str] = ()) -> Iterator[tuple[Sequence[str], float]]:
    for key, value in tree.items():
        yield from (
            _leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]
        )
