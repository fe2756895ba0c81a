"""The player's reply to a question, a request for a favour, or a plea for silence."""

from dataclasses import replace

from kinfolk.actions import favours
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.conversation.beats import in_their_mood, last_told
from kinfolk.conversation.exchanges import attends, both_ways, is_in_earshot, speaker_in
from kinfolk.mechanics import effects, needs, secrets
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer, repeat
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.thread import engage, thread_of
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Awaited
from kinfolk.state.view import View
from kinfolk.story.schema.beats import NO, YES, Reply
from kinfolk.story.story import PLAYER
from kinfolk.text.words import words_in

LATER = "later"
_UNASKED = {YES: "agreed_with", NO: "disagreed_with", LATER: "acknowledge"}


def awaited_by(view: View, who: str) -> Awaited | None:
    """The question that they have put, unless it has been overtaken."""
    thread = thread_of(view)
    if not (thread and thread.partner == who and (awaited := thread.awaited)):
        return None
    if awaited.kind == "beat":
        is_open = bool(written_replies(view, who, awaited))
    elif awaited.kind == "favour":
        is_asked = awaited.about in needs.asked_needs(view, who)
        is_open = is_asked and not needs.is_promised(view, who, awaited.about)
    else:
        is_open = not secrets.is_out(view, who) and f"{who}.secret" not in view.state.promises
    return awaited if is_open else None


def written_replies(view: View, who: str, awaited: Awaited | None) -> dict[str, Reply]:
    telling = last_told(view, who, awaited.about) if awaited and awaited.kind == "beat" else None
    return telling.version.replies if telling else {}


def _as_it_comes_to(view: View, action: Action) -> Action | None:
    """A yes to a favour is the deed itself, if it can be done on the spot."""
    who = speaker_in(action)
    awaited = awaited_by(view, who)
    if awaited and awaited.kind == "favour" and action.reply == YES:
        can_do = needs.can_do(view, who, awaited.about)
        return Action("help", person=who, said=action.said) if can_do else None
    replies = written_replies(view, who, awaited)
    spelled = (name for name in replies if words_in(name) == words_in(action.reply))
    typed = (replace(action, reply=name) for name in spelled if action.reply not in replies)
    return next(typed, None)


def _check(view: View, action: Action) -> Refusal:
    who = speaker_in(action)
    if refusal := is_in_earshot(view, action):
        return refusal
    awaited = awaited_by(view, who)
    if action.reply not in (*_UNASKED, *written_replies(view, who, awaited)):
        return told(view, "no_such_reply", who)
    is_a_promise = awaited and awaited.kind != "beat" and action.reply == YES
    return favours.check_promise(view, action) if is_a_promise else None


def _reply(draft: Draft, action: Action) -> None:
    who, given = speaker_in(action), action.reply
    awaited = awaited_by(draft, who)
    if awaited and awaited.kind != "beat":
        _to_a_request(draft, action, awaited)
    elif not attends(draft, who):
        return
    elif awaited and (reply := written_replies(draft, who, awaited).get(given)):
        draft.state.replied[f"{who}.{awaited.about}"] = given
        if lines := in_their_mood(draft, who, reply.say):
            repeat(draft, who, "answer", f"reply:{awaited.about}:{given}", lines)
        else:
            answer(draft, who, "acknowledge")
        effects.apply(draft, reply.then)
        engage(draft, who, awaited=None, next=reply.leads_to, beat=awaited.about)
    elif awaited:
        # The question stands, since this was none of its answers.
        answer(draft, who, "kept_waiting" if given == LATER else "asks_back")
    else:
        thread = thread_of(draft)
        answer(draft, who, _UNASKED[given])
        if thread:
            engage(draft, who, beat=thread.beat, next=thread.next)


def _to_a_request(draft: Draft, action: Action, awaited: Awaited) -> None:
    who = action.person
    attend_to(draft, who)
    if action.reply == LATER:
        answer(draft, who, "kept_waiting")
    elif action.reply == YES:
        favours.promise(draft, action)
    else:
        answer(draft, who, f"{awaited.kind}_refused")
        earn(draft, who, PLAYER, f"{awaited.kind}_refused")
    engage(draft, who, awaited=None)


RESPOND = Verb(
    name="respond",
    patterns=both_ways("respond {reply} to {person}"),
    help="Answer what they have asked. 'Yes' and 'no', in any words, come to this.",
    family="",
    costly=True,
    instead=_as_it_comes_to,
    check=_check,
    timed=False,
    carry_out=_reply,
    offers=lambda view: (),
)
