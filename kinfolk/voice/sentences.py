"""From what a model has sent so far to the whole sentences that the character says aloud."""

import re

from kinfolk.text.templates import clean, one_line

_THOUGHT = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_END_OF_THOUGHT = re.compile(r".*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_ASIDE = re.compile(r"\*[^*]*(?:\*|\Z)|\([^)]*(?:\)|\Z)|\[[^\]]*(?:\]|\Z)")
_EMPHASIS = re.compile(r"\*\*|__|^[#>\-\s]+|(?<=\w )[*_](\w+)[*_]")
_QUOTED = re.compile(r'\s*"([^"]*)(")?')
_SENTENCE = re.compile(r"\s*(.+?(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.?!]+)\"?(?=\s)")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def finished_sentences(reply: str, speaker: str, complete: bool) -> list[str]:
    """Without reasoning, stage directions, markup, anyone else's lines or an unfinished end."""
    text = _END_OF_THOUGHT.sub("", _THOUGHT.sub("", clean(reply))).translate(_STRAIGHT)
    text = _EMPHASIS.sub(lambda found: found[1] or "", text).lstrip().removeprefix(f"{speaker}:")
    line, newline, _ = _ASIDE.sub("", text).lstrip().partition("\n")
    if quoted := _QUOTED.match(line):
        line, complete = re.sub(r",$", ".", quoted[1]) if quoted[2] else quoted[1], bool(quoted[2])
    line += " " * bool(complete or newline)
    return [one_line(sentence) for sentence in _SENTENCE.findall(line)]
