"""Pages really built by nbconvert and by Sphinx with myst-nb."""

import os
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder

from domino_widgets.cli import main
from domino_widgets.publish.runtime import SCRIPT_NAME

pytestmark = pytest.mark.hosts

BOARD = 'dw.Board(dw.position("draw", line="5-4 4-4", hands=["1-5 0-0", "1-2 6-6"]))'
CELLS = [
    "import domino_widgets as dw, ipywidgets",
    *['dw.Lesson("draw")'] * 5,
    'dw.Lesson("draw").embed()',
    'ipywidgets.VBox([dw.Quiz("draw/blocked-score", seed=1)])',
    *[BOARD] * 3,
]
PROSE = """
Prose
=====

.. domino:: board draw
   :players: 3
   :seed: 7
   :hints: false

.. domino:: lesson my lesson.toml

.. domino:: quiz pinochle/meld-chips
   :count: 2
"""


def build(folder, *command, **environment):
    cells = [nbformat.v4.new_markdown_cell("# Dominoes"), *map(nbformat.v4.new_code_cell, CELLS)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "ten.ipynb")
    environment |= os.environ | {"DOMINO_WIDGETS_STATIC": "1"}
    subprocess.run([sys.executable, "-m", *command], cwd=folder, env=environment, check=True)


def players_in(page):
    count = page.locator("iframe").count()
    return [Mouse(page.frame_locator("iframe").nth(n).locator(".dw")) for n in range(count)]


def check_ten_widgets(page, sent):
    *lessons, quiz, one, two, three = players_in(page)
    assert len(lessons) == 6
    lessons[1].play("2-2")
    quiz.answer("9999")
    quiz.expect_remark("wrong", "Not quite")
    one.play("1-5")
    one.press("Hint")  # Only Python has this one.
    expect(one.prompt).to_contain_text("Draw")
    two.play("0-0")
    expect(two.prompt).to_contain_text("0-0 has neither")
    assert sum(path.endswith(SCRIPT_NAME) for path in sent) == 1
    page.reload()
    assert [len(each.pieces("table")) for each in players_in(page)[:6]] == [0, 1, 0, 0, 0, 0]
    assert [len(each.pieces("table")) for each in (one, two, three)] == [4, 2, 2]
    slack = "frame => frame.clientHeight - frame.contentDocument.body.offsetHeight"
    assert all(abs(frame.evaluate(slack)) <= 1 for frame in page.locator("iframe").all())


@pytest.fixture
def page(browser):
    page = new_page(browser)
    yield page
    page.context.close()


def test_nbconvert(page, tmp_path):
    assert main(["export", "runtime", "--runtime", str(PYODIDE), "-o", str(tmp_path)]) == 0
    command = ["nbconvert", "--execute", "--to", "html", "ten.ipynb"]
    build(tmp_path, *command, DOMINO_WIDGETS_RUNTIME=SCRIPT_NAME)
    with serving_folder(tmp_path) as (address, sent):
        page.goto(f"{address}/ten.html")
        check_ten_widgets(page, sent)


def test_sphinx_with_myst_nb_and_the_directive(page, tmp_path):
    settings = f'extensions = ["myst_nb", "domino_widgets.sphinx"]\ndomino_runtime = r"{PYODIDE}"'
    (tmp_path / "conf.py").write_text(settings)
    (tmp_path / "index.rst").write_text("Book\n====\n\n.. toctree::\n\n   ten\n   part/prose\n")
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "prose.rst").write_text(PROSE)
    lesson = 'format = 1\n[[step]]\nprompt = "Six and six?"\nsolution = 12'
    (tmp_path / "part" / "my lesson.toml").write_text(lesson)
    build(tmp_path, "sphinx", "-q", "-W", ".", "_build")
    with serving_folder(tmp_path / "_build") as (address, sent):
        page.goto(f"{address}/ten.html")
        check_ten_widgets(page, sent)
        page.goto(f"{address}/part/prose.html")
        board, lesson, quiz = players_in(page)
        board.any_move()
        expect(board.root.locator(".dw-log")).to_contain_text("You ")
        assert board.button("Hint").count() == 0
        lesson.answer("12")
        lesson.expect_remark("right", "Right")
        expect(quiz.root).to_contain_text("Question 1 of 2")
