"""The lesson that comes with a game, under the house rules of one class."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..core.errors import SetupError, unknown
from ..core.game import Game
from ..core.text import listed
from ..registry import ELSEWHERE, built_in, game_named, game_names
from .deck import Deck, make_lesson
from .deck_file import load_deck, options_followed


def game_taught(name: str) -> Game:
    if name.strip().lower() not in game_names():
        if name.lower().endswith(".toml"):
            raise SetupError(f"To open a file, write dw.Lesson.load({name!r}).")
        raise SetupError(f"{unknown('lesson', name, game_names())} {ELSEWHERE}")
    return game_named(name)


@lru_cache(maxsize=32)
def lesson_options(game: Game) -> tuple[str, ...]:
    """The options that its lesson can follow. Generated questions follow them all."""
    return options_followed(game.lesson) if game.lesson else tuple(game.rules.option_names())


def lesson_of(game: Game, options: Mapping[str, Any]) -> Deck:
    followed = lesson_options(game)
    for name in options:
        if name not in followed:
            can = f"It can follow {listed(followed)}" if followed else "It takes no house rules"
            raise SetupError(f"The {game.title} lesson cannot follow {name}. {can}.")
    chosen, usual = game.rules.with_options(**options).options, game.usual_rules.options
    # In set positions a usual value changes nothing, so it must not part a learner from a save.
    changed = sorted(name for name in options if chosen[name] != usual[name] or not game.lesson)
    return _lesson_under(game, tuple((name, chosen[name]) for name in changed))


@lru_cache(maxsize=32)
def _lesson_under(game: Game, house_rules: tuple[tuple[str, Any], ...]) -> Deck:
    """A game with no lesson of its own is taught by one question on each topic."""
    if not game.lesson:
        mix = [{"topic": game.name, "count": len(game.mix) or 1, **dict(house_rules)}]
        return make_lesson(mix, title=f"Learn {game.title}", seed=0)
    deck = load_deck(game.lesson, "lesson", {}, dict(house_rules))
    stated = "".join(f" {name}={value}" for name, value in house_rules)
    # Only the package's own words may change under a learner's saved work.
    for number, card in enumerate(deck.cards_for() if built_in(game.name) else (), 1):
        card.lesson_step = f"{game.name} step {number}{stated}"
    return deck
