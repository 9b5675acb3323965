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
    sittings = sittings_in(document)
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
        return None, [f"mismatched: it is another quiz, {quoted(document['title'])}"]
    if deck and document["mode"] != deck.mode:
        flags.append(f"mismatched: it was not sat in {deck.mode} mode")
    if deck and not _as_set(stored, deck):
        flags.append("mismatched: these are not the questions set for this name")
    try:
        return restored(stored, deck, (deck.mode if deck else document["mode"]) == "test"), flags
    except DominoError as error:
        return None, [*flags, f"not marked: {error}"]


def _as_set(stored: Document, deck: Deck) -> bool:
    cards = deck.cards_for(stored["name"] if deck.hand_in else "")
    return all(
        kept["position"] == (wanted := asked(slot, card))["position"]
        and kept["topic"] == wanted["topic"]
        for kept, slot, card in zip(stored["cards"], deck.slots, cards, strict=True)
        # A question left to chance could have been any.
        if " seed=" in slot.recipe
    )
