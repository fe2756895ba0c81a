"""What the player's moves in council do."""

from dataclasses import replace

from kinfolk.actions import confrontation
from kinfolk.actions.verb import Action, Refusal
from kinfolk.council import appeals, debate, persuasion, vote_score
from kinfolk.council.positions import state_view
from kinfolk.council.procedure import rounds
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import secrets
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.logs import log_behaviour
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import CouncilAct, Minute, Sway
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed

_ANYONE = Action("mediate")


def _note(draft: Draft, act: CouncilAct, target: str = "") -> None:
    debate.minute(draft, Minute(PLAYER, act, sitting_of(draft).tabled, target))


def check_propose(view: View, action: Action) -> Refusal:
    if refusal := persuasion.is_open(view, action):
        return refusal
    option, tabled = chapter_of(view).options[action.option], sitting_of(view).tabled
    if action.option == tabled:
        return told(view, "already_backed") if PLAYER in vote_score.backers(view, tabled) else None
    for rule in vote_score.house_rules(view):
        if rule.needs_evidence and option.facts and not any(map(view.knows, option.facts)):
            return told(view, "needs_evidence", rule=rule.name)
    return None


def propose(draft: Draft, action: Action) -> None:
    """Having no vote, the player needs a voter who will put it for them."""
    name = action.option
    words = chapter_of(draft).options[name].name
    if name == sitting_of(draft).tabled:
        draft.tell("you_speak_for", option=words)
        _note(draft, "back")
        return
    willing = [
        who
        for who in draft.story.seats
        if draft.trust(who) >= 0 and vote_score.score(draft, who, name) >= 0
    ]
    if not willing and chapter_of(draft).options[name].holdouts:
        draft.tell("you_propose_alone", option=words)
        debate.minute(draft, Minute(PLAYER, "propose", name))
        return
    if not willing:
        draft.tell("no_seconder", option=words)
        return
    seconder = max(willing, key=lambda who: vote_score.score(draft, who, name))
    draft.tell("you_propose", seconder, option=words)
    debate.minute(draft, Minute(PLAYER, "propose", name))
    seconding = Minute(seconder, "back", name)
    debate.minute(draft, seconding)
    state_view(draft, seconder, name, in_favour=True)
    log_behaviour(draft, seconder, "proposal_making", debate.describe(draft, seconding), "tabled")


def check_back(view: View, action: Action) -> Refusal:
    if refusal := persuasion.is_voter_here(view, action):
        return refusal
    backed = any(
        (m.who, m.act, m.target) == (PLAYER, "side", action.person)
        for m in sitting_of(view).minutes
    )
    return told(view, "already_backed") if backed else None


def back(draft: Draft, action: Action) -> None:
    """It pleases them, at a cost with whoever is furthest the other way."""
    who, tabled = action.person, sitting_of(draft).tabled
    words = chapter_of(draft).options[tabled].name
    over = vote_score.option_label(draft, tabled)
    scores = {voter: vote_score.score(draft, voter, tabled) for voter in draft.story.seats}
    in_favour = scores[who] >= 0
    attend_to(draft, who)
    draft.tell("you_back_for" if in_favour else "you_back_against", who, option=words)
    speak(draft, who, "backed")
    _note(draft, "side", who)
    _note(draft, "back" if in_favour else "object")
    opponents = [voter for voter in scores if (scores[voter] >= 0) != in_favour]
    # Agreeing with someone whom nobody opposes is only a compliment.
    earn(draft, who, PLAYER, *(("council_backing", over) if opponents else ("praise",)))
    if opponents:
        loser = max(opponents, key=lambda voter: abs(scores[voter]))
        speak(draft, loser, "crossed", friend=draft.story.name(who))
        earn(draft, loser, PLAYER, "crossing", over)
    promise = draft.state.promises.get(f"{who}.backing")
    if promise and promise.status == "open":
        draft.state.promises[f"{who}.backing"] = replace(promise, status="kept")
        draft.tell("backing_kept", who)


def check_call_in(view: View, action: Action) -> Refusal:
    who, tabled = action.person, sitting_of(view).tabled
    if refusal := persuasion.is_voter_here(view, action):
        return refusal
    if view.state.pledges.get(who) != tabled or ("called", "") in vote_score.sways(
        view, who, tabled
    ):
        return told(view, "no_pledge", who)
    return None


def call_in(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    draft.tell("you_call_in", who)
    honoured = draft.trust(who) >= 0 and not draft.is_guarded(who)
    amount = draft.rules.voting.pledge_called * honoured
    appeals.sway(draft, who, sitting_of(draft).tabled, "called", amount)
    speak(draft, who, "pledge_honoured" if honoured else "pledge_refused")
    _note(draft, "call_in", who)


def sides(view: View, action: Action = _ANYONE) -> tuple[str, str] | None:
    """The one in favour and the one against: as named, or else the two furthest apart."""
    named = [who for who in (action.person, action.other) if who in view.story.seats]
    people = named if action.person else list(view.story.seats)
    scores = {who: vote_score.score(view, who, sitting_of(view).tabled) for who in people}
    ranked = sorted(scores, key=lambda who: scores[who])
    return (
        (ranked[-1], ranked[0]) if ranked and scores[ranked[0]] < 0 <= scores[ranked[-1]] else None
    )


def mediate(draft: Draft, action: Action) -> None:
    one, other = sides(draft, action) or ("", "")
    tabled, rule = sitting_of(draft).tabled, draft.rules.mediation
    odds = rule.base + rule.regard * (draft.regard(one) + draft.regard(other)) / 2 - rule.heat
    fresh = not any(how == "mediation" for how, _ in vote_score.sways(draft, other, tabled))
    works = fresh and draft.chance(f"mediate/{draft.day()}/{tabled}/{other}") < odds
    draft.tell(
        "mediation_works" if works else "mediation_fails", one, other=draft.story.name(other)
    )
    speak(draft, other, "mediated" if works else "mediation_failed")
    for who in (one, other):
        attend_to(draft, who)
        earn(draft, who, PLAYER, "mediation" if works else "meddling")
    if works:
        appeals.sway(
            draft, other, tabled, "mediation", draft.rules.voting.mediation, label("character", one)
        )
        deal(draft, "alliance", one, other, 0, label("phrase", "making_peace"))
    _note(draft, "mediate", other)


def confront(draft: Draft, action: Action) -> None:
    """With fresh evidence this is a public charge. A confidence is told only by `expose`."""
    who, before = action.person, draft.secret(action.person)
    confrontation.confront(draft, action)
    if before == "suspected" and draft.secret(who) == before and secrets.player_knows(draft, who):
        _tell_the_table(draft, who)
    _shame(draft, who, exposed=before != "exposed" and draft.secret(who) == "exposed")


def check_expose(view: View, action: Action) -> Refusal:
    who = action.person
    known = who != PLAYER and secrets.player_knows(view, who) and not secrets.is_out(view, who)
    return None if known else told(view, "nothing_to_expose")


def expose(draft: Draft, action: Action) -> None:
    attend_to(draft, action.person)
    _tell_the_table(draft, action.person)
    _shame(draft, action.person, exposed=True)


def _tell_the_table(draft: Draft, who: str) -> None:
    if deed := secrets.secret_of(draft, who):
        draft.tell("you_expose", who, fact=draft.words(deed.about))
        speak(draft, who, "exposed")
        witness(draft, deed, react=False)
        secrets.expose(draft, PLAYER, who)


def _shame(draft: Draft, who: str, exposed: bool) -> None:
    """Exposure ends a voter's resistance for tonight, and a bare attack hardens it."""
    rule = draft.rules.voting
    if who in draft.story.seats:
        how: Sway = "shamed" if exposed else "badgered"
        amount = rule.shamed if exposed else -rule.badgered
        appeals.sway(draft, who, sitting_of(draft).tabled, how, amount)
        if exposed:
            draft.state.conduct[f"{who}.exposed"] = True
    _note(draft, "expose" if exposed else "confront", who)


def check_vote(view: View, action: Action) -> Refusal:
    tabled = sitting_of(view).tabled
    silent = [
        view.story.name(w) for w in view.story.seats if not vote_score.last_word(view, w, tabled)
    ]
    for rule in vote_score.house_rules(view):
        if rule.all_speak and silent and sitting_of(view).round < rounds(view):
            return told(view, "yet_to_speak", rule=rule.name, names=listed(silent))
    return None


def check_call_council(view: View, action: Action) -> Refusal:
    if not view.chapter:
        return told(view, "no_motion")
    owed = [p for p in view.state.promises.values() if p.status == "open" and p.kind == "need"]
    if owed:
        return told(view, "promise_first", owed[0].to, task=view.words(owed[0].task))
    return None if view.holds(view.chapter.business) else told(view, "business_first")
