import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.player import Keyboard, Mouse
from support.walkthroughs import take_draw_lesson, take_lesson


def test_the_draw_lesson_by_mouse_leads_to_a_game(run):
    notebook = run('lesson = dw.Lesson("draw"); lesson')
    learner = Mouse(notebook.page.locator(".dw"))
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
    for key in ("d", "d", "x", "a", "m", "0", "0", "ArrowDown", "Escape"):
        notebook.page.keyboard.press(key)
    assert notebook.commands_run() == []
    notebook.page.keyboard.press("Shift+Enter")
    notebook.page.wait_for_function("commandsRun.includes('notebook:run-cell-and-select-next')")


@pytest.mark.parametrize(("game", "hands"), [("spinners", Mouse), ("pinochle", Keyboard)])
def test_the_other_lessons(run, game, hands):
    learner = hands(run(f'dw.Lesson("{game}")').page.locator(".dw"))
    learner.root.locator(".dw-step").first.focus()
    take_lesson(learner, game)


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
    notebook = server.open(new_page(browser, height=9000), "01-draw.ipynb")
    pictures = notebook.page.locator(".jp-OutputArea img")
    expect(pictures).to_have_count(10)
    assert all(pictures.evaluate_all("images => images.map(image => image.naturalWidth > 0)"))
    expect(notebook.page.locator(".jp-Notebook")).not_to_contain_text("widget...")
    notebook.close()
