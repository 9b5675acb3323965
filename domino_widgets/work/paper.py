"""A sitting laid out on today's cards. The one rule for work that meets an edited quiz is here.

An answer goes to the card with its fingerprint, wherever that now stands, or else with its id.
An answer with neither is kept, and counts for nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..authoring.deck import Deck
from ..authoring.fingerprints import fingerprint
from ..authoring.recipes import plain_recipe
from ..authoring.slots import is_note
from .card_progress import CardProgress
from .events import Asked, Event, HandedIn, OnCard, Reopened
from .questions import (
    as_dealt,
    described,
    in_question,
    is_form_of,
    made_again,
    unused_key,
)
from .sitting import Sitting


class Paper(ABC):
    """`work` has a place for each card. After events are added, `catch_up` takes in only those."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._events: list[Event] | None = None
        self.catch_up()

    def catch_up(self) -> None:
        if self._events is not self.sitting.events:
            self._events, self._applied = self.sitting.events, 0
            # By the key in their events: the cards that have found a place.
            self.placed: dict[str, CardProgress] = {}
            self.work: list[CardProgress] = []
            self._lay_out()
        for event in self._events[self._applied :]:
            self._apply(event)
            self._applied += 1

    def _apply(self, event: Event) -> None:
        if isinstance(event, Asked) and event.card in self.sitting.questions:
            with in_question(len(self.placed) + 1):
                work = self.placed.get(event.card) or self._place(event)
            if work:
                self.placed[event.card] = work
                work.apply(event)
        elif isinstance(event, OnCard) and event.card in self.placed:
            self.placed[event.card].apply(event)

    @abstractmethod
    def _lay_out(self) -> None: ...

    @abstractmethod
    def _place(self, asked: Asked) -> CardProgress | None: ...

    @property
    def fits(self) -> bool:
        """Work with no card in common is another quiz's."""
        return bool(self.placed or not self.sitting.questions)

    @property
    def handed_in(self) -> str:
        return self.sitting.handed_in

    def asking(self, cards: Iterable[CardProgress] = ()) -> list[Event]:
        """The events that ask these cards, where that is due. A new sitting is asked them all."""
        due = (w for w in (cards if self.placed else self.work) if w.card.has_mark)
        return [described(w.card, w.key) for w in due if w.key not in w.asked_as or not w.counts]


class DeckPaper(Paper):
    """Of a lesson or quiz. A place that no stored card takes has the card that the name picks."""

    def __init__(self, sitting: Sitting, deck: Deck) -> None:
        self.deck = deck
        super().__init__(sitting)

    def _lay_out(self) -> None:
        self._closed = False
        for card in self.deck.cards_for(self.sitting.first_name if self.deck.hand_in else ""):
            key = unused_key(fingerprint(card), {each.key for each in self.work})
            self.work.append(CardProgress(card, self.deck.mode == "test", key))

    def _apply(self, event: Event) -> None:
        if isinstance(event, HandedIn | Reopened):
            self._closed = isinstance(event, HandedIn)
            for work in self.work if self._closed else ():
                work.close()
        elif not self._closed:
            super()._apply(event)

    def _place(self, asked: Asked) -> CardProgress | None:
        places = places_in(self.deck)
        if not (work := self._with_key(asked.card)):
            if asked.recipe:
                return self._place_generated(asked, places.get(asked.recipe, ()))
            same_id = places.get(asked.card) or places.get(asked.card_id, [])
            work = next((self.work[index] for index in same_id), None)
        if work and not work.asked_as:
            work.card = as_dealt(work.card, asked.position)
        return work

    def _place_generated(self, asked: Asked, places: Sequence[int]) -> CardProgress | None:
        """It keeps its question, in the first free place that asks for such a one."""
        if not places or not is_form_of(asked, card := made_again(asked, self.deck.own_topics)):
            return None
        key = asked.card.replace(asked.fingerprint, fingerprint(card))
        free = [index for index in places if not self.work[index].asked_as]
        if free and not self._with_key(key):
            self.work[free[0]] = CardProgress(card, self.deck.mode == "test", key)
        return self._with_key(key)

    def _with_key(self, key: str) -> CardProgress | None:
        return next((work for work in self.work if work.key == key), None)

    @property
    def place(self) -> int:
        """Where to carry on: the first card still waiting, or the notes that lead up to it."""
        number = 1
        for after, work in enumerate(self.work, 2):
            if not (work.done or (work.test and work.attempts)):
                break
            if work.card.has_mark or self._closed:
                number = after
        return number


@lru_cache(maxsize=64)
def places_in(deck: Deck) -> dict[str, list[int]]:
    """The places of each id, and of each recipe for generated cards. Pages get this table too."""
    places: dict[str, list[int]] = {}
    for index, slot in enumerate(deck.slots):
        if not is_note(slot) and (name := plain_recipe(slot.recipe) or slot.card(0).id):
            places.setdefault(name, []).append(index)
    return places


def score_of(work: Iterable[CardProgress]) -> int:
    return sum(each.state == "right" for each in work)
