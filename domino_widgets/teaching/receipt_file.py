"""Writing handed-in work to a file without erasing any other work."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from ..authoring.deck import Deck
from ..core.errors import DominoError, SetupError
from ..storage.documents import MAX_BYTES, Document, read_document, write_document
from ..storage.files import holds_work, read_file, replace_file
from .identity import has_same_cards, own_title
from .practice.stored import KIND, checked_practice
from .progress import checked, logs_of


def check_not_a_save(path: Path) -> None:
    if holds_work(path) and not _receipt_in(path):
        raise SetupError(
            f"{path} holds saved work, which this would erase. Name another file. "
            "Nothing has been changed."
        )


def write_receipt(
    path: Path, document: Document, outdates: Callable[[Document, Document], bool]
) -> None:
    """A hand-in that is already there is kept beside it, numbered, unless this `outdates` it."""
    earlier = _receipt_in(path)
    if earlier and not outdates(document, earlier):
        numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
        replace_file(next(each for each in numbered if not each.exists()), path.read_bytes())
    replace_file(path, write_document(document))


def _receipt_in(path: Path) -> Document | None:
    try:
        found = read_document(read_file(path, MAX_BYTES)) if holds_work(path) else None
        document = found and (checked_practice if found["kind"] == KIND else checked)(found)
    except DominoError:
        return None
    if not found or not document or len(document["sittings"]) != 1:
        return None
    # Format 1 did not tell a handed-in file from a save file.
    is_receipt = (
        document["sittings"][0]["handed_in"] if found["version"] == 1 else found.get("receipt")
    )
    return document if is_receipt else None


def is_same_hand_in(deck: Deck, document: Document, earlier: Document) -> bool:
    (old,), (new,) = earlier["sittings"], document["sittings"]
    same_pupil = old["id"] == new["id"] or old["name"] == new["name"]
    same_quiz = (
        earlier["kind"] != KIND
        and own_title(earlier) == own_title(document)
        and has_same_cards(old, deck)
    )
    return bool(same_pupil and same_quiz and logs_of(old) == logs_of(new))
