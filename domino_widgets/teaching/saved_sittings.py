"""A lesson's or quiz's progress file: one sitting for each name, the latest last."""

from ..core.errors import SetupError, quoted
from ..storage.documents import Document
from ..storage.save_file import SaveFile
from .deck import Deck
from .names import name_key
from .progress import deck_document, is_on, restored, sittings_in
from .sitting import Entry, Sitting


class SavedSittings:
    def __init__(self, path: object, deck: Deck) -> None:
        self.file = SaveFile(path, deck_document(deck), lambda: None)
        self._deck = deck
        # For each name, how much of each card's log the file was last seen to hold.
        self._saved: dict[str, list[int]] = {}

    def latest_name(self) -> str:
        with self.file.opening() as document:
            sittings = self._sittings(document)
            for stored in sittings[-1:]:
                self._restored(stored)
        return str(sittings[-1]["name"]) if sittings else ""

    def merged(self, sitting: Sitting) -> Sitting:
        """Save what is new in `sitting`, and return it with what other widgets have added."""
        key, result = name_key(sitting.name), sitting

        def change(document: Document) -> None:
            nonlocal result
            sittings = self._sittings(document)
            (ours,) = deck_document(self._deck, [sitting])["sittings"]
            for stored in [each for each in sittings if name_key(each["name"]) == key][-1:]:
                if _positions(stored) != _positions(ours) and any(w.log for w in sitting.work):
                    continue  # Other questions under the same name: both are kept.
                sittings.remove(stored)
                joined = _joined(stored, ours, self._saved.get(key))
                if _positions(joined) != _positions(ours) or _done(joined) != _done(ours):
                    result = self._restored(joined)
                ours = joined
            sittings.append(ours)

        if not self.file.update(change):
            return sitting
        self._saved[key] = [len(work.log) for work in result.work]
        return result

    def _restored(self, stored: Document) -> Sitting:
        return restored(stored, self._deck, self._deck.mode == "test")

    def _sittings(self, document: Document) -> list[Document]:
        deck, sittings = self._deck, sittings_in(document)
        if document["mode"] != deck.mode or not all(
            is_on(deck, stored) and bool(stored["name"]) == deck.hand_in for stored in sittings
        ):
            raise SetupError(
                f"It holds work on a different {deck.kind}, {quoted(document['title'])}, "
                "whose questions or settings are not these."
            )
        return sittings


def _positions(stored: Document) -> list[str]:
    return [card["position"] for card in stored["cards"]]


def _done(stored: Document) -> object:
    return stored["handed_in"], [card["log"] for card in stored["cards"]]


def _joined(stored: Document, ours: Document, saved: list[int] | None) -> Document:
    cards = [
        card | {"log": _joined_log(card["log"], mine["log"], saved[index] if saved else 0)}
        for index, (card, mine) in enumerate(zip(stored["cards"], ours["cards"], strict=True))
    ]
    return stored | {"cards": cards, "handed_in": stored["handed_in"] or ours["handed_in"]}


def _joined_log(stored: list[Entry], ours: list[Entry], saved: int) -> list[Entry]:
    """The file's log, then what it lacks of ours, which is more if it was put back to a copy."""
    shared = 0
    while shared < min(saved, len(stored)) and stored[shared] == ours[shared]:
        shared += 1
    return stored + ours[shared:]
