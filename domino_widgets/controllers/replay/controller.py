"""A replay's controller: where the reader is, and how many guesses are behind them."""

from collections.abc import Mapping

from ...core.errors import IllegalMove, whole_number
from ...core.phrases import Phrasebook
from ..controller import BadMessage, Controller, field
from .guessing import Guess
from .screens import ReplayScreen, screen_at
from .study import Study

say = Phrasebook(__file__)


class ReplayController(Controller):
    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study
        self.guesses = [Guess(study, number) for number in study.guesses]
        self._place = self._passed = 0

    @property
    def move(self) -> int:
        """How many moves have been made on the table that is shown."""
        return self.study.places[self._place].moves - bool(self._asking)

    @property
    def is_at_end(self) -> bool:
        return self._place == len(self.study.places) - 1 and not self._next_guess

    def show(self, move: object) -> None:
        """Go to the table after a move, past any guesses on the way."""
        place = self.study.place_of[whole_number("move", move, 0, self.study.length)]
        self._go(place, max(self._passed, sum(each.place <= place for each in self.guesses)))

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        if kind == "go":
            passed = field(message, "passed", int) if "passed" in message else self._passed
            place = field(message, "place", int)
            if not (0 <= place < len(self.study.places) and 0 <= passed <= len(self.guesses)):
                raise BadMessage
            self._go(place, passed)
        elif kind == "move":
            if not (guess := self._asking):
                raise IllegalMove(say("This is a replay, and there is no move to guess here."))
            verdict = guess.verdict(field(message, "move", str))
            if verdict["tone"] == "right":
                self._go(self._place, self._passed + 1)
            self.notice = verdict
        else:
            raise BadMessage

    def draw_screen(self) -> ReplayScreen:
        screen = self._asking.screen() if self._asking else screen_at(self.study, self._place)
        screen["replay"]["passed"] = self._passed
        if guess := self._next_guess:
            guess.conceal(screen)
            screen["replay"]["stop"] = guess.place
        return screen

    @property
    def _next_guess(self) -> Guess | None:
        return self.guesses[self._passed] if self._passed < len(self.guesses) else None

    @property
    def _asking(self) -> Guess | None:
        guess = self._next_guess
        return guess if guess and guess.place == self._place else None

    def _go(self, place: int, passed: int) -> None:
        self._passed = passed
        self._place = min(place, self._next_guess.place) if self._next_guess else place
        self.changed()
