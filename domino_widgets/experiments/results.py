"""Win rates and points with their 95% intervals, as rows, a table and a chart."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from math import sqrt
from typing import Any

from ..core.errors import DominoError, SetupError, unknown, whole_number
from ..core.languages import ENGLISH, speaking
from ..core.phrases import Phrasebook, said
from ..core.round import Round
from ..core.text import shortened
from ..drawing.charts import Bar, html_table, text_table
from ..play.match import Match
from .batch import Kept

say = Phrasebook(__file__)

_Z = 1.96
_LONGEST_LABEL = 36
Table = Callable[[str, Sequence[str], Iterable[Sequence[object]]], str]


class BotError(DominoError):
    """A bot that failed. `bot(error.position.seen_by(error.position.turn))` does it again.

    >>> try:
    ...     dw.simulate("draw", [lambda seen: 1 / 0, "random"], rounds=10, seed=1)
    ... except dw.BotError as error:
    ...     print(error.problem)
    raised ZeroDivisionError on line 2 (division by zero)
    """

    def __init__(self, bot: str, problem: str, record: str) -> None:
        super().__init__(bot, problem, record)
        self.bot, self.problem, self.record = bot, problem, record

    @property
    def position(self) -> Round | None:
        """None if the bot never played, or hung at random and could not be followed there."""
        return Match.from_record(self.record).round if self.record else None

    def __str__(self) -> str:
        if not self.record:
            return f"{self.bot} {self.problem}."
        return (
            f"{self.bot} {self.problem}. To see it happen again:\n\n"
            f'r = dw.Match.from_record("""\n{self.record}""").round\n'
            "seen = r.seen_by(r.turn)  # give this to the bot"
        )


def row_for(name: str, games: int, wins: int, points: int, squares: int) -> dict[str, Any]:
    """Wilson's interval for the win rate, and the normal one for the mean points."""
    count = max(games, 1)
    rate, mean = wins / count, points / count
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(games * rate * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
    spread = (games * squares - points**2) / (games - 1) if games > 1 else float("inf")
    margin = _Z * sqrt(spread) / count
    return {
        "bot": name,
        "played": games,
        "wins": wins,
        "win_rate": rate,
        "win_low": max(0.0, centre - reach),
        "win_high": min(1.0, centre + reach),
        "points": mean,
        "points_low": mean - margin,
        "points_high": mean + margin,
    }


def game_rows(games: Iterable[tuple[Kept, Sequence[str]]]) -> list[dict[str, Any]]:
    """A flat dict for each game, given with its entrants' names."""
    rows = []
    for number, (game, names) in enumerate(games, 1):
        seated = [names[entrant] for entrant in game.order]
        winner = " & ".join(sorted({seated[seat] for seat in game.won}))
        row: dict[str, Any] = {
            "game": number,
            "winner": winner or None,
            "first": seated[game.first],
        }
        row |= {f"bot_{seat}": name for seat, name in enumerate(seated)}
        row |= {f"points_{seat}": points for seat, points in enumerate(game.points)}
        counts = {"rounds": game.rounds, "blocked": game.blocked, "moves": game.moves}
        rows.append(row | counts | {"record": game.record})
    return rows


def _seated(game: Mapping[str, Any]) -> list[str]:
    return [name for key, name in game.items() if key.startswith("bot_")]


@dataclass(frozen=True, repr=False)
class Result:
    """`rows` has a dict for each bot, for `pandas.DataFrame`. `ties` is a share of all played."""

    title: str
    rows: list[dict[str, Any]]
    played: int
    ties: float
    interrupted: bool = False
    forfeits: Mapping[str, BotError] = field(default_factory=dict, compare=False)
    language: str = field(default=ENGLISH, compare=False)
    kept: list[dict[str, Any]] | None = None

    @property
    def games(self) -> list[dict[str, Any]]:
        """A dict for each game, for `pandas.DataFrame`. It needs `keep=True`."""
        if self.kept is None:
            raise SetupError("The games were not kept. Play them again with keep=True.")
        return self.kept

    def replay(self, *bots: str, game: int = 1, **options: Any) -> Any:
        """A `dw.Replay` of one of the games that these bots played together, or of any game.

        `game` counts from 1. Further keywords are the replay's.
        """
        for name in bots:
            if isinstance(name, int):
                raise SetupError(f"To choose a game by its number, write game={name}.")
            if name not in list(self.win_rate):
                raise unknown("bot", name, self.win_rate)
            if name in self.forfeits:
                raise SetupError(f"{name} forfeited, and so has no games. See forfeits[{name!r}].")
        games = [each for each in self.games if set(bots) <= set(_seated(each))]
        if not games:
            raise SetupError(f"No game was played by {' and '.join(bots) or 'anyone'}.")
        chosen = games[whole_number("game", game, 1, len(games)) - 1]
        options = {"names": _labels(_seated(chosen)), "language": self.language} | options
        # Widgets are a higher layer, and slow to load.
        return import_module("..widgets.replay", __package__).Replay(chosen["record"], **options)

    @property
    def win_rate(self) -> dict[str, float]:
        return {row["bot"]: row["win_rate"] for row in self.rows}

    @property
    def points(self) -> dict[str, float]:
        """Each bot's mean points in a round or match."""
        return {row["bot"]: row["points"] for row in self.rows}

    def _report(self, table: Table) -> str:
        ties = f"{self.ties:.1%}"
        if self.interrupted:
            caption = say(
                "{title}, stopped early. No sole winner: {ties}", title=self.title, ties=ties
            )
        else:
            caption = say("{title}. No sole winner: {ties}", title=self.title, ties=ties)
        heads = [say("Bot"), say("Wins (95% interval)"), say("Mean points")]
        lines = [_line(row) for row in self.rows if row["bot"] not in self.forfeits]
        faults = [[name, error.problem] for name, error in self.forfeits.items()]
        with speaking(self.language):
            forfeits = table(say("Forfeits"), [say("Bot"), say("What went wrong")], faults)
            return (table(caption, heads, lines) + forfeits).rstrip() or said(caption)

    def __repr__(self) -> str:
        return self._report(text_table)

    def _repr_html_(self) -> str:
        return self._report(html_table)


class HeadToHead(dict[str, dict[str, float]]):
    """`table["Ana"]["Luis"]` is the share of their games together that Ana won."""

    language = ENGLISH

    def _report(self, table: Table) -> str:
        lines = [
            [number, name, *(f"{rates[other]:.0%}" if other in rates else None for other in self)]
            for number, (name, rates) in enumerate(self.items(), 1)
        ]
        with speaking(self.language):
            caption = say("How often the bot in each row beat the bot in each column")
            # Columns go by number, since a class's names would not fit across a page.
            heads = ["", say("Bot"), *(str(line[0]) for line in lines)]
            return table(caption, heads, lines).rstrip()

    def __repr__(self) -> str:
        return self._report(text_table)

    def _repr_html_(self) -> str:
        return self._report(html_table)


@dataclass(frozen=True, repr=False)
class Standings(Result):
    """A tournament's result, the best bot first."""

    head_to_head: HeadToHead = field(default_factory=HeadToHead)


def _labels(names: list[str]) -> list[str]:
    """Names that a table can show: short, and different for partners who are the same bot."""
    short = [shortened(name, _LONGEST_LABEL) for name in names]
    return [f"{name} {n}" if short.count(name) > 1 else name for n, name in enumerate(short, 1)]


def rate_bar(rate: float, low: float, high: float, form: str) -> Bar:
    shown, least, most = (format(each, form) for each in (rate, low, high))
    return Bar(rate, say("{rate} ({low} to {high})", rate=shown, low=least, high=most), (low, high))


def _line(row: Mapping[str, Any]) -> list[object]:
    if row["played"] < 2:
        share = say("{wins} of {played}", wins=row["wins"], played=row["played"])
        return [row["bot"], share, f"{row['points']:.1f}"]
    rate, low, high = row["win_rate"], row["win_low"], row["win_high"]
    wins = rate_bar(rate, low, high, ".1%")
    return [row["bot"], wins, f"{row['points']:.1f} ± {row['points_high'] - row['points']:.1f}"]
