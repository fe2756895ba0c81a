"""The screen for a free vocabulary, with which a model may reword the written line itself."""

import re
from collections.abc import Iterator, Sequence

from kinfolk.text.stems import stem
from kinfolk.text.templates import capital
from kinfolk.text.words import clauses, plain_words, sentences_in, tokens
from kinfolk.voice.line_filter import Screening, UnfitError, denials, is_near_copy
from kinfolk.voice.vocabulary import PERSONS, gist, is_a_number, is_weighty

_KEPT = 0.6
"""Of a written sentence's weighty words."""
_MOST_ADDED = 2
_MOST_JOINED = 3
_NOT_SPEECH = re.compile(r'[<>{}|#_\\`"*\[\]@~=]')
_MENTIONING = re.compile(r"\b(?:about|whether|as for|as to)\b.*")
"""The rest of the clause is spoken of, and not said to be so."""
_VERDICTS = frozenset(("yes", "no", "not", "never", "nothing", "nobody"))
_PEOPLE = {**PERSONS, "him": "he", "her": "she", "them": "they", "us": "we"}
_PEOPLE |= {word: word for word in _PEOPLE.values()}


def reworded(screening: Screening, sentences: Sequence[str]) -> str:
    """The line, with any written sentences that the model did not reach. Raises UnfitError."""
    written = screening.brief.written
    left, line = sentences_in(written) if written else [], list[str]()
    for sentence in sentences:
        try:
            used = _restated(screening, sentence, left)
            line, left = [*line, sentence], left[used:]
        except UnfitError:
            if line:
                break
            if not sentence.endswith("?"):
                raise
            line.append(capital(f"{screening.topic(sentence)}?"))
    whole = " ".join((*line, *left))
    if not line or plain_words(whole) == plain_words(written):
        raise UnfitError("is the written line")
    if any(is_near_copy(whole, past.line) for past in screening.brief.history):
        raise UnfitError("repeats a line")
    if why := screening.story_forbids(whole):
        raise UnfitError(why)
    return whole


def _restated(screening: Screening, sentence: str, left: Sequence[str]) -> int:
    """How many of the written sentences it stands for."""
    why = "says more than was written"
    for count in range(min(len(left), _MOST_JOINED), 0, -1):
        if not (why := next(_faults(screening, sentence, left[:count]), "")):
            return count
    raise UnfitError(why)


def _faults(screening: Screening, sentence: str, sources: Sequence[str]) -> Iterator[str]:
    source, rule = " ".join(sources), screening.brief.view.rules.voice
    said = gist(sentence)
    if _NOT_SPEECH.search(sentence):
        yield "is not speech"
    mentioned = (found[0] for clause in clauses(sentence) if (found := _MENTIONING.search(clause)))
    borrowed = gist(" ".join(mentioned)) & gist(screening.brief.words)
    added, allowed = said - gist(source) - borrowed, gist(f"{rule.abstractions} {rule.qualities}")
    if strange := [word for word in plain_words(sentence) if stem(word) in added - allowed]:
        yield f"has a word that is not allowed ({strange[0]})"
    if len(added) > _MOST_ADDED or added & gist(screening.brief.words):
        yield "says more than was written"
    for part in sources:
        must = gist(" ".join(word for word in tokens(part)[1:] if word.istitle()))
        must |= set(filter(is_a_number, gist(part)))
        is_kept = len(said & gist(part)) >= _KEPT * len(gist(part)) and must <= said
        if not (is_kept if gist(part) else " ".join(clauses(part)) in " ".join(clauses(sentence))):
            yield "leaves something out"
    verdicts = [sorted(w for w in plain_words(t) if w in _VERDICTS) for t in (sentence, source)]
    was, now = denials(source), denials(sentence)
    if verdicts[0] != verdicts[1] or any(now[word] != was[word] for word in now.keys() & was):
        yield "changes a denial"
    if sentence.endswith("?") != source.endswith("?") or not _in_order(sentence, source):
        yield "mixes up who did what"
    if any(not gist(part) and part not in " ".join(clauses(source)) for part in clauses(sentence)):
        yield "says more than was written"


def _in_order(sentence: str, source: str) -> bool:
    """Whether the people and the weighty words that it keeps come as they did, and none is new."""
    said, written = (
        [_PEOPLE.get(word) or stem(word) for word in words if word in _PEOPLE or is_weighty(word)]
        for words in (plain_words(sentence), plain_words(source))
    )
    rest = iter(written)
    # A writer leaves "I" out, and a model puts it back.
    kept = [word for word in said if word in written or (word in _PEOPLE and word != "i")]
    return all(word in rest for word, last in zip(kept, ["", *kept], strict=False) if word != last)
