"""Evidence in council: showing it, being asked how one knows, and the answers that it gets."""

from dataclasses import replace

from kinfolk.actions.verb import Action, Refusal
from kinfolk.council import appeals, debate, persuasion, positions, vote_score
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import effects, secrets
from kinfolk.mechanics.lines import answer
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Minute
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_SEEN_TO_LAND = 0.1


def unused_facts(view: View) -> list[str]:
    tabled = sitting_of(view).tabled
    return [
        fact
        for fact in chapter_of(view).options[tabled].facts
        if view.knows(fact)
        and not all(appeals.has_heard(view, who, tabled, fact) for who in view.story.seats)
    ]


def check_cite(view: View, action: Action) -> Refusal:
    if action.fact and not view.knows(action.fact):
        return told(view, "unknown_fact")
    unused = unused_facts(view)
    if action.fact in unused or (unused and not action.fact):
        return None
    supported = [n for n, o in appeals.live_options(view).items() if action.fact in o.facts]
    if supported and sitting_of(view).tabled not in supported:
        return told(view, "evidence_for_another", option=supported[0].replace("_", " "))
    return told(view, "no_evidence", option=chapter_of(view).options[sitting_of(view).tabled].name)


def _harmless_first(view: View, action: Action) -> str:
    return action.fact or min(unused_facts(view), key=lambda f: bool(secrets.owner_of(view, f)))


def cite(draft: Draft, action: Action) -> bool:
    """Returns whether the move is over. It is not, if somebody asks how the player knows."""
    fact = _harmless_first(draft, action)
    draft.tell("you_show_council", fact=draft.prose(draft.story.facts[fact].text))
    if _is_doubted(draft, fact):
        return False
    _weigh(draft, fact)
    return True


def argue(draft: Draft, action: Action) -> bool:
    if action.fact and _needs_a_source(draft, action.fact) and action.fact in unused_facts(draft):
        return cite(draft, action)
    persuasion.persuade(draft, action)
    debate.minute(draft, Minute(PLAYER, "argue", action.option, action.person))
    return True


def _needs_a_source(view: View, fact: str) -> bool:
    return bool(view.story.facts[fact].source) and fact not in view.state.vouched


def _is_doubted(draft: Draft, fact: str) -> bool:
    if not _needs_a_source(draft, fact):
        return False
    sitting = sitting_of(draft)
    doubter = min(draft.story.seats, key=lambda who: vote_score.score(draft, who, sitting.tabled))
    answer(draft, doubter, "asks_source")
    draft.state.sitting = replace(sitting, doubted=fact)
    return True


def check_vouch(view: View, action: Action) -> Refusal:
    return None if sitting_of(view).doubted else told(view, "nobody_asked")


def vouch(draft: Draft, action: Action) -> None:
    fact = sitting_of(draft).doubted
    draft.state.vouched[fact] = True
    if source := draft.story.facts[fact].source:
        draft.show(source.text)
        effects.apply(draft, source.then)
    _weigh(draft, fact)


def _weigh(draft: Draft, fact: str) -> None:
    tabled, seats = sitting_of(draft).tabled, draft.story.seats
    secrets.give_away(draft, fact)
    fresh = [who for who in seats if not appeals.has_heard(draft, who, tabled, fact)]
    against = [who for who in fresh if vote_score.score(draft, who, tabled) < 0]
    moved = {who: appeals.prove(draft, who, tabled, fact) for who in seats}
    if not [who for who in against if positions.answer_evidence(draft, who, tabled, fact)]:
        most = max(moved, key=lambda who: moved[who])
        draft.tell("evidence_lands" if moved[most] > _SEEN_TO_LAND else "evidence_ignored", most)
    debate.minute(draft, Minute(PLAYER, "cite", tabled))
    if PLAYER not in vote_score.backers(draft, tabled):
        debate.minute(draft, Minute(PLAYER, "back", tabled))
