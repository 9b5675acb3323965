"""Who is in a room. A device holds its seat by a secret, of which only a digest is kept."""

import asyncio
import hashlib
import secrets
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ..authoring.names import checked_name, pupil_key
from ..core.errors import SetupError, unknown
from ..core.phrases import Phrasebook
from ..core.text import printable
from ..drawing.view import YOU
from ..storage.documents import Document, part
from .journal import Journal
from .limits import ACTIONS, MAX_PUPILS, RateLimit
from .wire import Message

say = Phrasebook(__file__)

_MOST_KNOCKS, _KNOCK_SECONDS = 30, 120
# A phone that has gone to sleep is still in the room.
_AWAY_SECONDS = 300


class Link(Protocol):
    """A connection to one page."""

    def send(self, message: Message) -> None: ...

    def refuse(self, refusal: "Refusal") -> None: ...


class Refusal(SetupError):
    """Why a device is not let in. `kind` tells its page what to ask for next."""

    def __init__(self, kind: str, text: str) -> None:
        super().__init__(text)
        self.kind = kind


@dataclass(eq=False)
class Pupil:
    id: str
    name: str = ""
    # Empty for one who was removed. Their work is kept, and so their name stays taken.
    key: str = ""
    links: list[Link] = field(default_factory=list)
    left_at: float = -float("inf")
    acted_at: float = field(default_factory=time.monotonic)
    rate: RateLimit = field(default_factory=lambda: RateLimit(*ACTIONS))
    # The ids of their latest actions, so that one that is sent again counts once.
    done: deque[str] = field(default_factory=lambda: deque(maxlen=ACTIONS[0]))
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_present(self) -> bool:
        return bool(self.links) or time.monotonic() - self.left_at < _AWAY_SECONDS

    @property
    def at_table(self) -> str:
        """On a board, "You" is whoever is looking."""
        return f"“{self.name}”" if self.name == YOU else self.name


class Knock(NamedTuple):
    """Another device asks for a pupil's seat. Its page shows `tag`, as does the teacher's."""

    pupil: Pupil
    tag: str
    time: float


class Pupils:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.by_id: dict[str, Pupil] = {}
        self._knocks: dict[str, Knock] = {}
        for entry in journal.about("pupils"):
            self._take_in(entry)

    def _take_in(self, entry: Document) -> Pupil:
        id = part(entry, "id", str)
        pupil = self.by_id.setdefault(id, Pupil(id))
        pupil.name, pupil.key = part(entry, "name", str), part(entry, "key", str)
        return pupil

    def _record(self, id: str, name: str, key: str) -> Pupil:
        return self._take_in(self._journal.add("pupils", id=id, name=name, key=key))

    def __iter__(self) -> Iterator[Pupil]:
        return (each for each in self.by_id.values() if each.key)

    @property
    def locked(self) -> bool:
        return self._journal.value("locked", False)

    def lock(self, locked: bool) -> None:
        self._journal.set("locked", locked)

    def holding(self, secret: str) -> Pupil | None:
        key = _digest(secret)
        return next((each for each in self if each.key == key), None)

    def named(self, name: object) -> Pupil:
        pupil = self._namesake(name) if isinstance(name, str) else None
        if not (pupil and pupil.key):
            if not any(self):
                raise SetupError("Nobody has joined the room yet.")
            raise unknown("pupil", name, [each.name for each in self])
        return pupil

    def join(self, typed: object, secret: str) -> Pupil:
        name, key = _checked(typed), _digest(secret)
        if pupil := self._namesake(name):
            raise self._knock(pupil, key)
        if self.locked:
            raise Refusal("name", say("This room is locked. Ask your teacher to unlock it."))
        if sum(1 for _ in self) >= MAX_PUPILS:
            raise Refusal("name", say("This room is full: it takes {most}.", most=MAX_PUPILS))
        return self._record(secrets.token_hex(8), name, key)

    def _knock(self, pupil: Pupil, key: str) -> Refusal:
        self._knocks = self.knocks
        tag = f"{int(key, 16) % 1000:03}"
        if key in self._knocks or len(self._knocks) < _MOST_KNOCKS:
            self._knocks[key] = Knock(pupil, tag, time.monotonic())
        return Refusal(
            "taken",
            say(
                "The name {name} is taken. If that is you, ask your teacher to allow number {tag}. "
                "If you are another {name}, add something to tell you apart.",
                name=pupil.name,
                tag=tag,
            ),
        )

    @property
    def knocks(self) -> dict[str, Knock]:
        """Those still waiting, by the key that would get the seat."""
        since, keys = time.monotonic() - _KNOCK_SECONDS, {each.key for each in self}
        return {k: each for k, each in self._knocks.items() if each.time > since and k not in keys}

    def asking_for(self, name: str) -> str:
        """The key of the one device that asks for this pupil's seat."""
        pupil = self._namesake(checked_name(name))
        keys = [key for key, each in self.knocks.items() if each.pupil is pupil]
        if not keys:
            raise SetupError(f"No device is asking to be {name}. Have them type that name first.")
        if len(keys) > 1:
            raise SetupError(f"Several devices ask to be {name}. Choose by number, in the widget.")
        return keys[0]

    def allow(self, key: str) -> Pupil:
        """Move a seat to the device that asked for it."""
        if not (knock := self.knocks.get(key)):
            raise SetupError(say("That device has stopped asking. Have it try again."))
        self._send_away(knock.pupil, say("Your seat has moved to another device."))
        return self._record(knock.pupil.id, knock.pupil.name, key)

    def dismiss(self, key: str) -> None:
        self._knocks.pop(key, None)

    def rename(self, pupil: Pupil, typed: object) -> None:
        name = _checked(typed)
        if self._namesake(name) not in (None, pupil):
            raise SetupError(say("Another pupil has had the name {name}.", name=name))
        self._record(pupil.id, name, pupil.key)

    def remove(self, pupil: Pupil) -> None:
        self._record(pupil.id, pupil.name, "")
        self._send_away(pupil, say("Your teacher has taken you out of the room."))

    def _send_away(self, pupil: Pupil, why: str) -> None:
        for link in list(pupil.links):
            link.refuse(Refusal("out", why))

    def _namesake(self, name: str) -> Pupil | None:
        key = pupil_key(name)
        return next((each for each in self.by_id.values() if pupil_key(each.name) == key), None)


def _checked(name: object) -> str:
    return checked_name(printable(checked_name(name)))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()[:32]
