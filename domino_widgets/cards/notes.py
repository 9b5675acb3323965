"""A card that only explains."""

from ..core.phrases import Phrasebook
from ..core.round import Round
from ..drawing.scene import Spotlight
from .card import (
    Card,
    Path,
    Reply,
    Stage,
    Verdict,
    checked_id,
    checked_position,
    checked_viewpoint,
    learner_scene,
)
from .prose import Text, filled, text_of

say = Phrasebook(__file__)

_NOTHING_TO_ANSWER = Verdict(
    False, say("This is a note, so there is nothing to answer."), counted=False
)


class Note(Card):
    """A card with nothing to answer and no mark. Its text is Markdown, and may hold maths.

    A `position` is shown from `seat`, by default the one to move, with the tiles in `highlight`
    standing out. An `id` keeps saved work and hand-ins through any rewording.

    >>> dw.Lesson([dw.Note("A set has $7 + 21$ tiles."), dw.Question("So how many?", 28)])
    <Lesson 'Lesson': 2 steps>
    """

    has_mark = False
    solution = None
    solving_path = ()

    def __init__(
        self,
        text: Text,
        *,
        position: Round | None = None,
        title: Text = "",
        seat: int | None = None,
        highlight: str = "",
        open_hands: bool = False,
        id: str | int = "",
    ) -> None:
        self.id = checked_id(id)
        self.position = None if position is None else checked_position(position)
        self.viewpoint = checked_viewpoint(self.position, seat, open_hands, highlight)
        seen = self.position.seen_by(self.viewpoint[0]) if self.position else None
        self.own_words = (text_of("title", title), text_of("text", text, required=True))
        self.title, self.prompt = (filled(each, seen) for each in self.own_words)

    @property
    def answered_by(self) -> str:
        return "note"

    def reply(self, path: Path, answer: object) -> Reply:
        return Reply(_NOTHING_TO_ANSWER)

    def stage(self, path: Path) -> Stage:
        seat, open_hands, lit = self.viewpoint
        scenes = []
        if self.position:
            scenes.append(learner_scene(self.position, seat, open_hands=open_hands, name_ends=True))
        return Stage(scenes, [], True, Spotlight(pieces=list(lit)))
