"""Dealing the hidden tiles at random, in ways that agree with all that has been seen."""

from collections.abc import Iterator

from ..core.advisor import Advisor
from ..core.round import Round
from ..core.seeds import SeededRandom
from ..core.tiles import Tile, mask_of, tiles_in

_TRIES = 30


def imagined_rounds(advisor: Advisor, rng: SeededRandom) -> Iterator[Round]:
    seen, unseen = advisor.seen, tiles_in(advisor.unseen)
    known = [mask_of(seen.hand if n == advisor.seat else up) for n, up in enumerate(seen.face_up)]
    places = [(mask, seat) for seat, masks in enumerate(advisor.possible) for mask in masks]
    # The choosiest places go first, so that the others do not take all that they could hold.
    places.sort(key=lambda place: place[0].bit_count())
    while True:
        for tries_left in reversed(range(_TRIES)):
            pile, hands = rng.shuffled(unseen), list(known)
            if _filled(hands, places, pile) or not tries_left:
                break
        if any(mask != advisor.unseen for mask, _ in places):
            # Tiles that were passed over have gathered at the front.
            pile = rng.shuffled(pile)
        yield advisor.imagined(tuple(hands), tuple(pile[: seen.boneyard_size]))


def _filled(hands: list[int], places: list[tuple[int, int]], pile: list[Tile]) -> bool:
    """Move a tile from the pile to each place. Returns whether all of them fitted."""
    fitted = True
    for mask, seat in places:
        for index, tile in enumerate(pile):  # noqa: B007
            if tile.bit & mask:
                break
        else:
            fitted = False
        hands[seat] |= pile.pop(index).bit
    return fitted
