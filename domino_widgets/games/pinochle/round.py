"""A round of Pinochle: its melds, its tricks and its chips."""

from dataclasses import dataclass, replace
from typing import Any, Self

from ...gamekit import (
    Deal,
    Move,
    Phrasebook,
    Round,
    Rules,
    SetupError,
    Term,
    Tile,
    Tiles,
    WorkedSum,
    counted,
    listed,
    located,
    plays_of,
    read_tiles,
    replaced,
    tiles_in,
)
from .melds import MELDS, Meld, melded, melds_in
from .moves import DONE, meld_of
from .refusals import refusal
from .rules import PLAYERS, PinochleRules
from .seen import PinochleSeen
from .tricks import SUITS, Trick, best_of, trick_terms

say = Phrasebook(__file__)

# Translators: what a row of the score sheet was paid for. Little room.
FOR_MELDS, FOR_TRICKS = say("melds"), say("tricks")
_SHOWING = {meld: meld_of(meld.tiles) for meld in MELDS.values()}


@dataclass(slots=True)
class PinochleState:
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
    rules: PinochleRules
    state: PinochleState

    @classmethod
    def set_up(
        cls,
        deal: Deal,
        first: object = None,
        widow: Any = None,
        trick: object = None,
        turn: object = None,
    ) -> Self:
        played, named = _read_trick(trick), _read_widow(widow)
        spare = deal.boneyard_beside((*played, *named))
        if deal.boneyard is None:
            spare = Tiles(() if named else spare[:1])
        if len(named) + len(spare) != 1:
            raise SetupError(
                'Pinochle has no boneyard, only one tile left over. Name it, like widow="3-6".'
            )
        leader = _leader(deal.rules, first, turn, len(played))
        # A trick in play is set up by handing its tiles back, and playing them again.
        masks = list(deal.masks)
        for index, tile in enumerate(played):
            masks[(leader + index) % PLAYERS] |= tile.bit
        sizes = [mask.bit_count() for mask in masks]
        if len(set(sizes)) > 1:
            fault = say("Every hand needs as many tiles, not {sizes}.", sizes=listed(sizes))
            raise SetupError(f"{fault} Those played to the trick count." if played else fault)
        (face_up,) = (*named, *spare)
        keywords: dict[str, int | str] = {"first": leader, "widow": str(face_up)}
        start = deal.start(Tiles(), keywords)
        if trick is None:
            return cls(start, PinochleState(leader, start.masks, face_up))
        start = replace(start, masks=tuple(masks))
        dealt = cls(start, PinochleState(leader, start.masks, face_up))
        with located("trick", SetupError):
            return dealt.after_each([DONE] * PLAYERS + [*map(str, played)])

    @property
    def widow(self) -> Tile:
        return self.state.widow

    @property
    def first(self) -> int:
        """The seat on the dealer's left, who melds and leads first."""
        return int(self.start.keywords["first"])

    @property
    def is_melding(self) -> bool:
        return self.state.yet_to_meld > 0

    @property
    def trick(self) -> Tiles:
        return Tiles(self.state.trick)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.state.tricks

    def find_moves(self) -> tuple[Move, ...]:
        state = self.state
        if state.turn is None:
            return ()
        hand = state.hands[state.turn]
        if state.yet_to_meld:
            free = hand & ~melded(state.melds[state.turn])
            return (*map(_SHOWING.__getitem__, melds_in(free, state.widow)), DONE)
        following = hand & SUITS[self.rules.follow][state.trick[0].high] if state.trick else 0
        return plays_of(following or hand)

    def next_state(self, move: Move) -> PinochleState:
        state, turn = self.state, self.state.turn
        assert turn is not None
        next_seat = (turn + 1) % PLAYERS
        if move.tiles:
            shown = (*state.melds[turn], MELDS[move.tiles])
            return replace(state, melds=replaced(state.melds, turn, shown))
        if move.tile is None:
            waiting = state.yet_to_meld - 1
            return PinochleState(next_seat, state.hands, state.widow, state.melds, waiting)
        hands = replaced(state.hands, turn, state.hands[turn] ^ move.tile.bit)
        trick = (*state.trick, move.tile)
        if len(trick) < PLAYERS:
            return PinochleState(next_seat, hands, state.widow, state.melds, 0, trick, state.tricks)
        taker = (next_seat + trick.index(best_of(trick, self.rules.follow))) % PLAYERS
        tricks = (*state.tricks, Trick(next_seat, Tiles(trick), taker))
        following = taker if hands[taker] else None
        return PinochleState(following, hands, state.widow, state.melds, 0, (), tricks)

    @property
    def winner(self) -> None:
        return None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        state = self.state
        if state.yet_to_meld:
            return ()
        sums = [
            WorkedSum(
                seat, tuple(Term(m.chips(state.widow), str(m.tiles)) for m in melds), FOR_MELDS
            )
            for seat, melds in enumerate(state.melds)
        ]
        if self.is_over:
            sums += [
                WorkedSum(seat, trick_terms(state.tricks, state.widow, seat), FOR_TRICKS)
                for seat in range(PLAYERS)
            ]
        return tuple(sums)

    def face_up(self) -> tuple[Tiles, ...]:
        pairs = zip(self.state.hands, self.state.melds, strict=True)
        return tuple(tiles_in(hand & melded(melds)) for hand, melds in pairs)

    def seen_by(self, seat: int | None) -> PinochleSeen:
        return PinochleSeen(
            **self.known_to(seat),
            ends=(),
            widow=self.widow,
            first=self.first,
            is_melding=self.is_melding,
            melds=self.state.melds,
            trick=self.trick,
            tricks=self.tricks,
        )

    def refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


def _read_trick(trick: object) -> Tiles:
    if trick is None:
        return Tiles()
    with located("trick"):
        played = read_tiles(trick)
        if len(played) >= PLAYERS:
            raise SetupError("A trick in play has at most two tiles.")
    return played


def _read_widow(widow: object) -> list[Tile]:
    if widow is None:
        return []
    with located("widow"):
        return [Tile.parse(widow)]


def _leader(rules: Rules, first: object, turn: object, played: int) -> int:
    leader = rules.checked_seat("first", 0 if first is None else first)
    if turn is None:
        return leader
    implied = (rules.checked_seat("turn", turn) - played) % PLAYERS
    if first is not None and implied != leader:
        after = counted(played, "tile")
        raise SetupError(f"Seat {first} is first, so after {after} turn cannot be {turn}.")
    return implied
