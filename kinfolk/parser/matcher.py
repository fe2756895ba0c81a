"""Reading one command exactly as it is worded, or saying what was wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kinfolk.actions.verb import Action, Syntax
from kinfolk.errors import nearest
from kinfolk.parser.grammar import Grammar, Pattern, filled, usage
from kinfolk.parser.nouns import ALL, PRONOUNS, Lexicon, Nouns, Scope
from kinfolk.parser.preferences import sensible
from kinfolk.parser.results import Clarification, Puzzle, Reading, Result, Typed
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed
from kinfolk.text.words import Words, words_in

_KINDS = {
    "person": "anyone called",
    "other": "anyone called",
    "visitor": "anyone called",
    "room": "a place called",
    "way": "a place called",
    "choice": "a choice called",
    "option": "an option (see 'motion') called",
    "term": "any terms called",
    "value": "a value called",
    "fact": "any evidence called",
    "word": "a person or a command called",
}
_THINGS = ("thing", "second")
_NO_PART_OF_A_NAME = frozenset(("and", "to", "with", "about", "for", "from", "on", "not", "dont"))
_EXCEPT = frozenset(("except", "but", "apart", "save"))


@dataclass(frozen=True)
class Reader:
    grammar: Grammar
    lexicon: Lexicon
    scope: Scope
    view: View
    loosely: bool = False
    """Whether words that describe nothing may be dropped from the name of something in view."""

    def read(self, words: Words, command: str = "") -> Result:
        """`command` is the words as they were typed, for a verb that takes any text."""
        if not words:
            return Puzzle("Type a command, or 'help' to see what you can do.", is_final=True)
        weak: list[Reading] = []
        others: list[Clarification | Puzzle] = []
        patterns = self.grammar.candidates(words[0])
        if len(words) == 1 < len(command.split()) and "please" not in command.lower():
            # What follows the verb has no words in it that count, but may be a name: "save a".
            patterns.sort(key=lambda pattern: pattern.tokens[-1].slot != "text")
        for pattern in patterns:
            if pattern.tokens[-1].slot == "text":
                # "Save cat", in a story about saving it, is not a bookmark when the cat is away.
                is_claimed = any(self.grammar.syntaxes[r.actions[0].verb].own for r in weak)
                if not is_claimed and (action := _with_text(pattern, command)):
                    return Reading((action,))
                continue
            for split in pattern.splits(words):
                # "Take all", with nothing to take, is no fragment of "take all to someone".
                if pattern.lacks and (weak or any(map(_is_an_answer, others))):
                    break
                result = self._fill(pattern, split)
                if isinstance(result, Reading) and not result.weak:
                    return _with_whole_id(result, command)
                if pattern.syntax.own and isinstance(result, Clarification) and result.candidates:
                    return result
                if isinstance(result, Reading):
                    weak.append(result)
                elif result:
                    others.append(result)
        questions = [other for other in others if isinstance(other, Clarification)]
        puzzles = [other for other in others if isinstance(other, Puzzle)]
        if asked := [question for question in questions if question.candidates or not weak]:
            return asked[0]
        if words[0] in self.grammar.done_without and not weak:
            return Puzzle(f"There is no '{words[0]}' in this story.", words[0], rank=800)
        return weak[0] if weak else max(puzzles, key=_rank, default=None) or self._no_pattern(words)

    def _fill(self, pattern: Pattern, split: dict[str, Words]) -> Result | None:
        syntax, bare = pattern.syntax, pattern.tokens[0].slot
        ids: dict[str, str] = {}
        several: list[tuple[str, str]] = []
        unsettled: dict[str, list[str]] = {}
        namesakes: dict[str, list[str]] = {}
        weak = False
        for slot, words in split.items():
            if slot == "ignored":
                continue
            if slot == "thing" and syntax.all_of and not bare:
                many = self._several(syntax, words)
                if isinstance(many, Puzzle):
                    return many
                if many:
                    several, ids[slot] = [(slot, thing) for thing in many], many[0]
                    continue
            if slot == "person" and "other" not in split and (both := self._both(words)):
                several, ids[slot] = [(slot, who) for who in both], both[0]
                continue
            strict = replace(self, loosely=False) if bare and self.loosely else self
            found = strict.find(slot, words, syntax)
            if bare == "thing":
                found = self.lexicon.in_view(words, self.scope) * (words != ("i",))
            if len(found) > 1:
                unsettled[slot] = found
            elif found:
                ids[slot] = found[0]
                if slot in _THINGS and (others := self._rivals(found[0], words)):
                    namesakes[slot] = others
                weak = weak or (slot in ("thing", "second") and not self.is_near(found[0]))
                # "Show" and "tell" have other uses, which come before evidence that is unheard of.
                is_unheard_of = slot == "fact" and found[0] not in self.scope.facts
                weak = weak or (is_unheard_of and syntax.name not in pattern.tokens[0].words)
            elif slot == "topic" and _leads_to_a_topic(pattern):
                # A topic that the story does not have is still a fair question, and gets a shrug.
                ids[slot], weak = "_".join(words), True
            elif bare or slot in ("here", "topic"):
                return None
            else:
                return self._unknown(syntax, slot, words, len(ids))
        ids.pop("here", None)
        if syntax.name == "tell" and ids.get("person") == PLAYER:
            return None
        if ids.get("thing") in self.lexicon.people.words and "person" in (*split, *pattern.lacks):
            return None
        if unsettled or namesakes:
            self._prefer(pattern, ids, unsettled, namesakes)
        action = Action(syntax.name, **ids)  # type: ignore[arg-type]
        result: Result
        if unsettled:
            first = next(iter(unsettled))
            result = Clarification(action, (*unsettled, *pattern.lacks), tuple(unsettled[first]))
        else:
            result = self.settle(action, pattern.lacks)
        if syntax.own and syntax.costly is True and isinstance(result, Reading):
            # Part of a name, such as a surname, may have been meant for someone else.
            is_exact = "person" not in split or self.lexicon.people.named(split["person"])
            result = replace(result, guessed=not is_exact)
        if weak and isinstance(result, Reading):
            result = replace(result, weak=True)
        named = ((slot, ids[slot], words) for slot, words in split.items() if slot in ids)
        typed = tuple(
            (noun, " ".join(words))
            for slot, noun, words in named
            if self.is_unseen(slot, noun) and (slot, noun) not in several
        )
        return for_each(result, tuple(several), typed)

    def _rivals(self, noun: str, words: Words) -> list[str]:
        return [other for other in self.lexicon.namesakes(words, self.scope) if other != noun]

    def _prefer(
        self,
        pattern: Pattern,
        ids: dict[str, str],
        unsettled: dict[str, list[str]],
        namesakes: dict[str, list[str]],
    ) -> None:
        """Moves slots between `ids` and `unsettled`, by which things the verb would accept."""
        scope = self.scope
        at_hand = {"person": scope.people, "thing": scope.things, "second": scope.things}
        options = {slot: list(at_hand.get(slot, ())) for slot in pattern.lacks}
        options |= {slot: [noun, *namesakes.get(slot, ())] for slot, noun in ids.items()}
        options |= unsettled
        for slot in (slot for slot in _THINGS if slot in unsettled or slot in namesakes):
            best = sensible(pattern.syntax, slot, options, scope)
            if ids.get(slot) in best or not best:
                continue
            options[slot] = best
            if len(best) == 1:
                ids[slot] = best[0]
                unsettled.pop(slot, None)
            else:
                unsettled[slot] = best
                ids.pop(slot, None)

    def is_unseen(self, slot: str, noun: str) -> bool:
        """Whether to name it might give away something that is still to be found."""
        if slot in ("thing", "second", "visitor"):
            story = self.lexicon.story
            is_known = noun in story.people or noun in story.rooms or self.is_near(noun)
            return not is_known and noun not in self.scope.mentioned
        if slot == "topic":
            world = self.lexicon.story.world
            is_open = noun in world.topics or noun in world.subjects
            return noun in self.lexicon.story.things and not (is_open or self.is_near(noun))
        return slot == "fact" and noun not in self.scope.facts

    def settle(self, action: Action, lacks: tuple[str, ...]) -> Result:
        """The action, if nothing is lacking that cannot be assumed. Else what to ask for next."""
        people, syntax = self.scope.people, self.grammar.syntaxes[action.verb]
        if not lacks and syntax.stands_for:
            allowed, refused = syntax.stands_for
            action = replace(action, verb=allowed if self.scope.allows(action) else refused)
        if not lacks:
            return Reading((action,))
        if lacks[0] != "person" or action.verb in ("find", "why", "why in figures"):
            return Clarification(action, lacks)
        if not people:
            return Puzzle("There is nobody here. 'find NAME' takes you to someone.", rank=500)
        if len(people) > 1 or not syntax.guessable:
            return Clarification(action, lacks, tuple(people))
        result = self.settle(replace(action, person=people[0]), lacks[1:])
        return replace(result, assumed=True) if isinstance(result, Reading) else result

    def find(self, slot: str, words: Words, syntax: Syntax) -> list[str]:
        if slot == "choice":
            choices = Nouns(syntax.choices)
            return choices.find(words) or (choices.likeliest(words) if self.loosely else [])
        if slot in ("beat", "rival", "reply"):
            return ["_".join(words)]
        if slot == "word":
            known = (*self.grammar.by_first_word, *self.grammar.done_without, "all")
            return [words[0]] * (len(words) < 4 and words[0] in known)
        if slot == "topic" and syntax.name == "tell" and (secret := self.lexicon.secret(words)):
            return [secret]
        found = self.lexicon.find(slot, words, self.scope)
        if self.loosely and slot in ("thing", "second", "person", "room", "topic"):
            return found if any(map(self.is_near, found)) else self._part_of(slot, words) or found
        return found

    def _part_of(self, slot: str, words: Words) -> list[str]:
        """The longest run of the words, and of equals the last, that names something at hand."""
        if len(words) > 4 or _NO_PART_OF_A_NAME & set(words):
            return []
        for length in range(len(words) - 1, 0, -1):
            for start in range(len(words) - length, -1, -1):
                part = words[start : start + length]
                if slot == "person" and PRONOUNS.issuperset(part):
                    continue
                found = self.lexicon.find(slot, part, self.scope)
                if slot in ("thing", "second"):
                    found = self.lexicon.in_view(part, self.scope)
                elif slot == "topic":
                    found = [t for t in self.lexicon.topics.named(part) if t in found]
                if found and found[0] != PLAYER and found[0] not in self.lexicon.secrets:
                    return found
        return []

    def is_near(self, noun: str) -> bool:
        scope, story = self.scope, self.lexicon.story
        near = (*scope.things, *scope.people, PLAYER, scope.room, *story.scenery[scope.room])
        return noun in near

    def _several(self, syntax: Syntax, words: Words) -> list[str] | Puzzle:
        """The things in "all", "all but the hat", "hat and coat" or "them". Else none."""
        scope = self.scope
        if words in (("them",), ("both",)) and len(scope.it) > 1:
            return list(scope.it)
        everything = words[0] in ALL and (len(words) == 1 or words[1] in _EXCEPT)
        if not everything and ("and" not in words or self.lexicon.in_view(words, scope)):
            return []
        named = tuple(w for w in words[2:] if w not in ("for", "from")) if everything else words
        things = []
        for is_link, group in groupby(named, lambda word: word == "and"):
            if not is_link:
                part = tuple(group)
                if not (found := self.find("thing", part, syntax)):
                    return self._unknown(syntax, "thing", part, 1)
                things += found
        if everything:
            things = [thing for thing in self._all(syntax) if thing not in things]
        verb = syntax.patterns[0].partition(" {")[0]
        return things or Puzzle(f"There is nothing to {verb}.", rank=900, is_final=everything)

    def _all(self, syntax: Syntax) -> Sequence[str]:
        scope, view = self.scope, self.view
        match syntax.all_of:
            case "loose":
                return scope.loose
            case "carried":
                return scope.carried
            case "worn":
                return [thing for thing in scope.carried if view.is_worn(thing)]
            case "unworn":
                at_hand = (*scope.carried, *scope.loose)
                return [t for t in at_hand if t in view.story.wearables and not view.is_worn(t)]
        return [thing for thing in scope.things if thing not in scope.carried]

    def _both(self, words: Words) -> list[str]:
        at = words.index("and") if "and" in words[1:-1] else 0
        found = [
            self.lexicon.find("person", part, self.scope)
            for part in (words[:at], words[at + 1 :])
            if at
        ]
        return [people[0] for people in found] if found and all(len(p) == 1 for p in found) else []

    def _unknown(self, syntax: Syntax, slot: str, words: Words, filled_: int) -> Puzzle:
        known = self.lexicon.words_in_view(self.scope) | self.grammar.words
        word = next((word for word in words if word not in known), words[-1])
        message = f"I don't know of {_KINDS.get(slot, 'anything here called')} '{_cut(words)}'."
        if slot == "word" and self.lexicon.people.named(words):
            return Puzzle(f"There is no '{syntax.patterns[0]} NAME' in this story.", rank=800)
        if slot == "choice":
            return Puzzle(f"{message} '{syntax.name}' lists the choices.", rank=199)
        if len(words) == 1 and word in ("it", "them", "him", "her", "that"):
            message = f"I'm not sure what '{word}' stands for."
        if len(words) == 1 and word in ALL and slot in _THINGS:
            message = "That takes one thing at a time."
        return Puzzle(message, word, syntax.name, 100 + filled_ * 100 - len(words))

    def _no_pattern(self, words: Words) -> Puzzle:
        patterns = [p for p in self.grammar.by_first_word.get(words[0], ()) if not p.lacks]
        if patterns:
            forms = list(dict.fromkeys(usage(pattern.syntax) for pattern in patterns))
            trouble = f"'{_cut(words[1:])}' after '{words[0]}'" if words[1:] else f"'{words[0]}'"
            message = f"I can't follow {trouble}. It goes: {listed(forms[:3], 'or')}."
            return Puzzle(message, words[-1], patterns[0].syntax.name)
        verbs = (word for word in self.grammar.by_first_word if len(word) > 2)
        guess = nearest(words[0][:40], verbs, cutoff=0.7)
        hint = f" Did you mean '{guess}'?" if guess else ""
        return Puzzle(f"I don't know the verb '{words[0][:40]}'.{hint}", words[0])


def with_noun(action: Action, slot: str, noun: str) -> Action:
    return replace(action, **{slot: noun})  # type: ignore[arg-type]


def for_each(result: Result, several: tuple[tuple[str, str], ...], typed: Typed) -> Result:
    """The result, for each slot and noun of several, and with the player's words for the unseen."""
    if isinstance(result, Puzzle) or not (several or typed):
        return result
    if isinstance(result, Clarification):
        return replace(result, several=several, typed=typed)
    actions = tuple(with_noun(result.actions[0], *each) for each in several)
    return replace(result, actions=actions or result.actions, typed=typed)


def has_a_noun(reading: Reading) -> bool:
    return bool(filled(reading.actions[0])) and not reading.assumed


def _cut(words: Words) -> str:
    return " ".join(words)[:60]


def _is_an_answer(result: Clarification | Puzzle) -> bool:
    return isinstance(result, Clarification) or result.is_final


def _rank(puzzle: Puzzle) -> int:
    return puzzle.rank


def _leads_to_a_topic(pattern: Pattern) -> bool:
    """Only "about" and the like mark words as a topic, when the story does not know them."""
    at = next(at for at, token in enumerate(pattern.tokens) if token.slot == "topic")
    before = pattern.tokens[at - 1]
    return at > 1 and bool(before.words) and not before.optional


def _with_text(pattern: Pattern, command: str) -> Action | None:
    """A name is taken as it was typed, punctuation and all."""
    lead = pattern.tokens[:-1]
    *typed, text = command.split(maxsplit=len(lead)) or [""]
    if len(typed) == len(lead) and all(
        w.lower() in t.words for w, t in zip(typed, lead, strict=True)
    ):
        quoted = len(text) > 2 and text[0] in "'\"“‘" and text[-1] in "'\"”’"
        return Action(pattern.syntax.name, text=text[1:-1] if quoted else text)
    return None


def _with_whole_id(reading: Reading, command: str) -> Reading:
    """Small words are dropped from a command, but `my_letter` is not the beat `letter`."""
    action = reading.actions[0]
    for typed in command.lower().split() if action.beat else ():
        if typed.isidentifier() and "_".join(words_in(typed)) == action.beat:
            return replace(reading, actions=(replace(action, beat=typed),))
    return reading
