"""A pytest plugin that collects *.play files: it is there wherever Kinfolk is installed."""

from collections.abc import Iterator
from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return (
        ScriptFile.from_parent(parent, path=file_path)
        if file_path.suffix.lower() == ".play"
        else None
    )


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Playthrough.from_parent(self, name=self.path.stem)


class Playthrough(pytest.Item):
    def runtest(self) -> None:
        # Imported here, so that a pytest run with no scripts in it does not pay for the engine.
        from kinfolk.errors import KinfolkError
        from kinfolk.playtest.runner import run_script, story_of

        try:
            failure: object = run_script(self.path, story_of(self.path))
        except KinfolkError as error:
            failure = error
        if failure:
            pytest.fail(str(failure), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
