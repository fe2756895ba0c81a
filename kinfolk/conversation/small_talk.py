"""Hello, goodbye, and passing the time of day."""

from dataclasses import replace

from kinfolk.actions import visitors
from kinfolk.actions.talk import complain, grievances, listens
from kinfolk.actions.verb import Action, Verb, is_here, with_each_person
from kinfolk.conversation import beats
from kinfolk.conversation.exchanges import (
    attends,
    both_ways,
    count_exchange,
    fills_the_tick,
    is_in_earshot,
    speaker_in,
)
from kinfolk.mechanics import needs
from kinfolk.mechanics.fact_phrases import quoting
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer, directed, recite, run_together, speak
from kinfolk.mechanics.memory import revise, vividness
from kinfolk.mechanics.witnesses import is_wrong, pass_on
from kinfolk.state.draft import Draft
from kinfolk.state.records import Memory
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def _talk(draft: Draft, action: Action) -> None:
    who = action.person
    if not listens(draft, who):
        return
    is_stock = draft.story.uses.stock_talk
    if not (_bring_up_business(draft, action) or (is_stock and _reminisce(draft, who))):
        if is_stock or "talk" in draft.story.people[who].lines:
            speak(draft, who, "talk")
        else:
            draft.tell("awaits_a_question", who)
    earn(draft, who, PLAYER, "talk")


def _bring_up_business(draft: Draft, action: Action) -> bool:
    """A grievance, the day's remark, a favour, or a beat. Returns whether they had any."""
    who = action.person
    remark = draft.chapter.remarks.get(who) if draft.chapter else None
    sore = [memory for memory in grievances(draft, who) if memory.deed.actor == PLAYER]
    if sore and draft.story.uses.stock_talk:
        complain(draft, who, sore[0])
    elif remark and who not in draft.state.remarked and draft.trust(who) > 0:
        draft.state.remarked[who] = True
        _answer_first(draft, action)
        recite(draft, who, "remark", f"remark:{draft.day()}", remark)
        if beats.raise_something(draft, who):
            run_together(draft)
    elif who in draft.state.remarked and beats.raise_something(draft, who):
        pass  # Once the day has been remarked on, its own business comes before favours.
    elif draft.mood(who).takes_help and (need := needs.next_request(draft, who)):
        _answer_first(draft, action)
        needs.ask(draft, who, need)
    else:
        return beats.raise_something(draft, who)
    return True


def _answer_first(draft: Draft, action: Action) -> None:
    """Someone with business of their own first answers the player's words, if a model can."""
    if action.said and action.verb == "talk":
        words = draft.naming(action.person) | {"other": draft.story.name(PLAYER)}
        draft.opening.append(directed(draft, action.person, PLAYER, "talk", words))


def _reminisce(draft: Draft, who: str) -> bool:
    """Now and then, small talk turns to a kindness of the player's, or to the news."""
    if draft.since(draft.state.reminisced.get(who)) < draft.rules.minds.broods_for:
        return False
    for memory in sorted(draft.state.minds[who].working, key=lambda m: -vividness(draft, m)):
        deed, kind = memory.deed, draft.rules.deeds[memory.deed.kind]
        aged = draft.tick - memory.learned >= draft.rules.minds.broods_for
        if deed.actor == PLAYER and kind.belief == "kind" and not is_wrong(draft, who, deed):
            if memory.raised or not (memory.source or (aged and deed.target == who)):
                continue
            revise(draft, who, deed, raised=True)
            speak(draft, who, "gratitude", **quoting(draft, memory, who))
        elif (
            _is_news(memory, who)
            and draft.confides(who)
            and kind.weight >= draft.rules.memory.news_weight
        ):
            pass_on(draft, who, PLAYER, deed)
            speak(draft, who, "gossip", **quoting(draft, memory, who))
        else:
            continue
        draft.state.reminisced[who] = draft.tick
        return True
    return False


def _is_news(memory: Memory, who: str) -> bool:
    return PLAYER not in (*memory.shared, memory.deed.actor) and memory.deed.actor != who


def _greet(draft: Draft, action: Action) -> None:
    who = action.person
    count_exchange(draft)
    if listens(draft, who):
        answer(draft, who, "greeted")
        _bring_up_business(draft, action)
        earn(draft, who, PLAYER, "talk")


def _part(draft: Draft, action: Action) -> None:
    who = speaker_in(action)
    if attends(draft, who):
        answer(draft, who, "farewell")
    draft.state.thread = None


def _address(draft: Draft, action: Action) -> None:
    """What they came to say, then any beat that they would raise, and then only hello."""
    who = action.visitor
    if draft.beats(who):
        attends(draft, who)
    else:
        draft.state.thread = None
    if visitors.say_next_piece(draft, who) or beats.raise_something(draft, who):
        return
    if draft.beats(who):
        answer(draft, who, "greeted")
    else:
        draft.tell("nothing_more", thing=draft.story.things[who].name)


def has_talk_left(view: View, who: str) -> bool:
    """Only a visitor can run out."""
    return bool(who in view.story.people or view.beats(who) or visitors.next_piece(view, who))


VERBS = (
    Verb(
        name="talk",
        patterns=(
            "talk to {person}",
            "talk|speak|chat|t [to|with] {person}",
            "greet|hello|hi|hey {person}",
            "converse|chatter [to|with] {person}",
            "have [quick|little] word|chat|talk|conversation with {person}",
            "start|begin|strike [up] conversation with {person}",
            "word with {person}",
            "catch up with {person}",
            "check in with|on {person}",
            "introduce myself to {person}",
            "ask|question {person} how he|she|they is|are [doing]",
        ),
        help="Pass the time of day, and hear what is on their mind.",
        family="People",
        check=is_here,
        carry_out=_talk,
        offers=with_each_person("talk"),
    ),
    Verb(
        name="greet",
        patterns=("bid {person} hello",),
        help="Say hello, and hear of any business that they have with you.",
        family="",
        instead=lambda view, action: None if view.story.converses else replace(action, verb="talk"),
        check=is_here,
        timed=fills_the_tick,
        carry_out=_greet,
        offers=lambda view: (),
    ),
    Verb(
        name="farewell",
        patterns=both_ways("bid {person} goodbye", "goodbye|bye|farewell|goodnight {person}"),
        help="End a conversation.",
        family="",
        check=is_in_earshot,
        timed=False,
        carry_out=_part,
        offers=lambda view: (),
    ),
)
ADDRESS = Verb(
    name="address",
    patterns=(
        "talk to {visitor}",
        "talk|speak|chat [to|with] {visitor}",
        "greet|confront|help|question {visitor}",
        "ask|tell|confront {visitor} about|with {ignored}",
        "show|give {ignored} to {visitor}",
        "show|give {visitor} {ignored}",
        "have [quick] word|chat with {visitor}",
        "word with {visitor}",
        "hello|hi|thank|praise|ask {visitor}",
    ),
    help="Have a word with a visitor.",
    family="",
    check=is_in_earshot,
    timed=lambda view, action: not view.story.converses or has_talk_left(view, action.visitor),
    carry_out=_address,
    offers=visitors.each_visitor("address"),
)
"""Its patterns take any words at all, so it goes after the verbs that are more particular."""
