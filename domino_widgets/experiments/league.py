"""A tournament under way: who has yet to meet, and who has forfeited."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from hashlib import sha256
from itertools import combinations
from typing import TypeVar

from ..bots.named import bot
from ..progress_bar import Progress
from .batch import Batch, Entrant, Tally
from .results import BotError
from .running import tallies, why_unsent
from .submission import Submission

_Item = TypeVar("_Item")
_Pair = tuple[str, str]
# It leaves room for a game's number within the longest seed.
_LONGEST_SEED = 185


class League:
    """An entry that is text says why it cannot play. Every batch is made from `pattern`."""

    def __init__(
        self,
        entries: Mapping[str, Entrant | str],
        pattern: Batch,
        executor: Executor | None,
        seconds: float,
    ) -> None:
        self._pattern, self._executor, self._seconds = pattern, executor, seconds
        self._entrants: dict[str, Entrant] = {}
        self.forfeits: dict[str, BotError] = {}
        for name, entry in entries.items():
            if isinstance(entry, str):
                self.forfeits[name] = BotError(name, entry, "")
            elif problem := why_unsent(entry):
                self.forfeits[name] = BotError(name, problem, "")
            else:
                self._entrants[name] = entry
        players = pattern.rules.players
        self.pairs = {pair: Tally.empty(players) for pair in combinations(self._entrants, 2)}

    @property
    def counted(self) -> dict[_Pair, Tally]:
        return {pair: tally for pair, tally in self.pairs.items() if self._stands(pair)}

    def load(self) -> None:
        """Load each student's file alone, so that one which hangs is waited for only once."""
        files = {
            name: each for name, each in self._entrants.items() if isinstance(each, Submission)
        }
        batches = (self._pattern._replace(bots=(each,)) for each in files.values())
        with Progress(len(files)) as bar:
            for name, (_, tally) in zip(bar.over(files), self._tallies(batches), strict=True):
                if tally.failure:
                    self.forfeits[name] = BotError(name, *tally.failure[1:])

    def play(self, spans: Iterable[range]) -> Iterator[int]:
        """Play these games between each pair, yielding how many at each step."""
        meeting: dict[int, _Pair] = {}

        def batches() -> Iterator[Batch]:
            # Everyone plays a little before anyone plays more, in case the run is interrupted.
            for games in spans:
                for pair in filter(self._stands, self.pairs):
                    batch = self._batch(pair, games)
                    meeting[id(batch)] = pair
                    yield batch

        for batch, tally in self._tallies(batches()):
            pair = meeting.pop(id(batch))
            # An executor may have played on past a forfeit, and must come to the same result.
            if self._stands(pair):
                if tally.failure:
                    name = pair[tally.failure.entrant % 2]
                    self.forfeits[name] = BotError(name, *tally.failure[1:])
                self.pairs[pair].add(tally)
            yield len(batch.numbers)

    def names_at(self, pair: _Pair) -> tuple[str, ...]:
        """The name of each entrant at this pair's table."""
        return self._table(*pair, f"{self._pattern.rules.default_bot} (extra)")

    def _table(self, one: _Item, other: _Item, extra: _Item) -> tuple[_Item, ...]:
        rules = self._pattern.rules
        if len(rules.side(0)) > 1:
            return (one, other) * (rules.players // 2)
        return one, other, *[extra] * (rules.players - 2)

    def _batch(self, pair: _Pair, games: range) -> Batch:
        one, other = (self._entrants[name] for name in pair)
        table = self._table(one, other, bot(self._pattern.rules.default_bot))
        seed = ascii((self._pattern.seed, pair))
        if len(seed) > _LONGEST_SEED:
            seed = sha256(seed.encode()).hexdigest()
        return self._pattern._replace(bots=table, seed=seed, numbers=games)

    def _stands(self, pair: _Pair) -> bool:
        return not self.forfeits.keys() & pair

    def _tallies(self, batches: Iterable[Batch]) -> Iterator[tuple[Batch, Tally]]:
        return tallies(batches, self._executor, self._seconds)
