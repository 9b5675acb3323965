"""The lessons that come with a game, under the house rules of one class."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..cards.card import Card
from ..core.errors import SetupError, unknown
from ..core.game import Game
from ..core.phrases import Phrasebook
from ..core.text import listed
from ..registry import ELSEWHERE, built_in, game_named, game_names
from .deck import Deck, make_lesson
from .deck_file import load_deck, options_followed

say = Phrasebook(__file__)


def further_lessons(game: Game) -> dict[str, str]:
    """The files of a built-in game's other lessons, by names such as "draw/reading-the-table"."""
    if not (game.lesson and built_in(game.name)):
        return {}
    first = Path(game.lesson)
    files = sorted(set(first.parent.glob("*.toml")) - {first})
    return {f"{game.name}/{file.stem}": str(file) for file in files}


def game_taught(name: str) -> Game:
    game, slash, _ = _tidied(name).partition("/")
    further = further_lessons(game_named(game)) if game in game_names() else {}
    if game in game_names() and (not slash or _tidied(name) in further):
        return game_named(game)
    if name.lower().endswith(".toml"):
        raise SetupError(f"To open a file, write dw.Lesson.load({name!r}).")
    error = unknown("lesson", name, [*game_names(), *further])
    raise error if game in game_names() else SetupError(f"{error} {ELSEWHERE}")


@lru_cache(maxsize=32)
def lesson_options(game: Game, name: str) -> tuple[str, ...]:
    """The options that its lesson can follow. Generated questions follow them all."""
    file = further_lessons(game).get(_tidied(name), game.lesson)
    return options_followed(file) if file else tuple(game.rules.option_names())


def lesson_of(game: Game, options: Mapping[str, Any], name: str = "") -> Deck:
    """The game's first lesson, unless `name` is that of a further one."""
    followed = lesson_options(game, name)
    for option in options:
        if option not in followed:
            can = f"It can follow {listed(followed)}" if followed else "It takes no house rules"
            raise SetupError(f"The {game.title} lesson cannot follow {option}. {can}.")
    rules = game.rules.with_options(**options)
    # In set positions a usual value changes nothing, so it must not part a learner from a save.
    changed = sorted(each for each in options if each in rules.unusual_options() or not game.lesson)
    house_rules = tuple((each, rules.options[each]) for each in changed)
    return _lesson_under(game, _tidied(name) or game.name, house_rules)


def glimpse_of(game: Game, name: str = "", step: int = 1) -> tuple[str, Card]:
    """A lesson's title and one of its steps, without the cost of setting up all the others."""
    if file := further_lessons(game).get(name, game.lesson):
        deck = load_deck(file, "lesson", {}, translated=True, only_step=step)
        return deck.title, deck.cards_for()[0]
    deck = lesson_of(game, {})
    return deck.title, deck.cards_for()[step - 1]


@lru_cache(maxsize=32)
def _lesson_under(game: Game, name: str, house_rules: tuple[tuple[str, Any], ...]) -> Deck:
    """A game with no lesson of its own is taught by one question on each topic."""
    if not game.lesson:
        mix = [{"topic": game.name, "count": len(game.mix) or 1, **dict(house_rules)}]
        return make_lesson(mix, title=say("Learn {game}", game=game.title), seed=0)
    file = further_lessons(game).get(name, game.lesson)
    deck = load_deck(file, "lesson", {}, dict(house_rules), translated=True)
    stated = "".join(f" {option}={value}" for option, value in house_rules)
    # Only the package's own words may change under a learner's saved work.
    for number, card in enumerate(deck.cards_for() if built_in(game.name) else (), 1):
        card.lesson_step = f"{name} step {number}{stated}"
    return deck


def _tidied(name: str) -> str:
    return name.strip().lower()
