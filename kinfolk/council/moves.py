"""What the player's moves in council do."""

from dataclasses import replace

from kinfolk.actions import confronting
from kinfolk.actions.verb import Action, Refusal
from kinfolk.council import arguing, canvassing, debate, weighing
from kinfolk.council.sitting import rounds
from kinfolk.council.weighing import chapter_of, sitting_of
from kinfolk.mechanics import secrets
from kinfolk.mechanics.dealings import deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_behaviour
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.speech import speak
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.records import Minute
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import listed

_ANYONE = Action("mediate")


def _note(stage: Stage, act: str, target: str = "") -> None:
    debate.minute(stage, Minute(PLAYER, act, sitting_of(stage).tabled, target))


def check_propose(view: View, action: Action) -> Refusal:
    if refusal := canvassing.is_open(view, action):
        return refusal
    option, tabled = chapter_of(view).options[action.option], sitting_of(view).tabled
    if action.option == tabled:
        return told(view, "already_backed") if PLAYER in weighing.backers(view, tabled) else None
    for rule in weighing.house_rules(view):
        if rule.needs_evidence and option.facts and not any(map(view.knows, option.facts)):
            return told(view, "needs_evidence", rule=rule.name)
    return None


def propose(stage: Stage, action: Action) -> None:
    """Having no vote, the player needs a voter who will put it for them."""
    name = action.option
    words = chapter_of(stage).options[name].name
    if name == sitting_of(stage).tabled:
        stage.tell("you_speak_for", option=words)
        _note(stage, "back")
        return
    willing = [
        who
        for who in stage.story.seats
        if stage.trust(who) >= 0 and weighing.score(stage, who, name) >= 0
    ]
    if not willing:
        stage.tell("no_seconder", option=words)
        return
    seconder = max(willing, key=lambda who: weighing.score(stage, who, name))
    stage.tell("you_propose", seconder, option=words)
    debate.minute(stage, Minute(PLAYER, "propose", name))
    seconding = Minute(seconder, "back", name)
    debate.minute(stage, seconding)
    canvassing.state_view(stage, seconder, name, in_favour=True)
    log_behaviour(stage, seconder, "proposal_making", debate.describe(stage, seconding), "tabled")


def check_back(view: View, action: Action) -> Refusal:
    if refusal := canvassing.is_voter_here(view, action):
        return refusal
    backed = any(
        (m.who, m.act, m.target) == (PLAYER, "side", action.person)
        for m in sitting_of(view).minutes
    )
    return told(view, "already_backed") if backed else None


def back(stage: Stage, action: Action) -> None:
    """It pleases them, at a cost with whoever is furthest the other way."""
    who, tabled = action.person, sitting_of(stage).tabled
    words = chapter_of(stage).options[tabled].name
    scores = {voter: weighing.score(stage, voter, tabled) for voter in stage.story.seats}
    in_favour = scores[who] >= 0
    attend_to(stage, who)
    stage.tell("you_back_for" if in_favour else "you_back_against", who, option=words)
    speak(stage, who, "backed")
    _note(stage, "side", who)
    _note(stage, "back" if in_favour else "object")
    opponents = [voter for voter in scores if (scores[voter] >= 0) != in_favour]
    # Agreeing with someone whom nobody opposes is only a compliment.
    earn(stage, who, PLAYER, *(("council_backing", words) if opponents else ("praise",)))
    if opponents:
        loser = max(opponents, key=lambda voter: abs(scores[voter]))
        speak(stage, loser, "crossed", friend=stage.story.name(who))
        earn(stage, loser, PLAYER, "crossing", words)
    promise = stage.state.promises.get(f"{who}.backing")
    if promise and promise.status == "open":
        stage.state.promises[f"{who}.backing"] = replace(promise, status="kept")
        stage.tell("backing_kept", who)


def unused_facts(view: View) -> list[str]:
    tabled = sitting_of(view).tabled
    return [
        fact
        for fact in chapter_of(view).options[tabled].facts
        if view.knows(fact)
        and not all(arguing.has_heard(view, who, tabled, fact) for who in view.story.seats)
    ]


def check_cite(view: View, action: Action) -> Refusal:
    if action.fact and not view.knows(action.fact):
        return told(view, "unknown_fact")
    unused = unused_facts(view)
    if action.fact in unused or (unused and not action.fact):
        return None
    supported = [n for n, o in arguing.live_options(view).items() if action.fact in o.facts]
    if supported and sitting_of(view).tabled not in supported:
        return told(view, "evidence_for_another", option=supported[0].replace("_", " "))
    return told(view, "no_evidence", option=chapter_of(view).options[sitting_of(view).tabled].name)


def cite(stage: Stage, action: Action) -> None:
    fact, tabled = action.fact or unused_facts(stage)[0], sitting_of(stage).tabled
    stage.tell("you_show_council", fact=stage.story.facts[fact].text)
    moved = {who: arguing.prove(stage, who, tabled, fact) for who in stage.story.seats}
    most = max(moved, key=lambda who: moved[who])
    stage.tell("evidence_lands" if moved[most] > 0.1 else "evidence_ignored", most)
    _note(stage, "cite")
    if PLAYER not in weighing.backers(stage, tabled):
        _note(stage, "back")


def check_call_in(view: View, action: Action) -> Refusal:
    who, tabled = action.person, sitting_of(view).tabled
    if refusal := canvassing.is_voter_here(view, action):
        return refusal
    if view.state.pledges.get(who) != tabled or ("called", "") in weighing.sways(view, who, tabled):
        return told(view, "no_pledge", who)
    return None


def call_in(stage: Stage, action: Action) -> None:
    who = action.person
    attend_to(stage, who)
    stage.tell("you_call_in", who)
    honoured = stage.trust(who) >= 0 and not stage.is_guarded(who)
    amount = stage.rules.voting.pledge_called * honoured
    arguing.sway(stage, who, sitting_of(stage).tabled, "called", amount)
    speak(stage, who, "pledge_honoured" if honoured else "pledge_refused")
    _note(stage, "call_in", who)


def sides(view: View, action: Action = _ANYONE) -> tuple[str, str] | None:
    """The one in favour and the one against: as named, or else the two furthest apart."""
    named = [who for who in (action.person, action.other) if who in view.story.seats]
    people = named if action.person else list(view.story.seats)
    scores = {who: weighing.score(view, who, sitting_of(view).tabled) for who in people}
    ranked = sorted(scores, key=lambda who: scores[who])
    return (
        (ranked[-1], ranked[0]) if ranked and scores[ranked[0]] < 0 <= scores[ranked[-1]] else None
    )


def mediate(stage: Stage, action: Action) -> None:
    one, other = sides(stage, action) or ("", "")
    tabled, rule = sitting_of(stage).tabled, stage.rules.mediation
    odds = rule.base + rule.regard * (stage.regard(one) + stage.regard(other)) / 2 - rule.heat
    fresh = not any(how == "mediation" for how, _ in weighing.sways(stage, other, tabled))
    works = fresh and stage.chance(f"mediate/{stage.day()}/{tabled}/{other}") < odds
    stage.tell(
        "mediation_works" if works else "mediation_fails", one, other=stage.story.name(other)
    )
    speak(stage, other, "mediated" if works else "mediation_failed")
    for who in (one, other):
        attend_to(stage, who)
        earn(stage, who, PLAYER, "mediation" if works else "meddling")
    if works:
        arguing.sway(
            stage, other, tabled, "mediation", stage.rules.voting.mediation, stage.story.name(one)
        )
        deal(stage, "alliance", one, other, 0, stage.clause("making_peace"))
    _note(stage, "mediate", other)


def confront(stage: Stage, action: Action) -> None:
    """With fresh evidence this is a public charge. A confidence is told only by `expose`."""
    who, before = action.person, stage.secret(action.person)
    confronting.confront(stage, action)
    if before == "suspected" and stage.secret(who) == before and secrets.player_knows(stage, who):
        _tell_the_table(stage, who)
    _shame(stage, who, exposed=before != "exposed" and stage.secret(who) == "exposed")


def check_expose(view: View, action: Action) -> Refusal:
    who = action.person
    known = who != PLAYER and secrets.player_knows(view, who) and view.secret(who) != "exposed"
    return None if known else told(view, "nothing_to_expose")


def expose(stage: Stage, action: Action) -> None:
    attend_to(stage, action.person)
    _tell_the_table(stage, action.person)
    _shame(stage, action.person, exposed=True)


def _tell_the_table(stage: Stage, who: str) -> None:
    if deed := secrets.secret_of(stage, who):
        stage.tell("you_expose", who, fact=deed.about)
        speak(stage, who, "exposed")
        witness(stage, deed, react=False)
        secrets.expose(stage, PLAYER, who)


def _shame(stage: Stage, who: str, exposed: bool) -> None:
    """Exposure ends a voter's resistance for tonight, and a bare attack hardens it."""
    rule = stage.rules.voting
    if who in stage.story.seats:
        how, amount = ("shamed", rule.shamed) if exposed else ("badgered", -rule.badgered)
        arguing.sway(stage, who, sitting_of(stage).tabled, how, amount)
        if exposed:
            stage.tally(f"conduct.{who}.exposed")
    _note(stage, "expose" if exposed else "confront", who)


def argue(stage: Stage, action: Action) -> None:
    canvassing.persuade(stage, action)
    debate.minute(stage, Minute(PLAYER, "argue", action.option, action.person))


def check_vote(view: View, action: Action) -> Refusal:
    tabled = sitting_of(view).tabled
    silent = [
        view.story.name(w) for w in view.story.seats if not weighing.last_word(view, w, tabled)
    ]
    for rule in weighing.house_rules(view):
        if rule.all_speak and silent and sitting_of(view).round < rounds(view):
            return told(view, "yet_to_speak", rule=rule.name, names=listed(silent))
    return None


def check_call_council(view: View, action: Action) -> Refusal:
    if not view.chapter:
        return told(view, "no_motion")
    owed = [p for p in view.state.promises.values() if p.status == "open" and p.kind == "need"]
    if owed:
        return told(view, "promise_first", owed[0].to, task=owed[0].task)
    return None if view.holds(view.chapter.business) else told(view, "business_first")
