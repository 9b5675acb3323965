"""A progress file that several widgets or kernels may share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy

from ..core.errors import DominoError, SetupError
from .documents import MAX_BYTES, Document, read_document, write_document
from .files import path_of, read_file, reason, write_file

_LOCK_WAIT = 3


class SaveFile:
    def __init__(self, path: object, blank: Document) -> None:
        self._shown = path_of("save", path)
        # A notebook may change its working folder later.
        self._path = self._shown.absolute()
        self._blank = blank
        self.trouble = ""

    def read(self) -> Document:
        data = read_file(self._path, MAX_BYTES) if self._path.exists() else b""
        document = read_document(data) if data.strip() else deepcopy(self._blank)
        if document["kind"] != self._blank["kind"]:
            raise SetupError(f"It holds work on a {document['kind']}, not a {self._blank['kind']}.")
        return document

    @contextmanager
    def opening(self) -> Iterator[Document]:
        """Read the file to resume from it. One that does not fit is refused, and left alone."""
        try:
            yield self.read()
        except (DominoError, OSError) as error:
            raise SetupError(
                f"{self._shown} cannot be used for saving. {error} It has not been changed. "
                "Give save= another name, or move that file."
            ) from None

    def update(self, change: Callable[[Document], None]) -> bool:
        """Change the file under a lock. A failure is not raised, but told in `trouble`."""
        from filelock import FileLock  # slow to load, and few widgets save

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(f".{self._path.name}.lock"), timeout=_LOCK_WAIT):
                document = self.read()
                before = deepcopy(document)
                change(document)
                if document != before:
                    write_file(self._path, write_document(document))
        except (DominoError, OSError) as error:
            cause = reason(error).replace(str(self._path), "It").rstrip(".")
            self.trouble = (
                f"Your work is not being saved to {self._shown}. {cause}. "
                "It is kept here for now, and each click tries to save it again."
            )
            return False
        self.trouble = ""
        return True
