"""Whole lessons as a learner takes them, wrong turns included."""

from playwright.sync_api import expect


def take_draw_lesson(learner):
    def solved(words, then="Next"):
        learner.expect_remark("right", words)
        learner.press(then)

    learner.play("5-6")
    learner.expect_remark("wrong", "highest double dealt must lead")
    learner.play("2-2")
    solved("That's the lead")

    learner.play("2-5 left")
    learner.expect_remark("wrong", "legal move")
    learner.press("Hint")
    learner.press("Another hint")
    expect(learner.root.locator(".dw-spotlit")).to_have_count(2)
    learner.play("3-4 right")
    solved("now shows 4")

    learner.press("Yes")
    learner.expect_remark("wrong", "both sides")
    learner.press("No")
    solved("never branches")

    learner.play("pass")
    learner.expect_remark("wrong", "only when the boneyard is empty")
    for move in ("draw", "draw", "0-4 right"):
        learner.play(move)
    solved("Keep drawing")

    learner.play("2-5 left")
    assert "2-3" in learner.pieces("table")
    learner.play("3-3 left")
    assert learner.pieces("hand") == []
    solved("30 points")

    assert len(learner.pieces("table")) < 11
    learner.play("pass")
    assert len(learner.pieces("table")) == 11
    solved("blocked")

    learner.answer("dd")
    learner.expect_remark("plain", "not one whole number")
    learner.answer("104")
    learner.expect_remark("wrong", "must be subtracted")
    learner.answer("94 points")
    solved("31 + 38 + 35 − 10 = 94")

    learner.play("2-5 left")
    learner.expect_remark("wrong", "usually weaker")
    learner.play("5-5 left")
    solved("Good choice", then="Finish")

    expect(learner.root).to_contain_text("you have solved every step")
    expect(learner.root.locator(".dw-prose li")).to_have_count(7)
