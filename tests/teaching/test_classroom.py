"""Whatever happens at a shared computer, each pupil's mark is what that pupil did."""

import contextlib
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from support.faults import full_disk

import domino_widgets as dw
from domino_widgets.authoring.deck import make_quiz
from domino_widgets.storage.pasted import to_paste
from domino_widgets.storage.save_place import SavePlace
from domino_widgets.teaching.controller import DeckController

# Each pupil's name as listed, and as they may first mistype it.
NAMES = {"Lina": "Lnia", "Li Na": "Li Naa", "मीना": "मीन", "मोना": "मोन"}
CARDS = [dw.Question("Six?", 6), dw.Question("Fits?", "Yes", choices=["Yes", "No"])]
DECKS = {
    mode: make_quiz([*CARDS, "draw/new-end"], mode=mode, hand_in=True, variants=3)
    for mode in ("practice", "test")
}
pupils, writers = st.sampled_from(list(NAMES)), st.integers(0, 1)


@dataclass
class Pupil:
    typed: str
    first_typed: str
    marks: dict = field(default_factory=dict)
    handed_in: bool = False
    cleared: bool = False


class Classroom(RuleBasedStateMachine):
    """Two widgets share a file. While the disk is full, each pupil stays at one of them."""

    @initialize(mode=st.sampled_from(list(DECKS)), slips=st.sets(pupils))
    def begin(self, mode, slips):
        self.folder, self.deck = Path(tempfile.mkdtemp()), DECKS[mode]
        self.file = self.folder / "work" / "save.json"
        typed = {name: NAMES[name] if name in slips else name for name in NAMES}
        self.pupils = {name: Pupil(text, text) for name, text in typed.items()}
        self.players = [DeckController(self.deck, save=self.file) for _ in range(2)]
        self.disk, self.is_full = contextlib.ExitStack(), False

    def seated(self, name, writer):
        player = self.players[list(NAMES).index(name) % 2 if self.is_full else writer]
        player.sign(self.pupils[name].typed)
        return player

    @rule(name=pupils, writer=writers, number=st.integers(1, 3), right=st.booleans())
    def answer(self, name, writer, number, right):
        pupil = self.pupils[name]
        if pupil.handed_in:
            return
        solution = self.deck.cards_for(pupil.first_typed)[number - 1].solution
        wrong = "No" if number == 2 else 99
        self.seated(name, writer).submit(solution if right else wrong, number)
        if self.deck.mode == "test" or number not in pupil.marks:
            pupil.marks[number] = right

    @rule(name=pupils, writer=writers)
    def correct_the_name(self, name, writer):
        if not self.pupils[name].cleared:
            self.seated(name, writer).rename(name)
            self.pupils[name].typed = name

    @precondition(lambda self: self.deck.mode == "test")
    @rule(name=pupils, writer=writers)
    def start_again(self, name, writer):
        if not self.pupils[name].handed_in:
            self.seated(name, writer).start_again()
            self.pupils[name].marks.clear()

    @rule(name=pupils, writer=writers, clear=st.booleans())
    def hand_in(self, name, writer, clear):
        pupil = self.pupils[name]
        if pupil.cleared:
            return
        player = self.seated(name, writer)
        copy = self.folder / "work" / f"{len(list(self.folder.rglob('*.txt')))}.txt"
        copy.parent.mkdir(exist_ok=True)
        copy.write_text(to_paste(player.hand_in()))
        pupil.handed_in, pupil.cleared = True, clear and not self.is_full
        if pupil.cleared:
            player.clear()

    @rule()
    def fill_or_free_the_disk(self):
        self.disk.close()
        self.is_full = not self.is_full
        if self.is_full:
            self.disk.enter_context(full_disk())
        else:
            self.players[0].handle({})
            self.players[1].handle({})

    @precondition(lambda self: not self.is_full)
    @rule(writer=writers)
    def restart(self, writer):
        self.players[writer] = DeckController(self.deck, save=self.file)

    def teardown(self):
        if not hasattr(self, "folder"):
            return
        try:
            if self.is_full:
                self.fill_or_free_the_disk()
            self.check_the_marks()
        finally:
            self.disk.close()
            SavePlace._failing.clear()
            shutil.rmtree(self.folder)

    def check_the_marks(self):
        self.file.parent.mkdir(exist_ok=True)
        aliases = {slip: name for name, slip in NAMES.items()}
        book = dw.gradebook(self.file.parent, dw.Quiz(self.deck), list(NAMES), aliases=aliases)
        assert [row["name"] for row in book.rows] == list(NAMES)
        for row in book.rows:
            pupil = self.pupils[row["name"]]
            assert [bool(row[f"Q{n}"]) for n in (1, 2, 3)] == [
                pupil.marks.get(n, False) for n in (1, 2, 3)
            ]
            assert bool(row["handed in"]) == pupil.handed_in
            assert not any(word in row["flags"] for word in ("duplicate", "mismatched", "same"))
            if pupil.cleared and self.file.exists():
                assert f'"{pupil.typed}"' not in self.file.read_text(encoding="utf-8")


TestClassroom = pytest.mark.slow(Classroom.TestCase)
TestClassroom.settings = settings(max_examples=120, stateful_step_count=30)
