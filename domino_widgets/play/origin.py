"""What tells one board's start from another's: all that its author fixed, and none of its luck."""

from hashlib import sha256
from itertools import takewhile

from ..core.moves import DRAW
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import SeededRandom
from ..registry import built_in, game_of
from .match import Match

_PACKAGE = __name__.split(".")[0]
_SAMPLE_ROUNDS, _MOST_MOVES = 5, 300


class Origin:
    """The same each time that the code which made `match` is run. It leaves out the options."""

    def __init__(self, match: Match) -> None:
        self._fixed = _fixed_deal(match.rounds[0])
        if not match._seeded_by_chance:
            self._fixed["seed"] = str(match.seed)
        lines = [f"{name}: {value}" for name, value in sorted(self._fixed.items())]
        text = "\n".join([*lines, *_fixed_play(match), *sample_play(match.rules)])
        # Save files hold this, so the text above must be the same in every release.
        self.key = sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]

    @property
    def has_seed(self) -> bool:
        return "seed" in self._fixed

    def could_deal(self, match: Match) -> bool:
        """Whether `match` began with everything that is fixed here."""
        first = match.rounds[0]
        dealt = _whole_deal(first) | _hands_apart(first) | {"seed": str(match.seed)}
        return self._fixed.items() <= dealt.items()


def owes_to_chance(match: Match) -> bool:
    """Whether the code that made `match` would give another record if it were run again."""
    return match._seeded_by_chance or match.rounds[0].start.given is not None


def lasting_record(match: Match) -> object:
    """What tells `match` from others, leaving out where chance put the tiles that nobody named."""
    if not owes_to_chance(match):
        return match.record
    moves = [str(event.move) for played in match.rounds for event in played.history]
    return [match.rules.name, sorted(match.rules.options.items()), Origin(match).key, moves]


def _whole_deal(played: Round) -> dict[str, int | str]:
    start = played.start
    hands = " | ".join(map(str, start.hands))
    return {"hands": hands, "boneyard": str(start.boneyard), **start.keywords}


def _hands_apart(played: Round) -> dict[str, int | str]:
    """For a start in which some hands were given only by their size."""
    hands = played.start.hands
    sizes = " ".join(str(len(hand)) for hand in hands)
    return {"sizes": sizes, **{f"hand {seat}": str(hand) for seat, hand in enumerate(hands)}}


def _fixed_deal(played: Round) -> dict[str, int | str]:
    start, deal = played.start, _whole_deal(played)
    if start.given is None:
        return deal
    deal |= _hands_apart(played)
    # Chance places the tiles that the author did not, and a shuffle also chooses who is first.
    lucky = {name for name, value in deal.items() if isinstance(value, str)}
    if not start.given & {"hands", "sizes"}:
        lucky.add("first")
    return {name: value for name, value in deal.items() if name not in lucky - start.given}


def _fixed_play(match: Match) -> list[str]:
    """The moves and later deals, as far as they owe nothing to chance."""
    first, *later = match.rounds
    moves = [event.move for event in first.history]
    known = moves
    if first.start.given is not None:
        before_drawing = list(takewhile(lambda move: move != DRAW, moves))
        known = moves[: len(before_drawing) + 1] if "hands" in first.start.given else []
    lines = [str(move) for move in known]
    if len(known) < len(moves) or (later and match._seeded_by_chance):
        return [*lines, "played on"]
    for played in later:
        lines += [f"{name}: {value}" for name, value in sorted(_whole_deal(played).items())]
        lines += [str(event.move) for event in played.history]
    return lines


def sample_play(rules: Rules) -> list[str]:
    """How a user's own game is set and plays, since its code may change while its name stays."""
    if built_in(rules.name):
        return []
    lines, rng = _settings(rules), SeededRandom("sample")
    for _ in range(_SAMPLE_ROUNDS):
        played = game_of(rules).round.shuffled(rules, rng)
        while (moves := played.legal_moves()) and len(played.history) < _MOST_MOVES:
            played = played.after(move := rng.choice(moves))
            lines.append(str(move))
        lines.append(str(played.points))
    return lines


def _settings(rules: Rules) -> list[str]:
    """The options and numbers that its own classes set. Any that a release adds are left out."""
    own = [each for each in type(rules).__mro__ if each.__module__.split(".")[0] != _PACKAGE]
    values = {name: value for each in reversed(own) for name, value in vars(each).items()}
    return sorted(
        f"{name}={value}"
        for name, value in values.items()
        if name in rules.options or (isinstance(value, int) and not name.startswith("_"))
    )
