"""Asking someone to act. They weigh it, and then do it or say why not."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb, absent, is_here
from kinfolk.conversation import undertakings
from kinfolk.conversation.exchanges import attends, both_ways, is_in_earshot, speaker_in
from kinfolk.mechanics import secrets
from kinfolk.mechanics.encounters import encounter_of
from kinfolk.mechanics.lines import answer
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import definite


def objection(view: View, action: Action) -> str:
    """The kind of line with which they would refuse, or nothing if they would do it."""
    who, rule = action.person, view.rules.conversation
    weighing, traits = rule.requests[action.verb], view.story.people[who].traits
    if not view.mood(who).talks or view.is_guarded(who):
        return "refuses_distrust"
    if action.verb == "urge apology" and not undertakings.owes_apology(view, who, action.other):
        return "no_apology_due"
    if action.verb == "urge confession" and undertakings.has_tried_today(view, who):
        return "not_again_today"
    nature = sum(by * (getattr(traits, trait) - 0.5) for trait, by in weighing.traits.items())
    post = view.post(who)
    is_busy = (post.firm and post.room == view.here) or encounter_of(view, who)
    stays = action.verb == "ask to wait" and action.room in ("", view.here)
    trouble = rule.busy * bool(is_busy and weighing.moves and not stays)
    will = view.regard(who) + nature - weighing.needs
    if will >= trouble:
        return ""
    if will >= 0:
        return "refuses_busy"
    return "refuses_distrust" if view.regard(who) < rule.wary_below else weighing.refusal


def _weigh(deed: Callable[[Draft, Action], None], draft: Draft, action: Action) -> None:
    who = action.person
    if not listens(draft, who):
        return
    if refusal := objection(draft, action):
        words = {"friend": draft.story.name(action.other)} if action.other else {}
        if action.thing:
            words["thing"] = definite(draft.story.things[action.thing].name)
        answer(draft, who, refusal, **words)
    else:
        answer(draft, who, "obliges")
        deed(draft, action)


def _can_be_parted(view: View, who: str) -> Refusal:
    return told(view, "stays_with_you", who) if view.is_following(who) else None


def _check_aside(view: View, action: Action) -> Refusal:
    others = (
        _can_be_parted(view, who) for who in view.people_in(view.here) if who != action.person
    )
    if refusal := is_here(view, action) or next(filter(None, others), None):
        return refusal
    has_somewhere = undertakings.somewhere_quiet(view, action.person)
    return None if has_somewhere else told(view, "nowhere_quiet")


def _check_follow(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action):
        return refusal
    who = action.person
    return already(view, "already_follows", who) if view.is_following(who) else None


def _check_leave(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action) or _can_be_parted(view, action.person):
        return refusal
    return None if view.ways_out(view.here, action.person) else told(view, "nowhere_quiet")


def _check_wait(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action) or _can_be_parted(view, action.person):
        return refusal
    has_a_way = view.route(action.person, action.room or view.here) is not None
    return None if has_a_way else told(view, "no_way_for", action.person)


def _check_apology(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action):
        return refusal
    if action.other in (PLAYER, action.person):
        return told(view, "not_yourself")
    return absent(view, action.other) if view.is_away(action.other) else None


def _check_confession(view: View, action: Action) -> Refusal:
    who = action.person
    if refusal := is_here(view, action):
        return refusal
    if who in view.state.came_clean:
        return already(view, "has_come_clean", who)
    if who in view.state.exposed:
        return told(view, "already_exposed", who)
    return None if secrets.has_confessed(view, who) else told(view, "nothing_confessed", who)


def _as_a_question(view: View, action: Action) -> Action | None:
    """To ask for what they do not have is to ask about it."""
    has_it = view.state.things.get(action.thing) == action.person
    return None if has_it else Action("ask", person=action.person, topic=action.thing)


def _hand_over(draft: Draft, action: Action) -> None:
    draft.state.things[action.thing] = PLAYER
    draft.tell("hands_you", action.person, thing=draft.story.things[action.thing].name)


def _warn(draft: Draft, action: Action) -> None:
    """A warning gives no grounds, so it gives away no secret."""
    who, subject = action.person, action.topic
    if not listens(draft, who):
        return
    is_a_person = subject in draft.story.people and subject != who
    rival = draft.regard(who, subject) if is_a_person else draft.rules.conversation.wary_below
    if draft.regard(who) <= rival:
        answer(draft, who, "scorns_warning")
        return
    answer(draft, who, "heeds_warning")
    if is_a_person and f"{who}.{subject}" not in draft.state.warned:
        cost = draft.rules.conversation.warning
        shift(draft, who, subject, -cost, "warning", label("character", subject))
    draft.state.warned[f"{who}.{subject or 'anything'}"] = True


def _refuse_order(draft: Draft, action: Action) -> None:
    if attends(draft, speaker_in(action)):
        answer(draft, speaker_in(action), "refuses_order")


@dataclass(frozen=True)
class _Request:
    name: str
    patterns: tuple[str, ...]
    help: str
    deed: Callable[[Draft, Action], None]
    check: Callable[[View, Action], Refusal] = is_here
    instead: Callable[[View, Action], Action | None] | None = None

    def verb(self) -> Verb:
        return Verb(
            name=self.name,
            patterns=self.patterns,
            help=self.help,
            family="Asking people to act",
            costly=True,
            guessable=False,
            instead=self.instead,
            check=self.check,
            timed=lambda view, action: not objection(view, action),
            carry_out=partial(_weigh, self.deed),
            offers=lambda view: (),
        )


_REQUESTS = (
    _Request(
        "take aside",
        ("take {person} aside", "draw|pull|lead {person} aside", "get {person} alone"),
        "Go somewhere quiet with them, where nobody will disturb you for a while.",
        undertakings.step_aside,
        _check_aside,
    ),
    _Request(
        "ask to leave",
        ("ask {person} to leave", "send {person} away|out", "dismiss {person}"),
        "Have them go, and keep everyone out for a while.",
        undertakings.leave,
        _check_leave,
    ),
    _Request(
        "ask to follow",
        ("ask {person} to follow", "bring|take {person} along"),
        "Have them come with you for a while.",
        undertakings.follow,
        _check_follow,
    ),
    _Request(
        "ask to wait",
        ("ask {person} to wait in {room}", "ask {person} to wait", "send {person} to {room}"),
        "Have them wait for you, here or somewhere else.",
        undertakings.wait,
        _check_wait,
    ),
    _Request(
        "urge apology",
        ("ask {person} to apologise to {other}",),
        "Urge them to make up a quarrel.",
        undertakings.go_and_apologise,
        _check_apology,
    ),
    _Request(
        "urge confession",
        ("ask {person} to come clean", "coach {person}", "urge {person} to come clean"),
        "Urge them to tell the others what they have confessed to you.",
        undertakings.go_and_confess,
        _check_confession,
    ),
    _Request(
        "ask for",
        (
            # "Ask for" means "ask about" if they have something to say of it, so it is not first.
            "borrow {thing} from {person}",
            "ask {person} for {thing}",
            "request {thing} from {person}",
        ),
        "Ask for something that they are carrying.",
        _hand_over,
        instead=_as_a_question,
    ),
)

VERBS = (
    *(request.verb() for request in _REQUESTS),
    Verb(
        name="warn",
        patterns=(
            "warn {person} about {topic}",
            "warn|caution {person} of|against|about {topic}",
            "warn {person}",
        ),
        help="Put them on their guard, without saying what you know.",
        family="Asking people to act",
        costly=True,
        check=is_here,
        carry_out=_warn,
        offers=lambda view: (),
    ),
    Verb(
        name="order",
        patterns=both_ways("order {person} about"),
        help="Tell someone to do what they will not.",
        family="",
        check=is_in_earshot,
        timed=False,
        carry_out=_refuse_order,
        offers=lambda view: (),
    ),
)
