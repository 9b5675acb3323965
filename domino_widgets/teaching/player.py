"""The controller of a lesson or quiz: moving between cards, and taking answers."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from ..controllers.board import BoardController
from ..controllers.controller import BadMessage, Controller, field
from ..controllers.screen import Header, Screen, rewind_patches
from ..controllers.seating import seat_players
from ..core.errors import SetupError, whole_number
from ..drawing.scene import Button
from ..play.match import Match
from ..storage.documents import Document, write_document
from .card import Verdict
from .deck import Deck
from .names import checked_name, name_key
from .progress import deck_document
from .saved_sittings import SavedSittings
from .shown import DeckState, card_state, recap_html, standing
from .sitting import Entry, Sitting, Work

_HELD = Verdict(None, "Your answer is noted. You can change it until you hand the test in.")


class DeckPlayer(Controller):
    """Shows one card at a time, then a closing page. With `only`, it shows that card alone."""

    def __init__(self, deck: Deck, *, only: int | None = None, save: object = None) -> None:
        super().__init__()
        self.deck = deck
        self.only = None if only is None else whole_number("step", only, 1, len(deck.slots))
        self._saved = None if save is None else SavedSittings(save, deck)
        self._by_name: dict[str, Sitting] = {}
        self._former_name = ""
        self._just_moved = False
        self._game: BoardController | None = None
        self._in_game = False
        self._seat(self._saved.latest_name() if self._saved else "")

    @property
    def trouble(self) -> str:
        return self._saved.file.trouble if self._saved else ""

    @property
    def _wants_name(self) -> bool:
        return self.deck.hand_in and not self.sitting.name

    def go(self, number: object) -> None:
        self.number = self._checked_number(number, closing_page=True)
        self._in_game = False
        self._changed()

    def sign(self, name: object) -> None:
        """Carry on as this learner. Others' work is kept, for when they come back."""
        if not self.deck.hand_in:
            raise SetupError("Only a quiz with hand_in=True takes a name.")
        self._seat(checked_name(name))

    def submit(self, answer: Any, number: object = None) -> Verdict:
        """Answer a card, by default the one on screen, and show it."""
        self._sync()
        self._check_open()
        self.go(self._checked_number(self.number if number is None else number))
        work = self.sitting.work[self.number - 1]
        work.do(Entry(do="answer", answer=answer))
        verdict = work.unread or work.verdict or _HELD
        self._just_moved = bool(verdict.correct)
        self._sync()
        return verdict

    def hand_in(self) -> Document:
        """End the sitting, which shows its marks and solutions."""
        self._sync()
        if not self.sitting.handed_in:
            self._check_open()
            self.sitting.close(datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"))
            self._sync()
        self.go(len(self.deck.slots) + 1)
        return deck_document(self.deck, [self.sitting])

    def handle(self, message: object) -> None:
        leaving = isinstance(message, dict) and message.get("type") == "go"
        if self._game and self._in_game and not leaving:
            self._quieten()
            self._game.handle(message)
            self._revision = self._game._revision
            return
        before = self._log_on_screen()
        self._sync()
        if self._log_on_screen() != before:
            self._changed()
        super().handle(message)

    def _log_on_screen(self) -> object:
        return self.sitting.handed_in, self._work and list(self._work.log)

    @property
    def _work(self) -> Work | None:
        on_a_card = self.number <= len(self.deck.slots) and not self._wants_name
        return self.sitting.work[self.number - 1] if on_a_card else None

    def _seat(self, name: str) -> None:
        test = self.deck.mode == "test"
        self.sitting = self._by_name.get(name_key(name)) or Sitting(
            [Work(card, test) for card in self.deck.cards_for(name)], name
        )
        self._sync()
        work = self.sitting.work
        waiting = (n for n, w in enumerate(work, 1) if not (w.done or (test and w.attempts)))
        self.go(self.only or next(waiting, len(work) + 1))

    def _sync(self) -> None:
        if self._saved and not self._wants_name:
            self.sitting = self._saved.merged(self.sitting)
        self._by_name[name_key(self.sitting.name)] = self.sitting

    def _check_open(self) -> None:
        if self._wants_name:
            raise SetupError('This quiz needs a name first. Type it in, or set quiz.name = "...".')
        if self.sitting.handed_in:
            raise SetupError("This quiz has been handed in, so it takes no more answers.")

    def _checked_number(self, number: object, *, closing_page: bool = False) -> int:
        least, most = self.only or 1, self.only or len(self.deck.slots) + closing_page
        noun = "question" if self.deck.kind == "quiz" else "step"
        return whole_number(f"The {noun} number", number, least, most)

    def _quieten(self) -> None:
        super()._quieten()
        self._just_moved = False
        for work in self.sitting.work:
            work.unread = None

    def _act(self, kind: str, message: Mapping[str, object]) -> None:
        deck, work = self.deck, self._work
        if kind == "go":
            self.go(field(message, "to", int))
        elif kind == "name" and deck.hand_in:
            self.sign(field(message, "name", str))
        elif kind == "sign-out" and deck.hand_in:
            self._former_name = self.sitting.name
            self._seat("")
        elif kind == "hand-in" and (deck.hand_in or deck.mode == "test"):
            self.hand_in()
        elif kind == "play-game" and not work and deck.rules and deck.kind == "lesson":
            self._open_game()
        elif kind in ("move", "answer") and work and not work.done:
            self.submit(field(message, kind, str))
        elif work and self._allows(work, kind):
            work.do(Entry(do=kind))
            self._sync()
            self._changed()
        else:
            raise BadMessage

    def _allows(self, work: Work, kind: str) -> bool:
        is_quiz = self.deck.kind == "quiz"
        if kind == "restart":
            return not is_quiz
        if work.test or work.done:
            return False
        if kind == "solution":
            return work.state == "tried" and (is_quiz or work.card._answered_by != "move")
        return kind == "hint" and work.hints_given < len(work.stage.hints)

    def _open_game(self) -> None:
        rules = self.deck.rules
        assert rules is not None
        if self._game is None:
            match = Match(rules.name, **rules.options)
            self._game = BoardController(match, seat_players(rules))
        self._changed()
        self._in_game, self._game._revision = True, self._revision

    def _screen(self) -> Screen:
        if self._game and self._in_game:
            screen = self._game.screen()
            back = Button(label="Back to the lesson", action={"type": "go", "to": self.number})
            screen["header"]["buttons"].insert(0, back)
            return screen
        deck, sitting, work = self.deck, self.sitting, self._work
        state = DeckState(
            kind=deck.kind,
            test=deck.mode == "test",
            handIn=deck.hand_in,
            alone=bool(self.only),
            closed=bool(sitting.handed_in),
            name=sitting.name,
            formerName=self._former_name,
            number=self.number,
            standings=[standing(each) for each in sitting.work],
            card=None,
            recap="" if work else recap_html(deck.recap),
            game=deck.kind == "lesson" and bool(deck.rules),
            receipt="",
        )
        screen = Screen(header=Header(title=deck.title, detail="", buttons=[]), deck=state)
        if work:
            stage = work.stage
            hints = () if work.test else stage.hints
            state["card"] = card_state(work, [hint.text for hint in hints])
            if stage.scenes:
                screen["scene"] = stage.scenes[-1]
                screen["rewind"] = rewind_patches(stage.scenes) if self._just_moved else []
            given = hints[: work.hints_given]
            screen["spotlight"] = (given and given[-1].spotlight) or stage.spotlight or {}
        elif deck.hand_in and sitting.handed_in:
            state["receipt"] = write_document(deck_document(deck, [sitting])).decode()
        return screen
