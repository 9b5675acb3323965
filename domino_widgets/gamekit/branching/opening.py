"""Why a move is not allowed while the table is empty."""

from ...core.moves import DRAW, Move
from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ..countdown import CountdownSeen

say = Phrasebook(__file__)


def opening_refusal(seen: CountdownSeen, move: Move) -> str:
    openers, wanted = seen.layout.openers, seen.legal_moves()[0]
    double, either = openers[0], listed(openers, "or")
    if wanted.tile is None:
        lacking = (
            say("This round opens with {openers}, and you hold neither.", openers=either)
            if len(openers) == 2
            else say("This round opens with {openers}, which you do not hold.", openers=either)
        )
        return joined([lacking, say("Now draw.") if wanted == DRAW else say("Now pass.")])
    if move.tile == wanted.tile:
        return say("The opener has no end to go on. Play just {tile}.", tile=wanted)
    if seen.drawn:
        return say(
            "Whoever draws {openers} opens with it at once. Play your {tile}.",
            openers=either,
            tile=wanted,
        )
    if wanted.tile != double:
        return say(
            "Nobody was dealt {double}, so {stand_in} must open in its place, and you hold it.",
            double=double,
            stand_in=wanted.tile,
        )
    if move.tile in openers:
        return say(
            "{stand_in} opens only when nobody was dealt {double}, and you hold {double}.",
            stand_in=move.tile,
            double=double,
        )
    return say("This round must open with {double}, and you hold it.", double=double)
