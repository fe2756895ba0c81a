"""How often a what-if's verdict goes the right way, and puts two segments in the right order.

python benchmarks/briefs.py [--model NAME --host 127.0.0.1:11434] [--tuning] [--last N]

The briefs are model-labelled. A verdict of "go" is right for a change that is for the better, and
either of the others for one that is for the worse.
"""

import argparse
import json
from collections import Counter
from contextlib import nullcontext

from kinfolk.llm.model_selection import opened_model
from kinfolk.llm.paced_model import PacedModel
from kinfolk.simulate.briefs import checked, stock_town_rules
from kinfolk.simulate.model_blueprint import Drafter
from kinfolk.simulate.what_if import WhatIf
from kinfolk.story.schema.town import Brief
from labelled import DATA, read

LABELS = ("kind", "direction", "order")


def briefs(tuning: bool) -> list[dict]:
    tuned, held_out = (
        [*map(json.loads, (DATA / f"briefs_{name}.jsonl").read_text("utf-8").splitlines())]
        for name in ("tuning", "held_out")
    )
    seen = {b["proposed_change"] for b in tuned} | {r[1] for r in read(DATA / "changes.tsv", 2)}
    if shared := [b["proposed_change"] for b in held_out if b["proposed_change"] in seen]:
        raise SystemExit(f"A held-out brief was tuned on: {shared[0]!r}.")
    return tuned if tuning else held_out


def judged(case: dict, model: PacedModel | None) -> Counter[str]:
    brief = checked(Brief, {key: value for key, value in case.items() if key not in LABELS})
    if model:
        brief = Drafter(model, brief, stock_town_rules(), lambda _: None).reading()
    report = WhatIf(brief, runs=4).report(remedies=False)
    if report["verdict"] is None:
        return Counter({"no verdict": 1, "pairs": len(case["order"])})
    gains = {n: s["opinion"] - s["unchanged_opinion"] for n, s in report["segments"].items()}
    is_right = (report["verdict"] == "go") == (case["direction"] == "better")
    return Counter(
        {
            "right" if is_right else "wrong": 1,
            "pairs": len(case["order"]),
            "pairs with a verdict": len(case["order"]),
            "pairs in order": sum(gains[first] > gains[second] for first, second in case["order"]),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host")
    parser.add_argument("--model")
    parser.add_argument("--tuning", action="store_true", help="other briefs, with the answers")
    parser.add_argument("--last", type=int, default=0, help="take only the last N briefs")
    options, total = parser.parse_args(), Counter[str]()
    with opened_model(options.host, options.model) if options.model else nullcontext() as model:
        for case in briefs(options.tuning)[-options.last :]:
            found = judged(case, model)
            total += found
            if options.tuning:
                print(case["proposed_change"], dict(found), flush=True)
    print(", ".join(f"{name} {count}" for name, count in sorted(total.items())))


if __name__ == "__main__":
    main()
