"""The editor's controller: a draft, its history, and what is done with its position."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from ..controllers.board import BoardController
from ..controllers.controller import BadMessage, Controller, field
from ..controllers.match_words import details
from ..controllers.screen import Header, Notice, Screen
from ..controllers.seating import seat_players
from ..core.errors import DominoError
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.seeds import SeededRandom, settle_seed
from ..core.text import listed
from ..core.tiles import Tiles, read_tiles
from ..drawing.scene import button
from ..drawing.view import seat_names
from ..experiments.analysis import analyse
from ..play.match import Match
from ..registry import game_named
from . import screens
from .copying import python_code
from .draft import Draft
from .recording import Recording
from .screens import Clip, EditorPanel, EditorScreen, Report

say = Phrasebook(__file__)

_Item = TypeVar("_Item")
_HOW = say("Drag tiles, or pick some and then their place.")
_DEALT = say("This game is set up from the deal, so these are the hands that the round began with.")


class EditorController(Controller):
    def __init__(self, start: Draft | Round) -> None:
        super().__init__()
        self.draft = Draft.of(start) if isinstance(start, Round) else start
        self._earlier: list[Draft] = []
        self._undone: list[Draft] = []
        self._prompt = _HOW
        self._report: Report | None = None
        self._wants_report = False
        # A board or a recording, which has the screen until the way back is taken.
        self._guest: Controller | None = None
        if isinstance(start, Round):
            self.load(start)

    @property
    def has_work(self) -> bool:
        return bool(self._earlier or (self._guest and self._guest.has_work))

    def load(self, played: Round) -> None:
        draft = Draft.of(played)
        self.edit(draft, _HOW if draft.table.holds_play or draft.position == played else _DEALT)

    def edit(self, draft: Draft, prompt: str = _HOW) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._undone = []
        self._show(draft, prompt)

    def _show(self, draft: Draft, prompt: str = _HOW) -> None:
        self.draft, self._prompt, self._report, self._guest = draft, prompt, None, None
        self.changed()

    def clear_notice(self) -> None:
        super().clear_notice()
        if self._guest:
            self._guest.clear_notice()

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        if kind == "edit":
            self._show(self.draft)
        elif guest := self._guest:
            revision = guest.revision
            guest.receive({**message, "revision": revision})
            self.revision += guest.revision - revision
        elif kind in ("play", "record", "analyse"):
            self._use(kind)
        else:
            self._change(kind, message)

    def _change(self, kind: str, message: Mapping[str, object]) -> None:
        draft = self.draft
        match kind:
            case "put":
                self._put(self._tiles_in(message), field(message, "place", str))
            case "turn-round":
                self.edit(replace(draft, table=draft.table.turned(self._tiles_in(message))))
            case "players":
                self.edit(draft.with_players(_chosen(message, draft.player_counts)))
            case "turn":
                self.edit(replace(draft, turn=_chosen(message, range(len(draft.hands)))))
            case "unplaced":
                self.edit(replace(draft, draws_unplaced=_chosen(message, [False, True])))
            case "fill":
                self.edit(draft.filled(SeededRandom(settle_seed(None))))
            case "clear":
                self.edit(draft.cleared(), say("The table is cleared. Undo brings it back."))
            case "undo" if self._earlier:
                self._undone.append(draft)
                self._show(self._earlier.pop(), say("Undone."))
            case "redo" if self._undone:
                self._earlier.append(draft)
                self._show(self._undone.pop(), say("Redone."))
            case _:
                raise BadMessage

    def _tiles_in(self, message: Mapping[str, object]) -> Tiles:
        tiles = Tiles(dict.fromkeys(read_tiles(field(message, "tiles", str))))
        if not tiles or not set(tiles) <= set(self.draft.rules.tile_set):
            raise BadMessage
        return tiles

    def _put(self, tiles: Tiles, place: str) -> None:
        draft, (area, _, target) = self.draft, place.partition(" ")
        seats = [str(seat) for seat in range(len(draft.hands))]
        if area == "hand" and target in seats:
            draft, name = draft.with_held(tiles, int(target)), seat_names(len(seats))[int(target)]
        elif area == "table":
            draft, name = (
                draft.with_laid(tiles, target),
                say.about("where tiles are played", "Table"),
            )
        elif area == "boneyard" and draft.table.has_boneyard:
            draft, name = draft.with_drawn(tiles), screens.BONEYARD
        elif area == "unplaced":
            draft, name = draft.without(tiles), screens.UNPLACED
        else:
            raise BadMessage
        self.edit(draft, say("{place}: added {tiles}.", place=name, tiles=listed(tiles)))

    def _use(self, kind: str) -> None:
        played = self.draft.position
        if played is None or played.turn is None:
            raise BadMessage
        if kind == "analyse":
            self._wants_report = True
        else:
            self._guest = _board(played) if kind == "play" else Recording(self.draft, played)
            self._guest.language = self.language
            self.changed()

    @property
    def is_thinking(self) -> bool:
        return self._guest.is_thinking if self._guest else self._wants_report

    def think(self) -> None:
        if self._guest:
            self._guest.think()
        elif self._wants_report and (played := self.draft.position):
            self._wants_report = False
            try:
                self._report = screens.report(analyse(played.seen_by(played.turn), 0), played)
            except DominoError as refusal:
                self.notice = Notice(tone="wrong", text=str(refusal))

    def draw_screen(self) -> Screen:
        if self._guest:
            screen = self._guest.screen()
            kept = [b for b in screen["header"]["buttons"] if b["action"]["type"] != "new-game"]
            screen["header"]["buttons"] = [*kept, button(say("Back to the editor"), "edit")]
            return screen
        scene = screens.draft_scene(self.draft, self._prompt)
        bench = screens.bench(self.draft)
        return EditorScreen(header=self._title_bar(), scene=scene, bench=bench, panel=self._panel())

    def _title_bar(self) -> Header:
        draft, rules = self.draft, self.draft.rules
        buttons = [
            button(say("Undo"), "undo", disabled=not self._earlier),
            button(say("Redo"), "redo", disabled=not self._undone),
        ]
        task = say("Set up a position") if draft.table.holds_play else say("Set up a deal")
        detail = details([task, *rules.departures()])
        return Header(title=rules.title, detail=detail, buttons=buttons)

    def _panel(self) -> EditorPanel:
        draft, played = self.draft, self.draft.position
        stuck = played is None or played.is_over
        buttons = [button(say("Play on"), "play", primary=not stuck, disabled=stuck)]
        if game_named(draft.game).has("advisor"):
            buttons.append(button(say("Analyse"), "analyse", disabled=stuck))
        buttons.append(button(say("Make a lesson step"), "record", disabled=stuck))
        panel = EditorPanel(
            settings=screens.settings(draft),
            status=say("Analysing…") if self._wants_report else screens.status(draft),
            faults=draft.faults,
            buttons=buttons,
        )
        if played:
            panel["clip"] = Clip(label=say("Copy as Python"), text=python_code(draft))
        if self._report:
            panel["report"] = self._report
        return panel


def _chosen(message: Mapping[str, object], options: Sequence[_Item]) -> _Item:
    if not 0 <= (index := field(message, "index", int)) < len(options):
        raise BadMessage
    return options[index]


def _board(played: Round) -> BoardController:
    """The person has the seat that is to move."""
    you, *bots = seat_players(played.rules)
    split = len(bots) - (played.turn or 0)
    return BoardController(Match(played), [*bots[split:], you, *bots[:split]])
