"""Which line of a YAML file is out of line. The parser stumbles only where that comes to matter."""

import re
from collections.abc import Callable
from itertools import pairwise

_STEP = 2
_AN_ENTRY = re.compile(r' *(?:- |"?[a-z0-9_]+"?:(?: |$))')
_SUSPECTS, _LONGEST = 6, 3000


def stray_line(lines: list[str], at: int, parses: Callable[[str], bool]) -> tuple[int, int] | None:
    """A line at or above `at`, and the indent for it with which the file is sound and tidiest."""
    if len(lines) > _LONGEST:
        return None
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
