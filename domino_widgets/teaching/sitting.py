"""One learner's work on a list of cards. All of it follows from each card's log.

card-progress.js takes the same steps in a static page, and a test holds the two together.
"""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from ..cards.card import Card, Path, Stage, Verdict

# "restart" sets a card up again and keeps its score. Starting a whole sitting again clears that
# too: as a "retake" where the learner has seen how the card was marked, and otherwise a "blank".
ACTIONS = ("answer", "hint", "solution", "restart", "retake", "blank")


class Entry(TypedDict):
    """Something that the learner did. `do` is one of `ACTIONS`."""

    do: str
    answer: NotRequired[str]
    # For a move of a puzzle that has several, the moves that it followed.
    after: NotRequired[str]


class Attempt(NamedTuple):
    """A counted answer, whether it finished the card, and the foreseen mistake that it made."""

    answer: str
    verdict: Verdict
    finished: bool
    fault: str


class CardProgress:
    """Where one card stands. In a test the position never changes, and the last answer counts."""

    # In practice, the day on which it was first tried.
    day = ""
    # Whether a choice in its log was reworded, and had to be matched by its place.
    guessed = False
    # How the card was described when the answers that count were given, if it has changed since.
    was: Mapping[str, object] = {}

    def __init__(self, card: Card, test: bool, log: Iterable[Entry] = ()) -> None:
        self.card, self.test, self.closed = card, test, False
        self.attempts: list[Attempt] = []
        # The reply to input that could not be read. It lasts until the next action.
        self.unread: Verdict | None = None
        # Whether a logged answer cannot be read, as 1.5 cannot once the key is corrected to 2,
        # or is a choice that has gone.
        self.misread = False
        # Whether the mark lacks a logged move, made on a table that the puzzle no longer reaches.
        self._astray = False
        self._set_up()
        self.log = list(log)
        for entry in self.log:
            self._apply(entry, logged=True)

    def _set_up(self) -> None:
        self.path: Path = ()
        self.verdict: Verdict | None = None
        self.wrong: list[str] = []
        self.hints_given = 0
        self.gave_up = False

    @property
    def stage(self) -> Stage:
        return self.card.stage_shown(self.path, self.test)

    @property
    def done(self) -> bool:
        return len(self.path) == len(self.card.solving_path)

    @property
    def begun(self) -> bool:
        return bool(self.closed or self.attempts or self.hints_given or self.gave_up)

    @property
    def goes_on_otherwise(self) -> bool:
        """Whether a puzzle of several moves has changed in a way that this work's mark feels."""
        moves = len(self.card.solving_path)
        return self._astray or self.was.get("moves", moves) != moves

    @property
    def counted(self) -> list[Attempt]:
        """The attempts that the mark depends on."""
        if self.test:
            return self.attempts[-1:]
        solved_at = (n for n, attempt in enumerate(self.attempts, 1) if attempt.finished)
        return self.attempts[: next(solved_at, None)]

    @property
    def state(self) -> str:
        """Solved is "right" and unsolved "open", or after a wrong try "late" and "tried".

        A card with no mark is always a "note".
        """
        if not self.card.has_mark:
            return "note"
        counted = self.counted
        clean = all(attempt.verdict.correct for attempt in counted)
        if counted and counted[-1].finished:
            return "right" if clean else "late"
        return "open" if clean and not self.gave_up else "tried"

    def do(self, entry: Entry) -> None:
        """Act, and log it. An answer is logged in its standard spelling, if it counted."""
        before, after = len(self.attempts), self.card.played_before(self.path)
        self._apply(entry)
        if entry["do"] != "answer":
            self.log.append(entry)
        elif len(self.attempts) > before:
            self.log.append(Entry(do="answer", answer=self.attempts[-1].answer))
            if after is not None:
                self.log[-1]["after"] = after
            if self.test and Entry(do="retake") not in self.log:
                self.was = {}

    def start_again(self) -> None:
        if self.begun:
            seen = self.closed or self.gave_up or (self.attempts and not self.test)
            self.do(Entry(do="retake" if seen else "blank"))

    def before_any_retake(self) -> "CardProgress":
        """The work that a teacher marks: once its marks were seen, a card proves nothing."""
        retake = Entry(do="retake")
        if retake not in self.log:
            return self
        first = CardProgress(self.card, self.test, self.log[: self.log.index(retake)])
        first.was = self.was
        return first

    def close(self) -> None:
        """Show how it was marked, and the solution of whatever is unsolved."""
        self.closed, self.hints_given = True, 0
        if self.test and self.attempts:
            last = self.attempts[-1]
            self.verdict, self.path = last.verdict, (last.answer,) * last.finished
        if not self.done:
            self.path = self.card.solving_path

    def _apply(self, entry: Entry, logged: bool = False) -> None:
        match entry["do"]:
            case "answer" if self._made_elsewhere(entry):
                self._astray |= self.state == "open"
            case "answer":
                self._answer(entry.get("answer"), logged)
            case "hint":
                self.hints_given, self.verdict = self.hints_given + 1, None
            case "solution":
                self.path, self.gave_up, self.verdict = self.card.solving_path, True, None
            case "restart":
                self._set_up()
            case "retake" | "blank":
                self._set_up()
                self.attempts, self.closed = [], False

    def _made_elsewhere(self, entry: Entry) -> bool:
        return "after" in entry and entry["after"] != (self.card.played_before(self.path) or "")

    def _answer(self, answer: object, logged: bool) -> None:
        verdict, spelling, fault = self.card.reply(self.path, answer)
        if not verdict.counted:
            self.misread |= logged and not self.done
            if not logged or self.done or self.card.answered_by != "number":
                self.unread = verdict
                return
            # It counted when it was given. Passing over it would mark another answer in its place.
            verdict, spelling = Verdict(False, verdict.feedback), str(answer)
        self.verdict = None if self.test else verdict
        if not self.test and not verdict.correct:
            self.wrong.append(spelling)
        elif not self.test and not self.done:
            self.path, self.hints_given = (*self.path, spelling), 0
        finished = bool(verdict.correct) and (self.test or (self.done and not self.gave_up))
        self.attempts.append(Attempt(spelling, verdict, finished, fault))


def new_id() -> str:
    return secrets.token_hex(8)


class Sitting:
    """It is known by its `id`. The name is a label, and the first one picked the questions."""

    def __init__(self, work: Sequence[CardProgress], name: str = "", handed_in: str = "") -> None:
        self.id, self.work, self.name, self.handed_in = new_id(), list(work), name, ""
        self.former_names: tuple[str, ...] = ()
        # The record of the game at the end of a lesson, and whether that is on screen.
        self.game, self.playing = "", False
        if handed_in:
            self.close(handed_in)

    def close(self, time: str) -> None:
        self.handed_in = time
        for work in self.work:
            work.close()

    def rename(self, name: str) -> None:
        if name != self.name:
            self.former_names, self.name = (*self.former_names, self.name), name

    def start_again(self) -> None:
        self.handed_in = ""
        for work in self.work:
            work.start_again()

    def before_any_retake(self) -> "Sitting":
        return Sitting([work.before_any_retake() for work in self.work], self.name)

    @property
    def marked_work(self) -> list[CardProgress]:
        """What the score is out of."""
        return [work for work in self.work if work.card.has_mark]

    @property
    def place(self) -> int:
        """Where to carry on: the first card still waiting, or the notes that lead up to it."""
        number = 1
        for after, work in enumerate(self.work, 2):
            if not (work.done or (work.test and work.attempts)):
                break
            if work.card.has_mark or work.closed:
                number = after
        return number

    @property
    def score(self) -> int:
        return sum(work.state == "right" for work in self.work)
