"""What a question topic is, and the played games that its positions come from."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ...core.dice import Dice
from ...core.errors import SetupError
from ...core.round import Round
from ...core.rules import Rules
from ...drawing.view import View, default_names, view_of
from ..questions import Question

_MAX_ROUNDS = 3000


class Topic(NamedTuple):
    title: str
    # The numbers of players that generated questions use, unless the teacher fixes one.
    players: tuple[int, ...]
    # A position worth asking about.
    find: Callable[[Rules, Dice], Round]
    # The keywords of the Question about a position.
    ask: Callable[[Round], dict[str, Any]]

    def question(self, position: Round, **changes: Any) -> Question:
        keywords: dict[str, Any] = {"title": self.title, **self.ask(position), **changes}
        return Question(position=position, **keywords)


def random_rounds(rules: Rules, dice: Dice) -> Iterator[list[Round]]:
    """Round after round of random legal play, each as the list of its positions."""
    for _ in range(_MAX_ROUNDS):
        positions = [rules._shuffled(dice)]
        while moves := positions[-1].legal_moves():
            positions.append(positions[-1].after(dice.choice(moves)))
        yield positions
    raise SetupError("These options never lead to a position that this topic can ask about.")


def learner_view(played: Round, seat: int | None = None) -> View:
    """The names and words that the learner has on screen."""
    seat = played.turn or 0 if seat is None else seat
    return view_of(played.seen_by(seat), default_names(played.rules.players, seat))


def by_answer(solution: object, mistakes: list[tuple[Any, str]]) -> dict[Any, str]:
    """Feedback by wrong answer. Where two mistakes give one answer, the first is the likelier."""
    return {answer: text for answer, text in reversed(mistakes) if answer != solution}
