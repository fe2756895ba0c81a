"""Everything that a character might do with this tick, and what pulls them toward each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kinfolk.actions.talk import grievances
from kinfolk.mechanics import needs
from kinfolk.mechanics.crisis import shunned_by, shuns
from kinfolk.mechanics.encounters import encounter_of, side_of
from kinfolk.mechanics.memory import beliefs_about, vividness
from kinfolk.mechanics.thread import thread_of
from kinfolk.mechanics.witnesses import is_wrong
from kinfolk.minds.motives import Course, Motive
from kinfolk.state.draft import Draft
from kinfolk.state.records import Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.labels import Label, label
from kinfolk.story.story import PLAYER, couple

Kind = Literal[
    "work", "linger", "avoid", "quarrel", "ally", "gossip", "comfort", "request", "complain"
]


class Intention(NamedTuple):
    """What they mean to do, and in which room. If it is not this one, they walk toward it."""

    kind: Kind
    room: str
    other: str = ""
    about: str = ""
    memory: Memory | None = None


def interrupts(view: View, plan: Intention) -> bool:
    """With light scaffolding, what is not urgent is rationed in front of the player."""
    is_a_debate = plan.kind in ("quarrel", "ally") and not plan.memory
    return view.story.is_light and (is_a_debate or plan.kind in ("gossip", "request"))


class Urges:
    def __init__(self, draft: Draft, who: str, upset: list[str]) -> None:
        self.draft, self.who = draft, who
        self.person = draft.story.people[who]
        self.traits = self.person.traits
        self.weights, self.pulls = draft.rules.minds, draft.rules.motives
        self.rooms = draft.state.rooms
        self.room = draft.state.rooms[who]
        self.upset_here = [other for other in upset if self.rooms[other] == self.room]
        self.post_number = draft.post_number(who)
        self.post = self.person.schedule[self.post_number]
        self.shunned = shunned_by(draft, who)

    def options(self) -> Iterator[Course[Intention]]:
        draft, who = self.draft, self.who
        yield from self._routine()
        sore = grievances(draft, who)
        yield from self._with_player(sore)
        rested, news = self._is_rested(who), self._news()
        debating = rested and bool(draft.story.world.subjects)
        # With nothing on their mind, only someone upset in the same room can draw them.
        for other in draft.story.people if news or sore or debating else self.upset_here:
            if other == who or encounter_of(draft, other) or other in self.shunned:
                continue
            if shuns(draft, other, who):
                continue
            if news:
                yield from self._gossip(other, news)
            if rested and draft.is_upset(other):
                yield from self._comfort(other)
            if self.rooms[other] not in draft.state.encounters:
                if sore:
                    yield from self._reckoning(other, sore)
                if debating and self._is_rested(other):
                    yield from self._subjects(other)

    def _is_rested(self, who: str) -> bool:
        return self.draft.since(self.draft.state.dealt.get(who)) > self.weights.rests_for

    def _option(self, plan: Intention, *motives: Motive) -> Iterator[Course[Intention]]:
        """Distance and unwelcome company count against any plan."""
        route = self.draft.route(self.who, plan.room)
        if route is None:
            return
        if plan.room == self.draft.here and interrupts(self.draft, plan) and self._must_wait():
            return
        unwelcome = bool(self.shunned) and any(
            self.rooms[o] == plan.room for o in self.shunned if o != plan.other
        )
        unwelcome |= plan.room != self.room and plan.room in self.draft.state.privacy
        walk = 0 if plan.kind == "work" else self.weights.distance * len(route)
        cost = walk + self.weights.unwelcome if unwelcome else walk
        yield Course(f"{plan.kind}/{plan.other}/{plan.about}", plan, motives, cost)

    def _must_wait(self) -> bool:
        draft = self.draft
        is_too_soon = draft.since(draft.state.approached) < draft.rules.light.interrupts_every
        return is_too_soon or bool(draft.state.called or thread_of(draft))

    def _motive(
        self,
        facet: Literal["feel", "want", "fear"],
        weight: float,
        phrase: str,
        other: str = "",
        private: bool = False,
        **blanks: Label | Deed,
    ) -> Motive:
        if other:
            blanks["other"] = label("character", other)
        return Motive(facet, weight, phrase, tuple(blanks.items()), private)

    def _visit(
        self, kind: Kind, other: str, about: str = "", memory: Memory | None = None
    ) -> Intention:
        return Intention(kind, self.rooms[other], other, about, memory)

    def _routine(self) -> Iterator[Course[Intention]]:
        draft, post, pulls = self.draft, self.post, self.pulls
        dutiful = pulls.duty_anyone + pulls.duty_conformity * self.traits.conformity
        duty = self.weights.duty * dutiful + post.firm
        yield from self._option(
            Intention("work", post.room),
            self._motive("want", duty, "reason_routine", room=label("room", post.room)),
            self._goal(pulls.work_goal * post.work),
        )
        absent = [o for o in self.shunned if self.rooms[o] == post.room]
        fears = [
            self._motive("fear", pulls.keep_away, "reason_avoid", other) for other in absent[:1]
        ]
        yield from self._option(Intention("linger", self.room), *fears)
        for other in self.shunned:
            if self.rooms[other] == self.room:
                for room in draft.ways_out(self.room, self.who):
                    fear = self._motive("fear", pulls.walk_out, "reason_avoid", other)
                    yield from self._option(Intention("avoid", room, about=room), fear)

    def _goal(self, weight: float) -> Motive:
        stated = weight * self.traits.ambition if self.person.goal else 0
        return self._motive("want", stated, "reason_goal", goal=label("goal", self.who))

    def _with_player(self, sore: list[Memory]) -> Iterator[Course[Intention]]:
        draft, who = self.draft, self.who
        if draft.absorbed or draft.since(draft.state.approached) < self.weights.approach_every:
            return
        if draft.here in draft.state.encounters or draft.state.called:
            return
        if memory := next((m for m in sore if m.deed.actor == PLAYER), None):
            yield from self._option(
                self._visit("complain", PLAYER, memory=memory), *self._sore(memory)
            )
        mood = draft.mood(who)
        if mood.talks and mood.takes_help and (need := needs.next_request(draft, who)):
            yield from self._option(
                self._visit("request", PLAYER, need),
                self._motive("want", self.weights.request, "reason_request"),
                self._motive("feel", self.pulls.liking * draft.regard(who), "reason_likes", PLAYER),
            )

    def _sore(self, memory: Memory) -> tuple[Motive, ...]:
        deed, pulls = memory.deed, self.pulls
        personal = deed.target == self.who or self.who in deed.irks
        weight = self.weights.grievance + vividness(self.draft, memory) * (
            pulls.own_wrong if personal else pulls.other_wrong
        )
        secret = self.draft.rules.deeds[deed.kind].private
        return (
            self._motive(
                "feel",
                weight,
                "reason_secret" if secret else "reason_grievance",
                deed.actor,
                deed.actor != PLAYER,
                deed=deed,
            ),
            self._motive(
                "feel",
                pulls.blunt * (self.traits.confrontational - pulls.blunt_above),
                "reason_blunt",
            ),
        )

    def _reckoning(self, other: str, sore: list[Memory]) -> Iterator[Course[Intention]]:
        for memory in sore:
            if memory.deed.actor == other and memory.deed.target in ("", self.who):
                yield from self._option(
                    self._visit("quarrel", other, memory=memory), *self._sore(memory)
                )
                return

    def _subjects(self, other: str) -> Iterator[Course[Intention]]:
        """They weigh one subject with each person at a time: whichever is on their mind."""
        draft, who, traits, pulls = self.draft, self.who, self.traits, self.pulls
        subjects = draft.story.world.subjects
        spell = draft.tick // (self.weights.rests_for + 1)
        if not subjects:
            return
        name = draft.pick(list(subjects), f"subject/{who}/{other}", spell)
        mine = side_of(draft, who, name)
        if not (theirs := mine and side_of(draft, other, name)):
            return
        aired = draft.state.aired.get(f"{couple(who, other)}.{name}")
        stale = draft.since(aired) < draft.story.world.clock.day
        if stale or not draft.holds(subjects[name].when):
            return
        regard, about = draft.regard(who, other), label("subject", name)
        beliefs = {belief.kind for belief in beliefs_about(draft, who, other)}
        if mine == theirs:
            liking = pulls.ally_regard * (regard - pulls.ally_regard_above)
            belief = pulls.ally_belief * ("ally" in beliefs)
            outvoted = pulls.outvoted * traits.conformity
            yield from self._option(
                self._visit("ally", other, name),
                self._motive("want", self.weights.ally, "reason_agrees", other, about=about),
                self._goal(pulls.ally_goal),
                self._motive("feel", liking, "reason_likes", other),
                self._motive("feel", belief, "reason_ally", other, True),
                self._motive("fear", outvoted, "reason_outvoted", private=True),
            )
        else:
            dislike = pulls.dislike * (pulls.dislike_below - max(regard, 0))
            belief = pulls.rival_belief * ("rival" in beliefs)
            yield from self._option(
                self._visit("quarrel", other, name),
                self._motive("want", self.weights.quarrel, "reason_disagrees", other, about=about),
                self._goal(pulls.quarrel_goal),
                self._motive("feel", pulls.quarrel_temper * traits.confrontational, "reason_blunt"),
                self._motive("feel", dislike, "reason_dislikes", other, True),
                self._motive("feel", belief, "reason_rival", other, True),
                self._motive("fear", -pulls.scene * traits.empathy, "reason_scene"),
            )

    def _news(self) -> list[tuple[Memory, float]]:
        """What they would pass on, and how vivid it is, if they have not just been gossiping."""
        draft, rule = self.draft, self.draft.rules.memory
        if draft.since(draft.state.gossiped.get(self.who)) <= self.weights.approach_every:
            return []
        indiscreet, fresh = self.person.gossip > self.traits.honesty, draft.tick - rule.news_for
        return [
            (memory, vividness(draft, memory))
            for memory in draft.state.minds[self.who].memories
            if memory.learned >= fresh
            and (kind := draft.rules.deeds[memory.deed.kind]).weight >= rule.news_weight
            and (memory.deed.actor != self.who or kind.sides)
            and (indiscreet or not kind.private)
        ]

    def _gossip(self, other: str, news: list[tuple[Memory, float]]) -> Iterator[Course[Intention]]:
        draft, who = self.draft, self.who
        news = [item for item in news if self._would_tell(item[0], other)]
        if not news:
            return
        memory, vivid = max(news, key=lambda item: item[1] + (item[0].deed.target == other))
        urge = self.person.gossip * (self.weights.gossip + self.pulls.vivid_news * vivid)
        yield from self._option(
            self._visit("gossip", other, memory=memory),
            self._motive("want", urge, "reason_news"),
            self._motive(
                "feel", self.pulls.liking * draft.regard(who, other), "reason_likes", other
            ),
            self._motive(
                "feel",
                self.pulls.ought_to_know * self.traits.honesty * (memory.deed.target == other),
                "reason_ought_to_know",
                other,
                True,
            ),
            self._motive(
                "feel",
                self.pulls.sympathy
                * (memory.deed.target == who and is_wrong(draft, who, memory.deed)),
                "reason_sympathy",
                private=True,
            ),
        )

    def _would_tell(self, memory: Memory, other: str) -> bool:
        deed, rooms = memory.deed, self.rooms
        if other in memory.shared or other == deed.actor:
            return False
        if deed.target == other and deed.kind != "exposed":
            return False
        return rooms[other] != rooms[deed.actor] or not self.draft.rules.deeds[deed.kind].private

    def _comfort(self, other: str) -> Iterator[Course[Intention]]:
        draft = self.draft
        lately = draft.state.bonds[other].upset_until - draft.rules.courtesy.upset_for
        # They notice only what is in front of them, and leave the player a moment to act first.
        if self.rooms[other] == self.room and draft.tick > lately + 1:
            yield from self._option(
                self._visit("comfort", other),
                self._motive(
                    "feel", self.weights.comfort * self.traits.empathy, "reason_upset", other
                ),
                self._motive(
                    "feel", self.pulls.liking * draft.regard(self.who, other), "reason_likes", other
                ),
            )
