"""Boards, replays, figures and experiments in other languages."""

import json
import re

import pytest
from support.pseudo import english_in

import domino_widgets as dw
from domino_widgets.controllers.portable import Hosted, describe, opening_screen

# What is a name in the drawing's data, and so is read by nobody.
_KEYS = re.compile(r"(|rewind|move): (left|right|up|down|lead)")
_CODE_IN_ADVICE = r'^advice:|format = 1|dw\.Lesson\.load\("lesson\.toml"\)'


def screen_of(widget):
    return json.loads(widget._screen) | {"rules": widget._rules}


def send(widget, kind, **fields):
    widget._receive(widget, {"type": kind, "revision": screen_of(widget)["revision"], **fields}, [])
    return screen_of(widget)


def english_on(screen):
    # A rewind only patches the same scenes, without the names of their fields.
    return {text for text in english_in(screen | {"rewind": []}) if not _KEYS.fullmatch(text)}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("draw", {"target": 1}),
        ("block", {"players": 4, "teams": True, "target": 1}),
        ("fives", {"seats": ["Я", "Ю"]}),
        ("spinners", {}),
        ("pinochle", {}),
    ],
)
def test_no_english_is_left_in_a_round_its_review_or_its_replay(pseudo, game, options):
    board = dw.Board(game, seed=3, language=pseudo, **options)
    screens = [screen_of(board), send(board, "undo"), send(board, "nonsense")]
    while not board.match.round.is_over and not board.match.is_over:
        if "seats" in options:
            screens.append(send(board, "uncover"))
        if len(screens) < 8:
            screens += [send(board, "hint"), send(board, "hint")]
        legal = board.match.round.legal_moves()
        tried = [move for move in ("draw", "pass", "?") if move not in map(str, legal)]
        screens += [send(board, "move", move=move) for move in (*tried, str(legal[-1]))]
    if game in ("draw", "block"):
        screens += [send(board, kind) for kind in ("review", "show-me", "later", "key-move")]
    replay = dw.Replay(board, guess=[2], language=pseudo)
    screens += [screen_of(replay), send(replay, "go", place=2), send(replay, "move", move="pass")]
    replay.move = len(replay.moves)
    figure = dw.diagram(board)
    shown = [
        figure.svg,
        figure.alt,
        dw.rules_card(board)._repr_html_(),
        board._repr_mimebundle_()[0]["text/html"],
    ]
    assert set().union(*map(english_on, [*screens, screen_of(replay)]), english_in(shown)) == set()


def test_two_boards_differ_only_in_what_they_show(tmp_path):
    english, spanish = (
        dw.Board("draw", seed=3, language=code, save=tmp_path / code) for code in ("en", "es-MX")
    )
    for board in (english, spanish):
        board.play(board.match.round.legal_moves()[0])
    assert [screen_of(each)["scene"]["home"]["name"] for each in (english, spanish)] == [
        "You",
        "Tú",
    ]
    assert [each.get_state()["_lang"] for each in (english, spanish)] == ["en", "es"]
    assert (english.record, english.seats) == (spanish.record, spanish.seats)
    saved = [
        re.sub('"id": "[0-9a-f]+"', "", (tmp_path / code).read_text()) for code in ("en", "es-MX")
    ]
    assert saved[0] == saved[1]
    with pytest.raises(dw.IllegalMove, match="cuando termina esta"):
        spanish.next_round()
    with pytest.raises(dw.NotationError, match="no es una jugada"):
        spanish.play("x")
    with pytest.raises(dw.SetupError, match="Choose from: en, es"):
        dw.Board(language="xx")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("4-6 izquierda", "4-6 left"),
        ("4-6 a la Derecha", "4-6 right"),
        ("4-6 arriba", "4-6 up"),
        ("4-6 abajo", "4-6 down"),
        ("4-9 en 9-9", "4-9 on 9-9"),
        ("robar", "draw"),
        ("paso", "pass"),
        ("pasar", "pass"),
        ("combinar 1-6 2-6 3-6", "meld 1-6 2-6 3-6"),
        ("listo", "done"),
    ],
)
def test_a_move_is_read_in_spanish_and_written_in_english(typed, move):
    assert str(dw.Move.parse(typed)) == move


def test_a_pages_board_changes_language_and_keeps_its_setup(pseudo):
    setup = describe(dw.Board(seats=["Draw", "You", dw.bot("easy")], seed=3)._controller)
    hosted = Hosted(json.dumps(setup), "es")
    spanish = json.loads(hosted.reply())
    hosted.language = pseudo
    other = json.loads(hosted.reply())
    assert spanish["setup"] == other["setup"] == setup
    assert spanish["opening"]["sheet"]["rows"][0] == ["Ronda", "Draw", "Tú", "Bot"]
    assert english_in(other["opening"]["sheet"]) == {"rows: Draw"}
    assert opening_screen(setup, "es")["header"] == spanish["screen"]["header"]


def test_experiments_and_warnings_are_translated(pseudo, tmp_path):
    played, bots = dw.deal("draw", seed=3), {"Я": "random", "Ю": "heaviest"}
    results = [
        dw.analyse(played.seen_by(played.turn), 1, deals=4, language=pseudo),
        dw.simulate("draw", bots, rounds=4, seed=1, language=pseudo),
        dw.tournament("draw", bots, matches=1, seed=1, language=pseudo),
    ]
    assert english_in([[repr(each), each._repr_html_()] for each in results]) == set()
    board = dw.Board(seed=3, save=tmp_path / "game.json", language="es")
    (tmp_path / "game.json").write_text("{")
    board.play(board.match.round.legal_moves()[0])
    assert "game.json. No lo guardó domino-widgets. Por ahora" in board.save_error


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["draw", "fives", "pinochle"])
def test_no_english_is_left_in_the_editor(pseudo, game):
    editor = dw.Editor(game, language=pseudo)
    screens = [screen_of(editor), send(editor, "put", tiles="1-2 2-2 2-3 5-6", place="table")]
    screens += [send(editor, "put", tiles="0-1", place=place) for place in ("table up", "hand 0")]
    screens += [send(editor, kind) for kind in ("clear", "undo", "redo", "fill", "analyse")]
    screens += [send(editor, kind) for kind in ("play", "edit", "record")]
    screens.append(send(editor, "move", move=str(editor.position.legal_moves()[0])))
    # Only the code to copy stays as it is.
    left = {text for screen in screens for text in english_on(screen)}
    code = ("text: dw.", "text: [[step]]")
    left = {text for text in left if not text.startswith(code)}
    assert not any(re.search("[a-z]", re.sub(_CODE_IN_ADVICE, "", text)) for text in left), left
