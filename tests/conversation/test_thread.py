import pytest

from harbour import harbour, speech
from staging import Rehearsal


@pytest.fixture
def asked(game):
    game.do("ann, are you going away?")
    return game


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("yes", "He likes herring"),
        ("of course I will", "He likes herring"),
        ("I'd be glad to", "He likes herring"),
        ("go on then", "He likes herring"),
        ("no", "comes with me"),
        ("can't, I'm allergic", "comes with me"),
        ("sorry, I can't", "comes with me"),
        ("of course not", "comes with me"),
        ("I'd love to, but I can't", "comes with me"),
        ("yes, but I can't stand fish", "He likes herring"),
        ("let me think it over", "Not for long"),
        ("sure but not right now", "Not for long"),
        ("why?", "the mill has closed"),
        ("why", "the mill has closed"),
        ("how come?", "the mill has closed"),
        ("why Friday?", "the mill has closed"),
        ("go on", "found me a room"),
        ("Take your time. What happens after that?", "found me a room"),
        ("if you don't mind, go on", "found me a room"),
        ("tell me more", "found me a room"),
        ("what did you say?", "I sail on Friday"),
    ],
)
def test_an_answer_or_a_follow_up_is_taken_as_meant_and_is_free(asked, typed, answer):
    turn = asked.do(typed)
    assert answer in turn.text
    assert (asked.get("tick"), turn.changes) == (1, ())


@pytest.mark.parametrize(
    "typed", ["and if the boat sinks, then what?", "That is odd. Why didn't you knock?"]
)
def test_a_question_after_other_words_is_part_of_them_and_gets_one_reply(asked, typed):
    passages = asked.do(typed).passages
    assert [p.kind for p in passages].count("speech") == 1
    assert "trusts you" not in str(passages)


def test_a_why_that_is_put_to_someone_is_not_the_command(asked):
    asked.do("yes")
    assert "trusts you" not in asked.do("Why didn't you knock on the door?").text


def test_the_question_stands_through_follow_ups_and_is_answered_once(asked):
    texts = [asked.do(line).text for line in ("go on", "and then?", "what else?", "go on", "yes")]
    assert [
        part in text for part, text in zip(("a room", "gasworks", "the mill"), texts, strict=False)
    ] == [True] * 3
    assert (asked.get("flag.cat"), asked.get("replied.ann.leaving")) == (True, "yes")
    asked.do("no")
    assert asked.get("replied.ann.leaving") == "yes"


@pytest.mark.parametrize(("first", "then"), [("no", "yes"), ("yes", "no")])
def test_a_question_asked_again_is_open_again_unless_the_reply_did_something(asked, first, then):
    for line in (first, "are you going away?", then):
        asked.do(line)
    assert asked.get("replied.ann.leaving") == "yes"


def test_the_journal_gives_each_answer_with_its_question(asked):
    assert 'Are you going away? "I sail on Friday.' in asked.do("journal ann").text


def test_a_visitor_with_no_beats_holds_no_thread_and_wastes_no_time(story_copy):
    (story_copy / "world/visitors/admirer.yaml").unlink()
    game = Rehearsal.new(1, story_copy)
    game.set("chapter", 2)
    game.do("go to east wing. talk to admirer")
    tick = game.get("tick")
    assert "nothing more" in game.do("talk to admirer").text
    assert game.do("frobnicate the thing").action is None
    assert game.get("tick") == tick


@pytest.mark.parametrize("typed", ["here you go", "here are your secateurs", "I found them"])
def test_words_can_hand_over_what_was_asked_for(typed):
    game = Rehearsal.new(seed=1)
    game.do("help marcus. go to office. take secateurs. wait. wait. wait. wait. wait")
    game.do("find marcus. talk to marcus")
    assert game.do(typed).action == "give secateurs to marcus"


def test_a_guess_at_a_reply_with_consequences_is_put_to_the_player(asked):
    turn = asked.do("cats and I go back a long way")
    assert (turn.understood, asked.get("flag.cat")) == (False, False)
    assert "Do you mean that as a yes?" in turn.text
    assert "He likes herring" in asked.do("yes").text


@pytest.mark.parametrize(
    ("typed", "action"),
    [("north", "go north"), ("n", "go north"), ("i", "inventory"), ("why ann", "why ann"),
     ("i want to go to the shed", "go to shed"), ("x the horribly muddy boots", "examine boots"),
     ("tlak to bob", "talk to bob"), ("take unicorn", None), ("xyzzy", None)],
)  # fmt: skip
def test_a_plain_command_is_still_a_command(asked, typed, action):
    assert asked.do(typed).action == action


@pytest.mark.parametrize(
    ("typed", "action"),
    [("interesting", "remark to ann"), ("poor man", "remark to ann"), ("hmm", "remark to ann"),
     ("juggle boots", None), ("xyzzy", None)],
)  # fmt: skip
def test_a_word_or_two_is_a_remark_unless_it_is_a_try_at_a_verb(game, typed, action):
    game.do("ann, who was your father?")
    assert game.do(typed).action == action


@pytest.mark.parametrize(
    "typed",
    ["did you love him?", "I miss him", "he was a good man", "he loved you, poor man",
     "did you ever talk to him?", "man, that is sad", "he's gone, isn't he",
     "do you like bob?", "I trust bob", "I wrote to bob", "poor bob"],
)  # fmt: skip
def test_to_speak_of_a_bystander_is_not_to_turn_to_them(game, typed):
    game.do("ann, who was your father?")
    assert "Bob:" not in game.do(typed).text
    assert game.do("goodbye").action == "bid ann goodbye"


@pytest.mark.parametrize("typed", ["thanks bob", "thank you, Bob.", "bob, thanks", "bob you rock"])
def test_to_call_a_bystander_is_to_turn_to_them(game, typed):
    game.do("ann, who was your father?")
    assert game.do(typed).action.endswith(" bob")


def test_a_pronoun_is_whoever_was_last_spoken_of_though_they_are_dead(game):
    game.do("ann, who was your father?")
    assert "He died in the spring" in game.do("is he still alive?").text


@pytest.mark.parametrize("leaving", ["goodbye", "north", "wait. wait. wait. wait. wait"])
def test_outside_a_thread_why_is_the_command_and_yes_is_nothing(asked, leaving):
    asked.do(leaving)
    assert asked.do("why").action == "why"
    assert not asked.do("yes").understood


def test_the_thread_survives_undo_and_saving(tmp_path):
    with harbour(tmp_path, saves=tmp_path / "saves") as game:
        game.do("ann, are you going away?")
        game.do("no")
        game.do("undo. save here")
    with harbour(tmp_path, saves=tmp_path / "saves") as game:
        game.do("load here")
        assert "I sail on Friday" in game.do("pardon?").text
        assert "He likes herring" in game.do("yes").text
        assert "He likes herring" in game.do("journal ann").text
        assert "journal Ann" in game.do("journal").text


@pytest.fixture
def favour(game):
    game.set("flag.needy", True)
    assert "hang the nets" in game.do("talk to ann").text
    return game


def causes(turn):
    return {change.cause: change.delta for change in turn.changes}


def test_yes_to_a_favour_is_a_promise_or_the_deed_if_it_can_be_done_here(favour):
    assert "You promise" in favour.do("of course").text
    game = Rehearsal.new(seed=1)
    game.do("talk to marcus")
    assert "help" in causes(game.do("yes")) and game.get("flag.crape_down")


def test_a_no_is_heard_and_costs_a_little_once(favour):
    assert causes(favour.do("no, do it yourself")) == {"favour_refused": pytest.approx(-0.02)}
    assert causes(favour.do("no")) == {}


@pytest.mark.parametrize(
    ("typed", "promised"),
    [
        ("of course I won't", True),
        ("no, I won't tell a soul", True),
        ("ok", True),
        ("I can't promise that", False),
        ("he deserves to know, I have to tell him", False),
        ("no", False),
    ],
)
def test_a_plea_for_silence_can_be_accepted_or_refused(game, typed, promised):
    game.set("room.bob", "chapel")
    game.set("flag.evidence", True)
    assert "Don't tell Bob" in game.do("confront ann").text
    turn = game.do(typed)
    assert speech(turn) == [("ann", "promised" if promised else "plea_refused")]


def test_suggestions_are_numbered_and_each_does_what_it_says(asked):
    turn = asked.do("why?")
    assert [choice.label for choice in turn.choices] == ["Yes.", "No.", "I'll think about it"]
    assert "Not for long" in asked.do("3").text
    assert asked.do("who was your father?").choices[0].label == "Is Silas still alive?"
    assert "from 1 to" in asked.do("7").text


@pytest.mark.slow
@pytest.mark.parametrize("pick", [0, -1])
def test_a_whole_game_can_be_played_on_the_choices(pick):
    game = Rehearsal.new(seed=2)
    turn = game.do("look")
    for _ in range(4000):
        turn = game.do(turn.choices[pick].line)
        if game.get("ending"):
            return
        assert turn.choices
    pytest.fail("It did not end.")


@pytest.mark.parametrize("typed", ["please stay", "Please, wait here.", "stay here please"])
def test_a_plea_to_stay_is_put_to_them_and_is_not_the_command_to_wait(asked, typed):
    asked.do("yes")
    assert asked.do(typed).action == "ask ann to wait"
    assert asked.do("wait").action == "wait"
