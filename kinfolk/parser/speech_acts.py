"""Reading the player's own words as one act from a closed set. In doubt, they are small talk."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.story.schema.chapters import Appeal, Fact, Option
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.cues import Found, affirmed, find
from kinfolk.text.spelling import respelled
from kinfolk.text.stems import stem
from kinfolk.text.words import clauses, plain_words, tokens, words_in

HOSTILE = ("insult", "accuse")

_STAGE_DIRECTION = re.compile(r"\([^)]*\)?|\*[^*]*\*|\[[^\]]*\]?")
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
_EXCLAMATION = re.compile(r"^(?:what an?|how (?:very|nice|odd|sad|lovely|strange))\b")
_URGING = ("should", "ought", "must", "let", "vote", "back", "support", "why not", "best", "better")
_SUGGESTING = (
    "^why not",
    "^why do not we|you",
    "^how|what about",
    "^would|will not",
    "^what if we",
)
_AGAINST = (
    "against|hate|forget|drop|scrap|skip|ditch|reject|avoid|abandon",
    "bad|terrible|stupid|awful idea",
    "should|us|we not",
    "do not want|like|vote|back",
    "anything but",
    "rule out",
)
_WHOSE_PLAN = (
    "{} plan*|idea*|proposal*|option|way|vision",
    "with|back|support|for {}",
    "{} is right",
)
_ABOUT_YOU = re.compile(r"\b(?:you|your|yours|yourself)\b(?: \w+){0,6} $")
_CALLING_YOU = re.compile(
    r"\b(?:you|your(?: \w+){1,2}(?= (?:is|are|looks?) )|your(?= an? | so | such | the | $))"
    r"(?: (?:are|is|were|look|looks|sound|seem|have|has|been|being|always|just|really|so|such|an?|"
    r"the|most|biggest|as|absolute\w*|complete\w*|total\w*|utter\w*|bloody|fucking|damn|old|little|"
    r"big|fat|right|proper|real|massive|nothing but|both|one|clearly|obviously|secretly|who|"
    r"piece of|bit of|full of|pretty|very|too|sad|miserable))* $"
)
_NAME_CALLING = re.compile(r"(?:(?:what an?|bloody|fucking|absolute|total|old|little) )*")
_HEARSAY = re.compile(r"\b(?:says?|said|calls?|called|calling|thinks|thought|if|whether|doubt)\b")
_DENIAL = re.compile(r"\b(?:not|never|nobody|no one|no way)\b")
_PERSONAL = re.compile(r"\b(?:you|your|yourself|i will|i can|let me)\b")
_SLIGHT = (
    "the a an of to for and in on at it is be with as all one every each their they them his "
    "her have has had do what how who not no up out off until from enough being having going "
    "she he you your we our i me my this that time way "
)
_SLIGHT_WORDS = frozenset(_SLIGHT.split())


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
    """Whether they are plainly small talk, and not merely nothing else."""


def hear(text: str, story: Story, scope: Scope, listener: str) -> SpeechAct:
    dictionary, known = _vocabulary(story)
    said = [
        " ".join(respelled(word, known, dictionary) for word in clause.split())
        for clause in clauses(_STAGE_DIRECTION.sub(" ", text))
    ]
    if not said:
        return SpeechAct("none")
    asking = any(_QUESTION.search(c) and not _EXCLAMATION.match(c) for c in said)
    cues = list(_cues(said, story, asking))
    chat = list(find(story.rules.hearing.small_talk, said))
    argument = _argument(said, story, scope, asking)
    cues = [
        (act, found)
        for act, found in cues
        if not any(found.overlaps(other) or (other.start == 0 and act in HOSTILE) for other in chat)
    ]
    best = _strongest(cues)
    if argument and (argument.value or argument.fact or not best):
        return argument
    if best and (best != "greet" or chat or not asking):
        return SpeechAct(best)
    if not chat and (asking or text.rstrip().endswith("?")):
        topic = _topic(said, story, scope, listener)
        return SpeechAct("ask", topic) if asking or topic else SpeechAct("none", sure=False)
    personal = any(_PERSONAL.search(c) for c in said) and not any(map(_DENIAL.search, said))
    return SpeechAct("none", sure=bool(chat) or not personal, chat=bool(chat))


def behaviours(text: str, story: Story) -> list[str]:
    said = clauses(text)
    return [kind for kind, cues in story.rules.hearing.behaviours.items() if affirmed(cues, said)]


def _cues(said: list[str], story: Story, asking: bool) -> Iterator[tuple[str, Found]]:
    rules = story.rules.hearing
    for act, cues in rules.acts.items():
        for found in affirmed(cues, said):
            if act not in HOSTILE or _is_meant(found):
                yield act, found
    for found in affirmed(rules.kind_words, said):
        of_you = _ABOUT_YOU.search(found.before) or " you are " in f"{found.clause} "[found.start :]
        if of_you and not asking:
            yield "praise", found
    for act, words in (("insult", rules.harsh_words), ("accuse", rules.wrongs)):
        for found in affirmed(words, said):
            alone = len(said) == 1 and found.end > len(found.clause)
            named = alone and _NAME_CALLING.fullmatch(found.before)
            if (named or _CALLING_YOU.search(found.before)) and _is_meant(found):
                yield act, found


def _is_meant(found: Found) -> bool:
    """Hard words that are quoted, supposed or denied earlier in the clause are not the player's."""
    return not (_HEARSAY.search(found.before) or _DENIAL.search(found.before))


def _strongest(cues: list[tuple[str, Found]]) -> str:
    """Any friendly act outweighs a hostile one, and any act at all a greeting."""
    rank = {"greet": 1, "insult": 0, "accuse": 0}
    return max(cues, key=lambda cue: (rank.get(cue[0], 2), cue[1].weight), default=("",))[0]


def _argument(said: list[str], story: Story, scope: Scope, asking: bool) -> SpeechAct | None:
    if not scope.options:
        return None
    suggesting = any(find(_SUGGESTING, said))
    urging = any(find(_URGING, said)) or (suggesting and bool(scope.tabled))
    if asking and not suggesting:
        return None
    options = story.chapters[scope.chapter - 1].options
    values = story.world.values
    option = _likeliest({n: _impersonal(options[n], story) for n in scope.options}, said)
    fact = _likeliest({name: story.facts[name] for name in scope.facts}, said)
    of_it = any(find(("it|this|that will|would|could|means",), said)) and _likeliest(values, said)
    if not option and (fact or of_it or any(find(("think of|about", "sake"), said))):
        option = scope.tabled
    if not option:
        return None
    # Evidence often has a value's words in it, so the value is looked for in the rest first.
    evidence = list(find(story.facts[fact].cues, said)) if fact else []
    rest = [clause for clause in said if all(clause != found.clause for found in evidence)]
    value = _likeliest(values, rest) or _likeliest(values, said)
    value = value or options[option].facts.get(fact, "")
    against = any(find(_AGAINST, said))
    if (against and not value) or not (value or fact or urging):
        return None
    return SpeechAct("persuade", option=option, value=value, fact=fact)


def _impersonal(option: Option, story: Story) -> Option:
    """An option may go by its author's name, but calling them by it is no mention of the option."""
    authors = [name for name in option.names if name.lower() in story.people]
    names = tuple(name for name in option.names if name not in authors)
    cues = tuple(cue.format(name) for name in authors for cue in _WHOSE_PLAN)
    return option.model_copy(update={"names": names, "cues": option.cues + cues})


def _likeliest(among: Mapping[str, Option | Fact | Appeal], said: list[str]) -> str:
    """The one whose cues, names and id the words have most of."""
    stems = {stem(word) for clause in said for word in clause.split()}

    def evidence(name: str) -> float:
        item = among[name]
        cues = (*item.cues, *(" ".join(plain_words(alias)) for alias in item.names))
        own = {stem(w) for w in plain_words(f"{name} {item.name}") if w not in _SLIGHT_WORDS}
        return sum(found.weight for found in find(cues, said)) + 0.6 * len(own & stems)

    best = max(among, key=evidence, default="")
    return best if best and evidence(best) > (0.6 if isinstance(among[best], Fact) else 0) else ""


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
