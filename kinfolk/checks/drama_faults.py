"""Faults in holdouts, terms, set pieces and secrets: names that lead nowhere, and dead ends."""

from collections.abc import Iterator, Sequence

from kinfolk.checks.faults import Fault, keys, one, optional
from kinfolk.story.pieces import Where
from kinfolk.story.schema.chapters import Option, Question
from kinfolk.story.schema.common import Effects
from kinfolk.story.schema.people import SecretVersion
from kinfolk.story.schema.set_pieces import END, Branch, ScriptLine, SetPiece
from kinfolk.story.schema.terms import Term
from kinfolk.story.schema.world import Thing
from kinfolk.story.story import Story


def drama_faults(story: Story, everything: Sequence[tuple[Where, object]]) -> Iterator[Fault]:
    started = {piece.start for _, piece in everything if isinstance(piece, Effects)}
    started |= {p.coming_clean for _, p in everything if isinstance(p, SecretVersion)}
    voices = {*story.people, *story.things}
    for at, piece in everything:
        match piece:
            case str():
                continue
            case Effects():
                yield from _effects(story, at, piece)
            case ScriptLine():
                for name in (piece.who, piece.to):
                    yield from optional(at, name, voices, "character or visitor")
            case Question():
                yield from _question(story, at, piece)
            case SetPiece():
                yield from _set_piece(story, at, piece, is_started=at[-1] in started)
            case SecretVersion():
                proofs = {*story.facts, *story.things}
                yield from keys(
                    (*at, "given_away_by"), piece.given_away_by, proofs, "fact or thing"
                )
                where = (*at, "coming_clean")
                yield from optional(where, piece.coming_clean, story.set_pieces, "set piece")
            case Thing() if piece.or_hidden:
                yield from keys((*at, "or_hidden"), piece.or_hidden, story.rooms, "room")
                if not piece.hidden:
                    yield Fault(
                        at, "A thing with 'or_hidden' needs 'hidden' too, for its own room."
                    )


def _effects(story: Story, at: Where, effects: Effects) -> Iterator[Fault]:
    yield from optional((*at, "start"), effects.start, story.set_pieces, "set piece")
    for key in ("come_clean", "expose"):
        if named := getattr(effects, key):
            holders = [who for who, person in story.people.items() if person.secret]
            yield from keys((*at, key), named, holders, "character with a secret called")


def _question(story: Story, at: Where, question: Question) -> Iterator[Fault]:
    listed: set[str] = set()
    for name, option in question.options.items():
        yield from _option(story, (*at, "options", name), option, question)
        listed.update(*(h.met_by for versions in option.holdouts.values() for h in versions))
    for name, term in question.terms.items():
        where = (*at, "terms", name)
        yield from _term(story, where, term)
        if name not in listed:
            yield Fault(where, f"Nobody asks for '{name}'. Add it to a holdout's 'met_by'.")
        if name in story.facts:
            yield Fault(where, f"'{name}' is also the id of a fact. Rename one.")
        if term.owed and question in story.chapters[-1].questions:
            yield Fault((*where, "owed"), "There is no later chapter in which to keep this.")


def _option(story: Story, at: Where, option: Option, question: Question) -> Iterator[Fault]:
    for key in ("yields", "holdouts", "retorts"):
        yield from keys((*at, key), getattr(option, key), story.seats, "voter")
    for key in ("rebuttals", "granted"):
        yield from keys(
            (*at, key), getattr(option, key), option.facts, "fact of this option called"
        )
    for key in ("retorts", "rebuttals", "granted"):
        for name, lines in getattr(option, key).items():
            yield from keys((*at, key, name), lines, story.seats, "voter")
    for who, versions in option.holdouts.items():
        ways = [name for name, term in question.terms.items() if term.to == who]
        ways += [fact for fact in option.facts if who not in option.rebuttals.get(fact, ())]
        for holdout in versions:
            kind = f"term to {who}, or fact of this option that {who} does not rebut, called"
            yield from keys((*at, "holdouts", who), holdout.met_by, ways, kind)


def _term(story: Story, at: Where, term: Term) -> Iterator[Fault]:
    yield from one((*at, "to"), term.to, story.seats, "voter")
    yield from keys((*at, "by"), term.by, story.seats, "voter")
    others = [who for who in story.people if who != term.to]
    yield from optional((*at, "loser"), term.loser, others, "other character")


def _set_piece(story: Story, at: Where, piece: SetPiece, is_started: bool) -> Iterator[Fault]:
    yield from optional((*at, "room"), piece.room, story.rooms, "room")
    yield from keys((*at, "cast"), piece.cast, story.people, "character")
    if not (piece.when or is_started):
        mend = f"Give it a 'when', or add 'then: {{start: {at[-1]}}}' somewhere."
        yield Fault(at, f"Nothing starts the set piece '{at[-1]}'. {mend}")
    names = list(piece.moments)
    for place, (name, moment) in enumerate(piece.moments.items(), 1):
        here = (*at, "moments", name)
        branches: dict[Where, Branch | None] = {here: moment, (*here, "silence"): moment.silence}
        branches |= {(*here, "choices", key): choice for key, choice in moment.choices.items()}
        for where, branch in branches.items():
            if branch:
                later = [*names[place:], END]
                yield from optional((*where, "next"), branch.next, later, "later moment called")
