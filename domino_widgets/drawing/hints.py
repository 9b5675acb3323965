"""A move given away in two steps: which tile, then where."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.move_words import in_words
from ..core.moves import END_NAMES, Move
from ..core.phrases import Phrasebook, reworked
from ..core.seen import Seen
from ..core.text import listed
from .compose import spotlight
from .scene import Spotlight
from .view import BUTTON_LABELS, default_names, view_of

say = Phrasebook(__file__)


class Hint(NamedTuple):
    text: str
    spotlight: Spotlight


def hints_for(move: Move, seen: Seen | None = None, names: Sequence[str] = ()) -> list[Hint]:
    first = spotlight(move, with_place=False)
    if move.tiles:
        which = say("Start a meld with {tile}.", tile=move.tiles[0])
        whole = say("Meld {tiles}.", tiles=listed(move.tiles))
    elif move.tile:
        which, whole = say("Look at your {tile}.", tile=move.tile), _play(move, seen, names)
    else:
        label = BUTTON_LABELS.get(move, reworked(in_words(move), str.capitalize))
        return [Hint(say("Press {button}.", button=label), first)]
    return [Hint(which, first), Hint(whole, spotlight(move, with_place=True))]


def _play(move: Move, seen: Seen | None, names: Sequence[str]) -> str:
    if not seen and move.place in END_NAMES:
        return say("Play {tile} on the marked end.", tile=move.tile)
    view = seen and view_of(seen, names or default_names(seen.rules.players, seen.seat))
    # Translators: {move} is a tile, and perhaps its place: "4-6 on the 4".
    return say("Play {move}.", move=view.placed(move) if view else in_words(move))
