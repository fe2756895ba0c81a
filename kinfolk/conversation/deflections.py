"""What someone says when they have no beat for it. It takes no time, and claims nothing."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Verb
from kinfolk.conversation.beats import is_new, on_offer, telling_of, would_tell
from kinfolk.conversation.exchanges import attends, both_ways, is_in_earshot, speaker_in
from kinfolk.mechanics.lines import answer, run_together
from kinfolk.mechanics.thread import engage, mention, thread_of
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.labels import label


def deflect(draft: Draft, who: str, knower: str = "") -> None:
    """They name whoever would know. Or else they turn it aside, toward something else."""
    if knower:
        answer(draft, who, "refers", friend=draft.story.name(knower))
        return
    answer(draft, who, "deflect")
    if not _has_just_steered(draft, who) and (safer := dict(_safer_ground(draft, who))):
        subject = draft.pick(list(safer), f"steer/{who}/{len(draft.state.told)}")
        kind = "character" if subject in draft.story.people else "room"
        answer(draft, who, "steers", subject=draft.words(label(kind, subject)))
        run_together(draft)
        engage(draft, who, offered=(safer[subject],))
        mention(draft, subject)


def _safer_ground(view: View, who: str) -> Iterator[tuple[str, str]]:
    """People and places, each with the first of its beats that is yet to be told."""
    for subject in view.season(who).offered:
        if subject != who and (subject in view.story.people or subject in view.story.rooms):
            new = (t for t in on_offer(view, who, subject) if is_new(view, t))
            if telling := next((t for t in new if would_tell(view, t)), None):
                yield subject, telling.name


def _has_just_steered(draft: Draft, who: str) -> bool:
    return any(line.startswith("steers:") for line in draft.state.said.get(who, ()))


def _stump(draft: Draft, action: Action) -> None:
    """A `beat` may be what was meant. A `rival` alone is only something near it, to offer."""
    who = speaker_in(action)
    if not attends(draft, who):
        return
    likely = tuple(name for name in (action.beat, action.rival) if telling_of(draft, who, name))
    if likely:
        answer(draft, who, "asks_back" if action.beat else "deflect")
        engage(draft, who, offered=likely)
    else:
        deflect(draft, who, action.other if action.other in draft.story.people else "")


def _remark(draft: Draft, action: Action) -> None:
    if attends(draft, speaker_in(action)):
        answer(draft, speaker_in(action), "acknowledge")


def _pity(draft: Draft, action: Action) -> None:
    who, thread = speaker_in(action), thread_of(draft)
    if attends(draft, who):
        answer(draft, who, "pitied")
        if thread and thread.partner == who:
            engage(draft, who, beat=thread.beat, next=thread.next)


VERBS = (
    Verb(
        name="stump",
        patterns=both_ways(
            "stump {person}",
            "stump {person} toward {other}",
            "stump {person} past {rival}",
            "stump {person} near {beat}",
            "stump {person} near {beat} or {rival}",
        ),
        help="Ask something that they have no answer to.",
        family="",
        check=is_in_earshot,
        timed=False,
        carry_out=_stump,
        offers=lambda view: (),
    ),
    Verb(
        name="remark",
        patterns=both_ways("remark to {person}"),
        help="Say something that calls for no answer.",
        family="",
        check=is_in_earshot,
        timed=False,
        carry_out=_remark,
        offers=lambda view: (),
    ),
    Verb(
        name="pity",
        patterns=both_ways("condole with {person}"),
        help="Be sorry for what they have just told you.",
        family="",
        check=is_in_earshot,
        timed=False,
        carry_out=_pity,
        offers=lambda view: (),
    ),
)
