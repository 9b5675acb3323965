"""Why a move is not allowed in Draw, or in a game like it."""

from ...core.moves import DRAW, END_NAMES, PASS, Move
from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ...core.tiles import Tile
from ..refusals import EMPTY_BONEYARD, must_play, no_such_move, not_held
from .seen import LineSeen

say = Phrasebook(__file__)

_MOVES = say("Name a tile and its end, such as left or right. Or draw or pass.")
_MOVES_WITHOUT_DRAWING = say("Name a tile and its end, such as left or right. Or pass.")


def refusal(seen: LineSeen, move: Move) -> str:
    """The rule that `move` breaks. Whether it is legal is decided by the rules, not here."""
    if move.end not in (None, *END_NAMES) or not (move.tile or move in (DRAW, PASS)):
        return no_such_move(
            seen, move, _MOVES_WITHOUT_DRAWING if seen.rules.draw_limit == 0 else _MOVES
        )
    if move.tile and move.tile not in seen.hand:
        return not_held(move.tile)
    if not seen.ends:
        return _lead_refusal(seen, move)
    if move.tile:
        return _mismatch(seen, move.tile, move.end)
    if fits := seen.legal_moves()[0].tile:
        if move == DRAW and seen.rules.draw_limit == 0:
            instead = say("Play a tile that fits, such as {tile}.", tile=fits)
            return joined([why_no_draw(seen), instead])
        return must_play(seen, move)
    if move == DRAW:
        if seen.boneyard_size or seen.rules.draw_limit == 0:
            return joined([why_no_draw(seen), say("With no tile that fits, pass.")])
        return EMPTY_BONEYARD
    return _why_no_pass(seen)


def why_no_draw(seen: LineSeen) -> str:
    if seen.rules.draw_limit == 0:
        return say("Nobody draws in {game}.", game=seen.rules.title)
    if seen.drawable:
        return say.plural(
            "You may draw only {count} tile a turn.",
            "You may draw only {count} tiles a turn.",
            seen.draws,
        )
    if seen.boneyard_size:
        return say.plural(
            "The house rule keeps the last {count} tile back.",
            "The house rule keeps the last {count} tiles back.",
            seen.rules.kept_back,
        )
    return say("The boneyard is empty.")


def _why_no_pass(seen: LineSeen) -> str:
    if seen.rules.draw_limit:
        return say("With no tile that fits, you must draw before you may pass.")
    if kept := seen.rules.kept_back:
        return say.plural(
            "You may pass only when the boneyard is down to its last {count}, so draw.",
            "You may pass only when the boneyard is down to its last {count}, so draw.",
            kept,
        )
    return say.plural(
        "You may pass only when the boneyard is empty. It still has {count} tile, so draw.",
        "You may pass only when the boneyard is empty. It still has {count} tiles, so draw.",
        seen.boneyard_size,
    )


def _lead_refusal(seen: LineSeen, move: Move) -> str:
    lead = seen.legal_moves()[0].tile
    assert lead is not None
    if move._replace(end=None) in seen.legal_moves():
        return say("The first tile has no end to go on. Play just {tile}.", tile=move.tile)
    if seen.leads_any:
        return say("It is your lead, so play a tile. Any of them will do.")
    if lead.is_double:
        return say("The highest double dealt must lead the round. That is your {tile}.", tile=lead)
    return say(
        "Nobody was dealt a double, so the tile with the most pips must lead "
        "(between equals, the one with the larger half). That is your {tile}.",
        tile=lead,
    )


def _mismatch(seen: LineSeen, tile: Tile, end: str | None) -> str:
    ends = dict(zip(END_NAMES, seen.ends, strict=False))
    if end and end not in ends:
        return say(
            "The line has only two ends. In {game} it never branches.", game=seen.rules.title
        )
    if end:
        return say(
            "Touching halves must match. That end shows {number}, and {tile} has no {number}.",
            number=ends[end],
            tile=tile,
        )
    numbers = list(dict.fromkeys(seen.ends))
    shown = listed(numbers)
    if len(numbers) > 2:
        why = say("They show {numbers}, and {tile} has none of those.", numbers=shown, tile=tile)
    elif len(numbers) == 2:
        why = say("They show {numbers}, and {tile} has neither.", numbers=shown, tile=tile)
    elif len(ends) == 2:
        why = say("Both show {number}, and {tile} has no {number}.", number=shown, tile=tile)
    else:
        why = say("All show {number}, and {tile} has no {number}.", number=shown, tile=tile)
    return joined([say("A tile must match an open end."), why])
