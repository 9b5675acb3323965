import pytest
from support.games import after, moves_of, random_match, random_positions

import domino_widgets as dw

SET = [f"{low}-{high}" for low in range(7) for high in range(low, 7)]
MELD_CHIPS = {
    "1-6 2-6 3-6": {"3-6": 2, "2-6": 2, "4-5": 3, "1-2": 3, "5-6": 4, "4-6": 5, "0-6": 5},
    "1-1 2-2 3-3": {"3-3": 2, "5-6": 3, "2-6": 4, "6-6": 5},
}


def holding(hand, widow, **more):
    mine = [tile for tile in hand.split() if tile != widow]
    rest = [tile for tile in SET if tile not in (*mine, widow)]
    hands = [mine, rest[: len(mine)], rest[-len(mine) :]]
    return dw.position("pinochle", hands=hands, widow=widow, **more)


def test_the_deal_leaves_a_widow_and_moves_left():
    match = random_match("pinochle", 3, 2)
    dealt = dw.deal("pinochle", seed=2)
    assert ([len(hand) for hand in dealt.hands], dealt.boneyard) == ([9, 9, 9], ())
    assert {str(tile) for hand in dealt.hands for tile in hand} | {str(dealt.widow)} == set(SET)
    assert [(each.first - dealt.first) % 3 for each in match.rounds[:4]] == [0, 1, 2, 0]
    assert {dw.deal("pinochle", seed=seed).first for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("meld", "widow", "chips"),
    [(meld, *case) for meld, cases in MELD_CHIPS.items() for case in cases.items()],
)
def test_what_a_meld_pays(meld, widow, chips):
    melded = after(holding(meld, widow), f"meld {meld}, done, no melds")
    assert melded.points == (0, 0, 0)
    assert melded.after("done").points == (chips, 0, 0)


def test_three_melds_in_one_hand_and_the_bot_finds_them():
    melds = ["0-6 1-6 2-6", "4-6 5-6 6-6", "3-3 3-4 3-5"]
    played = holding(" ".join(melds), "3-6")
    while played.turn == 0:
        played = played.after(dw.bot("sensible")(played.seen_by(0)))
    assert after(played, "done, done").points[0] == 15
    assert set(map(str, played.seen_by(1).face_up[0])) == set(" ".join(melds).split())


def test_the_widow_serves_in_many_melds():
    played = after(holding("1-6 2-6 4-6 5-6", "3-6"), "meld 1-6 2-6 3-6, meld 3-6 4-6 5-6")
    assert after(played, "done, done, done").points[0] == 4


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("1-6", "Melds come before tricks"),
        ("meld 5-6 6-6 0-6", "0 does not follow 6"),
        ("meld 0-6 1-6 2-6, meld 1-6 2-6 3-6", "one meld only"),
    ],
)
def test_a_refusal_names_the_rule(moves, rule):
    with pytest.raises(dw.IllegalMove, match=rule):
        after(holding("0-6 1-6 2-6 5-6 6-6", "3-6"), moves)


@pytest.mark.parametrize(("follow", "taker"), [("higher", 2), ("either", 1)])
def test_who_takes_a_trick(follow, taker):
    hands = ["1-3 0-0", "3-6 1-1", "2-3 2-2"]
    start = dw.position("pinochle", hands=hands, widow="6-6", trick="", follow=follow)
    assert after(start, "1-3, 3-6, 2-3").turn == taker


def test_following_suit():
    played = dw.position("pinochle", hands=["0-0", "3-6 0-3", "2-3 2-2"], widow="6-6", trick="1-3")
    assert moves_of(played) == ["0-3"]
    with pytest.raises(dw.IllegalMove, match="must follow suit"):
        played.after("3-6")


def test_the_last_trick_takes_the_widow():
    last = dw.position("pinochle", hands=["5-5", "0-5", "1-2"], widow="4-6", trick="")
    over = after(last, "5-5, 0-5, 1-2")
    assert (over.points, over.winner) == ((1 + 10 + 5 + 10, 0, 0), None)


def test_a_match_can_end_on_the_melds_but_not_in_a_tie():
    hands = ["1-6 2-6 3-6", "1-5 2-5 3-5", "0-0 0-2 4-4"]
    start = dw.Match(dw.position("pinochle", hands=hands, widow="0-1", target=3))
    won = after(start, "meld 1-6 2-6 3-6, done, done, done")
    assert (won.winners, won.round.is_over) == ((0,), False)
    with pytest.raises(dw.IllegalMove, match="match is over"):
        won.after("1-6")
    tied = after(start, "meld 1-6 2-6 3-6, done, meld 1-5 2-5 3-5, done, done")
    assert (tied.scores, tied.is_over) == ((3, 3, 0), False)


@pytest.mark.parametrize("follow", ["higher", "either"])
def test_rounds_end_keep_every_tile_and_pay_44_for_tricks(follow):
    for seed in range(100):
        for played in random_positions("pinochle", 3, seed, follow=follow):
            groups = [*played.hands, played.trick, *(trick.tiles for trick in played.tricks)]
            assert sorted(str(t) for group in [*groups, [played.widow]] for t in group) == SET
        assert sum(each.total for each in played.worked_sums if each.reason == "tricks") == 44
    match = random_match("pinochle", 3, "record", follow=follow)
    assert dw.Match.from_record(match.record) == match
