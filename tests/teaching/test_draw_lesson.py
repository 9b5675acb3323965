import re

import pytest
from support.games import blocked_round
from support.screens import screen, send, tiles_named

import domino_widgets as dw

STEPS = dw.Lesson("draw").steps
SOLUTIONS = [
    ["2-2"],
    ["3-4"],
    ["No"],
    ["draw", "draw", "0-4"],
    ["2-5", "3-3"],
    ["pass"],
    [94],
    ["5-5"],
]


def test_every_step_accounts_for_the_whole_set():
    for step in STEPS:
        played = step.position
        assert sum(map(len, played.hands)) + len(played.boneyard) + len(played.line) == 28


def test_the_positions_are_the_ones_described():
    assert len(STEPS[0].position.boneyard) == 14
    assert [STEPS[n].position.ends for n in (1, 2, 3, 5)] == [(5, 3), (2, 5), (3, 0), (0, 0)]
    assert str(STEPS[4].position.hands[0]) == "2-5 3-3"
    assert STEPS[5].position.after("pass") == STEPS[6].position == blocked_round()
    assert STEPS[7].position.ends[0] == 5


def test_the_lesson_can_be_finished():
    lesson = dw.Lesson("draw")
    for number, answers in enumerate(SOLUTIONS, 1):
        for answer in answers:
            assert number not in lesson.solved
            assert lesson.submit(answer, number).correct
    assert (lesson.solved, lesson.score) == (tuple(range(1, 9)), 8)
    lesson.number = 9
    assert screen(lesson)["deck"]["recap"].count("<li>") == 7


@pytest.mark.parametrize(
    ("number", "answer", "reason"),
    [
        (1, "1-1", "highest double dealt must lead.*lower one"),
        (2, "4-4", "has neither"),
        (2, "2-5", "legal move, but the ends would show 2 and 3"),
        (3, "yes", "a tile on both sides"),
        (4, "pass", "only when the boneyard is empty"),
        (6, "draw", "nothing to draw"),
        (7, 104, "score for going out"),
        (7, 114, "You added"),
        (7, 74, "three times"),
        (7, 10, "winner's own hand"),
        (8, "2-5", "legal, but usually weaker.*10 points"),
    ],
)
def test_a_wrong_try_gets_its_own_reason_and_changes_nothing(number, answer, reason):
    lesson = dw.Lesson("draw", step=number)
    before = screen(lesson)["scene"]
    verdict = lesson.submit(answer)
    assert (verdict.correct, verdict.counted) == (False, True)
    assert re.search(reason, verdict.feedback)
    assert screen(lesson)["scene"] == before


def test_step_6_folds_the_line_then_shows_all_the_zeros_but_no_score():
    lesson = dw.Lesson("draw", step=6)
    assert "fold" in screen(lesson)["scene"]["table"]["wide"]
    shown = send(lesson, "move", move="pass")
    table = shown["scene"]["table"]
    assert "fold" not in table["wide"]
    lit = [name for name, piece in table["pieces"].items() if piece.get("mark") == "lit"]
    assert sorted(lit) == [f"0-{n}" for n in range(7)]
    assert "94" not in str(shown)


def test_the_score_is_sent_only_once_it_is_earned():
    lesson = dw.Lesson("draw", step=7)
    sent = [screen(lesson), send(lesson, "hint"), send(lesson, "hint"), send(lesson, "solution")]
    sent += [send(lesson, "answer", answer=wrong) for wrong in ("104", "114", "74", "10", "1")]
    assert "94" not in str(sent)
    assert "= 94" in str(send(lesson, "solution"))
    assert lesson.solved == ()


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 6, 8])
def test_a_step_sends_no_hidden_tile_and_no_hint_until_asked(number):
    played = STEPS[number - 1].position
    shown = screen(dw.Lesson("draw", step=number))
    hidden = set(played.boneyard).union(*played.hands[1:])
    assert not tiles_named(shown) & set(map(str, hidden))
    card = shown["deck"]["card"]
    assert not any(card[name] for name in ("hints", "verdict", "explanation", "solution"))
    assert "playable" not in str(shown)


def test_hints_give_the_tile_and_then_the_place():
    lesson = dw.Lesson("draw", step=2)
    assert send(lesson, "hint")["spotlight"] == {"pieces": ["3-4"]}
    assert send(lesson, "hint")["spotlight"] == {"pieces": ["3-4"], "target": "right"}


def test_the_recap_starts_a_game_that_survives_going_back():
    lesson = dw.Lesson("draw")
    send(lesson, "go", to=9)
    scene = send(lesson, "play-game")["scene"]
    assert scene["live"]
    assert "deck" in send(lesson, "go", to=9)
    assert send(lesson, "play-game")["scene"] == scene
    assert "not understood" in send(lesson, "answer", answer="94")["notice"]["text"]


def test_a_step_that_does_not_exist_is_refused():
    with pytest.raises(dw.SetupError, match="step must be a whole number from 1 to 8, not 0"):
        dw.Lesson("draw", step=0)
    with pytest.raises(dw.SetupError, match="Did you mean 'draw'"):
        dw.Lesson("drew")
