"""The package as users get it, in environments of its own outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.lab import Notebook, Server, new_page
from support.player import Mouse

pytestmark = pytest.mark.hosts

CLONE = Path(__file__).parent.parent.parent


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree as it stands, uncommitted changes included."""
    folder = tmp_path_factory.mktemp("source") / "domino widgets"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in filter(None, subprocess.check_output(listing, cwd=CLONE, text=True).split("\0")):
        if (CLONE / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CLONE / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        subprocess.run([*git, *command], cwd=folder, check=True)
    return folder


def play_the_start_page(browser, server):
    with server.running():
        page = new_page(browser)
        page.goto(f"{server.url}/?token={server.token}")
        notebook = Notebook(page)
        learner = Mouse(page.locator(".dw").first)
        learner.play("2-2")
        learner.expect_remark("right", "That's the lead")
        home = Path(notebook.python("dw.__file__"))
        notebook.close()
    return home


def test_the_readmes_first_command_ends_with_a_learner_playing(browser, source, tmp_path):
    server = Server(tmp_path, [sys.executable, source / "notebooks" / "start.py"])
    assert play_the_start_page(browser, server).is_relative_to(source)


def test_the_lesson_runs_from_a_wheel_and_from_a_git_url(browser, source, tmp_path):
    environment = tmp_path / "environment"
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, source], check=True)
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    pip = [scripts / "python", "-m", "pip", "--quiet"]
    (wheel,) = tmp_path.glob("*.whl")
    for name, wanted in {"wheel": f"{wheel}[lab]", "git": f"git+{source.as_uri()}"}.items():
        subprocess.run([*pip, "install", "--no-compile", wanted], check=True)
        server = Server(tmp_path / name, [scripts / "domino-widgets", "lab"])
        assert play_the_start_page(browser, server).is_relative_to(environment)
        subprocess.run([*pip, "uninstall", "--yes", "domino-widgets"], check=True)
