"""A round: play if you can, else draw one tile, else pass. Each hand counts against its owner."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Self

from ...core.deal import Deal
from ...core.move_words import PlaceWord
from ...core.moves import DRAW, PASS, Move, plays_of
from ...core.phrases import Phrasebook
from ...core.round import Round
from ...core.rules import Rules
from ...core.seeds import SeededRandom
from ...core.sums import Term, WorkedSum
from ...core.tiles import Tile
from ..refusals import EMPTY_BONEYARD, must_play, no_such_move, not_held
from .layout import FITTING
from .rules import CountdownRules
from .seen import CountdownSeen

say = Phrasebook(__file__)

_BY_TILE = attrgetter("tile.bit")
_ONLY_DRAW, _ONLY_PASS = (DRAW,), (PASS,)


@dataclass(slots=True)
class CountdownState:
    """It is never changed, but is not `frozen`, which would make every move much slower."""

    turn: int | None
    hands: tuple[int, ...]
    boneyard: tuple[Tile, ...]
    opener: int
    # The game's own table, which has what `layout.Layout` lists.
    layout: Any
    has_drawn: bool = False
    passes: int = 0


class CountdownRound(Round):
    """A game adds `set_up`, which gives its table both to the start and to the state."""

    __slots__ = ()
    rules: CountdownRules
    state: CountdownState
    seen_type: ClassVar[type[CountdownSeen]] = CountdownSeen
    # For whoever types a move of another game.
    how_to_move: ClassVar[str] = ""

    @classmethod
    def shuffled(
        cls, rules: Rules, rng: SeededRandom, given: frozenset[str] | None = None, **keywords: Any
    ) -> Self:
        """With `any_round`, as a topic may ask for, chance picks the opening number too."""
        assert isinstance(rules, CountdownRules)
        if keywords.pop("any_round", False):
            keywords["opener"] = rng.below(rules.highest + 1)
        if rules.opener_is_dealt:
            return super().shuffled(rules, rng, given, **keywords)
        # Hands that are given by size are filled once the opener is on the table.
        sizes = [rules.tiles_each] * rules.players
        keywords.setdefault("first", rng.below(rules.players))
        return cls.set_up(
            Deal(rules, [()] * len(sizes), None, rng, given, unnamed=sizes), **keywords
        )

    @property
    def opener(self) -> int:
        """The number of the double that opens this round."""
        return self.state.opener

    @property
    def first(self) -> int:
        """The seat that begins, where the tiles do not decide it."""
        return int(self.start.keywords["first"])

    @property
    def layout(self) -> Any:
        return self.state.layout

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the seat to move may play on."""
        return tuple(end.shows for end in self.state.layout.ends_for(self.state.turn or 0))

    @property
    def is_blocked(self) -> bool:
        return self.is_over and all(self.state.hands)

    def find_plays(self, seat: int) -> tuple[Move, ...]:
        """The tiles that the seat to move may lay, each on every end that takes it."""
        hand = self.state.hands[seat]
        plays: tuple[Move, ...] = ()
        for end in self.state.layout.ends_for(seat):
            if fit := hand & FITTING[end.shows]:
                plays += plays_of(fit, end.name)
        return tuple(sorted(plays, key=_BY_TILE)) if len(plays) > 1 else plays

    def find_moves(self) -> tuple[Move, ...]:
        state = self.state
        if state.turn is None:
            return ()
        may_draw = state.boneyard and not state.has_drawn
        return self.find_plays(state.turn) or (_ONLY_DRAW if may_draw else _ONLY_PASS)

    def goes_again(self, tile: Tile, layout: Any) -> bool:
        """Whether whoever has just laid this tile, and left this table, moves again."""
        return False

    def next_state(self, move: Move) -> CountdownState:
        state = self.state
        turn, boneyard, opener, layout = state.turn, state.boneyard, state.opener, state.layout
        assert turn is not None
        hands, tile = [*state.hands], move.tile
        following = (turn + 1) % len(hands)
        if tile is not None:
            hands[turn] = left = hands[turn] ^ tile.bit
            after = layout.after(turn, move)
            mover = (turn if self.goes_again(tile, after) else following) if left else None
            return CountdownState(mover, tuple(hands), boneyard, opener, after)
        if move.kind == "draw":
            hands[turn] |= boneyard[0].bit
            rest = boneyard[1:]
            return CountdownState(turn, tuple(hands), rest, opener, layout, True, state.passes)
        after = layout.after(turn, move)
        # A pass that changes the table may let the others play, so the count begins again.
        passes = state.passes + 1 if after is layout else 1
        mover = following if boneyard or passes < len(hands) else None
        return CountdownState(mover, state.hands, boneyard, opener, after, False, passes)

    @property
    def winner(self) -> int | None:
        return self.state.hands.index(0) if self.is_over and not self.is_blocked else None

    @property
    def worked_sums(self) -> tuple[WorkedSum, ...]:
        if not self.is_over:
            return ()
        return tuple(
            WorkedSum(seat, tuple(Term(self.rules.penalty(tile), tile.text) for tile in hand))
            for seat, hand in enumerate(self.hands)
        )

    def seen_by(self, seat: int | None) -> CountdownSeen:
        state, known = self.state, self.known_to(seat)
        ends = state.layout.ends_for(state.turn or 0 if seat is None else known["seat"])
        return self.seen_type(
            **known,
            ends=tuple(end.shows for end in ends),
            opener=state.opener,
            layout=state.layout,
            passes=state.passes,
            first_layout=self.start.table,
        )

    def refusal(self, move: Move) -> str:
        seen = self.seen_by(self.turn)
        places = [word.name for word in self.rules.move_words if isinstance(word, PlaceWord)]
        is_play = move.tile and move.place.partition(" ")[0] in ("", *places)
        if not (is_play or move in (DRAW, PASS)):
            return no_such_move(seen, move, self.how_to_move)
        if move.tile and move.tile not in seen.hand:
            return not_held(move.tile)
        return self.broken_rule(seen, move)

    def broken_rule(self, seen: CountdownSeen, move: Move) -> str:
        """The refusal of a draw, a pass, or a tile that its player does hold."""
        legal = seen.legal_moves()
        if move.tile:
            return str(seen.layout.why_not(seen.seat, move))
        if all(each.tile and each.tile.is_wild for each in legal):
            return say(
                "Whoever can play must, even if only with a wild, and your {tile} fits.",
                tile=legal[0].tile,
            )
        if legal[0].tile:
            return must_play(seen, move)
        if move == PASS:
            return say("You must draw one tile before you pass, as long as the boneyard has any.")
        if seen.drawn:
            return say("You draw only one tile a turn. That one cannot be played, so pass.")
        return EMPTY_BONEYARD
