"""What puzzles, questions and notes have in common."""

import copy
import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.errors import SetupError, located, quoted, switch
from ..core.languages import ENGLISH, speaking
from ..core.phrases import Phrasebook, said, said_in
from ..core.round import Round
from ..core.tiles import read_tiles
from ..drawing.canvas import end_caption
from ..drawing.compose import Staging, compose, without_clues
from ..drawing.hints import Hint
from ..drawing.picture import notice_picture, scene_picture
from ..drawing.scene import Scene, Spotlight
from ..drawing.view import default_names, view_of
from .prose import as_plain

say = Phrasebook(__file__)

RIGHT = say("**Right.**")
MAX_ID_LENGTH = 100
_READ_BY_PROGRAMS = (
    *("title", "prompt", "choices", "choice_labels", "solution"),
    *("explanation", "feedback", "otherwise", "misconceptions", "idea"),
)

# The right answers given so far, which is all that decides where a card stands.
Path = tuple[str, ...]


@dataclass(frozen=True)
class Verdict:
    """The reply to an answer. `feedback` is Markdown. Unreadable input is not `counted`.

    In a test, `correct` is None: verdicts wait until it is handed in.

    >>> verdict = dw.Question("Six and six?", 12).check("no idea")
    >>> verdict.correct, verdict.counted
    (False, False)
    """

    correct: bool | None
    feedback: str
    counted: bool = True

    def in_language(self, language: str) -> "Verdict":
        return Verdict(self.correct, said_in(language, self.feedback), self.counted)


class Reply(NamedTuple):
    verdict: Verdict
    # The answer in its standard spelling, which for a choice is its key.
    answer: str = ""
    # The key of the feedback that it met, if it was a mistake that had been foreseen.
    fault: str = ""


class Stage(NamedTuple):
    """A card after some right answers. Its scenes lead up to now, the current one last."""

    scenes: Sequence[Scene]
    hints: Sequence[Hint]
    done: bool
    spotlight: Spotlight | None = None
    # Its scenes are played whenever it is shown, and not only straight after the answer.
    replays: bool = False


class Card(ABC):
    """One step of a lesson or one question of a quiz. It keeps no record of attempts."""

    title: str
    prompt: str
    position: Round | None
    explanation: str = ""
    choices: tuple[str, ...] = ()
    topic: str = ""
    id: str = ""
    # A note has none, and counts in no score or total.
    has_mark = True
    # The author's title, prompt and tasks, before facts are filled in. A topic's are left out.
    own_words: tuple[str, ...]
    # The seat shown, whether all hands are open, and the highlighted tiles in order.
    viewpoint: tuple[int, bool, tuple[str, ...]]
    # Each choice's key and its text, in the order shown.
    choice_labels: Mapping[str, str] = {}
    # One way to finish the card, and a topic's name for the mistake behind each feedback key.
    solving_path: Path
    misconceptions: Mapping[str, str] = {}
    # How a generated card was asked for, and the name of a step of a built-in lesson.
    recipe: str = ""
    lesson_step: str = ""
    # For a card from an author's function, which has no `games_topic` unless it passed one on.
    origin: Any = None
    # For a copy that `in_language` made: its language, and the card that it is a copy of.
    language = ENGLISH
    _untranslated: "Card | None" = None

    def in_language(self, language: str) -> "Card":
        """The same card, for a program to read. A deck holds it as `in_language(ENGLISH)`.

        >>> card = dw.question("draw/blocked-score", seed=1)
        >>> print(card.in_language("es").title)
        Los puntos de una tranca
        """
        card = self._untranslated or self
        return card if language == ENGLISH else _translated(card, language)

    @property
    def games_topic(self) -> str:
        """Its topic, if that is a game's, so that the words are this package's."""
        return str((self.origin.original if self.origin else self).topic)

    @property
    def is_built_in(self) -> bool:
        """Whether a game's topic or lesson made it, so that no author can edit it."""
        return bool(self.games_topic or self.lesson_step)

    @property
    def answered_by(self) -> str:
        return "move"

    @property
    def instruction(self) -> str:
        """How to write the answer, where that needs saying."""
        return ""

    @property
    def names_ends(self) -> bool:
        """An author's words may speak of the right end, so it is labelled wherever it lies."""
        return bool(self.own_words) and not self.lesson_step

    @property
    def replies(self) -> tuple[str, ...]:
        """In an author's puzzle of several moves, what is played in reply to each but the last."""
        return ()

    def played_before(self, path: Path) -> str | None:
        """In an author's puzzle of several moves, all that is played on the way to a stage."""
        return None

    def offers(self, path: Path, answer: str) -> bool:
        """Whether its screen could send this answer, in its standard spelling."""
        return True

    def check(self, answer: object) -> Verdict:
        """Mark an answer. For a puzzle that is its first move, or a list of its moves.

        >>> dw.Question("Six and six?", 12).check("12").correct
        True
        """
        card = self.in_language(ENGLISH)
        path: Path = ()
        for step in card.steps_of(answer):
            reply = card.reply(path, step)
            if not reply.verdict.correct:
                break
            path = (*path, reply.answer)
        return reply.verdict.in_language(self.language)

    def steps_of(self, answer: object) -> list[object]:
        """An answer as the replies that it stands for, of which there is at least one."""
        return [answer]

    def reworded(self, answer: str) -> str:
        """A test's answer in other words, where its standard spelling would mislead."""
        return ""

    def refutation(self, answer: str) -> Sequence[Scene]:
        """What a wrong move leads to, for a card that plays it out before the next try."""
        return ()

    def stage_shown(self, path: Path, test: bool) -> Stage:
        """Until a test is marked, nothing that it shows may depend on which answer is right."""
        stage = self.stage(path)
        if path or not test:
            return stage
        return stage._replace(scenes=[*map(without_clues, stage.scenes)], hints=[])

    @abstractmethod
    def stage(self, path: Path) -> Stage: ...

    @abstractmethod
    def reply(self, path: Path, answer: object) -> Reply: ...

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {quoted(self.title or self.prompt)}>"

    def _repr_svg_(self) -> str:
        with speaking(self.language):
            return self.picture(heading=as_plain(self.prompt))

    def picture(self, heading: str = "") -> str:
        """Its table, in the language in force."""
        stage, heading = self.stage(()), said(heading)
        if not stage.scenes:
            return notice_picture(heading)
        return scene_picture(
            said(stage.scenes[-1]), heading, lit=(stage.spotlight or {}).get("pieces", ())
        )


@lru_cache(maxsize=1 << 10)
def _translated(card: Card, language: str) -> Card:
    shown = copy.copy(card)
    shown.language, shown._untranslated = language, card
    with speaking(language):
        for name in _READ_BY_PROGRAMS:
            if hasattr(card, name):
                setattr(shown, name, said(getattr(card, name)))
    return shown


def learner_scene(
    played: Round,
    seat: int,
    *,
    live: bool = False,
    show_outcome: bool = True,
    open_hands: bool = False,
    mark_playable: bool = False,
    show_turn: bool = True,
    name_ends: bool = False,
    played_out_from: Round | None = None,
) -> Scene:
    """A position as the learner in `seat` sees it.

    A line that is played out ends up whole, so it is whole throughout, and holds still. The moves
    that came before are never told.
    """
    view = view_of(played.seen_by(seat), default_names(played.rules.players, seat), show_outcome)
    if played_out_from:
        view.folds, view.untold = False, len(played_out_from.history)
    staging = Staging(
        home=seat,
        live=live,
        show_turn=show_turn,
        open_hands=played.hands if open_hands else (),
        mark_playable=mark_playable,
    )
    scene = compose(view, staging)
    # A board's prompt says what to do, which here is the learner's job to find.
    scene["prompt"] = ""
    if "picking" in scene:
        scene["picking"].pop("preview", None)
    for target in scene["table"]["targets"].values() if name_ends else ():
        target["caption"] = end_caption(target)
    return scene


def checked_id(value: object) -> str:
    """An author's name for a card. A whole number is taken as its digits."""
    if isinstance(value, str) and len(value.strip()) <= MAX_ID_LENGTH:
        return value.strip()
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if abs(number) < 10**MAX_ID_LENGTH:
            return checked_id(str(number))
    raise SetupError(
        f"id must be text or a whole number, of at most {MAX_ID_LENGTH} characters, "
        f"not {quoted(value)}."
    )


def checked_position(position: object) -> Round:
    if not isinstance(position, Round):
        raise SetupError(
            "A position comes from dw.position, dw.deal or a board's match.round, "
            f"not {quoted(position)}."
        )
    return position


def checked_viewpoint(
    position: Round | None, seat: int | None, open_hands: object, highlight: object
) -> tuple[int, bool, tuple[str, ...]]:
    """A card's `viewpoint`. With no `seat`, it is that of the seat to move."""
    mover = (position.turn or 0) if position else 0
    seat = position.rules.checked_seat("seat", seat) if position and seat is not None else mover
    with located("highlight", SetupError):
        lit = tuple(sorted({str(tile) for tile in read_tiles(highlight)}))
    return seat, switch("open_hands", open_hands), lit


def checked_feedback(value: object) -> Mapping[object, object]:
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise SetupError(f"feedback must pair each answer with its text, not {quoted(value)}.")
    return value
