"""A replay, at its Python end: what it shows, what it holds back, and what it refuses."""

import json
import random
from unittest.mock import ANY, Mock

import ipywidgets
import pytest
from support.games import GAMES, after, random_match, random_positions
from support.outside import REGISTER, SIPS, restart, run_cell
from support.screens import deliver, public_names, screen, send, tiles_named

import domino_widgets as dw
from domino_widgets.controllers.replay import places, screens
from domino_widgets.drawing.offered import offered_moves

DEAL = dw.position("draw", line="5-4", hands=["4-4 2-5 3-5 0-0", "2-4 1-1"], boneyard="6-6")
ROUND = after(DEAL, "2-5 left, 2-4 left, 4-4 left")
MATCH = random_match("draw", 2, 3, target=30)
FIRST_ROUND = len(MATCH.rounds[0].history)
LENGTH = sum(len(played.history) for played in MATCH.rounds)


def go(replay, place, **more):
    return send(replay, "go", place=place, **more)


def finished_round(game, players=3, seed=1, **options):
    return list(random_positions(game, players, seed, **options))[-1]


def hand(shown):
    return {piece["id"] for piece in shown["scene"]["home"]["shown"]}


def test_a_note_comes_with_its_move_and_is_only_text():
    replay = dw.Replay(ROUND, {0: "Hello", "2": "**Why?** <img src=x>"}, names=["Ana", "Luis"])
    assert screen(replay)["replay"]["html"] == "<p>Hello</p>"
    assert screen(replay)["replay"]["nextNote"] == 2
    assert go(replay, 1)["replay"]["html"] == ""
    shown = go(replay, 2)
    assert shown["replay"]["html"] == "<p><strong>Why?</strong> &lt;img src=x&gt;</p>"
    assert shown["scene"]["prompt"] == "Move 2. Luis played 2-4 on the 2."
    assert set(shown["scene"]["table"]["pieces"]) == {"4-5", "2-5", "2-4"}
    assert replay.move == 2


def test_a_note_sets_maths_and_the_rules_are_at_hand():
    replay = dw.Replay(ROUND, {0: r"$\frac{1}{4}$"})
    assert "<mfrac>" in screen(replay)["replay"]["html"]
    assert replay.get_state()["_rules"] == dw.Board(ROUND).get_state()["_rules"] != ""


def test_a_slider_can_drive_it():
    replay, slider = dw.Replay(ROUND, guess=[2]), ipywidgets.IntSlider(max=3)
    ipywidgets.link((replay, "move"), (slider, "value"))
    go(replay, 2)
    assert (slider.value, screen(replay)["scene"]["live"]) == (1, True)
    slider.value = 3
    assert screen(replay)["replay"]["place"] == 3


def test_moves_count_through_the_whole_match():
    replay = dw.Replay(MATCH, {FIRST_ROUND: "Out", FIRST_ROUND + 1: "Again"})
    assert list(replay.moves) == list(range(1, LENGTH + 1))
    replay.move = FIRST_ROUND
    assert screen(replay)["scene"]["outcome"]["sums"]
    second_deal = go(replay, FIRST_ROUND + 1)
    assert (replay.move, second_deal["replay"]["html"]) == (FIRST_ROUND, "")
    assert hand(second_deal) == set(map(str, MATCH.rounds[1].start.hands[0]))
    replay.move += 1
    assert screen(replay)["replay"]["html"] == "<p>Again</p>"
    assert screen(replay)["scene"]["prompt"].endswith(replay.moves[FIRST_ROUND + 1])
    replay.move = LENGTH
    [winner] = MATCH.winners
    title = f"Player {winner + 1} won the match with {MATCH.scores[winner]}"
    assert screen(replay)["scene"]["outcome"]["title"] == title


def test_python_sees_each_step_and_is_refused_one_that_does_not_exist():
    replay, heard = dw.Replay(ROUND), []
    replay.observe(lambda change: heard.append(change.new), "move")
    go(replay, 3)
    replay.move = 1
    for wrong in (4, -1, "2", True):
        with pytest.raises(dw.SetupError, match="from 0 to 3"):
            replay.move = wrong
    assert (heard, screen(replay)["replay"]["place"]) == ([3, 1], 1)


def test_every_source_gives_the_same_replay(tmp_path):
    (file := tmp_path / "game.txt").write_text(MATCH.record, "utf-16")
    board = dw.Board(MATCH, seats=["Player 1", "Player 2"])
    for source in (MATCH.record, MATCH.record.encode(), file, str(file), board):
        assert screen(dw.Replay(source)) == screen(dw.Replay(MATCH))


def test_a_board_gives_its_names_and_its_persons_side():
    home = screen(dw.Replay(dw.Board(MATCH, seats=[dw.bot("random"), "Ana"])))["scene"]["home"]
    assert (home["seat"], home["name"]) == (1, "Ana")


def test_a_guess_is_the_move_another_move_or_against_the_rules():
    replay = dw.Replay(ROUND, {1: "Well found"}, guess={1: "Which *five*?"})
    asking = go(replay, 3)
    assert (replay.move, asking["replay"]["html"]) == (0, "<p>Which <em>five</em>?</p>")
    with pytest.raises(dw.IllegalMove) as refusal:
        DEAL.after("0-0")
    assert send(replay, "move", move="0-0")["notice"] == {
        "tone": "wrong",
        "text": str(refusal.value),
    }
    assert "not the move that was played" in send(replay, "move", move="3-5")["notice"]["text"]
    assert replay.move == 0
    found = send(replay, "move", move="2-5")
    assert (found["notice"]["tone"], found["replay"]["html"]) == ("right", "<p>Well found</p>")
    assert go(replay, 3)["replay"]["place"] == 3
    assert not go(replay, 1)["scene"]["live"]
    assert go(replay, 1, passed=0)["scene"]["live"]


def test_the_other_end_counts_only_if_it_comes_to_the_same():
    same = dw.Replay(ROUND, guess=[3])
    go(same, 3)
    assert send(same, "move", move="4-4 right")["notice"]["tone"] == "right"
    differs = dw.Replay(ROUND, guess=[2])
    assert hand(go(differs, 2)) == {"2-4", "1-1"}
    assert "right tile" in send(differs, "move", move="2-4 right")["notice"]["text"]


def test_nothing_sent_before_a_guess_depends_on_its_answer():
    def sent(move):
        replay = dw.Replay(after(DEAL, f"{move}, 2-4 right"), {1: move, 2: move}, guess=[1])
        return [screen(replay), go(replay, 2), send(replay, "move", move="4-4")]

    assert sent("2-5 left") == sent("3-5 left")


def test_guesses_can_be_skipped_one_by_one_or_all_at_once():
    replay = dw.Replay(ROUND, guess=[3, 1, 2])
    one, _ = go(replay, 3)["replay"]["buttons"]
    send(replay, "go", **one["action"])
    assert (replay.move, go(replay, 3)["replay"]["stop"]) == (1, 2)
    send(replay, "go", **screen(replay)["replay"]["buttons"][1]["action"])
    assert (replay.move, go(replay, 3)["replay"]["stop"], replay.move) == (2, None, 3)


@pytest.mark.parametrize("game", GAMES)
def test_one_seats_view_names_no_hidden_tile(game):
    positions = list(random_positions(game, 3, seed=2))
    replay = dw.Replay(positions[-1], seat=1)
    for place, played in enumerate(positions):
        hidden = set(played.boneyard).union(*played.hands) - set(played.hands[1])
        hidden = set(map(str, hidden.difference(*played.seen_by(None).face_up)))
        shown = go(replay, place)
        assert hand(shown) == set(map(str, played.hands[1]))
        assert not tiles_named(shown) & hidden - public_names(played)
    other = dw.Replay(finished_round(game, seed=5), seat=1)
    assert replay.get_state() | {"_screen": ""} == other.get_state() | {
        "_screen": "",
        "layout": ANY,
    }


@pytest.mark.parametrize("game", GAMES)
def test_any_move_can_be_found_by_clicks_on_the_table(game):
    played = finished_round(game)
    numbers = sorted(random.Random(1).sample(range(1, len(played.history) + 1), 5))
    replay = dw.Replay(played, guess=numbers)
    for number in numbers:
        offered = offered_moves(go(replay, len(played.history))["scene"])
        assert replay.move == number - 1
        real = str(played.history[number - 1].move)
        assert real in offered
        assert send(replay, "move", move=real)["notice"]["tone"] == "right"


def test_house_rules_and_outside_games_are_replayed():
    house = dw.Replay(finished_round("draw", highest=9), title="Nines")
    assert "Draw · " in screen(house)["header"]["detail"]
    assert "nine" in screen(house)["header"]["detail"].lower().replace("9", "nine")
    try:
        run_cell(SIPS + REGISTER)
        replay = dw.Replay(finished_round("sips"), guess=[2])
        assert "<title>Sips replay</title>" in replay._page().html
        replay.move = len(replay.moves)
        assert screen(replay)["scene"]["outcome"]
    finally:
        restart()


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"notes": {4: "Hm"}}, "a note on move 4, but the moves of this game go from 1 to 3"),
        ({"notes": {"two": "Hm"}}, "a note on move 'two'"),
        ({"notes": {2: "a", "2": "b"}}, "Move 2 has more than one note"),
        ({"notes": {2: 5}}, "note on move 2.*must be text"),
        ({"notes": ["Hm"]}, "notes gives moves their text"),
        ({"guess": [0]}, "a guess on move 0, but the moves of this game go from 1 to 3"),
        ({"guess": True}, "a guess on move True"),
        ({"guess": range(1, 10**12)}, "a guess on move 4"),
        ({"guess": [2], "seat": 0}, "Move 2 cannot be guessed"),
        ({"seat": 2}, "seat"),
        ({"names": ["Ana"]}, "each of the 2 players"),
        ({"names": ["Ana", "Ana"]}, "Two players are called"),
        ({"open_hands": "no"}, "true or false"),
        ({"title": " "}, "title must not be empty"),
        ({"note": {}}, "Did you mean 'notes'"),
        ({"game": DEAL}, "nothing to replay"),
        ({"game": 7}, "made from a match"),
        ({"game": "draw"}, "The record draw: The file cannot be opened"),
    ],
)
def test_a_mistake_is_named(keywords, words):
    with pytest.raises(dw.SetupError, match=words):
        dw.Replay(**{"game": ROUND} | keywords)


def test_too_long_a_match_is_refused(monkeypatch):
    monkeypatch.setattr(places, "MOST_MOVES", LENGTH - 1)
    with pytest.raises(dw.SetupError, match=f"has {LENGTH} moves.*at most {LENGTH - 1}"):
        dw.Replay(MATCH)


@pytest.mark.parametrize(
    "message",
    [
        {"type": "go", "place": 4},
        {"type": "go", "place": -1},
        {"type": "go", "place": 1, "passed": 2},
        {"type": "go"},
        {"type": "move", "move": "2-5"},
        {"type": "undo"},
    ],
)
def test_a_bad_message_changes_nothing(message):
    replay = dw.Replay(ROUND, guess=[2])
    before = screen(replay)
    deliver(replay, message | {"revision": before["revision"]})
    assert screen(replay)["notice"]["tone"] == "wrong"
    assert screen(replay)["replay"] == before["replay"]


def test_it_has_a_picture_and_a_static_form(monkeypatch):
    replay = dw.Replay(ROUND, title="<Ana's> game")
    html = replay._repr_mimebundle_()[0]["text/html"]
    assert "<img" in html
    assert "<Ana" not in html
    monkeypatch.setenv("DOMINO_WIDGETS_STATIC", "1")
    assert replay._repr_mimebundle_()[0]["text/html"] == replay.embed()._repr_html_()


@pytest.mark.parametrize("game", ["draw", "block", "fives", "pinochle"])
def test_the_page_of_a_match_to_30_is_small(game, tmp_path):
    for seed in range(2):
        replay = dw.Replay(random_match(game, 3, seed, target=30), {1: "Hm"}, guess=[1, 2])
        html = replay.save_html(tmp_path / "replay.html").read_bytes()
        assert len(html) < 400_000
        assert b"pyodide" not in html.lower()


def test_a_screen_does_not_grow_with_the_match():
    replay = dw.Replay(random_match("draw", 2, 1, target=300))
    replay.move = len(replay.moves)
    assert len(json.dumps(screen(replay))) < 20_000 < len(json.dumps(replay.moves))


def test_a_round_has_its_totals_only_once_the_reader_has_come_to_them():
    replay, scores = dw.Replay(MATCH), dw.Match(MATCH.rounds[0]).scores
    before, at_end = (go(replay, n)["replay"]["rounds"] for n in (FIRST_ROUND - 1, FIRST_ROUND))
    assert [line["text"] for line in before[:2]] == ["Round 1", "Round 2"]
    assert [line["text"] for line in at_end[:2]] == ["Round 1 ({} – {})".format(*scores), "Round 2"]


def test_an_export_does_each_rounds_work_once(monkeypatch):
    replay, rounds = dw.Replay(MATCH), len(MATCH.rounds)
    scenes, names = Mock(wraps=screens.compose), Mock(wraps=screens.round_named)
    monkeypatch.setattr(screens, "compose", scenes)
    monkeypatch.setattr(screens, "round_named", names)
    replay.embed(languages=["en", "es"])
    assert scenes.call_count == LENGTH + 2 * rounds + 1
    assert names.call_count <= 3 * rounds
