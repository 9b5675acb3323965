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
    learner.expect_remark("plain", "type one whole number")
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


# What a learner does in each step. A leading "!" marks a wrong try.
SCRIPTS = {
    "draw": [
        "play 2-2",
        "!play 2-5 left; play 3-4 right",
        "!press Yes; press No",
        "play draw; play draw; play 0-4",
        "play 2-5 left; play 3-3 left",
        "play pass",
        "answer 94",
        "play 5-5 left",
    ],
    "block": ["!play 0-0; play 3-6", "!play 0-0; play pass", "play 4-4", "answer 19", "answer 12"],
    "fives": [
        "!play 5-6; play 4-6",
        "play 1-3",
        "play 4-4",
        "!play 3-5 left; play 3-5 up",
        "!answer 6; answer 9",
        "answer 20",
    ],
    "spinners": [
        "!play draw; play 9-9",
        "play S-S",
        "!play pass; play draw; play pass; play draw; play 9-9",
        "play 2-9",
        "play 5-7",
        "play 4-4; play 3-4",
        "play 5-S on 4-9",
        "play 2-6; play 3-S",
        "play 5-S on 1-6",
        "play draw; !play draw; play pass",
        "play 6-6",
        "play pass",
        "!answer 32; answer 42",
        "!press You; press Bot 2",
    ],
    "pinochle": [
        "pick 0-3 1-6 3-3 5-6",
        "!play done; play meld 2-3 3-3 3-4",
        "play meld 4-4 5-5 6-6",
        "play meld 2-6 3-6 4-6",
        "!answer 3; answer 5",
        "answer 4",
        "play meld 1-5 2-5 3-5; play done",
        "pick 0-3 2-3 3-3",
        "play 0-5",
        "press You",
        "play 3-3",
        "play 5-6",
        "!answer 1; answer 24",
        "!press You; press Nobody yet",
    ],
    "train": [
        "pick 3-12 7-12",
        "!play 5-12 mexican; play 5-12 train 0",
        "!play 2-8; play 9-12",
        "!play pass; play draw; play pass",
        "!play 3-7; play 2-8",
        "!play 1-9; play 4-10",
        "play 4-4; play 4-8",
        "!play 4-8; play 3-7",
        "play 6-6",
        "!answer 3; answer 29",
        "!answer 2; answer 5",
        "!play 2-7; play 10-11",
    ],
}


def take_lesson(learner, game, look=lambda: None):
    for number, step in enumerate(SCRIPTS[game], 1):
        look()
        for line in step.split("; "):
            verb, _, what = line.lstrip("!").partition(" ")
            getattr(learner, verb)(what, *["Check"] * (verb == "pick"))
            expect(learner.remark).to_have_attribute(
                "data-tone", "wrong" if line.startswith("!") else "right"
            )
        look()
        learner.press("Next" if number < len(SCRIPTS[game]) else "Finish")
    expect(learner.root).to_contain_text("you have solved every step")
