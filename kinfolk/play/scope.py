"""What the parser needs to know of the moment."""

from kinfolk.actions.reach import mentioned, things_in_view
from kinfolk.council import vote_score
from kinfolk.council.appeals import live_options
from kinfolk.mechanics import needs
from kinfolk.parser.dialogue import Dialogue
from kinfolk.parser.nouns import Scope
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def scope_of(view: View, dialogue: Dialogue) -> Scope:
    story, places = view.story, view.state.things
    people, things = view.people_in(view.here), things_in_view(view)
    tabled = vote_score.sitting_of(view).tabled
    unheld = [thing for thing in things if places[thing] not in view.state.rooms]
    return Scope(
        view.here,
        people,
        things,
        view.state.clock.chapter,
        list(live_options(view)),
        tabled,
        [fact for fact in story.facts if view.knows(fact)],
        _listener(view, people, tabled),
        [thing for thing in things if places[thing] == PLAYER],
        [t for t in unheld if not (story.things[t].fixed or story.things[t].between)],
        mentioned(view),
        dialogue.it,
        [who for who in dialogue.named if who in story.people],
        [
            (who, need.task)
            for who in people
            for name, need in story.people[who].needs.items()
            if f"asked.{who}.{name}" in view.state.stamps
            and not need.bring
            and name in needs.asked_needs(view, who)
        ],
    )


def _listener(view: View, people: list[str], tabled: str) -> str:
    """In council, the voter who is furthest from yes. Else whoever was dealt with last."""
    if tabled:
        return min(view.story.seats, key=lambda who: vote_score.score(view, who, tabled))
    return max(people, key=lambda who: view.state.bonds[who].last_contact, default="")
