"""Telling what really stands in a player's way from plain walking and what is so already."""

from kinfolk.plot.cause import Cause
from kinfolk.plot.formulas import (
    ALWAYS,
    AllOf,
    AnyOf,
    Formula,
    InReach,
    Test,
    all_of,
    any_of,
    trial_of,
)
from kinfolk.plot.prospects import TIMES, from_the_start, ways_to
from kinfolk.plot.story_causes import causes_of
from kinfolk.plot.world_causes import is_in
from kinfolk.story.story import Story, routes_from


class Hurdles:
    def __init__(self, story: Story) -> None:
        self.story, self.prospects = story, from_the_start(story)
        self.rooms = {is_in(room): room for room in story.rooms}
        self.rooms |= {Test(f"visited.{room}"): room for room in story.rooms}
        self._walks = self._plain_walks()

    def pruned(self, tree: Formula) -> Formula:
        match tree:
            case AllOf(parts):
                return all_of(*map(self.pruned, parts))
            case AnyOf(parts):
                kept = [part for part in parts if not self._is_an_echo(part, parts)] or parts
                choices = (self.pruned(part) for part in kept)
                return any_of(
                    *(p for c in choices for p in (c.parts if isinstance(c, AnyOf) else (c,)))
                )
            case InReach():
                return self.pruned(self._unheld(self.prospects.spelled_out(tree), tree.thing))
        return ALWAYS if self._is_no_obstacle(tree) else tree

    def _is_an_echo(self, choice: Formula, choices: tuple[Formula, ...]) -> bool:
        """One that only follows from another of the choices, or stands in for it."""
        if not isinstance(choice, Test) or not choice.wanted:
            return False
        if choice in self.rooms:
            # A room that only mentions the thing would hide what reaching it takes.
            return any(isinstance(c, InReach) and self.prospects.allows(c) for c in choices)
        match choice.text.split():
            case [path, "==", "owned"]:
                return Test(f"{path} == caught") in choices
            case [_, "!=", "locked"]:
                return self._is_by_hand(choice)
        return choice.text.startswith("tabled ==")

    def _unheld(self, reach: Formula, thing: str) -> Formula:
        """Holding it, or what it is in, is no way to reach it if that must first be taken."""
        if isinstance(reach, AllOf):
            return all_of(*(self._unheld(part, thing) for part in reach.parts))
        if not isinstance(reach, AnyOf):
            return reach
        held = {Test(f"has.{n}") for n, t in self.story.things.items() if t.holds or n == thing}
        taken = {test for test in held if test in reach.parts and self._is_by_hand(test)}
        kept = [part for part in reach.parts if part not in taken]
        return any_of(*(self._unheld(part, thing) for part in kept or reach.parts))

    def _is_by_hand(self, test: Test) -> bool:
        """Whether nothing but the engine's own verbs could make it so."""
        return not self.holds_at_first(test) and all(c.verb for c in ways_to(self.story, test))

    def _is_no_obstacle(self, test: Test) -> bool:
        if test in self.rooms:
            return self.rooms[test] in self._walks[self.story.world.start]
        path, _, place = test.text.partition(" == ")
        if test.wanted and path.startswith("at.") and (thing := self.story.things.get(path[3:])):
            return thing.belongs_in(place)
        paths = trial_of(self.story, test.text).paths
        is_steady = all(self.prospects.follows(path) and path not in TIMES for path in paths)
        return is_steady and self.holds_at_first(test) and not self.spoilers(test)

    def holds_at_first(self, test: Test) -> bool:
        return bool(self.prospects.view.value(test.text)) == test.wanted

    def spoilers(self, test: Test) -> list[Cause]:
        return [cause for cause in self.ways(Test(test.text, not test.wanted)) if not cause.verb]

    def ways(self, test: Test) -> list[Cause]:
        if test in self.rooms:
            return self._ways_in(self.rooms[test])
        paths = trial_of(self.story, test.text).paths
        if any(path.startswith("trust.") or path == "room.player" for path in paths):
            return []
        return list(ways_to(self.story, test))

    def _ways_in(self, room: str) -> list[Cause]:
        """Into any of the rooms from which it is a plain walk."""
        near = [other for other, reached in self._walks.items() if room in reached]
        if self.story.world.start in near:
            return []
        causes = (cause for other in near for cause in ways_to(self.story, is_in(other)))
        return [c for c in dict.fromkeys(causes) if c.verb != "go" or c.where[2] not in near]

    def _plain_walks(self) -> dict[str, set[str]]:
        """From each room, those that can be reached with nothing in the way."""
        self._walks = {room: {room} for room in self.story.rooms}
        onward: dict[str, list[str]] = {room: [] for room in self.story.rooms}
        for cause in (cause for cause in causes_of(self.story) if cause.verb == "go"):
            room = str(cause.where[2])
            rest = (part for part in parts_of(cause.needs) if part != is_in(room))
            if self.pruned(all_of(*rest, cause.helped_by)) == ALWAYS:
                onward[room].append(str(dict(cause.sets)["room.player"]))
        return {room: set(routes_from(room, onward.__getitem__)) for room in onward}


def parts_of(tree: Formula) -> tuple[Formula, ...]:
    return tree.parts if isinstance(tree, AllOf | AnyOf) else (tree,)
