"""Upgrading a turn from save format 1, as it is read. The turn in the file is left as it was.

Format 1 kept most variables under ad hoc keys in `stamps`, `counts` and `today`, and quoted the
story's words where format 2 has labels. Words that the story still has become their labels, and any
others are kept as they are, since a label with no `@` stands for itself.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any
from zlib import crc32

from kinfolk.story.inferred_defaults import voters_in
from kinfolk.story.labels import Label, label
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import parse_value

Sections = dict[str, Any]

_TICKS = {
    "scene": "scenes",
    "left": "left",
    "asked": "asked",
    "done": "helped",
    "reminisced": "reminisced",
    "confessed": "confessed",
    "decided": "decided",
    "dealt": "dealt",
    "aired": "aired",
    "gossiped": "gossiped",
    "shifted": "mood_shifts",
}
_FACTS = {
    "response": "responses",
    "found": "found",
    "studied": "studied",
    "learned": "known",
    "exchange": "exchanges",
    "betrayed": "betrayed",
    "given": "gifts",
    "told": "answered",
    "confided": "confided",
    "opined": "opinions_given",
    "exposed": "exposed",
    "understood": "understood",
    "hinted": "hinted",
}
_COUNTS = {
    "done": "times_helped",
    "work": "work",
    "reconciled": "reconciliations",
    "right": "first_choices",
}
_COUNTS_TODAY = {"mentions": "mentions", "alliance": "alliances"}
_FACTS_TODAY = {
    "remarked": "remarked",
    "sounded": "sounded",
    "heard": "heard",
    "conduct": "conduct",
    "behaviour": "behaviours",
}
_KIND_OF_DETAIL = {
    **dict.fromkeys(("help", "upkeep", "promise_kept"), "did"),
    **dict.fromkeys(("gift", "wrong_gift"), "thing"),
    **dict.fromkeys(("gossip", "irked", "interceding", "mediation"), "character"),
    **dict.fromkeys(("framing", "bargain"), "character"),
    **dict.fromkeys(("conflict", "alliance", "crossing", "backing", "joining"), "subject"),
    "promise_broken": "task",
    "council_backing": "option",
    "story": "because",
    "chore": "chore",
    "argument": "value",
    "evidence": "fact",
    "grudge": "grudge",
}
_CONDITION = re.compile(r"([\w.]+)(?:\s*(==|!=|<=|>=|<|>)\s*(.+))?")


class Format1:
    """Reads one game's turns in order, each given as the sections that changed."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self._old: Sections = {}

    def upgrade(self, changed: Mapping[str, Any]) -> Sections:
        self._old |= changed
        new: Sections = {}
        for name, section in changed.items():
            convert = _CONVERTERS.get(name)
            new |= convert(self, section) if convert else {name: section}
        if changed.keys() & {"clock", "chronicle"}:
            new |= {"chapters": self._chapters(), "namings": dict(self._namings())}
        return new

    def _chapters(self) -> list[str]:
        numbered = {n: chapter.motion.id for n, chapter in enumerate(self.story.chapters, 1)}
        entries = reversed(self._old.get("chronicle", {}).items())
        motions = numbered | {entry["chapter"]: name for name, entry in entries}
        begun = range(1, min(self._old["clock"]["chapter"], 1000) + 1) if motions else ()
        return [motions.get(number, f"chapter_{number}") for number in begun]

    def _namings(self) -> Counter[str]:
        """In tonight's minutes so far. Those in a decision's own record are counted later."""
        namings = Counter[str]()
        for name, entry in self._old.get("chronicle", {}).items():
            question = self.story.questions.get(name)
            if question and entry["chapter"] == self._old["clock"]["chapter"]:
                record = question.options.get(entry["outcome"], question.deadlock).record
                namings.update(voters_in(self.story, entry["summary"].removesuffix(record)))
        return namings

    # Keys that now have variables of their own

    def stamps(self, old: Sections) -> Sections:
        old = {
            new: tick for key, tick in old.items() for new in self._response_keys.get(key, [key])
        }
        singles = {name: old.get(name, 0) for name in ("stirred", "approached")}
        troubles = {k: tick for k, tick in old.items() if k.startswith(("grudge.", "split."))}
        new = _sorted_out(old, _TICKS, _FACTS)
        exchanges = {key + ".0" * (key.count(".") == 1): True for key in new["exchanges"]}
        return new | singles | {"troubles": troubles, "exchanges": exchanges}

    def counts(self, old: Sections) -> Sections:
        dealings = {k: n for k, n in old.items() if k.startswith(("conflict.", "alliance."))}
        return _sorted_out(old, _COUNTS, {}) | {"dealings": dealings}

    def today(self, old: Sections) -> Sections:
        return _sorted_out(old, _COUNTS_TODAY, _FACTS_TODAY)

    def resources(self, old: Sections) -> Sections:
        return {"fund": old["fund"], "resources": {k: n for k, n in old.items() if k != "fund"}}

    def council(self, old: Sections) -> Sections:
        return {"sitting": old.get("sitting")}

    def standing(self, old: Sections) -> Sections:
        def record(was: Sections) -> Sections:
            kept = {key: was[key] for key in ("behaviours", "behind")}
            return kept | {"scores": [item for item in was.items() if item[0] not in kept]}

        return {"standing": {who: record(was) for who, was in old.items()}}

    @cached_property
    def _response_keys(self) -> dict[str, list[str]]:
        """A response was known by a checksum of the way that Python printed its conditions.

        That left out `room` and `after`. The save cannot say which of those that shared a checksum
        was used, so all stay used, as they were, and no effect can be had twice.
        """

        def printed(text: str) -> str:
            found = _CONDITION.fullmatch(text.strip())
            path, sign, value = found.groups("") if found else (text, "", "")
            shown = parse_value(value) if sign else None
            return f"Condition(path={path.lower()!r}, op={sign!r}, value={shown!r})"

        keys: dict[str, list[str]] = {}
        for key, r in (entry for entries in self.story.responses.values() for entry in entries):
            when = ", ".join(printed(c.text) for c in r.when) + "," * (len(r.when) == 1)
            about = f"({r.verb!r}, {r.noun!r}, {r.second!r}, ({when}))"
            if r.once:
                keys.setdefault(f"response.{crc32(about.encode())}", []).append(f"response.{key}")
        return keys

    # Words that are now labels

    @cached_property
    def _labels(self) -> dict[tuple[str, str], Label]:
        found = {(k[1:].partition(":")[0], words): k for k, words in self.story.glossary.items()}
        for key, (words, *_) in self.story.rules.phrases.items():
            if key.startswith(("about_", "making_peace")):
                found["subject", words] = label("phrase", key)
        return found | {("character", "you"): label("character", PLAYER)}

    def _label(self, cause: str, words: str) -> Label:
        return self._labels.get((_KIND_OF_DETAIL.get(cause, ""), words), words)

    def causes(self, old: Sections) -> Sections:
        parts = ((key.split(".", 2), total) for key, total in old.items())
        return {"causes": {f"{w}.{c}.{self._label(c, d)}": total for (w, c, d), total in parts}}

    def sways(self, old: Sections) -> Sections:
        parts = ((key.split(".", 3), amount) for key, amount in old.items())
        return {"sways": {f"{w}.{o}.{h}.{self._label(h, d)}": n for (w, o, h, d), n in parts}}

    def promises(self, old: Sections) -> Sections:
        def task(was: Sections) -> Label:
            if phrase := {"secret": "keep_secret", "backing": "back_in_council"}.get(was["kind"]):
                return label("phrase", phrase, was["to"])
            return self._label("promise_broken", was["task"])

        return {"promises": {key: was | {"task": task(was)} for key, was in old.items()}}

    def _memory(self, old: Sections) -> Sections:
        deed = old["deed"]
        is_secret = deed["kind"] == "secret"
        about = label("secret", deed["actor"]) if is_secret else deed["about"]
        return old | {"deed": deed | {"about": self._label(deed["kind"], about)}}

    def minds(self, old: Sections) -> Sections:
        def mind(was: Sections) -> Sections:
            return was | {tier: [*map(self._memory, was[tier])] for tier in ("core", "working")}

        return {"minds": {who: mind(was) for who, was in old.items()}}

    def encounters(self, old: Sections) -> Sections:
        def encounter(was: Sections) -> Sections:
            grievance = was["grievance"] and self._memory(was["grievance"])
            return was | {"about": self._label(was["kind"], was["about"]), "grievance": grievance}

        return {"encounters": {room: encounter(was) for room, was in old.items()}}

    def decisions(self, old: Sections) -> Sections:
        def decision(was: Sections) -> Sections:
            reasons = [reason | {"clause": _quoted(reason["words"])} for reason in was["reasons"]]
            return was | {"clause": _quoted(was["words"]), "reasons": reasons}

        return {"decisions": {who: decision(was) for who, was in old.items()}}

    def chronicle(self, old: Sections) -> Sections:
        def entry(was: Sections) -> Sections:
            votes = [
                vote | {"reasons": [(_quoted(words), weight) for words, weight in vote["reasons"]]}
                for vote in was["votes"]
            ]
            return was | {"votes": votes}

        return {"chronicle": {question: entry(was) for question, was in old.items()}}

    def town_talk(self, old: Sections) -> Sections:
        return {"newspaper": {part: _quoted(words) for part, words in old.items()}}

    def said(self, old: Sections) -> Sections:
        return {"said": {w: [self._lines.get((w, n), "") for n in ns] for w, ns in old.items()}}

    @cached_property
    def _lines(self) -> dict[tuple[str, int], str]:
        """A line was known by a checksum of its words."""
        return {
            (who, crc32(line.encode())): f"{pool}:{at}"
            for who in self.story.people
            for pool, lines in _pools(self.story, who)
            for at, line in enumerate(lines)
            if line
        }


_CONVERTERS = {
    name: getattr(Format1, name)
    for name in (
        *("stamps", "counts", "today", "resources", "council", "standing", "causes", "sways"),
        *("minds", "encounters", "decisions", "chronicle", "town_talk", "said", "promises"),
    )
}


def _sorted_out(old: Sections, numbers: dict[str, str], facts: dict[str, str]) -> Sections:
    """By the first word of each key. Of those under `facts`, only that they happened is kept."""
    new: Sections = {name: {} for name in (*numbers.values(), *facts.values())}
    for key, number in old.items():
        family, _, rest = key.partition(".")
        if family in numbers:
            new[numbers[family]][rest] = number
        elif family in facts:
            new[facts[family]][rest] = True
    return new


def _quoted(words: str) -> Sections:
    return {"phrase": "as_written", "blanks": [("text", words)]}


def _pools(story: Story, who: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """All of someone's lines, by the ids that the rules give them."""
    person = story.people[who]
    yield from ((f"{act}:any", entry.lines) for act, entry in story.rules.acts.items())
    for act, moods in person.lines.items():
        yield from ((f"{act}:{mood}", lines) for mood, lines in moods.items())
    for name, need in person.needs.items():
        for act, lines in (("request", need.ask), ("thanks", need.thanks)):
            yield from ((f"{act}:{name}:{at}", (line,)) for at, line in enumerate(lines))
    for kind, replies in (("like", person.likes), ("dislike", person.dislikes)):
        yield from ((f"{kind}:{thing}", (line,)) for thing, line in replies.items())
    for name, subject in story.world.subjects.items():
        yield from ((f"side:{name}", side.get(who, ())) for side in subject.sides.values())
    if secret := person.secret:
        yield from (("confession", (secret.confession,)), ("plea", (secret.plea,)))
    for at, amends in enumerate(person.amends):
        yield from ((f"terms:{at}", (amends.ask,)), (f"forgiveness:{at}", (amends.say,)))
    topics = dict(person.topics)
    for day, chapter in enumerate(story.chapters, 1):
        yield f"remark:{day}", (chapter.remarks.get(who, ""),)
        topics |= {f"{name}.{day}": topic for name, topic in chapter.answers.get(who, {}).items()}
        for name, option in chapter.options.items():
            for side, said in (("pro", option.pro), ("con", option.con)):
                yield f"{side}:{day}:{name}", (said.get(who, ""),)
    for name, topic in topics.items():
        yield from ((f"say:{name}", topic.say), (f"confide:{name}", topic.confide))
