"""Marking one sitting with the engine. No score or key in a file is ever read."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import DominoError, SetupError, quoted
from ..storage.documents import Document
from ..teaching.deck import Deck
from ..teaching.names import name_key
from ..teaching.progress import asked, is_on, restored, sittings_in
from ..teaching.sitting import Sitting


class Marked(NamedTuple):
    """`sitting` is None where the work could not be marked, and `flags` say why."""

    source: str
    name: str
    handed_in: str
    sitting: Sitting | None
    flags: tuple[str, ...]
    # Equal for work on the same quiz.
    quiz: object


def marked_in(source: str, document: Document, deck: Deck | None) -> Iterator[Marked]:
    if document["kind"] == "board":
        raise SetupError("It holds games on a board, not a quiz.")
    if document["kind"] == "lesson" and not (deck and deck.kind == "lesson"):
        raise SetupError("It holds progress in a lesson, not a quiz.")
    sittings = sittings_in(document)
    if len(sittings) > 1:
        # A name that was only typed, and then corrected, is not a student.
        sittings = [s for s in sittings if s["handed_in"] or any(c["log"] for c in s["cards"])]
    if not sittings:
        raise SetupError("It holds no work yet.")
    for stored in sittings:
        sitting, flags = _marked(stored, document, deck)
        name = stored["name"] if name_key(stored["name"]) else ""
        quiz = (document["mode"], *(card["key"] for card in stored["cards"]))
        yield Marked(source, name, stored["handed_in"], sitting, tuple(flags), quiz)


def _marked(
    stored: Document, document: Document, deck: Deck | None
) -> tuple[Sitting | None, list[str]]:
    flags = [] if stored["handed_in"] or not stored["name"] else ["not handed in: saved work"]
    if deck and not is_on(deck, stored):
        return None, [f"mismatched: {_difference(stored, document, deck)}"]
    if deck and document["mode"] != deck.mode:
        flags.append(f"mismatched: it was not sat in {deck.mode} mode")
    if deck and not _as_set(stored, deck):
        flags.append("mismatched: these are not the questions set for this name")
    try:
        return restored(stored, deck, (deck.mode if deck else document["mode"]) == "test"), flags
    except DominoError as error:
        return None, [*flags, f"not marked: {error}"]


def _difference(stored: Document, document: Document, deck: Deck) -> str:
    if document["title"] != deck.title or len(stored["cards"]) != len(deck.slots):
        return f"it is another quiz, {quoted(document['title'])}"
    pairs = enumerate(zip(stored["cards"], deck.slots, strict=True), 1)
    number, card = next((n, card) for n, (card, slot) in pairs if card["key"] != slot.key)
    was = f"on {card['key']}" if " " in card["key"] else f"“{card['prompt'][:200]}”"
    return f"question {number} was {was}. Mark with the quiz as it was when it was set"


def _as_set(stored: Document, deck: Deck) -> bool:
    cards = deck.cards_for(stored["name"] if deck.hand_in else "")
    return all(
        kept["position"] == (wanted := asked(slot, card))["position"]
        and kept["topic"] == wanted["topic"]
        for kept, slot, card in zip(stored["cards"], deck.slots, cards, strict=True)
        # A question left to chance could have been any.
        if " seed=" in slot.recipe
    )
