"""Starting a round: shuffled, exactly dealt, or from a position."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from ..core.dice import Dice, Seed, settle_seed
from ..core.errors import SetupError, quoted, unknown
from ..core.round import Round
from ..core.rules import Rules, read_hands
from ..core.text import counted
from ..core.tiles import Tile, Tiles
from .games import game_named

Written = str | Iterable[Tile | str]


def deal(
    game: str,
    players: int | None = None,
    *,
    seed: Seed | None = None,
    hands: Sequence[Written] | None = None,
    boneyard: Written | None = None,
    **options: Any,
) -> Round:
    """A new round: shuffled by `seed`, or with exactly these `hands`.

    Without `boneyard`, the rest of the set is shuffled into it. With it, tiles named nowhere
    are out of play and hands may be any size. Further keywords are the game's options.
    """
    kind = game_named(game)
    read = None if hands is None else read_hands(hands)
    rules, keywords = _settle(kind, players, read, options, kind.deal_keywords)
    dice = round_dice(settle_seed(seed), 1)
    if read is None:
        if boneyard is not None:
            raise SetupError("A boneyard can only be given together with hands.")
        dealt = rules._shuffled(dice, **keywords)
        return dealt if seed is not None else left_to_chance(dealt, keywords)
    dealt = rules._arranged(read, boneyard, dice, **keywords)
    for seat, hand in enumerate(read):
        if boneyard is None and len(hand) != rules.tiles_each:
            raise SetupError(
                f"Hand {seat} has {counted(len(hand), 'tile')}, but {rules.players} players take "
                f"{rules.tiles_each} each. For hands of other sizes, give the boneyard too."
            )
    return dealt if seed is not None else left_to_chance(dealt, keywords, read, boneyard)


def position(
    game: str,
    *,
    hands: Sequence[Written] | None = None,
    boneyard: Written | None = None,
    seed: Seed | None = None,
    players: int | None = None,
    **options: Any,
) -> Round:
    """A round in mid-play, such as `position("draw", line="5-4 4-4", hands=["3-4", "6-6"])`."""
    kind = game_named(game)
    read = read_hands(hands)
    allowed = kind.deal_keywords + kind.position_keywords
    rules, keywords = _settle(kind, players, read, options, allowed)
    dealt = rules._arranged(read, boneyard, round_dice(settle_seed(seed), 1), **keywords)
    return dealt if seed is not None else left_to_chance(dealt, keywords, read, boneyard)


def left_to_chance(
    dealt: Round, keywords: Mapping[str, object], hands: object = None, boneyard: object = None
) -> Round:
    """Note what the author of a new, unseeded round gave, unless that was every tile."""
    if boneyard is not None:
        return dealt
    given = {name for name, value in keywords.items() if value is not None}
    return dealt._mark_as_chance(given if hands is None else given | {"hands"})


def rules_for(game: str, players: int | None, options: dict[str, Any]) -> Rules:
    """A game's rules with these options, none of which may describe a single round."""
    return _settle(game_named(game), players, None, options, ())[0]


def round_dice(seed: Seed, number: int) -> Dice:
    """The shuffle for one round of a match. A lone deal is its first round."""
    return Dice(seed, "round", number)


def _settle(
    kind: type[Rules],
    players: int | None,
    hands: Sequence[Tiles] | None,
    options: dict[str, Any],
    round_keywords: tuple[str, ...],
) -> tuple[Rules, dict[str, Any]]:
    """Split a user's keywords into the match's rules and what describes this one round."""
    if not options and hands is None and players is None:
        return _usual(kind), {}
    rule_names = [field.name for field in fields(kind)]
    for name in options:
        if name not in rule_names and name not in round_keywords:
            known = [
                *rule_names,
                *round_keywords,
                "seed",
                *["hands", "boneyard"] * bool(round_keywords),
            ]
            raise unknown(f"{kind.title} option", name, known)
    chosen = {name: value for name, value in options.items() if name in rule_names}
    if hands is not None:
        if players not in (None, len(hands)):
            raise SetupError(
                f"There are {counted(len(hands), 'hand')}, but players is {quoted(players)}."
            )
        players = len(hands)
    if players is not None:
        chosen["players"] = players
    keywords = {name: options[name] for name in round_keywords if options.get(name) is not None}
    return kind._chosen(**chosen), keywords


@cache
def _usual(kind: type[Rules]) -> Rules:
    return kind._chosen()
