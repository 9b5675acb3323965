"""Starting a round: shuffled, exactly dealt, or from a position."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..core.deal import Deal, read_hands
from ..core.errors import SetupError, quoted, switch, unknown
from ..core.game import Game
from ..core.moves import DRAW, PASS
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..core.text import counted
from ..core.tiles import Tile, Tiles
from ..registry import game_named, until_games_change

Written = str | Iterable[Tile | str]
_PLAIN = {int, bool, str, type(None)}


def deal(
    game: str,
    players: int | None = None,
    *,
    seed: Seed | None = None,
    hands: Sequence[Written | int] | None = None,
    boneyard: Written | None = None,
    **options: Any,
) -> Round:
    """A new round: shuffled by `seed`, or with exactly these `hands`.

    Without `boneyard`, the rest of the set is shuffled into it. With it, tiles named nowhere
    are out of play and hands may be any size. Further keywords are the game's options.

    >>> r = dw.deal("draw", players=2, seed=7)
    >>> [len(hand) for hand in r.hands], len(r.boneyard)
    ([7, 7], 14)
    >>> r == dw.deal("draw", seed=7)
    True
    """
    return dealt(game, players, settle_seed(seed), seed is None, hands, boneyard, **options)


def dealt(
    game: str,
    players: int | None,
    seed: Seed,
    by_chance: bool,
    /,
    hands: Sequence[Written | int] | None = None,
    boneyard: Written | None = None,
    **options: Any,
) -> Round:
    """As `deal`, with the seed settled. It is `by_chance` if the user gave none."""
    found = game_named(game)
    read = None if hands is None else read_hands(hands)
    rules, keywords = _settle(found, players, read, options, found.rules.deal_keywords)
    rng, given = round_rng(seed, 1), _given(keywords, read, boneyard) if by_chance else None
    if read is None:
        if boneyard is not None:
            raise SetupError("A boneyard can only be given together with hands.")
        return found.round.shuffled(rules, rng, given, **keywords)
    played = _set_up(found, rules, read, boneyard, rng, given, keywords)
    for seat, hand in enumerate(played.hands):
        if boneyard is None and len(hand) != rules.tiles_each:
            raise SetupError(
                f"Hand {seat} has {counted(len(hand), 'tile')}, but {rules.players} players take "
                f"{rules.tiles_each} each. For hands of other sizes, give the boneyard too."
            )
    return played


def position(
    game: str,
    *,
    hands: Sequence[Written | int] | None = None,
    boneyard: Written | None = None,
    seed: Seed | None = None,
    players: int | None = None,
    blocked: bool = False,
    **options: Any,
) -> Round:
    """A round in mid-play, or one that has just ended.

    A hand is its tiles, or a number of tiles that `seed` picks from those named nowhere. An empty
    hand has gone out. With `blocked=True`, everyone has passed. Further keywords are the game's
    options and its table, such as `line` and `turn`.

    >>> r = dw.position("draw", line="5-4", hands=["2-5 1-1", 5])
    >>> r.legal_moves(), len(r.hands[1])
    ((<Move 2-5 left>,), 5)
    >>> dw.position("block", line="5-4 4-0", hands=["", "6-6"]).points
    (12, 0)
    >>> dw.position("block", line="5-4 4-0", hands=["1-1", "6-6"], blocked=True).points
    (10, 0)
    """
    found = game_named(game)
    allowed = found.rules.deal_keywords + found.rules.position_keywords
    # First, since a mistyped `hands` is also a missing one.
    _check_names(found, options, allowed)
    read = read_hands(hands)
    rules, keywords = _settle(found, players, read, options, allowed)
    given = _given(keywords, read, boneyard) if seed is None else None
    rng = round_rng(settle_seed(seed), 1)
    played = _set_up(found, rules, read, boneyard, rng, given, keywords)
    return _passed_out(played) if switch("blocked", blocked) else played


def _set_up(
    game: Game,
    rules: Rules,
    hands: Sequence[Tiles | int],
    boneyard: object,
    rng: SeededRandom,
    given: frozenset[str] | None,
    keywords: dict[str, Any],
) -> Round:
    named = [Tiles() if isinstance(hand, int) else hand for hand in hands]
    sizes = [hand if isinstance(hand, int) else 0 for hand in hands]
    played = game.round.set_up(Deal(rules, named, boneyard, rng, given, unnamed=sizes), **keywords)
    if empty := wrongly_empty(played.start.masks, played.is_over):
        raise SetupError(
            f"Hand {empty[-1]} is empty. Every player needs at least one tile, "
            "except one who has gone out, with tiles on the table."
        )
    return played


def wrongly_empty(hands: Sequence[object], one_may_be_out: bool) -> list[int]:
    """The seats with no tiles, unless that is just one, who has gone out."""
    empty = [seat for seat, hand in enumerate(hands) if not hand]
    return empty if len(empty) > one_may_be_out else []


def _passed_out(played: Round) -> Round:
    """The round once everyone has passed, which must be all that they can do."""
    if played.is_over:
        raise SetupError(f"The round is not blocked: seat {played.winner} has gone out.")
    while moves := played.legal_moves():
        if moves != (PASS,):
            advice = ' If the boneyard is empty, write boneyard="".' if DRAW in moves else ""
            raise SetupError(
                f"The round is not blocked: seat {played.turn} has the move {moves[0]}.{advice}"
            )
        played = played.after(PASS)
    return played


def keywords_of(game: Game) -> list[str]:
    """Every keyword that a deal of this game takes."""
    return ["hands", "boneyard", *game.rules.option_names(), *game.rules.deal_keywords]


def _given(
    keywords: Mapping[str, object], hands: Sequence[Tiles | int] | None, boneyard: object
) -> frozenset[str] | None:
    """What the author of an unseeded round gave, unless that was every tile."""
    if hands and any(isinstance(hand, int) for hand in hands):
        named = [f"hand {seat}" for seat, hand in enumerate(hands) if not isinstance(hand, int)]
        return frozenset([*keywords, *named, "sizes", *["boneyard"] * (boneyard is not None)])
    return frozenset([*keywords, *["hands"] * bool(hands)]) if boneyard is None else None


def rules_for(game: str, players: int | None, options: dict[str, Any]) -> Rules:
    """A game's rules with these options, none of which may describe a single round."""
    return _settle(game_named(game), players, None, options, ())[0]


def round_rng(seed: Seed, number: int) -> SeededRandom:
    """The shuffle for one round of a match. A lone deal is its first round."""
    return SeededRandom(seed, "round", number)


def _check_names(game: Game, options: dict[str, Any], round_keywords: tuple[str, ...]) -> None:
    allowed = [*game.rules.option_names(), *round_keywords]
    for name in options:
        if name in allowed:
            continue
        if name == "ends" and (table := {"line", "layout"}.intersection(allowed)):
            raise SetupError(
                f"The ends follow from the tiles on the table, so give those as {min(table)}=."
            )
        known = [*allowed, "seed", *["hands", "boneyard"] * bool(round_keywords)]
        raise unknown(f"{game.title} option", name, known)


def _settle(
    game: Game,
    players: int | None,
    hands: Sequence[Tiles | int] | None,
    options: dict[str, Any],
    round_keywords: tuple[str, ...],
) -> tuple[Rules, dict[str, Any]]:
    """Split a user's keywords into the match's rules and what describes this one round."""
    if not options and hands is None and players is None:
        return game.usual_rules, {}
    if hands is None and _PLAIN.issuperset(map(type, (players, *options.values()))):
        rules, keywords = _remembered(game, players, round_keywords, **options)
        return rules, dict(keywords)
    return _split(game, players, hands, options, round_keywords)


@until_games_change
@lru_cache(maxsize=64, typed=True)
def _remembered(
    game: Game, players: int | None, round_keywords: tuple[str, ...], /, **options: Any
) -> tuple[Rules, dict[str, Any]]:
    """Checking options takes longer than a deal, and a loop gives the same ones each time."""
    return _split(game, players, None, options, round_keywords)


def _split(
    game: Game,
    players: int | None,
    hands: Sequence[Tiles | int] | None,
    options: dict[str, Any],
    round_keywords: tuple[str, ...],
) -> tuple[Rules, dict[str, Any]]:
    _check_names(game, options, round_keywords)
    rule_names = game.rules.option_names()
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
    return game.rules.with_options(**chosen), keywords
