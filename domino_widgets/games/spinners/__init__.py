"""Spinners."""

from ...gamekit import Phrasebook
from ...gamekit.branching import BranchingGame
from .rules import SpinnersRules

say = Phrasebook(__file__)

GAME = BranchingGame(SpinnersRules, folder=__name__)
ORDER = 4
COVER_STEP = 10
BLURB = say("A big set with wild stars, and a table that branches at every double.")
QUIZ_LENGTH = 10
SHORT_MATCH = {"players": 3, "match_rounds": 2, "seed": 7}
