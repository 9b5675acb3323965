import pytest
from support.games import after, moves_of, random_match, random_positions
from support.screens import screen
from support.shapes import assert_spots_are_clear, contacts

import domino_widgets as dw
from domino_widgets.drawing.view import view_of


def at(line, *hands, **more):
    return dw.position("fives", line=line, hands=hands, boneyard="", **more)


def test_the_count_of_the_first_four_tiles():
    played, counts = at("", "5-5 4-5 0-0", "3-5 3-6 1-1"), []
    for move in ("5-5", "3-5 left", "4-5 right", "3-6 left"):
        played = played.after(move)
        counts.append(played.count)
    assert (counts, played.points) == ([10, 13, 7, 10], (10, 10))
    assert screen(dw.Board(played))["scene"]["table"]["tally"]["text"] == "Count: 6 + 4 = 10"


def test_the_spinner_opens_once_the_line_runs_through_it():
    played = at("3-5 5-5", "1-5 2-5 0-0", "4-5 1-1 0-6")
    with pytest.raises(dw.IllegalMove, match="a tile on both sides"):
        played.after("1-5 up")
    played = played.after("2-5")
    assert (moves_of(played), played.count) == (["4-5 up", "4-5 down"], 5)
    played = after(played, "4-5, 1-5 down, 1-1 down")
    assert (played.ends, played.count) == ((3, 2, 4, 1), 3 + 2 + 4 + 2)


def test_an_end_must_be_named_where_the_count_differs():
    with pytest.raises(dw.IllegalMove, match="the choice matters"):
        at("5-3 3-2 2-5 5-5 5-6", "1-5 0-0", "6-6").after("1-5")


@pytest.mark.parametrize(
    ("left", "added"), [(["1-1", "0-0"], 0), (["1-1", "0-1"], 5), (["3-4", "0-5"], 10)]
)
def test_hands_are_added_and_then_rounded(left, added):
    assert at("6-6", "2-6", *left).after("2-6").points == (added, 0, 0)


def test_a_block_subtracts_nothing_and_a_tie_keeps_the_lead():
    assert after(at("0-0", "1-2", "6-6"), "pass, pass").points == (10, 0)
    tied = after(at("0-0", "1-3", "2-2", first=1), "pass, pass")
    assert (tied.winner, dw.Match(tied).next_round().round.turn) == (None, 1)
    assert dw.Match(after(at("0-0", "6-6", "1-2"), "pass, pass")).next_round().round.turn == 1


def test_the_match_is_decided_only_when_a_round_ends():
    match = dw.Match(at("", "5-5 0-1", "0-5 6-6", target=10)).after("5-5")
    assert (match.scores, match.is_over) == ((10, 0), False)
    assert [dw.deal("fives", players=n).rules.target for n in (2, 3, 4)] == [250, 200, 200]
    assert [len(dw.deal("fives", players=n).hands[0]) for n in (2, 3, 4)] == [9, 7, 5]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_tiles_are_kept_records_replay_and_drawn_halves_match(players):
    match = random_match("fives", players, 1)
    assert dw.Match.from_record(match.record) == match
    for seed in range(40):
        for played in random_positions("fives", players, seed):
            tiles = played.cross.tiles
            assert len({*tiles, *played.boneyard}.union(*played.hands)) == 28
            layout = view_of(played.seen_by(None)).table()["wide"]
            layout = layout.get("whole", layout)
            touching = contacts(layout["poses"]).values()
            assert len(touching) == max(len(tiles) - 1, 0)
            assert all(len(set(faces.values())) == 1 for each in touching for faces in each)
            assert_spots_are_clear(layout)


def test_the_lesson_accepts_every_move_that_scores():
    for step in dw.Lesson("fives").steps[:4]:
        for move in step.position.legal_moves():
            assert step.check(move).correct == any(step.position.after(move).points)


def test_praise_describes_the_move_that_was_made():
    puzzle = dw.question("fives/best-score", position=at("4-6 6-3", "1-3 2-4", "0-0"))
    assert "4 + 1 = 5" in puzzle.check("1-3").feedback
    assert "2 + 3 = 5" in puzzle.check("2-4").feedback
