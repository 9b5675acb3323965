"""Spinners."""

from ...gamekit import Game
from .round import SpinnersRound
from .rules import SpinnersRules

GAME = Game(SpinnersRules, SpinnersRound, folder=__name__)
ORDER = 2
