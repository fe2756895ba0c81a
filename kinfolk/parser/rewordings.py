"""Other things that a command may have meant, from the surest to the boldest."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from kinfolk.actions.verb import Action
from kinfolk.parser.matcher import Reader, has_a_noun
from kinfolk.parser.nouns import PRONOUNS
from kinfolk.parser.results import Clarification, Puzzle, Reading, Result
from kinfolk.text.english import is_english
from kinfolk.text.spelling import Respelling, is_near_miss, respellings
from kinfolk.text.stems import stem
from kinfolk.text.words import Words, words_in

_INTENT = re.compile(
    r"(?:(?:i|we) (?:want|need|have|wish|would like|am going|are going|decide) to"
    r"|(?:id|wed) (?:like|love)(?: to)?|id better|i (?:wanna|will|shall|must|should|think|guess)"
    r"|im (?:going to|gonna)|let (?:us|me)|lets?|lemme|ill|want to|wanna|time to|try (?:to|and)"
    r"|attempt to|try|go (?:ahead )?and|ok|okay|alright|so|now|well|um|uh|hmm|then|and|just|right"
    r"|hey|oh|ah|first|next|also|actually|i|we) "
)
_WONDERING = re.compile(
    r"(?:(?:can|could|may|shall|should|might|will|would) (?:i|we|you)|how (?:do|can) (?:i|we)"
    r"|is it possible to|why not|why dont (?:i|we)|how about|what about|maybe|perhaps|go"
    r"|have(?: good| quick| little| proper)?) "
)
_ASIDES = frozenset(("again", "now", "then", "too", "first", "pls", "plz", "thanks", "more", "bit"))
_MANNER = re.compile(r"\w{3,}ly")
_LINKS = frozenset(("with", "for", "on", "about", "over", "from", "at", "in", "to", "until", "by"))
_WHILES = frozenset(("while", "minute", "moment", "bit", "second", "sec", "ages", "clues", "me"))
_MOST_WORDS = 14
_MOST_TYPOS = 3
_MOST_TRIES = 40


def is_firm(result: Result) -> bool:
    if isinstance(result, Puzzle):
        return result.is_final
    return not (isinstance(result, Reading) and result.weak)


def is_wondering(words: Words) -> bool:
    return bool(_WONDERING.match(" ".join(words)))


def rewordings(words: Words, reader: Reader) -> Iterator[tuple[Words, bool]]:
    """The words with lead-ins, adverbs and politeness taken off, and whether that is a guess."""
    text, guessed = " ".join(words), False
    while len(words) <= _MOST_WORDS + 8:
        words = tuple(text.split())
        yield words, guessed
        known = reader.lexicon.things.by_word
        bare = tuple(w for w in words if w in known or not (w in _ASIDES or _MANNER.fullmatch(w)))
        if bare and bare != words:
            yield bare, guessed
        if wondering := _WONDERING.match(text):
            text, guessed = text[wondering.end() :], True
        elif intent := _INTENT.match(text):
            text = text[intent.end() :]
        elif bare and bare != words:
            text = " ".join(bare)
        else:
            return


def reworded(words: Words, reader: Reader) -> Result | None:
    for other, guessed in islice(rewordings(words, reader), 1, None):
        if is_firm(result := reader.read(other)):
            return _marked(result, guessed, shown=False)
    return None


def respelled(words: Words, reader: Reader) -> Result | None:
    """Typos are corrected only to what is in view, and the correction is shown."""
    for other, _ in rewordings(words, reader):
        # With the note in another room, "read note" is still not the journal's "read notes".
        has_named = _names_a_thing(reader.read(other))
        for spelling, is_typo in islice(_spellings(other, reader), _MOST_TRIES):
            result = reader.read(spelling)
            if not is_firm(result) and is_typo:
                result = reworded(spelling, reader) or result
            is_bare = isinstance(result, Reading) and not has_a_noun(result)
            if is_firm(result) and not (has_named and is_bare):
                return _marked(result, guessed=is_typo, shown=is_typo)
    return None


def _names_a_thing(result: Result) -> bool:
    return isinstance(result, Reading) and bool(result.actions[0].thing)


def loosened(words: Words, reader: Reader) -> Result | None:
    """Without the words that describe nothing, or a last phrase that adds nothing."""
    loose = replace(reader, loosely=True)
    known = reader.lexicon.words_in_view(reader.scope) | _WHILES | set(reader.scope.mentioned)
    for other, _ in rewordings(words, reader):
        if len(other) > _MOST_WORDS:
            continue
        if isinstance(result := loose.read(other), Reading) and not result.weak:
            return _marked(result, guessed=True, shown=True)
        for at in range(len(other) - 1, 0, -1):
            if other[at] in _LINKS and isinstance(head := reader.read(other[:at]), Reading):
                is_idle = other[-1] in known and other[at] != "at"
                is_whole = has_a_noun(head) or (is_idle and not head.assumed)
                if is_whole and not head.weak:
                    return _marked(head, guessed=True, shown=True)
    return None


def as_a_favour(words: Words, reader: Reader) -> Reading | None:
    """Doing what someone asked, with their verb and in much their words, is helping them."""
    for (who, task), (said, _) in product(reader.scope.favours, rewordings(words, reader)):
        typed = {stem(word) for word in said if word not in {who, *_LINKS, *_ASIDES, *PRONOUNS}}
        asked = words_in(task)
        shared = typed & {stem(word) for word in asked}
        if said[:1] == asked[:1] and len(shared) > 1 and 2 * len(shared) > len(typed):
            return Reading((Action("help", person=who),), guessed=True, shown=True)
    return None


def _marked(result: Result, guessed: bool, shown: bool) -> Result:
    if isinstance(result, Reading):
        return replace(result, guessed=guessed or result.guessed, shown=shown)
    return replace(result, guessed=guessed) if isinstance(result, Clarification) else result


def _is_fair(word: str, respelling: Respelling, is_a_topic: bool) -> bool:
    """A real word is never made into another. Anything may be a topic, so it gets less licence."""
    cost, meant = respelling
    if not cost:
        return True
    return not is_english(word) and (not is_a_topic or is_near_miss(word, " ".join(meant)))


def _spellings(words: Words, reader: Reader) -> Iterator[tuple[Words, bool]]:
    """Other spellings of the command, likeliest first, and whether each corrects a typo."""
    known = reader.lexicon.words_in_view(reader.scope) | reader.grammar.words
    known |= {"all", "everything", "except", "want", "carefully", "the", "please"}
    verbs = [word for word in reader.grammar.by_first_word if word]
    # The first word is expected to be a verb, so "looking" is unknown there even if it is a word.
    unknown = [at for at, w in enumerate(words) if w not in known and not w.isdigit()]
    if not unknown or len(unknown) > _MOST_TYPOS or len(words) > _MOST_WORDS:
        return
    choices = []
    for at, word in enumerate(words):
        expected, dictionary = verbs if at == 0 else (), reader.lexicon.story.vocabulary
        found = respellings(word, known, dictionary, expected) if at in unknown else []
        found = [each for each in found if _is_fair(word, each, "about" in words[:at])]
        choices.append([*found, (12 * bool(found), (word,))])
    for choice in sorted(product(*choices), key=lambda choice: sum(cost for cost, _ in choice)):
        spelling = words_in(" ".join(word for _, part in choice for word in part))
        if spelling != words:
            yield spelling, any(0 < cost < 12 for cost, _ in choice)
