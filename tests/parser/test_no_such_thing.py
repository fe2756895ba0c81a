"""A word that is near to a name or a command is not taken for it."""

import pytest

from manor import manor


@pytest.mark.parametrize("line", ["open all", "push all", "eat everything"])
def test_all_is_no_thing_though_the_rooms_prose_has_the_word(tmp_path, line):
    game = manor(tmp_path, rooms={"hall": {"text": "Everything is brass, and all of it shines."}})
    assert game.do(line).text.startswith("That takes one thing at a time.")
    assert game.get("tick") == 0


def test_a_note_in_another_room_is_not_the_journal(tmp_path):
    game = manor(tmp_path, things={"note": {"at": "study"}})
    assert game.do("read note").text == game.do("read bottle").text != game.do("journal").text
    assert game.do("read notes").text == game.do("journal").text
