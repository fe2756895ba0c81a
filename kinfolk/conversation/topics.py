"""Asking about a subject, and showing a thing."""

from collections.abc import Iterator

from kinfolk.actions.reach import is_showable, things_in_view
from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Verb, always, is_here
from kinfolk.conversation import beats, lies
from kinfolk.conversation.deflections import deflect
from kinfolk.conversation.exchanges import (
    attends,
    count_exchange,
    fills_the_tick,
    is_in_earshot,
    is_rebuffed,
    speaker_in,
)
from kinfolk.mechanics import needs
from kinfolk.mechanics.encounters import side_of
from kinfolk.mechanics.fact_phrases import quoting
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.memory import beliefs_about, vividness
from kinfolk.mechanics.secrets import give_away, has_confessed, owner_of
from kinfolk.mechanics.thread import mention
from kinfolk.mechanics.witnesses import pass_on
from kinfolk.state.draft import Draft
from kinfolk.state.paths import expression
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER, secret_topic


def beat_about(view: View, who: str, subject: str) -> beats.Telling | None:
    """One that they have yet to tell, if there is one, and of those the one most about it."""

    def rank(telling: beats.Telling) -> tuple[bool, bool, bool]:
        is_aside = telling.beat.about[:1] != (subject,)
        return is_aside, not beats.is_an_exchange(view, telling), telling.name != subject

    about = (beats.telling_of(view, who, n) for n in view.season(who).about.get(subject, ()))
    fitting = (t for t in about if t and (t.beat.about[0] == subject or not t.beat.hidden))
    return min(fitting, key=rank, default=None)


def has_a_view(view: View, who: str, subject: str) -> bool:
    """Whether asking would bring anything but a deflection."""
    return bool(beat_about(view, who, subject)) or _has_a_stock_view(view, who, subject)


def _has_a_stock_view(view: View, who: str, subject: str) -> bool:
    story = view.story
    is_personal = subject in story.others.get(who, ()) or subject in map(secret_topic, story.people)
    is_personal &= story.uses.stock_talk
    takes_a_side = subject in story.world.subjects and side_of(view, who, subject)
    return who in story.people and bool(is_personal or takes_a_side)


def _takes_time(view: View, action: Action) -> bool:
    """In a story with no beats, every question does."""
    who, subject = speaker_in(action), action.topic
    if not view.story.converses or is_rebuffed(view, action):
        return True
    telling = beat_about(view, who, subject)
    is_answered = beats.is_an_exchange(view, telling) or _has_a_stock_view(view, who, subject)
    return is_answered and fills_the_tick(view, action)


def _ask(draft: Draft, action: Action) -> None:
    who, topic = speaker_in(action), action.topic
    if not attends(draft, who):
        return
    if action.person and topic in draft.story.others[who] and draft.story.uses.stock_talk:
        count_exchange(draft)
        _opinion(draft, who, topic)
    elif action.person and topic in map(secret_topic, draft.story.people):
        told = topic == secret_topic(who) and has_confessed(draft, who)
        speak(draft, who, "again" if told else "withhold")
    elif _answer(draft, who, topic):
        return
    elif draft.story.converses:
        deflect(draft, who, _who_would_know(draft, who, topic))
    else:
        speak(draft, who, "shrug", topic=topic.replace("_", " "))


def _who_would_know(view: View, who: str, subject: str) -> str:
    tellings = (beat_about(view, other, subject) for other in view.cast() if other != who)
    return next((t.who for t in tellings if t and not (t.is_hidden or t.beat.private)), "")


def _answer(draft: Draft, who: str, name: str) -> bool:
    """Say what the story gives them to say on a subject. Returns whether there was anything."""
    subject = draft.story.world.subjects.get(name)
    if telling := beat_about(draft, who, name):
        beats.hear_out(draft, telling)
    elif subject and (side := side_of(draft, who, name)):
        count_exchange(draft)
        if not recite(draft, who, "answer", f"side:{name}", subject.sides[side][who]):
            speak(draft, who, "again")
    else:
        return False
    return True


def _opinion(draft: Draft, who: str, other: str) -> None:
    """What they have always thought, what they think now, and what they are going on."""
    regard, bands = draft.regard(who, other), draft.rules.bands
    level = (
        "good" if regard > bands.high_above else "bad" if regard < bands.negative_below else "mixed"
    )
    if other == PLAYER:
        speak(draft, who, f"you_{level}")
    elif (
        f"{who}.{other}" in draft.state.opinions_given
        or level == "bad"
        or not _answer(draft, who, other)
    ):
        speak(draft, who, f"opinion_{level}", friend=draft.story.name(other))
    draft.state.opinions_given[f"{who}.{other}"] = True
    mention(draft, other * (other != PLAYER))
    if not draft.confides(who):
        return
    involved = [
        memory
        for memory in draft.state.minds[who].memories
        if not draft.rules.deeds[memory.deed.kind].private
        and (memory.deed.actor == other or {memory.deed.actor, memory.deed.target} == {who, other})
    ]
    if involved:
        memory = max(involved, key=lambda memory: vividness(draft, memory))
        pass_on(draft, who, PLAYER, memory.deed)
        speak(draft, who, "instance", **quoting(draft, memory, who))
    if beliefs := beliefs_about(draft, who, other):
        subject = draft.words(label("character", other))
        draft.tell("believes", who, belief=draft.clause(f"belief_{beliefs[0].kind}", other=subject))


def _show(draft: Draft, action: Action) -> None:
    who, thing = action.person, draft.story.things.get(action.thing)
    name = thing.name if thing else f"the {action.thing.replace('_', ' ')}"
    draft.tell("you_show", who, thing=name)
    is_news = owner_of(draft, action.thing) not in ("", who)
    if is_news:
        give_away(draft, action.thing)
    if not listens(draft, who) or lies.catch_out(draft, who, action.thing):
        return
    wanted = [
        n
        for n in needs.open_needs(draft, who)
        if draft.story.people[who].needs[n].bring == action.thing
    ]
    secret = draft.hiding(who)
    conditions = secret.evidence if secret else ()
    evidence = [path.text for c in conditions for path in expression(draft.story, c.text).paths]
    is_theirs = owner_of(draft, action.thing) == who or f"has.{action.thing}" in evidence
    if is_news:
        speak(draft, who, "hear_secret")
    elif is_theirs and draft.secret(who) == "suspected":
        draft.tell("rattled", who)
    elif wanted or action.thing in draft.story.people[who].likes:
        draft.tell("covets", who, thing=name)
    elif not _answer(draft, who, action.thing):
        speak(draft, who, "shown", thing=name)


def _is_known(view: View, who: str) -> bool:
    """Nobody is named before they have come into the story."""
    return view.state.bonds[who].met or who in view.state.fates or not view.is_away(who)


def _questions(view: View) -> Iterator[Action]:
    """Topics that spoil nothing: people, the story's open topics, and things in view."""
    world = view.story.world
    for who in view.people_in(view.here):
        known = view.beats(who)
        others = (other for other in view.story.people if other != who and _is_known(view, other))
        topics = [
            *(other for other in others if has_a_view(view, who, other)),
            *(name for name in (*world.topics, *things_in_view(view)) if name in known),
            *(
                name
                for name, s in world.subjects.items()
                if side_of(view, who, name) and view.holds(s.when)
            ),
        ]
        yield from (Action("ask", person=who, topic=topic) for topic in dict.fromkeys(topics))


def _showings(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action("show", person=who, thing=thing) for thing in view.things_at(PLAYER))


def _only_their_piece(view: View, action: Action) -> Action | None:
    """A visitor with no beats says what they came to say, whatever they are asked."""
    return None if view.beats(action.visitor) else Action("address", visitor=action.visitor)


VERBS = (
    Verb(
        name="ask",
        patterns=(
            "ask {person} about {topic}",
            "ask {person} what he|she|they thinks|think of|about {topic}",
            "what does {person} think of|about {topic}",
            "talk|speak|chat [to|with] {person} about {topic}",
            "question {person} about {topic}",
            "quiz|query|consult|interrogate {person} about|on|regarding {topic}",
            "ask {person} regarding|re|of|for {topic}",
            "ask {person} what he|she|they knows|know|makes|make of|about {topic}",
            "ask {person} opinion of|on|about {topic}",
            "ask about {topic} to|from|with {person}",
            "discuss {topic} with {person}",
            "talk|speak|chat about {topic} to|with {person}",
            "bring up {topic} with {person}",
            "mention {topic} to {person}",
            "what does {person} know about {topic}",
            "find out what {person} thinks|knows of|about {topic}",
            "ask {person} {topic}",
        ),
        help="Ask about a subject, a thing, or what they think of someone.",
        family="People",
        check=is_here,
        timed=_takes_time,
        carry_out=_ask,
        offers=_questions,
    ),
    Verb(
        name="show",
        patterns=(
            "show {thing} to {person}",
            "show {person} {thing}",
            "present|display {thing} to {person}",
            "let|have {person} see|read|look [at] {thing}",
            "show to {person} {thing}",
            "read {thing} to {person}",
        ),
        all_of="carried",
        help="Let someone see a thing, and keep it.",
        family="People",
        check=lambda view, action: is_here(view, action) or is_showable(view, action),
        takes_first=always,
        carry_out=_show,
        offers=_showings,
    ),
    Verb(
        name="consult",
        patterns=("ask {visitor} about {topic}", "talk|speak [to|with] {visitor} about {topic}"),
        help="Ask a visitor about something.",
        family="",
        instead=_only_their_piece,
        check=is_in_earshot,
        timed=_takes_time,
        carry_out=_ask,
        offers=lambda view: (),
    ),
)
