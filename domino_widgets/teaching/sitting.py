"""One learner's work on a list of cards. Scores come from the log of attempts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .card import Card, Path, Stage, Verdict


class Attempt(NamedTuple):
    """A counted answer, and whether it finished the card."""

    answer: str
    correct: bool
    finished: bool


@dataclass
class Work:
    """Where one card stands."""

    card: Card
    attempts: list[Attempt] = field(default_factory=list)
    path: Path = ()
    verdict: Verdict | None = None
    hints_given: int = 0
    gave_up: bool = False

    @property
    def stage(self) -> Stage:
        return self.card._stage(self.path)

    @property
    def state(self) -> str:
        """ "right" with no wrong try first, "late" after one, "tried" if unsolved, else "open"."""
        for count, attempt in enumerate(self.attempts, 1):
            if attempt.finished:
                clean = all(earlier.correct for earlier in self.attempts[:count])
                return "right" if clean else "late"
        return "open" if all(attempt.correct for attempt in self.attempts) else "tried"

    def submit(self, answer: object) -> Verdict:
        was_done = self.stage.done
        verdict, spelling, _ = self.card._reply(self.path, answer)
        if verdict.correct and not was_done:
            self.path, self.hints_given = (*self.path, spelling), 0
        if verdict.counted:
            finished = verdict.correct and self.stage.done and not self.gave_up
            self.attempts.append(Attempt(spelling, verdict.correct, finished))
        self.verdict = verdict
        return verdict

    def give_up(self) -> None:
        self.path, self.gave_up, self.verdict = self.card._solved, True, None

    def restart(self) -> None:
        """Set the card up again. The attempts stay, so the score does too."""
        self.path, self.verdict, self.hints_given, self.gave_up = (), None, 0, False


def score_of(work: Sequence[Work]) -> int:
    return sum(each.state == "right" for each in work)
