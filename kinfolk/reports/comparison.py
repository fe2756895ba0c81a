"""Two ways through a game: where they parted, how they stand, and what made the difference."""

from collections.abc import Iterator
from dataclasses import dataclass

from kinfolk.mechanics.recollection import causes
from kinfolk.mechanics.resources import sum_of
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.narration.rooms import when
from kinfolk.reports.history import History
from kinfolk.state.records import Entry
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK, Question
from kinfolk.text.templates import capital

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

    def row(label: str, *cells: str) -> Row:
        return label, cells[0], cells[1]

    questions = [q for chapter in story.chapters for q in chapter.questions]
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
            row(q.asks, *(outcome(q, view.state.chronicle.get(q.id)) for view in views))
            for q in questions
            if any(q.id in view.state.chronicle for view in views)
        ],
        "Standing": [row(story.name(w), *(_standing(v, w) for v in views)) for w in story.seats],
    }
    if story.chapters:
        tables["Standing"].append(
            row("The fund", *(sum_of(v, v.state.resources["fund"]) for v in views))
        )
    differences = [*_trust_differences(one, other), *_vote_differences(one, other, questions)]
    return Comparison(
        _parting(one, other, shared),
        shared,
        {title: rows for title, rows in tables.items() if rows},
        differences or ["Nothing has come of the difference so far."],
    )


def outcome(question: Question, entry: Entry | None) -> str:
    if entry is None:
        return "not yet asked"
    option = question.options.get(entry.outcome)
    return DEADLOCK if entry.outcome == DEADLOCK else option.name if option else entry.motion


def _ending(view: View) -> str:
    ending = view.story.world.endings.get(view.state.clock.ending or "")
    return ending.title if ending else view.state.clock.ending or "none yet"


def _standing(view: View, who: str) -> str:
    money, name = (view.state.resources[f"{kind}.{who}"] for kind in ("money", "reputation"))
    behind = who in view.state.standing and view.state.standing[who].behind
    return f"{sum_of(view, money)}, reputation {name:.3g}{', behind' * behind}"


def _parting(one: History, other: History, shared: int) -> str:
    if not shared:
        return f"'{one.name}' and '{other.name}' are different games, from the very beginning."
    view = one.view(one.turns[shared - 1])
    place = f"{when(view)}, in {view.story.rooms[view.here].name}"
    steps = [
        f"in '{way.name}' you typed '{way.turns[shared].action.replace('_', ' ')}'"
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


def _vote_differences(one: History, other: History, questions: list[Question]) -> Iterator[str]:
    """The first decision that went differently, since the later ones may only follow from it."""
    for question in questions:
        first, second = (way.last.state.chronicle.get(question.id) for way in (one, other))
        if first is None or second is None or first.outcome == second.outcome:
            continue
        yield (
            f"The first decision to differ was '{question.asks}': {outcome(question, first)} in "
            f"'{one.name}', and {outcome(question, second)} in '{other.name}'."
        )
        for way, entry, rival in ((one, first, second), (other, second, first)):
            for vote in [vote for vote in entry.votes if not vote.yes][:1]:
                theirs = (dict(v.reasons) for v in rival.votes if v.who == vote.who)
                there = next(theirs, {}) if rival.motion == entry.motion else {}
                here = dict(vote.reasons)
                swing = {r: here.get(r, 0) - there.get(r, 0) for r in here | there}
                reason = min(swing, key=lambda words: swing[words], default="")
                lacked = there.get(reason, 0) > 0
                why = f"{'What was missing' if lacked else 'The chief reason'}: {reason}."
                name = (
                    one.story.name(vote.who) if vote.who in one.story.people else capital(vote.who)
                )
                yield f"In '{way.name}', {name} voted no. {why * bool(reason)}".strip()
        return
