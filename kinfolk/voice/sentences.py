"""From what a model has sent to the whole sentences that the character says aloud."""

import re

from kinfolk.text.templates import clean, one_line

_TAG = r"(?:think|thinking|thought|reasoning)[>\]]"
_THOUGHT = re.compile(rf"[<\[]{_TAG}.*?(?:[<\[]/{_TAG}|\Z)", re.DOTALL | re.IGNORECASE)
_END_OF_THOUGHT = re.compile(rf".*[<\[]/{_TAG}", re.DOTALL | re.IGNORECASE)
_ASIDE = re.compile(r"\*[^*]*(?:\*|\Z)|\([^)]*(?:\)|\Z)|\[[^\]]*(?:\]|\Z)")
_EMPHASIS = re.compile(r"\*\*|__|^[#>\-\s]+|(?<=\w )[*_](\w+)[*_]")
_QUOTED = re.compile(r'\s*"([^"]*)(")?')
_SENTENCE = re.compile(r"\s*(.+?(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.?!]+)\"?(?=\s)")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def is_finished(reply: str) -> bool:
    """Whether it is one whole quotation, as a pattern makes it."""
    return re.fullmatch(r'\s*"[^"]+"\s*', reply) is not None


def finished_sentences(reply: str, speaker: str) -> list[str]:
    return [one_line(sentence) for sentence in _SENTENCE.findall(f"{_spoken(reply, speaker)} ")]


def first_phrase(reply: str, speaker: str) -> str:
    """Up to the first stop, if there is one. Nothing, if a quotation was cut short."""
    if reply.count('"') == 1:
        return ""
    return next(iter(finished_sentences(reply, speaker)), one_line(_spoken(reply, speaker)))


def _spoken(reply: str, speaker: str) -> str:
    """Without reasoning, stage directions, markup or anyone else's lines."""
    text = _END_OF_THOUGHT.sub("", _THOUGHT.sub("", clean(reply))).translate(_STRAIGHT)
    text = _EMPHASIS.sub(lambda found: found[1] or "", text).lstrip().removeprefix(f"{speaker}:")
    line = _ASIDE.sub("", text).lstrip().partition("\n")[0]
    if quoted := _QUOTED.match(line):
        return re.sub(r",$", ".", quoted[1]) if quoted[2] else quoted[1]
    return line
