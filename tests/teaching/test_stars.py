"""Stars follow from tries and hints, and no mark follows from them."""

import pytest
from support.screens import screen, send

import domino_widgets as dw

TILES = dw.Question("Tiles?", 28, hints=["Over twenty.", "Seven fours."])


def after(widget, *actions):
    for action in actions:
        if isinstance(action, int):
            send(widget, "answer", answer=str(action))
        else:
            send(widget, action)
    return screen(widget)["deck"]["stars"]


@pytest.mark.parametrize(
    ("actions", "stars", "score"),
    [
        ([28], 3, 1),
        (["hint", 28], 2, 1),
        ([27, 28], 2, 0),
        (["hint", 27, 28], 1, 0),
        ([1, 2, 3, "hint", "hint", 28], 1, 0),
        ([27], 0, 0),
        ([27, "solution"], 0, 0),
        ([27, 28, "restart", 28], 3, 0),
        ([28, "restart", 1, 2, 28], 3, 1),
        ([28, "start-again"], 0, 0),
    ],
)
def test_a_step_keeps_its_best_stars_and_its_first_mark(tmp_path, actions, stars, score):
    lesson = dw.Lesson([TILES], save=tmp_path)
    assert (after(lesson, *actions), lesson.score) == ([stars], score)
    assert after(dw.Lesson([TILES], save=tmp_path)) == [stars]


def test_an_answer_that_cannot_be_read_costs_no_star():
    quiz = dw.Quiz([TILES, dw.Note("Read this.")])
    send(quiz, "answer", answer="many")
    assert after(quiz, 28) == [3, 0]


@pytest.mark.parametrize(
    ("actions", "state"),
    [([28, "restart"], "done"), ([27, 28, "restart", 1], "done"), ([27, "restart"], "begun")],
)
def test_a_solved_step_stays_solved_while_it_is_done_again(tmp_path, actions, state):
    after(dw.Lesson([TILES], save=tmp_path), *actions)
    assert dw.Lesson([TILES], save=tmp_path)._course_progress()["state"] == state


def test_a_test_earns_none():
    test = dw.Quiz([TILES], mode="test")
    assert after(test, 28) == after(test, "hand-in") == [0]
    assert test.score == 1
