"""The behaviour log and the conversation log, which are kept as events."""

from kinfolk.state.events import Behaviour, Conversation
from kinfolk.state.stage import Stage
from kinfolk.state.view import View


def _month(view: View) -> int:
    return view.chapter.month if view.chapter else 1


def behaviour(view: View, who: str, kind: str, description: str, outcome: str) -> Behaviour:
    context = "council" if view.state.council else view.state.rooms[who]
    return Behaviour(view.tick, _month(view), who, kind, description, context, outcome)


def log_behaviour(stage: Stage, who: str, kind: str, description: str, outcome: str) -> None:
    stage.events.append(behaviour(stage, who, kind, description, outcome))
    stage.tally(f"behaviour.{who}.{kind}")


def log_conversation(
    stage: Stage,
    people: tuple[str, ...],
    kind: str,
    topic: str,
    points: tuple[str, ...],
    decisions: tuple[str, ...] = (),
    tactics: tuple[str, ...] = (),
) -> None:
    line = Conversation(stage.tick, _month(stage), people, kind, topic, points, decisions, tactics)
    stage.events.append(line)
