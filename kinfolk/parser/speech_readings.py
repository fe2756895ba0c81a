"""A line read as the player's own words: to whom, and the likeliest of all that they may mean."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from kinfolk.conversation.topics import has_a_view
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser.act_senses import act_senses, due_courtesy
from kinfolk.parser.beat_senses import beat_senses, disproof, referral
from kinfolk.parser.candidates import Candidate, Line
from kinfolk.parser.command_readings import is_command
from kinfolk.parser.follow_up_senses import follow_up_senses
from kinfolk.parser.matcher import Reader
from kinfolk.parser.reply_senses import IMPLIED, reply_senses
from kinfolk.parser.request_senses import request_senses
from kinfolk.parser.results import Puzzle, Reading
from kinfolk.parser.senses import Address, Sense
from kinfolk.parser.table_senses import table_senses
from kinfolk.parser.utterances import (
    Utterance,
    addressed,
    is_reported,
    spoken,
    told_to,
    until_a_command,
)
from kinfolk.text.english import is_english
from kinfolk.text.words import SMALL_WORDS, words_in

_BY_DAY: tuple[tuple[float, Callable[[Address], Iterator[Sense]]], ...] = (
    (1, reply_senses),
    (1, due_courtesy),
    (1, beat_senses),
    (0.98, follow_up_senses),
    (0.96, disproof),
    (0.955, act_senses),
    (0.9, request_senses),
    (0.34, referral),
)
"""Each with the most that it can score."""
_BY_MODE = {
    "day": _BY_DAY,
    "council": ((1, table_senses), (0.955, act_senses), (0.93, beat_senses)),
}

# A line's score as speech is a floor, for how it was marked as that, plus a share of its sense's.
_QUOTED, _MARKED, _REPORTED, _IN_A_THREAD = (0.93, 0.03), (0.8, 0.08), (0.63, 0.04), (0.42, 0.5)
_UNMARKED, _UNMARKED_BUT_PLAIN = (0.36, 0.08), (0.63, 0.04)
_PLAIN = 0.7
_SOMETHING = 0.3
"""Any sense from here up is more than a mere remark."""
_SENTENCE = 4
_IS = frozenset(("am", "is", "are", "was", "were"))
_CITING = ("tell", "ask", "show", "cite", "remind", "mention", "confront")
_TO_DO = re.compile(r"(not )?to (?=\w)", re.IGNORECASE)


def best_sense(said: Address) -> Sense:
    senses: list[Sense] = []
    for most, propose in _BY_MODE.get(said.view.state.mode, ((1, act_senses),)):
        if all(sense.score < most for sense in senses):
            senses += (s for s in propose(said) if s.action.verb in said.reader.grammar.syntaxes)
    return max(senses, key=lambda sense: sense.score)


def listener(reader: Reader) -> str:
    """Who hears words that are addressed to nobody."""
    thread, visitors = thread_of(reader.view), reader.lexicon.story.visitors
    near = (thing for thing in reader.scope.things if thing in visitors)
    return thread.partner if thread else reader.scope.listener or next(near, "")


def marked_speech(line: Line) -> Iterator[Candidate]:
    """In quotes, after "say", after a name and a comma, or reported with "ask" or "tell"."""
    reader = line.reader
    found = spoken(line.typed, reader.lexicon, reader.scope, partial(_ends_speech, reader))
    if found is None:
        return
    utterance, rest = found
    is_quoted = line.is_quoted and reader.scope.people
    frame = _QUOTED if is_quoted else _REPORTED if is_reported(line.typed) else _MARKED
    if not (who := utterance.to or listener(reader)):
        yield Candidate(frame[0], Puzzle(reader.view.clause("nobody_to_hear"), is_final=True), rest)
        return
    order = _TO_DO.match(utterance.words) if frame is _REPORTED else None
    words = (
        "do not " * bool(order[1]) + utterance.words[order.end() :] if order else utterance.words
    )
    sense = best_sense(Address(words, who, reader, is_an_order=bool(order)))
    yield _candidate(frame, replace(utterance, to=who), sense, rest)


def topic_in_other_words(line: Line) -> Iterator[Candidate]:
    """`ask ann about her trip`, when she has a beat for it under some other subject."""
    reading, view = line.as_typed, line.reader.view
    action = reading.actions[0] if isinstance(reading, Reading) else None
    subject = line.cut[0].lower().partition(" about ")[2]
    if not (action and action.verb in ("ask", "consult", "address") and subject):
        return
    who = action.person or action.visitor
    if view.story.converses and view.beats(who) and not has_a_view(view, who, action.topic):
        # "Her trip" may be her own, or some other woman's.
        own = re.sub(rf"^{view.naming(who)['their']} ", "your ", subject)
        for words in dict.fromkeys((own, subject)):
            said = Address(f"tell me about {words}", who, line.reader)
            for sense in [best_sense(said)] if action.verb == "address" else beat_senses(said):
                yield _candidate(_REPORTED, Utterance(said.typed, who), sense, line.cut[1])


def evidence_against_a_lie(line: Line) -> Iterator[Candidate]:
    """Telling a liar of what disproves the lie is no mere news, question or argument."""
    reader = line.reader
    if reader.view.story.converses and line.words[:1] and line.words[0] in _CITING:
        called = (*line.words, *reader.lexicon.people.find(line.words[1:2] or ("",)))
        named = [who for who in reader.scope.people if who in called]
        if line.words[0] == "confront" and "confront" in reader.grammar.syntaxes:
            return
        who = named[0] if named else listener(reader)
        for sense in disproof(Address(line.cut[0], who, reader)) if who else ():
            yield Candidate(0.98, Reading((sense.action,)), line.cut[1])


def speech_in_a_thread(line: Line) -> Iterator[Candidate]:
    return _unmarked(line) if line.is_in_a_thread else iter(())


def speech_out_of_the_blue(line: Line) -> Iterator[Candidate]:
    return iter(()) if line.is_in_a_thread else _unmarked(line)


def _unmarked(line: Line) -> Iterator[Candidate]:
    """In a thread, whatever is not a command. Outside one, only what plainly says something."""
    reader = line.reader
    if not (line.words and listener(reader)) or line.cut[0].isdecimal():
        return
    marked = spoken(line.typed, reader.lexicon, reader.scope, partial(_ends_speech, reader))
    named = marked[0].to if marked else told_to(line.typed, reader.lexicon, reader.scope)
    if named not in ("", listener(reader)):
        return  # It is for somebody else.
    words, rest = until_a_command(line.typed, partial(_ends_speech, reader))
    utterance = addressed(words, reader.lexicon, reader.scope)
    said = Address(words, utterance.to or listener(reader), reader)
    sense, is_named = best_sense(said), bool(utterance.to)
    if line.opens_with_a_verb and sense.action.verb == "broach" and sense.score < 1:
        # "Examine the cracked bell" is like a question about it, to the vectors.
        return
    if line.is_in_a_thread and (sense.score >= _SOMETHING or _is_a_remark(said)):
        frame = _IN_A_THREAD
        if sense.score <= IMPLIED and line.opens_with_a_verb:
            # "Take unicorn" is a command that failed, and "let them be" is an answer.
            frame = _IN_A_THREAD if len(said.words) > 2 and sense.action.reply else _UNMARKED
    elif sense.score >= _PLAIN and (line.sounds_like_talk or sense.act is None):
        frame = _UNMARKED_BUT_PLAIN
    elif _says_something(said, sense, is_named) or (line.is_to_someone and _is_a_remark(said)):
        frame = _UNMARKED
    else:
        return
    is_a_guess = not (is_named or line.is_in_a_thread)
    yield _candidate(frame, replace(utterance, to=said.who, guessed=is_a_guess), sense, rest)


def _ends_speech(reader: Reader, following: str) -> bool:
    """Where people converse, the "what?" of "and if it rains, then what?" is said to them too."""
    is_asked_of_them = reader.view.story.converses and following.endswith("?")
    return not is_asked_of_them and is_command(following, reader)


def _candidate(
    frame: tuple[float, float], utterance: Utterance, sense: Sense, rest: str
) -> Candidate:
    meant = replace(utterance, sense=sense, guessed=utterance.guessed or sense.doubtful)
    return Candidate(frame[0] + frame[1] * sense.score, meant, rest)


def _is_a_sentence(said: Address) -> bool:
    return len(said.words) >= _SENTENCE or not SMALL_WORDS.isdisjoint(said.words)


def _is_a_remark(said: Address) -> bool:
    """Even a word or two, such as "poor woman". "Xyzzy" and "juggle plates" are tries at a verb."""
    if _is_a_sentence(said):
        return True
    acts_on = said.reader.lexicon.in_view(words_in(said.text)[1:], said.reader.scope)
    return said.view.story.converses and not acts_on and all(map(is_english, said.words))


def _says_something(said: Address, sense: Sense, is_named: bool) -> bool:
    heard, scope = said.heard, said.reader.scope
    to_you = not {"you", "your", "youre", "u"}.isdisjoint(words_in(said.typed))
    is_a_statement = to_you or (not said.is_a_question and not _IS.isdisjoint(said.words))
    if is_a_statement and said.view.story.converses and len(said.words) > _SENTENCE:
        return True
    if heard.act == "ask":
        # A question about something in view is answered by looking at it.
        is_for_them = heard.topic not in scope.things and (heard.topic or said.view.story.converses)
        return bool(to_you or is_for_them or scope.tabled)
    is_an_act = heard.act != "none" and (heard.score >= _PLAIN or _is_a_sentence(said))
    return is_an_act or heard.chat or (is_named and to_you) or sense.score >= _PLAIN
