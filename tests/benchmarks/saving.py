"""What a saved click costs after many answers, or among many names, beside the first."""

import statistics
import tempfile
import time
from pathlib import Path

from support.screens import deliver, screen

import domino_widgets as dw

TOPIC = "draw/going-out-score"
REPEATS = 60


def quiz_among(names, file, answers=1):
    quiz = dw.Quiz(TOPIC, count=10, mode="test", hand_in=True, save=file)
    for pupil in range(names):
        quiz.name = f"Pupil {pupil}"
        for answer in range(answers):
            quiz.submit(answer, answer % 10 + 1)
    return quiz


def practice_after(answers, file):
    practice = dw.Practice(TOPIC, save=file)
    for _ in range(answers):
        practice.submit(practice.question.solution)
        practice.next()
    return practice


def click(widget, answer):
    if isinstance(widget, dw.Practice):
        widget.next()
    action = {"type": "answer", "answer": str(900 + answer), "revision": screen(widget)["revision"]}
    start = time.perf_counter()
    deliver(widget, action)
    taken = time.perf_counter() - start
    card = screen(widget)["deck"]["card"]
    assert action["answer"] in (card["given"], *card["wrong"]) and not widget.save_error
    return taken


def compare(label, first, later):
    turns = [(click(first, answer), click(later, answer)) for answer in range(REPEATS)]
    early, late = map(statistics.median, zip(*turns, strict=True))
    print(f"{label}: {late / early:.2f} times the first, which takes {early * 1000:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as name:
        files = (Path(name, f"{number}.json") for number in range(5))
        alone = quiz_among(1, next(files))
        compare("A test among 300 names", alone, quiz_among(300, next(files), 10))
        compare("A test's 5,000th answer", alone, quiz_among(1, next(files), 5000))
        fresh, long = (practice_after(answers, next(files)) for answers in (1, 5000))
        compare("Practice's 5,000th answer", fresh, long)
