"""A whole class's sittings of one lesson, quiz or practice."""

from pathlib import Path

from ..authoring.deck import Deck
from ..authoring.syllabus import Syllabus, rule_titles
from ..cards.card import Card
from ..marking.hand_ins.collect import Collected, Found
from ..marking.rules_and_mistakes import rule_of
from ..teaching.seated import Seat, Seated, SeatedDeck, SeatedPractice
from ..work.events import Named
from ..work.hand_in import receipt
from ..work.saving import open_store
from ..work.sitting import Sitting
from .activity import first_revision
from .pupils import Pupil, Pupils


class ClassWork:
    """A sitting has its pupil's id, and the file is the same as a notebook would save."""

    def __init__(self, content: Deck | Syllabus, save: Path | str, pupils: Pupils) -> None:
        self.content, self._pupils = content, pupils
        self.store = open_store(content, save)
        self._controllers: dict[str, Seated] = {}
        self.follow_names()

    @property
    def deck(self) -> Deck | None:
        return self.content if isinstance(self.content, Deck) else None

    @property
    def columns(self) -> list[str]:
        """For the teacher's grid: the rule of each question, or each rule that is practised."""
        if isinstance(self.content, Syllabus):
            return [*rule_titles(self.content.topics, self.content.own_topics).values()]
        return [rule_of(card) for card in self.content.cards_for() if card.has_mark]

    def card_in(self, column: int) -> Card:
        if isinstance(self.content, Syllabus):
            return self.content.card([*self.content.topics][column], "", 0, 0)
        return [card for card in self.content.cards_for() if card.has_mark][column]

    @property
    def file(self) -> Path:
        assert self.store.place
        return self.store.place.path

    def controller_of(self, pupil: Pupil) -> Seated:
        if pupil.id not in self._controllers:
            if not (sitting := self.store.sittings.get(pupil.id)):
                sitting = Sitting(pupil.id)
                sitting.record([Named(pupil.name)])
            controller = self._made_for(Seat(self.store, sitting))
            controller.revision = first_revision()
            self._controllers[pupil.id] = controller
        return self._controllers[pupil.id]

    def _made_for(self, seat: Seat) -> Seated:
        if isinstance(self.content, Deck):
            return SeatedDeck(self.content, sign_in=seat)
        return SeatedPractice(self.content, self.store, sign_in=seat)

    def begun_by(self, pupil: Pupil) -> Seated | None:
        """Their controller, if they have seen this at all."""
        seen = pupil.id in self._controllers or pupil.id in self.store.sittings
        return self.controller_of(pupil) if seen else None

    def follow_names(self) -> None:
        for pupil in self._pupils.by_id.values():
            if not (sitting := self.store.sittings.get(pupil.id)):
                # With no work yet, the right name picks the questions.
                if (held := self._controllers.get(pupil.id)) and held.sitting.name != pupil.name:
                    del self._controllers[pupil.id]
            elif sitting.name != pupil.name:
                self.store.add(sitting, [Named(pupil.name)])

    def save(self) -> str:
        if self.store.has_unsaved:
            self.store.sync()
        return self.store.trouble

    def collected(self) -> Collected:
        heading, sittings = self.store.assignment.heading, self.store.sittings
        ours = (sittings[each.id] for each in self._pupils if each.id in sittings)
        return Collected(Found(self.file.name, receipt(heading, sitting)) for sitting in ours)
