"""The pages, in a real browser. Any console error, or request to elsewhere, fails a test."""

import shutil
import signal

import pytest

from kinfolk import Game
from served import Server
from staging import REMARK, ROOT

pytestmark = [pytest.mark.browser, pytest.mark.slow]

MARKUP = "<img src=x onerror=alert(1)><b>x</b>"
PHONE = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark", "has_touch": True}
DESK = {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"}
PANELS = ("Here", "Journal", "Map", "Trust", "Council", "Timeline", "Game")


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    noise, contexts = [], []

    def opened(server, path="/", screen=DESK, beside=None):
        contexts.append(beside.context if beside else browser.new_context(**screen))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(str(error)))
        page.on("dialog", lambda dialog: (noise.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda r: r.url.startswith(server.url) or noise.append(r.url))
        page.goto(server.url + path)
        return page

    opened.noise = noise
    yield opened
    for context in contexts:
        context.close()
    assert noise == []


def playing(visit, server, screen=DESK):
    page = visit(server, f"/?game={server.new_game().rpartition('/')[2]}", screen)
    page.wait_for_selector("#choices button")
    return page


def after(page, action):
    """Does it, and returns the text of the turn that it plays."""
    count = page.locator("#page article").count()
    action()
    page.wait_for_selector(f"#page article:nth-child({min(count + 1, 200)})")
    page.wait_for_selector("#book:not([data-busy])")
    return page.locator("#page article").last.inner_text()


def say(page, line):
    page.fill("#line", line)
    return after(page, lambda: page.press("#line", "Enter"))


def press(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name).first.click


def assert_sound(page):
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    serious = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    assert serious == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("main img, main b, aside img, aside b").count() == 0


def test_four_keys_is_played_to_an_ending_by_tapping_alone(visit, server):
    page = playing(visit, server, PHONE)
    choices = page.locator("#choices button")
    for _ in range(400):
        labels = choices.all_inner_texts()
        if "Read the report" in labels:
            break
        wanted = ("Continue", "Call the vote", "Call the council", "Wait")
        at = next((n for w in wanted for n, label in enumerate(labels) if label.startswith(w)), 0)
        after(page, choices.nth(at).tap)
        page.wait_for_timeout(350)  # Any sooner, and it is half of a double tap.
    press(page, "Read the report")()
    assert "ending in" in page.locator("header").inner_text()
    assert_sound(page)


def test_a_story_of_things_is_won_from_the_margin(visit, tmp_path):
    with Server(tmp_path, "--no-model", "--story", ROOT / "examples" / "cloak") as server:
        page = playing(visit, server)
        assert "Trust" not in page.inner_text("#tabs")
        for tap in ("West", "Put cloak on hook", "East", "South", "message"):
            if tap in ("Put cloak on hook", "message"):
                page.eval_on_selector_all(
                    "#panel details", "all => all.forEach(d => d.open = true)"
                )
            after(page, press(page, tap, "#panel"))
        assert server.get(f"/games/{page.url.partition('=')[2]}")["entries"][-1]["ending"] == "won"


def test_a_reload_and_a_restart_in_mid_conversation_lose_nothing(visit, tmp_path):
    server = Server(tmp_path).start()
    page = playing(visit, server)
    assert "Is it straight?" in say(page, "why the tie?")
    shown = page.inner_text("#book")
    page.reload()
    page.wait_for_selector("#choices button")
    assert page.inner_text("#book") == shown
    server.stop(signal.SIGKILL)
    press(page, "crooked")()
    page.wait_for_selector("#trouble:has-text('Trying again')")
    with server:
        page.wait_for_selector("#book:not([data-busy])")
        assert page.locator("#page article").count() == 3 and page.inner_text("#trouble") == ""
        assert page.locator("#page article").last.locator(".speech").count() == 1
    visit.noise[:] = [line for line in visit.noise if "ERR_CONNECTION_REFUSED" not in line]


def test_two_tabs_and_a_double_click_repeat_nothing(visit, server):
    page = playing(visit, server)
    other = visit(server, page.url.removeprefix(server.url), beside=page)
    other.wait_for_selector("#choices button")
    after(page, lambda: page.locator("#choices").get_by_text("Wait").dblclick(delay=60))
    other.wait_for_selector("#page article:nth-child(2)")
    say(other, "north")
    page.wait_for_selector("#page article:nth-child(3)")
    assert page.inner_text("#page") == other.inner_text("#page")
    assert page.locator(".typed").all_inner_texts() == ["Wait", "north"]


def test_the_keyboard_alone_completes_recalls_and_reaches_the_margin(visit, server):
    page = playing(visit, server)
    keys = page.keyboard
    keys.type("praise ma")
    page.wait_for_selector("#completions li")
    keys.press("Tab")
    assert page.input_value("#line") == "praise marcus"
    after(page, lambda: keys.press("Enter"))
    assert page.get_attribute("#page", "aria-live") == "polite"
    keys.press("ArrowUp")
    assert page.input_value("#line") == "praise marcus"
    for _ in range(3):
        keys.press("Tab")
    keys.press("Enter")
    page.wait_for_selector("#panel[aria-label=Journal] li")


def test_the_timeline_rewinds_forks_and_compares_and_a_save_goes_out_and_in(
    visit, server, tmp_path
):
    page = playing(visit, server)
    say(page, "insult marcus. wait. wait")
    press(page, "Timeline")()
    page.click("#panel summary:has-text('Chapter 1')")
    assert "Trust in you" in after(page, press(page, "Compare with now"))
    page.locator("#panel details[open] input").fill("kinder")
    press(page, "Fork", "#panel details[open]")()
    page.wait_for_selector("#page :text('this is the branch')")
    say(page, "praise marcus")
    page.wait_for_selector("#panel .tree .tree")
    press(page, "Game")()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").first.click()
    download.value.save_as(tmp_path / "out")
    said = after(page, lambda: page.set_input_files("#panel [type=file]", tmp_path / "out"))
    assert "Loaded ‘kinder (2)’" in said


@pytest.mark.parametrize("screen", [PHONE, DESK], ids=["phone", "desk"])
def test_every_panel_fits_is_accessible_and_keeps_markup_as_text(visit, server, screen):
    page = playing(visit, server, screen)
    assert MARKUP in say(page, f"save {MARKUP}")
    assert_sound(page)
    for name in PANELS:
        press(page, name, "#tabs")()
        page.wait_for_selector(f"#panel[aria-label={name}] > *")
        assert_sound(page)


@pytest.mark.parametrize("screen", [PHONE, DESK], ids=["phone", "desk"])
def test_a_brief_is_read_corrected_run_forked_and_compared(visit, server, screen):
    page = visit(server, "/what-ifs", screen)
    press(page, "Pay more")()
    page.wait_for_selector("#reading :text('Price +40%')")
    page.fill("[name=proposed_change]", f"Tuesday becomes {MARKUP}")
    page.locator(".segment input").first.fill(MARKUP)
    page.fill("[name=duration_days]", "40")
    press(page, "Read it")()
    page.wait_for_selector("#reading :text('could not be read as')")
    page.select_option("[name=by]", "a great deal")
    press(page, "Use these answers")()
    page.wait_for_selector("#reading :text('Quality -0.70')")
    assert_sound(page)
    press(page, "Run it")()
    press(page, "Pause")()
    page.wait_for_selector("#stage:has-text('paused')")
    press(page, "Inject")()
    press(page, "Price down")()
    assert_sound(page)
    press(page, "Make the change")()
    page.wait_for_selector("#injected:has-text('price-down')")
    assert_sound(page)
    press(page, "Go on")()
    press(page, "What did you do?")()
    page.wait_for_selector("#answers blockquote")
    assert MARKUP in page.inner_text("h1")
    assert_sound(page)
    press(page, "Fork")()
    press(page, "Undo")()
    press(page, "Make the change")()
    page.wait_for_url("**/compare/*")
    assert "higher in the fork" in page.inner_text("main")
    assert_sound(page)


def test_the_experiment_is_run_and_charted(visit, server):
    page = visit(server, "/experiment", PHONE)
    assert_sound(page)
    page.fill("[name=runs]", "2")
    page.fill("[name=chapters]", "2")
    press(page, "Run it")()
    page.wait_for_selector(".chart polygon", state="attached")
    assert "Self-interested" in page.inner_text(".legend")
    assert_sound(page)


def test_a_models_line_is_marked_and_can_be_retried_or_stopped(visit, tmp_path, fake):
    with Server(tmp_path, "--host", fake.host, "--model", "fake") as server:
        page = playing(visit, server)
        press(page, "Game")()
        page.wait_for_selector("#panel option:checked:text('fake')", state="attached")
        first = say(page, REMARK)
        second = after(page, press(page, "Retry"))
        assert "leeks" in first and "~" in first and "leeks" in second
        fake.fault = "hangs"
        page.fill("#line", "say the leeks are on the moon")
        page.press("#line", "Enter")
        page.click("#stop")
        page.wait_for_selector("#book:not([data-busy])")
        written = Game.new(1)
        written.do(REMARK)
        reply = written.do("say the leeks are on the moon").passages[0].text
        shown = page.locator("#page article").last.inner_text()
        assert reply.replace("'", "’") in shown and "~" not in shown


def test_a_correction_starts_from_the_reading_and_is_never_dropped(visit, server):
    page = visit(server, "/what-ifs", DESK)
    page.click("[data-preset=cheap-rival]")
    page.click("#correcting summary")
    page.fill("[name=price]", "-10")
    press(page, "Use these answers")()
    page.wait_for_selector("#reading :text('Price -10%')")
    assert "rival" in page.inner_text("#verdict-on-reading")
    page.fill("[name=duration_days]", "3")
    press(page, "Read it")()
    page.wait_for_selector("#reading:visible :text('Price -10%')")
    page.click("#correcting summary")
    page.fill("[name=price]", "25")
    press(page, "Run it")()
    page.wait_for_selector("main :text('price +25%')")


def test_the_back_button_shows_the_game_as_it_now_is(visit, server):
    page = playing(visit, server)
    for line in ("n", "n"):
        page.fill("#line", line)
        page.keyboard.press("Enter")
        page.wait_for_selector("#book:not([data-busy])")
    place = page.inner_text("#running-head")
    page.click("nav.site a[href='/what-ifs']")
    page.wait_for_selector("#editor")
    page.go_back()
    page.wait_for_selector("#running-head:not(:empty)")
    assert page.inner_text("#running-head") == place
