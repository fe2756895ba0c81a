"""One game with no player, as plain data."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from kinfolk.experiment.unplayed_game import ChapterPlayed
from kinfolk.narration import chronicle
from kinfolk.reports.chapter_figures import figures_of
from kinfolk.state.events import Behaviour, Conversation, Dealing, Event, Shown, Speech
from kinfolk.state.records import Entry
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.story import PLAYER

Data = dict[str, Any]


def record_of(seed: int, played: Sequence[ChapterPlayed]) -> Data:
    chapters = [_chapter(number, chapter) for number, chapter in enumerate(played, 1)]
    for figure in figures_of(chapter.view for chapter in played):
        chapters[figure.chapter - 1]["figures"].append(figure[1:])
    return {"seed": seed, "chapters": chapters}


def _chapter(number: int, played: ChapterPlayed) -> Data:
    view, events = played.view, [*played.day, *(e for part in played.sittings for e in part)]
    decided = chronicle.entries_of(view, number).items()
    return {
        "number": number,
        "title": view.words(label("chapter", view.state.chapters[number - 1])),
        "crisis": view.state.clock.crisis,
        "figures": [],
        "questions": [
            _question(view, name, entry, sitting)
            for (name, entry), sitting in zip(decided, played.sittings, strict=False)
        ],
        "dealings": [asdict(event) for event in events if isinstance(event, Dealing)],
        "behaviours": [asdict(event) for event in events if isinstance(event, Behaviour)],
        "conversations": [
            asdict(event) | {"participants": [p for p in event.participants if p != PLAYER]}
            for event in events
            if isinstance(event, Conversation)
        ],
    }


def _question(view: View, name: str, entry: Entry, events: Sequence[Event]) -> Data:
    return {
        "id": name,
        "asks": view.words(label("question", name)),
        "motion": view.words(entry.motion),
        "outcome": entry.outcome,
        "passed": entry.outcome != DEADLOCK,
        "votes": [
            {"who": vote.who, "yes": vote.yes, "reasons": chronicle.reasons(view, vote)}
            for vote in entry.votes
        ],
        "dealings": [[e.kind, *e.who] for e in events if isinstance(e, Dealing)],
        "transcript": list(_transcript(events)),
    }


def _transcript(events: Sequence[Event]) -> Iterator[Data]:
    """What was said, each line with the behaviours that the rules logged for it."""
    lines: list[Data] = []
    unlabelled: dict[str, Data] = {}
    for at, event in enumerate(events):
        if isinstance(event, Speech) and event.line:
            by = "model" if event.voiced else "author"
            lines.append({"who": event.who, "line": event.line, "by": by, "behaviours": []})
            unlabelled.setdefault(event.who, lines[-1])
        elif isinstance(event, Shown) and _is_a_move(event, events[at + 1 :]):
            lines.append({"who": "", "line": event.text, "by": "author", "behaviours": []})
        elif isinstance(event, Behaviour):
            if event.who in unlabelled and event.outcome != "passed":
                unlabelled[event.who]["behaviours"].append(event.kind)
            if not any(isinstance(later, Behaviour) for later in events[at + 1 : at + 2]):
                unlabelled = {}
    yield from lines


def _is_a_move(shown: Shown, later: Sequence[Event]) -> bool:
    """The story's own narration is addressed to a player, and is left out."""
    logged = next((event for event in later if isinstance(event, Behaviour)), None)
    return logged is not None and shown.text.startswith(logged.description)
