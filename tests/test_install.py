"""The package, installed as a user would, plays from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from staging import ROOT

pytestmark = pytest.mark.install


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own, so that uncommitted changes are tested."""
    folder = tmp_path_factory.mktemp("source") / "kinfolk"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".*", "saves/*", "__pycache__", "*.sqlite")
    )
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


def install_and_play(requirement, folder):
    call(sys.executable, "-m", "venv", folder / "venv")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(scripts / "pip", "install", "-q", requirement)
    output = call(scripts / "kinfolk", "--json", "--no-model", input="help marcus\n", cwd=folder)
    assert "crape" in json.loads(output)["text"]


def test_a_wheel_has_one_import_name_and_carries_the_story(repository, tmp_path):
    call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, repository)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if "dist-info" not in name} == {
            "kinfolk"
        }
    install_and_play(wheel, tmp_path)


def test_installing_from_git(repository, tmp_path):
    install_and_play(f"git+{repository.as_uri()}", tmp_path)
