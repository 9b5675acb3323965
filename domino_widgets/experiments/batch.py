"""A batch of games between bots: the unit of work, which any executor can be given."""

import random
import traceback
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cloudpickle

from ..bots.named import NamedBot, OwnBot, Strategy
from ..coding.attempt import unattended
from ..core.errors import DominoError, SetupError, takes
from ..core.game import Game
from ..core.phrases import Phrasebook, joined, reworked
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import Seed
from ..play.dealing import round_rng
from ..play.match import Match
from ..registry import adopt
from .notebook_code import on_line
from .submission import Submission

say = Phrasebook(__file__)

# Under some house rules nobody may ever score. Such a match is left as a tie.
_MOST_ROUNDS = 2000
OUR_FOLDER = str(Path(__file__).parent.parent)

# Translators: this and the other reasons for a forfeit follow a bot's name.
_WRONG_ARGUMENTS = say(
    "must take one argument, as in def bot(seen), which has seen.hand, seen.ends and "
    "seen.legal_moves()"
)

Entrant = Strategy | Submission


class Failure(NamedTuple):
    """What an entrant did wrong, and the record of the round up to then."""

    entrant: int
    problem: str
    record: str


class Kept(NamedTuple):
    """One game. `order` is the entrant in each seat, and `won` the seats of the sole winner."""

    order: Sequence[int]
    won: tuple[int, ...]
    points: tuple[int, ...]
    first: int
    rounds: int
    blocked: int
    moves: int
    record: str

    @classmethod
    def of(
        cls, match: Match, order: Sequence[int], won: tuple[int, ...], points: tuple[int, ...]
    ) -> "Kept":
        rounds = match.rounds
        blocked = sum(each.is_over and all(each.state.hands) for each in rounds)
        first, moves = rounds[0].history[0].seat, sum(len(each.history) for each in rounds)
        return cls(order, won, points, first, len(rounds), blocked, moves, match.record)


@dataclass
class Tally:
    """Whole numbers only, so that batches add up alike in any order. Lists are by entrant."""

    games: int = 0
    ties: int = 0
    wins: list[int] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    squares: list[int] = field(default_factory=list)
    failure: Failure | None = None
    kept: list[Kept] = field(default_factory=list)

    @classmethod
    def empty(cls, entrants: int) -> "Tally":
        return cls(wins=[0] * entrants, points=[0] * entrants, squares=[0] * entrants)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.ties += other.ties
        self.kept += other.kept
        for name in ("wins", "points", "squares"):
            pairs = zip(getattr(self, name), getattr(other, name), strict=True)
            setattr(self, name, list(map(sum, pairs)))


class _Failed(Exception):
    pass


class _AskedForInput(EOFError):
    pass


# Told the entrant just before its code runs, with the position unless it is only being loaded.
Watcher = Callable[[int, Round | None], None]


class Batch(NamedTuple):
    """`bots` has an entrant for each seat. A game's number decides its deal and seating."""

    game: Game
    rules: Rules
    bots: tuple[Entrant, ...]
    seed: Seed
    numbers: range
    whole_matches: bool
    keep: bool = False

    def play(self, watch: Watcher | None = None) -> Tally:
        adopt(self.game)
        tally, outer = Tally.empty(len(self.bots)), random.getstate()
        try:
            with unattended(_AskedForInput) if watch else nullcontext():
                bots = [self._loaded(entrant, watch) for entrant in range(len(self.bots))]
                # So that a student's bot that uses `random` also repeats itself.
                random.seed(ascii((self.seed, self.numbers.start)))
                for number in self.numbers:
                    self._play_one(number, bots, tally, watch)
        except _Failed as failed:
            tally.failure = failed.args[0]
        finally:
            random.setstate(outer)
        return tally

    def _loaded(self, entrant: int, watch: Watcher | None) -> Strategy:
        given = self.bots[entrant]
        if not isinstance(given, Submission):
            return given
        assert watch
        watch(entrant, None)
        # A table that the file fills by chance is then the same in every batch.
        random.seed(0)
        try:
            found = given.load()
        except (Exception, SystemExit) as error:
            raise _Failed(failure(entrant, while_loading(_raised(error)), None)) from None
        if not callable(found):
            raise _Failed(failure(entrant, given.lacking, None))
        return found

    def _play_one(
        self, number: int, entrants: list[Strategy], tally: Tally, watch: Watcher | None
    ) -> None:
        seed, order = f"{self.seed}/{number}", seating(number, len(self.bots))
        bots = [
            bot.for_game(seed) if isinstance(bot, NamedBot) else bot
            for bot in map(entrants.__getitem__, order)
        ]
        dealt = self.game.round.shuffled(self.rules, round_rng(seed, 1))
        if self.whole_matches:
            match = _match_played(Match(dealt, seed=seed), bots, order, watch)
            points, winners = match.scores, match.winners
        else:
            played = _round_played(dealt, bots, order, watch)
            points, winner = played.points, played.winner
            winners = () if winner is None else (winner,)
        side = self.rules.side(winners[0]) if winners else ()
        won = side if set(winners) <= set(side) else ()
        if self.keep:
            match = match if self.whole_matches else Match(played, seed=seed)
            tally.kept.append(Kept.of(match, order, won, points))
        tally.games += 1
        tally.ties += not won
        for seat, entrant in enumerate(order):
            tally.wins[entrant] += seat in won
            tally.points[entrant] += points[seat]
            tally.squares[entrant] += points[seat] ** 2


def packed(batch: Batch) -> bytes:
    """For another process. cloudpickle can send what a cell defines, which pickle cannot."""
    try:
        sent: bytes = cloudpickle.dumps(batch)
    except Exception as error:
        # The bots have been tried already.
        raise SetupError(
            f"{batch.game.title} cannot be sent to another process ({error}). "
            "A game must not use a widget, an open file or the like."
        ) from None
    return sent


def seating(number: int, seats: int) -> list[int]:
    """The entrant in each seat. They rotate, and every other lap sit in the opposite order."""
    way = -1 if number // seats % 2 else 1
    return [(number + way * seat) % seats for seat in range(seats)]


def _match_played(
    match: Match, bots: Sequence[Strategy], order: Sequence[int], watch: Watcher | None
) -> Match:
    while not match.is_over and len(match.rounds) < _MOST_ROUNDS:
        match = match.next_round() if match.round.is_over else match
        stop = partial(_settles, match) if match.rules.ends_in_mid_round else None
        match = match.with_round(_round_played(match.round, bots, order, watch, stop))
    return match


def _settles(match: Match, played: Round) -> bool:
    return match.with_round(played).is_over


def _round_played(
    played: Round,
    bots: Sequence[Strategy],
    order: Sequence[int],
    watch: Watcher | None,
    stop: Callable[[Round], bool] | None = None,
) -> Round:
    while (moves := played.legal_moves()) and not (stop and stop(played)):
        if len(moves) == 1:
            played = played.after(moves[0])
            continue
        seat = played.state.turn
        assert seat is not None
        if watch:
            watch(order[seat], played)
        try:
            bot = bots[seat]
            move = bot.move_in(played, seat) if type(bot) is NamedBot else bot(played.seen_by(seat))
        except (Exception, SystemExit) as error:
            problem = _raised(error) if _takes_seen(bots[seat]) else _WRONG_ARGUMENTS
            raise _Failed(failure(order[seat], problem, played)) from None
        try:
            played = played.after(move)
        except DominoError as error:
            why = say("it returned None: is a return missing?") if move is None else str(error)
            problem = say(
                "did not choose a legal move ({why}). "
                "Return one of the moves in seen.legal_moves(), such as seen.legal_moves()[0]",
                why=reworked(why, str.rstrip, "."),
            )
            raise _Failed(failure(order[seat], problem, played)) from None
    return played


def _takes_seen(bot: Strategy) -> bool:
    return takes(bot.function if isinstance(bot, OwnBot) else bot, 1)


def failure(entrant: int, problem: str, played: Round | None) -> Failure:
    return Failure(entrant, problem, Match(played, seed=0).record if played else "")


def while_loading(problem: str) -> str:
    return say("{problem} while loading", problem=problem)


def _raised(error: BaseException) -> str:
    if isinstance(error, _AskedForInput):
        return joined([say("asked for input"), _where(error)])
    if isinstance(error, SystemExit):
        return joined([say("called exit"), _where(error)])
    what = say("raised {error}", error=type(error).__name__)
    return joined([what, _where(error), str(error) and f"({str(error)[:200]})"])


def _where(error: BaseException) -> str:
    """The line of the student's own code that an error came through."""
    for frame in traceback.extract_tb(error.__traceback__):
        if not frame.filename.startswith(OUR_FOLDER):
            return on_line(frame.lineno, frame.filename)
    return ""
