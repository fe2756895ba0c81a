"""Words taken as following up what was just said: why, go on, how do you know, really, pardon."""

import re
from collections.abc import Iterator

from kinfolk.actions.verb import Action
from kinfolk.conversation.follow_ups import being_discussed
from kinfolk.conversation.replies import awaited_by
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser.phrasing import SMALL_WORDS, without_lead_in
from kinfolk.parser.referents import last_answer
from kinfolk.parser.senses import Address, Sense
from kinfolk.text.stems import stem
from kinfolk.text.words import plain_words

_LAYERS = ("how", "really", "more", "why")
"""Of two cues that are as long, the earlier wins."""
_BARE, _ECHOING, _IN_NEW_WORDS, _ONLY_AN_ECHO = 0.97, 0.88, 0.72, 0.6
_IDLE = frozenset(
    plain_words("earth mean said saying feel way happen happened sort kind bit make made")
)
_ANOTHER_QUESTION = re.compile(r"(?:when|where|who|which|how)\b")


def follow_up_senses(said: Address) -> Iterator[Sense]:
    view, who, thread = said.view, said.who, thread_of(said.view)
    clauses = [" ".join(without_lead_in(clause.split())) for clause in said.clauses]
    if said.cue("repeat", [*clauses, *said.clauses]) and len(said.words) < 9:
        yield Sense(0.98, said.to_them(Action("recap speech")))
    if not (thread and thread.partner == who):
        return
    cues = {layer: said.cue(layer, [*clauses, *said.clauses]) for layer in _LAYERS}
    lengths = {layer: found.end - found.start for layer, found in cues.items() if found}
    layer = max(lengths, key=lengths.__getitem__, default="")
    found, telling = cues.get(layer), being_discussed(view, who)
    of_the_cue = found.clause[found.start : found.end].split() if found else ()
    own = [w for w in said.words if w not in (*of_the_cue, *SMALL_WORDS, *_IDLE)]
    context = [*last_answer(view, who), *thread.subjects[:2]] if telling else []
    if telling:
        context += plain_words(" ".join(telling.beat.asked))
    echoed = {*map(stem, own)} & {*map(stem, context)}
    share = len(echoed) / len({*map(stem, own)}) if own else 1
    if (
        layer
        and not said.is_a_question
        and len(said.words) > len(of_the_cue) + 2
        and awaited_by(view, who)
    ):
        return
    if layer and not own:
        score = (
            _BARE if len(said.words) <= len(of_the_cue) + 2 or "that" in said.words else _ECHOING
        )
    elif layer and telling:
        is_written = telling.version.layer(layer) or layer in ("how", "really")
        score = _IN_NEW_WORDS + (_ECHOING - _IN_NEW_WORDS) * share if share or is_written else 0.3
        score += (
            0.06 * (layer == "how" or share == 1)
            - 0.25 * (not share and len(own) > 2)
            - 0.1 * (not is_written)
        )
    elif (
        own
        and share == 1
        and said.is_a_question
        and (len(said.words) < 3 or not _ANOTHER_QUESTION.match(clauses[-1]))
    ):
        is_puzzled = clauses[-1].startswith(("what", "how")) or "what" in said.words[-2:]
        layer, score = "more" if is_puzzled else "really", _ONLY_AN_ECHO
    else:
        return
    yield Sense(score, said.to_them(Action("pursue", choice=layer)))
