"""The two partner games, played in JupyterLab and as exported pages."""

import pytest
from playwright.sync_api import expect
from support.packages import PYODIDE
from support.player import Mouse

import domino_widgets as dw

LATIN = {"teams": True, "hand_size": 7, "lead": "next", "seed": 7}
CUBAN = {"teams": True, "highest": 9, "hand_size": 10, "lead": "winner", "seed": 2}


def play_to_a_free_lead(player, options):
    """The seeds give the person the lead of the second round."""
    while not player.root.locator(".dw-ending").count():
        player.any_move()
    player.press("Next round")
    expect(player.prompt).to_contain_text("Lead any tile")
    expect(player.root.locator("[data-mark=playable]")).to_have_count(options["hand_size"])
    player.any_move()
    assert len(player.pieces("hand")) == options["hand_size"] - 1


def test_both_games_in_lab(run):
    cells = [f'dw.Board("block", **{options})' for options in (LATIN, CUBAN)]
    boards = run(*cells, reduced_motion="reduce").page.locator(".dw")
    for number, options in enumerate((LATIN, CUBAN)):
        play_to_a_free_lead(Mouse(boards.nth(number)), options)


@pytest.mark.parametrize("options", [LATIN, CUBAN], ids=["latin", "cuban"])
def test_an_exported_game(visit, tmp_path, options):
    file = dw.Board("block", **options).save_html(tmp_path / "board.html", runtime=PYODIDE)
    play_to_a_free_lead(Mouse(visit(file, reduced_motion="reduce").locator(".dw")), options)
