"""The action that the player's own words come to, with the words attached."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kinfolk.actions.verb import Action, OwnWords
from kinfolk.parser.act_senses import of_an_act
from kinfolk.parser.beat_senses import nearest_beats
from kinfolk.parser.matcher import Reader
from kinfolk.parser.senses import Address, Sense
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct, behaviours
from kinfolk.parser.utterances import Utterance
from kinfolk.state.view import View

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice


_SURE_ENOUGH = 0.7
_MOST_JUDGED = 3


def settled(utterance: Utterance, reader: Reader, voice: "TurnVoice | None") -> Utterance:
    """The model is asked what was meant, but only where the parser was unsure."""
    if not (voice and (sense := utterance.sense)):
        return utterance
    if sense.action.verb in ("stump", "remark"):
        said = Address(utterance.words, utterance.to, reader)
        if action := _with_a_verdict(sense.action, said, voice):
            return replace(utterance, sense=replace(sense, action=action, taken_as=""))
    return _as_an_act(utterance, reader, voice)


def _with_a_verdict(action: Action, said: Address, voice: "TurnVoice") -> Action | None:
    """A beat that is near is told if it was meant. If none was, there is no call to ask back."""
    is_judged = False
    for telling in nearest_beats(said)[:_MOST_JUDGED]:
        if (chance := voice.chance_of_asking(said.typed, telling.beat.asked[0])) is None:
            break
        if chance >= _SURE_ENOUGH:
            return said.to_them(Action("broach", beat=telling.name))
        is_judged = True
    if not (is_judged and action.beat):
        return None
    return said.to_them(
        Action("stump", rival=action.beat) if said.is_a_question else Action("remark")
    )


def _as_an_act(utterance: Utterance, reader: Reader, voice: "TurnVoice") -> Utterance:
    view = reader.view
    heard = utterance.sense.act if utterance.sense else None
    if not (heard and not heard.sure and utterance.to in view.story.people):
        return utterance
    if (act := voice.act_of(utterance.words)) == "none":
        is_overruled = heard.act in HOSTILE
        remark = Sense(0, Action("remark", person=utterance.to), act=heard)
        return replace(utterance, sense=remark) if is_overruled else utterance
    sense = of_an_act(view, utterance.to, SpeechAct(act), 0)
    is_a_verb = sense.action.verb in reader.grammar.syntaxes
    return replace(utterance, sense=sense) if is_a_verb else utterance


def action_of(utterance: Utterance, view: View, voice: "TurnVoice | None") -> Action:
    sense, words = utterance.sense, utterance.words
    assert sense
    kinds = behaviours(words, view.story)
    if voice and not kinds and sense.act and sense.act.act not in ("greet", "farewell", "ask"):
        kinds = [voice.behaviour_of(words)]
    said = OwnWords(utterance.to, words, sense.taken_as, tuple(filter(None, kinds)))
    return replace(sense.action, said=said)
