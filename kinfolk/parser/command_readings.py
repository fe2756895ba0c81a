"""A line read as a command: as it was typed, reworded, respelled, or with words left out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.verb import Action, Verb
from kinfolk.conversation.topics import has_a_view
from kinfolk.mechanics.thread import thread_of
from kinfolk.parser import rewordings
from kinfolk.parser.candidates import Candidate, Line
from kinfolk.parser.matcher import Reader
from kinfolk.parser.results import Puzzle, Reading, Result
from kinfolk.parser.utterances import addressed
from kinfolk.text.spelling import respelled
from kinfolk.text.words import words_in

_JOIN = re.compile(r"[,;]\s*(?:and\s+)?|\s+(?:and|&)\s+", re.IGNORECASE)
_PLAIN = re.compile(r"(?!.* and )[\w ]+", re.IGNORECASE)
"""A command with nothing in it that could make it a chain, or speech."""
_PLAINLY, _JOINED, _EXACT, _REWORDED, _RESPELLED = 0.97, 0.92, 0.9, 0.72, 0.68
_UNFINISHED, _WEAK, _LOOSE = 0.6, 0.45, 0.35
_AMID_TALK = 0.8
_MOST_JOINS = 4
_LONGEST_REMARK = 3
_DENIAL = re.compile(r"(?:i |we )?(?:dont|do not|never|wont|will not|stop)\b")


def as_typed(line: Line) -> Iterator[Candidate]:
    (command, rest), result = line.cut, line.as_typed
    if not line.words and "?" in command:
        yield Candidate(1, Reading((Action("commands"),)), rest)
    elif _takes_text(result) and not (line.is_in_a_thread and line.sounds_like_talk):
        yield Candidate(1, result, rest)
    elif isinstance(result, Reading) or rewordings.is_firm(result):
        yield Candidate(
            _worth(line, result, _PLAINLY if _PLAIN.fullmatch(command) else _EXACT), result, rest
        )


def joined(line: Line) -> Iterator[Candidate]:
    command, rest = line.cut
    if not line.is_quoted and (halves := _halves(command, line.reader)):
        # "Should I" is as much a doubt about the second half as about the first.
        second = "maybe " * rewordings.is_wondering(line.words) + halves[1]
        first, rest = _read(halves[0], line.reader), ". ".join(filter(None, (second, rest)))
        yield Candidate(
            _worth(line, first, _JOINED) if line.sounds_like_talk else _JOINED, first, rest
        )


def reworded(line: Line) -> Iterator[Candidate]:
    if rewordings.is_firm(line.as_typed):
        return
    result = _read(line.cut[0], line.reader, guess_boldly=False)
    is_for_someone = _is_an_offer(result, line.words) and line.reader.scope.people
    if not (isinstance(result, Puzzle) and not result.is_final) and not is_for_someone:
        is_respelled = isinstance(result, Reading) and result.shown
        yield Candidate(
            _worth(line, result, _RESPELLED if is_respelled else _REWORDED), result, line.cut[1]
        )


def loosened(line: Line) -> Iterator[Candidate]:
    """The boldest guess, or else why the line is no command."""
    is_a_command_anyway = line.is_in_a_thread and line.opens_with_a_verb
    result = _read(line.cut[0], line.reader)
    is_sound = _is_settled(result) and _worth(line, result, _RESPELLED) >= _RESPELLED
    score = (_RESPELLED if is_sound else _UNFINISHED) if is_a_command_anyway else _LOOSE
    if isinstance(result, Reading) and not result.weak and isinstance(line.as_typed, Reading):
        # "The leaky roof" is the roof, but "Ann's coat" is not Ann.
        names = line.reader.lexicon.topics.words.get(result.actions[0].topic, ())
        is_the_same = not _asks(result) or line.words[-1] in names
        score = max(score, _worth(line, result, _UNFINISHED)) if is_the_same else _LOOSE
    yield Candidate(score, result, line.cut[1])


def _worth(line: Line, result: Result, if_settled: float) -> float:
    """A command counts for less if it would come to nothing, or if talk is to be expected."""
    reader, view = line.reader, line.reader.view
    if not isinstance(result, Reading):
        if line.is_to_someone:
            return _LOOSE
        return _WEAK if line.is_in_a_thread and line.sounds_like_talk else _UNFINISHED
    action = result.actions[0]
    named = reader.lexicon.people.named(line.words[1:2])
    if result.assumed and _asks(result) and named and line.words[0] == "ask":
        return _LOOSE  # The question is for someone who is elsewhere.
    if _asks(result) and (view.story.converses or _asks_for_what_they_hold(line, action)):
        is_answered = has_a_view(view, action.person or action.visitor, action.topic)
        return if_settled if is_answered else _WEAK if result.weak else _UNFINISHED
    if action.verb == "address" and "about" in line.words and view.beats(action.visitor):
        return _UNFINISHED
    if result.weak:
        return _UNFINISHED if line.is_in_a_thread and line.opens_with_a_verb else _WEAK
    syntax = reader.grammar.syntaxes[action.verb]
    if syntax.own or not (view.story.converses and reader.scope.people):
        return if_settled

    def is_refused() -> bool:
        return isinstance(syntax, Verb) and not reader.scope.allows(action)

    if (line.sounds_like_talk or action.verb == "continue") and is_refused():
        return _WEAK
    if action.verb == "find" and not view.story.uses.stock_talk and line.sounds_like_talk:
        return _LOOSE if line.is_in_a_thread else _WEAK
    if _may_be_talk(line, action) and _is_only_talk(line, action):
        return _LOOSE
    if action.verb == "why" and _is_put_to_someone(line):
        return _LOOSE
    if len(line.words) > 3 and line.is_in_a_thread and is_refused():
        return _UNFINISHED
    return if_settled * (_AMID_TALK if _may_be_talk(line, action) else 1)


def _asks_for_what_they_hold(line: Line, action: Action) -> bool:
    return "for" in line.words and line.reader.view.state.things.get(action.topic) == action.person


def _is_only_talk(line: Line, action: Action) -> bool:
    """In mid-talk, "how?" is no cry for help, and "thanks, Ann" is no look at her."""
    if action.verb == "commands":
        return line.words[-1] == "how"
    called = addressed(line.cut[0], line.reader.lexicon, line.reader.scope).to
    return action.verb == "examine" and action.thing == called and "," in line.cut[0]


def _is_put_to_someone(line: Line) -> bool:
    """`why` explains only trust and votes, which is no answer to "why did you leave?"."""
    is_of_trust = not {"me", "trust", "vote", "voted"}.isdisjoint(line.words)
    return "you" in line.words or (line.is_in_a_thread and len(line.words) > 2 and not is_of_trust)


def _may_be_talk(line: Line, action: Action) -> bool:
    """`why ann` is always the command, and so is `why` when nothing has just been told or asked."""
    thread = thread_of(line.reader.view)
    if not (thread and line.sounds_like_talk):
        return False
    if action.verb != "why" or line.cut[0].endswith("?") or len(line.words) > 2:
        return True
    return not action.person and bool(thread.beat or thread.awaited)


def _asks(result: Result) -> bool:
    return isinstance(result, Reading) and result.actions[0].verb in ("ask", "consult")


def is_command(text: str, reader: Reader) -> bool:
    """Whether it begins as a command does: with a verb or a direction, and not a bare noun."""
    for words, _ in rewordings.rewordings(words_in(text), reader):
        leads = words and (words[0] in reader.grammar.by_first_word or _is_a_way(words, reader))
        if leads and isinstance(reader.read(words, text), Reading):
            return True
    return False


def _is_a_way(words: tuple[str, ...], reader: Reader) -> bool:
    return bool(reader.lexicon.ways.named(words))


def _is_settled(result: Result) -> bool:
    return isinstance(result, Reading) and not result.weak


def _is_an_offer(result: Result, words: tuple[str, ...]) -> bool:
    """Without its lead-in, "can I help?" would be a cry for it."""
    is_help = isinstance(result, Reading) and result.actions[0].verb == "commands"
    return is_help and words[-2:] == ("i", "help") and rewordings.is_wondering(words)


def _takes_text(result: Result) -> bool:
    return isinstance(result, Reading) and bool(result.actions[0].text)


def _read(command: str, reader: Reader, guess_boldly: bool = True) -> Result:
    words = words_in(command)
    exact = reader.read(words, command)
    if rewordings.is_firm(exact):
        return exact
    if named := _with_a_name(command, reader):
        return named
    if _DENIAL.match(" ".join(words)):
        return Puzzle("Then it won't be done. Type what you do want.")
    if "," in command and _is_settled(listed := reader.read(words_in(_JOIN.sub(" and ", command)))):
        return listed
    found = rewordings.reworded(words, reader) or rewordings.as_a_favour(words, reader)
    found = found or rewordings.respelled(words, reader)
    if guess_boldly:
        found = found or rewordings.loosened(words, reader) or _after_a_remark(command, reader)
    if found:
        return found
    # The plainest wording has the clearest complaint, and may be understood though it is refused.
    results = [reader.read(other) for other, _ in rewordings.rewordings(words, reader)] or [exact]
    for result in results:
        if isinstance(result, Reading):
            return replace(result, guessed=result is not results[0])
    return max(reversed(results), key=lambda result: getattr(result, "rank", 0))


def _after_a_remark(command: str, reader: Reader) -> Reading | None:
    """As in "sounds good, vote"."""
    remark, _, last = command.rpartition(",")
    if 0 < len(remark.split()) <= _LONGEST_REMARK and is_command(last, reader):
        found = _read(last, reader, guess_boldly=False)
        return replace(found, guessed=True, shown=True) if isinstance(found, Reading) else None
    return None


def _with_a_name(command: str, reader: Reader) -> Reading | None:
    """After a lead-in or a mistyped verb, the name of a save or a file is still taken as typed."""
    typed = command.split()
    verbs = sorted(reader.grammar.before_text)
    for at, word in enumerate(word.lower() for word in typed[: min(len(typed) - 1, 6)]):
        verb = respelled(word, verbs, dictionary=verbs)
        lead = words_in(" ".join((*typed[:at], "look")))
        if verb in verbs and any(
            words == ("look",) for words, _ in rewordings.rewordings(lead, reader)
        ):
            text = " ".join((verb, *typed[at + 1 :]))
            if isinstance(found := reader.read(words_in(text), text), Reading):
                return replace(
                    found, guessed=verb != word or rewordings.is_wondering(lead), shown=True
                )
    return None


def _halves(command: str, reader: Reader) -> tuple[str, str] | None:
    """Two commands that are joined by a comma or "and", as against a list of things."""

    def stands_alone(text: str) -> bool:
        words = words_in(text)
        if is_command(text, reader):
            return True
        result = rewordings.respelled(words, reader) if len(words) > 1 else None
        return isinstance(result, Reading) and not reader.lexicon.find("thing", words, reader.scope)

    for join in list(_JOIN.finditer(command))[:_MOST_JOINS]:
        left, right = command[: join.start()], command[join.end() :]
        listed = _JOIN.sub(" and ", left)
        # The second may say "it" of something that the first has yet to name.
        onward = replace(reader, scope=replace(reader.scope, it=reader.scope.it or ("it",)))
        starts = _JOIN.split(right)[0]
        if (stands_alone(left) or is_command(listed, reader)) and (
            is_command(starts, onward) or stands_alone(starts) or _opens_with_a_verb(starts, reader)
        ):
            return left, right
    return None


def _opens_with_a_verb(text: str, reader: Reader) -> bool:
    """Its nouns may be in the next room, and cannot be judged yet."""
    words = words_in(text)
    verbs = {syntax.patterns[0].split()[0] for syntax in reader.grammar.syntaxes.values()}
    return len(words) > 1 and words[0] in verbs and not reader.lexicon.in_view(words, reader.scope)
