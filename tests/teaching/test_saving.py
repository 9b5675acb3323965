"""save=: nothing that a learner has done is ever lost."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.screens import screen, send

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
SUMS = [dw.Question(f"{n} and {n}?", 2 * n) for n in range(3)]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "work.json"


def logs(file):
    cards = json.loads(file.read_text(encoding="utf-8"))["sittings"][-1]["cards"]
    return [[entry.get("answer", entry["do"]) for entry in card["log"]] for card in cards]


@pytest.mark.parametrize(
    "make",
    [
        lambda save: dw.Quiz("draw", count=10, save=save),
        lambda save: dw.Quiz("pinochle", seed=3, mode="test", save=save),
        lambda save: dw.Quiz([dw.question("draw/new-end"), SUMS[1], "draw/deal"], save=save),
        lambda save: dw.Lesson("spinners", save=save),
    ],
)
def test_work_resumes_seeded_or_not(file, make):
    first = make(file)
    for number, card in enumerate(first._cards[:2], 1):
        for answer in card._solved:
            first.submit(answer, number)
    again = make(file)
    assert [card.position for card in again._cards] == [card.position for card in first._cards]
    assert (again.score, again.number) == (2, 3)


def test_the_file_holds_each_question_as_asked_and_every_attempt(file):
    quiz = dw.Quiz(SUMS, save=file)
    for answer in ("5", "what", "0.0"):
        quiz.submit(answer)
    assert logs(file) == [["5", "0"], [], []]
    assert "1 and 1?" in file.read_text(encoding="utf-8")


def test_two_widgets_on_one_file_add_to_each_other(file):
    one, other = dw.Quiz(SUMS, save=file), dw.Quiz(SUMS, save=file)
    one.submit(9, number=1)
    other.submit(2, number=2)
    one.submit(4, number=3)
    other.submit(0, number=1)
    assert (logs(file), other.score) == ([["9", "0"], ["2"], ["4"]], 2)


def test_two_kernels_at_once_lose_nothing(file):
    code = (
        "import sys, domino_widgets as dw\n"
        "quiz = dw.Quiz([dw.Question('?', 0)], save=sys.argv[1])\n"
        "for n in range(40): quiz.submit(int(sys.argv[2]) + n); assert not quiz.save_error"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", code, file, n]) for n in ("100", "200")]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert sorted(map(int, logs(file)[0])) == [*range(100, 140), *range(200, 240)]


def test_a_kill_in_mid_write_leaves_the_earlier_work(file):
    code = (
        "import os, sys, domino_widgets as dw\n"
        "quiz = dw.Quiz([dw.Question('?', 0)], save=sys.argv[1])\n"
        "quiz.submit(1); os.fsync = lambda _: os._exit(9); quiz.submit(2)"
    )
    assert subprocess.call([sys.executable, "-c", code, file]) == 9
    dw.Quiz([dw.Question("?", 0)], save=file).submit(3)
    assert logs(file) == [["1", "3"]]


def test_a_full_disk_is_told_and_saving_catches_up(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    quiz, board = dw.Quiz(SUMS, save=file), dw.Board(seed=1, save=file.with_name("b.json"))
    quiz.submit(0)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        quiz.submit(2, number=2)
        board.play(board.match.round.legal_moves()[0])
    assert logs(file) == [["0"], [], []]
    for widget in (quiz, board):
        assert "No space left" in screen(widget)["warning"] == widget.save_error
        assert not send(widget, "hint")["warning"]
    assert logs(file) == [["0"], ["2"], []]
    assert dw.Board(seed=1, save=file.with_name("b.json")).match == board.match
    assert not list(file.parent.glob("*.part"))


def test_a_file_deleted_in_mid_quiz_is_written_again_whole(file):
    quiz = dw.Quiz(SUMS, save=file)
    quiz.submit(0)
    file.unlink()
    quiz.submit(2, number=2)
    assert logs(file) == [["0"], ["2"], []]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda save: dw.Quiz(SUMS[:2], save=save), "a different quiz"),
        (lambda save: dw.Quiz(SUMS[::-1], save=save), "a different quiz"),
        (lambda save: dw.Quiz(SUMS, mode="test", save=save), "a different quiz"),
        (lambda save: dw.Quiz(SUMS, hand_in=True, save=save), "a different quiz"),
        (lambda save: dw.Lesson(SUMS, save=save), "a quiz, not a lesson"),
        (lambda save: dw.Board(save=save), "a quiz, not a board"),
    ],
)
def test_another_quizs_file_is_refused_and_left_alone(file, make, cause):
    dw.Quiz(SUMS, save=file).submit(0)
    before = file.read_bytes()
    with pytest.raises(dw.SetupError, match=cause):
        make(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:99], "cut short"),
        (lambda text: "My essay", "not saved by domino-widgets"),
        (lambda text: "[" * 100_000, "not saved by domino-widgets"),
        (lambda text: text.replace('"version": 2', '"version": 99'), "Upgrade"),
        (lambda text: text.replace('"log"', '"gone"'), "damaged: 'log'"),
    ],
)
def test_a_spoiled_file_is_never_overwritten(file, spoil, cause):
    quiz = dw.Quiz(SUMS, save=file)
    quiz.submit(1)
    spoiled = spoil(file.read_text(encoding="utf-8"))
    file.write_text(spoiled, encoding="utf-8")
    quiz.submit(0)
    assert cause in quiz.save_error
    with pytest.raises(dw.SetupError, match=cause):
        dw.Quiz(SUMS, save=file)
    assert file.read_text(encoding="utf-8") == spoiled


def test_learners_who_share_a_computer_keep_their_own_work(file):
    quiz = dw.Quiz(SUMS, hand_in=True, name="Ana", save=file)
    quiz.submit(0)
    quiz.name = "Bo"
    assert quiz.score == 0
    assert dw.Quiz(SUMS, hand_in=True, save=file).name == "Bo"
    assert dw.Quiz(SUMS, hand_in=True, name="ANA", save=file).score == 1


def test_boards_resume_and_keep_every_game(file):
    one = dw.Board("spinners", save=file)
    other = dw.Board("spinners", save=file)
    assert other.match == one.match
    one.play(one.match.round.legal_moves()[0])
    played = one.record
    other.new_game()
    games = json.loads(file.read_text(encoding="utf-8"))["games"]
    assert [game["record"] for game in games] == [played, other.record]
    assert dw.Board("spinners", save=file).match == other.match
    with pytest.raises(dw.SetupError, match="another board"):
        dw.Board("draw", save=file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_files_open_whole(tmp_path, encoding):
    for sample in SAMPLES.glob("progress-1-*.json"):
        text = sample.read_text(encoding="utf-8").replace("\n", "\r\n")
        (tmp_path / sample.name).write_bytes(text.encode(encoding))
    quiz = dw.Quiz.load(SAMPLES / "quiz-1.toml", save=tmp_path / "progress-1-quiz.json")
    assert (quiz.name, quiz.handed_in, quiz.score) == ("Zoë", True, 4)
    assert dw.Lesson("draw", save=tmp_path / "progress-1-lesson.json").solved == (1, 7)
    board = dw.Board("draw", seed=7, save=tmp_path / "progress-1-board.json")
    assert len(board.match.round.history) > len(dw.Board("draw", seed=7).match.round.history)
