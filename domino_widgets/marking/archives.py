"""Opening a zip, once its size is known to be within the limits."""

import io
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from zipfile import ZipFile, ZipInfo

from ..core.errors import SetupError
from ..core.phrases import Phrasebook, joined
from .folders import is_litter
from .limits import (
    MAX_DEPTH,
    MAX_UNPACKED_BYTES,
    Allowance,
    check_count,
    check_unpacked,
)

say = Phrasebook(__file__)

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


def open_zip(data: bytes, limit: int = MAX_UNPACKED_BYTES) -> ZipFile:
    """A zip whose own list of contents is within the limits. Nothing is unpacked."""
    # Reading a vast list is itself slow. Each file may bring a folder and a Mac's copy of both.
    check_count(data.count(b"PK\x01\x02") // 4, "files")
    with _refusing(say("It cannot be opened as a zip.")):
        archive = ZipFile(io.BytesIO(data))
    check_unpacked(sum(member.file_size for member in archive.infolist()), limit)
    check_count(len(members_of(archive)), "files")
    return archive


def check_nested(archive: ZipFile, allowance: Allowance, depth: int = 1) -> None:
    """Add up the zips and workbooks within a zip, unpacking only them."""
    members = [member for _, member in members_of(archive)]
    for member in members:
        allowance.spend_on_file(member.file_size)
    for member in members if depth < MAX_DEPTH else ():
        try:
            if unpack(archive, member, 4) not in ZIP_STARTS:
                continue
            inner = open_zip(unpack(archive, member))
        except SetupError:
            # It is listed when its turn comes: one pupil's zip does not stop the class's.
            continue
        check_nested(inner, allowance, depth + 1)


def members_of(archive: ZipFile) -> list[tuple[str, ZipInfo]]:
    named = ((_name_of(member), member) for member in archive.infolist())
    return [
        (posixpath.normpath(name).lstrip("/"), member)
        for name, member in named
        if not name.endswith("/") and not is_litter(name)
    ]


def unpack(archive: ZipFile, member: ZipInfo, most: int | None = None) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise SetupError(say("It is locked with a password. Unpack the zip, and mark the folder."))
    with _refusing(say("It cannot be unpacked.")), archive.open(member) as file:
        return file.read(most or member.file_size)


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


@contextmanager
def _refusing(failure: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # each method of compression has errors of its own, all in English
        advice = say("Download it or zip it again.")
        raise SetupError(joined([failure, advice])) from None
