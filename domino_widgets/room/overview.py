"""What the teacher's screen is sent about the class's work and its tables."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypedDict
from urllib.parse import quote

from ..controllers.match_words import round_named
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..drawing.compose import Staging, compose
from ..drawing.picture import table_picture
from ..drawing.view import view_of
from .own_pace import OwnPace
from .progress import Cell, Slip
from .pupils import Pupil
from .table import Table
from .tables import Standing, Tables

say = Phrasebook(__file__)

NameOf = Callable[[Pupil], str]
_IDLE_SECONDS, _MOST_MISTAKES, _MOST_PICTURES = 180, 3, 20


class PupilRow(TypedDict):
    name: str
    here: bool
    cells: list[Cell]
    at: int | None
    place: str
    # Why they may need the teacher, if they may.
    stuck: str


class CommonMistake(TypedDict):
    column: int
    pupils: int
    answer: str
    mistake: str


class WorkOverview(TypedDict):
    title: str
    # The parts of a course that take answers, and the one that the grid shows.
    parts: dict[str, str]
    part: int
    columns: list[str]
    rows: list[PupilRow]
    mistakes: list[CommonMistake]
    handsIn: bool
    collected: bool
    flags: list[str]


class SeatOverview(TypedDict):
    """`pupil` is empty for a bot."""

    name: str
    pupil: str
    here: bool
    covered: bool
    active: bool
    score: int
    team: int | None


class TableOverview(TypedDict):
    detail: str
    # The tiles that have been played, as an image's address, and in words.
    picture: str
    summary: str
    seats: list[SeatOverview]


class TablesOverview(TypedDict):
    title: str
    tables: list[TableOverview]
    waiting: list[str]
    standings: list[Standing]


def work_overview(
    work: OwnPace, part: int, pupils: Sequence[Pupil], name_of: NameOf, is_on: bool
) -> WorkOverview:
    part = part if part in work.work else min(work.work, default=0)
    shown = work.work.get(part)
    columns = shown.columns if shown else []
    progress = [work.progress(part, pupil) for pupil in pupils if shown]
    return WorkOverview(
        title=work.title,
        parts={str(n): work.parts[n].title for n in work.work if len(work.parts) > 1},
        part=part,
        columns=columns,
        rows=[_row(work, part, pupil, name_of(pupil), len(columns), is_on) for pupil in pupils],
        mistakes=_commonest(slip for each in progress for slip in each.slips),
        handsIn=part in work.quizzes,
        collected=part in work.quizzes and work.is_collected(part),
        flags=[*dict.fromkeys(flag for each in progress for flag in each.flags)][:_MOST_MISTAKES],
    )


def _row(work: OwnPace, part: int, pupil: Pupil, name: str, width: int, is_on: bool) -> PupilRow:
    opened, quiet = work.opened_by(pupil), time.monotonic() - pupil.acted_at
    row = PupilRow(name=name, here=bool(pupil.links), cells=[], at=None, place="", stuck="")
    if part in work.work:
        progress = work.progress(part, pupil)
        row["cells"] = [*progress.cells] or [Cell(state="unreached", answer="")] * width
        row["place"], row["at"] = progress.summary, progress.at if opened == part else None
    if opened != part:
        row["place"] = say("Contents") if opened is None else work.parts[opened].title
    if is_on and opened in work.work and pupil.links:
        current = work.progress(opened, pupil)
        if current.stuck:
            row["stuck"] = say("Several wrong tries")
        elif quiet > _IDLE_SECONDS and not current.done:
            row["stuck"] = say("Nothing for {minutes} min", minutes=int(quiet // 60))
    return row


def _commonest(slips: Iterable[Slip]) -> list[CommonMistake]:
    """Pupils with other forms of a question make the same mistake with other numbers."""
    alike: dict[tuple[object, ...], list[Slip]] = {}
    for slip in slips:
        alike.setdefault((slip.column, slip.mistake or (slip.card, slip.answer)), []).append(slip)
    return [
        CommonMistake(
            column=group[0].column,
            pupils=len(group),
            answer=group[0].answer if len({(it.card, it.answer) for it in group}) == 1 else "",
            mistake=group[0].mistake,
        )
        for group in sorted(alike.values(), key=len, reverse=True)[:_MOST_MISTAKES]
    ]


def tables_overview(tables: Tables, name_of: NameOf) -> TablesOverview:
    return TablesOverview(
        title=tables.title,
        tables=[_table(each, name_of, n < _MOST_PICTURES) for n, each in enumerate(tables.tables)],
        waiting=[name_of(each) for each in tables.waiting],
        standings=tables.standings(name_of),
    )


def _table(table: Table, name_of: NameOf, pictured: bool) -> TableOverview:
    match, people = table.match, table.people()
    seats = []
    for seat, player in enumerate(table.players(name_of)):
        pupil, side = people.get(seat), match.rules.side(seat)
        overview = SeatOverview(
            name=player.name,
            pupil=pupil.id if pupil else "",
            here=not pupil or bool(pupil.links),
            covered=seat in table.covered,
            active=match.round.turn == seat and not match.is_over,
            score=match.scores[seat],
            team=side[0] if len(side) > 1 else None,
        )
        seats.append(overview)
    detail = say("Finished") if match.is_over else round_named(len(match.rounds), len(match.plan))
    picture, summary = _picture(match.round) if pictured else ("", "")
    return TableOverview(detail=detail, picture=picture, summary=summary, seats=seats)


@lru_cache(maxsize=2 * _MOST_PICTURES)
def _picture(played: Round) -> tuple[str, str]:
    scene = compose(view_of(played.seen_by(None)), Staging())
    table = scene["table"]
    is_bare = not (table["pieces"] or any(each["pieces"] for each in table.get("groups", ())))
    picture = "" if is_bare else quote(table_picture(scene), safe=' =/:,."<>')
    return picture and f"data:image/svg+xml,{picture}", table["summary"]
