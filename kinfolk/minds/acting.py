"""Each character's turn: feel, want, fear, decide, and do it."""

from kinfolk.actions.catalogue import verbs
from kinfolk.actions.talking import complain
from kinfolk.actions.telling import confide
from kinfolk.actions.verb import Action
from kinfolk.mechanics import needs
from kinfolk.mechanics.crisis import shuns
from kinfolk.mechanics.dealings import Kind, encounter_of, open_encounter
from kinfolk.mechanics.memory import recall, revise
from kinfolk.mechanics.presence import hold, is_pinned, move, show_change
from kinfolk.mechanics.witnessing import pass_on
from kinfolk.minds.choosing import Option, decide
from kinfolk.minds.urges import Plan, Urges
from kinfolk.state.records import Decision, Encounter, Reason
from kinfolk.state.stage import Stage
from kinfolk.story.story import PLAYER, couple

_MOST_OFFERED = 4
_WHIM_LASTS = 4
"""Ticks. A whim that changed every tick would leave people dithering in doorways."""


def characters_act(stage: Stage) -> None:
    for who in sorted(stage.story.people, key=lambda who: stage.chance(f"order/{who}")):
        if not encounter_of(stage, who):
            _act(stage, who)


def _act(stage: Stage, who: str) -> None:
    room, spell = stage.state.rooms[who], stage.tick // _WHIM_LASTS
    options = list(Urges(stage, who).options())
    if _must_stay(stage, who):
        # Someone who is busy with the player does not strike up with anybody else.
        busy = stage.state.bonds[who].last_contact == stage.tick
        allowed = ("work", "linger")
        options = [
            o for o in options if o.plan.room == room and (not busy or o.plan.kind in allowed)
        ]
    last, weights = stage.state.decisions.get(who), stage.rules.minds

    def leaning(key: str) -> float:
        set_out = last is not None and last.errand == key
        return weights.resolve * set_out + weights.whim * stage.chance(f"{who}/{key}", spell)

    chosen = decide(options, leaning)
    seen = stage.sees(who)
    if stage.chooser and seen and who in stage.story.seats:
        chosen = _delegated(stage, who, chosen, options)
    _carry_out(stage, who, chosen.plan)
    _record(stage, who, chosen, walking=chosen.plan.room != room, seen=seen or stage.sees(who))


def _delegated(
    stage: Stage, who: str, chosen: Option[Plan], options: list[Option[Plan]]
) -> Option[Plan]:
    """Only a choice that concerns another person is worth the asking."""
    tempting = sorted((o for o in options if o.appeal > 0), key=lambda option: -option.appeal)
    by_words: dict[str, Option[Plan]] = {}
    for option in (chosen, *tempting):
        by_words.setdefault(_in_words(stage, who, option.plan, walking=False), option)
    offered = dict(list(by_words.items())[:_MOST_OFFERED])
    if not any(option.plan.other for option in offered.values()):
        return chosen
    key = stage.delegate(who, {option.key: words for words, option in offered.items()})
    return next(option for option in offered.values() if option.key == key)


def _must_stay(stage: Stage, who: str) -> bool:
    """Even someone who snubs the player waits until the player has had one chance to speak."""
    if is_pinned(stage, who):
        return True
    snubbing = shuns(stage, who, PLAYER) and stage.sees(who) and not stage.arrived
    return stage.state.bonds[who].held_until >= stage.tick and not snubbing


def _carry_out(stage: Stage, who: str, plan: Plan) -> None:
    if plan.room != stage.state.rooms[who]:
        _walk(stage, who, plan)
        if stage.sees(who):
            show_change(stage, who)
        if plan.room != stage.state.rooms[who] or plan.kind == "work":
            return
    if plan.other == PLAYER and stage.talking and not shuns(stage, who, PLAYER):
        return  # They wait their turn, unless they are only staying to have their say.
    other, memory = plan.other, plan.memory
    match plan.kind:
        case "work" if stage.post(who).work:
            stage.count(f"work.{who}")
        case "quarrel" | "ally":
            _open(stage, who, plan)
        case "gossip" if memory:
            stage.stamp(f"gossiped.{who}")
            confide(stage, who, other, memory.deed)
        case "comfort":
            _use(stage, Action("comfort", person=other, actor=who))
        case "request" | "complain":
            stage.stamp("approached")
            hold(stage, who, 1)
            complain(stage, who, memory) if memory else needs.ask(stage, who, plan.about)


def _use(stage: Stage, action: Action) -> None:
    verbs(stage.story)[action.verb].carry_out(stage, action)


def _walk(stage: Stage, who: str, plan: Plan) -> None:
    route = stage.route(who, plan.room)
    rooms = stage.state.rooms
    shunned = [o for o in rooms if o != who and rooms[o] == rooms[who] and shuns(stage, who, o)]
    if route and shunned and stage.sees(who):
        show_change(stage, who)
        words = {"room": stage.story.rooms[route[0]].name, "other": stage.story.name(shunned[0])}
        stage.tell("snubs_you" if PLAYER in shunned else "snubs", who, **words)
        move(stage, who, route[0], quietly=True)
    else:
        _use(stage, Action("go to", room=plan.room, actor=who))


def _open(stage: Stage, who: str, plan: Plan) -> None:
    other, memory = plan.other, plan.memory
    kind: Kind = "conflict" if plan.kind == "quarrel" else "alliance"
    temper = sum(stage.story.people[p].traits.confrontational for p in (who, other)) / 2
    regard = (stage.regard(who, other) + stage.regard(other, who)) / 2
    force = regard if kind == "alliance" else temper + (0.5 - regard) / 2
    if memory:
        force += stage.rules.deeds[memory.deed.kind].weight / 3
        about = stage.clause(
            f"about_{memory.deed.kind}"
            if f"about_{memory.deed.kind}" in stage.rules.phrases
            else "about_a_wrong"
        )
        revise(stage, who, memory.deed, raised=True)
        _let_slip(stage, who, other)
    else:
        about = stage.story.world.subjects[plan.about].name
        stage.stamp(f"aired.{couple(who, other)}.{plan.about}")
    grades = len(stage.rules.relationships.grades)
    force += (stage.chance(f"force/{who}") - 0.7) * 0.7
    grade = max(0, min(grades - 1, int(force * grades)))
    ends = stage.tick + stage.rules.minds.encounter_lasts - 1
    open_encounter(stage, Encounter(kind, who, other, about, grade, ends, plan.about, memory))
    answering = stage.clause(f"answering_{kind}", other=stage.story.name(who))
    reason = Reason(
        "feel", stage.clause("reason_sought_out", other=stage.story.name(who), about=about)
    )
    stage.state.decisions[other] = Decision(answering, (reason,), stage.sees(other))


def _let_slip(stage: Stage, who: str, other: str) -> None:
    """Someone taxed with their secret asks how it got out, and is told."""
    for memory in stage.state.minds[who].memories:
        if (
            memory.deed.kind == "exposed"
            and memory.deed.target == other
            and not recall(stage, other, memory.deed)
        ):
            pass_on(stage, who, other, memory.deed)


def _in_words(stage: Stage, who: str, plan: Plan, walking: bool) -> str:
    other = "you" if plan.other == PLAYER else stage.story.name(plan.other) if plan.other else ""
    return stage.clause(
        "decided_go" if walking and plan.kind == "work" else f"decided_{plan.kind}",
        other=other,
        room=stage.story.rooms[plan.room].name,
        doing=stage.post(who).doing,
        **stage.naming(who),
    )


def _record(stage: Stage, who: str, option: Option[Plan], walking: bool, seen: bool) -> None:
    plan, last = option.plan, stage.state.decisions.get(who)
    stays = last is not None and not walking and plan.kind in ("work", "linger")
    # Merely staying put is not worth remembering over the decision that brought them there.
    was_shown = last is not None and last.seen and not last.errand
    if stays and was_shown and stage.since(f"decided.{who}") <= _WHIM_LASTS:
        return
    naming = stage.naming(who)
    words = _in_words(stage, who, plan, walking)
    reasons = tuple(
        Reason(
            motive.facet,
            stage.clause(motive.phrase, **naming, **dict(motive.words)),
            motive.private,
        )
        for motive in option.best_motives()
    )
    errand = option.key if stage.state.rooms[who] != plan.room else ""
    if not stays:
        stage.stamp(f"decided.{who}")
    elif last and last.words == words:
        seen = seen or last.seen
    stage.state.decisions[who] = Decision(words, reasons, seen, errand)
