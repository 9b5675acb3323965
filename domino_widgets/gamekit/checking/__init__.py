"""`check_game`: playing seeded rounds of a game, and saying what is wrong with it."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ...core.errors import DominoError, SetupError, whole_number
from ...core.game import Game
from ...core.moves import Move
from ...core.seeds import SeededRandom
from ...core.text import counted, listed
from ...drawing.rules_card import card_for
from ...play.dealing import deal, rules_for
from ...registry import game_named, on_trial
from .faults import Fault, check_advice, check_record, check_refusals, check_tiles, check_topics
from .leaks import check_secrets
from .slips import slips_in

_MOST_MOVES = 1000
_MOVES_SHOWN = 150
# The slower checks are made at the start, at the end, and at this many places between.
_PLACES = 6


@dataclass(frozen=True, repr=False)
class Passed:
    summary: str

    def __repr__(self) -> str:
        return self.summary


def check_game(game: Game | str, rounds: int = 10, **options: Any) -> Passed:
    """Play `rounds` seeded rounds for each number of players, and refuse a game that has faults.

    The game need not be registered. Further keywords are as for `deal`, such as `teams=True`.

    >>> from domino_widgets import gamekit
    >>> gamekit.check_game("block", rounds=1)
    Block passed 3 rounds for 2, 3 and 4 players.
    No tile was lost or given away, every refusal had a reason, and every record read back.
    """
    rounds = whole_number("rounds", rounds, 1, 100_000)
    if "seed" in options:
        raise SetupError("check_game takes no seed. It uses those from 1 to rounds.")
    game = game_named(game) if isinstance(game, str) else game
    with on_trial(game):
        if slips := list(slips_in(game.rules)):
            raise _refusal(game, slips)
        trial, tables = _Trial(game), _table_sizes(game, options)
        for seed in range(1, rounds + 1):
            for players in tables:
                trial.play({**options, "players": players, "seed": seed})
    if trial.faults:
        raise _refusal(game, [*trial.faults.values()]) from trial.cause
    played = f"{counted(rounds * len(tables), 'round')} for {listed(tables)} players"
    lines = [
        f"{game.title} passed {played}.",
        "No tile was lost or given away, every refusal had a reason, and every record read back.",
    ]
    for part, needing in (("view", "boards and pictures"), ("advisor", "the expert and coach")):
        if not game.has(part):
            lines.append(f"It has no {part}, which {needing} need.")
    return Passed("\n".join(lines))


def _refusal(game: Game, faults: list[str]) -> SetupError:
    return SetupError("\n\n".join([f"{game.title} has {counted(len(faults), 'fault')}.", *faults]))


def _table_sizes(game: Game, options: dict[str, Any]) -> list[int]:
    """The numbers of players that these options allow."""
    fewest, most = game.rules.player_range
    of_match = {key: value for key, value in options.items() if key not in game.rules.deal_keywords}
    given = of_match.pop("players", None)
    allowed, refusals = [], []
    for players in range(fewest, most + 1) if given is None else [given]:
        try:
            rules_for(game.name, players, of_match)
        except DominoError as error:
            refusals.append(error)
            continue
        except Exception:
            pass  # The deal raises it again, and it is reported there.
        allowed.append(players)
    if not allowed:
        raise refusals[0] if refusals else SetupError("player_range is (fewest, most).")
    # Only options and teams are a reason to seat fewer than the game says that it does.
    if refusals and not of_match and not getattr(game.rules, "teams", False):
        advice = "Deal fewer tiles in tiles_for, or narrow player_range."
        fault = f"A number of players that cannot be dealt. {refusals[0]} {advice}"
        raise _refusal(game, [fault])
    return allowed


class _Trial:
    """Rounds of random play, and the first fault of each kind that they show."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.faults: dict[str, str] = {}
        self.cause: Exception | None = None

    def play(self, keywords: dict[str, Any]) -> None:
        rng, moves = SeededRandom("check", keywords["seed"]), list[Move]()
        places = []
        with self._noting(keywords, moves):
            places.append(played := deal(self.game.name, **keywords))
            check_tiles(self.game, played)
            with self._noting(keywords, moves):
                card_for(played.rules)
            while not played.is_over:
                if not played.legal_moves():
                    said = f"The round is not over, but seat {played.turn} cannot even pass."
                    raise Fault("No legal move", said)
                if len(moves) == _MOST_MOVES:
                    raise Fault("A round that never ends", f"It goes on after {len(moves)} moves.")
                moves.append(rng.choice(played.legal_moves()))
                places.append(played := played.after(moves[-1]))
                check_tiles(self.game, played)
            with self._noting(keywords, moves):
                check_record(played)
        if not places:
            return
        between = rng.shuffled(range(min(len(places), _MOVES_SHOWN)))[:_PLACES]
        for place in sorted({0, *between, len(places) - 1 if places[-1].is_over else 0}):
            for check in (check_refusals, check_secrets, check_advice, check_topics):
                with self._noting(keywords, moves[:place]):
                    check(self.game, places[place], rng)

    @contextmanager
    def _noting(self, keywords: dict[str, Any], moves: list[Move]) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Fault):
                kind, said = error.args
            else:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                kind = f"An error in {frame.name}"
                said = f"It raised {error!r}, at line {frame.lineno} of {frame.filename}."
                self.cause = self.cause or error
            given = ", ".join(f"{name}={value!r}" for name, value in keywords.items())
            code = f"dw.deal({self.game.name!r}, {given})"
            if moves:
                code += f".after_each({[str(move) for move in moves[:_MOVES_SHOWN]]})"
            self.faults.setdefault(kind, f"{kind}. {said}\nTo get there: {code}")
