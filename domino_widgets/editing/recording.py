"""Recording a puzzle's right moves by making them."""

from collections.abc import Mapping

from ..authoring.deck_file import FORMAT
from ..controllers.controller import BadMessage, Controller, field
from ..controllers.screen import Header, Notice
from ..core.moves import Move
from ..core.phrases import Phrasebook, said
from ..core.round import Round
from ..core.text import listed
from ..drawing.compose import Staging, compose
from ..drawing.scene import button
from ..drawing.view import view_of
from .copying import lesson_step
from .draft import Draft
from .screens import Clip, EditorPanel, EditorScreen

say = Phrasebook(__file__)


class Recording(Controller):
    """The table shows the latest move, until it is set back for another."""

    def __init__(self, draft: Draft, position: Round) -> None:
        super().__init__()
        self._draft, self._position, self._shown = draft, position, position
        self._accepted: list[Move] = []

    @property
    def has_work(self) -> bool:
        return bool(self._accepted)

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        match kind:
            case "move" if self._shown is self._position:
                self._shown = self._position.after(field(message, "move", str))
                self._accepted = [*dict.fromkeys([*self._accepted, self._shown.history[-1].move])]
            case "preview":
                move = self._position.after(field(message, "move", str)).history[-1].move
                view = view_of(self._position.seen_by(self._position.turn))
                self.notice = Notice(tone="right", text=view.preview(move))
                return
            case "another":
                self._shown = self._position
            case "undo":
                self._accepted, self._shown = self._accepted[:-1], self._position
            case _:
                raise BadMessage
        self.changed()

    def draw_screen(self) -> EditorScreen:
        seat, waiting = self._position.turn or 0, self._shown is self._position
        staging = Staging(seat, open_hands=self._shown.hands, live=waiting, mark_playable=True)
        scene = compose(view_of(self._shown.seen_by(seat)), staging)
        scene["prompt"] = say("Make the right move.") if waiting else say("The step is ready.")
        undo = button(say("Undo"), "undo", disabled=not self._accepted)
        header = Header(title=self._draft.rules.title, detail=say("A lesson step"), buttons=[undo])
        return EditorScreen(header=header, scene=scene, panel=self._panel(waiting))

    def _panel(self, waiting: bool) -> EditorPanel:
        status = say("The move that you make is the one that learners must find.")
        panel = EditorPanel(settings=[], status=status, faults=[], buttons=[])
        if self._accepted:
            view = view_of(self._position.seen_by(self._position.turn))
            moves = listed(map(view.placed, self._accepted), "or")
            step = lesson_step(self._draft, said(say("Find the best move.")), self._accepted)
            panel["status"] = say("Learners must make this move: {moves}.", moves=moves)
            advice = say(
                "Paste the step at the end of lesson.toml, whose first line must be {line}, "
                "and open it with {call}.",
                line=f"format = {FORMAT}",
                call='dw.Lesson.load("lesson.toml")',
            )
            panel["clip"] = Clip(label=say("Copy the step"), text=step, advice=advice)
        if not waiting and len(self._accepted) < len(self._position.legal_moves()):
            panel["buttons"] = [button(say("Add another right move"), "another")]
        return panel
