"""Words taken as thanks, an insult, an argument or the like; or as a mere question or remark."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.verb import Action
from kinfolk.conversation.replies import awaited_by
from kinfolk.conversation.topics import beat_about, has_a_view
from kinfolk.parser.phrasing import SMALL_WORDS
from kinfolk.parser.senses import Address, Sense
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct
from kinfolk.state.view import View
from kinfolk.text.words import words_in

_VERBS = {"accuse": "confront"}
_FRIENDLY, _AMID_A_QUESTION, _SMALL_TALK = 0.9, 0.45, 0.48
_ONLY_ITS_NAME, _NEAR_A_TOPIC, _QUESTION, _REMARK = 0.7, 0.32, 0.3, 0.15
_OPEN_ENDED = frozenset(words_in("thoughts opinion view make feel hear news story deal explain"))


def act_senses(said: Address) -> Iterator[Sense]:
    heard, view = said.heard, said.view
    if heard.act == "farewell" or (said.cue("goodbye") and not said.is_a_question):
        yield Sense(heard.score if heard.act == "farewell" else 0.9, said.to_them(Action("farewell")))
    if said.who not in view.story.people:
        yield from _to_a_visitor(said)
    elif heard.act == "ask":
        yield from _question(said)
    elif heard.act not in ("none", "farewell"):
        # "That would be lovely" is an answer before it is praise.
        is_answering = awaited_by(view, said.who) and heard.act not in (*HOSTILE, "persuade")
        score = heard.score * (1 if heard.act in HOSTILE else _FRIENDLY)
        yield of_an_act(
            view, said.who, heard, min(score, _AMID_A_QUESTION) if is_answering else score
        )
    elif heard.chat:
        yield of_an_act(view, said.who, heard, _SMALL_TALK)
    if said.is_a_question and view.story.converses:
        yield Sense(_QUESTION, said.to_them(Action("stump")))
    else:
        yield Sense(_REMARK, said.to_them(Action("remark")), act=heard)


def of_an_act(view: View, who: str, heard: SpeechAct, score: float) -> Sense:
    """Always something that a typed verb could have done."""
    # In council, to be for an option and give no reason is to propose it.
    if heard.act == "persuade" and view.state.sitting and not (heard.value or heard.fact):
        heard = replace(heard, act="propose")
    action = Action(_VERBS.get(heard.act, heard.act), person=who)
    match heard.act:
        case "persuade":
            action = replace(action, option=heard.option, value=heard.value, fact=heard.fact)
        case "propose":
            action = Action("propose", option=heard.option)
        case "ask":
            action = replace(action, topic=heard.topic or "something_else")
        case "greet" if view.story.converses:
            return Sense(score, action, act=heard)
        case "greet" | "none":
            action = replace(action, verb="talk")
    words = (
        {"option": view.chapter.options[heard.option].name} if heard.option and view.chapter else {}
    )
    return Sense(score, action, view.clause(f"taken_{heard.act}", **words), heard.doubtful, heard)


def _question(said: Address) -> Iterator[Sense]:
    """A topic answers a question that only names it. To any other, it is only offered."""
    view, topic = said.view, said.heard.topic
    if not view.story.converses or view.state.sitting:
        yield of_an_act(view, said.who, said.heard, _ONLY_ITS_NAME if topic else _QUESTION)
    elif topic and _only_names(said, topic):
        is_answered = has_a_view(view, said.who, topic)
        yield Sense(
            _ONLY_ITS_NAME if is_answered else _NEAR_A_TOPIC,
            said.to_them(Action("ask", topic=topic)),
        )
    elif topic and (telling := beat_about(view, said.who, topic)) and not telling.beat.asked:
        yield Sense(_NEAR_A_TOPIC, said.to_them(Action("stump", beat=telling.name)))


def _only_names(said: Address, topic: str) -> bool:
    name = said.reader.lexicon.topics.words.get(topic, set())
    words = set(words_in(" ".join(said.words)))
    return words <= name | SMALL_WORDS | _OPEN_ENDED and words.isdisjoint(
        ("why", "when", "where", "how")
    )


def _to_a_visitor(said: Address) -> Iterator[Sense]:
    """One with no beats has only their piece to say, whatever is said to them."""
    view, heard = said.view, said.heard
    if not view.beats(said.who) or heard.act == "greet" or heard.chat:
        yield Sense(_SMALL_TALK, Action("address", visitor=said.who))
    elif heard.topic and _only_names(said, heard.topic):
        yield Sense(_ONLY_ITS_NAME, Action("consult", visitor=said.who, topic=heard.topic))
