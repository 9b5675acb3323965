"""A board as one seat sees it, at a table whose match is played on several screens."""

from collections.abc import Callable, Mapping, Sequence

from ..core.errors import IllegalMove
from ..core.phrases import Phrasebook
from ..drawing.view import YOU
from ..play.match import Match
from ..registry import game_of
from .board import Aids, BoardController
from .controller import BadMessage, field
from .screen import Header, Screen
from .seating import Player

say = Phrasebook(__file__)

# The steps of a match that are not moves.
NEXT_ROUND, NEW_GAME = "next-round", "new-game"


class SeatBoard(BoardController):
    """It asks its table to `take` each step, and then follows. With no seat, it only watches.

    Whoever is ready first has the next round dealt. The others see it when they are ready too.
    """

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        seat: int | None,
        take: Callable[[str], None],
        hints: bool = False,
    ) -> None:
        self._seat, self._take, self._latest = seat, take, match
        super().__init__(match, players, Aids(hints=hints, allow_undo=False))

    @property
    def is_behind(self) -> bool:
        return self.match is not self._latest

    def follow(self, match: Match) -> None:
        self._latest = match
        if self._turn is not None:
            passed = [*self._passed_through, self.match]
            self._go_to(match)
            self._passed_through = passed
        elif self._seat is None:
            self._go_to(match)

    def is_slow(self, kind: object) -> bool:
        """Whether an action needs the coach, and touches nothing that other seats share."""
        in_review = self._review is not None and kind not in (NEXT_ROUND, NEW_GAME)
        return in_review or kind in ("review", "hint")

    def think(self, *, awaited: bool = True) -> None:
        """The table moves the bots."""

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        if kind == "move" and not self._review:
            self._take(str(self.match.after(self._move_in(message)).round.history[-1].move))
            # Its player has seen it made.
            self._passed_through = []
        elif kind in (NEXT_ROUND, NEW_GAME):
            if self._turn is not None:
                raise IllegalMove(say("The next round is dealt only when this one is over."))
            if not self.is_behind:
                self._take(NEW_GAME if self.match.is_over else NEXT_ROUND)
            self._go_to(self._latest)
        elif kind in ("level", "uncover"):
            raise BadMessage
        else:
            super().act(kind, message)

    def screen(self) -> Screen:
        screen = super().screen()
        if len(self._passed_through) < 2:
            # One move flies in by itself, with no pause before it.
            screen.pop("rewind", None)
        if self.is_thinking:
            screen["thinking"] = True
        if self._seat is None:
            screen["scene"]["buttons"] = []
        elif self._passed_through and self._turn in (None, self._seat):
            screen["calls"] = True
        self._passed_through = []
        return screen

    @property
    def legal_moves(self) -> list[str]:
        mine = self._turn is not None and self._turn == self._seat
        return [str(move) for move in self.match.round.legal_moves()] if mine else []

    def _move_in(self, message: Mapping[str, object]) -> str:
        if self._turn is not None and self._turn != self._seat:
            raise IllegalMove(say("It is {name}’s turn.", name=self._names[self._turn]))
        return field(message, "move", str)

    @property
    def _people(self) -> list[int]:
        return [] if self._seat is None else [self._seat]

    @property
    def _names(self) -> list[str]:
        return [YOU if n == self._seat else each.name for n, each in enumerate(self.players)]

    def _can_review(self) -> bool:
        played = self.match.round
        return game_of(self.match.rules).has("advisor") and played.is_over and bool(played.history)

    def _header(self) -> Header:
        header = super()._header()
        hint = [each for each in header["buttons"] if each["action"]["type"] == "hint"]
        return header | {"buttons": hint}
