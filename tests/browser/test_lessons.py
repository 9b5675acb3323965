import shutil

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.player import Keyboard, Mouse
from support.walkthroughs import take_draw_lesson, take_lesson

import domino_widgets as dw


@pytest.mark.core
def test_the_draw_lesson_by_mouse_leads_to_a_game(run):
    notebook = run('lesson = dw.Lesson("draw"); lesson')
    learner = Mouse(notebook.page.locator(".dw"), patient=True)
    take_draw_lesson(learner)
    assert notebook.python("lesson.solved") == list(range(1, 9))
    learner.press("Play a real game")
    learner.any_move()
    expect(learner.root.locator(".dw-log")).to_contain_text("You ")


def test_the_draw_lesson_by_keyboard_triggers_no_lab_command(run):
    notebook = run('dw.Lesson("draw")', "'the next cell'")
    learner = Keyboard(notebook.page.locator(".dw"))
    learner.root.locator(".dw-step").first.focus()
    notebook.watch_commands()
    take_draw_lesson(learner)
    for key in ("d", "d", "x", "a", "m", "0", "0", "ArrowDown", "Escape", "Control+z"):
        notebook.page.keyboard.press(key)
    notebook.page.keyboard.press("Shift+Enter")
    expect(learner.root).to_contain_text("would lose your work")
    assert notebook.commands_run() == []
    notebook.page.keyboard.press("Shift+Enter")
    notebook.page.wait_for_function("commandsRun.includes('notebook:run-cell-and-select-next')")


@pytest.mark.parametrize(
    ("game", "hands"),
    [("spinners", Mouse), ("pinochle", Keyboard)],
)
def test_the_other_lessons(run, game, hands):
    learner = hands(run(f'dw.Lesson("{game}")').page.locator(".dw"))
    learner.root.locator(".dw-step").first.focus()
    take_lesson(learner, game)


@pytest.mark.core
def test_a_quiz_answered_wrongly_and_rightly(run):
    notebook = run('quiz = dw.Quiz("draw/blocked-score", count=2, seed=4); quiz')
    learner = Mouse(notebook.page.locator(".dw"))
    first, second = notebook.python("[each.solution for each in quiz.questions]")
    own = notebook.python("min(hand.pips for hand in quiz.questions[0].position.hands)")
    learner.answer(str(first + own))
    learner.expect_remark("wrong", "score for going out")
    learner.answer(str(first))
    learner.expect_remark("right", f"= {first}")
    learner.press("Next")
    learner.answer(str(second))
    learner.press("See the result")
    expect(learner.root).to_contain_text("You scored 1 out of 2")
    assert notebook.python("quiz.score") == 1


def test_an_unrun_notebook_shows_pictures_and_nothing_broken(browser, server):
    # Under another name it is the user's own, and does not run by itself.
    shutil.copy(server.folder / "01-draw.ipynb", server.folder / "unrun.ipynb")
    notebook = server.open(new_page(browser, height=9000), "unrun.ipynb")
    pictures = notebook.page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(5)  # Four widgets and a position.
    assert all(pictures.evaluate_all("images => images.map(image => image.naturalWidth > 0)"))
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text("widget...")
    notebook.close()


@pytest.mark.core
def test_answers_are_found_again_after_the_kernel_restarts(run):
    notebook = run('quiz = dw.Quiz("draw/blocked-score", hand_in=True, save="week1.json"); quiz')
    learner = Mouse(notebook.page.locator(".dw"))
    learner.sign("Ana")
    solutions = "[each.solution for each in quiz.questions]"
    before = notebook.python(solutions)
    learner.answer(str(before[0]))
    learner.press("Next")
    learner.answer("9999")
    notebook.restart()
    notebook.run_all()
    learner.press("Carry on as Ana")
    expect(learner.root.locator(".dw-step").first).to_have_attribute("data-state", "right")
    learner.expect_remark("wrong", "Not quite")
    assert notebook.python(solutions) == before
    learner.use(learner.root.locator(".dw-step").last)
    learner.settle()
    learner.press("Finish")
    (row,) = dw.gradebook(learner.hand_in().path()).rows
    assert (row["name"], row["score"], row["flags"]) == ("Ana", 1, "")


@pytest.mark.hosts
def test_an_export_plays_in_jupyterquiz(run):
    notebook = run(
        'mine = dw.Question("Is it $5 or $6 [a](page.html) </script>?", "b", choices=["a", "b"])',
        'quiz = dw.Quiz(["draw/blocked-score", mine, "draw/which-fit"], seed=1)',
        'import jupyterquiz; jupyterquiz.display_quiz(str(quiz.export("quiz.json")))',
    )
    page = notebook.page
    number, choice, _ = (page.locator("div.Quiz[data-qnum]").nth(n) for n in range(3))
    expect(number.locator("img")).to_have_js_property("naturalWidth", 720)
    solution = notebook.python("quiz.questions[0].solution")
    for typed, reply in ((9999, "Not quite"), (solution, f"= {solution}")):
        number.locator("input").fill(str(typed))
        number.locator("input").press("Enter")
        expect(number.locator(".Feedback")).to_contain_text(reply)
    expect(choice).to_contain_text("Is it $5 or $6 a </script>?")
    choice.get_by_text("b", exact=True).click()
    expect(choice.locator(".Feedback")).to_contain_text("Right")
