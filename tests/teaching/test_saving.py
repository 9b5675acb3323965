"""save=: nothing that a learner has done is ever lost."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import pytest
from support.faults import full_disk
from support.screens import screen, send
from support.stored import events_in

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
SUMS = [dw.Question(f"{n} and {n}?", 2 * n) for n in range(3)]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "work.json"


def logs(file):
    """The answers to each card of the latest sitting."""
    latest = events_in(file)[-1]["sitting"]
    own = [event for event in events_in(file) if event["sitting"] == latest]
    cards = dict.fromkeys(event["card"] for event in own if event["type"] == "Asked")
    return [[e["answer"] for e in own if "answer" in e and e["card"] == card] for card in cards]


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
        for answer in card.solving_path:
            first.submit(answer, number)
    again = make(file)
    assert [card.position for card in again._cards] == [card.position for card in first._cards]
    assert (again.score, again.number) == (2, 3)


def test_the_file_holds_each_question_as_asked_and_every_attempt(file):
    quiz = dw.Quiz(SUMS, save=file)
    for answer in ("5", "what", "0.0"):
        quiz.submit(answer)
    assert logs(file) == [["5", "what", "0"], [], []]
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


def test_a_full_disk_is_told_and_saving_catches_up(file):
    quiz, board = dw.Quiz(SUMS, save=file), dw.Board(seed=1, save=file.with_name("b.json"))
    quiz.submit(0)
    with full_disk():
        quiz.submit(2, number=2)
        board.play(board.match.round.legal_moves()[0])
    assert logs(file) == [["0"], [], []]
    for widget in (quiz, board):
        assert "No space left" in screen(widget)["warning"] == widget.save_error
        assert not send(widget, "hint")["warning"]
    assert logs(file) == [["0"], ["2"], []]
    assert dw.Board(seed=1, save=file.with_name("b.json")).match == board.match
    assert not list(file.parent.glob(".*.part"))


def test_a_file_deleted_in_mid_quiz_is_written_again_whole(file):
    quiz = dw.Quiz(SUMS, save=file)
    quiz.submit(0)
    file.unlink()
    quiz.submit(2, number=2)
    assert logs(file) == [["0"], ["2"], []]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda save: dw.Quiz("draw/deal", save=save), "none in common"),
        (lambda save: dw.Quiz(SUMS, title="Week 2", save=save), "another title"),
        (lambda save: dw.Quiz(SUMS, mode="test", save=save), "another mode"),
        (lambda save: dw.Quiz(SUMS, hand_in=True, save=save), "another mode"),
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
        (lambda text: text.replace('"version": 3', '"version": 99'), "Upgrade"),
        (lambda text: text.replace('"order"', '"gone"'), "damaged: 'order'"),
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
    quiz.submit(1)
    assert dw.Quiz(SUMS, hand_in=True, save=file).name == "Bo"
    assert dw.Quiz(SUMS, hand_in=True, name="ANA", save=file).score == 1


def test_boards_resume_and_keep_every_game(file):
    one = dw.Board("spinners", save=file)
    one.new_game()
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


def test_format_2_files_open_whole(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    quiz = dw.Quiz.load(SAMPLES / "quiz-1.toml", save=tmp_path / "progress-2-quiz.json")
    assert (quiz.name, quiz.handed_in, quiz.score) == ("Zoë", True, 4)
    lesson = dw.Lesson("draw", save=tmp_path / "progress-2-lesson.json")
    assert (lesson.solved, screen(lesson)["header"]["title"]) == ((3,), "Draw")
    board = dw.Board("draw", seed=7, save=tmp_path / "progress-2-board.json")
    assert [str(move) for _, move in board.match.round.history] == ["5-5", "2-5 left"]


def test_an_untouched_quiz_writes_nothing(tmp_path):
    quiz = dw.Quiz("draw", hand_in=True, name="Ana", save=tmp_path / "deep" / "work.json")
    send(quiz, "go", to=2)
    quiz.submit(" ", number=1)
    send(dw.Lesson("draw", save=tmp_path / "lesson.json"), "go", to=2)
    assert not list(tmp_path.iterdir())


def test_unsaved_work_outlasts_the_next_learner_and_a_rerun_of_the_cell(file):
    quiz = dw.Quiz(SUMS, hand_in=True, name="Ana", save=file)
    with full_disk():
        quiz.submit(0)
        quiz.name = "Luis"
        quiz.submit(2, number=2)
        assert screen(quiz)["unsaved"]
    again = dw.Quiz(SUMS, hand_in=True, save=file)
    assert (again.name, again.solved) == ("Luis", (2,))
    again.name = "Ana"
    assert again.solved == (1,)


def test_answers_never_join_work_that_was_handed_in_meanwhile(file):
    one, other = (dw.Quiz(SUMS, hand_in=True, mode="test", name="Ana", save=file) for _ in "12")
    one.submit(0)
    send(other, "go", to=2)
    one.hand_in()
    # As on a network drive that has dropped out, so that it does not hear of the hand-in.
    dropped = mock.patch.object(Path, "open", side_effect=OSError("Host is down"))
    # Then only the clock says which came first, and a test can outrun it.
    a_minute_later = mock.patch("time.time_ns", return_value=time.time_ns() + 60 * 10**9)
    with dropped, a_minute_later:
        other.submit(2, number=2)
    send(other, "go", to=1)
    (row,) = dw.gradebook(file, one).rows
    assert (row["score"], row["flags"]) == (
        1,
        "some answers came after it was handed in, and do not count",
    )
    assert logs(file) == [["0"], ["2"], []]


@pytest.mark.parametrize(
    "write",
    [
        lambda quiz, path: quiz.hand_in(path),
        lambda quiz, path: quiz.export(path),
        lambda quiz, path: quiz.save_html(path),
        lambda quiz, path: dw.Board().save_html(path),
        lambda quiz, path: dw.gradebook(SAMPLES / "pasted-1.txt").to_csv(path),
    ],
)
@pytest.mark.parametrize("held", ["a save", "a closed save", "another's hand-in", "a board"])
def test_nothing_is_written_over_work(file, write, held):
    name = "Bo" if held == "another's hand-in" else "Ana"
    if held == "a board":
        dw.Board(save=file).new_game()
    else:
        theirs = dw.Quiz(SUMS, hand_in=True, name=name, save=file if "save" in held else None)
        theirs.submit(0)
        if held != "a save":
            theirs.hand_in(file)
    before, quiz = file.read_bytes(), dw.Quiz(SUMS, hand_in=True, name="Ana")
    try:
        write(quiz, file)
    except dw.SetupError as error:
        assert "would erase" in str(error)
        assert (file.read_bytes(), quiz.handed_in) == (before, False)
    else:
        assert (held, file.with_name("work (2).json").read_bytes()) == ("another's hand-in", before)


def test_handing_in_to_the_save_file_keeps_everyone_in_it(file):
    quiz = dw.Quiz(SUMS, hand_in=True, name="Ana", save=file)
    with pytest.raises(dw.SetupError, match="where this work is saved"):
        quiz.export(file)
    quiz.submit(0)
    quiz.name = "Bo"
    quiz.hand_in(file)
    assert [(row["name"], row["score"]) for row in dw.gradebook(file, quiz).rows] == [
        ("Ana", 1),
        ("Bo", 0),
    ]


def test_a_hand_in_replaces_only_the_same_work_and_keeps_any_other_beside_it(file):
    for answer in (5, 0, 7):
        quiz = dw.Quiz(SUMS, hand_in=True, name="Ana")
        quiz.submit(answer)
        quiz.hand_in(file)
    quiz.correct_name("Anna")
    quiz.hand_in(file)
    kept = {each.name: logs(each)[0] for each in file.parent.iterdir()}
    assert kept == {"work.json": ["7"], "work (2).json": ["5"], "work (3).json": ["0"]}


def test_a_folder_gives_each_widget_a_file_of_its_own(tmp_path):
    folder = f"{tmp_path}/my-work/"
    quizzes = [{"seed": 1}, {"seed": 2}, {"seed": 1, "title": "B"}, {"seed": 1, "mode": "test"}]
    for number, settings in enumerate(quizzes, 1):
        quiz = dw.Quiz("draw", save=folder, **settings)
        quiz.submit(quiz.questions[number].solution, number + 1)
    boards = [dw.Board(game, save=folder, target=n) for game in ("draw", "block") for n in (9, 50)]
    for board in boards:
        board.new_game()
    dw.Lesson("draw", step=1, save=folder).submit("2-2")
    for number, settings in enumerate(quizzes, 1):
        assert dw.Quiz("draw", save=Path(folder), **settings).solved == (number + 1,)
    assert dw.Board("block", save=folder, target=9).match == boards[2].match
    assert dw.Lesson("draw", save=folder).solved == (1,)


def test_the_game_at_the_end_of_a_lesson_is_resumed(file):
    lesson = dw.Lesson("draw", save=file)
    send(lesson, "go", to=9)
    send(lesson, "play-game")
    match = lesson._controller._game.match
    left = send(lesson, "move", move=str(match.round.legal_moves()[0]))["scene"]
    again = dw.Lesson("draw", save=file)
    assert screen(again)["scene"] == left
    send(again, "go", to=9)
    last = dw.Lesson("draw", save=file)
    assert send(last, "go", to=9)["deck"]["gameBegun"]
    assert send(last, "play-game")["scene"] == left


def test_the_lock_can_be_taken_by_another_account_and_old_drafts_go(file):
    old, young = (file.with_name(f".{digit * 12}.part") for digit in "01")
    young.touch(), old.touch()
    os.utime(old, (0, 0))
    modes, fsync = [], os.fsync
    lock = file.with_name(".work.json.lock")
    with mock.patch("os.fsync", lambda fd: (modes.append(lock.stat().st_mode & 0o666), fsync(fd))):
        dw.Quiz(SUMS, save=file).submit(0)
    assert (modes, old.exists(), young.exists()) == ([0o666], False, True)
