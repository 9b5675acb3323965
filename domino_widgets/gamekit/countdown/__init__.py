"""Games whose rounds count down from the highest double, and whose lowest total wins.

A player who is stuck draws one tile and then passes, and a double may be owed tiles before play
goes on. A game supplies its own table. `gamekit.branching` has one that is ready-made.
"""

from .layout import must_match
from .round import CountdownRound, CountdownState
from .rules import CountdownRules
from .seen import CountdownSeen

__all__ = ["CountdownRound", "CountdownRules", "CountdownSeen", "CountdownState", "must_match"]
