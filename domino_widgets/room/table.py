"""One match, its seats, and the bots that play wherever nobody does."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from ..bots.named import Strategy, bot
from ..controllers.bot_turn import Fault, after_bot
from ..controllers.seat_board import NEW_GAME, NEXT_ROUND, SeatBoard
from ..controllers.seating import Player
from ..drawing.view import bot_names
from ..play.match import Match, rematch
from ..storage.documents import Document, part
from .activity import Place, PupilScreen, Shared, aside, first_revision
from .pupils import Pupil


class Table:
    """The journal has its first deal, and then each step and each change of seats."""

    def __init__(
        self, key: str, start: Match, bots: Sequence[Strategy], shared: Shared, hints: bool
    ) -> None:
        self.key, self._bots, self._shared, self._hints = key, bots, shared, hints
        entries = shared.journal.about(key)
        if not entries:
            shared.journal.add(key, start=start.record)
        self.match = Match.from_record(part(entries[0], "start", str))
        self.finished: list[Match] = []
        self.seats: list[Pupil | None] = [None] * self.match.rules.players
        # Seats that a bot is playing until their pupil is back.
        self.covered: set[int] = set()
        self._boards: dict[int | None, SeatBoard] = {}
        self._thinking: asyncio.Task[None] | None = None
        for entry in entries[1:]:
            self._take_in(entry)
        self._carry_on()

    def _take_in(self, entry: Document) -> None:
        if "step" in entry:
            self._step(part(entry, "step", str))
            return
        seat = self.match.rules.checked_seat("A seat", entry.get("seat"))
        self.seats[seat] = self._shared.pupils.by_id.get(part(entry, "pupil", str))
        self.covered = self.covered | {seat} if entry.get("covered") else self.covered - {seat}

    def _step(self, step: str) -> None:
        match = self.match
        if step == NEW_GAME:
            self.finished.append(match)
            self.match = rematch(match)
        else:
            self.match = match.next_round() if step == NEXT_ROUND else match.after(step)
        for board in self._boards.values():
            board.follow(self.match)

    def take(self, *steps: str) -> None:
        for step in steps:
            self._step(step)
            self._shared.journal.add(self.key, step=step)
        self._carry_on()

    def seat(self, seat: int, pupil: Pupil | None, covered: bool = False) -> None:
        id = pupil.id if pupil else ""
        self._take_in(self._shared.journal.add(self.key, seat=seat, pupil=id, covered=covered))
        self._boards.pop(seat, None)
        self.follow_pupils()

    def follow_pupils(self) -> None:
        for board in self._boards.values():
            board.players = self.players()
        self._carry_on()

    def people(self) -> dict[int, Pupil]:
        """By seat. The seat of one who was removed is a bot's."""
        return {seat: pupil for seat, pupil in enumerate(self.seats) if pupil and pupil.key}

    def players(self, name_of: Callable[[Pupil], str] = lambda it: it.at_table) -> list[Player]:
        people = self.people()
        names = iter(bot_names(len(self.seats) - len(people)))
        return [
            Player(name_of(people[seat]), strategy if seat in self.covered else None)
            if seat in people
            else Player(next(names), strategy)
            for seat, strategy in enumerate(self._bots)
        ]

    def board(self, seat: int | None) -> SeatBoard:
        """With no seat, it shows only what is face up."""
        if seat not in self._boards:
            hints = self._hints and seat is not None
            board = SeatBoard(self.match, self.players(), seat, self.take, hints)
            board.revision = first_revision()
            self._boards[seat] = board
        return self._boards[seat]

    def place_at(self, seat: int) -> Place:
        board = self.board(seat)
        shown = PupilScreen(kind="board", view=f"{self.key} seat {seat}", moves=board.legal_moves)
        return Place(shown, board)

    def _carry_on(self) -> None:
        self._shared.tell(self.people().values())
        if not self._thinking and self._bot_in(self.match):
            self._thinking = asyncio.create_task(self._think())

    def _bot_in(self, match: Match) -> Strategy | None:
        turn, people = None if match.is_over else match.round.turn, self.people()
        if turn is None or not people or (turn in people and turn not in self.covered):
            return None
        return self._bots[turn]

    async def _think(self) -> None:
        """The bots' moves go out together, as on any board."""
        steps: list[str] = []
        match, state = self.match, self._state()
        while (strategy := self._bot_in(match)) and self._state() == state:
            match = await aside(self._shared.bots, partial(_after, match, strategy))
            steps.append(str(match.round.history[-1].move))
        self._thinking = None
        # Somebody may have taken a bot's seat meanwhile.
        self.take(*(steps if self._state() == state else ()))

    def _state(self) -> int:
        return len(self._shared.journal.about(self.key))


def table_at(
    key: str, start: Match, bots: Sequence[Strategy], shared: Shared, hints: bool
) -> Table:
    """A table that is come back to may have a bot still thinking, so there is only ever one."""
    if key not in shared.tables:
        shared.tables[key] = Table(key, start, bots, shared, hints)
    table: Table = shared.tables[key]
    table.follow_pupils()
    return table


def _after(match: Match, strategy: Strategy) -> Match:
    """Nobody in a room could mend a bot that fails, so another moves for it."""
    following = after_bot(match, strategy)
    if isinstance(following, Fault):
        return match.after(bot("random")(match.round.seen_by(match.round.turn)))
    return following
