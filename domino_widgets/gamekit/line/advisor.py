"""Reasoning about a game on a line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...core.advisor import Advisor, Clue
from ...core.moves import Move
from ...core.phrases import Phrasebook
from ...core.rules_of_thumb import doubles_first
from ...core.text import listed
from ...core.tiles import Tile, mask_of, tiles_in
from ..evidence import Evidence, Play, Reason, most_telling
from ..evidence_words import name_for
from . import advisor_words as words
from .line import Table, effect_of
from .round import LEAD_ORDER, SIDES, LineRound, LineState, Tally, fitting
from .rules import LineRules
from .seen import LineSeen

__all__ = ["CountingAdvisor", "LineAdvisor"]

say = Phrasebook(__file__)

_URGENCY = {tile: tile.pips + 20 * tile.is_double for tile in LEAD_ORDER}
_MOST_CANDIDATES = 4
# A pip in hand costs a point in the half of all rounds that are lost.
_WORTH_OF_A_PIP = 0.5


class LineAdvisor(Advisor):
    """The expert's and the coach's reasoning in a game played on a line.

    >>> from domino_widgets.gamekit.line.advisor import LineAdvisor
    >>> r = dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"])
    >>> print(LineAdvisor(r.seen_by(0), type(r)).sensible_move())
    4-4 right
    """

    seen: LineSeen
    round_type: type[LineRound]
    effort = 11000
    notable = 4

    def sensible_move(self) -> Move:
        return doubles_first(self.seen)

    def on_table(self) -> Iterable[Tile]:
        return self.seen.tables[-1].tiles

    def clues(self) -> Iterator[Clue]:
        seen = self.seen
        for (seat, move), table in zip(seen.history, seen.tables, strict=False):
            if move.tile is None:
                yield seat, fitting(table.ends)
            else:
                yield self._lead_clue(table, move.tile)

    def turn_clue(self) -> Clue:
        return self._lead_clue(self.seen.tables[-1], self.seen.legal_moves()[0].tile)

    def _lead_clue(self, table: Table, tile: Tile | None) -> Clue:
        if tile is None or table.ends or self.seen.leads_any:
            return None, 0
        return None, mask_of(LEAD_ORDER[: LEAD_ORDER.index(tile)])

    def imagined(self, hands: tuple[int, ...], boneyard: tuple[Tile, ...]) -> LineRound:
        seen = self.seen
        tally = Tally(seen.tables[-1], ((),) * len(hands)) if seen.rules.scores_in_play else None
        state = LineState(self.seat, hands, boneyard, seen.ends, seen.passes, seen.draws, tally)
        return self.round_type(self.blank_start(), state)

    @staticmethod
    def quick_move(played: Any) -> Move:
        moves: tuple[Move, ...] = played.find_moves()
        return moves[0] if len(moves) == 1 else max(moves, key=_urgency)

    def _after(self, move: Move) -> Table:
        table = self.seen.tables[-1]
        return table.extended(move.tile, move.end) if move.tile else table

    def effect(self, move: Move) -> object:
        return move.tile and (move.tile, *sorted(self._after(move).ends))

    def tempting(self) -> list[Move]:
        guess, *others = self.candidates()
        return [guess, *sorted(others, key=lambda move: -_urgency(move) if move.tile else 0)]

    @property
    def compares(self) -> bool:
        # A game that words its own reasons may have rules that the ready-made ones do not fit.
        hooks = type(self).reasons, type(self).contrasts
        return hooks[0] in _READY_MADE or hooks[1] is not LineAdvisor.contrasts

    def contrasts(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[str]:
        if not (self.compares and move.tile and other.tile):
            return super().contrasts(move, other, names)
        return most_telling(self.weighed_reasons(move, other, names))

    def weighed_reasons(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[Reason]:
        earlier = [table.ends for table in self.seen.tables]
        plays = self._play(move), self._play(other)
        evidence = Evidence(self, names, earlier, *plays, name_for(other, move))
        yield from evidence.of_the_ends()
        if self.seen.rules.pips_cost:
            yield from evidence.of_weight("pip", _WORTH_OF_A_PIP)

    def _play(self, move: Move) -> Play:
        assert move.tile is not None
        ends = self._after(move).ends
        return Play(move.tile, frozenset(ends), fitting(ends))

    def reasons(self, move: Move) -> Iterator[str]:
        seen, tile = self.seen, move.tile
        if tile is None:
            if seen.ends and not mask_of(seen.hand) & fitting(seen.ends):
                yield say("None of your tiles shows {numbers}.", numbers=_any_of(seen.ends))
            return
        ends, rest = self._after(move).ends, mask_of(seen.hand) ^ tile.bit
        numbers = _any_of(ends)
        if not rest:
            yield say("It is your last tile, so you go out.")
        if len(self.candidates()) == 1:
            yield self._why_forced(tile)
        if seen.history and self.cannot_hold(self.next_seat, fitting(ends)):
            yield say(
                "A tile must then show {numbers}, and the next player cannot be holding one.",
                numbers=numbers,
            )
        if tile.is_double:
            yield say(
                "A double has only one number to match, so it is best played while it can be."
            )
        if seen.rules.pips_cost and self._is_heaviest(tile, rest):
            yield say.plural(
                "It is your heaviest tile that fits, and sheds {count} pip.",
                "It is your heaviest tile that fits, and sheds {count} pips.",
                tile.pips,
            )
        if followers := (rest & fitting(ends)).bit_count():
            yield say.plural(
                "It leaves an open {numbers}, which suits {count} of your other tiles.",
                "It leaves an open {numbers}, which suits {count} of your other tiles.",
                followers,
                numbers=numbers,
            )

    def _why_forced(self, tile: Tile) -> str:
        ends = self.seen.ends
        if mask_of(self.seen.hand) & fitting(ends) == tile.bit:
            return say("It is the only tile of yours that shows {numbers}.", numbers=_any_of(ends))
        return say("It is the only tile that you may play.")

    def _is_heaviest(self, tile: Tile, rest: int) -> bool:
        """Whether other tiles fit, and all of them are lighter."""
        seen = self.seen
        # Before the lead, any tile that may lead is said to fit.
        fits = tiles_in(rest & fitting(seen.ends)) or [each.tile for each in seen.legal_moves()]
        others = [other.pips for other in fits if other and other != tile]
        return bool(others) and tile.pips > max(others)


class CountingAdvisor(LineAdvisor):
    """For a game whose plays score.

    >>> from domino_widgets.gamekit.line.advisor import CountingAdvisor
    >>> r = dw.position("fives", line="5-4", hands=["5-6 4-4", "1-2"])
    >>> print(CountingAdvisor(r.seen_by(0), type(r)).sensible_move())
    5-6 left
    """

    effort = 2400
    notable = 5
    # Points in hand are certain, and there are few playouts to set against them.
    doubt = 1.2

    def sensible_move(self) -> Move:
        return _best_scoring(self.seen.rules, self.seen.tables[-1], self.seen.legal_moves())

    @staticmethod
    def quick_move(played: Any) -> Move:
        return _best_scoring(played.rules, played.state.tally.table, played.find_moves())

    def candidates(self) -> list[Move]:
        return sorted(super().candidates(), key=self._points, reverse=True)[:_MOST_CANDIDATES]

    def _points(self, move: Move) -> int:
        return self.seen.rules.points_for_play(self._after(move)) if move.tile else 0

    def effect(self, move: Move) -> object:
        return move.tile and (move.tile, effect_of(self._after(move)))

    def tempting(self) -> list[Move]:
        return sorted(super().tempting(), key=self._points, reverse=True)

    def weighed_reasons(self, move: Move, other: Move, names: Sequence[str]) -> Iterator[Reason]:
        yield from super().weighed_reasons(move, other, names)
        seen, that, table = self.seen, name_for(other, move), self._after(move)
        points, fewer = self._points(move), self._points(other)
        if points > fewer:
            yield points - fewer + 2, words.worth_more(seen.rules, table, that, fewer)
        ours, theirs = self._scoring_replies(move), self._scoring_replies(other)
        if len(seen.hand) > 1 and len(ours) < len(theirs) and sum(ours) < sum(theirs):
            held = seen.hand_sizes[self.next_seat] / self.unseen.bit_count()
            yield held * (sum(theirs) - sum(ours)), words.gives_less_away(ours, theirs, that)

    def _scoring_replies(self, move: Move) -> list[int]:
        """The most that each unseen tile could score straight after a move, if it could."""
        table, points_for = self._after(move), self.seen.rules.points_for_play
        ends = list(zip(SIDES, table.ends, strict=False))
        best = (
            max(points_for(table.extended(tile, side)) for side, number in ends if tile.has(number))
            for tile in tiles_in(self.unseen & fitting(table.ends))
        )
        return [points for points in best if points > 0]

    def reasons(self, move: Move) -> Iterator[str]:
        seen, table, points = self.seen, self._after(move), self._points(move)
        if move.tile:
            if len(seen.hand) == 1:
                yield from super().reasons(move)
            if forgone := max(map(self._points, seen.legal_moves())) - points:
                yield words.passes_up(forgone)
            if points:
                yield words.worth(seen.rules, table)
            if len(seen.hand) > 1 and not self._scoring_replies(move):
                yield say("No tile that you have not seen could score straight after it.")
        yield from super().reasons(move)


_READY_MADE = (LineAdvisor.reasons, CountingAdvisor.reasons)


def _any_of(ends: Iterable[int]) -> str:
    return listed(sorted(set(ends)), "or")


def _best_scoring(rules: LineRules, table: Table, moves: Sequence[Move]) -> Move:
    """The most points now; failing that a double, then the heaviest tile."""

    def worth(move: Move) -> tuple[int, bool, int]:
        assert move.tile is not None
        points = rules.points_for_play(table.extended(move.tile, move.end))
        return points, move.tile.is_double, move.tile.pips

    return max(moves, key=worth) if len(moves) > 1 else moves[0]


def _urgency(move: Any) -> int:
    return _URGENCY[move.tile]
