"""Whether a word is English, by pyspellchecker's dictionary. It loads on first use."""

from functools import cache, lru_cache


@cache
def _dictionary() -> bytes:
    """JSON with a key for each word. As the library parses it, it would take 40 MB."""
    import gzip
    from importlib.resources import files

    return gzip.decompress((files("spellchecker") / "resources" / "en.json.gz").read_bytes())


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    """`word` is in lower case. Plurals and other endings count."""
    return f'"{word}":'.encode() in _dictionary()
