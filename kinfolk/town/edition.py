"""The edition of the town's newspaper that comes out between chapters."""

from collections.abc import Collection

from kinfolk.chance import Dice
from kinfolk.council.vote_score import decided
from kinfolk.mechanics.fact_phrases import sum_of, worded
from kinfolk.state.draft import Draft
from kinfolk.state.records import Clause
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.town import Town
from kinfolk.town.citizens import Citizen
from kinfolk.town.society import Society


def band_for(town: Town, opinion: float) -> int:
    """Which of the story's `headlines` the town's opinion calls for."""
    fits = (at for at, headline in enumerate(town.headlines) if opinion > headline.above)
    return next(fits, len(town.headlines) - 1)


def edition_of(
    draft: Draft, town: Town, society: Society, opinion: float, takings: float
) -> dict[str, Clause]:
    clock, band = draft.state.clock, band_for(town, opinion)
    citizens, dice = society.citizens, Dice(society.seed, society.round, -3)
    decided_above = society.rules.opinion.polled_above
    pleased, sore = (sum(way * c.opinion > decided_above for c in citizens) for way in (1, -1))
    poll = {"asked": len(citizens), "pleased": pleased, "sore": sore}
    headline = (clock.chapter - 1) % len(town.headlines[band].text)
    parts = {
        "name": _plain(label("repute", band)),
        "takings": _plain(takings),
        "headline": _plain(label("headline", band, headline)),
        "poll": Clause("town_poll", tuple((blank, str(n)) for blank, n in poll.items())),
    }
    written: dict[str, Label] = {}
    for question, decision in decided(draft)[:1]:
        outcome = draft.state.chronicle[question.id].outcome
        parts["news"] = _plain(label("record", question.id, outcome))
        if news := decision.news:
            given = (key for key, words in vars(news).items() if words)
            written = {key: label("news", question.id, outcome, key) for key in given}
            parts |= {"headline": _plain(written["headline"]), "news": _plain(written["report"])}
    if clock.crisis:
        parts["crisis"] = Clause("town_crisis")
    for part, side, pick in (("warmest", "pro", max), ("coldest", "con", min)):
        citizen = pick(citizens, key=lambda c: c.opinion)
        remark = written.get(side) or _remark(town, society, citizen, dice, draft.state.quoted)
        if draft.story.is_light:
            draft.state.quoted[remark] = True
        role = society.blueprint.citizens[citizen.number].role or citizen.segment.lower()
        parts[part] = Clause("town_vox", (("who", citizen.name), ("role", role), ("words", remark)))
    return parts


def _plain(filling: Label | float) -> Clause:
    return Clause("as_written", (("text", filling),))


def _remark(
    town: Town, society: Society, citizen: Citizen, dice: Dice, printed: Collection[Label]
) -> Label:
    """In the story's own words for what moved them, if it has any that are fresh."""
    driver, side = citizen.driver, "pro" if citizen.opinion > 0 else "con"
    talks = {"own": town.talk.get(driver), "stock": society.rules.drivers[driver]}
    pools = [((whose, driver, side), getattr(talk, side)) for whose, talk in talks.items() if talk]
    undecided = [(("stock", "undecided", ""), society.rules.undecided)]
    is_undecided = abs(citizen.opinion) < society.rules.opinion.undecided_within
    pools = undecided + pools if is_undecided else pools + undecided
    for pool, lines in pools:
        remarks = (label("remark", *pool, at) for at in range(len(lines)))
        if fresh := [remark for remark in remarks if remark not in printed]:
            return dice.pick(fresh)
    return label("remark", *pools[0][0], 0)


def deliver_the_paper(draft: Draft) -> None:
    town, edition = draft.story.world.town, draft.state.newspaper
    assert town
    parts = {part: worded(draft, edition[part]) for part in ("headline", "takings")}
    draft.tell("paper_came", paper=town.paper, fund=sum_of(draft, draft.state.fund), **parts)
