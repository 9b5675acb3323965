"""What a player did in Pinochle, said to them or of them."""

from ...gamekit import Move, Phrasebook, Tile
from ...gamekit.views import View
from .melds import MELDS
from .tricks import Trick

say = Phrasebook(__file__)


def logged(view: View, seat: int, move: Move, widow: Tile) -> str:
    name, is_you = view.names[seat], view.is_you(seat)
    if move.tiles:
        chips = MELDS[move.tiles].chips(widow)
        if is_you:
            return say.plural(
                "You melded {tiles} for {count} chip.",
                "You melded {tiles} for {count} chips.",
                chips,
                tiles=move.tiles,
            )
        return say.plural(
            "{name} melded {tiles} for {count} chip.",
            "{name} melded {tiles} for {count} chips.",
            chips,
            name=name,
            tiles=move.tiles,
        )
    if tile := move.tile:
        if is_you:
            return say("You played {tile}.", tile=tile)
        return say("{name} played {tile}.", name=name, tile=tile)
    return say("You finished melding.") if is_you else say("{name} finished melding.", name=name)


def paid_to(view: View, seat: int, chips: int) -> str:
    if view.is_you(seat):
        return say("{chips} to you", chips=chips)
    return say("{chips} to {name}", chips=chips, name=view.names[seat])


def who_took(view: View, trick: Trick) -> str:
    if view.is_you(trick.taker):
        return say("You took the trick.")
    return say("{name} took the trick.", name=view.names[trick.taker])


def tricks_taken(view: View, seat: int, count: int, besides_last: bool) -> str:
    name = view.names[seat]
    if not count and view.is_you(seat):
        return say("You took only the last trick") if besides_last else say("You took no tricks")
    if not count and besides_last:
        return say("{name} took only the last trick", name=name)
    if not count:
        return say("{name} took no tricks", name=name)
    if view.is_you(seat):
        if besides_last:
            return say.plural(
                "You took {count} other trick", "You took {count} other tricks", count
            )
        return say.plural("You took {count} trick", "You took {count} tricks", count)
    if besides_last:
        return say.plural(
            "{name} took {count} other trick",
            "{name} took {count} other tricks",
            count,
            name=name,
        )
    return say.plural("{name} took {count} trick", "{name} took {count} tricks", count, name=name)
