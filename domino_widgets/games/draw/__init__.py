"""Draw dominoes, which is what a game on a line is unless it says otherwise."""

from ...gamekit.line import LineGame, LineRules


class DrawRules(LineRules):
    name = "draw"
    title = "Draw"


GAME = LineGame(DrawRules, folder=__name__)
ORDER = 1
