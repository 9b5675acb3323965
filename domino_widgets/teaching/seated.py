"""Lessons, quizzes and practice for a pupil in a room, which knows who they are."""

from collections.abc import Mapping
from typing import cast

from ..cards.card import Verdict
from ..controllers.controller import BadMessage, field
from ..controllers.screen import Screen
from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..work.sitting import Sitting
from ..work.store import Store
from .card_screen import DeckState
from .controller import DeckController
from .practice.controller import PracticeController
from .sign_in import SignIn
from .sitting_controller import SittingController

say = Phrasebook(__file__)


class Seat(SignIn):
    """One sitting, for good. The room is the only writer of its store, and does the saving."""

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self.store, self.takes_names = store, store.assignment.heading.hand_in
        self.paper = store.assignment.paper_for(sitting)
        self.former_name, self._vouched = "", True
        self.admit()

    def catch_up(self) -> None:
        self.paper.catch_up()

    def act(self, kind: str, message: Mapping[str, object]) -> bool:
        return False


class Seated(SittingController):
    # The reply to the latest action, if that was an answer.
    verdict: Verdict | None = None

    def receive(self, message: object) -> None:
        self.verdict = None
        super().receive(message)

    def _answer_card(self, answer: object) -> Verdict:
        self.verdict = super()._answer_card(answer)
        return self.verdict

    def screen(self) -> Screen:
        """A receipt names the seeds, and the room's tables take the place of a closing game."""
        screen = super().screen()
        screen["deck"] = {**screen["deck"], "seated": True, "receipt": "", "game": False}
        return screen


class SeatedPractice(Seated, PracticeController):
    pass


class SeatedDeck(Seated, DeckController):
    def is_stale(self, revision: int) -> bool:
        """A test's answers name their card, so even those from before a restart still hold."""
        return (self.deck.mode != "test" or bool(self._practice)) and revision != self.revision

    def _act_on_cards(self, kind: str, message: Mapping[str, object]) -> None:
        if kind == "play-game":
            raise BadMessage
        if kind in ("answer", "move"):
            # A call from a notebook may be on any card, and is told why that one is closed.
            self.submit(field(message, kind, str), message.get("number"))
        else:
            super()._act_on_cards(kind, message)


class SeatedQuestion(SeatedDeck):
    """A test of one question, which the teacher ends for everybody at once."""

    # Whether there is no right answer, and what all are shown once it has ended.
    is_poll, spread = False, ""

    def reveal(self, spread: str) -> None:
        self.spread = spread
        if not self.paper.handed_in:
            self._record_hand_in(True)
        self.changed()

    def _act_on_cards(self, kind: str, message: Mapping[str, object]) -> None:
        if kind not in ("answer", "move"):
            raise BadMessage
        if self.spread:
            raise SetupError(say("Time is up, so this question takes no more answers."))
        super()._act_on_cards(kind, message)
        if self.verdict and self.verdict.counted:
            self.verdict = Verdict(None, say("Your answer is noted. You can change it for now."))

    def screen(self) -> Screen:
        screen = super().screen()
        state = cast(DeckState, screen["deck"])
        if (card := state["card"]) and self.spread:
            if self.is_poll:
                card.update({"verdict": None, "explanation": "", "solution": "", "wrong": []})
            card["explanation"] = self.spread + card["explanation"]
        state["standings"], state["edits"] = ["open"], []
        return screen
