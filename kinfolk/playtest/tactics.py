"""How a careful player goes about a vote, from what shows on people's faces and what they ask."""

from collections.abc import Iterator
from random import Random

from kinfolk.council import appeals, evidence, holdouts, terms, vote_score
from kinfolk.council.procedure import rounds
from kinfolk.mechanics.secrets import owner_of
from kinfolk.play.session import Session
from kinfolk.state.state import State
from kinfolk.state.view import View

_GAP = {"keen": 0, "in_favour": 0, "doubtful": 1, "against": 2.5, "dead_against": 4}


class Tactics:
    def __init__(self, session: Session, rng: Random) -> None:
        self.session, self.rng = session, rng
        self._taste: dict[tuple[int, str], float] = {}
        self._tried: set[tuple[int, str]] = set()
        self._hopeless: set[tuple[int, str]] = set()
        self._looked_at: State | None = None
        self._gaps: dict[tuple[str, str], float] = {}

    @property
    def view(self) -> View:
        return self.session.view

    def gap(self, who: str, option: str) -> float:
        view = self.view
        if view.state is not self._looked_at:
            self._looked_at, self._gaps = view.state, {}
        if (who, option) not in self._gaps:
            sounded = vote_score.is_sounded(view, who)
            self._gaps[who, option] = _GAP[vote_score.leaning(view, who, option)] if sounded else 1
        return self._gaps[who, option]

    def _liking(self, name: str) -> float:
        return self._taste.setdefault((self.view.day(), name), self.rng.random() * 2)

    def _price(self, name: str) -> float:
        """What the menu says of a term: whom it would turn, and who would pay."""
        view, term = self.view, self.view.story.terms[name]
        sore = 1 - view.trust(term.loser) if term.loser else 0.5
        return 3 * len(terms.would_turn(view, term)) + 2 * sore + self._liking(name) / 2

    def aim(self) -> str | None:
        """The option that looks easiest to carry, or the one that the journal urges."""
        view = self.view
        questions = appeals.live_questions(view)
        options = vote_score.open_options(view, questions[0]) if questions else {}
        urged = {
            lead.option for lead in view.story.world.leads if lead.option and view.holds(lead.when)
        }

        def difficulty(name: str) -> float:
            known = sum(map(view.knows, options[name].facts))
            gaps = sum(self.gap(who, name) for who in view.story.seats)
            is_ruled_out = options[name].final or (view.day(), name) in self._hopeless
            return gaps + self._liking(name) - 0.7 * known - 3 * (name in urged) + 20 * is_ruled_out

        return min(options, key=difficulty, default=None)

    def argument(self, who: str, option: str) -> str | None:
        """It breaks no confidence, and knows that no appeal will move a holdout."""
        view = self.view
        is_open_to_it = who in view.state.understood and not holdouts.is_holding_out(
            view, who, option
        )
        dear = vote_score.dearest_values(view, who) if is_open_to_it else []
        ranked = [
            (bool(fact) + (2 - dear.index(value) / 2 if value in dear else 0), value, fact)
            for name, value, fact in appeals.fresh_arguments(view, who)
            if name == option and (fact or value in dear) and not owner_of(view, fact)
        ]
        if not ranked:
            return None
        _, value, fact = max(ranked)
        return f"persuade {who} to {option} for {value}" + (f" with {fact}" if fact else "")

    def move(self) -> str:
        view = self.view
        if vote_score.sitting_of(view).doubted:
            return "vouch"
        offered = self.session.actions()
        for wish in self._wishes():
            is_open = wish in offered or wish.startswith("sound out")
            if is_open and (view.day(), wish) not in self._tried:
                self._tried.add((view.day(), wish))
                return wish
        return "call vote" if "call vote" in offered else "wait"

    def _wishes(self) -> Iterator[str]:
        """The best first."""
        view, sitting = self.view, vote_score.sitting_of(self.view)
        tabled, seats = sitting.tabled, view.story.seats
        has_begun = any(key.startswith(f"{tabled}.") for key in view.state.offers)
        if (aim := self.aim()) != tabled and not has_begun:
            yield f"propose {aim}"
        against = sorted(
            (w for w in seats if self.gap(w, tabled)), key=lambda w: -self.gap(w, tabled)
        )
        firm = [who for who in against if holdouts.is_holding_out(view, who, tabled)]
        for who in (who for who in firm if not holdouts.knows_price(view, who, tabled)):
            yield f"sound out {who} on {tabled}"
        facts = [f"cite {f}" for f in evidence.unused_facts(view) if not owner_of(view, f)]
        if firm:
            prices = sorted((action.term for action in terms.offers(view)), key=self._price)
            prices = [name for name in prices if (view.day(), f"offer {name}") not in self._tried]
            if {view.story.terms[name].to for name in prices} == set(firm):
                yield from (f"offer {name}" for name in prices)
            if sitting.round + len(firm) + 1 < rounds(view) or not facts:
                self._hopeless.add((view.day(), tabled))
                yield f"propose {self.aim()}"
        promises = view.state.promises.values()
        yield from (f"call in {who}" for who in against)
        yield from (f"back {p.to}" for p in promises if (p.kind, p.status) == ("backing", "open"))
        arguments = [argument for who in against if (argument := self.argument(who, tabled))]
        if against:
            yield from facts + arguments if len(against) > 1 else arguments + facts
            yield from (f"sound out {who}" for who in against if who not in view.state.understood)
            yield from (f"propose {tabled}", "mediate")
        else:
            yield f"back {min(seats, key=view.trust)}"
