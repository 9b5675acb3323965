"""Block, and the house rules of the games on a line."""

from itertools import pairwise

import pytest
from support.games import after, moves_of, random_match, random_positions
from support.screens import screen

import domino_widgets as dw
from domino_widgets.bots.search import advisor_for
from domino_widgets.controllers.coach import coached_hints
from domino_widgets.gamekit import mask_of

HOUSES = [{"hand_size": 3}, {"reserve": 2}, {"lead": "any"}, {"teams": True, "hand_size": 7}]
HOUSES += [{"lead": "next"}, {"lead": "winner"}]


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


@pytest.mark.parametrize("lead", ["next", "winner"])
def test_the_highest_double_leads_only_the_first_round(lead):
    unwon = 0
    for seed in range(12):
        match = random_match("block", 4, seed, teams=True, hand_size=2, lead=lead)
        first = match.rounds[0].rewound(0)
        usual = dw.deal("block", hands=first.hands, teams=True, hand_size=2)
        assert (first.turn, first.legal_moves()) == (usual.turn, usual.legal_moves())
        for last, played in pairwise(match.rounds):
            led, dealt = last.history[0].seat, played.rewound(0)
            unwon += last.winner is None
            winner = led if last.winner is None else last.winner
            assert dealt.turn == ((led + 1) % 4 if lead == "next" else winner)
            assert moves_of(dealt) == [*map(str, dealt.hands[dealt.turn])]
        assert dw.Match.from_record(match.record) == match
    assert unwon


def test_a_free_lead_gives_nothing_away_and_is_called_free():
    hands = ["0-1 2-3", "6-6 5-5"]
    later = dw.deal("block", hands=hands, boneyard="", lead="next", first=0)
    with pytest.raises(dw.IllegalMove, match="Any of them"):
        later.after("pass")
    assert "Lead any tile." in str(screen(dw.Board(later)))
    seen = dw.deal("block", seed=1, lead="next", first=1)
    seen = seen.after(seen.legal_moves()[0]).seen_by(0)
    assert not advisor_for(seen).cannot_hold(1, mask_of(t for t in dw.tiles() if t.is_double))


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


TABLES = [
    ("draw", {"highest": 9}),
    ("draw", {"highest": 7, "block_score": "others", "players": 3, "reserve": 2}),
    ("block", {"highest": 8, "hand_size": 11, "teams": True}),
    ("block", {"highest": 9, "block_score": "others", "lead": "any", "players": 4}),
    ("fives", {"hand_size": 7}),
    ("fives", {"teams": True}),
    ("fives", {"teams": True, "hand_size": 7}),
]


def expected_points(game, house, positions):
    """Each seat's points for a round, from its hands and, in All Fives, its counts."""
    ended = positions[-1]
    seats = range(len(ended.hands))
    side_of = [seat % 2 if house.get("teams") else seat for seat in seats]
    pips, points = dict.fromkeys(side_of, 0), dict.fromkeys(side_of, 0)
    for seat, hand in enumerate(ended.hands):
        pips[side_of[seat]] += sum(tile.low + tile.high for tile in hand)
    for played in positions[1:] if game == "fives" else ():
        seat, move = played.history[-1]
        if move.tile and played.count % 5 == 0:
            points[side_of[seat]] += played.count
    out = [side_of[seat] for seat in seats if not ended.hands[seat]]
    winners = out or [side for side in pips if pips[side] == min(pips.values())]
    if len(winners) == 1:
        own = pips[winners[0]]
        won = sum(pips.values()) - own
        if game == "fives":
            won = 5 * round(won / 5)
        elif not house.keys() & {"teams", "block_score"}:
            won -= own
        points[winners[0]] += won
    return tuple(points[side] for side in side_of)


@pytest.mark.parametrize(("game", "house"), TABLES, ids=str)
def test_rounds_are_dealt_and_scored_by_the_house_rules(game, house):
    top = house.get("highest", 6)
    whole_set = sorted(f"{low}-{high}" for high in range(top + 1) for low in range(high + 1))
    options = {name: value for name, value in house.items() if name != "players"}
    blocks = 0
    for seed in range(60):
        positions = list(random_positions(game, house.get("players"), seed, **options))
        dealt = positions[0]
        assert sorted(str(t) for part in (*dealt.hands, dealt.boneyard) for t in part) == whole_set
        size = house.get("hand_size", 7 if len(dealt.hands) == 2 else 5)
        assert set(map(len, dealt.hands)) == {size}
        assert positions[-1].points == expected_points(game, house, positions)
        blocks += positions[-1].is_blocked
    assert blocks


@pytest.mark.parametrize(("game", "house"), TABLES, ids=str)
def test_a_match_reads_back_with_its_house_rules(game, house):
    options = {name: value for name, value in house.items() if name != "players"}
    match = random_match(game, house.get("players"), 5, target=60, **options)
    read = dw.Match.from_record(match.record)
    assert (read, read.scores) == (match, match.scores)
    assert house.items() <= read.rules.options.items()
    if house.get("teams"):
        assert match.winners in ((0, 2), (1, 3))


@pytest.mark.parametrize(
    ("hands", "leader", "lead"),
    [
        (["6-6 8-9", "7-7 0-1"], 1, "7-7"),
        (["0-0 1-2", "8-9 7-9"], 0, "0-0"),
        (["7-8 5-6", "6-9 0-1"], 1, "6-9"),
    ],
)
def test_who_leads_from_a_larger_set(hands, leader, lead):
    played = dw.deal("draw", hands=hands, boneyard="", highest=9)
    assert (played.turn, moves_of(played)) == (leader, [lead])
    with pytest.raises(dw.IllegalMove, match=f"That is your {lead}"):
        played.after(hands[leader].split()[1])


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("draw", {"highest": 10}, "highest .* from 6 to 9"),
        ("draw", {"highest": 9, "hand_size": 14, "players": 4}, "hand_size .* from 1 to 13"),
        ("draw", {"highest": 7, "hands": ["8-8", "0-1"], "boneyard": ""}, "8-8"),
        ("block", {"block_score": "other"}, "Did you mean 'others'"),
        ("fives", {"hand_size": 15}, "hand_size .* from 1 to 14"),
        ("fives", {"hand_size": 8, "teams": True}, "hand_size .* from 1 to 7"),
        ("fives", {"teams": True, "players": 3}, "Teams need 4"),
        ("fives", {"highest": 9}, "highest"),
    ],
)
def test_tables_that_cannot_be_set_are_refused(game, options, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.deal(game, **options)


@pytest.mark.parametrize(("game", "house"), TABLES, ids=str)
def test_every_bot_plays_and_the_coach_advises(game, house):
    quick = [dw.bot(name, seed=1) for name in ("random", "heaviest", "doubles-first", "sensible")]
    played, coached = dw.deal(game, seed=2, **house), False
    while not played.is_over:
        seen, legal = played.seen_by(played.turn), played.legal_moves()
        moves = [bot(seen) for bot in quick]
        # The search is slow, so it meets only one real choice.
        if not coached and len({move.tile for move in legal}) > 1:
            moves.append(dw.bot("expert", seed="coach")(seen))
            assert str(moves[-1].tile) in coached_hints(seen)[-1].text
            coached = True
        assert set(moves) <= set(legal)
        played = played.after(moves[len(played.history) % len(moves)])
    assert coached


@pytest.mark.parametrize(("block_score", "points"), [("difference", 7), ("others", 10)])
def test_the_board_explains_a_block_by_the_house_rule(block_score, points):
    played = dw.position("block", line="0-0", hands=["1-2", "5-5"], block_score=block_score)
    outcome = screen(dw.Board(after(played, "pass, pass")))["scene"]["outcome"]
    assert outcome["sums"][0]["figures"][-1]["value"] == points
    assert ("minus its own" in outcome["text"]) == (block_score == "difference")


def test_the_board_leaves_a_partner_out_of_the_all_fives_sum():
    played = dw.position("fives", line="0-3", hands=["0-1", "2-2", "6-6", "3-6"], teams=True)
    outcome = screen(dw.Board(played.after("0-1 left")))["scene"]["outcome"]
    assert [figure["value"] for figure in outcome["sums"][0]["figures"]] == [4, 9, 2, 15]
    assert "the other team’s pips" in outcome["text"]


@pytest.mark.parametrize(("line", "wanted"), [("8-3", "8 or 3"), ("3-8", "3 or 8"), ("8-8", "8")])
def test_the_board_asks_for_an_eight(line, wanted):
    played = dw.position("draw", line=line, hands=["1-8 2-8", "5-5"], highest=9)
    assert screen(dw.Board(played))["scene"]["prompt"].endswith(f"Play a tile that shows {wanted}.")
