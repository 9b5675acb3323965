"""How such a game reads: what to do on a turn, and how a round ended."""

from abc import abstractmethod

from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ...core.tiles import WILD_PIPS
from ...drawing.scene import Outcome
from ...drawing.view import View, tiles_counted, went_out
from .seen import CountdownSeen

say = Phrasebook(__file__)

__all__ = ["CountdownView"]


class CountdownView(View):
    """A game adds `table` and `what_to_play`."""

    seen: CountdownSeen

    def goal(self) -> str:
        return say("Lowest total wins")

    @abstractmethod
    def what_to_play(self) -> str:
        """The instruction for a player who holds a tile that fits."""

    def what_is_owed(self) -> str:
        """A sentence on the waiting double."""
        return say.plural(
            "{double} is owed {count} tile.",
            "{double} is owed {count} tiles.",
            self.seen.owed,
            double=self.seen.waiting,
        )

    def instruction(self) -> str:
        seen = self.seen
        if seen.drawn:
            return joined([say("You drew {tile}.", tile=seen.drawn), self.what_to_do()])
        return joined([self.what_is_owed() if seen.waiting else "", self.what_to_do()])

    def what_to_do(self) -> str:
        move = self.seen.legal_moves()[0]
        if self.seen.drawn:
            return say("It fits, so play it.") if move.tile else say("It does not fit, so pass.")
        if move.kind == "draw":
            return say("Nothing fits, so draw one tile.")
        if move.kind == "pass":
            return say("Nothing fits and the boneyard is empty, so pass.")
        return self.what_to_play()

    def ends_before(self) -> list[list[int]]:
        return self.seen.ends_before()

    def note(self, seat: int) -> str:
        if self.reveals and self.seen.is_over:
            points = self.seen.points[seat]
            # Translators: beside one of up to eight names. Very little room.
            return say.plural("{points} point", "{points} points", points, points=points)
        return tiles_counted(self.seen.hand_sizes[seat])

    def outcome(self) -> Outcome:
        sums = [self.worked(worked) for worked in self.seen.worked_sums if worked.terms]
        text = say("Everyone scores the tiles left in their hand.")
        if self.seen.rules.wilds:
            text = say(
                "Everyone scores their own pips, and {wild} for a wild half.",
                wild=WILD_PIPS,
            )
        return Outcome(title=self._ending(), text=text, sums=sums)

    def _ending(self) -> str:
        seen = self.seen
        if seen.winner is not None:
            return went_out(self, seen.winner)
        if seen.waiting:
            return say("Blocked: nobody could finish {double}", double=seen.waiting)
        return say("Blocked: nobody could play")

    def facts(self) -> dict[str, object]:
        seen = self.seen
        return super().facts() | {
            "opener": seen.opener,
            "owed": seen.owed,
            "ends": listed(sorted(set(seen.ends)) or [say("nothing")]),
            "open ends": len(seen.ends),
            "wilds": sum(tile.is_wild for tile in seen.rules.tile_set),
        }
