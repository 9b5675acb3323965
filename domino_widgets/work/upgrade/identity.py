"""How formats 1 and 2 knew a card, a page or a package's item. None of this may ever change."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from ...authoring.deck import Deck
from ...authoring.fingerprints import table_key, words_key
from ...authoring.slots import position_text
from ...authoring.syllabus import Syllabus
from ...cards.card import Card
from ...play.match import Match
from ...play.origin import owes_to_chance
from ...storage.documents import Document, digest
from ..heading import PRACTICE, Heading

Variants = Sequence[Sequence[Card]]


@lru_cache(maxsize=1024)
def _keys_of_format_2(card: Card) -> dict[str, str]:
    shown = card.origin.shown if card.origin else table_key(card, card.position)
    return {"key": card.recipe or card.lesson_step or words_key(card), "shown": shown}


def _key_of_format_1(card: Card, position: str) -> str:
    wording = card.topic or "|".join((card.prompt, *card.choices))
    written = f"{wording}|{position}".encode("utf-8", "replace")
    return card.recipe or card.lesson_step or f"{zlib.crc32(written):08x}"


def is_same_card(stored: Document, card: Card) -> bool:
    today = _keys_of_format_2(card)
    if card.lesson_step:
        return bool(stored["key"] == today["key"])
    if stored.get("moves") not in (None, len(card.solving_path)):
        return False
    if stored["shown"]:
        return (stored["key"], stored["shown"]) == (today["key"], today["shown"])
    position = stored["position"]
    return bool(stored["key"] == _key_of_format_1(card, position)) and (
        position == position_text(card.position)
        or table_key(card, Match.from_record(position).round) == today["shown"]
    )


def page_of_format_1(deck: Deck, variants: Variants) -> object:
    """What named a page's storage, given each slot's cards in that page."""
    positions = (card.position for cards in variants for card in cards if card.position)
    if any(owes_to_chance(Match(each, seed=0)) for each in positions):
        return None  # It was new at every export, so no work can be found under it.
    slots = [
        [[_key_of_format_1(card, text := position_text(card.position)), text] for card in cards]
        for cards in variants
    ]
    return [deck.kind, deck.mode, deck.hand_in, slots]


def page_key(deck: Deck, variants: Variants) -> str:
    """It named a page's storage in format 2. A course's site still names the page by it."""
    cards = [each for each in cards_in_a_page(variants) if each != [["note"]]]
    return digest(deck.kind, deck.mode, deck.hand_in, _title_of(deck), cards)


def practice_page_key(syllabus: Syllabus) -> str:
    functions = sorted(each.signature for each in syllabus.own_topics.values())
    title = _title_of(syllabus)
    return digest(PRACTICE, list(syllabus.recipe), syllabus.hand_in, title, *functions)


def cards_in_a_page(variants: Variants) -> list[list[list[str]]]:
    """Among questions, a note only held a place."""
    asks = any(card.has_mark for cards in variants for card in cards)
    return [
        [["note"] if asks and not card.has_mark else _card_in_a_page(card) for card in cards]
        for cards in variants
    ]


def _card_in_a_page(card: Card) -> list[str]:
    known = _keys_of_format_2(card)
    return [card.lesson_step] if card.lesson_step else [card.id or known["key"], known["shown"]]


def _title_of(content: Deck | Syllabus) -> str:
    heading = Heading.of(content)
    return " ".join(heading.title.casefold().split()) if heading.own_title else ""
