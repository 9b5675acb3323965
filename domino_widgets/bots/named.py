"""The bots that have names."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.errors import IllegalMove, SetupError, quoted, unknown
from ..core.moves import Move
from ..core.rules_of_thumb import doubles_first, heaviest
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..core.seen import Seen
from .search import advisor_for, best_move

Strategy = Callable[[Seen], Move | str]


def _at_random(seen: Seen, seed: Seed | None) -> Move:
    # Chance depends on the position, not on earlier calls, so undo and replay agree.
    rng = SeededRandom(settle_seed(seed), len(seen.history), seen.hand)
    return rng.choice(seen.legal_moves())


STRATEGIES: dict[str, Callable[[Seen, Seed | None], Move]] = {
    "random": _at_random,
    "heaviest": lambda seen, _: heaviest(seen),
    "doubles-first": lambda seen, _: doubles_first(seen),
    "sensible": lambda seen, _: advisor_for(seen).sensible_move(),
    "expert": lambda seen, seed: best_move(seen, settle_seed(seed)),
}
# What a board offers, and the bot behind each.
LEVELS = {"easy": "random", "medium": "sensible", "hard": "expert"}
STRATEGIES |= {level: STRATEGIES[name] for level, name in LEVELS.items()}


@dataclass(frozen=True, repr=False)
class NamedBot:
    """A built-in bot: call it with what a seat sees, and it answers with a move."""

    name: str
    seed: Seed | None

    def __call__(self, seen: Seen) -> Move:
        if not isinstance(seen, Seen):
            raise SetupError(f"A bot is given round.seen_by(seat), not {quoted(seen)}.")
        if not seen.legal_moves():
            raise IllegalMove("A bot can move only for the seat whose turn it is.")
        return STRATEGIES[self.name](seen, self.seed)

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


def bot(name: str, seed: Seed | None = None) -> NamedBot:
    """The built-in bot of this name. With a seed, it always plays a position the same way."""
    if not isinstance(name, str) or name not in STRATEGIES:
        raise unknown("bot", name, STRATEGIES)
    return NamedBot(name, None if seed is None else settle_seed(seed))
