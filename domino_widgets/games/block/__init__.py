"""Block dominoes: Draw, with nothing ever drawn."""

from ...gamekit import Phrasebook
from ...gamekit.line import LineGame, LineRules

say = Phrasebook(__file__)


class BlockRules(LineRules):
    name = "block"
    title = say.about("the game", "Block")
    draw_limit = 0


GAME = LineGame(BlockRules, folder=__name__)
ORDER = 2
COVER_STEP = 2
BLURB = say("The simplest game. Nobody draws, so every pass is a clue.")
QUIZ_LENGTH = 6
SHORT_MATCH = {"teams": True, "hand_size": 7, "target": 50, "seed": 3}
