"""Tests, names and handing in."""

import json

import pytest
from support.screens import screen, send, tiles_named

import domino_widgets as dw
from domino_widgets.authoring.names import variants_for


def test_a_test_sends_the_same_screen_for_right_and_wrong():
    def after(answer):
        quiz = dw.Quiz([dw.Question("Six and six?", 12, hints=["Add."])], mode="test")
        assert quiz.submit(answer).correct is None
        return json.dumps(screen(quiz)).replace(f'"{answer}"', "X"), quiz.score

    (right, one), (wrong, none) = after(12), after(13)
    assert (right, one, none) == (wrong, 1, 0)


def test_a_move_in_a_test_changes_no_position_and_the_last_one_counts():
    position = dw.position("draw", line="5-4", hands=["1-1", "6-6"], boneyard="0-0")
    quiz = dw.Quiz([dw.Puzzle(position, "Move.", accept="draw")], mode="test")
    scene = screen(quiz)["scene"]
    quiz.submit("draw")
    assert (screen(quiz)["scene"], quiz.score) == (scene, 1)
    assert "0-0" not in tiles_named(screen(quiz))
    quiz.submit("pass")
    assert "not understood" in send(quiz, "solution")["notice"]["text"]
    assert send(quiz, "hand-in")["deck"]["standings"] == ["wrong"]
    assert (
        "only when the boneyard is empty"
        in send(quiz, "go", to=1)["deck"]["card"]["verdict"]["html"]
    )
    with pytest.raises(dw.SetupError, match="handed in"):
        quiz.submit("draw")


def test_a_name_decides_the_questions_whatever_its_case_and_spacing():
    def positions(name):
        return [card.position for card in dw.Quiz("draw", hand_in=True, name=name).questions]

    assert positions("Ana García") == positions(" ana  GARCI\u0301A") != positions("Ana Garcés")


def test_a_class_gets_different_papers():
    papers = [variants_for(f"Student {n}", 8, 12) for n in range(300)]
    assert len(set(map(tuple, papers))) == 300
    for slot in zip(*papers, strict=True):
        assert min(map(slot.count, range(12))) >= 10


def test_nothing_is_shown_or_taken_before_a_name_or_sent_before_handing_in():
    quiz = dw.Quiz("draw", hand_in=True)
    assert not tiles_named(screen(quiz))
    with pytest.raises(dw.SetupError, match="needs a name"):
        quiz.submit(1)
    assert "Type your name" in send(quiz, "name", name=" ")["notice"]["text"]
    assert not tiles_named(send(quiz, "name", name="Ana"))
    send(quiz, "begin")
    assert (quiz.name, send(quiz, "go", to=6)["deck"]["receipt"]) == ("Ana", "")
    assert "solution" not in send(quiz, "hand-in")["deck"]["receipt"]


def test_a_mixed_quiz_covers_each_topic_before_repeating_one_and_repeats_no_question():
    questions = dw.Quiz("draw", count=100, seed=1).questions
    rules = {topic for topic in dw.topics() if "draw/" in topic} - {"draw/tactic"}
    assert {card.topic for card in questions[:10]} == rules
    assert len({card.position for card in questions}) == 100


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: dw.Quiz("draw", mode="exam"), "no mode 'exam'"),
        (lambda: dw.Quiz("draw", name="Ana"), "hand_in=True"),
        (lambda: dw.Quiz("draw", hand_in="yes"), "true or false"),
        (lambda: dw.Quiz(dw.Lesson("draw").steps, mode="test"), "Question 4 takes several moves"),
        (lambda: dw.Quiz([{"topic": "draw", "count": 60}] * 2), "1 to 100"),
        (lambda: dw.Quiz("draw", save=True), "path of a file"),
    ],
)
def test_bad_settings_name_their_cause(make, cause):
    with pytest.raises(dw.SetupError, match=cause):
        make()


def test_a_test_repeats_a_move_by_the_number_on_its_end():
    quiz = dw.Quiz("block/tactic", count=1, seed=1, mode="test")
    (card,) = quiz.questions
    move = next(each for each in card.position.legal_moves() if each.place == "right")
    shown = send(quiz, "move", move=str(move))["deck"]["card"]["reworded"]
    assert shown.startswith(f"{move.tile} on the {card.position.ends[1]}")
    own = dw.Quiz([dw.Puzzle(card.position, "Play.", accept=[str(move)])], mode="test")
    assert not send(own, "move", move=str(move))["deck"]["card"]["reworded"]
