"""Short names for what a card asks. They are stored, so they must be the same in every release.

Nothing counts that the learner cannot see, that this package words, or that is part of the key.
"""

import unicodedata
from functools import lru_cache

from ..cards.card import Card
from ..core.round import Round
from ..core.rules import Rules
from ..play.origin import sample_play
from ..registry import until_games_change
from ..storage.documents import digest


@until_games_change
@lru_cache(maxsize=4096)
def fingerprint(card: Card) -> str:
    """Of its words or topic, its table as seen, a puzzle's replies, and a user's own rules."""
    if card.lesson_step:
        return short_name(card.lesson_step)
    more: list[object] = [
        *card.replies,
        *_own_rules(card.position.rules if card.position else None),
    ]
    if card.origin:
        return short_name(card.topic, card.origin.shown, *more)
    return short_name(words_key(card), table_key(card, card.position), *more)


def short_name(*parts: object) -> str:
    """Short enough for a teacher to type as an id."""
    return digest(*parts)[:10]


@until_games_change
@lru_cache(maxsize=64)
def _own_rules(rules: Rules | None) -> list[str]:
    sample = sample_play(rules) if rules else []
    return [digest(sample)] if sample else []


def words_key(card: Card) -> str:
    if card.topic:
        return digest(card.topic)
    words = (*card.own_words, *sorted(card.choices))
    return digest(*(" ".join(unicodedata.normalize("NFC", each).split()) for each in words))


def table_key(card: Card, position: Round | None) -> str:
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
