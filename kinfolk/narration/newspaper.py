"""The morning paper."""

from kinfolk.mechanics.fact_phrases import worded
from kinfolk.narration.passage import Passage
from kinfolk.state.view import View
from kinfolk.text.templates import capital


def _edition(view: View) -> dict[str, str]:
    return {part: worded(view, clause) for part, clause in view.state.newspaper.items()}


def newspaper(view: View) -> list[Passage]:
    town, talk = view.story.world.town, _edition(view)
    if town is None:
        return [Passage("prose", view.clause("no_paper"))]
    masthead = Passage("heading", capital(town.paper))
    if "headline" not in talk:
        return [
            masthead,
            Passage("prose", view.prose(town.first_edition) or view.clause("no_news_yet")),
        ]
    news = " ".join(talk[part] for part in ("news", "crisis", "poll") if part in talk)
    return [
        masthead,
        Passage("prose", f"{talk['headline']}\n{news}"),
        Passage("prose", " ".join(talk.get(part, "") for part in ("warmest", "coldest"))),
        Passage("note", repute(view)),
    ]


def repute(view: View) -> str:
    town, talk = view.story.world.town, _edition(view)
    if town is None or "name" not in talk:
        return ""
    brand = capital(town.brief.brand or "the place")
    return view.clause(
        "town_repute", brand=brand, repute=talk["name"], takings=talk.get("takings", "")
    )
