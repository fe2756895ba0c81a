"""What the parser remembers from line to line: its own question, "it", and the last command."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kinfolk.actions.verb import Action
from kinfolk.parser.chains import first_command
from kinfolk.parser.grammar import filled
from kinfolk.parser.interpreter import interpret, is_command
from kinfolk.parser.matcher import Reader, with_noun
from kinfolk.parser.nouns import Nouns
from kinfolk.parser.results import Clarification, Puzzle, Reading, Result
from kinfolk.parser.rewordings import respelled
from kinfolk.parser.utterances import Utterance
from kinfolk.state.events import Menu
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import BLANK
from kinfolk.text.words import Words, words_in

_YES = frozenset(("yes", "y", "yeah", "yep", "yup", "ok", "okay", "sure", "aye"))
_NO = frozenset(
    ("no", "n", "nope", "nah", "cancel", "nevermind", "never mind", "neither", "nothing")
)
_AGAIN = frozenset(("again", "g", "repeat", "do it again", "do that again", "once more"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_OUT_OF_RANGE = 1
"""The rank of the puzzle over a number that is not on the list."""
_OOPS = re.compile(r"(?:oops|o|i meant)\b[\s,]*(.*)", re.IGNORECASE)
_ASKING = {"person": "Who", "other": "Who", "visitor": "Who", "room": "Where", "way": "Where"}

Meaning = Result | Utterance


@dataclass
class Dialogue:
    it: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    """People, the latest first."""
    last: Reading | Utterance | None = None
    failure: tuple[str, str] = ("", "")
    """The last command, if it was not understood, and the word that was the trouble."""
    asked: Clarification | Menu | Reading | Utterance | None = None
    """What the next line may be an answer to. A reading or utterance waits for a yes."""
    answered: bool = False
    """Whether the last command was an answer to that."""

    def first(self, line: str, reader: Reader, moves: Menu | None) -> tuple[Meaning, str]:
        """The line's first command, and the rest. `moves` is what a number means if unasked."""
        command, rest = first_command(line)
        words, asked, self.asked = words_in(command), self.asked, None
        failure, self.failure = self.failure, ("", "")
        answer = self._answer(command, words, asked or moves, reader)
        is_out_of_range = isinstance(answer, Puzzle) and answer.rank == _OUT_OF_RANGE
        self.answered = answer is not None and not is_out_of_range
        if answer:
            self.asked = asked if isinstance(answer, Puzzle) and answer.rank else None
            return answer, rest
        if " ".join(words) in _AGAIN:
            return self.last or Puzzle("There is nothing to do again yet."), rest
        oops = _OOPS.fullmatch(command)
        if oops and not failure[1] and is_command(oops[1], reader):
            line = line[oops.start(1) :]
        elif oops:
            if not (oops[1] and failure[1]):
                return Puzzle("After a line that was not understood, 'oops WORD' mends it."), rest
            mended = (oops[1] if word == failure[1] else word for word in words_in(failure[0]))
            line = ". ".join(filter(None, (" ".join(mended), rest)))
        meaning, rest = interpret(line, reader)
        if isinstance(meaning, Puzzle):
            self.failure = (first_command(line)[0], meaning.word)
        return meaning, rest

    def note(self, actions: Sequence[Action], reader: Reader) -> None:
        """Whatever a command names is what "it" and "her" now stand for."""
        people = reader.lexicon.story.people
        nouns = [n for a in actions for n in (a.topic, a.other, a.visitor, a.thing, a.person) if n]
        for who in (noun for noun in nouns if noun in people):
            self.named = (who, *(other for other in self.named if other != who))
        things = (action.thing for action in actions)
        others = (PLAYER, "", *people, *reader.lexicon.story.rooms)
        self.it = tuple(thing for thing in things if thing not in others) or self.it

    def _answer(
        self,
        command: str,
        words: Words,
        asked: Clarification | Menu | Reading | Utterance | None,
        reader: Reader,
    ) -> Meaning | None:
        said = " ".join(words)
        if asked is None or not words:
            return None
        waits_for_yes = isinstance(asked, Reading | Utterance)
        if said in _NO and (waits_for_yes or (isinstance(asked, Clarification) and said != "n")):
            return Puzzle("Very well.", is_final=True)
        if isinstance(asked, Reading | Utterance):
            asked = replace(asked, confirmed=True) if isinstance(asked, Reading) else asked
            return replace(asked, guessed=False) if said in _YES else None
        if isinstance(asked, Menu):
            labels: dict[str, tuple[str, ...]] = {entry: (label,) for entry, label in asked.entries}
            chosen = _choice(command, words, labels, reader)
            return interpret(chosen, reader)[0] if isinstance(chosen, str) else chosen
        if len(asked.candidates) == 1 and said in _YES:
            return _with(asked, asked.candidates[0], reader)
        names = reader.lexicon.things.words
        labels = {n: (reader.lexicon.label(n), *names.get(n, ())) for n in asked.candidates}
        if chosen := _choice(command, words, labels, reader):
            return _with(asked, chosen, reader) if isinstance(chosen, str) else chosen
        return (
            None if is_command(command, reader) and len(words) > 1 else _noun(asked, words, reader)
        )


def _choice(
    command: str, words: Words, labels: dict[str, tuple[str, ...]], reader: Reader
) -> str | Puzzle | None:
    """By its number or place, or by words that fit only one."""
    keys = list(labels)
    words = tuple(word for word in words if word not in ("one", "number", "option")) or words
    if not keys or len(words) > 6:
        return None
    if len(words) == 1 and (words[0].isdecimal() or words[0] in (*_ORDINALS, "last")):
        places = {word: at for at, word in enumerate(_ORDINALS[: len(keys)])} | {"last": -1}
        places |= {str(at + 1): at for at in range(len(keys))}
        if words[0] in places:
            return keys[places[words[0]]]
        return Puzzle(f"Choose a number from 1 to {len(keys)}.", rank=_OUT_OF_RANGE)
    if is_command(command, reader):
        return None
    found = Nouns(labels).described(words)
    return found[0] if len(found) == 1 else None


def _noun(asked: Clarification, words: Words, reader: Reader) -> Result | None:
    """A short answer is read as if the whole command had been typed with it."""
    slot, syntax = asked.slots[0], reader.grammar.syntaxes[asked.action.verb]
    found = reader.find(slot, words, syntax)
    if len(found) == 1:
        return _with(asked, found[0], reader)
    if is_command(" ".join(words), reader):
        return None
    whole = words_in(_so_far(asked, reader, labelled=False)) + words
    result = reader.read(whole)
    result = respelled(whole, reader) or result if isinstance(result, Puzzle) else result
    return None if isinstance(result, Puzzle) else result


def _with(asked: Clarification, noun: str, reader: Reader) -> Result:
    action = with_noun(asked.action, asked.slots[0], noun)
    return reader.settle(action, asked.slots[1:])


def _so_far(question: Clarification, reader: Reader, labelled: bool) -> str:
    """The command, up to the slot that is being asked about."""
    given, verb = filled(question.action), question.action.verb
    form = reader.grammar.form(verb, (*given, *question.slots))
    form = (form or reader.grammar.syntaxes[verb].patterns[0]).split(f"{{{question.slots[0]}}}")[0]
    label = reader.lexicon.label if labelled else str
    return BLANK.sub(lambda blank: label(given.get(blank[1], "it")), form).strip()


def in_words(question: Clarification, reader: Reader) -> Menu:
    """The question, and its choices if it has any."""
    slot, lexicon = question.slots[0], reader.lexicon
    entries = tuple((noun, lexicon.label(noun)) for noun in question.candidates)
    if entries and slot not in ("person", "other"):
        return Menu("Which do you mean?", entries)
    wish = _so_far(question, reader, labelled=True)
    wish = wish.removesuffix(" to") if slot == "room" else wish
    return Menu(f"{_ASKING.get(slot, 'What')} do you want to {wish}?", entries)
