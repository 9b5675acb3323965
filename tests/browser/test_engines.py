"""Pages and a live board in WebKit, the engine of an iPad's browsers, and in Firefox."""

from contextlib import ExitStack

import pytest
from support.packages import PYODIDE
from support.site import STRICT_POLICY, serving_folder, with_advice
from support.webdriver import ENGINES, Learner, eventually

import domino_widgets as dw
from domino_widgets.publish.page import script_tag

# One worker takes them all, so that each browser starts once.
pytestmark = pytest.mark.hosts

POSITION = 'dw.position("draw", line="5-4 4-4", hands=["1-5 0-0", "1-2 6-6"])'
START = eval(POSITION)
SESSION = "window.jupyterapp?.shell.currentWidget?.sessionContext"
SANDBOX = '<iframe sandbox="allow-scripts" src="{}" width="1200" height="600"></iframe>'


@pytest.fixture(scope="module", params=ENGINES)
def driver(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    with ENGINES[request.param](home) as driver:
        driver.downloads = home
        yield driver


@pytest.fixture(params=["file", "server", "sandbox"])
def place(request):
    return request.param


@pytest.fixture
def learner_at(driver, place):
    with ExitStack() as servers:

        def learner_at(file):
            if place == "file":
                return Learner(driver, file.as_uri())
            address, _ = servers.enter_context(serving_folder(file.parent))
            if place == "server":
                return Learner(driver, f"{address}/{file.name}")
            file.with_name("lms.html").write_text(SANDBOX.format(file.name))
            return Learner(driver, f"{address}/lms.html", framed=True)

        yield learner_at


def test_a_lesson(learner_at, place, tmp_path):
    lesson = dw.Lesson("draw")
    learner = learner_at(lesson.save_html(tmp_path / "lesson.html"))
    for move in lesson.steps[0].solution:
        learner.play(move)
    learner.find(".dw-remark[data-tone=right]")
    learner.press("Next")
    learner.find(".dw-title", "Step 2")
    if place != "sandbox":
        learner.driver.refresh()
        learner.find(".dw-title", "Step 2")


def test_a_test_is_handed_in_and_marked(learner_at, place, tmp_path):
    questions = [dw.Question("Pips?", 17, position=START), dw.Question("Tiles?", 28)]
    quiz = dw.Quiz(questions, mode="test", hand_in=True)
    learner = learner_at(quiz.save_html(tmp_path / "test.html"))
    learner.write("Zoë Ruiz", "Start")
    learner.press("Yes, begin")
    learner.write("17", "Keep this answer")
    learner.press("Next")
    learner.find(".dw-title", "Question 2")
    learner.write("27", "Finish")
    # The second answer was only typed, and being wrong it would not be missed from the score.
    learner.find(".dw-heading", "You have answered 2 of 2")
    learner.confirm("Hand in")
    learner.find(".dw-receipt", "may block downloads" if place == "sandbox" else "downloaded")
    pasted = tmp_path / "pasted.txt"
    pasted.write_text(learner.find(".dw-receipt textarea", "DOMINO1:").get_property("value"))
    handed_in = [pasted]
    if place != "sandbox":
        folder = learner.driver.downloads
        handed_in += eventually(
            lambda: [file for file in folder.glob("Zo*.json") if file.stat().st_size],
            lambda: "No file was downloaded.",
        )
    for work in handed_in:
        (row,) = dw.gradebook(work, quiz=quiz).rows
        assert (row["name"], row["score"]) == ("Zoë Ruiz", 1)
        work.unlink()


# The next test plays one from a server.
@pytest.mark.parametrize("place", ["file", "sandbox"])
def test_a_board(learner_at, place, tmp_path):
    learner = learner_at(dw.Board(START).save_html(tmp_path / "board.html", runtime=PYODIDE))
    learner.play("1-5")
    learner.find(".dw-log", "Bot played 1-2")
    if place != "sandbox":
        learner.driver.refresh()
        learner.find(".dw-log", "Bot played 1-2")


def test_modules_share_a_python_that_outlives_the_first(driver, tmp_path):
    def turn_to_the_last_frame(script):
        driver.switch_to.default_content()
        driver.execute_script(script)
        driver.switch_to.frame(driver.find_elements("css selector", "iframe")[-1])

    start = dw.position("draw", line="5-4 4-4", hands=["1-5 4-6 0-0", "1-2 6-6"])
    dw.Board(start).save_module(tmp_path / "board.mjs", runtime=PYODIDE)
    (tmp_path / "page.html").write_text(f"<body>{script_tag('board.mjs') * 2}")
    with serving_folder(tmp_path) as (address, _):
        learner = Learner(driver, f"{address}/page.html", framed=True)
        learner.play("1-5")
        learner.find(".dw-log", "Bot played 1-2")
        turn_to_the_last_frame("scrollTo(0, 9999)")
        learner.play("1-5")
        learner.find(".dw-log", "Bot played 1-2")
        turn_to_the_last_frame("document.querySelector('iframe').remove()")
        learner.play("4-6")
        learner.find(".dw-log", "You played 4-6")


def test_a_strict_site_is_told_what_to_allow_and_that_is_enough(driver, tmp_path):
    dw.Board(START).save_html(tmp_path / "board.html", runtime=PYODIDE)
    with serving_folder(tmp_path, STRICT_POLICY) as (address, _):
        learner = Learner(driver, f"{address}/board.html")
        advice = learner.find(".dw-prompt", "must allow").text
        learner.find('.dw-table [data-piece="4-4"]')
    with serving_folder(tmp_path, with_advice(STRICT_POLICY, advice)) as (address, _):
        learner = Learner(driver, f"{address}/board.html")
        learner.play("1-5")
        learner.find(".dw-log", "Bot played 1-2")


def test_a_live_board_in_lab(driver, server):
    name = server.write(f"import domino_widgets as dw\ndw.Board({POSITION})")
    learner = Learner(
        driver, f"{server.url}/lab/workspaces/{name[:8]}/tree/{name}?token={server.token}"
    )
    idle = f"""return {SESSION}?.session?.kernel?.status === "idle"
        && !document.getElementById("jupyterlab-splash")"""
    eventually(lambda: driver.execute_script(idle), lambda: "The kernel did not start.")
    driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
    learner.play("1-5")
    learner.find(".dw-log", "Bot played 1-2")
    learner.press("Undo")
    learner.find('.dw-hand [data-piece="1-5"]')
    driver.execute_script(
        f"jupyterapp.commands.execute('docmanager:save'); return {SESSION}.shutdown()"
    )
