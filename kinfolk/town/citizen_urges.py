"""Who stirs in a round, and what pulls a citizen toward each action that is open to them."""

from collections.abc import Iterator

from kinfolk.chance import Dice
from kinfolk.minds.motives import Course, Motive
from kinfolk.quantities import faded
from kinfolk.story.schema.town import TRAITS
from kinfolk.story.schema.town_numbers import CitizenAction, Factor
from kinfolk.town.citizens import Citizen
from kinfolk.town.society import EVERYONE, LONG_AGO, Society


def news(society: Society) -> float:
    """From 1 when the change is new, down toward nothing."""
    return faded(society.round - society.changed_at, society.rules.choice.news_half_life)


def who_acts(society: Society, luck: Dice) -> Iterator[Citizen]:
    """One at a time, since what each does makes the next readier or less so."""
    rule, metrics = society.rules.choice, society.metrics[EVERYONE].values
    unprompted, by_news = society.rules.activity * rule.unprompted, rule.news * news(society)
    by_talk, by_a_sale = rule.word_of_mouth, rule.recent_sale
    for citizen in society.citizens:
        traits = citizen.traits
        keen = (
            max(traits.brand_loyalty, traits.novelty_seeking)
            if society.market
            else traits.confrontational
        )
        bought = society.last_sale.get(citizen.place, LONG_AGO) >= society.round - 1
        if luck() < (
            unprompted
            + by_news * keen * keen
            + by_talk * metrics["word_of_mouth"] * traits.social_proof
            + by_a_sale * bought * traits.price_sensitivity
        ):
            yield citizen


def options(society: Society, citizen: Citizen) -> list[Course[str]]:
    """An action that they took lately has lost some of its appeal."""
    factors, tiredness = _factors(society, citizen), society.rules.choice.tiredness
    found: list[Course[str]] = []
    for action in _legal_actions(society, citizen):
        urge = society.rules.urges[action]
        feel = want = fear = 0.0
        for factor, weight in urge.feel.items():
            feel += weight * factors[factor]
        for factor, weight in urge.want.items():
            want += weight * factors[factor]
        for factor, weight in urge.fear.items():
            fear += weight * factors[factor]
        since, lasts = society.round - citizen.last_did.get(action, LONG_AGO), urge.tires_for
        tired = tiredness * (1 - since / lasts) if since < lasts else 0
        # A citizen is never asked for their motives one by one, so those are kept as their sum.
        found.append(Course(action, action, (Motive("want", feel + want - fear, action),), tired))
    return found


def _factors(society: Society, citizen: Citizen) -> dict[Factor, float]:
    traits, opinion, change, has = citizen.traits, citizen.opinion, society.change, citizen.has
    market, sore, freshness = society.market, max(-opinion, 0), news(society)
    cost = traits.price_sensitivity * change.price * citizen.exposure * market
    rival = change.rival * market
    factors: dict[Factor, float] = {
        "always": 1,
        "opinion": opinion,
        "glad": max(opinion, 0),
        "sore": sore,
        "strength": abs(opinion),
        "indifference": 1 - abs(opinion),
        "news": freshness,
        "fresh_anger": sore * freshness,
        "undecided": citizen.status == "neutral",
        "decided": citizen.status != "neutral",
        "has_left": citizen.status == "rejected",
        "bond": traits.brand_loyalty if market else traits.conformity,
        "cost": cost,
        "extra_cost": max(cost, 0),
        "fancy": traits.novelty_seeking * change.novelty,
        "rival": rival,
        "rival_saving": rival * traits.price_sensitivity,
        "lawlessness": (1 - traits.honesty) * (not market),
        "hunger": has.hunger,
        "lock_in": has.lock_in,
        "satisfaction": has.satisfaction - 0.5,
    }
    factors.update(zip(TRAITS, traits, strict=True))
    return factors


def _legal_actions(society: Society, citizen: Citizen) -> Iterator[CitizenAction]:
    rule, opinion, motion = society.rules.choice, citizen.opinion, society.motion
    place, in_company = society.blueprint.places[citizen.place], len(society.at[citizen.place]) > 1
    has_left, objects = citizen.status == "rejected", -opinion > rule.objects_above

    yield from ("do_nothing", "move", "build")
    if in_company:
        yield from ("observe", "speak_private")
        if place != "residential":
            yield "speak_public"
        if place in ("commerce", "social"):
            yield "trade"
    if abs(opinion) > rule.joins_above and not citizen.group:
        yield "join_group"
    if motion and citizen.number not in motion.votes:
        yield "vote"
    if (
        place in ("public", "governance")
        and not motion
        and -opinion > rule.proposes_above
        and society.round - society.last_motion > society.rules.unrest.between_votes
    ):
        yield "propose_rule"
    if objects and place != "residential":
        yield "protest"
    if opinion > (rule.complies_again_above if has_left else rule.accepts_above):
        yield "comply"
    if objects and not (society.market and has_left):
        yield "defect"
    if not society.market:
        return
    if in_company and opinion > rule.recommends_above:
        yield "recommend"
    if (
        place == "commerce"
        and citizen.has.means >= 1 + society.change.price * citizen.exposure
        and opinion > (rule.buys_again_above if has_left else rule.accepts_above)
    ):
        yield "purchase"
    if objects and not has_left:
        yield "abandon"
    if in_company and place in ("public", "social"):
        yield "compare"
