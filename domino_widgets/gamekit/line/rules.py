"""The rules of a game on a line. Left as they are, they are those of Draw."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Self

from ...core.errors import SetupError, switch, unknown
from ...core.phrases import Phrasebook
from ...core.rules import MAX_TARGET, Keywords, Rules
from ...core.sums import Term, WorkedSum
from ...core.tiles import Tile, Tiles, double_set
from .line import Table

say = Phrasebook(__file__)

_LEADS = {
    "highest": say("the highest double leads"),
    "any": say("any tile may lead"),
    "next": say("the lead moves left each round"),
    "winner": say("the winner leads the next round"),
}
_WAYS = {"lead": tuple(_LEADS), "block_score": ("difference", "others")}
_SETS = {
    6: say("a double-six set"),
    7: say("a double-seven set"),
    8: say("a double-eight set"),
    9: say("a double-nine set"),
}
_TEAM_PLAYERS = 4
_PIPS = say("pips")


class LineRules(Rules):
    """The rules of Draw. A variant is a subclass that states only what differs.

    >>> from domino_widgets.gamekit.line import LineRules
    >>> class Short(LineRules):
    ...     name, title, target = "short", "Short Draw", 30
    >>> print(Short().goal())
    First to 30
    """

    player_range = (2, 4)
    default_bot = "doubles-first"
    house_rules = ("hand_size", "reserve", "lead", "teams", "highest", "block_score")
    position_keywords: ClassVar[tuple[str, ...]] = ("line", "turn")
    # The most tiles that a player who is stuck draws in one turn.
    draw_limit: ClassVar[int | None] = None
    # One sentence for a round's result, in a game that has its own `winnings`.
    winnings_text: ClassVar[str] = ""
    # What the score sheet calls the winnings, in a game whose plays score too.
    winnings_label: ClassVar[str] = say.about("a row of the score sheet", "hands")
    # Whether the first double is labelled as the spinner, and asked about.
    has_spinner: ClassVar[bool] = True

    target: int = 100
    hand_size: int | None = None
    reserve: int = 0
    lead: str = "highest"
    teams: bool = False
    highest: int = 6
    block_score: str = "difference"

    @classmethod
    def with_options(cls, **options: Any) -> Self:
        if options.get("teams", cls.teams) is True:
            options.setdefault("players", _TEAM_PLAYERS)
        return cls(**options)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_number("target", 1, MAX_TARGET)
        self.check_number("highest", min(_SETS), max(_SETS))
        if self.hand_size is not None:
            self.check_number("hand_size", 1, len(self.tile_set) // self.players)
        self.check_number("reserve", 0, len(self.tile_set) - self.tiles_each * self.players)
        for option, what in (("lead", "way to lead"), ("block_score", "way to score a block")):
            if getattr(self, option) not in _WAYS[option]:
                raise unknown(what, getattr(self, option), _WAYS[option])
        if switch("teams", self.teams) and self.players != _TEAM_PLAYERS:
            raise SetupError(f"Teams need {_TEAM_PLAYERS} players, not {self.players}.")

    def usual_hand(self, players: int) -> int:
        """How many tiles each is dealt, unless `hand_size` says."""
        return 7 if players == 2 else 5

    def goal(self) -> str:
        """How the match is won, in a few words."""
        return say("First to {target}", target=self.target)

    def block_winner(self, hands: Sequence[Tiles]) -> int | None:
        """The seat that wins a blocked round, if one does."""
        sides = sorted({self.side(seat) for seat in range(len(hands))})
        pips = [sum(hands[seat].pips for seat in side) for side in sides]
        return sides[pips.index(min(pips))][0] if pips.count(min(pips)) == 1 else None

    def points_for_play(self, table: Table) -> int:
        """What a player scores at once for leaving the table like this."""
        return 0

    def why_it_scores(self, table: Table) -> str:
        """For a play that scores, a clause such as "both ends show 3". Empty means by the count."""
        return ""

    def winnings(self, hands: Sequence[Tiles], winner: int) -> tuple[Term, ...]:
        """What the winner of a round scores, term by term. In a block, no hand is empty."""
        terms = self.others_pips(hands, winner)
        if all(hands) and self.subtracts:
            return (*terms, Term(hands[winner].pips, _PIPS, winner, subtracted=True))
        return terms

    def others_pips(self, hands: Sequence[Tiles], winner: int) -> tuple[Term, ...]:
        # One hand alone would make no sum, so its tiles are added up.
        if len(hands) == 2 and not (all(hands) and self.subtracts):
            return tuple(Term(tile.pips, tile.text) for tile in hands[1 - winner])
        side = self.side(winner)
        return tuple(Term(hand.pips, _PIPS, n) for n, hand in enumerate(hands) if n not in side)

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        if self.lead == "highest":
            return {}
        if self.lead == "winner":
            return {"first": last["first"] if winner is None else winner}
        return {"first": (int(last["first"]) + 1) % self.players}

    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score >= self.target)

    def side(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def departures(self) -> list[str]:
        return [
            words
            for option in ("highest", "hand_size", "reserve", "lead", "teams", "block_score")
            if self.in_force(option) and (words := _departure(self, option))
        ]

    def tiles_for(self, players: int) -> int:
        return self.hand_size or self.usual_hand(players)

    @property
    def tile_set(self) -> Tiles:
        return double_set(self.highest)

    @cached_property
    def kept_back(self) -> int:
        """How many tiles of the boneyard are never drawn."""
        return len(self.tile_set) if self.draw_limit == 0 else self.reserve

    @property
    def leads_any(self) -> bool:
        """Whether any tile may lead even the first round."""
        return self.lead == "any"

    @property
    def first_by_lot(self) -> bool:
        return self.lead not in ("next", "winner")

    @property
    def subtracts(self) -> bool:
        """Whether the winner of a block takes their own pips off what they score."""
        return self.block_score == "difference" and not self.teams

    @cached_property
    def scores_in_play(self) -> bool:
        return not self.keeps("points_for_play")

    @property
    def scores_by_count(self) -> bool:
        return self.keeps("why_it_scores")

    def keeps(self, *hooks: str) -> bool:
        """Whether these methods are as in Draw, so that what is said of Draw is true here."""
        return all(getattr(type(self), hook) is getattr(LineRules, hook) for hook in hooks)

    @cached_property
    def pips_cost(self) -> bool:
        """Whether being left with a heavier tile gives the winner more."""

        def given(tile: Tile) -> int:
            hands = [Tiles(), *[Tiles([tile])] * (self.players - 1)]
            return WorkedSum(0, self.winnings(hands, 0)).total

        return given(Tile(5, 6)) > given(Tile(0, 1))

    @property
    def has_usual_winnings(self) -> bool:
        return self.keeps("winnings")

    @property
    def ends_in_mid_round(self) -> bool:
        return self.scores_in_play


def _departure(rules: LineRules, option: str) -> str:
    """A changed option in a few words, or none if it makes no difference."""
    match option:
        case "highest":
            return _SETS[rules.highest]
        case "hand_size":
            return say.plural("{count} tile each", "{count} tiles each", rules.tiles_each)
        case "reserve" if rules.draw_limit != 0:
            return say.plural(
                "{count} tile never drawn", "{count} tiles never drawn", rules.reserve
            )
        case "lead":
            return _LEADS[rules.lead]
        case "teams" if not rules.teams:
            return say("no teams")
        case "teams" if rules.pips_cost:
            return say("teams score the other team’s pips")
        case "teams":
            return say("partners share a score")
        case "block_score" if not rules.teams and not rules.subtracts and rules.has_usual_winnings:
            return say("nothing is subtracted in a block")
    return ""
