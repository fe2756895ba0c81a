"""In each round of a council, a voter makes the move that in play is the player's."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kinfolk.council import debate, holdouts, positions, terms, vote_score
from kinfolk.council.appeals import sway
from kinfolk.council.resources import can_afford
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.experiment.lobby import Argument, Lobby, aim, points_of
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.favour_costs import has_time, spend_on_favour
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.state.draft import Draft
from kinfolk.state.events import Shown
from kinfolk.state.records import Minute
from kinfolk.story.labels import label

_ANSWER, _PROPOSAL, _PRICE, _ARGUMENT = 4, 3, 2, 1
"""What is likeliest to carry the vote comes first, and chance adds up to 1."""


class _Move(NamedTuple):
    who: str
    key: str
    words: str
    promise: float
    make: Callable[[], None]


def make_a_move(draft: Draft, lobby: Lobby) -> bool:
    """Returns whether anybody had one to make."""
    if vote_score.would_pass(draft, sitting_of(draft).tabled):
        return False
    moves = [move for who in draft.story.seats for move in _moves(draft, lobby, who)]
    moves.sort(key=lambda m: -m.promise - draft.chance(f"move/{m.who}/{m.key}{draft.moment()}"))
    if not moves:
        return False
    who = moves[0].who
    own = {move.key: move for move in moves if move.who == who}
    words = {key: move.words for key, move in own.items()} | {"": draft.clause("intend_quiet")}
    minutes = tuple(debate.describe(draft, entry) for entry in sitting_of(draft).minutes)
    if picked := own.get(draft.delegate(who, words, minutes)):
        picked.make()
        debate.own_up_to_changes(draft, voting=False)
    return True


def _moves(draft: Draft, lobby: Lobby, who: str) -> Iterator[_Move]:
    tabled, seats = sitting_of(draft).tabled, draft.story.seats
    if sitting_of(draft).round == 1 and (better := _likelier(draft, who)):
        words = draft.clause("intend_propose", option=chapter_of(draft).options[better].name)
        propose = partial(debate.perform, draft, Minute(who, "propose", better))
        yield _Move(who, f"propose/{better}", words, _PROPOSAL, propose)
    if vote_score.score(draft, who, tabled) < 0:
        return
    for other in (other for other in seats if vote_score.score(draft, other, tabled) < 0):
        if argument := lobby.best_argument(draft, who, other, tabled):
            holdout = holdouts.holdout_of(draft, other, tabled)
            is_holding = holdouts.is_holding_out(draft, other, tabled)
            answers = holdout and is_holding and argument.fact in holdout.met_by
            words = f"reason with {draft.story.name(other)}"
            argue = partial(_argue, draft, lobby, who, other, argument)
            yield _Move(
                who,
                f"argue/{other}",
                words,
                _ANSWER if answers else _ARGUMENT * (not is_holding),
                argue,
            )
    for name, term in terms.asked_for(draft).items():
        if _would_pay(draft, who, name):
            words = f"offer {draft.story.name(term.to)} {draft.prose(term.name)}"
            offer = partial(_offer, draft, lobby, who, name)
            yield _Move(who, f"offer/{name}", words, _PRICE, offer)


def _likelier(draft: Draft, who: str) -> str:
    """What they have been working for, if it has more behind it than what is on the table."""

    def ayes(name: str) -> int:
        return sum(vote_score.score(draft, voter, name) >= 0 for voter in draft.story.seats)

    tabled = sitting_of(draft).tabled
    name = aim(draft, who, vote_score.question_of(draft, tabled))
    return name if name and ayes(name) > ayes(tabled) else ""


def _would_pay(draft: Draft, who: str, name: str) -> bool:
    term, tabled = draft.story.terms[name], sitting_of(draft).tabled
    costs = [t.then for t in (term, *terms.offered(draft).values())]
    worth = vote_score.score(draft, who, tabled) + term.by.get(who, 0)
    return (
        not term.label  # Those are words that only the player could say.
        and who != term.to
        and worth >= draft.rules.unaided.pays_from
        and (not term.owed or has_time(draft, who))
        and not terms.refusal(draft, term, who)
        and can_afford(draft, chapter_of(draft).options[tabled].then, *costs)
    )


def _argue(draft: Draft, lobby: Lobby, who: str, other: str, argument: Argument) -> None:
    points = points_of(draft, who, other, argument)
    draft.events.append(Shown(" ".join(points)))
    how = lobby.put(draft, who, other, argument)
    positions.answer_evidence(draft, other, argument.option, argument.fact)
    debate.minute(draft, Minute(who, "argue", argument.option, other))
    log_behaviour(draft, who, "consensus_building", points[0], how)


def _offer(draft: Draft, lobby: Lobby, who: str, name: str) -> None:
    term, tabled = draft.story.terms[name], sitting_of(draft).tabled
    if not holdouts.knows_price(draft, term.to, tabled):
        positions.name_price(draft, term.to, tabled)
    if term.owed:
        spend_on_favour(draft, who)
        lobby.promised[name] = who
    draft.state.offers[f"{tabled}.{name}"] = True
    for voter, amount in term.by.items():
        sway(draft, voter, tabled, "terms", amount, label("term", name))
    debate.minute(draft, Minute(who, "offer", tabled, term.to))
    deal(draft, "alliance", who, term.to, 0, label("term", name))
    verb, topic = "promised" if term.owed else "offered", chapter_of(draft).options[tabled].name
    point = f"{draft.story.name(who)} {verb} {draft.story.name(term.to)}: {draft.prose(term.name)}."
    draft.events.append(Shown(point))
    log_behaviour(draft, who, "compromise", point, "accepted")
    tactic = "promise" if term.owed else "amendment"
    log_conversation(draft, (who, term.to), "negotiation", topic, (point,), ("agreed",), (tactic,))
