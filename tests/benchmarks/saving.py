"""What saved work costs after many answers, or among many names, beside the first."""

import json
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright
from support.lab import launch, new_page
from support.packages import PYODIDE
from support.practising import started
from support.screens import deliver, screen

import domino_widgets as dw

TOPIC = "draw/going-out-score"
REPEATS = 60
NEXT_QUESTION = """async () => {
  const shown = () => document.querySelector(".dw").textContent.match(/Question \\d+/)[0];
  const [before, start] = [shown(), performance.now()];
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((button) => /^(Skip|Next)$/.test(button.textContent)).click();
  while (shown() === before) await new Promise((later) => setTimeout(later));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const taken = performance.now() - start;
  await new Promise((rested) => setTimeout(rested, 400));
  return taken;
}"""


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
    action = {"type": "answer", "answer": str(900 + answer), "revision": screen(widget)["revision"]}
    start = time.process_time()
    deliver(widget, action)
    taken = time.process_time() - start
    card = screen(widget)["deck"]["card"]
    assert action["answer"] in (card["given"], *card["wrong"]) and not widget.save_error
    return taken


def question(practice, _):
    start = time.process_time()
    practice.next()
    practice.submit(practice.question.solution)
    return time.process_time() - start


def in_a_page(browser, practice, file):
    page = new_page(browser)
    page.goto(practice.save_html(file.with_suffix(".html"), runtime=PYODIDE).as_uri())
    started(page).answer("999")
    (name,) = page.evaluate("Object.keys(localStorage)")
    kept = json.dumps({"saved": file.read_text(), "version": 1})
    page.evaluate("([name, kept]) => localStorage.setItem(name, kept)", [name, kept])
    page.reload()
    started(page)
    return lambda _: page.evaluate(NEXT_QUESTION) / 1000


def resumed(file):
    start = time.process_time()
    dw.Practice(TOPIC, save=file)
    return time.process_time() - start


def compare(label, first, later):
    turns = [(first(answer), later(answer)) for answer in range(REPEATS)]
    early, late = map(statistics.median, zip(*turns, strict=True))
    print(f"{label}: {late / early:.2f} times the first, which takes {early * 1000:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as name:
        files = [Path(name, f"{number}.json") for number in range(5)]
        quizzes = map(quiz_among, (1, 300, 1), files, (1, 10, 5000))
        alone, crowd, long = (partial(click, quiz) for quiz in quizzes)
        compare("A test among 300 names", alone, crowd)
        compare("A test's 5,000th answer", alone, long)
        kept = files[3:]
        practices = list(map(practice_after, (1, 2000), kept))
        early, late = map(resumed, kept)
        print(f"Resuming practice at question 2,000: {late:.2f} s, and at the second {early:.2f} s")
        compare("Practice's question 2,000", *(partial(question, each) for each in practices))
        with sync_playwright() as playwright:
            pages = map(partial(in_a_page, launch(playwright)), practices, kept)
            compare("The same in an exported page, from click to paint", *pages)
