"""The voters' day: between their usual doings they look for facts, and canvass each other."""

from kinfolk.council import vote_score
from kinfolk.council.vote_score import chapter_of
from kinfolk.experiment.findable_facts import can_be_found
from kinfolk.experiment.lobby import Argument, Lobby, aim, points_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.crisis import shuns
from kinfolk.mechanics.encounters import Kind, deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.state.draft import Draft
from kinfolk.story.labels import label


def run_errands(draft: Draft, lobby: Lobby) -> None:
    """Each voter's errands fall at ticks that the seed picks, one in each part of the day."""
    count, hour = draft.rules.unaided.errands, draft.tick - draft.dawn() - 1
    part = draft.story.world.clock.day / max(1, count)
    for who in draft.story.seats:
        for number in range(count):
            due = int(part * (number + draft.chance(f"errand/{who}/{number}", draft.dawn())))
            if due == hour and not draft.is_away(who):
                _run_one(draft, lobby, who, f"{who}/{number}")


def _run_one(draft: Draft, lobby: Lobby, who: str, errand: str) -> None:
    """It is always about the chapter's motion. Lesser questions are left to the night."""
    rule, motion = draft.rules.unaided, chapter_of(draft).motion
    if not (name := aim(draft, who, motion)):
        return
    facts = motion.options[name].facts
    unfound = [fact for fact in facts if not lobby.knows(who, fact) and can_be_found(draft, fact)]
    prospect = _prospect(draft, lobby, who, name)
    if unfound and (not prospect or draft.chance(f"inquires/{errand}") < rule.inquires):
        if draft.chance(f"finds/{errand}") < rule.finds:
            _find(draft, lobby, who, draft.pick(unfound, f"fact/{errand}"))
    elif prospect:
        _canvass(draft, lobby, who, *prospect)


def _find(draft: Draft, lobby: Lobby, who: str, fact: str) -> None:
    lobby.found.setdefault(fact, set()).add(who)
    draft.state.known[fact] = True
    found = f"{draft.story.name(who)} found out about {draft.story.facts[fact].name}."
    log_behaviour(draft, who, "inquiry", found, "found")


def _prospect(draft: Draft, lobby: Lobby, who: str, name: str) -> tuple[str, Argument] | None:
    """Of those who are against, and who have not heard it all, the one that they like best."""
    whim = draft.rules.unaided.canvass_whim
    others = [o for o in draft.story.seats if o != who and not draft.is_away(o)]
    others.sort(key=lambda o: -draft.regard(who, o) - whim * draft.chance(f"canvass/{who}/{o}"))
    for other in others:
        is_open = not shuns(draft, other, who) and vote_score.score(draft, other, name) < 0
        if is_open and (argument := lobby.best_argument(draft, who, other, name)):
            return other, argument
    return None


def _canvass(draft: Draft, lobby: Lobby, who: str, other: str, argument: Argument) -> None:
    how, points = lobby.put(draft, who, other, argument), points_of(draft, who, other, argument)
    temper = draft.rules.unaided.takes_offence * draft.story.people[other].traits.confrontational
    is_a_quarrel = how == "unmoved" and draft.chance(f"offence/{who}/{other}") < temper
    if how == "won over" or is_a_quarrel:
        kind: Kind = "conflict" if is_a_quarrel else "alliance"
        grade = min(1, len(draft.rules.relationships.grades) - 1)
        deal(draft, kind, who, other, grade, vote_score.option_label(draft, argument.option))
    behaviour = "coalition_building" if how == "won over" else "consensus_building"
    log_behaviour(draft, who, behaviour, points[0], how)
    tactics = (f"appeal to {argument.value}", *["evidence"] * bool(argument.fact))
    topic = chapter_of(draft).options[argument.option].name
    taken = f"{draft.story.name(other)} {'took offence' if is_a_quarrel else f'was {how}'}."
    log_conversation(draft, (who, other), "consensus_building", topic, points, (taken,), tactics)


def settle_promises(draft: Draft, lobby: Lobby) -> None:
    """What was promised at the last council is done in the weeks between, or is not."""
    for name in [name for name, fate in draft.state.terms.items() if fate == "owed"]:
        who, term = lobby.promised[name], draft.story.terms[name]
        odds = draft.rules.unaided.keeps_word + draft.story.people[who].traits.honesty / 2
        fate = draft.state.terms[name] = "kept" if draft.chance(f"word/{name}") < odds else "broken"
        earn(draft, term.to, who, f"promise_{fate}", label("term", name))
        effects.apply(draft, term.owed.then if term.owed and fate == "kept" else None)
        did = f"{draft.story.name(who)}'s promise to {draft.story.name(term.to)} was {fate}"
        kind = "cooperation" if fate == "kept" else "competition"
        log_behaviour(draft, who, kind, f"{did}: {draft.prose(term.name)}.", fate)
