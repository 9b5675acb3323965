"""What every controller does with a message from the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TypeVar

from ..core.errors import DominoError
from ..core.languages import ENGLISH, speaking
from ..core.phrases import Phrasebook, said
from .screen import Notice, Screen

say = Phrasebook(__file__)

_Value = TypeVar("_Value")


class BadMessage(DominoError):
    def __init__(self) -> None:
        super().__init__(say("That message was not understood, so nothing was changed."))


class Controller(ABC):
    """An action in, a screen out. A refused action changes nothing and shows why."""

    # Only screens are in it. All else that a controller holds is the same in every language.
    language = ENGLISH

    def __init__(self) -> None:
        self.revision = 0
        self.notice: Notice | None = None
        self.show_early: Callable[[], None] | None = None
        self._thinking = False

    def respond(self, message: object, show_early: Callable[[], None] | None) -> None:
        """`handle`, calling `show_early` if there is a move to show before the bots think.

        The screen is then marked `thinking`. The last screen is complete without that one.
        """
        is_move = isinstance(message, dict) and message.get("type") == "move"
        self.show_early = show_early if is_move else None
        try:
            self.handle(message)
        finally:
            self.show_early = None

    def before_thinking(self) -> bool:
        """Show a person's move, once. Returns whether a viewer now waits for the rest."""
        if show := self.show_early:
            self.show_early, self._thinking = lambda: None, True
            try:
                show()
            finally:
                self._thinking = False
        return show is not None

    def handle(self, message: object) -> None:
        """Act on a message from the browser, whatever it holds."""
        self.clear_notice()
        try:
            if not isinstance(message, dict):
                raise BadMessage
            if self.is_stale(field(message, "revision", int)):
                stale = say("That click came after things had moved on, so it was not counted.")
                self.notice = Notice(tone="plain", text=stale)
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
            if self._thinking:
                screen["thinking"] = True
            return said(screen)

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
