"""How a game on a line looks and reads."""

from collections.abc import Sequence

from ...core.moves import DRAW, END_NAMES, PASS, Move
from ...core.phrases import Phrasebook, joined
from ...core.sums import WorkedSum
from ...core.text import listed
from ...core.tiles import Tile
from ...drawing.geometry import empty_table
from ...drawing.scene import (
    Button,
    Figure,
    Outcome,
    Piece,
    Pile,
    Sum,
    Table,
    Target,
    move_action,
    piece,
    spoken,
)
from ...drawing.view import View, tiles_counted, went_out
from . import view_words as words
from .line import added_up
from .seen import LineSeen
from .sketch import LineSketch, continued
from .snake import Snake, snake_layout

__all__ = ["CountingView", "LineSketch", "LineView", "Snake", "continued"]

say = Phrasebook(__file__)

# For each screen: the width of a row in half-tiles, and the rows shown before the line folds.
_WIDE, _NARROW = (18, 1), (9, 2)
# A finished line is shown whole. One from a larger set takes longer rows, to be less tall.
_LONG_LINE, _LONG_ROWS = 28, ((28, 1), (15, 2))


class LineView(View):
    """The table and the words of a game played on a line. Extend it to change what is said.

    >>> from domino_widgets.gamekit.line.view import LineView
    >>> seen = dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"]).seen_by(0)
    >>> print(LineView(seen, ["Ana", "Luis"]).instruction())
    Play a tile with a 5 or a 4.
    """

    seen: LineSeen
    sketch = LineSketch

    def goal(self) -> str:
        return self.seen.rules.goal()

    def table(self) -> Table:
        if self.seen.ends:
            return self.laid_table()
        return empty_table(say.about("beside the first tile's place", "lead"), say("Lead here"))

    def laid_table(self) -> Table:
        seen, line, ends = self.seen, self.seen.line, [*self.ends]
        captions = {spinner: words.SPINNER} if (spinner := seen.spinner) else {}
        is_long = seen.is_over and len(line) > _LONG_LINE
        folds = self.folds and not seen.is_over
        wide, narrow = (
            snake_layout(
                line, width, ends=ends, captions=captions, most_rows=rows if folds else None
            )
            for width, rows in (_LONG_ROWS if is_long else (_WIDE, _NARROW))
        )
        targets = {side: self.target(side) for side in ends}
        # Once the line bends, its right end may lie to the left.
        if any(y for layout in (wide, narrow) for _, y in layout["spots"].values()):
            targets = {side: target | {"caption": ""} for side, target in targets.items()}
        size = say.plural("The line has {count} tile.", "The line has {count} tiles.", len(line))
        return Table(
            summary=joined([size, self.ends_sentence()]),
            pieces=self.pieces(line.tiles),
            targets=targets,
            wide=wide,
            narrow=narrow,
            foldsInLesson=seen.legal_moves() == (PASS,),
        )

    def instruction(self) -> str:
        return words.instruction(self.seen)

    def logged(self, seat: int, move: Move) -> str:
        if not move.tile:
            return super().logged(seat, move)
        return words.played(self, seat, move, self._end_of(move))

    def ends_before(self) -> Sequence[Sequence[int]]:
        return [table.ends for table in self.seen.tables[:-1]]

    def placed(self, move: Move) -> str:
        if not move.end:
            return str(move)
        return say("{tile} on {end}", tile=move.tile, end=self._end_of(move))

    def _end_of(self, move: Move) -> str:
        """The end as it was when the move was made, or as it is if the move is yet to be."""
        made = [event.move for event in self.seen.history]
        before = made.index(move) if move in made else -1
        return self.seen.end_named(move.end, before) if move.end else ""

    def note(self, seat: int) -> str:
        rules, note = self.seen.rules, tiles_counted(self.seen.hand_sizes[seat])
        if (self.reveals and rules.pips_cost) or (
            self._is_blocked() and rules.keeps("block_winner")
        ):
            note = super().note(seat)
        side = rules.side(seat)
        if len(side) == 1:
            return note
        if self.seen.seat in side and seat != self.seen.seat:
            return joined([say("your partner"), note], " · ")
        return joined([say("team {letter}", letter="AB"[side[0]]), note], " · ")

    def buttons(self) -> list[Button]:
        buttons = super().buttons()
        if self.seen.rules.draw_limit == 0:
            return [each for each in buttons if each["action"] != move_action(DRAW)]
        return buttons

    def piles(self) -> list[Pile]:
        (pile,), size = super().piles(), self.seen.boneyard_size
        if self.seen.rules.draw_limit == 0:
            if not size:
                return []
            pile["label"] = say("Not drawn")
            pile["name"] = say.plural(
                "{count} tile, never drawn", "{count} tiles, never drawn", size
            )
        elif kept := min(self.seen.rules.kept_back, size):
            label = say.plural("{count} kept back", "{count} kept back", kept)
            never = say.plural(
                "{count} of them is never drawn", "{count} of them are never drawn", kept
            )
            pile["label"] = label if self.seen.drawable else say("Not drawn")
            pile["name"] = joined([pile["name"], never], ". ")
        return [pile]

    def outcome(self) -> Outcome:
        seen, rules = self.seen, self.seen.rules
        if not seen.is_over:
            text = say("The rest of the round is not played.")
            return Outcome(title=say("The target is reached"), text=text, sums=[])
        if seen.winner is None:
            return Outcome(
                title=say("Blocked, with no winner"), text=words.no_winner(rules), sums=[]
            )
        side = rules.side(seen.winner)
        won = self.worked(WorkedSum(side[0], seen.worked_sums[-1].terms))
        if rules.teams:
            won["figures"][-1]["caption"] = say("for team {letter}", letter="AB"[side[0]])
        text, terms = words.winnings(rules, self._is_blocked()), seen.worked_sums[-1].terms
        if len(terms) == 1 and not rules.pips_cost:
            # A flat score has no working to show.
            won["figures"] = [won["figures"][-1] | {"sign": ""}]
        if terms and any(award.terms[-len(terms) :] == terms for award in self.uncounted):
            won["figures"][-1]["caption"] = say("not counted")
            text = joined([text, say("This time it does not count towards the match.")])
        return Outcome(title=self._ending(seen.winner), text=text, sums=[won])

    def _ending(self, winner: int) -> str:
        if not self._is_blocked():
            return went_out(self, winner)
        rules = self.seen.rules
        return words.won_a_block(self, rules.side(winner), by_weight=rules.keeps("block_winner"))

    @property
    def ends(self) -> dict[str, int]:
        return dict(zip(END_NAMES, self.seen.ends, strict=False))

    def target(self, side: str) -> Target:
        number, tip = self.ends[side], self.seen.tip(side)
        if tip:
            name = say("End of {tile}, showing {number}", tile=spoken(tip), number=number)
        else:
            name = say("End showing {number}", number=number)
        return Target(id=side, label=str(number), caption=words.END_CAPTIONS[side], name=name)

    def facts(self) -> dict[str, object]:
        line, numbers = self.seen.line, range(self.seen.rules.highest + 1)
        laid = {f"laid {number}": sum(number in each for each in line) for number in numbers}
        return super().facts() | laid | self.ends

    def _is_blocked(self) -> bool:
        return self.seen.is_over and all(self.seen.hand_sizes)

    def ends_sentence(self) -> str:
        return say("The ends show {numbers}.", numbers=listed(self.seen.ends))

    def pieces(self, tiles: Sequence[Tile]) -> dict[str, Piece]:
        """In a blocked round the tiles that closed the line stand out, so they can be counted."""
        seen = self.seen
        if self._is_blocked():
            marks = {tile: "lit" for tile in tiles if any(map(tile.has, seen.ends))}
        else:
            played = [move.tile for _, move in seen.history if move.tile]
            marks = dict.fromkeys(played[-1:], "latest")
        return {str(tile): piece(tile, marks.get(tile, "")) for tile in tiles}


class CountingView(LineView):
    """For a game whose plays score: it keeps the sum of the ends in sight.

    >>> from domino_widgets.gamekit.line.view import CountingView
    >>> seen = dw.position("fives", line="5-4", hands=["2-5 4-4", "1-2"]).seen_by(0)
    >>> "tally" in CountingView(seen, ["Ana", "Luis"]).table()
    True
    """

    def table(self) -> Table:
        table, laid = super().table(), self.seen.tables[-1]
        if laid.ends and self.reveals:
            by_count = self.seen.rules.scores_by_count
            table["tally"] = self._tally() if by_count else self._last_score()
            if by_count:
                count = say("The count is {total}.", total=laid.total)
                table["summary"] = joined([table["summary"], count])
            table["lingers"] = self._just_scored()
        return table

    def log(self) -> list[str]:
        seen, lines = self.seen, super().log()
        for index, (_, move) in enumerate(seen.history):
            if move.tile and self.reveals:
                score = words.scored(
                    seen.rules, seen.tables[index + 1], not self._is_uncounted(move)
                )
                lines[index] = joined([lines[index], score])
        return lines

    def facts(self) -> dict[str, object]:
        laid = self.seen.tables[-1]
        return super().facts() | {"count": laid.total, "sum": added_up(laid)}

    def _just_scored(self) -> bool:
        seen = self.seen
        played = seen.history and seen.history[-1].move.tile
        return bool(played and seen.rules.points_for_play(seen.tables[-1]))

    def _is_uncounted(self, move: Move) -> bool:
        return any(term.what == str(move.tile) for each in self.uncounted for term in each.terms)

    def _verdict(self) -> str:
        seen, laid = self.seen, self.seen.tables[-1]
        if not self._just_scored():
            return ""
        if self._is_uncounted(seen.history[-1].move):
            return say("not counted")
        points = seen.rules.points_for_play(laid)
        return say("scores!") if points == laid.total else say("scores {points}!", points=points)

    def _last_score(self) -> Sum:
        rules, laid, points, why = self.seen.rules, self.seen.tables[-1], 0, say("no score")
        if self._just_scored():
            points, why = rules.points_for_play(laid), rules.why_it_scores(laid)
            if self._is_uncounted(self.seen.history[-1].move):
                why = say("{reason}, but not counted", reason=why)
        figure = Figure(sign="", value=points, caption=why)
        text = say("Last move: {points}, {reason}", points=points, reason=why)
        return Sum(name=say("Last move"), text=text, figures=[figure])

    def _tally(self) -> Sum:
        laid = self.seen.tables[-1]
        figures: list[Figure] = []
        for side, value in laid.counts.items():
            number = self.ends[side]
            caption = say("end") if value == number else say("double {number}", number=number)
            figures.append(Figure(sign="+" if figures else "", value=value, caption=caption))
        figures.append(Figure(sign="=", value=laid.total, caption=self._verdict()))
        text = say("Count: {sum}", sum=added_up(laid))
        return Sum(name=say.about("the sum of the ends", "Count"), text=text, figures=figures)
