"""The sittings of one lesson, quiz or practice on one computer: whose each is, and saving them."""

from abc import ABC, abstractmethod
from pathlib import Path

from ..authoring.names import NAME_TAKEN, may_be_one, pupil_key
from ..core.errors import SetupError
from ..storage.documents import Document
from ..storage.save_file import SaveFile
from .merging import holds_all_of
from .progress import is_touched, stored_form
from .sitting import Sitting, new_id


class Register(ABC):
    """`current` is the sitting on screen. With a `path`, the latest one in that file comes first.

    A sitting stays in memory until the file holds all of it, so a failed write loses nothing.
    """

    _indent: int | None = 1
    # Whether two sittings that were begun apart under one name are to be made one.
    _joins_namesakes = False

    def __init__(self, blank: Document, takes_names: bool, path: Path | None) -> None:
        self._blank, self.takes_names = blank, takes_names
        self._held: list[Sitting] = []
        # By a sitting's id: how it stood when it last agreed with the file.
        self._last_seen: dict[str, Document] = {}
        # By id, until the file has been told: each cleared sitting as it then stood, and whether
        # a handed-in one has no copy elsewhere.
        self._cleared: dict[str, Document] = {}
        self._sole: dict[str, bool] = {}
        self._sole_in_file: list[str] = []
        self._stored: list[Document] = []
        self._just_arrived = False
        self.file: SaveFile | None = None
        latest = None
        if path is not None:
            self.file = SaveFile(path, self._blank, self.sync, self._vetted, self._indent)
            with self.file.opening() as document:
                self._stored = document["sittings"]
                latest = self._taken_up(self._stored[-1]) if self._stored else None
        self._held.append(latest or self._fresh(""))

    @property
    def current(self) -> Sitting:
        return self._held[-1]

    @property
    def has_work(self) -> bool:
        return any(is_touched(stored_form(sitting)) for sitting in self._held)

    def renamed_to(self) -> str:
        """The names now on any work that once had the current name."""
        key = pupil_key(self.current.name)
        renamed = (each for each in self._known() if key in map(pupil_key, each["former_names"]))
        return ", ".join(sorted({each["name"] for each in renamed}))

    def similar_name(self) -> str:
        """A name on work that may be the current learner's, typed another way."""
        names = (each["name"] for each in self._known() if is_touched(each))
        return min((name for name in names if may_be_one(name, self.current.name)), default="")

    def _known(self) -> list[Document]:
        latest = {each["id"]: each for each in (*self._stored, *map(stored_form, self._held))}
        return [each for each in latest.values() if each["id"] not in self._cleared]

    def turn_to(self, name: str) -> None:
        """Take up this learner's sitting, or a new one. Nothing is written for a name alone."""
        self.sync()
        sitting = self._sitting_of(name) or self._fresh(name)
        others = (each for each in self._held if each is not sitting)
        self._held = [*(each for each in others if is_touched(stored_form(each))), sitting]

    def arrive(self) -> None:
        """The learner is who they said, so the file's latest sitting is no longer another's."""
        self._just_arrived = True
        self.sync()

    def rename(self, name: str) -> None:
        self.sync()
        if pupil_key(name) != pupil_key(self.current.name):
            other = self._sitting_of(name)
            if other and is_touched(stored_form(other)):
                raise SetupError(NAME_TAKEN)
        self.current.rename(name)
        self.sync()

    @property
    def holds_only_copy(self) -> bool:
        """Whether the current sitting was handed in to its own save file, or to no file at all."""
        return self._sole.get(self.current.id, self.current.id in self._sole_in_file)

    def note_only_copy(self, is_only: bool) -> None:
        if is_only != self.holds_only_copy:
            self._sole[self.current.id] = is_only
            self.sync()

    def clear(self) -> None:
        """Remove the current sitting. Only its id is kept, so that no other widget restores it."""
        self._cleared[self.current.id] = stored_form(self.current)
        self._held[-1] = self._fresh("")
        self.sync()

    def sync(self) -> None:
        """Save what is new here, and take in what other widgets have added."""
        if not self.file:
            return
        outcomes: list[Sitting] = []
        only_copies: list[str] = []
        must_write = False

        def merge(document: Document) -> None:
            nonlocal must_write
            before = document | {"sittings": list(document["sittings"])}
            self._sole_in_file = _only_copies_in(document)
            sole = dict.fromkeys(self._sole_in_file, True) | self._sole
            only_copies[:] = [each for each, is_only in sole.items() if is_only]
            self._remove_cleared(document, only_copies)
            outcomes[:] = [self._merged(sitting, document) for sitting in self._held]
            self._stored = document["sittings"]
            must_write = document != before or only_copies != self._sole_in_file
            if must_write:
                document |= {name: self._blank[name] for name in ("title", "own_title", "mode")}
                document.pop("receipt", None)
                document.pop("only_copies", None)
                document |= {"only_copies": only_copies} if only_copies else {}

        if self.file.look(merge) and (not must_write or self.file.update(merge)):
            self._held, self._cleared, self._just_arrived = outcomes[-1:], {}, False
            self._sole_in_file, self._sole = only_copies, {}
            in_file = any(each["id"] == self.current.id for each in self._stored)
            self._last_seen = {self.current.id: stored_form(self.current)} if in_file else {}

    def _remove_cleared(self, document: Document, only_copies: list[str]) -> None:
        """A sitting stays if another widget has added to it since it was cleared here."""
        in_file = {each["id"]: each for each in document["sittings"]}

        def may_go(ours: Document) -> bool:
            theirs = in_file.get(ours["id"])
            return not theirs or holds_all_of(ours, stored_form(self._restored(theirs)))

        gone = [
            key for key, ours in self._cleared.items() if key not in only_copies and may_go(ours)
        ]
        if gone:
            document["cleared"] = [*document.get("cleared", ()), *gone]
            document["sittings"] = [s for s in document["sittings"] if s["id"] not in gone]

    def _merged(self, sitting: Sitting, document: Document) -> Sitting:
        """Put one sitting into the document. Returns it as it then stands, changing no object."""
        sittings, ours = document["sittings"], stored_form(sitting)
        last_seen = self._last_seen.get(sitting.id)
        is_new = is_touched(ours) and ours != last_seen
        was_cleared = sitting.id in document.get("cleared", ())
        if was_cleared and not is_new:
            return self._fresh("")
        if self.takes_names and not sitting.name:
            return sitting
        theirs = next((each for each in sittings if each["id"] == sitting.id), None)
        if not theirs and (self._joins_namesakes or not (last_seen or sitting.former_names)):
            theirs = _latest_of(sittings, sitting.name)
        arrived = self._just_arrived and sitting is self.current
        both = None
        if theirs and (last_seen or is_new):
            understood = theirs if theirs == last_seen else stored_form(self._restored(theirs))
            both = self._joined(understood, ours, last_seen)
            if both == understood and not arrived:
                return sitting if both == ours else self._restored(both or ours)
        elif theirs:
            if not arrived:
                return self._restored(theirs)
            both = theirs
        elif not (is_touched(ours) or (arrived and sittings)):
            return sitting
        # Two copies that cannot be joined are both kept.
        entry = both or (ours | {"id": new_id()} if theirs or was_cleared else ours)
        sittings[:] = [
            *(s for s in sittings if s["id"] != entry["id"] and is_touched(s)),
            entry,
        ]
        return sitting if entry == ours else self._restored(entry)

    def _sitting_of(self, name: str) -> Sitting | None:
        key = pupil_key(name)
        for sitting in reversed(self._held):
            if pupil_key(sitting.name) == key:
                return sitting
        taken = {sitting.id for sitting in self._held}.union(self._cleared)
        stored = _latest_of([each for each in self._stored if each["id"] not in taken], name)
        return self._taken_up(stored) if stored else None

    def _taken_up(self, stored: Document) -> Sitting:
        sitting = self._restored(stored)
        self._last_seen[sitting.id] = stored_form(sitting)
        return sitting

    @abstractmethod
    def _fresh(self, name: str) -> Sitting: ...

    @abstractmethod
    def _restored(self, stored: Document) -> Sitting: ...

    @abstractmethod
    def _joined(
        self, theirs: Document, ours: Document, last_seen: Document | None
    ) -> Document | None:
        """Two copies of one sitting as one, or None if both must be kept."""

    @abstractmethod
    def _vetted(self, document: Document) -> Document:
        """A newly read file in today's format. One that holds other work is refused."""


def _only_copies_in(document: Document) -> list[str]:
    """A handed-in file that is opened as a save file is still the hand-in."""
    if document.get("receipt"):
        return [each["id"] for each in document["sittings"]]
    return list(document.get("only_copies", ()))


def _latest_of(sittings: list[Document], name: str) -> Document | None:
    key = pupil_key(name)
    return next((each for each in reversed(sittings) if pupil_key(each["name"]) == key), None)
