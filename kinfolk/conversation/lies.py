"""Catching someone in a lie, and holding it against them."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Refusal, Verb, is_here
from kinfolk.conversation.beats import Telling, last_told, telling_of
from kinfolk.conversation.exchanges import attends, both_ways, is_in_earshot, speaker_in
from kinfolk.mechanics import effects, secrets
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer, repeat
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.thread import engage
from kinfolk.state.draft import Draft, told
from kinfolk.state.view import View
from kinfolk.story.schema.beats import Lie
from kinfolk.story.story import PLAYER


def _lies(view: View, who: str, status: str) -> list[str]:
    keys = (key.partition(".") for key, now in view.state.lies.items() if now == status)
    return [name for liar, _, name in keys if liar == who]


def _open_lies(view: View, who: str) -> Iterator[tuple[Telling, Lie]]:
    """Those that they have told, and those that can be caught before they are."""
    told_ = (last_told(view, who, name) for name in _lies(view, who, "told"))
    untold = (
        telling_of(view, who, name)
        for name in view.season(who).catchable
        if f"{who}.{name}" not in view.state.lies
    )
    for telling in filter(None, (*told_, *untold)):
        if (lie := telling.version.lie) and (lie.even_untold or telling.key in view.state.lies):
            yield telling, lie


def disproofs(view: View, who: str) -> Iterator[tuple[str, Telling]]:
    """Each thing in hand or fact known that gives the lie to their story."""
    for telling, lie in _open_lies(view, who):
        for proof in lie.disproved_by:
            if view.knows(proof) or view.state.things.get(proof) == PLAYER:
                yield proof, telling


def catch_out(draft: Draft, who: str, shown: str) -> bool:
    """Returns whether the thing or the fact disproved anything."""
    caught = [
        (telling, lie) for telling, lie in _open_lies(draft, who) if shown in lie.disproved_by
    ]
    had_lied = any(telling.key in draft.state.lies for telling, _ in caught)
    for telling, lie in caught:
        draft.state.lies[telling.key] = "caught"
        repeat(draft, who, "answer", f"caught:{telling.name}", lie.caught)
        effects.apply(draft, lie.then)
        engage(draft, who, next=(telling.name,))
    if had_lied and who in draft.story.people and draft.story.uses.confronting:
        draft.tell("lie_noted", who)
    return bool(caught)


def _check_disprove(view: View, action: Action) -> Refusal:
    who = speaker_in(action)
    has_proof = (action.fact or action.thing) in dict(disproofs(view, who))
    return is_in_earshot(view, action) or (None if has_proof else told(view, "no_lie", who))


def _disprove(draft: Draft, action: Action) -> None:
    if attends(draft, speaker_in(action)):
        catch_out(draft, speaker_in(action), action.fact or action.thing)


def _can_be_held_to_it(view: View, who: str) -> bool:
    return bool(_lies(view, who, "caught")) or any(disproofs(view, who))


def over_a_lie(view: View, action: Action) -> Action | None:
    """Confronting a liar is about the lie, unless there is a secret to be had."""
    who = action.person
    if who == PLAYER:
        return None
    has_a_secret = secrets.has_evidence(view, who) and not secrets.has_confessed(view, who)
    is_due = _can_be_held_to_it(view, who) and not has_a_secret
    return Action("reproach", person=who, said=action.said) if is_due else None


def _check_reproach(view: View, action: Action) -> Refusal:
    is_due = _can_be_held_to_it(view, action.person)
    return is_here(view, action) or (None if is_due else told(view, "no_lie", action.person))


def _reproach(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    if not _lies(draft, who, "caught"):
        catch_out(draft, who, next(disproofs(draft, who))[0])
        return
    draft.state.lies[f"{who}.{_lies(draft, who, 'caught')[0]}"] = "owned"
    answer(draft, who, "owns_lie")
    earn(draft, who, PLAYER, "caught_lying")
    if draft.story.uses.trust:
        draft.tell("owes_for_lie", who)


VERBS = (
    Verb(
        name="disprove",
        patterns=both_ways("disprove {person} by {fact}", "disprove {person} with {thing}"),
        help="Put evidence to someone who has lied to you.",
        family="",
        check=_check_disprove,
        carry_out=_disprove,
        offers=lambda view: (),
    ),
    Verb(
        name="reproach",
        patterns=("reproach {person}",),
        help="Hold a lie against someone. 'confront' comes to this, once you can prove one.",
        family="",
        check=_check_reproach,
        carry_out=_reproach,
        offers=lambda view: (),
    ),
)
