"""The behaviour log and the conversation log, which are kept as events."""

from kinfolk.state.events import Behaviour, Conversation
from kinfolk.state.stage import Stage


def _month(stage: Stage) -> int:
    return stage.chapter.month if stage.chapter else 1


def log_behaviour(stage: Stage, who: str, kind: str, description: str, outcome: str) -> None:
    context = "council" if stage.state.council else stage.state.rooms[who]
    stage.events.append(
        Behaviour(stage.tick, _month(stage), who, kind, description, context, outcome)
    )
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
