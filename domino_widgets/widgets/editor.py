"""A table on which a position is set up by hand."""

from typing import Any

import traitlets

from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH
from ..core.round import Round
from ..editing.controller import EditorController
from ..editing.copying import python_code
from ..editing.draft import Draft
from ..frontend.assets import built, kit
from ..registry import game_named
from .keywords import widget_keywords
from .static import Publishable


class Editor(Publishable):
    """Set up a position by moving tiles to the line, the hands and the boneyard.

    `game` is a game's name, or a round to start from. `present` draws it large, for a projector.
    `language` is a code such as "es". Further keywords are the game's options.

    >>> editor = dw.Editor(dw.position("draw", line="5-4", hands=["2-5", "6-6"], boneyard=""))
    >>> editor.faults, editor.position.ends
    ([], (5, 4))
    >>> print(editor.code)
    dw.position("draw", line="5-4", hands=["2-5", "6-6"], boneyard="")
    """

    _controller: EditorController
    _esm, _css = built("editor.js"), built("editor.css")
    _kit = traitlets.Dict(kit("editor")).tag(sync=True)

    position = traitlets.Any(help="The round, or None while there are faults. Set it to edit one.")

    def __init__(
        self,
        game: str | Round = "draw",
        players: int | None = None,
        *,
        present: bool = False,
        language: str = ENGLISH,
        **options: Any,
    ) -> None:
        if isinstance(game, str):
            rules = game_named(game).rules
            own = widget_keywords(Editor, options, [*rules.option_names(), *rules.deal_keywords])
            start: Draft | Round = Draft.empty(game, players, options)
        else:
            start, own = _checked(game), widget_keywords(Editor, options)
            if options or players not in (None, game.rules.players):
                raise SetupError("A round already has its players and options.")
        super().__init__(EditorController(start), present, language, **own)

    @property
    def faults(self) -> list[str]:
        """All that keeps the tiles from being a position, a sentence for each."""
        return [*map(str.__str__, self._said(self._controller.draft.faults))]

    @property
    def code(self) -> str:
        """One Python expression that gives the position. It raises an error while it has faults."""
        return python_code(self._controller.draft)

    def _observable(self) -> dict[str, object]:
        return {"position": self._controller.draft.position}

    @traitlets.validate("position")
    def _start_from(self, proposal: Any) -> Round | None:
        if proposal.value is not self._controller.draft.position:
            self._controller.load(_checked(proposal.value))
            self._send_screen()
        return self._controller.draft.position

    def __repr__(self) -> str:
        return f"<Editor: {self._controller.draft.rules.title}>"


def _checked(played: object) -> Round:
    if not isinstance(played, Round):
        raise SetupError(
            f"An editor starts from a round, such as board.match.round, not {quoted(played)}."
        )
    return played
