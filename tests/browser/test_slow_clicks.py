"""Clicks over a slow connection, a kernel that goes away, and stray keys and swipes."""

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.player import Mouse

TABLE = 'dw.position("draw", line="5-4 4-4 4-2", hands=["1-5 0-0 2-5", "1-2 1-6 6-6"])'
LAST_TILE = 'dw.position("draw", line="5-4", hands=["1-5", "1-2 6-6"])'
STUCK = """dw.position("draw", line="5-4 4-4 4-2", hands=["0-0 3-3", "1-2 1-6 6-6"],
    boneyard="0-1 1-1 2-5")"""
# Everything that the page sends is late by `lag`, in order.
SLOW = """const send = WebSocket.prototype.send;
window.lag = 0;
WebSocket.prototype.send = function (data) {
  if (lag) setTimeout(() => send.call(this, data), lag);
  else send.call(this, data);
};"""
# While `cut`, a kernel's socket asks the same server for a path that it does not have.
CUTTABLE = """Object.assign(window, { cut: false, sockets: [] });
window.WebSocket = class extends WebSocket {
  constructor(address, ...more) {
    super(cut ? `${address}`.replace("/channels", "/cut") : address, ...more);
    if (`${address}`.includes("/channels")) sockets.push(this);
  }
};"""
CELLS = {
    "drawing": f"dw.Board({STUCK})",
    "playing": f"dw.Board({TABLE})",
    "ahead": f"dw.Board({TABLE})",
    "shared": f"dw.Board({TABLE}, seats=['Ana', 'Luis'])",
    "melding": "dw.Lesson('pinochle', 2)",
    "rounds": f"dw.Board({LAST_TILE}, seed=1)",
    "quiz": "dw.Quiz([dw.Question('One?', 1, hints=['First', 'Second']),"
    " dw.Question('Two?', 2), dw.Question('Three?', 3)])",
}


@pytest.fixture(scope="module")
def notebook(browser, server):
    page = new_page(browser, height=5000)
    page.add_init_script(SLOW)
    cells = [f"{name} = {code}; {name}" for name, code in CELLS.items()]
    notebook = server.open(page, server.write("import domino_widgets as dw", *cells))
    notebook.run_all()
    expect(page.locator(".dw")).to_have_count(len(CELLS))
    page.evaluate("lag = 500")
    yield notebook
    notebook.close()


def player_of(notebook, name):
    return Mouse(notebook.page.locator(".dw").nth(list(CELLS).index(name)))


def quickly(*controls):
    """Click them all before any reply can come, however slow this machine is."""
    handles = [control.element_handle() for control in controls]
    controls[0].page.evaluate("all => all.forEach(each => each.click())", handles)


def own_moves(notebook, name):
    return notebook.python(f"[str(e.move) for e in {name}.match.round.history if e.seat == 0]")


def test_each_draw_counts_and_shows_that_it_was_taken(notebook):
    player = player_of(notebook, "drawing")
    draw = player.root.locator('.dw-button[data-move="draw"]')
    quickly(draw, draw, draw)
    assert draw.evaluate("button => button.getAnimations().length")
    expect(player.tile("2-5")).to_be_visible()
    assert own_moves(notebook, "drawing") == ["draw"] * 3


def test_a_tile_aimed_at_an_old_table_is_refused_and_undo_is_not(notebook):
    player = player_of(notebook, "playing")
    quickly(player.tile("1-5"), player.tile("0-0"))
    expect(player.prompt).to_contain_text("not counted")
    player.settle()
    assert own_moves(notebook, "playing") == ["1-5 left"]
    quickly(player.button("Hint"), player.button("Undo"))
    expect(player.tile("1-5")).to_be_visible()
    player.settle()
    quickly(player.button("Hint"), player.tile("2-5"))
    player.settle()
    player.end("right").click()
    player.settle()
    assert own_moves(notebook, "playing") == ["2-5 right"]


def test_a_playable_tile_is_on_the_table_before_python_has_heard_and_no_other_is(notebook):
    player = player_of(notebook, "ahead")
    zone_after_a_click = """tile => {
      const root = tile.closest(".dw");
      tile.click();
      const now = root.querySelectorAll(`[data-piece="${tile.dataset.piece}"]`);
      return [...now].map(each => each.closest(".dw-table") ? "table" : "hand");
    }"""
    assert player.tile("0-0").evaluate(zone_after_a_click) == ["hand"]
    player.settle()
    assert player.tile("1-5").evaluate(zone_after_a_click) == ["table"]
    player.settle()
    assert own_moves(notebook, "ahead") == ["1-5 left"]


def test_two_hints_count_and_two_skips_turn_one_page(notebook):
    learner = player_of(notebook, "quiz")
    quickly(learner.button("Hint"), learner.button("Hint"))
    expect(learner.root).to_contain_text("Second")
    learner.settle()
    quickly(learner.button("Skip"), learner.button("Skip"))
    expect(learner.root).to_contain_text("not counted")
    expect(learner.root).to_contain_text("Two?")


def test_three_quick_picks_and_their_meld_all_count(notebook):
    player = player_of(notebook, "melding")
    tiles = [player.root.locator(f'button[data-piece="{name}"]') for name in ("2-3", "3-3", "3-4")]
    quickly(*tiles, player.button("Meld"))
    player.expect_remark("right", "")


def test_next_round_pressed_twice_deals_once(notebook):
    player = player_of(notebook, "rounds")
    player.play("1-5 left")
    quickly(player.button("Next round"), player.button("Next round"))
    expect(player.root.locator(".dw-title")).to_contain_text("Round 2")
    assert notebook.python("len(rounds.match.rounds)") == 2


def test_a_second_enter_uncovers_nothing(notebook):
    player, keys = player_of(notebook, "shared"), notebook.page.keyboard
    player.press("Show my tiles")
    player.tile("1-5").press("Enter")
    expect(player.prompt).to_contain_text("Luis is next")
    keys.press("Enter")
    player.settle()
    assert player.pieces("hand") == []
    keys.press("Tab")
    keys.press("Enter")
    expect(player.tile("6-6")).to_be_visible()


def test_a_busy_kernel_is_not_called_dead_and_a_restarted_one_is(run):
    notebook = run(f"board = dw.Board({TABLE}); board.play('1-5'); board", f"dw.Board({TABLE})")
    warnings = notebook.page.locator(".dw-warning")
    notebook.python("__import__('time').sleep(3.5)")
    expect(warnings).to_have_count(0)
    notebook.restart()
    expect(warnings.first).to_contain_text("was not saved")
    expect(warnings.last).to_contain_text("No work is lost")


def test_a_dropped_connection_is_told_and_a_move_made_meanwhile_counts(browser, server):
    page = new_page(browser)
    page.add_init_script(CUTTABLE)
    notebook = server.open(page, server.write(f"import domino_widgets as dw; dw.Board({TABLE})"))
    notebook.run_all()
    player = Mouse(page.locator(".dw"))
    page.evaluate("cut = true; sockets.forEach(socket => socket.close(4000))")
    expect(page.locator(".dw-warning")).to_contain_text("connection to Python is lost")
    player.tile("1-5").click()
    expect(player.prompt).to_contain_text("not answering")
    assert "1-5" in player.pieces("hand")
    page.evaluate("cut = false")
    expect(page.locator(".dw-log")).to_contain_text("You played 1-5", timeout=90_000)
    expect(page.locator(".dw-warning")).to_have_count(0)
    notebook.close()


def test_a_swipe_from_a_tile_scrolls_and_plays_nothing_and_the_next_tap_counts(browser, server):
    page = new_page(browser, 360, 640, has_touch=True)
    name = server.write(
        "import domino_widgets as dw", f"board = dw.Board({TABLE}); board", *"1" * 9
    )
    notebook = server.open(page, name)
    notebook.run_all()
    tile = page.locator('.dw-hand [data-piece="1-5"]')
    page.locator(".jp-Cell").nth(1).scroll_into_view_if_needed()
    tile.scroll_into_view_if_needed()
    page.wait_for_timeout(600)
    box, touch = tile.bounding_box(), page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
        point = {"x": box["x"] + 10, "y": box["y"] + 20 - 15 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert own_moves(notebook, "board") == []
    assert tile.bounding_box()["y"] < box["y"] - 50
    page.wait_for_timeout(600)
    hint = page.get_by_role("button", name="Hint")
    hint.scroll_into_view_if_needed()
    hint.tap()
    expect(page.locator(".dw-spotlit").first).to_be_attached()
    notebook.close()


def test_after_running_a_cell_tab_goes_to_its_hand(run):
    notebook = run(f"dw.Board({TABLE})", "1")
    page = notebook.page
    old = page.locator(".dw").element_handle()
    page.locator(".cm-content").nth(1).click()
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("old => !old.isConnected", arg=old)
    player = Mouse(page.locator(".dw"))
    page.keyboard.press("Tab")
    expect(player.root.locator(".dw-hand button").first).to_be_focused()


@pytest.mark.parametrize(("hand_in", "typed"), [(False, "15"), (True, "Ana")])
def test_after_running_a_cell_what_is_typed_goes_to_its_box(run, hand_in, typed):
    notebook = run(f'dw.Quiz([dw.Question("Ten and five?", 15)], hand_in={hand_in})', "1")
    page = notebook.page
    old = page.locator(".dw").element_handle()
    page.locator(".cm-content").nth(1).click()
    page.keyboard.press("Shift+Enter")
    page.wait_for_function("old => !old.isConnected", arg=old)
    learner = Mouse(page.locator(".dw"))
    page.keyboard.type(typed)
    expect(learner.root.locator("input")).to_have_value(typed)
    expect(page.locator(".jp-CodeCell")).to_have_count(3)
