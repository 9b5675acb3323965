"""The rules of Domino Pinochle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.dice import Dice
from ...core.errors import SetupError, located, unknown
from ...core.moves import DONE, Move, meld_of
from ...core.round import Round, Start, replaced
from ...core.rules import MAX_TARGET, Rules
from ...core.seen import Seen
from ...core.sums import Term, WorkedSum
from ...core.text import counted, listed
from ...core.tiles import DOUBLE_SIX, Tile, Tiles, mask_of, read_tiles, tiles_in
from .melds import MELDS, Meld, melds_in
from .refusals import refusal
from .strategy import sensible_move
from .tricks import SUITS, Trick, best_of, trick_terms

if TYPE_CHECKING:
    from ...core.mind import Mind
    from ...drawing.view import View

PLAYERS = 3


@dataclass(frozen=True)
class PinochleRules(Rules):
    name = "pinochle"
    title = "Pinochle"
    tile_set = DOUBLE_SIX
    player_range = (PLAYERS, PLAYERS)
    rounds_have_winners = False
    ends_in_mid_round = True
    deal_keywords = ("first",)
    position_keywords = ("widow", "trick", "turn")

    players: int = PLAYERS
    target: int = 250
    follow: str = "higher"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_number("target", 1, MAX_TARGET)
        if not isinstance(self.follow, str) or self.follow not in SUITS:
            raise unknown("way to follow", self.follow, SUITS)

    def _tiles_for(self, players: int) -> int:
        return 9

    def _departures(self) -> list[str]:
        return ["either half follows suit"] * (self.follow == "either")

    def _arranged(
        self,
        hands: Sequence[Tiles],
        boneyard: object,
        dice: Dice,
        /,
        first: object = None,
        widow: Any = None,
        trick: object = None,
        turn: object = None,
    ) -> "PinochleRound":
        with located("trick"):
            played = Tiles() if trick is None else read_tiles(trick)
            if len(played) >= PLAYERS:
                raise SetupError("A trick in play has at most two tiles.")
        with located("widow"):
            named = [] if widow is None else [Tile.parse(widow)]
        spare = self._boneyard(hands, (*played, *named), boneyard, dice)
        if boneyard is None:
            spare = Tiles(() if named else spare[:1])
        if len(named) + len(spare) != 1:
            raise SetupError(
                'Pinochle has no boneyard, only one tile left over. Name it, like widow="3-6".'
            )
        leader = self._leader(first, turn, len(played))
        # A trick in play is set up by handing its tiles back, and playing them again.
        masks = list(map(mask_of, hands))
        for index, tile in enumerate(played):
            masks[(leader + index) % PLAYERS] |= tile._bit
        sizes = [mask.bit_count() for mask in masks]
        if len(set(sizes)) > 1:
            counting = ", counting those played to the trick" if played else ""
            raise SetupError(f"Every hand needs as many tiles{counting}, not {listed(sizes)}.")
        (face_up,) = (*named, *spare)
        keywords = (("first", leader), ("widow", str(face_up)))
        start = Start(self, tuple(map(tiles_in, masks)), Tiles(), keywords)
        dealt = PinochleRound(start, PinochleState(leader, tuple(masks), face_up))
        with located("trick", SetupError):
            return (
                dealt if trick is None else dealt._replayed([DONE] * PLAYERS + [*map(str, played)])
            )

    def _leader(self, first: object, turn: object, played: int) -> int:
        leader = self._seat("first", 0 if first is None else first)
        if turn is None:
            return leader
        implied = (self._seat("turn", turn) - played) % PLAYERS
        if first is not None and implied != leader:
            after = counted(played, "tile")
            raise SetupError(f"Seat {first} is first, so after {after} turn cannot be {turn}.")
        return implied

    def _following(self, previous: Round) -> Mapping[str, object]:
        assert isinstance(previous, PinochleRound)
        return {"first": (previous.first + 1) % PLAYERS}

    def _winners(self, rounds: Sequence[Round], scores: Sequence[int]) -> tuple[int, ...]:
        # Totals change only when melds or tricks are paid, which is just when they are checked.
        top = max(scores)
        return (scores.index(top),) if top >= self.target and scores.count(top) == 1 else ()

    def _sensible_move(self, seen: Any) -> Move:
        return sensible_move(seen)

    def _mind(self) -> type["Mind"]:
        from .mind import PinochleMind

        return PinochleMind

    def _view(self) -> type["View"]:
        from .view import PinochleView

        return PinochleView


@dataclass(frozen=True, slots=True, repr=False)
class PinochleSeen(Seen):
    """`trick` is the one in play and `tricks` those finished. There are no `ends`."""

    rules: PinochleRules
    widow: Tile
    first: int
    is_melding: bool
    melds: tuple[tuple[Meld, ...], ...]
    trick: Tiles
    tricks: tuple[Trick, ...]

    @property
    def dealer(self) -> int:
        return (self.first - 1) % PLAYERS

    @property
    def unmelded(self) -> Tiles:
        """This seat's tiles that are in no meld yet."""
        shown = () if self.seat is None else self.melds[self.seat]
        return tiles_in(mask_of(self.hand) & ~_melded(shown))


class PinochleState(NamedTuple):
    turn: int | None
    hands: tuple[int, ...]
    widow: Tile
    melds: tuple[tuple[Meld, ...], ...] = ((),) * PLAYERS
    yet_to_meld: int = PLAYERS
    trick: tuple[Tile, ...] = ()
    tricks: tuple[Trick, ...] = ()
    boneyard: tuple[Tile, ...] = ()


class PinochleRound(Round):
    __slots__ = ()
    _state: PinochleState

    @property
    def widow(self) -> Tile:
        return self._state.widow

    @property
    def first(self) -> int:
        """The seat on the dealer's left, who melds and leads first."""
        return int(dict(self._start.keywords)["first"])

    @property
    def is_melding(self) -> bool:
        return self._state.yet_to_meld > 0

    @property
    def trick(self) -> Tiles:
        return Tiles(self._state.trick)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self._state.tricks

    @property
    def _follow(self) -> str:
        assert isinstance(self.rules, PinochleRules)
        return self.rules.follow

    def _moves(self) -> tuple[Move, ...]:
        state = self._state
        if state.turn is None:
            return ()
        hand = state.hands[state.turn]
        if state.yet_to_meld:
            free = hand & ~_melded(state.melds[state.turn])
            return (*(meld_of(meld.tiles) for meld in melds_in(free, state.widow)), DONE)
        following = hand & SUITS[self._follow][state.trick[0].high] if state.trick else 0
        return _plays(following or hand)

    def _advanced(self, move: Move) -> PinochleState:
        state, turn = self._state, self._state.turn
        assert turn is not None
        next_seat = (turn + 1) % PLAYERS
        if move.tiles:
            shown = (*state.melds[turn], MELDS[move.tiles])
            return state._replace(melds=replaced(state.melds, turn, shown))
        if move.tile is None:
            return state._replace(turn=next_seat, yet_to_meld=state.yet_to_meld - 1)
        hands = replaced(state.hands, turn, state.hands[turn] ^ move.tile._bit)
        trick = Tiles((*state.trick, move.tile))
        if len(trick) < PLAYERS:
            return PinochleState(next_seat, hands, state.widow, state.melds, 0, trick, state.tricks)
        taker = (next_seat + trick.index(best_of(trick, self._follow))) % PLAYERS
        tricks = (*state.tricks, Trick(next_seat, trick, taker))
        following = taker if hands[taker] else None
        return PinochleState(following, hands, state.widow, state.melds, 0, (), tricks)

    @property
    def winner(self) -> None:
        return None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        state = self._state
        if state.yet_to_meld:
            return ()
        sums = [
            WorkedSum(seat, tuple(Term(m.chips(state.widow), str(m.tiles)) for m in melds), "melds")
            for seat, melds in enumerate(state.melds)
        ]
        if self.is_over:
            sums += [
                WorkedSum(seat, trick_terms(state.tricks, state.widow, seat), "tricks")
                for seat in range(PLAYERS)
            ]
        return tuple(sums)

    def _face_up(self) -> tuple[Tiles, ...]:
        pairs = zip(self._state.hands, self._state.melds, strict=True)
        return tuple(tiles_in(hand & _melded(melds)) for hand, melds in pairs)

    def seen_by(self, seat: int | None) -> PinochleSeen:
        return PinochleSeen(
            **self._known_to(seat),
            ends=(),
            widow=self.widow,
            first=self.first,
            is_melding=self.is_melding,
            melds=self._state.melds,
            trick=self.trick,
            tricks=self.tricks,
        )

    def _refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


@lru_cache(maxsize=1 << 12)
def _plays(held: int) -> tuple[Move, ...]:
    return tuple(Move("play", tile) for tile in tiles_in(held))


def _melded(melds: Sequence[Meld]) -> int:
    return mask_of({tile for meld in melds for tile in meld.tiles})
