"""The controller of practice: one question after another, and a page of progress."""

from collections.abc import Mapping, Sequence
from datetime import date

from ...authoring.names import name_key
from ...authoring.syllabus import Syllabus
from ...cards.card import Card, Verdict
from ...cards.prose import to_html
from ...controllers.controller import BadMessage, field
from ...controllers.screen import Screen
from ...core.phrases import joined
from ...storage.documents import Document, write_document
from ..identity import asked
from ..sitting import CardProgress, Entry
from ..sitting_controller import SittingController, time_now
from .mastery import Mastery, evidence_in
from .pages import card_page, news, practice_state, progress_page, receipt_page
from .schedule import next_topic
from .stored import KIND, PracticeRegister, practice_document

_TRIES_AT_A_NEW_POSITION = 5


class PracticeController(SittingController):
    """`opening` cards are asked first, once each. They are for practice that is not saved."""

    def __init__(
        self, syllabus: Syllabus, register: PracticeRegister, opening: Sequence[Card] = ()
    ) -> None:
        super().__init__(register)
        self.syllabus, self._opening = syllabus, opening
        self._seat()

    @property
    def mastery(self) -> Mastery:
        syllabus = self.syllabus
        return Mastery(syllabus.topics, evidence_in(self.sitting.work), syllabus.own_topics)

    @property
    def number(self) -> int:
        """This widget's question keeps its place on screen whatever other widgets add."""
        ours, work = asked(self._card), self.sitting.work
        for number in range(len(work), 0, -1):
            if asked(work[number - 1].card) == ours:
                return number
        work.append(CardProgress(self._card, test=False))
        return len(work)

    @property
    def question(self) -> CardProgress:
        number = self.number
        return self.sitting.work[number - 1]

    @property
    def card_progress(self) -> CardProgress | None:
        return None if self._on_progress_page or self._sign_in.asks else self.question

    def submit(self, answer: object) -> Verdict:
        self._take_up()
        work = self.question
        if work.done:
            # Its first try has counted, so this one is only marked.
            return work.card.check(answer)
        return self._answer(work, answer)

    def next(self) -> None:
        self._take_up()
        self._ask()
        self.register.sync()

    def hand_in(self) -> Document:
        """A copy of all the work so far. Practice goes on, and can be handed in again."""
        self._take_up()
        self.sitting.handed_in = self.sitting.handed_in or time_now()
        self._on_progress_page = self._shows_receipt = True
        self.register.sync()
        return self._receipt()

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
        if self.sitting.work and not self.sitting.work[-1].done:
            self._card = self.sitting.work[-1].card
        else:
            self._ask()
        self.changed()

    def _ask(self) -> None:
        work = self.sitting.work
        self._card = (
            self._opening[len(work)] if len(work) < len(self._opening) else self._new_card()
        )
        work.append(CardProgress(self._card, test=False))

    def _new_card(self) -> Card:
        sitting, topic = self.sitting, next_topic(self.mastery, self.syllabus.builds_on)
        if topic in self.syllabus.banks:
            cards = [work.card for work in sitting.work]
            return self.syllabus.banked_card(topic, cards, name_key(sitting.name), len(cards))
        met = {asked(work.card)["shown"] for work in sitting.work if work.card.topic == topic}
        for attempt in range(_TRIES_AT_A_NEW_POSITION):
            card = self.syllabus.card(topic, name_key(sitting.name), len(sitting.work), attempt)
            if asked(card)["shown"] not in met:
                break
        return card

    def _keep(self, work: CardProgress) -> None:
        if work.log:
            work.day, self.sitting.handed_in = work.day or date.today().isoformat(), ""
        super()._keep(work)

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
            work.do(Entry(do="hint" if kind == "hint" else "solution"))
            self._keep(work)
            self.changed()
        else:
            raise BadMessage

    def _receipt(self) -> Document:
        return practice_document(self.syllabus, [self.sitting]) | {"receipt": True}

    def draw_screen(self) -> Screen:
        screen, state = self._screen_of(self.syllabus.title, KIND)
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
        elif self._shows_receipt and self.syllabus.hand_in and self.sitting.handed_in:
            state["receipt"] = write_document(self._receipt()).decode()
            page = receipt_page(mastery)
        else:
            page = progress_page(mastery, may_hand_in=self.syllabus.hand_in)
        state["practice"] = practice_state(mastery, page, work.card.topic if work else "")
        # Handing in closes nothing here. This only tells the receipt's page from the others.
        state["closed"] = bool(state["receipt"])
        return screen
