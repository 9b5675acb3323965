"""What the expert and the coach know of any such game."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from ...core.advisor import Advisor, Clue
from ...core.moves import Move
from ...core.phrases import Phrasebook
from ...core.round import Round
from ...core.text import listed
from ...core.tiles import SHOWING, WILD, Tile, tiles_in
from ..evidence import Evidence, Play, Reason, most_telling
from ..evidence_words import name_for, sheds
from .layout import FITTING, playable
from .round import CountdownState
from .seen import CountdownSeen

say = Phrasebook(__file__)

__all__ = ["CountdownAdvisor"]

_MOST_CANDIDATES = 4
# A point in hand costs only if the tile is never played.
_WORTH_OF_A_POINT = 0.6


class CountdownAdvisor(Advisor):
    """A game adds `worth`, and may add to `weighed`."""

    seen: CountdownSeen
    effort = 6000
    notable = 6

    @abstractmethod
    def worth(self, move: Move) -> float:
        """How good a legal play looks, by rules of thumb."""

    def ranked(self) -> list[Move]:
        """The legal moves in the order that the expert considers them."""
        moves = self.seen.legal_moves()
        return sorted(moves, key=self.worth, reverse=True) if moves[1:] else [*moves]

    def sensible_move(self) -> Move:
        moves = self.seen.legal_moves()
        return max(moves, key=self.worth) if moves[1:] else moves[0]

    def candidates(self) -> list[Move]:
        distinct: dict[object, Move] = {}
        for move in self.ranked():
            distinct.setdefault(self.effect(move), move)
        return list(distinct.values())[:_MOST_CANDIDATES]

    def on_table(self) -> Iterable[Tile]:
        return tuple(self.seen.layout.tiles)

    def clues(self) -> Iterator[Clue]:
        for (seat, move), layout in zip(self.seen.history, self.seen.layouts_before(), strict=True):
            yield self.clue(seat, move, layout)

    def clue(self, seat: int, move: Move, layout: Any) -> Clue:
        """What a move on this table shows: whoever draws or passes has nothing that fits."""
        return seat, 0 if move.tile else playable(layout, seat)

    def imagined(self, hands: tuple[int, ...], boneyard: tuple[Tile, ...]) -> Round:
        seen = self.seen
        known = seen.opener, seen.layout, bool(seen.drawn), seen.passes
        state = CountdownState(self.seat, hands, boneyard, *known)
        played: Round = self.round_type(self.blank_start(), state)
        return played

    @staticmethod
    def quick_move(played: Any) -> Move:
        # Listing every placing would take most of the search's time.
        turn, hands, layout = played.state.turn, played.state.hands, played.state.layout
        held = hands[turn] & playable(layout, turn)
        if not held:
            move: Move = played.find_moves()[0]
            return move
        tile = _heaviest(held & ~SHOWING[WILD] or held)
        end = next(end for end in layout.ends_for(turn) if tile.bit & FITTING[end.shows])
        return Move("play", tile, end.name)

    def lead(self, points: Sequence[int]) -> int:
        return -super().lead(points)

    def reasons(self, move: Move) -> Iterator[str]:
        seen = self.seen
        if move.tile is None:
            numbers = listed(sorted(set(seen.ends)), "or")
            if seen.rules.wilds:
                yield say("None of your tiles is wild or shows {numbers}.", numbers=numbers)
            else:
                yield say("None of your tiles shows {numbers}.", numbers=numbers)
        elif len(seen.hand) == 1:
            yield say("It is your last tile, so you go out.")
        elif all(each.tile == move.tile for each in seen.legal_moves()):
            yield say("It is the only tile that you can play.")

    def contrasts(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[str]:
        plays = self._play(move), self._play(other)
        evidence = Evidence(self, names, self.seen.ends_before(), *plays, name_for(other, move))
        return most_telling(self.weighed(move, other, evidence))

    def weighed(self, move: Move, other: Move, evidence: Evidence) -> Iterator[Reason]:
        """Sentences for `move` over `other`, each after about how many points it accounts for."""
        tiles = evidence.this.tile, evidence.that.tile
        more, less = map(self.seen.rules.penalty, tiles)
        if [more, less] == [tile.pips for tile in tiles]:
            yield from evidence.of_weight("point", _WORTH_OF_A_POINT)
        elif more > less:
            yield _WORTH_OF_A_POINT * (more - less), sheds("point", more, less, evidence.other)

    def _play(self, move: Move) -> Play:
        assert move.tile
        after = self.seen.layout.after(self.seat, move)
        numbers = frozenset(end.shows for end in after.ends_for(self.seat))
        return Play(move.tile, numbers, playable(after, self.seat))


@lru_cache(maxsize=1 << 12)
def _heaviest(held: int) -> Tile:
    return max(tiles_in(held), key=lambda tile: tile.pips + 4 * tile.is_double)
