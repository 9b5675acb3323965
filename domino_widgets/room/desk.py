"""The teacher's controller. No pupil's connection leads here."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from ..authoring.names import name_key
from ..authoring.slots import question
from ..cards.catalogue import topic_named, topics
from ..controllers.controller import BadMessage, Controller, field
from ..controllers.screen import Header, Notice, Screen
from ..core.errors import SetupError
from ..core.phrases import Phrasebook, joined
from ..marking.gradebook import Gradebook, gradebook
from ..registry import games, until_games_change
from .activity import Activity
from .addresses import qr_picture
from .class_work import ClassWork
from .host import Host
from .overview import TablesOverview, WorkOverview, tables_overview, work_overview
from .own_pace import OwnPace
from .pupils import Pupil
from .question import Asking, poll
from .tables import Tables

say = Phrasebook(__file__)

_TABS: dict[str, type[Activity]] = {"work": OwnPace, "question": Asking, "tables": Tables}


class Listed(TypedDict):
    id: str
    name: str
    here: bool


class GameOffer(TypedDict):
    name: str
    title: str
    players: tuple[int, int]
    teams: bool
    topics: dict[str, str]


class Count(TypedDict):
    answered: int
    pupils: int
    revealed: bool


class DeskState(TypedDict):
    """Only the `tab` that is open has its details. `now` is the tab of what the class sees."""

    tab: str
    now: str
    code: str
    sites: list[str]
    qr: NotRequired[str]
    # "local", "network" or "proxy".
    reach: str
    locked: bool
    hidden: bool
    closed: bool
    missing: bool
    pupils: list[Listed]
    knocks: dict[str, str]
    games: NotRequired[list[GameOffer]]
    work: NotRequired[WorkOverview]
    question: NotRequired[Count]
    tables: NotRequired[TablesOverview]
    # The question or table on the projector, and what tells it from the last.
    projected: NotRequired[int]
    stage: NotRequired[Screen]
    staged: NotRequired[str]


class DeskScreen(Screen):
    desk: DeskState


class Desk(Controller):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._hall, self._agenda = host, host.hall, host.hall.agenda
        self.language, self.hides_names = host.hall.language, False
        self.tab, self.projected, self._part = "join", 0, 0

    @property
    def saves(self) -> bool:
        return True

    @property
    def save_error(self) -> str:
        return self._hall.trouble

    def is_stale(self, revision: int) -> bool:
        """The class never stands still, so each action names what it is for."""
        return False

    def follow(self) -> None:
        """Turn to what the class has just been given."""
        self.tab, self.projected = self._now or self.tab, 0
        self.clear_notice()

    @property
    def _now(self) -> str:
        return next((tab for tab, kind in _TABS.items() if isinstance(self._agenda.now, kind)), "")

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        hall, agenda, on = self._hall, self._agenda, bool(message.get("on"))
        match kind:
            case "tab" if message.get("tab") in ("join", *_TABS):
                self.tab, self.projected = field(message, "tab", str), 0
            case "part":
                self._part = field(message, "part", int)
            case "project":
                self.projected = field(message, "table", int)
            case "hide":
                self.hides_names = on
            case "network":
                self._host.open_to(on)
            case "lock":
                hall.pupils.lock(on)
            case "show":
                agenda.show(agenda.latest(_TABS[self.tab]) if self.tab in _TABS else None)
            case "pause":
                agenda.show(None)
            case "rename":
                pupil = self._pupil(message)
                hall.change_pupils(lambda: hall.pupils.rename(pupil, message.get("name")))
            case "remove":
                hall.change_pupils(lambda: hall.pupils.remove(self._pupil(message)))
            case "allow":
                hall.change_pupils(lambda: hall.pupils.allow(field(message, "key", str)))
            case "dismiss":
                hall.pupils.dismiss(field(message, "key", str))
            case "cover":
                agenda.latest(Tables).cover(self._pupil(message), on)
            case "seat-waiting":
                agenda.latest(Tables).seat_waiting()
            case "collect" if self._shown_part in agenda.latest(OwnPace).quizzes:
                agenda.latest(OwnPace).collect(self._shown_part, on)
            case "marks":
                self._save_marks()
            case _:
                self._act_on_class(kind, message)

    def _act_on_class(self, kind: str, message: Mapping[str, object]) -> None:
        agenda = self._agenda
        match kind:
            case "reveal":
                agenda.reveal()
            case "poll":
                lines = field(message, "choices", str).splitlines()
                choices = [line.strip() for line in lines if line.strip()]
                if not (field(message, "prompt", str).strip() and len(choices) > 1):
                    raise SetupError(say("A poll needs a question and at least two choices."))
                agenda.ask(poll(field(message, "prompt", str), choices), True)
            case "ask" if "topic" in message:
                agenda.ask(question(field(message, "topic", str)), False)
            case "ask":
                work = agenda.latest(OwnPace).work[self._shown_part]
                if not 0 <= (column := field(message, "column", int)) < len(work.columns):
                    raise BadMessage
                agenda.ask(work.card_in(column), False)
            case "tables":
                options: dict[str, Any] = {"teams": True} if message.get("teams") else {}
                players = None if options else field(message, "players", int)
                agenda.tables(field(message, "game", str), players, again=True, **options)
            case _:
                raise BadMessage
        self.follow()

    @property
    def _shown_part(self) -> int:
        parts = self._agenda.latest(OwnPace).work
        if not parts:
            raise BadMessage
        return self._part if self._part in parts else min(parts)

    def gradebook(self, work: ClassWork | Path, **options: Any) -> Gradebook:
        """Whoever has joined is on the list, so one who has done nothing shows as missing."""
        names = [each.name for each in self._in_order(by_name=True)]
        options = {"roster": names or None, "language": self.language} | options
        if isinstance(work, Path):
            return gradebook(work, **options)
        return gradebook(work.collected(), work.content, **options)

    def _save_marks(self) -> None:
        work, part = self._agenda.latest(OwnPace), self._shown_part
        title = " ".join(re.findall(r"\w+", work.parts[part].title))[:60]
        file = self._hall.journal.folder / f"marks {date.today()} {title}.xlsx"
        self.gradebook(work.work[part]).to_xlsx(file)
        self.notice = Notice(tone="right", text=say("The marks are in {file}.", file=str(file)))

    def _pupil(self, message: Mapping[str, object]) -> Pupil:
        if not (pupil := self._hall.pupils.by_id.get(field(message, "pupil", str))):
            raise BadMessage
        return pupil

    def _in_order(self, by_name: bool) -> list[Pupil]:
        """Ids are random, so their order gives no hidden name away."""
        return sorted(self._hall.pupils, key=lambda it: name_key(it.name) if by_name else it.id)

    def draw_screen(self) -> DeskScreen:
        host, hall, pupils = self._host, self._hall, self._in_order(not self.hides_names)
        names = {each: each.at_table for each in pupils}
        if self.hides_names:
            names = {each: say("Pupil {number}", number=n) for n, each in enumerate(pupils, 1)}
        state = DeskState(
            tab=self.tab,
            now=self._now,
            code=hall.code,
            sites=host.sites,
            reach="proxy" if host.public_url else "network" if host.network else "local",
            locked=hall.pupils.locked,
            hidden=self.hides_names,
            closed=host.is_closed,
            missing=self._agenda.is_missing,
            pupils=[Listed(id=it.id, name=names[it], here=bool(it.links)) for it in pupils],
            knocks={
                key: say(
                    "Number {tag} asks to carry on as {name}.",
                    tag=knock.tag,
                    name=names.get(knock.pupil, say("a pupil who was removed")),
                )
                for key, knock in hall.pupils.knocks.items()
            },
        )
        self._add_tab(state, names)
        return DeskScreen(
            header=Header(title=say("Domino room"), detail="", buttons=[]), desk=state
        )

    def _add_tab(self, state: DeskState, names: Mapping[Pupil, str]) -> None:
        agenda, name_of = self._agenda, names.__getitem__
        if self.tab == "join":
            state["qr"] = qr_picture(self._host.address)
        elif self.tab == "work":
            if work := agenda.get(OwnPace):
                state["work"] = work_overview(
                    work, self._part, [*names], name_of, work is agenda.now
                )
        else:
            state["games"] = _games_offered()
        if self.tab == "question" and (asking := agenda.get(Asking)):
            answered = asking.answers()
            expected = sum(each.is_present or each in answered for each in names)
            revealed = asking.is_revealed
            state["question"] = Count(answered=len(answered), pupils=expected, revealed=revealed)
            state["stage"], state["staged"] = asking.projected(), asking.key
        if self.tab == "tables" and (tables := agenda.get(Tables)):
            state["tables"] = tables_overview(tables, name_of)
            if 1 <= self.projected <= len(tables.tables):
                table = tables.tables[self.projected - 1]
                board, state["projected"] = table.board(None), self.projected
                board.players, board.language = table.players(name_of), self.language
                state["stage"] = board.screen() | {"rules": ""}
                state["staged"] = joined([table.key, *(each.name for each in board.players)])


@until_games_change
@cache
def _games_offered() -> list[GameOffer]:
    offers = []
    for rules in (game.rules for game in games()):
        own = (name for name in topics() if name.startswith(f"{rules.name}/"))
        offer = GameOffer(
            name=rules.name,
            title=rules.title,
            players=rules.player_range,
            teams="teams" in rules.option_names(),
            topics={name: topic_named(name).title for name in own},
        )
        offers.append(offer)
    return offers
