"""Domino Pinochle."""

from ...gamekit import Game
from .round import PinochleRound
from .rules import PinochleRules

GAME = Game(PinochleRules, PinochleRound, folder=__name__)
ORDER = 3
