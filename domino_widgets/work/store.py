"""The sittings of one lesson, quiz or practice: in memory, and in a file that others may share."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..storage.documents import LATEST_VERSION
from ..storage.event_file import EventFile
from ..storage.save_place import SavePlace, check_kind
from .assignment import Assignment
from .events import Cleared, Event, Named, decode, encode
from .sitting import Sitting, named, sittings_in

say = Phrasebook(__file__)

HAND_IN_FIRST = say("Hand the work in first: cleared work cannot be brought back.")


class Store:
    """It serves any number of sittings at once. An event is held until the file has it.

    With `on_request`, a sitting that the file lacks is written only once `keep` has named it.
    """

    def __init__(
        self, assignment: Assignment, path: Path | None = None, on_request: bool = False
    ) -> None:
        self.assignment, self._on_request = assignment, on_request
        # By id, the one last worked on at the end.
        self.sittings: dict[str, Sitting] = {}
        self.cleared: set[str] = set()
        self._unsaved: dict[str, list[Event]] = {}
        self._in_file: set[str] = set()
        self._kept: set[str] = set()
        self._is_outdated = False
        self.place = SavePlace(path, self.sync) if path else None
        if self.place:
            self._file = EventFile(self.place.path)
            with self.place.opening():
                self._read()
                assignment.check_has_work_of(self.sittings.values())

    def add(self, sitting: Sitting, events: Iterable[Event]) -> None:
        """Record what has just happened. `sync` saves it, once the sitting has any work."""
        new = sitting.record(events)
        is_known = self.sittings.pop(sitting.id, None)
        if is_known or sitting.is_touched:
            self.sittings[sitting.id] = sitting
            self._unsaved.setdefault(sitting.id, []).extend(new if is_known else sitting.events)

    def keep(self, sitting: Sitting) -> None:
        self._kept.add(sitting.id)

    @property
    def trouble(self) -> str:
        return self.place.trouble if self.place else ""

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def sync(self) -> None:
        """Take in what others have added, and save what is new here."""
        if not self.place:
            return
        with self.place.in_use():
            self._read()
            if self._due():
                with self.place.locked():
                    self._read()
                    self._write()

    def clear(self, sitting: Sitting) -> None:
        """Delete a sitting for good, unless something is added to it meanwhile."""
        held = len(sitting.events)
        if self.place and sitting.id in self._in_file:
            with self.place.in_use(), self.place.locked():
                self._read()
                if len(sitting.events) == held:
                    self._rewrite(without=sitting.id)
            if self.place.trouble:
                raise SetupError(self.place.trouble)
        if len(sitting.events) > held:
            raise SetupError(HAND_IN_FIRST)
        self._drop(sitting.id)

    def _drop(self, id: str) -> None:
        self.cleared.add(id)
        self.sittings.pop(id, None)
        self._unsaved.pop(id, None)
        self._in_file.discard(id)

    def _is_saved(self, id: str) -> bool:
        return not self._on_request or id in self._kept or id in self._in_file

    def _due(self) -> list[str]:
        return list(filter(self._is_saved, self._unsaved))

    def _read(self) -> None:
        try:
            entries = self._file.read_new()
            if entries is None:
                self._read_whole()
            else:
                self._take(map(decode, entries))
        except SetupError:
            self._file.forget()
            raise

    def _read_whole(self) -> None:
        events: list[Event] = []
        if document := self._file.read_whole():
            ours = self.assignment
            check_kind(document, ours.heading.kind)
            heading, events, is_receipt = ours.work_in(document, self._file.path)
            if any(not isinstance(event, Cleared) for event in events):
                ours.check_heading(heading)
            is_current = document["version"] == LATEST_VERSION and not is_receipt
            self._is_outdated = not is_current or heading != ours.heading
        self._kept |= self._in_file
        self._in_file = set()
        self._take(events)
        # The file has been replaced. What it lacks is written again, unless that was cleared.
        stored = {(event.sitting, event.id) for event in events}
        for id, sitting in list(self.sittings.items()):
            if id in self.cleared and id not in self._in_file and id not in self._unsaved:
                self._drop(id)
            elif lacking := [each for each in sitting.events if (id, each.id) not in stored]:
                self._unsaved[id] = lacking

    def _take(self, events: Iterable[Event]) -> None:
        work: list[Event] = []
        for event in events:
            if isinstance(event, Cleared):
                self.cleared.add(event.sitting)
            else:
                work.append(event)
        for theirs in sittings_in(work):
            sitting = self.sittings.pop(theirs.id, theirs)
            sitting.merge(theirs.events)
            self.sittings[sitting.id] = sitting
            self._in_file.add(sitting.id)

    def _write(self) -> None:
        for id in self._due():
            self._join_to_namesake(self.sittings[id])
        due = self._due()
        if self._file.can_grow and not self._is_outdated:
            self._file.append(encode(event) for id in due for event in self._unsaved[id])
        else:
            self._rewrite()
        for id in due:
            self._unsaved.pop(id, None)
            self._in_file.add(id)

    def _rewrite(self, without: str = "") -> None:
        cleared = sorted({*self.cleared, without} - {""})
        events: list[Event] = [Cleared(sitting=id, id="cleared") for id in cleared]
        for id, sitting in self.sittings.items():
            events += sitting.events if id != without and self._is_saved(id) else ()
        self._file.replace(self.assignment.heading.document, map(encode, events))
        self._is_outdated = False

    def _join_to_namesake(self, new: Sitting) -> None:
        """Two widgets may each begin one pupil's work before either has heard of the other."""
        if new.id in self._in_file or new.former_names or new.handed_in:
            return
        stored = (each for each in self.sittings.values() if each.id in self._in_file)
        for other in named(stored, new.name)[:1]:
            if self.assignment.may_join(new, other):
                moved = (
                    replace(e, sitting=other.id) for e in new.events if not isinstance(e, Named)
                )
                self._unsaved.setdefault(other.id, []).extend(other.merge(moved))
                del self.sittings[new.id], self._unsaved[new.id]
