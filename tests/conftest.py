import gc
import os
import re
import shutil
from contextlib import ExitStack

import pytest
from hypothesis import settings

from fake_ollama import FakeOllama
from staging import ROOT, Rehearsal

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

# The tests load hundreds of stories, and a search of them all for garbage takes a second.
gc.set_threshold(100_000)

# The release's tests are never edited, so they are marked slow from here, but for a few.
_QUICK_IN_A_RELEASE = re.compile(r"test_released_python|plays_on\[council|no_faults\[starter")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the tests marked slow as well")


def pytest_itemcollected(item):
    if item.path.parent.name == "release" and not _QUICK_IN_A_RELEASE.search(item.nodeid):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(config, items):
    """With -m, the markers that it names decide."""
    if not (config.getoption("slow") or config.getoption("markexpr")):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """What the tests launch stays out of the user's cache, and takes none of this run's options."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTEST_ADDOPTS", raising=False)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def story_copy(tmp_path):
    """Four Keys in a folder of its own, to be edited."""
    folder = tmp_path / "story"
    for part in ("world", "npcs"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "mechanics").mkdir()
    return folder


@pytest.fixture
def fake():
    """It runs in this process, where a search for garbage would be timed as a slow model."""
    gc.disable()
    with FakeOllama() as server:
        yield server
    gc.enable()


@pytest.fixture
def voiced(fake):
    """Starts games that speak through the fake server, once it has been found and timed."""
    with ExitStack() as games:

        def start(**options):
            game = games.enter_context(Rehearsal.new(1, model="fake", host=fake.host, **options))
            game.session.prewarm()
            game.session.voice.settle(30)
            return game

        yield start


@pytest.fixture
def ollama():
    """The host and model of a real server that was started for the tests."""
    host, model = os.environ.get("KINFOLK_TEST_HOST"), os.environ.get("KINFOLK_TEST_MODEL")
    if not (host and model):
        pytest.skip("needs a real Ollama: set KINFOLK_TEST_HOST and KINFOLK_TEST_MODEL")
    return host, model
