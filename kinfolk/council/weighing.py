"""How a voter weighs an option. Every term has words, so that a vote can be explained."""

from kinfolk.mechanics.resources import can_afford
from kinfolk.state.records import Minute, Sitting, Vote
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import Chapter, HouseRule, Option, Question
from kinfolk.story.story import PLAYER
from kinfolk.story.text import listed

IN_FAVOUR = ("propose", "back", "yield", "bargain")
_REASONED = ("argument", "evidence", "shamed")
"""The sways that can bring someone to vote against the grain. Goodwill alone cannot."""
_LEANINGS = ((0.4, "keen"), (0, "in favour"), (-0.25, "doubtful"), (-0.6, "against"))


def chapter_of(view: View) -> Chapter:
    return view.story.chapters[view.state.clock.chapter - 1]


def sitting_of(view: View) -> Sitting:
    return view.state.council.get("sitting") or Sitting()


def question_of(view: View, option: str) -> Question:
    return next(q for q in chapter_of(view).questions if option in q.options)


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
    positions = (*IN_FAVOUR, "object")
    minutes = reversed(sitting_of(view).minutes)
    return next(
        (m for m in minutes if (m.who, m.option) == (who, option) and m.act in positions), None
    )


def backers(view: View, option: str) -> list[str]:
    spoken = ((who, last_word(view, who, option)) for who in (*view.story.seats, PLAYER))
    return [who for who, minute in spoken if minute and minute.act in IN_FAVOUR]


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
    reasons = sum(
        amount for (how, _), amount in sways(view, who, option).items() if how in _REASONED
    )
    stance = min(own_view(view, who, option), chapter_of(view).options[option].stance.get(who, 0))
    return stance <= view.rules.voting.against_the_grain and reasons <= 0


def terms(view: View, who: str, name: str) -> list[tuple[str, float]]:
    chapter, rule, naming = chapter_of(view), view.rules.voting, view.naming(who)
    option = chapter.options[name]
    stance = option.stance.get(who, 0)
    found: list[tuple[str, float]] = []

    def term(phrase: str, weight: float, **words: str) -> None:
        found.append((view.clause(f"vote_{phrase}", **naming, **words), weight))

    term("wants" if stance >= 0 else "does_not_want", stance)
    found += [(s.because, s.by[who]) for s in option.sways if who in s.by and view.holds(s.when)]
    for (how, detail), amount in sways(view, who, name).items():
        term(how if amount >= 0 or how != "argument" else "bad_argument", amount, detail=detail)
    behind = backers(view, name)
    if others := [other for other in behind if other not in (who, PLAYER)]:
        mean = sum(view.regard(who, other) for other in others) / len(others)
        names = listed([view.story.name(other) for other in others])
        term("backers", rule.backers * (mean - rule.neutral_regard), names=names)
    if PLAYER in behind:
        term("player", rule.player * view.regard(who))
    if view.state.pledges.get(who) == name:
        term("pledge", rule.pledge)
    if stance < 0:
        term("hardest", -rule.hardest * (chapter.hardest == who and name in chapter.motion.options))
        standing = view.state.standing.get(who)
        term("behind", -rule.behind * bool(standing and standing.behind))
    term("small", rule.small_matter * (name not in chapter.motion.options))
    term("crisis", -rule.crisis * view.state.clock.crisis)
    for house_rule in house_rules(view):
        term("house_rule", house_rule.goodwill, rule=house_rule.name)
    term("whim", rule.whim * (2 * view.chance(f"vote/{who}/{name}", view.state.clock.chapter) - 1))
    return [(words, round(weight, 6)) for words, weight in found if abs(weight) >= 5e-4]


def score(view: View, who: str, option: str) -> float:
    """Zero or more is a yes."""
    total = round(sum(weight for _, weight in terms(view, who, option)), 6)
    return min(total, -0.3) if is_unreasoned(view, who, option) else total


def vote(view: View, who: str, option: str) -> Vote:
    reasons, final = terms(view, who, option), score(view, who, option)
    if gap := round(final - sum(weight for _, weight in reasons), 5):
        reasons.append((view.clause("vote_unreasoned", **view.naming(who)), gap))
    return Vote(who, final >= 0, tuple(sorted(reasons, key=lambda reason: -abs(reason[1]))))


def leaning(view: View, who: str, option: str) -> str:
    """As much of a score as shows on someone's face."""
    total = score(view, who, option)
    return next((word for least, word in _LEANINGS if total >= least), "dead against")


def favourite(view: View, who: str, question: Question) -> str:
    options = open_options(view, question) or question.options
    return max(options, key=lambda name: score(view, who, name))


def is_sounded(view: View, who: str) -> bool:
    """Whether the player can read them: by having asked, or by sitting across the table."""
    return f"sounded.{who}" in view.state.today or view.state.clock.phase != "day"


def dearest_values(view: View, who: str) -> list[str]:
    values = view.story.seats[who].values
    return sorted((value for value in values if values[value] > 0), key=lambda v: -values[v])[:2]
