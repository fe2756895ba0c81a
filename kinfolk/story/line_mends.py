"""Which line of a file that is not YAML is at fault, found by trying small mends on it.

The parser stumbles only where a slip comes to matter, which is often some lines on.
"""

import re
from collections.abc import Callable
from itertools import pairwise

_STEP = 2
_AN_ENTRY = re.compile(r' *(?:- |"?[a-z0-9_][a-z0-9_, -]*"?:(?: |$))')
_A_BARE_KEY, _PROSE = re.compile(r"[ -]*\w+: *"), re.compile(r""" +(?:[A-Z]|["'].* )""")
_SUSPECTS, _PARAGRAPH, _LONGEST = 6, 15, 3000
_SLIPS = (
    (r"^([ -]*[a-z0-9_]+):(?=[^ ])", r"\1: ", "Put a space after the colon."),
    (r"^([ -]*\w+: )[{\[][^:]*[}\]] .*", r"\1x", "Prose that opens with a bracket needs quotes."),
    (r"^( +)(?=[A-Z][^:]*$)", r"\1- ", "If it is one of a list, begin it with '- '."),
)

Parses = Callable[[str], bool]


def line_mend(lines: list[str], at: int, parses: Parses) -> tuple[int, str] | None:
    """A line at or above `at`, and what to do to it for the file to be sound."""
    if len(lines) > _LONGEST:
        return None
    for n in range(at, max(-1, at - 2), -1):
        for slip, mended, advice in _SLIPS:
            line = re.sub(slip, mended, lines[n])
            if line != lines[n] and parses("\n".join([*lines[:n], line, *lines[n + 1 :]])):
                return n, advice
    for n in range(at - 1, max(-1, at - _PARAGRAPH), -1):
        is_above_prose = _A_BARE_KEY.fullmatch(lines[n]) and _PROSE.match(lines[n + 1])
        if is_above_prose and parses("\n".join([*lines[:n], f"{lines[n]} >-", *lines[n + 1 :]])):
            return n, "Put '>-' after this key, so that all below it is taken as prose."
    if stray := _stray_line(lines, at, parses):
        return stray[0], f"This is out of line. Begin it with {stray[1] or 'no'} spaces."
    return None


def _stray_line(lines: list[str], at: int, parses: Parses) -> tuple[int, int] | None:
    """With the indent that leaves the file tidiest."""
    entries = [n for n, line in enumerate(lines) if _AN_ENTRY.match(line)]
    above = [n for n in entries if n <= at]
    odd = [n for a, b in pairwise(above) if _is_odd(lines[a], lines[b]) for n in (a, b)]
    mends = []
    for n in list(dict.fromkeys(reversed([*odd, *above[-2:]])))[:_SUSPECTS]:
        place = entries.index(n)
        before, after = (_depth(lines[entries[p % len(entries)]]) for p in (place - 1, place + 1))
        for depth in dict.fromkeys((before, after, before + _STEP, max(0, after - _STEP))):
            moved = [*lines[:n], " " * depth + lines[n].lstrip(" "), *lines[n + 1 :]]
            if parses("\n".join(moved)):
                oddities = sum(_is_odd(moved[a], moved[b]) for a, b in pairwise(entries))
                mends.append((oddities, n, depth))
    return min(mends, key=lambda mend: mend[:2])[1:] if mends else None


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_odd(line: str, following: str) -> bool:
    step = _depth(following) - _depth(line)
    if line.rstrip().endswith(":"):
        return step != _STEP and not (step == 0 and following.lstrip().startswith("-"))
    return step > _STEP * line.lstrip().startswith("-") or bool(step % _STEP)
