"""Format 3, as it was first written."""

import shutil
from pathlib import Path

from support.screens import screen

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"


def copy_of(kind):
    return shutil.copy(SAMPLES / f"progress-3-{kind}.json", ".")


def test_a_quiz_opens_and_is_marked():
    quiz = dw.Quiz.load(SAMPLES / "quiz-1.toml", save=copy_of("quiz"))
    assert (quiz.name, quiz.handed_in, quiz.score) == ("Zoë", True, 4)
    for work in ("progress-3-quiz.json", "pasted-3.txt"):
        (row,) = dw.gradebook(SAMPLES / work, quiz).rows
        assert (row["score"], row["flags"]) == (4, "name corrected from Zoe")


def test_a_lesson_opens_at_its_game():
    lesson = dw.Lesson("draw", save=copy_of("lesson"))
    assert (lesson.solved, screen(lesson)["header"]["title"]) == ((1,), "Draw")
    assert (lesson.submit(94, 7).correct, lesson.score) == (True, 1)


def test_practice_opens():
    topics = ["draw/which-fit", "draw/new-end"]
    practice = dw.Practice(topics, hand_in=True, save=copy_of("practice"))
    assert (practice.name, practice.mastered) == ("Ana", topics[:1])
