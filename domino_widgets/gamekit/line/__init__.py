"""Games played on a line, as Draw is. A variant is a subclass of `LineRules` in a `LineGame`."""

from functools import partial
from typing import Any

from ...core.game import Game
from .line import Laid, Line, Table, read_line
from .round import LineRound, plays_as_usual
from .rules import LineRules
from .seen import LineSeen

__all__ = ["Laid", "Line", "LineGame", "LineRound", "LineRules", "LineSeen", "Table", "read_line"]


class LineGame(Game):
    """A game whose round, view, advisor, topics and card are the line's own, unless given.

    >>> from domino_widgets.gamekit.line import LineGame, LineRules
    >>> class DrawOne(LineRules):
    ...     name, title, draw_limit = "draw-one", "Draw One", 1
    >>> game = dw.register(LineGame(DrawOne))
    >>> dw.Board("draw-one")
    <Board: Draw One; You, Bot>
    """

    rules: type[LineRules]

    def __init__(
        self, rules: type[LineRules], round: type[LineRound] = LineRound, **parts: Any
    ) -> None:
        super().__init__(rules, round, **parts)

    def usual(self, part: str) -> Any:
        if part == "rules_card":
            from .rules_card import usual_card

            return partial(usual_card, self.round)
        rules = self.rules.with_options()
        if part == "view":
            from .view import CountingView, LineView

            return CountingView if rules.scores_in_play else LineView
        if part == "advisor":
            from .advisor import CountingAdvisor, LineAdvisor

            return CountingAdvisor if rules.scores_in_play else LineAdvisor
        if not plays_as_usual(self.round):
            return []
        from .topics import topics_for

        return topics_for(rules)
