"""A sitting of practice, whose cards are all that it has asked."""

from collections.abc import Mapping

from ..authoring.fingerprints import fingerprint
from ..authoring.own_topics.topic import OwnTopic
from ..cards.card import Card
from .card_progress import CardProgress
from .events import Asked, Event, OnCard
from .paper import Paper
from .questions import described, is_form_of, made_again, unused_key
from .sitting import Sitting


class PracticePaper(Paper):
    """`own` are an author's functions. Any event on the first `settled` cards sets that to 0."""

    def __init__(self, sitting: Sitting, own: Mapping[str, OwnTopic]) -> None:
        self._own = own
        self._offered: dict[str, Card] = {}
        super().__init__(sitting)

    def _lay_out(self) -> None:
        # By key, from 1.
        self.numbers: dict[str, int] = {}
        self.settled = 0

    def ask(self, card: Card) -> Asked:
        """The event that asks a new question."""
        key = unused_key(fingerprint(card), self.numbers)
        self._offered[key] = card
        return described(card, key)

    def _place(self, asked: Asked) -> CardProgress | None:
        card = self._offered.get(asked.card) or made_again(asked, self._own)
        if not is_form_of(asked, card):
            return None
        key = asked.card.replace(asked.fingerprint, fingerprint(card))
        if key not in self.numbers:
            self.work.append(CardProgress(card, False, key))
            self.numbers[key] = len(self.work)
        return self.work[self.numbers[key] - 1]

    def _apply(self, event: Event) -> None:
        super()._apply(event)
        work = self.placed.get(event.card) if isinstance(event, Asked | OnCard) else None
        if work and self.numbers[work.key] <= self.settled:
            self.settled = 0

    @property
    def handed_in(self) -> str:
        """Handing practice in closes nothing, and stands only until more is done."""
        return "" if self.sitting.actions_since_hand_in else self.sitting.handed_in
