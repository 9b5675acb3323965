"""The rules of Spinners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.dice import Dice
from ...core.errors import SetupError, located, quoted, whole_number
from ...core.moves import DRAW, PASS, Move
from ...core.round import Round, Start, replaced
from ...core.rules import Rules
from ...core.seen import Seen
from ...core.sums import Term, WorkedSum
from ...core.tiles import EVERY_TILE, Tile, Tiles, mask_of, tiles_in
from .layout import OWED_TO_A_DOUBLE, Layout, built, fits, fitting, openers, read_plays
from .refusals import refusal
from .strategy import ranked_moves

if TYPE_CHECKING:
    from ...core.mind import Mind
    from ...drawing.view import View

FIRST_OPENER = 9


@dataclass(frozen=True)
class SpinnersRules(Rules):
    name = "spinners"
    title = "Spinners"
    tile_set = EVERY_TILE
    player_range = (2, 8)
    deal_keywords = ("opener", "first")
    position_keywords = ("layout", "turn")

    match_rounds: int = FIRST_OPENER + 1
    opener_plays: int = OWED_TO_A_DOUBLE

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_number("match_rounds", 1, FIRST_OPENER + 1)
        self._settle_number("opener_plays", 2, OWED_TO_A_DOUBLE)

    def _tiles_for(self, players: int) -> int:
        return 14 if players == 2 else 7

    def _departures(self) -> list[str]:
        return ["the opener takes two tiles"] * (self.opener_plays != OWED_TO_A_DOUBLE)

    def _arranged(
        self,
        hands: Sequence[Tiles],
        boneyard: object,
        dice: Dice,
        /,
        layout: object = "",
        opener: object = None,
        first: object = 0,
        turn: object = None,
    ) -> "SpinnersRound":
        with located("layout"):
            plays = read_plays(layout)
        tiles = [play.tile for play in plays if play.tile]
        rest = self._boneyard(hands, tiles, boneyard, dice)
        if opener is None:
            opener = tiles[0].low if tiles and not tiles[0].is_wild else FIRST_OPENER
        number = whole_number("opener", opener, 0, FIRST_OPENER)
        with located("layout"):
            laid = built(plays, number, self.opener_plays)
        first = self._seat("first", first)
        seat = first if turn is None else self._seat("turn", turn)
        keywords: dict[str, int | str] = {"opener": number, "first": first}
        if plays:
            keywords |= {"layout": str(laid), "turn": seat}
        else:
            holders = (
                n for tile in openers(number) for n, hand in enumerate(hands) if tile in hand
            )
            seat = next(holders, first)
            if turn not in (None, seat):
                raise SetupError(
                    f"With no layout yet, seat {seat} begins: turn cannot be {quoted(turn)}."
                )
        masks = tuple(map(mask_of, hands))
        start = Start(self, tuple(map(tiles_in, masks)), rest, tuple(keywords.items()))
        return SpinnersRound(start, SpinnersState(seat, masks, rest, number, laid))

    def _following(self, previous: Round) -> Mapping[str, object]:
        assert isinstance(previous, SpinnersRound)
        # After the round of blanks there is none, which the match itself refuses.
        return {"opener": max(previous.opener - 1, 0), "first": (previous.first + 1) % self.players}

    def _planned(self, first: Round) -> tuple[str, ...]:
        assert isinstance(first, SpinnersRound)
        return tuple(f"{n}s" for n in range(first.opener, -1, -1))[: self.match_rounds]

    def _winners(self, rounds: Sequence[Round], scores: Sequence[int]) -> tuple[int, ...]:
        if not rounds[-1].is_over or len(rounds) < len(self._planned(rounds[0])):
            return ()
        return tuple(seat for seat, score in enumerate(scores) if score == min(scores))

    def _sensible_move(self, seen: Any) -> Move:
        return ranked_moves(seen)[0]

    def _mind(self) -> type["Mind"]:
        from .mind import SpinnersMind

        return SpinnersMind

    def _view(self) -> type["View"]:
        from .view import SpinnersView

        return SpinnersView


@dataclass(frozen=True, slots=True, repr=False)
class SpinnersSeen(Seen):
    """`ends` has the number of each end that may be played on now: one, while a double waits."""

    rules: SpinnersRules
    opener: int
    layout: Layout

    @property
    def waiting(self) -> Tile | None:
        """The double that must be played on before anything else."""
        return self.layout.waiting.tile if self.layout.waiting else None

    @property
    def owed(self) -> int:
        return self.layout.owed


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
    _state: SpinnersState

    @property
    def opener(self) -> int:
        """The number of the double that opens this round."""
        return self._state.opener

    @property
    def first(self) -> int:
        """The seat that draws first if nobody can open."""
        return int(dict(self._start.keywords)["first"])

    @property
    def layout(self) -> Layout:
        return self._state.layout

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple(end.shows for end in self._state.layout.open)

    @property
    def is_blocked(self) -> bool:
        return self.is_over and all(self._state.hands)

    def _moves(self) -> tuple[Move, ...]:
        turn, hands, boneyard, opener, layout, has_drawn, _ = self._state
        if turn is None:
            return ()
        if layout.placed:
            ends, playable = layout.open, 0
            for end in ends:
                playable |= fitting(end.shows)
            plays = tuple(
                Move("play", tile, str(end.tile))
                for tile in tiles_in(hands[turn] & playable)
                for end in ends
                if fits(tile, end)
            )
        else:
            held = (tile for tile in openers(opener) if tile._bit & hands[turn])
            plays = tuple(Move("play", tile) for tile in held)[:1]
        return plays or ((DRAW,) if boneyard and not has_drawn else (PASS,))

    def _advanced(self, move: Move) -> SpinnersState:
        turn, hands, boneyard, opener, layout, _, passes = self._state
        assert turn is not None
        next_seat = (turn + 1) % len(hands)
        if move.kind == "draw":
            hands = replaced(hands, turn, hands[turn] | boneyard[0]._bit)
            return SpinnersState(turn, hands, boneyard[1:], opener, layout, True, passes)
        if move.tile is None:
            blocked = not boneyard and passes + 1 >= len(hands)
            following = None if blocked else next_seat
            return SpinnersState(following, hands, boneyard, opener, layout, False, passes + 1)
        if end := layout.end_named(move.end):
            layout = layout.extended(move.tile, end)
        else:
            layout = layout.opened(move.tile, opener, self.rules.options["opener_plays"])
        hands = replaced(hands, turn, hands[turn] ^ move.tile._bit)
        return SpinnersState(next_seat if hands[turn] else None, hands, boneyard, opener, layout)

    @property
    def winner(self) -> int | None:
        return self._state.hands.index(0) if self.is_over and not self.is_blocked else None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        if not self.is_over:
            return ()
        return tuple(
            WorkedSum(seat, tuple(Term(tile.pips, str(tile)) for tile in hand))
            for seat, hand in enumerate(self.hands)
        )

    def seen_by(self, seat: int | None) -> SpinnersSeen:
        known = self._known_to(seat)
        return SpinnersSeen(**known, ends=self.ends, opener=self.opener, layout=self.layout)

    def _refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)
