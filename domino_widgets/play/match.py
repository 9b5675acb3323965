"""A match: rounds played one after another until someone wins."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.dice import Dice, Seed, settle_seed
from ..core.errors import IllegalMove, SetupError, unknown
from ..core.moves import Event, Move
from ..core.round import ChanceStart, Round
from ..core.rules import Rules
from ..core.tiles import Tile
from .dealing import deal, left_to_chance, round_dice
from .record import Recorder, read_record


class Match:
    """`Match("draw", players=2, seed=7)`, or `Match(round)` to play on from a round.

    Immutable. Further keywords are as for `deal`, such as `target=30`.
    """

    __slots__ = ("_earlier_scores", "_rounds", "_scores", "_seed", "_seeded_by_chance", "_winners")
    _seed: Seed
    _seeded_by_chance: bool

    def __init__(
        self,
        game: str | Round,
        players: int | None = None,
        *,
        seed: Seed | None = None,
        **options: Any,
    ) -> None:
        if isinstance(game, Round):
            first = _with_options(game, options | ({} if players is None else {"players": players}))
            # Taking the seed from the round keeps Match(r) == Match(r).
            self._seed = _fingerprint(game) if seed is None else settle_seed(seed)
            self._seeded_by_chance = seed is None and isinstance(game._start, ChanceStart)
        else:
            self._seed, self._seeded_by_chance = settle_seed(seed), seed is None
            first = deal(game, players, seed=self._seed, **options)
            if seed is None:
                first = left_to_chance(first, options, *map(options.get, ("hands", "boneyard")))
        self._settle((first,), (0,) * first.rules.players)

    def _settle(self, rounds: tuple[Round, ...], earlier_scores: tuple[int, ...]) -> None:
        self._rounds, self._earlier_scores = rounds, earlier_scores
        self._scores = tuple(map(sum, zip(earlier_scores, rounds[-1].points, strict=True)))
        self._winners = self.rules._winners(rounds, self._scores)

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Every round so far, the current one last."""
        return self._rounds

    @property
    def round(self) -> Round:
        return self._rounds[-1]

    @property
    def scores(self) -> tuple[int, ...]:
        """Totals by seat, the current round's points included."""
        return self._scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match: none while it goes on."""
        return self._winners

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    def after(self, move: Move | Tile | str) -> "Match":
        """The match once `move` is made in the current round."""
        if self.is_over:
            raise IllegalMove("The match is over, so it takes no more moves.")
        return self._with_round(self.round.after(move))

    def next_round(self) -> "Match":
        """The match with a new round dealt, once the current one is over."""
        dice = round_dice(self._seed, len(self._rounds) + 1)
        return self._followed_by(self.rules._shuffled(dice, **self.rules._following(self.round)))

    @property
    def record(self) -> str:
        """The whole match as readable text. It shows every hand."""
        return Recorder().record(self)

    @classmethod
    def from_record(cls, record: str | bytes) -> "Match":
        """The match that a record describes, with every move checked against the rules."""
        return read_record(record, cls)

    def _seed_for(self, *purpose: object) -> int:
        """A further seed that this match's own seed decides."""
        return Dice(self._seed, *purpose).below(1 << 53)

    def _continues(self, earlier: "Match") -> bool:
        """Whether this is `earlier`, or was reached by playing on from it."""
        last = len(earlier._rounds) - 1
        return (
            self._seed == earlier._seed
            and len(self._rounds) > last
            and self._rounds[last]._continues(earlier.round)
            and self._rounds[:last] == earlier._rounds[:last]
        )

    def _events_beyond(self, other: "Match") -> Iterator[Event]:
        """The moves of this match that `other` does not begin with, the latest round's first."""
        known = other._rounds if self._seed == other._seed else ()
        for number in reversed(range(len(self._rounds))):
            played = self._rounds[number]
            shared = known[number] if number < len(known) else None
            if shared and played._continues(shared):
                yield from played.history[len(shared.history) :]
            elif not (shared and shared._continues(played)):
                yield from played.history

    def _with_round(self, current: Round) -> "Match":
        return self._made((*self._rounds[:-1], current), self._earlier_scores)

    def _followed_by(self, fresh: Round) -> "Match":
        if self.is_over:
            raise IllegalMove("The match is over, so there is no next round.")
        if not self.round.is_over:
            raise IllegalMove("The next round is dealt only when this one is over.")
        return self._made((*self._rounds, fresh), self.scores)

    def _made(self, rounds: tuple[Round, ...], earlier_scores: tuple[int, ...]) -> "Match":
        match = object.__new__(type(self))
        match._seed, match._seeded_by_chance = self._seed, self._seeded_by_chance
        match._settle(rounds, earlier_scores)
        return match

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self._seed, self._rounds) == (other._seed, other._rounds)

    def __hash__(self) -> int:
        return hash((self._seed, self._rounds))

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"round {len(self._rounds)}"
        return f"<{self.rules.title} match: {status}, scores {' '.join(map(str, self.scores))}>"

    def _repr_svg_(self) -> str:
        from ..drawing.picture import round_picture

        return round_picture(self.round, self.scores)


def _fingerprint(played: Round) -> int:
    start = played._start
    return zlib.crc32(" | ".join(map(str, (*start.hands, start.boneyard))).encode())


def _with_options(played: Round, options: dict[str, Any]) -> Round:
    """The same start and moves under changed options."""
    rules = played.rules
    for name in options:
        if name not in rules.options:
            raise unknown("option for a round already dealt", name, [*rules.options, "seed"])
    changed = replace(rules, **options)
    if changed == rules:
        return played
    if changed.players != rules.players:
        raise SetupError(
            f"This round was dealt for {rules.players} players, not {changed.players}."
        )
    return played._start.round(changed)._replayed(event.move for event in played.history)
