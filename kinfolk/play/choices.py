"""What the player might type next: the answers to a question, or else the moves that are open."""

from functools import lru_cache

from kinfolk import engine
from kinfolk.conversation.small_talk import has_talk_left
from kinfolk.mechanics import needs
from kinfolk.parser.context import ParserContext
from kinfolk.parser.nouns import lexicon
from kinfolk.parser.results import Clarification
from kinfolk.play.navigator import Navigator
from kinfolk.play.turn import Choice
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.text.templates import capital

_YES_OR_NO = (Choice("Yes", "yes"), Choice("No", "no"))
_WAIT = Choice("Wait", "wait")
_ADJOURNED = (Choice("Continue", "continue"),)


def choices(dialogue: ParserContext, navigator: Navigator) -> tuple[Choice, ...]:
    match dialogue.asked or navigator.moves:
        case None:
            phase = navigator.view.state.clock.phase
            return (
                _ADJOURNED if phase == "adjourned" else _by_day(navigator.view) * (phase == "day")
            )
        case Menu(_, entries):
            return tuple(Choice(label, line) for line, label in entries)
        case Clarification(candidates=nouns):
            # By number, since the names are what could not be told apart.
            label = lexicon(navigator.story).label
            return tuple(Choice(label(noun), str(n)) for n, noun in enumerate(nouns, 1))
        case _:
            return _YES_OR_NO


@lru_cache(maxsize=1)
def _by_day(view: View) -> tuple[Choice, ...]:
    """Enough to play on with: the people here, their favours, the ways out, and the evening."""
    story, found = view.story, list[Choice]()
    for who in filter(view.is_present, story.speakers):
        if has_talk_left(view, who):
            found.append(Choice(f"Talk to {story.name(who)}", f"talk to {who}"))
        asked = needs.asked_needs(view, who) if who in story.people and view.state.asked else ()
        if any(needs.can_do(view, who, need) for need in asked):
            found.append(Choice(f"Help {story.name(who)}", f"help {who}"))
    found += _ways_out(story, view.here)
    found += [
        Choice("Call the council", "call council")
        for _ in engine.sensible_actions(view, ["call council"])
    ]
    return (*found, _WAIT)


@lru_cache(maxsize=64)
def _ways_out(story: Story, here: str) -> tuple[Choice, ...]:
    exits = story.exits[here].items()
    return tuple(
        Choice(f"{capital(way)}, to {story.rooms[room].name}", f"go {way}") for way, room in exits
    )
