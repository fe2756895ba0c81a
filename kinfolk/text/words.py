"""The tokeniser: text to words, as a command needs them or as speech does."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]

_SMALL = """
a about after again all also am an and any anyone anything are as at be been before being both but
by can could did do does doing done else even ever for from get go going got had has have he her
here hers herself him himself his how i if in into is it its just know let like may me might mine
more much must my myself no not now of off oh okay on one or our out over please quite really say
shall she should so some someone something still such tell than that the their them then there
these they thing things think this those though to too up us very was we well were what when where
which who whom whose why will with would yes yet you your yours yourself actually exactly anyway
honestly
"""
SMALL_WORDS = frozenset(_SMALL.split())

# Python does not count the vowel signs of Indic scripts as letters.
_LETTERS = r"(?:[^\W_]|[\u0900-\u0963\u0966-\u0dff])+"
_TOKEN = re.compile(rf"{_LETTERS}(?:'{_LETTERS})*")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_CLAUSE_END = re.compile(r"[.,;:!?\u2014]+|\s-+\s")
_SENTENCE_END = re.compile(r"(?<=[.;!?])\s+")
_FILLER = frozenset(("the", "a", "an", "my", "some", "please"))
_ENDINGS = {"re": "are", "m": "am", "ve": "have", "ll": "will", "d": "would"}
_HAVE = "'ve"
_IS = ("it", "that", "what", "there", "here", "who", "how", "where", "he", "she")
_NEGATIVE = re.compile(
    r"(do|does|did|is|are|was|were|have|has|had|could|would|should|must|need)n'?t"
)
_SPELLED_OUT = {
    **dict.fromkeys(("can't", "cant", "cannot"), "can not"),
    **dict.fromkeys(("won't", "wont", "shan't", "shant"), "will not"),
    **dict.fromkeys(("ain't", "aint"), "are not"),
    **dict.fromkeys(("u", "ya", "yer", "ye"), "you"),
    **dict.fromkeys(("youre", "ur"), "you are"),
    **dict.fromkeys(("let's", "lets"), "let us"),
    **{f"{word}{s}": f"{word} is" for word in _IS for s in ("s", "'s")},
    "im": "i am",
    "ive": "i have",
    "ill": "i will",
    "id": "i would",
    "youve": "you have",
    "youll": "you will",
    "youd": "you would",
    "itll": "it will",
    "theyre": "they are",
    "gonna": "going to",
    "wanna": "want to",
    "lemme": "let me",
    "gimme": "give me",
    "dunno": "do not know",
    "ok": "okay",
    "r": "are",
    "innit": "is not it",
}


def tokens(text: str) -> list[str]:
    """Each word as it is written, with any apostrophe inside it."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("’", "'")
    return _TOKEN.findall(text)


def sentences_in(text: str) -> list[str]:
    """A semicolon also ends one."""
    return _SENTENCE_END.split(text.strip())


@lru_cache(maxsize=512)
def words_in(text: str) -> Words:
    """A command's words, or a name's: lower case, and without accents, articles or possessives."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    words = tokens(text.casefold())
    if "'" in text or "’" in text:
        words = " ".join(map(_run_together, words)).split()
    return tuple(word for word in words if word not in _FILLER)


def _run_together(token: str) -> str:
    """So that "don't" is the "dont" that people also type."""
    word, *endings = token.split("'")
    return word + "".join(
        end if end == "t" or end in _ENDINGS else f" {end}" for end in endings if end != "s"
    )


def clauses(text: str) -> list[str]:
    """Each clause of something said, in lower case and with contractions spelled out."""
    parts = _CLAUSE_END.split(text.casefold())
    return [said for part in parts if (said := " ".join(map(_spelled_out, tokens(part))))]


def plain_words(text: str) -> list[str]:
    return " ".join(clauses(text)).split()


@lru_cache(maxsize=1 << 14)
def _spelled_out(token: str) -> str:
    if token in _SPELLED_OUT:
        return _SPELLED_OUT[token]
    if negative := _NEGATIVE.fullmatch(token.removesuffix(_HAVE)):
        return f"{negative[1]} not{' have' * token.endswith(_HAVE)}"
    word, *endings = token.split("'")
    return " ".join((word, *(_ENDINGS.get(end, end) for end in endings if end != "s")))
