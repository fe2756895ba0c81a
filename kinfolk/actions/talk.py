"""Conversation: small talk, questions, and showing things."""

from collections.abc import Iterator

from kinfolk.actions.reach import is_carried, things_in_view
from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.mechanics import effects, needs
from kinfolk.mechanics.encounters import side_of
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import directed, recite, speak
from kinfolk.mechanics.memory import beliefs_about, revise, vividness
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.recollection import quoting
from kinfolk.mechanics.secrets import has_confessed
from kinfolk.mechanics.witnesses import is_wrong, pass_on
from kinfolk.state.draft import Draft
from kinfolk.state.paths import expression
from kinfolk.state.records import Memory
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER, secret_topic


def listens(draft: Draft, who: str) -> bool:
    """Begin a social action. Someone in no mood for talk rebuffs it, and the tick is spent."""
    attend_to(draft, who)
    if not draft.mood(who).talks:
        speak(draft, who, "rebuff")
    return draft.mood(who).talks


def grievances(view: View, who: str) -> list[Memory]:
    """Wrongs that they have yet to bring up, the sorest first.

    What was done in front of them has had its answer, and needs time to rankle.
    """
    sore = [
        memory
        for memory in view.state.minds[who].memories
        if not memory.raised
        and memory.deed.actor != who
        and is_wrong(view, who, memory.deed)
        and (
            memory.source
            or memory.deed.kind == "promise_broken"
            or view.tick - memory.learned >= view.rules.minds.broods_for
        )
        and view.tick - memory.learned <= view.rules.memory.news_for
    ]
    return sorted(sore, key=lambda memory: -vividness(view, memory))


def complain(draft: Draft, who: str, memory: Memory) -> None:
    """Bring up one grievance with the player. It stands for all others of its kind."""
    for other in draft.state.minds[who].memories:
        if (other.deed.actor, other.deed.kind) == (PLAYER, memory.deed.kind):
            revise(draft, who, other.deed, raised=True)
    words = quoting(draft, memory, who)
    speak(draft, who, "grievance" if draft.mood(who).talks else "cold_grievance", **words)


def _talk(draft: Draft, action: Action) -> None:
    who = action.person
    if not listens(draft, who):
        return
    remark = draft.chapter.remarks.get(who) if draft.chapter else None
    if sore := [memory for memory in grievances(draft, who) if memory.deed.actor == PLAYER]:
        complain(draft, who, sore[0])
    elif remark and who not in draft.state.remarked and draft.trust(who) > 0:
        draft.state.remarked[who] = True
        _answer_first(draft, action)
        recite(draft, who, "remark", f"remark:{draft.day()}", remark)
    elif draft.mood(who).takes_help and (need := needs.next_request(draft, who)):
        _answer_first(draft, action)
        needs.ask(draft, who, need)
    elif not _reminisce(draft, who):
        speak(draft, who, "talk")
    earn(draft, who, PLAYER, "talk")


def _answer_first(draft: Draft, action: Action) -> None:
    """Someone with business of their own first answers the player's words, if a model can."""
    if action.said:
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


def _ask(draft: Draft, action: Action) -> None:
    who, topic = action.person, action.topic
    if not listens(draft, who):
        return
    if topic == PLAYER or (topic in draft.story.people and topic != who):
        _opinion(draft, who, topic)
    elif topic in map(secret_topic, draft.story.people):
        told = topic == secret_topic(who) and has_confessed(draft, who)
        speak(draft, who, "again" if told else "withhold")
    elif not _answer(draft, who, topic):
        speak(draft, who, "shrug", topic=topic.replace("_", " "))


def _answer(draft: Draft, who: str, name: str) -> bool:
    """Say what the story gives them to say on a topic. Returns whether there was anything."""
    topic = draft.topics(who).get(name)
    subject = draft.story.world.subjects.get(name)
    own = topic is draft.story.people[who].topics.get(name)
    written = name if own else f"{name}.{draft.day()}"
    occasion = f"{who}.{written}"
    if topic and topic.confide and draft.confides(who):
        fresh = recite(draft, who, "confidence", f"confide:{written}", topic.confide)
        effects.apply_once(draft, draft.state.answered, occasion, topic.then)
        if f"{who}.{name}" not in draft.state.confided:
            draft.state.confided[f"{who}.{name}"] = True
            draft.update_bond(who, owed_thanks=True)
    elif topic and topic.say:
        fresh = recite(draft, who, "answer", f"say:{written}", topic.say)
        if topic.confide:
            draft.tell("holds_back", who)
        else:
            effects.apply_once(draft, draft.state.answered, occasion, topic.then)
    elif topic:
        speak(draft, who, "withhold")
        return True
    elif subject and (side := side_of(draft, who, name)):
        fresh = recite(draft, who, "answer", f"side:{name}", subject.sides[side][who])
    else:
        return False
    if not fresh:
        speak(draft, who, "again")
    return True


def _opinion(draft: Draft, who: str, other: str) -> None:
    """What they have always thought, what they think now, and what they are going on."""
    regard, bands = draft.regard(who, other), draft.rules.bands
    level = (
        "good" if regard > bands.high_above else "bad" if regard < bands.negative_below else "mixed"
    )
    if other == PLAYER:
        speak(draft, who, f"you_{level}")
    elif (
        f"{who}.{other}" in draft.state.opinions_given
        or level == "bad"
        or not _answer(draft, who, other)
    ):
        speak(draft, who, f"opinion_{level}", friend=draft.story.name(other))
    draft.state.opinions_given[f"{who}.{other}"] = True
    if not draft.confides(who):
        return
    involved = [
        memory
        for memory in draft.state.minds[who].memories
        if not draft.rules.deeds[memory.deed.kind].private
        and (memory.deed.actor == other or {memory.deed.actor, memory.deed.target} == {who, other})
    ]
    if involved:
        memory = max(involved, key=lambda memory: vividness(draft, memory))
        pass_on(draft, who, PLAYER, memory.deed)
        speak(draft, who, "instance", **quoting(draft, memory, who))
    if beliefs := beliefs_about(draft, who, other):
        subject = draft.words(label("character", other))
        draft.tell("believes", who, belief=draft.clause(f"belief_{beliefs[0].kind}", other=subject))


def _check_show(view: View, action: Action) -> Refusal:
    in_view = action.thing in (*things_in_view(view), *view.story.scenery[view.here])
    return is_here(view, action) or (None if in_view else is_carried(view, action))


def _show(draft: Draft, action: Action) -> None:
    who, thing = action.person, draft.story.things.get(action.thing)
    name = thing.name if thing else f"the {action.thing.replace('_', ' ')}"
    draft.tell("you_show", who, thing=name)
    if not listens(draft, who):
        return
    wanted = [
        n
        for n in needs.open_needs(draft, who)
        if draft.story.people[who].needs[n].bring == action.thing
    ]
    secret = draft.story.people[who].secret
    conditions = secret.evidence if secret else ()
    evidence = [path.text for c in conditions for path in expression(draft.story, c.text).paths]
    if f"has.{action.thing}" in evidence and draft.secret(who) == "suspected":
        draft.tell("rattled", who)
    elif wanted or action.thing in draft.story.people[who].likes:
        draft.tell("covets", who, thing=name)
    elif not _answer(draft, who, action.thing):
        speak(draft, who, "shown", thing=name)


def _questions(view: View) -> Iterator[Action]:
    """Topics that spoil nothing: people, the story's open topics, and things in view."""
    world = view.story.world
    for who in view.people_in(view.here):
        known = view.topics(who)
        topics = [
            *(other for other in view.story.people if other != who),
            *(name for name in (*world.topics, *things_in_view(view)) if name in known),
            *(
                name
                for name, s in world.subjects.items()
                if side_of(view, who, name) and view.holds(s.when)
            ),
        ]
        yield from (Action("ask", person=who, topic=topic) for topic in dict.fromkeys(topics))


def _showings(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action("show", person=who, thing=thing) for thing in view.things_at(PLAYER))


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
        name="ask",
        patterns=(
            "ask {person} about {topic}",
            "ask {person} what he|she|they thinks|think of|about {topic}",
            "what does {person} think of|about {topic}",
            "talk|speak|chat [to|with] {person} about {topic}",
            "question {person} about {topic}",
            "quiz|query|consult|interrogate {person} about|on|regarding {topic}",
            "ask {person} regarding|re|of|for {topic}",
            "ask {person} what he|she|they knows|know|makes|make of|about {topic}",
            "ask {person} opinion of|on|about {topic}",
            "ask about {topic} to|from|with {person}",
            "discuss {topic} with {person}",
            "talk|speak|chat about {topic} to|with {person}",
            "bring up {topic} with {person}",
            "mention {topic} to {person}",
            "what does {person} know about {topic}",
            "find out what {person} thinks|knows of|about {topic}",
            "ask {person} {topic}",
        ),
        help="Ask about a subject, a thing, or what they think of someone.",
        family="People",
        check=is_here,
        carry_out=_ask,
        offers=_questions,
    ),
    Verb(
        name="show",
        patterns=(
            "show {thing} to {person}",
            "show {person} {thing}",
            "present|display {thing} to {person}",
            "let|have {person} see|read|look [at] {thing}",
            "show to {person} {thing}",
            "read {thing} to {person}",
        ),
        all_of="carried",
        help="Let someone see a thing, and keep it.",
        family="People",
        check=_check_show,
        carry_out=_show,
        offers=_showings,
    ),
)
