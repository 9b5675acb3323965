"""A class seated at tables of one game, and how each pupil is doing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict

from ..bots.named import bot
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..core.seeds import Seed, SeededRandom
from ..drawing.scene import button
from ..play.match import Match
from ..storage.documents import part
from .activity import Activity, Place, Shared, message
from .pupils import Pupil, Pupils
from .table import Table, table_at

say = Phrasebook(__file__)

Seating = list[list[Pupil | None]]


class Standing(TypedDict):
    name: str
    table: int
    matches: int
    rounds: int
    score: int


class Tables(Activity):
    """One seating. Its entry in the journal has the rules, the seed and the bots."""

    def __init__(self, number: int, shared: Shared) -> None:
        entry = shared.journal.about("seatings")[number - 1]
        self.key, self.language, self._shared = f"tables {number}", shared.language, shared
        self._first = Match.from_record(part(entry, "start", str))
        self._hints = part(entry, "hints", bool)
        self._bot, self.title = bot(part(entry, "bots", str)), self._first.rules.title
        self.tables: list[Table] = []
        while shared.journal.about(self._next_key):
            self._add_table()

    @property
    def _next_key(self) -> str:
        return f"{self.key}.{len(self.tables) + 1}"

    def _add_table(self) -> Table:
        rules, seed = self._first.rules, self._first.seed_for("table", len(self.tables) + 1)
        start = Match(rules.name, seed=seed, **rules.options)
        bots = [self._bot] * rules.players
        self.tables.append(table_at(self._next_key, start, bots, self._shared, self._hints))
        return self.tables[-1]

    def seat(self, seating: Seating) -> None:
        for people in seating:
            table = self._add_table()
            for seat, pupil in enumerate(people):
                if pupil:
                    table.seat(seat, pupil)

    @property
    def waiting(self) -> list[Pupil]:
        seated = {pupil for table in self.tables for pupil in table.seats}
        return [each for each in self._shared.pupils if each.is_present and each not in seated]

    def seat_waiting(self) -> None:
        """They take the bots' seats first."""
        waiting = self.waiting
        for table in self.tables:
            for seat in range(len(table.seats)):
                if waiting and seat not in table.people():
                    table.seat(seat, waiting.pop(0))
        self.seat(by_lot(waiting, self._first.rules.players, self._first.seed))

    @property
    def is_over(self) -> bool:
        return all(table.finished or table.match.is_over for table in self.tables)

    def _seat_of(self, pupil: Pupil) -> tuple[Table, int] | None:
        at = (table for table in self.tables if pupil in table.seats)
        return next(((table, table.seats.index(pupil)) for table in at), None)

    def place_of(self, pupil: Pupil) -> Place:
        if not (found := self._seat_of(pupil)):
            return message("unseated", self.title, say("Your teacher will give you a seat."))
        table, seat = found
        if seat not in table.covered:
            return table.place_at(seat)
        place = message("covered", self.title, say("A bot is playing for you."))
        place.shown["buttons"] = [button(say("Take my seat back"), "sit-down", primary=True)]
        return place

    def act(self, pupil: Pupil, kind: str, action: Mapping[str, object]) -> bool:
        found = self._seat_of(pupil) if kind == "sit-down" else None
        if found and found[1] in found[0].covered:
            found[0].seat(found[1], pupil)
        return bool(found)

    def cover(self, pupil: Pupil, covered: bool) -> None:
        if not (found := self._seat_of(pupil)):
            raise SetupError(say("{name} is not at a table.", name=pupil.name))
        found[0].seat(found[1], pupil, covered)

    def follow_pupils(self) -> None:
        for table in self.tables:
            table.follow_pupils()

    def standings(self, name_of: Callable[[Pupil], str]) -> list[Standing]:
        """By matches won and then by rounds, since in some games a low score is the good one."""
        rows = []
        for number, table in enumerate(self.tables, 1):
            matches = [*table.finished, table.match]
            winners = [each.winner for match in matches for each in match.rounds if each.is_over]
            for seat, pupil in table.people().items():
                row = Standing(
                    name=name_of(pupil),
                    table=number,
                    matches=sum(seat in match.winners for match in matches),
                    rounds=sum(winner in table.match.rules.side(seat) for winner in winners),
                    score=table.match.scores[seat],
                )
                rows.append(row)
        return sorted(rows, key=lambda row: (-row["matches"], -row["rounds"], row["name"]))


def by_lot(pupils: Sequence[Pupil], size: int, seed: Seed) -> Seating:
    """As few tables as will hold them, evenly filled."""
    in_order = sorted(pupils, key=lambda pupil: pupil.name)
    drawn: list[Pupil | None] = [*SeededRandom(seed, "seats").shuffled(in_order)]
    count = -(-len(drawn) // size)
    return [drawn[number::count] for number in range(count)]


def by_hand(seats: Any, size: int, pupils: Pupils) -> Seating:
    if not _is_list(seats) or not all(map(_is_list, seats)):
        raise SetupError(
            'seats has a list of names for each table, like [["Ana", "Luis"], ["Mo", None]], '
            f"not {quoted(seats)}."
        )
    seating = [[None if name is None else pupils.named(name) for name in each] for each in seats]
    everybody = [pupil for people in seating for pupil in people if pupil]
    for number, people in enumerate(seating, 1):
        if len(people) > size or not any(people):
            raise SetupError(f"Table {number} needs 1 to {size} pupils, as the game has {size}.")
    for pupil in everybody:
        if everybody.count(pupil) > 1:
            raise SetupError(f"{pupil.name} has two seats.")
    return seating


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)
