"""What a click in a quiz costs when many names share its save file, beside one name alone."""

import statistics
import tempfile
import time
from pathlib import Path

from support.screens import deliver, screen

import domino_widgets as dw

NAMES = (1, 30, 300)
REPEATS = 60


def among(names, folder):
    quiz = dw.Quiz("draw", count=10, mode="test", hand_in=True, save=folder / f"{names}.json")
    for pupil in range(names - 1, -1, -1):
        quiz.name = f"Pupil {pupil}"
        for number, card in enumerate(quiz.questions, 1):
            quiz.submit(card.solving_path[0], number)
    quiz.number = next(n for n, c in enumerate(quiz.questions, 1) if isinstance(c.solution, int))

    def timed(answer):
        click = {"type": "answer", "answer": str(answer), "revision": screen(quiz)["revision"]}
        start = time.perf_counter()
        deliver(quiz, click)
        taken = time.perf_counter() - start
        assert screen(quiz)["deck"]["card"]["given"] == str(answer) and not quiz.save_error
        return taken

    return timed


def main():
    with tempfile.TemporaryDirectory() as folder:
        clicks = [among(names, Path(folder)) for names in NAMES]
        turns = [[click(answer) for click in clicks] for answer in range(REPEATS)]
    alone, *shared = map(statistics.median, zip(*turns, strict=True))
    ratios = (
        f"{names} names {each / alone:.2f}x" for names, each in zip(NAMES[1:], shared, strict=True)
    )
    print(f"One name {alone * 1000:.1f} ms; {'; '.join(ratios)}")
