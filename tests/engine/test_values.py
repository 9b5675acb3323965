"""Rounds that print, ends after a move, and positions that are half known or have just ended."""

from contextlib import suppress

import pytest
from support.games import GAMES, random_positions

import domino_widgets as dw
from domino_widgets.play.origin import Origin

WON = {
    "block": ({"line": "5-4 4-0", "hands": ["", "6-6"]}, (12, 0)),
    "draw": ({"line": "5-4", "hands": ["1-2", 0, "6-6 0-1"]}, (0, 16, 0)),
    "fives": ({"line": "5-4", "hands": ["6-6 0-1", ""]}, (0, 15)),
    "spinners": ({"layout": "9-9", "hands": ["", "2-S 1-1"]}, (0, 14)),
}


def test_a_round_prints_its_table_and_hands():
    played = dw.position(
        "fives", line="4-5 5-5 5-0", up="5-1", hands=["0-1", "2-2 6-6"], boneyard="3-3"
    )
    table = ["line: 4-5 5-5 5-0", "spinner: 5-5", "up: 5-1"]
    assert str(played).splitlines() == [
        "All Fives: seat 0 to move",
        *table,
        "hand 0: 0-1",
        "hand 1: 2-2 6-6",
        "boneyard: 3-3",
    ]
    assert str(played.seen_by(0)).endswith("0-1\nhand 1: 2 face down\nboneyard: 1 face down")
    won = str(dw.Match(played.after("0-1 up"))).splitlines()
    assert won[0] == "All Fives: won by seat 0"
    assert "hand 0: empty" in won and won[-2:] == ["points: 15, 0", "scores: 15, 0 (round 1)"]


@pytest.mark.parametrize("game", GAMES)
def test_a_printed_view_shows_the_seats_own_tiles_and_no_hidden_one(game):
    for played in random_positions(game, None, 1):
        seen = played.seen_by(0)
        words = str(seen).replace(",", " ").split()
        assert all(str(tile) in str(played) for hand in played.hands for tile in hand)
        assert all(str(tile) in words for tile in seen.hand)
        hidden = {*played.hands[1], *played.boneyard} - set(seen.face_up[1])
        assert not {str(tile) for tile in hidden} & set(words)


@pytest.mark.parametrize("game", GAMES)
def test_ends_after_agrees_with_making_the_move(game):
    for seed in range(3):
        for played in random_positions(game, None, seed):
            seen = played.seen_by(played.turn)
            for move in seen.legal_moves():
                ends = played.after(move).seen_by(seen.seat).ends
                assert seen.ends_after(move) == seen.ends_after(str(move)) == ends


def test_ends_after_takes_a_tile_alone_unless_the_end_matters():
    played = dw.position("draw", line="5-3 3-4", hands=["4-5 2-5 1-1", 3])
    seen = played.seen_by(0)
    assert seen.ends_after(dw.Tile("2-5")) == seen.ends_after("5-2") == (2, 4)
    with pytest.raises(dw.IllegalMove, match="choice matters"):
        seen.ends_after("4-5")
    with pytest.raises(dw.IllegalMove, match=r"1-1 is not one of .*: 2-5 left, 4-5 left"):
        seen.ends_after("1-1")
    with pytest.raises(dw.IllegalMove, match="not their turn"):
        played.seen_by(1).ends_after("draw")


@pytest.mark.parametrize(
    ("game", "table", "hands"),
    [
        ("draw", {"line": "5-4"}, ["2-5 1-1", 25]),
        ("draw", {"line": "5-4", "boneyard": "0-0"}, ["2-5 1-1", 3, 4]),
        ("fives", {"line": "4-5 5-5 5-0", "up": "5-1"}, ["2-5 1-1", 22]),
        ("spinners", {"layout": "9-9"}, ["2-5 1-1", 14]),
        ("pinochle", {"trick": "6-6", "widow": "0-0"}, ["2-5 1-1", 3, 3]),
    ],
)
def test_a_hand_may_be_given_by_its_size(game, table, hands):
    played, same, other = (dw.position(game, hands=hands, seed=n, **table) for n in (1, 1, 2))
    assert [len(hand) for hand in played.hands] == [2, *hands[1:]]
    assert str(played.hands[0]) == "1-1 2-5"
    assert played == same and played.seen_by(0) == other.seen_by(0)
    assert played.hands != other.hands or not (played.boneyard or game == "pinochle")
    # Reading the record refuses a tile that is in two places.
    assert dw.Match.from_record(dw.Match(played).record).round == played


def test_a_saved_game_is_known_by_the_hands_that_were_named():
    def start(*hands):
        return dw.Match(dw.position("draw", line="5-4", hands=hands, boneyard="0-0"))

    first = Origin(start("2-5", 5))
    assert first.key == Origin(start("2-5", 5)).key and first.could_deal(start("2-5", 5))
    for changed in (start("3-5", 5), start("2-5", 6)):
        assert first.key != Origin(changed).key and not first.could_deal(changed)


@pytest.mark.parametrize("game", WON)
def test_a_round_that_has_just_been_won_is_scored_drawn_and_played_on_from(game):
    keywords, points = WON[game]
    played = dw.position(game, **keywords)
    assert (played.is_over, played.points, played.legal_moves()) == (True, points, ())
    assert not played.hands[played.winner]
    match = dw.Match(played)
    assert dw.Match.from_record(match.record) == match
    board = dw.Board(played)
    assert "went out" in board._screen
    board.next_round()
    assert len(board.match.rounds) == 2


@pytest.mark.parametrize("game", WON)
def test_every_topic_asks_about_a_won_round_or_says_why_not(game):
    played, asked = dw.position(game, **WON[game][0]), {}
    for topic in (each for each in dw.topics() if each.startswith(game)):
        with suppress(dw.SetupError):
            asked[topic] = dw.question(topic, position=played)
    assert asked


def test_a_blocked_table_is_scored():
    table = {"line": "5-4 4-0", "hands": ["1-1", "6-6"], "blocked": True}
    assert dw.position("draw", boneyard="", **table).points == (10, 0)
    with pytest.raises(dw.SetupError, match=r'seat 0 has the move draw.*boneyard=""'):
        dw.position("draw", **table)


@pytest.mark.parametrize(
    ("game", "keywords", "cause"),
    [
        ("draw", {"line": "5-4", "hands": ["1-1", 27]}, "need 27 tiles, .* only 26"),
        ("draw", {"line": "5-4", "hands": ["1-1", -1]}, "hand 1: Its size must be"),
        ("draw", {"line": "5-4", "hands": ["1-1", 2.5]}, "hand 1: Its size must be"),
        ("draw", {"line": "5-4", "hands": ["1-1", True]}, "hand 1: Its size must be"),
        ("draw", {"line": "5-4", "hands": ["", 0]}, "Every hand is empty"),
        ("draw", {"line": "5-4", "hands": ["", "1-1", ""]}, "Hand 2 is empty"),
        ("spinners", {"hands": ["", "1-1"]}, "Hand 0 is empty"),
        ("pinochle", {"hands": ["", "1-1", "2-2"]}, "as many tiles"),
        ("block", {"line": "5-4", "hands": ["1-1", "4-6"], "blocked": True}, "move 4-6 right"),
        ("block", {"line": "5-4", "hands": ["1-1", ""], "blocked": True}, "seat 1 has gone out"),
    ],
)
def test_an_impossible_position_names_its_cause(game, keywords, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.position(game, **keywords)
