import gc
import json
import sys

import ipywidgets
import pytest
import traitlets
from hypothesis import given
from hypothesis import strategies as st
from support.games import blocked_round
from support.screens import deliver, screen, send

import domino_widgets as dw
from domino_widgets.controllers.board import Aids
from domino_widgets.controllers.portable import Hosted, describe, for_page, opening_screen

START = dw.position(
    "draw", line="3-4 4-5", hands=["1-5 3-5 2-2", "1-2 1-6 3-3"], boneyard="0-0 0-6", target=30
)


def hand(board):
    return [piece["id"] for piece in screen(board)["scene"]["home"]["shown"]]


def test_a_click_and_python_make_the_same_move():
    clicked, typed = dw.Board(START), dw.Board(START)
    records = []
    clicked.observe(lambda change: records.append(change.new), "record")
    send(clicked, "move", move="1-5")
    typed.play("5-1 right")
    assert records == [typed.record] == [clicked.match.record]
    assert screen(clicked)["scene"] == screen(typed)["scene"]
    assert screen(typed)["scene"]["log"] == [
        "You played 1-5 on the 5.",
        "Bot played 3-3 on the 3.",
    ]


def test_an_illegal_move_names_the_rule_and_changes_nothing():
    board = dw.Board(START)
    before = screen(board)
    after = send(board, "move", move="2-2")
    assert "2-2 has neither" in after["notice"]["text"]
    with pytest.raises(dw.IllegalMove, match="2-2 has neither"):
        board.play("2-2")
    assert (after["scene"], board.match.round) == (before["scene"], START)


def test_the_same_click_twice_counts_once():
    board = dw.Board(dw.position("draw", line="6-6", hands=["1-1", "2-2"], boneyard="0-0 3-3"))
    click = {"type": "move", "move": "draw", "revision": screen(board)["revision"]}
    deliver(board, click)
    deliver(board, click)
    assert hand(board) == ["0-0", "1-1"]
    assert "not counted" in screen(board)["notice"]["text"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)
KINDS = st.sampled_from(["move", "undo", "next-round", "retry", "stand-in", "answer"]) | JSON


@pytest.mark.slow
@given(JSON | st.fixed_dictionaries({"type": KINDS, "revision": st.just(1) | JSON, "move": JSON}))
def test_a_malformed_message_is_answered_and_changes_nothing(message):
    board = dw.Board(START)
    deliver(board, message)
    assert screen(board)["notice"]["text"]
    assert board.match.round == START


def test_the_browser_cannot_write_state():
    board = dw.Board(START)
    before = screen(board)
    board.set_state({"_screen": {}, "record": "", "open_hands": True})
    assert (screen(board), board.open_hands) == (before, False)


def test_bots_lead_unprompted_in_new_rounds_and_new_games():
    board = dw.Board("draw", players=4, seed=2, target=300)
    leaders = set()
    for act in [board.next_round] * 3 + [board.new_game] * 3:
        while not board.match.round.is_over:
            board.play(board.match.round.legal_moves()[0])
        act()
        assert board.match.round.turn == 0
        leaders.update((act, event.seat) for event in board.match.round.history[:1])
    assert {act for act, seat in leaders if seat} == {board.next_round, board.new_game}


def test_undo_takes_back_the_replies_too_and_bots_then_repeat_themselves():
    board = dw.Board("draw", players=3, seed=5, opponents="random")
    before = board.match
    move = before.round.legal_moves()[0]
    board.play(move)
    first = board.match
    board.undo()
    assert board.match == before
    with pytest.raises(dw.IllegalMove, match="no move to take back"):
        board.undo()
    board.play(move)
    assert board.match == first


def test_the_end_of_a_round_and_of_a_match():
    scene = screen(dw.Board(blocked_round()))["scene"]
    assert scene["outcome"]["sums"][0]["text"] == "You scored 31 + 38 + 35 − 10 = 94"
    assert [len(seat["shown"]) for seat in scene["others"]] == [4, 6, 4]
    assert [button["label"] for button in scene["buttons"]] == ["Next round", "Review the round"]
    won = screen(dw.Board(blocked_round(), target=90))
    assert won["scene"]["outcome"]["title"] == "You won the match with 94"
    assert won["sheet"]["rows"][1:] == [["1", "94", "0", "0", "0"], ["Total", "94", "0", "0", "0"]]


def test_people_at_one_screen_see_a_hand_only_when_they_ask():
    board = dw.Board(START, seats=["Ana", "Luis"])
    assert hand(board) == []
    assert "cannot move" in send(board, "move", move="1-5")["notice"]["text"]
    send(board, "uncover")
    assert hand(board) == ["1-5", "2-2", "3-5"]
    assert send(board, "move", move="1-5")["scene"]["prompt"].startswith("Luis is next")
    assert hand(board) == []
    send(board, "uncover")
    assert hand(board) == ["1-2", "1-6", "3-3"]
    send(board, "undo")
    assert hand(board) == []


def raising(seen):
    raise RuntimeError(f"I hold {seen.hand}")


@pytest.mark.parametrize(
    ("strategy", "error"),
    [
        (raising, RuntimeError),
        (lambda seen: "1-2 left", dw.IllegalMove),
        (lambda seen: dw.Move("play", dw.Tile(6, 6), "right"), dw.IllegalMove),
        (lambda seen: None, dw.NotationError),
        (lambda seen: sys.exit(), SystemExit),
    ],
)
def test_a_failing_bot_is_reported_and_the_game_is_kept(strategy, error):
    board = dw.Board(START, opponents=strategy)
    shown = send(board, "move", move="1-5")
    assert "The game is kept" in shown["notice"]["text"]
    assert "1-2" not in str(shown)
    assert isinstance(board.bot_error, error)
    assert board.match.round == START.after("1-5")
    assert send(board, "retry")["notice"] == shown["notice"]
    send(board, "stand-in")
    assert (board.match.round.turn, board.bot_error) == (0, None)


def test_a_forced_move_is_made_without_asking_the_bot():
    start = dw.position("draw", line="3-5", hands=["1-5 2-2", "6-6"], boneyard="0-0 1-2")
    board = dw.Board(start, opponents=raising)
    board.play("1-5")
    assert (board.bot_error, str(board.match.round.line)) == (None, "3-5 5-1 1-2")


def test_a_teacher_can_turn_help_off_and_hands_up():
    board = dw.Board(START, hints=False, allow_undo=False, mark_playable=False)
    shown = send(board, "move", move="1-5")
    assert [button["label"] for button in shown["header"]["buttons"]] == [
        "Level: medium",
        "New game",
    ]
    assert not any("mark" in piece for piece in shown["scene"]["home"]["shown"])
    assert "turned off" in send(board, "undo")["notice"]["text"]
    assert "spotlight" not in send(board, "hint")
    board.open_hands = True
    assert screen(board)["scene"]["others"][0]["hidden"] == 0


def test_a_hint_gives_the_tile_and_then_the_place():
    board = dw.Board(START)
    assert send(board, "hint")["spotlight"] == {"pieces": ["3-5"]}
    assert send(board, "hint")["spotlight"] == {"pieces": ["3-5"], "target": "left"}


def test_boards_nest_and_link():
    one, other = dw.Board(START), dw.Board("draw", layout={"width": "400px"})
    ipywidgets.HBox([one, other])
    traitlets.link((one, "record"), (other, "record"))
    send(other, "move", move="1-5")
    assert one.match == other.match != dw.Match(START)
    assert hand(one) == hand(other) == ["2-2", "3-5"]


def test_a_bad_record_leaves_the_game_as_it_was():
    board = dw.Board(START)
    for record in ("nonsense", dw.Match("draw", players=3).record):
        with pytest.raises(dw.DominoError):
            board.record = record
        assert board.record == board.match.record == dw.Match(START).record


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"players": 5}, "from 2 to 4"),
        ({"seats": ["Ana", "heaviest"]}, r"Write dw.bot\('heaviest'\)"),
        ({"seats": ["Ana", "ana"]}, "Two players are called"),
        ({"seats": ["Ana", 3]}, "a person's name or a bot"),
        ({"seats": "Ana"}, "seats is a list"),
        ({"seats": ["Ana", "Luis"], "players": 3}, "3 players, but 2 seats"),
        ({"seats": ["Ana", "Luis"], "opponents": "random"}, "not both"),
        ({"opponents": "randon"}, "Did you mean 'random'"),
        ({"oponents": "random"}, "Did you mean 'opponents'"),
        ({"hints": "no"}, "hints must be true or false"),
    ],
)
def test_a_bad_board_names_its_cause(keywords, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.Board("draw", **keywords)


@pytest.mark.parametrize(
    ("keywords", "advice"),
    [
        ({"game": dw.Match("draw", seed=1).record}, "from_record"),
        ({"players": ["Ana", "Luis"]}, "seats="),
        ({"seats": ["Ana, Luis"]}, "quotes of their own"),
    ],
)
def test_a_likely_slip_is_pointed_to_the_right_way(keywords, advice):
    with pytest.raises(dw.SetupError, match=advice):
        dw.Board(**keywords)


@pytest.mark.slow
def test_1000_moves_make_no_new_models_and_keep_little_but_the_record():
    board = dw.Board("draw", seed=1, target=10_000)

    def play(moves):
        for _ in range(moves):
            legal = board.match.round.legal_moves()
            send(board, "move", move=str(legal[0])) if legal else send(board, "next-round")

    play(100)
    made = getattr(ipywidgets.widgets.widget, "_instances", None) or ipywidgets.Widget.widgets
    models, length = len(made), len(board.record)
    gc.collect()
    blocks = sys.getallocatedblocks()
    play(1000)
    gc.collect()
    assert len(made) == models
    # A move is about ten characters of record, and a few objects in memory.
    assert sys.getallocatedblocks() - blocks < len(board.record) - length


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("pinochle", {"target", "follow", "hands", "boneyard", "first"}),
        (dw.deal("pinochle", seed=1), {"target", "follow"}),
        (dw.Match("pinochle", seed=1), set()),
    ],
)
@pytest.mark.parametrize("slip", ["teems", "teams"])
def test_only_options_that_would_work_are_offered(game, offered, slip):
    with pytest.raises(dw.SetupError, match="no Board option") as refusal:
        dw.Board(game, **{slip: True})
    names = set(str(refusal.value).partition("Choose from: ")[2].rstrip(".").split(", "))
    own = {"players", "seed", "opponents", "seats", "save", "present", "language", *vars(Aids())}
    assert names == own | offered


def test_a_match_keeps_its_options():
    with pytest.raises(dw.SetupError, match="already has"):
        dw.Board(dw.Match("draw"), target=30)


def test_new_opponents_take_the_bots_seats_and_play_at_once():
    board = dw.Board(START, opponents=raising)
    board.play("1-5")
    board.opponents = "expert"
    assert (board.bot_error, board.match.round.turn) == (None, 0)
    assert screen(board)["scene"]["others"][0]["tag"] == "style: expert"
    board = dw.Board(seats=[dw.bot("easy"), "Ana", dw.bot("easy"), "Luis"])
    board.opponents = ["heaviest", raising]
    assert board.seats == (dw.bot("heaviest"), "Ana", raising, "Luis")
    assert board.opponents == (dw.bot("heaviest"), raising)


def test_new_seats_carry_on_the_game_with_hands_covered():
    board = dw.Board(START)
    board.seats = ["Ana", "Luis"]
    assert (hand(board), board.match.round) == ([], START)
    assert screen(board)["sheet"]["rows"][0] == ["Round", "Ana", "Luis"]
    with pytest.raises(dw.SetupError, match="no bots"):
        board.opponents = "expert"
    board.seats = [dw.bot("heaviest"), "Luis"]
    assert board.match.round.turn == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("opponents", "exprt"),
        ("opponents", ["easy", "hard"]),
        ("seats", ["Ana", "Luis", "Bo"]),
        ("seats", None),
        ("seed", 3),
        ("players", 3),
        ("target", 50),
        ("save", "other.json"),
        ("game", "block"),
    ],
)
def test_a_setting_that_cannot_take_effect_is_refused(name, value):
    board = dw.Board(START)
    before = screen(board), board.seats
    with pytest.raises(dw.SetupError):
        setattr(board, name, value)
    assert (screen(board), board.seats) == before


def asks_first(board, label):
    shown = screen(board)
    buttons = [*shown["header"]["buttons"], *shown["scene"]["buttons"]]
    (found,) = [button for button in buttons if button["label"] == label]
    return "confirm" in found


@pytest.mark.parametrize("seats", [None, ["Ana", "Luis"]])
def test_new_game_asks_first_while_there_is_play_to_lose(seats):
    board = dw.Board(START, seats=seats)
    assert not asks_first(board, "New game")
    board.play("1-5")
    assert asks_first(board, "New game")
    board.undo()
    assert not asks_first(board, "New game")


@pytest.mark.parametrize("saved", [False, True])
def test_leaving_a_finished_match_asks_first_unless_it_is_saved(tmp_path, saved):
    last_tile = dw.position("draw", line="5-4", hands=["1-5", "6-6"], boneyard="", target=1)
    board = dw.Board(last_tile, save=tmp_path / "games.json" if saved else None)
    board.play("1-5")
    assert asks_first(board, "New game") is not saved
    send(board, "review")
    assert asks_first(board, "Play on from here")


def test_only_a_persons_own_unsaved_moves_count_as_work(tmp_path):
    board = dw.Board(START.after("1-5"))
    assert "unsaved" not in screen(board)
    assert send(board, "move", move=str(board.match.round.legal_moves()[0]))["unsaved"]
    board.undo()
    assert "unsaved" not in screen(board)
    board.undo()
    assert "unsaved" not in screen(board)
    assert send(board, "move", move="3-5 left")["unsaved"]
    assert "unsaved" not in send(board, "new-game")
    assert "unsaved" not in send(dw.Board(START, save=tmp_path / "games.json"), "move", move="1-5")


@pytest.mark.parametrize("game", ["draw", "spinners", "pinochle", "fives"])
def test_what_a_board_remembers_of_earlier_rounds_is_never_stale(game):
    board, visited = dw.Board(game, seed=1, opponents="random"), []
    while len(board.match.rounds) < 3 and not board.match.is_over:
        visited.append(board.match)
        legal = board.match.round.legal_moves()
        board.play(legal[0]) if legal else board.next_round()
    for match in [board.match, *visited[::-7], *visited[::5], dw.Match(game, seed=2), visited[-1]]:
        board.match = match
        assert board.record == board.match.record
        assert screen(board)["sheet"] == screen(dw.Board(board.match))["sheet"]


def test_a_page_reopens_on_the_screen_that_it_stored():
    hosted = Hosted(json.dumps(describe(dw.Board(START, seats=["Ana", "Luis"])._controller)))
    for action in ({"type": "uncover"}, {"type": "hint"}, {"type": "move", "move": "1-5"}):
        reply = json.loads(hosted.handle(json.dumps(action)))
        assert reply["opening"] == json.loads(json.dumps(for_page(opening_screen(reply["setup"]))))
