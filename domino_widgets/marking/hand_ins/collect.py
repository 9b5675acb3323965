"""Finding handed-in work in whatever it came in. Each file gives a document or a reason."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...core.errors import DominoError, SetupError, located
from ...core.phrases import reworked
from ...core.text import check_size, printable
from ...storage.documents import MAX_WORK_BYTES, Document, read_document
from ...storage.files import holds_work, read_file, why_unopened
from ..folders import entries_in
from ..limits import MAX_BYTES, MAX_UNPACKED_BYTES
from ..table_reading import checked_encoding
from .senders import sender_in
from .unwrapping import HEAD_BYTES, Place, may_hold_many, unwrap


class Found(NamedTuple):
    """Where something was found, and what it holds or why that cannot be read."""

    source: str
    document: Document | None
    fault: str = ""
    # Who the mail, form or course site says sent it.
    sender: str = ""


class Collected(list[Found]):
    """Work that is in hand already, as a room's is."""


def collect(path: Path, encoding: str | None = None) -> Iterator[Found]:
    """`encoding` is for the names in a form's CSV file that is not Unicode."""
    checked_encoding(encoding)
    with located(str(path)):
        if not os.path.isdir(path):  # noqa: PTH112 (Path's own raises if it may not look)
            yield from _found_in(path.name, path, encoding)
            return
        entries = entries_in(path)
    for name, fault in entries:
        if fault:
            yield _found(Place(name), fault)
            continue
        try:
            yield from _found_in(name, path / name, encoding)
        except DominoError as error:
            yield _found(Place(name), str(error))


def _found_in(name: str, file: Path, encoding: str | None) -> Iterator[Found]:
    for place, content in unwrap(name, read_file(file, _limit(file)), encoding):
        yield _found(place, content)


def _limit(file: Path) -> int:
    """How much of it may be read. A film is refused by its size and its first bytes."""
    try:
        if (size := file.stat().st_size) <= MAX_BYTES:
            return MAX_BYTES
        with file.open("rb") as opened:
            head = opened.read(HEAD_BYTES)
    except (OSError, ValueError) as error:
        raise SetupError(why_unopened(error)) from None
    limit = MAX_WORK_BYTES if holds_work(file) else MAX_BYTES
    check_size(size, MAX_UNPACKED_BYTES if may_hold_many(file.name, head) else limit)
    return size


def _found(place: Place, content: bytes | str) -> Found:
    source = printable(place.source)
    sender = " ".join((sender_in(source) or printable(place.sender)).split())
    if isinstance(content, str):
        return Found(source, None, reworked(content, printable), sender)
    try:
        return Found(source, read_document(content), "", sender)
    except DominoError as error:
        return Found(source, None, str(error), sender)
