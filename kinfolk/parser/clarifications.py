"""The parser's own questions: putting them into words, and reading the answers."""

from dataclasses import replace
from itertools import groupby

from kinfolk.parser.command_readings import is_command
from kinfolk.parser.echoes import stand_ins
from kinfolk.parser.grammar import filled
from kinfolk.parser.matcher import Reader, for_each, with_noun
from kinfolk.parser.nouns import PRONOUNS, Nouns
from kinfolk.parser.ranker import best_reading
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
_EVERY = frozenset(("all", "both", "everything", "everyone", "everybody", "each"))
_ANY = frozenset(("either", "any", "whichever"))
_EXCEPT = frozenset(("except", "but"))
_PADDING = frozenset(("of", "them", "those", "these", "one", "ones", "for"))
_COUNTS = frozenset(("two", "three", "four", "five"))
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
        return best_reading(chosen, reader).meaning if isinstance(chosen, str) else chosen
    if len(asked.candidates) == 1 and said in _YES:
        return _with(asked, asked.candidates[0], reader)
    names = reader.lexicon.things.words
    labels = {n: (reader.lexicon.label(n), *names.get(n, ())) for n in asked.candidates}
    if labels and (among := _among(asked, words, labels, reader)):
        return among
    if chosen := _choice(command, words, labels, reader):
        return _with(asked, chosen, reader) if isinstance(chosen, str) else chosen
    return None if is_command(command, reader) and len(words) > 1 else _noun(asked, words, reader)


def _among(
    asked: Clarification, words: Words, labels: dict[str, tuple[str, ...]], reader: Reader
) -> Result | None:
    """All of those offered, a list of them, or those that the words fit."""
    offered, slot = Nouns(labels), asked.slots[0]
    words = tuple(word for word in words if word not in _PADDING)
    if not words or (len(words) == 1 and len(words[0]) == 1):
        return None
    if len(words) == 1 and words[0] in _ANY:
        return _with(asked, asked.candidates[0], reader)
    # Among the choices, "north" is the north door before it is a way to go.
    if fitting := offered.described(words):
        if len(fitting) == 1:
            return _with(asked, fitting[0], reader)
        return replace(asked, candidates=tuple(fitting))
    if words[0] in _EVERY and _COUNTS.issuperset(words[1:]):
        chosen = list(labels)
    elif words[0] in _EVERY and words[1] in _EXCEPT:
        left_out = _listed(words[2:], labels, reader)
        chosen = [noun for noun in labels if left_out and noun not in left_out]
    else:
        is_a_list = "and" in words or (len(words) > 1 and all(map(str.isdecimal, words)))
        chosen = _listed(words, labels, reader) if is_a_list else []
    if len(chosen) < 2:
        return _with(asked, chosen[0], reader) if chosen else None
    if slot not in ("thing", "person") or asked.several:
        return Puzzle("It will have to be one at a time.", rank=OUT_OF_RANGE)
    return _with(replace(asked, several=tuple((slot, n) for n in chosen)), chosen[0], reader)


def _listed(words: Words, labels: dict[str, tuple[str, ...]], reader: Reader) -> list[str]:
    """The choices in "milk and water" or "1, 3". None, unless every part is one."""
    parts = [tuple(part) for is_link, part in groupby(words, "and".__eq__) if not is_link]
    if all(word.isdecimal() or word == "and" for word in words):
        parts = [(word,) for word in words if word != "and"]
    found = [_choice("", part, labels, reader) for part in parts]
    chosen = [noun for noun in found if isinstance(noun, str)]
    return list(dict.fromkeys(chosen)) if len(chosen) == len(parts) else []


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
    if as_listed := [key for key in keys if words == words_in(labels[key][0])]:
        return as_listed[0] if len(as_listed) == 1 else None
    if is_command(command, reader):
        return None
    found = Nouns(labels).described(words)
    return found[0] if len(found) == 1 else None


def _noun(asked: Clarification, words: Words, reader: Reader) -> Result | None:
    """A short answer is read as if the whole command had been typed with it."""
    slot, syntax = asked.slots[0], reader.grammar.syntaxes[asked.action.verb]
    found = reader.find(slot, words, syntax)
    is_also_a_command = is_command(" ".join(words), reader)
    if len(found) == 1 and (not is_also_a_command or _is_plainly(slot, found[0], words, reader)):
        if reader.is_unseen(slot, found[0]):
            asked = replace(asked, typed=(*asked.typed, (found[0], " ".join(words))))
        return _with(asked, found[0], reader)
    if is_also_a_command or (len(words) == 1 and words[0] in reader.grammar.syntaxes):
        return None
    whole = words_in(_so_far(asked, reader, labelled=False)) + words
    result = reader.read(whole)
    result = respelled(whole, reader) or result if isinstance(result, Puzzle) else result
    if isinstance(result, Puzzle):
        return None
    # The command was read again by its ids, which the player never typed.
    typed = tuple((dict(result.typed) | dict(asked.typed)).items())
    return for_each(replace(result, typed=typed), asked.several, typed)


def _is_plainly(slot: str, noun: str, words: Words, reader: Reader) -> bool:
    """Whether a word that is also a command names this: "map" may, if there is one to hand."""
    if slot == "way":
        return True
    if len(words[0]) == 1 or reader.is_unseen(slot, noun):
        return False
    if slot in ("thing", "second"):
        return reader.is_near(noun)
    if slot == "topic":
        return noun in reader.lexicon.topics.named(words)
    return slot not in ("person", "other") or noun in reader.lexicon.people.find(words)


def _with(asked: Clarification, noun: str, reader: Reader) -> Result:
    action = with_noun(asked.action, asked.slots[0], noun)
    return for_each(reader.settle(action, asked.slots[1:]), asked.several, asked.typed)


def _so_far(question: Clarification, reader: Reader, labelled: bool) -> str:
    """The command, up to the slot that is being asked about."""
    given, verb = filled(question.action), question.action.verb
    form = reader.grammar.form(verb, (*given, *question.slots))
    form = (form or reader.grammar.syntaxes[verb].patterns[0]).split(f"{{{question.slots[0]}}}")[0]
    if labelled:
        given = {slot: _label(noun, reader) for slot, noun in given.items()}
        for slot, words in stand_ins(question.action, question, reader).items():
            given[slot] = words if words.split()[0] in PRONOUNS else f"the {words}"
        given |= {slot: "them" for slot, _ in question.several}
    return BLANK.sub(lambda blank: given.get(blank[1], "it"), form).strip()


def _label(noun: str, reader: Reader) -> str:
    """A word of the room's description may also be the id of a thing that is not here."""
    is_a_mere_word = noun in reader.lexicon.story.things and not reader.is_near(noun)
    return f"the {noun.replace('_', ' ')}" if is_a_mere_word else reader.lexicon.label(noun)


def in_words(question: Clarification, reader: Reader) -> Menu:
    """The question, and its choices if it has any."""
    slot, lexicon = question.slots[0], reader.lexicon
    entries = tuple((noun, lexicon.label(noun)) for noun in question.candidates)
    if entries and slot not in ("person", "other"):
        return Menu("Which do you mean?", entries)
    wish = _so_far(question, reader, labelled=True)
    wish = wish.removesuffix(" to") if slot == "room" else wish
    return Menu(f"{_ASKING.get(slot, 'What')} do you want to {wish}?", entries)
