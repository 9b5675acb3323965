"""What the Mexican Train lesson points out: a tile left unpicked, and a double to cover."""

import pytest

import domino_widgets as dw
from domino_widgets.drawing.view import view_of

STEPS = {card.title: card for card in dw.Lesson("train").steps}


@pytest.mark.parametrize("picked", ["3-12", "7-12"])
def test_half_of_the_answer_is_told_that_a_tile_is_left_out(picked):
    assert "left out a tile with a 12" in STEPS["The engine"].check(picked).feedback


def test_a_double_is_marked_until_it_is_covered():
    def marks(played):
        pieces = view_of(played.seen_by(0)).table()["pieces"]
        return {name: piece["mark"] for name, piece in pieces.items() if "mark" in piece}

    played = STEPS["Someone else's double"].position
    assert marks(played) == {"3-3": "waiting"}
    assert marks(played.after("3-7 train 2")) == {"3-7": "latest"}
