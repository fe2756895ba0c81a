"""What a line means: proposers offer scored readings, and the best is taken."""

from collections.abc import Callable, Iterator

from kinfolk.parser import choice_readings, command_readings, speech_readings
from kinfolk.parser.candidates import Candidate, Line
from kinfolk.parser.matcher import Reader

Proposer = Callable[[Line], Iterator[Candidate]]

_PROPOSERS: tuple[tuple[float, Proposer], ...] = (
    (1, command_readings.as_typed),
    (0.99, choice_readings.choice_in_other_words),
    (0.98, speech_readings.evidence_against_a_lie),
    (0.96, speech_readings.marked_speech),
    (0.92, command_readings.joined),
    (0.92, speech_readings.speech_in_a_thread),
    (0.72, command_readings.reworded),
    (0.68, command_readings.loosened),
    (0.67, speech_readings.speech_out_of_the_blue),
    (0.67, speech_readings.topic_in_other_words),
)
"""Each with the most that it can score. One that could not win is not run, so a plain command never
waits for the word vectors."""


def readings(text: str, reader: Reader) -> list[Candidate]:
    """Best first. There is always one, if only a puzzle."""
    line, found, best = Line(text, reader), list[Candidate](), 0.0
    for most, propose in _PROPOSERS:
        if best < most:
            found += propose(line)
            best = max((candidate.score for candidate in found), default=0.0)
    return sorted(found, key=lambda candidate: -candidate.score)


def best_reading(text: str, reader: Reader) -> Candidate:
    return readings(text, reader)[0]
