"""An author's functions in pages, which carry their cards and are marked by the functions."""

import random
from fractions import Fraction

import pytest
from playwright.sync_api import expect
from support.fit import CHROMEBOOK
from support.learners import practise
from support.packages import PYODIDE
from support.player import Mouse

import domino_widgets as dw


def product(seed):
    a, b = random.Random(seed).sample(range(2, 99), 2)
    return dw.Question(f"What is {a} times {b}?", a * b, title="Times")


def half(seed):
    return dw.Question(
        rf"Halve $\frac{{1}}{{{seed % 50 + 2}}}$.", Fraction(1, seed % 50 + 2) / 2, title="Halves"
    )


def reply(seed):
    r = dw.deal("block", seed=seed)
    r = r.after(r.legal_moves()[0])
    return dw.Puzzle(r, "Make any move.", r.legal_moves(), title="Moving")


@pytest.mark.core
def test_a_quiz_page_resumes_and_its_hand_in_is_marked(visit, tmp_path):
    quiz = dw.Quiz([product, reply, product], mode="test", hand_in=True, variants=3, name="Ana")
    page = visit(quiz.save_html(tmp_path / "quiz.html"), **CHROMEBOOK)
    player, (first, second, third) = Mouse(page.locator(".dw")), quiz.questions
    player.sign("Ana")
    player.give(first, first.solution, "Keep this answer")
    page.reload()
    player.press("Carry on as Ana")
    player.play(second.solution[0])
    player.press("Next")
    player.give(third, 1, "Keep this answer")
    player.press("Finish")
    player.hand_in().save_as(tmp_path / "in" / "Ana.json")
    (row,) = dw.gradebook(tmp_path / "in", quiz).rows
    assert (row["Q1"], row["Q2"], row["Q3"], row["flags"]) == (1, 1, 0, "")
    player.press("Practise what I missed")
    expect(player.root).to_contain_text(quiz.deck.slots[2].card(3).prompt)


def test_a_practice_page_asks_the_cards_that_it_carries(visit, tmp_path):
    twin = dw.Practice([half, reply], seed=1, hand_in=True, name="Ana")
    page = visit(twin.save_html(tmp_path / "p.html", runtime=PYODIDE), **CHROMEBOOK)
    expect(page.locator(".dw-entry")).to_be_visible(timeout=120_000)
    player = Mouse(page.locator(".dw"))
    player.sign("Ana")
    for _ in range(3):
        expect(player.root.locator(".dw-heading")).to_have_text(twin.question.title)
        if twin.question.topic == "half":
            expect(player.root.locator("math mfrac")).to_be_visible()
            player.answer(str(twin.question.solution))
        else:
            player.give(twin.question, twin.question.solution)
        player.expect_remark("right", "Right")
        practise(twin, 1)
        player.press("Next")
    player.use(player.root.locator(".dw-mastery"))
    expect(player.root.locator(".dw-rules li")).to_contain_text(["Halves", "Moving"])
    with page.expect_download() as downloading:
        player.press("Hand in")
    downloading.value.save_as(tmp_path / "in" / "Ana.json")
    (row,) = dw.gradebook(tmp_path / "in", topics=[half, reply]).rows
    assert (row["answered"], row["flags"]) == (3, "")
