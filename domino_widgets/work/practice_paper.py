"""A sitting of practice, whose cards are all that it has asked."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..authoring.fingerprints import fingerprint
from ..authoring.own_topics.topic import OwnTopic
from ..cards.card import Card
from ..registry import built_in
from ..storage.documents import digest
from .card_progress import CardProgress
from .events import OUTCOMES, Asked, Event, OnCard
from .paper import Paper
from .questions import described, is_form_of, made_again, unused_key
from .sitting import Sitting


class NotedProgress(CardProgress):
    """An old question whose events say how it went. Its card is made again only if it is wanted."""

    def __init__(self, asked: Asked) -> None:
        self.asked, self.key, self.log = asked, asked.card, []
        self.has_card = False

    def apply(self, event: Asked | OnCard) -> None:
        if self.has_card:
            super().apply(event)
        else:
            self.log.append(event)

    def __getattr__(self, name: str) -> Any:
        if vars(self).get("has_card") is False:
            log = self.log
            super().__init__(made_again(self.asked, {}), False, self.key)
            self.has_card = True
            for event in log:
                self.apply(event)
        return object.__getattribute__(self, name)


class PracticePaper(Paper):
    """`own` are an author's functions. Any event on the first `settled` cards sets that to 0.

    A learner's own paper goes `by_notes` for old questions. A teacher's marks every answer.
    """

    def __init__(
        self, sitting: Sitting, own: Mapping[str, OwnTopic], by_notes: bool = False
    ) -> None:
        self._own, self._by_notes = own, by_notes
        self._offered: dict[str, Card] = {}
        super().__init__(sitting)

    def _lay_out(self) -> None:
        # By key, from 1.
        self.numbers: dict[str, int] = {}
        self.settled = 0
        self._noted = _noted_in(self.sitting) if self._by_notes else set()

    def ask(self, card: Card) -> Asked:
        """The event that asks a new question."""
        key = unused_key(fingerprint(card), self.numbers)
        self._offered[key] = card
        asked = described(card, key)
        return replace(asked, check=_checksum(asked))

    def own_cards(self) -> list[Card]:
        """Those that an author's functions have made."""
        made = (work.card for work in self.work if not isinstance(work, NotedProgress))
        return [card for card in made if card.origin]

    def _place(self, asked: Asked) -> CardProgress | None:
        work = NotedProgress(asked) if asked.card in self._noted else self._on_its_card(asked)
        if work and work.key not in self.numbers:
            self.work.append(work)
            self.numbers[work.key] = len(self.work)
        return work and self.work[self.numbers[work.key] - 1]

    def _on_its_card(self, asked: Asked) -> CardProgress | None:
        card = self._offered.get(asked.card) or made_again(asked, self._own)
        key = asked.card.replace(asked.fingerprint, fingerprint(card))
        return CardProgress(card, False, key) if is_form_of(asked, card) else None

    def _apply(self, event: Event) -> None:
        super()._apply(event)
        work = self.placed.get(event.card) if isinstance(event, Asked | OnCard) else None
        if work and self.numbers[work.key] <= self.settled:
            self.settled = 0

    @property
    def handed_in(self) -> str:
        """Handing practice in closes nothing, and stands only until more is done."""
        return "" if self.sitting.actions_since_hand_in else self.sitting.handed_in


def _noted_in(sitting: Sitting) -> set[str]:
    """All but the latest question, of the undamaged ones whose key no author can have edited."""
    earlier = [*sitting.questions.values()][:-1]
    sound = (each for each in earlier if each.seed < 0 and each.check == _checksum(each))
    ours = (each for each in sound if built_in(each.topic.partition("/")[0]))
    unnoted = (e for e in sitting.events if isinstance(e, OnCard) and not has_note(e))
    return {each.card for each in ours} - {event.card for event in unnoted}


def _checksum(asked: Asked) -> str:
    return digest(asked.card, asked.topic, asked.position)[:4]


def has_note(event: OnCard) -> bool:
    return event.outcome in OUTCOMES and event.odds > 0
