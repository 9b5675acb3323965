"""The editor, at its Python end."""

import base64
import json
import random

import pytest
from support.games import GAMES, random_positions
from support.screens import screen, send, tiles_named
from support.shapes import assert_spots_are_clear, contacts

import domino_widgets as dw


def put(editor, tiles, place):
    return send(editor, "put", tiles=tiles, place=place)


def built(game="draw", language="en", **places):
    editor = dw.Editor(game, language=language)
    for place, tiles in places.items():
        put(editor, tiles, place.replace("_", " "))
    return editor


def shed_the_double(language="en"):
    return built(language=language, table="4-5 4-4 2-4", hand_0="5-5 2-5", hand_1="6-6 0-1")


def lesson_of(step, folder):
    (folder / "a.toml").write_text(f"format = 1\n\n{step}", encoding="utf-8")
    return dw.Lesson.load(folder / "a.toml")


def test_tiles_turn_to_match_and_the_code_gives_the_position():
    editor = shed_the_double()
    code = 'dw.position("draw", line="5-4 4-4 4-2", hands=["2-5 5-5", "0-1 6-6"], seed=0)'
    assert (editor.code, editor.faults) == (code, [])
    assert editor.position == eval(code)
    put(editor, "3-5 1-3", "table left")
    assert str(editor.position.line) == "1-3 3-5 5-4 4-4 4-2"


def test_every_fault_is_listed_and_the_tiles_are_still_drawn():
    editor = built(table="1-2 3-4 5-6")
    assert editor.position is None
    assert editor.faults == [
        "Player 1 has no tiles.",
        "Player 2 has no tiles.",
        "The line is broken between 1-2 and 3-4: touching halves must match.",
        "The line is broken between 3-4 and 5-6: touching halves must match.",
    ]
    shown = screen(editor)
    assert shown["panel"]["faults"] == editor.faults
    assert [*shown["scene"]["table"]["wide"]["poses"]] == ["1-2", "3-4", "5-6"]
    assert all(button["disabled"] for button in shown["panel"]["buttons"])
    assert "not understood" in send(editor, "play")["notice"]["text"]


def test_a_break_is_mended_by_filling_it_or_by_turning_a_tile():
    editor = built(table="1-2 3-4 5-6", hand_0="0-0", hand_1="1-1")
    put(editor, "0-2 0-3", "table after 1-2")
    put(editor, "4-6", "table after 3-4")
    assert len(editor.faults) == 1
    send(editor, "turn-round", tiles="5-6")
    assert str(editor.position.line) == "1-2 2-0 0-3 3-4 4-6 6-5"


@pytest.mark.parametrize("game", ["draw", "fives"])
def test_the_mark_of_a_break_covers_no_tile(game):
    for seed in range(40):
        rng = random.Random(seed)
        tiles = rng.sample([*map(str, dw.tiles(6))], rng.randint(2, 28))
        table = screen(built(game, table=" ".join(tiles)))["scene"]["table"]
        for layout in (table["wide"], table["narrow"]):
            assert len(contacts(layout["poses"])) >= len(tiles) - 1
            for spot in layout["spots"].values():
                assert_spots_are_clear(layout | {"spots": {"": spot}})


def test_a_hand_that_has_gone_out_is_scored():
    editor = built("block", table="4-5", hand_1="6-6")
    assert editor.position.points == (12, 0)
    assert "Player 1 scored 12" in screen(editor)["panel"]["status"]


def test_the_boneyard_is_drawn_in_order_and_the_other_tiles_follow_or_are_out_of_play():
    editor = built(table="1-1", hand_0="6-6", hand_1="5-5", boneyard="3-4 1-2")
    assert str(editor.position.boneyard).startswith("3-4 1-2 ")
    assert len(editor.position.boneyard) == 25
    send(editor, "unplaced", index=0)
    assert str(editor.position.boneyard) == "3-4 1-2"


def test_the_tiles_decide_who_leads_until_there_is_a_line():
    editor = built(hand_0="1-2", hand_1="6-6")
    assert editor.position.turn == 1
    assert "By the rules, Player 2 begins" in screen(editor)["panel"]["status"]
    put(editor, "2-3", "table")
    assert editor.position.turn == 0
    send(editor, "turn", index=1)
    assert editor.position.turn == 1


def test_all_fives_has_arms_and_their_faults():
    editor = built("fives", table="2-5 5-5 3-5 3-3", hand_0="0-0", hand_1="1-1")
    put(editor, "5-6 6-6", "table up")
    assert (editor.position.ends, editor.position.count) == ((2, 3, 6, 5), 20)
    put(editor, "1-4", "table down")
    put(editor, "2-5", "unplaced")
    assert [fault[:23] for fault in editor.faults] == [
        "The upper arm needs a s",
        "The lower arm needs a s",
        "The lower arm runs outw",
    ]


def test_pinochle_has_a_widow_and_equal_hands():
    editor = built("pinochle", table="3-6", hand_0="1-6 2-6", hand_1="0-0 1-1", hand_2="2-2")
    assert editor.faults == ["Every hand needs as many tiles, not 2, 2 and 1."]
    put(editor, "3-3", "hand 2")
    assert str(editor.position.widow) == "3-6"


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_any_edits_agree_with_dw_position_and_can_all_be_undone(game):
    rng, editor, codes, sound = random.Random(game), dw.Editor(game), [], 0
    tiles = [piece["id"] for piece in screen(editor)["scene"]["home"]["shown"]]
    for _ in range(120):
        shown, before = screen(editor), editor._controller.draft
        places = [f"table {end}" for end in shown["scene"]["table"]["targets"]]
        places += [f"hand {seat['seat']}" for seat in shown["scene"]["others"]]
        places += ["unplaced", "boneyard"] if shown["bench"]["boneyard"] else ["unplaced"]
        some, menu = " ".join(rng.sample(tiles, rng.randint(1, 2))), shown["panel"]["settings"]
        code, menu = editor.code, rng.choice(menu)
        kind = rng.choice(["put"] * 9 + ["turn-round", "clear", "fill", "fill", menu["type"]])
        index = rng.randrange(len(menu["options"]))
        shown = send(editor, kind, tiles=some, place=rng.choice(places), index=index)
        assert "notice" not in shown
        codes += [code] * (editor._controller.draft != before)
        racks = [*shown["scene"]["others"], shown["scene"]["home"], shown["bench"]["boneyard"]]
        held = [piece["id"] for rack in racks if rack for piece in rack["shown"]]
        laid = shown["scene"]["table"].get("wide", {"poses": {}})["poses"]
        assert sorted([*held, *laid]) == sorted(tiles)
        if editor.faults:
            assert editor.position is None
            with pytest.raises(dw.SetupError):
                eval(editor.code)
        else:
            assert eval(editor.code) == editor.position
            sound += 1
    assert 5 < sound < 115
    last = editor.code
    for code in reversed(codes):
        send(editor, "undo")
        assert editor.code == code
    for _ in codes:
        send(editor, "redo")
    assert editor.code == last


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("draw", 2, {"highest": 9, "reserve": 2}), ("block", 4, {"teams": True}), ("fives", 3, {})],
)
def test_it_starts_from_any_round_on_a_line(game, players, options):
    for played in list(random_positions(game, players, 4, **options))[:-1:3]:
        again = dw.Editor(played).position
        for part in ("rules", "hands", "boneyard", "line", "ends", "turn"):
            assert getattr(again, part) == getattr(played, part)
        assert again.legal_moves() == played.legal_moves()


@pytest.mark.parametrize("game", ["spinners", "pinochle"])
def test_other_games_start_from_their_deal(game):
    positions = list(random_positions(game, 3, 4))
    editor = dw.Editor(positions[8])
    assert editor.position == positions[0]
    assert "set up from the deal" in screen(editor)["scene"]["prompt"]


def test_the_position_can_be_observed_and_set_and_that_undone():
    editor, seen = shed_the_double(), []
    first, other = editor.position, dw.deal("block", seed=1)
    editor.observe(lambda change: seen.append(change.new), "position")
    editor.position = other
    assert screen(editor)["header"]["title"] == "Block"
    send(editor, "undo")
    send(editor, "clear")
    assert seen == [other, first, None]


def test_playing_on_takes_the_seat_to_move_and_leaves_the_draft():
    editor = built(table="4-5", hand_0="2-3 0-0", hand_1="3-5 6-6")
    send(editor, "turn", index=1)
    code, shown = editor.code, send(editor, "play")
    assert tiles_named(shown["scene"]) == {"4-5", "3-5", "6-6"}
    assert send(editor, "move", move="6-6")["notice"]["tone"] == "wrong"
    log = send(editor, "move", move="3-5")["scene"]["log"]
    assert log[:2] == ["You played 3-5 on the 5.", "Bot played 2-3 on the 3."]
    assert "bench" in send(editor, "edit")
    assert editor.code == code


def test_the_analysis_is_dw_analyses_and_goes_with_the_next_edit():
    editor = shed_the_double()
    _, *rows = send(editor, "analyse")["panel"]["report"]["rows"]
    wanted = dw.analyse(editor.position.seen_by(0), 0).rows
    assert [(row[0][:3], row[1]) for row in rows] == [
        (row["move"][:3], f"{row['win_rate']:.0%}") for row in wanted
    ]
    assert "report" not in put(editor, "0-0", "hand 0")["panel"]


def test_right_moves_are_recorded_by_making_them(tmp_path):
    editor = shed_the_double()
    send(editor, "record")
    refused = send(editor, "move", move="5-5 right")
    assert refused["notice"]["tone"] == "wrong"
    assert "clip" not in refused["panel"]
    for move in ("5-5", "2-5 right", "2-5 left"):
        send(editor, "another")
        send(editor, "move", move=move)
    lesson = lesson_of(send(editor, "undo")["panel"]["clip"]["text"], tmp_path)
    verdicts = {str(m): lesson.steps[0].check(m).correct for m in editor.position.legal_moves()}
    assert verdicts == {"2-5 left": False, "2-5 right": True, "5-5 left": True}


@pytest.mark.parametrize(
    "start",
    [
        *(dw.deal(game, seed=2) for game in GAMES),
        dw.deal("spinners", 3, seed=2, opener=7, opener_plays=2),
        dw.deal("block", seed=2, teams=True, highest=9, lead="any"),
        list(random_positions("fives", 2, 4))[12],
    ],
    ids=repr,
)
def test_a_copied_step_loads_and_plays(start, tmp_path):
    editor = dw.Editor(start)
    move = editor.position.legal_moves()[0]
    send(editor, "record")
    lesson = lesson_of(send(editor, "move", move=str(move))["panel"]["clip"]["text"], tmp_path)
    assert lesson.steps[0].position == editor.position
    assert lesson.submit(move).correct


def test_it_speaks_spanish_and_its_code_does_not(tmp_path):
    editor = built(language="es", table="1-2 3-4")
    assert editor.faults[0] == "Jugador 1 no tiene fichas."
    assert editor.faults[-1].startswith("La fila está rota entre 1-2 y 3-4")
    editor = shed_the_double("es")
    assert editor.code == shed_the_double().code
    send(editor, "record")
    shown = send(editor, "move", move="5-5")
    assert "Volver al editor" in json.dumps(shown["header"])
    lesson = lesson_of(shown["panel"]["clip"]["text"], tmp_path)
    assert lesson.steps[0].prompt == "Encuentra la mejor jugada."


def test_its_picture_shows_a_half_built_position():
    empty, half = (
        each._repr_mimebundle_()[0]["text/html"] for each in (built(), built(table="1-2 3-4"))
    )
    assert "Shift+Enter" in half
    assert "The table is empty" in picture_in(empty)
    assert "The line has 2 tiles" in picture_in(half)


def test_a_static_build_has_only_its_picture(monkeypatch):
    monkeypatch.setenv("DOMINO_WIDGETS_STATIC", "1")
    shown, _ = shed_the_double()._repr_mimebundle_()
    assert shown.keys() == {"text/plain", "text/html"}
    assert "The line has 3 tiles" in picture_in(shown["text/html"])


def picture_in(html):
    return base64.b64decode(html.partition("base64,")[2].partition('"')[0]).decode()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: dw.Editor("drow"), "Did you mean 'draw'"),
        (lambda: dw.Editor("draw", 9), "players must be"),
        (lambda: dw.Editor("draw", higest=9), "Did you mean 'highest'"),
        (lambda: dw.Editor("spinners", opener=12), "opener must be"),
        (lambda: dw.Editor(dw.Match("draw")), "starts from a round"),
        (lambda: dw.Editor(dw.deal("draw"), 3), "already has its players"),
        (lambda: setattr(dw.Editor(), "position", "5-4"), "starts from a round"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(dw.SetupError, match=cause):
        make()


@pytest.mark.parametrize(
    "fields",
    [
        {"tiles": "9-9", "place": "hand 0"},
        {"tiles": "0-0", "place": "hand 2"},
        {"tiles": "", "place": "boneyard"},
        {"tiles": "0-0", "place": "table after 3-3"},
    ],
)
def test_a_move_to_nowhere_changes_nothing(fields):
    editor = shed_the_double()
    assert send(editor, "put", **fields)["notice"]["tone"] == "wrong"
    assert editor.code == shed_the_double().code
