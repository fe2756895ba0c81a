import pytest

from kinfolk import KinfolkError
from kinfolk.checks.loader import bundled_story
from kinfolk.playtest.runner import run_script
from staging import ROOT, run


@pytest.fixture
def play(tmp_path):
    def play(text):
        (tmp_path / "a.play").write_text(text, encoding="utf-8")
        return run_script(tmp_path / "a.play", bundled_story())

    return play


def test_every_kind_of_line(play, tmp_path):
    (tmp_path / "opening.txt").write_text("@seed 7\n> read letter\n")
    script = r"""
        # A comment.
        @include opening.txt
        KEEP them    together
        @set room.marcus courtyard
        @set trust.marcus 0.8
        > confront marcus
        ! storms off
        /listens|nods/
        /^(?!.{900})(?!\d{400}).{9}.{9}.{9}[(+]?/
        \[Marcus trusts you
        ? trust.marcus < 0.75
        ? crisis == false
        >! frobnicate
    """
    assert play(script) is None


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        ("a unicorn", "expected to see 'a unicorn'"),
        ("! cobbles", "expected not to see 'cobbles'"),
        ("/^cobbles$/", "expected a match"),
        ("/(.*.*)*zzz/", "expected a match"),
        ("/(.|..|...)*(.*)*\\1\\2[zq]{3}/", "took too long"),
        ("? tick > 0", "expected tick > 0, but tick is 0"),
        ("? tock > 0", "Did you mean 'tick'"),
        ("@set trust.dex 2", "from -1 to 1"),
        ("> frobnicate", "expected this to be understood"),
        (">! look", "expected this not to be understood"),
    ],
)
def test_a_failure_shows_the_line_what_was_expected_and_what_was_said(play, check, expected):
    failure = play(f"> look\n\n{check}\n")
    assert "a.play:3: " in str(failure) and expected in str(failure)
    assert failure.said and failure.said.split("\n")[0] in str(failure)


def test_a_file_with_no_prompts_is_a_walkthrough(play):
    assert play("north\nsouth\n? tick == 2") is None
    assert "a.play:2" in str(play("north\nfrobnicate"))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("", "no commands"),
        ("@sede 1\n> look", "Did you mean 'seed'"),
        ("> look\n@seed 1", "before the first command"),
        ("@include a.play", "including itself"),
        ("@include gone.play", "no file"),
        ("> look\n/(/", "not a regular expression"),
        ("> look\n/a{99999999999999999999}/", "a.play:2: not a regular expression"),
        ("> look\n/a{4000000000}/", "a.play:2: .* repeats past the limit"),
        ("> look\n/((a{999}){999}){999}/", "repeats past the limit"),
        pytest.param(f"> look\n/{'(' * 40}a{')+' * 40}/", "repeats past the limit", id="pluses"),
        pytest.param(f"> look\n/{'(' * 999}{')' * 999}/", "not a regular expression", id="deep"),
        ("> look\n!", "nothing follows"),
    ],
)
def test_a_script_that_cannot_be_read_is_an_error(play, script, message):
    with pytest.raises(KinfolkError, match=message):
        play(script)


@pytest.mark.slow
def test_the_test_command_exits_0_1_or_2(tmp_path):
    assert run("test", tmp_path).returncode == 2
    (tmp_path / "a.play").write_text("> look\nCobbles")
    assert run("test", tmp_path).returncode == 0
    (tmp_path / "b.play").write_text("> look\nMarble")
    done = run("test", tmp_path)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")


def test_the_acceptance_playthroughs_stage_nothing():
    scripts = list((ROOT / "tests" / "playthroughs").rglob("*.play"))
    assert scripts
    assert not [script for script in scripts if "@set" in script.read_text(encoding="utf-8")]
