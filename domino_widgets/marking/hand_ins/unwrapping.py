"""Taking work out of zips, mail, forms and text. A file's content says which, not its suffix."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from ...core.errors import DominoError, SetupError
from ...core.phrases import Phrasebook
from ...core.text import check_size
from ...storage.documents import FORMAT
from ...storage.pasted import PASTED_START, from_pasted, pasted_in
from ..archives import ZIP_STARTS, check_nested, members_of, open_zip, unpack
from ..limits import MAX_BYTES, MAX_DEPTH, MAX_TABLE_BYTES, Allowance, TooMuch
from ..table_reading import WORKBOOK_PART, read_sheets
from .forms import replies_in

say = Phrasebook(__file__)

HEAD_BYTES = 65_536
_TABLES = (".csv", ".tsv", ".xlsx", ".xls")
_MAIL_HEADINGS = re.compile(rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+")
_POSTMARK = re.compile(rb"(?im)^(?:mime-version|content-type|message-id|received):")
_HTML = re.compile(r"(?i)<(?:html|body|p|div|span|w?br|pre|td|a)[\s/>]|&(?:#\w+|shy|gt|nbsp);")
_NO_WORK = say(
    "It is not a handed-in file, and holds no pasted work, which begins with {start}",
    start=PASTED_START,
)


class Place(NamedTuple):
    source: str
    sender: str = ""
    depth: int = 0

    def within(self, name: str) -> "Place":
        return Place(f"{self.source}/{name}", self.sender, self.depth + 1)

    def at(self, part: str) -> "Place":
        return self._replace(source=f"{self.source} {part}")


# A document's bytes, or the reason that there are none.
Item = tuple[Place, bytes | str]


def unwrap(name: str, data: bytes, encoding: str | None) -> list[Item]:
    """All at once, so that a file past a limit is refused whole."""
    try:
        return list(_Unwrapper(encoding).in_file(Place(name), data))
    except TooMuch:
        raise
    except DominoError as error:
        return [(Place(name), str(error))]


def may_hold_many(name: str, head: bytes) -> bool:
    named_so = name.lower().endswith((".zip", *_TABLES))
    return named_so or head.startswith(ZIP_STARTS) or _is_mail(name, head)


class _Unwrapper:
    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._allowance = Allowance()

    def in_file(self, place: Place, data: bytes) -> Iterator[Item]:
        name, head = place.source.lower(), data[:HEAD_BYTES]
        if place.depth > MAX_DEPTH:
            raise SetupError(
                say("It is packed more than {depth} deep. Unpack it first.", depth=MAX_DEPTH)
            )
        if not data:
            raise SetupError(say("It is empty. Ask for it again."))
        if head.startswith(ZIP_STARTS):
            yield from self._in_zip(place, data)
        elif _is_document(data):
            yield place, data
        elif _is_mail(name, head):
            yield from self._in_mailbox(place, data.removeprefix(codecs.BOM_UTF8))
        elif name.endswith(_TABLES):
            yield from self._in_table(place, data)
        elif name.endswith(".zip") and PASTED_START.encode() not in head:
            yield from self._in_zip(place, data)
        else:
            check_size(len(data), MAX_BYTES)
            yield from self._pasted(place, [_as_text(data)]) or [(place, _NO_WORK)]

    def _guarded(self, place: Place, items: Iterator[Item]) -> list[Item]:
        """A fault stays with the file that has it, unless the whole is past a limit."""
        try:
            return list(items)
        except DominoError as error:
            self._allowance.check()
            return [(place, str(error))]

    def _in_zip(self, place: Place, data: bytes) -> Iterator[Item]:
        archive = open_zip(data)
        if WORKBOOK_PART in archive.namelist():
            yield from self._in_table(place, data)
        elif writing := _writing_in(archive):
            from .markup import without_tags

            check_size(writing.file_size, MAX_TABLE_BYTES)
            self._allowance.spend_on_file(writing.file_size)
            text = without_tags(unpack(archive, writing).decode("latin-1"))
            yield from self._pasted(place, [text]) or [(place, _NO_WORK)]
        elif members := members_of(archive):
            check_nested(archive, Allowance())
            for name, member in members:
                inner = place.within(name)
                yield from self._guarded(inner, self._in_member(inner, archive, member))
        else:
            raise SetupError(say("The zip has no files in it."))

    def _in_member(self, place: Place, archive: ZipFile, member: ZipInfo) -> Iterator[Item]:
        self._allowance.spend_on_file(member.file_size)
        yield from self.in_file(place, unpack(archive, member))

    def _in_mailbox(self, place: Place, data: bytes) -> Iterator[Item]:
        from .mail import messages_in  # email is slow to load

        messages = messages_in(data)
        for number, message in enumerate(messages, 1):
            each = place.at(f"message {number}") if len(messages) > 1 else place
            yield from self._guarded(each, self._in_mail(each, message))

    def _in_mail(self, place: Place, data: bytes) -> Iterator[Item]:
        from .mail import read_mail

        mail = read_mail(data)
        place = place._replace(sender=mail.sender)
        items = self._pasted(place, map(_as_text, mail.bodies))
        for name, content in mail.attachments:
            self._allowance.spend_on_file(len(content))
            inner = place.within(name)
            items += self._guarded(inner, self.in_file(inner, content))
        no_work = say(
            "The mail has no attachment and no pasted work, which begins with {start}",
            start=PASTED_START,
        )
        yield from items or [(place, no_work)]

    def _in_table(self, place: Place, data: bytes) -> Iterator[Item]:
        sheets = read_sheets(data, self._encoding)
        no_work = say("No cell holds pasted work, which begins with {start}", start=PASTED_START)
        if not sheets:
            raise SetupError(no_work)
        for sheet in sheets:
            page = place.at(f"sheet {sheet.title}") if len(sheets) > 1 else place
            if not (replies := list(replies_in(sheet))):
                yield page, no_work
            for row, sender in replies:
                each = page.at(f"row {row.number}")._replace(sender=sender)
                shown = ", ".join(filter(None, row.cells))[:80]
                items = self._guarded(each, self._in_cells(each, row.cells))
                yield from items or [(each, say("It holds no pasted work: {cells}", cells=shown))]

    def _in_cells(self, place: Place, cells: list[str]) -> Iterator[Item]:
        yield from self._pasted(place, map(_without_markup, cells))

    def _pasted(self, place: Place, texts: Iterable[str]) -> list[Item]:
        pieces = dict.fromkeys(piece for text in texts for piece in pasted_in(text))
        items: list[Item] = []
        for number, piece in enumerate(pieces, 1):
            content: bytes | str
            try:
                content = from_pasted(piece, self._allowance.spend_on_pasted)
            except DominoError as error:
                self._allowance.check()
                content = str(error)
            items.append((place.at(f"text {number}") if len(pieces) > 1 else place, content))
        return items


def _is_document(data: bytes) -> bool:
    text = data[: 2 * MAX_BYTES].decode(json.detect_encoding(data), "ignore")
    return text.lstrip("\ufeff \t\r\n").startswith("{") and f'"{FORMAT}"' in text


def _is_mail(name: str, head: bytes) -> bool:
    headings = _MAIL_HEADINGS.match(head.removeprefix(codecs.BOM_UTF8))
    # A pasted text looks like a heading, and notes typed as "From: Ana" are not one mail.
    if not headings or b"\n" + PASTED_START.encode() in b"\n" + headings[0]:
        return False
    return name.lower().endswith((".eml", ".mbox")) or bool(_POSTMARK.search(headings[0]))


def _writing_in(archive: ZipFile) -> ZipInfo | None:
    """The text of a Word or OpenDocument file."""
    parts = {member.filename: member for member in archive.infolist()}
    return parts.get("content.xml" if "mimetype" in parts else "word/document.xml")


def _as_text(data: bytes) -> str:
    # Pasted work is ASCII, so this keeps it whole in UTF-16 and in any older encoding.
    return _without_markup(data.replace(b"\0", b"").decode("ascii", "ignore"))


def _without_markup(text: str) -> str:
    rich = text.startswith("{\\rtf")
    if not rich and not _HTML.search(text):
        return text
    from .markup import without_rtf, without_tags

    return without_rtf(text) if rich else without_tags(text)
