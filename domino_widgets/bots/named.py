"""The bots that have names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import overload

from ..core.errors import IllegalMove, SetupError, quoted, unknown
from ..core.moves import Move
from ..core.round import Round
from ..core.rules_of_thumb import doubles_first, heaviest
from ..core.seeds import Seed, SeededRandom, settle_seed
from ..core.seen import Seen
from ..core.text import one_line
from ..core.tiles import Tiles, tiles_in
from .search import advisor_for, best_move

Strategy = Callable[[Seen], Move | str]
# Of a bot or a person.
MAX_NAME_LENGTH = 40


def _at_random(turn: Seen | Round, hand: Tiles, seed: Seed | None) -> Move:
    # Chance depends on the position, not on earlier calls, so undo and replay agree.
    return SeededRandom(settle_seed(seed), len(turn.history), hand).choice(turn.legal_moves())


STRATEGIES: dict[str, Callable[[Seen, Seed | None], Move]] = {
    "random": lambda seen, seed: _at_random(seen, seen.hand, seed),
    "heaviest": lambda seen, _: heaviest(seen),
    "doubles-first": lambda seen, _: doubles_first(seen),
    "sensible": lambda seen, _: advisor_for(seen).sensible_move(),
    "expert": lambda seen, seed: best_move(seen, settle_seed(seed)),
}
# What a board offers, and the bot behind each.
LEVELS = {"easy": "random", "medium": "sensible", "hard": "expert"}
STRATEGIES |= {level: STRATEGIES[name] for level, name in LEVELS.items()}
_RULES_OF_THUMB = {"heaviest": heaviest, "doubles-first": doubles_first}


@dataclass(frozen=True, repr=False)
class NamedBot:
    """A built-in bot: call it with what a seat sees, and it answers with a move."""

    style: str
    seed: Seed | None
    alias: str = ""

    @property
    def name(self) -> str:
        return self.alias or self.style

    def __call__(self, seen: Seen) -> Move:
        if not isinstance(seen, Seen):
            raise SetupError(f"A bot is given round.seen_by(seat), not {quoted(seen)}.")
        if not seen.legal_moves():
            raise IllegalMove("A bot can move only for the seat whose turn it is.")
        return STRATEGIES[self.style](seen, self.seed)

    def for_game(self, seed: str) -> "NamedBot":
        """With luck of its own for one game of many, if it needs any."""
        return (
            self if self.style in _RULES_OF_THUMB else NamedBot(self.style, f"{seed}/{self.seed}")
        )

    def move_in(self, played: Round, seat: int) -> Move:
        """The same move. The simplest bots look at so little that no `Seen` need be made."""
        if rule := _RULES_OF_THUMB.get(self.style):
            return rule(played)
        if LEVELS.get(self.style, self.style) == "random":
            return _at_random(played, tiles_in(played.state.hands[seat]), self.seed)
        return self(played.seen_by(seat))

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


@dataclass(frozen=True, repr=False)
class OwnBot:
    """Someone's function, under a name."""

    function: Strategy
    name: str

    def __call__(self, seen: Seen) -> Move | str:
        return self.function(seen)

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


@overload
def bot(strategy: str, seed: Seed | None = None, *, name: str | None = None) -> NamedBot: ...
@overload
def bot(strategy: Strategy, *, name: str | None = None) -> Strategy: ...
def bot(
    strategy: str | Strategy | None = None, seed: Seed | None = None, *, name: str | None = None
) -> Strategy:
    """A built-in bot, or your own function, under the `name` that boards and results will show.

    With a seed, a built-in bot always plays a position the same way.

    >>> seen = dw.position("draw", line="5-4", hands=["2-5 4-6", 5]).seen_by(0)
    >>> dw.bot("heaviest")(seen)
    <Move 4-6 right>
    >>> dw.bot(lambda seen: seen.legal_moves()[0], name="Ana")
    <bot Ana>
    """
    if strategy is None:
        strategy, name = name, None
    alias = "" if name is None else _checked_name(name)
    if isinstance(strategy, NamedBot):
        return bot(strategy.style, strategy.seed if seed is None else seed, name=name)
    if callable(strategy):
        if seed is not None:
            raise SetupError('Only a built-in bot takes a seed. To name one, write name="Ana".')
        return OwnBot(strategy, alias) if alias else strategy
    if not isinstance(strategy, str) or strategy not in STRATEGIES:
        raise unknown("bot", strategy, STRATEGIES)
    return NamedBot(strategy, None if seed is None else settle_seed(seed), alias)


def given_name(strategy: object) -> str:
    """The name that someone gave a bot, if they did."""
    if isinstance(strategy, NamedBot):
        return strategy.alias
    return strategy.name if isinstance(strategy, OwnBot) else ""


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(one_line(name)) <= MAX_NAME_LENGTH:
        raise SetupError(
            f"A bot's name is text of 1 to {MAX_NAME_LENGTH} characters, not {quoted(name)}."
        )
    return one_line(name)
