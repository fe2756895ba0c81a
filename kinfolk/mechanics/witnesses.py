"""How a deed gets known, by sight or by report, and what people make of it."""

from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.memory import credence, recall, remember, revise
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.state.events import Heard, Reacted, Witnessed
from kinfolk.state.records import Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def witness(draft: Draft, deed: Deed, react: bool = True) -> None:
    """Everyone in the actor's room remembers the deed, and the onlookers judge it."""
    room = draft.state.rooms[deed.actor]
    present = draft.people_in(room)
    if deed.actor == PLAYER or draft.sees(deed.actor):
        present.append(PLAYER)
    draft.events.append(Witnessed(deed, room, tuple(present), draft.tick))
    learners = [who for who in present if not recall(draft, who, deed)]
    for who in learners:
        remember(draft, who, Memory(deed, draft.tick, shared=tuple(present)))
    onlookers = [who for who in learners if who not in (PLAYER, deed.actor, deed.target)]
    verdicts = {who: _judge(draft, who, deed, "") for who in onlookers}
    if react:
        _react(draft, deed, verdicts)


def pass_on(draft: Draft, teller: str, hearer: str, deed: Deed) -> bool:
    """One person tells another. Returns whether it was news."""
    revise(draft, teller, deed, shared=hearer)
    if recall(draft, hearer, deed):
        revise(draft, hearer, deed, shared=teller)
        return False
    draft.events.append(Heard(deed, teller, hearer))
    remember(draft, hearer, Memory(deed, draft.tick, source=teller, shared=(teller,)))
    if hearer == deed.target and deed.kind == "exposed":
        feel_betrayed(draft, hearer, deed.actor)
    elif hearer not in (PLAYER, deed.actor, deed.target):
        _judge(draft, hearer, deed, teller)
    return True


def feel_betrayed(draft: Draft, who: str, teller: str) -> None:
    """They learn that their secret has been told. That hurts in full only once."""
    if who == PLAYER or f"{who}.{teller}" in draft.state.betrayed:
        return
    draft.state.betrayed[f"{who}.{teller}"] = True
    promised = teller == PLAYER and f"{who}.secret" in draft.state.promises
    earn(draft, who, teller, "broken_confidence" if promised else "exposed")
    upset(draft, who, teller)


def is_wrong(view: View, who: str, deed: Deed) -> bool:
    """Whether this person holds the deed against the one who did it."""
    return who in deed.irks or view.rules.deeds[deed.kind].wrong


def _judge(draft: Draft, who: str, deed: Deed, source: str) -> str:
    """Move their trust for what they saw or heard. Returns the person whose side they took."""
    kind = draft.rules.deeds[deed.kind]
    amount, blamed = kind.heard if source else kind.seen, deed.actor
    if who in deed.irks:
        amount = draft.rules.earning["irked"].trust
    elif kind.sides and draft.regard(who, deed.actor) > draft.regard(who, deed.target):
        blamed = deed.target
    if source:
        amount *= credence(draft, who, source)
        shift(draft, who, blamed, amount, "gossip", label("character", source))
    elif who in deed.irks:
        shift(draft, who, blamed, amount, "irked", label("character", deed.target))
    else:
        shift(draft, who, blamed, amount, "saw_good" if amount > 0 else "saw_bad")
    if amount >= 0:
        return ""
    return deed.actor if blamed == deed.target else deed.target


def reaction(
    draw: float, readiness: float, boldness: float, gossip: float, used: set[str], has_an_ear: bool
) -> str:
    """How any onlooker takes something. In one round only one replies, and only one whispers."""
    if "reply" not in used and draw < readiness + boldness:
        return "reply"
    whispers = "whisper" not in used and has_an_ear and draw < readiness + gossip
    return "whisper" if whispers else "silence"


def _react(draft: Draft, deed: Deed, verdicts: dict[str, str]) -> None:
    """One short round: the boldest may reply, a gossip may whisper, and the rest keep silent.

    A reaction is not a deed, so it cannot set off another round.
    """
    people, readiness = draft.story.people, draft.rules.minds.reacts
    moved = [who for who, side in verdicts.items() if side]
    moved.sort(key=lambda who: -people[who].traits.confrontational)
    used: set[str] = set()
    for who in moved:
        listeners, person = [other for other in verdicts if other != who], people[who]
        draw = draft.chance(f"react/{who}")
        boldness = person.traits.confrontational
        how = reaction(draw, readiness, boldness, person.gossip, used, bool(listeners))
        draft.events.append(Reacted(who, deed, how))
        side = verdicts[who]
        if how == "reply":
            against = deed.target if side == deed.actor else deed.actor
            act = "irked" if who in deed.irks else "back_you" if side == PLAYER else "defend"
            speak(draft, who, act, against, friend=draft.story.name(side))
        elif how not in used and draft.sees(who):
            if how == "whisper":
                draft.tell("whisper", who, other=draft.story.name(listeners[0]))
            else:
                taken = draft.words(label("character", side))
                draft.tell("silent_irked" if who in deed.irks else "silent_side", who, friend=taken)
        used.add(how)
