"""Each speaker's beats, and the words that opening one shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kinfolk.reports.atlas.condition_text import conditions
from kinfolk.story.repertoire import TopicBeat
from kinfolk.story.schema.beats import ANY_MOOD, Beat, Version
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import Story
from kinfolk.story.values import written
from kinfolk.text.templates import listed


class Row(NamedTuple):
    lead: str
    text: str = ""
    is_a_heading: bool = False


@dataclass(frozen=True, eq=False)
class Entry:
    story: Story
    who: str
    name: str
    beat: Beat
    chapter: int
    """0 if it is not confined to one."""
    anchor: str

    @property
    def question(self) -> str:
        if self.beat.asked:
            return self.beat.asked[0]
        return f"{'Raises' if self.beat.raised else 'About'} {self.name.replace('_', ' ')}"

    @property
    def subject(self) -> str:
        return self.beat.about[0].replace("_", " ") if self.beat.about else "no subject"

    @property
    def versions(self) -> list[Version]:
        """This speaker's, in the order in which they are tried."""
        return [*(v for v in self.beat.versions if not v.who or self.who in v.who), self.beat]

    @property
    def marks(self) -> str:
        marks = [m for m in ("once", "raised", "private", "hidden") if getattr(self.beat, m)]
        when = [f"when {conditions(self.beat.when)}"] * bool(self.beat.when)
        return " · ".join((self.name, *marks, *when))

    def rows(self) -> Iterator[Row]:
        versions = [version for version in self.versions if version.has_words]
        for version in versions:
            when = "" if version is self.beat else conditions(version.when)
            if version.lie:
                yield Row("A lie" + f", if {when}" * bool(when), is_a_heading=True)
            elif when or len(versions) > 1:
                yield Row(f"If {when}" if when else "Otherwise", is_a_heading=True)
            yield from self._answers(version)

    def _answers(self, version: Version) -> Iterator[Row]:
        yield from _by_mood("", version.say)
        yield from (Row("Confiding", line) for line in version.confide)
        for layer in ("why", "more", "how", "really"):
            yield from _by_mood(layer.capitalize(), version.layer(layer))
        yield from _effects(version.then)
        for given, reply in version.replies.items():
            yield from _by_mood(f"Reply “{given}”", reply.say)
            yield from _effects(reply.then)
        if lie := version.lie:
            proofs = [evidence_name(self.story, proof) for proof in lie.disproved_by]
            yield Row("Disproved by", listed(proofs, "or"))
            yield Row("Caught", " / ".join(lie.caught))
            yield from _effects(lie.then)


def entries_of(story: Story) -> list[Entry]:
    found: dict[tuple[str, str, int], Entry] = {}
    for who in story.speakers:
        for today in range(1, max(1, len(story.chapters)) + 1):
            for name, beat in story.beats(who, today).items():
                is_todays = isinstance(beat, TopicBeat) and beat.written != name
                chapter = today if is_todays else beat.chapter
                if (who, name, chapter) not in found:
                    anchor = f"b{len(found)}"
                    found[who, name, chapter] = Entry(story, who, name, beat, chapter, anchor)
    return list(found.values())


def evidence_name(story: Story, proof: str) -> str:
    known = story.facts.get(proof) or story.things.get(proof)
    return known.name if known else proof.replace("_", " ")


def _by_mood(lead: str, lines: dict[str, tuple[str, ...]]) -> Iterator[Row]:
    for mood, said in lines.items():
        yield Row(", ".join(filter(None, (lead, mood * (mood != ANY_MOOD)))), " / ".join(said))


def _effects(then: Effects | None) -> Iterator[Row]:
    if then and (given := then.model_dump(exclude_defaults=True, exclude={"because"})):
        yield Row("Then", "; ".join(f"{key}: {_plain(value)}" for key, value in given.items()))


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_plain(inner)}" for key, inner in value.items())
    if isinstance(value, tuple | list):
        return ", ".join(map(_plain, value))
    return written(value) if isinstance(value, bool | float | None) else str(value)
