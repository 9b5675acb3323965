"""A review, played as a learner does: in JupyterLab, and in a page under Pyodide."""

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.packages import PYODIDE
from support.player import Mouse

import domino_widgets as dw

# With 2-5 on the 2, Bot must pass again and 4-5 goes out. This player chose 4-5, and lost.
BLUNDER = """dw.Board(
    dw.position("block", line="2-6 6-5", hands=["2-5 4-5", "0-4"], turn=1, seed=1)
    .after_each(["pass", "4-5 right", "0-4 right"])
)"""


def try_again(player):
    player.press("Review the round")
    chart = player.root.locator(".dw-lead-chart")
    expect(chart).to_be_visible(timeout=120_000)
    expect(player.prompt).to_contain_text("Can you find a better move?")
    expect(chart.locator("s")).to_have_count(1)
    assert "polygon" in chart.locator("i").evaluate("area => getComputedStyle(area).clipPath")
    assert not player.root.locator(".dw-spotlit").count()
    player.play("4-5")
    expect(player.prompt).to_contain_text("the same as your move")
    player.play("2-5 left")
    expect(player.prompt).to_contain_text("Yes, that is better. Bot passed when the ends were 2")
    assert "2-5" in player.pieces("table")


@pytest.mark.core
def test_a_mistake_is_tried_again_in_a_notebook(run):
    try_again(Mouse(run(BLUNDER).page.locator(".dw")))


def test_a_mistake_is_tried_again_in_a_page(visit, tmp_path):
    file = eval(BLUNDER, {"dw": dw}).save_html(tmp_path / "board.html", runtime=PYODIDE)
    player = Mouse(visit(file).locator(".dw"))
    try_again(player)
    assert not barriers(player.root)
