"""The pages. The reports are the same ones that the commands write, in the site's frame."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from kinfolk.reports.digest import digest
from kinfolk.reports.history import History
from kinfolk.reports.page import environment
from kinfolk.simulate import interviews
from kinfolk.simulate.branch_comparison import compared
from kinfolk.simulate.briefs import presets, stock_town_rules
from kinfolk.simulate.runs import SCALINGS
from kinfolk.story.story import Story
from kinfolk.text.templates import clean
from kinfolk.web.experiments import FILES, Experiments
from kinfolk.web.games import Games
from kinfolk.web.settings import EXPERIMENT_RUNS
from kinfolk.web.simulations import Simulations


class Site:
    def __init__(self, story: Story) -> None:
        self._templates = environment(story.world.currency, "kinfolk.web")
        self._templates.globals.update(story=story, layout="site.html")
        self._templates.filters["person"] = story.name

    def page(self, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
        return HTMLResponse(clean(self._templates.get_template(template).render(values)), status)


def page_routes(
    site: Site, games: Games, simulations: Simulations, experiments: Experiments
) -> APIRouter:
    routes, has_a_model = APIRouter(include_in_schema=False), not games.settings.no_model

    @routes.get("/")
    def play() -> HTMLResponse:
        return site.page("play.html")

    @routes.get("/games/{name}/report")
    def game_report(name: str) -> HTMLResponse:
        with games.using(name) as game:
            timeline = game.session.timeline
            history = History(game.session.story, "this game", timeline.history(timeline.head))
        return site.page("game.html", data=digest(history))

    @routes.get("/what-ifs")
    def what_ifs() -> HTMLResponse:
        runs = simulations.listing()
        return site.page("what_ifs.html", presets=presets(), runs=runs, has_a_model=has_a_model)

    @routes.get("/what-ifs/{name}")
    def what_if(name: str) -> HTMLResponse:
        data, plan = simulations.status(name), simulations.plan(name)
        shared = {"data": data, "ready": [*stock_town_rules().ready_changes, *SCALINGS]}
        if data["status"] != "done":
            return site.page("live_run.html", days=plan.blueprint.duration_days, **shared)
        runs = simulations.listing()
        forks = [row for row in runs if str(row.get("parent")) == name]
        if not any(row["id"] == str(data["parent"]) and row["status"] == "done" for row in runs):
            data["parent"] = None
        questions = interviews.QUESTIONS
        return site.page("run.html", days=data["days"], forks=forks, questions=questions, **shared)

    @routes.get("/what-ifs/{name}/compare/{fork}")
    def comparison(name: str, fork: str) -> HTMLResponse:
        data = compared(simulations.kept(name), simulations.kept(fork))
        return site.page("compared.html", data=data, ids=(name, fork))

    @routes.get("/experiment")
    def new_experiment() -> HTMLResponse:
        names = list(experiments.conditions)
        past = experiments.listing()
        return site.page("new_experiment.html", conditions=names, most=EXPERIMENT_RUNS, past=past)

    @routes.get("/experiment/{name}")
    def experiment(name: str) -> HTMLResponse:
        data = experiments.status(name)
        template = "experiment_results.html" if data["status"] == "done" else "live_experiment.html"
        return site.page(template, data=data, files=FILES)

    return routes
