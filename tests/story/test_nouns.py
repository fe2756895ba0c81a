"""Every noun in a room's description can be examined."""

import pytest

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.text.words import words_in

STORY = bundled_story()

# Every other word of a description must have something of its own to say.
NO_THINGS = """
about above after again against all allows along always among and announces another any apart are
as at avoiding away bare be been below beside between beyond big black bright but by can cannot
cast centuries cleared close could cracked cropped dark deals decide dipped does down dragged
drifted dry dug each else emptied empty end ends enough ever every everybody face fallen far favour
fell felt for forty four from goes gone good got great green half hang hangs has have having he
head her here hundred hung if in inside into is it its itself just keep kept last lay lean leans
left lies long low lower made mended middle miss more most moved nailed near need never new next
nineteen no nobody nod not now of off oiled on one ones only onto open orderly other out outside
over own people photographed photographing pinned place point pointedly pour pressed putting quite
red respect round run said scratching see seems seen sees sell shorter showing shut side sitting
six sixty size slightly small smells somebody someone sown stacked stand stands started still stop
strict stuck sunk take talking ten tending tested than thanks that their then there they three to
today together too turned two under unpacked up used very wait waiting wants warm was watering way
wearing were wet whatever when where which white who whole whom with word years you your
""".split()  # noqa: SIM905


# Places that a clue, or the text of a find, sends the player to.
HIDING_PLACES = {
    "courtyard": ["bell"],
    "hall": ["flue", "logs", "grate", "largest picture"],
    "east_wing": ["owl", "robin", "buckets"],
    "storeroom": ["crate", "rack", "horses", "decorations"],
    "office": ["letterbox", "desk", "box", "telephone"],
    "kitchen": ["drawer", "dresser", "table", "jacket"],
    "garden": ["stone", "bench", "pots", "shelf", "corner", "cold frames"],
    "forge": ["apron", "spike", "end wall"],
    "tower": ["daybed", "pillow", "beam", "lectern"],
}


def game_in(room, chapter=1):
    game = Game.new(seed=1)
    if chapter > 1:
        game.set("chapter", chapter)
    game.set("room.player", room)
    return game


def unanswered(game, commands):
    blank = ("can't see that", "no more to it")
    turns = {command: game.fork().do(command) for command in commands}
    return [
        command
        for command, turn in turns.items()
        if not turn.understood or any(reply in turn.text for reply in blank)
    ]


def examinations(parts):
    words = {word for part in parts for word in words_in(f"{part.text} {part.otherwise}")}
    return [f"examine {w}" for w in sorted(words - {*NO_THINGS, "odile", "tibor", *STORY.people})]


@pytest.mark.parametrize("room", STORY.rooms)
def test_every_noun_in_a_description_has_a_reply_of_its_own(room):
    assert unanswered(game_in(room), examinations(STORY.rooms[room].text)) == []


@pytest.mark.parametrize(
    ("chapter", "room"), [(n, room) for n, c in enumerate(STORY.chapters, 1) for room in c.rooms]
)
def test_every_noun_that_a_chapter_adds_has_a_reply_in_that_chapter(chapter, room):
    parts = STORY.chapters[chapter - 1].rooms[room]
    assert unanswered(game_in(room, chapter), examinations(parts)) == []


@pytest.mark.parametrize("room", HIDING_PLACES)
def test_every_hiding_place_answers_to_the_usual_verbs(room):
    verbs = ("examine", "open", "look in", "look under")
    commands = [f"{verb} {noun}" for noun in HIDING_PLACES[room] for verb in verbs]
    assert unanswered(game_in(room, 5), commands) == []


@pytest.mark.parametrize("command", ["look under stone", "lift stone", "move the flagstone"])
def test_shifting_a_hiding_place_finds_what_is_there(command):
    game = game_in("garden", 5)
    game.set("at.tin", "garden")
    assert "biscuit tin" in game.do(command).text


def test_any_other_word_of_a_description_is_at_least_known():
    assert "no more to it" in Game.new(seed=1).do("examine the centuries").text
