"""The actions that are worth trying at a point in a game.

In a story with no people they are all that can change anything, which a proof relies on.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import get_args

from kinfolk import engine
from kinfolk.actions.reach import things_in_view
from kinfolk.actions.verb import Action, Verb
from kinfolk.conversation.beats import is_an_exchange, telling_of
from kinfolk.conversation.lies import disproofs
from kinfolk.conversation.replies import awaited_by, written_replies
from kinfolk.mechanics import needs
from kinfolk.plot.contents import contents_of
from kinfolk.plot.story_causes import matters
from kinfolk.state.view import View
from kinfolk.story.schema.verbs import Response
from kinfolk.story.schema.world import Direction
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import BLANK

_WORLDLY = (
    "go", "wait", "search", "take", "open", "close", "lock", "unlock", "wear", "take off",
    "address",
)  # fmt: skip
_PARTING = ("drop", "put in", "put on")
_KIND = ("talk", "help", "praise", "thank", "comfort", "apologise", "make amends", "insult")


def moves(view: View, every_walk: bool = False) -> list[Action]:
    verbs = engine.verbs(view.story, view.state.mode)
    found = list(_by_day(view, every_walk) if view.state.mode == "day" else _in_a_pause(view))
    for verb in verbs.values():
        if live := _live_responses(view, verb):
            found += _for_responses(view, verb, live)
    return [action for action in dict.fromkeys(found) if action.verb in verbs]


def _in_a_pause(view: View) -> Iterator[Action]:
    looking = ("look", "examine", "read", "inventory")
    verbs = engine.verbs(view.story, view.state.mode)
    yield from engine.sensible_actions(view, [verb for verb in verbs if verb not in looking])
    yield from _studies(view)


def _studies(view: View) -> Iterator[Action]:
    for name in things_in_view(view):
        if view.story.things[name].then and name not in view.state.studied:
            yield from (Action(verb, thing=name) for verb in ("read", "examine"))


def _by_day(view: View, every_walk: bool) -> Iterator[Action]:
    story, verbs = view.story, engine.verbs(view.story)
    chores = [name for name, verb in verbs.items() if verb.own and name not in story.world.verbs]
    yield from engine.sensible_actions(view, [*_WORLDLY, *chores, *["go to"] * every_walk])
    yield from _studies(view)
    in_view = things_in_view(view)
    yield from (Action("search", thing=name) for name in in_view if story.things[name].holds)
    parting = engine.sensible_actions(view, _PARTING)
    yield from (action for action in parting if action.thing in worth_leaving(story))
    if story.responses_to("drop"):
        spots = [*story.scenery[view.here], view.here, *in_view]
        for name, spot in product(filter(worth_leaving(story).__contains__, in_view), spots):
            yield Action("put on", thing=name, second=spot)
    if story.responses_to("wait"):
        # Some other way of letting a tick pass may be needed.
        for verb in (verb for verb in verbs.values() if verb.timed is not False):
            yield from _for_responses(view, verb, [])
    for who in filter(view.is_present, story.speakers):
        yield from _talk(view, who)
        if who in story.people:
            yield from _dealings(view, who)


@lru_cache(maxsize=4)
def worth_leaving(story: Story) -> frozenset[str]:
    """The things that it might ever help to put down. Any other is as well kept in hand."""
    handling = ("take", "drop", "put in", "put on", "give", "wear", "take off")
    responses = [response for verb in handling for _, response in story.responses_to(verb)]
    placed = {name for effects in story.effects for name in effects.place.values()}
    if story.responses_to("open") or any(not response.noun for response in responses):
        return frozenset(story.things)
    named = {noun for r in story.world.responses for noun in (*r.noun, *r.second, *r.but)}
    read = {
        path.partition(".")[2] for path in contents_of(story).decided_by if _is_of_a_thing(path)
    }
    return frozenset(
        name
        for name, thing in story.things.items()
        if name in read
        or (name in named and responses)
        or name in placed
        or thing.light
        or thing.when
        or thing.holds
        or name in story.visitors
    )


def _is_of_a_thing(path: str) -> bool:
    return path.startswith(("has.", "at.", "worn."))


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


def _dealings(view: View, who: str) -> Iterator[Action]:
    story, person = view.story, view.story.people[who]
    wanted = [person.needs[name].bring for name in needs.open_needs(view, who)]
    verbs = list(_KIND) if story.uses.trust else ["help"] * bool(wanted)
    verbs += ["talk"] * bool(view.season(who).raised) + ["reproach"] * bool(view.state.lies)
    is_suspected = view.secret(who) == "suspected"
    if is_suspected or any(beat.private for beat in view.season(who).beats.values()):
        verbs += ["take aside", "ask to follow"] * (len(view.people_in(view.here)) > 1)
        others = (other for other in view.people_in(view.here) if other != who)
        yield from (Action("ask to leave", person=other) for other in others)
    if f"room.{who}" in contents_of(story).decided_by:
        verbs += ["ask to follow", "ask to leave", "ask to wait"]
    verbs += ["confront"] * is_suspected + ["urge confession"] * (view.secret(who) == "confessed")
    yield from (Action(verb, person=who) for verb in verbs)
    yield from (Action("ask for", person=who, thing=thing) for thing in view.things_at(who))
    for thing in view.things_at(PLAYER):
        if thing in (*wanted, *person.likes) or f"at.{thing}" in contents_of(story).decided_by:
            yield Action("give", person=who, thing=thing)
    fixtures = (thing for thing in things_in_view(view) if story.things[thing].fixed)
    for thing in fixtures if view.state.lies else ():
        yield Action("show", person=who, thing=thing)


def _live_responses(view: View, verb: Verb) -> list[Response]:
    """Those that do something, and that might fit. One that follows a verb is judged after it."""
    return [
        response
        for key, response in view.story.responses_to(verb.name)
        if response.then or response.does or response.takes_time
        if not (response.once and key in view.state.responses)
        if response.after
        or verb.parts_with
        or verb.name in ("give", "show", "wear")
        or ((not response.room or view.here in response.room) and view.holds(response.when))
    ]


def _for_responses(view: View, verb: Verb, live: list[Response]) -> Iterator[Action]:
    """Each slot takes every noun that some response names, and a few that none does."""
    responses = [response for _, response in view.story.responses_to(verb.name)]
    named = dict.fromkeys(noun for r in responses for noun in (*r.noun, *r.second, *r.but))
    wanted = [({*r.noun}, {*r.second}) for r in live] or [(set(), set())]
    scenery = view.story.scenery[view.here]
    for slots in _forms(verb.patterns):
        choices = [_nouns_for(view, verb, slot, named) for slot in slots]
        for nouns in product(*choices):
            called = {*nouns, *(name for n in nouns if n in scenery for name in scenery[n].ids)}
            if any(all(not some or some & called for some in both) for both in wanted):
                yield Action(verb.name, **dict(zip(slots, nouns, strict=True)))  # type: ignore[arg-type]


@lru_cache(maxsize=512)
def _forms(patterns: tuple[str, ...]) -> list[tuple[str, ...]]:
    found = (tuple(sorted(BLANK.findall(pattern))) for pattern in patterns)
    return [slots for slots in dict.fromkeys(found) if not {"here", "ignored"} & {*slots}]


def _nouns_for(view: View, verb: Verb, slot: str, named: dict[str, None]) -> list[str]:
    story = view.story
    if slot in ("thing", "second"):
        scenery = story.scenery[view.here]
        ids = {name: noun for noun, item in scenery.items() for name in item.ids}
        in_view, held = things_in_view(view), view.things_at(PLAYER)
        is_of_the_world = (
            verb.name not in (*story.world.verbs, *story.rules.verbs) or verb.name == "wear"
        )
        unnamed = ([t for t in some if t not in named][:1] for some in (held, in_view, scenery))
        nouns = [ids.get(noun, noun) for noun in named if noun not in get_args(Direction)]
        nouns += in_view if is_of_the_world else [noun for some in unnamed for noun in some]
        return list(
            dict.fromkeys((*nouns, *[n for n in scenery if n not in named][:1], view.here, PLAYER))
        )
    domains = {
        "person": (*story.people, PLAYER),
        "other": story.people,
        "visitor": story.visitors,
        "room": story.rooms,
        "way": get_args(Direction),
        "topic": (*named, PLAYER),
        "choice": verb.choices,
        "option": view.chapter.options if view.chapter else (),
        "reply": ("yes",),
    }
    return list(domains.get(slot, ()))
