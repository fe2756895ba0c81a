"""Labels: ids for the story's own words, so that the state can name a thing without quoting it.

`@task:ann:roof` stands for the `task` of Ann's need `roof`. Text with no `@` stands for itself.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING
from zlib import crc32

from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.text.templates import fill, reported

if TYPE_CHECKING:
    from kinfolk.story.story import Story

Label = str


@lru_cache(maxsize=1024)
def label(kind: str, *ids: str | int) -> Label:
    return f"@{kind}:{':'.join(map(str, ids))}"


def because(clause: str) -> Label:
    """A `because` has no id of its own: two that are worded alike are the same cause."""
    return clause and label("because", crc32(clause.encode()))


def glossary(story: "Story") -> dict[Label, str]:
    """The words for each label."""
    entries = (*_of_the_world(story), *_of_people(story), *_of_chapters(story), *_of_town(story))
    found = {label(*parts): words for parts, words in entries}
    return found | {because(e.because): e.because for e in story.effects if e.because}


_Entries = Iterator[tuple[tuple[str, *tuple[str | int, ...]], str]]


def _of_the_world(story: "Story") -> _Entries:
    world = story.world
    yield from ((("room", name), room.name) for name, room in world.rooms.items())
    yield from ((("thing", name), thing.name) for name, thing in world.things.items())
    yield from ((("subject", name), subject.name) for name, subject in world.subjects.items())
    yield from ((("value", name), value.name) for name, value in world.values.items())
    yield from ((("fact", name), fact.name) for name, fact in story.facts.items())
    yield from ((("house_rule", name), rule.name) for name, rule in world.house_rules.items())
    yield from ((("ending", name), ending.title) for name, ending in world.endings.items())
    for name, chore in world.chores.items():
        yield ("attempt", name), chore.attempt
        yield ("chore", name), chore.did


def _of_people(story: "Story") -> _Entries:
    for who, person in story.people.items():
        yield ("character", who), person.name
        yield ("goal", who), person.goal
        yield from ((("doing", who, at), post.doing) for at, post in enumerate(person.schedule))
        yield from ((("grudge", who, other), deed) for other, deed in person.grudges.items())
        if person.secret:
            yield ("secret", who), person.secret.fact
            for number, version in enumerate(person.secret.versions, 1):
                yield ("secret", who, number), version.fact
        for name, need in person.needs.items():
            yield ("task", who, name), need.task
            yield ("did", who, name), need.did


def _of_chapters(story: "Story") -> _Entries:
    for chapter in story.chapters:
        yield ("chapter", chapter.motion.id), chapter.title
        for question in chapter.questions:
            yield ("question", question.id), question.asks
            yield ("record", question.id, DEADLOCK), question.deadlock.record
            yield from ((("term", name), term.name) for name, term in question.terms.items())
            for name, outcome in (*question.options.items(), (DEADLOCK, question.deadlock)):
                if news := outcome.news:
                    yield ("news", question.id, name, "headline"), news.headline
                    yield ("news", question.id, name, "report"), news.report
                    for side, words in (("pro", news.pro), ("con", news.con)):
                        yield ("news", question.id, name, side), words and reported(words)
            for name, option in question.options.items():
                yield ("option", question.id, name), option.name
                yield ("record", question.id, name), option.record
                for who, versions in option.holdouts.items():
                    for at, holdout in enumerate(versions):
                        yield ("objection", question.id, name, who, at), _spoken(holdout.objects)
                for sway in option.sways:
                    yield ("because", crc32(sway.because.encode())), sway.because


def _spoken(line: str) -> str:
    """Without the gesture that it may open with."""
    return line.partition(")")[2].strip() if line.startswith("(") else line


def _of_town(story: "Story") -> _Entries:
    if (town := story.world.town) is None:
        return
    for band, headline in enumerate(town.headlines):
        yield ("repute", band), headline.name
        yield from ((("headline", band, at), text) for at, text in enumerate(headline.text))
    rules, brand = story.rules.town, {"brand": town.brief.brand_name()}
    pools = {("stock", "undecided", ""): rules.undecided}
    for whose, talks in (("own", town.talk), ("stock", rules.drivers)):
        for driver, talk in talks.items():
            pools |= {(whose, driver, "pro"): talk.pro, (whose, driver, "con"): talk.con}
    for pool, lines in pools.items():
        yield from ((("remark", *pool, at), reported(fill(t, brand))) for at, t in enumerate(lines))
