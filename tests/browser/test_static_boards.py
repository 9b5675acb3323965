"""Whole games under Pyodide, with every request that is not to this machine blocked."""

import pytest
from playwright.sync_api import expect
from support.games import GAMES
from support.lab import new_page
from support.packages import PYODIDE
from support.player import Mouse
from support.suites import represented_by

import domino_widgets as dw
from domino_widgets.publish.runtime import CDN, SCRIPT_NAME

START = dw.position("draw", line="5-4 4-4", hands=["1-5 0-0", "1-2 6-6"])


def record_of(page):
    return page.evaluate("JSON.parse(Object.values(localStorage)[0]).setup.record")


@pytest.mark.parametrize("game", represented_by("draw", GAMES))
def test_a_round_gives_the_record_that_cpython_gives(visit, tmp_path, game):
    opponents = [dw.bot("random", seed=2**70), "expert"]
    board = dw.Board(game, seed="same", opponents=opponents)
    page = visit(board.save_html(tmp_path / "board.html", runtime=PYODIDE))
    player = Mouse(page.locator(".dw"))
    while not player.button("Next round").count():
        player.any_move()
    player.press("Next round")
    for seat, move in dw.Match.from_record(record_of(page)).rounds[0].history:
        if seat == 0:
            board.play(move)
    board.next_round()
    assert record_of(page) == board.record
    hand = player.pieces("hand")
    page.reload()
    assert player.pieces("hand") == hand
    expect(player.root).to_contain_text("Round 2")


def test_one_inlined_file_plays_in_a_sandbox(visit, tmp_path):
    dw.Board(START).save_html(tmp_path / "board.html", runtime=PYODIDE, inline=True)
    assert [file.name for file in tmp_path.iterdir()] == ["board.html"]
    frame = '<iframe sandbox="allow-scripts" src="board.html" width="900" height="700"></iframe>'
    (tmp_path / "lms.html").write_text(frame)
    inside = visit(tmp_path / "lms.html").frame_locator("iframe")
    player = Mouse(inside.locator(".dw"))
    player.tile("1-5").click()
    expect(inside.locator(".dw-loading")).to_be_visible()
    expect(player.root.locator(".dw-log")).to_contain_text("Bot played 1-2", timeout=60_000)


def test_a_failed_download_is_told_only_to_a_player_and_can_be_retried(browser, tmp_path):
    page = new_page(browser)
    with page.expect_event("requestfailed"):
        page.goto(dw.Board(START).save_html(tmp_path / "board.html").as_uri())
    player = Mouse(page.locator(".dw"))
    expect(page.locator(".dw-loading")).to_have_count(0)
    expect(player.prompt).not_to_contain_text("could not")
    player.play("1-5")
    expect(player.prompt).to_contain_text("could not be downloaded")
    # The CDN's part is played by the npm package.
    page.route(f"{CDN}*", lambda route: route.fulfill(path=PYODIDE / route.request.url[len(CDN) :]))
    player.play("1-5")
    assert "1-2" in player.pieces("table")
    page.context.close()


def test_a_missing_runtime_is_named(visit, tmp_path):
    file = dw.Board(START).save_html(tmp_path / "board.html", runtime=PYODIDE)
    (tmp_path / SCRIPT_NAME).unlink()
    player = Mouse(visit(file).locator(".dw"))
    player.play("1-5")
    expect(player.prompt).to_contain_text(f"{SCRIPT_NAME}. Check your connection")
