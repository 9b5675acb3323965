"""What every controller does with a message from the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..core.errors import DominoError
from ..core.languages import ENGLISH, speaking
from ..core.phrases import Phrasebook, said
from .screen import Notice, Screen

say = Phrasebook(__file__)

_Value = TypeVar("_Value")
MOVED_ON = say("That click came after things had moved on, so it was not counted.")


class BadMessage(DominoError):
    def __init__(self) -> None:
        super().__init__(say("That message was not understood, so nothing was changed."))


class Onward(NamedTuple):
    """The way to a course's next item."""

    label: str
    follow: Callable[[], None]


class Controller(ABC):
    """An action in, a screen out. A refused action changes nothing and shows why."""

    # Only screens are in it. All else that a controller holds is the same in every language.
    language = ENGLISH

    def __init__(self) -> None:
        self.revision = 0
        self.notice: Notice | None = None

    def respond(self, message: object) -> Iterator[Screen]:
        """The screens that answer a message. The last is complete without any before it.

        A slow disk must not hold up a person's move, nor a slow bot the saving of it.
        """
        self.receive(message)
        if self.is_thinking:
            yield self.screen() | {"thinking": True}
            self.save()
        self.think()
        self.save()
        yield self.screen()

    def handle(self, message: object) -> None:
        """`respond`, for a caller that wants no screens."""
        self.receive(message)
        self.think()
        self.save()

    def receive(self, message: object) -> None:
        """Act on a message from the browser, whatever it holds."""
        self.clear_notice()
        try:
            if not isinstance(message, dict):
                raise BadMessage
            if self.is_stale(field(message, "revision", int)):
                self.notice = Notice(tone="plain", text=MOVED_ON)
            else:
                self.act(field(message, "type", str), message)
        except DominoError as error:
            self.notice = Notice(tone="wrong", text=str(error))

    def screen(self) -> Screen:
        with speaking(self.language):
            screen = self.draw_screen()
            screen["revision"] = self.revision
            if self.notice:
                screen["notice"] = self.notice
            return said(screen)

    @property
    def is_thinking(self) -> bool:
        """Whether bots have yet to answer a move."""
        return False

    def think(self) -> None:  # noqa: B027 (most have no bots)
        """Let them answer."""

    def save(self) -> None:  # noqa: B027 (most save as they go, or not at all)
        """Bring any save file up to date. A failure is not raised, but told in `save_error`."""

    @property
    def save_path(self) -> Path | None:
        """The file to resume from, if there is one."""
        return None

    @property
    def saves(self) -> bool:
        return bool(self.save_path)

    @property
    def save_error(self) -> str:
        return ""

    @property
    def has_work(self) -> bool:
        """Whether a person has done anything here that they would be sorry to lose."""
        return False

    def is_stale(self, revision: int) -> bool:
        return revision != self.revision

    def changed(self) -> None:
        """Begin a new revision, so that clicks meant for the old one are not counted."""
        self.revision += 1
        self.clear_notice()

    def clear_notice(self) -> None:
        """Drop whatever belonged only to the last action."""
        self.notice = None

    @abstractmethod
    def act(self, kind: str, message: Mapping[str, object]) -> None: ...

    @abstractmethod
    def draw_screen(self) -> Screen: ...


def field(message: Mapping[str, object], name: str, kind: type[_Value]) -> _Value:
    value = message.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadMessage
    return value
