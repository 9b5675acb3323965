"""A lesson or quiz as a page that holds all its replies."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NotRequired, TypedDict

from ..authoring.deck import Deck, without_title
from ..authoring.names import BAD_NAME, CLEARED, MAX_NAME_LENGTH, NAME_TAKEN, NO_NAME
from ..authoring.slots import Generated
from ..cards.card import Card, Verdict
from ..cards.numbers import NO_NUMBER, NOT_A_NUMBER, number_pattern
from ..cards.prose import plain_title, to_html
from ..cards.typed_words import all_number_words
from ..core.phrases import Phrasebook
from ..core.text import DIGIT_ZEROS, PLAIN_FORMS
from ..progress_bar import Progress
from ..storage.documents import digest
from ..teaching.card_screen import Remark, recap_html, remark
from ..work.card_progress import LONGEST_UNREAD, stars_by_slips
from ..work.hand_in import receipt
from ..work.heading import Heading
from ..work.paper import places_in
from ..work.upgrade import identity
from .card_table import CardTable, card_table
from .fraction_reading import FractionReading, fraction_reading
from .multilingual import Languages, untranslatable
from .page import Page, storage_key

say = Phrasebook(__file__)

_NOT_SHOWN = say("This question was replaced after you had it. Your work on it still counts.")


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
    longestUnread: int
    notShown: str


class SiteLink(TypedDict):
    """A button on the closing page, which leads to another page of a site."""

    label: str
    address: str


class Earlier(TypedDict):
    """For upgrade.js. It has `slots` where earlier releases gave this quiz other questions."""

    format1Key: str
    slots: NotRequired[list[list[CardTable]]]


class DeckData(TypedDict):
    title: str
    kind: str
    test: bool
    handIn: bool
    starsBySlips: Sequence[int]
    only: int
    variants: int
    slots: list[list[CardTable]]
    # For practice on what was missed: a question on each slot's topic that nobody was set.
    spares: list[CardTable | None]
    recap: str
    gameLink: str
    onward: NotRequired[SiteLink]
    envelope: dict[str, Any]
    # What its work is stored under, which no edit to its cards changes.
    shelf: str
    # Whether that is shared by all the pages in its folder.
    byFolder: NotRequired[bool]
    places: dict[str, list[int]]
    earlier: Earlier
    reading: Reading


def variants_of(deck: Deck, first: Sequence[Card], only: int | None = None) -> list[list[Card]]:
    """`first` is each slot's first variant, which after a resume is not the one it would find."""
    variants = []
    with Progress(len(first) * deck.variants) as bar:
        for number, (slot, card) in enumerate(zip(deck.slots, first, strict=True), 1):
            more = bar.over(range(1, deck.variants if isinstance(slot, Generated) else 1))
            variants.append([card, *map(slot.card, more)] if only in (None, number) else [])
            bar.advance()
    return variants


def earlier_variants(
    deck: Deck, first: Sequence[Card], only: int | None = None
) -> list[list[Card]]:
    earlier = without_title(deck)
    return variants_of(earlier, first if earlier is deck else earlier.cards_for(), only)


def _spares(deck: Deck) -> list[CardTable | None]:
    with Progress(len(deck.slots)) as bar:
        return [
            card_table(slot.card(deck.variants)) if isinstance(slot, Generated) else None
            for slot in bar.over(deck.slots if deck.kind == "quiz" else ())
        ]


def deck_page(
    deck: Deck,
    first: Sequence[Card],
    only: int | None,
    languages: Languages,
    described: bool = False,
) -> Page:
    """With `described`, a hand-in can be made of it even if the deck asks for none."""
    test, described = deck.mode == "test", described or deck.hand_in

    def compiled(slots: list[list[Card]]) -> list[list[CardTable]]:
        with Progress(sum(map(len, slots))) as bar:
            return [[card_table(c, test, described) for c in bar.over(cards)] for cards in slots]

    with Progress(5 if deck.untitled else 3) as bar:
        variants = variants_of(deck, first, only)
        bar.advance()
        tables = compiled(variants)
        bar.advance()
        spares = _spares(deck)
        bar.advance()
        earlier = earlier_variants(deck, first, only)
        bar.advance()
        # An author's own cards are the same, and are left out.
        own = [[] if then == now else then for then, now in zip(earlier, variants, strict=True)]
        earlier_tables = compiled(own)
    data: DeckData = {
        "title": plain_title(deck.title),
        "kind": deck.kind,
        "test": test,
        "handIn": deck.hand_in,
        "starsBySlips": stars_by_slips(test),
        "only": only or 0,
        "variants": deck.variants if any(len(each) > 1 for each in tables) else 1,
        "slots": tables,
        "spares": spares,
        "recap": recap_html(deck.recap),
        "gameLink": "",
        "envelope": untranslatable(receipt(Heading.of(deck))),
        "shelf": digest(Heading.of(deck).key),
        "places": places_in(deck),
        "earlier": {"format1Key": storage_key(identity.page_of_format_1(deck, earlier))},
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
            "longestUnread": LONGEST_UNREAD,
            "notShown": to_html(_NOT_SHOWN),
        },
    }
    if earlier != variants:
        data["earlier"]["slots"] = earlier_tables
    every = chain(spares, *tables, *earlier_tables)
    if any(table and "bands" in table for table in every):
        data["reading"]["fractions"] = fraction_reading()
    return Page(data["title"], "deck", data, identity.page_key(deck, earlier), languages=languages)
