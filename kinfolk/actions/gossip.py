"""Passing on what you know. The player's `tell` and the characters' gossip are one act."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Refusal, Verb, is_here
from kinfolk.mechanics import secrets
from kinfolk.mechanics.fact_phrases import age, quoting, recount
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.memory import recall, vividness
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.witnesses import pass_on
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER, secret_topic
from kinfolk.text.templates import listed


def confide(draft: Draft, teller: str, hearer: str, deed: Deed) -> bool:
    """Returns whether it was news to the hearer."""
    if teller != PLAYER and (memory := recall(draft, teller, deed)):
        _overheard(draft, teller, hearer, memory)
    news = pass_on(draft, teller, hearer, deed)
    if deed.kind == "secret":
        secrets.expose(draft, teller, deed.actor)
    return news


def _overheard(draft: Draft, teller: str, hearer: str, memory: Memory) -> None:
    """Gossip is whispered if it is private or its subject is in the room. Else all present hear."""
    deed, room = memory.deed, draft.state.rooms[teller]
    hushed = draft.rules.deeds[deed.kind].private or draft.state.rooms[deed.actor] == room
    if draft.sees(teller) and not draft.talking:
        other = draft.story.name(hearer)
        if hushed and deed.actor != teller:
            draft.tell(
                "whisper_about_you" if deed.actor == PLAYER else "whisper", teller, other=other
            )
        else:
            speak(draft, teller, "gossip", hearer, **quoting(draft, memory, teller, hearer))
            pass_on(draft, teller, PLAYER, deed)
    if not hushed:
        for bystander in draft.people_in(room):
            if bystander not in (teller, hearer):
                pass_on(draft, teller, bystander, deed)


def _deed(view: View, hearer: str, topic: str) -> Deed | None:
    """A secret is told only when named. A person's name gives the best other news of them."""
    for who in view.story.people:
        if topic == secret_topic(who):
            return secrets.secret_of(view, who) if secrets.player_knows(view, who) else None
    news = [
        memory
        for memory in view.state.minds[PLAYER].working
        if hearer not in (*memory.shared, memory.deed.actor)
        and (
            topic in (memory.deed.actor, memory.deed.target)
            or memory.deed.about == label("subject", topic)
        )
    ]
    return max(news, key=lambda memory: vividness(view, memory)).deed if news else None


def _topics(view: View, hearer: str) -> list[str]:
    others = [who for who in view.story.people if who != hearer]
    return [topic for topic in (*others, *map(secret_topic, others)) if _deed(view, hearer, topic)]


def _in_words(view: View, topic: str) -> str:
    if topic in view.story.people:
        return view.story.name(topic)
    owner = next(who for who in view.story.people if topic == secret_topic(who))
    return view.clause("their_secret", **view.naming(owner))


def _check(view: View, action: Action) -> Refusal:
    who = action.person
    if refusal := is_here(view, action):
        return refusal
    if action.topic == secret_topic(who) and secrets.player_knows(view, who):
        return told(view, "own_secret", who)
    if _deed(view, who, action.topic):
        return None
    topics = [_in_words(view, topic) for topic in _topics(view, who)]
    return told(view, "other_news" if topics else "no_news", who, topics=listed(topics, "or"))


def _tell(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    if deed := _deed(draft, who, action.topic):
        draft.tell("you_tell", who, deed=recount(draft, deed), age=age(draft, deed.tick))
        if not confide(draft, PLAYER, who, deed):
            speak(draft, who, "knew_already")
            return
        if draft.mood(who).talks:
            speak(draft, who, "hear_secret" if deed.kind == "secret" else "hear_news")
        else:
            speak(draft, who, "rebuff")
        earn(draft, who, PLAYER, "told_secret" if deed.kind == "secret" else "news")


def _offers(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action("tell", person=who, topic=topic) for topic in _topics(view, who))


VERBS = (
    Verb(
        name="tell",
        patterns=(
            "tell {person} about {topic}",
            "tell|inform {person} [about|of] {topic}",
            "gossip to|with {person} about {topic}",
        ),
        costly=True,
        help="Pass on what you have seen or heard of someone, or NAME's secret.",
        family="People",
        guessable=False,
        check=_check,
        carry_out=_tell,
        offers=_offers,
    ),
)
