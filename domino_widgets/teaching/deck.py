"""A lesson or quiz as data: its cards, and what comes after them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.errors import SetupError, quoted
from ..core.rules import Rules
from .card import Card
from .prose import filled, text_of, texts_of

MAX_CARDS = 100


@dataclass(frozen=True)
class Deck:
    title: str
    cards: tuple[Card, ...]
    recap: tuple[str, ...] = ()

    @property
    def rules(self) -> Rules | None:
        """The game that the deck teaches: that of its first position."""
        return next((card.position.rules for card in self.cards if card.position), None)


def make_deck(cards: object, title: object, recap: object = ()) -> Deck:
    """A deck from what a teacher gave, checked."""
    if isinstance(cards, Card):
        cards = [cards]
    if not isinstance(cards, Sequence):
        raise SetupError(f"Give a name, or a list of puzzles and questions, not {quoted(cards)}.")
    if not 1 <= len(cards) <= MAX_CARDS:
        raise SetupError(f"There must be 1 to {MAX_CARDS} puzzles or questions, not {len(cards)}.")
    for number, card in enumerate(cards, 1):
        if not isinstance(card, Card):
            raise SetupError(f"Item {number} is {quoted(card)}, not a dw.Puzzle or a dw.Question.")
    first = next((card.position for card in cards if card.position), None)
    seen = first.seen_by(first.turn or 0) if first else None
    points = tuple(filled(point, seen) for point in texts_of("recap", recap))
    return Deck(text_of("title", title, required=True), tuple(cards), points)
