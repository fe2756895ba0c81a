"""The API for what-ifs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query

from kinfolk.errors import KinfolkError
from kinfolk.llm.address import VoiceError
from kinfolk.llm.model_selection import opened_model
from kinfolk.llm.paced_model import PacedModel
from kinfolk.simulate import interviews
from kinfolk.simulate.branch_comparison import compared
from kinfolk.simulate.briefs import presets, stock_town_rules
from kinfolk.simulate.change_summary import gist_of
from kinfolk.simulate.corrections import answers_of, corrected
from kinfolk.simulate.model_blueprint import blueprint_by_model
from kinfolk.simulate.model_wording import Wording
from kinfolk.simulate.seeds import MOST_RUNS
from kinfolk.simulate.what_if import WhatIf
from kinfolk.web.settings import RefusalError
from kinfolk.web.shapes import (
    LARGEST,
    Fork,
    Injection,
    Named,
    Progress,
    Question,
    Reading,
    ToRead,
    WholeBrief,
)
from kinfolk.web.simulations import Simulations, check_size

Data = dict[str, Any]


def simulation_routes(simulations: Simulations) -> APIRouter:
    routes, asking = APIRouter(prefix="/api", tags=["What-ifs"]), threading.Lock()

    @contextmanager
    def the_model() -> Iterator[PacedModel]:
        if not asking.acquire(blocking=False):
            raise RefusalError(429, "The model is busy with another request.")
        try:
            with opened_model(*simulations.model) as model:
                yield model
        except VoiceError as error:
            raise KinfolkError(f"{str(error).rstrip('.')}.") from error
        finally:
            asking.release()

    @routes.get("/presets")
    def list_the_presets() -> dict[str, Data]:
        return {
            name: b.model_dump(mode="json", exclude_defaults=True) for name, b in presets().items()
        }

    @routes.post("/reading", response_model=Reading)
    def read_a_brief(wanted: ToRead) -> Data:
        """The blueprint may be sent to `/api/simulate`, or back here with a correction."""
        brief, notes = wanted.brief, list[str]()
        check_size(brief)
        if wanted.model:
            with the_model() as model:
                brief = blueprint_by_model(model, brief, stock_town_rules(), notes.append)
        what_if = WhatIf(brief)
        if wanted.correction:
            what_if.blueprint = corrected(what_if.blueprint, wanted.correction)
        found: Data = {
            "reading": what_if.reading,
            "unread": what_if.blueprint.unread,
            "notes": notes,
        }
        found |= {"gist": gist_of(what_if.blueprint), "answers": answers_of(what_if.blueprint)}
        return found | {"blueprint": what_if.blueprint.model_dump(mode="json")}

    @routes.post("/simulate", response_model=Named)
    def start_a_run(
        brief: WholeBrief,
        seed: Annotated[int, Query(ge=-LARGEST, le=LARGEST)] = 0,
        runs: Annotated[int | None, Query(ge=1, le=MOST_RUNS)] = None,
        pace: Annotated[float, Query(ge=0, le=2, description="Seconds a day, to watch by.")] = 0,
        model: Annotated[bool, Query(description="Have the model word the report.")] = False,
    ) -> Data:
        return {"id": simulations.start(brief, seed, runs, pace, model)}

    @routes.get("/simulations")
    def list_the_runs() -> list[Data]:
        return simulations.listing()

    @routes.get("/simulation/{id}", response_model=Progress)
    def read_a_run(id: str) -> Data:
        return simulations.status(id)

    @routes.delete("/simulation/{id}", status_code=204)
    def delete_a_run(id: str) -> None:
        simulations.delete(id)

    @routes.get("/simulation/{id}/segments")
    def read_the_segments(id: str) -> dict[str, Data]:
        return dict(simulations.kept(id).report["segments"])

    @routes.post("/simulation/{id}/inject", status_code=204)
    def inject_a_change(id: str, wanted: Injection) -> None:
        """It comes on the next day."""
        simulations.inject(id, wanted.change)

    @routes.post("/simulation/{id}/fork", response_model=Named)
    def fork_a_run(id: str, wanted: Fork) -> Data:
        changes = [wanted.changes] if isinstance(wanted.changes, str) else wanted.changes
        return {"id": simulations.fork(id, wanted.day, changes)}

    @routes.get("/simulation/{id}/compare/{fork_id}")
    def compare_two_runs(id: str, fork_id: str) -> Data:
        return compared(simulations.kept(id), simulations.kept(fork_id))

    @routes.post("/simulation/{id}/interview")
    def interview_a_citizen(id: str, asked: Question) -> Data:
        """Any citizen in the report's graph. If a model worded the report, it words this too."""
        past, topic = simulations.kept(id), interviews.topic_of(asked.question)
        name = interviews.name_among(list(past.interviews), asked.name)
        answer, worded = past.interviews[name].answers[topic], ""
        if past.report.get("worded_by") and topic in interviews.OF_OPINION:
            with suppress(KinfolkError), the_model() as model:
                opinion = past.interviews[name].opinion
                worded = Wording(model, past.blueprint).in_character(name, answer, opinion)
        return {"name": name, "answer": worded or answer, "by": "model" if worded else "rules"}

    @routes.post("/simulation/{id}/days/{order}", status_code=204)
    def steer_a_run(id: str, order: Literal["pause", "resume", "stop"]) -> None:
        """A run that is stopped has a report of the days so far."""
        simulations.order(id, order)

    return routes
