"""A class in JupyterLite: one site built from the clone, and one from an installed wheel."""

import os
import subprocess
import sys
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect
from support.first_minute import advice_on, expect_nothing_in_the_way, first_lesson
from support.fit import CHROMEBOOK
from support.lab import new_page
from support.lite import LiteNotebook, build, expose_app
from support.notebooks import released_notebooks
from support.packages import CLONE, PYODIDE
from support.player import Mouse
from support.site import serving_folder
from support.solutions import BLOCKED, function_in
from support.walkthroughs import take_lesson

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.lab import shipped_notebooks
from domino_widgets.publish.runtime import VERSION

pytestmark = pytest.mark.hosts

# The seed is more than JavaScript's numbers hold, and the browser stores the file.
QUIZ = 'dw.Quiz("draw/blocked-score", count=2, seed=2**70 + 1, mode="test", hand_in=True{})'
POSITION = 'dw.position("draw", line="5-4 4-4", hands=["1-5 0-0 2-3", "1-2 6-6 6-5"], seed=1)'
CELLS = [
    "import domino_widgets as dw",
    'dw.Lesson("draw", save="my-work/")',
    f'board = dw.Board({POSITION}, save="my-work/"); board',
    "quiz = " + QUIZ.format(', save="my-work/"') + "; quiz",
]
GET = "async path => (await jupyterapp.serviceManager.contents.get(path, {content: true})).content"
SAVE = """async notebooks => {
  await jupyterapp.restored;
  const {contents} = jupyterapp.serviceManager;
  for (const [path, content] of Object.entries(notebooks))
    await contents.save(path, {type: "notebook", format: "json", content});
}"""
BOTS = """
import random

def lucky(seen):
    print("thinking")
    return random.choice(seen.legal_moves())

def hopeful(seen):
    return "pass"

def stuck(seen):
    while True:
        try:
            seen.legal_moves()
        except Exception:
            pass

result = dw.tournament("draw", [lucky, hopeful, stuck, "heaviest"], rounds=20, seed=1, seconds=2)
outcome = [result.rows, {name: str(error) for name, error in result.forfeits.items()}]
"""
FILES = """
import json, pathlib
first = "def bot(seen): return seen.legal_moves()[0]"
cells = [{"cell_type": "code", "source": each} for each in ("%pip install x", first, "input()")]
files = {"a.py": first, "b.ipynb": json.dumps({"cells": cells})}
files |= {"asks.py": "input()", "hangs.py": "while True: pass"}
pathlib.Path("class").mkdir()
for name, text in files.items():
    pathlib.Path("class", name).write_text(text)
result = dw.tournament("draw", "class", rounds=5, seed=1, seconds=1, keep=True, progress=False)
outcome = [result.games, {name: str(error) for name, error in result.forfeits.items()}]
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Served under a path, as on GitHub Pages. Gives the folder and its address."""
    home = tmp_path_factory.mktemp("lite")
    (home / "mine" / "lib").mkdir(parents=True)
    (home / "mine" / "lib" / "notes.txt").write_text("Señora's notes", encoding="utf-8")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [*map(nbformat.v4.new_code_cell, CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), home / "mine/week.ipynb")
    build(home / "class", "--add", home / "mine", "--runtime", PYODIDE)
    expose_app(home / "class")
    with serving_folder(home) as (address, _):
        yield home / "class", f"{address}/class/lab/index.html?path=week.ipynb"


@pytest.fixture(scope="module")
def notebook(browser, site):
    page = new_page(browser, height=2600)
    notebook = LiteNotebook(page, site[1])
    notebook.run_all()
    yield notebook
    page.context.close()
    assert not page.errors


def widgets(notebook):
    return [Mouse(notebook.page.locator(".dw").nth(number)) for number in range(3)]


def test_work_survives_a_reload_and_a_second_tab_and_is_marked(notebook, site, tmp_path):
    lesson, board, quiz = widgets(notebook)
    lesson.play("2-2")
    lesson.expect_remark("right", "lead")
    board.play("1-5")
    record = notebook.python("board.record")
    assert "1-2" in record.partition("1-5 left")[2]
    quiz.sign("Zoë Ruiz")
    first, second = notebook.python("[each.solution for each in quiz.questions]")
    quiz.root.locator(".dw-entry input").fill(str(first))
    notebook.page.keyboard.press("Enter")
    quiz.settle()
    notebook.command("docmanager:save")

    # A new tab loads all afresh from the browser's storage, as a reload does.
    later = LiteNotebook(notebook.page.context.new_page(), site[1])
    expect(later.page.get_by_text("carry on where you left off")).to_have_count(3)
    expect(later.page.locator(".jp-Notebook")).not_to_contain_text("widget:")
    later.run_all()
    assert later.python("board.record") == record
    lesson, _, quiz = widgets(later)
    expect(lesson.root.locator(".dw-step").first).to_have_attribute("data-state", "right")
    quiz.press("Carry on as Zoë Ruiz")
    later.printed(f"quiz.submit({second}, 2)")
    quiz.use(quiz.root.locator(".dw-step").last)
    quiz.settle()
    quiz.press("Finish")
    quiz.hand_in().save_as(tmp_path / "zoe.json")
    book = dw.gradebook(tmp_path, quiz=eval(QUIZ.format("")))
    assert [(row["name"], row["score"], row["flags"]) for row in book.rows] == [("Zoë Ruiz", 2, "")]

    # Both tabs now write to one file as fast as they can, from the same moment.
    race = """import time
while time.time() < {start}: pass
for seed in {seeds}:
    racer = dw.Board("draw", seed=seed, save="race.json")
    racer.play(racer.match.round.legal_moves()[0])
    while racer.save_error:
        racer._publish()"""
    start = later.python("__import__('time').time()") + 2
    notebook.start(race.format(start=start, seeds=range(4)))
    later.printed(race.format(start=start, seeds=range(4, 8)))
    games = "__import__('json').load(open('race.json'))['games']"
    assert notebook.python(f"len({{game['start'] for game in {games}}})") == 8
    later.page.close()


def test_a_first_visit_plays_draw_and_a_later_one_carries_on(browser, site):
    address, page = site[1].partition("lab/")[0], new_page(browser, **CHROMEBOOK)
    page.set_default_timeout(180_000)
    # This browser has saved three notebooks of the last release, and changed one of them.
    page.goto(f"{address}tree/index.html")
    page.wait_for_function("window.jupyterapp")
    released = released_notebooks()
    released["02-spinners.ipynb"].cells[0].source = "My notes"
    names = "00-start-here.ipynb", "02-spinners.ipynb", "06-block.ipynb"
    page.evaluate(SAVE, {name: released[name] for name in names})
    page.goto(address)
    learner = first_lesson(page)
    files = page.evaluate(GET, "")
    listed = {file["name"] for file in files if file["type"] == "notebook"}
    assert listed == {path.name for path in shipped_notebooks()} | {"week.ipynb"}
    assert page.evaluate(GET, "04-spinners.ipynb")["cells"][0]["source"] == "My notes"
    take_lesson(learner, "draw", look=lambda: expect_nothing_in_the_way(learner))
    page.goto(address)
    page.get_by_role("link", name="Carry on: Draw quiz").click()
    expect(page.locator(".dw", has_text="Draw quiz")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".dw-state").first).to_have_text("Done")
    page.context.close()

    # Python cannot be fetched.
    page = new_page(browser, **CHROMEBOOK)
    page.context.route("**/static/pyodide/**", lambda route: route.abort())
    page.goto(address)
    expect(page.locator(".dw-cover img").first).to_be_in_viewport(timeout=180_000)
    assert "check your connection" in advice_on(page, 40)
    page.context.close()


def test_saving_goes_on_after_the_learner_deletes_the_folder(notebook):
    make = 'dw.Board("draw", seed=1, save="binned/")'
    notebook.printed(f"binned = {make}\nbinned.play(binned.match.round.legal_moves()[0])")
    notebook.page.evaluate("jupyterapp.serviceManager.contents.delete('binned')")
    notebook.printed("binned.play(binned.match.round.legal_moves()[0])")
    assert notebook.python(f"[binned.save_error, {make}.record == binned.record]") == ["", True]
    file = notebook.python("__import__('glob').glob('binned/*.json')[0]")
    notebook.page.evaluate("file => jupyterapp.serviceManager.contents.delete(file)", file)
    assert notebook.python(f"[{make}.save_error, {make}.record == binned.record]") == ["", False]


def test_a_tournament_of_ones_own_bots_ends_as_it_does_outside_a_browser(notebook):
    assert notebook.printed(BOTS) == ""
    here = {"dw": dw, "__name__": "__main__"}
    exec(BOTS, here)
    rows, forfeits = notebook.python("outcome")
    assert [rows, forfeits] == here["outcome"]
    assert "did not answer in 2 s" in forfeits["stuck"]
    assert forfeits.keys() == {"hopeful", "stuck"}


def test_a_tournament_of_files_ends_as_it_does_outside_a_browser(notebook, tmp_path, monkeypatch):
    where = "[__import__('os').getcwd(), __import__('sys').path]"
    before = notebook.python(where)
    assert notebook.printed(FILES) == ""
    assert notebook.python(where) == before
    monkeypatch.chdir(tmp_path)
    here = {"dw": dw}
    exec(FILES, here)
    games, forfeits = notebook.python("outcome")
    assert [games, forfeits] == here["outcome"]
    assert len(games) == 5 and forfeits.keys() == {"asks", "hangs"}


def test_an_exercise_is_checked_and_an_endless_function_is_stopped(notebook):
    check = 'dw.Exercise("draw/blocked-score", seconds=0.5).check(blocked_score)'
    tie = "totals.count(own) > 1"
    for source in (BLOCKED, BLOCKED.replace(tie, "False")):
        here = eval(check, {"dw": dw, "blocked_score": function_in(source)})
        assert notebook.printed(f"{source}\nprint({check})") == f"{here}\n"
    endless = "def blocked_score(hands):\n    while True: pass"
    assert "did not finish" in notebook.printed(f"{endless}\nprint({check})")


def test_the_teachers_other_files_are_there(notebook):
    assert notebook.python("open('lib/notes.txt', encoding='utf-8').read()") == "Señora's notes"


def test_a_failure_in_jupyterlite_leaves_the_site_as_it_was(site, monkeypatch, capsys):
    def listing():
        return {path: path.stat().st_mtime_ns for path in site[0].rglob("*")}

    before = listing()
    monkeypatch.setenv("JUPYTERLITE_PYODIDE_URL", "no-such-folder")
    assert main(["lite", str(site[0])]) == 1
    assert "no-such-folder" in capsys.readouterr().err
    assert listing() == before


def test_a_wheels_site_plays_from_the_cdn_and_warns_where_nothing_is_kept(browser, site, tmp_path):
    install = ["install", "--quiet", "--no-deps", "--target", tmp_path / "installed", CLONE]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    (tmp_path / "installed" / "domino_widgets" / "from_wheel.py").touch()
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    build("site", cwd=tmp_path, env=environment)
    assert not (tmp_path / "site" / "static" / "pyodide").exists()
    expose_app(tmp_path / "site")

    cdn = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"

    def stand_in(route):
        file = site[0] / "static" / "pyodide" / route.request.url.removeprefix(cdn)
        route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})

    def from_the_site(route):
        file = tmp_path / "site" / (urlsplit(route.request.url).path[1:] or "index.html")
        route.fulfill(path=file) if file.is_file() else route.fulfill(status=404)

    # At a plain http address, the kernel cannot reach the storage of the browser.
    page = new_page(browser)
    page.context.route(f"{cdn}*", stand_in)
    page.context.route("http://school.invalid/**", from_the_site)
    notebook = LiteNotebook(page, "http://school.invalid/")
    notebook.printed("import domino_widgets.from_wheel")
    learner = Mouse(page.locator(".dw").first)
    learner.play("2-2")
    expect(learner.root.locator(".dw-warning")).to_contain_text("starts with https")
    page.context.close()


def test_a_room_says_that_it_needs_a_computer(notebook):
    attempt = (
        "from domino_widgets import *\ntry:\n    {}\nexcept DominoError as error:\n    print(error)"
    )
    assert "cannot hold a room" in notebook.printed(attempt.format("Room()"))
    assert "another tab" in notebook.printed(attempt.format("join('http://x/', name='Ana')"))
