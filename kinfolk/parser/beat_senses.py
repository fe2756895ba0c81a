"""Words taken as asking for a beat, or for one that there is not."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from operator import and_

from kinfolk.actions.verb import Action
from kinfolk.conversation.beats import Telling, telling_of
from kinfolk.conversation.follow_ups import being_discussed, unheard
from kinfolk.conversation.lies import disproofs
from kinfolk.conversation.replies import awaited_by
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser.phrasing import without_lead_in
from kinfolk.parser.referents import referents, with_referent
from kinfolk.parser.senses import Address, Sense
from kinfolk.story.repertoire import Season
from kinfolk.text.cues import find
from kinfolk.text.words import SMALL_WORDS, plain_words, sentences_in, words_in

_SURE_ENOUGH = 0.55
_SURE_AMID_A_QUESTION = 0.95
"""While they wait for an answer, a remark is likelier to be that."""
_SURE_PAST_A_SHUT_BEAT = 0.9
"""When the line is word for word that of a beat which cannot be told just now."""
_WORTH_OFFERING, _WORTH_OFFERING_TOO, _NEARBY = 0.27, 0.12, 0.04
_SURE_OF_ANOTHER, _MOST_LOOKED_AT = 0.8, 6
_AN_ECHO = 0.58
_SAME_SUBJECT, _OF_THE_REFERENT, _LED_TO, _JUST_TOLD = 1.0, 1.5, 2.0, -3.0
_SEXES = ({"he", "him", "his"}, {"she", "her", "hers"})
_PERSONAL = frozenset(("you", "your", "yours", "yourself", "i", "me", "my"))


def beat_senses(said: Address) -> Iterator[Sense]:
    view, who = said.view, said.who
    # At the table, what is not a question is there to persuade.
    if not view.story.converses or (view.state.sitting and not said.is_a_question):
        return
    thread = thread_of(view)
    if thread and thread.partner != who and said.cue("and you"):
        last = being_discussed(view, thread.partner)
        said = replace(said, typed=last.beat.asked[0]) if last and last.beat.asked else said
    forms = (said.words, plain_words(said.typed), without_lead_in(said.words))
    wordings = dict.fromkeys(" ".join(words) for words in forms)
    as_written = [name for text in wordings for name in _by_wording(view.season(who)).get(text, ())]
    if name := next((name for name in as_written if telling_of(view, who, name)), ""):
        yield Sense(1, said.to_them(Action("broach", beat=name)))
        return
    chances = beat_chances(said)
    best = next(iter(chances), "")
    if as_written and chances[best] < _SURE_PAST_A_SHUT_BEAT:
        return
    telling = telling_of(view, who, best)
    is_answering = awaited_by(view, who) and not said.is_a_question
    if is_answering and chances.get(best, 0) < _SURE_AMID_A_QUESTION:
        return
    if telling and chances[best] >= _SURE_ENOUGH:
        if telling == being_discussed(view, who):
            # Asking the same in other words is asking for more.
            has_more = unheard(view, telling, "more") or unheard(view, telling, "why")
            again = Action("pursue", choice="more") if has_more else Action("broach", beat=best)
            yield Sense(_AN_ECHO, said.to_them(again))
        else:
            yield Sense(0.55 + 0.38 * chances[best], said.to_them(Action("broach", beat=best)))
    elif telling and chances[best] >= _WORTH_OFFERING and not telling.is_hidden:
        others = (telling_of(view, who, n) for n, p in chances.items() if p >= _WORTH_OFFERING_TOO)
        rival = next((t.name for t in others if t and t.name != best and not t.is_hidden), "")
        yield Sense(0.35, said.to_them(Action("stump", beat=best, rival=rival)))
    elif telling and chances[best] >= _NEARBY and not telling.is_hidden and said.is_a_question:
        yield Sense(0.31, said.to_them(Action("stump", rival=best)))


def nearest_beats(said: Address) -> list[Telling]:
    """Those that might be meant, though none is likely enough to be told. The likeliest first."""
    view, who = said.view, said.who
    if not view.story.converses or (view.state.sitting and not said.is_a_question):
        return []
    near = (telling_of(view, who, name) for name, p in beat_chances(said).items() if p >= _NEARBY)
    fresh = (t for t in near if t and not t.is_hidden and t != being_discussed(view, who))
    return [t for t in fresh if not _is_of_someone_else(said, t)]


def _is_of_someone_else(said: Address, telling: Telling) -> bool:
    """A question about "him" does not want an answer that is all about "her"."""
    answer = set(plain_words(" ".join(lines[0] for lines in telling.version.say.values())))
    asked, told = ([not sex.isdisjoint(words) for sex in _SEXES] for words in (said.words, answer))
    return any(asked) and any(told) and not any(map(and_, asked, told))


def referral(said: Address) -> Iterator[Sense]:
    """Someone else has an answer, on a matter that the listener is never asked about.

    A question about "you" or "me" is not one to pass on.
    """
    view = said.view
    if not (view.story.converses and said.is_a_question):
        return
    if not _PERSONAL.isdisjoint(without_lead_in(said.words)):
        return
    strange = set(said.words) - SMALL_WORDS - _by_word(view.season(said.who)).keys()
    for other in view.cast() if strange else ():
        season = view.season(other)
        asked = (name for word in sorted(strange) for name in _by_word(season).get(word, ()))
        if not (few := {name: season.askable[name] for name in islice(asked, _MOST_LOOKED_AT)}):
            continue
        from kinfolk.parser.beat_search import BeatSearch

        # An index of all that everyone can be asked would be a long wait for one line.
        chances = BeatSearch(view.story, few).chances([said.text], {}, lambda name: True)
        name, chance = next(iter(chances.items()))
        telling = telling_of(view, other, name)
        if (
            telling
            and chance >= _SURE_OF_ANOTHER
            and not (telling.is_hidden or telling.beat.private)
        ):
            yield Sense(0.3 + chance / 25, said.to_them(Action("stump", other=other)))


def disproof(said: Address) -> Iterator[Sense]:
    """Naming the evidence against something that they have said."""
    lexicon, words = said.reader.lexicon, set(words_in(said.text)) - SMALL_WORDS
    for proof, _ in disproofs(said.view, said.who):
        is_a_fact = proof in said.view.story.facts
        names = (lexicon.facts if is_a_fact else lexicon.things).exact.items()
        is_named = any(proof in ids and words >= set(n) - SMALL_WORDS > set() for n, ids in names)
        if is_named or (is_a_fact and any(find(said.view.story.facts[proof].cues, said.clauses))):
            action = (
                Action("disprove", fact=proof) if is_a_fact else Action("disprove", thing=proof)
            )
            yield Sense(0.96, said.to_them(action))


def beat_chances(said: Address, as_if_open: bool = False) -> dict[str, float]:
    view, who, season = said.view, said.who, said.view.season(said.who)
    if not season.askable:
        return {}
    # The vectors are slow to load, and only someone with beats needs them.
    from kinfolk.parser.beat_search import search_for

    thread, subjects = thread_of(view), referents(view, who, said.words)
    ending = "?" * said.is_a_question
    wordings = [said.text, *(with_referent(said.words, s) + ending for s in subjects)]
    wordings += [part for part in sentences_in(said.text)[1:][-1:] if part.endswith("?")]
    telling, favour = being_discussed(view, who), dict[str, float]()
    for some, by in (
        (telling.beat.about if telling else (), _SAME_SUBJECT),
        (subjects, _OF_THE_REFERENT),
    ):
        favour |= {name: by for subject in some for name in season.about.get(subject, ())}
    for name in (*thread.next, *thread.offered) if thread and thread.partner == who else ():
        favour[name] = favour.get(name, 0) + _LED_TO
    if thread and thread.partner == who and (subjects or thread.awaited):
        # Words like those just spoken are likelier to go on from them than to ask for them again.
        favour[thread.beat] = _JUST_TOLD
    search = search_for(view.story, season)
    return search.chances(
        wordings, favour, lambda name: as_if_open or bool(telling_of(view, who, name))
    )


@lru_cache(maxsize=64)
def _by_wording(season: Season) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, beat in season.askable.items():
        for line in beat.asked:
            found.setdefault(" ".join(plain_words(line)), []).append(name)
    return found


@lru_cache(maxsize=64)
def _by_word(season: Season) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, beat in season.askable.items():
        for word in set(plain_words(" ".join(beat.asked))):
            found.setdefault(word, []).append(name)
    return found
