"""Commands chosen with no purpose."""

from collections.abc import Collection
from random import Random

from kinfolk import engine
from kinfolk.play.session import Session


def any_command(session: Session, rng: Random, among: Collection[str] | None = None) -> str:
    """Each verb is as likely as any other, however many uses it has."""
    view = session.view
    names = [
        name for name in engine.verbs(view.story, view.state.mode) if not among or name in among
    ]
    rng.shuffle(names)
    for name in names:
        if uses := list(engine.sensible_actions(view, [name])):
            return session.grammar.command(rng.choice(uses))
    return "wait"
