"""Where the player stands with everyone: `status`, `people` and `why`."""

from itertools import combinations

from kinfolk.mechanics.crisis import rifts
from kinfolk.mechanics.encounters import Kind, dealings
from kinfolk.mechanics.fact_phrases import causes, worded
from kinfolk.narration.chronicle import votes, weighed_up
from kinfolk.narration.passage import Meter, Meters, Passage, section
from kinfolk.narration.rooms import time_and_place
from kinfolk.state.view import View
from kinfolk.story.story import FEELINGS, PLAYER
from kinfolk.text.templates import capital, listed

_NOTICEABLE = 0.02
_FELT = 0.1
_CAUSES_SHOWN = 8
_DEALINGS: dict[Kind, str] = {"alliance": "alliance", "conflict": "quarrel"}
_TERMS = ((0.6, "close"), (0.4, "on fair terms"), (-1, "strained"))


def status(view: View) -> list[Passage]:
    lines = [f"{capital(time_and_place(view))}."]
    if view.state.clock.crisis:
        broken = dict.fromkeys(
            f"{view.story.name(who)}'s in {'you' if other == PLAYER else view.story.name(other)}"
            for who, other in rifts(view)
        )
        lines.append(f"The house is in crisis. Trust to mend: {listed(list(broken))}.")
    return [Passage("prose", " ".join(lines)), *_trust_table(view)]


def people(view: View) -> list[Passage]:
    met = [who for who in view.story.people if view.state.bonds[who].met]
    if view.story.uses.trust:
        gone = [_in_a_line(view, who) for who in met if who in view.state.fates]
        found = [*_trust_table(view), *section("Among themselves", web(view))]
        found += section("Gone", gone)
    else:
        found = section("You have met", [_in_a_line(view, who) for who in met])
    alone = "You have met nobody." if view.story.people else "There is only you."
    return found or [Passage("prose", alone)]


def _in_a_line(view: View, who: str) -> str:
    person, fate = view.story.people[who], view.state.fates.get(who)
    return f"{person.name}{f' ({fate})' * bool(fate)}: {view.prose(person.text)}"


def _trust_table(view: View) -> list[Passage]:
    rows, meters = [], []
    for who in view.cast() if view.story.uses.trust else ():
        person = view.story.people[who]
        mood, way, trust = view.mood_name(who), trend(view, who), view.trust(who)
        marks = ["guarded"] * view.is_guarded(who) + ["neglected"] * view.is_neglected(who)
        rows.append(f"{person.name}: {', '.join((f'{trust:.2f}', mood, way, *marks))}")
        meters.append(
            Meter(who, person.name, trust, f"{trust:5.2f} {', '.join((mood, *marks))}", way)
        )
    return section("Trust in you, from -1 to 1", rows, Meters("Trust in you", tuple(meters)))


def trend(view: View, who: str, toward: str = PLAYER) -> str:
    lately = sum(delta for _, delta in view.state.swings.get(f"{who}.{toward}", ()))
    if abs(lately) >= _NOTICEABLE:
        return "rising" if lately > 0 else "falling"
    return "slipping" if toward == PLAYER and view.story.uses.decay else "steady"


def is_a_known_pair(view: View, one: str, other: str) -> bool:
    """The principals, who have codes, and any other pair with a history."""
    has_dealt = any(dealings(view, kind, one, other) for kind in _DEALINGS)
    is_broken = min(view.trust(one, other), view.trust(other, one)) < 0
    return has_dealt or is_broken or all(view.story.people[who].code for who in (one, other))


def web(view: View) -> list[str]:
    story, rows = view.story, []
    for one, other in combinations(view.cast(), 2):
        tallies = [
            f"{count} {word}{'s' * (count != 1)}"
            for kind, word in _DEALINGS.items()
            if (count := dealings(view, kind, one, other))
        ]
        low = min(view.trust(one, other), view.trust(other, one))
        if is_a_known_pair(view, one, other):
            mean = (view.trust(one, other) + view.trust(other, one)) / 2
            terms = "not speaking" if low < 0 else next(word for at, word in _TERMS if mean >= at)
            facts = ", ".join((terms, trend(view, one, other), *tallies))
            rows.append((-mean, f"{story.name(one)} and {story.name(other)}: {facts}"))
    return [row for _, row in sorted(rows)]


def why(view: View, who: str, figures: bool) -> list[Passage]:
    name, start = view.story.name(who), view.story.starting_trust(who)
    mood, now = view.mood_name(who), view.trust(who)
    lead = f"{name} is {mood}. Trust in you began at {start:.2f} and is now {now:.2f}."
    felt = [
        view.fill(view.rules.wordings(f"feels_{feeling}")[0], view.naming(who))
        for feeling in sorted(FEELINGS, key=lambda feeling: -view.feeling(feeling, who))
        if view.feeling(feeling, who) >= _FELT
    ]
    if view.is_guarded(who):
        felt.append(view.fill(view.rules.wordings("feels_guarded")[0], view.naming(who)))
    if figures:
        trust = [
            Passage("prose", " ".join((lead, *felt))),
            *section("What moved it", causes_listed(view, who)),
        ]
    else:
        trust = [Passage("prose", " ".join((_trust_in_words(view, who), *felt)))]
    return [
        *trust,
        *([_decision(view, who)] if view.state.clock.phase == "day" else []),
        *(votes(view, who, figures) if view.state.clock.phase != "day" else []),
        *[Passage("note", view.clause("for_figures", command=f"why {who}"))] * (not figures),
    ]


def _trust_in_words(view: View, who: str) -> str:
    change, ranked = view.trust(who) - view.story.starting_trust(who), causes(view, who)
    way = "same" if abs(change) < _FELT else "more" if change > 0 else "less"
    good = [words for words, total in ranked if total >= _NOTICEABLE]
    bad = [words for words, total in ranked if total <= -_NOTICEABLE]
    lead = view.clause(f"trusts_{way}", **view.naming(who))
    return f"{lead} {weighed_up(view, 'trusted', good, bad)}".strip()


def causes_listed(view: View, who: str) -> list[str]:
    ranked = causes(view, who)
    if len(ranked) > _CAUSES_SHOWN + 1:
        rest = sum(total for _, total in ranked[_CAUSES_SHOWN:])
        ranked[_CAUSES_SHOWN:] = [(f"{len(ranked) - _CAUSES_SHOWN} smaller things", rest)]
    return [f"{total:+.3f}  {capital(words)}" for words, total in ranked]


def _decision(view: View, who: str) -> Passage:
    """Only a decision made in front of the player, and its private reasons only for a confidant."""
    decision, name = view.state.decisions.get(who), view.story.name(who)
    if decision is None or not decision.seen:
        return Passage("prose", f"You haven't seen what {name} last decided to do.")
    reasons = [
        worded(view, r.clause, who) for r in decision.reasons if not r.private or view.confides(who)
    ]
    chose = worded(view, decision.clause, who)
    if not reasons:
        return Passage("prose", f"{name} last chose {chose}, and isn't saying why.")
    return section(f"{name} last chose {chose}", [capital(r) for r in reasons])[0]
