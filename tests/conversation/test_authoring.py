import subprocess
import sys

import pytest

from harbour import harbour, write_harbour
from kinfolk.cli.main import main
from staging import ROOT


def checked(tmp_path, capsys, beats):
    folder = write_harbour(tmp_path)
    (folder / "npcs" / "bob").mkdir()
    (folder / "npcs" / "bob" / "more.yaml").write_text(f"conversation:\n  {beats}\n")
    status = main(["check", str(folder)])
    return status, [
        line
        for line in capsys.readouterr().out.splitlines()
        if "bob" in line.split(": ")[0].removeprefix(str(folder))
    ]


@pytest.mark.parametrize(
    ("beats", "status", "message"),
    [
        ("a: {asked: [Any fish?]}", 1, "needs a 'say'"),
        ("a: {asked: [Any fish?], say: {worm: None.}}", 1, "no mood 'worm'. Did you mean 'warm'?"),
        (
            "a: {asked: [Any fish?], say: None., leads_to: lighthose}",
            1,
            "Did you mean 'lighthouse'?",
        ),
        ("a: {asked: [Any fish?], say: None., when: told.ann.leavin}", 1, "told.ann.leaving"),
        ("a: {asked: [Any fish?], say: None., when: replied.ann.leaving == maybe}", 1, "later"),
        ("a: {asked: [Any fish?], say: '{nmae}'}", 1, "{nmae}"),
        ("a: {asked: [Any fish?], say: No., lie: {disproved_by: boot, caught: Oh.}}", 1, "'boots'"),
        ("a: {say: None.}", 0, "Nothing reaches the beat 'a'"),
        ("a: {about: fish, say: None., versions: [{say: Some.}]}", 0, "This version always holds"),
        ("a: {asked: [Any fish?], say: I gave them to Hilda.}", 0, "Bob mentions 'Hilda'"),
        ("a: {asked: [Any fish?], say: Ann has the whistle.}", 0, "Bob mentions 'whistle'"),
        ("a: {asked: [Who keeps the lighthouse?], say: Me.}", 0, "too alike"),
    ],
)
def test_check_finds_what_is_wrong_with_a_beat(tmp_path, capsys, beats, status, message):
    found, lines = checked(tmp_path, capsys, beats)
    assert found == status
    assert any(message in line for line in lines)


def test_check_has_nothing_to_say_of_a_sound_beat(tmp_path, capsys):
    assert checked(tmp_path, capsys, "a: {asked: [Any fish?], say: Ann has them.}") == (0, [])


QUESTIONS = [
    "who is the mayor?",
    "are you going away?",
    "Who's mayor here?",
    "who is the mayor?",
    "who won the cup final?",
]


@pytest.mark.parametrize("kept_in", ["saves", "transcripts"])
def test_unanswered_questions_are_grouped_with_the_commonest_first(tmp_path, capsys, kept_in):
    (tmp_path / "transcripts").mkdir()
    with harbour(tmp_path, saves=tmp_path / "saves") as game:
        game.do(f"transcript {tmp_path / 'transcripts' / 'one.txt'}")
        for line in QUESTIONS[::-1]:
            game.do(f"ann, {line}")
    assert main(["unanswered", str(tmp_path / kept_in), "--story", str(tmp_path / "harbour")]) == 0
    rows = [
        row.replace("ann, ", "").split(maxsplit=1) for row in capsys.readouterr().out.splitlines()
    ]
    assert rows[0] == ["3", "Ann: who is the mayor?"]
    assert rows[2] == ["1", "Ann: who won the cup final?"]
    assert "going away" not in str(rows)


def test_unanswered_says_when_there_is_nothing_to_read(tmp_path, capsys):
    assert main(["unanswered", str(tmp_path)]) == 2
    assert "no save of Four Keys" in capsys.readouterr().err
    (tmp_path / "four_keys.sqlite").write_text("not a save")
    assert main(["unanswered", str(tmp_path)]) == 2
    assert "four_keys.sqlite" in capsys.readouterr().err


@pytest.mark.slow
def test_a_launch_and_plain_commands_never_load_the_vectors():
    script = (
        "import sys, kinfolk; game = kinfolk.Game.new(1);"
        "game.do('talk to marcus. ask marcus about odile. read letter. n. look'); game.do('1');"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
