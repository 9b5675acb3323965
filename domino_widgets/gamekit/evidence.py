"""Why one play beats another, in games where tiles are matched to open ends.

Each sentence says something of one play that is not so of the other, which a learner can check
from their hand, the table and the log. None names a hidden tile.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ..core.advisor import Advisor
from ..core.moves import DRAW, Move
from ..core.phrases import joined
from ..core.tiles import NUMBERS, SHOWING, WILD, Tile, mask_of, tiles_in
from . import evidence_words as words

# About how many points it accounts for, and the words.
Reason = tuple[float, str]
_DECISIVE = 30
_NEARLY_OUT = 2
_FEW = 3


class Play(NamedTuple):
    """A tile, the numbers that are open once it is played, and the mask of tiles that then fit."""

    tile: Tile
    numbers: frozenset[int]
    fits: int


class _Gap(NamedTuple):
    """A number that a seat lacks, the sentence that says how we know, and the numbers in that."""

    number: int
    named: frozenset[int]
    fact: str


def most_telling(reasons: Iterable[Reason]) -> Iterator[str]:
    return (text for _, text in sorted(reasons, key=lambda reason: -reason[0]))


@dataclass
class Evidence:
    """The reasons for one play, `this`, over another, `that`, whose name is `other`.

    `ends_before` has the open numbers before each move of the history.

    >>> from domino_widgets.gamekit.advice import Evidence, Play, most_telling
    >>> from domino_widgets.gamekit.line.advisor import LineAdvisor
    >>> r = dw.position("draw", line="5-4", hands=["5-6 0-4", "1-2"])
    >>> heavy = Play(dw.Tile.parse("5-6"), frozenset({6, 4}), fits=0)
    >>> light = Play(dw.Tile.parse("0-4"), frozenset({5, 0}), fits=0)
    >>> advisor = LineAdvisor(r.seen_by(0), type(r))
    >>> evidence = Evidence(advisor, ["Ana", "Luis"], [], heavy, light, "0-4")
    >>> print(*most_telling(evidence.of_weight("pip", 1)))
    With 1 tile left, Luis may soon go out. This sheds 11 pips from your hand, and 0-4 sheds 4.
    """

    advisor: Advisor
    names: Sequence[str]
    ends_before: Sequence[Iterable[int]]
    this: Play
    that: Play
    other: str

    def of_the_ends(self) -> Iterator[Reason]:
        if len(self.advisor.seen.hand) > 1:
            yield from self._blocking()
            yield from self._given_away()
            yield from self._counting()
            yield from self._following()
            yield from self._keeping()

    def of_weight(self, unit: Literal["pip", "point"], worth: float) -> Iterator[Reason]:
        """For a game in which tiles left in hand cost. `worth` is the cost of one more `unit`."""
        seen, more = self.advisor.seen, self.this.tile.pips - self.that.tile.pips
        if more <= 0:
            return
        sheds = words.sheds(unit, self.this.tile.pips, self.that.tile.pips, self.other)
        rival = min(self.advisor.rivals, key=seen.hand_sizes.__getitem__)
        if seen.hand_sizes[rival] <= _NEARLY_OUT:
            soon = words.nearly_out(self.names[rival], seen.hand_sizes[rival])
            yield 2 * worth * more, joined([soon, sheds])
        else:
            yield worth * more, sheds

    def kept(self, play: Play) -> int:
        return mask_of(self.advisor.seen.hand) ^ play.tile.bit

    def followers(self, play: Play) -> int:
        return (self.kept(play) & play.fits).bit_count()

    def _answers(self, play: Play) -> int:
        return (self.advisor.unseen & play.fits).bit_count()

    def _blocks(self, play: Play) -> bool:
        return not self.followers(play) and not self._answers(play)

    def _blocking(self) -> Iterator[Reason]:
        this, that, other = self.this, self.that, self.other
        if self._blocks(this) and not self._blocks(that):
            yield _DECISIVE, words.blocks(tiles_in(self.kept(this)).pips, other)
        elif self._blocks(that) and not self._blocks(this):
            yield _DECISIVE, words.avoids_a_block(tiles_in(self.kept(that)).pips, other)
        elif not self._answers(this) and self._answers(that):
            yield _DECISIVE, words.holds_all(other)

    def _given_away(self) -> Iterator[Reason]:
        """What the others showed about their hands when they drew or passed."""
        advisor = self.advisor
        for seat, stuck in self._stuck.items():
            reasons_for = self._hinders_rival if seat in advisor.rivals else self._helps_partner
            for number, (move, ends) in stuck.items():
                if advisor.unseen & SHOWING[number]:
                    named = ends if len(ends) == 2 else [number]
                    fact = words.was_stuck(self.names[seat], move, named)
                    yield from reasons_for(seat, _Gap(number, frozenset(named), fact))

    def _hinders_rival(self, seat: int, gap: _Gap) -> Iterator[Reason]:
        ours, theirs = self._replies_from(seat)
        is_next = seat == self.advisor.next_seat
        if is_next and theirs and not ours and self.this.numbers <= gap.named:
            yield _DECISIVE, words.shuts_out(gap.fact, self.other)
        elif ours < theirs and gap.number in self.this.numbers - self.that.numbers:
            yield 8 if is_next else 4, words.plays_to_a_gap(gap.fact, gap.number, self.other)

    def _helps_partner(self, seat: int, gap: _Gap) -> Iterator[Reason]:
        ours, theirs = self._replies_from(seat)
        if ours > theirs and gap.number in self.that.numbers - self.this.numbers:
            yield 6, words.helps_a_partner(gap.fact, gap.number, self.other)

    def _replies_from(self, seat: int) -> tuple[int, int]:
        """How many tiles that a seat could hold would fit after this play, and after that."""
        could_hold = 0
        for mask in self.advisor.possible[seat]:
            could_hold |= mask
        return (could_hold & self.this.fits).bit_count(), (could_hold & self.that.fits).bit_count()

    @cached_property
    def _stuck(self) -> dict[int, dict[int, tuple[Move, list[int]]]]:
        """For each other seat and number that it lacks: how it showed that, and on what ends."""
        stuck: dict[int, dict[int, tuple[Move, list[int]]]] = {}
        last = None
        for event, ends in zip(self.advisor.seen.history, self.ends_before, strict=False):
            seat, move = event
            if move.tile is None and seat != self.advisor.seat:
                if last == (seat, DRAW):
                    # The tile that it drew and kept may have any number but those now open.
                    stuck[seat] = {}
                numbers = sorted(set(ends))
                stuck.setdefault(seat, {}).update(dict.fromkeys(numbers, (move, numbers)))
            last = event
        return {
            seat: {n: how for n, how in shown.items() if self.advisor.cannot_hold(seat, SHOWING[n])}
            for seat, shown in stuck.items()
        }

    def _counting(self) -> Iterator[Reason]:
        this, that, other, unseen = self.this, self.that, self.other, self.advisor.unseen
        for number in sorted(this.numbers - that.numbers):
            if self.kept(this) & SHOWING[number] and not unseen & (SHOWING[number] | SHOWING[WILD]):
                yield 7, words.owns_a_suit(number, other)
        ours, theirs = self._answers(this), self._answers(that)
        if 0 < ours < theirs:
            yield 6 * (theirs - ours) / theirs, words.hard_to_answer(ours, theirs, other)

    def _following(self) -> Iterator[Reason]:
        this, that, other = self.this, self.that, self.other
        ours, theirs = self.followers(this), self.followers(that)
        if ours and not theirs:
            yield 6, words.keeps_a_way_out(tiles_in(self.kept(this) & this.fits)[0], other)
        elif ours > theirs:
            yield 5 * (ours - theirs) / ours, words.keeps_followers(ours, theirs, other)
        for tile in tiles_in(self.kept(this) & self.kept(that) & this.fits & ~that.fits):
            if tile.is_double and not tile.is_wild:
                yield 3.5, words.feeds_a_double(tile, other)

    def _keeping(self) -> Iterator[Reason]:
        this, that = self.this, self.that
        if this.tile.is_wild or that.tile.is_wild:
            return
        if this.tile.is_double and not that.tile.is_double:
            number = this.tile.low
            to_come = ((self.advisor.unseen | self.kept(this)) & SHOWING[number]).bit_count()
            if 0 < to_come <= _FEW:
                yield 5 - to_come / 2, words.sheds_a_double_in_time(number, to_come, that.tile)
            else:
                yield 2.5 if to_come else 5, words.sheds_a_double(number, that.tile)
        ours, theirs = (_numbers_in(self.kept(play)) for play in (this, that))
        if len(ours) > len(theirs):
            text = words.keeps_variety(min(ours - theirs), that.tile, len(ours), len(theirs))
            yield 2 * (len(ours) - len(theirs)), text


def _numbers_in(tiles: int) -> set[int]:
    return {number for number in NUMBERS if tiles & SHOWING[number]}
