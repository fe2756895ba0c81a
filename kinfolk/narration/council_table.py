"""The council as the player sees it: the motion, the moves and the standing."""

from collections.abc import Iterable

from kinfolk.council import appeals, moves, vote_score
from kinfolk.council.procedure import rounds
from kinfolk.council.resources import can_afford, has_a_fund, resources_in_use
from kinfolk.council.standing import most_influential
from kinfolk.engine import sensible_actions
from kinfolk.mechanics.fact_phrases import sum_of
from kinfolk.narration.newspaper import repute
from kinfolk.narration.passage import Meter, Meters, Passage, section
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import Question
from kinfolk.text.templates import capital, listed

_SHOWS = {"keen": 1, "in_favour": 0.5, "doubtful": -0.3, "against": -0.65, "dead_against": -1}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _fund(view: View) -> str:
    return view.clause("fund_stands", fund=sum_of(view, view.state.fund)) * has_a_fund(view)


def where_they_stand(view: View, option: str) -> str:
    groups: dict[str, list[str]] = {}
    for who in view.story.seats:
        if vote_score.is_sounded(view, who):
            groups.setdefault(vote_score.leaning(view, who, option), []).append(
                view.story.name(who)
            )
    return "; ".join(
        f"{listed(names)} {vote_score.in_words(view, leaning)}" for leaning, names in groups.items()
    )


def motion(view: View) -> list[Passage]:
    passages = [
        p
        for q in appeals.live_questions(view)
        for p in section(view.prose(q.asks), _options(view, q))
    ]
    if not passages:
        return [Passage("prose", "There is nothing to be decided just now.")]
    notes = [_fund(view)]
    values = view.story.world.values
    for who in view.story.seats:
        name = view.story.name(who)
        if who in view.state.understood:
            dear = [values[value].name for value in vote_score.dearest_values(view, who)]
            notes.append(f"{name} cares for {listed(dear)}.")
        if pledged := view.state.pledges.get(who):
            notes.append(f"{name} is pledged to '{_spaced(pledged)}'.")
    if unasked := [
        view.story.name(w) for w in view.story.seats if not vote_score.is_sounded(view, w)
    ]:
        notes.append(f"You have yet to sound out {listed(unasked)}.")
    return [*passages, Passage("prose", " ".join(notes).strip())]


def _options(view: View, question: Question) -> list[str]:
    rows = []
    for name, option in question.options.items():
        if not view.holds(option.when):
            continue
        row = f"{_spaced(name)}: {option.name}"
        if option.then.fund:
            way = "costs" if option.then.fund < 0 else "brings"
            row += f" ({way} {sum_of(view, abs(option.then.fund))})"
        facts = [view.story.facts[fact].name for fact in option.facts if view.knows(fact)]
        notes = [
            "There is no going back from this" * option.final,
            where_they_stand(view, name)
            if can_afford(view, option.then)
            else "It cannot be paid for",
            f"Evidence: {listed(facts)}" if facts else "",
        ]
        rows.append(". ".join(filter(None, (row, *notes))) + ".")
    return rows


def on_the_table(view: View) -> Passage:
    """Where each voter stands, as far as it shows on their face."""
    tabled = vote_score.sitting_of(view).tabled
    title = f"On the table: {vote_score.chapter_of(view).options[tabled].name}"
    leanings = {who: vote_score.leaning(view, who, tabled) for who in view.story.seats}
    rows = (
        Meter(who, view.story.name(who), _SHOWS[word], vote_score.in_words(view, word))
        for who, word in leanings.items()
    )
    text = f"{title}. {where_they_stand(view, tabled)}."
    return Passage("prose", text, figure=Meters(title, tuple(rows)))


def council_menu(view: View) -> Menu:
    """The moves that need no further choice. The others are named in the title."""
    sitting, options = vote_score.sitting_of(view), vote_score.chapter_of(view).options
    entries = []
    for action in sensible_actions(view, ("propose", "cite", "call in", "vote")):
        if action.verb == "propose":
            verb = "Speak for" if action.option == sitting.tabled else "Propose"
            entries.append((f"propose {action.option}", f"{verb} {options[action.option].name}"))
        elif action.verb == "cite":
            entries.append((f"cite {action.fact}", f"Show {view.story.facts[action.fact].name}"))
        elif action.verb == "call in":
            entries.append(
                (f"call in {action.person}", f"Call in {view.story.name(action.person)}'s pledge")
            )
        else:
            carried = vote_score.would_pass(view, sitting.tabled)
            entries.append(("call vote", "Call the vote" + ", which would pass" * carried))
    left = rounds(view) - sitting.round + 1
    when = "Your last move" if left == 1 else f"{left} moves left"
    others = ["persuade", "back", "confront"]
    others += ["expose"] * any(sensible_actions(view, ["expose"]))
    others += ["mediate"] * bool(moves.sides(view))
    return Menu(
        f"{when}: a number, or {listed(others, 'or')}.",
        (*entries, ("wait", "Keep quiet")),
    )


def standing(view: View) -> list[Passage]:
    kinds = resources_in_use(view.story)
    rows = [_standing_of(view, who, kinds) for who in view.story.seats]
    if not (rows and view.chapter):
        return [Passage("prose", "Nobody here has a standing to keep up.")]
    lead = (
        f"{_fund(view)} {view.story.name(most_influential(view))} frames the next motion.".strip()
    )
    return [*section("Standing", rows), Passage("prose", lead), Passage("note", repute(view))]


def _standing_of(view: View, who: str, resources: Iterable[str]) -> str:
    held = holdings(view, who, resources)
    figures = f"{held}." * bool(held) + _scores(view, who)
    return f"{view.story.name(who)}: {figures.strip() or view.clause('no_standing_yet')}"


def holdings(view: View, who: str, resources: Iterable[str]) -> str:
    shown = []
    for name in resources:
        resource, amount = view.rules.council.resources[name], view.state.resources[f"{name}.{who}"]
        figure = sum_of(view, amount) if resource.is_money else f"{amount:.3g}"
        shown.append(view.fill(resource.shown, {"amount": figure}))
    return ", ".join(shown)


def _scores(view: View, who: str) -> str:
    if (last := view.state.standing.get(who)) is None:
        return ""
    measures, own = view.rules.standing.measures, view.story.seats[who].measure
    shown = [
        f"{measures[name].name} {score:.{measures[name].places}f}"
        for name, score in last.scores
        if name in measures and measures[name].name
    ]
    how = "Behind on {}, and so harder to move" if last.behind else "Doing well on {}"
    return f" {capital(', '.join(shown))}. {how.format(measures[own].aim or _spaced(own))}."
