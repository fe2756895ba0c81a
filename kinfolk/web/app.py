"""The application: its routes, and how a refusal is put."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from kinfolk.errors import KinfolkError
from kinfolk.text.templates import clean
from kinfolk.web.experiment_routes import experiment_routes
from kinfolk.web.experiments import Experiments
from kinfolk.web.game_routes import game_routes
from kinfolk.web.games import Games
from kinfolk.web.guard import Guard
from kinfolk.web.jobs import Jobs
from kinfolk.web.pages import Site, page_routes
from kinfolk.web.shapes import PROBLEMS
from kinfolk.web.simulation_routes import simulation_routes
from kinfolk.web.simulations import Simulations

_FAULTS_SHOWN = 5


def application(games: Games) -> FastAPI:
    settings, jobs, site = games.settings, Jobs(), Site(games.settings.story)
    simulations, experiments = Simulations(settings, jobs), Experiments(settings, jobs)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        jobs.close()
        experiments.close()
        games.close()

    def refused(request: Request, error: Exception) -> Response:
        status, why = _explained(error)
        if request.scope["path"].startswith("/api"):
            return JSONResponse({"detail": clean(why)}, status, getattr(error, "headers", None))
        return site.page("refused.html", status, why=why)

    # FastAPI's own pages for the document would load their scripts from elsewhere.
    app = FastAPI(
        title="Kinfolk", version=version("kinfolk"), docs_url=None, redoc_url=None,
        lifespan=lifespan, redirect_slashes=False,
    )  # fmt: skip
    for routes in (
        game_routes(games),
        simulation_routes(simulations),
        experiment_routes(experiments),
    ):
        app.include_router(routes, responses=PROBLEMS)
    app.include_router(page_routes(site, games, simulations, experiments))
    # Windows may have been told that it is plain text, and a browser would then not run it.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("kinfolk.web", "static")]))
    for kind in (KinfolkError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, refused)
    app.add_middleware(Guard, token=settings.token)
    return app


def _explained(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        return error.status_code, f"{error.detail}."
    if not isinstance(error, RequestValidationError):
        return getattr(error, "status", 400), str(error)
    faults = (
        f"{'.'.join(map(str, fault['loc'][1:])) or 'The body'}: "
        f"{fault['msg'].removeprefix('Value error, ').rstrip('.')}."
        for fault in error.errors()[:_FAULTS_SHOWN]
    )
    return 422, " ".join(faults)
