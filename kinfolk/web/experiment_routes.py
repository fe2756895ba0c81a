"""The API for experiments."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import FileResponse

from kinfolk.web.experiments import Experiments
from kinfolk.web.shapes import Named, NewExperiment, Progress


def experiment_routes(experiments: Experiments) -> APIRouter:
    routes = APIRouter(prefix="/api/experiments", tags=["Experiments"])

    @routes.post("", response_model=Named)
    def start_an_experiment(wanted: NewExperiment) -> dict[str, str]:
        return {"id": experiments.start(wanted)}

    @routes.get("/{id}", response_model=Progress)
    def read_an_experiment(id: str) -> dict[str, Any]:
        """Of each condition's runs, it has only the first. `results.json` has all."""
        return experiments.status(id)

    @routes.delete("/{id}", status_code=204)
    def delete_an_experiment(id: str) -> None:
        experiments.delete(id)

    kinds: dict[int | str, dict[str, Any]] = {
        200: {"content": {"text/csv": {}, "application/json": {}}}
    }

    @routes.get("/{id}/{file}", response_class=FileResponse, responses=kinds)
    def fetch_a_file(id: str, file: str) -> FileResponse:
        """`results.json`, or a table, such as `figures.csv`."""
        kind = "text/csv" if file.endswith(".csv") else "application/json"
        return FileResponse(experiments.file(id, file), media_type=kind, filename=file)

    return routes
