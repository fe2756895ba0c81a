"""Fitting a saved state to a story that has been edited since. What happened stays true."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kinfolk.errors import KinfolkError
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.state.draft import Draft
from kinfolk.state.id_kinds import ROOM, SPEAKER, THING, VOTER, IdKind
from kinfolk.state.paths import find_path
from kinfolk.state.records import Memory, Mind, Staging
from kinfolk.state.state import VARIABLES, State, reset_for_a_chapter
from kinfolk.state.variables import missing
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.story import PLAYER, Story


def fit_to_story(
    story: Story, saved: State, glossary: Mapping[Label, str] | None
) -> tuple[State, list[str]]:
    """New content gets its starting state. What has gone is dropped, and named in the list.

    `glossary` is the one that the story had when the state was saved.
    """
    draft = Draft(story, saved)
    known = saved.retired | dict(glossary or {})
    draft.state.retired = {k: words for k, words in known.items() if k not in story.glossary}
    gone = [*_fit_variables(draft, saved), *_fit_chapter(draft, known), *_lost_decisions(draft)]
    _fit_records(draft)
    _fit_flags(draft)
    _bring_back(draft)
    check_crisis(draft)
    return draft.state.settled(saved), list(dict.fromkeys(gone))


def _fit_variables(draft: Draft, saved: State) -> Iterator[str]:
    story = draft.story

    def named(kind: IdKind, name: str) -> list[str]:
        if kind is SPEAKER and name not in saved.rooms:
            kind = THING
        has_only_lost_a_seat = kind is VOTER and name in story.people
        noun = "character" if kind is VOTER and not has_only_lost_a_seat else kind.noun
        return [f"the {noun} '{name}'"] * bool(noun)

    for section, variable in VARIABLES.items():
        if not variable.scope:
            continue
        fitted, holds = variable.at_start(story), variable.holds
        for key, value in getattr(draft.state, section).items():
            if lost := missing(story, variable.scope, key.split(".")):
                yield from named(*lost)
            elif not (isinstance(holds, IdKind) and missing(story, [holds], [value])):
                fitted[key] = value
            elif value in saved.rooms:
                fitted[key] = draft.here  # Whoever was carrying it has left the story.
            elif value not in saved.things:
                yield from named(holds if value not in saved.rooms.values() else ROOM, value)
        setattr(draft.state, section, fitted)


def _fit_flags(draft: Draft) -> None:
    """A number is brought within its range. Any other value that no longer fits starts again."""
    flags = draft.state.flags
    for name in flags.keys() & draft.story.world.variables.keys():
        value = draft.story.world.variables[name].held(flags[name])
        try:
            flags[name] = find_path(draft.story, f"flag.{name}").settable(value)
        except KinfolkError:
            del flags[name]


def _bring_back(draft: Draft) -> None:
    """Those who are away, though the story has no longer any way for them to be."""
    story, state = draft.story, draft.state
    state.fates = {who: fate for who, fate in state.fates.items() if who not in story.seats}
    for who in filter(draft.is_away, story.people):
        if who not in state.fates and who not in story.part_timers:
            state.rooms[who] = draft.post(who).room


def _fit_chapter(draft: Draft, known: Mapping[Label, str]) -> Iterator[str]:
    """A chapter is known by its motion, since chapters may be renumbered. If the present one has
    been removed, the next begins; and if there is no next, the day is over and an ending is due."""
    story, state, clock = draft.story, draft.state, draft.state.clock
    motions = [chapter.motion.id for chapter in story.chapters]
    number, is_removed = 0, not state.chapters and bool(motions)
    for motion in state.chapters:
        # A motion that is new to the story, in the very same place, is the old one renamed.
        is_renamed = number < len(motions) and label("chapter", motions[number]) not in known
        is_removed = motion not in motions and not is_renamed
        number = motions.index(motion) + 1 if motion in motions else number + is_renamed
        if motion not in motions:
            title = draft.words(label("chapter", motion))
            yield f"the chapter '{title}'" if is_removed else f"the question '{motion}'"
    dawns, phase = clock.dawns, clock.phase
    if is_removed and number >= len(motions):
        number, phase = max(clock.chapter, number + 1), "adjourned" if motions else "day"
    elif is_removed and phase != "ended":
        reset_for_a_chapter(story, state)
        state.chapters += (motions[number],)
        number, phase, dawns = number + 1, "day", (*dawns[:-1], clock.tick)
    number = max(1, number)
    state.clock = replace(clock, chapter=number, dawns=((0,) * number + dawns)[-number:])
    if clock.phase != "ended" and (is_removed or not _can_go_on(draft)):
        state.sitting = None
        state.clock = replace(state.clock, phase=phase if is_removed else "day")


def _can_go_on(draft: Draft) -> bool:
    """A sitting that the story no longer has the makings of is abandoned, to be held again."""
    chapter, sitting = draft.chapter, draft.state.sitting
    if chapter is None or sitting is None:
        return chapter is not None
    return (
        sitting.question < len(chapter.questions)
        and sitting.tabled in chapter.questions[sitting.question].options
        and all(
            m.who in (PLAYER, *draft.story.seats)
            and m.target in ("", *draft.story.everyone)
            and m.option in ("", *chapter.options)
            for m in sitting.minutes
        )
    )


def _lost_decisions(draft: Draft) -> Iterator[str]:
    """These stay in the chronicle, in the words that they had. Later conditions will miss them."""
    story, ending = draft.story, draft.state.clock.ending
    for name, entry in draft.state.chronicle.items():
        if name not in story.questions and name not in draft.state.chapters:
            yield f"the question '{name}'"
        elif name in story.questions and entry.outcome != DEADLOCK:
            lost = entry.outcome not in story.questions[name].options
            yield from [f"the option '{entry.outcome}'"] * lost
    if ending and ending not in story.world.endings:
        yield f"the ending '{ending}'"


def _can_be_resumed(story: Story, on: Staging) -> bool:
    moments = story.set_pieces[on.piece].moments if on.piece in story.set_pieces else {}
    return on.moment in moments and bool(moments[on.moment].choices)


def _fit_records(draft: Draft) -> None:
    """The ids inside records, which a variable's scope does not cover."""
    story, state = draft.story, draft.state

    def remain(*people: str) -> bool:
        return all(not who or who in story.everyone for who in people)

    def holds(memory: Memory) -> bool:
        deed = memory.deed
        return deed.kind in story.rules.deeds and remain(deed.actor, deed.target, memory.source)

    for who, mind in state.minds.items():
        beliefs = (belief for belief in mind.beliefs if remain(belief.about))
        tiers = (tuple(filter(holds, tier)) for tier in (mind.core, mind.working))
        state.minds[who] = Mind(next(tiers), next(tiers), tuple(beliefs))
    state.promises = {
        key: promise
        for key, promise in state.promises.items()
        if promise.to in story.people and promise.need in ("", *story.people[promise.to].needs)
    }
    if state.thread and state.thread.partner not in story.speakers:
        state.thread = None
    state.cued = tuple(name for name in state.cued if name in story.set_pieces)
    if (on := state.staging) and not _can_be_resumed(story, on):
        state.staging = None
    if state.hardest not in story.seats:
        state.hardest = ""
    if state.sitting and state.sitting.doubted not in story.facts:
        state.sitting = replace(state.sitting, doubted="")
    state.undertakings = {
        who: undertaking
        for who, undertaking in state.undertakings.items()
        if remain(undertaking.other) and undertaking.room in ("", *story.rooms)
    }
    options = draft.chapter.options if draft.chapter else {}
    state.pledges = {who: option for who, option in state.pledges.items() if option in options}
    top_grade = len(story.rules.relationships.grades) - 1
    state.encounters = {
        room: replace(met, grade=min(met.grade, top_grade))
        for room, met in state.encounters.items()
        if remain(met.first, met.second)
        and met.subject in ("", *story.world.subjects)
        and (not met.grievance or holds(met.grievance))
    }
