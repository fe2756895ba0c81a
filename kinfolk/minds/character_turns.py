"""Each character's turn: feel, want, fear, decide, and do it."""

from kinfolk.actions.attempts import attempt
from kinfolk.actions.catalogue import verbs
from kinfolk.actions.gossip import confide
from kinfolk.actions.talk import complain
from kinfolk.actions.verb import Action
from kinfolk.mechanics import needs
from kinfolk.mechanics.crisis import shuns
from kinfolk.mechanics.encounters import Kind, encounter_of, open_encounter
from kinfolk.mechanics.fact_phrases import worded
from kinfolk.mechanics.memory import recall, revise
from kinfolk.mechanics.presence import hold, is_pinned, move, show_change
from kinfolk.mechanics.witnesses import pass_on
from kinfolk.minds.motives import Course, decide
from kinfolk.minds.urges import Intention, Urges, interrupts
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.records import Clause, Decision, Encounter, Reason
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER, couple

_MOST_OFFERED = 4


def characters_act(draft: Draft) -> None:
    upset = [who for who in draft.story.people if draft.is_upset(who)]
    for who in sorted(draft.cast(), key=lambda who: draft.chance(f"order/{who}")):
        if not draft.story.uses.autonomy:
            _keep_to_schedule(draft, who)
        elif not encounter_of(draft, who):
            _act(draft, who, upset)


def _keep_to_schedule(draft: Draft, who: str) -> None:
    post = draft.post(who)
    if post.room == draft.state.rooms[who]:
        if post.work:
            add_one(draft.state.work, who)
    elif not _must_stay(draft, who):
        _walk(draft, who, Intention("work", post.room))


def _act(draft: Draft, who: str, upset: list[str]) -> None:
    weights = draft.rules.minds
    room, spell = draft.state.rooms[who], draft.tick // weights.whim_lasts
    urges = Urges(draft, who, upset)
    options = list(urges.options())
    if _must_stay(draft, who):
        # Someone who is busy with the player does not strike up with anybody else.
        busy = draft.state.bonds[who].last_contact == draft.tick
        allowed = ("work", "linger")
        options = [
            o for o in options if o.plan.room == room and (not busy or o.plan.kind in allowed)
        ]
    last = draft.state.decisions.get(who)

    def leaning(key: str) -> float:
        set_out = last is not None and last.errand == key
        return weights.resolve * set_out + weights.whim * draft.chance(f"{who}/{key}", spell)

    chosen = decide(options, leaning)
    seen = draft.sees(who)
    if draft.chooser and seen and who in draft.story.seats:
        chosen = _delegated(draft, who, chosen, options)
    _carry_out(draft, who, chosen.plan)
    _record(draft, who, chosen, walking=chosen.plan.room != room, seen=seen or draft.sees(who))


def _delegated(
    draft: Draft, who: str, chosen: Course[Intention], options: list[Course[Intention]]
) -> Course[Intention]:
    """Only a choice that concerns another person is worth the asking."""
    tempting = sorted((o for o in options if o.appeal > 0), key=lambda option: -option.appeal)
    distinct: dict[Clause, Course[Intention]] = {}
    for option in (chosen, *tempting):
        distinct.setdefault(_clause(draft, who, option.plan, walking=False), option)
    offered = dict(list(distinct.items())[:_MOST_OFFERED])
    if not any(option.plan.other for option in offered.values()):
        return chosen
    acts = {option.key: worded(draft, clause, who) for clause, option in offered.items()}
    key = draft.delegate(who, acts)
    return next(option for option in offered.values() if option.key == key)


def _must_stay(draft: Draft, who: str) -> bool:
    """Even someone who snubs the player waits until the player has had one chance to speak."""
    if is_pinned(draft, who):
        return True
    snubbing = shuns(draft, who, PLAYER) and draft.sees(who) and not draft.arrived
    return draft.state.bonds[who].held_until >= draft.tick and not snubbing


def _carry_out(draft: Draft, who: str, plan: Intention) -> None:
    if plan.room != draft.state.rooms[who]:
        _walk(draft, who, plan)
        if draft.sees(who):
            show_change(draft, who)
        if plan.room != draft.state.rooms[who] or plan.kind == "work":
            return
    if plan.other == PLAYER and draft.talking and not shuns(draft, who, PLAYER):
        return  # They wait their turn, unless they are only staying to have their say.
    if draft.sees(who) and interrupts(draft, plan):
        draft.state.approached = draft.tick
    other, memory = plan.other, plan.memory
    match plan.kind:
        case "work" if draft.post(who).work:
            add_one(draft.state.work, who)
        case "quarrel" | "ally":
            _open(draft, who, plan)
        case "gossip" if memory:
            draft.state.gossiped[who] = draft.tick
            confide(draft, who, other, memory.deed)
        case "comfort":
            attempt(draft, verbs(draft.story), Action("comfort", person=other, actor=who))
        case "request" | "complain":
            draft.state.approached = draft.tick
            hold(draft, who, 1)
            complain(draft, who, memory) if memory else needs.ask(draft, who, plan.about)


def _walk(draft: Draft, who: str, plan: Intention) -> None:
    route = draft.route(who, plan.room)
    if not route or route[0] in draft.state.privacy:
        return
    rooms = draft.state.rooms
    shunned = [o for o in rooms if o != who and rooms[o] == rooms[who] and shuns(draft, who, o)]
    if shunned and draft.sees(who):
        show_change(draft, who)
        words = {"room": draft.story.rooms[route[0]].name, "other": draft.story.name(shunned[0])}
        draft.tell("snubs_you" if PLAYER in shunned else "snubs", who, **words)
        move(draft, who, route[0], quietly=True)
    else:
        attempt(draft, verbs(draft.story), Action("go to", room=plan.room, actor=who))


def _open(draft: Draft, who: str, plan: Intention) -> None:
    other, memory, rule = plan.other, plan.memory, draft.rules.force
    kind: Kind = "conflict" if plan.kind == "quarrel" else "alliance"
    temper = sum(draft.story.people[p].traits.confrontational for p in (who, other)) / 2
    regard = (draft.regard(who, other) + draft.regard(other, who)) / 2
    force = regard if kind == "alliance" else temper + (rule.dislike_below - regard) * rule.dislike
    if memory:
        force += draft.rules.deeds[memory.deed.kind].weight / rule.wrong_divisor
        phrase = f"about_{memory.deed.kind}"
        about = label("phrase", phrase if phrase in draft.rules.phrases else "about_a_wrong")
        revise(draft, who, memory.deed, raised=True)
        _let_slip(draft, who, other)
    else:
        about = label("subject", plan.about)
        draft.state.aired[f"{couple(who, other)}.{plan.about}"] = draft.tick
    grades = len(draft.rules.relationships.grades)
    force += (draft.chance(f"force/{who}") - rule.luck_above) * rule.luck
    grade = max(0, min(grades - 1, int(force * grades)))
    ends = draft.tick + draft.rules.minds.encounter_lasts - 1
    open_encounter(draft, Encounter(kind, who, other, about, grade, ends, plan.about, memory))
    opener = ("other", label("character", who))
    reason = Reason("feel", Clause("reason_sought_out", (opener, ("about", about))))
    answering = Clause(f"answering_{kind}", (opener,))
    draft.state.decisions[other] = Decision(answering, (reason,), draft.sees(other))


def _let_slip(draft: Draft, who: str, other: str) -> None:
    """Someone taxed with their secret asks how it got out, and is told."""
    for memory in draft.state.minds[who].memories:
        if (
            memory.deed.kind == "exposed"
            and memory.deed.target == other
            and not recall(draft, other, memory.deed)
        ):
            pass_on(draft, who, other, memory.deed)


def _clause(draft: Draft, who: str, plan: Intention, walking: bool) -> Clause:
    if plan.other:
        return Clause(f"decided_{plan.kind}", (("other", label("character", plan.other)),))
    if plan.kind == "work" and not walking:
        return Clause("decided_work", (("doing", label("doing", who, draft.post_number(who))),))
    phrase = "decided_go" if plan.kind == "work" else f"decided_{plan.kind}"
    return Clause(phrase, (("room", label("room", plan.room)),))


def _record(draft: Draft, who: str, option: Course[Intention], walking: bool, seen: bool) -> None:
    plan, last = option.plan, draft.state.decisions.get(who)
    stays = last is not None and not walking and plan.kind in ("work", "linger")
    # Merely staying put is not worth remembering over the decision that brought them there.
    was_shown = last is not None and last.seen and not last.errand
    lasts = draft.rules.minds.whim_lasts
    if stays and was_shown and draft.since(draft.state.decided.get(who)) <= lasts:
        return
    clause = _clause(draft, who, plan, walking)
    reasons = tuple(
        Reason(m.facet, Clause(m.phrase, m.blanks), m.private) for m in option.best_motives()
    )
    errand = option.key if draft.state.rooms[who] != plan.room else ""
    if not stays:
        draft.state.decided[who] = draft.tick
    elif last and last.clause == clause:
        seen = seen or last.seen
    draft.state.decisions[who] = Decision(clause, reasons, seen, errand)
