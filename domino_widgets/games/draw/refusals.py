"""Why a move is not allowed in Draw."""

from ...core.moves import DRAW, PASS, Move
from ...core.refusals import EMPTY_BONEYARD, must_play, no_such_move, not_held
from ...core.seen import Seen
from ...core.text import counted

_MOVES = "Name a tile and its end (4-6 left, 4-6 right), or draw or pass."


def refusal(seen: Seen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.end not in (None, "left", "right") or not (move.tile or move in (DRAW, PASS)):
        return no_such_move(seen, move, _MOVES)
    if move.tile and move.tile not in seen.hand:
        return not_held(move.tile)
    if not seen.ends:
        return _lead_refusal(seen, move)
    if move.tile:
        return _mismatch(seen, move)
    if seen.legal_moves()[0].tile:
        return must_play(seen, move)
    if move == DRAW:
        return EMPTY_BONEYARD
    left = counted(seen.boneyard_size, "tile")
    return f"You may pass only when the boneyard is empty. It still has {left}, so draw."


def _lead_refusal(seen: Seen, move: Move) -> str:
    lead = seen.legal_moves()[0].tile
    assert lead is not None
    if move.tile == lead:
        return f"The first tile has no end to go on. Play just {lead}."
    if lead.is_double:
        return f"The highest double dealt must lead the round. That is your {lead}."
    return (
        "Nobody was dealt a double, so the tile with the most pips must lead "
        f"(between equals, the one with the larger half). That is your {lead}."
    )


def _mismatch(seen: Seen, move: Move) -> str:
    left, right = seen.ends
    if move.end:
        number = left if move.end == "left" else right
        return (
            f"Touching halves must match. The {move.end} end shows {number}, "
            f"and {move.tile} has no {number}."
        )
    if left == right:
        return f"A tile must match an open end. Both show {left}, and {move.tile} has no {left}."
    return (
        f"A tile must match an open end. They show {left} and {right}, and {move.tile} has neither."
    )
