"""The stem of an English word, by the Snowball stemmer."""

from functools import lru_cache


@lru_cache(maxsize=1 << 14)
def stem(word: str) -> str:
    """The same for "meeting", "meetings" and "meet"."""
    # The library loads every language's rules, which a launch should not wait for.
    import snowballstemmer  # type: ignore[import-untyped]

    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
