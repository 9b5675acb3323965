import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import domino_widgets as dw


@pytest.mark.parametrize(
    "text",
    ["3-6", "6-3", "6|3", "[6,3]", "[6|3]", "(6, 3)", "6:3", "6/3", "6–3", " 6 - 3 ", "６-３"],
)
def test_a_tile_reads_the_same_however_it_is_typed(text):
    assert dw.Tile.parse(text) == dw.Tile(3, 6)
    assert str(dw.Move.parse(f"{text} LEFT")) == "3-6 left"


def test_a_tile_knows_its_halves():
    tile = dw.Tile.parse("5-2")
    assert (tile.low, tile.high, tile.pips, tile.is_double) == (2, 5, 7, False)
    assert (str(tile), repr(tile)) == ("2-5", "<Tile 2-5>")
    assert dw.Tile(4, 4).is_double


def test_a_wild_half_comes_last():
    assert [str(dw.Tile.parse(text)) for text in ("s-7", "7-s", "S-S")] == ["7-S", "7-S", "S-S"]
    assert dw.Tile("S", 7).is_wild


@pytest.mark.parametrize("text", ["", "6", "63", "6-", "10-3", "6-3-1", "six-3", "6²-3", None, 63])
def test_what_is_not_a_tile_is_refused(text):
    with pytest.raises(dw.NotationError, match="not a tile"):
        dw.Tile.parse(text)


@pytest.mark.parametrize("text", ["", "4-6 middle", "left", "draw 4-6", "4-6 4-5", None, 7, ()])
def test_what_is_not_a_move_is_refused(text):
    with pytest.raises(dw.NotationError, match="not a move"):
        dw.deal("draw", seed=1).after(text)


def test_a_move_has_a_kind_a_tile_and_an_end():
    move = dw.Move.parse("6-4 right")
    assert (move.kind, move.tile, move.end) == ("play", dw.Tile(4, 6), "right")
    assert (dw.Move.parse(" Draw").kind, dw.Move.parse("PASS").tile) == ("draw", None)


@given(st.text() | st.text("0123456789sS-|:,[]() leftrighdawpmno", max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        move = dw.Move.parse(text)
    except dw.NotationError:
        return
    assert dw.Move.parse(str(move)) == move


def test_values_are_immutable_and_survive_copying():
    match = dw.Match("draw", seed=3)
    match = match.after(match.round.legal_moves()[0])
    seen = match.round.seen_by(0)
    for value, name in [
        (seen.hand[0], "low"),
        (match.round, "turn"),
        (match, "round"),
        (seen, "hand"),
    ]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
        assert hash(copy.deepcopy(value)) == hash(value)
