"""The first command of a line, by the best reading that can be found for it."""

import re
from dataclasses import replace

from kinfolk.actions.verb import Action
from kinfolk.parser import rewordings
from kinfolk.parser.chains import first_command
from kinfolk.parser.matcher import Reader
from kinfolk.parser.results import Puzzle, Reading, Result
from kinfolk.parser.speech_acts import hear
from kinfolk.parser.utterances import Utterance, addressed, is_reported, spoken
from kinfolk.text.spelling import respelled
from kinfolk.text.words import words_in

_JOIN = re.compile(r"[,;]\s*(?:and\s+)?|\s+(?:and|&)\s+", re.IGNORECASE)
_PLAIN = re.compile(r"(?!.* and )[\w ]+", re.IGNORECASE)
"""A command with nothing in it that could make it a chain, or speech."""
_MOST_JOINS = 4
_LONGEST_REMARK = 3
_DENIAL = re.compile(r"(?:i |we )?(?:dont|do not|never|wont|will not|stop)\b")


def interpret(line: str, reader: Reader) -> tuple[Result | Utterance, str]:
    """What the line's first command means, and the rest of the line."""
    command, rest = first_command(line, reader)
    words = words_in(command)
    if not words and "?" in command:
        return Reading((Action("commands"),)), rest
    exact = reader.read(words, command)
    is_quoted = command.startswith(('"', "“", "‘", "'"))
    if _takes_text(exact) or (_is_settled(exact) and _PLAIN.fullmatch(command)):
        return exact, rest
    if not is_quoted and (halves := _halves(command, reader)):
        # "Should I" is as much a doubt about the second half as about the first.
        second = "maybe " * rewordings.is_wondering(words) + halves[1]
        return _read(halves[0], reader), ". ".join(filter(None, (second, rest)))
    speech = spoken(line, reader.lexicon, reader.scope, lambda text: is_command(text, reader))
    if speech and ((is_quoted and reader.scope.people) or not _is_settled(exact)):
        if not is_reported(line):
            return speech
    elif rewordings.is_firm(exact):
        return exact, rest
    result = _read(command, reader, guess_boldly=False)
    if _is_an_offer(result, words) and (utterance := _unmarked_speech(command, reader)):
        return replace(utterance, guessed=False), rest
    if _is_settled(result) or (rewordings.is_firm(result) and not speech):
        return result, rest
    if speech and not (isinstance(result, Reading) and " about " in command.lower()):
        return speech
    if isinstance(result, Puzzle) and (utterance := _unmarked_speech(command, reader)):
        return utterance, rest
    return _read(command, reader), rest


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
    verbs = [
        w for w, found in reader.grammar.by_first_word.items() if any(p.order == 2 for p in found)
    ]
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


def _unmarked_speech(command: str, reader: Reader) -> Utterance | None:
    """Words that are no command, and that plainly say something to someone who is here."""
    scope, story = reader.scope, reader.lexicon.story
    if not scope.people and not any(story.things[thing].talk for thing in scope.things):
        return None
    utterance = addressed(command, reader.lexicon, scope)
    heard = hear(command, story, scope, utterance.to or scope.listener)
    to_you = not {"you", "your", "youre", "u"}.isdisjoint(words_in(command))
    # A question about something in view is answered by looking at it.
    for_them = bool(heard.topic) and heard.topic not in scope.things
    plain = {"none": heard.chat, "ask": to_you or for_them or bool(scope.tabled)}.get(
        heard.act, True
    )
    return (
        replace(utterance, guessed=not utterance.to) if plain or (utterance.to and to_you) else None
    )
