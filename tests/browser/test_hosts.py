"""Live widgets in hosts other than JupyterLab."""

import sys

import nbformat
import pytest
from playwright.sync_api import expect
from support.lab import Notebook, free_port, new_page, serving
from support.player import Mouse

pytestmark = pytest.mark.hosts

LESSON = 'dw.Lesson("draw")'
BOARD = 'dw.Board(dw.position("draw", line="5-4 4-4", hands=["1-5 0-0", "1-2 6-6"]))'
MARIMO_CELL = "@app.cell\ndef _():\n    {}\n"
JUPYTER = ["--no-browser", "--IdentityProvider.token=", "--allow-root", "--ip=127.0.0.1"]
# Each host's command, and the page to open.
HOSTS = {
    "notebook": (["notebook", *JUPYTER, "--expose-app-in-browser"], "notebooks/two.ipynb"),
    "voila": (["voila", "two.ipynb", "--no-browser", "--Voila.ip=127.0.0.1"], ""),
    "marimo": (["marimo", "run", "two.py", "--headless", "--no-token", "--host=127.0.0.1"], ""),
}


@pytest.mark.parametrize("host", HOSTS)
def test_a_lesson_and_a_board_play(browser, tmp_path, host):
    cells = map(nbformat.v4.new_code_cell, ["import domino_widgets as dw", LESSON, BOARD])
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[*cells], metadata=kernel), tmp_path / "two.ipynb"
    )
    cells = map(MARIMO_CELL.format, ("import domino_widgets as dw", LESSON, BOARD))
    app = "import marimo\napp = marimo.App()\n" + "".join(cells)
    (tmp_path / "two.py").write_text(app)
    (arguments, path), port = HOSTS[host], free_port()
    command, address = (
        [sys.executable, "-m", *arguments, f"--port={port}"],
        f"http://127.0.0.1:{port}",
    )
    environment = {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}
    with serving(command, tmp_path, address, environment):
        page = new_page(browser, height=1600)
        page.goto(f"{address}/{path}")
        if host == "notebook":
            Notebook(page).run_all()
        lesson, board = (Mouse(page.locator(".dw").nth(n)) for n in (0, 1))
        lesson.play("2-2")
        lesson.expect_remark("right", "That's the lead")
        board.play("1-5")
        expect(board.root.locator(".dw-log")).to_contain_text("Bot played 1-2")
        expect(board.root.locator(".dw-felt")).to_have_css("color", "rgb(247, 244, 234)")
        page.context.close()
