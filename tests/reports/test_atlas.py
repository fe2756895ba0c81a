import re
import shutil
from itertools import combinations
from xml.etree import ElementTree

import pytest

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.cli.atlas import atlas
from kinfolk.errors import KinfolkError
from kinfolk.reports.atlas.sections import sections
from kinfolk.reports.page import render
from staging import ROOT, run, story_from

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(1)>"
WORLD = """
id: mill
title: The Mill
start: yard
rooms:
  yard:
    name: Yard
    text: A yard.
    exits:
      north: hall
      east: {to: lane, when: flag.leave, otherwise: Not yet.}
      south: {otherwise: The river is there.}
  hall: {name: Hall, text: A hall., exits: {south: yard, west: store, up: loft, east: maze}}
  store: {name: Store, text: A store., exits: {east: hall, down: pit}}
  loft: {name: Loft, text: A loft., exits: {down: hall}}
  pit: {name: Pit, text: A pit., dark: true, exits: {up: store, down: lane}}
  lane: {name: Lane, text: A lane., exits: {west: yard}}
  maze: {name: Maze, text: A maze., exits: {north: yard, east: maze, south: hall}}
things:
  door: {name: an oak door, text: Oak., between: [hall, store], state: locked, key: key}
  key: {name: a brass key, text: Brass.}
  boots: {name: muddy boots, text: Muddy., at: loft}
  flour: {name: a sack of flour, text: Heavy., at: store}
  crown: {name: a crown, text: Gold.}
responses:
  - {verb: examine, noun: boots, when: has.crown, text: Gold!, then: {flags: {royal: true}}}
  - {verb: examine, noun: door, when: flag.royal, text: Gold!, then: {place: {crown: player}}}
endings:
  king: {title: King, when: has.crown and has.flour, text: Crowned.}
  away: {title: Away, when: has.flour and (flag.leave or has.key), text: Gone.}
"""
ANN = """
name: Ann
text: The miller.
schedule: [{at: "08:00", room: hall, doing: sweeping}]
conversation:
  mill: {asked: [Is the mill yours?], say: It is., leads_to: [cat]}
  cat:
    asked: [Whose is the cat?]
    say: Mine. Will you feed him?
    replies:
      "yes": {say: Good., then: {flags: {leave: true}}}
      "no": Pity.
  key:
    asked: [May I have the key?]
    when: flag.leave
    say: Take it.
    then: {place: {key: player}}
  grudge: {asked: [Are you cross?], about: [temper], when: not flag.leave, say: A little.}
  night:
    asked: [Where were you last night?]
    say: In the loft.
    versions:
      - {say: In bed., lie: {disproved_by: [boots], caught: Very well.}}
"""


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    return story_from(tmp_path_factory.mktemp("mill"), WORLD, ann=ANN)


@pytest.fixture(scope="module")
def data(mill):
    return sections(load_story(mill))


def words(box):
    return " ".join(line.text for line in box.lines)


def the(drawing, text):
    (found,) = [box for box in drawing.boxes if text in words(box)]
    return found


def joins(drawing):
    """Each line as it is drawn: the words of the box at either end, and its kind."""

    def at(point):
        return words(next(box for box in drawing.boxes if box.overlaps(*point, 14, 14)))

    return [(at(s.points[0]), at(s.points[-1]), s.kind) for s in drawing.strokes]


def kinds(drawing, tail, head):
    return [kind for one, other, kind in joins(drawing) if tail in one and head in other]


def drawings(data):
    chapters = (chapter for speaker in data["speakers"] for chapter in speaker.chapters)
    charts = (*(ending.chart for ending in data["endings"]), *data["continuations"])
    clusters = (cluster for chapter in chapters for cluster in chapter.clusters)
    return [data["map"], *(one.drawing for one in (*clusters, *charts))]


def assert_is_legible(data):
    for drawing in drawings(data):
        for one, other in combinations(drawing.boxes, 2):
            assert not one.overlaps(other.x, other.y, other.width, other.height), words(one)


def test_rooms_lie_at_their_compass_points_with_what_begins_there(data):
    rooms = {
        line.text: box for box in data["map"].boxes for line in box.lines if line.style == "name"
    }
    yard, hall, store = rooms["Yard"], rooms["Hall"], rooms["Store"]
    assert hall.x == yard.x and hall.y < yard.y
    assert store.y == hall.y and store.x < hall.x
    assert rooms["Loft"].y < hall.y < rooms["Pit"].y
    assert (yard.kind, rooms["Pit"].kind) == ("room start", "room dark")
    assert "Ann" in words(hall) and "flour" in words(store) and "south: never open" in words(yard)


def test_ways_show_their_doors_conditions_and_direction(data):
    drawing = data["map"]
    assert words(the(drawing, "oak door")) == "an oak door, locked key: a brass key"
    assert the(drawing, "east if flag.leave") and the(drawing, "up to Loft")
    assert kinds(drawing, "Yard", "Hall") == ["way"]
    assert kinds(drawing, "Yard", "Lane") == ["way gated"]
    assert kinds(drawing, "Pit", "Lane") == ["way arrow stairs"]
    assert kinds(drawing, "Maze", "Yard") == ["way arrow"] and the(drawing, "east to Maze")


def test_beats_are_joined_by_leads_replies_effects_and_lies(data):
    (chapter,) = data["speakers"][0].chapters
    drawn = {entry.name: part.drawing for part in chapter.clusters for entry in part.entries}
    talk, lie = drawn["cat"], drawn["night"]
    assert {(tail, head) for tail, head, _ in joins(talk)} == {
        ("Is the mill yours?", "Whose is the cat?"),
        ("Whose is the cat?", "“yes”"),
        ("Whose is the cat?", "“no”"),
        ("“yes”", "flag.leave"),
        ("flag.leave", "May I have the key?"),
    }
    assert kinds(lie, "muddy boots", "Caught in the lie") == ["arrow lie"]
    assert {s: [e.name for e in some] for s, some in chapter.subjects.items()} == {
        "temper": ["grudge"]
    }


def test_an_ending_is_worked_back_with_each_need_once_and_no_plain_walking(data):
    drawing = data["endings"][1].chart.drawing
    assert "ALL OF" in words(the(drawing, "Away"))
    assert kinds(drawing, "ANY OF", "flag.leave") == ["arrow any"]
    assert kinds(drawing, "has.flour", "Getting to Store") == ["arrow"]
    assert sum(head.startswith("has.key") for _, head, _ in joins(drawing)) == 2
    assert "asking Ann about 'key'" in words(the(drawing, "has.key"))
    assert not any("Yard" in words(b) or "IMPOSSIBLE" in words(b) for b in drawing.boxes)


def test_an_impossible_ending_is_marked_down_to_its_reason(data):
    drawing = data["endings"][0].chart.drawing
    assert "impossible" in the(drawing, "King").kind
    assert "impossible" in the(drawing, "IMPOSSIBLE has.crown").kind
    assert "impossible" in the(drawing, "These wait on each other").kind
    assert "impossible" not in the(drawing, "has.flour").kind
    assert render("atlas.html", data).count('<span class="tag bad">Impossible') == 1


def test_reaching_a_thing_in_the_dark_needs_the_light():
    won = sections(load_story(ROOT / "examples" / "cloak"))["endings"][0]
    assert the(won.chart.drawing, "not has.cloak")


def test_no_box_covers_another(data):
    assert_is_legible(data)
    for name in ("cloak", "marrow", "non_stop"):
        assert_is_legible(sections(load_story(ROOT / "examples" / name)))


def test_a_story_of_one_bare_room_has_an_atlas(tmp_path):
    world = "{id: bare, title: Bare, start: a, rooms: {a: {name: Cell, text: Bare.}}}"
    atlas(story_from(tmp_path, world), tmp_path / "a.html")
    assert "This story has no endings." in (tmp_path / "a.html").read_text("utf-8")


@pytest.fixture
def marked_up(tmp_path):
    world, ann = WORLD, ANN
    for text in ("The Mill", "Store", "muddy boots", "King"):
        world = world.replace(text, f"'\"{MARKUP}'")
    for text in ("Whose is the cat?", "Take it.", "Ann"):
        ann = ann.replace(text, f"'\"{MARKUP}'")
    atlas(story_from(tmp_path, world, ann=ann), tmp_path / "a.html")
    return tmp_path / "a.html"


def test_markup_in_a_story_stays_text(marked_up):
    page = marked_up.read_text("utf-8")
    assert "&lt;script&gt;alert(1)" in page and not re.search("<script|<img", page)
    for svg in re.findall(r"<svg.*?</svg>", page, re.DOTALL):
        tags = {element.tag for element in ElementTree.fromstring(svg).iter()}
        assert tags <= {"svg", "marker", "path", "g", "rect", "text", "title", "a"}


def test_the_command_replaces_its_own_page_and_nothing_else(mill, tmp_path):
    out = tmp_path / "a.html"
    done = run("atlas", mill, "--out", out)
    assert (done.returncode, done.stdout) == (0, f"Wrote {out}.\n")
    first = out.read_text("utf-8")
    atlas(mill, out)
    assert out.read_text("utf-8") == first
    out.write_text("Mine.")
    with pytest.raises(KinfolkError, match="already there"):
        atlas(mill, out)
    with pytest.raises(KinfolkError, match=r"must name a \.html file"):
        atlas(mill, tmp_path / "a.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine."]


@pytest.mark.slow
def test_four_keys_has_every_beat_once_in_a_page_of_sensible_size():
    story = bundled_story()
    data = sections(story)
    page = render("atlas.html", data)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len({*ids}) > sum(len(story.beats(who, 1)) for who in story.speakers)
    assert {*re.findall(r'href="#([^"]+)"', page)} <= {*ids}
    assert len(page.encode()) < 10_000_000
    assert_is_legible(data)


@pytest.mark.browser
@pytest.mark.slow
def test_the_page_is_quiet_fits_a_phone_and_opens_a_beat_from_its_drawing(marked_up):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        page, noise = browser.new_page(viewport={"width": 360, "height": 800}), []
        for event in ("console", "pageerror", "dialog", "request"):
            page.on(event, lambda what: noise.append(getattr(what, "url", what)))
        page.goto(marked_up.as_uri())
        page.locator(".speaker > summary").click()
        assert "when flag.leave" not in page.inner_text("main")
        page.locator("svg a", has_text="May I have").click()
        opened = page.inner_text(".beats details[open]")
        assert "when flag.leave" in opened and MARKUP in opened
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert noise == [marked_up.as_uri()]
