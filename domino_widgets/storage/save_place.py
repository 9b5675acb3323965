"""Where a widget saves: a file that others may share, and what to say when that goes wrong."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from ..core.errors import DominoError, SetupError, quoted
from ..core.phrases import Phrasebook, reworked
from .documents import Document, digest
from .files import path_of, reason, remove_old_drafts
from .lite_drive import check_lasting, forget_deleted
from .locks import locked

say = Phrasebook(__file__)

_KINDS = {
    "board": say.about("what a file holds work on", "a board"),
    "lesson": say.about("what a file holds work on", "a lesson"),
    "quiz": say.about("what a file holds work on", "a quiz"),
    "practice": say.about("what a file holds work on", "a practice"),
}


class SavePlace:
    """`retry` writes what its owner has not yet saved."""

    # Running a cell again makes a new widget, and what the old one could not save must survive it.
    _failing: ClassVar[list["SavePlace"]] = []

    def __init__(self, path: object, retry: Callable[[], object]) -> None:
        self._shown = path_of("save", path)
        # A notebook may change its working folder later.
        self.path = Path(os.path.realpath(self._shown))
        self._retry, self.trouble = retry, ""

    @contextmanager
    def opening(self) -> Iterator[None]:
        """For resuming. A file that does not fit is refused, and left alone."""
        self._retry_others()
        try:
            remove_old_drafts(self.path.parent)
            yield
        except (DominoError, OSError) as error:
            raise SetupError(
                f"{self._shown} cannot be used for saving. {error} It has not been changed. "
                "Give save= another name, or move that file."
            ) from None

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """A failure inside is not raised, but told in `trouble`."""
        try:
            forget_deleted(self.path)
            yield
            self.trouble = ""
        except (DominoError, OSError) as error:
            self.trouble = say(
                "Your work is not being saved to {file}. {cause}. "
                "It is kept here for now, and each click tries to save it again.",
                file=str(self._shown),
                cause=reworked(reason(error), str.rstrip, "."),
            )
        others = [each for each in self._failing if each is not self]
        self._failing[:] = [*others, *[self] * bool(self.trouble)]
        if not self.trouble:
            self._retry_others()

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        check_lasting(self.path)
        with locked(self.path):
            yield

    def _retry_others(self) -> None:
        waiting = [each for each in self._failing if each.path == self.path]
        self._failing[:] = [each for each in self._failing if each not in waiting]
        for each in waiting:
            each._retry()


def check_kind(document: Document, kind: str) -> None:
    if (found := document["kind"]) != kind:
        held, wanted = _KINDS.get(found, quoted(found)), _KINDS[kind]
        raise SetupError(say("It holds work on {held}, not {wanted}.", held=held, wanted=wanted))


def is_folder(save: object) -> bool:
    path = path_of("save", save)
    written_as_folder = isinstance(save, str) and save.endswith(("/", os.sep))
    return os.path.isdir(path) or (written_as_folder and not os.path.exists(path))  # noqa: PTH110, PTH112


def file_for(save: object, game: str, kind: str, identity: object) -> Path:
    """The file that `save=` means. In a folder, each lesson, quiz and board has one of its own."""
    path = path_of("save", save)
    return path / f"{game}-{kind}-{digest(identity)[:8]}.json" if is_folder(save) else path
