"""Reading the player's own words as one act from a closed set: by cues, and then by examples."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from kinfolk.parser.act_cues import (
    CIVILITIES,
    confidence_needed,
    cued_act,
    is_barbed,
    without_oaths,
)
from kinfolk.parser.act_cues import HOSTILE as HOSTILE
from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.parser.spoken_arguments import argument_in
from kinfolk.story.schema.hearing_rules import Hearing
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.cues import affirmed, find
from kinfolk.text.spelling import respelled
from kinfolk.text.words import clauses, tokens, words_in

_STAGE_DIRECTION = re.compile(r"\([^)]*\)?|\*[^*]*\*|\[[^\]]*\]?")
_STARRED = re.compile(
    r"(?<![\w*])([fsbcad])[a-z]?(?:\*{2,}|\*(?=[a-z]))(?:[a-z]*?(ing|hole)|[a-z]*)", re.I
)
_OATHS = {"f": "fuck", "s": "shit", "b": "bitch", "c": "cunt", "a": "ass", "d": "dick"}
_SHORTHAND = {
    **dict.fromkeys(("urself", "yurself", "yoself"), "yourself"),
    **dict.fromkeys(("fuckin", "fukin", "fuking", "fkn", "fking", "fcking", "effing"), "fucking"),
    **dict.fromkeys(("yu", "yuo", "yoy", "yous"), "you"),
}
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_QUESTION = re.compile(
    r"^(?:(?:so|and|but|well|hey|okay|just|please) )*"
    r"(?:who|whose|what|wat|wot|when|where|why|how|which"
    r"|(?:do|does|did|is|are|was|were|have|has|can|could|will|would|should) (?:not )?"
    r"(?:you|we|i|it|there|the|this|that|she|he|they|any\w*"
    r"|\w+ (?:ever|really|still|always|a|have))"
    r"|any (?:idea|news|thoughts|word|clue)|know (?:any|much)\w*|explain|thoughts on)\b"
    r"|\b(?:tell me|fill me in|i (?:was |am )?(?:wonder\w*|curious)|(?:like|want|need|love) to "
    r"(?:know|hear|ask))\b"
)
_EXCLAMATION = re.compile(
    r"^(?:what an?|what (?:lovely|beautiful)|how (?:very|nice|odd|sad|lovely|strange))\b"
)
_TAG = re.compile(r"(?:is|does|was) (?:not )?it(?: not)?")
_DENIAL = re.compile(r"\b(?:not|never|nobody|no one|no way)\b")
_PERSONAL = re.compile(r"\b(?:you|your|yourself|i will|i can|let me)\b")
_PLAIN = 0.9
_UNCLEAR = 0.6
_BEST_GUESS = 0.8
_FIRM = 0.4
_LEAST_TO_ASK = 0.15
_LEAST_TO_OVERRULE = 0.3


@dataclass(frozen=True, slots=True)
class SpeechAct:
    act: str
    topic: str = ""
    """The id of what a question is about, if the story has it."""
    option: str = ""
    value: str = ""
    fact: str = ""
    sure: bool = True
    """False if the words may be an act that no cue caught."""
    chat: bool = False
    """Whether they are plainly friendly small talk, and not merely nothing else."""
    score: float = 0
    """From 0 to 1: 0.9 for a plain cue, less for a guess, and 0 for "none"."""
    doubtful: bool = False
    """Whether a hostile act, a promise or an argument may not be what was meant."""


def hear(text: str, story: Story, scope: Scope, listener: str) -> SpeechAct:
    dictionary, known = _vocabulary(story)
    said = [
        " ".join(
            _SHORTHAND.get(word) or respelled(_clipped(word, dictionary), known, dictionary)
            for word in clause.split()
        )
        for clause in clauses(_STAGE_DIRECTION.sub(" ", _STARRED.sub(_unstarred, text)))
    ]
    if not said:
        return SpeechAct("none")
    said = without_oaths(said)
    asking = any(_QUESTION.search(c) and not _EXCLAMATION.match(c) for c in said)
    rules = story.rules.hearing
    cue = cued_act(said, rules, asking)
    argument = argument_in(said, story, scope, asking)
    act = cue.act if cue and cue.act not in CIVILITIES else ""
    if argument and argument.doubtful and not (act or argument.is_plain):
        # Kind words may brush against an option's cues, as "all week" does against "weekly".
        heard = _guessed(said, rules, False)
        if heard and heard.act in ("praise", "comfort") and heard.score >= _FIRM:
            return heard
    if argument and (not act or argument.is_plain):
        doubtful = argument.doubtful or act in HOSTILE
        option, value, fact = argument.option, argument.value, argument.fact
        score = _UNCLEAR if doubtful else _PLAIN
        return SpeechAct("persuade", "", option, value, fact, score=score, doubtful=doubtful)
    aside = any(find(rules.asides, said))
    chat = not aside and _is_chat(said, rules)
    if cue and (act or chat or not asking):
        # A hello or a goodbye is no cover for an insult that the cues have missed.
        rest = [] if act or chat else [c for c in said if c != cue.found.clause or cue.found.after]
        if rest and (heard := _guessed(rest, rules, True)) and heard.act in HOSTILE:
            return heard
        return SpeechAct(cue.act, score=_UNCLEAR if cue.doubtful else _PLAIN, doubtful=cue.doubtful)
    if chat or aside:
        return SpeechAct("none", chat=chat)
    queried = text.rstrip().endswith("?")
    if topic := _topic(said, story, scope, listener) if asking or queried else "":
        return SpeechAct("ask", topic, score=_PLAIN)
    heard = _guessed(said, rules, asking or queried)
    if not (heard or asking or queried) and len(said) > 1:
        heard = _guessed_from_a_part(said, rules)
    if heard and heard.act == "ask":
        score = _PLAIN if asking else heard.score
        return SpeechAct("ask", _topic(said, story, scope, listener), score=score)
    if heard:
        return heard
    if asking:
        return SpeechAct("ask", score=_PLAIN)
    personal = any(_PERSONAL.search(c) for c in said) and not any(map(_DENIAL.search, said))
    return SpeechAct("none", sure=is_barbed(said, rules) or not (personal or queried))


def behaviours(text: str, story: Story) -> list[str]:
    said = clauses(text)
    return [kind for kind, cues in story.rules.hearing.behaviours.items() if affirmed(cues, said)]


def _unstarred(oath: re.Match[str]) -> str:
    return _OATHS[oath[1].casefold()] + (oath[2] or "")


def _clipped(word: str, dictionary: Collection[str]) -> str:
    """So that "goood" is "good", and "looooser" is "loser"."""
    doubled = _DRAWN_OUT.sub(r"\1\1", word)
    return doubled if doubled in dictionary else _DRAWN_OUT.sub(r"\1", word)


def _is_chat(said: list[str], rules: Hearing) -> bool:
    """Small talk, with no barb in it and no real question beside it."""
    chatty = {found.clause for found in affirmed(rules.small_talk, said)}
    asked = any(_QUESTION.search(c) and not _TAG.fullmatch(c) for c in said if c not in chatty)
    return bool(chatty) and not asked and not is_barbed(said, rules)


def _guessed(said: list[str], rules: Hearing, overruling: bool) -> SpeechAct | None:
    """`overruling` is whether the words already look like a question or a civility."""
    from kinfolk.parser.act_classifier import guess

    guessed = guess(" ".join(said).split())
    act = guessed.act
    if act == "none":
        return None
    needed = _LEAST_TO_ASK if act == "ask" else confidence_needed(act, said, rules)
    if guessed.confidence < max(needed, _LEAST_TO_OVERRULE * (overruling and act != "ask")):
        return None
    if act == "chat":
        return SpeechAct("none", chat=True)
    score = round(_BEST_GUESS * (1 + 2 * guessed.confidence) / 3, 2)
    # A model may overrule a faint guess at hostility, so long as no hard word bears it out.
    faint = act in HOSTILE and guessed.confidence < _FIRM and not is_barbed(said, rules)
    return SpeechAct(act, sure=not faint, score=score, doubtful=act in (*HOSTILE, "promise"))


def _guessed_from_a_part(said: list[str], rules: Hearing) -> SpeechAct | None:
    """A long speech blurs its one telling clause, so the first and last are tried alone."""
    for clause in (said[-1], said[0]):
        heard = _guessed([clause], rules, True) if clause.count(" ") > 1 else None
        if heard and heard.act in ("comfort", "praise", "thank") and not is_barbed(said, rules):
            return heard
    return None


def _topic(said: list[str], story: Story, scope: Scope, listener: str) -> str:
    """The longest name in the question. Of equals, the one after "about", or else the first."""
    topics = lexicon(story).topics
    words = words_in(" ".join(said))
    marks = story.rules.hearing.noun_cues
    not_nouns = {words_in(word) for word, cues in marks.items() if not any(find(cues, said))}
    found = [
        (length, "about" in words[:at], -at, name)
        for at in range(len(words))
        for length in (3, 2, 1)
        for name in topics.named(words[at : at + length])[:1]
        if name not in (PLAYER, listener) and at + length <= len(words)
        if words[at : at + length] not in not_nouns
    ]
    return max(found)[-1] if found else ""


@lru_cache(maxsize=8)
def _vocabulary(story: Story) -> tuple[Collection[str], Collection[str]]:
    """Words that are no typos, and those that a typo may stand for: never a hostile one."""
    rules = story.rules.hearing

    def words(*groups: tuple[str, ...]) -> set[str]:
        return {word for group in groups for cue in group for word in tokens(cue)}

    friendly = words(*(cues for act, cues in rules.acts.items() if act not in HOSTILE))
    friendly |= words(rules.kind_words, rules.small_talk, ("apologies appreciate thanks",))
    friendly |= words(*(item.cues for item in story.world.values.values()))
    friendly |= words(*(o.cues for chapter in story.chapters for o in chapter.options.values()))
    friendly |= set(lexicon(story).topics.by_word)
    hostile = words(rules.harsh_words, rules.wrongs, *(rules.acts.get(a, ()) for a in HOSTILE))
    return friendly | hostile | story.vocabulary, sorted(friendly)
