"""What a citizen of a what-if says: their reason, with who they are or what they have done."""

from collections.abc import Sequence

from kinfolk.story.schema.town import Brief, TownRules
from kinfolk.text.templates import fill
from kinfolk.text.words import sentences_in
from kinfolk.town.citizens import Citizen

_HARDLY_TOUCHED = 0.3
_AS_EVER = "as ever"


def spoken(blueprint: Brief, rules: TownRules, citizen: Citizen, day: int, luck: float) -> str:
    """It takes one draw, as a stock line does, so that the wording changes no outcome."""
    voices, draw = rules.voices, int(luck * 1e9)

    def pick(lines: Sequence[str], digits: int) -> str:
        return lines[draw // digits % len(lines)]

    reason = _reason(citizen)
    talk = voices.drivers.get("" if blueprint.market else f"{reason} rule", voices.drivers[reason])
    lines = talk.pro if citizen.opinion > 0 else talk.con
    is_news = reason != _AS_EVER
    is_undecided = is_news and abs(citizen.opinion) < rules.opinion.undecided_within
    sentences = [pick(voices.undecided if is_undecided else lines, 1)]
    deed = citizen.mind.core[-1].deed if citizen.mind.core else None
    history = (
        voices.history.get(deed.kind if blueprint.market else f"{deed.kind} rule") if deed else None
    )
    is_in_keeping = (citizen.status == "rejected") == (citizen.opinion < 0) and not is_undecided
    if history and deed and (deed.tick or 0) < day and is_in_keeping and is_news:
        sentences.append(pick(history, 1000))
    else:
        sentences.insert(0, pick(voices.speaking_as, 1000))
    words = {
        "brand": blueprint.brand,
        "change": blueprint.called,
        "segment": citizen.segment.removeprefix("The "),
        "day": str(deed.tick if deed else day),
    }
    return " ".join(fill(sentence, words) for sentence in sentences)


def _reason(citizen: Citizen) -> str:
    if citizen.exposure and not any(citizen.views.values()):
        return _AS_EVER
    is_untouched = citizen.exposure < _HARDLY_TOUCHED and not citizen.views.get("stake")
    return "untouched" if is_untouched and citizen.driver == "habit" else citizen.driver


def is_alike(one: str, other: str) -> bool:
    return not set(sentences_in(one)).isdisjoint(sentences_in(other))
