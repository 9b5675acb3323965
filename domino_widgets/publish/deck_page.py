"""A lesson or quiz as a page that holds all its replies."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NotRequired, TypedDict

from ..authoring.deck import Deck
from ..authoring.names import BAD_NAME, CLEARED, MAX_NAME_LENGTH, NAME_TAKEN, NO_NAME
from ..authoring.slots import Generated
from ..cards.card import Card, Verdict
from ..cards.numbers import NO_NUMBER, NOT_A_NUMBER, number_pattern
from ..cards.prose import plain_title
from ..cards.typed_words import all_number_words
from ..core.text import DIGIT_ZEROS, PLAIN_FORMS
from ..storage.documents import digest
from ..teaching import format_1
from ..teaching.card_screen import Remark, recap_html, remark
from ..teaching.identity import NOTES_PLACE, asked, cards_in_a_page, settings_key
from ..teaching.progress import receipt
from .card_table import CardTable, card_table
from .fraction_reading import FractionReading, fraction_reading
from .multilingual import Languages, untranslatable
from .page import Page, storage_key


class Reading(TypedDict):
    """How typed numbers and names are read, and what is said about them."""

    plain: dict[str, str]
    zeros: Sequence[int]
    number: str
    noNumber: Remark
    notNumber: Remark
    fractions: NotRequired[FractionReading]
    longestName: int
    noName: str
    badName: str
    nameTaken: str
    cleared: str


class SiteLink(TypedDict):
    """A button on the closing page, which leads to another page of a site."""

    label: str
    address: str


class DeckData(TypedDict):
    title: str
    kind: str
    test: bool
    handIn: bool
    only: int
    variants: int
    slots: list[list[CardTable]]
    # For practice on what was missed: a question on each slot's topic that nobody was set.
    spares: list[CardTable | None]
    recap: str
    gameLink: str
    links: NotRequired[list[SiteLink]]
    envelope: dict[str, Any]
    format1Key: str
    reading: Reading


def variants_of(deck: Deck, first: Sequence[Card], only: int | None = None) -> list[list[Card]]:
    """`first` is each slot's first variant, which after a resume is not the one it would find."""
    variants = []
    for number, (slot, card) in enumerate(zip(deck.slots, first, strict=True), 1):
        more = range(1, deck.variants if isinstance(slot, Generated) else 1)
        variants.append([card, *map(slot.card, more)] if only in (None, number) else [])
    return variants


def deck_page(
    deck: Deck,
    first: Sequence[Card],
    only: int | None,
    game_link: str,
    languages: Languages,
    described: bool = False,
) -> Page:
    """With `described`, a hand-in can be made of it even if the deck asks for none."""
    variants = variants_of(deck, first, only)
    test, described = deck.mode == "test", described or deck.hand_in
    tables = [
        [
            card_table(c, test) | {"asked": asked(c)} if described else card_table(c, test)
            for c in cards
        ]
        for cards in variants
    ]
    data: DeckData = {
        "title": plain_title(deck.title),
        "kind": deck.kind,
        "test": test,
        "handIn": deck.hand_in,
        "only": only or 0,
        "variants": deck.variants if any(len(each) > 1 for each in tables) else 1,
        "slots": tables,
        "spares": [
            card_table(slot.card(deck.variants)) if isinstance(slot, Generated) else None
            for slot in (deck.slots if deck.kind == "quiz" else ())
        ],
        "recap": recap_html(deck.recap),
        "gameLink": game_link,
        "envelope": untranslatable(receipt(deck)),
        "format1Key": storage_key(format_1.page_identity(deck, variants)),
        "reading": {
            "plain": {
                chr(odd): chr(plain) if plain else ""
                for odd, plain in PLAIN_FORMS.items()
                if not (plain and chr(plain).isdigit())
            }
            # Python takes these for spaces, and JavaScript does not.
            | dict.fromkeys("\x1c\x1d\x1e\x1f\x85", " "),
            "zeros": DIGIT_ZEROS,
            "number": number_pattern(all_number_words()),
            "noNumber": remark(Verdict(False, NO_NUMBER, counted=False)),
            "notNumber": remark(Verdict(False, NOT_A_NUMBER, counted=False)),
            "longestName": MAX_NAME_LENGTH,
            "noName": NO_NAME,
            "badName": BAD_NAME,
            "nameTaken": NAME_TAKEN,
            "cleared": CLEARED,
        },
    }
    if any(table and "bands" in table for table in chain(data["spares"], *tables)):
        data["reading"]["fractions"] = fraction_reading()
    cards = [each for each in cards_in_a_page(variants) if each != [NOTES_PLACE]]
    return Page(
        data["title"], "deck", data, digest(*settings_key(deck), cards), languages=languages
    )
