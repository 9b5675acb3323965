"""What reaches the browser: nothing hidden, and not much of anything."""

import json
import random
import re
import subprocess
import sys
from contextlib import closing

import pytest
from support.games import blocked_round
from support.screens import public_names, screen, send, tiles_named

import domino_widgets as dw
from domino_widgets.frontend.assets import built

TABLES = [
    ("draw", 2),
    ("draw", 3),
    ("draw", 4),
    ("spinners", 2),
    ("spinners", 8),
    ("pinochle", 3),
    ("block", 2),
    ("fives", 3),
]


def play_a_round(board, seed):
    """Yield the screen after each of a learner's clicks, wrong ones and hints included."""
    chance = random.Random(seed)
    yield screen(board)
    while not board.match.round.is_over and not board.match.is_over:
        if screen(board)["scene"]["buttons"][:1] and not screen(board)["scene"]["live"]:
            yield send(board, "uncover")
        played = board.match.round
        if len(played.history) % 4 == 0:
            yield send(board, "hint")
            yield send(board, "hint")
        tried = chance.choice(["pass", "draw", *map(str, played.hands[played.turn])])
        yield send(board, "move", move=tried)
        if board.match.round == played:
            yield send(board, "move", move=str(chance.choice(played.legal_moves())))


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "players"), TABLES)
@pytest.mark.parametrize("people", [1, 2])
def test_no_screen_names_a_hidden_tile(game, players, people):
    seats = ["Ana", "Luis"][:people] + [dw.bot("random")] * (players - people)
    for seed in range(4):
        board = dw.Board(game, seats=seats, seed=f"secret {seed}")
        for shown in play_a_round(board, seed):
            played = board.match.round
            hidden = set(played.boneyard).union(*played.hands)
            hidden = hidden.difference(*played.seen_by(None).face_up)
            if people == 1 or shown["scene"]["live"]:
                hidden -= set(played.hands[shown["scene"]["home"]["seat"]])
            assert not tiles_named(shown) & (set(map(str, hidden)) - public_names(played))
            assert "secret" not in str(shown)


def test_the_record_is_never_synced():
    state = dw.Board("draw", seed=1).get_state()
    assert "record" not in state
    assert not tiles_named({key: state[key] for key in state if key != "_screen"})


def test_hidden_tiles_make_no_difference_to_the_screen():
    def board(theirs, boneyard):
        return dw.Board(dw.position("draw", line="5-4", hands=["1-5", theirs], boneyard=boneyard))

    assert screen(board("6-6 2-3", "0-0")) == screen(board("0-0 4-4", "1-2"))


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_moves_message_is_usually_under_20_kb(game, players):
    boards = [dw.Board(game, players=players, seed=seed) for seed in range(5)]
    sizes = sorted(
        len(json.dumps(board._screen)) for board in boards for _ in play_a_round(board, 0)
    )
    assert sizes[len(sizes) * 95 // 100] < 20_000


@pytest.mark.parametrize("widget", [dw.Board, dw.Lesson, dw.Quiz, dw.Practice, dw.Editor])
def test_script_and_styles_stay_small(widget):
    state = widget("draw").get_state()
    assert 10_000 < len((state["_esm"] + state["_css"]).encode()) <= 80_000


def test_a_replays_script_and_styles_stay_small():
    state = dw.Replay(blocked_round()).get_state()
    assert 10_000 < len((state["_esm"] + state["_css"]).encode()) <= 80_000


def test_a_rooms_two_widgets_stay_small_though_they_can_show_any_other(tmp_path):
    with (
        closing(dw.Room(save=tmp_path)) as room,
        closing(dw.join(room.address, "Ana", save=False)) as pupil,
    ):
        for state in (room.get_state(), pupil.get_state()):
            assert 10_000 < len((state["_esm"] + state["_css"]).encode()) <= 100_000


@pytest.mark.parametrize("styles", ["board.css", "deck.css", "replay.css", "editor.css"])
def test_no_style_makes_a_browser_restyle_every_tile_at_every_change(styles):
    """`* + *` does that, and so does `:has` on an element that holds all the tiles."""
    assert ".dw-laid{" in built(styles)
    assert "*+*" not in built(styles)
    assert not re.findall(r"\.dw(?:-host|-felt|-laid)?(?![\w-])[^\s,{]*:has\(", built(styles))


def test_a_board_loads_only_its_own_game_and_no_lessons():
    code = "import sys, domino_widgets as dw; dw.Board('draw'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "domino_widgets.games.draw" in loaded
    assert not {"domino_widgets.games.spinners", "domino_widgets.work"} & set(loaded)


def test_a_board_is_sent_nothing_that_only_a_lesson_uses():
    def sent(widget):
        return json.dumps(widget.get_state())

    for lessons_own in ("dw-receipt", "DOMINO1", "Who are you?"):
        assert lessons_own in sent(dw.Lesson("draw"))
        assert lessons_own not in sent(dw.Board("draw"))
