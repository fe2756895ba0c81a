"""Words taken as the reply to a question: yes, no, later, or one that the story has written."""

import re
from collections.abc import Iterator, Mapping

from kinfolk.actions.verb import Action
from kinfolk.conversation.replies import LATER, awaited_by, written_replies
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser import likeness
from kinfolk.parser.likeness import NEGATORS
from kinfolk.parser.senses import Address, Sense
from kinfolk.story.schema.beats import NO, YES, Reply
from kinfolk.text.words import plain_words

PLAIN, IMPLIED = 0.96, 0.5
_LIKE_ITS_EXAMPLES, _BETTER_THAN_NOTHING, _CLEAR_OF_THE_NEXT = 0.33, 0.12, 0.04
_A_BARE_YES, _LONGEST_IMPLIED = 4, 14
_PLACES = {"first": 0, "former": 0, "second": 1, "latter": -1, "last": -1, "third": 2}
_BY_PLACE = re.compile(rf"(?:the )?({'|'.join(_PLACES)})(?: one| option)?(?: please)?")


def reply_senses(said: Address) -> Iterator[Sense]:
    view, who, thread = said.view, said.who, thread_of(said.view)
    if not (thread and thread.partner == who and said.words):
        return
    awaited = awaited_by(view, who)
    outright = _outright(said, is_a_plea=bool(awaited and awaited.kind == "plea"))
    if thread.offered and outright == YES and len(said.words) <= _A_BARE_YES:
        yield Sense(PLAIN + 0.02, said.to_them(Action("broach", beat=thread.offered[0])))
    elif awaited is None:
        if said.cue("silence") and not said.is_a_question:
            yield _reply(said, YES, 0.7)
        elif outright in (YES, NO) and len(said.words) <= 5 and not said.is_a_question:
            yield _reply(said, outright, 0.7)
    elif awaited.kind == "beat":
        yield from _among(said, written_replies(view, who, awaited), outright)
    elif outright:
        yield _reply(said, outright, PLAIN)
    elif not (said.is_a_question or said.is_an_order or len(said.words) > _LONGEST_IMPLIED):
        # A guess would make a promise, or cost trust.
        yield _reply(said, _implied(said), IMPLIED, doubtful=not said.cue("resolve"))


def _reply(said: Address, reply: str, score: float, doubtful: bool = False) -> Sense:
    is_a_guess = score <= IMPLIED and reply in (YES, NO)
    taken_as = said.view.clause(f"taken_{reply}") if is_a_guess else ""
    return Sense(score, said.to_them(Action("respond", reply=reply)), taken_as, doubtful)


def _outright(said: Address, is_a_plea: bool) -> str:
    """Yes, no or later, if the words say as much. The longest cue in the first clause with any."""
    names = (*("silence", "telling") * is_a_plea, LATER, YES, NO)
    meaning = {"silence": YES, "telling": NO}
    by_clause = []
    # "I'd love to, but I can't": a yes is taken back by a refusal after it.
    *conceded, upshot = f" {' , '.join(said.clauses)}".split(" but ")
    if conceded and not is_a_plea and said.cue("taken back", upshot.split(" , ")):
        return LATER if said.cue(LATER, upshot.split(" , ")) else NO
    for clause in said.clauses:
        cues = ((name, said.cue(name, [clause])) for name in names)
        found = {name: cue.end - cue.start for name, cue in cues if cue and not cue.negated}
        by_clause += [max(found, key=found.__getitem__)] if found else []
    # "No, I won't tell a soul" and "Yes, but not now" are settled by what follows.
    decisive = [name for name in by_clause if name in (*meaning, LATER)]
    first = next(iter(decisive or by_clause), "")
    return meaning.get(first, first)


def _implied(said: Address) -> str:
    is_against = not NEGATORS.isdisjoint(said.words) or said.cue("reluctance")
    return NO if is_against else YES


def _among(said: Address, replies: Mapping[str, Reply], outright: str) -> Iterator[Sense]:
    whole = " ".join(said.words)
    for name, reply in replies.items():
        if whole in (" ".join(plain_words(text)) for text in (name, *reply.said)):
            yield _reply(said, name, 1)
            return
    others = {name: reply for name, reply in replies.items() if name not in (YES, NO)}
    is_either_or = len(others) == len(replies)
    if is_either_or and (place := _BY_PLACE.fullmatch(whole)):
        yield _reply(said, list(replies)[min(_PLACES[place[1]], len(replies) - 1)], PLAIN)
        return
    examples = {n: (*reply.said, n) for n, reply in replies.items() if reply.said or n in others}
    fits = likeness.fits(said.words, examples)
    if outright == LATER:
        hedges = (
            n
            for n, reply in others.items()
            if said.cue(LATER, [" ".join(plain_words(t)) for t in (n, *reply.said)])
        )
        fits |= {name: fits[name] + _LIKE_ITS_EXAMPLES for name in hedges}
    best, fit, lead = likeness.likest(fits)
    is_outright = outright in (YES, NO) and outright in replies
    needed = _BETTER_THAN_NOTHING if is_either_or else _LIKE_ITS_EXAMPLES + 0.25 * is_outright
    if fit >= needed + 0.3 * said.is_a_question and lead >= _CLEAR_OF_THE_NEXT:
        is_a_guess = fit < _LIKE_ITS_EXAMPLES
        has_effects = bool(replies[best].then)
        yield _reply(said, best, 0.7 if is_a_guess else 0.93, is_a_guess and has_effects)
    elif outright:
        yield _reply(said, outright, PLAIN)
    elif not said.is_a_question and (guess := _implied(said)) in replies:
        yield _reply(
            said, guess, IMPLIED, doubtful=bool(replies[guess].then) and not said.cue("resolve")
        )
