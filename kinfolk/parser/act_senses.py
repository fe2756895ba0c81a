"""Words taken as thanks, an insult, an argument or the like; or as a mere question or remark."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.apologies import is_owed_an_apology
from kinfolk.actions.verb import Action
from kinfolk.conversation.replies import awaited_by
from kinfolk.conversation.topics import beat_about, has_a_view
from kinfolk.mechanics.needs import open_needs
from kinfolk.parser.phrasing import kind_of, without_lead_in
from kinfolk.parser.senses import Address, Sense
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct
from kinfolk.state.view import View
from kinfolk.text.cues import affirmed
from kinfolk.text.words import SMALL_WORDS, words_in

_VERBS = {"accuse": "confront"}
_PLAIN_CUE, _LEAVING, _DUE = 0.85, 0.93, 1
_BELOW_A_LIKELY_BEAT, _AMID_A_QUESTION, _SMALL_TALK = 0.9, 0.45, 0.48
_TELL_ME_ABOUT, _WHO_OR_WHAT = 0.955, 0.7
_NEAR_A_TOPIC, _QUESTION, _REMARK = 0.32, 0.3, 0.15
_A_BARE_OFFER = SMALL_WORDS | {"help", "hand", "need", "want", "lend", "give"}
"""With any other word, it is an offer of something in particular."""
_COURTESIES = ("apologise", "thank")
_OF_OTHERS = re.compile(r"(?:wh(?:at|o|ich|en|y)|are you|is|did|has)\b(?!.*\b(?:i|me|my)\b).*")
_PROPOSING = re.compile(
    r"why (?:not|(?:do|can) not (?:we|you|i)(?! want| like| think| trust| ever))"
    r"|(?:how|what) about|what (?:if|(?:do|would) you say)"
    r"|(?:shall|should|can|could|may|might) (?:not )?(?:we|i)\b|(?:do|would|is|are|does) not"
    r"|(?:would|will|can|could) you (?:not )?(?:please )?"
    r"(?:vote|back|agree|support|consider|like|let|accept|forgive)"
    r"|(?:do you )?(?:need|want|fancy) (?:a hand|\w* ?help|me to)|how (?:could|dare)"
    r"|(?:what|how|is there \w+|anything) (?:can i|could i|i can|i could)"
)
"""Questions that offer, urge or reproach, and so do something besides asking."""
_OPEN_ENDED = re.compile(
    r"(?:(?:what (?:do|did) you (?:think|make|know)|what can you tell me|how do you feel|what|how"
    r"|what is your (?:view|opinion)|(?:any |your )?thoughts|(?:do you )?know(?: anything)?"
    r"|anything|something|more|bit|everything|all) )?(?:about|of|on)(?: your| this| that)?"
)
_WHAT_IS_IT = re.compile(
    r"(?:(?:what|who) (?:is|was|are|were)(?: in| like)?|explain|)(?: this| that)?"
)


def act_senses(said: Address) -> Iterator[Sense]:
    heard, view = said.heard, said.view
    is_leaving = said.cue("goodbye") and not said.is_a_question
    if is_leaving or heard.act == "farewell":
        yield Sense(_LEAVING if is_leaving else heard.score, said.to_them(Action("farewell")))
    if said.who not in view.story.people:
        yield from _to_a_visitor(said)
    elif heard.act == "ask" or _only_enquires(said):
        yield from _question(said)
    elif heard.act not in ("none", "farewell") and not _is_only_talk(said):
        # "That would be lovely" is an answer before it is praise.
        is_answering = awaited_by(view, said.who) and heard.act not in (*HOSTILE, "persuade")
        score = heard.score * (1 if heard.act == "insult" else _BELOW_A_LIKELY_BEAT)
        yield of_an_act(
            view, said.who, heard, min(score, _AMID_A_QUESTION) if is_answering else score
        )
    elif heard.chat:
        yield of_an_act(view, said.who, heard, _SMALL_TALK)
    if said.is_a_question and view.story.converses:
        yield Sense(_QUESTION, said.to_them(Action("stump")))
    else:
        yield Sense(_REMARK, said.to_them(Action("remark")), act=heard)


def _only_enquires(said: Address) -> bool:
    """A question may have an act's word in it: "what apology would work?" is no apology."""
    heard = said.heard
    if heard.act in _COURTESIES and _OF_OTHERS.fullmatch(" ".join(said.words)):
        return True
    rules = said.view.rules.hearing
    is_plainly_hostile = (
        heard.act in HOSTILE
        and not heard.doubtful
        and affirmed(rules.harsh_words + rules.wrongs, said.clauses)
    )
    if heard.act not in ("none", "greet") and not is_plainly_hostile and _wants_an_answer(said):
        return True
    return said.is_a_question and 0 < heard.score < _PLAIN_CUE and not heard.doubtful


def _is_only_talk(said: Address) -> bool:
    """An act that would come to nothing, or a faint guess at one, is better taken as a remark."""
    view, heard = said.view, said.heard
    if not view.story.converses:
        return False
    if heard.act == "persuade":
        is_faint = heard.doubtful and not (heard.fact or view.state.sitting)
        return is_faint or said.who not in view.story.seats
    if heard.act == "promise":
        # Or it would be taken as a promise to run their errand.
        return bool(said.cue("silence"))
    return heard.act == "comfort" and heard.score < _PLAIN_CUE and not view.is_upset(said.who)


def _wants_an_answer(said: Address) -> bool:
    """By day, "has he a case?" is no argument for going to law, and spends no evidence."""
    if said.view.state.sitting or not said.view.story.converses:
        return False
    asked = (" ".join(without_lead_in(clause.split())) for clause in said.clauses)
    return all(kind_of(clause) != "remark" and not _PROPOSING.match(clause) for clause in asked)


def due_courtesy(said: Address) -> Iterator[Sense]:
    """One that would mend or earn something is carried out, whatever beat the words are like."""
    view, who = said.view, said.who
    if not (view.story.converses and who in view.story.people):
        return
    due = {
        "apologise": is_owed_an_apology(view, who),
        "comfort": view.is_upset(who),
        "thank": view.state.bonds[who].owed_thanks,
        "help": _is_a_bare_offer(said.words) and open_needs(view, who),
    }
    is_plain = any(due.values()) and said.heard.score >= _PLAIN_CUE and not _only_enquires(said)
    if is_plain and due.get(said.heard.act) and not awaited_by(view, who):
        yield of_an_act(view, who, said.heard, _DUE)


def _is_a_bare_offer(words: list[str]) -> bool:
    return _A_BARE_OFFER.issuperset(words) and ("help" in words or "hand" in words)


def of_an_act(view: View, who: str, heard: SpeechAct, score: float) -> Sense:
    """Always something that a typed verb could have done."""
    # In council, to be for an option and give no reason is to propose it.
    if heard.act == "persuade" and view.state.sitting and not (heard.value or heard.fact):
        heard = replace(heard, act="propose")
    action = Action(_VERBS.get(heard.act, heard.act), person=who)
    own = view.story.world.verbs.get(heard.act) if heard.act in _VERBS else None
    if own and "{person}" in own.commands[0]:
        return Sense(score, replace(action, verb=heard.act), doubtful=True, act=heard)
    match heard.act:
        case "persuade" if heard.doubtful and heard.fact and not view.state.sitting:
            # Evidence is spent by its use, so if it suits several options, the player says which.
            return Sense(score, replace(action, fact=heard.fact), act=heard)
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
    if view.state.sitting:
        return
    if not view.story.converses:
        yield of_an_act(
            view, said.who, SpeechAct("ask", topic), _WHO_OR_WHAT if topic else _QUESTION
        )
    elif topic and (score := _asks_only_for(said, topic)):
        is_answered, telling = has_a_view(view, said.who, topic), beat_about(view, said.who, topic)
        # A beat with `asked` lines is better found by those.
        score = min(score, _WHO_OR_WHAT) if not telling or telling.beat.asked else score
        yield Sense(
            score if is_answered else _NEAR_A_TOPIC,
            said.to_them(Action("ask", topic=topic)),
        )
    elif topic and (telling := beat_about(view, said.who, topic)) and not telling.beat.asked:
        yield Sense(_NEAR_A_TOPIC, said.to_them(Action("stump", beat=telling.name)))


def _asks_only_for(said: Address, topic: str) -> float:
    """A score for a question with nothing in it but the topic's name, or 0 for any other."""
    name = said.reader.lexicon.topics.words.get(topic, set())
    words = words_in(" ".join(without_lead_in(said.words)))
    frame = " ".join(word for word in words if word not in name)
    if _OPEN_ENDED.fullmatch(frame):
        return _TELL_ME_ABOUT
    return _WHO_OR_WHAT if _WHAT_IS_IT.fullmatch(frame) else 0


def _to_a_visitor(said: Address) -> Iterator[Sense]:
    """One with no beats has only their piece to say, whatever is said to them."""
    view, heard = said.view, said.heard
    if not view.beats(said.who) or heard.act == "greet" or heard.chat:
        yield Sense(_SMALL_TALK, Action("address", visitor=said.who))
    elif has_a_view(view, said.who, heard.topic) and (score := _asks_only_for(said, heard.topic)):
        yield Sense(score, Action("consult", visitor=said.who, topic=heard.topic))
