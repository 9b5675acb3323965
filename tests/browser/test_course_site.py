"""A learner's way through a course's site."""

import re

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.fit import CHROMEBOOK, misfits
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder
from support.webdriver import Learner, firefox

import domino_widgets as dw

LAST_TILE = dw.position("draw", line="5-4 4-4", hands=["1-5", "1-2 6-6"], seed=1)
TILES, HALVES = dw.Question("Tiles?", 28), dw.Question("Halves?", 2)
REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""


def states(page):
    return expect(page.locator(".dw-state"))


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def learner_in(page):
    return Mouse(page.locator(".dw"))


def test_progress_is_shown_and_outlives_a_new_export(visit, tmp_path):
    lesson = dw.Lesson([dw.Note("Read this."), TILES, HALVES], title="Counting")
    replay = {"item": dw.Replay(LAST_TILE.after("1-5")), "title": "Going out"}
    items = [lesson, dw.Quiz([TILES, HALVES], title="Check"), replay, dw.Board(LAST_TILE), HALVES]
    dw.Course("Year 7", items, introduction="**Hello**").save_site(tmp_path, runtime=PYODIDE)
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/", **CHROMEBOOK)
        states(page).to_have_text(["Not started"] * 5)
        follow(page, "Start: Counting")
        learner = learner_in(page)
        learner.press("Next")
        learner.answer("28")

        follow(page, "Next: Check")
        learner.answer("27")
        learner.press("Skip")
        learner.answer("2")
        learner.press("See the result")
        assert barriers(page.locator("html")) == []
        with page.expect_navigation():
            learner.use(learner.button("Next: Going out"))

        learner.settle()
        expect(learner.root.locator(".dw-title")).to_contain_text("Going out")
        assert misfits(learner.root) == []
        page.keyboard.press("End")
        expect(learner.root.locator(".dw-outcome")).to_be_visible()
        follow(page, "Next: Play Draw")
        learner.play("1-5")
        expect(learner.root.locator(".dw-outcome")).to_be_visible(timeout=120_000)
        assert misfits(learner.root) == []

        follow(page, "Contents")
        so_far = ["Begun", "Done: 1 of 2 right", "Done", "Done", "Not started"]
        states(page).to_have_text(so_far)
        expect(page.locator(".dw-so-far")).to_have_text("3 of 5 done")
        expect(page.get_by_role("img", name="Stars: 6")).to_be_visible()
        expect(page.get_by_role("img", name="3 of 6 stars")).to_be_visible()
        assert barriers(page.locator("html")) == []
        follow(page, "Carry on: Halves?")
        learner.answer("2")

        items[1] = dw.Quiz([TILES, HALVES], title="A new name")
        again = dw.Course("Year 8", [dw.Note("New", title="Welcome"), *reversed(items)])
        again.save_site(tmp_path, runtime=PYODIDE)
        page.goto(f"{address}/index.html")
        states(page).to_have_text(["Not started", "Done", *so_far[-2::-1]])
        follow(page, "Carry on: Counting")
        expect(learner.root.locator(".dw-title")).to_contain_text("Step 2 of 3")
        follow(page, "Previous: A new name")
        expect(learner.root).to_contain_text("1 out of 2")
        learner.confirm("Start again")
        follow(page, "Contents")
        expect(page.locator(".dw-state").nth(4)).to_have_text("Not started")


def test_a_tests_mark_is_not_shown_to_whoever_comes_next(visit, tmp_path):
    named = dw.Quiz([TILES], mode="test", hand_in=True, title="骨牌 " + "long " * 20)
    items = [{"section": "Tests", "description": "Two."}, named, dw.Quiz([HALVES], mode="test")]
    index = dw.Course("Year 7", items).save_site(tmp_path)
    page = visit(index, width=360, height=740, color_scheme="dark")
    contents = page.context.new_page()
    contents.goto(index.as_uri())
    page.bring_to_front()  # A tab at the back is drawn slowly, and each click would wait for it.
    follow(page, "Start:")
    learner = learner_in(page)
    learner.sign("Ana")
    learner.give(TILES, 28, "Keep this answer")
    learner.press("Finish")
    expect(learner.root.get_by_role("button", name=re.compile("^Next:"))).to_have_count(0)
    states(contents).to_have_text(["Begun by Ana", "Not started"])
    learner.hand_in()
    states(contents).to_have_text(["Done by Ana", "Not started"])

    follow(page, "Next: Quiz")
    learner.give(HALVES, 2, "Keep this answer")
    learner.press("Finish")
    learner.confirm("End the test")
    states(contents).to_have_text(["Done by Ana", "Done"])
    assert barriers(page.locator("html")) == []
    follow(page, "End of the course")
    expect(page.locator(".dw-so-far")).to_contain_text("All done")
    assert barriers(page.locator("html")) == []

    follow(page, "骨牌")
    learner.use(learner.root.get_by_role("button", name=re.compile("omeone else")))
    states(contents).to_have_text(["Not started", "Done"])


def test_with_storage_refused_the_learner_is_told_and_can_go_everywhere(visit, tmp_path):
    index = dw.Course("Year 7", [TILES, dw.Lesson("draw", step=7)]).save_site(tmp_path)
    page = visit("about:blank", **CHROMEBOOK)
    page.context.add_init_script(REFUSE_STORAGE)
    page.goto(index.as_uri())
    expect(page.locator("main")).to_contain_text("is not keeping your work")
    states(page).to_have_text(["", ""])
    follow(page, "Start:")
    learner_in(page).answer("28")
    learner_in(page).expect_remark("right", "Right")
    follow(page, "Next:")
    assert misfits(learner_in(page).root) == []


def test_practice_reports_the_rules_learnt(visit, tmp_path):
    practice = dw.Practice(["draw/blocked-score"], seed=1)
    dw.Course("Year 7", [practice]).save_site(tmp_path, runtime=PYODIDE)
    with serving_folder(tmp_path) as (address, _):
        page = visit(f"{address}/", **CHROMEBOOK)
        follow(page, "Start:")
        expect(page.locator(".dw-title")).to_contain_text("Question 1", timeout=120_000)
        learner = learner_in(page)
        learner.give(practice.question, practice.question.solution)
        learner.expect_remark("right", "Right")
        assert misfits(learner.root) == []
        follow(page, "Contents")
        states(page).to_have_text(["0 of 1 learnt"])


@pytest.mark.hosts
def test_the_contents_learn_of_work_where_each_file_has_its_own_storage(tmp_path):
    # As people have Firefox. Its driver would let all files share their storage.
    usual = {"security.fileuri.strict_origin_policy": True, "remote.prefs.recommended": False}
    items = [{"item": dw.Quiz([TILES]), "id": "quiz"}, HALVES]
    index = dw.Course("Year 7", items).save_site(tmp_path / "site")
    with firefox(tmp_path, usual) as driver:
        learner = Learner(driver, index.with_name("quiz.html").as_uri())
        learner.write("28", "Check")
        learner.find(".dw-remark[data-tone=right]")
        driver.switch_to.new_window("tab")
        Learner(driver, index.as_uri()).find(".dw-state", "Done: 1 of 1 right")
        names = driver.execute_script("return Object.keys(localStorage)")
        assert [name.split()[0] for name in names] == ["domino-widgets-course"]
