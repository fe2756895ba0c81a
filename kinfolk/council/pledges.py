"""Getting a voter's word by day: for a debt, or in trade."""

from collections.abc import Iterator

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.council import appeals, vote_score
from kinfolk.council.persuasion import FAMILY, is_open, is_voter_here
from kinfolk.mechanics.favour_costs import spend_on_favour
from kinfolk.mechanics.feelings import feel
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.logs import log_conversation
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Promise
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def _check_pledge(view: View, action: Action) -> Refusal:
    if refusal := is_voter_here(view, action) or is_open(view, action):
        return refusal
    if pledged := view.state.pledges.get(action.person):
        name = vote_score.chapter_of(view).options[pledged].name
        return told(view, "already_pledged", action.person, option=name)
    return None


def _pledge(draft: Draft, action: Action) -> None:
    """A pledge is had for a debt, or else in trade for the player's backing in council."""
    who, name, rule = action.person, action.option, draft.rules.council
    chapter, trading = vote_score.chapter_of(draft), action.verb == "trade"
    option = chapter.options[name].name
    if not listens(draft, who):
        return
    if draft.is_guarded(who) or draft.regard(who) < rule.pledge_regard:
        speak(draft, who, "pledge_refused")
        return
    if vote_score.is_unreasoned(draft, who, name):
        speak(draft, who, "pledge_impossible", option=option)
        draft.tell("needs_a_reason", who)
        return
    if not trading and draft.feeling("debt", who) < rule.pledge_debt:
        speak(draft, who, "pledge_has_a_price")
        draft.tell("trade_offered", who, option=name.replace("_", " "))
        return
    if not spend_on_favour(draft, who):
        return
    draft.state.pledges[who] = name
    speak(draft, who, "pledged", option=option)
    if trading:
        task = label("phrase", "back_in_council", who)
        draft.state.promises[f"{who}.backing"] = Promise(who, task, draft.dusk, "backing")
    else:
        feel(draft, "debt", who, PLAYER, -rule.pledge_debt)
    draft.tell("traded" if trading else "pledge_noted", who, option=option)
    tactic = "trade" if trading else "calling on a debt"
    log_conversation(draft, (PLAYER, who), "negotiation", option, (), ("pledged",), (tactic,))


def _pledges(verb: str, view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action(verb, person=who, option=name) for name in appeals.live_options(view))


VERBS = (
    Verb(
        name="pledge",
        patterns=(
            "ask {person} to back {option}",
            "ask {person} to support|pledge [to] {option}",
            "ask {person} to vote [for] {option}",
        ),
        costly=True,
        help="Ask someone who owes you for a pledge, to call in at the council.",
        family=FAMILY,
        check=_check_pledge,
        carry_out=_pledge,
        offers=lambda view: _pledges("pledge", view),
    ),
    Verb(
        name="trade",
        patterns=(
            "trade with {person} for {option}",
            "bargain|deal|trade [with] {person} for|over {option}",
        ),
        costly=True,
        help="Get a pledge in return for your promise to back them in council.",
        family=FAMILY,
        check=_check_pledge,
        carry_out=_pledge,
        offers=lambda view: _pledges("trade", view),
    ),
)
