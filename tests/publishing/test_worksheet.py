"""A worksheet can be read on paper."""

import pytest

import domino_widgets as dw
from domino_widgets.core.languages import speaking
from domino_widgets.core.phrases import said
from domino_widgets.drawing import picture
from domino_widgets.drawing.canvas import Canvas

PIXELS_IN_A_MM = 96 / 25.4
DOUBLES_AT_THE_ENDS = dw.position("draw", line="5-5 5-4 4-2 2-2", hands=["1-5 0-3", "6-6"])


@pytest.fixture
def printed(monkeypatch):
    """The canvas on which a card is drawn for paper."""
    canvases = []

    def kept(*arguments, **keywords):
        canvases.append(Canvas(*arguments, **keywords))
        return canvases[-1]

    def printed(card):
        picture.paper_picture(said(card.stage(()).scenes[-1]))
        return canvases[-1]

    monkeypatch.setattr(picture, "Canvas", kept)
    return printed


@pytest.mark.parametrize("game", ["draw", "block", "fives", "spinners", "pinochle", "train"])
def test_tiles_are_over_five_millimetres_wide(printed, game):
    for card in dw.Quiz(game, count=8, seed=1).questions:
        for left, top, right, bottom in printed(card).places.values():
            assert min(right - left, bottom - top) > 5 * PIXELS_IN_A_MM


def test_no_word_is_printed_over_a_tile(printed):
    with speaking("es"):
        canvas = printed(dw.Puzzle(DOUBLES_AT_THE_ENDS, "Play.", accept="1-5"))
    assert "izquierda" in "".join(canvas.parts)
    tiles = list(canvas.places.values())
    for left, top, right, bottom in set(canvas.taken) - set(tiles):
        assert all(right <= a or c <= left or bottom <= b or d <= top for a, b, c, d in tiles)


def test_the_key_keeps_a_number_apart_from_its_question(tmp_path):
    sheet = dw.Quiz([dw.Question("Two and two?", 4)]).export(tmp_path / "sheet.html")
    assert "<li><p>Answer: <b>4</b>" in sheet.read_text(encoding="utf-8")


def test_a_pdf_is_made_by_printing(tmp_path):
    with pytest.raises(dw.SetupError, match=r"export week1\.html, .* print it"):
        dw.Quiz([dw.Question("Six and six?", 12)]).export(tmp_path / "week1.pdf")
