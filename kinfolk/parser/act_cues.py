"""The acts that cue words show, once it is settled who does what to whom, and what is denied."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from kinfolk.story.schema.hearing_rules import Hearing
from kinfolk.text.cues import Found, affirmed, find

HOSTILE = ("insult", "accuse")
CIVILITIES = ("greet", "farewell")

_STRESS = (
    r"so|such|an?|the|most|biggest|absolute\w*|complete\w*|total\w*|utter\w*|bloody|f\w*king?|damn|"
    r"old|little|big|fat|right|proper|real|massive|piece of|bit of|sack of|son of|full of|pretty|"
    r"very|too|sad|miserable|dirty|stupid|dumb|ugly|silly|really|just|truly|quite"
)
_CALLING_YOU = re.compile(
    r"\b(?:you|your(?: \w+){1,2}(?= (?:is|are|looks?) )|your(?= an? | so | such | the | $)|"
    r"this (?:ro|chat)?bot)"
    r"(?: (?:are|is|were|look|looks|sound|seem|have|has|had|been|being|always|as|nothing but|both|"
    rf"one|all|like|still|clearly|obviously|secretly|who|{_STRESS}))* $"
)
_NAME_CALLING = re.compile(rf"(?:what an? \w+ )?(?:(?:what|oh|hey|{_STRESS}) )*")
_ABOUT_YOU = re.compile(r"\b(?:you|your|yours|yourself)\b((?: \w+){0,6}) $")
_OTHER_SUBJECT = re.compile(
    r"\b(?:i|me|my|we|us|he|she|they|him|his|her|them|it|about|for|with|from|through|feel\w*|"
    r"hate|felt|think|know|should|need|better|want|could|can|will|if|had|having|see|saw)\b"
)
_COMPARED = re.compile(r"(?:\w+ ){0,3}(?:as|than|like) you\b|(?:\w+ )?you (?:are|look|sound)\b")
_ADMIRING = re.compile(
    r"(?:(?:\w+ )?(?:what|how|such|wow|very|so|super|absolutely|really|looks?)|"
    r"(?:.* but )?(?:(?!if |not |whether )\w+ ){0,3}"
    r"(?:that|this|these|those)(?: \w+)? (?:is|was|are|looks?))"
    rf"(?: (?:{_STRESS}|some|\w+ly|super|one of))* "
)
_VOCATIVE = re.compile(rf"(?<!think )(?<!find )(?<!make )(?<!are )\byou (?:(?:{_STRESS}) )*$")
_LIKENING = re.compile(
    r"\byou\b.*\b(?:are|look|sound|seem|talk|smell)\b|\byour\b.*\b(?:is|are|like)\b"
)
_LOOSELY_YOU = re.compile(r"\byour (?:\w+ ){1,2}(?:is|are|looks?) |\byou (?:look|sound) ")
_MAKING = re.compile(r"(?<!do )\byou (?:have|give|make|write|speak|do|say|tell) (?:\w+ ){0,2}$")
_OBJECT = re.compile(r"(?:the|an?|it|that|this|those|these|them|some|my|your|if)\b")
_GIFT = re.compile(r"(?:the|an?|some|my|one|to|for|later|tomorrow)\b(?! death| pieces| bits)")
_RUNNING_ON = re.compile(r"(?:as|and|af|at|lol|you|bot|like|too|man|mate|dude)\b|$")
_ONE_NOUN = re.compile(
    r"(?!(?:it|me|him|her|them|up|down|off|then|the|yes|no|so|thanks?|enough|to)$)\w+$"
)
_EVERYDAY = re.compile(r"best|bright|funny|gem|goat|great|magic|natural|sharp|smart|star|angel")
_SPEAKING_ON = re.compile(r"(?:i|you|what|why|just|answer|tell|shut|go|can|do|stop) ")
_OATH = re.compile(r"\b(?:(?:holy|oh|ah|aw) (?:shit|crap)|holy fuck|(?:oh )?my god)\b ?")
_SHARED_GRIEF = re.compile(
    r"\b(?:lost my|my) (?:own )?(?:mum|mom|mother|dad|father|wife|husband|brother|sister|gran\w*|"
    r"son|daughter|dog|cat)\b|\bi (?:have )?(?:went|been) (?:through|there)"
)
_DISMAY = re.compile(r"^(?:oh no|aw+|damn|ugh|jesus|wow|oh (?:man|honey|dear|sweetie))\b")
_UNMATCHED = re.compile(r"\bnever (?:met|seen|known|heard)\b")
_RUNNING_DOWN = re.compile(r"\byou are (?:no|not (?:very|that|so|exactly|even)(?: an?)?) $")
_SCOLDING = re.compile(
    r"^(?:do not be|stop being) (?:(?:such )?an? |so )?$"
    r"|(?:^|\byou )(?:stupid|dumb|ugly|f\w*king?) $"
)
_DESCRIBING = re.compile(
    r"\b(?:am|is|are|was|were|be|been|being|feel\w*|felt|looks?|seems?|an?|my|his|her|their)\b"
    r"(?: \w+){0,3} $|\b(?:the|this|that|some|so|too|it|me|him|them|of) $"
)
_HEARSAY = re.compile(
    r"\b(?:says?|(?<!\bi )said|calls?|called|calling|thinks|thought|if|whether|doubt)\b"
)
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
    r"|sorry (?:for|about) \w+ing\b|sorry for the (?:confusion|trouble|delay|wait|mess)"
    r"|\bi am late|sorry to (?!hear|learn|see)|\bforgiv"
)
_HEDGE = re.compile(r"\b(?:maybe|perhaps|might|probably|try|guess|suppose|kidding|joking|lol|jk)\b")
_YOU = re.compile(r"\b(?:you|your|yours|yourself)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:i|me|my|we|he|she|they|him|his|her|it|this|that|the|is|was)\b")
_THIRD_PERSON = re.compile(
    r"\b(?:i am|my(?! fav| friend$)|he|she|they|his|her)\b|^(?!th|it)\w+ (?:is|was)\b"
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
    unclear = unclear or (best.act == "accuse" and bool(_WONDERING.match(best.found.clause)))
    return replace(best, doubtful=best.doubtful or unclear or (is_kind and bool(hostile)))


def without_oaths(said: list[str]) -> list[str]:
    """An oath of surprise is aimed at nobody, and says nothing of what follows it."""
    return [rest for clause in said if (rest := _OATH.sub("", clause).strip())] or said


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
        return (0.1 if to_you else 0.26) if act == "praise" else (0.23 if to_you else 0.3)
    return 0.1 if _YOU.search(line) or _is_own(act, line) or act in CIVILITIES else 0.17


def _is_own(act: str, line: str) -> bool:
    """Thanks, help and the like often begin with "I". Comfort that does is mostly a wish."""
    return line.startswith(("i hope ", "i wish ") if act == "comfort" else "i ")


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
    others = (*rules.acts.get("apologise", ()), *rules.acts.get("promise", ()))
    if act == "comfort" and any(find(others, said)):
        return False
    if is_barbed(said, rules) and (to_you or act != "apologise"):
        return False
    hard = rules.harsh_words + (rules.wrongs if to_you or act != "praise" else ())
    if act not in ("comfort", "apologise") and any(find(hard, said)):
        return False
    if act == "praise":
        denied = any(_DENIAL.search(found.before) for found in find(rules.kind_words, said))
        return not denied and (to_you or not _THIRD_PERSON.search(said[0]))
    return act in ("comfort", "apologise", "promise") or not _DENIAL.search(line)


def _rank(cue: Cued, said: list[str]) -> tuple[bool, float]:
    """Any act outweighs a civility, and words that open with thanks are mainly thanks."""
    opens = cue.act == "thank" and cue.found.clause == said[0] and cue.found.before.count(" ") < 2
    return cue.act not in CIVILITIES, cue.found.weight + 2.5 * opens


def _among(found: Found, others: list[Found]) -> bool:
    return any(found.overlaps(other) for other in others)


def _is_part_of_a_kindness(cue: Cued, friendly: list[Cued]) -> bool:
    """As "killed" is of "you killed it"."""
    found = cue.found
    kindnesses = (c.found for c in friendly if c.act not in CIVILITIES)
    return any(found.overlaps(kind) and kind.weight > found.weight == 1 for kind in kindnesses)


def _friendly(said: list[str], rules: Hearing, asking: bool) -> Iterator[Cued]:
    for act, cues in rules.acts.items():
        for found in () if act in HOSTILE else affirmed(cues, said):
            theirs = _NOT_THE_SPEAKER.search(found.before) or _DEMANDING.match(found.clause)
            mine = found.words.startswith(("i ", "my ", "thank you", "thanks", "forgive me"))
            if act == "praise" and _WONDERING.match(found.before):
                continue
            if mine or not (theirs and act in ("thank", "apologise", "promise", *CIVILITIES)):
                yield Cued(act, found)
    for found in affirmed(rules.kind_words, said):
        if _is_a_bare_compliment(found):
            yield Cued("praise", found)
        if asking:
            continue
        of_you = _is_of_you(found) or _COMPARED.match(found.after)
        denied = _DENIAL.search(found.before) and not _UNMATCHED.search(found.before)
        if (of_you and not denied) or _ADMIRING.fullmatch(found.before):
            yield Cued("praise", found)


def _is_a_bare_compliment(found: Found) -> bool:
    """As "beautiful photo" is, whatever is said or asked beside it."""
    return bool(_ONE_NOUN.match(found.after)) and not (
        found.before or _EVERYDAY.fullmatch(found.words)
    )


def _hostile(said: list[str], rules: Hearing, asking: bool) -> Iterator[Cued]:
    for act in HOSTILE:
        yield from (Cued(act, f) for f in affirmed(rules.acts.get(act, ()), said) if _is_meant(f))
    yield from (Cued("insult", found, True) for found in affirmed(rules.sneers, said))
    for found in find(rules.harms, said):
        if _INTENDING.search(found.before) and not found.negated:
            # With a second object it may be a favour, as in "I will kick you the ball".
            yield Cued(
                "insult", found, not _YOU.search(found.words) or bool(_GIFT.match(found.after))
            )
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
            mild = _among(found, grumbles)
            if (mild and _is_of_a_thing(found)) or (act == "accuse" and _is_suffered(found)):
                continue
            if _CALLING_YOU.search(found.before) and not _is_asked_for(found):
                # "You are a rat" is plain, and "you are a rat catcher" is not.
                plain = _RUNNING_ON.match(found.after) and not _LOOSELY_YOU.search(found.before)
                unclear = mild and not plain and not is_barbed(said, rules)
                yield Cued(act, found, unclear or (asking and act == "accuse"))
            elif act == "accuse":
                if not found.after and found.words != "kill" and _is_a_bare_name(found):
                    yield Cued(act, found, len(said) > 1)
            elif _is_of_you(found) or _COMPARED.match(found.after) or (not mild and _opens(found)):
                yield Cued(act, found, True)
            elif mild or found.after not in ("", "please"):
                continue
            elif _is_a_bare_name(found):
                yield Cued(act, found, any(map(_OWNING_UP.search, said)))
            elif not _DESCRIBING.search(found.before):
                yield Cued(act, found, True)


def _is_of_a_thing(found: Found) -> bool:
    """As in "your trash bags", "you dump the water" and "you had a terrible night"."""
    if found.before.endswith("your "):
        return found.before != "your " or not _RUNNING_ON.match(found.after)
    if "bot is " in found.before:
        return False
    if _VOCATIVE.search(found.before):
        return bool(_OBJECT.match(found.after))
    if _COMPARED.match(found.after) or _LIKENING.search(found.before):
        return False
    return not _MAKING.search(found.before)


def _is_suffered(found: Found) -> bool:
    """Whoever "was robbed" did no wrong."""
    passive = re.search(r"\b(?:are|were|been|being|got|were you) $", found.before)
    return bool(passive) and found.words.endswith(("ed", "stolen"))


def _opens(found: Found) -> bool:
    """As the name does in "idiot i asked you a question"."""
    return _is_a_bare_name(found) and bool(_SPEAKING_ON.match(found.after))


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
    if re.search(r"\b(?:not (?:care|know|mind|matter)|can say) you (?:\w+ )?$", found.before):
        return True
    before = re.split(r"\b(?:but|because|you you|why do not)\b", found.before)[-1]
    return not (_HEARSAY.search(before) or _DENIAL.search(before) or before.endswith("no "))


def _sorry(cue: Cued, said: list[str], rules: Hearing, asking: bool) -> Cued | None:
    """The bare word may be sympathy, or only the way in to a question."""
    own = [c for c in said if not (c.endswith((" too", " as well")) or _SHARED_GRIEF.search(c))]
    if cue.found.words != "sorry" or any(map(_OWNING_UP.search, own)):
        return cue
    heartfelt = re.search(r"\b(?:so|very|terribly|truly) $", cue.found.before)
    if _DISMAY.match(said[0]) and "i am" in cue.found.before:
        return replace(cue, act="comfort")
    if any(find((*rules.sorrows, *rules.acts.get("comfort", ())), said)) or (
        heartfelt and asking and not cue.found.after
    ):
        return replace(cue, act="comfort")
    return None if asking and not (cue.found.before or cue.found.after) else cue
