"""The paths that stories, scripts and programs read: the declared variables, and derived values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from kinfolk.errors import KinfolkError, did_you_mean, nearest
from kinfolk.state.id_kinds import (
    BEAT,
    METRIC,
    MOMENT,
    PERSON,
    QUESTION,
    ROOM,
    SCENE,
    SET_PIECE,
    SPEAKER,
    TERM,
    THING,
    TOWARD,
    VARIANT,
    VOTER,
    WEARABLE,
    WORD,
    IdKind,
)
from kinfolk.state.records import Entry
from kinfolk.state.rifts import pairs_of_voters, sore_point, worst_pair
from kinfolk.state.state import VARIABLES
from kinfolk.state.variables import Variable, every_key, missing
from kinfolk.story.expressions import Expression, bind
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.schema.set_pieces import SILENCE
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import (
    AMOUNT,
    ANYTHING,
    COUNT,
    SHARE,
    SIGNED,
    YES_OR_NO,
    Domain,
    Path,
    Value,
)

if TYPE_CHECKING:
    from kinfolk.state.view import View

_SURELY_A_SLIP = 0.75
_THINGS_KEYS = {"worn": "'wearable: true'", "state": "a 'state': open, closed or locked"}


@dataclass(frozen=True, slots=True)
class Family:
    """All the paths that begin with one word. Each function also takes the ids that follow it."""

    read: Callable[..., Value]
    domain: Domain | Callable[..., Domain]
    scope: tuple[IdKind, ...] = ()
    write: Callable[..., None] | None = None

    def path(self, story: Story, text: str, ids: tuple[str, ...]) -> Path:
        read, write = self.read, self.write
        return Path(
            text,
            (lambda view: read(view, *ids)) if ids else read,
            self.domain(story, *ids) if callable(self.domain) else self.domain,
            write and (lambda view, value: write(view, value, *ids)),
            ids,
        )


def _stored(name: str, variable: Variable, *first: str) -> Family:
    """`first` is the start of the key, for a variable whose keys are whole paths."""
    absent = None if callable(variable.start) else variable.start

    def read(view: "View", *ids: str) -> Any:
        section = getattr(view.state, name)
        return section.get(".".join(first + ids), absent) if variable.scope else section

    def write(view: "View", value: Value, *ids: str) -> None:
        if variable.scope:
            getattr(view.state, name)[".".join(first + ids)] = value
        else:
            setattr(view.state, name, value)

    scope = variable.scope[len(first) :]
    return Family(read, lambda story, *_: variable.domain(story), scope, write)


def _one_of(*choices: Value) -> Domain:
    return Domain(choices=choices)


def _decision(view: "View", question: str) -> Value:
    entry = view.state.chronicle.get(question)
    return entry.outcome if entry else None


def _set_decision(view: "View", outcome: Value, question: str) -> None:
    """With no votes, and none of its effects."""
    view.state.chronicle.pop(question, None)
    if outcome:
        chapters = enumerate(view.story.chapters, 1)
        number = next(n for n, c in chapters if view.story.questions[question] in c.questions)
        view.state.chronicle[question] = Entry(
            number, str(outcome), label("question", question), ()
        )


def _ayes(view: "View", question: str) -> int:
    entry = view.state.chronicle.get(question)
    return sum(vote.yes for vote in entry.votes) if entry else 0


def _term(view: "View", name: str) -> Value:
    sitting = view.state.sitting
    is_offered = sitting and f"{sitting.tabled}.{name}" in view.state.offers
    return view.state.terms.get(name) or ("offered" if is_offered else None)


def _set_term(view: "View", fate: Value, name: str) -> None:
    view.state.terms.pop(name, None)
    view.state.terms.update({name: str(fate)} if fate else {})


def _variant(view: "View", name: str) -> str:
    written, drawn = view.story.world.variants[name], view.state.variants.get(name, "")
    return drawn if drawn in written else written[0]


def _knowers(view: "View", who: str) -> int:
    minds = (view.state.minds[other] for other in view.story.people if other != who)
    return sum(any((m.deed.kind, m.deed.actor) == ("secret", who) for m in k.core) for k in minds)


def _replies(story: Story, who: str, name: str) -> Domain:
    beat = story.beats(who, 1).get(name)
    versions = (beat, *beat.versions) if beat else ()
    return _one_of(None, *dict.fromkeys(reply for version in versions for reply in version.replies))


def _set_tick(view: "View", tick: int) -> None:
    view.state.clock = replace(view.state.clock, tick=tick)


def _set_chapter(view: "View", chapter: int) -> None:
    view.state.clock = replace(view.state.clock, chapter=chapter)


def _set_has(view: "View", has: bool, thing: str) -> None:
    view.state.found[thing] = True
    if has or view.state.things[thing] == PLAYER:
        view.state.things[thing] = PLAYER if has else view.here


def _flag(view: "View", name: str) -> Value:
    if name in view.state.flags:
        return view.state.flags[name]
    declared = view.story.world.variables.get(name)
    return declared.start if declared else False


def _set_flag(view: "View", value: Value, name: str) -> None:
    declared = view.story.world.variables.get(name)
    view.state.flags[name] = declared.held(value) if declared else value


def _flag_domain(story: Story, name: str) -> Domain:
    return declared.domain if (declared := story.world.variables.get(name)) else ANYTHING


def _set_worn(view: "View", is_on: bool, thing: str) -> None:
    if is_on:
        _set_has(view, True, thing)
    view.state.worn[thing] = is_on


_DERIVED = {
    "flag": Family(_flag, _flag_domain, (WORD,), _set_flag),
    "worn": Family(lambda view, thing: view.is_worn(thing), YES_OR_NO, (WEARABLE,), _set_worn),
    "dark": Family(lambda view, room: view.is_dark(room), YES_OR_NO, (ROOM,)),
    "gone": Family(lambda view, who: who in view.state.fates, YES_OR_NO, (PERSON,)),
    "dead": Family(lambda view, who: view.state.fates.get(who) == "dead", YES_OR_NO, (PERSON,)),
    "tick": Family(lambda view: view.tick, COUNT, write=_set_tick),
    "chapter": Family(
        lambda view: view.state.clock.chapter,
        lambda story: Domain((1, max(1, len(story.chapters))), whole=True),
        write=_set_chapter,
    ),
    "day": Family(lambda view: view.day(), AMOUNT),
    "hour": Family(lambda view: view.minutes() / 60, AMOUNT),
    "phase": Family(
        lambda view: view.state.clock.phase, _one_of("day", "council", "adjourned", "ended")
    ),
    "crisis": Family(lambda view: view.state.clock.crisis, YES_OR_NO),
    "ending": Family(
        lambda view: view.state.clock.ending, lambda story: _one_of(None, *story.world.endings)
    ),
    "has": Family(lambda view, t: view.state.things[t] == PLAYER, YES_OR_NO, (THING,), _set_has),
    "carries": Family(lambda view, thing: view.carries(thing), YES_OR_NO, (THING,)),
    "visited": Family(lambda view, room: view.has_visited(room), YES_OR_NO, (ROOM,)),
    "regard": Family(lambda view, who, toward: view.regard(who, toward), SIGNED, (PERSON, TOWARD)),
    "lowest_trust": Family(lambda view: min(view.state.trust.values(), default=0.0), SIGNED),
    "mean_trust": Family(
        lambda view: sum(map(view.trust, view.story.people)) / max(1, len(view.story.people)),
        SIGNED,
    ),
    "mood": Family(
        lambda view, who: view.mood_name(who),
        lambda story, who: _one_of(*story.moods(who)),
        (PERSON,),
    ),
    "guarded": Family(lambda view, who: view.is_guarded(who), YES_OR_NO, (PERSON,)),
    "secret": Family(
        lambda view, who: view.secret(who),
        _one_of("hidden", "suspected", "confessed", "exposed"),
        (PERSON,),
    ),
    "told": Family(
        lambda view, who, beat: f"{who}.{beat}" in view.state.told, YES_OR_NO, (SPEAKER, BEAT)
    ),
    "replied": Family(
        lambda view, who, beat: view.state.replied.get(f"{who}.{beat}"), _replies, (SPEAKER, BEAT)
    ),
    "played": Family(lambda view, scene: scene in view.state.scenes, YES_OR_NO, (SCENE,)),
    "behind": Family(lambda view, who: view.is_behind(who), YES_OR_NO, (VOTER,)),
    "decision": Family(
        _decision,
        lambda story, question: _one_of(None, DEADLOCK, *story.questions[question].options),
        (QUESTION,),
        _set_decision,
    ),
    "ayes": Family(_ayes, AMOUNT, (QUESTION,)),
    "term": Family(
        _term, _one_of(None, "offered", "agreed", "owed", "kept", "broken"), (TERM,), _set_term
    ),
    "tabled": Family(
        lambda view: view.state.sitting.tabled or None if view.state.sitting else None,
        lambda story: _one_of(None, *(o for q in story.questions.values() for o in q.options)),
    ),
    "hardest": Family(
        lambda view: view.hardest() or None,
        lambda story: _one_of(*story.seats, None),
        write=lambda view, who: setattr(view.state, "hardest", who or ""),
    ),
    "worst_pair": Family(
        lambda view: view.state.worst_pair or worst_pair(view) or None,
        lambda story: _one_of(*pairs_of_voters(story), None),
        write=lambda view, pair: setattr(view.state, "worst_pair", pair or ""),
    ),
    "sore_point": Family(sore_point, ANYTHING, (PERSON, PERSON)),
    "knowers": Family(_knowers, AMOUNT, (PERSON,)),
    "variant": Family(
        _variant,
        lambda story, name: _one_of(*story.world.variants[name]),
        (VARIANT,),
        lambda view, value, name: view.state.variants.update({name: value}),
    ),
    "chose": Family(
        lambda view, piece, moment: view.state.chosen.get(f"{piece}.{moment}"),
        lambda story, p, moment: _one_of(
            None, SILENCE, *story.set_pieces[p].moments[moment].choices
        ),
        (SET_PIECE, MOMENT),
    ),
    "deadlocks": Family(
        lambda view: sum(_decision(view, motion) == DEADLOCK for motion in view.state.chapters),
        AMOUNT,
    ),
    "town": Family(
        lambda view, metric: view.state.town.get(metric, view.rules.town.starts[metric]),
        SHARE,
        (METRIC,),
        lambda view, value, metric: view.state.town.update({metric: value}),
    ),
}


def families(story: Story) -> Iterator[tuple[str, Family]]:
    yield from _DERIVED.items()
    for name, variable in VARIABLES.items():
        if variable.path:
            yield variable.path, _stored(name, variable)
        elif variable.path is not None:
            for (first,) in every_key(story, variable.scope[:1]):
                yield first, _stored(name, variable, first)


class _Paths:
    def __init__(self, story: Story) -> None:
        self.story, self.families = story, dict(families(story))

    def find(self, word: str) -> Path | None:
        text = word.strip().lower()
        head, *ids = text.split(".")
        if family := self.families.get(head):
            scope = family.scope
            ids += [kind.usually for kind in scope[len(ids) :]]
            if len(ids) == len(scope) and all(ids) and not missing(self.story, scope, ids):
                return family.path(self.story, text, tuple(ids))
        if "." in text and nearest(head, self.families, _SURELY_A_SLIP):
            raise self.unknown(text)
        return None

    def unknown(self, word: str) -> KinfolkError:
        word = word.lower()
        known = [f"flag.{word.partition('.')[2] or 'NAME'}"]
        for head, family in self.families.items():
            for ids in every_key(self.story, family.scope):
                is_usual = ids and ids[-1] == family.scope[-1].usually
                known.append(".".join((head, *(ids[:-1] if is_usual else ids))))
        hint = self._meant(word) or did_you_mean(word, known) or " The manual lists the paths."
        return KinfolkError(f"There is no path '{word}'.{hint}")

    def _meant(self, word: str) -> str:
        """For an id that is sound, but lacks the word before it or the key that goes with that."""
        story, (head, _, name) = self.story, word.partition(".")
        if name in story.things and head in _THINGS_KEYS:
            return f" Give '{name}' {_THINGS_KEYS[head]}."
        who, _, subject = name.partition(".")
        if head in ("told", "replied") and who in story.people:
            beats = story.beats(who, 1).items()
            if beat := next((n for n, beat in beats if subject in beat.about), ""):
                return f" It goes by the beat's id: '{head}.{who}.{beat}'."
        flags = {*story.world.variables, *(f for e in story.effects for f in (*e.flags, *e.add))}
        forms = (
            (flags, "flag.{}"),
            (story.facts, "knows.{}"),
            (story.things, "worn.{}" if head.startswith(("wear", "wore")) else "has.{}"),
            (story.rooms, "room.player == {}"),
            *((v.values, f"flag.{flag} == {{}}") for flag, v in story.world.variables.items()),
        )
        called = (
            who for who, person in story.people.items() if name in person.name.lower().split()
        )
        if head in self.families and (who := next(called, name)) != name:
            return f" It goes by the id: '{head}.{who}'."
        last = name if name and head not in self.families else word
        return next(
            (f" Did you mean '{form.format(last)}'?" for ids, form in forms if last in ids), ""
        )


_paths = lru_cache(maxsize=8)(_Paths)


def path_called(story: Story, word: str) -> Path | None:
    """None for a word that is plainly no path. A near miss is refused."""
    return _paths(story).find(word)


def find_path(story: Story, text: str) -> Path:
    if path := path_called(story, text):
        return path
    raise _paths(story).unknown(text.strip())


@lru_cache(maxsize=1 << 15)
def expression(story: Story, text: str) -> Expression:
    return bind(text, _paths(story))
