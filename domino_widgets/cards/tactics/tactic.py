"""A tactic as a card, and the topic that makes them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...core.phrases import Phrasebook, joined
from ...core.round import Round
from ...drawing.hints import Hint, hints_for
from ...drawing.scene import Scene
from ...drawing.view import default_names, view_of
from ..card import RIGHT, Path, Reply, Stage, Verdict
from ..prose import as_markdown, filled, texts_of
from ..puzzles import Puzzle
from ..topic import Mistake, QuestionSpec, Topic
from .goal import Goal, Idea, Play
from .mining import mined, mined_like
from .proof import Proof
from .search import MOST_POSITIONS, Search

say = Phrasebook(__file__)

_GRADES = {
    "easy": say.about("a puzzle", "easy"),
    "medium": say.about("a puzzle", "medium"),
    "hard": say.about("a puzzle", "hard"),
}


class Tactic(Puzzle):
    """A puzzle that accepts exactly the moves that a search has proved best, and plays them out."""

    def __init__(self, position: Round, *, proof: Proof, **wording: Any) -> None:
        self._proof, self._mover = proof, position.turn or 0
        self._plays = {str(play.move): play for play in proof.plays}
        self._nudges = texts_of("hints", wording.pop("hints"))
        self.idea, self.difficulty = _idea(proof, proof.right[0]).name, proof.difficulty
        super().__init__(position, open_hands=True, show_score=False, **wording)
        self.solution = self.solving_path = (str(proof.right[0].move),)

    def reply(self, path: Path, answer: Any) -> Reply:
        reply = super().reply(path, answer)
        if not reply.verdict.correct:
            return reply
        why = _why_it_works(self._proof, self._plays[reply.answer])
        return reply._replace(verdict=Verdict(True, joined([RIGHT, why])))

    def stage(self, path: Path) -> Stage:
        if path:
            return Stage(self._scenes(self._plays[path[0]]), [], done=True, replays=True)
        seen = self.position.seen_by(self._mover)
        hints = [Hint(filled(text, seen), {}) for text in self._nudges]
        for text, spotlight in hints_for(self._proof.right[0].move, seen):
            hints.append(Hint(as_markdown(text), spotlight))
        return super().stage(path)._replace(hints=hints)

    def refutation(self, answer: str) -> Sequence[Scene]:
        play = self._plays.get(answer)
        if play is None or self._proof.is_right(play.move):
            return ()
        scenes = self._scenes(play)
        # The table is set up again afterwards, so the ending is held for long enough to read.
        scenes[-1]["table"]["lingers"] = True
        return [*scenes, scenes[-1]]

    def _scenes(self, play: Play) -> list[Scene]:
        # A count that is kept up on the way decides nothing here, and takes the table's room.
        return [self._scene(each, show_outcome=each.is_over) for each in play.line]

    def _scene(self, played: Round, **staging: Any) -> Scene:
        return super()._scene(played, played_out_from=self.position, **staging)


def tactic_topic(
    goal: Goal,
    players: tuple[int, ...],
    applies: Callable[[Any], bool] = lambda rules: True,
    needs: str = "",
) -> Topic:
    """The topic "tactic" of a game. The other arguments are those of `Topic`.

    >>> from domino_widgets.gamekit.tactics import WinTheRound, tactic_topic
    >>> class WinWithFew(WinTheRound):
    ...     def is_promising(self, played, held):
    ...         return held <= 3
    >>> tactic_topic(WinWithFew(), players=(2,)).name
    'tactic'
    """
    return Topic(
        "tactic",
        say("Tactics"),
        partial(_ask, goal),
        "play",
        ("any",),
        players,
        applies=applies,
        needs=needs,
        puzzle=Tactic,
        mined_by=partial(mined, goal),
        mined_like=partial(mined_like, goal),
        in_mix=False,
    )


def _ask(goal: Goal, position: Round) -> QuestionSpec:
    proof = Proof(Search(goal, position, MOST_POSITIONS))
    best, names = proof.right[0], _names(proof)
    idea = _idea(proof, best)
    mistakes = [
        Mistake(
            play.move,
            say("Misses the idea: {idea}", idea=idea.name),
            goal.shortfall(position, play, best, names),
        )
        for play in proof.wrong
    ]
    return QuestionSpec(
        "any",
        goal.task(position, names),
        best.move,
        _why_it_works(proof, best),
        mistakes,
        {
            "title": say(
                "{title} ({difficulty})", title=goal.title, difficulty=_GRADES[proof.difficulty]
            ),
            "accept": [play.move for play in proof.right],
            "hints": [joined([_heading(idea), idea.hint])],
            "proof": proof,
        },
    )


def _names(proof: Proof) -> list[str]:
    return default_names(proof.position.rules.players, proof.position.turn)


def _idea(proof: Proof, play: Play) -> Idea:
    return proof.goal.idea(proof.position, play, proof.wrong, _names(proof))


def _why_it_works(proof: Proof, play: Play) -> str:
    idea, position = _idea(proof, play), proof.position
    placed = as_markdown(view_of(position.seen_by(position.turn), _names(proof)).placed(play.move))
    return joined([_heading(idea), say("You play {move}.", move=placed), idea.reason])


def _heading(idea: Idea) -> str:
    # Translators: the name of a tactical idea, before the sentences about it.
    return say("**{idea}.**", idea=idea.name)
