"""What every social action begins with, and the grievances that may come first."""

from kinfolk.mechanics.fact_phrases import quoting
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.memory import revise, vividness
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.thread import engage
from kinfolk.mechanics.witnesses import is_wrong
from kinfolk.state.draft import Draft
from kinfolk.state.records import Memory
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def listens(draft: Draft, who: str) -> bool:
    """Begin a social action. Someone in no mood for talk rebuffs it, and the tick is spent."""
    attend_to(draft, who)
    if not draft.mood(who).talks:
        speak(draft, who, "rebuff")
    return draft.mood(who).talks


def grievances(view: View, who: str) -> list[Memory]:
    """Wrongs that they have yet to bring up, the sorest first.

    What was done in front of them has had its answer, and needs time to rankle.
    """
    sore = [
        memory
        for memory in view.state.minds[who].memories
        if not memory.raised
        and memory.deed.actor != who
        and is_wrong(view, who, memory.deed)
        and (
            memory.source
            or memory.deed.kind == "promise_broken"
            or view.tick - memory.learned >= view.rules.minds.broods_for
        )
        and view.tick - memory.learned <= view.rules.memory.news_for
    ]
    return sorted(sore, key=lambda memory: -vividness(view, memory))


def complain(draft: Draft, who: str, memory: Memory) -> None:
    """Bring up one grievance with the player. It stands for all others of its kind."""
    for other in draft.state.minds[who].memories:
        if (other.deed.actor, other.deed.kind) == (PLAYER, memory.deed.kind):
            revise(draft, who, other.deed, raised=True)
    engage(draft, who)
    words = quoting(draft, memory, who)
    speak(draft, who, "grievance" if draft.mood(who).talks else "cold_grievance", **words)
