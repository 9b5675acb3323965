"""Reasoning about a branching table: shed points, keep a way to follow, and save any wild."""

from collections.abc import Iterator
from typing import Any

from ...core.advisor import Clue
from ...core.moves import Move
from ...core.phrases import Phrasebook
from ...core.tiles import mask_of
from ..countdown.advisor import CountdownAdvisor
from ..evidence import Evidence, Reason

say = Phrasebook(__file__)

# With a hand this short at the table, the round may end before a saved wild is needed.
_NEARLY_OUT = 2
# These three are in pips.
_WORTH_OF_A_WILD = 30
_WORTH_OF_SHEDDING_A_DOUBLE = 4
_WORTH_OF_A_FOLLOWER = 2


class BranchingAdvisor(CountdownAdvisor):
    """Extend it to change how the bots choose, or what the coach says.

    >>> from domino_widgets.gamekit.branching.advisor import BranchingAdvisor
    >>> class Heavy(BranchingAdvisor):
    ...     def worth(self, move):
    ...         return move.pips
    """

    def worth(self, move: Move) -> float:
        seen, tile = self.seen, move.tile
        assert tile
        numbers = set(seen.ends_with(tile, move.end))
        rest = [each for each in seen.hand if each != tile and not each.is_wild]
        followers = sum(each.low in numbers or each.high in numbers for each in rest)
        value = seen.rules.penalty(tile) + _WORTH_OF_A_FOLLOWER * min(followers, 2)
        if tile.is_wild:
            fewest = min(seen.hand_sizes[rival] for rival in self.rivals)
            return value - _WORTH_OF_A_WILD * (fewest > _NEARLY_OUT or len(seen.hand) <= fewest)
        return value + _WORTH_OF_SHEDDING_A_DOUBLE * tile.is_double

    def clue(self, seat: int, move: Move, layout: Any) -> Clue:
        """On an empty table, nobody holds an opener with a better claim than this move's."""
        if layout.placed:
            return super().clue(seat, move, layout)
        better = layout.openers.index(move.tile) if move.tile else None
        return None, mask_of(layout.openers[:better])

    def turn_clue(self) -> Clue:
        seen = self.seen
        if seen.layout.placed:
            return None, 0
        return self.clue(self.seat, seen.legal_moves()[0], seen.layout)

    def effect(self, move: Move) -> object:
        end = self.seen.layout.end_named(move.end)
        return move.tile, end and end.shows

    def reasons(self, move: Move) -> Iterator[str]:
        if self.seen.layout.placed:
            yield from super().reasons(move)
        elif move.tile:
            yield say("It is the tile that must open.")
        else:
            yield say("None of your tiles may open.")

    def weighed(self, move: Move, other: Move, evidence: Evidence) -> Iterator[Reason]:
        seen, this, that = self.seen, evidence.this, evidence.that
        yield from evidence.of_the_ends()
        yield from super().weighed(move, other, evidence)
        if that.tile.is_wild and not this.tile.is_wild:
            kept = say(
                "This keeps your wild {tile}, which fits any end, for when you are stuck.",
                tile=that.tile,
            )
            yield 5, kept
        ours, theirs = (seen.layout.after(self.seat, each).waiting for each in (move, other))
        if ours and not theirs and not seen.waiting and (followers := evidence.followers(this)):
            facts = {"number": ours.shows, "followers": followers, "other": evidence.other}
            if seen.rules.wilds:
                narrowed = say(
                    "After this double, only {number}s and wilds fit, and you hold {followers}. "
                    "After {other}, every end stays open.",
                    **facts,
                )
            else:
                narrowed = say(
                    "After this double, only {number}s fit, and you hold {followers}. "
                    "After {other}, every end stays open.",
                    **facts,
                )
            yield 3 + followers, narrowed
