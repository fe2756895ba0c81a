"""What the parser remembers from line to line: its own question, "it", and the last command."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kinfolk.actions.verb import Action
from kinfolk.parser import clarifications
from kinfolk.parser.candidates import Meaning
from kinfolk.parser.chains import first_command
from kinfolk.parser.command_readings import is_command
from kinfolk.parser.matcher import Reader
from kinfolk.parser.ranker import best_reading
from kinfolk.parser.results import Clarification, Puzzle, Reading
from kinfolk.parser.utterances import Utterance
from kinfolk.state.events import Menu
from kinfolk.story.story import PLAYER
from kinfolk.text.words import words_in

_AGAIN = frozenset(("again", "g", "repeat", "do it again", "do that again", "once more"))
_OOPS = re.compile(r"(?:oops|o|i meant)\b[\s,]*(.*)", re.IGNORECASE)


@dataclass
class ParserContext:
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
        command, rest = first_command(line, reader)
        words, asked, self.asked = words_in(command), self.asked, None
        failure, self.failure = self.failure, ("", "")
        # Words fit a council's moves, but only a number picks something to say.
        moves = moves if reader.scope.tabled or command.isdecimal() else None
        answer = clarifications.answer(command, asked or moves, reader)
        is_out_of_range = isinstance(answer, Puzzle) and answer.rank == clarifications.OUT_OF_RANGE
        self.answered = answer is not None and not is_out_of_range
        if answer:
            self.asked = asked if isinstance(answer, Puzzle) and answer.rank else None
            return answer, rest
        if " ".join(words) in _AGAIN and words[0] not in reader.grammar.own_words:
            return self.last or Puzzle("There is nothing to do again yet."), rest
        oops = _OOPS.fullmatch(command)
        if oops and not failure[1] and is_command(oops[1], reader):
            line = line[oops.start(1) :]
        elif oops:
            if not (oops[1] and failure[1]):
                return Puzzle("After a line that was not understood, 'oops WORD' mends it."), rest
            mended = (oops[1] if word == failure[1] else word for word in words_in(failure[0]))
            line = ". ".join(filter(None, (" ".join(mended), rest)))
        best = best_reading(line, reader)
        meaning, rest = best.meaning, best.rest
        if isinstance(meaning, Puzzle):
            self.failure = (first_command(line, reader)[0], meaning.word)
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

    def note_handed_over(self, held: Sequence[str], reader: Reader) -> None:
        """What someone has just put in the player's hands is "it", though it was never named."""
        before = reader.scope.carried
        self.it = tuple(thing for thing in held if thing not in before) or self.it
