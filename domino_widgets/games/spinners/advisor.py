"""Reasoning about Spinners."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from ...gamekit import SHOWING, WILD, Move, Phrasebook, Tile, listed, tiles_in
from ...gamekit.advice import Advisor, Clue, Evidence, Play, Reason, most_telling, name_for
from .layout import Layout, fitting, openers
from .round import SpinnersRound, SpinnersState
from .seen import SpinnersSeen
from .strategy import ranked_moves

say = Phrasebook(__file__)

_MOST_CANDIDATES = 4
# A point in hand costs only if the tile is never played.
_WORTH_OF_A_POINT = 0.6


class SpinnersAdvisor(Advisor):
    seen: SpinnersSeen
    effort = 6000
    notable = 6

    def sensible_move(self) -> Move:
        return ranked_moves(self.seen)[0]

    def on_table(self) -> Iterable[Tile]:
        return (placed.tile for placed in self.seen.layout.placed)

    def clues(self) -> Iterator[Clue]:
        seen, layouts = self.seen, self.seen.layouts()
        laid = len(seen.layout.placed) - sum(bool(move.tile) for _, move in seen.history)
        double, stand_in = openers(seen.opener)
        for seat, move in seen.history:
            if move.tile:
                yield (None, double.bit) if not laid and move.tile == stand_in else (seat, 0)
                laid += 1
            else:
                yield (
                    (seat, _playable(layouts[laid])) if laid else (None, double.bit | stand_in.bit)
                )

    def turn_clue(self) -> Clue:
        tile = self.seen.legal_moves()[0].tile
        double, stand_in = openers(self.seen.opener)
        if self.seen.layout.placed or tile == double:
            return None, 0
        return None, double.bit if tile else double.bit | stand_in.bit

    def imagined(self, hands: tuple[int, ...], boneyard: tuple[Tile, ...]) -> SpinnersRound:
        seen = self.seen
        known = seen.opener, seen.layout, bool(seen.drawn), seen.passes
        return SpinnersRound(self.blank_start(), SpinnersState(self.seat, hands, boneyard, *known))

    @staticmethod
    def quick_move(played: Any) -> Move:
        # Listing every placing would take most of the search's time.
        turn, hands, _, _, layout, _, _ = played.state
        held = hands[turn] & _playable(layout)
        if not held:
            move: Move = played.find_moves()[0]
            return move
        tile = _heaviest(held & ~SHOWING[WILD] or held)
        end = next(end for end in layout.open if tile.bit & fitting(end.shows))
        return Move("play", tile, end.tile.text)

    def candidates(self) -> list[Move]:
        distinct: dict[object, Move] = {}
        for move in ranked_moves(self.seen):
            distinct.setdefault(self.effect(move), move)
        return list(distinct.values())[:_MOST_CANDIDATES]

    def effect(self, move: Move) -> object:
        end = self.seen.layout.end_named(move.end)
        return move.tile, end and end.shows

    def lead(self, points: Sequence[int]) -> int:
        return -super().lead(points)

    def reasons(self, move: Move) -> Iterator[str]:
        seen, tile = self.seen, move.tile
        if not seen.layout.placed:
            yield (
                say("It is the tile that must open.")
                if tile
                else say("None of your tiles may open.")
            )
        elif tile is None:
            numbers = listed(sorted(set(seen.ends)), "or")
            yield say("None of your tiles is wild or shows {numbers}.", numbers=numbers)
        elif len(seen.hand) == 1:
            yield say("It is your last tile, so you go out.")
        elif all(each.tile == tile for each in seen.legal_moves()):
            yield say("It is the only tile that you can play.")

    def contrasts(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[str]:
        return most_telling(self._weighed(move, other, names))

    def _weighed(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[Reason]:
        seen = self.seen
        (this, ours), (that, theirs) = self._play(move), self._play(other)
        evidence = Evidence(self, names, seen.ends_before(), this, that, name_for(other, move))
        yield from evidence.of_the_ends()
        yield from evidence.of_weight("point", _WORTH_OF_A_POINT)
        if that.tile.is_wild and not this.tile.is_wild:
            yield (
                5,
                say(
                    "This keeps your wild {tile}, which fits any end, for when you are stuck.",
                    tile=that.tile,
                ),
            )
        waits = ours.waiting and not theirs.waiting and not seen.waiting
        if waits and (followers := evidence.followers(this)):
            yield (
                3 + followers,
                say(
                    "After this double, only {number}s and wilds fit, and you hold {followers}. "
                    "After {other}, every end stays open.",
                    number=min(this.numbers),
                    followers=followers,
                    other=evidence.other,
                ),
            )

    def _play(self, move: Move) -> tuple[Play, Layout]:
        end = self.seen.layout.end_named(move.end)
        assert move.tile and end
        after = self.seen.layout.extended(move.tile, end)
        return Play(
            move.tile, frozenset(each.shows for each in after.open), _playable(after)
        ), after


def _playable(layout: Layout) -> int:
    mask = 0
    for end in layout.open:
        mask |= SHOWING[end.shows]
    return mask and mask | SHOWING[WILD]


@lru_cache(maxsize=1 << 12)
def _heaviest(held: int) -> Tile:
    return max(tiles_in(held), key=lambda tile: tile.pips + 4 * tile.is_double)


ADVISOR = SpinnersAdvisor
