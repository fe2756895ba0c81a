"""Who stirs in a round, and what pulls a citizen toward each action that is open to them."""

from collections.abc import Iterator

from kinfolk.minds.motives import Course, Motive
from kinfolk.town.citizens import Citizen
from kinfolk.town.society import EVERYONE, Society

_NEWS_LASTS = 18
"""Rounds."""
_WEARS_OFF = {"protest": 90, "comply": 120, "purchase": 36, "defect": 90, "recommend": 45}
_BETWEEN_MOTIONS = 60


def heat(society: Society) -> float:
    """From 1 when the change is news, down toward nothing."""
    return float(0.5 ** ((society.round - society.changed_at) / _NEWS_LASTS))


def readiness(society: Society, citizen: Citizen, heat_: float) -> float:
    """The chance that they act this round."""
    traits = citizen.traits
    keen = (
        max(traits.brand_loyalty, traits.novelty_seeking)
        if society.market
        else traits.confrontational
    )
    buzz = society.metrics[EVERYONE].values["word_of_mouth"]
    bought = society.last_sale.get(citizen.place, -9) >= society.round - 1
    return (
        society.rules.activity * 0.6
        + 0.5 * heat_ * keen * keen
        + 0.2 * buzz * traits.social_proof
        + 0.15 * bought * traits.price_sensitivity
    )


def options(society: Society, citizen: Citizen, heat_: float) -> list[Course[str]]:
    """An action that they took lately has lost some of its appeal."""
    found = []
    for action, feel, want, fear in _pulls(society, citizen, heat_):
        since, wears = (
            society.round - citizen.last_did.get(action, -999),
            _WEARS_OFF.get(action, 24),
        )
        tired = 0.6 * max(0.0, 1 - since / wears) * (action != "do_nothing")
        motives = (
            Motive("feel", feel, action),
            Motive("want", want, action),
            Motive("fear", -fear, action),
        )
        found.append(Course(action, action, motives, tired))
    return found


def _pulls(
    society: Society, citizen: Citizen, heat_: float
) -> Iterator[tuple[str, float, float, float]]:
    """Each legal action, with how much they feel like it, want what it brings, and fear it."""
    traits, opinion, change, has = citizen.traits, citizen.opinion, society.change, citizen.has
    glad, sore, strength = max(opinion, 0), max(-opinion, 0), abs(opinion)
    place, market = society.blueprint.places[citizen.place], society.market
    in_company, in_public = len(society.at[citizen.place]) > 1, place in ("public", "governance")
    bond = traits.brand_loyalty if market else traits.conformity
    cost = traits.price_sensitivity * change.price * market
    has_left, is_undecided = citizen.status == "rejected", citizen.status == "neutral"

    yield "do_nothing", 0.2 * (1 - strength), 0.16, 0
    yield "move", 0.1, 0.24 + 0.1 * traits.novelty_seeking, 0
    yield "build", 0.2 * glad, 0.35 * traits.ambition, 0
    if in_company:
        yield "observe", 0.15 * is_undecided, 0.3 * traits.social_proof, 0
        yield "speak_private", 0.3 * strength + 0.15 * heat_, 0.15 + 0.15 * traits.empathy, 0
        if place != "residential":
            yield (
                "speak_public",
                0.4 * strength + 0.2 * heat_,
                0.25 * traits.honesty,
                0.1 * traits.conformity,
            )
        if place in ("commerce", "social"):
            yield "trade", 0.15 + has.hunger, 0.35 * traits.ambition, 0.3 * max(cost, 0)
    if strength > 0.4 and not citizen.group:
        yield "join_group", 0.4 * strength, 0.25 * traits.social_proof, 0.05
    if society.motion and citizen.number not in society.motion.votes:
        yield "vote", 0.4 * strength, 0.45, 0
    if (
        sore > 0.35
        and in_public
        and not society.motion
        and society.round - society.last_motion > _BETWEEN_MOTIONS
    ):
        yield "propose_rule", 0.4 * sore, 0.4 * traits.ambition, 0.2 * traits.conformity
    if sore > 0.1 and place != "residential":
        fight = 0.35 * traits.confrontational
        yield (
            "protest",
            sore * (0.3 + 0.5 * heat_),
            fight,
            0.1 * traits.conformity + 0.15 * has_left,
        )
    if opinion > (0.15 if has_left else -0.1):
        yield (
            "comply",
            0.45 * opinion,
            0.1 + 0.4 * bond + 0.15 * is_undecided,
            0.3 * (not is_undecided),
        )
    if sore > 0.1 and not (market and has_left):
        lure = (
            change.rival * (0.2 + 0.5 * traits.price_sensitivity)
            if market
            else 0.25 * (1 - traits.honesty)
        )
        yield "defect", 0.8 * sore, 0.1 + lure, 0.35 * bond + 0.2 * has_left + 0.1 * has.lock_in
    if not market:
        return
    if in_company and opinion > 0.15:
        yield (
            "recommend",
            0.4 * glad + 0.2 * (has.satisfaction - 0.5),
            0.1 + 0.2 * traits.empathy,
            0.05,
        )
    if (
        place == "commerce"
        and has.means >= 1 + change.price
        and opinion > (0.1 if has_left else -0.1)
    ):
        fancy = 0.3 * traits.novelty_seeking * change.novelty
        yield "purchase", 0.6 * opinion, 0.4 + fancy, 0.4 * cost
    if sore > 0.1 and not has_left:
        yield "abandon", 0.9 * sore, 0.15, 0.4 * bond + 0.1 * has.lock_in
    if in_company and place in ("public", "social"):
        yield (
            "compare",
            0.15 * heat_,
            0.25 * traits.price_sensitivity + 0.3 * change.rival,
            0.05 * bond,
        )
