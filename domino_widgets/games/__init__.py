"""The names of the games that can be played: those built in, installed or registered.

>>> dw.games()[0], "spinners" in dw.games()
('draw', True)
"""

import sys
from types import ModuleType
from typing import cast

from .. import registry


# Each folder here is a built-in game. Importing one makes `dw.games` this package, whatever it was
# before, so it is the package that has to answer `dw.games()`.
class _Games(ModuleType):
    def __call__(self) -> list[str]:
        return [game.name for game in registry.games()]


games = cast(_Games, sys.modules[__name__])
games.__class__ = _Games
