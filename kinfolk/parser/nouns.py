"""What the words in a slot can name."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from kinfolk.parser.words import Words, words_in
from kinfolk.story.story import PLAYER, Story, secret_topic

_WAYS = {
    "north": "n",
    "northeast": "ne",
    "east": "e",
    "southeast": "se",
    "south": "s",
    "southwest": "sw",
    "west": "w",
    "northwest": "nw",
    "up": "u",
    "down": "d",
}


class Nouns:
    """Ids by their full names, and by any words taken from those names."""

    def __init__(self, names: Mapping[str, Iterable[str]], partial: bool = True) -> None:
        self.exact: dict[Words, list[str]] = {}
        self.by_word: dict[str, list[str]] = {}
        for noun, aliases in names.items():
            spellings = dict.fromkeys(words_in(name) for name in (noun, *aliases))
            for spelling in spellings:
                self.exact.setdefault(spelling, []).append(noun)
            if partial:
                for word in dict.fromkeys(word for spelling in spellings for word in spelling):
                    self.by_word.setdefault(word, []).append(noun)
        self.ids = {words_in(noun): noun for noun in names}

    def named(self, words: Words) -> list[str]:
        """An id names only its own noun, so that a canonical command is never ambiguous."""
        return [self.ids[words]] if words in self.ids else self.exact.get(words, [])

    def described(self, words: Words) -> list[str]:
        if set(words) <= {"of", "and", "to", "for", "with", "in", "on"}:
            return []
        first, *rest = (self.by_word.get(word, []) for word in words)
        return [noun for noun in first if all(noun in others for others in rest)]


@dataclass(frozen=True)
class Scope:
    """What is in front of the player."""

    room: str
    people: Collection[str]
    things: Collection[str]
    chapter: int = 1


class Lexicon:
    def __init__(self, story: Story) -> None:
        world = story.world
        people = {who: (person.name, *person.names) for who, person in story.people.items()}
        people[PLAYER] = ("me", "myself", "self", world.player.called)
        things = {name: (thing.name, *thing.names) for name, thing in story.things.items()}
        rooms = {name: (room.name, *room.names) for name, room in story.rooms.items()}
        secrets = {
            secret_topic(who): (
                f"{person.name} secret",
                *(person.secret.names if person.secret else ()),
            )
            for who, person in story.people.items()
        }
        subjects = {name: (s.name, *s.names) for name, s in world.subjects.items()}
        topics: dict[str, tuple[str, ...]] = {}
        for group in (people, subjects, world.topics, things, rooms, secrets):
            for name, aliases in group.items():
                topics[name] = (*topics.get(name, ()), *aliases)
        self.labels = {name: aliases[0] for name, aliases in (people | things).items()}
        self.people = Nouns(people)
        self.things = Nouns(things | people)
        self.visitors = Nouns({name: things[name] for name in things if story.things[name].talk})
        self.rooms = Nouns(rooms, partial=False)
        self.topics = Nouns(topics)
        self.ways = Nouns(
            {way: (short, way.replace("th", "th ")) for way, short in _WAYS.items()}, partial=False
        )
        self.values = Nouns({name: (v.name, *v.names) for name, v in world.values.items()})
        self.facts = Nouns({name: (f.name, *f.names) for name, f in story.facts.items()})
        self.options = [
            Nouns({name: (o.name, *o.names) for name, o in chapter.options.items()})
            for chapter in story.chapters
        ]
        self.scenery = {
            room: Nouns({name: item.names for name, item in scenery.items()})
            for room, scenery in story.scenery.items()
        }

    def find(self, slot: str, words: Words, scope: Scope) -> list[str]:
        """The ids that the words may mean. More than one means that the player must say which."""
        match slot:
            case "person" | "other":
                if words in (("him",), ("her",), ("them",)):
                    return list(scope.people)
                return self.people.named(words) or self.people.described(words)
            case "thing":
                return self._thing(words, scope)
            case "visitor":
                return (self.visitors.named(words) or self.visitors.described(words))[:1]
            case "room":
                return self.rooms.named(words)
            case "way":
                return self.ways.named(words)
            case "option":
                options = self.options[scope.chapter - 1]
                return options.named(words) or options.described(words)[:1]
            case "value" | "fact":
                nouns = self.values if slot == "value" else self.facts
                return (nouns.named(words) or nouns.described(words))[:1]
        found = self.topics.named(words) or self.topics.described(words)
        return ([topic for topic in found if topic in scope.things] or found)[:1]

    def _thing(self, words: Words, scope: Scope) -> list[str]:
        near = {*scope.things, *scope.people, PLAYER}
        scenery = self.scenery[scope.room]
        named, described = self.things.named(words), self.things.described(words)
        # An id in view comes first, then other full names, then parts of names.
        in_view = (
            [noun for noun in named if noun in near and words in self.things.ids]
            or scenery.named(words)
            or [noun for noun in self.things.exact.get(words, ()) if noun in near]
            or [noun for noun in described if noun in near]
            or scenery.described(words)
        )
        if in_view:
            return in_view
        # Something out of sight is understood, so that it can be refused, but is never listed.
        elsewhere = (noun for nouns in self.scenery.values() for noun in nouns.named(words))
        return [*named, *elsewhere, *described][:1]


@lru_cache(maxsize=8)
def lexicon(story: Story) -> Lexicon:
    return Lexicon(story)
