"""Arguments with content: an option, a value that it serves, and best of all a fact."""

from collections.abc import Iterator
from math import prod

from kinfolk.council.vote_score import chapter_of, house_rules, open_options, sitting_of
from kinfolk.state.draft import Draft
from kinfolk.state.records import Sway
from kinfolk.state.view import View
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.chapters import Option, Question
from kinfolk.story.story import PLAYER


def live_questions(view: View) -> tuple[Question, ...]:
    """By day, both of tonight's. In council, the one under debate."""
    if not view.chapter or view.state.clock.phase not in ("day", "council"):
        return ()
    questions = chapter_of(view).questions
    return (questions[sitting_of(view).question],) if view.state.sitting else questions


def live_options(view: View) -> dict[str, Option]:
    return {n: o for q in live_questions(view) for n, o in open_options(view, q).items()}


def values_served(view: View, option: Option) -> list[str]:
    proven = (value for fact, value in option.facts.items() if view.knows(fact))
    return list(dict.fromkeys((*option.serves, *proven)))


def sway(draft: Draft, who: str, option: str, how: Sway, amount: float, detail: Label = "") -> None:
    key = f"{who}.{option}.{how}.{detail}"
    draft.state.sways[key] = round(draft.state.sways.get(key, 0.0) + amount, 6)


def has_heard(view: View, who: str, option: str, point: str) -> bool:
    """`point` is a value or a fact."""
    return f"{who}.{option}.{point}" in view.state.heard


def fresh_arguments(view: View, who: str) -> Iterator[tuple[str, str, str]]:
    """Each option, value and fact (or none) that has not yet been put to this voter."""
    for name, option in live_options(view).items():
        for value in values_served(view, option):
            facts = [
                fact
                for fact, proves in option.facts.items()
                if proves == value and view.knows(fact) and not has_heard(view, who, name, fact)
            ]
            yield from ((name, value, fact) for fact in facts)
            if not facts and not has_heard(view, who, name, value):
                yield name, value, ""


def hearing(view: View, who: str, speaker: str = PLAYER) -> float:
    """Trust gets a speaker a hearing."""
    rule = view.rules.arguments
    return max(0.0, min(1.0, rule.hearing + rule.hearing_per_regard * view.regard(who, speaker)))


def appeal(draft: Draft, who: str, name: str, value: str, speaker: str = PLAYER) -> float:
    """An appeal works once, and to something that they despise it does harm."""
    if has_heard(draft, who, name, value) or value not in values_served(
        draft, chapter_of(draft).options[name]
    ):
        return 0.0
    draft.state.heard[f"{who}.{name}.{value}"] = True
    care = draft.story.seats[who].values.get(value, 0)
    amount = draft.rules.arguments.value * care * (hearing(draft, who, speaker) if care > 0 else 1)
    sway(draft, who, name, "argument", amount, label("value", value))
    return amount


def prove(draft: Draft, who: str, name: str, fact: str, speaker: str = PLAYER) -> float:
    """A fact counts for something with anyone, and for more if they care about what it shows."""
    value = chapter_of(draft).options[name].facts.get(fact)
    if value is None or has_heard(draft, who, name, fact):
        return 0.0
    draft.state.heard[f"{who}.{name}.{fact}"] = True
    if who in chapter_of(draft).options[name].rebuttals.get(fact, ()):
        return 0.0
    care = max(0.0, draft.story.seats[who].values.get(value, 0))
    rule = draft.rules.arguments
    weight = rule.fact * prod(house_rule.evidence for house_rule in house_rules(draft))
    amount = weight * (rule.fact_anyone + rule.fact_care * care) * hearing(draft, who, speaker)
    sway(draft, who, name, "evidence", amount, label("fact", fact))
    return amount
