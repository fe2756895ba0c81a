"""The shape of one game's tree of turns."""

from collections.abc import Iterator, Sequence

from kinfolk.saves.nodes import Glance, Ref


class Tree:
    def __init__(self, glances: Sequence[Glance], member: Ref) -> None:
        """Of `glances`, oldest first, it keeps those that are connected to `member`."""
        self.turns = {glance.turn: glance for glance in glances}
        self.children: dict[Ref, list[Ref]] = {turn: [] for turn in self.turns}
        for glance in self.turns.values():
            if glance.parent in self.children:
                self.children[glance.parent].append(glance.turn)
        self.root = self.path(member)[0]
        self._order = {turn: at for at, turn in enumerate(self.turns)}

    def path(self, turn: Ref) -> list[Ref]:
        """From the first turn to this one."""
        found = [turn]
        while (parent := self.turns[found[-1]].parent) in self.turns and parent is not None:
            found.append(parent)
        return found[::-1]

    def below(self, turn: Ref) -> Iterator[Ref]:
        """The turn and all that follow from it, each before its children."""
        waiting = [turn]
        while waiting:
            yield (turn := waiting.pop())
            waiting += self.children[turn]

    def tip(self, turn: Ref) -> Ref:
        """The turn that was played last, of all that follow from this one."""
        return max(self.below(turn), key=self._order.__getitem__)
