"""Tactics and the second Draw lesson, played in JupyterLab and as exported pages."""

import pytest
from playwright.sync_api import expect
from support.games import GAMES
from support.player import Mouse
from support.suites import represented_by

import domino_widgets as dw

WATCH = """root => { window.endings = new Set(); new MutationObserver(() =>
  endings.add(root.querySelector(".dw-ending")?.textContent ?? "")
).observe(root, {childList: true, subtree: true}) }"""


def fail_then_solve(learner, card):
    moves = map(str, card.position.legal_moves())
    wrong = min(moves, key=lambda move: len(card.refutation(move)) or 99)
    hand = learner.pieces("hand")
    learner.root.evaluate(WATCH)
    learner.patient = True
    learner.play(wrong)
    ending = card.refutation(wrong)[-1]["outcome"]["title"]
    assert any(ending in text for text in learner.page.evaluate("[...endings]"))
    assert learner.pieces("hand") == hand
    learner.expect_remark("wrong", "Here is how that can go wrong")
    learner.patient = False
    learner.play(card.solution[0])
    learner.expect_remark("right", card.idea)
    expect(learner.root.locator(".dw-ending")).to_be_visible()


@pytest.mark.parametrize("game", represented_by("block", GAMES))
def test_a_tactic_in_a_page(visit, tmp_path, game):
    quiz = dw.Quiz(f"{game}/tactic", count=1, seed=3)
    page = visit(quiz.save_html(tmp_path / "a.html"))
    fail_then_solve(Mouse(page.locator(".dw")), quiz.questions[0])


def test_a_tactic_in_lab(run):
    notebook = run('dw.Quiz("draw/tactic", count=1, seed=3)')
    fail_then_solve(Mouse(notebook.page.locator(".dw")), dw.question("draw/tactic", seed=3))


def test_reading_the_table_in_a_page(visit, tmp_path):
    lesson = dw.Lesson("draw/reading-the-table")
    learner = Mouse(visit(lesson.save_html(tmp_path / "a.html")).locator(".dw"))
    for card in lesson.steps:
        learner.give(card, card.solution)
        expect(learner.remark).to_have_attribute("data-tone", "right")
        learner.use(learner.root.locator(".dw-reply .dw-primary"))
    expect(learner.root).to_contain_text("Block when your hand is the lightest")
