"""A match's score sheet."""

from collections.abc import Sequence
from string import ascii_uppercase

from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..play.match import Match
from ..play.round_by_round import RoundByRound
from .screen import ScoreSheet

say = Phrasebook(__file__)


class ScoreKeeper:
    """Writes the sheet of a match as it goes on, adding up each finished round only once."""

    def __init__(self) -> None:
        self._rows_by_round = RoundByRound(_rows_of)

    def sheet(self, match: Match, names: Sequence[str]) -> ScoreSheet:
        """A row for each payment so far, and an empty one for each round that is sure to come."""
        rows = [row for paid in self._rows_by_round(match.rounds) for row in paid]
        if planned := match.plan:
            # Such a match pays once a round, and is short.
            cells = [row[1:] for row in rows] + [[""] * len(names)] * (len(planned) - len(rows))
            rows = [
                [joined([n + 1, " (", name, ")"], ""), *cells[n]] for n, name in enumerate(planned)
            ]
        if not match.rules.counts_every_award:
            rows += _adjustment(rows, match.scores)
        rows.append([say("Total"), *map(str, match.scores)])
        # Partners have one score, so they share a column.
        sides = list(dict.fromkeys(map(match.rules.side, range(len(names)))))
        headings = [
            say("Team {letter}", letter=letter) if len(side) > 1 else names[side[0]]
            for letter, side in zip(ascii_uppercase, sides, strict=False)
        ]
        return ScoreSheet(
            title=say("Score sheet"),
            rows=[
                [say("Round"), *headings],
                *([label, *(cells[side[0]] for side in sides)] for label, *cells in rows),
            ],
            open=match.round.is_over or match.is_over,
        )


def _adjustment(rows: list[list[str]], totals: Sequence[int]) -> list[list[str]]:
    """The row, if one is needed, that makes each column add up to its total."""
    gaps = [total - sum(int(row[n] or 0) for row in rows) for n, total in enumerate(totals, 1)]
    label = say("Adjusted") if max(gaps) > 0 else say("Not counted")
    return [[label, *(str(gap).replace("-", "−") for gap in gaps)]] if any(gaps) else []


def _rows_of(number: int, played: Round) -> list[list[str]]:
    rows, sums = [], played.worked_sums
    for reason in dict.fromkeys(each.reason for each in sums) or [""] * played.is_over:
        paid = {each.seat: each.total for each in sums if each.reason == reason}
        cells = (str(paid.get(seat, 0)) for seat in range(played.rules.players))
        rows.append([joined([number, reason], ": "), *cells])
    return rows
