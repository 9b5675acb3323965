"""A board among other widgets: traits to observe and link, and a listener for moves."""

import json
import re

import ipywidgets
import pytest
import traitlets
from support.games import GAMES

import domino_widgets as dw

TRAITS = ["match", "scores", "turn", "record"]


def click(board, kind, **more):
    revision = json.loads(board._screen)["revision"]
    board._receive(board, {"type": kind, "revision": revision, **more}, [])


def play_round(board):
    while board.turn is not None:
        click(board, "move", move=str(board.match.round.legal_moves()[0]))


def listened(board):
    heard = []
    board.on_move(lambda seat, move: heard.append((seat, move)))
    return heard


def test_every_way_of_changing_the_match_is_observed_with_all_traits_in_step():
    board = dw.Board(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
    start, told = board.match, []
    board.observe(lambda change: told.append((change.name, change.new)), TRAITS)
    for change in (
        lambda: click(board, "move", move="2-5 left"),
        board.undo,
        lambda: board.play("2-5"),
        lambda: setattr(board, "match", start),
        lambda: setattr(board, "record", start.after("2-5").record),
    ):
        told.clear()
        change()
        match = board._controller.match
        now = [match, match.scores, match.round.turn, match.record]
        assert len(told) == 4 and dict(told) == dict(zip(TRAITS, now, strict=True))
    assert (board.scores, board.turn) == ((12, 0), None)


def test_traits_link_to_other_widgets_and_boards():
    one, other = (dw.Board("draw", seed=seed, seats=["Ana", "Luis"]) for seed in (1, 2))
    label = ipywidgets.Label()
    traitlets.dlink((other, "scores"), (label, "value"), str)
    traitlets.link((one, "match"), (other, "match"))
    while one.turn is not None:
        (one, other)[one.turn].play(one.match.round.legal_moves()[0])
        assert one.match == other.match and one.record == other.record
    assert label.value == str(one.scores) != "(0, 0)"


@pytest.mark.parametrize(("name", "value"), [("turn", 1), ("scores", (9, 9)), ("match", "draw")])
def test_a_wrong_value_is_refused_and_changes_nothing(name, value):
    board = dw.Board("draw", seed=1)
    before = getattr(board, name)
    with pytest.raises(dw.SetupError, match=name):
        setattr(board, name, value)
    assert getattr(board, name) == before


@pytest.mark.parametrize("game", GAMES)
def test_each_move_is_reported_once_and_in_order(game):
    board = dw.Board(game, players=3, seed=2, opponents="random")
    made = len(board.match.round.history)
    heard = listened(board)
    play_round(board)
    click(board, "next-round")
    play_round(board)
    expected = [event for played in board.match.rounds for event in played.history][made:]
    click(board, "new-game")
    assert heard == [*expected, *board.match.round.history]
    assert {seat for seat, _ in heard} == {0, 1, 2}


def test_undoing_and_loading_report_only_the_moves_that_are_then_made():
    start = dw.position("draw", line="5-4", hands=["2-5 1-1 3-6", "4-6 0-0 0-3"], boneyard="")
    board = dw.Board(start)
    heard = listened(board)
    board.play("2-5")
    board.undo()
    board.present = True
    board.play("2-5")
    assert [f"{seat} {move}" for seat, move in heard] == ["0 2-5 left", "1 4-6 right"] * 2
    heard.clear()
    board.match = dw.Match(start.after_each(["2-5", "4-6", "3-6"]))
    assert [f"{seat} {move}" for seat, move in heard] == ["1 0-3 right"]


def test_a_listener_may_move_or_fail_without_upsetting_the_others(capsys):
    board = dw.Board("block", seed=4)
    made = len(board.match.round.history)

    @board.on_move
    def play_on(seat, move):
        if board.turn is not None:
            board.play(board.match.round.legal_moves()[0])

    board.on_move(lambda seat, move: 1 / 0)
    board.on_move(board.on_move(lambda seat, move: heard.clear()), remove=True)
    heard = listened(board)
    play_on(None, None)
    assert board.match.round.is_over
    assert heard == list(board.match.round.history[made:])
    assert capsys.readouterr().err.count("ZeroDivisionError") == len(heard)


def test_what_would_never_take_effect_is_refused():
    board = dw.Board("draw", seed=3)
    with pytest.raises(dw.SetupError, match="Did you mean 'scores'"):
        board.observe(print, "score")
    with pytest.raises(dw.SetupError, match="use on_move"):
        board.observe(print, ["turn", "move"])
    with pytest.raises(dw.SetupError, match="two arguments"):
        board.on_move(lambda move: None)
    with pytest.raises(dw.SetupError, match="Did you mean 'opponents'"):
        board.opponent = "hard"


def test_none_of_it_reaches_the_browser_nor_comes_from_it():
    board, sent = dw.Board("draw", seed=3), []
    board._send = lambda message, buffers=None: sent.append(message)
    board.observe(lambda change: None, TRAITS)
    heard = listened(board)
    board.send_state()
    click(board, "move", move=str(board.match.round.legal_moves()[0]))
    board.play(board.match.round.legal_moves()[0])
    board._handle_msg({"content": {"data": {"method": "request_state"}}, "buffers": []})
    played = board.match.round
    update = {"method": "update", "state": {"match": None, "turn": 1, "record": ""}}
    board._handle_msg({"content": {"data": update}, "buffers": []})
    assert heard and board.match.round is played
    names = {name for message in sent for name in message["state"]}
    assert "_screen" in names and not names & set(TRAITS)
    screens = " ".join(message["state"].get("_screen", "") for message in sent)
    tiles = set(re.findall(r"\b\d-\d\b", screens))
    assert tiles >= {str(tile) for tile in played.hands[0]}
    assert not tiles & {str(tile) for tile in (*played.hands[1], *played.boneyard)}


def test_a_bot_sits_under_the_name_that_it_was_given():
    first = dw.bot(lambda seen: seen.legal_moves()[0], name="Ana")
    board = dw.Board("draw", seed=1, opponents=[first, dw.bot("heaviest", name="Luis"), "easy"])
    assert repr(board) == "<Board: Draw; You, Ana, Luis, Bot>"
    board.opponents = [dw.bot("easy", name="Eva"), "easy", "easy"]
    assert "Eva" in board._screen and "Ana" not in board._screen
    assert dw.bot(name="heaviest") == dw.bot("heaviest")
    for keywords in ({"name": ""}, {"name": 7}, {"name": "a" * 41}, {"seed": "Ana"}):
        with pytest.raises(dw.SetupError, match="name"):
            dw.bot(first, **keywords)
