from itertools import islice

import pytest
from support.games import after, random_positions

import domino_widgets as dw
from domino_widgets.bots.sampling import imagined_rounds
from domino_widgets.bots.search import advisor_for
from domino_widgets.core.seeds import SeededRandom
from domino_widgets.core.tiles import mask_of

TABLES = [
    ("draw", 2, {}),
    ("draw", 4, {"teams": True, "reserve": 2, "lead": "any"}),
    ("block", 3, {}),
    ("block", 2, {"highest": 9, "hand_size": 12, "block_score": "others"}),
    ("draw", 3, {"highest": 8}),
    ("fives", 3, {}),
    ("fives", 4, {"teams": True, "hand_size": 6}),
    ("spinners", 2, {}),
    ("spinners", 6, {"opener_plays": 2}),
    ("pinochle", 3, {}),
    ("pinochle", 3, {"follow": "either"}),
]


def imagined(played, count=50):
    return list(
        islice(imagined_rounds(advisor_for(played.seen_by(played.turn)), SeededRandom(1)), count)
    )


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_inferences_are_true_and_imagined_rounds_are_possible(game, players, options):
    for seed in range(12):
        for played in list(random_positions(game, players, seed, **options))[:-1]:
            seen = played.seen_by(played.turn)
            advisor = advisor_for(seen)
            for seat in set(range(players)) - {seen.seat}:
                assert not any(advisor.cannot_hold(seat, mask_of([t])) for t in played.hands[seat])
            (world,) = imagined(played, 1)
            assert [*map(len, world.hands), len(world.boneyard)] == [
                *seen.hand_sizes,
                seen.boneyard_size,
            ]
            assert world.hands[seen.seat] == seen.hand
            if not getattr(seen, "is_melding", False):
                assert world.legal_moves() == seen.legal_moves()
                assert advisor.quick_move(world) in seen.legal_moves()


def test_it_learns_from_the_lead_and_from_draws():
    played = dw.deal("draw", hands=["0-1 2-2", "3-3 4-5 0-6"], boneyard="1-3 0-0 1-5 6-6")
    played = after(played, "3-3, draw, 1-3 left, draw, draw, 1-5 left")
    held = [world.hands[1] for world in imagined(played)]
    assert not any(tile.has(1) or tile.has(3) for hand in held for tile in hand)
    assert all(sum(tile.is_double and tile.low > 3 for tile in hand) <= 1 for hand in held)


def test_it_learns_from_melds_and_from_failing_to_follow():
    hands = ["0-1 0-2 6-6", "1-1 2-2 3-3", "0-6 1-6 2-6"]
    played = dw.position("pinochle", hands=hands, widow="4-5")
    played = after(played, "done, done, meld 0-6 1-6 2-6, done, 6-6, 1-1, 0-6")
    for world in imagined(played):
        assert str(world.hands[2]) == "1-6 2-6"
        assert not any(tile.high == 6 for tile in world.hands[1])


def test_a_seed_repeats_its_play_and_hidden_tiles_make_no_difference():
    def move(theirs):
        played = dw.position("draw", line="5-4", hands=["1-5 2-5 3-4 4-6", theirs], seed=theirs)
        return dw.bot("expert", seed=1)(played.seen_by(0))

    assert move("6-6 0-0 1-1") == move("2-2 3-3 0-1")


@pytest.mark.slow
def test_it_beats_the_default_bot():
    result = dw.simulate("draw", ["expert", "doubles-first"], rounds=80, seed=1, progress=False)
    expert, plain = result.rows
    assert expert["points_low"] > plain["points_high"]
