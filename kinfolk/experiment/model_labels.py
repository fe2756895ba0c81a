"""A model labelling a run's council transcripts, and how far it agrees with the rules."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations

from kinfolk.experiment.records import Data
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert, quoted
from kinfolk.llm.paced_model import PacedModel
from kinfolk.text.templates import listed

_PATIENCE, _LONGEST_TRANSCRIPT = 180, 2400
_RELATIONS = {"they clash": "conflict", "they join forces": "alliance", "neither": "neither"}
_BEHAVIOURS = {
    "proposes something": "proposal_making",
    "backs someone": "cooperation",
    "objects": "assertiveness",
    "offers a deal": "compromise",
    "gives way": "consensus_building",
    "accuses someone": "competition",
}


def label_run(
    model: PacedModel, run: Data, names: Mapping[str, str], tell: Callable[[str], None]
) -> Data:
    """Raises VoiceError or TimeoutError. What the model gives no answer for is left out."""
    labels = []
    for chapter in run["chapters"]:
        for question in chapter["questions"]:
            for row in _labels(model, question, names):
                labels.append({"chapter": chapter["number"], "question": question["id"]} | row)
                tell(f"chapter {chapter['number']}, {len(labels)} labels")
    kinds = {
        kind: [row for row in labels if row["of"] == kind and row["model"]]
        for kind in ("pair", "line")
    }
    return {
        "seed": run["seed"],
        "dealings": agreement([(row["rules"], row["model"]) for row in kinds["pair"]]),
        "behaviours": agreement([(row["rules"], row["model"]) for row in kinds["line"]]),
        "labels": labels,
    }


def agreement(pairs: Sequence[tuple[str, str]]) -> Data:
    """Cohen's kappa is 0 for what chance would give, and 1 for perfect agreement."""
    if not pairs:
        return {"labels": 0, "agreed": None, "kappa": None}
    agreed = sum(ours == theirs for ours, theirs in pairs) / len(pairs)
    first, second = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    by_chance = sum(first[name] * second[name] for name in first) / len(pairs) ** 2
    kappa = round((agreed - by_chance) / (1 - by_chance), 3) if by_chance < 1 else None
    return {"labels": len(pairs), "agreed": round(agreed, 3), "kappa": kappa}


def _labels(model: PacedModel, question: Data, names: Mapping[str, str]) -> Iterator[Data]:
    lines = question["transcript"]
    said = " ".join(
        f'{names.get(t["who"], t["who"])}: "{t["line"]}"' if t["who"] else t["line"] for t in lines
    )
    votes = [
        f"{names[v['who']]} voted {'for' if v['yes'] else 'against'}." for v in question["votes"]
    ]
    meeting = f"A meeting on: {inert(question['asks'], 200)} {inert(said, _LONGEST_TRANSCRIPT)}"
    prefix = Prefix(({"role": "system", "content": f"{meeting} {inert(' '.join(votes), 400)}"},))

    def ask(asked: str, answers: Mapping[str, str]) -> str:
        messages = prefix.asking(f"{inert(asked, 400)} In JSON: {listed(list(answers), 'or')}.")
        fields, by = {"answer": {"enum": list(answers)}}, time.monotonic() + _PATIENCE
        return answers.get(str(pick_fields(model, messages, fields, 20, by).get("answer")), "")

    for pair in combinations([vote["who"] for vote in question["votes"]], 2):
        kinds = Counter(kind for kind, *who in question["dealings"] if set(who) == set(pair))
        net = kinds["alliance"] - kinds["conflict"]
        ours = "neither" if not net else "alliance" if net > 0 else "conflict"
        theirs = ask(f"What passes between {names[pair[0]]} and {names[pair[1]]}?", _RELATIONS)
        yield {"of": "pair", "who": list(pair), "rules": ours, "model": theirs}
    for line in lines:
        if ours := next((k for k in line["behaviours"] if k in _BEHAVIOURS.values()), ""):
            theirs = ask(
                f"What does {names[line['who']]} do in saying {quoted(line['line'])}?", _BEHAVIOURS
            )
            yield {
                "of": "line",
                "who": [line["who"]],
                "line": line["line"],
                "rules": ours,
                "model": theirs,
            }
