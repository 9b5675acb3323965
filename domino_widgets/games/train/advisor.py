"""Reasoning about Mexican Train. The sensible bot looks one tile ahead, and the expert plans."""

from collections.abc import Iterator
from typing import Any

from ...gamekit import SHOWING, Move, Phrasebook, mask_of
from ...gamekit.advice import Evidence, Reason
from ...gamekit.countdown import CountdownSeen
from ...gamekit.countdown.advisor import CountdownAdvisor
from .planning import longest_train
from .trains import Trains

say = Phrasebook(__file__)

# All in pips.
_A_PLANNED_TILE, _A_FOLLOWER, _NO_MARKER, _A_COVERED_DOUBLE = 14, 5, 8, 12
# With a rival this near to going out, there is no time for a long plan.
_NEARLY_OUT = 2


class TrainAdvisor(CountdownAdvisor):
    seen: CountdownSeen
    effort = 1800
    notable = 10
    # A long round is mostly luck, so the plan is given up only for a move that is clearly better.
    doubt = 2.5

    def worth(self, move: Move) -> float:
        return _worth(self.seen.layout, self.seat, mask_of(self.seen.hand), move, 0)

    def ranked(self) -> list[Move]:
        seen = self.seen
        fewest = min(seen.hand_sizes[rival] for rival in self.rivals)
        return _by_plan(seen.layout, self.seat, mask_of(seen.hand), seen.legal_moves(), fewest)

    @staticmethod
    def quick_move(played: Any) -> Move:
        turn, hands, table = played.state.turn, played.state.hands, played.state.layout
        moves: tuple[Move, ...] = played.find_moves()
        if len(moves) == 1:
            return moves[0]
        fewest = min(map(int.bit_count, hands[:turn] + hands[turn + 1 :]))
        return _by_plan(table, turn, hands[turn], moves, fewest)[0]

    def weighed(self, move: Move, other: Move, evidence: Evidence) -> Iterator[Reason]:
        yield from super().weighed(move, other, evidence)
        table, seat, name = self.seen.layout, self.seat, evidence.other
        ours, theirs = table.after(seat, move), table.after(seat, other)
        kept, other_kept = evidence.kept(evidence.this), evidence.kept(evidence.that)
        more = len(longest_train(kept, ours.trains[seat].shows))
        fewer = len(longest_train(other_kept, theirs.trains[seat].shows))
        if more > fewer:
            planned = say.plural(
                "After this, {count} of your tiles can follow on your own train. "
                "After {other}, the most is {fewer}.",
                "After this, {count} of your tiles can follow in a row on your own train. "
                "After {other}, the most is {fewer}.",
                more,
                other=name,
                fewer=fewer,
            )
            yield 6 * (more - fewer), planned
        if theirs.trains[seat].marker and not ours.trains[seat].marker:
            yield 7, say("This takes your marker off, and {other} leaves it on.", other=name)
        if ours.waiting and evidence.followers(evidence.this) and not theirs.waiting:
            yield 8, say("You can cover this double yourself, so you lay two tiles in one turn.")
        if theirs.waiting and not evidence.followers(evidence.that) and not ours.waiting:
            yield 8, say("You have no tile to cover {double}.", double=evidence.that.tile)


def _by_plan(
    table: Trains, seat: int, hand: int, moves: tuple[Move, ...], fewest: int
) -> list[Move]:
    if not moves[1:]:
        return [*moves]
    ahead = fewest if fewest <= _NEARLY_OUT else hand.bit_count()
    return sorted(moves, key=lambda move: -_worth(table, seat, hand, move, ahead))


def _worth(table: Trains, seat: int, hand: int, move: Move, ahead: int) -> int:
    """A play's pips, and what it leaves of a plan of up to `ahead` tiles."""
    tile, own = move.tile, table.trains[seat]
    assert tile
    kept, is_own = hand ^ tile.bit, move.end == own.name
    shows = tile.other(own.shows) if is_own else own.shows
    worth = tile.pips + _NO_MARKER * (is_own and own.marker)
    if tile.is_double:
        worth += _A_COVERED_DOUBLE if kept & SHOWING[tile.low] else -_A_FOLLOWER
    if not kept & SHOWING[shows]:
        return worth
    if ahead:
        return worth + _A_PLANNED_TILE * len(longest_train(kept, shows, ahead))
    return worth + _A_FOLLOWER


ADVISOR = TrainAdvisor
