"""What the controllers of lessons, quizzes and practice share: signing in, and a card on screen."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from ..authoring.names import CLEARED
from ..cards.card import Verdict
from ..cards.prose import plain_title
from ..controllers.controller import BadMessage, Controller
from ..controllers.screen import Header, Notice, Screen, rewind_patches
from ..core.phrases import Phrasebook
from ..drawing.scene import Scene
from ..storage.documents import Document
from ..work.card_progress import CardProgress
from ..work.events import Copied, Event, HandedIn, OnCard
from ..work.hand_in import receipt
from ..work.paper import Paper
from ..work.sitting import Sitting
from ..work.store import Store
from .card_screen import DeckState, card_state
from .sign_in import SignIn

say = Phrasebook(__file__)

_HELD = Verdict(None, say("Your answer is noted. You can change it until you hand the test in."))


class SittingController(Controller):
    def __init__(self, store: Store, sign_in: SignIn | None = None) -> None:
        super().__init__()
        self.store, self._sign_in = store, sign_in or SignIn(store)
        self._just_moved = False
        # The reply to input that could not be read.
        self._unread: Verdict | None = None
        # What the wrong move that was just tried leads to.
        self._refutation: Sequence[Scene] = ()

    @property
    def paper(self) -> Paper:
        return self._sign_in.paper

    @property
    def sitting(self) -> Sitting:
        return self.paper.sitting

    @property
    def save_path(self) -> Path | None:
        return self.store.place.path if self.store.place else None

    @property
    def save_error(self) -> str:
        return self.store.trouble

    @property
    def has_work(self) -> bool:
        return bool(self.store.sittings)

    @property
    @abstractmethod
    def card_progress(self) -> CardProgress | None:
        """The card on screen, if there is one."""

    @abstractmethod
    def hand_in(self, *, copied: bool = True) -> Document:
        """Work that is not yet `copied` anywhere cannot be cleared."""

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
        self._just_moved, self._refutation, self._unread = False, (), None

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        sitting = self.sitting.id
        self.store.keep(self.sitting)
        if self._sign_in.act(kind, message):
            if self.sitting.id != sitting:
                self._seat()
            self.changed()
            self.notice = Notice(tone="plain", text=CLEARED) if kind == "clear" else None
        elif self._sign_in.asks:
            raise BadMessage
        else:
            self._act_on_cards(kind, message)

    def note_copied(self) -> None:
        if not self.sitting.is_copied:
            self._record(Copied())

    def _record(self, *events: Event) -> None:
        self.store.add(self.sitting, events)
        self._sign_in.catch_up()

    def _record_on(self, work: CardProgress, event: OnCard) -> None:
        self._record(*self.paper.asking([work]), event)

    def _record_hand_in(self, copied: bool, *first: Event) -> Document:
        events = [] if self.paper.handed_in else [*first, HandedIn(_time_now())]
        if copied and (events or not self.sitting.is_copied):
            events.append(Copied())
        if events:
            self._record(*events)
        return self._receipt()

    def _receipt(self) -> Document:
        return receipt(self.store.assignment.heading, self.sitting)

    def _answer_card(self, answer: object) -> Verdict:
        """Answer the card on screen."""
        assert self.card_progress
        for step in self.card_progress.card.steps_of(answer):
            work = self.card_progress
            verdict, event = work.reply(step)
            if event and not work.done:
                self._record_on(work, event)
            if work.test and verdict.counted:
                return _HELD
            if not verdict.correct:
                break
        self._just_moved = bool(verdict.correct)
        if not verdict.counted:
            self._unread = verdict
        elif event and not verdict.correct:
            self._refutation = work.card.refutation(event.answer)
        return verdict

    def catch_up(self) -> None:
        """Take in other widgets' work. If that changes the screen, a click on it is stale."""
        before = self._on_screen()
        self._sign_in.catch_up()
        if self._on_screen() != before:
            self.changed()

    def _on_screen(self) -> object:
        work = self.card_progress
        shown = work and (work.key, work.path, len(work.attempts), work.hints_given)
        return self.sitting.name, self.paper.handed_in, shown

    def _screen_of(self, title: str, kind: str) -> tuple[Screen, DeckState]:
        """The card or a step of signing in, and the part for its controller to fill in."""
        sitting, work, asks = self.sitting, self.card_progress, self._sign_in.asks
        state = DeckState(
            kind=kind,
            test=False,
            handIn=self._sign_in.takes_names,
            alone=False,
            closed=bool(self.paper.handed_in) and not asks,
            name=sitting.name,
            formerName=self._sign_in.former_name,
            renamedTo=self._sign_in.renamed_to() if asks == "new" else "",
            similar=self._sign_in.similar_name() if asks == "new" else "",
            sitting=sitting.id if self._sign_in.takes_names else "",
            vouched=self._sign_in.vouched,
            signIn=asks,
            number=0,
            standings=[],
            stars=[],
            edits=[],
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
            state["card"] = card_state(work, [hint.text for hint in hints], self._unread)
            if stage.scenes:
                screen["scene"] = stage.scenes[-1]
                shown = stage.scenes if self._just_moved or stage.replays else stage.scenes[-1:]
                screen["rewind"] = rewind_patches([*self._refutation, *shown])
            given = hints[: work.hints_given]
            screen["spotlight"] = (given and given[-1].spotlight) or stage.spotlight or {}
        return screen, state


def _time_now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
