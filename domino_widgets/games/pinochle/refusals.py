"""Why a move is not allowed in Pinochle."""

from ...gamekit import DONE, Move, no_such_move, not_held
from .melds import why_no_meld
from .seen import PinochleSeen

_MOVES = "Write “meld” and three tiles, say done, or name a tile to play to the trick."


def refusal(seen: PinochleSeen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.end or not (move.tile or move.tiles or move == DONE):
        return no_such_move(seen, move, _MOVES)
    if seen.is_melding:
        if move.tile:
            return "Melds come before tricks. Show three tiles as a meld, or say that you are done."
        return _meld_refusal(seen, move)
    if not move.tile:
        return "The melding is over for this round. Play a tile to the trick."
    if move.tile == seen.widow:
        return "The widow is not played. It goes to whoever takes the last trick."
    if move.tile not in seen.hand:
        return not_held(move.tile)
    suit = seen.trick[0].high
    must = f"The suit led is {suit}s, and you must follow suit, since you can."
    if move.tile.has(suit):
        return (
            f"In a trick, {move.tile} counts only as a {move.tile.high}, its higher number. {must}"
        )
    return must


def _meld_refusal(seen: PinochleSeen, move: Move) -> str:
    for tile in move.tiles:
        if move.tiles.count(tile) > 1:
            return f"A meld is three different tiles, and {tile} is named more than once."
        if tile != seen.widow and tile not in seen.hand:
            return f"A meld is made from your own tiles and the widow, and you do not hold {tile}."
        if tile != seen.widow and tile not in seen.unmelded:
            return f"A tile from your hand serves in one meld only, and {tile} is already in one."
    return why_no_meld(move.tiles)
