"""What a pupil types or ticks in a test is what is marked, however they move on."""

import pytest
from playwright.sync_api import expect
from support.player import Mouse

import domino_widgets as dw

# A window that has lost the focus, as to a browser's list of downloads, is told of no blur.
UNFOCUSED = """for (const type of ["blur", "focusout"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true)"""
SUMS = {"Six and six?": 12, "Five and two?": 7}
QUIZ = f'dw.Quiz([dw.Question(*each) for each in {SUMS}.items()], mode="test")'


class Script(Mouse):
    """Clicks as a browser's add-on does, where nothing deferred runs until the click is over."""

    def use(self, control):
        control.evaluate("control => control.click()")


def type_and_move_on(learner):
    for typed, onward in (("12", "Skip"), ("7", "Finish")):
        learner.root.locator("input").fill(typed)
        learner.press(onward)
    expect(learner.root).to_contain_text("You have answered 2 of 2")
    Mouse(learner.root).confirm("End the test")
    expect(learner.root).to_contain_text("You scored 2 out of 2")


@pytest.fixture
def page(visit, tmp_path):
    quiz = dw.Quiz([dw.Question(*each) for each in SUMS.items()], mode="test")
    return visit(quiz.save_html(tmp_path / "test.html"))


@pytest.mark.core
def test_with_a_mouse(page):
    type_and_move_on(Mouse(page.locator(".dw")))


def test_with_clicks_from_a_script(page):
    type_and_move_on(Script(page.locator(".dw")))


def test_with_clicks_from_a_script_in_a_notebook(run):
    type_and_move_on(Script(run(QUIZ).page.locator(".dw")))


def test_in_a_window_without_the_focus(page):
    page.evaluate(UNFOCUSED)
    type_and_move_on(Mouse(page.locator(".dw")))


def test_an_unreadable_answer_stops_a_click_from_a_script(page):
    learner = Script(page.locator(".dw"))
    learner.root.locator("input").fill("l2")
    learner.press("Skip")
    expect(learner.root).to_contain_text("so it was not kept")
    expect(learner.root).to_contain_text("Question 1 of 2")


def test_the_box_takes_no_typing_while_its_page_is_turning(run, server):
    notebook = run(f"quiz = {QUIZ}; quiz")
    learner = Mouse(notebook.page.locator(".dw"))
    box = learner.root.locator("input")
    with server.busy(notebook):
        box.fill("12")
        learner.button("Skip").click()
        box.click(force=True)
        notebook.page.keyboard.type("3")
        assert box.input_value() == "12"
    expect(learner.root).to_contain_text("Five and two?")
    box.fill("7")
    learner.press("Finish")
    assert notebook.python("quiz.solved") == [1, 2]


def test_a_slip_that_is_put_right_before_python_replies_counts(run, server):
    notebook = run(f"quiz = {QUIZ}; quiz")
    learner = Mouse(notebook.page.locator(".dw"))
    with server.busy(notebook):
        for typed in ("12q", "12"):
            learner.root.locator("input").fill(typed)
            notebook.page.keyboard.press("Enter")
        learner.button("Skip").click()
    expect(learner.root).to_contain_text("Five and two?")
    assert notebook.python("quiz.solved") == [1]


@pytest.mark.parametrize("long_wait", [False, True])
def test_a_slip_that_is_put_right_counts_outside_a_test_too(run, server, long_wait):
    notebook = run('quiz = dw.Quiz([dw.Question("Six and six?", 12)]); quiz')
    learner = Mouse(notebook.page.locator(".dw"))
    with server.busy(notebook):
        for typed in ("12q", "12"):
            learner.root.locator("input").fill(typed)
            notebook.page.keyboard.press("Enter")
            if long_wait:
                expect(learner.root).to_contain_text("Python is not answering")
    learner.expect_remark("right", "")
    assert notebook.python("quiz.score") == 1


def test_an_unreadable_answer_stops_the_page_however_long_python_takes(run, server):
    notebook = run(QUIZ)
    learner = Mouse(notebook.page.locator(".dw"))
    with server.busy(notebook):
        learner.root.locator("input").fill("12q")
        learner.button("Skip").click()
        expect(learner.root).to_contain_text("Python is not answering")
        learner.root.locator(".dw-step").nth(1).click()
    notebook.python("0")
    expect(learner.root).to_contain_text("so it was not kept")
    learner.expect_remark("plain", "type one whole number")
    type_and_move_on(learner)


def test_what_is_typed_in_a_notebook_survives_a_reload(run):
    notebook = run(f"quiz = {QUIZ}; quiz")
    notebook.page.locator(".dw input").fill("12")
    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_until_idle()
    assert notebook.python("quiz.solved") == [1]


def test_an_answer_typed_again_replaces_another_tabs(page):
    other = page.context.new_page()
    other.goto(page.url)
    first, second = Mouse(page.locator(".dw")), Mouse(other.locator(".dw"))
    for learner, typed in ((first, "12"), (second, "14")):
        learner.root.locator("input").fill(typed)
        learner.press("Keep this answer")
    first.hear_from(second)
    first.root.locator("input").fill("12")
    first.press("Next")
    first.press("Back")
    expect(first.root).to_contain_text("Your answer: 12.")


@pytest.fixture
def picking(visit, tmp_path):
    position = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5 1-3", "6-6"])
    fit = dw.Question("Which fit? " + "Look well. " * 20, "5-5 2-5", pick=True, position=position)
    file = dw.Quiz([fit], mode="test").save_html(tmp_path / "picks.html")
    return Mouse(visit(file, width=375, height=560).locator(".dw"))


def test_tiles_hold_still_on_a_phone_while_they_are_picked(picking):
    picking.tile("5-5").evaluate("tile => tile.scrollIntoView({ block: 'end' })")
    before = picking.tile("1-3").bounding_box()
    Script(picking.root).use(picking.tile("5-5"))
    expect(picking.root).to_contain_text("Your answer: 5-5")
    assert picking.tile("1-3").bounding_box() == before


def test_the_ticked_tiles_are_the_answer_that_stands(picking):
    ticked = picking.root.locator(".dw-picked")
    picking.tile("1-3").click()
    picking.page.keyboard.press("Escape")
    expect(ticked).to_have_count(1)
    picking.press("None of them")
    expect(ticked).to_have_count(0)
    picking.press("Keep this answer")
    expect(picking.root).to_contain_text("Your answer: none")


def test_one_button_stands_out_before_an_answer_is_kept_and_after(page, picking):
    typing = Mouse(page.locator(".dw"))
    green = [each.root.locator(".dw-primary:visible") for each in (typing, picking)]
    for button in green:
        expect(button).to_have_text(["Keep this answer"])
    typing.root.locator("input").fill("12")
    typing.press("Keep this answer")
    expect(green[0]).to_have_text(["Next"])
    picking.press("None of them")
    expect(green[1]).to_have_text(["Finish"])


def test_a_tests_lines_are_coloured_only_once_it_has_ended(page):
    learner = Mouse(page.locator(".dw"))
    for typed, onward in (("12", "Skip"), ("8", "Finish")):
        learner.root.locator("input").fill(typed)
        learner.press(onward)
    lines = learner.root.locator(".dw-standings li")
    colours = "lines => new Set(lines.map((line) => getComputedStyle(line).color)).size"
    expect(lines).to_have_text(["answered", "answered"])
    assert lines.evaluate_all(colours) == 1
    learner.confirm("End the test")
    expect(lines).to_have_text(["right", "wrong"])
    assert lines.evaluate_all(colours) == 2


def test_a_kept_answer_is_back_in_its_box_and_is_not_sent_again(page):
    learner = Mouse(page.locator(".dw"))
    learner.root.locator("input").fill("7")
    learner.press("Keep this answer")
    answers = "() => JSON.stringify(localStorage).split('answer').length"
    before = page.evaluate(answers)
    page.reload()
    expect(learner.root.locator("input")).to_have_value("7")
    learner.root.locator("input").focus()
    learner.press("Next")
    expect(learner.root.locator("input")).to_have_value("")
    learner.press("Back")
    expect(learner.root.locator("input")).to_have_value("7")
    assert page.evaluate(answers) == before > 1
