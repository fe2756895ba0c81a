"""What the parser needs to know of the moment."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from kinfolk.actions import attempts
from kinfolk.actions.reach import mentioned, things_in_view
from kinfolk.actions.verb import Action
from kinfolk.council import vote_score
from kinfolk.council.appeals import live_options
from kinfolk.mechanics import needs
from kinfolk.parser.context import ParserContext
from kinfolk.parser.nouns import Scope
from kinfolk.play.approach import approach
from kinfolk.rulebook import verbs
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


class _WhenNeeded(Collection[str]):
    """Most lines name no fact, option or word of the description, so these are found on demand."""

    __slots__ = ("_find", "_found", "_view")

    def __init__(self, find: Callable[[View], Collection[str]], view: View) -> None:
        self._find, self._view = find, view
        self._found: Collection[str] | None = None

    def _all(self) -> Collection[str]:
        if self._found is None:
            self._found = self._find(self._view)
        return self._found

    def __contains__(self, item: object) -> bool:
        return item in self._all()

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())


def scope_of(view: View, dialogue: ParserContext) -> Scope:
    story, places = view.story, view.state.things
    people, things = view.people_in(view.here), things_in_view(view)
    tabled = vote_score.sitting_of(view).tabled
    unheld = [thing for thing in things if places[thing] not in view.state.rooms]
    return Scope(
        view.here,
        people,
        things,
        view.state.clock.chapter,
        _WhenNeeded(live_options, view),
        tabled,
        _WhenNeeded(_known_facts, view),
        _listener(view, people, tabled),
        [thing for thing in things if places[thing] == PLAYER],
        [t for t in unheld if not (story.things[t].fixed or story.things[t].between)],
        _WhenNeeded(mentioned, view),
        dialogue.it,
        [who for who in dialogue.named if who in story.people],
        [
            (who, need.task)
            for who in (story.people if story.is_light else people)
            for name, need in story.people[who].needs.items()
            if (f"{who}.{name}" in view.state.asked or name in view.state.terms)
            and not need.bring
            and name in needs.asked_needs(view, who)
        ],
        partial(_allows, view),
    )


def _allows(view: View, action: Action) -> bool:
    verdict = attempts.check(view, verbs(view.story, view.state.mode), action)
    return isinstance(verdict, attempts.Allowed) or approach(view, action) is not None


def _known_facts(view: View) -> list[str]:
    return [fact for fact in view.story.facts if view.knows(fact)]


def _listener(view: View, people: list[str], tabled: str) -> str:
    """In council, the voter who is furthest from yes. Else whoever was dealt with last."""
    if tabled:
        return min(view.story.seats, key=lambda who: vote_score.score(view, who, tabled))
    # A companion is always at hand, and can be addressed by name.
    others = [who for who in people if not view.is_following(who)] or people
    return max(others, key=lambda who: view.state.bonds[who].last_contact, default="")
