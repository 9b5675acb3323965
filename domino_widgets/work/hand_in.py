"""A sitting as it is handed in. It holds questions and attempts, and no key or score."""

from itertools import count
from pathlib import Path

from ..core.errors import DominoError, SetupError
from ..storage.documents import MAX_WORK_BYTES, Document, read_document, write_document
from ..storage.files import holds_work, read_file, replace_file
from .events import encode
from .heading import Heading
from .reading import work_in
from .sitting import Sitting, sittings_in


def receipt(heading: Heading, sitting: Sitting | None = None) -> Document:
    """Its mark tells it from a save file, which must never be replaced."""
    events = sitting.handed_over if sitting else ()
    return heading.document | {"receipt": True, "events": list(map(encode, events))}


def check_may_write(path: Path) -> None:
    if path.is_file() and path.stat().st_size and not _sitting_in(path):
        what = "holds saved work" if holds_work(path) else "is not a hand-in"
        raise SetupError(
            f"{path} {what}, which this would erase. Name another file. Nothing has been changed."
        )


def write_receipt(path: Path, heading: Heading, sitting: Sitting) -> None:
    """A hand-in that is there already is kept beside it, numbered, unless this has all of it."""
    earlier = _sitting_in(path)
    if earlier and not (earlier.id == sitting.id and sitting.holds_all_of(earlier)):
        numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
        replace_file(next(each for each in numbered if not each.exists()), path.read_bytes())
    replace_file(path, write_document(receipt(heading, sitting)))


def _sitting_in(path: Path) -> Sitting | None:
    try:
        work = work_in(read_document(read_file(path, MAX_WORK_BYTES)), str(path))
    except DominoError:
        return None
    sittings = sittings_in(work.events)
    return sittings[0] if work.is_receipt and len(sittings) == 1 else None
