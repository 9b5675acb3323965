"""Whole deals that would have led to all that a seat has seen, each as likely as any other.

The expert's own dealer, in sampling.py, is quicker, but it is a little uneven and keeps no history.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..core.advisor import Advisor, sizes_dealt
from ..core.deal import Deal
from ..core.errors import DominoError, SetupError, quoted
from ..core.moves import DRAW
from ..core.round import Round
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..core.seen import Seen
from ..core.tiles import Tile, mask_of, tiles_in
from ..registry import game_of, until_games_change
from .search import advisor_for

# One walk moves about half of the tiles, so this many leave no trace of where they were.
_WALKS = 20
_LONGEST_WALK = 1000
_TRIES = 200


class _Places(NamedTuple):
    """Every place that a tile was dealt to: the hands in turn, the boneyard, then out of play."""

    hand_sizes: list[int]
    boneyard_size: int
    # One tile for each place, the places that each tile may take, and those not the seat's own.
    tiles: list[Tile]
    allowed: dict[Tile, list[int]]
    hidden: list[int]


def sample(seen: Seen, seed: Seed | None = None) -> Round:
    """A round that agrees with all that a seat has seen, with the hidden tiles dealt by chance.

    `seen` is `round.seen_by(round.turn)`. The result has the same history, and can be played on.

    >>> seen = dw.position("draw", line="5-4", hands=["2-5 1-1", 5]).seen_by(0)
    >>> dw.sample(seen, seed=1).seen_by(0) == seen
    True
    """
    check_seen("sample", seen)
    return next(fitting_rounds(seen, settle_seed(seed)))


def check_seen(function: str, seen: object) -> None:
    """Refuse anything but the view of the seat to move, in a game that has an advisor."""
    how = f"dw.{function}(r.seen_by(r.turn))"
    if isinstance(seen, Round):
        raise SetupError(f"A round shows every hand. Give what one seat sees of it: {how}.")
    if not isinstance(seen, Seen):
        raise SetupError(
            f"{function} takes what a seat sees of a round r, not {quoted(seen)}. Write {how}."
        )
    if seen.is_over:
        raise SetupError(f"This round is over, so there is nothing to {function}.")
    if seen.seat != seen.turn:
        who = "an onlooker" if seen.seat is None else f"seat {seen.seat}"
        raise SetupError(
            f"It is seat {seen.turn}'s turn, but this is what {who} sees. Write {how}."
        )
    if not game_of(seen.rules).has("advisor"):
        raise SetupError(
            f"{seen.rules.title} has no advisor, which {function} needs. "
            "Give its Game one, as advisor=."
        )


def fitting_rounds(seen: Seen, seed: Seed) -> Iterator[Round]:
    rng = SeededRandom(seed, "sample", len(seen.history), seen.hand)
    places = _places(seen)
    tiles = list(places.tiles)
    while True:
        # Only a game whose advisor misses a clue needs a second try.
        for _ in range(_TRIES):
            for _ in range(_WALKS if places.hidden else 0):
                tiles = _walked(tiles, places.allowed, rng.choice(places.hidden), rng)
            if played := _replayed(seen, places, tiles, rng):
                yield played
                break
        else:
            raise _no_deal(seen)


def _walked(
    tiles: list[Tile], allowed: dict[Tile, list[int]], gap: int, rng: SeededRandom
) -> list[Tile]:
    """Lift the tile at `gap`. Each lifted tile displaces another, until one fills the gap.

    A walk is exactly as likely as the one that undoes it, so no deal is favoured.
    """
    moved, lifted, below = list(tiles), tiles[gap], rng.below
    for _ in range(_LONGEST_WALK):
        choices = allowed[lifted]
        place = choices[below(len(choices))]
        moved[place], lifted = lifted, moved[place]
        if place == gap:
            return moved
    return tiles


def _replayed(seen: Seen, places: _Places, tiles: list[Tile], rng: SeededRandom) -> Round | None:
    hands, dealt = [], 0
    for size in places.hand_sizes:
        hands.append(tiles[dealt : dealt + size])
        dealt += size
    deal = Deal(seen.rules, hands, tiles[dealt : dealt + places.boneyard_size], rng, is_whole=True)
    with suppress(DominoError):
        first = game_of(seen.rules).round.set_up(deal, **dict(seen.keywords))
        played = first.after_each(move for _, move in seen.history)
        if played.seen_by(seen.seat) == seen:
            return played
    return None


@until_games_change
@lru_cache(maxsize=16)
def _places(seen: Seen) -> _Places:
    advisor, sizes = advisor_for(seen), sizes_dealt(seen)
    owners = [seat for seat, size in enumerate(sizes) for _ in range(size)]
    drawers = [seat for seat, move in seen.history if move == DRAW]
    masks = _masks(advisor, owners)
    every = 0
    for mask in masks:
        every |= mask
    loose = tiles_in(every | advisor.unseen)
    masks += [advisor.unseen] * (len(loose) - len(masks))
    allowed = {tile: [n for n, mask in enumerate(masks) if mask & tile.bit] for tile in loose}
    if not (tiles := _matched(allowed, len(masks))):
        raise _no_deal(seen)
    own = {place for place, seat in enumerate(owners + drawers) if seat == seen.seat}
    hidden = [place for place in range(len(masks)) if place not in own]
    return _Places(sizes, len(drawers) + seen.boneyard_size, tiles, allowed, hidden)


def _masks(advisor: Advisor, dealt_to: Sequence[int]) -> list[int]:
    """For each tile dealt to a hand, then each one drawn, a mask of what it could have been."""
    seen = advisor.seen
    # What each seat holds or has yet to play, as the history is gone through.
    to_come = [
        mask_of(seen.hand) if seat == seen.seat else mask_of(shown) | advisor.unseen
        for seat, shown in enumerate(seen.face_up)
    ]
    for seat, move in seen.history:
        to_come[seat] |= move.tile.bit if move.tile else 0
    owners, masks = list(dealt_to), [to_come[seat] for seat in dealt_to]

    def rule_out(who: int | None, lacking: int) -> None:
        for place, owner in enumerate(owners if lacking else ()):
            if who in (None, owner):
                masks[place] &= ~(lacking & to_come[owner])

    for (seat, move), clue in zip(seen.history, advisor.clues(), strict=True):
        rule_out(*clue)
        if move == DRAW:
            owners.append(seat)
            masks.append(to_come[seat])
        elif move.tile:
            to_come[seat] &= ~move.tile.bit
    rule_out(*advisor.turn_clue())
    if seen.drawn:
        masks[-1] = seen.drawn.bit
    return masks


def _matched(allowed: dict[Tile, list[int]], count: int) -> list[Tile]:
    """A tile for each place, by Kuhn's algorithm, or none if they cannot all be filled."""
    held: dict[int, Tile] = {}

    def placed(tile: Tile, tried: set[int]) -> bool:
        for place in sorted(allowed[tile], key=held.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in held or placed(held[place], tried):
                    held[place] = tile
                    return True
        return False

    filled = len(allowed) == count and all(placed(tile, set()) for tile in allowed)
    return [held[place] for place in range(count)] if filled else []


def _no_deal(seen: Seen) -> SetupError:
    return SetupError(
        f"No deal could be found that leads to this position of {seen.rules.title}. "
        "Its advisor's clues must say truly what each move shows about the hands."
    )
