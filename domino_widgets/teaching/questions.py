"""A question answered with a number or a choice."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..controllers.hints import Hint
from ..core.errors import DominoError, NotationError, SetupError, located, quoted, switch
from ..core.round import Round
from ..core.text import listed, tidy
from ..core.tiles import Tile, read_tiles
from ..drawing.picture import notice_picture, scene_picture
from ..drawing.scene import Spotlight
from .card import Card, Path, Reply, Stage, Verdict, checked_position, checked_table, learner_scene
from .numbers import read_number
from .prose import as_markdown, filled, text_of, texts_of

_MAX_CHOICES = 12


class Question(Card):
    """`Question("How many pips are left?", 12, position=r, feedback={6: "Count both halves."})`.

    The solution is a whole number, or one of `choices`. `feedback` answers particular wrong
    answers and `otherwise` the rest; `explanation` is the worked solution. The position is shown
    from `seat`, by default the one to move, with the tiles in `highlight` standing out.
    """

    def __init__(
        self,
        prompt: str,
        solution: int | str,
        *,
        position: Round | None = None,
        choices: Sequence[str | int] = (),
        feedback: Mapping[Any, str] | None = None,
        otherwise: str = "Not quite. Have another look, then try again.",
        explanation: str = "",
        hints: Sequence[str] = (),
        title: str = "",
        seat: int | None = None,
        highlight: str = "",
        open_hands: bool = False,
    ) -> None:
        self.position = None if position is None else checked_position(position)
        self._seat, seen = 0, None
        if self.position:
            mover = self.position.turn or 0
            self._seat = self.position.rules._seat("seat", mover if seat is None else seat)
            seen = self.position.seen_by(self._seat)

        def words(name: str, value: object, required: bool = False) -> str:
            return filled(text_of(name, value, required=required), seen)

        self.title = words("title", title)
        self.prompt = words("prompt", prompt, required=True)
        self.choices = _checked_choices(choices)
        with located("solution", SetupError):
            self.solution = self._read(solution)
        self.explanation = words("explanation", explanation) or f"The answer is {self.solution}."
        self._otherwise = words("otherwise", otherwise, required=True)
        self._hints = [Hint(words("hints", hint), {}) for hint in texts_of("hints", hints)]
        self._open_hands = switch("open_hands", open_hands)
        with located("highlight", SetupError):
            self._highlight = [str(tile) for tile in read_tiles(highlight)]
        self._feedback: dict[int | str, str] = {}
        for answer, text in checked_table("feedback", feedback).items():
            with located(f"feedback for {quoted(answer)}", SetupError):
                self._feedback[self._read(answer)] = words("It", text, required=True)

    def _read(self, answer: object) -> int | str:
        if not self.choices:
            return read_number(answer)
        for choice in self.choices:
            if _comparable(choice) == _comparable(answer):
                return choice
        raise NotationError(
            f"{quoted(answer)} is not a choice. Choose {listed(self.choices, 'or')}."
        )

    def _reply(self, path: Path, answer: object) -> Reply:
        try:
            given = self._read(answer)
        except NotationError as error:
            return Reply(Verdict(False, as_markdown(str(error)), counted=False))
        if given == self.solution:
            praise = self._feedback.get(given, "**Right.**")
            return Reply(Verdict(True, f"{praise} {self.explanation}"), str(given))
        return Reply(Verdict(False, self._feedback.get(given, self._otherwise)), str(given))

    def _stage(self, path: Path) -> Stage:
        done, scenes = bool(path), []
        if self.position:
            shown = self._open_hands
            scenes = [learner_scene(self.position, self._seat, show_outcome=done, open_hands=shown)]
        return Stage(scenes, [] if done else self._hints, done, Spotlight(pieces=self._highlight))

    def _repr_svg_(self) -> str:
        scenes = self._stage(()).scenes
        heading = self.prompt.replace("`", "").replace("**", "")
        return scene_picture(scenes[0], heading) if scenes else notice_picture(heading, "")


def _checked_choices(choices: object) -> tuple[str, ...]:
    if isinstance(choices, str) or not isinstance(choices, Sequence):
        raise SetupError(f'choices is a list like ["Yes", "No"], not {quoted(choices)}.')
    texts = texts_of("choices", [str(c) if isinstance(c, int | Tile) else c for c in choices])
    if len(texts) == 1 or len(texts) > _MAX_CHOICES:
        raise SetupError(f"A question has 2 to {_MAX_CHOICES} choices, not {len(texts)}.")
    if len(set(map(_comparable, texts))) < len(texts):
        raise SetupError("Two of the choices read the same.")
    return texts


def _comparable(answer: object) -> str:
    """An answer without its case, spacing, or way of writing a tile or a number."""
    text = tidy(str(answer)).replace("`", "")
    for read in (Tile.parse, read_number):
        try:
            return str(read(text))
        except DominoError:
            continue
    return text
