"""Short names for a card's words and for its table, from which `identity` tells cards apart."""

import unicodedata

from ..cards.card import Card
from ..core.round import Round
from ..storage.documents import digest


def words_key(card: Card) -> str:
    if card.topic:
        return digest(card.topic)
    words = (*card.own_words, *sorted(card.choices))
    return digest(*(" ".join(unicodedata.normalize("NFC", each).split()) for each in words))


def shown_key(card: Card, position: Round | None) -> str:
    if position is None:
        return digest(card.answered_by)
    seat, open_hands, marked = card.viewpoint
    seen = position.seen_by(seat)
    # A topic takes what it says, such as the totals of a match, from all the hands.
    hands = position.hands if open_hands or card.topic else (seen.hand, *seen.face_up)
    return digest(
        card.answered_by,
        position.rules.name,
        sorted(position.rules.stated_options.items()),
        sorted(position.start.keywords.items()),
        [str(event.move) for event in position.history],
        [seat, open_hands, marked, *map(str, hands), seen.hand_sizes, seen.boneyard_size],
    )
