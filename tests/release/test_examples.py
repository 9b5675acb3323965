"""The examples in a release's README and docs still run."""

import csv
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from release.pinned import FIRST, SECOND, results
from support.games_page import games_forgotten_after
from support.packages import PYODIDE

import domino_widgets as dw

EXAMPLES = SECOND / "examples"
COMMANDS = results("commands", SECOND)
TRANSLATE_THE_PACKAGE = "domino-widgets translate fr"
SLOW = ("games.md", "course.md", "domino-widgets lite", "domino-widgets export site")


def by_speed(names):
    return [pytest.param(n, marks=pytest.mark.hosts if n.startswith(SLOW) else ()) for n in names]


@pytest.fixture(autouse=True)
def teachers_folder(tmp_path, monkeypatch):
    """Work in a home folder that has the files which the examples name."""
    shutil.copytree(EXAMPLES / "files", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.fixture
def command(monkeypatch):
    """Run `domino-widgets`, short of starting JupyterLab. It must succeed."""

    def command(words):
        if words[0] == "lab":
            monkeypatch.setattr("jupyterlab.labapp.LabApp.initialize_server", MagicMock())
        monkeypatch.setattr(sys, "argv", ["domino-widgets", *words])
        with pytest.raises(SystemExit) as ended:
            runpy.run_module("domino_widgets", run_name="__main__")
        assert not ended.value.code

    return command


def files_missing(line):
    return [name for name in COMMANDS[line]["writes"] if not any(Path().glob(name))]


@pytest.mark.sweep
@games_forgotten_after()
@pytest.mark.parametrize("page", by_speed(sorted(page.name for page in EXAMPLES.glob("*.md"))))
def test_a_pages_examples_run(page):
    Path("week2.toml").unlink()  # An example writes it, for the commands that follow.
    text, names = (EXAMPLES / page).read_text(encoding="utf-8"), {}
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if language == "python":
            exec(code, names)
        elif language == "toml":
            Path("example.toml").write_text(code, encoding="utf-8")
            (dw.Course if "[[item]]" in code else dw.Lesson).load("example.toml")
        else:
            dw.Match.from_record(code)


@pytest.mark.sweep
@pytest.mark.parametrize("line", by_speed(c for c in COMMANDS if c != TRANSLATE_THE_PACKAGE))
def test_a_command_writes_the_files_that_it_wrote(command, line):
    words = shlex.split(line)[1:]
    if "--runtime" in words:
        shutil.copytree(PYODIDE, words[words.index("--runtime") + 1])
    command(words)
    assert files_missing(line) == []


@pytest.mark.hosts
def test_the_package_can_be_given_a_new_language(tmp_path):
    """The command writes inside the package, so a copy runs it."""
    shutil.copytree(Path(dw.__file__).parent, "domino_widgets")
    line = [sys.executable, "-m", "domino_widgets", *TRANSLATE_THE_PACKAGE.split()[1:]]
    subprocess.run(line, check=True, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert files_missing(TRANSLATE_THE_PACKAGE) == []


def test_the_gradebook_command_writes_the_same_marks(command):
    pinned = results("interface", FIRST)["marking"]
    command([word.replace("{files}", str(FIRST)) for word in pinned["command"].split()])
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    for row, was in zip(rows, pinned["rows"], strict=True):
        assert was.items() <= row.items()
