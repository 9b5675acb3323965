"""What a class can be doing, and what the room lends to it."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar

from ..controllers.controller import Controller
from ..controllers.screen import Screen
from ..drawing.scene import Button
from .journal import Journal
from .pupils import Pupil, Pupils

_Value = TypeVar("_Value")


class Entry(TypedDict):
    """A line of a course's contents."""

    section: str
    title: str
    detail: str
    done: bool


class PupilScreen(TypedDict):
    """`kind` is "deck", "question", "board", "replay" or "message", which has no `screen`."""

    kind: str
    # It changes with the controller. An action names the one that it was made on.
    view: str
    name: NotRequired[str]
    title: NotRequired[str]
    text: NotRequired[str]
    buttons: NotRequired[list[Button]]
    contents: NotRequired[list[Entry]]
    screen: NotRequired[Screen]
    # On a board, those that the pupil may make now.
    moves: NotRequired[list[str]]
    warning: NotRequired[str]


class Place(NamedTuple):
    """Where a pupil is. With no controller they see only words, and any buttons."""

    shown: PupilScreen
    controller: Controller | None = None


def message(view: str, title: str, text: str = "") -> Place:
    return Place(PupilScreen(kind="message", view=view, title=title, text=text))


@dataclass
class Shared:
    journal: Journal
    pupils: Pupils
    language: str
    # Have these pupils' screens sent, once all that has happened is stored.
    tell: Callable[[Iterable[Pupil]], None]
    tables: dict[str, Any] = field(default_factory=dict)
    # A thread each, so that neither a bot nor a review holds up the class, or the other.
    bots: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))
    coach: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))


async def aside(lane: ThreadPoolExecutor, work: Callable[[], _Value]) -> _Value:
    return await asyncio.wrap_future(lane.submit(work))


def first_revision() -> int:
    """Later than any before a restart, so that a click on an old screen is not taken for new."""
    return time.time_ns() // 1000


class Activity(ABC):
    """`key` finds it again after a restart."""

    key: str
    title: str
    language: str

    @abstractmethod
    def place_of(self, pupil: Pupil) -> Place: ...

    def act(self, pupil: Pupil, kind: str, action: Mapping[str, object]) -> bool:
        """Take an action that is its own, and no controller's. Returns whether it was."""
        return False

    def acted(self, pupil: Pupil) -> None:  # noqa: B027 (most have nothing to note)
        """A pupil's controller has had an action."""

    @abstractmethod
    def follow_pupils(self) -> None:
        """Somebody has been renamed or removed."""

    def save(self) -> str:
        """Store what is not in the journal. Returns why that failed, if it did."""
        return ""
