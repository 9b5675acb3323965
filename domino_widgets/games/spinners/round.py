"""A round of Spinners: its moves and its score."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, Self

from ...gamekit import (
    DRAW,
    PASS,
    Deal,
    Move,
    Round,
    SetupError,
    Term,
    Tile,
    WorkedSum,
    located,
    quoted,
    replaced,
    tiles_in,
    whole_number,
)
from .layout import Layout, built, fitting, openers, read_plays
from .refusals import refusal
from .rules import FIRST_OPENER, SpinnersRules
from .seen import SpinnersSeen

_BY_TILE = attrgetter("tile.bit")


class SpinnersState(NamedTuple):
    turn: int | None
    hands: tuple[int, ...]
    boneyard: tuple[Tile, ...]
    opener: int
    layout: Layout
    has_drawn: bool = False
    passes: int = 0


class SpinnersRound(Round):
    __slots__ = ()
    rules: SpinnersRules
    state: SpinnersState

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
        tiles = [play.tile for play in plays if play.tile]
        rest = deal.boneyard_beside(tiles)
        if opener is None:
            opener = tiles[0].low if tiles and not tiles[0].is_wild else FIRST_OPENER
        number = whole_number("opener", opener, 0, FIRST_OPENER)
        with located("layout"):
            laid = built(plays, number, rules.opener_plays)
        first = rules.checked_seat("first", first)
        seat = first if turn is None else rules.checked_seat("turn", turn)
        keywords: dict[str, int | str] = {"opener": number, "first": first}
        if plays:
            keywords |= {"layout": str(laid), "turn": seat}
        else:
            holders = (
                n for tile in openers(number) for n, hand in enumerate(deal.hands) if tile in hand
            )
            seat = next(holders, first)
            if turn not in (None, seat):
                raise SetupError(
                    f"With no layout yet, seat {seat} begins: turn cannot be {quoted(turn)}."
                )
        start = deal.start(rest, keywords)
        mover = None if plays and 0 in start.masks else seat
        return cls(start, SpinnersState(mover, start.masks, rest, number, laid))

    @property
    def opener(self) -> int:
        """The number of the double that opens this round."""
        return self.state.opener

    @property
    def first(self) -> int:
        """The seat that draws first if nobody can open."""
        return int(self.start.keywords["first"])

    @property
    def layout(self) -> Layout:
        return self.state.layout

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple(end.shows for end in self.state.layout.open)

    @property
    def is_blocked(self) -> bool:
        return self.is_over and all(self.state.hands)

    def find_moves(self) -> tuple[Move, ...]:
        turn, hands, boneyard, opener, layout, has_drawn, _ = self.state
        if turn is None:
            return ()
        if layout.placed:
            hand, found = hands[turn], list[Move]()
            for end in layout.open:
                if fit := hand & fitting(end.shows):
                    found += _plays_on(end.tile.text, fit)
            plays = tuple(sorted(found, key=_BY_TILE))
        else:
            held = (tile for tile in openers(opener) if tile.bit & hands[turn])
            plays = tuple(Move("play", tile) for tile in held)[:1]
        return plays or ((DRAW,) if boneyard and not has_drawn else (PASS,))

    def next_state(self, move: Move) -> SpinnersState:
        turn, hands, boneyard, opener, layout, _, passes = self.state
        assert turn is not None
        next_seat = (turn + 1) % len(hands)
        if move.kind == "draw":
            hands = replaced(hands, turn, hands[turn] | boneyard[0].bit)
            return SpinnersState(turn, hands, boneyard[1:], opener, layout, True, passes)
        if move.tile is None:
            blocked = not boneyard and passes + 1 >= len(hands)
            following = None if blocked else next_seat
            return SpinnersState(following, hands, boneyard, opener, layout, False, passes + 1)
        if end := layout.end_named(move.end):
            layout = layout.extended(move.tile, end)
        else:
            layout = layout.opened(move.tile, opener, self.rules.opener_plays)
        hands = replaced(hands, turn, hands[turn] ^ move.tile.bit)
        return SpinnersState(next_seat if hands[turn] else None, hands, boneyard, opener, layout)

    @property
    def winner(self) -> int | None:
        return self.state.hands.index(0) if self.is_over and not self.is_blocked else None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        if not self.is_over:
            return ()
        return tuple(
            WorkedSum(seat, tuple(Term(tile.pips, str(tile)) for tile in hand))
            for seat, hand in enumerate(self.hands)
        )

    def seen_by(self, seat: int | None) -> SpinnersSeen:
        _, _, _, opener, layout, _, passes = self.state
        known = self.known_to(seat)
        return SpinnersSeen(**known, ends=self.ends, opener=opener, layout=layout, passes=passes)

    def refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


@lru_cache(maxsize=1 << 14)
def _plays_on(end: str, held: int) -> tuple[Move, ...]:
    return tuple(Move("play", tile, end) for tile in tiles_in(held))
