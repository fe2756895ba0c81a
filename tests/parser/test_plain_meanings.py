"""Lines whose meaning depends on what has just been asked, found out, or put on the table."""

import pytest

from staging import ROOT, Rehearsal, in_chapter, only_with, state, to_council

MARROW = ROOT / "examples" / "marrow"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("how can I help?", "help marcus"),
        ("ok I'll get it for you", "help marcus"),
        ("how do I play?", "help"),
        ("can i have help", "help"),
        ("step in", "mediate"),
        (
            "talk to marcus. talk to marcus. smash the ladder in the courtyard",
            "talk to marcus. talk to marcus. break ladder",
        ),
        ("dex what do you think the gallery is for", "broach gallery_for with dex"),
        ("marcus, what's wrong?", "enquire feeling of marcus"),
        ("does anyone need anything?", "journal"),
        ("who's in favour of what?", "motion"),
        ("where is everyone?", "whereabouts"),
        ("wait until evening", "call council"),
        ("read letter. up. add a rule about lunch", "read letter. go up. write rule lunch"),
        (
            "read letter. up. write in the book that nobody eats alone",
            "read letter. go up. write rule lunch",
        ),
    ],
)
def test_on_the_first_morning(typed, action):
    assert Rehearsal.new(1).do(typed).action == action


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("hi celeste, I'm sorry about your grandmother", "comfort celeste"),
        ("dex, celeste's plan would get things done", "persuade dex to chair for work"),
        ("ask dex about the monday meetings", "sound out dex on mondays"),
        ("what does celeste care about?", "sound out celeste"),
    ],
)
def test_a_name_is_an_option_only_when_it_stands_for_their_plan(typed, action):
    assert only_with(Rehearsal.new(1), "celeste", "dex").do(typed).action == action


def test_whereabouts_are_true():
    assert (
        "The courtyard: Dex and Ines."
        in only_with(Rehearsal.new(1), "dex", "ines").do("whereabouts").text
    )


@pytest.fixture
def second_day():
    game = in_chapter(2)
    game.set("knows.waiting_list", True)
    return game


@pytest.mark.parametrize(
    "typed", ["show ines the waiting list", "tell ines about the waiting list"]
)
def test_evidence_that_is_shown_by_day_is_an_argument_for_what_it_supports(second_day, typed):
    only_with(second_day, "ines")
    exact = second_day.fork()
    exact.do("persuade ines to workshops with waiting_list")
    second_day.do(typed)
    assert state(second_day) == state(exact) and state(exact).sways


def test_evidence_that_has_not_been_found_cannot_be_shown():
    game = only_with(in_chapter(2), "ines")
    game.do("show ines the waiting list")
    assert not state(game).sways


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("persuade celeste that it will make her famous", "persuade celeste to spectacle for fame"),
        ("say I think we should have a tearoom", "propose tickets"),
        ("show them the waiting list", "cite waiting_list"),
    ],
)
def test_in_council(second_day, typed, action):
    to_council(second_day).do("propose spectacle")
    assert second_day.do(typed).action == action


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("show ines the waiting list", "1. A working foundry"),
        ("what if we had a tearoom?", "Do you mean 'propose tickets'?"),
        ("frobnicate", "'look' lists your moves"),
        ("sounds good, vote", "Do you mean 'call vote'?"),
    ],
)
def test_no_move_is_spent_on_a_doubtful_line(second_day, typed, reply):
    before = state(to_council(second_day))
    assert reply in second_day.do(typed).text and state(second_day) is before


@pytest.mark.parametrize(
    "typed", ["how about a compromise?", "how about we forget the tearoom", "what a long evening"]
)
def test_words_that_are_no_move_are_answered_and_use_none(second_day, typed):
    before = state(to_council(second_day)).sitting
    assert any(passage.speaker for passage in second_day.do(typed).passages)
    assert state(second_day).sitting == before


def test_a_favour_can_be_done_in_its_own_words_once_it_has_been_asked():
    game = Rehearsal.new(1, MARROW)
    assert not game.fork().do("hold the ferret").understood
    game.do("talk to priya. talk to priya")
    assert game.do("hold the ferret").action == "help priya"


def test_a_room_stands_for_its_door_and_in_is_through_it():
    game = Rehearsal.new(1, MARROW)
    assert "In where?" in game.do("go in").text
    assert "You take the pair of spectacles." in game.do("east. open caddy. take all").text
    game.do("go to pavilion. unlock the store and go in")
    assert game.get("room.player") == "store"
    game.do("search. take syringe. find enid")
    assert "'confront Enid'" in game.do("show her the syringe").text


def test_the_journal_keeps_the_name_of_what_was_found_out_on_an_earlier_day(second_day):
    second_day.set("knows.default_clause", True)
    assert "Of no use tonight: clause nineteen." in second_day.do("journal").text


def test_someone_with_no_vote_answers_a_question_about_an_option_in_their_own_way():
    assert 'Marcus: "' in Rehearsal.new(1).do("ask marcus about patches").text


@pytest.mark.parametrize("company", [("marcus",), ("marcus", "dex")])
def test_take_all_with_nothing_to_take_gives_nothing_away(company):
    game = only_with(Rehearsal.new(1), *company)
    assert game.do("take all").text == "There is nothing to take." and game.get("has.letter")


def test_an_argument_in_plain_words_goes_to_whoever_is_named_even_if_they_are_not_here():
    game = only_with(Rehearsal.new(1), "celeste", "ines")
    said = "persuade {} to meet weekly because it is safer"
    assert game.fork().do(said.format("ines")).action == "persuade ines to mondays for prudence"
    assert game.do(said.format("dex")).action == "persuade dex to mondays for prudence"


def test_help_explains_the_verb_that_was_asked_about():
    game = Rehearsal.new(1)
    assert "VISITOR" not in game.do("help praise").text
    assert "your own words" in game.do("help say").text
    assert all(word in game.do("help all").text for word in ("say ANYTHING", "smell", "go in"))


def test_a_quotation_inside_a_line_has_single_quotes():
    assert (
        "Ines: \"'They will all"
        in only_with(Rehearsal.new(1), "ines").do("show ines the letter").text
    )


@pytest.mark.parametrize("inner", ['"old friend"', "“old friend”"])
def test_a_quotation_inside_the_players_own_does_not_end_it(inner):
    turn = Rehearsal.new(1).do(f'say to marcus "Did she call you {inner} to your face?" then look')
    assert turn.action.count(". ") == 1 and turn.action.endswith("look")
