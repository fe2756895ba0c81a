"""What is worth saying or doing to the people who are present. No proof rests on it."""

from collections.abc import Iterator
from functools import lru_cache

from kinfolk.actions.reach import things_in_view
from kinfolk.actions.verb import Action
from kinfolk.conversation.beats import is_an_exchange, telling_of
from kinfolk.conversation.lies import disproofs
from kinfolk.conversation.replies import awaited_by, written_replies
from kinfolk.mechanics import needs
from kinfolk.plot.contents import contents_of
from kinfolk.plot.story_causes import matters
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

_KIND = ("talk", "help", "praise", "thank", "comfort", "apologise", "make amends", "insult")


def social_moves(view: View) -> Iterator[Action]:
    for who in filter(view.is_present, view.story.speakers):
        yield from _talk(view, who)
        if who in view.story.people:
            yield from (Action(verb, person=who) for verb in _plain_verbs(view, who))
            yield from _for_privacy(view, who)
            yield from _with_things(view, who)


def _talk(view: View, who: str) -> Iterator[Action]:
    to = {"person": who} if who in view.story.people else {"visitor": who}

    def say(verb: str, **slots: str) -> Action:
        return Action(verb, **to, **slots)  # type: ignore[arg-type]

    for name in _beats_that_matter(view.story, who, view.state.clock.chapter):
        telling = telling_of(view, who, name)
        can_be_asked = telling and (telling.beat.asked or telling.beat.about)
        if telling and can_be_asked and (is_an_exchange(view, telling) or telling.version.replies):
            yield say("broach", beat=name)
    for reply in written_replies(view, who, awaited_by(view, who)):
        yield say("respond", reply=reply)
    for proof, _ in disproofs(view, who):
        yield say("disprove", **{"fact" if proof in view.story.facts else "thing": proof})


@lru_cache(maxsize=256)
def _beats_that_matter(story: Story, who: str, chapter: int) -> list[str]:
    beats = story.season(who, chapter).beats.items()
    return [name for name, beat in beats if matters(story, who, name, beat)]


def _plain_verbs(view: View, who: str) -> Iterator[str]:
    if view.story.uses.trust:
        yield from _KIND
    if needs.open_needs(view, who):
        yield "help"
    if view.season(who).raised:
        yield "talk"
    if view.state.lies:
        yield "reproach"
    if f"room.{who}" in contents_of(view.story).decided_by:
        yield from ("ask to follow", "ask to leave", "ask to wait")
    if view.secret(who) == "suspected":
        yield "confront"
    if view.secret(who) == "confessed":
        yield "urge confession"


def _for_privacy(view: View, who: str) -> Iterator[Action]:
    others = [other for other in view.people_in(view.here) if other != who]
    is_private = any(beat.private for beat in view.season(who).beats.values())
    if others and (is_private or view.secret(who) == "suspected"):
        yield from (Action(verb, person=who) for verb in ("take aside", "ask to follow"))
        yield from (Action("ask to leave", person=other) for other in others)


def _with_things(view: View, who: str) -> Iterator[Action]:
    story, person = view.story, view.story.people[who]
    wanted = [person.needs[name].bring for name in needs.open_needs(view, who)]
    yield from (Action("ask for", person=who, thing=thing) for thing in view.things_at(who))
    for thing in view.things_at(PLAYER):
        if thing in (*wanted, *person.likes) or f"at.{thing}" in contents_of(story).decided_by:
            yield Action("give", person=who, thing=thing)
    if view.state.lies:
        fixtures = (thing for thing in things_in_view(view) if story.things[thing].fixed)
        yield from (Action("show", person=who, thing=thing) for thing in fixtures)
