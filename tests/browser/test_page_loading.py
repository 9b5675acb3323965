"""When an exported board loads its Python, and what a page does where a site forbids things."""

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.packages import PYODIDE
from support.player import Mouse
from support.site import STRICT_POLICY, serving_folder, with_advice

import domino_widgets as dw
from domino_widgets.publish.page import linked_frame
from domino_widgets.publish.runtime import CDN

START = dw.position("draw", line="5-4 4-4", hands=["1-5 4-6 0-0", "1-2 6-6"])
LONGER_THAN_THE_DWELL = 900


@pytest.fixture
def page(browser):
    """A page whose requests to the CDN wait in `held`."""
    page = new_page(browser, reduced_motion="reduce")
    page.held = []
    page.route(f"{CDN}*", lambda route: page.held.append(route))
    yield page
    page.context.close()
    assert not page.errors


def serve_pyodide(route):
    route.fulfill(path=PYODIDE / route.request.url.removeprefix(CDN))


def test_the_last_move_made_while_python_loads_is_played(page, tmp_path):
    with page.expect_request(f"{CDN}pyodide-lock.json"):
        page.goto(dw.Board(START).save_html(tmp_path / "board.html").as_uri())
    player = Mouse(page.locator(".dw"))
    bar = page.locator(".dw-loading").bounding_box()
    assert bar["y"] == player.root.bounding_box()["y"]
    player.tile("4-6").click()
    expect(player.prompt).to_contain_text("will be made")
    has_grown = "was => document.querySelector('.dw-loading').getBoundingClientRect().width > was"
    page.wait_for_function(has_grown, arg=bar["width"])
    player.tile("1-5").click()
    for route in page.held:
        serve_pyodide(route)
    expect(player.root.locator(".dw-log")).to_contain_text("Bot played 1-2", timeout=60_000)
    assert sorted(player.pieces("hand")) == ["0-0", "4-6"]
    expect(page.locator(".dw-loading")).to_have_count(0)


@pytest.mark.hosts
def test_a_move_is_stored_before_the_bots_think_and_they_answer_it_later(page, tmp_path):
    page.goto(dw.Board(START).save_html(tmp_path / "board.html", runtime=PYODIDE).as_uri())
    # Not an init script: Chromium may drop a file's storage if it is read before the page begins.
    page.evaluate("""() => {
        const store = Storage.prototype.setItem;
        // Only the first write gets through, as if the tab had been closed after it.
        Storage.prototype.setItem = function (...given) {
          if (!this.length) store.apply(this, given);
        };
    }""")
    log = page.locator(".dw-log")
    Mouse(page.locator(".dw")).tile("1-5").click()
    expect(log).to_contain_text("You played 1-5", timeout=120_000)
    page.reload()
    expect(log).to_contain_text("You played 1-5")
    assert "Bot played" not in log.inner_text()
    expect(log).to_contain_text("Bot played 1-2", timeout=120_000)


def test_under_save_data_python_waits_for_a_move(page, tmp_path):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.goto(dw.Board(START).save_html(tmp_path / "board.html").as_uri())
    page.wait_for_timeout(LONGER_THAN_THE_DWELL)
    assert (page.held, page.workers) == ([], [])
    with page.expect_request(f"{CDN}*"):
        Mouse(page.locator(".dw")).tile("1-5").click()


def test_of_many_boards_only_those_in_view_or_in_use_hold_a_python(page, tmp_path):
    dw.Board(START).save_html(tmp_path / "board.html")
    frame = linked_frame("A board", "board.html") + '<div style="height:2000px"></div>'
    (tmp_path / "book.html").write_text(frame * 4)
    page.goto((tmp_path / "book.html").as_uri())
    boards = [page.frame_locator("iframe").nth(number) for number in range(4)]

    def loading_after_turning_to(number):
        page.locator("iframe").nth(number).scroll_into_view_if_needed()
        expect(boards[number].locator(".dw-loading")).to_be_visible()
        page.wait_for_timeout(LONGER_THAN_THE_DWELL)
        return [board.locator(".dw-loading").count() for board in boards], len(page.workers)

    assert loading_after_turning_to(0) == ([1, 0, 0, 0], 1)
    assert loading_after_turning_to(2) == ([0, 0, 1, 0], 1)
    Mouse(boards[2].locator(".dw")).tile("1-5").click()
    assert loading_after_turning_to(3) == ([0, 0, 1, 1], 2)
    assert boards[3].locator("body").evaluate("() => document.fullscreenEnabled")


@pytest.mark.hosts
@pytest.mark.parametrize(
    "allowed",
    [
        "",
        " data:; worker-src data:",
        " 'wasm-unsafe-eval'; worker-src data:",
        " 'wasm-unsafe-eval' data:; worker-src data:",
    ],
    ids=["no worker", "no wasm", "no import", "no download"],
)
def test_a_strict_site_is_told_what_to_allow_and_that_is_enough(page, tmp_path, allowed):
    dw.Board(START).save_html(tmp_path / "board.html")
    page.route(f"{CDN}*", serve_pyodide)
    policy = STRICT_POLICY.replace("'unsafe-inline';", f"'unsafe-inline'{allowed};")
    with serving_folder(tmp_path, policy) as (address, _):
        page.goto(f"{address}/board.html")
        player = Mouse(page.locator(".dw"))
        expect(player.prompt).to_contain_text("must allow")
        player.play("1-5")
        advice = player.prompt.inner_text()
        assert sorted(player.pieces("table")) == ["4-4", "4-5"]
    if allowed:
        # Whatever is missing, the advice is the whole policy, which the first case follows.
        assert all(each in advice for each in ("wasm-unsafe-eval", "worker-src", "connect-src"))
        return
    with serving_folder(tmp_path, with_advice(policy, advice)) as (address, _):
        page.goto(f"{address}/board.html")
        Mouse(page.locator(".dw")).play("1-5")
        assert "1-2" in player.pieces("table")


@pytest.mark.parametrize(
    ("sandbox", "policy", "downloads"),
    [
        ("allow-scripts", None, False),
        pytest.param("allow-scripts allow-same-origin", None, False, marks=pytest.mark.hosts),
        ("allow-scripts allow-same-origin allow-downloads", None, True),
        pytest.param(None, "sandbox allow-scripts", False, marks=pytest.mark.hosts),
    ],
)
def test_a_receipt_claims_only_a_download_that_happened(page, tmp_path, sandbox, policy, downloads):
    quiz = dw.Quiz([dw.Question("Six and six?", 12)], mode="test", hand_in=True)
    quiz.save_html(tmp_path / "test.html")
    frame = f'<iframe sandbox="{sandbox}" src="test.html" width="1200" height="700"></iframe>'
    (tmp_path / "lms.html").write_text(frame)
    files = []
    page.on("download", lambda file: files.append(file))
    with serving_folder(tmp_path, policy) as (address, _):
        page.goto(f"{address}/{'lms' if sandbox else 'test'}.html")
    learner = Mouse((page.frame_locator("iframe") if sandbox else page).locator(".dw"))
    learner.sign("Ana")
    learner.press("Finish")
    learner.confirm("Hand in")
    receipt = learner.root.locator(".dw-receipt")
    expect(receipt).to_contain_text("has just been downloaded" if downloads else "may block")
    if not downloads:
        learner.press("Download the file")
        expect(learner.root.locator(".dw-aside")).to_contain_text("Copy the text instead")
    learner.press("Copy the text")
    expect(learner.root.locator(".dw-aside")).to_have_text("Copied.")
    assert bool(files) == downloads
