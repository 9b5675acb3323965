"""The oldest releases that pyproject.toml allows really work."""

import os
import subprocess
import sys
import tomllib

import pytest
from support.packages import CLONE

TESTS = [
    "teaching/test_saving.py",
    "teaching/test_modes.py",
    "controllers/test_board.py",
    "marking",
]


@pytest.mark.hosts
def test_saving_marking_and_widgets_work_on_the_declared_minimums(tmp_path):
    project = tomllib.loads((CLONE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = [each.replace(">=", "==") for each in project["dependencies"]]
    assert all("==" in each for each in oldest)
    install = ["install", "--quiet", "--no-deps", "--no-compile", "--target", tmp_path, *oldest]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # These come before the environment's own, in the tests' subprocesses too.
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    where = [sys.executable, "-c", "import filelock; print(filelock.__file__)"]
    assert subprocess.check_output(where, env=environment, text=True).startswith(str(tmp_path))
    tests = [CLONE / "tests" / name for name in TESTS]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    subprocess.run(command, cwd=CLONE, env=environment, check=True)
