"""The council's verbs, and which of them serve in each phase of a chapter."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from kinfolk.actions import confrontation, gossip, mediation, movement
from kinfolk.actions.verb import Action, Refusal, Verb, with_each_person
from kinfolk.conversation import beats, deflections
from kinfolk.conversation.enquiries import ENQUIRE
from kinfolk.council import appeals, evidence, moves, persuasion, pledges, sounding, terms
from kinfolk.council.chapter_change import go_on
from kinfolk.council.procedure import after_move, open_council
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.presence import show_change
from kinfolk.state.draft import Draft, told
from kinfolk.state.view import View


def _then_a_round(move: Callable[[Draft, Action], bool | None]) -> Callable[[Draft, Action], None]:
    """A move returns False if it is not over, as when the table has a question for the player."""

    def carry_out(draft: Draft, action: Action) -> None:
        if move(draft, action) is False:
            return
        for who in draft.cast():
            show_change(draft, who)
        check_crisis(draft)
        after_move(draft)

    return carry_out


def _each_voter(verb: str) -> Callable[[View], Iterator[Action]]:
    return lambda view: (Action(verb, person=who) for who in view.story.seats)


def _only_in_council(view: View, action: Action) -> Refusal:
    return told(view, "only_in_council" if view.chapter else "no_motion")


_DAYTIME = {
    verb.name: verb
    for family in (movement, mediation, confrontation, persuasion, gossip)
    for verb in family.VERBS
}


def _evidence_in_place_of_news(view: View, action: Action) -> Action | None:
    has_no_news = _DAYTIME["tell"].check(view, action)
    return persuasion.evidence_about(view, action) if has_no_news else None


_IN_COUNCIL = "In council"
_OWN = (
    Verb(
        name="propose",
        patterns=(
            "propose {option}",
            "back|support|suggest|move|table [to] {option}",
            "propose to {option}",
        ),
        costly=True,
        help="Put an option on the table, or speak for the one that is there.",
        family=_IN_COUNCIL,
        check=moves.check_propose,
        carry_out=_then_a_round(moves.propose),
        offers=lambda view: (Action("propose", option=name) for name in appeals.live_options(view)),
    ),
    Verb(
        name="cite",
        patterns=(
            "cite {fact}",
            "cite",
            "show evidence",
            "show|present [evidence] {fact}",
            "show {fact} to council|everyone|them",
            "show|tell them|everyone|everybody|council [all] [about] {fact}",
        ),
        help="Show the whole council evidence for what is on the table.",
        family=_IN_COUNCIL,
        check=evidence.check_cite,
        carry_out=_then_a_round(evidence.cite),
        offers=lambda view: (Action("cite", fact=fact) for fact in evidence.unused_facts(view)),
    ),
    Verb(
        name="vouch",
        patterns=("vouch", "say|explain|tell [them] how i know", "name|give|reveal source"),
        costly=True,
        help="Say how you know, when somebody has asked.",
        family="",
        check=evidence.check_vouch,
        carry_out=_then_a_round(evidence.vouch),
    ),
    Verb(
        name="offer",
        patterns=(
            "offer {term}",
            "offer terms",
            "offer terms to {person}",
            "offer {person} {term}",
            "offer|promise|propose|suggest|add|concede {term}",
            "offer|promise {person} {term}",
            "offer|promise {term} to {person}",
            "amend [motion] [with|by] {term}",
            "amend [motion]",
        ),
        costly=True,
        help="Meet a holdout's price, by amending the motion or with a promise of your own.",
        family=_IN_COUNCIL,
        guessable=False,
        check=terms.check_offer,
        carry_out=_then_a_round(terms.offer),
        offers=terms.offers,
    ),
    Verb(
        name="call in",
        patterns=(
            "call in {person}",
            "call in {person} pledge",
            "call in pledge from|of {person}",
            "remind {person}",
        ),
        help="Hold someone to their pledge.",
        family=_IN_COUNCIL,
        guessable=False,
        check=moves.check_call_in,
        carry_out=_then_a_round(moves.call_in),
        offers=_each_voter("call in"),
    ),
    Verb(
        name="expose",
        patterns=("expose {person}", "expose|reveal {person} secret"),
        costly=True,
        help="Tell the table their secret. Shame may win their vote; it will cost you dear.",
        family=_IN_COUNCIL,
        guessable=False,
        check=moves.check_expose,
        carry_out=_then_a_round(moves.expose),
        offers=with_each_person("expose"),
    ),
    Verb(
        name="vote",
        patterns=("call vote", "call for vote", "vote"),
        costly=True,
        help="End the debate and count hands.",
        family=_IN_COUNCIL,
        check=moves.check_vote,
        carry_out=lambda draft, _: after_move(draft, vote_now=True),
    ),
)
_CONTINUE = Verb(
    name="continue",
    patterns=("continue", "next|sleep|c", "next chapter"),
    costly=True,
    help="After a council, go on to the next chapter.",
    family=_IN_COUNCIL,
    timed=False,
    carry_out=lambda draft, _: go_on(draft),
)

BY_DAY = (
    sounding.SOUND_OUT,
    *persuasion.VERBS,
    *pledges.VERBS,
    replace(ENQUIRE, instead=sounding.sounding_out),
    replace(_DAYTIME["tell"], instead=_evidence_in_place_of_news),
    Verb(
        name="call council",
        patterns=(
            "call council",
            "call|start|begin|open council|meeting",
            "wait until|till|for council|meeting|evening|tonight|vote",
        ),
        costly=True,
        help="Skip the rest of the day, once its main business is done. No trust is lost.",
        family="The vote",
        timed=False,
        check=moves.check_call_council,
        carry_out=lambda draft, _: open_council(draft),
    ),
    *(replace(verb, check=_only_in_council, offers=None) for verb in _OWN),
    replace(_CONTINUE, check=lambda view, _: told(view, "day_goes_on")),
)
"""The council's share of the daytime verbs. Its own moves are among them, to be refused."""

IN_COUNCIL = tuple(
    replace(verb, timed=False)
    for verb in (
        *_OWN,
        replace(_DAYTIME["persuade"], carry_out=_then_a_round(evidence.argue)),
        replace(_DAYTIME["back"], check=moves.check_back, carry_out=_then_a_round(moves.back)),
        replace(_DAYTIME["confront"], carry_out=_then_a_round(moves.confront)),
        replace(
            _DAYTIME["mediate"],
            check=lambda view, action: (
                None if moves.sides(view, action) else told(view, "same_side")
            ),
            carry_out=_then_a_round(moves.mediate),
            offers=None,
        ),
        replace(
            _DAYTIME["wait"], carry_out=_then_a_round(lambda draft, _: draft.tell("keep_quiet"))
        ),
    )
)

TABLE_TALK = tuple(
    replace(verb, timed=False)
    for verb in (
        replace(sounding.SOUND_OUT, carry_out=sounding.across_the_table, instead=None),
        beats.BROACH,
        *deflections.VERBS,
    )
)
"""Questions and remarks in council, which are answered and use no move."""

ADJOURNED = (_CONTINUE, replace(_DAYTIME["wait"], timed=False, carry_out=_CONTINUE.carry_out))
