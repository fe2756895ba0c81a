"""The one kind of error that Kinfolk raises on purpose."""

from collections.abc import Iterable


class KinfolkError(ValueError):
    """Input that could not be used. The message is a sentence fit to show a person."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.55) -> str | None:
    """The known word most like this one, if any is close enough to be worth suggesting."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extractOne(
        word, sorted(known), scorer=OSA.normalized_similarity, score_cutoff=cutoff
    )
    return str(found[0]) if found else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing."""
    guess = nearest(word, known)
    return f" Did you mean '{guess}'?" if guess else ""
