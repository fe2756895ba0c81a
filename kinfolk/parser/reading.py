"""Reading one command, or saying what was wrong with it."""

from dataclasses import dataclass, replace

from kinfolk.actions.verb import Action
from kinfolk.errors import nearest
from kinfolk.parser.grammar import Grammar, Pattern, usage
from kinfolk.parser.nouns import Lexicon, Nouns, Scope
from kinfolk.parser.words import Words, words_in
from kinfolk.story.text import capital, listed

_KINDS = {
    "person": "anyone called",
    "other": "anyone called",
    "visitor": "anyone called",
    "room": "a room or person called",
    "way": "a way, room or person called",
    "thing": "anything here called",
    "choice": "a choice called",
    "option": "an option (see 'motion') called",
    "value": "a value called",
    "fact": "any evidence called",
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Why a command was not understood. Of several, the one with the best rank is shown."""

    message: str
    rank: tuple[int, int] = (0, 0)


def read(command: str, grammar: Grammar, lexicon: Lexicon, scope: Scope) -> Action | Puzzle:
    words = words_in(command)
    if not words:
        return Puzzle("Type a command, or 'help' to see what you can do.")
    puzzles, loose = [], []
    for pattern in grammar.candidates(words[0]):
        if pattern.tokens[-1].slot == "text":
            if action := _with_text(pattern, command):
                return action
            continue
        for split in pattern.splits(words):
            result = _fill(pattern, split, lexicon, scope)
            if isinstance(result, Puzzle):
                if not pattern.tokens[0].slot:
                    puzzles.append(result)
            elif "topic" in split and not result.topic:
                loose.append(
                    (pattern.lacks_person, replace(result, topic="_".join(split["topic"])))
                )
            elif pattern.lacks_person and (loose or any(p.rank[0] == 3 for p in puzzles)):
                continue
            else:
                return result
    # A topic that the story does not have is still a fair question, and gets a shrug.
    for guessed, action in loose:
        if not guessed or "about" in words[:2]:
            return action
    if puzzles:
        return max(puzzles, key=lambda puzzle: puzzle.rank)
    return _no_pattern(words[0], grammar)


def _with_text(pattern: Pattern, command: str) -> Action | None:
    """A name is taken as it was typed, punctuation and all."""
    lead = pattern.tokens[:-1]
    *typed, text = command.split(maxsplit=len(lead))
    if len(typed) == len(lead) and all(
        w.lower() in t.words for w, t in zip(typed, lead, strict=True)
    ):
        quoted = len(text) > 2 and text[0] == text[-1] and text[0] in "'\""
        return Action(pattern.syntax.name, text=text[1:-1] if quoted else text)
    return None


def _fill(
    pattern: Pattern, split: dict[str, Words], lexicon: Lexicon, scope: Scope
) -> Action | Puzzle:
    syntax = pattern.syntax
    ids: dict[str, str] = {}
    for slot, words in split.items():
        if slot == "ignored":
            continue
        if slot == "choice":
            choices = Nouns(syntax.choices)
            found = choices.named(words) or choices.described(words)
        else:
            found = lexicon.find(slot, words, scope)
        if len(found) > 1:
            names = [lexicon.labels.get(noun, noun.replace("_", " ")) for noun in found]
            return Puzzle(f"Which do you mean: {listed(names, 'or')}?", (3, 0))
        if not found and slot != "topic":
            message = f"I don't know of {_KINDS[slot]} '{' '.join(words)}'."
            return Puzzle(message, (1, len(ids) * 100 - len(words)))
        ids[slot] = found[0] if found else ""
    if pattern.lacks_person:
        if not syntax.guessable or len(scope.people) != 1:
            return Puzzle(
                f"Say who: {usage(syntax)}.", (0 if "topic" in split and not ids["topic"] else 2, 0)
            )
        ids["person"] = next(iter(scope.people))
    return replace(Action(syntax.name), **ids)  # type: ignore[arg-type]


def _no_pattern(word: str, grammar: Grammar) -> Puzzle:
    if patterns := grammar.by_first_word.get(word):
        with_nouns = [p for p in patterns if any(token.slot for token in p.tokens)] or patterns
        forms = list(dict.fromkeys(usage(pattern.syntax) for pattern in with_nouns))
        return Puzzle(f"{capital(word)} what? Try: {listed(forms[:3], 'or')}.")
    guess = nearest(word, grammar.by_first_word, cutoff=0.7)
    hint = f"Did you mean '{guess}'?" if guess else "Type 'help' to see what you can do."
    return Puzzle(f"I don't know the verb '{word[:40]}'. {hint}")
