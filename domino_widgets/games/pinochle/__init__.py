"""Domino Pinochle."""

from ...gamekit import Game, Phrasebook
from .round import PinochleRound
from .rules import PinochleRules

say = Phrasebook(__file__)

GAME = Game(PinochleRules, PinochleRound, folder=__name__)
ORDER = 5
COVER_STEP = 11
BLURB = say("A card game played with tiles. Show melds, then take tricks.")
QUIZ_LENGTH = 10
SHORT_MATCH = {"target": 60, "seed": 7}
