"""A round on a line: its moves and its score."""

from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, Self

from ...core.deal import Deal
from ...core.errors import SetupError, quoted
from ...core.moves import DRAW, END_NAMES, PASS, Move, plays_of
from ...core.phrases import Phrasebook
from ...core.round import Round, replaced
from ...core.rules import Keywords
from ...core.sums import Term, WorkedSum
from ...core.tiles import HIGHEST_NUMBER, SHOWING, Tile, double_set, tiles_in
from .line import Line, Table, effect_of, read_line
from .refusals import refusal
from .rules import LineRules
from .seen import LineSeen

say = Phrasebook(__file__)

SIDES = tuple(END_NAMES)
# The highest double; failing that the most pips, then the larger half.
LEAD_ORDER = sorted(double_set(HIGHEST_NUMBER), key=attrgetter("is_double", "pips", "high"))[::-1]
_ONLY_DRAW, _ONLY_PASS = (DRAW,), (PASS,)
_COUNTS = say.about("a row of the score sheet", "counts")
_PLAYS = say.about("a row of the score sheet", "plays")
# Each tile's bit and its moves, by the length of that bit.
_Plays = dict[int, tuple[int, tuple[Move, ...]]]


@dataclass(slots=True)
class Tally:
    """In a game that scores as it goes: the table, and each seat's scoring tiles."""

    table: Table
    scored: tuple[tuple[Term, ...], ...]

    def after(self, tile: Tile, side: str | None, seat: int, rules: LineRules) -> "Tally":
        table, scored = self.table.extended(tile, side), self.scored
        if points := rules.points_for_play(table):
            for each in rules.side(seat):
                scored = replaced(scored, each, (*scored[each], Term(points, tile.text)))
        return Tally(table, scored)


@dataclass(slots=True)
class LineState:
    """Unless plays score, only the ends matter, and the line is worked out when it is wanted.

    It is never changed, but is not `frozen`, which would make every move much slower.
    """

    turn: int | None
    hands: tuple[int, ...]
    boneyard: tuple[Tile, ...]
    ends: tuple[int, ...]
    # The passes in a row with nothing to draw, and the tiles drawn in this turn.
    passes: int
    draws: int
    tally: Tally | None


class LineRound(Round):
    """A round played on a line. Extend it to change the moves or the turns.

    >>> from domino_widgets.gamekit.line import LineGame, LineRound, LineRules
    >>> class Eager(LineRules):
    ...     name, title = "eager", "Eager Doubles"
    >>> class EagerRound(LineRound):
    ...     def find_moves(self):
    ...         moves = super().find_moves()
    ...         return tuple(m for m in moves if m.tile and m.tile.is_double) or moves
    >>> game = dw.register(LineGame(Eager, EagerRound))
    >>> print(*dw.position("eager", line="5-4", hands=["2-5 4-4", "1-2"]).legal_moves())
    4-4 right
    """

    __slots__ = ()
    rules: LineRules
    state: LineState
    seen_type: type[LineSeen] = LineSeen

    @classmethod
    def set_up(cls, deal: Deal, turn: object = None, first: object = None, **written: Any) -> Self:
        rules: Any = deal.rules
        table, described = cls.read_table(**written)
        boneyard = deal.boneyard_beside(table.tiles if described else ())
        # A round has a `first` only if that seat leads whichever tile it likes.
        is_free = rules.leads_any or (first is not None and rules.lead != "highest")
        seat = first = 0 if first is None else rules.checked_seat("first", first)
        if turn is not None and (described or is_free):
            seat = rules.checked_seat("turn", turn)
        keywords: dict[str, int | str] = {}
        if is_free:
            keywords["first"] = first if described else seat
        if described:
            keywords |= {**described, "turn": seat}
        start = deal.start(boneyard, keywords, table)
        if not (described or is_free):
            seat = _leader(start.masks, turn)
        tally = Tally(table, ((),) * rules.players) if rules.scores_in_play else None
        mover = None if described and 0 in start.masks else seat
        return cls(start, LineState(mover, start.masks, boneyard, table.ends, 0, 0, tally))

    @staticmethod
    def read_table(line: object = "") -> tuple[Table, dict[str, str]]:
        """The table that a position's keywords describe, and those keywords for a record."""
        laid = read_line(line)
        return laid, {"line": str(laid)} if laid else {}

    @property
    def line(self) -> Line:
        return self.seen_by(None).line

    @property
    def ends(self) -> tuple[int, ...]:
        return self.state.ends

    @property
    def is_blocked(self) -> bool:
        return self.state.turn is None and all(self.state.hands)

    def find_moves(self) -> tuple[Move, ...]:
        state = self.state
        if state.turn is None:
            return ()
        hand, ends = state.hands[state.turn], state.ends
        fits, plays = _plays_at(ends)
        if held := hand & fits:
            bit, moves = plays[held.bit_length()]
            while held := held ^ bit:
                bit, lower = plays[held.bit_length()]
                moves = lower + moves
            return moves
        rules = self.rules
        if not ends:
            return plays_of(hand if "first" in self.start.keywords else _lead_of(hand).bit)
        may_draw = len(state.boneyard) > rules.kept_back and state.draws != rules.draw_limit
        return _ONLY_DRAW if may_draw else _ONLY_PASS

    def next_state(self, move: Move) -> LineState:
        state = self.state
        turn, boneyard, ends, tally = state.turn, state.boneyard, state.ends, state.tally
        assert turn is not None
        hands, tile = [*state.hands], move.tile
        following = (turn + 1) % len(hands)
        if tile is not None:
            hands[turn] = left = hands[turn] ^ tile.bit
            if tally is not None:
                tally = tally.after(tile, move.end, turn, self.rules)
                ends = tally.table.ends
            elif move.end == "left":
                ends = tile.pips - ends[0], ends[1]
            else:
                ends = (ends[0], tile.pips - ends[1]) if ends else (tile.low, tile.high)
            return LineState(following if left else None, tuple(hands), boneyard, ends, 0, 0, tally)
        if move.kind == "draw":
            hands[turn] |= boneyard[0].bit
            draws = state.draws + 1
            return LineState(turn, tuple(hands), boneyard[1:], ends, state.passes, draws, tally)
        passes = state.passes + (len(boneyard) <= self.rules.kept_back)
        mover = following if passes < len(hands) else None
        return LineState(mover, state.hands, boneyard, ends, passes, 0, tally)

    @property
    def winner(self) -> int | None:
        if self.state.turn is not None:
            return None
        hands = self.state.hands
        if 0 in hands:
            return hands.index(0)
        return self.rules.block_winner(self.hands)

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        tally, winner = self.state.tally, self.winner
        counts = enumerate(tally.scored if tally else ())
        label = _COUNTS if tally and self.rules.scores_by_count else _PLAYS
        sums = [WorkedSum(seat, terms, label) for seat, terms in counts if terms]
        if winner is not None:
            terms = self.rules.winnings(self.hands, winner)
            reason = self.rules.winnings_label if tally else ""
            sums += [WorkedSum(seat, terms, reason) for seat in self.rules.side(winner)]
        return tuple(sums)

    @property
    def awards(self) -> tuple[WorkedSum, ...]:
        sums, tally = self.worked_sums, self.state.tally
        if not tally or self.rules.counts_every_award:
            return sums
        last = self.history[-1].move.tile if self.history else None
        closing = {each.seat: each.terms for each in sums[sum(map(bool, tally.scored)) :]}
        awards = []
        for seat, terms in enumerate(tally.scored):
            moves: list[tuple[Term, ...]] = [(term,) for term in terms]
            if seat in closing:
                # The tile that goes out scores its count and the winnings in one move.
                count = moves.pop() if last and terms and terms[-1].what == last.text else ()
                moves.append((*count, *closing[seat]))
            awards += [WorkedSum(seat, each) for each in moves]
        return tuple(awards)

    def next_deal(self) -> Keywords:
        began = self.history[0].seat if self.history else self.start.keywords.get("turn", 0)
        return self.rules.next_deal({"first": began, **self.start.keywords}, self.winner)

    def seen_by(self, seat: int | None) -> LineSeen:
        state, known = self.state, self.known_to(seat)
        return self.seen_type(
            **known, ends=state.ends, began=self.start.table, passes=state.passes, draws=state.draws
        )

    def effect(self) -> object:
        return effect_of(self.state.tally.table) if self.state.tally else super().effect()

    def refusal(self, move: Move) -> str:
        return refusal(self.seen_by(self.turn), move)


def plays_as_usual(round_type: type[Round]) -> bool:
    """In a round that changes one of these, ready-made questions might teach what is false."""
    hooks = ("find_moves", "next_state", "winner", "worked_sums")
    return all(getattr(round_type, hook) is getattr(LineRound, hook) for hook in hooks)


def _leader(hands: tuple[int, ...], turn: object) -> int:
    lead = _lead_of(sum(hands))
    seat = [hand & lead.bit for hand in hands].index(lead.bit)
    if turn not in (None, seat):
        raise SetupError(
            f"With no line yet, seat {seat} leads {lead}: turn cannot be {quoted(turn)}."
        )
    return seat


def _lead_of(held: int) -> Tile:
    for tile in LEAD_ORDER:
        if tile.bit & held:
            return tile
    raise AssertionError("A round begins with tiles in hand.")


def fitting(ends: tuple[int, ...]) -> int:
    """The mask of all tiles that fit one of these ends."""
    return _plays_at(ends)[0]


@cache
def _plays_at(ends: tuple[int, ...]) -> tuple[int, _Plays]:
    """The mask of the tiles that fit, and their moves."""
    if not ends:
        return 0, {}
    fits, earlier = _plays_at(ends[:-1])
    plays = {**earlier}
    for length, (bit, moves) in _plays_on(SIDES[len(ends) - 1], ends[-1]).items():
        plays[length] = (bit, earlier[length][1] + moves) if bit & fits else (bit, moves)
    return fits | SHOWING[ends[-1]], plays


@cache
def _plays_on(side: str, number: int) -> _Plays:
    bits = (tile.bit for tile in tiles_in(SHOWING[number]))
    return {bit.bit_length(): (bit, plays_of(bit, side)) for bit in bits}
