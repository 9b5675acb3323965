"""What a lesson and a quiz share: their cards on screen, their score, and their pages."""

import os
from dataclasses import replace
from typing import Any

import traitlets

from ..authoring.deck import MAX_VARIANTS, Deck
from ..cards.card import Card, Verdict
from ..cards.prose import plain_title
from ..controllers.controller import Onward
from ..core.errors import SetupError, whole_number
from ..core.phrases import Phrasebook, joined
from ..publish.deck_page import deck_page
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..publish.scorm.deck_item import DeckItem
from ..teaching.controller import DeckController
from ..work.paper import score_of
from .course_progress import Progress, state_of
from .sittings import SittingWidget

say = Phrasebook(__file__)


class DeckWidget(SittingWidget):
    _controller: DeckController

    number = traitlets.Int(
        help="The card on screen, from 1. One past the last is the closing page."
    )
    score = traitlets.Int(
        read_only=True,
        help="How many cards were right at the first counted try, or in a test at the last.",
    )
    solved = traitlets.Tuple((), read_only=True, help="The numbers of the cards solved so far.")

    @property
    def title(self) -> str:
        """The title, in the widget's language."""
        return self._said(self.deck.title)

    @property
    def deck(self) -> Deck:
        return self._controller.deck

    @property
    def _cards(self) -> tuple[Card, ...]:
        return tuple(work.card for work in self._controller.paper.work)

    def submit(self, answer: object, number: int | None = None) -> Verdict:
        """Answer a card as a click would. It is the one on screen unless `number` is given.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)])
        >>> quiz.submit(11).correct, quiz.submit(12).correct
        (False, True)
        """
        verdict = self._controller.submit(answer, number)
        self._publish()
        return verdict.in_language(self.language)

    def start_again(self) -> None:
        """Set every card up afresh, as the button does. A save file keeps the earlier attempts.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)])
        >>> quiz.submit(12).correct
        True
        >>> quiz.start_again()
        >>> quiz.solved
        ()
        """
        self._controller.start_again()
        self._publish()

    def _course_progress(self) -> Progress:
        controller = self._controller
        deck, paper, only = self.deck, controller.paper, controller.only
        marked, done = [*controller.marked.values()], controller.is_finished
        begun = any(work.begun for work in marked) or (not only and controller.number > 1)
        if deck.hand_in or deck.mode == "test":
            # Whoever uses this computer next sees the contents, so the marks stay in the widget.
            return Progress(state=state_of(done, begun), name=paper.sitting.name)
        if not marked:
            # There is only reading to do, and it is on screen once a course has opened it.
            read = controller.onward and (only or controller.number >= len(paper.work))
            return Progress(state=state_of(bool(read), begun))
        return Progress(
            state=state_of(done, begun),
            score=score_of(marked),
            total=len(marked),
            stars=sum(work.stars for work in marked),
        )

    def _lead_on(self, onward: Onward | None) -> None:
        self._controller.onward = onward
        self._publish()

    def _observable(self) -> dict[str, object]:
        work = self._controller.paper.work
        if os.environ.get("NBGRADER_EXECUTION"):
            # nbgrader takes the score for a mark, which starting again must not change.
            work = [each.before_any_retake() for each in work]
        solved = tuple(n for n, w in enumerate(work, 1) if w.state in ("right", "late"))
        return {"number": self._controller.number, "score": score_of(work), "solved": solved}

    @traitlets.validate("number")
    def _go(self, proposal: Any) -> int:
        if proposal.value != self._controller.number:
            self._controller.go(proposal.value)
            self._send_screen()
        return self._controller.number

    def _heading(self) -> str:
        number, total = self._controller.number, len(self._cards)
        if self.deck.kind == "quiz":
            place = say("Question {number} of {total}", number=number, total=total)
        else:
            place = say("Step {number} of {total}", number=number, total=total)
        title = plain_title(self.deck.title)
        return joined([title, place], " · ") if self._controller.card_progress else title

    def _page(
        self, runtime: Runtime | None = None, languages: Languages = (), variants: int | None = None
    ) -> Page:
        deck = self.deck
        if variants not in (None, deck.variants):
            if deck.hand_in:
                raise SetupError(
                    "A quiz to be handed in must have the same variants when it is marked. "
                    "Give variants= to the quiz itself."
                )
            deck = replace(deck, variants=whole_number("variants", variants, 1, MAX_VARIANTS))
        only, languages = self._controller.only, self._or_own(languages)
        return self._presented(deck_page(deck, self._first, only, languages))

    @property
    def _first(self) -> tuple[Card, ...]:
        return self.deck.cards_for() if self.deck.hand_in else self._cards

    def _scorm_item(self, languages: Languages) -> DeckItem:
        deck, first, only = self.deck, self._first, self._controller.only
        if only:
            deck, first = replace(deck, slots=(deck.slots[only - 1],)), (first[only - 1],)
        return DeckItem(deck, first, self._or_own(languages), bool(only), self.present)
