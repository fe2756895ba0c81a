"""The action that the player's own words come to, with the words attached."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinfolk.actions.verb import Action, OwnWords
from kinfolk.conversation.beats import telling_of
from kinfolk.parser.act_senses import of_an_act
from kinfolk.parser.phrasing import kind_of
from kinfolk.parser.senses import Sense
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct, behaviours
from kinfolk.parser.utterances import Utterance
from kinfolk.state.view import View

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice


_SURE_ENOUGH = 0.7


def settled(utterance: Utterance, view: View, voice: "TurnVoice | None") -> Utterance:
    """The model is asked what was meant, but only where the parser was unsure."""
    if not (voice and utterance.sense):
        return utterance
    if utterance.sense.action.verb == "stump":
        action = _with_a_verdict(utterance.sense.action, utterance, view, voice)
        return replace(utterance, sense=replace(utterance.sense, action=action))
    return _as_an_act(utterance, view, voice)


def _with_a_verdict(stump: Action, utterance: Utterance, view: View, voice: "TurnVoice") -> Action:
    """The nearest beat is told if it was meant, and if not there is no call to ask back."""
    nearest = stump.beat or stump.rival
    telling = telling_of(view, utterance.to, nearest)
    if not (telling and telling.beat.asked):
        return stump
    chance = voice.chance_of_asking(utterance.words, telling.beat.asked[0])
    if chance is None:
        return stump
    if chance >= _SURE_ENOUGH:
        return replace(stump, verb="broach", beat=nearest, rival="")
    if kind_of(utterance.words) == "remark":
        return replace(stump, verb="remark", beat="", rival="")
    return replace(stump, beat="", rival=nearest)


def _as_an_act(utterance: Utterance, view: View, voice: "TurnVoice") -> Utterance:
    heard = utterance.sense.act if utterance.sense else None
    if not (heard and not heard.sure and utterance.to in view.story.people):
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
