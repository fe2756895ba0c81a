"""The council as the player sees it: the motion and the moves."""

from kinfolk.actions.verb import Action
from kinfolk.council import appeals, holdouts, moves, procedure, terms, vote_score
from kinfolk.council.persuasion import if_a_confidence
from kinfolk.council.resources import can_afford
from kinfolk.engine import sensible_actions
from kinfolk.mechanics.fact_phrases import sum_of
from kinfolk.narration.passage import Meter, Meters, Passage, section
from kinfolk.narration.standings import state_of_the_fund
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import Question
from kinfolk.text.templates import listed

_SHOWS = {"keen": 1, "in_favour": 0.5, "doubtful": -0.3, "against": -0.65, "dead_against": -1}


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def where_they_stand(view: View, option: str) -> str:
    groups: dict[str, list[str]] = {}
    for who in view.story.seats:
        if vote_score.is_sounded(view, who):
            groups.setdefault(_how_they_look(view, who, option), []).append(view.story.name(who))
    return "; ".join(f"{listed(names)} {look}" for look, names in groups.items())


def _how_they_look(view: View, who: str, option: str) -> str:
    is_holding_out = holdouts.is_holding_out(view, who, option)
    leaning = "holding_out" if is_holding_out else vote_score.leaning(view, who, option)
    return vote_score.in_words(view, leaning)


def motion(view: View) -> list[Passage]:
    passages = [
        p
        for q in appeals.live_questions(view)
        for p in section(view.prose(q.asks), _options(view, q))
    ]
    if not passages:
        return [Passage("prose", "There is nothing to be decided just now.")]
    notes = [state_of_the_fund(view)]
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
        if option.income:
            way = "costs" if option.income < 0 else "brings"
            row += f" ({way} {sum_of(view, abs(option.income))} each time from then on)"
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
    offered = [term.name for term in terms.offered(view).values() if not term.label]
    title = f"On the table: {vote_score.chapter_of(view).options[tabled].name}"
    title += f", with {listed(offered)}" * bool(offered)
    leanings = {who: vote_score.leaning(view, who, tabled) for who in view.story.seats}
    rows = (
        Meter(who, view.story.name(who), _SHOWS[word], _how_they_look(view, who, tabled))
        for who, word in leanings.items()
    )
    text = f"{title}. {where_they_stand(view, tabled)}."
    return Passage("prose", text, figure=Meters(title, tuple(rows)))


def council_menu(view: View) -> Menu:
    """The moves that need no further choice. The others are named in the title."""
    sitting = vote_score.sitting_of(view)
    verbs = ("vouch", "offer", "propose", "cite", "call in", "vote")

    def place(action: Action) -> int:
        is_hopeless = action.term and terms.refusal(view, view.story.terms[action.term])
        return 2 if is_hopeless else action.verb not in verbs[:2]

    actions = sorted(sensible_actions(view, verbs), key=place)
    entries = [_entry(view, a) for a in actions if not (a.fact and a.fact == sitting.doubted)]
    entries[:0] = [
        (f"sound out {who}", f"Ask {view.story.name(who)} what it would take")
        for who in view.story.seats
        if holdouts.is_holding_out(view, who, sitting.tabled)
        and not holdouts.knows_price(view, who, sitting.tabled)
        and view.mood(who).talks
    ]
    return Menu(prompt_to_move(view), (*entries, ("wait", "Keep quiet")))


def prompt_to_move(view: View) -> str:
    left = procedure.moves_left(view)
    when = "Your last move" if left == 1 else f"{left} moves left"
    others = ["persuade", "back", "confront"]
    others += ["expose"] * any(sensible_actions(view, ["expose"]))
    others += ["mediate"] * bool(moves.sides(view))
    is_known = view.story.is_light and view.day() > 2
    return f"{when}: a number, or {'your own words' if is_known else listed(others, 'or')}."


def _entry(view: View, action: Action) -> tuple[str, str]:
    tabled = vote_score.sitting_of(view).tabled
    match action.verb:
        case "vouch":
            return "vouch", "Say how you know"
        case "offer":
            return f"offer {action.term}", terms.in_a_menu(view, action.term)
        case "propose":
            verb = "Speak for" if action.option == tabled else "Propose"
            name = vote_score.chapter_of(view).options[action.option].name
            return f"propose {action.option}", f"{verb} {name}"
        case "cite":
            name = view.story.facts[action.fact].name
            return f"cite {action.fact}", f"Show {name}{if_a_confidence(view, action.fact)}"
        case "call in":
            return f"call in {action.person}", f"Call in {view.story.name(action.person)}'s pledge"
    return "call vote", "Call the vote" + ", which would pass" * vote_score.would_pass(view, tabled)
