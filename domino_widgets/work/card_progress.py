"""Where one card stands after the events on it, marked by today's key.

card-progress.js takes the same steps in a page, and a test holds the two together.
"""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ..cards.card import Card, Path, Reply, Stage, Verdict
from ..core.phrases import in_english
from ..core.text import as_text
from .events import Acted, Answered, Asked, OnCard

LONGEST_UNREAD = 200


def stars_by_slips(test: bool) -> tuple[int, ...]:
    """What solving a card earns after no wrong try or hint, after one, and so on. Pages get it too.

    A test earns none, so that stars can give nothing away.
    """
    return (0,) if test else (3, 2, 1)


class Attempt(NamedTuple):
    """A counted answer, whether it finished the card, and the foreseen mistake that it made."""

    answer: str
    verdict: Verdict
    finished: bool
    fault: str
    # The card as it was then.
    key: str


class CardProgress:
    """`key` names today's card in events. In a test the table stays, and the last answer counts."""

    def __init__(self, card: Card, test: bool, key: str = "") -> None:
        self.card, self.test, self.key = card, test, key
        # The forms in which the pupil has been asked it, which an edit makes more than one.
        self.asked_as: set[str] = set()
        self.log: list[Asked | OnCard] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.attempts: list[Attempt] = []
        self.closed = self.helped = False
        # The most that any solving of it has earned. No mark depends on them.
        self.stars = 0
        # Whether the answer that decides the mark cannot be read since an edit.
        self.lost = False
        # Whether a number cannot be read under a corrected key, as 1.5 cannot if that is 2.
        self.misread = False
        self._set_up()

    def _set_up(self) -> None:
        self.path: Path = ()
        self.verdict: Verdict | None = None
        self.wrong: list[str] = []
        self.hints_given = self._slips = 0
        self.gave_up = False
        # Whether today's key leads their moves to a table that they were never shown.
        self.cut_short = False

    @property
    def stage(self) -> Stage:
        return _stage(self.card, self.path, self.test)

    @property
    def done(self) -> bool:
        return len(self.path) == len(self.card.solving_path)

    @property
    def completed(self) -> bool:
        """Whether progress counts it. Doing a solved card again does not take that back."""
        return self.done or self.state in ("right", "late")

    @property
    def begun(self) -> bool:
        acted = self.closed or self.attempts or self.hints_given or self.gave_up
        return self.card.has_mark and bool(acted)

    @property
    def day(self) -> str:
        """In practice, when it was first tried."""
        return next((event.day for event in self.log if isinstance(event, OnCard)), "")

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

    @property
    def counts(self) -> bool:
        """Whether it is in the total: the pupil has had the chance to answer it as it now is."""
        had_no_chance = (self.lost or self.cut_short) and self.state == "open"
        return bool(self.asked_as) and not had_no_chance

    @property
    def earlier_forms(self) -> set[str]:
        """The other forms of the card on which its mark rests."""
        if counted := self.counted:
            return {attempt.key for attempt in counted} - {self.key}
        return self.asked_as - {self.key} if self.lost or self.key not in self.asked_as else set()

    def reply(self, answer: object) -> tuple[Verdict, Answered | None]:
        """The verdict on an answer, and the event to record if there is anything to keep."""
        card, after = self.card, self.card.played_before(self.path)
        verdict, spelling, _ = card.reply(self.path, answer)
        if not verdict.counted:
            typed = as_text(answer)
            worth_keeping = card.has_mark and typed.strip() and len(typed) <= LONGEST_UNREAD
            event = Answered(self.key, after, answer=typed, unread=True)
            return verdict, event if worth_keeping else None
        goes_on = verdict.correct and not self.done
        led_to = card.played_before((*self.path, spelling)) if goes_on else after
        label = authors_choices(card).get(spelling, "")
        return verdict, Answered(self.key, after, answer=spelling, label=label, led_to=led_to)

    def action(self, action: str) -> Acted:
        return Acted(self.key, self.card.played_before(self.path), action=action)

    def starting_again(self) -> Acted:
        seen = self.closed or self.gave_up or (self.attempts and not self.test)
        return Acted(self.key, action="retake" if seen else "blank")

    def before_any_retake(self) -> "CardProgress":
        """The work that a teacher marks: once its marks were seen, a card proves nothing."""
        log = list(takewhile(lambda event: getattr(event, "action", "") != "retake", self.log))
        if len(log) == len(self.log):
            return self
        first = CardProgress(self.card, self.test, self.key)
        for event in log:
            first.apply(event)
        return first

    def close(self) -> None:
        """Show how it was marked, and the solution of whatever is unsolved."""
        self.closed, self.hints_given = True, 0
        if self.test and self.attempts:
            last = self.attempts[-1]
            self.verdict, self.path = last.verdict, (last.answer,) * last.finished
        if not self.done:
            self.path = self.card.solving_path

    def apply(self, event: Asked | OnCard) -> None:
        self.log.append(event)
        if isinstance(event, Asked):
            self.asked_as.add(event.card)
            # Whoever is asked it again has their chance.
            self.lost = self.cut_short = False
            return
        action = event.action if isinstance(event, Acted) else ""
        if action in ("retake", "blank"):
            self._start_afresh()
        elif action == "restart":
            self._set_up()
        elif not self._applies(event):
            return
        elif isinstance(event, Answered):
            self._answer(event)
        else:
            self.verdict, self.cut_short = None, False
            if action == "hint":
                self.hints_given += 1
                self._slips += 1
                self.helped |= self.state == "open"
            else:
                self.path, self.gave_up = self.card.solving_path, True

    def _applies(self, event: OnCard) -> bool:
        """Not on another table of a puzzle, nor after a first try that can no longer be marked."""
        if event.after is not None and event.after != (self.card.played_before(self.path) or ""):
            return False
        return not self.done and (self.test or not self.lost)

    def _answer(self, event: Answered) -> None:
        verdict, spelling, fault = self._read(event)
        if not verdict.counted:
            if event.unread:
                return
            if event.card != self.key or self.card.answered_by != "number":
                self.attempts = [] if self.test else self.attempts
                self.lost = self.state == "open"
                return
            # It counted when it was given. Passing over it would mark another answer in its place.
            verdict, spelling, self.misread = Verdict(False, verdict.feedback), event.answer, True
        self.verdict, self.lost = None if self.test else verdict, False
        if not self.test and not verdict.correct:
            self.wrong.append(spelling)
            self._slips += 1
        elif not self.test:
            self.path, self.hints_given = (*self.path, spelling), 0
        finished = bool(verdict.correct) and (self.test or self.done)
        if finished:
            earned = stars_by_slips(self.test)
            self.stars = max(self.stars, earned[min(self._slips, len(earned) - 1)])
        self.attempts.append(Attempt(spelling, verdict, finished, fault, event.card))
        self.cut_short = bool(verdict.correct) and not finished and not self._saw_this_table(event)

    def _saw_this_table(self, event: Answered) -> bool:
        if event.led_to is None:
            return event.card == self.key
        return event.led_to == self.card.played_before(self.path)

    def _read(self, event: Answered) -> Reply:
        """Only as entered: a choice by its very words or else its key, and a move on offer."""
        card, answer = self.card, event.answer
        keys = {text: key for key, text in authors_choices(card).items()}
        answer = keys.get(event.label, answer)
        if card.choices or event.label:
            offered = answer in card.choice_labels
        else:
            offered = event.card == self.key or card.offers(self.path, answer)
        return card.reply(self.path, answer) if offered else Reply(Verdict(False, "", False))


@lru_cache(maxsize=512)
def _stage(card: Card, path: Path, test: bool) -> Stage:
    """A class looks at the same few tables, and laying one out is most of a screen's cost."""
    return card.stage_shown(path, test)


def authors_choices(card: Card) -> dict[str, str]:
    """By key. A game's topic has none: its words are ours, and may change."""
    labels = {} if card.is_built_in else card.choice_labels
    return {key: in_english(text) for key, text in labels.items()}
