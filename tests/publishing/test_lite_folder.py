"""What `domino-widgets lite` publishes, and what it leaves alone. No site is really built here."""

import errno
from itertools import count
from pathlib import Path

import pytest

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.lab import START_PAGE, shipped_notebooks
from domino_widgets.lite.contents import as_published, chosen_files
from domino_widgets.lite.folder import MANIFEST, replace_site


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def everything_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text()
        for path in folder.rglob("*")
    }


@pytest.fixture
def site(tmp_path):
    """An earlier build, with a file and a repository that its owner keeps there."""
    site = filled(tmp_path / "site", {".git/HEAD": "main"})
    replace_site(site, filled(tmp_path / "first", {"index.html": "old", "gone/a.js": "old"}))
    return filled(site, {"CNAME": "example.org"})


def test_a_new_build_replaces_the_old_one_and_nothing_else(site, tmp_path):
    replace_site(site, filled(tmp_path / "second", {"index.html": "new"}))
    left = everything_in(site)
    assert left.pop(MANIFEST)
    assert left == {"index.html": "new", "CNAME": "example.org", ".git": False, ".git/HEAD": "main"}


@pytest.mark.parametrize("failing", range(6))
@pytest.mark.parametrize("error", [OSError(errno.EBUSY, "In use"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_old_site(site, tmp_path, monkeypatch, failing, error):
    before, rename, calls = everything_in(site), Path.rename, count()

    def faulty(source, target):
        if next(calls) == failing:
            raise error
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", faulty)
    with pytest.raises(type(error)):
        replace_site(site, filled(tmp_path / "second", {"index.html": "new", "lab/b.js": "new"}))
    assert everything_in(site) == before


def test_a_build_does_not_overwrite_a_file_that_it_did_not_make(site, tmp_path):
    with pytest.raises(dw.SetupError, match="CNAME is not from an earlier build"):
        replace_site(site, filled(tmp_path / "second", {"CNAME": "new"}))


def test_the_first_manifest_is_still_read(tmp_path):
    sample = (Path(__file__).parent.parent / "samples" / "lite-site-1.json").read_text()
    site = filled(tmp_path / "site", {MANIFEST: sample, "index.html": "old"})
    replace_site(site, filled(tmp_path / "new", {"index.html": "new"}))
    assert (site / "index.html").read_text() == "new"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("mine", "holds week.ipynb, and is not a site"),
        ("mine/week.ipynb", "cannot be built in"),
        ("damaged", "is damaged"),
        ("site --add nothing", "no such file"),
        ("site --add site/index.html", "inside the site"),
        ("site --add mine --add other", "would both be week.ipynb"),
        ("site --add work.json", "saved work"),
        ("site --no-course", "would be empty"),
        ("site --runtime mine", "does not hold Pyodide"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(site, monkeypatch, capsys, arguments, words):
    home = site.parent
    monkeypatch.chdir(home)
    filled(home, {"mine/week.ipynb": "a", "other/week.ipynb": "b", f"damaged/{MANIFEST}": "[["})
    dw.Quiz("draw/blocked-score", count=1, seed=1, save="work.json").submit(1)
    before = everything_in(home)
    assert main(["lite", *arguments.split()]) == 1
    assert words in capsys.readouterr().err
    assert everything_in(home) == before


def test_a_teachers_folder_is_published_without_saved_work_or_the_site_itself(tmp_path):
    wanted = {START_PAGE: "mine", "lib/quiz.toml": "", "data.json": "{}"}
    unwanted = {".env": "", ".ipynb_checkpoints/a.ipynb": "", "site/index.html": ""}
    filled(tmp_path, wanted | unwanted)
    dw.Quiz("draw/blocked-score", count=1, seed=1, save=tmp_path / "my-work/a.json").submit(1)
    assert chosen_files([tmp_path], False, tmp_path / "site").keys() == wanted.keys()
    files = chosen_files([tmp_path], True, tmp_path / "site")
    assert files.keys() == wanted.keys() | {path.name for path in shipped_notebooks()}
    assert files[START_PAGE].read_text() == "mine"


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"metadata": 1}'])
def test_a_damaged_notebook_is_named(tmp_path, text):
    with pytest.raises(dw.SetupError, match=r"a\.ipynb is damaged"):
        as_published(filled(tmp_path, {"a.ipynb": text}) / "a.ipynb")
