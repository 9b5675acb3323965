"""A match: rounds played one after another until someone wins."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.errors import IllegalMove, NotationError, SetupError, located, unknown
from ..core.moves import Event, Move
from ..core.phrases import Phrasebook
from ..core.pictures import Pictured
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..core.sums import WorkedSum
from ..core.tiles import Tile
from .dealing import dealt, round_rng
from .record import Recorder, read_record

say = Phrasebook(__file__)


class Match(Pictured):
    """`Match("draw", players=2, seed=7)`, or `Match(round)` to play on from a round.

    Immutable. Further keywords are as for `deal`, such as `target=30`.

    >>> m = dw.Match("draw", seed=7, target=30)
    >>> while not m.is_over:
    ...     moves = m.round.legal_moves()
    ...     m = m.after(moves[0]) if moves else m.next_round()
    >>> m.scores[m.winners[0]] >= 30
    True
    >>> dw.Match.from_record(m.record) == m
    True
    """

    __slots__ = (
        "_earlier_scores",
        "_rounds",
        "_scores",
        "_seed",
        "_seeded_by_chance",
        "_uncounted",
        "_winners",
    )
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
            self._seeded_by_chance = seed is None and game.start.given is not None
        else:
            self._seed, self._seeded_by_chance = settle_seed(seed), seed is None
            first = dealt(game, players, self._seed, seed is None, **options)
        self._settle((first,), (0,) * first.rules.players)

    def _settle(self, rounds: tuple[Round, ...], earlier_scores: tuple[int, ...]) -> None:
        self._rounds, self._earlier_scores = rounds, earlier_scores
        self._scores, self._uncounted = self._added_up()
        finished = rounds[-1].is_over and len(rounds) >= len(self.plan)
        self._winners = self.rules.winners(self._scores, finished)

    def _added_up(self) -> tuple[tuple[int, ...], tuple[WorkedSum, ...]]:
        scores, uncounted, rules = list(self._earlier_scores), [], self.rules
        for award in self.round.awards:
            before = scores[award.seat]
            scores[award.seat] = rules.total_after(before, award)
            if scores[award.seat] <= before < before + award.total:
                uncounted.append(award)
        return tuple(scores), tuple(uncounted)

    @property
    def uncounted(self) -> tuple[WorkedSum, ...]:
        """This round's awards that did not raise a total, as when a target must be hit exactly."""
        return self._uncounted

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
    def plan(self) -> tuple[str, ...]:
        """A short name for each round, if there is a fixed number of them."""
        return self.rules.plan(self._rounds[0].start.keywords)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match: none while it goes on."""
        return self._winners

    @property
    def is_over(self) -> bool:
        return bool(self._winners)

    def after(self, move: Move | Tile | str) -> "Match":
        """The match once `move` is made in the current round.

        >>> match = dw.Match(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
        >>> match.after("2-5 left").scores
        (12, 0)
        """
        if self.is_over:
            raise IllegalMove(say("The match is over, so it takes no more moves."))
        return self.with_round(self.round.after(move))

    def next_round(self) -> "Match":
        """The match with a new round dealt, once the current one is over.

        >>> match = dw.Match(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
        >>> len(match.after("2-5 left").next_round().rounds)
        2
        """
        rng = round_rng(self._seed, len(self._rounds) + 1)
        last = self.round
        return self.followed_by(last.shuffled(self.rules, rng, None, **last.next_deal()))

    @property
    def record(self) -> str:
        """The whole match as readable text. It shows every hand."""
        return Recorder().record(self._seed, self._rounds)

    @classmethod
    def from_record(cls, record: str | bytes) -> "Match":
        """The match that a record describes, with every move checked against the rules.

        >>> match = dw.Match("draw", seed=7)
        >>> dw.Match.from_record(match.record) == match
        True
        """
        seed, rounds = read_record(record)
        match = None
        for number, (fresh, moves) in enumerate(rounds, 1):
            with located(f"Round {number} of the record"):
                if match and fresh.rules != match.rules:
                    raise NotationError(
                        "Its players or options differ from those of round 1. "
                        "Give options once, above the first round."
                    )
                match = match.followed_by(fresh) if match else cls(fresh, seed=seed)
            for count, move in enumerate(moves, 1):
                with located(f"Round {number} of the record, move {count}"):
                    # Match(round) may start from any point, even past melds that would have won it.
                    first = number == 1
                    match = (
                        match.with_round(match.round.after(move)) if first else match.after(move)
                    )
        assert match is not None
        return match

    def seed_for(self, *purpose: object) -> int:
        """A further seed that this match's own seed decides."""
        return SeededRandom(self._seed, *purpose).below(1 << 53)

    def continues(self, earlier: "Match") -> bool:
        """Whether this is `earlier`, or was reached by playing on from it."""
        last = len(earlier._rounds) - 1
        return (
            self._seed == earlier._seed
            and len(self._rounds) > last
            and self._rounds[last].continues(earlier.round)
            and self._rounds[:last] == earlier._rounds[:last]
        )

    def events_beyond(self, other: "Match") -> Iterator[Event]:
        """The moves of this match that `other` does not begin with, the latest round's first."""
        known = other._rounds if self._seed == other._seed else ()
        for number in reversed(range(len(self._rounds))):
            played = self._rounds[number]
            shared = known[number] if number < len(known) else None
            if shared and played.continues(shared):
                yield from played.history[len(shared.history) :]
            elif not (shared and shared.continues(played)):
                yield from played.history

    def with_round(self, current: Round) -> "Match":
        return self._made((*self._rounds[:-1], current), self._earlier_scores)

    def followed_by(self, fresh: Round) -> "Match":
        if self.is_over:
            raise IllegalMove(say("The match is over, so there is no next round."))
        if not self.round.is_over:
            raise IllegalMove(say("The next round is dealt only when this one is over."))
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

    def __str__(self) -> str:
        scores = ", ".join(map(str, self.scores))
        status = "the match is over" if self.is_over else f"round {len(self._rounds)}"
        return f"{self.round}\nscores: {scores} ({status})"

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"round {len(self._rounds)}"
        return f"<{self.rules.title} match: {status}, scores {' '.join(map(str, self.scores))}>"


def rematch(match: Match) -> Match:
    """A new game under the same rules, with a deal that this one's seed decides."""
    return Match(match.rules.name, seed=match.seed_for("new game"), **match.rules.options)


def has_a_result(match: Match) -> bool:
    """Whether a round has been played out, or the match was won in the middle of its first."""
    return match.rounds[0].is_over or match.is_over


def _fingerprint(played: Round) -> int:
    start = played.start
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
    return played.rewound(len(played.history), changed)
