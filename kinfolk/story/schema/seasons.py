"""The chapters that a list of conditions allows, as far as can be told without a game."""

import re

from kinfolk.story.schema.common import When

_CHAPTER = re.compile(r"chapter *([=>]=) *(\d{1,9})(?: and (?!.*\bor\b).*)?")


def only_chapter(when: When) -> int:
    """0 if there is more than one."""
    return _bound(when, "==")


def is_in_season(when: When, chapter: int) -> bool:
    return only_chapter(when) in (0, chapter) and _bound(when, ">=") <= chapter


def _bound(when: When, sign: str) -> int:
    found = (_CHAPTER.fullmatch(condition.text) for condition in when)
    return next((int(match[2]) for match in found if match and match[1] == sign), 0)
