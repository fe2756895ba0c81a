"""How a voter weighs an option. Every term is named, so that a vote can be explained."""

from typing import NamedTuple

from kinfolk.council import holdouts
from kinfolk.council.resources import can_afford
from kinfolk.state.records import Clause, Minute, Sitting, Vote
from kinfolk.state.view import View
from kinfolk.story.labels import Label, because, label
from kinfolk.story.schema.chapters import Chapter, HouseRule, Option, Outcome, Question
from kinfolk.story.story import PLAYER

IN_FAVOUR = ("propose", "back", "yield", "bargain")
_POSITIONS = (*IN_FAVOUR, "object")
_REASONED = ("argument", "evidence", "shamed")
"""The sways that can bring someone to vote against the grain. Goodwill alone cannot."""


def chapter_of(view: View) -> Chapter:
    chapter = view.chapter
    assert chapter
    return chapter


def sitting_of(view: View) -> Sitting:
    return view.state.sitting or Sitting()


def question_of(view: View, option: str) -> Question:
    return next(q for q in chapter_of(view).questions if option in q.options)


def option_label(view: View, option: str) -> Label:
    return label("option", question_of(view, option).id, option)


def decided(view: View) -> list[tuple[Question, Outcome]]:
    """This chapter's questions that have been settled, each with what came of it."""
    entries = ((q, view.state.chronicle.get(q.id)) for q in chapter_of(view).questions)
    return [(q, q.options.get(entry.outcome, q.deadlock)) for q, entry in entries if entry]


def open_options(view: View, question: Question) -> dict[str, Option]:
    """Those that earlier events allow, and that can be paid for."""
    return {
        name: option
        for name, option in question.options.items()
        if view.holds(option.when) and can_afford(view, option.then)
    }


def house_rules(view: View) -> list[HouseRule]:
    return [rule for rule in view.story.world.house_rules.values() if view.holds(rule.when)]


def last_word(view: View, who: str, option: str) -> Minute | None:
    """What the minutes last have them doing about an option."""
    minutes = reversed(sitting_of(view).minutes)
    return next(
        (m for m in minutes if (m.who, m.option) == (who, option) and m.act in _POSITIONS), None
    )


def backers(view: View, option: str) -> list[str]:
    minutes = sitting_of(view).minutes
    last = {m.who: m.act for m in minutes if m.option == option and m.act in _POSITIONS}
    return [who for who in (*view.story.seats, PLAYER) if last.get(who) in IN_FAVOUR]


def sways(view: View, who: str, option: str) -> dict[tuple[str, str], float]:
    prefix = f"{who}.{option}."
    found = {}
    for key, amount in view.state.sways.items():
        if key.startswith(prefix):
            how, _, detail = key.removeprefix(prefix).partition(".")
            found[how, detail] = amount
    return found


def own_view(view: View, who: str, name: str) -> float:
    """What they make of an option left to themselves, as things now stand."""
    option = chapter_of(view).options[name]
    circumstances = (sway.by.get(who, 0) for sway in option.sways if view.holds(sway.when))
    return option.stance.get(who, 0) + sum(circumstances)


def is_unreasoned(view: View, who: str, option: str) -> bool:
    """It goes against everything they want, and nobody has given them a reason."""
    stance = min(own_view(view, who, option), chapter_of(view).options[option].stance.get(who, 0))
    if stance > view.rules.voting.against_the_grain or holdouts.holdout_of(view, who, option):
        return False
    return sum(n for (how, _), n in sways(view, who, option).items() if how in _REASONED) <= 0


class _Term(NamedTuple):
    weight: float
    phrase: str
    detail: Label | tuple[Label, ...] = ""

    @property
    def clause(self) -> Clause:
        blank = {"backers": "names", "house_rule": "rule"}.get(self.phrase, "detail")
        return Clause(f"vote_{self.phrase}", ((blank, self.detail),) * bool(self.detail))


def _terms(view: View, who: str, name: str) -> list[_Term]:
    chapter, rule = chapter_of(view), view.rules.voting
    option, is_motion = chapter.options[name], name in chapter.motion.options
    stance = option.stance.get(who, 0)
    found: list[_Term] = []

    def term(phrase: str, weight: float, detail: Label | tuple[Label, ...] = "") -> None:
        if abs(weight) >= 5e-4:
            found.append(_Term(round(weight, 6), phrase, detail))

    term("wants" if stance >= 0 else "does_not_want", stance)
    for sway in option.sways:
        if who in sway.by and view.holds(sway.when):
            term("circumstance", sway.by[who], because(sway.because))
    for (how, detail), amount in sways(view, who, name).items():
        term(how if amount >= 0 or how != "argument" else "bad_argument", amount, detail)
    behind = backers(view, name)
    if others := [other for other in behind if other not in (who, PLAYER)]:
        mean = sum(view.regard(who, other) for other in others) / len(others)
        names = tuple(label("character", other) for other in others)
        term("backers", rule.backers * (mean - rule.neutral_regard), names)
    if PLAYER in behind:
        term("player", rule.player * view.regard(who))
    if view.state.pledges.get(who) == name:
        term("pledge", rule.pledge)
    if answer := holdouts.what_met_it(view, who, name):
        term(
            "satisfied", view.rules.bargaining.satisfied - min(0, own_view(view, who, name)), answer
        )
    elif stance < 0:
        term("hardest", -rule.hardest * (view.hardest() == who and is_motion))
        term("behind", -rule.behind * view.is_behind(who))
    term("small", rule.small_matter * (not is_motion))
    term("crisis", -rule.crisis * view.state.clock.crisis)
    for key, house_rule in view.story.world.house_rules.items():
        if view.holds(house_rule.when):
            term("house_rule", house_rule.goodwill, label("house_rule", key))
    term("whim", rule.whim * (2 * view.chance(f"vote/{who}/{name}", view.state.clock.chapter) - 1))
    return found


def score(view: View, who: str, option: str) -> float:
    """Zero or more is a yes."""
    total = round(sum(term.weight for term in _terms(view, who, option)), 6)
    if holdouts.is_holding_out(view, who, option):
        return min(total, view.rules.bargaining.holds_out)
    return min(total, view.rules.voting.unreasoned) if is_unreasoned(view, who, option) else total


def vote(view: View, who: str, option: str) -> Vote:
    reasons = [(term.clause, term.weight) for term in _terms(view, who, option)]
    final = score(view, who, option)
    gap = round(final - sum(weight for _, weight in reasons), 5)
    first: list[tuple[Clause, float]] = []
    if holdouts.is_holding_out(view, who, option):
        objection = holdouts.objection_label(view, who, question_of(view, option), option)
        first.append((Clause("vote_held_out", (("detail", objection),)), gap))
    elif gap:
        reasons.append((Clause("vote_unreasoned"), gap))
    return Vote(who, final >= 0, (*first, *sorted(reasons, key=lambda reason: -abs(reason[1]))))


def leaning(view: View, who: str, option: str) -> str:
    """As much of a score as shows on someone's face."""
    total, least = score(view, who, option), view.rules.voting.leanings
    if total >= 0:
        return "keen" if total >= least.keen else "in_favour"
    if total >= least.doubtful:
        return "doubtful"
    return "against" if total >= least.against else "dead_against"


def in_words(view: View, leaning: str) -> str:
    return view.clause(f"leaning_{leaning}")


def would_pass(view: View, option: str) -> bool:
    ayes = sum(score(view, who, option) >= 0 for who in view.story.seats)
    return ayes >= view.story.votes_needed()


def favourite(view: View, who: str, question: Question) -> str:
    options = open_options(view, question) or question.options
    return max(options, key=lambda name: score(view, who, name))


def is_sounded(view: View, who: str) -> bool:
    """Whether the player can read them: by having asked, or by sitting across the table."""
    return who in view.state.sounded or view.state.clock.phase != "day"


def dearest_values(view: View, who: str) -> list[str]:
    values = view.story.seats[who].values
    return sorted((value for value in values if values[value] > 0), key=lambda v: -values[v])[:2]
