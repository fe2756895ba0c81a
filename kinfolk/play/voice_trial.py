"""A few turns of a throwaway game, to show what a model really says and how soon."""

import time
from contextlib import closing
from itertools import cycle
from statistics import median

from kinfolk.play.session import Session
from kinfolk.play.turn import PartialLine, Turn
from kinfolk.saves.timeline import Timeline
from kinfolk.story.story import Story
from kinfolk.voice.checkup import Finding
from kinfolk.voice.speaker import Voice

_WORDS = (
    "is the circus in town?",
    "would you ever take up the trombone?",
    "the moon looked enormous last night",
    "I cannot sleep for the owls",
)
_LOADING_SECONDS = 180
_READING_SECONDS = 8
"""What a player takes over a turn, while the model reads ahead."""


def try_lines(story: Story, voice: Voice) -> Finding:
    details: list[str] = []
    waits: list[float] = []
    with closing(Session(story, Timeline(), voice)) as session:
        voice.prewarm(story, None)
        voice.settle(_LOADING_SECONDS)
        for words, who in zip(_WORDS, cycle(story.people), strict=False):
            session.begin(1)
            session.stage(f"room.{who}", session.view.here)
            typed = f'{story.name(who)}, "{words}"'
            session.prewarm(typed)
            voice.settle(_READING_SECONDS)
            voice.faults, (line, wait) = [], _reply(session, typed)
            waits += [wait] * bool(line)
            refusals = "; ".join(f'"{text}" {why}' for text, why in voice.faults[-1:])
            outcome = f'"{line}" ({wait:.1f} s)' if line else refusals or "nothing in time"
            details.append(f"{typed}: {'' if line else 'not shown: '}{outcome}")
        details += voice.take_notices()
    if not details:
        return Finding("Lines", "the story has nobody to speak")
    state = f"{len(waits)} of {len(_WORDS)} passed the screen"
    if not waits:
        mend = "The game would keep to its written dialogue. Try another model."
        return Finding("Lines", state, mend, tuple(details))
    return Finding("Lines", f"{state}, and began in {median(waits):.1f} s", "", tuple(details))


def _reply(session: Session, typed: str) -> tuple[str, float]:
    """The model's first line, if any was shown, and how long its first sentence took."""
    began, wait, line = time.monotonic(), 0.0, ""
    for update in session.stream(typed):
        if isinstance(update, PartialLine) and update.text:
            wait = wait or time.monotonic() - began
        elif isinstance(update, Turn):
            line = next((p.text for p in update.passages if p.by == "model"), "")
    return line, wait
