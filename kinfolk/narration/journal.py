"""The journal: what needs mending, what was promised, the leads, and what has been found."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kinfolk.actions.apologies import owes_amends
from kinfolk.actions.mediation import is_feud
from kinfolk.conversation.undertakings import has_tried_today
from kinfolk.council import vote_score
from kinfolk.mechanics import needs, reconciliation, secrets
from kinfolk.mechanics.fact_phrases import causes, deadline, duration
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.narration.passage import Passage, section
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import Lead
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed

_LEADS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Pointer:
    """Something worth doing: the journal's line for it, a plainer hint, and the commands."""

    kind: Literal[
        "summons", "mend", "promise", "story", "errand", "secret", "coach", "offer", "vote"
    ]
    text: str
    commands: tuple[str, ...] = ()
    hint: str = ""
    who: str = ""
    option: str = ""


def pointers(view: View) -> list[Pointer]:
    """The most pressing first."""
    if view.state.clock.phase != "day":
        return []
    errands = list(_errands(view))
    mending = list(_mending(view)) if view.story.uses.trust else []
    can_wait = view.story.is_light and not view.state.clock.crisis
    return [
        *_summonses(view),
        *mending * (not can_wait),
        *(errand for errand in errands if errand.kind == "promise"),
        *(_story_lead(view, lead) for lead in view.story.world.leads if view.holds(lead.when)),
        *mending * can_wait,
        *_secrets(view),
        *(errand for errand in errands if errand.kind == "errand"),
        *_vote(view),
        *(errand for errand in errands if errand.kind == "offer"),
    ]


def _story_lead(view: View, lead: Lead) -> Pointer:
    commands = tuple(view.fill(command, {}, sentence=False) for command in lead.do)
    return Pointer(
        "story", view.prose(lead.text), commands, view.prose(lead.hint), option=lead.option
    )


def _summonses(view: View) -> Iterator[Pointer]:
    for name, since in view.state.called.items():
        piece = view.story.set_pieces[name]
        room, due = view.story.rooms[piece.room].name, view.time(since + (piece.waits or 0))
        text = view.clause(
            "summoned", lead=view.prose(piece.lead or f"{piece.title}."), room=room, due=due
        )
        yield Pointer("summons", text, (f"go to {piece.room}",))


def journal(view: View) -> list[Passage]:
    found = pointers(view)
    leads = list(dict.fromkeys(p.text for p in found if p.kind not in ("mend", "promise")))
    if len(leads) > _LEADS_SHOWN:
        # The evening is never the thing to be crowded out.
        evening = [p.text for p in found if p.kind == "vote"]
        leads = [lead for lead in leads if lead not in evening][
            : _LEADS_SHOWN - len(evening)
        ] + evening
    passages = [
        *section("To mend", [p.text for p in found if p.kind == "mend"]),
        *section("Promises", _promises(view)),
        *section("Leads", leads),
        *section("What you know", _clues(view)),
        *section("What you have been told", _tellers(view)),
    ]
    advice = " Talk to people." * bool(view.story.speakers)
    return passages or [Passage("prose", f"Your journal is empty.{advice}")]


def _tellers(view: View) -> list[str]:
    tellers = dict.fromkeys(key.partition(".")[0] for key in view.state.told)
    names = [view.naming(who)["name"] for who in tellers]
    if not (names and view.story.converses):
        return []
    return [view.clause("told_by", names=listed(names), name=names[-1])]


def _mending(view: View) -> Iterator[Pointer]:
    story = view.story
    for who, toward in story.pairs:
        name = story.name(who)
        if view.is_away(who) or view.is_away(toward):
            continue
        if toward != PLAYER:
            if who < toward and story.uses.autonomy and is_feud(view, who, toward):
                command = f"mediate between {who} and {toward}"
                text = f"{name} and {story.name(toward)} are not speaking: '{command}'."
                yield Pointer("mend", text, (f"find {who}", command))
        elif reconciliation.is_estranged(view, who):
            price = duration(view, reconciliation.price_in_ticks(view, who))
            steps = [f"apologise to {who}", f"make amends to {who}"]
            if owes_amends(view, who):
                del steps[0]
                cost = f" ({price})" * story.uses.clock
                way = f"{reconciliation.amends_task(view, who)}{cost}: '{steps[0]}'"
            else:
                way = f"'{steps[0]}', then make amends"
            willing = [m for m in reconciliation.mediators(view, who) if view.confides(m)]
            others = listed([f"'ask {mediator} to speak to {who}'" for mediator in willing], "or")
            deeds = causes(view, who, leaving_out=GRADUAL)
            neglect = "left alone too long" if story.uses.neglect else "little by little"
            worst = next((words for words, total in deeds if total < 0), neglect)
            text = f"{name} has lost faith in you ({worst}). To mend it, {way}." + (
                f" Or {others}." if others else ""
            )
            # An apology may be enough by itself, and amends would then be refused.
            yield Pointer("mend", text, (f"find {who}", steps[0]), who=who)


def _errands(view: View) -> Iterator[Pointer]:
    for who in view.cast():
        person = view.story.people[who]
        for name in needs.asked_needs(view, who):
            promised = needs.is_promised(view, who, name)
            text = f"{person.name} asked you to {view.prose(person.needs[name].task)}."
            yield Pointer(
                "promise" if promised else "errand", text, _steps(view, who, name), who=who
            )
    unasked = [
        who for who in view.cast() if view.mood(who).takes_help and needs.next_request(view, who)
    ]
    text = f"{listed([view.story.name(who) for who in unasked])} could do with a hand."
    for who in unasked:
        yield Pointer("offer", text, (f"find {who}", f"help {who}"), who=who)


def _steps(view: View, who: str, name: str) -> tuple[str, ...]:
    need = view.story.people[who].needs[name]
    if not need.bring:
        return (f"find {who}", f"help {who}")
    place = view.state.things[need.bring]
    fetch = [
        f"go to {place}" if place in view.story.rooms else f"find {place}",
        f"take {need.bring}",
    ]
    fetch[1:1] = ["search"] * view.is_unfound(need.bring)
    return (*(fetch if place != PLAYER else ()), f"find {who}", f"give {need.bring} to {who}")


def _secrets(view: View) -> Iterator[Pointer]:
    uses = view.story.uses
    for who in view.cast():
        if uses.confronting and view.secret(who) == "suspected":
            how = "best done alone" + ", and while trusted" * uses.trust
            text = f"You have enough to confront {view.story.name(who)}, {how}."
            yield Pointer("secret", text, (f"find {who}", f"confront {who}"), who=who)
        secret = view.hiding(who) if view.secret(who) == "confessed" else None
        if uses.requests and secret and secret.coming_clean and not secrets.is_out(view, who):
            text, hint = (view.clause(key, **view.naming(who)) for key in ("untold", "untold_hint"))
            steps = (
                () if has_tried_today(view, who) else (f"find {who}", f"ask {who} to come clean")
            )
            yield Pointer("coach", text, steps, hint, who)


def _vote(view: View) -> Iterator[Pointer]:
    if not view.chapter:
        return
    unasked = [who for who in view.story.seats if not vote_score.is_sounded(view, who)]
    text = f"Tonight: {view.prose(view.chapter.motion.asks)} See 'motion'."
    if unasked:
        hint = "Find out where each of them stands, and what they care about."
        yield Pointer("vote", text, (f"find {unasked[0]}", f"sound out {unasked[0]}"), hint)
    else:
        hint = "Pick the option with fewest against it, and 'persuade' them by what they care for."
        yield Pointer("vote", text, ("motion",), hint)
    if view.holds(view.chapter.business):
        text = "The day's main business is done, and you may 'call council' when you are ready."
        yield Pointer("vote", text, ("call council",))


def _promises(view: View) -> list[str]:
    lines = []
    for promise in view.state.promises.values():
        if (promise.kind, promise.status) == ("secret", "kept"):
            continue
        when = {
            "need": f"by {deadline(view, promise.due)}" if view.story.uses.clock else "soon",
            "backing": "tonight",
            "secret": "so far, so good",
        }
        state = when[promise.kind] if promise.status == "open" else promise.status
        lines.append(f"To {view.story.name(promise.to)}, to {view.words(promise.task)}: {state}.")
    return lines


def _clues(view: View) -> list[str]:
    """Facts are given in full on their own day or if they bear on the vote, and else by name."""
    lines = [view.prose(clue.text) for clue in view.story.world.clues if view.holds(clue.when)]
    for who, person in view.story.people.items():
        if secret := secrets.has_confessed(view, who) and view.hiding(who):
            lines.append(f"{person.name}'s secret: {person.pronoun} {view.prose(secret.fact)}.")
    options = view.chapter.options.values() if view.chapter else ()
    todays = (
        *(f for option in options for f in option.facts),
        *(view.chapter.facts if view.chapter else ()),
    )
    useful = dict.fromkeys(filter(view.knows, todays))
    lines += [view.prose(view.story.facts[fact].text) for fact in useful]
    known = {n: fact for n, fact in view.story.facts.items() if view.knows(n) and n not in useful}
    if not view.chapter:
        return lines + [view.prose(fact.text) for fact in known.values()]
    names = listed([fact.name for fact in known.values()])
    return lines + [f"Of no use tonight: {names}."] * bool(known)
