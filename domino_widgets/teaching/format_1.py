"""Lessons and quizzes as format 1 stored them. What is worked out here must never change."""

import re
import zlib
from collections.abc import Sequence

from ..authoring.deck import Deck
from ..authoring.names import pupil_key
from ..authoring.slots import position_text
from ..cards.card import Card
from ..storage.documents import VERSION, Document, digest, part

DEFAULT_TITLE = re.compile("Quiz|(Draw|Spinners|Pinochle|Block|All Fives) quiz")


def upgraded(document: Document) -> Document:
    sittings = [_sitting(stored) for stored in part(document, "sittings", list)]
    return document | {"version": VERSION, "own_title": True, "sittings": sittings}


def _sitting(stored: Document) -> Document:
    cards = [_card(card) for card in part(stored, "cards", list)]
    # Two kernels that open one old file must agree on the id.
    known = [pupil_key(part(stored, "name", str)), *(card["position"] for card in cards)]
    return {"id": digest(*known), **stored, "former_names": [], "cards": cards}


def _card(card: Document) -> Document:
    """A choice was stored as its English text. A topic's key for it is that text in lower case."""
    texts, log = card.get("choices") if isinstance(card, dict) else None, part(card, "log", list)
    texts = [text for text in texts if isinstance(text, str)] if isinstance(texts, list) else []
    key = str.lower if part(card, "topic", str) and texts else str
    part(card, "position", str)
    log = [
        entry | {"answer": key(part(entry, "answer", str))}
        if part(entry, "do", str) == "answer"
        else entry
        for entry in log
    ]
    return card | {"id": "", "shown": "", "choices": {key(t): t for t in texts}, "log": log}


def key_of(card: Card, position: str) -> str:
    wording = card.topic or "|".join((card.prompt, *card.choices))
    written = f"{wording}|{position}".encode("utf-8", "replace")
    return card.recipe or card.lesson_step or f"{zlib.crc32(written):08x}"


def page_identity(deck: Deck, variants: Sequence[Sequence[Card]]) -> object:
    """What named a page's storage, given each slot's cards in that page."""
    slots = [
        [[key_of(card, text := position_text(card.position)), text] for card in cards]
        for cards in variants
    ]
    return [deck.kind, deck.mode, deck.hand_in, slots]
