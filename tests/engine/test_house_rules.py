"""Block, and the house rules of Draw and Block."""

import pytest
from support.games import after, moves_of, random_match, random_positions

import domino_widgets as dw

HOUSES = [{"hand_size": 3}, {"reserve": 2}, {"lead": "any"}, {"teams": True, "hand_size": 7}]


def test_in_block_nobody_draws():
    played = dw.position("block", line="1-1", hands=["6-6", "5-5"], boneyard="1-2")
    assert moves_of(played) == ["pass"]
    with pytest.raises(dw.IllegalMove, match="Nobody draws in Block"):
        played.after("draw")
    ended = after(played, "pass, pass")
    assert (ended.points, str(ended.boneyard)) == ((0, 2), "1-2")


def test_the_reserve_is_never_drawn():
    played = dw.position(
        "draw", line="1-1", hands=["6-6", "5-5"], boneyard="0-0 1-2 1-3", reserve=2
    )
    with pytest.raises(dw.IllegalMove, match="down to its last 2"):
        played.after("pass")
    with pytest.raises(dw.IllegalMove, match="keeps the last 2 tiles back"):
        after(played, "draw, draw")
    assert after(played, "draw, pass, pass").is_over


def test_any_tile_may_lead_and_the_lead_moves_left():
    played = dw.deal("draw", hands=["6-6 0-1", "2-5 3-3"], boneyard="", lead="any", first=1)
    assert (played.turn, moves_of(played)) == (1, ["2-5", "3-3"])
    leaders = [each.history[0].seat for each in random_match("draw", 3, 1, lead="any").rounds]
    assert leaders == [(leaders[0] + n) % 3 for n in range(len(leaders))]


@pytest.mark.parametrize(
    ("hands", "moves", "winner", "points"),
    [
        (["0-1", "2-2", "6-6", "3-4"], "0-1", 0, (11, 0, 11, 0)),
        (["1-1", "2-2", "6-6", "3-4"], "pass, pass, pass, pass", 1, (0, 14, 0, 14)),
        (["1-1", "2-2", "4-5", "3-4"], "pass, pass, pass, pass", None, (0, 0, 0, 0)),
    ],
)
def test_teams_score_the_other_sides_pips(hands, moves, winner, points):
    ended = after(dw.position("block", line="0-0", hands=hands, teams=True, target=11), moves)
    assert (ended.winner, ended.points) == (winner, points)
    assert dw.Match(ended).winners == tuple(seat for seat in range(4) if points[seat])


@pytest.mark.parametrize("game", ["draw", "block"])
@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_records_and_quizzes_follow_the_house_rules(game, house):
    match = random_match(game, None, 3, target=40, **house)
    assert dw.Match.from_record(match.record) == match
    for played in random_positions(game, None, 4, **house):
        assert (
            len({*played.boneyard, *(laid.tile for laid in played.line)}.union(*played.hands)) == 28
        )
    for card in dw.Quiz(game, count=10, seed=1, **house).questions:
        assert house.items() <= card.position.rules.options.items()
        assert ("House rules:" in card.prompt) == ((game, house) != ("block", {"reserve": 2}))
        assert card.check(card.solution).correct


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"teams": True, "players": 2}, "Teams need 4"),
        ({"hand_size": 8, "players": 4}, "from 1 to 7"),
        ({"reserve": 15}, "from 0 to 14"),
        ({"lead": "anny"}, "Did you mean 'any'"),
        ({"teams": "yes"}, "true or false"),
    ],
)
def test_impossible_house_rules_are_refused(options, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.deal("draw", **options)
