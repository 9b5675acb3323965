"""Mexican Train in JupyterLab and on a page: its rows, its lesson, and arranging a hand."""

import pytest
from playwright.sync_api import expect
from support.fit import page_showing
from support.games import random_positions
from support.packages import PYODIDE
from support.player import Keyboard, Mouse
from support.screens import screen
from support.walkthroughs import take_lesson

import domino_widgets as dw

DRAWN = "paths => paths.map(path => path.getAttribute('d'))"
POSITION = (
    'dw.position("train", trains=["5-12", "8-12", "6-12"], mexican="11-12", markers=[1], '
    'hands=["0-4 2-7 2-8 3-5 3-7 10-11", "0-1 1-6 4-9", "0-9 1-10 2-3"], '
    'boneyard="0-0 0-2 0-3 1-1 1-2 1-3 2-2")'
)


def test_a_hand_is_arranged_and_a_round_played_in_lab(run):
    notebook = run(f"board = dw.Board({POSITION}); board", reduced_motion="reduce")
    root = notebook.page.locator(".dw")
    player, keys = Mouse(root), notebook.page.keyboard
    player.tile("3-5").drag_to(player.tile("0-4"))
    assert player.pieces("hand") == ["3-5", "0-4", "2-7", "2-8", "3-7", "10-11"]
    Keyboard(root).reach(player.tile("3-7"))
    for _ in range(3):
        keys.press("Shift+ArrowLeft")
    expect(player.prompt).to_have_text("3-7 is now number 2 of 6.")
    expect(player.tile("3-7")).to_be_focused()
    assert notebook.python("len(board.match.round.history)") == 0

    player.tile("2-8").drag_to(root.locator('[data-lane="train 2"]'))
    expect(player.prompt).to_contain_text("only while it has a marker")
    player.tile("2-8").drag_to(root.locator('[data-lane="train 1"]'))
    expect(root.locator(".dw-log")).to_contain_text("You played 2-8 on Bot 1’s train")
    player.settle()
    assert player.pieces("hand") == ["3-5", "3-7", "0-4", "2-7", "10-11"]
    player.press("Undo")
    assert player.pieces("hand") == ["3-5", "3-7", "0-4", "2-7", "2-8", "10-11"]

    while not player.button("Next round").count():
        player.any_move()
    totals = root.locator(".dw-sheet tr:last-child td").all_text_contents()
    assert totals == [*map(str, notebook.python("board.match.round.points"))]
    player.press("Next round")
    hand = [*map(dw.Tile, player.pieces("hand"))]
    assert len(hand) == 15
    assert hand == sorted(hand)


def test_an_exported_board_plays_a_round(visit, tmp_path):
    board = dw.Board("train", players=3, hand_size=3, highest=9, seed=1)
    page = visit(board.save_html(tmp_path / "board.html", runtime=PYODIDE), reduced_motion="reduce")
    player = Mouse(page.locator(".dw"))
    while not player.button("Next round").count():
        player.any_move()
    player.press("Next round")
    expect(player.root.get_by_role("img", name="double 8, the engine")).to_be_visible()


def test_an_arranged_hand_reads_as_a_chain_and_outlasts_a_reload(visit, tmp_path):
    played = dw.position("train", trains=["5-12", "8-12"], hands=["0-4 2-7 3-5 3-7", "0-1 1-6"])
    page = visit(page_showing(screen(dw.Board(played)), "train", tmp_path / "hand.html"))
    player = Mouse(page.locator(".dw"))

    def halves(tile):
        return player.tile(tile).locator("path[transform]").evaluate_all(DRAWN)

    three, five = halves("3-5")
    player.tile("3-5").drag_to(player.tile("0-4"))
    player.tile("3-7").drag_to(player.tile("0-4"))
    page.reload()
    expect(player.tile("3-5")).to_be_visible()
    assert player.pieces("hand") == ["3-5", "3-7", "0-4", "2-7"]
    assert halves("3-5") == [five, three]
    assert halves("3-7")[0] == three


def test_the_exported_lesson_is_taken_on_a_phone(visit, tmp_path):
    file = dw.Lesson("train").save_html(tmp_path / "lesson.html")
    take_lesson(Mouse(visit(file, width=360, reduced_motion="reduce").locator(".dw")), "train")


@pytest.mark.core
def test_nine_long_trains_are_legible_on_a_phone_and_unfold(visit, tmp_path):
    played = [each for each in random_positions("train", 8, seed=3) if each.turn == 0][-1]
    file = page_showing(screen(dw.Board(played)), "train", tmp_path / "full.html")
    page = visit(file, width=360, height=740, reduced_motion="reduce")
    player, seen = Mouse(page.locator(".dw")), played.seen_by(0)
    expect(page.locator(".dw-end")).to_have_text([str(train.shows) for train in seen.trains])
    expect(page.locator(".dw-marker")).to_have_count(len(seen.markers))
    fits = "notes => notes.every(note => note.scrollWidth <= note.clientWidth)"
    assert page.locator(".dw-crowd .dw-who small").evaluate_all(fits)
    assert player.end("mexican").bounding_box()["width"] >= 24
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert len(player.pieces("table")) < len(seen.layout.tiles)
    page.locator(".dw-fold").first.click()
    assert set(player.pieces("table")) == set(map(str, seen.layout.tiles))
    player.press("Fold the line")
    assert len(player.pieces("table")) < len(seen.layout.tiles)
