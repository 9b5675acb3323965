"""Why a move is not allowed in Spinners."""

from ...gamekit import DRAW, EMPTY_BONEYARD, PASS, Move, must_play, no_such_move, not_held
from .layout import openers, why_not
from .seen import SpinnersSeen

_MOVES = "Name a tile and, after “on”, the tile it goes against. Or draw or pass."


def refusal(seen: SpinnersSeen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.place.isalpha() or not (move.tile or move in (DRAW, PASS)):
        return no_such_move(seen, move, _MOVES)
    if move.tile and move.tile not in seen.hand:
        return not_held(move.tile)
    legal = seen.legal_moves()
    if not seen.layout.placed and (move.tile or legal[0].tile):
        return _opening_refusal(seen, move)
    if move.tile:
        return why_not(seen.layout, move)
    if all(each.tile and each.tile.is_wild for each in legal):
        return f"Whoever can play must, even if only with a wild, and your {legal[0].tile} fits."
    if legal[0].tile:
        return must_play(seen, move)
    if move == PASS:
        return "You must draw one tile before you pass, as long as the boneyard has any."
    if seen.drawn:
        return "You draw only one tile a turn. That one cannot be played, so pass."
    return EMPTY_BONEYARD


def _opening_refusal(seen: SpinnersSeen, move: Move) -> str:
    double, stand_in = openers(seen.opener)
    wanted = seen.legal_moves()[0]
    if wanted.tile is None:
        return f"This round opens with {double} or {stand_in}, and you hold neither. Now {wanted}."
    if move.tile == wanted.tile:
        return f"The opener has no end to go on. Play just {wanted}."
    if seen.drawn:
        return f"Whoever draws {double} or {stand_in} opens with it at once. Play your {wanted}."
    if wanted.tile == stand_in:
        return f"Nobody was dealt {double}, so {stand_in} must open in its place, and you hold it."
    if move.tile == stand_in:
        return f"{stand_in} opens only when nobody was dealt {double}, and you hold {double}."
    return f"This round must open with {double}, and you hold it."
