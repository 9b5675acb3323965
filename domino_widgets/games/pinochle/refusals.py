"""Why a move is not allowed in Pinochle."""

from ...gamekit import Move, Phrasebook, joined, no_such_move, not_held
from .melds import why_no_meld
from .moves import DONE
from .seen import PinochleSeen

say = Phrasebook(__file__)

_MOVES = say("Write “meld” and three tiles, say done, or name a tile to play to the trick.")


def refusal(seen: PinochleSeen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.end or not (move.tile or move.tiles or move == DONE):
        return no_such_move(seen, move, _MOVES)
    if seen.is_melding:
        if move.tile:
            return say(
                "Melds come before tricks. Show three tiles as a meld, or say that you are done."
            )
        return _meld_refusal(seen, move)
    if not move.tile:
        return say("The melding is over for this round. Play a tile to the trick.")
    if move.tile == seen.widow:
        return say("The widow is not played. It goes to whoever takes the last trick.")
    if move.tile not in seen.hand:
        return not_held(move.tile)
    suit = seen.trick[0].high
    must = say("The suit led is {suit}s, and you must follow suit, since you can.", suit=suit)
    if move.tile.has(suit):
        only = say(
            "In a trick, {tile} counts only as a {higher}, its higher number.",
            tile=move.tile,
            higher=move.tile.high,
        )
        return joined([only, must])
    return must


def _meld_refusal(seen: PinochleSeen, move: Move) -> str:
    for tile in move.tiles:
        if move.tiles.count(tile) > 1:
            return say(
                "A meld is three different tiles, and {tile} is named more than once.", tile=tile
            )
        if tile != seen.widow and tile not in seen.hand:
            return say(
                "A meld is made from your own tiles and the widow, and you do not hold {tile}.",
                tile=tile,
            )
        if tile != seen.widow and tile not in seen.unmelded:
            return say(
                "A tile from your hand serves in one meld only, and {tile} is already in one.",
                tile=tile,
            )
    return why_no_meld(move.tiles)
