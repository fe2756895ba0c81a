"""Telling the player's own words from a command, and who they are for."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from kinfolk.parser.chains import first_command
from kinfolk.parser.nouns import PRONOUNS, Lexicon, Scope
from kinfolk.parser.senses import Sense
from kinfolk.story.story import PLAYER
from kinfolk.text.words import words_in

_SAYING = re.compile(r"(?:i )?(?:say|whisper|shout|yell|reply|answer|mutter)\b[\s,:]*(?=\S)", re.I)
_TELLING = re.compile(
    r"(?:tell|ask|call|(?:persuade|convince)(?=(?: \w+){1,2} that\b))\s+", re.IGNORECASE
)
_INNER_QUOTE = r"""(?<=\s)["“]\w[^"“”]*(?<=\S)["”]"""
_QUOTED = re.compile(rf"""(?:["“”]((?:[^"“”]|{_INNER_QUOTE})*)["“”]?|['‘](.*)['’](?!\w))""")
_TO = re.compile(r"[\s,]*(?:i\s+(?:say|ask|tell)\s*)?(?:to\s+)?", re.IGNORECASE)
_ASKING_YOU = re.compile(r"(?:wh\w+|how|do|did|are|can|could|will|would)\b.*\byour?\b", re.I)
_URGING = re.compile(r"(?:try to )?(?:persuade|convince|urge|beg|get)\s+", re.IGNORECASE)
_YOU_OR_I = re.compile(r"you|i[ '’]", re.IGNORECASE)
_SPEAKING_OF = re.compile(
    r"\b(?:about|of|is|with)\b|(?:['’]s|\b(?:to|for|at|from|than|and|or|was|poor|(?:dis)?likes?"
    r"|liked|(?:lov|hat|believ|blam|admir)e[ds]?|(?:trust|miss|ask|want|need)(?:ed)?|know|knew"
    r"|see|seen|saw|meet|met|tell|told|forgive|mean))$",
    re.IGNORECASE,
)
_ENDS_ON_YOU = re.compile(r"\babout you$|^here (?:is|are) your \w+$", re.IGNORECASE)
_LONGEST_NAME = _LONGEST_WITH_NO_COMMA = 3
_TURNED_ROUND = {
    r"\b(?:she|he)(?:'s|’s|s| is)\b": "you are",
    r"\b(?:she|he) (?:was)\b": "you were",
    r"\b(?:she|he) (?:has)\b": "you have",
    r"\b(?:she|he|him)\b|\bher$": "you",
    r"\b(?:his|her)\b": "your",
}


@dataclass(frozen=True, slots=True)
class Utterance:
    words: str
    to: str
    """A person's or a visitor's id, or nothing if nobody was named."""
    guessed: bool = False
    """Nothing marked the words as speech, or their sense is in doubt."""
    sense: Sense | None = None


def spoken(
    line: str, lexicon: Lexicon, scope: Scope, is_command: Callable[[str], bool]
) -> tuple[Utterance, str] | None:
    """The speech that a line opens with, if it does, and what is left of the line."""
    to, text = "", line
    if saying := _SAYING.match(line):
        text = line[saying.end() :]
        if text.lower().startswith("to "):
            to, after = _name_at_start(text[3:], lexicon, scope)
            text = after if to else text
    elif telling := _TELLING.match(line):
        to, text = _name_at_start(line[telling.end() :], lexicon, scope)
        if not to or re.match(r"about\b|$", text, re.IGNORECASE):
            return None
        if telling[0].lower().startswith("call"):
            text = f"you are {text}"
        elif not _QUOTED.match(text):
            text = _as_direct_speech(text, asking=telling[0].lower().startswith("ask"))
    elif not _QUOTED.match(line):
        to, text = _called_first(line, lexicon, scope, _ASKING_YOU)
        if not to:
            return None
    if quoted := _QUOTED.match(text):
        words, rest = quoted[1] or quoted[2] or "", text[quoted.end() :]
        tag, after = first_command(rest)
        if named := _named(_TO.sub("", tag, count=1), lexicon, scope):
            to, rest = named, after
        rest = re.sub(r"^[\s.,]*(?:(?:and\s+)?then\s+)?", "", rest)
    else:
        words, rest = until_a_command(text, is_command)
        if not to and (last := re.fullmatch(r"(.+)\sto\s(.+)", words, re.IGNORECASE)):
            to = _named(last[2], lexicon, scope)
            is_here = to in (*scope.people, *scope.things)
            to, words = (
                (to, last[1]) if is_here or (len(last[1].split()) == 1 and to) else ("", words)
            )
    words = words.strip(" ,")
    return (addressed(words, lexicon, scope, to), rest) if words else None


def is_reported(line: str) -> bool:
    """Whether it opens with "ask" or "tell", and so is likelier a command than speech."""
    return bool(_TELLING.match(line))


def told_to(line: str, lexicon: Lexicon, scope: Scope) -> str:
    """Whoever is named after "ask" or "tell"."""
    telling = _TELLING.match(line)
    return _name_at_start(line[telling.end() :], lexicon, scope)[0] if telling else ""


def addressed(words: str, lexicon: Lexicon, scope: Scope, to: str = "") -> Utterance:
    """Someone present who is called by name, first or last, is the one spoken to."""
    if not to and (urging := _URGING.match(words)):
        to = _name_at_start(words[urging.end() :], lexicon, scope)[0]
    if not to:
        first = _called_first(words, lexicon, scope, _YOU_OR_I)[0]
        last = _called_last(words, lexicon, scope)
        to = next((who for who in (first, last) if who in (*scope.people, *scope.things)), "")
    return Utterance(words, to)


def _called_first(
    text: str, lexicon: Lexicon, scope: Scope, with_no_comma: re.Pattern[str]
) -> tuple[str, str]:
    who, after = _name_at_start(text, lexicon, scope)
    name = text[: len(text) - len(after)]
    is_called = re.search(r"[,:]\s*$", name) or with_no_comma.match(after)
    return (who, after) if is_called and not _only_points(name) else ("", text)


def _called_last(text: str, lexicon: Lexicon, scope: Scope) -> str:
    """With no comma, "thanks Ann" calls her, and "do you like Ann?" only speaks of her."""
    before, comma, name = text.rpartition(",")
    if not comma:
        before, _, name = text.rstrip().rpartition(" ")
        is_of_them = len(before.split()) > _LONGEST_WITH_NO_COMMA or _SPEAKING_OF.search(before)
        if is_of_them and not _ENDS_ON_YOU.search(before):
            return ""
    return "" if _only_points(name) else _named(name, lexicon, scope)


def _only_points(name: str) -> bool:
    """Words such as "her" and "man" may stand for someone, and call nobody."""
    return PRONOUNS.issuperset(words_in(name))


def _named(text: str, lexicon: Lexicon, scope: Scope) -> str:
    words = words_in(text)
    if not words or len(words) > _LONGEST_NAME:
        return ""
    found = lexicon.find("person", words, scope) or lexicon.visitor(words, scope)
    return found[0] if len(found) == 1 and found[0] != PLAYER else ""


def _name_at_start(text: str, lexicon: Lexicon, scope: Scope) -> tuple[str, str]:
    for length in range(_LONGEST_NAME, 0, -1):
        start = re.match(rf"((?:[^\s,:\"“]+\s+){{{length - 1}}}[^\s,:\"“]+)[\s,:]*", text)
        if start and words_in(start[1].split()[-1]) and (who := _named(start[1], lexicon, scope)):
            return who, text[start.end() :]
    return "", text


def _as_direct_speech(text: str, asking: bool) -> str:
    """To tell someone that she is right is to say "you are right"."""
    text = re.sub(r"^that\s+(?=(?:i|she|he|it|we|you|the|his|her)\b)", "", text, flags=re.I)
    if re.match(
        r"(?:(?:if|whether|how|what|why|where|when|i\b.*) )?(?:she|he|his|her)", text, re.I
    ):
        for pattern, direct in _TURNED_ROUND.items():
            text = re.sub(pattern, direct, text, flags=re.IGNORECASE)
    return re.sub(r"^(?:if|whether) ", "is it true that ", text, flags=re.I) if asking else text


def until_a_command(text: str, is_command: Callable[[str], bool]) -> tuple[str, str]:
    """Speech may have full stops in it, so it runs on until what follows one is a command."""
    rest = first_command(text)[1]
    while rest and not is_command(first_command(rest)[0]):
        rest = first_command(rest)[1]
    words = text[: len(text) - len(rest)]
    joint = r",?\s(?:and\s)?then\s*$" if rest else "$"
    return re.sub(joint, "", words, flags=re.IGNORECASE).strip(), rest
