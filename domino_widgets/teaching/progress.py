"""A sitting as it is saved and handed in. It holds questions and attempts, and no key or score."""

import base64
import re
import zlib
from collections.abc import Sequence
from functools import lru_cache

from ..core.errors import SetupError, located, quoted
from ..play.match import Match
from ..storage.documents import MAX_BYTES, Document, new_document, part, write_document
from .card import Card
from .deck import Deck
from .prose import as_plain
from .sitting import Entry, Sitting, Work
from .slots import MAX_CARDS, Slot, position_text
from .topics import question_about

PASTED_START, PASTED_END = "DOMINO1:", ":END"


def deck_document(deck: Deck, sittings: Sequence[Sitting] = ()) -> Document:
    stored = [
        {
            "name": sitting.name,
            "handed_in": sitting.handed_in,
            "cards": [
                asked(slot, work.card) | {"log": list(work.log)}
                for slot, work in zip(deck.slots, sitting.work, strict=True)
            ],
        }
        for sitting in sittings
    ]
    return new_document(deck.kind, title=deck.title, mode=deck.mode, sittings=stored)


def asked(slot: Slot, card: Card) -> Document:
    return {"key": slot.key, **_as_asked(card)}


@lru_cache(maxsize=1024)
def _as_asked(card: Card) -> Document:
    return {
        "topic": card.topic,
        "prompt": as_plain(card.prompt),
        "choices": list(card.choices),
        "position": position_text(card.position),
    }


def sittings_in(document: Document) -> list[Document]:
    """A document's sittings, checked for shape."""
    part(document, "title", str), part(document, "mode", str)
    sittings = part(document, "sittings", list)
    for sitting in sittings:
        part(sitting, "name", str), part(sitting, "handed_in", str)
        if not 1 <= len(part(sitting, "cards", list)) <= MAX_CARDS:
            raise SetupError(f"It is damaged: it must hold 1 to {MAX_CARDS} questions.")
        for card in sitting["cards"]:
            for name in ("key", "topic", "prompt", "position"):
                part(card, name, str)
            for entry in part(card, "log", list):
                if part(entry, "do", str) == "answer":
                    part(entry, "answer", str)
                elif entry["do"] not in ("hint", "solution", "restart"):
                    raise SetupError(f"It is damaged: {quoted(entry['do'])} is not an action.")
    return sittings


def is_on(deck: Deck, stored: Document) -> bool:
    return [card["key"] for card in stored["cards"]] == [slot.key for slot in deck.slots]


def restored(stored: Document, deck: Deck | None, test: bool) -> Sitting:
    """A stored sitting, marked afresh. Generated questions are rebuilt from their positions."""
    work = []
    for index, card in enumerate(stored["cards"]):
        log: list[Entry] = card["log"]
        with located(f"Question {index + 1}"):
            if deck and not deck.slots[index].recipe:
                work.append(Work(deck.slots[index].card(0), test, log))
            else:
                work.append(Work(_rebuilt(card["topic"], card["position"]), test, log))
    return Sitting(work, stored["name"], stored["handed_in"])


@lru_cache(maxsize=4096)
def _rebuilt(topic: str, position: str) -> Card:
    if not topic:
        raise SetupError("It was written by a teacher, so marking it needs the quiz that was set.")
    return question_about(topic, Match.from_record(position).round)


def to_paste(document: Document) -> str:
    """A document as one short word that survives forms, mail and spreadsheets."""
    packed = base64.b64encode(zlib.compress(write_document(document), 9)).decode()
    return f"{PASTED_START}{packed}{PASTED_END}"


def from_pasted(text: str) -> bytes:
    found = re.search(f"{PASTED_START}([A-Za-z0-9+/=]*){PASTED_END}", "".join(text.split()))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(found[1] if found else ""), MAX_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise SetupError("The pasted text is cut short or changed. Ask for it again.")
    return data
