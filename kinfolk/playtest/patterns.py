"""A script's /regular expressions/, with limits on the time and memory that they may take."""

import re

from kinfolk.errors import KinfolkError

_SECONDS = 0.5
_MAX_UNROLLED = 100_000
_PIECE = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(\d+),?\d*\}|.")


def check_pattern(pattern: str) -> None:
    """The syntax is Python's own. Only the matching is left to a library that can time out."""
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        raise KinfolkError(f"not a regular expression: {error}.") from error
    if _unrolled(pattern) > _MAX_UNROLLED:
        raise KinfolkError(
            f"this regular expression repeats past the limit of {_MAX_UNROLLED:,} characters."
        )


def is_found(pattern: str, text: str) -> bool:
    import regex

    try:
        return bool(regex.search(pattern, text, regex.IGNORECASE, timeout=_SECONDS))
    except (regex.error, RecursionError) as error:
        raise KinfolkError(f"/{pattern}/ cannot be used: {error}.") from error
    except (TimeoutError, MemoryError) as error:
        raise KinfolkError(
            f"/{pattern}/ took too long to match. Avoid a repeat within a repeat, such as (.*)*."
        ) from error


def _unrolled(pattern: str) -> int:
    """Its size with each repeat written out, as `regex` does before any timeout applies."""
    groups, last = [0], 0
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            groups.append(0)
            continue
        if piece[1] or piece[0] == "+":
            last *= int(piece[1][:12]) if piece[1] else 1
        else:
            last = groups.pop() if piece[0] == ")" and len(groups) > 1 else 1
        groups[-1] += last
    return sum(groups)
