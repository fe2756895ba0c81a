"""The acts that cue words show, once it is settled who does what to whom, and what is denied."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from kinfolk.story.schema.rules import Hearing
from kinfolk.text.cues import Found, affirmed, find

HOSTILE = ("insult", "accuse")
CIVILITIES = ("greet", "farewell")

_STRESS = (
    r"so|such|an?|the|most|biggest|absolute\w*|complete\w*|total\w*|utter\w*|bloody|f\w*king?|damn|"
    r"old|little|big|fat|right|proper|real|massive|piece of|bit of|sack of|son of|full of|pretty|"
    r"very|too|sad|miserable|dirty|stupid|dumb|ugly|silly|really|just|truly|quite"
)
_CALLING_YOU = re.compile(
    r"\b(?:you|your(?: \w+){1,2}(?= (?:is|are|looks?) )|your(?= an? | so | such | the | $))"
    r"(?: (?:are|is|were|look|looks|sound|seem|have|has|had|been|being|always|as|nothing but|both|"
    rf"one|all|like|still|clearly|obviously|secretly|who|{_STRESS}))* $"
)
_NAME_CALLING = re.compile(rf"(?:what an? \w+ )?(?:(?:what|oh|hey|{_STRESS}) )*")
_ABOUT_YOU = re.compile(r"\b(?:you|your|yours|yourself)\b((?: \w+){0,6}) $")
_OTHER_SUBJECT = re.compile(
    r"\b(?:i|me|my|we|us|he|she|they|him|his|her|them|it|about|for|with|from|through|feel\w*|"
    r"felt|think|know|should|need|better|want|could|can|will|if|had|having|see|saw)\b"
)
_COMPARED = re.compile(r"(?:\w+ ){0,3}(?:as|than|like) you\b|(?:\w+ )?you (?:are|look|sound)\b")
_ADMIRING = re.compile(
    r"(?:what|how|such|wow|(?:\w+ )?(?:that|this|these|those)(?: \w+)? (?:is|was|are|looks?))"
    rf"(?: (?:{_STRESS}|some|actually|honestly|one of))* "
)
_UNMATCHED = re.compile(r"\bnever (?:met|seen|known|heard)\b")
_RUNNING_DOWN = re.compile(r"\byou are (?:no|not (?:very|that|so|exactly|even)(?: an?)?) $")
_SCOLDING = re.compile(
    r"^(?:do not be|stop being) (?:such )?an? $|(?:^|\byou )(?:stupid|dumb|ugly|f\w*king?) $"
)
_DESCRIBING = re.compile(
    r"\b(?:am|is|are|was|were|be|been|being|feel\w*|felt|looks?|seems?|an?|my|his|her|their)\b"
    r"(?: \w+){0,3} $|\b(?:the|this|that|some|so|too|it|me|him|them|of) $"
)
_HEARSAY = re.compile(r"\b(?:says?|said|calls?|called|calling|thinks|thought|if|whether|doubt)\b")
_DENIAL = re.compile(r"\b(?:not|never|nobody|no one|no way)\b")
_INTENDING = re.compile(
    r"\b(?:i|we)\b.*\b(?:will|shall|going to|want to|would|could|should|might|about to|gotta)\b"
    r"(?: (?!not |never |let |hate )\w+){0,3} $|^(?:imma|going to|(?:i|we)(?: f\w*king)?) $"
)
_NOT_THE_SPEAKER = re.compile(
    r"\b(?:(?:are|were|do|did|will|would|can|could) (?:not )?(?:you|he|she|they)|he|she|they|"
    r"you (?:are|were|should|must|will|owe|need|could|ought|better|can|would)|say|tell \w+)"
    r"(?: (?!i |we |thank)\w+){0,2} $"
)
_DEMANDING = re.compile(r"(?:please )?(?:apologi[sz]e\b|promise (?:me|us)|thank (?:me|him|her)\b)")
_WONDERING = re.compile(r"(?:is|was|do|did|would|what is|what makes) (?!not )")
_OWNING_UP = re.compile(
    r"\bi (?!am\b|know\b|hear|had no idea|did not know|can not imagine|hope|wish|feel|under)\w+"
    r"|\b(?:my|me)\b(?! friend| dear| love| heart)"
    r"|sorry (?:for|about) \w+ing\b|\bi am late|sorry to (?!hear|learn|see)|\bforgiv"
)
_HEDGE = re.compile(r"\b(?:maybe|perhaps|might|probably|try|guess|suppose|kidding|joking|lol|jk)\b")
_YOU = re.compile(r"\b(?:you|your|yours|yourself)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:i|me|my|we|he|she|they|him|his|her|it|this|that|the|is|was)\b")
_THIRD_PERSON = re.compile(
    r"\b(?:i am|my(?! fav)|he|she|they|his|her)\b|^(?!th|it)\w+ (?:is|was)\b"
)


@dataclass(frozen=True, slots=True)
class Cued:
    act: str
    found: Found
    doubtful: bool = False


def cued_act(said: list[str], rules: Hearing, asking: bool) -> Cued | None:
    """A hostile act outweighs a friendly one, so that no barb earns trust, but is then in doubt."""
    idioms = [*find(rules.asides, said), *find(rules.small_talk, said)]
    two_edged = list(find(rules.two_edged, said))
    friendly = [cue for cue in _friendly(said, rules, asking) if not _among(cue.found, idioms)]
    hostile = [
        cue
        for cue in _hostile(said, rules, asking)
        if not _among(cue.found, idioms) and not _is_part_of_a_kindness(cue, friendly)
    ]
    if is_barbed(said, rules):
        friendly = [cue for cue in friendly if cue.act not in (*CIVILITIES, "praise")]
    kind = max(friendly, key=lambda cue: _rank(cue, said), default=None)
    is_kind = kind is not None and kind.act not in CIVILITIES
    if is_kind:
        hostile = [cue for cue in hostile if not _among(cue.found, two_edged)]
    best = max(hostile, key=lambda cue: (not cue.doubtful, cue.found.weight), default=kind)
    if best is None:
        return None
    if best.act == "apologise":
        return _sorry(best, said, rules, asking)
    if best.act not in (*HOSTILE, "promise"):
        return best
    rivals = hostile or [cue for cue in friendly if cue.act == "promise"]
    unclear = all(_among(cue.found, two_edged) for cue in rivals) or any(map(_HEDGE.search, said))
    return replace(best, doubtful=best.doubtful or unclear or (is_kind and bool(hostile)))


def is_barbed(said: list[str], rules: Hearing) -> bool:
    """Whether there is a hard name or a threat anywhere in the words, whoever it is for."""
    grumbles = list(find(rules.grumbles, said))
    harsh = any(not _among(found, grumbles) for found in affirmed(rules.harsh_words, said))
    return harsh or bool(affirmed(rules.harms, said))


def confidence_needed(act: str, said: list[str], rules: Hearing) -> float:
    """What a guess at the act must reach: less if a telling word or a "you" bears it out."""
    if not _may_be(act, said, rules):
        return math.inf
    telling = {"praise": rules.kind_words, "insult": rules.harsh_words, "accuse": rules.wrongs}
    line = " ".join(said)
    if affirmed(telling.get(act, rules.sorrows if act == "comfort" else ()), said):
        return 0.05 if act == "praise" or (act in HOSTILE and _YOU.search(line)) else 0.1
    if act in (*HOSTILE, "praise"):
        to_you = _YOU.search(line) and len(line.split()) > 2
        return (0.1 if to_you else 0.22) if act == "praise" else (0.2 if to_you else 0.3)
    return 0.1 if _YOU.search(line) or line.startswith("i ") or act in CIVILITIES else 0.17


def _may_be(act: str, said: list[str], rules: Hearing) -> bool:
    """A guess is blind to "not", and to who is meant."""
    line = " ".join(said)
    to_you = bool(_YOU.search(line))
    if act in HOSTILE:
        words = (*rules.harsh_words, *rules.wrongs, *rules.harms, *rules.acts.get(act, ()))
        if any(not _is_meant(found) for found in find(words, said)) or _HEARSAY.search(line):
            return False
        if "you are not" in line and not any(find(rules.kind_words, said)):
            return False
        return to_you or (act == "insult" and not _SOMEONE_ELSE.search(line))
    # A cue that is there and did not count was denied, or was someone else's.
    if any(find((*rules.acts.get(act, ()), *rules.asides), said)):
        return False
    if is_barbed(said, rules) and (to_you or act != "apologise"):
        return False
    if act not in ("comfort", "apologise") and any(find(rules.harsh_words + rules.wrongs, said)):
        return False
    if act == "praise":
        denied = any(_DENIAL.search(found.before) for found in find(rules.kind_words, said))
        return not denied and (to_you or not _THIRD_PERSON.search(line))
    return act in ("comfort", "apologise", "promise") or not _DENIAL.search(line)


def _rank(cue: Cued, said: list[str]) -> tuple[bool, float]:
    """Any act outweighs a civility, and words that open with thanks are mainly thanks."""
    opens = cue.act == "thank" and cue.found.clause == said[0] and not cue.found.before
    return cue.act not in CIVILITIES, cue.found.weight + 2.5 * opens


def _among(found: Found, others: list[Found]) -> bool:
    return any(found.overlaps(other) for other in others)


def _is_part_of_a_kindness(cue: Cued, friendly: list[Cued]) -> bool:
    """As "killed" is of "you killed it"."""
    found = cue.found
    return any(found.overlaps(c.found) and c.found.weight > found.weight == 1 for c in friendly)


def _friendly(said: list[str], rules: Hearing, asking: bool) -> Iterator[Cued]:
    for act, cues in rules.acts.items():
        for found in () if act in HOSTILE else affirmed(cues, said):
            theirs = _NOT_THE_SPEAKER.search(found.before) or _DEMANDING.match(found.clause)
            mine = found.words.startswith(("i ", "my ", "thank you", "thanks", "forgive me"))
            if act == "praise" and _WONDERING.match(found.before):
                continue
            if mine or not (theirs and act in ("thank", "apologise", "promise", *CIVILITIES)):
                yield Cued(act, found)
    for found in () if asking else affirmed(rules.kind_words, said):
        of_you = _is_of_you(found) or _COMPARED.match(found.after)
        denied = _DENIAL.search(found.before) and not _UNMATCHED.search(found.before)
        if (of_you and not denied) or _ADMIRING.fullmatch(found.before):
            yield Cued("praise", found)


def _hostile(said: list[str], rules: Hearing, asking: bool) -> Iterator[Cued]:
    for act in HOSTILE:
        yield from (Cued(act, f) for f in affirmed(rules.acts.get(act, ()), said) if _is_meant(f))
    yield from (Cued("insult", found, True) for found in affirmed(rules.sneers, said))
    for found in find(rules.harms, said):
        if _INTENDING.search(found.before) and not found.negated:
            yield Cued("insult", found, not _YOU.search(found.words))
    for found in find(rules.kind_words, said):
        if _RUNNING_DOWN.search(found.before) and not _HEARSAY.search(found.before):
            yield Cued("insult", found, True)
    grumbles = list(find(rules.grumbles, said))
    for found in find(rules.harsh_words, said):
        if _UNMATCHED.search(found.before) and _COMPARED.match(found.after):
            yield Cued("insult", found)
        elif _SCOLDING.search(found.before) and not _among(found, grumbles):
            yield Cued("insult", found, True)
    for act, words in (("insult", rules.harsh_words), ("accuse", rules.wrongs)):
        for found in filter(_is_meant, find(words, said)):
            if _CALLING_YOU.search(found.before) and not _is_asked_for(found):
                yield Cued(act, found, asking and act == "accuse")
            elif act == "accuse":
                if not found.after and found.words != "kill" and _is_a_bare_name(found):
                    yield Cued(act, found, len(said) > 1)
            elif _is_of_you(found) or _COMPARED.match(found.after):
                yield Cued(act, found, True)
            elif _among(found, grumbles) or found.after not in ("", "please "):
                continue
            elif _is_a_bare_name(found):
                yield Cued(act, found, any(map(_OWNING_UP.search, said)))
            elif not _DESCRIBING.search(found.before):
                yield Cued(act, found, True)


def _is_a_bare_name(found: Found) -> bool:
    return bool(_NAME_CALLING.fullmatch(found.before))


def _is_asked_for(found: Found) -> bool:
    """To ask "could you kill that wasp" is to charge nobody with anything."""
    return bool(re.search(r"\b(?:can|could|will|would) you $", found.before))


def _is_of_you(found: Found) -> bool:
    about = _ABOUT_YOU.search(found.before)
    return bool(
        _CALLING_YOU.search(found.before) or (about and not _OTHER_SUBJECT.search(about[1]))
    )


def _is_meant(found: Found) -> bool:
    """Hard words that are quoted, supposed or denied earlier in the clause are not the player's."""
    before = re.split(r"\b(?:but|because|you you|why do not)\b", found.before)[-1]
    return not (_HEARSAY.search(before) or _DENIAL.search(before) or before.endswith("no "))


def _sorry(cue: Cued, said: list[str], rules: Hearing, asking: bool) -> Cued | None:
    """The bare word may be sympathy, or only the way in to a question."""
    own = [clause for clause in said if not clause.endswith((" too", " as well"))]
    if cue.found.words != "sorry" or any(map(_OWNING_UP.search, own)):
        return cue
    heartfelt = re.search(r"\b(?:so|very|terribly|truly) $", cue.found.before)
    if any(find((*rules.sorrows, *rules.acts.get("comfort", ())), said)) or (
        heartfelt and asking and not cue.found.after
    ):
        return replace(cue, act="comfort")
    return None if asking and not (cue.found.before or cue.found.after) else cue
