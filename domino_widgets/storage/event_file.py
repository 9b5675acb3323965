"""A JSON document whose list of events grows at the end of its file, a line each.

Adding to it rewrites only the closing brackets, so a crash can tear only the last line.
"""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from .documents import END, MAX_WORK_BYTES, Document, check_fits, read_document
from .files import patiently, read_file, write_whole

_END = END.encode()
# How much of each end shows that a file is still the one that was read. Events have random ids.
_SAMPLE = 200


class EventFile:
    """Only whoever holds the file's lock may write to it, straight after reading it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.forget()

    def forget(self) -> None:
        """Have the next reading begin at the beginning."""
        self._length, self._start, self._end = 0, b"", b""

    def read_new(self) -> list[object] | None:
        """The events added since it was last read, or None if it must be read whole."""
        if not (self._length and self.path.exists()):
            return None
        with self.path.open("rb") as file:
            start = file.read(len(self._start))
            file.seek(self._length - len(self._end))
            end, new = file.read(len(self._end)), file.read()
        if (start, end) != (self._start, self._end) or not new.endswith(_END):
            return None
        new = new.removesuffix(_END)
        try:
            _, *events = json.loads(b"[0" + new + b"]")
        except (ValueError, RecursionError):
            return None
        self._passed(new)
        return list(events)

    def read_whole(self) -> Document | None:
        self.forget()
        data = read_file(self.path, MAX_WORK_BYTES) if self.path.exists() else b""
        if not data.strip():
            return None
        document = read_document(data)
        # One that is torn, or that an editor has saved otherwise, is replaced and not added to.
        if data.startswith(b'{"') and data.endswith(b"}" + _END):
            self._passed(data.removesuffix(_END))
        return document

    @property
    def can_grow(self) -> bool:
        """Another account's file, in a folder that is shared, can only be replaced."""
        return bool(self._length) and os.access(self.path, os.W_OK)

    def append(self, events: Iterable[Document]) -> None:
        data = _lines(events)
        check_fits(self._length + len(data + _END))

        def write() -> None:
            with self.path.open("r+b") as file:
                file.seek(self._length)
                file.write(data + _END)
                file.flush()
                os.fsync(file.fileno())

        patiently(write)
        self._passed(data)

    def replace(self, heading: Document, events: Iterable[Document]) -> None:
        opening = json.dumps(heading | {"events": []}).removesuffix("]}").encode()
        data = opening + _lines(events).replace(b",", b" ", 1)
        check_fits(len(data + _END))
        write_whole(self.path, data + _END)
        self.forget()
        self._passed(data)

    def _passed(self, data: bytes) -> None:
        self._length += len(data)
        self._start = (self._start + data[:_SAMPLE])[:_SAMPLE]
        self._end = (self._end + data[-_SAMPLE:])[-_SAMPLE:]


def _lines(events: Iterable[Document]) -> bytes:
    """In ASCII, so that no tear can fall inside a letter."""
    return "".join(f"\n,{json.dumps(event, separators=(',', ':'))}" for event in events).encode()
