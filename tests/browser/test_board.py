import re

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.player import Keyboard, Mouse
from support.screens import tiles_named

POSITION = (
    'r = dw.position("draw", line="3-4 4-5", hands=["1-5 3-5 2-2", "1-2 1-6 3-3"], '
    'boneyard="0-0 0-6")'
)
LONG_LINE = "0-0 0-1 1-1 1-2 2-2 2-3 3-3 3-4 4-4 4-5 5-5 5-6 6-6 6-0 0-2 2-4 4-6 6-1 1-3 3-5"


def moves_made(notebook):
    return notebook.python("[str(event.move) for event in board.match.round.history]")


def test_a_match_played_to_its_end(run):
    notebook = run('board = dw.Board("draw", players=3, seed=3, target=40); board')
    player = Mouse(notebook.page.locator(".dw"))
    for _ in range(200):
        if "won the match" in player.root.text_content():
            break
        player.any_move()
    scores, rounds = notebook.python("[board.match.scores, len(board.match.rounds)]")
    assert rounds > 1
    expect(player.root.locator(".dw-ending")).to_contain_text(f"won the match with {max(scores)}")
    assert player.root.locator(".dw-sheet tr:last-child td").all_text_contents() == [
        *map(str, scores)
    ]
    player.confirm("New game")
    assert notebook.python("board.match.scores") == [0, 0, 0]


def test_a_hinted_tile_glows_in_its_own_colour(run):
    player = Mouse(run(f"{POSITION}; dw.Board(r)").page.locator(".dw"))
    player.press("Hint")
    expect(player.root.locator(".dw-spotlit")).to_have_css(
        "box-shadow", re.compile("127, 220, 255")
    )


@pytest.mark.parametrize("game", ["spinners", "pinochle"])
def test_a_round_of_the_other_games(run, game):
    notebook = run(f'board = dw.Board("{game}", players=3, seed=2); board', reduced_motion="reduce")
    player = Mouse(notebook.page.locator(".dw"))
    while not player.button("Next round").count():
        player.any_move()
    totals = player.root.locator(".dw-sheet tr:last-child td").all_text_contents()
    assert totals == [*map(str, notebook.python("board.match.round.points"))]
    player.press("Next round")
    assert notebook.python("len(board.match.rounds)") == 2


@pytest.mark.core
def test_clicks_and_python_stay_in_step(run):
    notebook = run(POSITION, "board = dw.Board(r); board", "board")
    one, other = (Mouse(notebook.page.locator(".dw").nth(n)) for n in (0, 1))
    one.play("2-2")
    expect(one.prompt).to_contain_text("2-2 has neither")
    one.play("3-5 right")
    assert moves_made(notebook) == ["3-5 right", "3-3 left"]
    other.settle()
    assert other.pieces("hand") == ["1-5", "2-2"]
    notebook.python("board.undo()")
    expect(one.tile("3-5")).to_be_visible()
    notebook.python("board.play('1-5')")
    expect(other.root.locator(".dw-log")).to_contain_text("You played 1-5")


def test_dragging_a_tile_to_an_end(run):
    notebook = run(POSITION, "board = dw.Board(r); board")
    player = Mouse(notebook.page.locator(".dw"))
    player.tile("1-5").drag_to(player.root.locator(".dw-others"))
    player.tile("1-5").drag_to(player.end("left"))
    expect(player.prompt).to_contain_text("That end shows 3, and 1-5 has no 3")
    assert moves_made(notebook) == []
    player.tile("3-5").drag_to(player.end("right"))
    player.settle()
    assert moves_made(notebook)[0] == "3-5 right"


def test_a_double_click_draws_one_tile(run):
    stuck = 'dw.position("draw", line="6-6", hands=["1-1", "2-2"], boneyard="0-0 3-3 4-4")'
    notebook = run(f"board = dw.Board({stuck}); board")
    player = Mouse(notebook.page.locator(".dw"))
    player.button("Draw").dblclick()
    player.settle()
    assert moves_made(notebook) == ["draw"]


def test_clicks_on_draw_that_are_not_a_double_click_each_draw_until_a_tile_fits(run):
    stuck = 'dw.position("draw", line="6-6", hands=["1-1", "2-2"], boneyard="0-0 3-3 4-4 1-6 5-5")'
    notebook = run(f"board = dw.Board({stuck}); board")
    player = Mouse(notebook.page.locator(".dw"))
    # The browser counts them as one run. Their times are set, however slow this machine is.
    click = """(button, detail) => button.dispatchEvent(Object.defineProperty(
      new MouseEvent("click", { bubbles: true, detail }), "timeStamp", { value: 400 * detail }))"""
    for count in range(1, 7):
        player.button("Draw").evaluate(click, count)
        player.settle()
    assert moves_made(notebook) == ["draw"] * 4


def test_bots_moves_appear_one_at_a_time(run):
    start = 'dw.position("draw", line="1-1", hands=["1-2 0-0", "2-3 6-6", "3-4 5-5"], boneyard="")'
    player = Mouse(run(f"dw.Board({start})").page.locator(".dw"), patient=True)
    player.root.evaluate(
        """root => { window.counts = new Set(); new MutationObserver(() =>
        counts.add(root.querySelectorAll(".dw-piece").length)).observe(root,
        {childList: true, subtree: true}) }"""
    )
    player.play("1-2 right")
    assert [n for n in player.page.evaluate("[...counts]") if n > 1] == [2, 3, 4]
    expect(player.root.locator("[aria-live]")).to_contain_text("Bot 2 played 3-4 on the 3.")


def test_choosing_an_end_by_keyboard(run):
    notebook = run(POSITION, "board = dw.Board(r); board")
    player = Keyboard(notebook.page.locator(".dw"))
    player.tile("1-5").focus()
    for key in ("ArrowLeft", "Enter", "Escape", "Space", "ArrowRight", "Enter"):
        notebook.page.keyboard.press(key)
    player.settle()
    assert moves_made(notebook)[0] == "3-5 right"
    expect(player.button("Draw")).to_be_focused()


def test_two_people_and_nothing_hidden_on_the_wire(browser, server):
    page, frames = new_page(browser), []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data))
    )
    cell = "import domino_widgets as dw; board = dw.Board(seats=['<b>Ana', 'Luis'], seed=7); board"
    notebook = server.open(page, server.write(cell))
    notebook.run_all()
    player = Mouse(page.locator(".dw"))
    assert player.pieces("hand") == []
    player.press("Show my tiles")
    allowed = set(player.pieces("hand"))
    player.any_move()
    assert player.pieces("hand") == []
    expect(player.root).to_contain_text("<b>Ana")
    texts = [
        frame.decode(errors="ignore") if isinstance(frame, bytes) else frame for frame in frames
    ]
    # Lab asks each new kernel for its input history, which holds the other tests' cells.
    assert tiles_named([text for text in texts if "history_reply" not in text]) == allowed
    notebook.close()


@pytest.mark.parametrize("width", [1280, 360])
def test_a_long_line_folds_where_it_must_unfolds_and_never_overflows(run, width):
    start = f'dw.position("draw", line="{LONG_LINE}", hands=["0-3 0-5", "1-4"])'
    player = Mouse(run(f"dw.Board({start})", width=width).page.locator(".dw"))
    hidden = 20 - len(player.pieces("table"))
    assert bool(hidden) == (width == 360)
    if hidden:
        player.press(f"{hidden} more")
    assert len(player.pieces("table")) == 20
    player.page.wait_for_function("document.getAnimations().length === 0")
    outside = """root => { const box = root.getBoundingClientRect();
        return [...root.querySelectorAll("button, [data-piece]")].filter(each => {
        const { left, right } = each.getBoundingClientRect();
        return left < box.left || right > box.right }).length }"""
    assert player.root.evaluate(outside) == 0


def test_a_table_too_big_to_fit_follows_the_newest_tile(run):
    notebook = run('dw.Board("spinners", players=5, seed=3)', width=360)
    player = Mouse(notebook.page.locator(".dw"), patient=True)
    pane, newest = (player.root.locator(each) for each in (".dw-pane", "[data-mark=latest]"))
    for _ in range(7):
        player.any_move()
    player.page.wait_for_function("document.getAnimations().length === 0")
    assert pane.evaluate("pane => pane.scrollWidth > 2 * pane.clientWidth")
    window, tile = pane.bounding_box(), newest.bounding_box()
    assert window["x"] <= tile["x"] <= window["x"] + window["width"] - tile["width"]
