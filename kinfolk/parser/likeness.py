"""How like the player's words are to each of a few things that a story has given examples of."""

from collections.abc import Mapping, Sequence

from kinfolk.text.stems import stem
from kinfolk.text.words import SMALL_WORDS, plain_words

NEGATORS = frozenset(
    ("not", "no", "never", "nobody", "nothing", "none", "neither", "nor", "hardly")
)


def fits(said: Sequence[str], examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """A "not" on one side only counts against."""
    if not (examples and said):
        return {}
    from kinfolk.text.vectors import meaning

    own, is_negative = meaning(said), not NEGATORS.isdisjoint(said)
    stems = {stem(word) for word in said if word not in SMALL_WORDS}

    def fit(texts: Sequence[str]) -> float:
        lines = [plain_words(text) for text in texts]
        nearest = max(
            float(meaning(words) @ own) - 0.15 * (is_negative == NEGATORS.isdisjoint(words))
            for words in lines
        )
        together = [word for words in lines for word in words]
        shared = stems & {stem(word) for word in together}
        return (nearest + float(meaning(together) @ own)) / 2 + 0.12 * bool(shared)

    return {name: fit(texts) for name, texts in examples.items()}


def likest(scores: Mapping[str, float]) -> tuple[str, float, float]:
    """The best, its score, and how far it is clear of the next."""
    (best, fit), (_, next_best), *_ = (
        *sorted(scores.items(), key=lambda s: -s[1]),
        ("", 0),
        ("", 0),
    )
    return best, fit, fit - next_best
