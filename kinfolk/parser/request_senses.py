"""Words taken as asking what someone has seen, feels or wants, or as asking them to act."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kinfolk.actions.verb import Action
from kinfolk.mechanics.needs import asked_needs
from kinfolk.mechanics.secrets import has_confessed
from kinfolk.parser.phrasing import without_lead_in
from kinfolk.parser.referents import referents
from kinfolk.parser.senses import Address, Sense
from kinfolk.story.story import PLAYER
from kinfolk.text.words import SMALL_WORDS, words_in

_CUED, _BELOW_A_BEAT, _UNLESS_A_BEAT, _ORDERED = 0.9, 0.72, 0.55, 0.33
_LONGEST_NAME = 3
_ENQUIRIES = ("doing", "feeling", "needs", "hopes", "news", "vote")
_PLAIN_REQUESTS = ("take aside", "ask to leave", "ask to follow", "urge confession")
_URGING = re.compile(
    r"(?:(?:please|just|now|so|then|well|look|kindly|maybe|perhaps|i think|go and|go on and"
    r"|(?:can|could|would|will|might) you(?: mind)?|do you mind|do you think you could"
    r"|why do not you|why not|i (?:need|want|would like) you to|it is (?:high )?time (?:to|you)"
    r"|you (?:really )?(?:should|must|ought to|have to|need to|had better|would better|could"
    r"|have got to)) )+"
)
_SUPPOSING = re.compile(r"would you .* if (?!you (?:do not mind|please|can|would|could))")
_COMMANDING = re.compile(r"^please | please$|^i (?:need|want|order|command) you to |^you must ")


class _Named(NamedTuple):
    """A clause with "someone", "somewhere" and "something" in place of what it names."""

    clause: str
    person: str = ""
    room: str = ""
    thing: str = ""


def _named(said: Address, clause: str) -> _Named:
    lexicon, story = said.reader.lexicon, said.view.story
    words, left, found = clause.split(), list[str](), dict[str, str]()
    kinds = {"someone": lexicon.people, "somewhere": lexicon.rooms, "something": lexicon.things}
    while words:
        spans = (
            (length, blank, ids[0])
            for length in range(min(_LONGEST_NAME + 1, len(words)), 0, -1)
            for blank, nouns in kinds.items()
            if _may_be_a_name(words[:length]) and blank not in found
            if (ids := nouns.named(words_in(" ".join(words[:length])))) and ids[0] != PLAYER
        )
        length, blank, noun = next(spans, (1, words[0], ""))
        if blank in ("he", "she", "him", "her") and "someone" not in found:
            noun = next(
                (s for s in referents(said.view, said.who, [blank])[:1] if s in story.people), ""
            )
            blank = "someone" if noun else blank
        found |= {blank: noun} if noun else {}
        left.append(blank)
        del words[:length]
    return _Named(" ".join(left), *(found.get(blank, "") for blank in kinds))


def _may_be_a_name(words: list[str]) -> bool:
    """A small word alone is none: "how will you vote" is not about a will."""
    return bool(words_in(words[-1])) and (len(words) > 1 or words[0] not in SMALL_WORDS)


def request_senses(said: Address) -> Iterator[Sense]:
    is_a_person = said.who in said.view.story.people
    for clause in said.clauses[-4:] if is_a_person else ():
        yield from _enquiry(said, _named(said, " ".join(without_lead_in(clause.split()))))
        bare = _URGING.sub("", f"{clause} ", count=1).strip() if _URGING.match(clause) else clause
        is_an_interjection = bare == "wait" and clause != said.clauses[-1]
        if not (_SUPPOSING.match(clause) or is_an_interjection):
            yield from _request(said, _named(said, bare))
    last = said.clauses[-1] if said.clauses else ""
    is_commanding = _COMMANDING.search(last) and not said.is_a_question
    if said.is_an_order or is_commanding or said.cue("order"):
        yield Sense(_ORDERED, said.to_them(Action("order")))


def _enquiry(said: Address, named: _Named) -> Iterator[Sense]:
    def asks(cue: str) -> bool:
        return bool(said.cue(cue, [named.clause]))

    def enquiry(choice: str, other: str = "", room: str = "") -> Sense:
        return Sense(_CUED, said.to_them(Action("enquire", choice=choice, other=other, room=room)))

    if asks("whereabouts") and (named.person or named.room):
        yield enquiry("whereabouts", named.person, named.room * (not named.person))
    elif asks("opinion") and named.person:
        yield Sense(
            _CUED if said.view.story.people[said.who].topics.get(named.person) else _BELOW_A_BEAT,
            said.to_them(Action("ask", topic=named.person)),
        )
    elif asks("opinion of me"):
        yield Sense(_CUED, said.to_them(Action("ask", topic=PLAYER)))
    elif choice := next(filter(asks, _ENQUIRIES), ""):
        yield enquiry(choice, named.person * (choice == "news"))


def _request(said: Address, named: _Named) -> Iterator[Sense]:
    def asks(cue: str) -> bool:
        return bool(said.cue(cue, [named.clause]))

    def request(action: Action) -> Sense:
        return Sense(_CUED, said.to_them(action))

    if asks("urge apology") and named.person:
        yield request(Action("urge apology", other=named.person))
    elif asks("ask to wait"):
        yield request(Action("ask to wait", room=named.room))
    elif asks("warn"):
        yield request(Action("warn", topic=named.person or named.thing or named.room))
    elif asks("hand over") and (thing := _being_handed(said, named.thing)):
        yield request(Action("give", thing=thing))
    elif asks("found") and named.thing and named.thing == _being_handed(said, ""):
        yield request(Action("give", thing=named.thing))
    elif asks("ask for") and named.thing:
        yield request(Action("ask for", thing=named.thing))
    elif verb := next(filter(asks, _PLAIN_REQUESTS), ""):
        # With no secret confessed, "will you own up?" is about something else.
        if (
            verb != "urge confession"
            or not said.is_a_question
            or has_confessed(said.view, said.who)
        ):
            yield request(Action(verb))
    elif asks("intercede"):
        yield Sense(_UNLESS_A_BEAT, said.to_them(Action("order")))


def _being_handed(said: Address, named: str) -> str:
    """What is named, or else what they asked for, so long as the player has it."""
    view = said.view
    asked = (view.story.people[said.who].needs[name].bring for name in asked_needs(view, said.who))
    return next((t for t in ([named] if named else asked) if t in view.things_at(PLAYER)), "")
