"""The journal: what needs mending, what was promised, what was asked, and what was found."""

from kinfolk.actions.favours import deadline
from kinfolk.actions.stepping_in import is_feud
from kinfolk.mechanics import needs, reconciling, secrets
from kinfolk.narration.passage import Passage, section
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import listed


def journal(view: View) -> list[Passage]:
    passages = [
        *section("To mend", _mending(view)),
        *section("Promises", _promises(view)),
        *section("Leads", _leads(view)),
        *section("What you know", _clues(view)),
    ]
    return passages or [Passage("prose", "Your journal is empty. Talk to people.")]


def _mending(view: View) -> list[str]:
    story, lines = view.story, []
    for who, toward in story.pairs:
        name = story.name(who)
        if toward != PLAYER:
            if who < toward and is_feud(view, who, toward):
                lines.append(
                    f"{name} and {story.name(toward)} are not speaking: "
                    f"'mediate between {who} and {toward}'."
                )
        elif reconciling.is_estranged(view, who):
            price = reconciling.duration(view, reconciling.price_in_ticks(view, who))
            if view.state.bonds[who].apologised:
                way = f"{reconciling.amends_task(view, who)} ({price}): 'make amends to {who}'"
            else:
                way = f"'apologise to {who}', then make amends"
            others = [
                f"'ask {m} to speak to {who}'"
                for m in reconciling.mediators(view, who)
                if view.confides(m)
            ]
            lines.append(f"{name}: {way}." + (f" Or {listed(others, 'or')}." if others else ""))
    return lines


def _promises(view: View) -> list[str]:
    lines = []
    for promise in view.state.promises.values():
        when = f"by {deadline(view, promise)}" if promise.need else "so far, so good"
        state = when if promise.status == "open" else promise.status
        lines.append(f"To {view.story.name(promise.to)}, to {promise.task}: {state}.")
    return lines


def _leads(view: View) -> list[str]:
    lines = [lead.text for lead in view.story.world.leads if view.holds(lead.when)]
    for who, person in view.story.people.items():
        lines += [
            f"{person.name} asked you to {person.needs[name].task}."
            for name in needs.asked_needs(view, who)
            if not needs.is_promised(view, who, name)
        ]
        if secrets.has_evidence(view, who) and not secrets.has_confessed(view, who):
            lines.append(f"You have enough to confront {person.name}, best done alone.")
    return lines


def _clues(view: View) -> list[str]:
    lines = [clue.text for clue in view.story.world.clues if view.holds(clue.when)]
    for who, person in view.story.people.items():
        if person.secret and secrets.has_confessed(view, who):
            lines.append(f"{person.name}'s secret: {person.name} {person.secret.fact}.")
    return lines
