"""The player's own words: who hears them, and what act they are."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinfolk.actions.verb import Action, OwnWords
from kinfolk.errors import KinfolkError
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import SpeechAct, behaviours, hear
from kinfolk.parser.utterances import Utterance, action_for
from kinfolk.state.view import View

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice


def take(utterance: Utterance, view: View, scope: Scope, voice: "TurnVoice | None") -> Action:
    """Cue words go first, and the model is asked only when they leave it open."""
    story, words = view.story, utterance.words
    visitors = [thing for thing in scope.things if story.things[thing].talk]
    listener = utterance.to or scope.listener or next(iter(visitors), "")
    if not listener:
        raise KinfolkError(view.clause("nobody_to_hear"))
    if listener not in story.people:
        return Action("address", visitor=listener)
    heard, kinds = hear(words, story, scope, listener), behaviours(words, story)
    if voice and not heard.sure:
        heard = SpeechAct(voice.act_of(words))
    # In council, to be for an option and give no reason is to propose it.
    if heard.act == "persuade" and scope.tabled and not (heard.value or heard.fact):
        heard = replace(heard, act="propose")
    if voice and not kinds and heard.act not in ("greet", "ask"):
        kinds = [voice.behaviour_of(words)]
    said = OwnWords(listener, words, _in_words(view, heard), tuple(filter(None, kinds)))
    return replace(action_for(heard, listener), said=said)


def _in_words(view: View, heard: SpeechAct) -> str:
    if heard.option and view.chapter:
        return view.clause(f"taken_{heard.act}", option=view.chapter.options[heard.option].name)
    return view.clause(f"taken_{heard.act}")
