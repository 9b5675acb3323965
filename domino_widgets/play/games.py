"""The list of games."""

from dataclasses import fields

from ..core.errors import unknown
from ..core.rules import Rules
from ..games.block.rules import BlockRules
from ..games.draw.rules import DrawRules
from ..games.fives.rules import FivesRules
from ..games.pinochle.rules import PinochleRules
from ..games.spinners.rules import SpinnersRules

_GAMES = (DrawRules, SpinnersRules, PinochleRules, BlockRules, FivesRules)
GAMES: dict[str, type[Rules]] = {game.name: game for game in _GAMES}


def game_named(name: object) -> type[Rules]:
    if isinstance(name, str) and name.strip().lower() in GAMES:
        return GAMES[name.strip().lower()]
    raise unknown("game", name, GAMES)


def game_keywords() -> list[str]:
    """Every keyword that a deal of some game takes."""
    names = ["hands", "boneyard"]
    for game in GAMES.values():
        names += [*(field.name for field in fields(game)), *game.deal_keywords]
    return list(dict.fromkeys(names))
