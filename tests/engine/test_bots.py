import pytest

import domino_widgets as dw

SEEN = dw.position("draw", line="1-6", hands=["1-1 5-6 0-1", "2-2"], boneyard="").seen_by(0)


def test_each_bot_keeps_to_its_name():
    assert str(dw.bot("heaviest")(SEEN)) == "5-6 right"
    assert str(dw.bot("doubles-first")(SEEN)) == "1-1 left"
    assert {dw.bot("random", seed=seed)(SEEN) for seed in range(40)} == set(SEEN.legal_moves())


def test_a_seeded_bot_repeats_itself():
    seeded = dw.bot("random", seed=1)
    assert len({seeded(SEEN) for _ in range(20)}) == 1


def test_a_bot_is_not_given_a_whole_round_or_someone_elses_turn():
    dealt = dw.deal("draw", seed=1)
    with pytest.raises(dw.SetupError, match="seen_by"):
        dw.bot("random")(dealt)
    with pytest.raises(dw.IllegalMove, match="whose turn"):
        dw.bot("random")(dealt.seen_by(1 - dealt.turn))


@pytest.mark.parametrize("style", ["random", "easy", "heaviest", "doubles-first", "sensible"])
def test_a_simulation_plays_a_bot_as_a_board_does(style):
    bot, played = dw.bot(style, seed=4), dw.deal("fives", seed=4)
    while not played.is_over:
        move = bot(played.seen_by(played.turn))
        assert bot.move_in(played, played.turn) == move
        played = played.after(move)
