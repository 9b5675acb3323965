"""Writing handed-in work to a file, where it may replace only an earlier copy of itself."""

from pathlib import Path

from ..core.errors import DominoError, SetupError
from ..storage.documents import MAX_BYTES, Document, read_document, write_document
from ..storage.files import holds_work, read_file, replace_file
from .deck import Deck
from .identity import has_same_cards, own_title
from .names import pupil_key
from .progress import checked, deck_document
from .sitting import Sitting


def check_replaceable(path: Path, deck: Deck, sitting: Sitting) -> None:
    if holds_work(path) and not _is_their_receipt(path, deck, sitting):
        raise SetupError(
            f"{path} holds other work, which this would erase. Name another file. "
            "Nothing has been changed."
        )


def write_receipt(path: Path, document: Document) -> None:
    replace_file(path, write_document(document))


def _is_their_receipt(path: Path, deck: Deck, sitting: Sitting) -> bool:
    try:
        found = read_document(read_file(path, MAX_BYTES))
        document = checked(found)
    except DominoError:
        return False
    names = {pupil_key(name) for name in (sitting.name, *sitting.former_names)}
    return (
        # Format 1 did not tell a handed-in file from a save file.
        bool(document.get("receipt") or found["version"] == 1)
        and own_title(document) == own_title(deck_document(deck))
        and all(
            stored["handed_in"]
            and pupil_key(stored["name"]) in names
            and has_same_cards(stored, deck)
            for stored in document["sittings"]
        )
    )
