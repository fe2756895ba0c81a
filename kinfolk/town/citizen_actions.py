"""What each action does, beyond the metrics."""

from kinfolk.chance import Dice
from kinfolk.mechanics.witnesses import reaction
from kinfolk.quantities import clamp
from kinfolk.state.records import Deed
from kinfolk.town.citizen_speech import is_alike
from kinfolk.town.citizens import Citizen, Status
from kinfolk.town.holdings import trade
from kinfolk.town.society import EVERYONE, FIRST_DAYS, Motion, Quote, Society

_SPOKEN = ("speak_public", "protest", "compare", "propose_rule")


def carry_out(society: Society, citizen: Citizen, action: str, dice: Dice) -> None:
    citizen.last_did[action] = society.round
    society.metrics[EVERYONE].push(action)
    society.metrics[citizen.segment].push(action)
    society.record.actions[-1][citizen.segment, action] += 1
    kind = society.blueprint.places[citizen.place]
    talk, gains = society.rules.talk, society.rules.holdings
    if action in _SPOKEN or (action == "abandon" and kind in ("public", "social")):
        citizen.has.influence += gains.speech_influence
        _say(
            society, citizen, action, society.near(citizen, dice, talk.audience), dice, public=True
        )
    match action:
        case "speak_private" | "recommend":
            here = [
                society.citizens[n]
                for n in citizen.ties
                if society.citizens[n].place == citizen.place
            ]
            listeners = [dice.pick(here)] if here else society.near(citizen, dice, 1)
            _say(society, citizen, action, listeners, dice, public=False)
        case "trade":
            for other in society.near(citizen, dice, 1):
                _trade(society, citizen, other)
        case "join_group":
            _join(society, citizen)
        case "propose_rule":
            closes = society.round + society.rules.unrest.vote_lasts
            society.motion = Motion(closes, {citizen.number: True})
            society.note(f"{citizen.name} called for a {'boycott' if society.market else 'repeal'}")
        case "vote" if society.motion:
            society.motion.votes[citizen.number] = citizen.opinion < 0
        case "build":
            citizen.has.means += gains.build_means
            citizen.has.influence += gains.build_influence
        case "move":
            others = [place for place in society.at if place != citizen.place]
            society.walk(citizen, dice.pick(others))
        case "compare":
            citizen.has.learn(gains.looking_teaches)
        case "observe":
            citizen.has.learn(gains.looking_teaches)
            for other in society.near(citizen, dice, talk.observed):
                _sway(society, citizen, other, talk.observing)
        case "purchase":
            citizen.has.means -= 1 + society.change.price
            citizen.has.points += 1
            society.last_sale[citizen.place] = society.round
            _commit(society, citizen, action, "adopted", dice)
        case "comply":
            _commit(society, citizen, action, "adopted", dice)
        case "abandon" | "defect":
            _commit(society, citizen, action, "rejected", dice)


def _commit(society: Society, citizen: Citizen, action: str, status: Status, dice: Dice) -> None:
    if citizen.status != status or action == "purchase":
        deed = Deed(action, citizen.name, about=society.words_of(citizen, dice), tick=society.day)
        society.remember(citizen, deed, is_core=True)
    if status == "rejected" and society.streaks[f"first {citizen.segment}"] == 0:
        society.streaks[f"first {citizen.segment}"] = 1
        did = {"abandon": "give it up", "defect": "go over to a rival"}[action]
        did = did if society.market else "break the rules"
        society.note(f"{citizen.name} was the first of '{citizen.segment}' to {did}")
    citizen.status = status
    citizen.has.experience(citizen.own_view)
    citizen.has.points *= status != "rejected"


def _trade(society: Society, one: Citizen, other: Citizen) -> None:
    """Both gain, the more ambitious by more, and friends come to trust each other."""
    edge = society.rules.holdings.trade_ambition * (one.traits.ambition - other.traits.ambition)
    trade(one.has, other.has, edge)
    _warm(one, other, society.rules.talk.trade)


def _warm(one: Citizen, other: Citizen, amount: float) -> None:
    if other.number in one.ties:
        trust = clamp(one.ties[other.number] + amount, 0.0)
        one.ties[other.number] = other.ties[one.number] = trust


def _join(society: Society, citizen: Citizen) -> None:
    """Members trust each other more, and so are moved more by each other."""
    names = (
        ("a fan club", "a campaign against it")
        if society.market
        else ("a league of supporters", "an opposition")
    )
    citizen.group = names[citizen.opinion < 0]
    if not society.streaks[citizen.group]:
        society.note(f"{citizen.name} started {citizen.group}")
    society.streaks[citizen.group] += 1
    rule = society.rules.talk
    for friend in (society.citizens[number] for number in citizen.ties):
        if friend.group:
            _warm(
                citizen,
                friend,
                rule.same_group if friend.group == citizen.group else rule.other_group,
            )


def _sway(society: Society, listener: Citizen, speaker: Citizen, force: float) -> None:
    """A view that is held more strongly than the listener's own carries furthest."""
    if not society.talk:
        return
    if not listener.views:
        society.inform(listener)
    rule = society.rules.talk
    trust = listener.ties.get(speaker.number, rule.stranger_trust)
    trust += min(rule.most_influence, speaker.has.influence)
    # Whoever knows more is the more convincing, and the harder to convince.
    force *= 1 + rule.knowledge_edge * (speaker.has.knowledge - listener.has.knowledge)
    weight = force * trust * listener.traits.social_proof * (rule.mild_view + abs(speaker.opinion))
    weight *= min(1.0, listener.exposure + rule.heeded_untouched)
    listener.sway += society.rules.persuasion * weight * (speaker.opinion - listener.opinion)
    listener.reconsider()


def _say(
    society: Society,
    speaker: Citizen,
    action: str,
    listeners: list[Citizen],
    dice: Dice,
    public: bool,
) -> None:
    """One short round of reactions follows, and sets off no more."""
    words, record = society.words_of(speaker, dice), society.record
    said = (action, words, speaker.opinion, speaker.driver)
    quote = Quote(society.day, speaker.name, speaker.segment, *said)
    society.said += [quote] * public
    first = record.first_words.get(speaker.segment)
    if society.day <= FIRST_DAYS and (not first or abs(first.opinion) < abs(speaker.opinion)):
        others = (q for segment, q in record.first_words.items() if segment != speaker.segment)
        if not any(is_alike(words, other.words) for other in others):
            record.first_words[speaker.segment] = quote
    if not society.talk:
        return
    deed, used = Deed(action, speaker.name, about=words, tick=society.day), set[str]()
    rule = society.rules.talk
    for listener in listeners:
        before = listener.opinion
        _sway(society, listener, speaker, rule.recommending if action == "recommend" else 1)
        society.remember(listener, deed)
        listener.has.learn(society.rules.holdings.hearing_teaches)
        if (listener.opinion - before) * speaker.opinion > 0:
            record.persuaded[speaker.driver, speaker.opinion > 0] += 1
        agrees = before * speaker.opinion >= 0
        _warm(speaker, listener, rule.agreement if agrees else rule.disagreement)
        traits = listener.traits
        how = reaction(
            dice(),
            rule.reacts,
            traits.confrontational,
            traits.social_proof * rule.gossip,
            used,
            bool(listener.ties),
        )
        used.add(how)
        if how == "reply":
            _sway(society, speaker, listener, rule.replying)
        elif how == "whisper":
            friend = society.citizens[dice.pick(list(listener.ties))]
            _sway(society, friend, listener, rule.whispering)
