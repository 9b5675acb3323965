"""Work that each pupil does at their own pace: one lesson, quiz or practice, or a course."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..authoring.deck import Deck
from ..authoring.syllabus import Syllabus
from ..bots.named import Strategy
from ..controllers.controller import BadMessage, field
from ..controllers.replay.controller import ReplayController
from ..controllers.replay.study import Study
from ..core.phrases import Phrasebook
from ..drawing.scene import button
from ..play.match import Match, has_a_result
from ..storage.documents import digest
from ..work.heading import Heading
from .activity import Activity, Entry, Place, PupilScreen, Shared, first_revision, message
from .class_work import ClassWork
from .progress import Progress, progress_of
from .pupils import Pupil
from .table import Table, table_at

say = Phrasebook(__file__)


class Game(NamedTuple):
    """A course's board. Each pupil plays it in `seat`, against the others' `bots`."""

    start: Match
    seat: int
    bots: Sequence[Strategy]
    hints: bool


class Part(NamedTuple):
    title: str
    content: Deck | Syllabus | Study | Game
    section: str = ""


class OwnPace(Activity):
    def __init__(self, title: str, parts: Sequence[Part], language: str, shared: Shared) -> None:
        self.title, self.parts, self.language, self._shared = title, parts, language, shared
        self.work = {
            number: work_on(each.content, shared)
            for number, each in enumerate(parts)
            if isinstance(each.content, Deck | Syllabus)
        }
        self.key = key_of(title, parts)
        self._tables: dict[tuple[int, str], Table] = {}
        self._replays: dict[tuple[int, str], ReplayController] = {}
        self._known: dict[Pupil, dict[int, Progress]] = {}

    def opened_by(self, pupil: Pupil) -> int | None:
        """The part that is on their screen, or None for the contents."""
        if len(self.parts) == 1:
            return 0
        number = self._shared.journal.value(f"{self.key} {pupil.id}", -1)
        return number if 0 <= number < len(self.parts) else None

    def place_of(self, pupil: Pupil) -> Place:
        number = self.opened_by(pupil)
        if number is None:
            place = message(f"{self.key} contents", self.title)
            place.shown["contents"] = [self._entry(n, pupil) for n in range(len(self.parts))]
            return place
        place = self._place_in(number, pupil)
        if len(self.parts) > 1:
            place.shown["buttons"] = [button(say("Contents"), "contents")]
        return place

    def _place_in(self, number: int, pupil: Pupil) -> Place:
        content, view = self.parts[number].content, f"{self.key} {number}"
        if isinstance(content, Game):
            return self._table(number, content, pupil).place_at(content.seat)
        if isinstance(content, Study):
            if (number, pupil.id) not in self._replays:
                self._replays[number, pupil.id] = replay = ReplayController(content)
                replay.revision = first_revision()
            return Place(PupilScreen(kind="replay", view=view), self._replays[number, pupil.id])
        work, title = self.work[number], self.parts[number].title
        if self.is_collected(number) and pupil.id not in work.store.sittings:
            return message(f"{view} missed", title, say("Your teacher has collected this work."))
        if not work.begun_by(pupil):
            self.acted(pupil)
        controller = work.controller_of(pupil)
        is_test = work.deck and work.deck.mode == "test"
        if is_test and controller.paper.handed_in and not self.is_collected(number):
            # Others may still be at the same questions.
            waits = say("Handed in. You will see your marks when your teacher collects the work.")
            return message(f"{view} handed in", title, waits)
        # Another quiz may have the same title, but no other has these cards in this order.
        cards = digest([each.key for each in controller.paper.work]) if work.deck else ""
        return Place(PupilScreen(kind="deck", view=f"{view} {cards}"), controller)

    def _table(self, number: int, game: Game, pupil: Pupil) -> Table:
        if (number, pupil.id) not in self._tables:
            key = self._subject("board", number, pupil)
            table = table_at(key, game.start, game.bots, self._shared, game.hints)
            if not any(table.seats):
                table.seat(game.seat, pupil)
            self._tables[number, pupil.id] = table
        return self._tables[number, pupil.id]

    def _subject(self, kind: str, number: int, pupil: Pupil) -> str:
        """A pupil's part in the journal. It goes by title, so the course may be rearranged."""
        before = sum(each.title == self.parts[number].title for each in self.parts[:number])
        return f"{kind} {digest(self.key, self.parts[number].title, before)} {pupil.id}"

    def _entry(self, number: int, pupil: Pupil) -> Entry:
        part = self.parts[number]
        if number in self.work:
            progress = self.progress(number, pupil)
        else:
            noted = self._shared.journal.value(self._subject("done", number, pupil), False)
            progress = Progress(done=noted or self._is_at_end(number, pupil))
        return Entry(
            section=part.section, title=part.title, detail=progress.summary, done=progress.done
        )

    def _is_at_end(self, number: int, pupil: Pupil) -> bool:
        """Whether a board has had a result, or a replay is at its last move."""
        if table := self._tables.get((number, pupil.id)):
            return bool(table.finished) or has_a_result(table.match)
        replay = self._replays.get((number, pupil.id))
        return bool(replay and replay.is_at_end)

    def _note_any_end(self, pupil: Pupil) -> None:
        """So that its tick outlasts turning back in a replay, and a restart."""
        number = self.opened_by(pupil)
        if number is not None and self._is_at_end(number, pupil):
            self._shared.journal.set(self._subject("done", number, pupil), True)

    def progress(self, number: int, pupil: Pupil) -> Progress:
        known = self._known.setdefault(pupil, {})
        if number not in known:
            known[number] = progress_of(self.work[number].begun_by(pupil))
        return known[number]

    def act(self, pupil: Pupil, kind: str, action: Mapping[str, object]) -> bool:
        if kind not in ("open", "contents"):
            return False
        number = field(action, "part", int) if kind == "open" else -1
        if not -1 <= number < len(self.parts):
            raise BadMessage
        self._note_any_end(pupil)
        self._shared.journal.set(f"{self.key} {pupil.id}", number)
        return True

    def acted(self, pupil: Pupil) -> None:
        self._known.pop(pupil, None)
        self._note_any_end(pupil)

    def follow_pupils(self) -> None:
        self._known.clear()
        for work in self.work.values():
            work.follow_names()

    @property
    def quizzes(self) -> list[int]:
        return [number for number, work in self.work.items() if work.deck and work.deck.hand_in]

    @property
    def marked(self) -> ClassWork | None:
        """The last quiz, or else the last part that takes answers."""
        return self.work.get(max(self.quizzes or self.work, default=-1))

    def is_collected(self, number: int) -> bool:
        return self._shared.journal.value(f"collected {self.work[number].file.name}", False)

    def collect(self, number: int, closed: bool = True) -> None:
        """End a quiz for everybody. Opened again, it is only for those who have not sat it."""
        work = self.work[number]
        for pupil in self._shared.pupils if closed else ():
            is_at_it = pupil.is_present and work.begun_by(pupil)
            if is_at_it or pupil.id in work.store.sittings:
                work.controller_of(pupil).hand_in()
        self._shared.journal.set(f"collected {work.file.name}", closed)
        self._known.clear()
        self._shared.tell(self._shared.pupils)

    def save(self) -> str:
        return max((work.save() for work in self.work.values()), default="")


def key_of(title: str, parts: Sequence[Part]) -> str:
    """It outlasts an edit to the cards, as their work does."""
    only = parts[0].content if len(parts) == 1 else None
    heading = Heading.of(only).key if isinstance(only, Deck | Syllabus) else ()
    return f"work {digest(title, heading)}"


def work_on(content: Deck | Syllabus, shared: Shared) -> ClassWork:
    """Every quiz is handed in, so none gives its answers away. Practice needs no handing in."""
    content = replace(content, hand_in=isinstance(content, Deck) and content.kind == "quiz")
    return ClassWork(content, f"{shared.journal.folder}/work/", shared.pupils)
