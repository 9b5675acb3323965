"""Outside a test the first try is the mark, so no slip of the hand may spend or lose it."""

import pytest
from playwright.sync_api import expect
from support.player import Mouse

import domino_widgets as dw

TABLE = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5 1-3", "6-6"])
SUM = dw.Question("Six and six?", 12, position=TABLE)
MELD = dw.question("pinochle/find-a-meld", seed=1)
PICK = dw.Question("Which fit?", "5-5 2-5", pick=True, position=TABLE)
# They come at one moment and on one spot, however slow this machine is. Any other comes later.
TWO_CLICKS = """(root, [first, second, detail]) => {
  let now = 10000;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  for (const selector of [first, second]) {
    root.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  }
  now += 5000;
}"""


@pytest.fixture
def sit(visit, tmp_path):
    def sit(*cards):
        return Mouse(visit(dw.Quiz(list(cards)).save_html(tmp_path / "quiz.html")).locator(".dw"))

    return sit


def test_enter_twice_on_a_tile_does_not_choose_its_end(sit):
    learner = sit(dw.Puzzle(TABLE, "Play 2-5 on the 2.", "2-5 right"), SUM)
    learner.root.evaluate(TWO_CLICKS, ['.dw-hand [data-piece="2-5"]', ".dw-open", 0])
    expect(learner.root).to_contain_text("double press")
    learner.end("right").press("Enter")
    expect(learner.root.locator(".dw-step").first).to_have_attribute("data-state", "right")


def test_a_second_tap_on_next_does_not_answer_the_question_that_comes_under_it(sit):
    learner = sit(SUM, dw.Question("Is 3 odd?", "Yes", choices=["No", "Yes"]))
    learner.root.evaluate(TWO_CLICKS, ["[data-action=go]", ".dw-choice", 1])
    expect(learner.root).to_contain_text("double click")
    learner.press("Yes")
    expect(learner.root.locator(".dw-step").last).to_have_attribute("data-state", "right")


@pytest.mark.parametrize("tile", ["2-5", "1-3"], ids=["fits both ends", "fits neither"])
def test_in_a_test_any_tile_asks_for_its_end_and_is_not_dropped_unasked(visit, tmp_path, tile):
    quiz = dw.Quiz([dw.question("draw/draw-or-pass", position=TABLE), SUM], mode="test")
    learner = Mouse(visit(quiz.save_html(tmp_path / "test.html")).locator(".dw"))
    learner.use(learner.tile(tile))
    expect(learner.root.locator(".dw-open")).to_have_count(2)
    for way_off in (learner.button("Skip"), learner.root.locator(".dw-step").last):
        learner.use(way_off)
        learner.press("Cancel")
    learner.use(learner.end("right"))
    expect(learner.remark).to_contain_text(f"Your answer: {tile} on the 2.")
    learner.press("Next")
    expect(learner.root).to_contain_text("Question 2 of 2")


@pytest.mark.parametrize("card", [SUM, PICK, MELD], ids=["typed", "picked", "meld"])
def test_leaving_an_answer_unchecked_asks_first(sit, card):
    learner = sit(card, dw.Question("Five and two?", 7))
    learner.page.set_viewport_size({"width": 375, "height": 560})
    if card is SUM:
        learner.root.locator("input").fill("12")
    else:
        learner.root.locator(".dw-hand button").first.click()
    learner.press("Skip")
    expect(learner.dialog).to_contain_text("You have not finished giving your answer")
    learner.press("Cancel")
    learner.confirm("Skip")
    learner.answer("8")
    learner.press("See the result")
    expect(learner.root).to_contain_text("You scored 0 out of 2")
