"""The morning paper."""

from kinfolk.narration.passage import Passage
from kinfolk.state.view import View
from kinfolk.text.templates import capital


def newspaper(view: View) -> list[Passage]:
    town, talk = view.story.world.town, view.state.town_talk
    if town is None:
        return [Passage("prose", view.clause("no_paper"))]
    masthead = Passage("heading", capital(town.paper))
    if "headline" not in talk:
        return [
            masthead,
            Passage("prose", view.prose(town.first_edition) or view.clause("no_news_yet")),
        ]
    words = {key: talk.get(key, "") for key in ("headline", "news", "poll", "warmest", "coldest")}
    return [
        masthead,
        Passage("prose", f"{words['headline']}\n{words['news']} {words['poll']}"),
        Passage("prose", f"{words['warmest']} {words['coldest']}"),
        Passage("note", repute(view)),
    ]


def repute(view: View) -> str:
    town, talk = view.story.world.town, view.state.town_talk
    if town is None or "name" not in talk:
        return ""
    brand = capital(town.brief.brand or "the place")
    return view.clause(
        "town_repute", brand=brand, repute=talk["name"], takings=talk.get("takings", "")
    )
