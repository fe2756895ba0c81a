"""Finding cue words in something said, with contractions spelled out and negation minded."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

_CLAUSE_END = re.compile(r"[.,;:!?\u2014]+|\s-+\s")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_ENDINGS = {"re": "are", "m": "am", "ve": "have", "ll": "will", "d": "would"}
_IS = ("it", "that", "what", "there", "here", "who", "how", "where", "he", "she", "mum", "secret")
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
_NEGATORS = frozenset(("not", "no", "never", "nobody", "nothing", "hardly", "neither", "nor"))
_REACH = 4
"""How many words on a "not" holds."""


def _spelled_out(word: str) -> str:
    if word in _SPELLED_OUT:
        return _SPELLED_OUT[word]
    if negative := _NEGATIVE.fullmatch(word):
        return f"{negative[1]} not"
    stem, _, ending = word.partition("'")
    if ending in _ENDINGS:
        return f"{stem} {_ENDINGS[ending]}"
    return stem if ending == "s" else word.replace("'", " ")


def clauses(text: str) -> list[str]:
    """Each clause as plain lower-case words."""
    text = unicodedata.normalize("NFC", text).casefold().replace("’", "'")
    parts = (" ".join(map(_spelled_out, _WORD.findall(part))) for part in _CLAUSE_END.split(text))
    return [part for part in parts if part]


def plain_words(text: str) -> list[str]:
    return " ".join(clauses(text)).split()


def stem(word: str) -> str:
    """Rough, but the same for "meeting", "meetings" and "meet"."""
    word = word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word
    for ending in ("ing", "ed", "ly", "ie", "y", "e"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word.removesuffix(ending)
    return word


def is_negated(before: str) -> bool:
    """Whether the words that lead up to something deny it."""
    last = re.split(r"\b(?:but|and|because|so that)\b", before)[-1].split()[-_REACH:]
    return not _NEGATORS.isdisjoint(last)


@dataclass(frozen=True, slots=True)
class Found:
    cue: str
    clause: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.clause[: self.start]

    @property
    def negated(self) -> bool:
        return is_negated(self.before)

    @property
    def weight(self) -> int:
        return len(self.cue.replace("...", "").split())

    def overlaps(self, other: "Found") -> bool:
        return self.clause == other.clause and self.start < other.end and other.start < self.end


@lru_cache(maxsize=4096)
def _pattern(cue: str) -> re.Pattern[str]:
    """a|b is either word, * any ending, ... a few words, and ^ and $ the ends of a clause."""
    parts = [
        r"(?:(?!not |never )\w+ ){0,4}?"
        if word == "..."
        else "(?:" + re.escape(word).replace(r"\|", "|").replace(r"\*", r"\w*") + ") "
        for word in cue.lower().strip("^$").split()
    ]
    start = "^" if cue.startswith("^") else r"(?<!\w)"
    return re.compile(start + "".join(parts) + "$" * cue.endswith("$"))


def find(cues: tuple[str, ...], said: list[str]) -> Iterator[Found]:
    """Every place in the clauses where one of the cues stands, negated or not."""
    for clause in said:
        for cue in cues:
            for match in _pattern(cue).finditer(f"{clause} "):
                yield Found(cue, clause, match.start(), match.end())


def affirmed(cues: tuple[str, ...], said: list[str]) -> list[Found]:
    return [found for found in find(cues, said) if not found.negated]
