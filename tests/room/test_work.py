"""Work at each pupil's own pace, and one question for all."""

import json
import re

import pytest
from support.rooms import desk

import domino_widgets as dw
from domino_widgets.room import overview

CARDS = [
    dw.Question("2 + 2?", 4, feedback={22: "Add, do not join."}, explanation="Two pairs."),
    dw.Question("Which is a double?", "5-5", choices=["2-5", "5-5"]),
    dw.Question("3 + 4?", 7),
]


def a_test(**options):
    return dw.Quiz(CARDS, mode="test", title="Week 1", **options)


def grid(room):
    work = desk(room, type="tab", tab="work")["desk"]["work"]
    return {row["name"]: [cell["state"] for cell in row["cells"]] for row in work["rows"]}, work


def test_the_teacher_sees_answers_arrive_and_not_reached_is_not_wrong(school):
    room = school.room(a_test())
    ana, luis, mo = school.join(room, "Ana", "Luis", "Mo")
    assert ana.submit(4).correct is None
    luis.submit(22)
    mo.submit("22", number=1)
    mo.submit("5-5", number=2)
    states, work = grid(room)
    assert states == {
        "Ana": ["right", "unreached", "unreached"],
        "Luis": ["wrong", "unreached", "unreached"],
        "Mo": ["wrong", "right", "unreached"],
    }
    [mistake] = work["mistakes"]
    assert (mistake["column"], mistake["pupils"], mistake["answer"]) == (0, 2, "22")
    assert "do not join" in mistake["mistake"]


def test_the_gradebook_is_the_usual_one_with_nothing_to_collect(school):
    room = school.room(a_test())
    ana, luis, _ = school.join(room, "Ana", "Luis", "Mo")
    for number, answer in enumerate([4, "5-5", 8], 1):
        ana.submit(answer, number)
    ana.hand_in()
    luis.submit(4)
    with pytest.raises(dw.DominoError, match="Handed in"):
        ana.submit(7, 3)
    rows = {row["name"]: (row["score"], row["flags"]) for row in room.gradebook().rows}
    assert rows == {
        "Ana": (2, ""),
        "Luis": (1, "not handed in: saved work"),
        "Mo": (None, "missing"),
    }
    room.collect()
    book = room.gradebook(roster=["Luis", "Ana", "Zoe", "Mo"])
    assert [(row["score"], row["flags"]) for row in book.rows] == [
        (1, ""),
        (2, ""),
        (None, "missing"),
        (0, ""),
    ]
    room.close()
    assert room.gradebook().rows[0]["score"] == 2
    assert [row["score"] for row in dw.gradebook(room.folder / "work", a_test()).rows] == [2, 1, 0]


@pytest.mark.parametrize("options", [{}, {"hand_in": True, "title": "Week 1"}, {"seed": 3}])
def test_generated_questions_are_marked_with_no_flag(school, options):
    room = school.room(dw.Quiz("draw/blocked-score", count=2, mode="test", **options))
    ana = school.join(room, "Ana")
    ana.submit(1000)
    ana.hand_in()
    [row] = room.gradebook().rows
    assert (row["score"], row["out of"], row["flags"]) == (0, 2, "")


def test_collecting_ends_a_test_for_everybody_until_it_is_opened_again(school):
    room = school.room(a_test())
    ana = school.wire(room, "Ana")
    room.collect()
    assert ana.look()["screen"]["deck"]["closed"]
    late = school.join(room, "Luis")
    with pytest.raises(dw.DominoError, match="has collected"):
        late.submit(4)
    desk(room, type="collect", on=0)
    assert late.submit(4).counted
    assert "screen" not in ana.look()
    assert [row["score"] for row in room.gradebook().rows] == [0, 1]


def test_rewording_a_question_tells_the_teacher_how_to_keep_its_answers(school):
    def quiz(prompt, **options):
        return dw.Quiz([dw.Question(prompt, 28, **options), CARDS[0]], title="Week 1", mode="test")

    room = school.room(quiz("How mny tiles?"))
    school.join(room, "Ana").submit(28)
    room.collect()
    assert grid(room)[1]["flags"] == []
    room.set(quiz("How many tiles?"))
    [id] = re.findall(r'id = "(\w+)"', " ".join(grid(room)[1]["flags"]))
    room.set(quiz("How many tiles?", id=id))
    assert grid(room)[0]["Ana"][0] == "right"


def test_who_is_stuck(school, monkeypatch):
    room = school.room(dw.Quiz(CARDS))
    ana, _ = school.join(room, "Ana", "Luis")
    for wrong in (1, 2, 3):
        assert ana.submit(wrong).correct is False
    assert [bool(row["stuck"]) for row in grid(room)[1]["rows"]] == [True, False]
    assert ana.submit(4).correct
    assert grid(room)[0]["Ana"][0] == "late"
    assert not any(row["stuck"] for row in grid(room)[1]["rows"])
    monkeypatch.setattr(overview, "_IDLE_SECONDS", 0)
    assert all(row["stuck"] for row in grid(room)[1]["rows"])


def test_hidden_names_are_not_sent_to_the_projector(school):
    room = school.room(dw.Quiz(CARDS))
    school.join(room, "Anastasia", "Luisito")
    room.tables("block", seed=1)
    desk(room, type="hide", on=1)
    for tab in ("join", "work", "question", "tables"):
        assert "Anastasia" not in json.dumps(desk(room, type="tab", tab=tab))
    assert "Anastasia" not in json.dumps(desk(room, type="project", table=1))
    assert "Anastasia" in json.dumps(desk(room, type="hide", on=0)["desk"]["stage"])


def test_a_lesson_and_practice(school):
    room = school.room(dw.Lesson("draw"))
    ana = school.join(room, "Ana")
    assert ana.submit("2-2").correct
    assert grid(room)[0]["Ana"][:2] == ["right", "unreached"]
    with pytest.raises(dw.DominoError, match="Only a quiz"):
        ana.hand_in()
    room.set(dw.Practice("draw/blocked-score", seed=1))
    assert ana.submit(1000).correct is False
    assert grid(room)[0] == {"Ana": ["wrong"]}
    assert [(row["answered"], row["flags"]) for row in room.gradebook().rows] == [(1, "")]
    assert room.gradebook(quiz=dw.Lesson("draw")).rows[0]["score"] == 1


def test_a_course_has_every_kind_of_item_and_keeps_each_pupils_place(school):
    def course():
        game = dw.Match("block", seed=1)
        game = game.after(game.round.legal_moves()[0])
        items = [dw.Quiz(CARDS), dw.Board("block"), dw.Replay(game), dw.Note("Hello."), a_test()]
        return dw.Course("Unit 1", items)

    room = school.room(course())
    ana, wire = school.join(room, "Ana"), school.wire(room, "Luis")
    assert len(wire.first["contents"]) == 5
    kinds = [(wire.act(type="open", part=part), wire.look()["kind"])[1] for part in range(5)]
    assert kinds == ["deck", "board", "replay", "deck", "deck"]
    wire.act(type="contents")
    assert [each["detail"] for each in wire.look()["contents"][3:]] == ["", "0 of 3"]
    ana.turn_to(5)
    ana.submit(4)
    ana.turn_to(2)
    ana.play(ana.legal_moves()[0])
    moves = ana.legal_moves()
    room = school.room(course())
    assert ana.legal_moves() == moves
    assert [row["place"] for row in grid(room)[1]["rows"]] == ["Play Block", "Contents"]
    assert room.gradebook().rows[0]["score"] == 1


def test_a_question_for_all_tells_nothing_until_it_is_revealed(school):
    room = school.room()
    ana, luis = school.join(room, "Ana", "Luis")
    wire = school.wire(room, "Mo")
    room.ask(CARDS[0])
    assert ana.submit(22).correct is None
    ana.submit(4)
    luis.submit(22)
    for kind in ("hand-in", "reveal", "solution", "hint", "start-again"):
        assert "refusal" in wire.act(type=kind)
    before = desk(room)["desk"]
    assert before["question"] == {"answered": 2, "pupils": 3, "revealed": False}
    assert "Two pairs" not in json.dumps([before, wire.received])
    room.reveal()
    for screen in (desk(room)["desk"]["stage"], wire.look()["screen"]):
        shown = screen["deck"]["card"]["explanation"]
        assert "Two pairs" in shown
        assert "4 ✓" in shown
        assert shown.count("<td>1</td>") == 2
    with pytest.raises(dw.DominoError, match="no more answers"):
        luis.submit(4)
    room.ask(CARDS[0])
    assert desk(room)["desk"]["question"]["answered"] == 0


def test_a_poll_has_no_right_answer_and_its_words_stay_text(school):
    room = school.room()
    ana, wire = school.join(room, "Ana"), school.wire(room, "Mo")
    room.ask("Which would you play?", choices=["5-5", "<img src=x>"])
    ana.submit("5-5")
    wire.act(type="answer", answer="<img src=x>")
    room.reveal()
    card = wire.look()["screen"]["deck"]["card"]
    assert (card["verdict"], card["solution"]) == (None, "")
    assert "✓" not in card["explanation"]
    assert "<img" not in card["explanation"]
    assert card["explanation"].count("<td>1</td>") == 2


def test_a_pupils_screen_is_in_the_language_of_the_work(school):
    room = school.room()
    wire = school.wire(room, "Ana")
    room.set(dw.Lesson("draw", language="es"))
    assert wire.look()["kit"]["words"]["next"] == "Siguiente"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda room: room.set("draw"), "dw.Lesson"),
        (lambda room: room.set(CARDS[0]), "room.ask"),
        (lambda room: room.ask("Which?"), "choices="),
        (lambda room: room.ask("Which?", choices=["One"]), "2 to"),
        (lambda room: room.ask(dw.Note("Hello.")), "nothing to answer"),
        (lambda room: room.reveal(), "No question"),
        (lambda room: room.gradebook(), "No work"),
        (lambda room: room.remove("Ana"), "Nobody has joined"),
        (lambda room: room.tables("blok"), "block"),
        (lambda room: room.tables("block", opponents="harder"), "hard"),
        (lambda room: room.tables("block", seats=["Ana"]), "list of names"),
        (lambda room: dw.join(room.address.partition("?")[0], "Ana"), "code"),
        (lambda room: dw.join("nowhere", "Ana"), "http://"),
        (lambda room: dw.Room(public_url="school.example"), "https://"),
    ],
)
def test_a_slip_is_named(school, call, cause):
    with pytest.raises(dw.DominoError, match=cause):
        call(school.room())


def test_a_board_and_a_replay_stay_ticked_once_they_are_done(school):
    last_tile = dw.position("draw", line="5-4 4-4", hands=["1-5", "1-2 6-6"], seed=1)

    def course():
        return dw.Course("Unit 1", [dw.Board(last_tile), dw.Replay(last_tile.after("1-5"))])

    def ticks_after(part, *actions):
        for action in ({"type": "open", "part": part}, *actions, {"type": "contents"}):
            assert "refusal" not in wire.act(**action)
        return [each["done"] for each in wire.look()["contents"]]

    wire = school.wire(school.room(course()), "Luis")
    assert ticks_after(0) == ticks_after(1) == [False, False]
    assert ticks_after(0, {"type": "move", "move": "1-5"}) == [True, False]
    assert ticks_after(1, {"type": "go", "place": 1}, {"type": "go", "place": 0}) == [True, True]
    room = school.room(course())
    wire = school.wire(room, "Luis", secret=wire.secret)
    assert [each["done"] for each in wire.first["contents"]] == [True, True]
    assert [each["done"] for each in school.wire(room, "Ana").first["contents"]] == [False, False]
