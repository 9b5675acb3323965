"""`dw.sample` and `dw.analyse`, against every deal that could have been dealt."""

import json
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations, permutations
from math import sqrt
from statistics import fmean

import pytest
from support.games import GAMES, blocked_round, random_positions
from support.suites import represented_by

import domino_widgets as dw
from domino_widgets.bots.search import advisor_for

TABLES = [
    *((game, None, {}) for game in GAMES),
    ("draw", 4, {"teams": True, "reserve": 2, "lead": "any"}),
    ("draw", 3, {"highest": 9}),
    ("block", 4, {"hand_size": 7}),
    ("fives", 4, {"teams": True}),
    ("spinners", 8, {"opener_plays": 2}),
    ("pinochle", 3, {"follow": "either"}),
]


def view(played):
    return played.seen_by(played.turn)


@pytest.mark.parametrize("rounds", [1, pytest.param(10, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_a_sample_looks_the_same_from_the_seat_and_is_a_real_round(game, players, options, rounds):
    differed = 0
    for seed in range(rounds):
        for played in list(random_positions(game, players, seed, **options))[:-1]:
            guess = dw.sample(view(played), seed=seed)
            assert view(guess) == view(played)
            differed += guess.hands != played.hands
        while not guess.is_over:
            guess = guess.after(guess.legal_moves()[0])
        assert dw.Match.from_record(dw.Match(guess).record).round == guess
    assert differed > 2 * rounds


@pytest.mark.parametrize(
    "played",
    [
        dw.deal("draw", hands=["0-0 0-1", "1-2 3-4", "5-6 2-3"], boneyard="1-1 6-6"),
        dw.position("spinners", hands=["S-S 1-2", "3-4 5-6"], seed=1),
        dw.position("spinners", layout="9-9 1-9", hands=["2-9 3-9", "3-4"], seed=1),
        dw.position("fives", line="5-4 4-4 4-2", up="4-1", hands=["1-5", "6-6"], seed=1),
        dw.position("pinochle", hands=["0-1", "1-1 2-2", "0-6 1-6"], widow="4-5", trick="6-6"),
    ],
    ids=lambda played: played.rules.name,
)
def test_a_teachers_position_is_sampled_too(played):
    for seed in range(20):
        guess = dw.sample(view(played), seed=seed)
        assert view(guess) == view(played)
        assert guess.start.keywords == played.start.keywords


def set_up_again(played, hands, boneyard):
    """The table of `played` as a teacher's position, with no history, and with these tiles."""
    game, where = played.rules.name, {"turn": played.turn, "boneyard": boneyard}
    if game == "spinners":
        where |= {"layout": str(played.layout), "opener": played.opener}
    elif game == "fives":
        where |= {name: str(part) for name, part in played.cross._asdict().items() if part}
    else:
        where |= {"line": str(played.line)}
    return dw.position(game, hands=hands, **where)


def shared_out(tiles, sizes):
    """Every way to deal hands of these sizes, each with every order of the tiles left over."""
    if not sizes:
        yield from ([pile] for pile in permutations(tiles))
        return
    for hand in combinations(tiles, sizes[0]):
        for rest in shared_out([tile for tile in tiles if tile not in hand], sizes[1:]):
            yield [hand, *rest]


def every_deal(first, moves, make):
    """`moves` played on every deal that allows them, by brute force. The mover draws nothing."""
    real = first.after_each(moves)
    seat, found = real.turn, []
    others = [hand for n, hand in enumerate(first.hands) if n != seat]
    hidden = [tile for tiles in (*others, first.boneyard) for tile in tiles]
    for *hands, pile in shared_out(hidden, [len(hand) for hand in others]):
        hands.insert(seat, first.hands[seat])
        with suppress(dw.DominoError):
            played = make(hands, pile).after_each(moves)
            if view(played) == view(real):
                found.append(played)
    return view(real), found


def ending(game, players, seed, start, length, **options):
    """`length` moves of a random round, from its position after `start`."""
    positions = list(random_positions(game, players, seed, **options))
    table = positions[start]
    moves = [move for _, move in positions[start + length].history[start:]]
    first = set_up_again(table, table.hands, table.boneyard)
    return every_deal(first, moves, lambda hands, pile: set_up_again(table, hands, pile))


def last_tricks(seed):
    """The last three tricks of a random round. Only who holds the tiles still to come can vary."""
    positions = list(random_positions("pinochle", 3, seed))
    real = positions[-9]
    start, moves = positions[0], [move for _, move in real.history]
    others = [seat for seat in range(3) if seat != real.turn]
    hidden, found = [tile for seat in others for tile in real.hands[seat]], []
    for *now, _ in shared_out(hidden, [len(real.hands[seat]) for seat in others]):
        hands = list(start.hands)
        for seat, held in zip(others, now, strict=True):
            hands[seat] = [*(set(hands[seat]) - set(real.hands[seat])), *held]
        with suppress(dw.DominoError):
            dealt = dw.position("pinochle", hands=hands, widow=start.widow, first=start.first)
            if view(played := dealt.after_each(moves)) == view(real):
                found.append(played)
    return view(real), found


# In each, somebody has drawn, passed or not followed suit, so that some deals are ruled out.
SMALL = {
    "draw": lambda: ending("draw", 2, 445, 26, 6),
    "draw for three": lambda: ending("draw", 3, 9, 25, 10),
    "draw with one hand likelier": lambda: ending("draw", 3, 8, 28, 8),
    "block": lambda: ending("block", 4, 4, 22, 4, hand_size=7),
    "fives": lambda: ending("fives", 2, 29, 19, 4),
    "spinners": lambda: ending("spinners", 2, 321, 119, 8),
    "pinochle": lambda: last_tricks(10),
}


@cache
def small(name):
    return SMALL[name]()


@pytest.mark.parametrize("name", represented_by("draw with one hand likelier", SMALL))
def test_samples_are_the_possible_deals_and_are_equally_likely(name):
    seen, deals = small(name)
    each = 25
    counts = Counter(dw.sample(seen, seed=seed) for seed in range(each * len(deals)))
    assert len(deals) > 3
    assert set(counts) == set(deals)
    # Pearson's statistic, within four standard deviations of its mean.
    freedom = len(deals) - 1
    assert sum((n - each) ** 2 / each for n in counts.values()) < freedom + 4 * sqrt(2 * freedom)


def exact(seen, deals, move):
    """A move's true row, over every deal. Who has won is worked out from the rules afresh."""
    seat, results = seen.seat, []
    for played in deals:
        played = played.after(move)
        while not played.is_over:
            played = played.after(advisor_for(seen).quick_move(played))
        own, others = played.points[seat], [*played.points[:seat], *played.points[seat + 1 :]]
        won = own > max(others) if seen.rules.name == "pinochle" else played.winner == seat
        lead = fmean(others) - own if seen.rules.name == "spinners" else own - fmean(others)
        results.append((won, own, lead))
    return dict(zip(("win", "points", "lead"), map(fmean, zip(*results, strict=True)), strict=True))


@pytest.mark.parametrize("name", represented_by("draw", SMALL))
def test_the_rows_agree_with_every_deal_played_out(name):
    seen, deals = small(name)
    rows = dw.analyse(seen, seed=1, deals=600).rows
    assert sorted(row["move"] for row in rows) == sorted(map(str, seen.legal_moves()))
    assert [row["lead"] for row in rows] == sorted((row["lead"] for row in rows), reverse=True)
    for row in rows:
        for what, true in exact(seen, deals, row["move"]).items():
            width = row[f"{what}_high"] - row[f"{what}_low"]
            assert row["win_rate" if what == "win" else what] == pytest.approx(true, abs=width)
            assert width < (0.09 if what == "win" else 5)


@pytest.mark.slow
def test_the_intervals_hold_the_true_value_about_19_times_in_20():
    seen, deals = small("block")
    move = str(seen.legal_moves()[0])
    true, held = exact(seen, deals, move), Counter()
    for seed in range(150):
        (row,) = (row for row in dw.analyse(seen, seed, deals=50).rows if row["move"] == move)
        held.update(
            what for what in true if row[f"{what}_low"] <= true[what] <= row[f"{what}_high"]
        )
    assert all(132 <= held[what] < 150 for what in true), held


def test_partners_win_together():
    hands = ["1-5 4-6", "0-0 2-2", "1-3", "3-3 6-6"]
    played = dw.position("block", line="5-4", hands=hands, boneyard="", teams=True)
    rows = dw.analyse(view(played), seed=1).rows
    guesses = [dw.sample(view(played), seed=seed) for seed in range(400)]
    for row in rows:
        ends = [
            guess.played_out(dw.Move.parse(row["move"]), advisor_for(view(played)).quick_move)[0]
            for guess in guesses
        ]
        assert {0, 2} <= {each.winner for each in ends}
        assert row["win_rate"] == pytest.approx(fmean(e.winner in (0, 2) for e in ends), abs=0.1)


def test_melds_are_analysed_with_what_they_pay():
    hands = ["0-0 0-1 0-2 0-3 4-6", "1-1 2-2 3-3 1-2 1-3", "4-4 5-5 6-6 4-5 5-6"]
    seen = view(dw.position("pinochle", hands=hands, widow="0-4"))
    points = {row["move"]: row["points"] for row in dw.analyse(seen, seed=1, deals=50).rows}
    assert points["meld 0-1 0-2 0-3"] - points["done"] == pytest.approx(5)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_both_and_hidden_tiles_make_no_difference(game):
    played = list(random_positions(game, None, 1))[6]
    twin = dw.sample(view(played), seed="twin")
    assert twin.hands != played.hands
    assert dw.sample(view(twin), seed=2) == dw.sample(view(played), seed=2) != twin
    rows = [dw.analyse(view(each), seed=1, deals=20).rows for each in (played, twin)]
    assert json.dumps(rows[0]) == json.dumps(rows[1])
    assert rows[0] != dw.analyse(view(played), seed=2, deals=20).rows


def test_it_shows_every_move_as_text_and_with_bars():
    played = dw.position("draw", line="5-4", hands=["1-5 4-6", "6-6"], seed=1)
    analysis = dw.analyse(view(played), seed=1, deals=30)
    for shown in (repr(analysis), analysis._repr_html_()):
        for row in analysis.rows:
            assert row["move"] in shown and f"{row['win_rate']:.0%}" in shown
    assert analysis._repr_html_().count("border-top") == 8


@pytest.mark.parametrize("function", [dw.sample, dw.analyse])
def test_bad_input_is_refused_with_its_cause(function):
    played = dw.position("draw", line="5-4", hands=["1-5 4-6", "6-6"], seed=1)
    for given, cause in (
        (played, r"A round shows every hand.*seen_by\(r.turn\)"),
        (dw.Match(played), "takes what a seat sees"),
        ("draw", "takes what a seat sees"),
        (blocked_round().seen_by(0), "round is over"),
        (played.seen_by(1), "seat 0's turn, but this is what seat 1 sees"),
        (played.seen_by(None), "what an onlooker sees"),
    ):
        with pytest.raises(dw.SetupError, match=cause):
            function(given, seed=1)
    with pytest.raises(dw.SetupError, match="A seed is"):
        function(view(played), seed=1.5)


@pytest.mark.parametrize("deals", [1, 10**9, "many", True])
def test_the_number_of_deals_is_checked(deals):
    with pytest.raises(dw.SetupError, match="deals must be a whole number from 2 to 100000"):
        dw.analyse(view(dw.deal("draw", seed=1)), deals=deals)


def test_every_hand_that_could_have_passed_is_equally_likely():
    """With a whole boneyard to shuffle, no trace is left of where the shuffle began."""
    played = dw.position("block", line="2-6 6-5", hands=["2-5 3-3", "0-3 1-4"], turn=1, seed=1)
    seen = view(played.after("pass"))
    counts = Counter(dw.sample(seen, seed=seed).hands[1] for seed in range(91 * 20))
    free = [t for t in seen.rules.tile_set if not (t.has(2) or t.has(5) or t in seen.hand)]
    assert set(counts) == set(combinations(free, 2))
    assert sum((n - 20) ** 2 / 20 for n in counts.values()) < 90 + 4 * sqrt(2 * 90)
