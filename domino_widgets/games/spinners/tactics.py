"""Tactics in Spinners: go out first."""

from collections.abc import Hashable, Sequence

from ...gamekit import SHOWING, WILD
from ...gamekit.branching import BranchingRound
from ...gamekit.countdown import CountdownState
from ...gamekit.countdown.topics import GoOutFirst
from ...gamekit.tactics import tactic_topic

# Against more rivals than this, hardly any win is sure.
_MOST_PLAYERS = 5


class OutrunTheWilds(GoOutFirst):
    def is_promising(self, played: BranchingRound, held: int) -> bool:
        """With so many ends, only doubles and wilds prove anything, and only in a close race."""
        state = played.state
        if held > 3 or state.layout.waiting:
            return False
        tiles = {move.tile for move in played.legal_moves() if move.tile}
        has_double = any(tile.is_double for tile in tiles)
        has_wild = any(tile.is_wild for tile in tiles)
        rivals = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
        if last_tiles := sum(hand for hand in rivals if hand.bit_count() == 1):
            threatens = any(last_tiles & SHOWING[number] for number in played.ends)
            can_be_stopped = threatens and not last_tiles & SHOWING[WILD]
            return can_be_stopped and (has_double or (has_wild and held == 2))
        next_hand = state.hands[((state.turn or 0) + 1) % len(state.hands)]
        return held == next_hand.bit_count() == 2 and bool(next_hand & SHOWING[WILD])

    def settled(self, state: CountdownState, seat: int) -> int | None:
        """A hand of wilds goes out a tile a turn, and nobody sheds tiles faster."""
        hands, turn = state.hands, state.turn or 0
        soonest = [
            hand.bit_count() * len(hands) + (each - turn) % len(hands)
            for each, hand in enumerate(hands)
        ]
        for each, hand in enumerate(hands):
            if not hand & ~SHOWING[WILD]:
                if soonest[each] < soonest[seat]:
                    return 0
                if each == seat and soonest[seat] == min(soonest):
                    return 1
        return None

    def effects(self, played: BranchingRound) -> Sequence[Hashable]:
        """Ends that show the same number are alike."""
        shown = {end.tile.text: end.shows for end in played.layout.open}
        return [(move.tile, shown[move.end or ""]) for move in played.legal_moves()]


TACTIC = tactic_topic(
    OutrunTheWilds(),
    (2, 3, 4),
    lambda rules: rules.players <= _MOST_PLAYERS,
    f"at most {_MOST_PLAYERS} players",
)
