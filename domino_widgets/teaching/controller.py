"""The controller of a lesson or quiz: moving between cards, and taking answers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from ..authoring.deck import Deck, make_quiz
from ..bots.named import LEVELS
from ..cards.card import Card, Verdict
from ..cards.numbers import NOT_KEPT
from ..controllers.board import BoardController
from ..controllers.controller import BadMessage, Controller, Onward, field
from ..controllers.screen import Notice, Screen
from ..controllers.seating import seat_players, with_opponents
from ..core.errors import SetupError, whole_number
from ..core.phrases import Phrasebook
from ..drawing.scene import Button
from ..play.match import Match
from ..storage.documents import Document, write_document
from ..work.card_progress import CardProgress
from ..work.events import Reopened
from ..work.paper import DeckPaper
from ..work.saving import open_store
from .card_screen import edit_of, recap_html, standing
from .practice import MISSED_TITLE
from .practice.follow_up import missed_in, practice_on
from .sign_in import SignIn
from .sitting_controller import SittingController

say = Phrasebook(__file__)

# A second tab asks who is there before it shows the practice, and the quiz answers.
_LEAVING_PRACTICE = ("back-to-quiz", "begin", "name", "sign-out")


class DeckController(SittingController):
    """Shows one card at a time, then a closing page. With `only`, it shows that card alone."""

    def __init__(
        self,
        deck: Deck,
        *,
        only: int | None = None,
        save: object = None,
        sign_in: SignIn | None = None,
    ) -> None:
        self.deck = deck
        self.only = None if only is None else whole_number("step", only, 1, len(deck.slots))
        super().__init__(sign_in.store if sign_in else open_store(deck, save), sign_in)
        self.onward: Onward | None = None
        self._game: BoardController | None = None
        # Practice on what was missed, kept while the learner looks back at the quiz.
        self._follow_up: tuple[list[Card], SittingController] | None = None
        self._following_up = False
        self._seat()
        if self._in_game:
            self._open_game()

    @property
    def paper(self) -> DeckPaper:
        return cast(DeckPaper, super().paper)

    @property
    def marked(self) -> dict[int, CardProgress]:
        """The cards on show that have a mark, by their numbers."""
        numbered = enumerate(self.paper.work, 1)
        return {n: work for n, work in numbered if work.card.has_mark and self.only in (None, n)}

    @property
    def is_finished(self) -> bool:
        """A wrong try settles a quiz's mark, but a lesson's step is still to be solved."""
        if self.deck.hand_in or self.deck.mode == "test":
            return bool(self.paper.handed_in)
        is_quiz = self.deck.kind == "quiz"
        return all(w.completed or (is_quiz and w.state != "open") for w in self.marked.values())

    def go(self, number: object) -> None:
        self.number = self._checked_number(number, closing_page=True)
        self._following_up = False
        if self._in_game:
            game = self.sitting.game_event(self.sitting.game_record, self.sitting.game.level)
            self._record(replace(game, on_screen=False))
        self.changed()

    def start_again(self) -> None:
        self.catch_up()
        if self.deck.hand_in:
            self._check_open()
            if self.deck.mode != "test":
                raise SetupError(
                    say("The first try at each question is handed in, so it must stand.")
                )
        work = [self.paper.work[self.only - 1]] if self.only else self.paper.work
        if begun := [each for each in work if each.begun]:
            reopened = [Reopened()] if self.paper.handed_in else []
            self._record(*reopened, *self.paper.asking(begun), *(w.starting_again() for w in begun))
        self.go(self.only or 1)

    def submit(self, answer: Any, number: object = None) -> Verdict:
        """Answer a card, by default the one on screen, and show it."""
        self.catch_up()
        self._check_open()
        self.go(self._checked_number(self.number if number is None else number))
        self._sign_in.admit()
        return self._answer_card(answer)

    def hand_in(self, *, copied: bool = True) -> Document:
        """End the sitting, which shows its marks and solutions."""
        self.catch_up()
        if self.deck.hand_in:
            self._sign_in.check_named()
        document = self._record_hand_in(copied, *self.paper.asking(self.paper.work))
        self._sign_in.admit()
        self.go(len(self.deck.slots) + 1)
        return document

    def receive(self, message: object) -> None:
        self.catch_up()
        kind = message.get("type") if isinstance(message, dict) else None
        if (practice := self._practice) and kind not in _LEAVING_PRACTICE:
            self._pass_on(message, practice)
        elif self._game and self._in_game and kind != "go":
            self._pass_on(message, self._game)
            self._keep_game(self._game)
        elif isinstance(message, dict) and self._is_behind_unread(message):
            self._follow_unread(message)
        else:
            super().receive(message)

    def _pass_on(self, message: object, inner: Controller) -> None:
        """The closing game and extra practice are shown under this controller's revision."""
        self.clear_notice()
        inner.revision = self.revision
        inner.receive(message)
        self.revision = inner.revision

    def _is_behind_unread(self, message: Mapping[str, object]) -> bool:
        """Whether a click was made before the pupil could see a typed answer refused."""
        work, revision = self.card_progress, message.get("revision")
        typed = work and self._unread and work.card.answered_by == "number"
        return bool(typed) and revision in range(self._seated_at, self.revision)

    def _follow_unread(self, message: dict[str, object]) -> None:
        """A correction counts, but the question is not left."""
        if message.get("type") == "go":
            self.notice = Notice(tone="plain", text=NOT_KEPT)
        elif (message.get("type"), message.get("number")) == ("answer", self.number):
            super().receive(message | {"revision": self.revision})
        else:
            super().receive(message)

    def is_stale(self, revision: int) -> bool:
        """A test's actions name their card, so they hold while the same learner is at it."""
        if self.deck.mode == "test" and not self._sign_in.asks:
            return not self._seated_at <= revision <= self.revision
        return super().is_stale(revision)

    def catch_up(self) -> None:
        game = self.sitting.game_record
        super().catch_up()
        if self.sitting.game_record != game:
            self._game = None
        if self._in_game and not self._game:
            self._open_game()

    @property
    def _practice(self) -> SittingController | None:
        on_screen = self._following_up and not self._sign_in.asks
        return self._follow_up[1] if self._follow_up and on_screen else None

    def _practise(self, missed: list[Card]) -> None:
        if not self._follow_up or self._follow_up[0] != missed:
            if any(card.topic for card in missed):
                self._follow_up = missed, practice_on(missed)
            else:
                self._follow_up = missed, DeckController(make_quiz(missed, title=MISSED_TITLE))
        self._following_up = True
        self.changed()

    @property
    def _in_game(self) -> bool:
        return self.sitting.game.on_screen and not self.only

    @property
    def card_progress(self) -> CardProgress | None:
        on_a_card = self.number <= len(self.deck.slots) and not self._sign_in.asks
        return self.paper.work[self.number - 1] if on_a_card else None

    def _seat(self) -> None:
        self.number = self.only or self.paper.place
        self._follow_up, self._following_up = None, False
        self.changed()
        self._seated_at = self.revision

    def _check_open(self) -> None:
        if self.deck.hand_in:
            self._sign_in.check_named()
        if self.paper.handed_in:
            raise SetupError(say("This quiz has been handed in, so it takes no more answers."))

    def _checked_number(self, number: object, *, closing_page: bool = False) -> int:
        least, most = self.only or 1, self.only or len(self.deck.slots) + closing_page
        noun = "question" if self.deck.kind == "quiz" else "step"
        return whole_number(f"The {noun} number", number, least, most)

    def _act_on_cards(self, kind: str, message: Mapping[str, object]) -> None:
        deck, work = self.deck, self.card_progress
        if kind == "go":
            self.go(field(message, "to", int))
        elif kind == "hand-in" and (deck.hand_in or deck.mode == "test"):
            self.hand_in()
        elif kind == "practise-missed" and deck.kind == "quiz" and (missed := self._missed()):
            self._practise(missed)
        elif kind == "onward" and self.onward:
            self.onward.follow()
        elif kind == "back-to-quiz":
            self.go(len(deck.slots) + 1)
        elif kind == "start-again":
            self.start_again()
        elif kind == "play-game" and not work and deck.rules and deck.kind == "lesson":
            self._keep_game(self._open_game())
        elif kind in ("move", "answer"):
            number = self._checked_number(message.get("number", self.number))
            if self.paper.work[number - 1].done:
                raise BadMessage
            self.submit(field(message, kind, str), number)
        elif work and self._allows(work, kind):
            self._record_on(work, work.action("solution" if kind == "reveal" else kind))
            self.changed()
        else:
            raise BadMessage

    def _missed(self) -> list[Card]:
        must_end = self.deck.hand_in and not self.paper.handed_in
        return [] if must_end else missed_in(self.paper.work)

    def _allows(self, work: CardProgress, kind: str) -> bool:
        is_quiz = self.deck.kind == "quiz"
        if kind == "restart":
            return not is_quiz and work.card.has_mark
        if work.test or work.done:
            return False
        if kind == "reveal":
            return not self.deck.hand_in
        if kind == "solution":
            return work.state == "tried" and (is_quiz or work.card.answered_by != "move")
        return kind == "hint" and work.hints_given < len(work.stage.hints)

    def _open_game(self) -> BoardController:
        if self._game is None:
            if record := self.sitting.game_record:
                match = Match.from_record(record)
            else:
                assert self.deck.rules is not None
                match = Match(self.deck.rules.name, **self.deck.rules.options)
            players, level = seat_players(match.rules), self.sitting.game.level
            level = level if level in LEVELS else ""
            self._game = BoardController(
                match, with_opponents(players, level) if level else players
            )
            self._game.chosen_level = level
        self.changed()
        return self._game

    @property
    def is_thinking(self) -> bool:
        return bool(self._game and self._game.is_thinking)

    def think(self) -> None:
        if self._game and self._game.is_thinking:
            self._game.think()
            self._keep_game(self._game)

    def _keep_game(self, game: BoardController) -> None:
        sitting, record, level = self.sitting, game.record, game.chosen_level
        is_news = (record, level) != (sitting.game_record, sitting.game.level)
        if is_news or not sitting.game.on_screen:
            self._record(*self.paper.asking(), sitting.game_event(record, level))

    def draw_screen(self) -> Screen:
        if self._game and self._in_game:
            self._game.language = self.language
            screen = self._game.screen()
            back = Button(label=say("Back to the lesson"), action={"type": "go", "to": self.number})
            screen["header"]["buttons"].insert(0, back)
            return screen
        deck, sitting, work, asks = self.deck, self.sitting, self.card_progress, self._sign_in.asks
        screen, state = self._screen_of(deck.title, deck.kind)
        state["test"], state["alone"] = deck.mode == "test", bool(self.only)
        state["game"] = deck.kind == "lesson" and bool(deck.rules)
        state["gameBegun"] = bool(sitting.game_record)
        if self.onward:
            state["onward"] = self.onward.label
        if practice := self._practice:
            practice.language = self.language
            screen = practice.screen()
            whose = {name: dict(state)[name] for name in ("name", "sitting", "vouched")}
            screen["deck"] = {**screen["deck"], **whose, "followUp": True}
        elif not asks:
            state["number"] = self.number
            state["standings"] = [standing(each) for each in self.paper.work]
            state["stars"] = [each.stars for each in self.paper.work]
            state["edits"] = [edit_of(each) for each in self.paper.work if self.paper.placed]
            state["begun"] = any(each.begun for each in self.paper.work)
        if not work:
            state["recap"] = recap_html(deck.recap)
            if deck.hand_in and state["closed"]:
                state["receipt"] = write_document(self._receipt()).decode()
        return screen
