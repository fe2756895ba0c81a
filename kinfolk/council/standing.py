"""How each voter came out of a chapter, by each of the story's measures and by their own."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from kinfolk.council.vote_score import decided
from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.state.draft import Draft
from kinfolk.state.records import Standing
from kinfolk.state.view import View
from kinfolk.story.expressions import Expression, bind
from kinfolk.story.story import Story
from kinfolk.story.values import ANY_NUMBER, Path, is_number


@dataclass(frozen=True, slots=True)
class Showing:
    """What one voter has to show for a chapter."""

    resources: Mapping[str, float] = field(default_factory=dict)
    alliances: int = 0
    allies: int = 0
    mean_trust: float = 0
    namings: int = 0
    first_choices: int = 0
    behaviours: Collection[str] = ()
    outcome: Collection[str] = ()
    """The `outcome` words of all that was decided."""


def _figures(story: Story, showing: Showing, measure: str) -> dict[str, float]:
    """All that a measure's `score` may name."""
    rule, words = story.rules.standing, {word.lower() for word in showing.outcome}
    points = (rule.behaviours.get(kind, {}) for kind in dict.fromkeys(showing.behaviours))
    bonuses = (b.points for b in rule.financial if any(w.lower() in words for w in b.words))
    return {
        **{name: value for name, value in vars(rule).items() if is_number(value)},
        **{name: showing.resources.get(name, 0) for name in story.rules.council.resources},
        "alliances": showing.alliances,
        "allies": showing.allies,
        "mean_trust": showing.mean_trust,
        "namings": showing.namings,
        "first_choices": showing.first_choices,
        "behaviour_points": sum(table.get(measure, 0) for table in points),
        "financial_points": sum(bonuses),
        "hopeful_points": rule.hopeful.points * sum(w.lower() in words for w in rule.hopeful.words),
    }


class _Figures:
    def __init__(self, story: Story) -> None:
        self.names = _figures(story, Showing(), "")

    def find(self, word: str) -> Path | None:
        name = word.lower()
        return Path(name, lambda figures: figures[name], ANY_NUMBER) if name in self.names else None

    def unknown(self, word: str) -> KinfolkError:
        hint = did_you_mean(word, self.names) or f" It can use: {', '.join(self.names)}."
        return KinfolkError(f"A measure has no figure called '{word}'.{hint}")


@lru_cache(maxsize=256)
def formula(story: Story, text: str) -> Expression:
    return bind(text, _Figures(story))


def measure(story: Story, showing: Showing) -> dict[str, float]:
    scores = {}
    for name, spec in story.rules.standing.measures.items():
        figures = _figures(story, showing, name)
        found = (formula(story, text).read(figures) for text in (spec.score, spec.most) if text)
        scores[name] = round(min(float(value or 0) for value in found), 9)
    return scores


def work_out_standing(draft: Draft) -> None:
    """A voter is behind if they are below the voters' mean on their own measure."""
    seats = draft.story.seats
    showings = {who: _showing(draft, who) for who in seats}
    scores = {who: measure(draft.story, showing) for who, showing in showings.items()}
    for who, seat in seats.items():
        mean = sum(theirs[seat.measure] for theirs in scores.values()) / len(seats)
        behind = scores[who][seat.measure] < mean - 1e-9
        behaviours = tuple(showings[who].behaviours)
        draft.state.standing[who] = Standing(tuple(scores[who].items()), behaviours, behind)


def _showing(view: View, who: str) -> Showing:
    state, others = view.state, [other for other in view.story.seats if other != who]
    alliances = [state.alliances.get(f"{who}.{other}", 0) for other in others]
    words = [word for _, outcome in decided(view) for word in outcome.outcome or ()]
    return Showing(
        resources={name: state.resources[f"{name}.{who}"] for name in view.rules.council.resources},
        alliances=sum(alliances),
        allies=sum(map(bool, alliances)),
        mean_trust=sum(view.trust(who, other) for other in others) / max(1, len(others)),
        namings=state.namings.get(who, 0) + [word.lower() for word in words].count(who),
        first_choices=state.first_choices.get(who, 0),
        behaviours=[key.partition(".")[2] for key in state.behaviours if key.startswith(f"{who}.")],
        outcome=words,
    )


def most_influential(view: View) -> str:
    """By the measures under `leads_by`, in turn. Before there is any standing, the first seat."""

    def rank(who: str) -> list[float]:
        scores = dict(view.state.standing[who].scores) if who in view.state.standing else {}
        return [scores.get(name, 0) for name in view.rules.standing.leads_by]

    return max(view.story.seats, key=rank)
