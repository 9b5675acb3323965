"""Marking 300 students' files, and ten times as many."""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from domino_widgets.authoring.deck_file import load_deck
from domino_widgets.teaching.controller import DeckController

QUIZ = 'format = 1\nhand_in = true\nmode = "test"\n[[question]]\ntopic = "draw"\ncount = 10'


def seconds_to_mark(students, folder):
    """By the command in a new process, so that nothing is remembered from setting the work."""
    (quiz := folder / "quiz.toml").write_text(QUIZ)
    (work := folder / str(students)).mkdir()
    deck, chance = load_deck(quiz, "quiz", {}), random.Random(1)
    for student in range(students):
        player = DeckController(deck, save=False)
        player.sign(f"Student {student}")
        for number, card in enumerate(deck.cards_for(f"Student {student}"), 1):
            player.submit(chance.choice([*card.solving_path, *card.misconceptions]), number)
        (work / f"{student}.json").write_text(json.dumps(player.hand_in()))
    start = time.perf_counter()
    command = [sys.executable, "-m", "domino_widgets", "gradebook", work, "--quiz", quiz]
    assert f"{students} of {students} marked" in subprocess.check_output(command, text=True)
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (seconds_to_mark(students, Path(folder)) for students in (300, 3000))
    print(f"300 files of ten questions: {few:.1f} s. 3,000 take {many / few:.1f} times as long")
