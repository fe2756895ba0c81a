"""The action that the player's own words come to, with the words attached."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinfolk.actions.verb import Action, OwnWords
from kinfolk.parser.act_senses import of_an_act
from kinfolk.parser.senses import Sense
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct, behaviours
from kinfolk.parser.utterances import Utterance
from kinfolk.state.view import View

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice


def settled(utterance: Utterance, view: View, voice: "TurnVoice | None") -> Utterance:
    """The model is asked what act a remark is, but only if `hear` was unsure."""
    heard = utterance.sense.act if utterance.sense else None
    if not (voice and heard and not heard.sure and utterance.to in view.story.people):
        return utterance
    if (act := voice.act_of(utterance.words)) == "none":
        is_overruled = heard.act in HOSTILE
        remark = Sense(0, Action("remark", person=utterance.to), act=heard)
        return replace(utterance, sense=remark) if is_overruled else utterance
    sense = of_an_act(view, utterance.to, SpeechAct(act), 0)
    return replace(utterance, sense=sense)


def action_of(utterance: Utterance, view: View, voice: "TurnVoice | None") -> Action:
    sense, words = utterance.sense, utterance.words
    assert sense
    kinds = behaviours(words, view.story)
    if voice and not kinds and sense.act and sense.act.act not in ("greet", "farewell", "ask"):
        kinds = [voice.behaviour_of(words)]
    said = OwnWords(utterance.to, words, sense.taken_as, tuple(filter(None, kinds)))
    return replace(sense.action, said=said)
