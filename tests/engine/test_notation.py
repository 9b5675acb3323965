import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.gamekit import WILD, MoveWord, PlaceWord
from domino_widgets.gamekit.line import LineRules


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


def test_a_tile_is_made_from_text_and_unpacks():
    tile = dw.Tile("5-2")
    assert tile is dw.Tile(2, 5) is dw.Tile((5, 2)) is dw.Tile([2, 5]) is dw.Tile(tile)
    low, high = tile
    assert (low, high, tile[0], tile[-1], sum(tile)) == (2, 5, 2, 5, 7)
    assert 5 in tile and 3 not in tile
    assert tuple(dw.Tile("S-7")) == (7, WILD)


@pytest.mark.parametrize("game", GAMES)
def test_every_hand_finds_a_tile_however_it_is_written(game):
    played = dw.deal(game, seed=1)
    absent = played.hands[1][0]
    for hand in (played.hands[0], played.seen_by(0).hand, played.start.hands[0]):
        for place, tile in enumerate(hand):
            for form in (tile, str(tile), f"{tile.high}-{tile.low}", tuple(tile), [*tile][::-1]):
                assert form in hand
                assert (hand.index(form), hand.count(form)) == (place, 1)
        assert str(absent) not in hand and absent not in hand and None not in hand
        with pytest.raises(dw.NotationError, match="'25' is not a tile"):
            assert "25" in hand


@pytest.mark.parametrize("game", GAMES)
def test_legal_moves_are_found_by_their_text(game):
    played = dw.deal(game, seed=1)
    while moves := played.legal_moves():
        assert all(str(move) in moves for move in moves)
        assert str(moves[0]) in played.seen_by(played.turn).legal_moves()
        played = played.after(moves[-1])


def test_a_beginners_comparison_is_right_or_says_what_to_write():
    played, tile = dw.position("draw", line="5-4", hands=["2-5 1-1", 5]), dw.Tile(2, 5)
    tried = ["5-2 left", "2-5", tile, (2, 5), "2-5 right", "1-1", "pass"]
    assert [each in played.legal_moves() for each in tried] == [True] * 4 + [False] * 3
    assert tile not in (None, "2-5", 7, ()) and {tile: 1}[dw.Tile("5-2")] == 1
    for hand in (played.hands[0], dw.Hand("2-5")):
        with pytest.raises(dw.NotationError, match="5 in tile for tile in hand"):
            assert 5 in hand


def test_the_line_and_the_boneyard_find_tiles_too():
    played = dw.position("draw", line="5-4 4-0", hands=["1-1", "2-2"], boneyard="3-6")
    assert "4-5" in played.line and dw.Tile(0, 4) in played.line and "1-1" not in played.line
    assert "6-3" in played.boneyard


def test_tiles_gives_a_whole_set_or_those_written():
    assert [len(dw.tiles(highest)) for highest in (0, 6, 9, 12)] == [1, 28, 55, 91]
    assert dw.tiles() == dw.deal("draw").rules.tile_set
    assert dw.tiles("6-6 5-2") == dw.tiles([(6, 6), "2-5"]) == (dw.Tile(6, 6), dw.Tile(2, 5))
    for wrong in (13, -1, 6.0, True, None, "six", dw.Tile(2, 5)):
        with pytest.raises(dw.DominoError):
            dw.tiles(wrong)


def test_a_wild_half_comes_last():
    assert [str(dw.Tile.parse(text)) for text in ("s-7", "7-s", "S-S")] == ["7-S", "7-S", "S-S"]
    assert dw.Tile("S", 7).is_wild


def test_a_wild_half_is_no_number_but_adds_ten():
    wild, ten = dw.Tile("7-S"), dw.Tile("7-10")
    assert wild != ten and not ten.is_wild and dw.Tile(7, 12) < wild
    assert not any(number in wild for number in (10, 11, 12))
    assert wild.pips == sum(wild) == wild.low + wild.high == 17 and dw.Tile("S-S").pips == 20
    assert (str(wild.high), wild.other(7), wild.other(WILD)) == ("S", WILD, 7)
    assert pickle.loads(pickle.dumps(wild)) is wild is dw.Tile(*wild)
    with pytest.raises(dw.NotationError, match="0 to 12"):
        dw.Tile(7, 13)


def test_every_tile_of_a_double_twelve_set_reads_back():
    whole = dw.tiles(12)
    assert dw.tiles(str(whole)) == whole == tuple(sorted(whole))
    assert dw.tiles("[12,10] 1|11, 11-1") == dw.tiles([(10, 12), (1, 11), (1, 11)])


def test_a_game_declares_the_words_of_its_moves():
    class Auction(LineRules):
        move_words = (MoveWord("offer", then=int, also=("i offer",)), PlaceWord("lane", then=int))

    assert dw.Move.parse("I offer 30") == dw.Move("offer", number=30)
    assert dw.Move.parse("12|5 LANE 02") == dw.Move("play", dw.Tile(5, 12), "lane 2")
    for text in ("offer 0", "5-12 lane 0"):
        assert str(dw.Move.parse(text)) == text
    for text in ("offer", "offer 2-5", "lane 2", "2-5 offer 3", "2-5 lane"):
        with pytest.raises(dw.NotationError, match="6-6, offer 2 or 4-6 lane 2"):
            dw.Move.parse(text, Auction.move_words)
    for game in GAMES:
        with pytest.raises(dw.IllegalMove, match="is not a move in"):
            dw.deal(game, seed=1).after("2-5 lane 2")


def test_words_that_could_not_be_read_back_are_refused():
    for name, then in (("Bid", None), ("two words", None), ("bid", float), ("bid", dw.Tile)):
        with pytest.raises(dw.DominoError):
            MoveWord(name, then)
    with pytest.raises(dw.DominoError, match="tuple of MoveWord"):
        type("Wordy", (LineRules,), {"move_words": ("bid",)})


@pytest.mark.parametrize(
    "text", ["", "6", "63", "6-", "13-3", "03-1", "6-3-1", "six-3", "6²-3", None, 63]
)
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
