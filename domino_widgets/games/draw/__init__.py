"""Draw dominoes, which is what a game on a line is unless it says otherwise."""

from ...gamekit import Phrasebook
from ...gamekit.line import LineGame, LineRules

say = Phrasebook(__file__)


class DrawRules(LineRules):
    name = "draw"
    title = say.about("the game", "Draw")


GAME = LineGame(DrawRules, folder=__name__)
ORDER = 1
COVER_STEP = 3
BLURB = say("The classic, and the best place to start. Match an end, and draw when you cannot.")
QUIZ_LENGTH = 8
SHORT_MATCH = {"players": 2, "target": 50, "seed": 7}
