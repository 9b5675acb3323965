"""What the class is doing. The latest work, question and tables are each kept to go back to."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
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

    def resume(self, makers: Sequence[Maker]) -> None:
        """Bring back what the journal describes. The rest needs its cell to be run."""
        # A game of the teacher's own may not have been registered yet.
        with suppress(DominoError):
            if seatings := self._journal.about("seatings"):
                self._load(partial(Tables, len(seatings)))
        with suppress(DominoError):
            if (asked := self._journal.about("questions")) and (card := card_in(asked[-1])):
                self._load(partial(Asking, len(asked), card))
        for maker in makers:
            with suppress(DominoError):
                self._load(maker)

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

    def get(self, kind: type[_Kind]) -> _Kind | None:
        found = self.activities.get(kind)
        return found if isinstance(found, kind) else None

    def latest(self, kind: type[_Kind]) -> _Kind:
        if not (found := self.get(kind)):
            raise SetupError(_NOT_YET[kind])
        return found

    def work_on(self, content: object) -> ClassWork:
        """The class's work on this, or with None on the quiz that was set last."""
        if isinstance(content, Deck | Syllabus):
            return work_on(content, self._shared)
        parts = [*self.latest(OwnPace).work.values()] if content is None else []
        quizzes = [each for each in parts if each.deck and each.deck.hand_in]
        if not parts:
            raise SetupError("Only a lesson, a quiz or practice has marks.")
        return (quizzes or parts)[-1]

    def show(self, activity: Activity | None) -> None:
        self._journal.set("now", activity.key if activity else "")
        for pupil in self._shared.pupils:
            pupil.acted_at = time.monotonic()
        self._shared.tell(self._shared.pupils)

    def set(self, title: str, parts: Sequence[Part], language: str) -> None:
        self.show(self._load(partial(OwnPace, title, parts, language)))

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
        alike = [n for n, each in enumerate(asked, 1) if each.get("card") == entry["card"]]
        number = alike[-1] if alike else 0
        is_over = self._journal.value(f"question {number} revealed", False)
        if not number or (is_over and not self._is_awaited(f"question {number}")):
            self._journal.add("questions", **entry)
            number = len(asked)
        self.show(self._load(partial(Asking, number, card)))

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
        if not self.get(Tables):
            self.resume(())
        tables = self.get(Tables)
        if again or not tables or tables.asked_for != asked_for or tables.is_over:
            seating = [] if seats is None else by_hand(seats, rules.players, pupils)
            seated = {pupil for people in seating for pupil in people}
            others = [each for each in pupils if each.is_present and each not in seated]
            self._journal.add("seatings", start=start.record, asked_for=asked_for, **settings)
            tables = self._load(partial(Tables, len(self._journal.about("seatings"))))
            tables.seat(seating + by_lot(others, rules.players, start.seed))
        tables.seat_waiting()
        self.show(tables)

    def save(self) -> str:
        return max((each.save() for each in self.activities.values()), default="")
