"""An experiment's results in brief, in words and tables that the terminal and the page share."""

from collections.abc import Iterator
from typing import Any

from kinfolk.narration.passage import Grid, Passage, section
from kinfolk.text.templates import capital, listed

Data = dict[str, Any]


def headline_table(data: Data) -> tuple[list[str], list[list[str]]]:
    conditions = data["conditions"].values()
    rows = [
        ["Questions carried", *(_share(c["intervals"]["passed"]) for c in conditions)],
        ["Main motions carried", *(_share(c["intervals"]["main_passed"]) for c in conditions)],
        ["Closest allies", *(_allies(data, c) for c in conditions)],
    ]
    if all("choices" in c["runs"][0] for c in conditions):
        rows.append(["The model's choices", *map(_choices, conditions)])
    for kind in ("dealings", "behaviours") if all("labels" in c for c in conditions) else ():
        title = "conflicts and alliances" if kind == "dealings" else kind
        rows.append(
            [f"The model's labels of {title}", *(_agreed(c["labels"][kind]) for c in conditions)]
        )
    return ["", *data["conditions"]], rows


def outcome_table(data: Data) -> tuple[list[str], list[list[str]]]:
    conditions = data["conditions"].values()
    asked = {name: q["asks"] for c in conditions for name, q in c["questions"].items()}
    rows = [
        [asks, *(_outcomes(c["questions"].get(name)) for c in conditions)]
        for name, asks in asked.items()
    ]
    return ["", *data["conditions"]], rows


def scope(data: Data) -> str:
    if data["runs"] == 1:
        return f"One run of each condition, with seed {data['seed']}."
    return (
        f"{data['runs']} runs of each condition, from seed {data['seed']}. A range is the 95% "
        "confidence interval of a mean."
    )


def passages(data: Data) -> Iterator[Passage]:
    yield Passage("title", f"{data['title']}, with no player")
    yield Passage("prose", scope(data))
    for title, (heads, rows) in (
        ("Overall", headline_table(data)),
        ("What was decided", outcome_table(data)),
    ):
        words = [
            f"{row[0].rstrip('?')}: "
            + " ".join(f"{capital(h)}, {c}." for h, c in zip(heads[1:], row[1:], strict=True))
            for row in rows
        ]
        yield from section(title, words, Grid(tuple(heads), tuple(map(tuple, rows))))
    yield Passage("note", f"--out writes the rest as .html, .csv or .json. {data['caveat']}")


def _share(share: Data) -> str:
    ends = f" ({share['low']:.0%} to {min(1, share['high']):.0%})" * (share["runs"] > 1)
    return f"{share['mean']:.0%}{ends}"


def _allies(data: Data, condition: Data) -> str:
    pairs = [
        f"{listed([data['people'][who] for who in row['pair']])} in {row['runs']}"
        for row in condition["closest_allies"]
    ]
    return "; ".join(pairs) or "none"


def _choices(condition: Data) -> str:
    made = [choice for run in condition["runs"] for choice in run["choices"]]
    same = sum(choice["chose"] == choice["rules_chose"] for choice in made)
    return f"{len(made)}, of which {same} were the rules' own"


def _agreed(found: Data) -> str:
    if not found["labels"]:
        return "none were given"
    kappa = "" if found["kappa"] is None else f" (kappa {found['kappa']:.2f})"
    return f"{found['agreed']:.0%} of {found['labels']} agree with the rules'{kappa}"


def _outcomes(question: Data | None) -> str:
    counts = sorted(question["outcomes"].items(), key=lambda item: -item[1]) if question else ()
    return "; ".join(f"{outcome} {count}" for outcome, count in counts) or "never reached"
