"""For a writer: why a line was read as it was, and why a beat or a response did or did not fire."""

from collections.abc import Iterator

from kinfolk import engine
from kinfolk.actions import attempts
from kinfolk.actions.responses import misfit, rehearsal, response_in_place_of
from kinfolk.actions.verb import Action
from kinfolk.conversation.beats import telling_of, would_tell
from kinfolk.parser.beat_senses import beat_chances
from kinfolk.parser.candidates import Meaning
from kinfolk.parser.matcher import Reader
from kinfolk.parser.ranker import readings as ranked_readings
from kinfolk.parser.results import Clarification, Reading
from kinfolk.parser.senses import Address
from kinfolk.parser.utterances import Utterance
from kinfolk.state.draft import Draft
from kinfolk.state.paths import expression, families
from kinfolk.state.variables import every_key
from kinfolk.state.view import View
from kinfolk.story.schema.common import When
from kinfolk.story.schema.verbs import Response
from kinfolk.story.values import written
from kinfolk.text.templates import listed

_MOST = 4
_WORTH_SHOWING = 0.02
_WATCHED = (
    "score", "at", "state", "worn", "knows", "played", "gone", "dead", "secret", "ending",
)  # fmt: skip


def worked_out(view: View, condition: str) -> str:
    paths = expression(view.story, condition).paths
    values = [f"{p.text} is {written(p.read(view))}" for p in paths if p.text != condition.lower()]
    since = f", since {listed(values)}" * bool(values)
    return f"{condition} is {written(view.value(condition))}{since}"


def _failing(view: View, when: When) -> str:
    return "; ".join(worked_out(view, c.text) for c in when if not view.holds([c]))


def readings(line: str, taken: Meaning, reader: Reader) -> list[str]:
    found = ranked_readings(line, reader)
    rows = {_meant(c.meaning, reader): c.score for c in reversed(found)}
    chosen = _meant(taken, reader)
    if found[0].meaning != taken:
        return [f"{chosen}, going by what was last asked or typed"]
    best = sorted(rows, key=lambda row: (row != chosen, -rows[row]))[:_MOST]
    return [f"{rows[row]:.2f}  {row}{' (taken)' * (row == chosen)}" for row in best]


def _meant(meaning: Meaning, reader: Reader) -> str:
    def verb(action: Action) -> str:
        return f"'{reader.grammar.command(action)}', the verb '{action.verb}'"

    if isinstance(meaning, Reading):
        return listed([verb(action) for action in meaning.actions])
    if isinstance(meaning, Utterance):
        return f"words to {meaning.to}" + (
            f": {verb(meaning.sense.action)}" if meaning.sense else ""
        )
    if isinstance(meaning, Clarification):
        return f"the verb '{meaning.action.verb}', but which {meaning.slots[0]}?"
    return f"no command: {meaning.message}"


def beats(meaning: Meaning, reader: Reader) -> list[str]:
    """The likeliest, as things stand, and any that would be likely if its conditions held."""
    view = reader.view
    if isinstance(meaning, Reading):
        action = meaning.actions[0]
        who = action.person or action.visitor
        about = view.season(who).about.get(action.topic, []) if who in view.story.speakers else []
        return [f"{name}: {_standing(view, who, name)}" for name in about[:_MOST]]
    if not (isinstance(meaning, Utterance) and meaning.to in view.story.speakers):
        return []
    said = Address(meaning.words, meaning.to, reader)
    now, if_open = beat_chances(said), beat_chances(said, as_if_open=True)
    likely = [name for name, chance in (*now.items(), *if_open.items()) if chance >= _WORTH_SHOWING]
    best = sorted(set(likely), key=lambda name: -max(now.get(name, 0), if_open.get(name, 0)))
    rows = [f"{now.get(n, 0):4.0%}  {n}: {_standing(view, said.who, n)}" for n in best[:_MOST]]
    return rows or ["None is near these words. Add them to a beat's 'asked'."]


def _standing(view: View, who: str, name: str) -> str:
    beat, telling = view.beats(who)[name], telling_of(view, who, name)
    passed_over = (
        beat.versions[: telling.number - 1] if telling and telling.number else beat.versions
    )
    why_not = [
        f"not version {number}, as {_failing(view, version.when) or reason}"
        for number, version in enumerate(passed_over, 1)
        for reason in ["the lie has been caught" if version.lie else "it is someone else's"]
    ]
    if not view.holds(beat.when):
        return f"shut, as {_failing(view, beat.when)}"
    if telling is None:
        return "; ".join(("shut, with no 'say' of its own", *why_not))
    answer = f"open, in version {telling.number}" if telling.number else "open"
    if not would_tell(view, telling):
        answer += (
            ", but private" if beat.private else f", but has no line for {view.mood_name(who)}"
        )
    return "; ".join((answer, *why_not))


def rules(view: View, action: Action) -> list[str]:
    """The responses to the verb, and to any verb that it comes to."""
    verbs = engine.verbs(view.story, view.state.mode)
    rows: list[str] = []
    for tried in attempts.redirections(view, verbs, action):
        rows += [f"It comes to the verb '{tried.verb}'."] * (tried is not action)
        if (verb := verbs.get(tried.verb)) and verb.parts_with and view.is_worn(tried.thing):
            rows += ["It is worn, so the verb 'take off' comes first."]
            rows += _responses(view, Action("take off", thing=tried.thing))
        rows += _responses(view, tried)
        exits = view.story.rooms[view.here].exits.items()
        rows += [
            f"The way {way} is shut, as {_failing(view, shut.when) or 'it has no room to go to'}."
            for way, shut in exits
            if way == tried.way and not view.is_open(shut)
        ]
    return rows


def _responses(view: View, action: Action) -> Iterator[str]:
    verb = engine.verbs(view.story, view.state.mode).get(action.verb)
    if verb is None:
        return
    instead = response_in_place_of(view, verb, action)
    done: Draft | None = None if instead else rehearsal(view, verb, action)
    is_settled, others = False, 0
    for key, response in view.story.responses_to(action.verb):
        when = done if done and response.after else view
        reason = misfit(when, action, key, response)
        if reason in ("verb", "noun"):
            others += reason == "noun"
            continue
        if reason:
            verdict = f"does not fit: {_why_not(when, response, reason)}"
        elif (instead and instead[1] is response) or (done and response.after and not is_settled):
            verdict, is_settled = "fires", True
        elif is_settled or not response.after:
            verdict = "fits, but an earlier one is used"
        else:
            verdict = "would follow the verb, but that is not carried out"
        yield f"{_name(view, response)} {verdict}."
    if others:
        nouns = listed(sorted(action.nouns)) or "none"
        yield f"Responses to '{action.verb}' for other nouns: {others}. This has {nouns}."


def _name(view: View, response: Response) -> str:
    number = next(n for n, other in enumerate(view.story.world.responses, 1) if other is response)
    words = " ".join(response.text[0].text.split()[:4]) if response.text else ""
    return f"Response {number}" + f' ("{words}…")' * bool(words)


def _why_not(view: View, response: Response, reason: str) -> str:
    return {
        "room": f"it is for {listed(list(response.room), 'or')}, and this is {view.here}",
        "once": "it has been used, and is for once only",
        "when": _failing(view, response.when),
        "reach": "its noun is out of reach, or is not held",
        "dark": "it is too dark, and its 'when' does not mention that",
    }[reason]


def changes(before: View, after: View) -> list[str]:
    story, known = after.story, dict(families(after.story))
    names = [f"flag.{flag}" for flag in after.state.flags]
    names += [".".join((h, *ids)) for h in _WATCHED for ids in every_key(story, known[h].scope)]
    names += [f"lie.{key}" for key in after.state.lies]
    values = ((name, before.value(name), after.value(name)) for name in names)
    return [f"{name}: {written(was)} to {written(now)}" for name, was, now in values if was != now]
