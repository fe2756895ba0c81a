"""Reading an argument in the player's own words: its option, its value and its fact."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.story.schema.chapters import Appeal, Fact, Option
from kinfolk.story.story import Story
from kinfolk.text.cues import Found, find, is_negated
from kinfolk.text.stems import stem
from kinfolk.text.words import Words, plain_words

_URGING = (
    "should|ought|must|let|vote|back|support|best|better|choose|pick|suggest|propose",
    "why not",
    "go with|for",
    "i say",
    "need|needs to|a",
)
_SUGGESTING = (
    "^why not",
    "^why do not we|you",
    "^how|what about",
    "^would|will not",
    "^what if we|you",
)
_FORETELLING = ("will|would|could|means|keeps|stops|makes|gets|so|because|if|unless",)
_OF_THE_MOTION = ("it|this|that will|would|could|means", "think of|about", "sake")
_IT = ("^it|this is|brings|keeps|makes|saves|means|costs|pays|gets|gives",)
_WHOSE_PLAN = (
    "{} plan*|idea*|proposal*|option|way|vision",
    "with|back|support|for {}",
    "{} is right",
    "let|put|make {} ... run|charge|decide|head|handle",
    "{} should|ought ... run|decide|head|handle",
)
_NO_DENIAL = re.compile(r"^(?:why|would|will) (?:do )?not|\bif \w+ (?:do|can) not|.*\bunless\b")
_AGAINST_WHAT_FOLLOWS = re.compile(
    r"\b(?:against|hate|forget|drop|scrap|skip|ditch|reject|avoid|abandon|oppose|anything but|"
    r"rule out|instead of|than|(?:should|us|we|do) not)\b(?: (?!and |but |so )\w+){0,4} $"
)
_AGAINST_WHAT_WENT = re.compile(
    r"(?:(?!and |but |so )\w+ ){0,4}?(?:(?:bad|terrible|stupid|awful|worst|silly) (?:idea|plan)|"
    r"(?:is|are|be) (?:a |too |just )*(?:waste|mistake|risky|pointless|stupid|useless|wrong|"
    r"expensive|disaster|dangerous)|(?:will|would) (?:not|never) (?:work|pay|help|make|keep|get)|"
    r"(?:will|would) (?:only |just )?(?:ruin|wreck|lose|cost|tear|destroy|fail))\b"
)
_SLIGHT = (
    "the a an of to for and in on at it is be with as all one every each their they them his "
    "her have has had do what how who not no up out off until from enough being having going "
    "she he you your we our i me my this that time way two three four great will would should "
    "could can are was were if so or but let us by there just get got really about more than "
    "did does am him then when some any go goes thing things place make keep keeps give leaving "
    "good idea"
)
_SLIGHT_WORDS = frozenset(_SLIGHT.split())
_OWN_WORD = 0.6
"""What a word of a thing's name counts for, where each word of a cue counts for 1."""
_AS_THE_SUBJECT = 1.5
_WOULD = re.compile(r"(?:would|will|could) ")
_LIKE_AN_OPTION = 0.2
_LIKE_A_VALUE = 0.2
_PLAINLY_LIKE_A_VALUE = 0.3
_LIKE_A_FACT = 0.45


@dataclass(frozen=True, slots=True)
class Argument:
    option: str
    value: str
    fact: str
    urged: bool
    """Whether it is put as advice or a forecast, and does not merely have the words in it."""
    doubtful: bool

    @property
    def is_plain(self) -> bool:
        """Whether it is an argument even beside thanks, an apology or another act."""
        return bool(self.fact or (self.value and self.urged and not self.doubtful))


def argument_in(said: list[str], story: Story, scope: Scope, asking: bool) -> Argument | None:
    suggesting = any(find(_SUGGESTING, said))
    if not scope.options or (asking and not suggesting):
        return None
    every = story.chapters[scope.chapter - 1].options
    options = {name: _impersonal(every[name], story) for name in scope.options}
    urging = any(find(_URGING, said)) or (suggesting and bool(scope.tabled))
    urged = urging or any(find(_FORETELLING, said))
    fact = _fact({name: story.facts[name] for name in scope.facts}, said)
    evidence = list(find(story.facts[fact].cues, said)) if fact else []
    # Evidence often has a value's words in it, so the value is looked for in the rest first.
    rest = [clause for clause in said if all(clause != found.clause for found in evidence)]
    values = story.world.values

    named, opposed = _mentions(options, said, evidence)
    options = {name: option for name, option in options.items() if name not in opposed}
    supported = {name: option for name, option in options.items() if fact in option.facts}
    is_of_the_motion = scope.tabled in options and any(find(_IT, said))
    if is_of_the_motion and not supported and all(weight <= 1 for weight in named.values()):
        option, doubtful = scope.tabled, False
    elif named:
        option, doubtful = _clearest(named, supported)
    elif supported:
        option = _best_supported(supported, story.facts[fact], said, story, scope.tabled)
        doubtful = len(supported) > 1
    elif opposed or not (fact or _value(values, said, ())):
        return None
    elif scope.tabled in options and (fact or any(find(_OF_THE_MOTION, said))):
        option, doubtful = scope.tabled, all(f.before for f in find(_OF_THE_MOTION, said))
    else:
        pleas = {f.words for value in values.values() for f in find(_cues_of(value), said)}
        words = [word for word in _content(said) if word not in pleas]
        option, doubtful = _likest(options, words, _LIKE_AN_OPTION) if urged else "", True
    if not option:
        return None

    chosen = options[option]
    value = _value(values, rest, chosen.serves) or _value(values, said, chosen.serves)
    value = value or chosen.facts.get(fact, "")
    plainly_named = named.get(option, 0) >= 1
    if not value and plainly_named:
        value, likeness = _implied_value(values, said, chosen)
        doubtful = doubtful or bool(value and (not urged or likeness < _PLAINLY_LIKE_A_VALUE))
    if not (fact or (value and (urged or plainly_named or not named)) or (urging and named)):
        return None
    is_retold = fact and _evidence(fact, story.facts[fact], said) <= _OWN_WORD
    doubtful = doubtful or bool(fact and (option not in supported or (is_retold and scope.tabled)))
    return Argument(option, value, fact, urged, doubtful)


def option_named(said: list[str], story: Story, scope: Scope) -> str:
    """Of those that are open, the one that the words plainly name."""
    every = story.chapters[scope.chapter - 1].options
    named, _ = _mentions({n: _impersonal(every[n], story) for n in scope.options}, said, [])
    return _clearest(named, {})[0] if named else ""


def _mentions(
    options: Mapping[str, Option], said: list[str], evidence: list[Found]
) -> tuple[dict[str, float], set[str]]:
    """How plainly each option is named, and which are named only to be spoken against."""
    named, opposed = {}, set()
    for name, option in options.items():
        cued = list(find(_cues_of(option), said))
        stems = _stems(f"{name} {option.name}")
        if not cued:
            stems |= _stems(" ".join(filter(str.isalpha, option.cues)))
        own = [word for word in _content(said) if stem(word) in stems]
        weights = [
            (found, weight or found.weight)
            for group, weight in ((cued, 0), (find(tuple(own), said), _OWN_WORD))
            for found in group
            if not any(found.overlaps(e) and e.weight > found.weight for e in evidence)
        ]
        if weights and _is_opposed(min((f for f, _ in weights), key=lambda f: _place(f, said))):
            opposed.add(name)
        elif weights:
            # In "a tearoom would pay for the show", the tearoom is what is argued for.
            is_the_subject = any(
                _WOULD.match(f.after) and not f.before.endswith((" or ", " and "))
                for f, _ in weights
            )
            named[name] = sum(weight for _, weight in weights) + _AS_THE_SUBJECT * is_the_subject
    return named, opposed


def _place(found: Found, said: list[str]) -> tuple[int, int]:
    return said.index(found.clause), found.start


def _is_opposed(found: Found) -> bool:
    before = _NO_DENIAL.sub("", found.before)
    against = _AGAINST_WHAT_FOLLOWS.search(before) or _AGAINST_WHAT_WENT.match(found.after)
    return bool(against) or is_negated(before)


def _clearest(named: dict[str, float], supported: Mapping[str, Option]) -> tuple[str, bool]:
    """The option that is best named, and whether it is barely named or another is close."""
    scores = {name: weight + 0.5 * (name in supported) for name, weight in named.items()}
    best, *others = sorted(scores, key=lambda name: -scores[name])
    close = any(scores[best] - scores[other] <= 1 and named[other] >= 1 for other in others)
    return best, close or named[best] < 1


def _best_supported(
    among: Mapping[str, Option], fact: Fact, said: list[str], story: Story, tabled: str
) -> str:
    """The one that the words are plainly like, or else the motion, or else the fact's nearest."""

    def telling(words: list[str]) -> list[str]:
        """With the story's other names for what they mention, which the vectors cannot know."""
        own = [word for word in _content(words) if stem(word) not in _stems(fact.name)]
        mentioned = {name for word in own for name in lexicon(story).topics.named((word,))}
        items = (item for group in (story.rooms, story.things) for item in group.items())
        aliases = (alias for name, item in items if name in mentioned for alias in item.names)
        return own + plain_words(" ".join(aliases))

    return (
        _likest(among, telling(said), _LIKE_AN_OPTION)
        or (tabled if tabled in among else "")
        or _likest(among, telling(plain_words(fact.text)), -1)
    )


def _fact(facts: Mapping[str, Fact], said: list[str]) -> str:
    """The one that is named, or else the one that the words retell."""
    scores = {name: _evidence(name, fact, said) for name, fact in facts.items()}
    if (best := max(scores, key=scores.__getitem__, default="")) and scores[best] > _OWN_WORD:
        return best
    stems = _stems(" ".join(said))
    retold = {
        name: _likeness(_content(said), _content(plain_words(f"{fact.name} {fact.text}")))[0]
        for name, fact in facts.items()
        if len(stems & _stems(f"{fact.name} {fact.text}")) >= 2
    }
    best = max(retold, key=retold.__getitem__, default="")
    return best if best and retold[best] > _LIKE_A_FACT else ""


def _value(values: Mapping[str, Appeal], said: list[str], served: Words) -> str:
    """Of two that are as well named, the one that the option serves."""
    scores = {name: _evidence(name, value, said) for name, value in values.items()}
    named = [name for name in values if scores[name]]
    return max(named, key=lambda name: scores[name] + 0.5 * (name in served), default="")


def _implied_value(
    values: Mapping[str, Appeal], said: list[str], option: Option
) -> tuple[str, float]:
    """The one that is most like what is said besides the option's own name."""
    own = _stems(" ".join((option.name, *option.cues, *option.names, *_URGING)).replace("|", " "))
    words = tuple(word for word in _content(said) if stem(word) not in own)
    scores = {
        name: sum(_likeness(words, _words_of(value))) / 2 + 0.05 * (name in option.serves)
        for name, value in values.items()
    }
    best = max(scores, key=scores.__getitem__, default="")
    return (best, scores[best]) if best and scores[best] > _LIKE_A_VALUE else ("", 0)


def _evidence(name: str, item: Fact | Appeal, said: list[str]) -> float:
    own = _stems(f"{name} {item.name}") & _stems(" ".join(said))
    return sum(found.weight for found in find(_cues_of(item), said)) + _OWN_WORD * len(own)


def _likest(among: Mapping[str, Option], said: list[str], least: float) -> str:
    """By the vectors: half for the sense of the whole, and half for the nearest pair of words."""
    words = _content(said)
    scores = {name: sum(_likeness(words, _words_of(item))) / 2 for name, item in among.items()}
    best = max(scores, key=scores.__getitem__, default="")
    return best if best and scores[best] > least else ""


@lru_cache(maxsize=256)
def _likeness(these: Words, those: Words) -> tuple[float, float]:
    """Of the two as wholes, and of their two nearest words."""
    import numpy as np

    from kinfolk.text.vectors import meaning, unit, word_vector

    if not these or not those:
        return 0, 0
    left, right = (unit(np.array([word_vector(w) for w in words])) for words in (these, those))
    return float(meaning(these) @ meaning(those)), float((left @ right.T).max())


def _impersonal(option: Option, story: Story) -> Option:
    """An option may go by its author's name, but calling them by it is no mention of the option."""
    authors = [name for name in option.names if name.lower() in story.people]
    if not authors:
        return option
    names = tuple(name for name in option.names if name not in authors)
    cues = tuple(cue.format(name) for name in authors for cue in _WHOSE_PLAN)
    return option.model_copy(update={"names": names, "cues": option.cues + cues})


def _cues_of(item: Option | Fact | Appeal) -> Words:
    return (*item.cues, *(" ".join(plain_words(alias)) for alias in item.names))


def _words_of(item: Option | Appeal) -> Words:
    """A word from a longer cue means little alone, so only its last is taken."""
    cues = (cue.split()[-1] for cue in item.cues if cue.strip())
    return _content(re.findall(r"\w+", " ".join((item.name, *item.names, *cues)).casefold()))


def _content(said: Iterable[str]) -> Words:
    words = dict.fromkeys(word for clause in said for word in clause.split())
    return tuple(word for word in words if word not in _SLIGHT_WORDS)


@lru_cache(maxsize=512)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, _content(plain_words(text))))
