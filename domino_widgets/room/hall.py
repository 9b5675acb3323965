"""A room's state, and all that a pupil can do to it. Only the room's own thread may touch it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from ..controllers.controller import MOVED_ON, BadMessage, Controller, field
from ..controllers.replay.controller import ReplayController
from ..controllers.seat_board import SeatBoard
from ..core.errors import DominoError
from ..core.languages import speaking
from ..core.phrases import Phrasebook, said
from ..teaching.seated import Seated
from .activity import Place, PupilScreen, Shared, aside, message
from .agenda import Agenda
from .journal import Journal
from .limits import MAX_PAGES_EACH
from .pupils import Link, Pupil, Pupils, Refusal
from .wire import Message

say = Phrasebook(__file__)

# With no vowels it spells no word, and no two of these look alike.
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKMNPQRTVWXY346789", 6
_NOT_STORED = say(
    "The room cannot store your work just now. Tell your teacher, and keep this page open."
)


class Hall:
    def __init__(self, journal: Journal, language: str) -> None:
        self.journal, self.pupils, self.language = journal, Pupils(journal), language
        new_code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.code = journal.value("code", new_code)
        journal.set("code", self.code)
        # Why saving is failing, if it is.
        self.trouble = ""
        # Whether the teacher's screen is behind.
        self.has_news = True
        self._to_tell: dict[Pupil, list[Message]] = {}
        self.shared = Shared(journal, self.pupils, language, self.tell)
        self.agenda = Agenda(self.shared)
        self.agenda.begin_day()

    def has_code(self, typed: str) -> bool:
        tidy = "".join(typed.split()).replace("-", "").upper()
        return secrets.compare_digest(tidy.encode("utf-8", "replace"), self.code.encode())

    def enter(self, pupil: Pupil, link: Link) -> None:
        pupil.links.append(link)
        if len(pupil.links) > MAX_PAGES_EACH:
            pupil.links[0].refuse(Refusal("tabs", say("This room is open in too many tabs.")))
        if controller := self._place_of(pupil).controller:
            controller.clear_notice()
        self.tell([pupil])

    def leave(self, pupil: Pupil, link: Link) -> None:
        if link in pupil.links:
            pupil.links.remove(link)
            pupil.left_at, self.has_news = time.monotonic(), True

    async def act(self, pupil: Pupil, sent: Mapping[str, object]) -> None:
        id, action = field(sent, "id", str), field(sent, "action", dict)
        async with pupil.turn:
            reply: Message = {"id": id}
            if id not in pupil.done:
                pupil.done.append(id)
                pupil.acted_at = time.monotonic()
                try:
                    reply |= await self._take(pupil, sent.get("view"), action)
                except DominoError as error:
                    reply["refusal"] = str(error)
            self.tell([pupil])
            self._to_tell[pupil].append(reply)

    async def _take(self, pupil: Pupil, view: object, action: Message) -> Message:
        (shown, controller), activity = self._place_of(pupil), self.agenda.now
        if not activity or view != shown["view"]:
            raise DominoError(MOVED_ON)
        if activity.act(pupil, field(action, "type", str), action):
            return {}
        if not controller:
            raise BadMessage
        is_stale = controller.is_stale(field(action, "revision", int))
        if _is_slow(controller, action["type"]):
            await aside(self.shared.coach, partial(_receive_and_draw, controller, action))
        else:
            controller.receive(action)
        activity.acted(pupil)
        if (notice := controller.notice) and (is_stale or notice["tone"] == "wrong"):
            raise DominoError(notice["text"])
        verdict = controller.verdict if isinstance(controller, Seated) else None
        return {"verdict": vars(verdict)} if verdict else {}

    def _place_of(self, pupil: Pupil) -> Place:
        if activity := self.agenda.now:
            return activity.place_of(pupil)
        title = say("A short pause") if self.agenda.has_begun else say("You are in")
        return message("waiting", title, say("Wait for your teacher."))

    @property
    def spoken(self) -> str:
        """The language of the pupils' screens."""
        return self.agenda.now.language if self.agenda.now else self.language

    def tell(self, pupils: Iterable[Pupil]) -> None:
        """Actions that arrive together are stored together, which costs the disk one write."""
        if not self._to_tell:
            asyncio.get_running_loop().call_soon(self.flush)
        for pupil in pupils:
            self._to_tell.setdefault(pupil, [])
        self.has_news = True

    def flush(self) -> None:
        """Nothing is sent before it is stored, and nothing is acknowledged unless it was."""
        waiting, self._to_tell = self._to_tell, {}
        self.journal.save()
        self.trouble = self.agenda.save() or self.journal.place.trouble
        for pupil, replies in waiting.items():
            try:
                self._send(pupil, [] if self.trouble else replies)
            except Exception:
                # A teacher's own game or topic may fail for one pupil. The others must go on.
                logging.getLogger(__name__).exception("%s's screen could not be made.", pupil.name)

    def _send(self, pupil: Pupil, replies: list[Message]) -> None:
        if pupil.links:
            with speaking(self.spoken):
                news = {**self._screen_of(pupil), "replies": said(replies)}
            for link in list(pupil.links):
                link.send(news | {"language": self.spoken})

    def _screen_of(self, pupil: Pupil) -> PupilScreen:
        shown, controller = self._place_of(pupil)
        shown = said(shown | {"name": pupil.name, "warning": _NOT_STORED if self.trouble else ""})
        if controller:
            controller.language = self.spoken
            shown["screen"] = controller.screen()
        return shown

    def change_pupils(self, change: Callable[[], object]) -> None:
        change()
        for activity in self.agenda.activities.values():
            activity.follow_pupils()
        self.tell(self.pupils)

    def close(self) -> None:
        self.flush()
        for lane in (self.shared.bots, self.shared.coach):
            lane.shutdown(wait=False, cancel_futures=True)
        self.journal.close()


def _is_slow(controller: Controller, kind: str) -> bool:
    if isinstance(controller, SeatBoard):
        return controller.is_slow(kind)
    return isinstance(controller, ReplayController) and kind == "move"


def _receive_and_draw(controller: Controller, action: object) -> None:
    """A hint is worked out as it is drawn, and remembered."""
    controller.receive(action)
    controller.draw_screen()
