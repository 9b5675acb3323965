"""Each legal move's chance of winning and expected points, from what one seat has seen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ..bots.deals import check_seen, fitting_rounds
from ..bots.search import advisor_for
from ..core.advisor import Advisor
from ..core.errors import whole_number
from ..core.languages import ENGLISH, checked_language, speaking
from ..core.move_words import in_words
from ..core.moves import Move
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.seeds import Seed, settle_seed
from ..core.seen import Seen
from ..drawing.charts import Bar, html_table, text_table
from ..progress_bar import Progress
from .results import Table, rate_bar, row_for

say = Phrasebook(__file__)

MOST_DEALS = 100_000


@dataclass(frozen=True, repr=False)
class Analysis:
    """`rows` has a dict for each legal move, the greatest `lead` first, for `pandas.DataFrame`."""

    title: str
    unit: str
    rows: list[dict[str, Any]]
    units: str = field(compare=False)
    language: str = field(default=ENGLISH, compare=False)

    def _report(self, table: Table) -> str:
        heads = [
            say("Move"),
            say("Wins the round"),
            say("Your {units}", units=self.units),
            say.about("how far ahead", "Your lead"),
        ]
        most = max(1, *(row["points_high"] for row in self.rows))
        with speaking(self.language):
            return table(self.title, heads, [_line(row, most) for row in self.rows]).rstrip()

    def __repr__(self) -> str:
        return self._report(text_table)

    def _repr_html_(self) -> str:
        return self._report(html_table)


def analyse(
    seen: Seen, seed: Seed | None = None, *, deals: int = 400, language: str = ENGLISH
) -> Analysis:
    """Play every legal move out on the same `deals` deals, each of which fits what a seat has seen.

    `seen` is `round.seen_by(round.turn)`. After the move, everyone plays by quick rules of thumb.

    >>> seen = dw.position("draw", line="5-4", hands=["2-5 4-6 1-1", 5]).seen_by(0)
    >>> sorted(row["move"] for row in dw.analyse(seen, seed=1, deals=50).rows)
    ['2-5 left', '4-6 right']
    """
    check_seen("analyse", seen)
    language = checked_language(language)
    deals = whole_number("deals", deals, 2, MOST_DEALS)
    advisor = advisor_for(seen)
    # Moves that come to the same thing are played out once, so that their rows agree.
    alike: dict[object, _Totals] = {}
    for move in seen.legal_moves():
        alike.setdefault(advisor.effect(move), _Totals(advisor, move))
    with Progress(deals) as bar:
        for played in bar.over(islice(fitting_rounds(seen, settle_seed(seed)), deals)):
            for totals in alike.values():
                totals.add(played)
    rows = [{"move": str(move), **alike[advisor.effect(move)].row()} for move in seen.legal_moves()]
    rows.sort(key=lambda row: -row["lead"])
    title = say.plural(
        "{game}: each move on {number} deal, with 95% intervals",
        "{game}: each move on {number} deals, with 95% intervals",
        deals,
        game=seen.rules.title,
        number=f"{deals:,}",
    )
    return Analysis(title, advisor.unit, rows, advisor.units, language)


@dataclass
class _Totals:
    """One move's results so far, in whole numbers, so that every Python gives the same answer."""

    advisor: Advisor
    move: Move
    deals: int = 0
    wins: int = 0
    points: int = 0
    points_squared: int = 0
    lead: int = 0
    lead_squared: int = 0

    def add(self, played: Round) -> None:
        ended, _ = played.played_out(self.move, self.advisor.quick_move)
        points = ended.points
        own, lead = points[self.advisor.seat], self.advisor.lead(points)
        self.deals += 1
        self.wins += _has_won(self.advisor, ended)
        self.points += own
        self.points_squared += own * own
        self.lead += lead
        self.lead_squared += lead * lead

    def row(self) -> dict[str, Any]:
        row = row_for("", self.deals, self.wins, self.points, self.points_squared)
        leads = row_for("", self.deals, self.wins, self.lead, self.lead_squared)
        del row["bot"]
        rivals = len(self.advisor.rivals)
        return row | {f"lead{end}": leads[f"points{end}"] / rivals for end in ("", "_low", "_high")}


def _has_won(advisor: Advisor, ended: Round) -> bool:
    if ended.rules.rounds_have_winners:
        return ended.winner in ended.rules.side(advisor.seat)
    # The seat must lead each rival alone. `lead` knows whether points are good or bad.
    points = ended.points
    own = points[advisor.seat]
    return all(
        advisor.lead([each if seat == rival else own for seat, each in enumerate(points)]) > 0
        for rival in advisor.rivals
    )


def _line(row: Mapping[str, Any], most: float) -> list[object]:
    rate, low, high = row["win_rate"], row["win_low"], row["win_high"]
    mean, least, greatest = (max(row[f"points{end}"], 0) / most for end in ("", "_low", "_high"))
    points = f"{row['points']:.1f} ± {row['points_high'] - row['points']:.1f}"
    lead = f"{row['lead']:+.1f} ± {row['lead_high'] - row['lead']:.1f}"
    wins = rate_bar(rate, low, high, ".0%")
    return [in_words(row["move"]), wins, Bar(mean, points, (least, greatest)), lead]
