"""Who sits where: people and bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..bots.named import LEVELS, MAX_NAME_LENGTH, STRATEGIES, NamedBot, Strategy, bot, given_name
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..core.rules import Rules
from ..core.text import counted, one_line
from ..drawing.view import YOU, bot_names
from ..registry import game_of

say = Phrasebook(__file__)

LEVEL_NAMES = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}
_STYLES = {
    "random": say("style: random"),
    "heaviest": say("style: heaviest"),
    "doubles-first": say("style: doubles-first"),
    "sensible": say("style: sensible"),
    "expert": say("style: expert"),
}


@dataclass(frozen=True)
class Player:
    """A person, or a bot if there is a strategy."""

    name: str
    strategy: Strategy | None = None

    @property
    def tag(self) -> str:
        if self.strategy is None:
            return ""
        if isinstance(self.strategy, NamedBot):
            name = self.strategy.style
            return LEVEL_NAMES.get(name) or _STYLES.get(name, name)
        name = str(getattr(self.strategy, "__name__", ""))
        return (
            name[:MAX_NAME_LENGTH]
            if name.isidentifier()
            else say.about("a bot that someone wrote", "custom")
        )


def seat_players(rules: Rules, seats: object = None, opponents: object = None) -> list[Player]:
    """The players for `seats`, or else "You" in seat 0 against `opponents`."""
    if seats is None:
        if opponents is None and not game_of(rules).has("advisor"):
            opponents = "random"
        seats = [YOU, *_opponents(rules.players, rules.players - 1, opponents)]
    elif opponents is not None:
        raise SetupError("Give either seats or opponents, not both.")
    seats = seat_list(seats)
    if len(seats) != rules.players:
        raise SetupError(
            f"This game has {rules.players} players, but {counted(len(seats), 'seat')}."
        )
    bots = iter(bot_names(sum(callable(each) and not given_name(each) for each in seats)))
    players = [
        Player(given_name(each) or next(bots), each) if callable(each) else Player(_person(each))
        for each in seats
    ]
    names = [player.name.casefold() for player in players]
    for player in players:
        if names.count(player.name.casefold()) > 1:
            raise SetupError(f"Two players are called {player.name!r}. Give each their own name.")
    return players


def people_in(players: Sequence[Player]) -> list[int]:
    """The seats that no bot plays."""
    return [seat for seat, player in enumerate(players) if player.strategy is None]


def level_of(players: Sequence[Player]) -> str:
    """The level that all the bots play at, if they were given one."""
    bots = [each.strategy for each in players if each.strategy is not None]
    names = {each.style if isinstance(each, NamedBot) else "" for each in bots}
    return names.pop() if len(names) == 1 and names <= LEVELS.keys() else ""


def level_after(level: str) -> str:
    """After the hardest level comes the easiest."""
    levels = [*LEVELS, *LEVELS]
    return levels[levels.index(level) + 1]


def with_opponents(players: Sequence[Player], opponents: object) -> list[Player]:
    """The same people in the same seats, against other bots."""
    count = sum(each.strategy is not None for each in players)
    if not count:
        raise SetupError(
            'This board has no bots. To seat one, set seats, like ["Ana", dw.bot("expert")].'
        )
    bots = iter(_opponents(len(players), count, opponents))
    pairs = ((each.name, None if each.strategy is None else next(bots)) for each in players)
    return [Player(given_name(strategy) or name, strategy) for name, strategy in pairs]


def seat_list(seats: object) -> Sequence[object]:
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        raise SetupError(f'seats is a list like ["Ana", dw.bot("random")], not {quoted(seats)}.')
    if len(seats) < 2:
        raise SetupError(
            f'seats lists every player, each in quotes of their own, like ["Ana", "Luis"], '
            f"not {quoted(seats)}."
        )
    return seats


def _opponents(players: int, count: int, opponents: Any) -> list[Strategy]:
    if not isinstance(opponents, list | tuple):
        opponents = ["medium" if opponents is None else opponents] * count
    if len(opponents) != count:
        wanted = counted(count, "opponent")
        raise SetupError(f"With {players} players you have {wanted}, not {len(opponents)}.")
    return [each if callable(each) else bot(each) for each in opponents]


def shown_name(name: str) -> str:
    """A name stays as it was typed in every language. "You" is no name: it means the reader."""
    name = one_line(name)
    return YOU if name == YOU else name


def _person(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise SetupError(f"A seat takes a person's name or a bot, not {quoted(name)}.")
    name = shown_name(name)
    if name.lower() in STRATEGIES:
        raise SetupError(
            f"A name in seats is a person, but {name!r} is a bot. Write dw.bot({name.lower()!r})."
        )
    if len(name) > MAX_NAME_LENGTH:
        raise SetupError(f"The name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters.")
    return name
