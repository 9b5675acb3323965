"""All Fives."""

from ...gamekit.line import LineGame
from .round import FivesRound
from .rules import FivesRules

GAME = LineGame(FivesRules, FivesRound, folder=__name__)
ORDER = 5
