"""A person's move is shown, and saved, before any bot thinks."""

import json

import pytest
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.controllers.portable import Hosted, describe

HANDS = ["1-5 0-0 2-3", "1-2 1-6 6-6"]


def position():
    return dw.position("draw", line="5-4 4-4 4-2", hands=HANDS)


def shown(widget):
    return json.loads(widget._screen)


def click(widget, kind, **fields):
    """Every screen that a click brings."""
    screens = []

    def note(change):
        screens.append(json.loads(change.new))

    widget.observe(note, "_screen")
    widget._receive(widget, {"type": kind, "revision": shown(widget)["revision"], **fields}, [])
    widget.unobserve(note, "_screen")
    return screens


def labels(widget):
    return [each["label"] for each in shown(widget)["header"]["buttons"]]


def test_the_move_is_on_screen_and_in_the_file_while_the_bot_thinks(tmp_path):
    file, found, records = tmp_path / "game.json", [], []

    def bot(seen):
        found.append((shown(board)["scene"]["log"][-1], file.read_text("utf-8")))
        return seen.legal_moves()[0]

    board = dw.Board(position(), opponents=bot, save=file)
    board.observe(records.append, "record")
    early, last = click(board, "move", move="1-5")
    assert early["thinking"] and "thinking" not in last
    assert len(last["rewind"]) == len(records) == 1
    assert found[0][0].startswith("You played 1-5")
    file.write_text(found[0][1], "utf-8")  # The kernel died while the bot was thinking.
    history = dw.Board(position(), save=file).match.round.history
    assert [event.seat for event in history] == [0, 1]


def test_an_interrupted_bot_leaves_a_board_that_can_go_on():
    def bot(seen):
        raise KeyboardInterrupt

    last = click(dw.Board(position(), opponents=bot), "move", move="1-5")[-1]
    assert "was interrupted" in last["notice"]["text"]
    with pytest.raises(KeyboardInterrupt):
        dw.Board(position(), opponents=bot).play("1-5")


@pytest.mark.parametrize("game", GAMES)
def test_a_lessons_game_shows_and_keeps_the_move_first(game):
    lesson = dw.Lesson(game)
    click(lesson, "go", to=len(lesson._controller.deck.slots) + 1)
    click(lesson, "play-game")
    kept, screens = [], []
    lesson.observe(lambda _: kept.append(lesson._controller.sitting.game_record), "_screen")
    while len(screens) < 2:
        played = lesson._controller._game.match.round
        if played.is_over:
            click(lesson, "new-game")
        else:
            screens = click(lesson, "move", move=str(played.legal_moves()[0]))
    assert screens[0]["thinking"]
    assert len(dw.Match.from_record(kept[-2]).round.history) == len(played.history) + 1


def test_a_page_that_closes_on_the_early_reply_opens_on_the_last():
    setup, early = json.dumps(describe(dw.Board(position())._controller)), []
    last = json.loads(Hosted(setup).handle('{"type": "move", "move": "1-5"}', early.append))
    (stored,) = map(json.loads, early)
    assert stored["opening"]["thinking"]
    assert json.loads(Hosted(json.dumps(stored["setup"])).reply())["setup"] == last["setup"]


def test_people_at_one_screen_keep_their_places():
    board = dw.Board(position(), seats=["Ana", "Luis"])
    before = shown(board)["scene"]
    board.play("1-5")
    after = shown(board)["scene"]
    assert [scene["home"]["name"] for scene in (before, after)] == ["Ana", "Luis"]
    for scene in (before, after):
        assert [seat["name"] for seat in scene["others"]] == ["Ana", "Luis"]


def test_the_way_back_to_a_teachers_position_outlives_the_kernel(tmp_path):
    def opened():
        return dw.Board(position(), save=tmp_path / "game.json")

    opened().play("1-5")
    board = opened()
    assert "Back to the start" not in labels(board)
    board.new_game()
    board = opened()
    assert "Back to the start" in labels(board)
    click(board, "back-to-start")
    assert board.match == board.start
    assert opened().match == board.match


def test_the_way_back_in_a_page():
    board = dw.Board(position())
    setup = describe(board._controller)
    for kind in ("new-game", "back-to-start"):
        assert (setup["record"] == board.record) == (kind == "new-game")
        setup = json.loads(Hosted(json.dumps(setup)).handle(json.dumps({"type": kind})))["setup"]
    assert setup["record"] == board.record
