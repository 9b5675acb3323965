"""Why a move is not allowed in Spinners."""

from ...gamekit import (
    DRAW,
    EMPTY_BONEYARD,
    PASS,
    Move,
    Phrasebook,
    joined,
    must_play,
    no_such_move,
    not_held,
)
from .layout import openers, why_not
from .seen import SpinnersSeen

say = Phrasebook(__file__)

_MOVES = say("Name a tile and, after “on”, the tile it goes against. Or draw or pass.")


def refusal(seen: SpinnersSeen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.place[:3] not in ("", "on ") or not (move.tile or move in (DRAW, PASS)):
        return no_such_move(seen, move, _MOVES)
    if move.tile and move.tile not in seen.hand:
        return not_held(move.tile)
    legal = seen.legal_moves()
    if not seen.layout.placed and (move.tile or legal[0].tile):
        return _opening_refusal(seen, move)
    if move.tile:
        return why_not(seen.layout, move)
    if all(each.tile and each.tile.is_wild for each in legal):
        return say(
            "Whoever can play must, even if only with a wild, and your {tile} fits.",
            tile=legal[0].tile,
        )
    if legal[0].tile:
        return must_play(seen, move)
    if move == PASS:
        return say("You must draw one tile before you pass, as long as the boneyard has any.")
    if seen.drawn:
        return say("You draw only one tile a turn. That one cannot be played, so pass.")
    return EMPTY_BONEYARD


def _opening_refusal(seen: SpinnersSeen, move: Move) -> str:
    double, stand_in = openers(seen.opener)
    wanted = seen.legal_moves()[0]
    if wanted.tile is None:
        neither = say(
            "This round opens with {double} or {stand_in}, and you hold neither.",
            double=double,
            stand_in=stand_in,
        )
        return joined([neither, say("Now draw.") if wanted == DRAW else say("Now pass.")])
    if move.tile == wanted.tile:
        return say("The opener has no end to go on. Play just {tile}.", tile=wanted)
    if seen.drawn:
        return say(
            "Whoever draws {double} or {stand_in} opens with it at once. Play your {tile}.",
            double=double,
            stand_in=stand_in,
            tile=wanted,
        )
    if wanted.tile == stand_in:
        return say(
            "Nobody was dealt {double}, so {stand_in} must open in its place, and you hold it.",
            double=double,
            stand_in=stand_in,
        )
    if move.tile == stand_in:
        return say(
            "{stand_in} opens only when nobody was dealt {double}, and you hold {double}.",
            stand_in=stand_in,
            double=double,
        )
    return say("This round must open with {double}, and you hold it.", double=double)
