"""Mexican Train."""

from ...gamekit import Game, Phrasebook
from .round import TrainRound
from .rules import TrainRules

say = Phrasebook(__file__)

GAME = Game(TrainRules, TrainRound, folder=__name__)
ORDER = 6
COVER_STEP = 6
BLURB = say("Build your own train from a big set, and play on the others when they stall.")
QUIZ_LENGTH = 9
SHORT_MATCH = {"players": 4, "match_rounds": 3, "seed": 7}
