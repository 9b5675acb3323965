"""What the controllers of lessons, quizzes and practice share: a door, and a card on screen."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from ..authoring.names import CLEARED
from ..cards.card import Verdict
from ..cards.prose import plain_title
from ..controllers.controller import BadMessage, Controller
from ..controllers.screen import Header, Notice, Screen, rewind_patches
from ..core.phrases import Phrasebook
from ..drawing.scene import Scene
from ..storage.documents import Document
from .card_screen import DeckState, card_state
from .register import Register
from .sign_in import SignIn
from .sitting import CardProgress, Entry, Sitting

say = Phrasebook(__file__)

_HELD = Verdict(None, say("Your answer is noted. You can change it until you hand the test in."))


class SittingController(Controller):
    def __init__(self, register: Register) -> None:
        super().__init__()
        self.register, self._sign_in = register, SignIn(register)
        self._just_moved = False
        # What the wrong move that was just tried leads to.
        self._refutation: Sequence[Scene] = ()

    @property
    def sitting(self) -> Sitting:
        return self.register.current

    @property
    def saves(self) -> bool:
        return bool(self.register.file)

    @property
    def save_error(self) -> str:
        return self.register.file.trouble if self.register.file else ""

    @property
    def has_work(self) -> bool:
        return self.register.has_work

    @property
    @abstractmethod
    def card_progress(self) -> CardProgress | None:
        """The card on screen, if there is one."""

    @abstractmethod
    def hand_in(self) -> Document: ...

    @abstractmethod
    def _seat(self) -> None:
        """Turn to where the learner who is now here should carry on."""

    @abstractmethod
    def _act_on_cards(self, kind: str, message: Mapping[str, object]) -> None: ...

    def sign(self, name: object) -> None:
        """Carry on as this learner. Others' work is kept, for when they come back."""
        self._sign_in.vouch_for(name)
        self._seat()

    def rename(self, name: object) -> None:
        """Correct the name on this work, which keeps its questions and answers."""
        self._sign_in.rename(name)
        self.changed()

    def clear(self) -> None:
        """Take handed-in work off this computer."""
        self._sign_in.clear()
        self._seat()

    def clear_notice(self) -> None:
        super().clear_notice()
        self._just_moved, self._refutation = False, ()
        for work in self.sitting.work:
            work.unread = None

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        sitting = self.sitting.id
        if self._sign_in.act(kind, message):
            if self.sitting.id != sitting:
                self._seat()
            self.changed()
            self.notice = Notice(tone="plain", text=CLEARED) if kind == "clear" else None
        elif self._sign_in.asks:
            raise BadMessage
        else:
            self._act_on_cards(kind, message)
            if kind == "hand-in":
                self.register.note_only_copy(False)

    def _answer(self, work: CardProgress, answer: object) -> Verdict:
        steps: list[Any] = work.card.steps_of(answer)
        for step in steps:
            work.do(Entry(do="answer", answer=step))
            verdict = work.unread or work.verdict or _HELD
            if not verdict.correct:
                break
        self._just_moved = bool(verdict.correct)
        if verdict.counted and verdict.correct is False:
            self._refutation = work.card.refutation(work.attempts[-1].answer)
        self._keep(work)
        return verdict

    def _keep(self, work: CardProgress) -> None:
        """Save what has just been done on this card."""
        self.register.sync()

    def catch_up(self) -> None:
        """Take in other widgets' work. If that changes the screen, a click on it is stale."""
        before = self._on_screen()
        self.register.sync()
        if self._on_screen() != before:
            self.changed()

    def _on_screen(self) -> object:
        work = self.card_progress
        return self.sitting.name, self.sitting.handed_in, work and list(work.log)

    def _screen_of(self, title: str, kind: str) -> tuple[Screen, DeckState]:
        """The door or the card, and the part of that screen for its controller to fill in."""
        sitting, work, door = self.sitting, self.card_progress, self._sign_in.asks
        state = DeckState(
            kind=kind,
            test=False,
            handIn=self.register.takes_names,
            alone=False,
            closed=bool(sitting.handed_in) and not door,
            name=sitting.name,
            formerName=self._sign_in.former_name,
            renamedTo=self.register.renamed_to() if door == "new" else "",
            similar=self.register.similar_name() if door == "new" else "",
            sitting=sitting.id if self.register.takes_names else "",
            vouched=self._sign_in.vouched,
            door=door,
            number=0,
            standings=[],
            begun=False,
            card=None,
            recap="",
            game=False,
            gameBegun=False,
            receipt="",
        )
        screen = Screen(header=Header(title=plain_title(title), detail="", buttons=[]), deck=state)
        if work:
            stage = work.stage
            hints = () if work.test else stage.hints
            state["card"] = card_state(work, [hint.text for hint in hints])
            if stage.scenes:
                screen["scene"] = stage.scenes[-1]
                shown = stage.scenes if self._just_moved or stage.replays else stage.scenes[-1:]
                screen["rewind"] = rewind_patches([*self._refutation, *shown])
            given = hints[: work.hints_given]
            screen["spotlight"] = (given and given[-1].spotlight) or stage.spotlight or {}
        return screen, state


def time_now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
