"""A lesson or quiz as a page that holds all its replies."""

from collections.abc import Sequence

from ..core.text import PLAIN_FORMS
from ..teaching.card import Card, Verdict
from ..teaching.deck import Deck
from ..teaching.names import BAD_NAME, MAX_NAME_LENGTH
from ..teaching.numbers import NO_NUMBER, NOT_A_NUMBER, NUMBER_PATTERN
from ..teaching.progress import asked, deck_document
from ..teaching.shown import recap_html, remark
from ..teaching.slots import Generated
from .card_table import card_table
from .page import Page


def deck_page(deck: Deck, first: Sequence[Card], only: int | None, game_link: str) -> Page:
    """`first` is each slot's first variant, which after a resume is not the one it would find."""
    tables, identity = [], []
    for number, (slot, card) in enumerate(zip(deck.slots, first, strict=True), 1):
        more = range(1, deck.variants if isinstance(slot, Generated) else 1)
        cards = [card, *map(slot.card, more)] if only in (None, number) else []
        stored = [asked(slot, each) for each in cards]
        identity.append([[each["key"], each["position"]] for each in stored])
        tables.append(
            [
                card_table(each) | ({"asked": question} if deck.hand_in else {})
                for each, question in zip(cards, stored, strict=True)
            ]
        )
    data = {
        "title": deck.title,
        "kind": deck.kind,
        "test": deck.mode == "test",
        "handIn": deck.hand_in,
        "only": only or 0,
        "variants": deck.variants if any(len(each) > 1 for each in tables) else 1,
        "slots": tables,
        "recap": recap_html(deck.recap),
        "gameLink": game_link,
        "envelope": deck_document(deck),
        "reading": {
            "plain": {chr(odd): chr(plain) if plain else "" for odd, plain in PLAIN_FORMS.items()},
            "number": NUMBER_PATTERN,
            "noNumber": remark(Verdict(False, NO_NUMBER, counted=False)),
            "notNumber": remark(Verdict(False, NOT_A_NUMBER, counted=False)),
            "longestName": MAX_NAME_LENGTH,
            "badName": BAD_NAME,
        },
    }
    return Page(deck.title, "deck-page.js", data, [deck.kind, deck.mode, deck.hand_in, identity])
