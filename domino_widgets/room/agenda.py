"""What the class is doing. The latest work, question and tables are each kept to go back to."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..authoring.deck import Deck
from ..authoring.syllabus import Syllabus
from ..bots.named import bot
from ..cards.card import Card
from ..core.errors import DominoError, SetupError, switch
from ..core.languages import ENGLISH
from ..core.phrases import Phrasebook
from ..core.seeds import Seed
from ..play.match import Match
from ..registry import game_of
from ..storage.documents import digest
from .activity import Activity, Shared
from .class_work import ClassWork
from .own_pace import OwnPace, Part, key_of, work_on
from .question import Asking, card_in, entry_for
from .tables import Tables, by_hand, by_lot

say = Phrasebook(__file__)

_Kind = TypeVar("_Kind", bound=Activity)
Maker = Callable[[Shared], Activity]
_NOT_YET: dict[type, str] = {
    OwnPace: say("No work has been set yet."),
    Asking: say("No question has been asked yet."),
    Tables: say("The class has not been seated at tables yet."),
}


class Agenda:
    """A call that is made again, as when a notebook is run again, carries on where it was."""

    def __init__(self, shared: Shared) -> None:
        self._shared, self._journal = shared, shared.journal
        self.activities: dict[type, Activity] = {}
        # How each was made, for a room that takes this one's place.
        self.makers: dict[type, Maker] = {}
        self._has_shown = False

    def resume(self, makers: Sequence[Maker]) -> None:
        """Bring back what the journal describes. The rest needs its cell to be run."""
        # A game of the teacher's own may not have been registered yet.
        with suppress(DominoError):
            if number := self._latest_of("seatings"):
                self._load(partial(Tables, number))
        with suppress(DominoError):
            number = self._latest_of("questions")
            if number and (card := card_in(self._journal.about("questions")[number - 1])):
                self._load(partial(Asking, number, card))
        for maker in makers:
            with suppress(DominoError):
                self._load(maker)

    def begin_day(self) -> None:
        """Next week's lesson does not open at last week's tables."""
        today = date.today().isoformat()
        if self._journal.value("day", today) != today:
            self._journal.set("now", "")
            self._journal.set("opened with", "")
        self._journal.set("day", today)

    def _latest_of(self, subject: str) -> int:
        return min(self._journal.value(f"latest {subject}", 0), len(self._journal.about(subject)))

    def _number_in(self, subject: str, name: str, value: object) -> int:
        """That of the last entry with this value, or 0."""
        entries = enumerate(self._journal.about(subject), 1)
        return max((number for number, each in entries if each.get(name) == value), default=0)

    def _load(self, maker: Callable[[Shared], _Kind]) -> _Kind:
        if trouble := self.save():
            raise SetupError(trouble)
        activity = maker(self._shared)
        self.activities[type(activity)], self.makers[type(activity)] = activity, maker
        return activity

    @property
    def now(self) -> Activity | None:
        key = self._journal.value("now", "")
        return next((each for each in self.activities.values() if each.key == key), None)

    @property
    def is_missing(self) -> bool:
        """Whether the class was at something that has not been given again since a restart."""
        return not self.now and bool(self._journal.value("now", ""))

    @property
    def has_begun(self) -> bool:
        """Whether the class has been given anything since the room was opened."""
        return self._has_shown or self.is_missing

    def get(self, kind: type[_Kind]) -> _Kind | None:
        found = self.activities.get(kind)
        return found if isinstance(found, kind) else None

    def latest(self, kind: type[_Kind]) -> _Kind:
        if not (found := self.get(kind)):
            raise SetupError(_NOT_YET[kind])
        return found

    def work_on(self, content: object) -> ClassWork | Path:
        """The class's work on this, or with None on the last set: after a restart, its file."""
        if isinstance(content, Deck | Syllabus):
            return work_on(content, self._shared)
        file = self._journal.folder / "work" / self._journal.value("marks", "")
        if content is None and not self.get(OwnPace) and file.is_file():
            return file
        if content is None and (marked := self.latest(OwnPace).marked):
            return marked
        raise SetupError("Only a lesson, a quiz or practice has marks.")

    def show(self, activity: Activity | None) -> None:
        self._journal.set("now", activity.key if activity else "")
        self._journal.set("day", date.today().isoformat())
        self._has_shown = True
        for pupil in self._shared.pupils:
            pupil.acted_at = time.monotonic()
        self._shared.tell(self._shared.pupils)

    def set(self, title: str, parts: Sequence[Part], language: str) -> None:
        work = self._load(partial(OwnPace, title, parts, language))
        self._journal.set("marks", work.marked.file.name if work.marked else "")
        self.show(work)

    def begin_with(self, given: tuple[str, Sequence[Part]] | None, language: str) -> None:
        """Opening a room with the same work as before leaves the class at whatever came after."""
        if not given:
            return
        key, before = key_of(*given), self.get(OwnPace)
        is_new = self._journal.value("opened with", "") != key
        self._journal.set("opened with", key)
        if is_new:
            self.set(*given, language)
        elif not before or before.key == key:
            self._load(partial(OwnPace, *given, language))
            self._shared.tell(self._shared.pupils)

    def ask(self, card: Card, is_poll: bool) -> None:
        card = card.in_language(ENGLISH)
        entry, asked = entry_for(card, is_poll), self._journal.about("questions")
        number = self._number_in("questions", "card", entry["card"])
        is_over = self._journal.value(f"question {number} revealed", False)
        if not number or (is_over and not self._is_awaited(f"question {number}")):
            self._journal.add("questions", **entry)
            number = len(asked)
        self._journal.set("latest questions", number)
        self.show(self._load(partial(Asking, number, card)))

    def reveal(self) -> None:
        asking = self.latest(Asking)
        asking.reveal()
        self.show(asking)

    def collect(self) -> None:
        work = self.latest(OwnPace)
        for number in work.quizzes:
            work.collect(number)

    def _is_awaited(self, key: str) -> bool:
        return self.is_missing and self._journal.value("now", "") == key

    def tables(
        self,
        game: str,
        players: int | None = None,
        *,
        seed: Seed | None = None,
        seats: Any = None,
        opponents: str | None = None,
        hints: bool = False,
        again: bool = False,
        **options: Any,
    ) -> None:
        start, pupils = Match(game, players, seed=seed, **options), self._shared.pupils
        rules = start.rules
        usual = "medium" if game_of(rules).has("advisor") else "random"
        settings = {"bots": bot(opponents or usual).name, "hints": switch("hints", hints)}
        asked_for = digest(rules.name, rules.options, seed, seats, settings)
        number = 0 if again else self._number_in("seatings", "asked_for", asked_for)
        tables = self._load(partial(Tables, number)) if number else None
        if not tables or tables.is_over:
            seating = [] if seats is None else by_hand(seats, rules.players, pupils)
            seated = {pupil for people in seating for pupil in people}
            others = [each for each in pupils if each.is_present and each not in seated]
            self._journal.add("seatings", start=start.record, asked_for=asked_for, **settings)
            number = len(self._journal.about("seatings"))
            tables = self._load(partial(Tables, number))
            tables.seat(seating + by_lot(others, rules.players, start.seed))
        self._journal.set("latest seatings", number)
        tables.seat_waiting()
        self.show(tables)

    def save(self) -> str:
        return max((each.save() for each in self.activities.values()), default="")
