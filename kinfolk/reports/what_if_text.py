"""A what-if's report, as passages for a terminal."""

from collections.abc import Iterator
from typing import Any

from kinfolk.narration.passage import MARK, Grid, Passage, section
from kinfolk.text.templates import capital, listed, reported

Data = dict[str, Any]

_BRACKETS = "After a figure, in brackets, is where it would have ended with no change."
_WATCHED = {
    True: ("brand_sentiment", "purchase_intent", "churn_risk"),
    False: ("stability", "freedom", "conflict"),
}


def figure(data: Data, group: Data, kind: str, name: str) -> str:
    """With its spread, if there was more than one run."""
    form = "{:.0%}" if kind == "shares" else "{:.2f}"
    spread = f" ±{form.format(group['spread'][kind][name])}" * (data["runs"] > 1)
    return f"{form.format(group[kind][name])}{spread}"


def share(data: Data, group: Data, status: str) -> str:
    return f"{figure(data, group, 'shares', status)} ({group['unchanged_shares'][status]:.0%})"


def mark(words: Data) -> str:
    return MARK * (words.get("by") == "model")


def label(metric: str) -> str:
    return capital(metric.replace("_", " "))


def watched(data: Data) -> tuple[str, ...]:
    return _WATCHED[data["market"]]


def fork_table(data: Data) -> tuple[list[str], list[list[str]]]:
    ways = [data, *data["forks"]]
    heads = ["", "As planned", *(f"Day {fork['day']}: {fork['change']}" for fork in data["forks"])]
    keys = [("shares", "adopted"), ("shares", "rejected"), *(("metrics", m) for m in watched(data))]
    rows = [[label(name), *(figure(data, way, kind, name) for way in ways)] for kind, name in keys]
    return heads, [["Opinion", *(f"{way['opinion']:+.2f}" for way in ways)], *rows]


def passages(data: Data) -> Iterator[Passage]:
    yield Passage("title", data["title"])
    yield Passage("alarm" if data["verdict"] is None else "prose", data["summary"])
    if narrative := data.get("narrative"):
        yield Passage("prose", narrative + MARK)
    for part in (_scenario, _segments, _reactions, _overall, _forks):
        yield from part(data)
    yield Passage("heading", "6. Advice")
    yield Passage("list", "\n".join(data["advice"][1:] or data["advice"]))
    if worded := data.get("advice_in_brief"):
        yield Passage("prose", worded + MARK)
    yield Passage("note", data["caveat"])
    if model := data.get("worded_by"):
        yield Passage("note", f"{MARK} marks what {model} has put into words.")


def _scenario(data: Data) -> Iterator[Passage]:
    scenario = data["scenario"]
    seeds = (
        f"{data['runs']} seeds from {data['seed']}; figures are means, and quotes the first's"
        if data["runs"] > 1
        else f"seed {data['seed']}"
    )
    yield Passage("heading", "1. The scenario")
    yield Passage(
        "prose", " ".join((scenario["world"], *scenario["rules"], scenario["change"])).strip()
    )
    rows = [f"Read as: {listed(scenario['reading'])}."]
    rows += [f"Then, on {change}." for change in scenario["injected"]]
    rows += [f"Could not be read: {words}." for words in scenario["unread"]]
    yield from section(f"{data['population']} citizens, {data['days']} days, {seeds}", rows)


def _segments(data: Data) -> Iterator[Passage]:
    yield Passage("heading", "2. The segments")
    for name, segment in data["segments"].items():
        who = segment["representative"]
        about = [
            f"{who['name']}{', ' * bool(who['role'])}{who['role']}.",
            *(f'"{b}"' for b in who["beliefs"]),
        ]
        rows = [" ".join((*about, *(f"Wants {goal}." for goal in who["goals"]))) + mark(who)]
        rows += [f"Drawn by {listed(segment['motives'])}."] * bool(segment["motives"])
        rows += [f"Pained by {listed(segment['pain_points'])}."] * bool(segment["pain_points"])
        yield from section(f"{name} ({segment['count']})", rows)


def _reactions(data: Data) -> Iterator[Passage]:
    yield Passage("heading", "3. How each took it")
    yield Passage("note", _BRACKETS)
    for name, segment in data["segments"].items():
        said = segment["first_words"]
        quote = f" {reported(said['words'])} said {said['name']}.{mark(said)}" if said else ""
        moves = (
            (
                f"{label(m).lower()} {segment['starts'][m]:.2f} to "
                f"{figure(data, segment, 'metrics', m)} ({segment['unchanged'][m]:.2f})"
            )
            for m in watched(data)
        )
        rows = [f"In the first three days they were {segment['first_feeling']}.{quote}"]
        rows += [f"Days {p['from']} to {p['to']}: {p['summary']}." for p in segment["periods"]]
        rows += [
            (
                f"Protests and walkouts: {segment['friction']}; "
                f"{share(data, segment, 'rejected')} rejected it."
            )
        ]
        yield from section(name, [*rows, f"{capital('; '.join(moves))}.", holdings(segment)])


def holdings(segment: Data) -> str:
    first, last = segment["first_resources"], segment["resources"]
    return f"What each had: {'; '.join(f'{k} {first[k]:.1f} to {last[k]:.1f}' for k in last)}."


def _overall(data: Data) -> Iterator[Passage]:
    yield Passage("heading", "4. Overall")
    shares = [f"{share(data, data, status)} {status}" for status in data["shares"]]
    yield Passage("prose", f"{listed(shares)}. {' '.join((*data['risks'], *data['second_order']))}")
    yield from section(
        "What drove opinion", [f"{d['pull']:+.2f}  {capital(d['what'])}" for d in data["drivers"]]
    )
    yield from section("Key moments", [f"Day {m['day']}: {m['what']}." for m in data["moments"]])
    rows = [
        (
            f"{label(m)}: {figure(data, data, 'metrics', m)} ({data['unchanged'][m]:.2f}); it "
            f"{data['trends'][m]}."
        )
        for m in data["metrics"]
    ]
    yield from section("Metrics, from 0 to 1", rows)
    citizens = data["graph"]["citizens"]
    inside = sum(
        citizens[one]["segment"] == citizens[other]["segment"]
        for one, other, _ in data["graph"]["ties"]
    )
    yield Passage(
        "note",
        (
            f"Of {len(data['graph']['ties'])} friendships charted, {inside} are within a segment. "
            "--out FILE.html draws them."
        ),
    )


def _forks(data: Data) -> Iterator[Passage]:
    yield Passage("heading", "5. Forks")
    if not data["forks"]:
        yield Passage(
            "prose", "There were none. --fork 10:keep-old-option, say, would branch the run."
        )
        return
    heads, rows = fork_table(data)
    words = [
        f"{row[0]}: "
        + "; ".join(f"{c} {h.lower()}" for h, c in zip(heads[1:], row[1:], strict=True))
        for row in rows
    ]
    yield from section("Side by side", words, Grid(tuple(heads), tuple(map(tuple, rows))))
    yield Passage(
        "prose", "Best: {}. Worst: {}. That is by opinion.".format(*data["best_and_worst"])
    )
    for fork in data["forks"]:
        said = [
            f"{reported(quote['words'])} said {quote['name']} on day {quote['day']}."
            for quote in fork["said"]
        ]
        story = [fork["story"] + MARK] if "story" in fork else []
        yield from section(f"Day {fork['day']}: {fork['change']}", [parting(fork), *story, *said])


def parting(fork: Data) -> str:
    if fork["parted_on"] is None:
        return f"Read as {listed(fork['reading'])}, it never drew clear of the plan."
    return (
        f"Read as {listed(fork['reading'])}, it drew clear on day "
        f"{fork['parted_on']}{': ' * bool(fork['why'])}{fork['why']}."
    )
