"""One pupil's events, and what follows from them whatever the questions are."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from ..authoring.names import pupil_key
from .events import Asked, Copied, Event, HandedIn, Named, OnCard, Played, Reopened, Withdrawn


class Sitting:
    """The same events give the same sitting, in whatever order and however often they come."""

    def __init__(self, id: str = "", events: Iterable[Event] = ()) -> None:
        self.id = id or secrets.token_hex(8)
        self._ids: set[str] = set()
        self._fold([])
        self.merge(events)

    @classmethod
    def begun_by(cls, name: str) -> "Sitting":
        sitting = cls()
        sitting.record([Named(name)])
        return sitting

    def record(self, events: Iterable[Event]) -> list[Event]:
        """Add what has just happened. Returns the events with their ids and order."""
        first = max(time.time_ns() // 10**6, self.events[-1].order + 1 if self.events else 0)
        return self.merge(
            replace(event, sitting=self.id, id=secrets.token_hex(5), order=order)
            for order, event in enumerate(events, first)
        )

    def merge(self, events: Iterable[Event]) -> list[Event]:
        """Returns those that were new."""
        unknown = {event.id: event for event in events if event.id not in self._ids}
        new = sorted(unknown.values(), key=_place)
        self._ids.update(unknown)
        if new and self.events and _place(new[0]) < _place(self.events[-1]):
            self._fold(sorted([*self.events, *new], key=_place))
        else:
            for event in new:
                self._apply(event)
        return new

    def _fold(self, events: list[Event]) -> None:
        # This list only grows. An event that belongs earlier makes a new one.
        self.events: list[Event] = []
        self.names: list[str] = []
        self.questions: dict[str, Asked] = {}
        self.handed_in = ""
        self.actions = self.actions_since_hand_in = 0
        self.is_copied = False
        self.game = Played()
        self._records: dict[str, str] = {}
        for event in events:
            self._apply(event)

    def _apply(self, event: Event) -> None:
        self.events.append(event)
        match event:
            case Named(name=name) if [name] != self.names[-1:]:
                self.names.append(name)
            case Asked():
                self.questions.setdefault(event.card, event)
            case Withdrawn():
                self.questions.pop(event.card, None)
            case OnCard():
                self.actions += 1
                self.actions_since_hand_in += bool(self.handed_in)
            case HandedIn() | Reopened():
                self.handed_in = event.time if isinstance(event, HandedIn) else ""
                self.actions_since_hand_in, self.is_copied = 0, False
            case Copied():
                self.is_copied = True
            case Played():
                self._records[event.id] = (
                    self._records.get(event.since, "")[: event.kept] + event.more
                )
                self.game = event

    @property
    def name(self) -> str:
        return self.names[-1] if self.names else ""

    @property
    def first_name(self) -> str:
        return self.names[0] if self.names else ""

    @property
    def former_names(self) -> list[str]:
        return self.names[:-1]

    @property
    def is_touched(self) -> bool:
        """A name that was only typed is no work."""
        return bool(self.actions or self.handed_in or self.former_names or self.game.id)

    @property
    def game_record(self) -> str:
        return self._records.get(self.game.id, "")

    def game_event(self, record: str, level: str) -> Played:
        kept = len([*takewhile(bool, map(str.__eq__, self.game_record, record))])
        return Played(self.game.id, kept, record[kept:], True, level)

    @property
    def handed_over(self) -> list[Event]:
        """What a hand-in holds."""
        return [event for event in self.events if not isinstance(event, Copied)]

    def holds_all_of(self, other: "Sitting") -> bool:
        return all(event.id in self._ids for event in other.handed_over)


def sittings_in(events: Iterable[Event]) -> list[Sitting]:
    """The one with the latest of these events comes last."""
    own: dict[str, list[Event]] = {}
    for event in events:
        own[event.sitting] = own.pop(event.sitting, [])
        own[event.sitting].append(event)
    return [Sitting(id, events) for id, events in own.items()]


def named(sittings: Iterable[Sitting], name: str) -> list[Sitting]:
    """Those under a name, the latest first."""
    key = pupil_key(name)
    return [each for each in sittings if pupil_key(each.name) == key][::-1]


def _place(event: Event) -> tuple[int, str]:
    return event.order, event.id
