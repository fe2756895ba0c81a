"""Having the story's forecaster work out how the town would take an option."""

from collections.abc import Iterator
from statistics import fmean

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb, is_here
from kinfolk.council import appeals, persuasion, vote_score
from kinfolk.mechanics.fact_phrases import sum_of
from kinfolk.mechanics.lines import speak
from kinfolk.state.draft import Draft, told
from kinfolk.state.view import View
from kinfolk.town.edition import band_for
from kinfolk.town.story_town import live_through

_TRIES = 2
_MARGIN = 250
_STRONG = 0.05


def _forecaster(view: View) -> str:
    is_last = view.day() == len(view.story.chapters)
    return view.story.world.town.forecaster if view.story.world.town and not is_last else ""


def _check(view: View, action: Action) -> Refusal:
    who = _forecaster(view)
    if not who:
        return told(view, "no_forecast")
    if action.person not in ("", who) or is_here(view, Action("imagine", person=who)):
        return told(view, "ask_the_forecaster", who)
    return persuasion.is_open(view, action)


def _imagine(draft: Draft, action: Action) -> None:
    """It is the town's own simulation with other luck, so it is near and never exact."""
    who, town = _forecaster(draft), draft.story.world.town
    if not (town and listens(draft, who)):
        return
    option = vote_score.chapter_of(draft).options[action.option]
    shifts = [
        shift for shift in (option.town, town.crisis if draft.state.clock.crisis else None) if shift
    ]
    spells = [live_through(draft, town, shifts, luck) for luck in range(1, _TRIES + 1)]
    takings = [spell.takings for spell in spells]
    moods = {
        name: sum(sum(c.views.values()) for c in metrics.members) / len(metrics.members)
        for name, metrics in spells[0].society.metrics.items()
        if name
    }
    speak(draft, who, "forecast")
    draft.tell(
        "forecast",
        who,
        option=option.name,
        low=sum_of(draft, round(min(takings) - _MARGIN, -2)),
        high=sum_of(draft, round(max(takings) + _MARGIN, -2)),
        repute=town.headlines[band_for(town, fmean(spell.opinion for spell in spells))].name,
    )
    best, worst = (pick(moods, key=lambda name: moods[name]) for pick in (max, min))
    if moods[best] > _STRONG:
        draft.tell("forecast_pleased", people=best)
    if moods[worst] < -_STRONG:
        draft.tell("forecast_displeased", people=worst)


def _offers(view: View) -> Iterator[Action]:
    return (Action("imagine", option=name) for name in appeals.live_options(view))


IMAGINE = Verb(
    name="imagine",
    patterns=(
        "imagine {option}",
        "ask {person} to imagine {option}",
        "forecast|simulate {option}",
        "what if {option}",
    ),
    help="Have whoever does the figures forecast how the town would take an option.",
    family="The vote",
    check=_check,
    carry_out=_imagine,
    offers=_offers,
)
