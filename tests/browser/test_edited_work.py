"""A half-done test is edited and everything is restarted, in real hosts. The mark is the same."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.lms import DATA, SCORE, STATUS, fake_lms
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
KEEP = "Keep this answer"
TOP = 'format = 1\ntitle = "Week 1"\nmode = "test"\nhand_in = true\n'
BAD = '[[question]]\nprompt = "A bad question?"\nsolution = 1\n'
HALF = '[[question]]\nprompt = "Half of 5?"\nsolution = {}\n'
WHICH = """[[question]]
id = "lead"
prompt = "Which tile leads?"
solution = "{0}"
choices = ["{0}", "any"]
"""
LAST = '[[question]]\nprompt = "Six and six?"\nsolution = 12\n'
SET = TOP + BAD + HALF.format(2) + WHICH.format("the double") + LAST
EDITED = TOP + WHICH.format("The double") + HALF.format(2.5) + LAST


def quiz_of(text):
    Path("week1.toml").write_text(text)
    return dw.Quiz.load("week1.toml")


def turn_to(learner, number):
    learner.use(learner.root.locator(".dw-step").nth(number - 1))
    expect(learner.root).to_contain_text(f"Question {number} of")


def begin(learner):
    for number, typed in ((1, "1"), (2, "2.5")):
        turn_to(learner, number)
        learner.root.locator("input").fill(typed)
        learner.press(KEEP)
    expect(learner.remark).to_contain_text("whole number")
    learner.root.locator("input").fill("")
    turn_to(learner, 3)
    learner.press("the double")


def finish(learner):
    turn_to(learner, 1)
    expect(learner.remark).to_contain_text("needs a new answer")
    expect(learner.root.locator(".dw-warning")).to_contain_text("Look again at: 1.")
    expect(learner.root.locator(".dw-step[data-state=answered]")).to_have_count(1)
    learner.press("The double")
    turn_to(learner, 3)
    learner.press("Finish")
    learner.confirm("Hand in")
    expect(learner.root).to_contain_text("You scored 2 out of 3")


def assert_marked(learner):
    box = learner.root.locator("textarea")
    expect(box).to_contain_text("DOMINO1:")
    Path("pasted.txt").write_text(box.input_value())
    (row,) = dw.gradebook("pasted.txt", quiz_of(EDITED)).rows
    assert (row["name"], row["score"], row["out of"], row["flags"]) == ("Ana", 2, 3, "")


def test_in_jupyterlab(run, server):
    file = server.folder / "edited-week.toml"
    file.write_text(SET)
    notebook = run(f"dw.Quiz.load({file.name!r})")
    learner = Mouse(notebook.page.locator(".dw"))
    learner.sign("Ana")
    begin(learner)
    expect(learner.root.locator(".dw-choice[data-state=chosen]")).to_be_visible()
    file.write_text(EDITED)
    notebook.restart()
    notebook.wait_until_idle()
    notebook.run_all()
    learner.press("Carry on as Ana")
    finish(learner)
    assert_marked(learner)


@pytest.mark.parametrize("in_a_course", [False, True])
def test_in_a_page(visit, tmp_path, in_a_course):
    def published(text):
        if in_a_course:
            dw.Course("Unit", [quiz_of(text)]).save_site(tmp_path)
        else:
            quiz_of(text).save_html(tmp_path / "quiz.html")
        (file,) = tmp_path.glob("test-*.html" if in_a_course else "quiz.html")
        page.goto(f"{address}/{file.name}")
        return Mouse(page.locator(".dw"))

    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/")
        learner = published(SET)
        learner.sign("Ana")
        begin(learner)
        learner = published(EDITED)
        learner.press("Carry on as Ana")
        finish(learner)
        assert_marked(learner)


def test_in_a_scorm_package(browser, tmp_path):
    with fake_lms(browser, tmp_path) as lms:
        lms.upload(quiz_of(SET).export("week1.zip", format="scorm"))
        visit = lms.open()
        begin(visit.learner)
        visit.leave()
        lms.upload(quiz_of(EDITED).export("week1.zip", format="scorm"))
        visit = lms.open()
        finish(visit.learner)
        assert visit.leave()[SCORE] == "66.67"


def test_a_page_opens_storage_in_format_3(visit, tmp_path):
    quiz_of(EDITED).save_html(tmp_path / "quiz.html")
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/")
        kept = json.loads((SAMPLES / "page-storage-3.json").read_bytes())
        page.evaluate("kept => Object.assign(localStorage, kept)", kept)
        page.goto(f"{address}/quiz.html")
        learner = Mouse(page.locator(".dw"))
        learner.press("Carry on as Ana")
        finish(learner)


def test_a_package_opens_scorm_data_in_version_2(browser, tmp_path):
    with fake_lms(browser, tmp_path) as lms:
        kept = (SAMPLES / "scorm-suspend-data-2.txt").read_text().strip()
        lms.records["7"] = {DATA: kept, STATUS: "incomplete"}
        lms.upload(quiz_of(EDITED).export("week1.zip", format="scorm"))
        finish(lms.open().learner)
