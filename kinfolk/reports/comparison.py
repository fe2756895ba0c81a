"""Two ways through a game: where they parted, how they stand, and what made the difference."""

from collections.abc import Iterator
from dataclasses import dataclass

from kinfolk.mechanics.fact_phrases import causes, sum_of
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.narration import chronicle
from kinfolk.narration.rooms import time_and_place, when
from kinfolk.narration.standings import holdings
from kinfolk.reports.history import History, typed_in
from kinfolk.state.records import Entry
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK

Row = tuple[str, str, str]

_NOTICEABLE = 0.04
_PEOPLE_EXPLAINED = 3


@dataclass(frozen=True, slots=True)
class Comparison:
    parting: str
    shared_turns: int
    tables: dict[str, list[Row]]
    differences: list[str]


def compare(one: History, other: History) -> Comparison:
    story, views = one.story, (one.last, other.last)
    shared = 0
    for first, second in zip(one.turns, other.turns, strict=False):
        if (first.action, first.state) != (second.action, second.state):
            break
        shared += 1

    def row(title: str, *cells: str) -> Row:
        return title, cells[0], cells[1]

    questions = list(views[0].state.chronicle | views[1].state.chronicle)
    tables = {
        "Where it stands": [
            row("Time", *(when(view) for view in views)),
            row("Crisis", *("yes" if view.state.clock.crisis else "no" for view in views)),
            row("Ending", *map(_ending, views)),
        ],
        "Trust in you": [
            row(story.name(who), *(f"{v.trust(who):.2f} {v.mood_name(who)}" for v in views))
            for who in story.people
        ],
        "Decisions": [
            row(_asks(views, q), *(outcome(view, view.state.chronicle.get(q)) for view in views))
            for q in questions
        ],
        "Standing": [row(story.name(w), *(_standing(v, w) for v in views)) for w in story.seats],
    }
    if story.chapters:
        tables["Standing"].append(row("The fund", *(sum_of(v, v.state.fund) for v in views)))
    differences = [*_trust_differences(one, other), *_vote_differences(one, other, questions)]
    return Comparison(
        _parting(one, other, shared),
        shared,
        {title: rows for title, rows in tables.items() if rows},
        differences or ["No trust or vote has come out differently so far."],
    )


def outcome(view: View, entry: Entry | None) -> str:
    if entry is None:
        return "not yet asked"
    return DEADLOCK if entry.outcome == DEADLOCK else view.words(entry.motion)


def _asks(views: tuple[View, View], question: str) -> str:
    asked_in = next(view for view in views if question in view.state.chronicle)
    return asked_in.words(label("question", question))


def _ending(view: View) -> str:
    name = view.state.clock.ending
    return view.words(label("ending", name)) if name else "none yet"


def _standing(view: View, who: str) -> str:
    lasting = [name for name, r in view.rules.council.resources.items() if not r.used_up]
    return holdings(view, who, lasting) + ", behind" * view.is_behind(who)


def _parting(one: History, other: History, shared: int) -> str:
    if not shared:
        return f"'{one.name}' and '{other.name}' are different games, from the very beginning."
    view = one.view(one.turns[shared - 1])
    place = time_and_place(view)
    steps = [
        f"in '{way.name}' you typed '{typed_in(way.turns[shared])}'"
        if len(way.turns) > shared
        else f"'{way.name}' goes no further"
        for way in (one, other)
    ]
    if len(one.turns) == len(other.turns) == shared:
        return f"'{one.name}' and '{other.name}' are the same, up to {place}."
    return f"They part in {place}: {steps[0]}, and {steps[1]}."


def _trust_differences(one: History, other: History) -> Iterator[str]:
    story = one.story
    gaps = {who: one.last.trust(who) - other.last.trust(who) for who in story.people}
    widest = sorted(gaps, key=lambda who: -abs(gaps[who]))[:_PEOPLE_EXPLAINED]
    for who in (who for who in widest if abs(gaps[who]) >= _NOTICEABLE):
        better, worse = (one, other) if gaps[who] > 0 else (other, one)
        lead = f"{story.name(who)} trusts you {abs(gaps[who]):.2f} more in '{better.name}'"
        gains, losses = (dict(causes(way.last, who, GRADUAL)) for way in (better, worse))
        helped = {words: gains.get(words, 0) - losses.get(words, 0) for words in gains | losses}
        words = max(helped, key=lambda words: helped[words], default="")
        if sum(helped.values()) < abs(gaps[who]) / 2:
            yield f"{lead}, mostly because less has worn away with time."
        elif helped[words] < abs(gaps[who]) / 5:
            yield f"{lead}, through many small things, and not least that {words}."
        elif gains.get(words, 0) > 0:
            yield f"{lead}, chiefly because there {words}{' more often' * (words in losses)}."
        else:
            yield f"{lead}, chiefly because in '{worse.name}' {words}."


def _vote_differences(one: History, other: History, questions: list[str]) -> Iterator[str]:
    """The first decision that went differently, since the later ones may only follow from it."""
    for question in questions:
        first, second = (way.last.state.chronicle.get(question) for way in (one, other))
        if first is None or second is None or first.outcome == second.outcome:
            continue
        yield (
            f"The first decision to differ was '{_asks((one.last, other.last), question)}': "
            f"{outcome(one.last, first)} in '{one.name}', and {outcome(other.last, second)} in "
            f"'{other.name}'."
        )
        for way, entry, rival in ((one, first, second), (other, second, first)):
            view = way.last
            for vote in [vote for vote in entry.votes if not vote.yes][:1]:
                theirs = (
                    dict(chronicle.reasons(view, v)) for v in rival.votes if v.who == vote.who
                )
                there = (
                    next(theirs, {}) if view.words(rival.motion) == view.words(entry.motion) else {}
                )
                here = dict(chronicle.reasons(view, vote))
                swing = {r: here.get(r, 0) - there.get(r, 0) for r in here | there}
                reason = min(swing, key=lambda words: swing[words], default="")
                lacked = there.get(reason, 0) > 0
                why = f"{'What was missing' if lacked else 'The chief reason'}: {reason}."
                name = view.naming(vote.who)["name"]
                yield f"In '{way.name}', {name} voted no. {why * bool(reason)}".strip()
        return
