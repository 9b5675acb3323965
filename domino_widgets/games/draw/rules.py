"""The options and deal of Draw, and of the games that are played on a line like it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.dice import Dice
from ...core.errors import SetupError, quoted, switch, unknown
from ...core.line import read_line
from ...core.moves import Move
from ...core.round import Round, Start
from ...core.rules import MAX_TARGET, Rules
from ...core.tactics import doubles_first
from ...core.text import counted
from ...core.tiles import DOUBLE_SIX, Tiles, mask_of, tiles_in
from .round import DrawRound, LineState, lead_of

if TYPE_CHECKING:
    from ...core.mind import Mind
    from ...drawing.view import View

_LEADS = ("highest", "any")
_TEAM_PLAYERS = 4


@dataclass(frozen=True)
class LineRules(Rules):
    """What Draw, Block and All Fives share."""

    tile_set = DOUBLE_SIX
    player_range = (2, 4)
    deal_keywords = ("first",)
    position_keywords: ClassVar[tuple[str, ...]] = ("line", "turn")

    @property
    def _kept_back(self) -> int:
        """How many tiles of the boneyard are never drawn."""
        return 0

    @property
    def _leads_any(self) -> bool:
        return True

    def _seated(
        self,
        hands: Sequence[Tiles],
        rest: Tiles,
        table: dict[str, str],
        turn: object,
        first: object,
    ) -> tuple[Start, int, tuple[int, ...]]:
        """A round's start, the seat to move and the hands as masks."""
        seat = first = self._seat("first", first)
        keywords: dict[str, int | str] = {"first": first} if self._leads_any else {}
        masks = tuple(map(mask_of, hands))
        if table:
            seat = first if turn is None else self._seat("turn", turn)
            keywords |= {**table, "turn": seat}
        elif self._leads_any:
            seat = keywords["first"] = first if turn is None else self._seat("turn", turn)
        else:
            lead = lead_of(sum(masks))
            seat = next(holder for holder, mask in enumerate(masks) if mask & lead._bit)
            if turn not in (None, seat):
                raise SetupError(
                    f"With no line yet, seat {seat} leads {lead}: turn cannot be {quoted(turn)}."
                )
        return Start(self, tuple(map(tiles_in, masks)), rest, tuple(keywords.items())), seat, masks


@dataclass(frozen=True)
class DrawRules(LineRules):
    name = "draw"
    title = "Draw"
    default_bot = "doubles-first"
    house_rules = ("hand_size", "reserve", "lead", "teams")

    target: int = 100
    hand_size: int | None = None
    reserve: int = 0
    lead: str = "highest"
    teams: bool = False

    @classmethod
    def _chosen(cls, **options: Any) -> Rules:
        if options.get("teams") is True:
            options.setdefault("players", _TEAM_PLAYERS)
        return cls(**options)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_number("target", 1, MAX_TARGET)
        if self.hand_size is not None:
            self._settle_number("hand_size", 1, len(self.tile_set) // self.players)
        self._settle_number("reserve", 0, len(self.tile_set) - self.tiles_each * self.players)
        if self.lead not in _LEADS:
            raise unknown("way to lead", self.lead, _LEADS)
        if switch("teams", self.teams) and self.players != _TEAM_PLAYERS:
            raise SetupError(f"Teams need {_TEAM_PLAYERS} players, not {self.players}.")

    def _tiles_for(self, players: int) -> int:
        return self.hand_size or (7 if players == 2 else 5)

    @property
    def _kept_back(self) -> int:
        return self.reserve

    @property
    def _leads_any(self) -> bool:
        return self.lead == "any"

    def _side(self, seat: int) -> tuple[int, ...]:
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def _departures(self) -> list[str]:
        words = {
            f"{counted(self.tiles_each, 'tile')} each": self.hand_size,
            f"{counted(self.reserve, 'tile')} never drawn": 0 < self.reserve == self._kept_back,
            "any tile may lead": self._leads_any,
            "teams score the other team’s pips": self.teams,
        }
        return [text for text, in_force in words.items() if in_force]

    def _arranged(
        self,
        hands: Sequence[Tiles],
        boneyard: object,
        dice: Dice,
        /,
        line: object = "",
        turn: object = None,
        first: object = 0,
    ) -> DrawRound:
        laid = read_line(line)
        rest = self._boneyard(hands, (each.tile for each in laid), boneyard, dice)
        start, seat, masks = self._seated(
            hands, rest, {"line": str(laid)} if laid else {}, turn, first
        )
        return DrawRound(start, LineState(seat, masks, rest, laid.ends, 0, laid))

    def _following(self, previous: Round) -> Mapping[str, object]:
        if not self._leads_any:
            return {}
        return {"first": (int(dict(previous._start.keywords)["first"]) + 1) % self.players}

    def _winners(self, rounds: Sequence[Round], scores: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score >= self.target)

    def _sensible_move(self, seen: Any) -> Move:
        return doubles_first(seen)

    def _mind(self) -> type["Mind"]:
        from .mind import DrawMind

        return DrawMind

    def _view(self) -> type["View"]:
        from .view import DrawView

        return DrawView
