"""A round on a branching table: setting it up, and opening it."""

from typing import Any, Self

from ...core.deal import Deal
from ...core.errors import SetupError, located, quoted
from ...core.moves import Move, plays_of
from ...core.phrases import Phrasebook
from ..countdown import CountdownRound, CountdownSeen, CountdownState
from .layout import Layout, built, read_plays
from .opening import opening_refusal
from .rules import BranchingRules

say = Phrasebook(__file__)


class BranchingRound(CountdownRound):
    """Extend it to change the moves or the turns.

    >>> from domino_widgets.gamekit.branching import BranchingRound
    >>> class Again(BranchingRound):
    ...     def goes_again(self, tile, layout):
    ...         return tile.is_double
    """

    __slots__ = ()
    rules: BranchingRules
    how_to_move = say("Name a tile and, after “on”, the tile it goes against. Or draw or pass.")

    @classmethod
    def set_up(
        cls,
        deal: Deal,
        layout: object = "",
        opener: object = None,
        first: object = 0,
        turn: object = None,
    ) -> Self:
        rules: Any = deal.rules
        with located("layout"):
            plays = read_plays(layout)
        if opener is None and plays and plays[0].tile and not plays[0].tile.is_wild:
            opener = min(plays[0].tile.low, rules.highest)
        number = rules.checked_opener(opener)
        openers = rules.openers(number)
        if not (plays or rules.opener_is_dealt):
            plays = [Move("play", openers[0])]
        rest = deal.boneyard_beside([play.tile for play in plays if play.tile])
        with located("layout"):
            laid = built(Layout(rules, number), plays)
        first = rules.checked_seat("first", first)
        seat = first if turn is None else rules.checked_seat("turn", turn)
        keywords: dict[str, int | str] = {"opener": number, "first": first}
        if plays:
            keywords |= {"layout": str(laid), "turn": seat}
        else:
            holders = (n for tile in openers for n, hand in enumerate(deal.hands) if tile in hand)
            seat = next(holders, first)
            if turn not in (None, seat):
                raise SetupError(
                    f"With no layout yet, seat {seat} begins: turn cannot be {quoted(turn)}."
                )
        start = deal.start(rest, keywords, laid)
        mover = None if plays and 0 in start.masks else seat
        return cls(start, CountdownState(mover, start.masks, rest, number, laid))

    def find_plays(self, seat: int) -> tuple[Move, ...]:
        layout = self.state.layout
        if layout.placed:
            return CountdownRound.find_plays(self, seat)
        for tile in layout.openers:
            if tile.bit & self.state.hands[seat]:
                return plays_of(tile.bit)
        return ()

    def broken_rule(self, seen: CountdownSeen, move: Move) -> str:
        if not seen.layout.placed and (move.tile or seen.legal_moves()[0].tile):
            return opening_refusal(seen, move)
        return super().broken_rule(seen, move)
