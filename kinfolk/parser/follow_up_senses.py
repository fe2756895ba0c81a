"""Words taken as following up what was just said: why, go on, how do you know, really, pardon."""

import re
from collections.abc import Iterator

from kinfolk.actions.verb import Action
from kinfolk.conversation.follow_ups import being_discussed, truth_owed
from kinfolk.conversation.replies import awaited_by
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser.phrasing import without_lead_in
from kinfolk.parser.referents import last_answer
from kinfolk.parser.senses import Address, Sense
from kinfolk.text.cues import Found
from kinfolk.text.stems import stem
from kinfolk.text.words import SMALL_WORDS, plain_words

_LAYERS = ("how", "really", "more", "why")
"""Of two cues that are as long, the earlier wins."""
_AGAIN, _BARE, _ECHOING, _IN_NEW_WORDS, _ONLY_AN_ECHO, _ASTRAY = 0.98, 0.97, 0.88, 0.72, 0.6, 0.3
_IDLE = frozenset(
    plain_words("earth mean said saying feel way happen happened sort kind bit make made")
)
_ANOTHER_QUESTION = re.compile(r"(?:when|where|who|which|how)\b")
_SUPPOSING = re.compile(r"(?:what )?if (?!(?:you|i) (?:\w+ )?(?:not )?\w+$)|suppos")


def follow_up_senses(said: Address) -> Iterator[Sense]:
    thread = thread_of(said.view)
    clauses = [" ".join(without_lead_in(clause.split())) for clause in said.clauses]
    if any(map(_SUPPOSING.match, clauses[:-1])):
        return  # "If it rains, then what?" asks about the rain.
    if said.cue("repeat", [*clauses, *said.clauses]) and len(said.words) < 9:
        yield Sense(_AGAIN, said.to_them(Action("recap speech")))
    if not (thread and thread.partner == said.who and clauses):
        return
    if thread.beat and said.cue("sympathy", [clauses[-1], said.clauses[-1]]):
        yield Sense(_ECHOING, said.to_them(Action("pity")))
    cues = {layer: cue for layer in _LAYERS if (cue := said.cue(layer, [*clauses, *said.clauses]))}
    if cues:
        layer = max(cues, key=lambda layer: cues[layer].end - cues[layer].start)
        score = _with_a_cue(said, layer, cues[layer], clauses[-1])
    else:
        layer, score = _echoed_back(said, clauses[-1])
    if score and (truth := truth_owed(said.view, thread)):
        yield Sense(score, said.to_them(Action("broach", beat=truth)))
    elif score:
        yield Sense(score, said.to_them(Action("pursue", choice=layer)))


def _with_a_cue(said: Address, layer: str, cue: Found, last_clause: str) -> float:
    """The more that is said besides the cue, the likelier that it is a new question."""
    of_the_cue = cue.words.split()
    is_brief = len(said.words) <= len(of_the_cue) + 2
    is_an_answer = said.cue("assent") or not (said.is_a_question or is_brief)
    if awaited_by(said.view, said.who) and is_an_answer and not said.text.endswith("?"):
        return 0
    if layer == "really" and _ANOTHER_QUESTION.match(last_clause):
        return 0
    own = _own_words(said, of_the_cue)
    if not own:
        return _BARE if is_brief or "that" in said.words else _ECHOING
    if cue.clause == last_clause and set(own).isdisjoint(last_clause.split()):
        # In "Take your time. What happened then?", the first half is only manners.
        return _ECHOING
    if (telling := being_discussed(said.view, said.who)) is None:
        return 0
    share = _share_echoed(said, own)
    has_an_answer = telling.version.layer(layer) or layer in ("how", "really")
    fit = _IN_NEW_WORDS + (_ECHOING - _IN_NEW_WORDS) * share if share or has_an_answer else _ASTRAY
    for_it = 0.06 * (share == 1) + 0.2 * (layer == "how")
    against = 0.25 * (not share and len(own) > 2) + 0.1 * (not has_an_answer)
    return min(_BARE, fit + for_it - against)


def _echoed_back(said: Address, last_clause: str) -> tuple[str, float]:
    """A question made of their own words is disbelief, or with "what", a call for more."""
    own = _own_words(said, [])
    is_another = len(said.words) > 2 and _ANOTHER_QUESTION.match(last_clause)
    if not (own and said.is_a_question and _share_echoed(said, own) == 1) or is_another:
        return "", 0
    is_puzzled = last_clause.startswith(("what", "how")) or "what" in said.words[-2:]
    return "more" if is_puzzled else "really", _ONLY_AN_ECHO


def _own_words(said: Address, of_the_cue: list[str]) -> list[str]:
    return [word for word in said.words if word not in (*of_the_cue, *SMALL_WORDS, *_IDLE)]


def _share_echoed(said: Address, words: list[str]) -> float:
    """How many of them are in the beat under discussion, or in its questions."""
    thread, telling = thread_of(said.view), being_discussed(said.view, said.who)
    if not (thread and telling):
        return 0
    asked = plain_words(" ".join(telling.beat.asked))
    heard = (*last_answer(said.view, said.who), *thread.subjects[:2], *asked)
    stems = set(map(stem, words))
    return len(stems.intersection(map(stem, heard))) / len(stems)
