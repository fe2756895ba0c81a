"""Setting a path directly, for tests and tools. It takes no tick and sets off no reactions."""

from dataclasses import replace

from kinfolk.mechanics.feelings import feel
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.story.conditions import Value
from kinfolk.story.paths import Path
from kinfolk.story.story import PLAYER


def assign(draft: Draft, path: Path, value: Value) -> None:
    state, subject = draft.state, path.subject
    value = path.folded(value)
    number = value if isinstance(value, int | float) else 0
    match path.head:
        case "flag":
            state.flags[subject] = value
        case "tick":
            state.clock = replace(state.clock, tick=int(number))
        case "timer":
            state.timers[subject] = int(number)
        case "work":
            state.counts[f"work.{subject}"] = int(number)
        case "fund" | "money" | "reputation" | "hours":
            state.resources[path.text] = float(number)
        case "knows":
            state.stamps.pop(f"learned.{subject}", None)
            if value:
                draft.stamp(f"learned.{subject}")
        case "has":
            draft.stamp(f"found.{subject}")
            if value or state.things[subject] == PLAYER:
                state.things[subject] = PLAYER if value else draft.here
        case "town":
            state.town[subject] = float(number)
        case "at":
            state.things[subject] = str(value)
        case "state":
            state.lids[subject] = str(value)
        case "room":
            state.rooms[subject] = str(value)
            if subject != PLAYER:
                draft.update_bond(subject, pinned_until=draft.tick + 1)
        case "trust":
            shift(draft, subject, path.toward, number - draft.trust(subject, path.toward), "staged")
            draft.update_bond(subject, mood_shown=draft.mood_name(subject))
        case feeling:
            now = draft.feeling(feeling, subject, path.toward)
            feel(draft, feeling, subject, path.toward, number - now)
