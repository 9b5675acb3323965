"""Asking for a move before it is shown, and what is said of each try."""

from html import escape

from ...core.errors import DominoError
from ...core.phrases import Phrasebook, joined, reworked
from ...core.round import Round
from ...drawing.scene import Action, Button
from ...drawing.view import YOU
from ..screen import Notice
from .screens import Line, ReplayScreen, moves_told, scene_at, screen_at
from .study import Study

say = Phrasebook(__file__)

_MAKE_IT = joined(["<p>", reworked(say("Make the move on the table."), escape), "</p>"], "")


class Guess:
    """Until it is passed, it stands in the place of the move that it asks for."""

    def __init__(self, study: Study, number: int) -> None:
        self._study, self._number = study, number
        self.place = study.place_of[number]
        self._passed = list(study.guesses).index(number) + 1

    def screen(self) -> ReplayScreen:
        study, before = self._study, self.place - 1
        screen, seat = screen_at(study, before), study.mover(self._number)
        scene = scene_at(study, before, seat, live=True)
        scene["prompt"] = self._question
        if "picking" in scene:
            scene["picking"].pop("preview", None)
        buttons = [Button(label=say("Show the move"), action=self._opening(self._passed))]
        if self._passed < len(study.guesses):
            skip_all = self._opening(len(study.guesses))
            buttons.append(Button(label=say("Skip all guesses"), action=skip_all))
        screen["scene"], screen["spotlight"] = scene, {}
        screen["replay"].update(
            {
                "place": self.place,
                "heading": say("Guess move {number}", number=self._number),
                "html": study.guesses[self._number] or _MAKE_IT,
                "buttons": buttons,
            }
        )
        self.conceal(screen)
        return screen

    def conceal(self, screen: ReplayScreen) -> None:
        """Take this move and those after it out of the list."""
        panel = screen["replay"]
        panel["lines"] = [self._concealed(line) for line in panel["lines"]]

    def verdict(self, written: str) -> Notice:
        """Its tone is "right" for the move that was played, or one that comes to the same."""
        before, real = (self._study.places[n].match.round for n in (self.place - 1, self.place))
        try:
            tried = before.after(written)
        except DominoError as refusal:
            return Notice(tone="wrong", text=str(refusal))
        if _alike(tried, real):
            told = moves_told(self._study, self.place)[-1]
            return Notice(tone="right", text=joined([say("Yes, that was the move."), told]))
        tile = tried.history[-1].move.tile
        if tile and tile == real.history[-1].move.tile:
            text = say("That is allowed, and it is the right tile, but it went somewhere else.")
        else:
            text = say("That is allowed, but it is not the move that was played. Try another.")
        return Notice(tone="plain", text=text)

    @property
    def _question(self) -> str:
        number, name = self._number, self._study.names[self._study.mover(self._number)]
        if name == YOU:
            return say("Guess move {number}. What did you do here?", number=number)
        return say("Guess move {number}. What did {name} do here?", number=number, name=name)

    def _opening(self, passed: int) -> Action:
        return {"type": "go", "place": self.place, "passed": passed}

    def _concealed(self, line: Line) -> Line:
        return line | {"text": ""} if line["place"] >= self.place else line


def _alike(tried: Round, real: Round) -> bool:
    mine, theirs = tried.history[-1].move, real.history[-1].move
    same_tile = mine.tile is not None and mine.tile == theirs.tile
    return mine == theirs or (same_tile and tried.effect() == real.effect())
