"""A pytest plugin that collects *.play files: `pytest -p kinfolk.playtest.plugin`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

from kinfolk.errors import KinfolkError
from kinfolk.playtest.runner import run_script
from kinfolk.story.loading import bundled_story, load_story
from kinfolk.story.story import Story


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return ScriptFile.from_parent(parent, path=file_path) if file_path.suffix == ".play" else None


@cache
def _story_above(folder: Path) -> Story:
    """The nearest story that holds the script, or else the bundled one."""
    if (folder / "world" / "story.yaml").is_file():
        return load_story(folder)
    return bundled_story() if folder == folder.parent else _story_above(folder.parent)


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Playthrough.from_parent(self, name=self.path.stem)


class Playthrough(pytest.Item):
    def runtest(self) -> None:
        try:
            failure: object = run_script(self.path, _story_above(self.path.parent))
        except KinfolkError as error:
            failure = error
        if failure:
            pytest.fail(str(failure), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
