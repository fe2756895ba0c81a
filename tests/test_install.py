"""The package, installed as a user would, plays from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from staging import ROOT

pytestmark = [pytest.mark.install, pytest.mark.slow]


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own, so that uncommitted changes are tested."""
    folder = tmp_path_factory.mktemp("source") / "kinfolk"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.sqlite"))
    who = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for command in (["init"], ["add", "."], [*who, "commit", "-m", "test"]):
        call("git", *command, cwd=folder)
    return folder


@pytest.fixture
def scripts(tmp_path):
    """The scripts folder of a new, empty environment."""
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")


def install_and_play(requirement, scripts):
    call(scripts / "pip", "install", "-q", requirement)
    output = call(scripts / "kinfolk", "--json", "--no-model", input="help marcus\n", cwd=scripts)
    assert "crape" in json.loads(output)["text"]


def test_a_wheel_has_one_import_name_and_carries_the_story(repository, scripts, tmp_path):
    call(scripts / "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, repository)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name}
        carried = set(archive.namelist())
    assert names == {"kinfolk"}
    pages = (
        path
        for part in ("static", "templates")
        for path in (ROOT / "kinfolk" / "web" / part).iterdir()
    )
    assert {path.relative_to(ROOT).as_posix() for path in pages} <= carried
    install_and_play(wheel, scripts)
    call(scripts / "kinfolk", "new", tmp_path / "mine")
    assert "1 passed" in call(scripts / "kinfolk", "test", tmp_path / "mine")
    call(scripts / "kinfolk", "simulate", "no-lies", "--no-model", "--out", tmp_path / "a.html")


def test_installing_from_git(repository, scripts):
    install_and_play(f"git+{repository.as_uri()}", scripts)
