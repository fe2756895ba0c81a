"""The behaviour log and the conversation log, which are kept as events."""

from kinfolk.state.draft import Draft
from kinfolk.state.events import Behaviour, Conversation
from kinfolk.state.view import View


def _month(view: View) -> int:
    return view.chapter.month if view.chapter else 1


def behaviour(view: View, who: str, kind: str, description: str, outcome: str) -> Behaviour:
    context = "council" if view.state.sitting else view.state.rooms[who]
    return Behaviour(view.tick, _month(view), who, kind, description, context, outcome)


def log_behaviour(draft: Draft, who: str, kind: str, description: str, outcome: str) -> None:
    draft.events.append(behaviour(draft, who, kind, description, outcome))
    draft.state.behaviours[f"{who}.{kind}"] = True


def log_conversation(
    draft: Draft,
    people: tuple[str, ...],
    kind: str,
    topic: str,
    points: tuple[str, ...],
    decisions: tuple[str, ...] = (),
    tactics: tuple[str, ...] = (),
) -> None:
    line = Conversation(draft.tick, _month(draft), people, kind, topic, points, decisions, tactics)
    draft.events.append(line)
