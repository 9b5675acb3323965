"""What a variant's hooks do to its scores, and to what the board, coach and questions say."""

import pytest
from support.games_page import block, fives_and_threes, games_forgotten_after

import domino_widgets as dw
from domino_widgets.bots.search import advisor_for
from domino_widgets.controllers.board import BoardController
from domino_widgets.controllers.seating import Player
from domino_widgets.gamekit import Move, Term
from domino_widgets.gamekit.line import LineGame, LineRules

PUB = "fives-and-threes"


@pytest.fixture(scope="module", autouse=True)
def examples():
    with games_forgotten_after():
        names = {}
        exec(f"import domino_widgets as dw\n{fives_and_threes()}\ndw.register(GAME)", names)
        exec(block("class EagerRound").replace("gamekit.check_game", ""), names)
        yield


def pub(line, *hands, target=61, moves=()):
    played = dw.position(PUB, line=line, hands=hands, target=target)
    return dw.Match(played.after_each(moves))


def screen_of(match):
    players = [Player(name) for name in ("Ana", "Luis")]
    return BoardController(match, players).draw_screen()


def reasons(played, move):
    return " ".join(advisor_for(played.seen_by(played.turn)).reasons(Move.parse(move)))


def test_matches_agree_with_a_peg_board_kept_move_by_move():
    worth = {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4}
    busts = early_ends = 0
    for seed in range(30):
        match, bot = dw.Match(PUB, players=2 + seed % 3, seed=seed), dw.bot("random", seed)
        pegs = [0] * match.rules.players
        while 61 not in pegs:
            match = match.next_round() if match.round.is_over else match
            seat = match.round.turn
            move = bot(match.round.seen_by(seat))
            match = match.after(move)
            if move.tile:
                points = worth.get(match.round.line.total, 0) + (not match.round.hands[seat])
                busts += pegs[seat] + points > 61
                pegs[seat] += points * (pegs[seat] + points <= 61)
            assert list(match.scores) == pegs
        assert match.winners == (pegs.index(61),)
        assert dw.Match.from_record(match.record) == match
        early_ends += not match.round.is_over
    assert busts and early_ends


def test_the_board_says_what_a_play_scores():
    screen = screen_of(pub("6-6 6-2", "2-3 0-1", "0-0 4-4", moves=["2-3 right"]))
    assert screen["header"]["detail"] == "Round 1 · Exactly 61 wins"
    assert screen["scene"]["table"]["tally"]["figures"][-1]["caption"] == "scores 8!"
    assert "spinner" not in str(screen)


def test_the_board_says_when_points_do_not_count():
    screen = screen_of(pub("6-6 6-2", "2-3 0-1", "0-0 4-4", target=7, moves=["2-3 right"]))
    assert screen["scene"]["log"][-1].endswith("15, which is worth 8 but does not count.")
    assert screen["scene"]["table"]["tally"]["figures"][-1]["caption"] == "not counted"
    assert screen["sheet"]["rows"][1:] == [
        ["1: counts", "8", "0"],
        ["Not counted", "−8", "0"],
        ["Total", "0", "0"],
    ]


@pytest.mark.parametrize(("target", "score"), [(8, 0), (9, 9)])
def test_a_last_tile_and_going_out_count_together(target, score):
    match = pub("6-6 6-2", "2-3", "0-0 4-4", target=target, moves=["2-3 right"])
    assert match.scores == (score, 0)
    outcome = screen_of(match)["scene"]["outcome"]
    assert ("does not count" in outcome["text"]) == (not score)
    assert [figure["value"] for figure in outcome["sums"][0]["figures"]] == [1]


def test_a_block_has_no_winner_and_no_talk_of_pips():
    match = pub("6-6 6-2", "0-1", "4-4 5-5", moves=["pass", "pass"])
    scene = screen_of(match)["scene"]
    assert (match.round.winner, scene["outcome"]["text"]) == (None, "Nobody can play.")
    assert scene["others"][0]["note"] in ("1 tile", "2 tiles")


def test_the_coach_speaks_of_pips_only_where_they_cost():
    where = {"line": "6-6 6-2", "hands": ["2-3 0-2", "0-0 4-4"]}
    assert "sheds 5 pips" in reasons(dw.position("draw", **where), "2-3 right")
    said = reasons(dw.position(PUB, **where), "2-3 right")
    assert "is worth 8 points" in said
    assert "pips" not in said


def test_the_coach_does_not_call_a_tile_heaviest_because_a_heavier_one_is_forbidden():
    played = dw.position("eager-doubles", line="1-2", hands=["1-1 2-2 2-6", "0-0"])
    assert "heaviest" not in reasons(played, "2-2 right")


def test_teams_are_not_said_to_score_pips_where_a_round_pays_a_flat_score():
    class Flat(LineRules):
        name, title = "flat", "Flat"

        def winnings(self, hands, winner):
            return (Term(1, "the round"),)

    assert Flat(players=4, teams=True).departures() == ["partners share a score"]


def test_a_variant_inherits_only_the_topics_that_stay_true():
    class LastSeatWins(LineRules):
        name, title, has_spinner = "last-seat", "Last Seat", False

        def block_winner(self, hands):
            return len(hands) - 1

        def winners(self, scores, finished):
            return super().winners([score - 1 for score in scores], finished)

    dw.register(LineGame(LastSeatWins))
    draw, variant, eager = (
        {topic.partition("/")[2] for topic in dw.topics() if topic.startswith(f"{game}/")}
        for game in ("draw", "last-seat", "eager-doubles")
    )
    assert draw - variant == {"spinner", "block-winner", "blocked-score", "match-total"}
    assert not eager
    blocked = dw.position("last-seat", line="6-6", hands=["0-1", "4-4"], boneyard="")
    outcome = screen_of(dw.Match(blocked.after_each(["pass", "pass"])))["scene"]["outcome"]
    assert outcome["title"] == "Blocked: Luis won the round"


def test_plays_that_score_for_another_reason_are_not_explained_by_the_count():
    class Bergen(LineRules):
        name, title = "bergen", "Bergen"

        def points_for_play(self, table):
            return 2 * (len(set(table.ends)) == 1)

        def why_it_scores(self, table):
            return f"both ends show {table.ends[0]}"

    dw.register(LineGame(Bergen))
    played = dw.position("bergen", line="3-4 4-2", hands=["2-3 2-6 0-1", "3-5 4-4"])
    assert "After it, both ends show 3, which is worth 2 points." in reasons(played, "2-3 right")
    match = dw.Match(played).after("2-3 right")
    scored, plain = str(screen_of(match)), str(screen_of(match.after("3-5 left")))
    assert "Both ends show 3, which scores 2." in scored
    assert "Last move: 2, both ends show 3" in scored
    assert "Last move: 0, no score" in plain
    assert not any(word in scored + plain for word in ("ount is", "Count", "counts", "3 + 3"))


@pytest.mark.parametrize(
    "change",
    [
        {"draw_limit": 0},
        # These two seldom come into play.
        {"reserve": 1},
        {"draw_limit": 14},
        {"target": 20},
        {"points_for_play": lambda self, table: table.total % 2},
    ],
    ids=range(5),
)
def test_a_changed_rule_begins_another_saved_game_and_keeps_the_first(change, tmp_path):
    def board(**rule):
        dw.register(LineGame(type("Ours", (LineRules,), {"name": "ours", "title": "Ours"} | rule)))
        return dw.Board("ours", seed=1, save=f"{tmp_path}/")

    first = board()
    while moves := first.match.round.legal_moves():
        first.play(moves[0])
    assert "draw" in first.record.partition("moves:")[2]
    assert len(board(**change).match.round.history) <= 1
    assert board().record == first.record
