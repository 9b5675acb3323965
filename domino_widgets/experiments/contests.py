"""Simulations and tournaments."""

import os
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import Any

from ..bots.named import NamedBot, Strategy
from ..core.errors import SetupError, quoted, switch
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook
from ..core.rules import Rules
from ..core.seeds import Seed, settle_seed
from ..play.dealing import rules_for
from ..registry import game_of
from ..storage.files import PathLike
from .batch import Batch, Entrant, Tally
from .league import League
from .results import BotError, HeadToHead, Result, Standings, game_rows, row_for
from .running import by_unique_name, check_portable, entrants_of, length_of, progress_bar, tallies

say = Phrasebook(__file__)

Bots = Sequence[str | Strategy] | Mapping[str, str | Strategy]
# Batch sizes never depend on the executor, since each batch seeds `random` afresh.
_ROUNDS, _MATCHES, _PAIRING = 50, 5, 200
_USUAL = 20


def simulate(
    game: str,
    bots: Bots,
    *,
    rounds: int | None = None,
    matches: int | None = None,
    seed: Seed | None = None,
    keep: bool = False,
    executor: Executor | None = None,
    progress: bool = True,
    language: str = ENGLISH,
    **options: Any,
) -> Result:
    """Play one table of bots for many rounds or matches, with the seats rotating.

    A bot that fails raises a `BotError`. Interrupting returns what has been played so far.
    With `keep`, the result has `games` and `replay`. Further keywords are the game's options.

    >>> result = dw.simulate("draw", ["heaviest", "random"], rounds=100, seed=1, keep=True)
    >>> result.win_rate
    {'heaviest': 0.44, 'random': 0.56}
    >>> result.games[0]
    {'game': 1, 'winner': ..., 'bot_0': 'heaviest', 'bot_1': 'random', ...}
    """
    entrants, language = entrants_of(bots), checked_language(language)
    if options.pop("players", len(entrants)) != len(entrants):
        raise SetupError(f"Give one bot for each player. There are {len(entrants)} bots.")
    rules = rules_for(game, len(entrants), options)
    count, whole = length_of(rules, rounds, matches)
    if executor is not None:
        check_portable(entrants)
    table, chance = tuple(entrants.values()), settle_seed(seed)
    slow = any(isinstance(each, NamedBot) and each.style in ("expert", "hard") for each in table)
    size = _MATCHES if whole else _ROUNDS
    # In a very long run a batch grows to a hundredth of it, which spreads the cost of sending it.
    size = max(1, size // 10) if slow else min(max(size, count // 100), 40 * size)
    batches = (
        Batch(game_of(rules), rules, table, chance, games, whole, switch("keep", keep))
        for games in _spans(count, 1, size)
    )
    names, total = list(entrants), Tally.empty(len(entrants))
    with progress_bar(count, whole, progress, language) as bar:
        try:
            for _, tally in tallies(batches, executor):
                if tally.failure:
                    raise BotError(names[tally.failure.entrant], *tally.failure[1:])
                total.add(tally)
                bar.advance(tally.games)
        except KeyboardInterrupt:
            # With nothing played, the traceback is worth more: it shows where a bot was stuck.
            if not total.games:
                raise
    figures = zip(names, total.wins, total.points, total.squares, strict=True)
    rows = [row_for(name, total.games, *rest) for name, *rest in figures]
    title = _title(rules, total.games, whole)
    return Result(
        title,
        rows,
        total.games,
        total.ties / max(total.games, 1),
        total.games < count,
        language=language,
        kept=game_rows((game, names) for game in total.kept) if keep else None,
    )


def tournament(
    game: str,
    bots: Bots | PathLike,
    *,
    function: str = "bot",
    rounds: int | None = None,
    matches: int | None = None,
    seed: Seed | None = None,
    keep: bool = False,
    executor: Executor | None = None,
    progress: bool = True,
    seconds: float = 5,
    language: str = ENGLISH,
    **options: Any,
) -> Standings:
    """Every bot plays every other on fresh deals, for `rounds` or `matches`, or else 20 matches.

    `bots` may be a folder or a zip of students' .py and .ipynb files, each of which defines
    `function`. A bot that cannot be loaded, raises, plays illegally or takes over `seconds` for a
    move forfeits, and its games are left out. Where a game needs more than two players, its default
    bot takes the other seats. With `keep`, the result has `games` and `replay`.

    >>> bots = {"Ana": "heaviest", "Luis": "random", "Eva": lambda seen: "pass"}
    >>> t = dw.tournament("draw", bots, seed=1, keep=True)
    >>> list(t.forfeits), t.head_to_head["Ana"]["Luis"]
    (['Eva'], 0.65)
    >>> t.replay("Ana", "Luis")
    <Replay: ...>
    """
    language, keep = checked_language(language), switch("keep", keep)
    rules = rules_for(game, options.pop("players", None), options)
    count, whole = length_of(rules, rounds, _USUAL if rounds is matches is None else matches)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise SetupError(f"seconds is how long a bot may think, not {quoted(seconds)}.")
    pattern = Batch(game_of(rules), rules, (), settle_seed(seed), range(0), whole, keep)
    with _entries(bots, function) as entries:
        league, interrupted = League(entries, pattern, executor, seconds), True
        with suppress(KeyboardInterrupt):
            league.load()
            with progress_bar(count * len(league.counted), whole, progress, language) as bar:
                for played in league.play(_spans(count, _PAIRING, _PAIRING)):
                    bar.advance(played)
                interrupted = False
    counted = league.counted
    rows = sorted((_standing(name, counted) for name in entries), key=lambda row: -row["win_rate"])
    games, ties = (sum(getattr(t, field) for t in counted.values()) for field in ("games", "ties"))
    kept = ((game, league.names_at(pair)) for pair in counted for game in counted[pair].kept)
    table = _head_to_head([row["bot"] for row in rows if row["played"]], counted)
    table.language = language
    return Standings(
        _title(rules, games, whole),
        rows,
        games,
        ties / max(games, 1),
        interrupted,
        league.forfeits,
        language,
        game_rows(kept) if keep else None,
        table,
    )


@contextmanager
def _entries(bots: object, function: str) -> Iterator[Mapping[str, Entrant | str]]:
    if isinstance(bots, str | os.PathLike):
        from .class_folder import hand_ins  # slow to load

        with hand_ins(bots, function) as found:
            yield by_unique_name(found)
    else:
        yield entrants_of(bots)


def _head_to_head(names: list[str], pairs: Mapping[tuple[str, str], Tally]) -> HeadToHead:
    rates = {}
    for (one, other), tally in pairs.items():
        if tally.games:
            rates[one, other], rates[other, one] = (wins / tally.games for wins in tally.wins[:2])
    return HeadToHead({a: {b: rates[a, b] for b in names if (a, b) in rates} for a in names})


def _standing(name: str, pairs: Mapping[tuple[str, str], Tally]) -> dict[str, Any]:
    own = [(tally, pair.index(name)) for pair, tally in pairs.items() if name in pair]
    figures = ([t.games, t.wins[n], t.points[n], t.squares[n]] for t, n in own)
    return row_for(name, *map(sum, zip([0, 0, 0, 0], *figures, strict=True)))


def _spans(count: int, size: int, largest: int) -> Iterator[range]:
    """The games' numbers in runs that double in size, so that the first results come soon."""
    start = 0
    while start < count:
        yield range(start, min(start + size, count))
        start, size = start + size, min(2 * size, largest)


def _title(rules: Rules, games: int, whole: bool) -> str:
    if whole:
        return say.plural(
            "{game}, {number} match",
            "{game}, {number} matches",
            games,
            game=rules.title,
            number=f"{games:,}",
        )
    return say.plural(
        "{game}, {number} round",
        "{game}, {number} rounds",
        games,
        game=rules.title,
        number=f"{games:,}",
    )
