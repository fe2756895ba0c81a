"""What comes between an agreement and the vote."""

from dataclasses import replace

from kinfolk.council import debate, holdouts, vote_score
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.scripts import perform
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.schema.terms import Upset


def _written(view: View) -> dict[str, Upset]:
    return chapter_of(view).questions[sitting_of(view).question].upsets if view.chapter else {}


def moves_gained(view: View) -> int:
    return sum(u.moves for name, u in _written(view).items() if name in sitting_of(view).upsets)


def upset_if_agreed(draft: Draft) -> bool:
    """Returns whether there was one."""
    sitting = sitting_of(draft)
    due = [n for n, u in _written(draft).items() if n not in sitting.upsets and draft.holds(u.when)]
    if not (due and vote_score.would_pass(draft, sitting.tabled)):
        return False
    debate.own_up_to_changes(draft, voting=False)
    upset, before = _written(draft)[due[0]], _objections(draft)
    draft.state.sitting = replace(sitting_of(draft), upsets=(*sitting.upsets, due[0]))
    perform(draft, upset.script)
    effects.apply(draft, upset.then)
    # A new objection has a price of its own, and is got over afresh.
    for key in (key for key, objection in _objections(draft).items() if objection != before[key]):
        draft.state.prices.pop(key, None)
        draft.state.won_over.pop(key, None)
    debate.own_up_to_changes(draft, voting=False)
    return True


def _objections(view: View) -> dict[str, object]:
    return {
        f"{who}.{option}": holdouts.holdout_of(view, who, option)
        for who in view.story.seats
        for option in chapter_of(view).options
    }
