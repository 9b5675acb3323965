"""Fives and Threes, from the manual, installed as a package of its own and played in Lab."""

import subprocess
import sys

from playwright.sync_api import expect
from support.games_page import write_package
from support.player import Mouse


def test_a_game_from_another_package_plays_in_lab(run, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    write_package(source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--no-compile", "--target", site, source], check=True)
    notebook = run(
        f"import site; site.addsitedir({str(site)!r})",
        'hands = ["2-3 3-5 0-1", "0-6 4-4"]\n'
        'r = dw.position("fives-and-threes", line="6-6 6-2", hands=hands, target=9)\n'
        "board = dw.Board(r); board",
        'dw.Lesson("fives-and-threes")',
        reduced_motion="reduce",
    )
    board, lesson = (Mouse(notebook.page.locator(".dw").nth(n)) for n in (0, 1))
    expect(board.root).to_contain_text("Exactly 9 wins")

    board.play("2-3 right")
    log = board.root.locator(".dw-log")
    expect(log).to_contain_text("12 + 3 = 15, which scores 8.")
    expect(log).to_contain_text("Bot played 0-6 on the 6. 0 + 3 = 3, which scores 1.")
    expect(board.button("Draw")).to_have_count(0)
    board.use(board.root.locator(".dw-pile"))
    expect(board.prompt).to_contain_text("Nobody draws in Fives and Threes")
    board.play("3-5 right")
    expect(board.root.locator(".dw-ending")).to_contain_text("You won the match with 9")
    assert notebook.python("[board.match.scores, board.match.round.is_over]") == [[9, 1], False]

    lesson.play("2-5 right")
    lesson.expect_remark("right", "three threes, so you score 3")
