"""Simulations and tournaments."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from itertools import combinations
from typing import Any

from ..bots.named import NamedBot, Strategy, bot
from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook
from ..core.rules import Rules
from ..core.seeds import Seed, settle_seed
from ..play.dealing import rules_for
from ..registry import game_of
from .batch import Batch, Tally
from .results import BotError, Result, row_for
from .running import check_portable, entrants_of, length_of, progress_bar, tallies

say = Phrasebook(__file__)

Bots = Sequence[str | Strategy] | Mapping[str, str | Strategy]
# Batch sizes never depend on the executor, since each batch seeds `random` afresh.
_ROUNDS, _MATCHES, _PAIRING = 50, 5, 200


def simulate(
    game: str,
    bots: Bots,
    *,
    rounds: int | None = None,
    matches: int | None = None,
    seed: Seed | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    language: str = ENGLISH,
    **options: Any,
) -> Result:
    """Play one table of bots for many rounds or matches, with the seats rotating.

    A bot that fails raises a `BotError`. Interrupting returns what has been played so far.
    Further keywords are the game's options.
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
        Batch(game_of(rules), rules, table, chance, games, whole)
        for games in _spans(count, 1, size)
    )
    names, total = list(entrants), Tally.empty(len(entrants))
    with progress_bar(count, whole, progress, language) as bar:
        try:
            for _, tally in tallies(batches, executor):
                if tally.failure:
                    raise BotError(names[tally.failure.entrant], *tally.failure[1:])
                total.add(tally)
                bar.update(tally.games)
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
    )


def tournament(
    game: str,
    bots: Bots,
    *,
    rounds: int | None = None,
    matches: int | None = None,
    seed: Seed | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    seconds: float = 5,
    language: str = ENGLISH,
    **options: Any,
) -> Result:
    """Every bot plays every other for `matches` or `rounds`, on fresh deals.

    One that raises, plays illegally or takes over `seconds` for a move forfeits, and its games
    are left out. Where a game needs more than two players, its default bot takes the other seats.
    """
    entrants, language = entrants_of(bots), checked_language(language)
    rules = rules_for(game, options.pop("players", None), options)
    count, whole = length_of(rules, rounds, matches)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise SetupError(f"seconds is how long a bot may think, not {quoted(seconds)}.")
    names, chance = list(entrants), settle_seed(seed)
    forfeits: dict[str, BotError] = {}
    for name in names:
        try:
            check_portable({"it": entrants[name]})
        except SetupError as error:
            forfeits[name] = BotError(name, str(error).removeprefix("it ").rstrip("."), "")
    pairs = {pair: Tally.empty(rules.players) for pair in combinations(names, 2)}
    meeting: dict[int, tuple[str, str]] = {}

    def batches() -> Iterator[Batch]:
        # Everyone plays a little before anyone plays more, in case the run is interrupted.
        for games in _spans(count, _PAIRING, _PAIRING):
            for pair in pairs:
                if not forfeits.keys() & pair:
                    table = _table(rules, *map(entrants.__getitem__, pair))
                    batch = Batch(game_of(rules), rules, table, ascii((chance, pair)), games, whole)
                    meeting[id(batch)] = pair
                    yield batch

    interrupted = True
    with (
        progress_bar(count * len(pairs), whole, progress, language) as bar,
        suppress(KeyboardInterrupt),
    ):
        for batch, tally in tallies(batches(), executor, seconds):
            pair = meeting.pop(id(batch))
            bar.update(len(batch.numbers))
            # An executor may have played on past a forfeit, and must come to the same result.
            if forfeits.keys() & pair:
                continue
            if tally.failure:
                name = pair[tally.failure.entrant % 2]
                forfeits[name] = BotError(name, *tally.failure[1:])
            pairs[pair].add(tally)
        interrupted = False
        bar.update(bar.total - bar.n)
    counted = {pair: tally for pair, tally in pairs.items() if not forfeits.keys() & pair}
    rows = sorted((_standing(name, counted) for name in names), key=lambda row: -row["win_rate"])
    games, ties = (sum(getattr(t, field) for t in counted.values()) for field in ("games", "ties"))
    return Result(
        _title(rules, games, whole),
        rows,
        games,
        ties / max(games, 1),
        interrupted,
        forfeits,
        language,
    )


def _table(rules: Rules, one: Strategy, other: Strategy) -> tuple[Strategy, ...]:
    if len(rules.side(0)) > 1:
        return (one, other) * (rules.players // 2)
    return one, other, *[bot(rules.default_bot)] * (rules.players - 2)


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
