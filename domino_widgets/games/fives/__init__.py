"""All Fives."""

from ...gamekit import Phrasebook
from ...gamekit.line import LineGame
from .round import FivesRound
from .rules import FivesRules

say = Phrasebook(__file__)

GAME = LineGame(FivesRules, FivesRound, folder=__name__)
ORDER = 3
COVER_STEP = 5
BLURB = say("Score as you play, by making the ends add up to 5, 10 or 15.")
QUIZ_LENGTH = 9
SHORT_MATCH = {"target": 100, "seed": 3}
