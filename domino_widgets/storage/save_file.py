"""A board's progress file, which is replaced whole under a lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .documents import MAX_WORK_BYTES, Document, read_document, write_document
from .files import read_file, write_whole
from .save_place import SavePlace, check_kind


class SaveFile:
    """`retry` writes what its owner has not yet saved. `checked` vets a newly read document."""

    def __init__(
        self,
        path: object,
        blank: Document,
        retry: Callable[[], object],
        checked: Callable[[Document], Document],
    ) -> None:
        self._place, self._blank, self._checked = SavePlace(path, retry), blank, checked
        self._data, self._document = b"", blank

    @property
    def trouble(self) -> str:
        return self._place.trouble

    @contextmanager
    def opening(self) -> Iterator[Document]:
        with self._place.opening():
            yield self._read()

    def update(self, change: Callable[[Document], None]) -> bool:
        """A failure is not raised, but told in `trouble`."""
        with self._place.in_use(), self._place.locked():
            document = self._read()
            change(document)
            data = write_document(document | {"version": self._blank["version"]})
            write_whole(self._place.path, data)
            self._data, self._document = data, document
        return not self.trouble

    def _read(self) -> Document:
        path = self._place.path
        data = read_file(path, MAX_WORK_BYTES) if path.exists() else b""
        if data != self._data:
            document = read_document(data) if data.strip() else self._blank
            check_kind(document, self._blank["kind"])
            self._data, self._document = data, self._checked(document)
        return self._document | {"games": list(self._document["games"])}
