"""Searching the player's moves in council for a way to the decisions that a goal names."""

from collections import Counter
from collections.abc import Mapping

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.council import appeals, holdouts, procedure, terms, vote_score
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.position import Position
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK, Question

_MOVES = ("vote", "propose", "offer", "call in", "cite", "persuade", "mediate", "back", "wait")
"""In the order in which they are tried. Attacks are left out, since they cost more than a vote."""
_WIDTH = 2
"""How many of the most promising moves are followed up."""
_NOT_TABLED = 3
"""The distance added while some other option is on the table."""


def shortfalls(view: View, option: str) -> dict[str, float]:
    """How far each voter who is against an option is from yes."""
    scores = {who: vote_score.score(view, who, option) for who in view.story.seats}
    return {who: -score for who, score in scores.items() if score < 0}


def distance_from_yes(view: View, option: str) -> float:
    """A holdout is a whole move away, however they look."""
    gaps = shortfalls(view, option).items()
    return sum(1 if holdouts.is_holding_out(view, who, option) else gap for who, gap in gaps)


def choose_aims(view: View, goal: Goal, tried: Counter[tuple[str, str]]) -> dict[str, str]:
    """For each of today's questions: what the goal names, or else the easiest option to carry.

    One that has been tried counts as harder, so that backing up leads somewhere new.
    """

    def easy(question: Question) -> str:
        options = vote_score.open_options(view, question)
        return min(
            (name for name, option in options.items() if not option.final),
            key=lambda name: distance_from_yes(view, name) + tried[question.id, name],
            default=DEADLOCK,
        )

    return {q.id: goal.decisions.get(q.id) or easy(q) for q in appeals.live_questions(view)}


def sit_through(position: Position, goal: Goal, aims: Mapping[str, str]) -> Position:
    """Each question is decided as aimed if a way is found, and otherwise takes its course."""
    for question, aim in aims.items():
        if _is_debating(position, question) and goal.allows(position):
            position = _search(position, goal, question, aim) or position
        for _ in range(procedure.rounds(position.view)):
            if _is_debating(position, question) and goal.allows(position):
                position = position.after("wait")
    return position


def _is_debating(position: Position, question: str) -> bool:
    return position.get("phase") == "council" and position.decision(question) is None


def _search(position: Position, goal: Goal, question: str, aim: str) -> Position | None:
    undecided = []
    for command in _moves(position, aim):
        after = position.after(command)
        if vote_score.sitting_of(after.view).doubted:
            after = after.after("vouch")
        if after is position or not goal.allows(after):
            continue
        if after.decision(question) == aim:
            return after
        is_a_move = after.view.state.sitting != position.view.state.sitting
        if is_a_move and _is_debating(after, question):
            undecided.append(after)
    undecided = [a for a in undecided if _moves_needed(a.view, aim) <= procedure.moves_left(a.view)]
    undecided.sort(key=lambda after: _distance(after.view, aim))
    found = (_search(after, goal, question, aim) for after in undecided[:_WIDTH])
    return next(filter(None, found), None)


def _moves_needed(view: View, aim: str) -> int:
    """At the least, given that one fact might meet every objection at once."""
    if aim == DEADLOCK:
        return 0
    is_tabled = vote_score.sitting_of(view).tabled == aim
    return (not is_tabled) + any(holdouts.is_holding_out(view, w, aim) for w in view.story.seats)


def _moves(position: Position, aim: str) -> list[str]:
    view = position.view
    if aim == DEADLOCK:
        actions = list(engine.sensible_actions(view, _MOVES))
    elif aim in appeals.live_options(view) and aim != vote_score.sitting_of(view).tabled:
        actions = [Action("propose", option=aim)]
        actions += [a for a in engine.sensible_actions(view, ["persuade"]) if a.option == aim]
    elif aim in appeals.live_options(view):
        against = ("", *shortfalls(view, aim))
        actions = [
            action
            for action in engine.sensible_actions(view, _MOVES)
            if action.option in ("", aim) and (action.verb == "back" or action.person in against)
            if action.verb != "offer"
        ]
        actions += [Action("offer", term=name) for name in terms.asked_for(view)]
    else:
        return []
    actions.sort(key=lambda action: _MOVES.index(action.verb))
    return [position.session.grammar.command(action) for action in actions]


def _distance(view: View, aim: str) -> float:
    tabled = vote_score.sitting_of(view).tabled
    if aim == DEADLOCK:
        return min(vote_score.score(view, who, tabled) for who in view.story.seats)
    return distance_from_yes(view, aim) + _NOT_TABLED * (tabled != aim)
