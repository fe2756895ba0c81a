"""Verbs that are only data, and a story's responses, which can take over or follow any verb."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Literal

from kinfolk.actions.reach import is_carried, is_in_view, is_showable, name_of
from kinfolk.actions.verb import Action, Refusal, Verb, is_here
from kinfolk.mechanics import effects
from kinfolk.state.draft import Draft
from kinfolk.state.events import Shown
from kinfolk.state.paths import expression
from kinfolk.state.view import View
from kinfolk.story.schema.verbs import Response, VerbSpec
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import definite

WALKS = ("go to", "go back", "go in", "exit", "find", "seek")
_BY_SIGHT = ("examine", "read", "search", "look in")
_PARTING_WITH = ("give", "drop", "put in", "put on")

Keyed = tuple[str, Response]
"""A response, with the key under which its use is noted."""
Misfit = Literal["", "verb", "noun", "room", "once", "when", "reach", "dark"]


def plain_verbs(story: Story) -> Iterator[Verb]:
    """The story's own come first, so that they win any words that a stock verb shares."""
    own = story.world.verbs
    for name, spec in (own | {n: s for n, s in story.rules.verbs.items() if n not in own}).items():
        yield Verb(
            name=name,
            patterns=_patterns(spec),
            help=spec.help,
            family="This story's own" * (name in own),
            own=name in own,
            timed=spec.takes_time,
            costly=spec.costly,
            instead=_go_on_listening if name == "listen" else None,
            check=_at_hand,
            carry_out=partial(_reply, spec, name in own),
            offers=partial(_offers, name) if name in own else lambda view: (),
        )


def _patterns(spec: VerbSpec) -> tuple[str, ...]:
    """What is done to a person may be done for a reason: "accuse ann of murder"."""
    plain = [command.lower() for command in spec.commands]
    ending_in_a_person = (command for command in plain if command.endswith("{person}"))
    reasons = (f"{c} of|for|over {{ignored}}" for c in ending_in_a_person if "{ignored}" not in c)
    return (*plain, *reasons)


def _go_on_listening(view: View, action: Action) -> Action | None:
    overhearing = view.here in view.state.encounters and action.thing in ("", *view.story.people)
    return Action("wait") if overhearing else None


def is_for_the_absent(story: Story, verb: str) -> bool:
    own = story.world.verbs.get(verb)
    return own.anywhere if own else verb == "find"


def _at_hand(view: View, action: Action) -> Refusal:
    absent = (
        action.person and not is_for_the_absent(view.story, action.verb) and is_here(view, action)
    )
    return absent or is_in_view(view, action)


def _words(view: View, action: Action) -> dict[str, str]:
    who = action.person or action.thing
    words = view.naming(who) if who in view.story.people else {}
    nouns = {"thing": action.thing or action.visitor, "second": action.second}
    return words | {blank: name_of(view, noun) for blank, noun in nouns.items() if noun}


def _reply(spec: VerbSpec, is_own: bool, draft: Draft, action: Action) -> None:
    who = action.person or action.thing
    prose = spec.alone if not who else spec.to_person if who in draft.story.people else ()
    words = _words(draft, action)
    if not is_own:
        words |= {blank: definite(words[blank]) for blank in ("thing", "second") if blank in words}
    if text := draft.prose(prose or spec.text, words):
        draft.events.append(Shown(text))
    else:
        draft.tell("nothing_happens")


def _offers(verb: str, view: View) -> Iterator[Action]:
    """An own verb is suggested for the nouns that the story has a response to."""
    slots = " ".join(view.story.world.verbs[verb].commands[:1])
    slot = next((slot for slot in ("thing", "person") if f"{{{slot}}}" in slots), "")
    if not slot:
        yield Action(verb)
    elif "{second}" not in slots:
        nouns = (noun for _, response in view.story.responses_to(verb) for noun in response.noun)
        scenery = view.story.scenery[view.here].items()
        ids = {name: noun for noun, item in scenery for name in item.ids}
        for noun in dict.fromkeys(ids.get(noun, noun) for noun in nouns):
            if slot == "thing":
                yield Action(verb, thing=noun)
            elif noun in view.story.people:
                yield Action(verb, person=noun)


def response_to(view: View, action: Action, after: bool) -> Keyed | None:
    """The first that fits. They are written to the player, so a character's action has none."""
    for keyed in view.story.responses_to(action.verb) if action.actor == PLAYER else ():
        if keyed[1].after == after and not misfit(view, action, *keyed):
            return keyed
    return None


def response_in_place_of(view: View, verb: Verb, action: Action) -> Keyed | None:
    """The first that fits, unless one that is written earlier would follow the verb's own work."""
    found = response_to(view, action, after=False)
    earlier = _after_responses(view, action, before=found[1]) if found else []
    done = rehearsal(view, verb, action) if earlier else None
    return None if done and response_to(done, action, after=True) in earlier else found


def rehearsal(view: View, verb: Verb, action: Action) -> Draft | None:
    """Things as the verb's own work would leave them, if it would be done."""
    if (verb.instead and verb.instead(view, action)) or verb.check(view, action):
        return None
    trial = Draft(view.story, view.state)
    left = verb.carry_out(trial, action)
    for _ in view.story.rooms if verb.walking else ():
        left = left and verb.carry_out(trial, left)
    return trial


def _after_responses(view: View, action: Action, before: Response) -> list[Keyed]:
    earlier = takewhile(lambda keyed: keyed[1] is not before, view.story.responses_to(action.verb))
    return [keyed for keyed in earlier if keyed[1].after]


def misfit(view: View, action: Action, key: str, response: Response) -> Misfit:
    """The first of its keys that the action does not meet, if any."""
    nouns, scenery = action.nouns, view.story.scenery[view.here]
    nouns.update(*(scenery[noun].ids for noun in action.nouns if noun in scenery))
    is_general = view.story.is_for_any_verb(response) and action.verb not in response.verb
    if action.verb in response.but or (is_general and _is_spared(view, action, response)):
        return "verb"
    if not nouns.isdisjoint(response.but):
        return "noun"
    if not all(not wanted or nouns & {*wanted} for wanted in (response.noun, response.second)):
        return "noun"
    if response.room and view.here not in response.room:
        return "room"
    if response.once and key in view.state.responses:
        return "once"
    if not view.holds(response.when):
        return "when"
    # A rule of the place, such as its darkness, does not wait to see what was meant.
    needs_its_noun = not response.after and (response.noun or response.second or not is_general)
    if needs_its_noun and _is_out_of_reach(view, action):
        return "reach"
    return "dark" if needs_its_noun and _is_too_dark(view, action, response) else ""


def _is_spared(view: View, action: Action, response: Response) -> bool:
    """A walk is judged by its steps, each of which is a `go`."""
    is_a_walk = action.verb in WALKS and (not response.after or "go" in response.but)
    return is_a_walk or view.state.mode != "day"


def _is_too_dark(view: View, action: Action, response: Response) -> bool:
    """It gives no sight of anything, unless it was written with the dark in mind."""
    if action.verb not in _BY_SIGHT or not view.is_dark(view.here):
        return False
    paths = (path for each in response.when for path in expression(view.story, each.text).paths)
    return not any(path.text.startswith("dark.") for path in paths)


def _is_out_of_reach(view: View, action: Action) -> bool:
    if action.visitor and action.verb != "seek":
        return action.visitor not in view.things_at(view.here)
    if action.verb == "show" and is_showable(view, action):
        return True
    return bool(
        _at_hand(view, action) or (action.verb in _PARTING_WITH and is_carried(view, action))
    )


def respond(key: str, response: Response, draft: Draft, action: Action) -> None:
    if response.once:
        draft.state.responses[key] = True
    draft.show(response.text, _words(draft, action))
    effects.apply(draft, response.then)


def follow_up(draft: Draft, action: Action) -> None:
    if found := response_to(draft, action, after=True):
        respond(*found, draft, action)
