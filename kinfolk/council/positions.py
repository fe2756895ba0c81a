"""What a voter says of an option: their view, their price, and a change of mind."""

from kinfolk.council import holdouts, vote_score
from kinfolk.council.vote_score import chapter_of
from kinfolk.mechanics.lines import recite, say_as_written, speak
from kinfolk.state.draft import Draft
from kinfolk.story.story import PLAYER


def state_view(draft: Draft, who: str, name: str, in_favour: bool, to: str = PLAYER) -> None:
    """Their own line on an option if they have a fresh one, or else a stock line."""
    option = chapter_of(draft).options[name]
    own, pool = (option.pro if in_favour else option.con).get(who), "pro" if in_favour else "con"
    # With light scaffolding, a reason that was given in private is given again to the table.
    occasion = f"{draft.day()}" + "-council" * bool(draft.story.is_light and draft.state.sitting)
    if holdout := not in_favour and holdouts.holdout_of(draft, who, name):
        if holdouts.is_holding_out(draft, who, name):
            say_as_written(draft, who, "position", holdout.objects, to)
        else:
            speak(draft, who, "turns", to, option=option.name)
    elif not (own and recite(draft, who, "position", f"{pool}:{occasion}:{name}", own, to)):
        speak(draft, who, "in_favour" if in_favour else "opposed", to, option=option.name)


def name_price(draft: Draft, who: str, name: str) -> bool:
    """Returns whether they have one."""
    holdout = holdouts.holdout_of(draft, who, name)
    if not (holdout and holdouts.is_holding_out(draft, who, name)):
        return False
    say_as_written(draft, who, "price", holdout.price)
    draft.state.prices[f"{who}.{name}"] = True
    return True


def come_round(draft: Draft, who: str, name: str) -> bool:
    """Their own words for a change of mind. Returns whether they had any yet to say."""
    line = chapter_of(draft).options[name].yields.get(who)
    if line is None or f"{who}.{name}" in draft.state.won_over:
        return False
    draft.state.won_over[f"{who}.{name}"] = True
    say_as_written(draft, who, "yields", line)
    return True


def retort(draft: Draft, objector: str, name: str) -> None:
    """Someone who is in favour answers the objection."""
    for who, line in chapter_of(draft).options[name].retorts.get(objector, {}).items():
        if vote_score.score(draft, who, name) >= 0:
            say_as_written(draft, who, "retort", line, objector)
            return


def answer_evidence(draft: Draft, who: str, name: str, fact: str) -> bool:
    """Their own line on a fact, for it or against. Returns whether they had one."""
    option = chapter_of(draft).options[name]
    line = option.rebuttals.get(fact, {}).get(who) or option.granted.get(fact, {}).get(who)
    if line:
        say_as_written(draft, who, "evidence", line)
    return bool(line)
