"""Whether a word is English, by pyspellchecker's dictionary. It loads on first use."""

import re
from functools import cache, lru_cache

_SPELLINGS = [
    (re.compile(british), other)
    for british, other in {
        r"(?<=\w\w[iy])s(?=e|ing|ation)": "z",
        r"(?<=\w\w\w)our": "or",
        r"(?<=[tb])re(?=s?$)": "er",
        r"ogue(?=s?$)": "og",
        r"(?<=\w\w[ea])ll(?=ed|ing|er)": "l",
        r"(?<=\w\wen)ce$": "se",
        r"^cheque": "check",
        r"^grey": "gray",
        r"^draught": "draft",
        r"^plough": "plow",
    }.items()
]


@lru_cache(maxsize=4096)
def american(word: str) -> str:
    """Near enough to tell that two spellings are one word."""
    for british, other in _SPELLINGS:
        word = british.sub(other, word)
    return word


@cache
def _dictionary() -> bytes:
    """JSON with a key for each word. As the library parses it, it would take 40 MB."""
    import gzip
    from importlib.resources import files

    return gzip.decompress((files("spellchecker") / "resources" / "en.json.gz").read_bytes())


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    """`word` is in lower case. Plurals and other endings count, and so do British spellings."""
    return any(f'"{spelt}":'.encode() in _dictionary() for spelt in {word, american(word)})
