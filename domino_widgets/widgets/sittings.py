"""What lessons, quizzes and practice share: a save file and, for some, a name and a hand-in."""

import os
from pathlib import Path
from typing import Any, Literal

import traitlets

from ..core.errors import SetupError
from ..frontend.assets import built, kit
from ..registry import game_named, game_names
from ..storage.files import PathLike, path_of
from ..storage.pasted import to_paste
from ..teaching.sitting_controller import SittingController
from ..work.hand_in import check_may_write, write_receipt
from .exportable import Exportable

Save = PathLike | Literal[False] | None


class SittingWidget(Exportable):
    _controller: SittingController
    _esm, _css = built("deck.js"), built("quiz.css")
    _kit = traitlets.Dict(kit("deck")).tag(sync=True)

    def _catch_up(self) -> None:
        revision = self._controller.revision
        self._controller.catch_up()
        if self._controller.revision != revision:
            self._publish()

    def _is_save_file(self, path: Path) -> bool:
        place = self._controller.store.place
        return bool(place and place.path == Path(os.path.realpath(path)))

    def _export_path(self, path: PathLike) -> Path:
        target = path_of("path", path)
        if self._is_save_file(target):
            raise SetupError(f"{target} is where this work is saved. Name another file.")
        return target


class NamedWidget(SittingWidget):
    name = traitlets.Unicode(help="The learner's name, in work that is handed in.")
    handed_in = traitlets.Bool(read_only=True, help="Whether all the work has been handed in.")

    def hand_in(self, path: PathLike | None = None) -> str:
        """Hand in as the button does. Returns the text to paste, and writes any `path`.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> text = quiz.hand_in("ana.json")
        >>> quiz.handed_in
        True
        """
        controller, target = self._controller, None if path is None else path_of("path", path)
        is_own = bool(target and self._is_save_file(target))
        if target and not is_own:
            check_may_write(target)
        document = controller.hand_in(copied=not target)
        try:
            if target and not is_own:
                write_receipt(target, controller.store.assignment.heading, controller.sitting)
                controller.note_copied()
        finally:
            self._publish()
        if is_own and self.save_error:
            raise SetupError(self.save_error)
        return to_paste(document)

    def correct_name(self, name: str) -> None:
        """Change the name on this work. Setting `name` turns to another learner's instead.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> quiz.correct_name("Ana Ruiz")
        >>> quiz.name
        'Ana Ruiz'
        """
        self._controller.rename(name)
        self._publish()

    def clear(self) -> None:
        """Take this learner's handed-in work out of the widget and its save file, for good.

        >>> quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True, name="Ana")
        >>> text = quiz.hand_in("ana.json")
        >>> quiz.clear()
        >>> quiz.name
        ''
        """
        try:
            self._controller.clear()
        finally:
            self._publish()

    def _observable(self) -> dict[str, object]:
        paper = self._controller.paper
        return super()._observable() | {
            "name": paper.sitting.name,
            "handed_in": bool(paper.handed_in),
        }

    @traitlets.validate("name")
    def _sign(self, proposal: Any) -> str:
        if proposal.value != self._controller.sitting.name:
            self._controller.sign(proposal.value)
        return self._controller.sitting.name

    @traitlets.observe("name")
    def _show_their_questions(self, change: Any) -> None:
        self._publish()


def options_for(questions: object) -> list[str] | None:
    """The options of the one game that is asked about, if there is just one."""
    game = questions.partition("/")[0] if isinstance(questions, str) else None
    return game_named(game).rules.option_names() if game in game_names() else None
