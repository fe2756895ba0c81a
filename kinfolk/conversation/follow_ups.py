"""Following up the last thing said: why, go on, how do you know, really."""

from collections.abc import Sequence

from kinfolk.actions.verb import Action, Verb
from kinfolk.conversation.beats import Telling, in_their_mood, last_told, telling_of
from kinfolk.conversation.exchanges import attends, both_ways, is_in_earshot, speaker_in
from kinfolk.mechanics.lines import answer, repeat
from kinfolk.mechanics.thread import engage, thread_of
from kinfolk.state.draft import Draft
from kinfolk.state.records import Thread
from kinfolk.state.view import View

_WITH_NOTHING_WRITTEN = {"why": "no_reason", "more": "no_more", "how": "sure", "really": "sure"}
_NEXT_BEST = {"more": "why", "how": "why"}
"""A reason will do for more, and for how they know."""


def being_discussed(view: View, who: str) -> Telling | None:
    thread = thread_of(view)
    return last_told(view, who, thread.beat) if thread and thread.partner == who else None


def truth_owed(view: View, thread: Thread) -> str:
    """The beat in which they have just been caught lying. What follows on is its true answer."""
    caught = (n for n in thread.next if view.state.lies.get(f"{thread.partner}.{n}") == "caught")
    name = "" if thread.beat else next(caught, "")
    return name if telling_of(view, thread.partner, name) else ""


def _key(telling: Telling, layer: str) -> str:
    return f"{telling.key}.{layer}{telling.number}"


def unheard(view: View, telling: Telling, layer: str) -> Sequence[str]:
    lines = in_their_mood(view, telling.who, telling.version.layer(layer))
    return lines[view.state.followed.get(_key(telling, layer), 0) :]


def _pursue(draft: Draft, action: Action) -> None:
    who, layer = speaker_in(action), action.choice
    telling, thread = being_discussed(draft, who), thread_of(draft)
    if not attends(draft, who):
        return
    if not (telling and _go_deeper(draft, telling, layer)):
        answer(draft, who, _WITH_NOTHING_WRITTEN[layer])
    if telling and thread:
        engage(draft, who, beat=thread.beat, next=thread.next)


def _go_deeper(draft: Draft, telling: Telling, asked: str) -> bool:
    """The next line of a layer. A reason that has been given is given again."""
    for layer in (asked, _NEXT_BEST.get(asked, asked)):
        lines = in_their_mood(draft, telling.who, telling.version.layer(layer))
        left = unheard(draft, telling, layer)
        if left or (lines and asked != "more"):
            at = len(lines) - max(1, len(left))
            draft.state.followed[_key(telling, layer)] = at + 1
            repeat(draft, telling.who, "answer", f"{layer}:{telling.pool}:{at}", [lines[at]])
            return True
    return False


PURSUE = Verb(
    name="pursue",
    patterns=both_ways("pursue {choice} with {person}"),
    choices=dict.fromkeys(_WITH_NOTHING_WRITTEN, ()),
    help="Follow up what they last said. 'Why?' and 'go on' come to this.",
    family="",
    check=is_in_earshot,
    timed=False,
    carry_out=_pursue,
    offers=lambda view: (),
)
