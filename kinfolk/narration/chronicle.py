"""What past councils decided, and how each voted. It stays true however the story is edited."""

from kinfolk.mechanics.fact_phrases import worded
from kinfolk.narration.passage import Passage, section
from kinfolk.state.records import Entry, Vote
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.text.templates import capital, listed

_REASONS_SHOWN, _REASONS_TOLD = 6, 3
_TELLING = 0.1


def entries_of(view: View, chapter: int) -> dict[str, Entry]:
    """`chapter` is its place among those that this game has begun."""
    return {name: e for name, e in view.state.chronicle.items() if e.chapter == chapter}


def record(view: View, question: str, entry: Entry) -> str:
    sentence = label("record", question, entry.outcome)
    if sentence in view.story.glossary or sentence in view.state.retired:
        return view.words(sentence)
    phrase = "record_deadlock" if entry.outcome == DEADLOCK else "record_carried"
    return view.clause(phrase, option=view.words(entry.motion))


def reasons(view: View, vote: Vote) -> list[tuple[str, float]]:
    return [(worded(view, clause, vote.who), weight) for clause, weight in vote.reasons]


def votes(view: View, who: str, figures: bool) -> list[Passage]:
    """Why they voted as they did at the last council."""
    last = max((entry.chapter for entry in view.state.chronicle.values()), default=0)
    passages = []
    for entry in entries_of(view, last).values():
        for vote in (vote for vote in entry.votes if vote.who == who):
            rows = [
                f"{weight:+.2f}  {capital(words)}"
                for words, weight in reasons(view, vote)[:_REASONS_SHOWN]
                if abs(weight) >= 0.005
            ]
            way = "for" if vote.yes else "against"
            title = f"{view.story.name(who)} voted {way} {view.words(entry.motion)}"
            passages += section(title, rows) if figures else [_in_words(view, title, vote)]
    return passages


def _in_words(view: View, title: str, vote: Vote) -> Passage:
    """A holdout's objection comes first, though it may have had nothing left to outweigh."""
    weighed = reasons(view, vote)
    telling = [r for at, r in enumerate(weighed) if abs(r[1]) >= _TELLING or at == 0]
    chief = [words for words, weight in telling if (weight > 0) == vote.yes]
    other = [words for words, weight in telling if (weight > 0) != vote.yes]
    return Passage("prose", f"{title}. {weighed_up(view, 'decided', chief, other[:2])}".strip())


def weighed_up(view: View, kind: str, chief: list[str], other: list[str]) -> str:
    parts = ((f"{kind}_by", chief[:_REASONS_TOLD]), (f"{kind}_despite", other[:_REASONS_TOLD]))
    told = (view.clause(phrase, reasons="; ".join(found)) for phrase, found in parts if found)
    return " ".join(text if text.endswith('"') else f"{text}." for text in told)


def recap(view: View) -> list[Passage]:
    passages, state = [], view.state
    for number, motion in enumerate(state.chapters, 1):
        rows = [_decision(view, *entry) for entry in entries_of(view, number).items()]
        if (
            view.chapter
            and number == len(state.chapters)
            and state.clock.phase in ("day", "council")
        ):
            waiting = (q for q in view.chapter.questions if q.id not in state.chronicle)
            rows += [f"Tonight: {view.prose(question.asks)}" for question in waiting]
        passages += section(f"{number}. {view.words(label('chapter', motion))}", rows)
    return passages or [
        Passage("prose", view.prose(view.story.world.opening) or "Nothing has happened yet.")
    ]


def _decision(view: View, question: str, entry: Entry) -> str:
    against = [view.naming(vote.who)["name"] for vote in entry.votes if not vote.yes]
    if entry.outcome != DEADLOCK or not against:
        return record(view, question, entry)
    blocked = f"{listed(against)} would not have {view.words(entry.motion)}."
    return f"{record(view, question, entry)} {blocked}"
