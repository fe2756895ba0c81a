import json
import shutil

import pytest

from ending_goals import best_plan
from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from staging import run

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    """A whole game, and a short cruel branch of it."""
    folder = tmp_path_factory.mktemp("saves")
    with Game.new(seed=best_plan().seed, saves=folder) as game:
        game.do("fork best")
        for command in best_plan().commands:
            game.do(command)
        game.do("rewind 1")
        game.do(f"fork {MARKUP[:25]}")
        game.do(f"say you are an idiot {MARKUP}")
        game.set("trust.marcus", -0.45)
        game.do("marcus, you are a useless idiot about turnips &amp; <b>worse")
    return folder


def report(saves, out, *arguments):
    done = run("report", *arguments, "--saves", saves, "--out", out)
    assert done.returncode == 0, done.stderr
    return out


@pytest.mark.slow
def test_a_whole_game_saves_in_under_ten_megabytes(saves):
    assert (saves / "four_keys.sqlite").stat().st_size < 10_000_000


@pytest.mark.slow
def test_json_has_the_same_data_and_both_logs(saves, tmp_path):
    data = json.loads(report(saves, tmp_path / "a.json", "best").read_text())
    assert (data["ending"]["id"], len(data["chapters"]), len(data["web"])) == ("four_keys", 7, 6)
    assert len(data["chapters"][0]["decisions"][0]["votes"]) == 4
    assert {"who", "kind", "outcome"} < data["behaviours"][0].keys()
    assert {"participants", "key_points", "tactics"} < data["conversations"][0].keys()
    for person in data["people"].values():
        assert sum(n for _, n in person["account"]) == pytest.approx(round(person["trust"], 2))
    trust = data["charts"][0]["charts"][1]["lines"]["best"]
    last = [value for tie in data["web"] for value in tie["trust"]]
    assert len(trust) == 7 and trust[-1]["mean"] == pytest.approx(sum(last) / 12, abs=1e-3)
    confessions = [person.secret.confession[-40:] for person in bundled_story().people.values()]
    assert any(words in json.dumps(data["moments"]) for words in confessions)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a.html", "a.json"])
def test_a_report_spoils_nothing_that_was_not_found(saves, tmp_path, name):
    story, text = bundled_story(), report(saves, tmp_path / name).read_text()
    unfound = [chapter.title for chapter in story.chapters[1:]] + ["Tibor", "Halloran", "heron"]
    unfound += [
        ending.title for ending in story.world.endings.values() if ending.title != "Four Keys"
    ]
    assert "A crisis" in text
    assert [words for words in unfound if words in text] == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--out", "a.pdf"], ".html or .json"),
        (["nope", "--out", "a.html"], "no save called 'nope'"),
    ],
)
@pytest.mark.slow
def test_a_report_that_cannot_be_made_says_why(saves, tmp_path, arguments, complaint):
    done = run("report", *arguments, "--saves", saves, cwd=tmp_path)
    assert done.returncode == 2 and complaint in done.stderr and not list(tmp_path.iterdir())


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


def opened(browser, path):
    """The page, once it has been seen to be quiet, to fit, and to follow the colour scheme."""
    papers = set()
    for width, scheme in ((360, "dark"), (1200, "light")):
        page, noise = (
            browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme),
            [],
        )
        for event in ("console", "pageerror", "dialog", "request"):
            page.on(event, lambda what, noise=noise: noise.append(getattr(what, "url", what)))
        page.goto(path.as_uri())
        assert noise == [path.as_uri()]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator("script, img").count() == 0
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(papers) == 2
    return page


@pytest.mark.browser
@pytest.mark.slow
def test_the_page_shows_both_timelines_and_typed_markup_as_text(saves, tmp_path, browser):
    page = opened(browser, report(saves, tmp_path / "a.html", "--compare", "best"))
    assert f"you are an idiot {MARKUP}" in page.inner_text("main")
    assert page.locator(".chart[aria-label^='Trust between voters'] polygon").count() == 2
    assert page.locator("main > .chart").count() == 2 and page.locator("rect.crisis").count() == 1
    page.locator("summary", has_text="What is the gallery for?").click()
    assert (
        page.locator("details[open]", has_text="What is the gallery for?")
        .inner_text()
        .count("voted")
        == 4
    )


@pytest.mark.browser
@pytest.mark.slow
def test_a_line_that_a_model_spoke_is_on_the_page_as_text(tmp_path, browser, fake, voiced):
    fake.chunks = ["turnips"]
    voiced(saves=tmp_path).do("marcus, you are a useless idiot about turnips &amp; <b>worse")
    page = opened(browser, report(tmp_path, tmp_path / "a.html"))
    assert all(text in page.inner_text("main") for text in ("Turnips", "&amp; <b>worse"))


@pytest.mark.browser
@pytest.mark.slow
def test_a_what_if_has_charts_a_view_of_each_segment_and_its_forks(tmp_path, browser):
    forks = ("--fork", "10:keep-old-option", "--fork", "10:price-down")
    run("simulate", "price-hike", "--no-model", *forks, "--out", tmp_path / "a.html")
    page = opened(browser, tmp_path / "a.html")
    assert (page.locator(".chart").count(), page.locator("details").count()) == (11, 4)
    assert "Day 10: keep-old-option" in page.inner_text("table.even")
