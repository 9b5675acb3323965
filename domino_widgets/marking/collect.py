"""Finding handed-in work in a folder, a zip or a CSV of pasted texts."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..core.errors import DominoError, SetupError, located
from ..core.text import decode
from ..storage.documents import MAX_BYTES, Document, read_document
from ..storage.files import read_file, reason
from ..storage.pasted import PASTED_START, from_pasted
from .tables import MAX_TABLE_BYTES, read_table

MAX_FILES = 20_000
_MAX_ZIP_BYTES = 500_000_000
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)


class Found(NamedTuple):
    """Where something was found, and what it holds or why that cannot be read."""

    source: str
    document: Document | None
    fault: str = ""
    # Who the mail, form or course site says sent it.
    sender: str = ""


def collect(path: Path) -> Iterator[Found]:
    if path.is_dir():
        files = []
        for file in path.rglob("*"):
            if file.is_file() and not _is_litter(file.relative_to(path).as_posix()):
                files.append(file)
            _check_count(len(files))
        for file in sorted(files):
            name = file.relative_to(path).as_posix()
            yield from _found_in(name, partial(read_file, file, _limit(name)))
    else:
        with located(str(path)):
            data = read_file(path, _limit(path.name))
        yield from _found_in(path.name, lambda: data)


def _limit(name: str) -> int:
    limits = {".zip": _MAX_ZIP_BYTES, ".csv": MAX_TABLE_BYTES, ".tsv": MAX_TABLE_BYTES}
    return limits.get(PurePosixPath(name.lower()).suffix, MAX_BYTES)


def _is_litter(name: str) -> bool:
    """What operating systems and Jupyter leave beside real files."""
    parts = name.lower().split("/")
    return any(p.startswith(".") or p in ("__macosx", "thumbs.db", "desktop.ini") for p in parts)


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise SetupError(f"There are more than {MAX_FILES:,} files. Is this the right folder?")


def _found_in(name: str, read: Callable[[], bytes], inside_zip: bool = False) -> Iterator[Found]:
    suffix = PurePosixPath(name.lower()).suffix
    try:
        if suffix == ".zip" and inside_zip:
            raise SetupError("It is a zip inside a zip. Unpack it first.")
        if suffix == ".zip":
            yield from _in_zip(name, read())
        elif suffix in (".csv", ".tsv", ".xlsx", ".xls"):
            yield from _in_table(name, read())
        else:
            yield from _in_text(name, read())
    except DominoError as error:
        yield Found(name, None, str(error))


def _in_text(name: str, data: bytes) -> Iterator[Found]:
    try:
        text = decode(data, MAX_BYTES)
    except SetupError:
        raise SetupError("It is not a handed-in file, or text pasted from one.") from None
    if text.lstrip().startswith(("{", "<")) or PASTED_START not in text:
        yield Found(name, read_document(text))
        return
    pieces = text.split(PASTED_START)[1:]
    for number, piece in enumerate(pieces, 1):
        source = f"{name} text {number}" if len(pieces) > 1 else name
        try:
            yield Found(source, read_document(from_pasted(PASTED_START + piece)))
        except DominoError as error:
            yield Found(source, None, str(error))


def _in_zip(name: str, data: bytes) -> Iterator[Found]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS as error:
        raise SetupError(f"It cannot be opened as a zip ({reason(error)}).") from None
    members = [m for m in archive.infolist() if not m.is_dir() and not _is_litter(m.filename)]
    _check_count(len(members))

    def read(member: zipfile.ZipInfo) -> bytes:
        if member.file_size > MAX_BYTES:
            raise SetupError(f"It is too large: the limit is {MAX_BYTES:,} bytes.")
        try:
            with archive.open(member) as file:
                return file.read(MAX_BYTES)
        except _ZIP_FAULTS as error:
            raise SetupError(f"It cannot be unpacked ({reason(error)}).") from None

    for member in members:
        yield from _found_in(f"{name}/{member.filename}", partial(read, member), inside_zip=True)


def _in_table(name: str, data: bytes) -> Iterator[Found]:
    rows = read_table(data)
    _check_count(len(rows))
    if not any(PASTED_START in cell for row in rows for cell in row):
        raise SetupError(f"No cell holds pasted work, which begins with {PASTED_START}")
    for number, row in enumerate(rows, 1):
        source, pasted = f"{name} row {number}", [cell for cell in row if PASTED_START in cell]
        for cell in pasted:
            yield from _found_in(source, cell.encode)
        if number > 1 and any(row) and not pasted:
            yield Found(source, None, f"It holds no pasted work: {', '.join(row)[:80]}")
