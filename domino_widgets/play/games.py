"""The list of games. Each is loaded when first named."""

from dataclasses import fields
from functools import cache
from importlib import import_module

from ..core.errors import unknown
from ..core.rules import Rules

GAMES = ("draw", "spinners", "pinochle", "block", "fives")


def game_named(name: object) -> type[Rules]:
    if isinstance(name, str) and name.strip().lower() in GAMES:
        return _loaded(name.strip().lower())
    raise unknown("game", name, GAMES)


@cache
def _loaded(name: str) -> type[Rules]:
    module = import_module(f"..games.{name}.rules", __package__)
    rules: type[Rules] = getattr(module, f"{name.title()}Rules")
    return rules


def game_keywords() -> list[str]:
    """Every keyword that a deal of some game takes."""
    return list(dict.fromkeys(name for game in GAMES for name in keywords_of(game)))


def keywords_of(game: object) -> list[str]:
    """Every keyword that a deal of this game takes."""
    kind = game_named(game)
    return ["hands", "boneyard", *(field.name for field in fields(kind)), *kind.deal_keywords]
