"""What a story's own writing can bring about: each `then`, ending and decision, and what it takes.

A `then` of a kind that is not known here is taken to need nothing, so no proof can rest on a gap.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from kinfolk.actions.responses import is_for_the_absent
from kinfolk.conversation.beats import Telling
from kinfolk.plot.cause import Cause, Sets
from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import ALWAYS, Formula, InReach, Test, all_of, any_of, formula
from kinfolk.plot.shadows import shadowed_endings, shadowed_responses
from kinfolk.plot.world_causes import is_in, world_causes
from kinfolk.rulebook import every_verb, switched_off
from kinfolk.state.state import State
from kinfolk.story.pieces import Where, every, texts
from kinfolk.story.schema.beats import Beat, Version
from kinfolk.story.schema.chapters import DEADLOCK, Option, Question, Scene
from kinfolk.story.schema.common import Effects, When
from kinfolk.story.schema.people import Need, SecretVersion
from kinfolk.story.schema.set_pieces import Choice, ScriptLine, SetPiece
from kinfolk.story.schema.verbs import Response
from kinfolk.story.schema.world import Chore, Thing, Timer
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.story.values import Value
from kinfolk.text.templates import listed

Occasion = tuple[Cause, Effects | None]
"""A cause, and the `then` whose effects are yet to be added to it."""


@lru_cache(maxsize=4)
def causes_of(story: Story) -> tuple[Cause, ...]:
    contents, found = contents_of(story), list(_Occasions(story).all())
    claimed = {id(effects) for _, effects in found}
    for where, piece in contents.pieces:
        if isinstance(piece, Effects) and id(piece) not in claimed:
            name = ", ".join(str(key) for key in where[1:] if key != "then")
            found.append((Cause(f"the effect under {name}", where, ALWAYS), piece))
    whole = (_with_effects(cause, effects) for cause, effects in found)
    return (*world_causes(story), *(cause for cause in whole if cause.sets or cause.adds))


def _with_effects(cause: Cause, then: Effects | None) -> Cause:
    if then is None:
        return cause
    sets: list[tuple[str, Value]] = [
        *((f"flag.{name}", value) for name, value in then.flags.items()),
        *((f"knows.{fact}", True) for fact in then.learn),
        *((f"at.{thing}", place) for thing, place in then.place.items()),
        *((f"at.{thing}", PLAYER) for thing, is_on in then.worn.items() if is_on),
        *((f"worn.{thing}", is_on) for thing, is_on in then.worn.items()),
        *((f"state.{thing}", lid) for thing, lid in then.state.items()),
        *((f"room.{who}", room) for who, room in then.move.items()),
        *((f"gone.{who}", False) for who in then.move if who != PLAYER),
        *((f"gone.{who}", True) for who in (*then.leave, *then.die)),
        *((f"dead.{who}", True) for who in then.die),
        *((f"lie.{key}", "caught") for key in then.catch),
        *((f"timer.{name}", ticks) for name, ticks in then.timers.items()),
        *[(f"played.{then.start}", True)] * bool(then.start),
        *[("ending", then.end)] * bool(then.end),
    ]
    adds = [
        *((f"flag.{name}", amount) for name, amount in then.add.items()),
        *((f"trust.{pair}", amount) for pair, amount in then.trust.items()),
        *[("score", float(then.score))] * bool(then.score),
    ]
    return replace(cause, sets=(*cause.sets, *sets), adds=tuple(adds))


def _noted_in(variable: str, key: str) -> Callable[[State], bool]:
    return lambda state: key in getattr(state, variable)


class _Occasions:
    def __init__(self, story: Story) -> None:
        self.story, self.contents = story, contents_of(story)

    def when(self, conditions: When, wanted: bool = True) -> Formula:
        return formula(self.story, conditions, wanted)

    def all(self) -> Iterator[Occasion]:
        yield from self.endings()
        for who in self.story.speakers:
            yield from self.beats(who)
        seen = set[object]()
        # A chapter's own scenes and needs stand twice once the story is loaded.
        for where, piece in self.contents.pieces:
            if isinstance(piece, Scene | Need | SetPiece):
                mark = (type(piece), where[-1], id(piece.then))
                if mark in seen and (piece.then or not isinstance(piece, Need)):
                    continue
                seen.add(mark)
            yield from self.of(where, piece)

    def of(self, where: Where, piece: object) -> Iterator[Occasion]:
        name = str(where[-1])
        match piece:
            case Response():
                yield self.response(where, piece), piece.then
            case Thing():
                yield from self.thing(where, name, piece)
            case Scene():
                needs = all_of(self.when(piece.when), *[is_in(piece.room)] * bool(piece.room))
                spent = None if piece.repeat else _noted_in("scenes", name)
                played = ((f"played.{name}", True),)
                yield Cause(f"the scene '{name}'", where, needs, played, is_spent=spent), piece.then
            case Timer():
                needs = Test(f"timer.{name} > 0")
                yield Cause(f"the timer '{name}' running out", where, needs), piece.then
            case Chore():
                needs = all_of(is_in(piece.room), self.when(piece.when))
                yield Cause(f"the chore '{name}'", where, needs), piece.then
                for key, choice in piece.choices.items():
                    chosen = all_of(needs, self.when(choice.when))
                    yield Cause(f"the chore '{name}', with '{key}'", where, chosen), choice.then
            case Need():
                yield self.need(where, piece), piece.then
            case SecretVersion() if where[0] == "npcs":
                yield self.secret(where, str(where[1]), piece), piece.then
            case SetPiece():
                yield from self.set_piece(where, name, piece)
            case Question():
                yield from self.question(where, piece)

    def endings(self) -> Iterator[Occasion]:
        rivals: list[Formula] = []
        for name, ending in self.story.world.endings.items():
            if (ending.when or self.story.chapters) and name not in shadowed_endings(self.story):
                where, needs = ("world", "endings", name), self.when(ending.when)
                label = f"the ending '{name}'"
                yield Cause(label, where, needs, (("ending", name),), (), all_of(*rivals)), None
                rivals += [self.when(ending.when, wanted=False)] * bool(ending.when)

    def response(self, where: Where, response: Response) -> Cause:
        story, number = self.story, int(where[-1])
        nouns = " ".join(listed(list(n), "or") for n in (response.noun, response.second) if n)
        label = f"the response to '{' '.join(filter(None, (response.verb[0], nouns)))}'"
        if number in shadowed_responses(story):
            return Cause(
                label, where, any_of(), barred="is never used, since an earlier one always fits"
            )
        if {*response.verb} <= switched_off(story).keys():
            return Cause(label, where, any_of(), barred="is for a verb that 'uses' switches off")
        rooms = any_of(*map(is_in, response.room)) if response.room else ALWAYS
        at_hand = (self.at_hand(response, names) for names in (response.noun, response.second))
        rivals = (
            self.when(other.when, wanted=False)
            for other in story.world.responses[:number]
            if other.when and {*other.verb} & {*response.verb} and other.noun == response.noun
        )
        key = next(key for key, r in story.responses_to(response.verb[0]) if r is response)
        return Cause(
            label,
            where,
            all_of(self.when(response.when), rooms, *at_hand),
            helped_by=all_of(*rivals),
            is_spent=_noted_in("responses", key) if response.once else None,
        )

    def at_hand(self, response: Response, nouns: tuple[str, ...]) -> Formula:
        """A noun may also be a mere topic, or a word in the description of some room."""
        story, verbs = self.story, every_verb(self.story)
        if not nouns or PLAYER in nouns or not verbs.keys() >= {*response.verb}:
            return ALWAYS
        patterns = " ".join(pattern for verb in response.verb for pattern in verbs[verb].patterns)
        slots = set(re.findall(r"\{(\w+)\}", patterns)) - {"here", "ignored"}
        if slots - {"thing", "second", "person"}:
            return ALWAYS
        reaches_afar = response.after or any(is_for_the_absent(story, v) for v in response.verb)
        ways: list[Formula] = []
        for noun in nouns:
            rooms = [room for room in story.rooms if noun in words_for(story, room)]
            if noun in story.people:
                ways.append(ALWAYS if reaches_afar else Test(f"gone.{noun}", wanted=False))
            elif noun in story.things or rooms:
                ways += [*[InReach(noun)] * (noun in story.things), *map(is_in, rooms)]
            else:
                ways.append(ALWAYS)
        return any_of(*ways)

    def thing(self, where: Where, name: str, thing: Thing) -> Iterator[Occasion]:
        label, spent = (
            f"{'reading' if thing.read else 'examining'} {thing.name}",
            _noted_in("studied", name),
        )
        yield Cause(label, where, InReach(name), is_spent=spent), thing.then
        for number, exchange in enumerate(thing.talk):
            needs = all_of(self.within_earshot(name), self.when(exchange.when))
            said = None if exchange.townsfolk else _noted_in("exchanges", f"{name}.{number}.0")
            yield Cause(f"talking to {thing.name}", where, needs, is_spent=said), exchange.then

    def within_earshot(self, who: str) -> Formula:
        """Someone can be talked to in the dark."""
        if who in self.story.people:
            return Test(f"gone.{who}", wanted=False)
        dark = (name for name, room in self.story.rooms.items() if room.dark)
        rooms = (all_of(Test(f"at.{who} == {room}"), is_in(room)) for room in dark)
        return any_of(InReach(who), *rooms)

    def need(self, where: Where, need: Need) -> Cause:
        """A promise keeps it open after its conditions have ceased to hold."""
        label = f"meeting the need '{where[-1]}'"
        if not self.story.uses.favours:
            return Cause(label, where, any_of(), barred="is switched off, with 'favours'")
        holders = (Test(f"at.{need.bring} == {who}") for who in self.story.people)
        brought = any_of(Test(f"has.{need.bring}"), *holders) if need.bring else ALWAYS
        there = is_in(need.room) if need.room else ALWAYS
        # What they need can be given to them in any room.
        needs = brought if need.bring else there
        used_up = ((f"at.{need.bring}", NOWHERE),) * bool(need.bring)
        return Cause(label, where, needs, used_up, helped_by=self.when(need.when))

    def trusted_by(self, who: str) -> Formula:
        return Test(f"trust.{who} > {self.story.rules.bands.high_above}")

    def secret(self, where: Where, who: str, secret: SecretVersion) -> Cause:
        helped_by = all_of(self.when(secret.evidence), self.trusted_by(who))
        played = ((f"played.{secret.coming_clean}", True),) * bool(secret.coming_clean)
        sets: Sets = ((f"secret.{who}", "confessed"), *played)
        return Cause(f"{self.story.name(who)} confessing", where, ALWAYS, sets, (), helped_by)

    def set_piece(self, where: Where, name: str, piece: SetPiece) -> Iterator[Occasion]:
        label, begun = f"the set piece '{name}'", Test(f"played.{name}")
        if piece.when:
            yield Cause(label, where, self.when(piece.when), ((begun.text, True),)), None
        if piece.room:
            yield Cause(label, where, begun, (("room.player", piece.room),)), None
        choices = {id(choice.then): choice for choice in every(Choice, piece.moments)}
        lines = {id(line.then): line for line in every(ScriptLine, piece.moments)}
        for then in filter(None, (*every(Effects, piece.moments), piece.then)):
            choice = choices.get(id(then))
            own = self.when(owner.when) if (owner := choice or lines.get(id(then))) else ALWAYS
            choosing = f"choosing '{choice.label}' in " if choice else ""
            yield Cause(f"{choosing}{label}", where, all_of(begun, own)), then

    def question(self, where: Where, question: Question) -> Iterator[Occasion]:
        spent = _noted_in("chronicle", question.id)
        for name, outcome in (*question.options.items(), (DEADLOCK, question.deadlock)):
            decided = ((f"decision.{question.id}", name),)
            cause = Cause(f"a deadlock on '{question.id}'", where, ALWAYS, decided, is_spent=spent)
            if isinstance(outcome, Option):
                # Once it is on the table it may be carried, even if it is no longer open.
                needs = any_of(self.when(outcome.when), Test(f"tabled == {name}"))
                evidence = all_of(*(Test(f"knows.{fact}") for fact in outcome.facts))
                label = f"the vote for {outcome.name}"
                cause = replace(cause, label=label, needs=needs, helped_by=evidence)
            yield cause, outcome.then

    def beats(self, who: str) -> Iterator[Occasion]:
        chapters = range(1, max(1, len(self.story.chapters)) + 1)
        tellings = {
            telling.pool: telling
            for chapter in chapters
            for name, beat in self.story.beats(who, chapter).items()
            if matters(self.story, who, name, beat)
            for number in range(len(beat.versions) + 1)
            for telling in [Telling(who, name, beat, number)]
        }
        for telling in tellings.values():
            yield from self.telling(telling)

    def telling(self, telling: Telling) -> Iterator[Occasion]:
        (who, name, beat, number), key, version = telling, telling.key, telling.version
        if version.who and who not in version.who:
            return
        where = self.contents.places.get(id(version)) or ("npcs", who, "topics", name)
        caught = any_of(*(Test(f"lie.{key} == {now}") for now in ("caught", "owned")))
        passed_over = (
            any_of(*[caught] * bool(other.lie), self.when(other.when, wanted=False))
            for other in (beat.versions[: number - 1] if number else beat.versions)
            if not other.who or who in other.who
        )
        present = self.within_earshot(who)
        needs = all_of(present, self.when(beat.when), self.when(version.when), *passed_over)
        speaker = self.story.name(who)
        label = f"asking {speaker} about '{name}'"
        told: Sets = ((f"told.{key}", True), *[(f"lie.{key}", "told")] * bool(version.lie))
        yield Cause(label, where, needs, told), None
        trusted = self.trusted_by(who) if version.confide and who in self.story.people else ALWAYS
        spent = _noted_in("answered", f"{who}.{telling.pool}")
        yield Cause(label, where, needs, helped_by=trusted, is_spent=spent), version.then
        for given, reply in version.replies.items():
            label = f"answering '{given}' to {speaker} about '{name}'"
            replied = ((f"replied.{key}", given),)
            yield Cause(label, where, Test(f"told.{key}"), replied, helped_by=needs), reply.then
        if lie := version.lie:
            proofs = (
                Test(f"knows.{proof}") if proof in self.story.facts else self.shown(proof)
                for proof in lie.disproved_by
            )
            needs = all_of(
                present, ALWAYS if lie.even_untold else Test(f"lie.{key} == told"), any_of(*proofs)
            )
            found_out = ((f"lie.{key}", "caught"), (f"lie.{key}", "owned"))
            yield (
                Cause(f"catching {speaker} in the lie '{name}'", where, needs, found_out),
                lie.then,
            )
            yield Cause(f"holding {speaker} to it", where, caught, found_out[1:]), None

    def shown(self, thing: str) -> Formula:
        rooms = (is_in(room) for room in self.story.rooms if thing in self.story.scenery[room])
        return any_of(InReach(thing), *rooms)


def matters(story: Story, who: str, name: str, beat: Beat) -> bool:
    """Whether telling a beat can change what happens."""
    versions: tuple[Version, ...] = (beat, *beat.versions)
    read = contents_of(story).read
    return (
        any(v.then or v.lie or any(reply.then for reply in v.replies.values()) for v in versions)
        or f"told.{who}.{name}" in read
        or f"replied.{who}.{name}" in read
    )


@lru_cache(maxsize=256)
def words_for(story: Story, room: str) -> set[str]:
    """All that can be named there, whether or not it is one of the story's things."""
    written = texts(
        (story.rooms[room].text, *(chapter.rooms.get(room, ()) for chapter in story.chapters))
    )
    words = re.findall(r"[^\W\d_]{3,}", " ".join(written).casefold())
    return {room, *words, *(name for item in story.scenery[room].values() for name in item.ids)}
