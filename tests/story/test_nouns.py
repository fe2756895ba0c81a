"""Every noun in a room's description can be examined."""

import pytest

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.text.words import words_in

STORY = bundled_story()

# Every other word of a description must have something of its own to say.
NO_THINGS = """
about above after again against all allows along always among and another apart are as at avoiding
away bare be been below beside between beyond big black bright but by can cast centuries cleared
close could cracked cropped dark deals decide dipped does down dragged drifted dug each else
emptied empty end ends enough ever every everybody face far favour fell felt for forty four from
goes gone good got green half hang has have head here hung in inside into is it its just keep kept
last lay lean leans left long low lower made middle most moved need never new next nineteen no
nobody nod not now of off oiled on one ones only onto open orderly other out outside over own
people pinned place point pointedly pour pressed putting red respect round run said see seen sees
sell shorter shut side sitting six sixty size slightly small smells somebody someone sown stacked
stand stands started still stop strict sunk take talking tending tested than thanks that their
there they three to today too turned two under unpacked up used wants warm was watering way wearing
were wet when where which white who whole whom with years you your
""".split()  # noqa: SIM905


@pytest.mark.parametrize("room", STORY.rooms)
def test_every_noun_in_a_description_has_a_reply_of_its_own(room):
    game = Game.new(seed=1)
    game.set("room.player", room)
    parts = [*STORY.rooms[room].text, *(p for c in STORY.chapters for p in c.rooms.get(room, ()))]
    words = {word for part in parts for word in words_in(f"{part.text} {part.otherwise}")}
    names = {"odile", "tibor", *STORY.people}
    replies = {word: game.fork().do(f"examine {word}") for word in words - {*NO_THINGS} - names}
    blank = ("can't see that", "no more to it")
    assert [
        word
        for word, turn in replies.items()
        if not turn.understood or any(reply in turn.text for reply in blank)
    ] == []


def test_any_other_word_of_a_description_is_at_least_known():
    assert "no more to it" in Game.new(seed=1).do("examine the centuries").text
