"""The parser's own questions: putting them into words, and reading the answers."""

from dataclasses import replace

from kinfolk.parser.grammar import filled
from kinfolk.parser.interpreter import interpret, is_command
from kinfolk.parser.matcher import Reader, with_noun
from kinfolk.parser.nouns import Nouns
from kinfolk.parser.results import Clarification, Puzzle, Reading, Result
from kinfolk.parser.rewordings import respelled
from kinfolk.parser.utterances import Utterance
from kinfolk.state.events import Menu
from kinfolk.text.templates import BLANK
from kinfolk.text.words import Words, words_in

_YES = frozenset(("yes", "y", "yeah", "yep", "yup", "ok", "okay", "sure", "aye"))
_NO = frozenset(
    ("no", "n", "nope", "nah", "cancel", "nevermind", "never mind", "neither", "nothing")
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
OUT_OF_RANGE = 1
"""The rank of the puzzle over a number that is not on the list."""
_ASKING = {"person": "Who", "other": "Who", "visitor": "Who", "room": "Where", "way": "Where"}


def answer(
    command: str, asked: Clarification | Menu | Reading | Utterance | None, reader: Reader
) -> Result | Utterance | None:
    """What the command comes to as an answer to what was asked, or None if it is no answer."""
    words = words_in(command)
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
    return None if is_command(command, reader) and len(words) > 1 else _noun(asked, words, reader)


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
        return Puzzle(f"Choose a number from 1 to {len(keys)}.", rank=OUT_OF_RANGE)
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
