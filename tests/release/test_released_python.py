"""The Python calls and typed commands of release 0.1.0. Never edited: see README.md."""

import inspect
from pathlib import Path

import pytest

from kinfolk import Change, Game, KinfolkError, Turn

STORIES = Path(__file__).resolve().parent / "stories"


@pytest.fixture(scope="module")
def morning():
    with Game.new(seed=7, story=STORIES / "four_keys") as game:
        yield game


@pytest.fixture
def game(morning):
    return morning.fork()


def causes(turn):
    return {change.cause for change in turn.changes}


@pytest.mark.parametrize(
    ("call", "required", "optional", "by_keyword"),
    [
        ("new", [], ["seed", "story"], ["saves", "model", "host"]),
        ("do", ["line"], [], []),
        ("get", ["path"], [], []),
        ("set", ["path", "value"], [], []),
        ("actions", [], [], []),
        ("fork", [], [], []),
        ("close", [], [], []),
    ],
)
def test_a_call_keeps_its_signature(call, required, optional, by_keyword, game):
    signature, ordered = inspect.signature(getattr(game, call)), required + optional
    signature.bind(*required)
    signature.bind(**dict.fromkeys(ordered + by_keyword))
    assert signature.bind(*ordered).arguments == {name: name for name in ordered}
    assert all(signature.parameters[name].default is None for name in optional + by_keyword)


def test_the_bundled_story_starts_with_no_arguments_and_no_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Game.new() as game:
        assert isinstance(game, Game)
        assert game.do("wait").understood
        assert game.get("tick") == 1
        assert -1 <= game.get("trust.marcus") <= 1
    assert list(tmp_path.iterdir()) == []


def test_a_game_saves_to_a_folder_and_plays_without_its_model(tmp_path, closed_host):
    story = str(STORIES / "starter")
    game = Game.new(1, story, saves=str(tmp_path), model="absent", host=closed_host)
    assert "I don't cross without a light" in game.do("talk to nell").text
    game.do("save Talked")
    game.close()
    assert (tmp_path / "starter.sqlite").is_file()
    with Game.new(story=story, saves=tmp_path) as game:
        assert game.get("tick") == 0
        game.do("load talked")
        assert game.get("tick") == 1


def test_a_seed_gives_the_same_game():
    games = [Game.new(3, STORIES / "marrow") for _ in range(2)]
    one, other = ([g.do("wait") for _ in range(12)] for g in games)
    assert [(t.text, t.changes) for t in one] == [(t.text, t.changes) for t in other]


def test_a_turn_and_its_changes_on_a_fork(game):
    game.set("trust.marcus", 0.8)
    what_if = game.fork()
    turn = what_if.do("confront marcus")
    assert isinstance(turn, Turn)
    assert turn.understood is True
    assert turn.action == "confront marcus"
    assert "Marcus" in turn.text
    change = turn.changes[0]
    assert isinstance(change, Change)
    assert (change.who, change.toward, change.cause) == ("marcus", "player", "confront")
    assert isinstance(change.detail, str)
    moved = sum(c.delta for c in turn.changes if (c.who, c.toward) == ("marcus", "player"))
    assert what_if.get("trust.marcus") == pytest.approx(0.8 + moved)
    assert what_if.get("trust.marcus < 0.75") is True
    assert (game.get("tick"), game.get("trust.marcus")) == (0, 0.8)


def test_understood_and_action(game):
    gibberish = game.do("frobnicate")
    assert (gibberish.understood, gibberish.action, len(gibberish.changes)) == (False, None, 0)
    assert game.do("call vote").understood is True
    assert game.get("tick") == 0
    assert game.do("marcus, thank you").action == "thank marcus"
    assert game.do("z then z").action == "wait. wait"
    assert game.do("go to east wing").action == "go to east_wing"


def test_the_fixed_causes(game):
    assert "wrong_room" in causes(game.fork().do("tend fire"))
    game.set("trust.marcus", 0.8)
    seen = set()
    for _ in range(80):
        seen |= causes(game.do("continue" if game.get("phase") == "adjourned" else "wait"))
    assert seen >= {"decay", "neglect", "conflict", "alliance"}
    assert "staged" not in seen


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("tick", 5),
        ("chapter", 2),
        ("room.player", "forge"),
        ("room.dex", "tower"),
        ("work.dex", 3),
        ("trust.dex", -0.25),
        ("trust.dex.ines", 0.75),
        ("affection.dex", 0.5),
        ("respect.dex", 0.5),
        ("debt.dex.ines", 0.5),
        ("resentment.dex", 0.5),
        ("flag.anything", "blue"),
        ("timer.fire", 2),
        ("has.charcoal", True),
        ("at.charcoal", "tower"),
        ("knows.height_marks", True),
        ("fund", 12),
        ("money.dex", 12),
        ("reputation.dex", 12),
        ("hours.dex", 12),
        ("town.stability", 0.25),
    ],
)
def test_a_path_can_be_set(path, value, game):
    assert game.get(path) != value
    game.set(path, value)
    assert game.get(path) == value


def test_conditions_and_staging(game):
    game.set("trust.dex", -0.75)
    holding = ("== -0.75", "!= 0", "< 0", "<= -0.75", "> -1", ">= -0.75")
    failing = ("== 0", "!= -0.75", "< -0.75", "<= -1", "> -0.75", ">= 0")
    assert all(game.get(f"trust.dex {test}") is True for test in holding)
    assert all(game.get(f"trust.dex {test}") is False for test in failing)
    assert game.get("crisis") is True
    assert game.get("tick") == 0
    assert game.get("ending") is None
    assert game.get("flag.never_set") is False


def test_a_bad_story_path_or_value_raises(game, tmp_path):
    assert issubclass(KinfolkError, ValueError)
    for call in (
        lambda: Game.new(story=tmp_path),
        lambda: game.get("trust.nobody"),
        lambda: game.set("trust.dex", 2),
        lambda: game.set("room.dex", "moon"),
        lambda: game.set("crisis", True),
    ):
        with pytest.raises(KinfolkError, match=r"\w"):
            call()


def test_every_offered_action_is_understood():
    game = Game.new(1, STORIES / "marrow")
    actions = game.actions()
    assert isinstance(actions, list)
    assert "wait" in actions
    assert [line for line in actions if not game.fork().do(line).understood] == []


BY_DAY = """
help; help all; help confront; journal; hint; north; go to forge; find dex; go back; exits
map; whereabouts; wait; look; examine bell; read letter; search; listen; smell; touch bell
take charcoal; drop letter; inventory; open bell; close bell; lock bell; unlock bell; use letter
put letter in bell; put letter on bell; talk to ines; ask ines about the will; topics
show letter to ines; help dex; give letter to dex; promise dex; tend fire; plant; write rule
praise dex; thank dex; comfort dex; insult dex; confront dex; tell felix about dex
tell felix about dex's secret; mediate; back ines; apologise to dex; make amends to dex
ask marcus to speak to dex; mediate between dex and ines; status; people; why dex; motion
standing; recap; newspaper; score; undo; restart; quit; sound out ines; ask ines about mondays
persuade ines to mondays for prudence with default_clause; persuade ines to mondays for prudence
persuade ines to mondays with default_clause; ask ines to back mondays
trade with ines for mondays; imagine mondays; call council
"""
IN_COUNCIL = """
propose mondays; cite default_clause; persuade dex to mondays for prudence; call in ines; back ines
mediate; confront dex; expose dex; call vote; wait; why ines; continue
"""


@pytest.fixture
def gathered(game):
    for who in ("ines", "dex", "felix", "marcus"):
        game.set(f"room.{who}", "courtyard")
    game.set("at.charcoal", "courtyard")
    game.set("knows.default_clause", True)
    return game


def misread(game, commands):
    """The lines that are not understood, or are taken for mere talk."""
    lines = [line.strip() for line in commands.strip().replace("\n", ";").split(";")]
    turns = {line: game.fork().do(line) for line in lines}
    return [
        line
        for line, turn in turns.items()
        if not (turn.understood and turn.action and turn.text)
        or turn.action.startswith("talk") != line.startswith("talk")
    ]


def test_the_commands_of_the_day(gathered):
    assert misread(gathered, BY_DAY) == []


def test_the_commands_of_the_council(gathered):
    for _ in range(36):
        gathered.do("wait")
    assert gathered.get("phase") == "council"
    assert misread(gathered, IN_COUNCIL) == []
    gathered.do("call vote")
    gathered.do("call vote")
    assert gathered.get("phase") == "adjourned"
    assert misread(gathered, "why; why ines") == []
    gathered.do("continue")
    assert gathered.get("chapter") == 2
    gathered.do("rewind council")
    assert gathered.get("chapter") == 1
    gathered.do("rewind chapter 2")
    assert gathered.get("chapter") == 2


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("persuade ines", "persuade"),
        ("persuade ines to mondays", "persuade"),
        ("show ines clause nineteen", "persuade"),
        ("tell ines about clause nineteen", "persuade"),
        ("go in", "go"),
    ],
)
def test_a_question_back_takes_a_number(line, verb, gathered):
    turn = gathered.do(line)
    turn = turn if turn.understood else gathered.do("1")
    assert turn.understood
    assert turn.action.startswith(verb)


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        (["n"], "north"),
        (["z"], "wait"),
        (["l"], "look"),
        (["i"], "inventory"),
        (["x bell"], "examine bell"),
        (["wait", "again"], "wait"),
        (["wait", "g"], "wait"),
        (["examine charcoal", "take it"], "take charcoal"),
        (["take qqqq", "oops charcoal"], "take charcoal"),
        (["i want to TAKE the charcoal please"], "take charcoal"),
        (["apologize to dex"], "apologise to dex"),
        (["ines, thank you"], "thank ines"),
        (["tell ines thank you"], "thank ines"),
        (["talk to ines", "say thank you"], "thank ines"),
        (["talk to ines", '"thank you"'], "thank ines"),
    ],
)
def test_a_short_form_means_what_it_did(lines, meaning, gathered):
    wanted = gathered.fork().do(meaning).action
    assert wanted
    assert [gathered.do(line) for line in lines][-1].action == wanted


def test_the_commands_for_saves_branches_and_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Game.new(1, STORIES / "starter", saves="saves") as game:
        for line, tick in (
            *(("transcript copy.txt", 0), ("wait", 1), ("transcript off", 1), ("save one", 1)),
            *(("fork way", 1), ("wait", 2), ("wait", 3), ("undo", 2), ("redo", 3), ("save", 3)),
            *(("timeline", 3), ("timeline all", 3), ("compare one way", 3), ("compare one", 3)),
            *(("record game.play", 3), ("export way way.game", 3), ("rewind one", 1)),
            *(("load way", 3), ("restore ONE", 1), ("load quicksave", 3), ("restart", 0)),
            *(("import way.game", 0), ("load way (2)", 3), ("rewind 1", 0), ("save spare", 0)),
        ):
            assert game.do(line).understood, line
            assert game.get("tick") == tick, line
        assert "spare" in game.do("saves").text
        game.do("delete spare")
        game.do("yes")
        assert "spare" not in game.do("saves").text
    assert "wait" in Path("copy.txt").read_text(encoding="utf-8")
    script = Path("game.play").read_text(encoding="utf-8").splitlines()
    assert "@seed 1" in script
    assert script.count("> wait") == 3
