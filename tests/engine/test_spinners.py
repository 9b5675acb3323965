from fractions import Fraction
from math import comb

import pytest
from support.games import after, moves_of, random_match, random_positions

import domino_widgets as dw

OPEN = "9-9 4-9 2-9 7-9"


def at(layout, *hands, boneyard="", **more):
    return dw.position("spinners", layout=layout, hands=list(hands), boneyard=boneyard, **more)


def test_the_set_and_the_deal():
    dealt = dw.deal("spinners", seed=1)
    tiles = set(dealt.boneyard).union(*dealt.hands)
    assert (len(tiles), sum(tile.pips for tile in tiles)) == (66, 660)
    assert [dw.Tile.parse(name).pips for name in ("7-S", "S-S")] == [17, 20]
    sizes = [len(dw.deal("spinners", players=n, seed=1).hands[0]) for n in range(2, 9)]
    assert sizes == [14, 7, 7, 7, 7, 7, 7]
    with pytest.raises(dw.SetupError, match="2 to 8"):
        dw.deal("spinners", players=9)


def test_how_often_nobody_can_open():
    left = len(dw.deal("spinners", seed=0).boneyard)
    chance = Fraction(comb(left, 2), comb(66, 2))
    assert chance == Fraction(703, 2145)
    drawing = sum(moves_of(dw.deal("spinners", seed=seed)) == ["draw"] for seed in range(2000))
    assert drawing / 2000 == pytest.approx(float(chance), abs=0.03)


def test_the_double_opens_and_the_wild_double_only_in_its_absence():
    both = dw.deal("spinners", hands=["S-S 1-2", "8-8 3-4"], boneyard="", opener=8)
    assert (both.turn, moves_of(both)) == (1, ["8-8"])
    stand_in = dw.deal("spinners", hands=["1-2", "S-S 3-4"], boneyard="8-8", opener=8)
    assert stand_in.after("S-S").ends == (8,)
    with pytest.raises(dw.IllegalMove, match="opens only when nobody was dealt"):
        dw.deal("spinners", hands=["S-S 9-9", "3-4"], boneyard="").after("S-S")


def test_seats_draw_in_turn_for_the_opener():
    start = dw.deal("spinners", hands=["1-2", "3-4"], boneyard="0-1 S-S 9-9", first=1)
    assert (start.turn, moves_of(start), moves_of(start.after("draw"))) == (1, ["draw"], ["pass"])
    assert moves_of(after(start, "draw, pass, draw")) == ["S-S"]


@pytest.mark.parametrize(("opener_plays", "ends"), [(3, (9,)), (2, (4, 2))])
def test_the_opener_takes_its_tiles_before_play_opens_up(opener_plays, ends):
    assert at("9-9 4-9 2-9", "1-1", "0-0", opener_plays=opener_plays).ends == ends


def test_a_later_double_waits_for_three_tiles_and_branches():
    played = at(f"{OPEN} 4-4", "1-4 3-4 2-5", "4-6 0-0")
    assert moves_of(played) == ["1-4 on 4-4", "3-4 on 4-4"]
    assert sorted(after(played, "1-4, 4-6, 3-4").ends) == [1, 2, 3, 6, 7]


def test_a_double_on_a_waiting_double_is_owed_nothing():
    played = at(f"{OPEN} 4-4", "S-S 3-4 0-1", "4-6 0-0").after("S-S")
    assert (str(played.layout.waiting.tile), played.layout.owed) == ("4-4", 2)
    assert sorted(after(played, "4-6, 3-4").ends) == [2, 3, 4, 6, 7]


def test_wilds_go_anywhere_and_must_be_played():
    played = at(OPEN, "5-S S-S", "0-0", boneyard="1-1")
    assert len(played.legal_moves()) == 6
    assert sorted(played.after("5-S on 2-9").ends) == [4, 5, 7]
    assert (played.after("S-S on 2-9").ends, played.after("S-S on 2-9").layout.owed) == ((2,), 3)


@pytest.mark.parametrize(
    ("layout", "hand", "moves", "rule"),
    [
        (f"{OPEN} 4-4", "2-5 1-4", "2-5 on 2-9", "is still owed"),
        (OPEN, "2-5", "2-5 on 4-9", "Touching halves must match"),
        (OPEN, "5-9 2-5", "5-9 on 9-9", "is covered"),
        (OPEN, "5-S", "draw", "even if only with a wild"),
        (OPEN, "1-1", "pass", "must draw one tile before you pass"),
        (OPEN, "1-1", "draw, draw", "draw only one tile a turn"),
    ],
)
def test_a_refusal_names_the_rule(layout, hand, moves, rule):
    with pytest.raises(dw.IllegalMove, match=rule):
        after(at(layout, hand, "0-0", boneyard="3-3 5-5"), moves)


def test_going_out_on_a_double_ends_the_round_at_once():
    over = at(OPEN, "4-4", "7-S 1-2", "S-S").after("4-4")
    assert (over.is_over, over.winner, over.points) == (True, 0, (0, 20, 20))


def test_a_double_that_cannot_be_completed_blocks_the_round():
    stuck = at(f"{OPEN} 4-4", "2-5", "1-7", boneyard="0-0")
    assert not after(stuck, "draw, pass").is_over
    over = after(stuck, "draw, pass, pass")
    assert (over.is_blocked, over.winner, over.points) == (True, None, (7, 8))


def test_a_match_counts_down_and_the_lowest_total_wins():
    match = random_match("spinners", 3, 5)
    assert [each.opener for each in match.rounds] == list(range(9, -1, -1))
    assert [(each.first - match.rounds[0].first) % 3 for each in match.rounds[:4]] == [0, 1, 2, 0]
    assert match.scores[match.winners[0]] == min(match.scores)
    level = after(at(f"{OPEN} 4-4", "2-5", "1-6", match_rounds=1), "pass, pass")
    assert dw.Match(level).winners == (0, 1)


@pytest.mark.parametrize("players", range(2, 9))
def test_rounds_end_and_keep_every_tile(players):
    for seed in range(12):
        for played in random_positions("spinners", players, seed, opener_plays=2 + seed % 2):
            tiles = [*played.boneyard, *(each.tile for each in played.layout.placed)]
            tiles += [tile for hand in played.hands for tile in hand]
            assert len(tiles) == len(set(tiles)) == 66
        assert played.points == tuple(hand.pips for hand in played.hands)
    match = random_match("spinners", players, "record", match_rounds=3)
    assert dw.Match.from_record(match.record) == match
