"""A lesson or quiz as a page whose work the launch page keeps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict, cast

from ...authoring.deck import Deck
from ...cards.card import Card
from ...frontend.words.scorm import CARD_WORDS
from ...storage.documents import digest
from ...work.upgrade.identity import cards_in_a_page
from ..deck_page import DeckData, deck_page, earlier_variants, variants_of
from ..multilingual import Languages
from ..page import Page
from .capacity import room_for

_KEY_LENGTH = 6
# There is nothing on this computer to clear.
_STYLE = "<style>.dw .dw-clear{display:none}</style>\n"


class PackedItem(TypedDict):
    """Its work is found by both keys or, once its title or its cards have changed, by either."""

    title: str
    address: str
    titleKey: str
    cardsKey: str
    hasCards: bool
    # How many marks it has, whether they are in the score, and whether completion waits for it.
    total: int
    counts: bool
    needed: bool


class PackedDeck(TypedDict):
    item: PackedItem
    # For upgrade.js: what the first version of the stored text called each variant of each card.
    cardKeys: list[list[str]]
    words: dict[str, str]


def short_key(*parts: object) -> str:
    return digest(*parts)[:_KEY_LENGTH]


@dataclass(frozen=True)
class DeckItem:
    """`first` is each slot's first variant. One that is `alone` has a single card."""

    deck: Deck
    first: Sequence[Card]
    languages: Languages
    alone: bool = False
    present: bool = False

    @property
    def total(self) -> int:
        return sum(card.has_mark for card in self.first)

    @property
    def cards_key(self) -> str:
        """Notes are left out, so that rewording one changes nothing."""
        pairs = zip(self.first, self._card_keys(), strict=True)
        return short_key([keys for card, keys in pairs if card.has_mark])

    def packed(self, item: PackedItem) -> tuple[Page, int]:
        """The page, and the room that its work needs."""
        page = deck_page(
            self.deck, self.first, 1 if self.alone else None, self.languages, described=True
        )
        slots = zip(self._variants(), cast(DeckData, page.data)["slots"], strict=True)
        room = sum(
            max(room_for(*pair, item["counts"]) for pair in zip(cards, tables, strict=True))
            for cards, tables in slots
        )
        packed = PackedDeck(item=item, cardKeys=self._card_keys(), words=CARD_WORDS)
        data = {**page.data, "title": item["title"], "packed": packed}
        own = replace(page, title=item["title"], data=data, present=self.present)
        return replace(own, script="scorm-deck.js", extra=page.extra + _STYLE), room

    def _variants(self) -> list[list[Card]]:
        return variants_of(self.deck, self.first)

    def _card_keys(self) -> list[list[str]]:
        """A log means something else in another mode. A card that is asked twice has two keys."""
        earlier: Counter[str] = Counter()
        keys = []
        for cards in cards_in_a_page(earlier_variants(self.deck, self.first)):
            own = [digest(self.deck.mode, self.deck.hand_in, card) for card in cards]
            keys.append([short_key(key, earlier[key]) for key in own])
            earlier.update(set(own))
        return keys
