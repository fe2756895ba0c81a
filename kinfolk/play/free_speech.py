"""The player's own words: who hears them, what act they are, and how that is shown and logged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.mechanics.lines import directed
from kinfolk.mechanics.logs import behaviour
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import SpeechAct, behaviours, hear
from kinfolk.parser.utterances import Utterance, action_for
from kinfolk.state.draft import told
from kinfolk.state.events import Event, Said, Speech, Told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice

_UNLABELLED = "speech"
_IN_PLACE_OF_WORDS = ("you_insult", "you_confront", "you_comfort", "you_argue")


@dataclass(frozen=True, slots=True)
class Taken:
    action: Action
    said: Said | None = None
    """Absent when the listener is a visitor, who has only the one thing to say."""
    kinds: tuple[str, ...] = ()


def take(utterance: Utterance, view: View, scope: Scope, voice: "TurnVoice | None") -> Taken:
    """Cue words go first, and the model is asked only when they leave it open."""
    story, words = view.story, utterance.words
    visitors = [thing for thing in scope.things if story.things[thing].talk]
    listener = utterance.to or scope.listener or next(iter(visitors), "")
    if not listener:
        raise KinfolkError(view.clause("nobody_to_hear"))
    if listener not in story.people:
        return Taken(Action("address", visitor=listener))
    heard, kinds = hear(words, story, scope, listener), behaviours(words, story)
    if voice and not heard.sure:
        heard = SpeechAct(voice.act_of(words))
    # In council, to be for an option and give no reason is to propose it.
    if heard.act == "persuade" and scope.tabled and not (heard.value or heard.fact):
        heard = replace(heard, act="propose")
    if voice and not kinds and heard.act not in ("greet", "ask"):
        kinds = [voice.behaviour_of(words)]
    said = Said(listener, words, _in_words(view, heard))
    return Taken(action_for(heard, listener), said, tuple(filter(None, kinds)))


def _in_words(view: View, heard: SpeechAct) -> str:
    if heard.option and view.chapter:
        return view.clause(f"taken_{heard.act}", option=view.chapter.options[heard.option].name)
    return view.clause(f"taken_{heard.act}")


def with_words(view: View, events: Sequence[Event], taken: Taken) -> tuple[Event, ...]:
    """The action's events, and those that tell of the words. None of these touches the state."""
    said = taken.said
    if said is None:
        return tuple(events)
    logged = (
        behaviour(view, PLAYER, kind, said.words, capital(said.taken))
        for kind in taken.kinds or (_UNLABELLED,)
    )
    opening: list[Event] = [said, told(view, "taken_as", said.to, what=said.taken)]
    answer = next((e for e in events if isinstance(e, Speech) and e.who == said.to), None)
    # Someone with business of their own answers small talk first, if a model can speak for them.
    if taken.action.verb == "talk" and answer and answer.act in ("remark", "request"):
        words = view.naming(said.to) | {"other": view.story.name(PLAYER)}
        opening.append(replace(directed(view, said.to, PLAYER, "talk", words), mood=answer.mood))
    fresh = (e for e in events if not (isinstance(e, Told) and e.phrase in _IN_PLACE_OF_WORDS))
    return (*opening, *fresh, *logged)
