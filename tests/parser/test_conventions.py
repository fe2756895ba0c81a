"""What players of other text adventures take for granted."""

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from kinfolk.parser.chains import commands_in
from kinfolk.terminal.completion import NextWord
from kinfolk.text.english import is_english
from staging import Rehearsal, alone_with, in_chapter, story_from

WORLD = """
    id: boathouse
    title: The Boathouse
    start: shed
    topics: {rules: [regulations], regatta: [race]}
    rooms:
      shed:
        name: the shed
        text: A canoe hangs above the level of the flood.
        exits: {north: slip, east: loft}
        scenery:
          canoe: Birch bark.
      slip: {name: the slip, text: Green and wet., exits: {south: shed}}
      loft:
        name: the loft
        text: Dusty.
        exits: {west: shed}
    things:
      red_flag: {name: a red flag, at: shed, text: Frayed.}
      north_flag: {name: a north flag, at: shed, text: New.}
      oar: {name: an oar, at: shed, text: Ash.}
      long_oar: {name: a long oar, at: shed, text: Spruce.}
      tin_box: {name: a tin box, at: shed, text: Dented., holds: in, state: closed}
      oak_box: {name: an oak box, at: shed, text: Stout., holds: in, state: open}
      radio: {name: a V.H.F. radio, at: shed, text: It hisses.}
      anvil: {name: an anvil, at: shed, text: Black., fixed: It is too heavy.}
      eel: {name: an eel, at: shed, text: Alive.}
      map: {name: a map, at: player, text: Of the river.}
      medal: {name: a medal, at: shed, hidden: A medal is wedged in the bow., text: Gold.}
      coin: {name: a coin, at: tin_box, hidden: A coin is stuck to the lid., text: Bent.}
      poison: {name: a phial of arsenic, names: [bottle], at: loft, hidden: There., text: Full.}
      level: {name: a stolen theodolite, at: loft, hidden: There., text: Brass.}
      cat: {name: a cat, at: slip, text: Wet.}
      spy: {name: the spy, names: [stranger], at: loft, text: Furtive., talk: [{text: Hush.}]}
    verbs:
      save: {commands: ["save {thing}"], help: Rescue., text: You fish it out.}
      score: {commands: [score], help: Keep score., text: Two lengths.}
      row: {commands: [row, repeat, "check {thing}"], help: Row., text: You pull away.}
    responses:
      - {verb: take, noun: eel, text: It slips away.}
"""
PERSON = """
    name: {}
    pronoun: she
    text: Weathered.
    schedule: [{{at: "08:00", room: shed, doing: waiting, firm: true}}]
    topics: {{oar: It was my father's., rules: Read them., regatta: In June.}}
"""


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    people = {"finch": PERSON.format("Cmdre. Finch"), "wren": PERSON.format("Mrs. Wren")}
    return Rehearsal.new(1, story=story_from(tmp_path_factory.mktemp("story"), WORLD, **people))


@pytest.fixture
def game(opening):
    return opening.fork()


def last(game, *lines):
    return [game.do(line) for line in lines][-1]


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("n.s.e", "go north. go south. go east"),
        ("go n.s", "go north. go south"),
        ("take radio.i", "take radio. inventory"),
        ("n.save n.e", "go north. save n.e"),
        ("save v1.2", "save v1.2"),
        ("please save monday.look", "save monday.look"),
        ("ask cmdre. finch about oar", "ask finch about oar"),
        ("ask Mrs. Wren about oar. n", "ask wren about oar. go north"),
        ("x v.h.f. radio", "examine radio"),
        ("show V.H.F. to finch", "show radio to finch"),
        ("x v.h.f. look", "examine radio. look"),
    ],
)
def test_a_full_stop_joins_commands_but_cuts_no_name(game, typed, action):
    assert game.do(typed).action == action


@pytest.mark.parametrize("line", ["transcript log.txt", "wait 2.5", "ask sgt. pike about u.s.a"])
def test_a_line_is_kept_whole_with_or_without_the_story(opening, line):
    assert commands_in(line) == commands_in(line, opening.session.reader) == [line]


@pytest.mark.parametrize("asking", ["drop", "take flag", "ask finch about", "give map"])
@pytest.mark.parametrize(
    ("typed", "action"), [("i", "inventory"), ("l", "look"), ("n", "go north"), ("help", "help")]
)
def test_a_command_at_a_question_is_the_command(game, asking, typed, action):
    assert last(game, asking, typed).action == action


def test_a_thing_at_hand_is_an_answer_though_it_is_also_a_command(game):
    assert last(game, "drop", "map").action == "drop map"


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        *((word, "red_flag north_flag") for word in ("both", "all", "all of them", "1, 2")),
        ("red and north", "red_flag north_flag"),
        ("the red one", "red_flag"),
        ("either", "red_flag"),
        ("north", "north_flag"),
        ("all but red", "north_flag"),
    ],
)
def test_which_is_answered_from_among_those_offered(game, typed, taken):
    assert last(game, "take flag", typed).action == ". ".join(f"take {t}" for t in taken.split())


def test_both_outlasts_a_second_question(game):
    turn = last(game, "give flag", "both", "wren")
    assert turn.action == "give red_flag to wren. give north_flag to wren"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("drop flag", "drop red_flag"),
        ("take flag", "take north_flag"),
        ("give flag to wren", "give red_flag to wren"),
        ("open box", "open tin_box"),
        ("close box", "close oak_box"),
        ("put flag in oak box", "put red_flag in oak_box"),
        ("drop oar", "drop long_oar"),
        ("take oar", "take oar"),
        ("x oar", "examine oar"),
        ("x flag", None),
    ],
)
def test_the_thing_that_makes_sense_is_preferred(game, typed, action):
    assert last(game, "take red flag and long oar", typed).action == action


@pytest.mark.parametrize("how", ["search", "look in", "look inside", "look under", "look behind"])
def test_looking_in_or_under_finds_what_a_search_would(game, how):
    assert "wedged in the bow" in game.do(f"{how} canoe").text


def test_looking_in_is_a_free_look_when_there_is_nothing_to_find(game):
    assert game.do("look in map").action == "examine map"
    assert "stuck to the lid" in game.do("look in tin box").text
    tick = game.get("tick")
    assert (game.do("look in canoe").text, game.get("tick")) == ("Birch bark.", tick)


def test_the_packet_is_found_by_looking_inside_the_bell():
    game = in_chapter(6)
    game.set("room.player", "courtyard")
    assert "oilcloth packet" in game.do("look inside bell").text


@pytest.mark.parametrize(("verb", "kept"), [("show", True), ("give", False)])
def test_a_thing_at_hand_is_taken_first(game, verb, kept):
    assert "(first taking the red flag)" in game.do(f"{verb} red flag to wren").text
    assert game.get("has.red_flag") is kept
    assert "red flag" in last(game, "undo", "look").text


@pytest.mark.parametrize("verb", ["show", "give"])
@pytest.mark.parametrize("thing", ["anvil", "eel", "medal", "cat"])
def test_what_take_would_not_get_is_not_taken_first(game, verb, thing):
    assert "first taking" not in game.do(f"{verb} {thing} to wren").text
    assert not game.get(f"has.{thing}")


def test_nothing_is_taken_for_someone_who_is_away(game):
    assert "first taking" not in last(game, "n", "give cat to wren").text
    assert not game.get("has.cat")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("save oar", "You fish it out."),
        ("save cat", "can't see"),
        ("save flag", "Which do you mean?"),
        ("save monday", "Saved as 'monday'"),
        ("score", "Two lengths."),
        ("repeat", "You pull away."),
        ("check oar", "You pull away."),
    ],
)
def test_the_storys_own_verb_wins_its_word(game, typed, shown):
    assert shown in game.do(typed).text


def test_exit_leaves_the_room_and_never_the_game(game):
    asked = game.do("exit")
    assert (asked.quit, [choice.line for choice in asked.choices]) == (
        False,
        ["go north", "go east"],
    )
    assert game.do("1").action == "go north"
    assert (game.do("exit").quit, game.get("room.player")) == (False, "shed")
    assert game.do("quit").quit


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("ask wren about mules", "ask wren about mules"),
        ("ask wren about rubles", "ask wren about rubles"),
        ("ask wren about renata", "ask wren about renata"),
        ("ask wren about ruels", "ask wren about rules"),
        ("ask wren about regata", "ask wren about regatta"),
        ("x radius", None),
        ("x raido", "examine radio"),
        ("sell oar", None),
    ],
)
def test_only_what_is_no_word_is_corrected(game, typed, action):
    assert game.do(typed).action == action


def test_english_has_endings_and_both_spellings():
    assert all(map(is_english, ["emeralds", "jousting", "colour", "color"]))
    assert not any(map(is_english, ["leter", "zzzz", ""]))


@pytest.mark.parametrize(
    "lines",
    [
        ["give bottle"],
        ["give", "bottle"],
        ["put bottle"],
        ["aks wren about bottle"],
        ["ask wren about bottle", "undo"],
        ["ask wren about bottle", "undo", "redo"],
        ["ask wren about bottle", "undo", "wait", "timeline"],
        ["right, take bottle"],
        ["x bottle", "give it"],
        ["open level"],
        ["give level"],
        ["talk to stranger"],
        ["tlak to stranger"],
    ],
)
def test_an_unseen_thing_is_never_named(game, lines):
    text = " ".join(game.do(line).text for line in lines)
    assert not [word for word in ("poison", "arsenic", "theodolite", "spy") if word in text]


def test_an_echo_uses_the_players_words_for_what_is_out_of_sight():
    text = alone_with("marcus").do("aks marcus about cheque").text
    assert "[Read as: ask marcus about cheque]" in text


def test_a_stranger_is_not_completed(opening):
    offered = NextWord(opening.session).get_completions(Document("find "), CompleteEvent())
    assert "spy" not in [completion.text for completion in offered]
