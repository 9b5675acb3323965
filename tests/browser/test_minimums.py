"""Colab's versions of the packages, and the oldest that pyproject.toml allows, really work."""

import os
import subprocess
import sys
import tomllib

import nbformat
import pytest
from playwright.sync_api import expect
from support.lab import free_port, new_page, serving
from support.packages import CLONE
from support.player import Mouse

pytestmark = pytest.mark.hosts

COLAB = CLONE / "tests" / "support" / "colab.txt"
WIDGET_TESTS = [
    "teaching/test_saving.py",
    "teaching/test_modes.py",
    "controllers/test_board.py",
    "controllers/test_display.py",
]
CELLS = [
    "import domino_widgets as dw",
    'dw.Lesson("draw", tooltip="A lesson")',
    'dw.Board(dw.position("draw", line="5-4 4-4", hands=["1-5 0-0", "1-2 6-6"]))',
    'dw.Quiz([dw.Question("Tiles in a set?", 28)], hand_in=True, save="quiz.json")',
]


def versions(text):
    pins = (line.split("==") for line in text.splitlines() if "==" in line)
    return {name.lower().replace("_", "-"): version for name, version in pins}


def pip(python, *arguments):
    """This environment's pip, working on another's packages."""
    return subprocess.check_output(
        [sys.executable, "-m", "pip", "--python", python, *arguments], text=True
    )


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """The Python of an environment like Colab's, and its packages before we were installed."""
    home = tmp_path_factory.mktemp("colab")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pins = versions((CLONE / "tests" / "pins.txt").read_text()) | versions(COLAB.read_text())
    (home / "pins.txt").write_text("".join(f"{name}=={pins[name]}\n" for name in pins))
    install = ["install", "--quiet", "--no-compile"]
    pip(python, *install, "-c", home / "pins.txt", "-r", COLAB, "hypothesis", "nbval")
    before = versions(pip(python, "freeze"))
    pip(python, *install, "--editable", CLONE)
    return python, before


def run_tests(python, names, environment=None):
    tests = [CLONE / "tests" / name for name in names]
    command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    # These long sweeps try nothing that a version could change.
    command += ["-k", "not 1000_moves and not malformed_message"]
    subprocess.run(command, cwd=CLONE, env=environment, check=True)


def test_installing_changes_none_of_colabs_packages(colab):
    python, before = colab
    assert versions(COLAB.read_text()).items() <= before.items()
    assert before.items() <= versions(pip(python, "freeze")).items()


def test_the_widgets_work_on_colabs_versions(colab):
    run_tests(colab[0], WIDGET_TESTS)


def test_saving_and_marking_work_on_the_declared_minimums(colab, tmp_path):
    project = tomllib.loads((CLONE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = [each.replace(">=", "==") for each in project["dependencies"]]
    assert all("==" in each for each in oldest)
    pip(colab[0], "install", "--quiet", "--no-deps", "--no-compile", "--target", tmp_path, *oldest)
    # These come before the environment's own, in the tests' subprocesses too.
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    where = [colab[0], "-c", "import filelock; print(filelock.__file__)"]
    assert subprocess.check_output(where, env=environment, text=True).startswith(str(tmp_path))
    run_tests(colab[0], ["teaching/test_saving.py", "marking"], environment)


def test_a_lesson_a_board_and_a_quiz_play_on_ipywidgets_7(colab, browser, tmp_path):
    """In Notebook 6, whose front end is for ipywidgets 7. Colab's own cannot be installed."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [*map(nbformat.v4.new_code_cell, CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "old.ipynb")
    port = free_port()
    command = [colab[0], "-m", "notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--port={port}", "--NotebookApp.token="]
    with serving(command, tmp_path, f"http://127.0.0.1:{port}"):
        page = new_page(browser, height=2600)
        page.set_default_timeout(120_000)
        page.goto(f"http://127.0.0.1:{port}/notebooks/old.ipynb")
        kernel = "window.Jupyter?.notebook?.kernel"
        page.wait_for_function(f"{kernel}?.info_reply?.status && {kernel}.widget_manager")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        lesson, board, quiz = (Mouse(page.locator(".dw").nth(n)) for n in range(3))
        lesson.play("2-2")
        lesson.expect_remark("right", "lead")
        board.play("1-5")
        expect(board.root.locator(".dw-log")).to_contain_text("Bot played 1-2")
        expect(board.root.locator(".dw-felt")).to_have_css("color", "rgb(247, 244, 234)")
        quiz.sign("Ana")
        # This host takes digits for shortcuts of its own, unless it sees that a box has the focus.
        quiz.root.locator(".dw-entry input").click()
        page.keyboard.type("28\n")
        quiz.expect_remark("right", "")
        expect(page.locator(".output_stderr, .output_error")).to_have_count(0)
        page.context.close()
