"""The controller of practice: one question after another, and a page of progress."""

from collections.abc import Mapping, Sequence
from typing import cast

from ...authoring.fingerprints import fingerprint
from ...authoring.names import name_key
from ...authoring.syllabus import Syllabus
from ...cards.card import Card, Verdict
from ...cards.prose import to_html
from ...controllers.controller import BadMessage, field
from ...controllers.screen import Screen
from ...core.phrases import joined
from ...storage.documents import Document, write_document
from ...work.card_progress import CardProgress
from ...work.events import OnCard
from ...work.heading import PRACTICE
from ...work.practice_paper import PracticePaper
from ...work.store import Store
from ..sign_in import SignIn
from ..sitting_controller import SittingController
from .mastery import Mastery, Tracer, noted
from .pages import card_page, news, practice_state, progress_page, receipt_page
from .schedule import next_topic

_TRIES_AT_A_NEW_POSITION = 5


class PracticeController(SittingController):
    """`opening` cards are asked first, once each. They are for practice that is not saved."""

    def __init__(
        self,
        syllabus: Syllabus,
        store: Store,
        opening: Sequence[Card] = (),
        sign_in: SignIn | None = None,
    ) -> None:
        super().__init__(store, sign_in)
        self.syllabus, self._opening = syllabus, opening
        self._tracer: Tracer | None = None
        self._seat()

    @property
    def paper(self) -> PracticePaper:
        return cast(PracticePaper, super().paper)

    @property
    def mastery(self) -> Mastery:
        if not self._tracer or self._tracer.paper is not self.paper:
            start = Mastery(self.syllabus.topics, own_topics=self.syllabus.own_topics)
            self._tracer = Tracer(self.paper, start)
        return self._tracer.mastery()

    @property
    def number(self) -> int:
        """This widget's question stays on screen whatever other widgets add, or begin."""
        if self._key not in self.paper.numbers:
            self._ask(self._card)
        return self.paper.numbers[self._key]

    @property
    def question(self) -> CardProgress:
        number = self.number
        return self.paper.work[number - 1]

    @property
    def card_progress(self) -> CardProgress | None:
        return None if self._on_progress_page or self._sign_in.asks else self.question

    def submit(self, answer: object) -> Verdict:
        self._take_up()
        work = self.question
        # Once it is done its first try has counted, so this one is only marked.
        return work.card.check(answer) if work.done else self._answer_card(answer)

    def next(self) -> None:
        self._take_up()
        self._ask(self._new_card())
        self._sign_in.catch_up()

    def hand_in(self, *, copied: bool = True) -> Document:
        """A copy of all the work so far. Practice goes on, and can be handed in again."""
        self._take_up()
        self._on_progress_page = self._shows_receipt = True
        return self._record_hand_in(copied)

    def receive(self, message: object) -> None:
        self.catch_up()
        super().receive(message)

    def _take_up(self) -> None:
        self.catch_up()
        if self.syllabus.hand_in:
            self._sign_in.check_named()
        self._sign_in.admit()
        self._on_progress_page = self._shows_receipt = False
        self.changed()

    def _seat(self) -> None:
        self._on_progress_page = self._shows_receipt = False
        work = self.paper.work
        if work and not work[-1].done:
            self._card, self._key = work[-1].card, work[-1].key
        else:
            self._ask(self._new_card())
        self.changed()

    def _ask(self, card: Card) -> None:
        asked = self.paper.ask(card)
        self._card, self._key = card, asked.card
        self.store.add(self.sitting, [asked])
        self.paper.catch_up()

    def _new_card(self) -> Card:
        work, name = self.paper.work, name_key(self.sitting.name)
        if len(work) < len(self._opening):
            return self._opening[len(work)]
        topic = next_topic(self.mastery, self.syllabus.builds_on)
        if topic in self.syllabus.banks:
            return self.syllabus.banked_card(topic, self.paper.own_cards(), name, len(work))
        for attempt in range(_TRIES_AT_A_NEW_POSITION):
            card = self.syllabus.card(topic, name, len(work), attempt)
            if fingerprint(card) not in self.paper.numbers:
                break
        return card

    def _record_on(self, work: CardProgress, event: OnCard) -> None:
        super()._record_on(work, noted(work, event))

    def _act_on_cards(self, kind: str, message: Mapping[str, object]) -> None:
        work = self.card_progress
        if kind == "next" or (kind == "practise" and self.question.done):
            self.next()
        elif kind in ("practise", "progress"):
            self._on_progress_page, self._shows_receipt = kind == "progress", False
            self.changed()
        elif kind == "hand-in" and self.syllabus.hand_in:
            self.hand_in()
        elif not work or work.done:
            raise BadMessage
        elif kind in ("move", "answer"):
            self.submit(field(message, kind, str))
        elif kind in ("solution", "reveal") or (
            kind == "hint" and work.hints_given < len(work.stage.hints)
        ):
            self._record_on(work, work.action("hint" if kind == "hint" else "solution"))
            self.changed()
        else:
            raise BadMessage

    def draw_screen(self) -> Screen:
        screen, state = self._screen_of(self.syllabus.title, PRACTICE)
        if self._sign_in.asks:
            return screen
        mastery, work = self.mastery, self.card_progress
        if work and (card := state["card"]):
            state["number"] = self.number
            told = to_html(news(mastery, work, self.number))
            if card["verdict"]:
                card["verdict"]["html"] = joined([card["verdict"]["html"], told], "")
            else:
                card["explanation"] = joined([card["explanation"], told], "")
            page = card_page(mastery, work, self.number)
        elif self._shows_receipt and self.syllabus.hand_in and self.paper.handed_in:
            state["receipt"] = write_document(self._receipt()).decode()
            page = receipt_page(mastery)
        else:
            page = progress_page(mastery, may_hand_in=self.syllabus.hand_in)
        state["practice"] = practice_state(mastery, page, work.card.topic if work else "")
        # Handing in closes nothing here. This only tells the receipt's page from the others.
        state["closed"] = bool(state["receipt"])
        return screen
