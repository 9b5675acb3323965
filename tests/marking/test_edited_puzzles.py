"""Work on a puzzle of several moves, marked after its author has changed it."""

import pytest

import domino_widgets as dw

SUM = dw.Question("Two and two?", 4)
SOLVED = ["5-5", "3-6"]


def puzzle(accept="5-5", reply="5-3", then=("3-6",), **more):
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 2-2 3-6 1-6 0-0", "5-3 5-1 4-4"])
    later = [{"accept": move} for move in then]
    return dw.Puzzle(position, "Go on.", accept, replies=[reply], then=later, **more)


def quiz_of(card, **more):
    return dw.Quiz([card, SUM], hand_in=True, **more)


def test_a_move_that_was_left_out_is_no_wrong_try(tmp_path):
    settings = {"name": "Ana", "save": tmp_path / "save.json"}
    quiz_of(puzzle(id="p"), **settings).submit(SOLVED)
    quiz = quiz_of(puzzle(reply="5-1", then=["1-6"], id="p"), **settings)
    assert (quiz.number, quiz.submit("1-6").correct, quiz.score) == (1, True, 1)


def test_practice_is_flagged_too(tmp_path):
    def practice(**changes):
        def go_on(seed):
            return puzzle(**changes)

        return dw.Practice([go_on], hand_in=True, name="Ana")

    sat = practice()
    sat.submit(SOLVED)
    sat.hand_in(tmp_path / "Ana.json")
    assert dw.gradebook(tmp_path / "Ana.json", sat).practice[0]["flags"] == ""
    (row,) = dw.gradebook(tmp_path / "Ana.json", practice(reply="5-1", then=["1-6"])).practice
    assert "question changed: some of go_on" in row["flags"]


def shuffled(seed):
    """The other player must draw, so each seed stands for a run of a cell that gives none."""
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 2-5 0-0", "1-1 3-3"], seed=seed)
    return dw.Puzzle(position, "Double first.", "5-5", then=[{"accept": "2-5"}])


@pytest.mark.parametrize("seed", range(2, 8))
def test_it_is_resumed_and_marked_on_the_hidden_tiles_that_it_was_played_on(tmp_path, seed):
    settings = {"name": "Ana", "save": tmp_path / "save.json"}
    left_open, sat = quiz_of(shuffled(seed), **settings), quiz_of(shuffled(1), **settings)
    sat.submit(sat.questions[0].solution)
    left_open.submit(4, 2)
    quiz = quiz_of(shuffled(seed), **settings)
    quiz.hand_in(tmp_path / "Ana.json")
    (row,) = dw.gradebook(tmp_path / "Ana.json", quiz).rows
    assert (quiz.score, row["score"], row["flags"]) == (2, 2, "")
