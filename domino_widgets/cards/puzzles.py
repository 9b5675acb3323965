"""A puzzle answered by making moves."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from ..bots.named import bot
from ..core.errors import (
    IllegalMove,
    NotationError,
    SetupError,
    check_known,
    located,
    quoted,
    switch,
)
from ..core.moves import END_NAMES, Move
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..drawing.hints import Hint, hints_for
from ..drawing.offered import offered_moves
from ..drawing.scene import Scene
from ..drawing.view import view_of
from .card import (
    RIGHT,
    Card,
    Path,
    Reply,
    Stage,
    Verdict,
    checked_feedback,
    checked_id,
    checked_position,
    learner_scene,
)
from .prose import Text, as_markdown, filled, text_of, texts_of

say = Phrasebook(__file__)

_MAX_POSITIONS = 200
_LEGAL_BUT_WRONG = say("That move is legal, but it is not the one asked for.")


@dataclass
class _Part:
    """One move that the learner must find, as the teacher wrote it."""

    accept: Any
    task: Any = ""
    feedback: Any = None
    otherwise: Any = _LEGAL_BUT_WRONG
    success: Any = RIGHT
    hints: Any = ()
    replies: Any = ()

    def __post_init__(self) -> None:
        self.accept = _moves("accept", self.accept)
        if not self.accept:
            raise SetupError("accept must name at least one move.")
        self.replies = _moves("replies", self.replies)
        self.task = text_of("task", self.task)
        self.otherwise = text_of("otherwise", self.otherwise, required=True)
        self.success = text_of("success", self.success, required=True)
        self.hints = texts_of("hints", self.hints)
        self.feedback = {
            _moves("feedback", [move])[0]: text_of("feedback", text, required=True)
            for move, text in checked_feedback(self.feedback).items()
        }

    def accepts(self, move: Move) -> bool:
        return any(_covers(wanted, move) for wanted in self.accept)

    def feedback_for(self, move: Move) -> tuple[str, str]:
        """The key and text of the feedback that fits this move best."""
        for tried in (move, move._replace(end=None)):
            if tried in self.feedback:
                return str(tried), self.feedback[tried]
        return "", ""


class Puzzle(Card):
    """A card that is answered by making a move. `accept` lists the right ones.

    The learner is the seat to move. A move written without its end stands for that tile on any
    end. `then` lists further moves to find, each a dict with its own `accept` and, if wanted,
    `task`, `feedback`, `otherwise`, `success`, `hints` and `replies`. An `id` keeps the puzzle
    itself, in saved work and hand-ins, through any rewording.

    >>> r = dw.position("draw", line="5-4", hands=["2-5 4-4 0-0", "1-2 6-6"])
    >>> puzzle = dw.Puzzle(r, "Shed a double.", accept="4-4", feedback={"2-5": "Not a double."})
    >>> print(puzzle.check("2-5").feedback)
    Not a double.
    >>> puzzle.check("4-4").correct
    True
    """

    position: Round

    def __init__(
        self,
        position: Round,
        prompt: Text,
        accept: Sequence[str | Move] | str,
        feedback: Mapping[Any, Text] | None = None,
        *,
        title: Text = "",
        task: Text = "",
        otherwise: Text = _LEGAL_BUT_WRONG,
        success: Text = RIGHT,
        explanation: Text = "",
        hints: Sequence[Text] = (),
        replies: Sequence[str | Move] = (),
        then: Sequence[Mapping[str, Any]] = (),
        show_score: bool = True,
        mark_playable: bool = False,
        open_hands: bool = False,
        id: str | int = "",
    ) -> None:
        self.id = checked_id(id)
        self.position = checked_position(position)
        if position.turn is None:
            raise SetupError("A puzzle needs a move to be made, but this round is over.")
        self._seat = position.turn
        seen = position.seen_by(self._seat)
        written = (text_of("title", title), text_of("prompt", prompt, required=True))
        self.title, self.prompt = (filled(each, seen) for each in written)
        self._staging = {
            "show_outcome": switch("show_score", show_score),
            "mark_playable": switch("mark_playable", mark_playable),
            "open_hands": switch("open_hands", open_hands),
        }
        first = _Part(accept, task, feedback, otherwise, success, hints, replies)
        self._parts = [first, *_later_parts(then)]
        tasks = (part.task for part in self._parts if part.task)
        self.own_words = (*written, *tasks)
        self.viewpoint = (self._seat, open_hands, ())
        self._own_explanation = filled(text_of("explanation", explanation), seen)
        self._play_out()

    def _play_out(self) -> None:
        # For each path of right moves, the positions that its last move passes through.
        self._reached: dict[Path, list[Round]] = {(): [self.position]}
        self._explore(())
        self._check_feedback()
        self.solution = self.solving_path = max(self._reached, key=len)
        self.explanation = self._own_explanation or self._told()

    def set_on(self, position: Round) -> "Puzzle":
        """This puzzle on a position that looks the same, but may hide other tiles."""
        moved = copy.copy(self)
        moved.position = position
        moved._play_out()
        return moved

    def _told(self) -> str:
        """The solution in words, a sentence for each move."""
        path = self.solving_path
        seens = (self._reached[path[:n]][-1].seen_by(self._seat) for n in range(len(path)))
        told = (
            hints_for(move, seen)[-1].text
            for move, seen in zip(map(Move.parse, path), seens, strict=True)
        )
        return as_markdown(joined(told))

    def steps_of(self, answer: object) -> list[object]:
        if isinstance(answer, list | tuple) and not isinstance(answer, Move) and answer:
            return list(answer)
        return [answer]

    @property
    def replies(self) -> tuple[str, ...]:
        parts = () if self.is_built_in else self._parts[:-1]
        return tuple(", ".join(map(str, part.replies)) for part in parts)

    def offers(self, path: Path, answer: str) -> bool:
        return answer in offered_moves(self.stage(path).scenes[-1])

    def played_before(self, path: Path) -> str | None:
        if not self.replies:
            return None
        events = self._reached[path][-1].history[len(self.position.history) :]
        return ", ".join(str(event.move) for event in events)

    def _explore(self, path: Path) -> None:
        """Play every accepted move from here, which proves that the puzzle can be solved."""
        if len(self._reached) > _MAX_POSITIONS:
            raise SetupError(f"The accepted moves lead to more than {_MAX_POSITIONS} positions.")
        if len(path) == len(self._parts):
            return
        part, played = self._parts[len(path)], self._reached[path][-1]
        accepted = list(filter(part.accepts, played.legal_moves()))
        with located(f"Move {len(path) + 1} of the puzzle", SetupError):
            if played.is_over:
                raise SetupError("The round is already over.")
            for wanted in part.accept:
                if not any(_covers(wanted, move) for move in accepted):
                    raise SetupError(
                        f"accept has {wanted}, which is illegal. {played.refusal(wanted)}"
                    )
            for move in accepted:
                self._reached[*path, str(move)] = self._answered(played.after(move), len(path))
            # Every text is filled in now, so that a bad one fails when loaded and not in class.
            for move in (*played.legal_moves(), *part.feedback):
                self.reply(path, move)
            self.stage(path)
        for move in accepted:
            self._explore((*path, str(move)))

    def _check_feedback(self) -> None:
        """Refuse feedback that no learner could ever see: it is nearly always a slip."""
        for index, part in enumerate(self._parts):
            reached = (each[-1] for path, each in self._reached.items() if len(path) == index)
            held = {tile for played in reached for tile in played.hands[self._seat]}
            for move in part.feedback:
                if move.tile and move.tile not in held:
                    raise SetupError(
                        f"feedback has {move}, but the learner does not hold that tile."
                    )
                if part.accepts(move):
                    raise SetupError(f"feedback has {move}, which is accepted. Use success for it.")

    def _answered(self, played: Round, index: int) -> list[Round]:
        """The scripted replies, then the default bot's until the learner is needed again."""
        passed = [played]
        for move in self._parts[index].replies:
            with located(f"the reply {move}"):
                passed.append(passed[-1].after(move))
        while index + 1 < len(self._parts) and passed[-1].turn not in (None, self._seat):
            seen = passed[-1].seen_by(passed[-1].turn)
            passed.append(passed[-1].after(bot(played.rules.default_bot, seed=0)(seen)))
        return passed

    def reply(self, path: Path, answer: Any) -> Reply:
        if len(path) == len(self._parts):
            return Reply(Verdict(False, say("This puzzle is already solved."), counted=False))
        part, played = self._parts[len(path)], self._reached[path][-1]
        try:
            move = Move.parse(answer, self.position.rules.move_words)
            result = played.after(move)
        except NotationError as error:
            return Reply(Verdict(False, as_markdown(str(error)), counted=False))
        except IllegalMove as error:
            if any(_covers(move, legal) for legal in played.legal_moves()):
                return Reply(Verdict(False, as_markdown(str(error)), counted=False))
            # Words about a tile that fits elsewhere would call this illegal move legal.
            fits = any(move.tile and legal.tile == move.tile for legal in played.legal_moves())
            fault, extra = (
                ("", "") if fits and move not in part.feedback else part.feedback_for(move)
            )
            text = joined([as_markdown(str(error)), self._filled(extra, played)])
            return Reply(Verdict(False, text), str(move), fault)
        move = result.history[-1].move
        if part.accepts(move):
            text = self._filled(part.success, self._reached[*path, str(move)][-1])
            return Reply(Verdict(True, text), str(move))
        # A wrong draw is never made, so its feedback must not describe the tile drawn.
        described = result if move.tile and not result.is_over else played
        fault, text = part.feedback_for(move)
        return Reply(
            Verdict(False, self._filled(text or part.otherwise, described)), str(move), fault
        )

    def reworded(self, answer: str) -> str:
        """The line bends, and unless its ends are labelled, the right one may lie to the left."""
        with suppress(NotationError):
            move = Move.parse(answer, self.position.rules.move_words)
            if move.place in END_NAMES and not self.names_ends:
                view = view_of(self.position.seen_by(self._seat))
                return view.placed(move) if move.place in view.table()["targets"] else ""
        return ""

    def stage(self, path: Path) -> Stage:
        done = len(path) == len(self._parts)
        passed = self._reached[path]
        scenes = [self._scene(each, live=not done) for each in passed]
        if done:
            return Stage(scenes, [], done)
        part, played = self._parts[len(path)], passed[-1]
        scenes[-1]["prompt"] = self._filled(part.task, played) or say("Your move.")
        made = hints_for(
            next(filter(part.accepts, played.legal_moves())), played.seen_by(self._seat)
        )
        texts = [self._filled(text, played) for text in part.hints]
        texts += [as_markdown(hint.text) for hint in made[len(texts) :]]
        hints = [Hint(text, made[: n + 1][-1].spotlight) for n, text in enumerate(texts)]
        return Stage(scenes, hints, done)

    def _scene(self, played: Round, **staging: Any) -> Scene:
        staging = self._staging | staging
        return learner_scene(played, self._seat, name_ends=self.names_ends, **staging)

    def _filled(self, text: str, played: Round) -> str:
        return filled(text, played.seen_by(self._seat))


def _covers(written: Move, move: Move) -> bool:
    return written == move or (written.end is None and written == move._replace(end=None))


def _moves(name: str, written: object) -> list[Move]:
    if isinstance(written, str | Move):
        written = [written]
    if not isinstance(written, Sequence):
        raise SetupError(f'{name} is a list of moves like ["5-5 left"], not {quoted(written)}.')
    with located(name, SetupError):
        return [Move.parse(move) for move in written]


def _later_parts(then: object) -> list[_Part]:
    if not isinstance(then, list | tuple) or not all(isinstance(part, Mapping) for part in then):
        raise SetupError(
            'then is a list like [{"accept": ["3-3"]}], one entry for each later move.'
        )
    known = [field.name for field in fields(_Part)]
    parts = []
    for number, part in enumerate(then, 2):
        with located(f"Move {number} of the puzzle"):
            check_known("key", part, known)
            parts.append(_Part(**{"accept": (), **part}))
    return parts
