"""The manual builds with no warning, and a reader can search it and play in it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect
from support.packages import CLONE, PYODIDE
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw

pytestmark = pytest.mark.hosts


def test_a_reader_plays_a_board_then_searches(visit, tmp_path):
    options = ["--quiet", "--fail-on-warning", "--define", f"domino_runtime={PYODIDE}"]
    subprocess.run([sys.executable, "-m", "sphinx", *options, CLONE / "docs", tmp_path], check=True)
    reference = (tmp_path / "reference" / "api.html").read_text(encoding="utf-8")
    assert [name for name in dw.__all__ if f'id="domino_widgets.{name}"' not in reference] == []
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/index.html", color_scheme="dark")
        board = Mouse(page.frame_locator("iframe").locator(".dw"))
        board.any_move()
        expect(board.root.locator(".dw-log")).to_contain_text("You ")
        frame = page.locator("iframe").bounding_box()
        corner, beside = (
            page.screenshot(clip=frame | {"x": frame["x"] + across, "width": 1, "height": 1})
            for across in (0, -4)
        )
        assert corner == beside  # The page shows round the board's rounded corner.

        page.get_by_role("textbox", name="Search").fill("projector")
        page.keyboard.press("Enter")
        page.locator("#search-results a").first.click()
        expect(page.locator("article")).to_contain_text("present=True")
