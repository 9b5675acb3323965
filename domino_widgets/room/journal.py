"""A room's own file: who has joined, what has been set, and every move at its tables."""

from collections import defaultdict
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from ..core.errors import SetupError
from ..storage.documents import FORMAT, LATEST_VERSION, Document, part
from ..storage.event_file import EventFile
from ..storage.files import reason
from ..storage.save_place import SavePlace

_Value = TypeVar("_Value")
ROOM_FORMAT = 1
_HEADING = {"format": FORMAT, "version": LATEST_VERSION, "kind": "room", "room": ROOM_FORMAT}


class Journal:
    """Entries never change. Each is about a subject, whose owner reads them back in order."""

    def __init__(self, folder: Path) -> None:
        self.place = SavePlace(folder / "room.json", self.save)
        self.folder, self._file = self.place.path.parent, EventFile(self.place.path)
        self._entries: dict[str, list[Document]] = defaultdict(list)
        self._unsaved: list[Document] = []
        self._lock = FileLock(self.folder / ".room.lock", timeout=0, thread_local=False)
        try:
            # It holds every hand, and a Hub's accounts share a disk.
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise SetupError(
                f"The room in {folder} is open in another notebook or command. "
                "Close it there, or give save= another folder."
            ) from None
        except OSError as error:
            raise SetupError(f"{folder} cannot hold a room ({reason(error)}).") from None
        try:
            with self.place.opening():
                self._read()
        except SetupError:
            self.close()
            raise

    def _read(self) -> None:
        document = self._file.read_whole() or _HEADING | {"events": []}
        if document["kind"] != "room":
            raise SetupError("It holds other work, not a room.")
        if part(document, "room", int) != ROOM_FORMAT:
            raise SetupError("It is from a later release. Upgrade domino-widgets.")
        for entry in part(document, "events", list):
            self._entries[part(entry, "about", str)].append(entry)

    def about(self, subject: str) -> list[Document]:
        return self._entries[subject]

    def add(self, subject: str, **fields: object) -> Document:
        entry = {"about": subject, **fields}
        self._entries[subject].append(entry)
        self._unsaved.append(entry)
        return entry

    def value(self, name: str, usual: _Value) -> _Value:
        """The latest that `set` was given for this name."""
        entries = self._entries[name]
        return part(entries[-1], "is", type(usual)) if entries else usual

    def set(self, name: str, value: object) -> None:
        if [each.get("is") for each in self._entries[name][-1:]] != [value]:
            self.add(name, **{"is": value})

    def save(self) -> None:
        if not self._unsaved:
            return
        with self.place.in_use():
            # After a failure, or if the file has gone, nothing that it holds can be relied on.
            if self._file.can_grow and not self.place.trouble:
                self._file.append(self._unsaved)
            else:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._file.replace(_HEADING, (e for each in self._entries.values() for e in each))
            self._unsaved = []

    def close(self) -> None:
        self._lock.release()
