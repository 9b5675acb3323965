"""`dw.Exercise`, and finding a game's exercises by name."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..cards.prose import Text
from ..core.errors import SetupError, quoted, unknown
from ..core.languages import ENGLISH, checked_language
from ..core.phrases import Phrasebook, said_in
from ..registry import ELSEWHERE, game_named, game_names, games
from .explaining import given
from .own import Function, own_task
from .report import NEUTRAL, Block, Code, Prose, Report, Value, Values
from .result import Result
from .task import Task

say = Phrasebook(__file__)

_MOST_SECONDS = 3600


def exercises() -> list[str]:
    """The names of the games' exercises, for `dw.Exercise`.

    >>> dw.exercises()[:2]
    ['draw/pips', 'draw/which-fit']
    """
    names = []
    for game in games():
        with suppress(SetupError):
            names += [f"{game.name}/{name}" for name in game.exercises]
    return names


class Exercise:
    """A rule to write as a function. It shows its task in a cell, and `check` tries an answer.

    `task` is a name from `dw.exercises()`. `seconds` is how long one call may take.

    >>> exercise = dw.Exercise("draw/pips")
    >>> def pips(hand):
    ...     return sum(low + high for low, high in hand)
    >>> exercise.check(pips)
    <✓ pips is right in all 200 cases>

    For your own, `task` is Markdown and `solution` is a right function. `cases` turns each seed
    from 1 to `count` into a list of arguments, and `edge_cases` adds lists that you chose.
    `mistakes` gives advice for each wrong function, `any_order` frees the order of a list that is
    the answer, and `name` is what students call their function.

    >>> own = dw.Exercise(
    ...     "Count the doubles in a hand.",
    ...     solution=lambda hand: sum(tile.is_double for tile in hand),
    ...     cases=lambda seed: [dw.Hand(dw.deal("draw", seed=seed).hands[0])],
    ... )
    >>> bool(own.check(len))
    False
    """

    def __init__(
        self,
        task: Text,
        *,
        solution: Function | None = None,
        cases: Callable[[int], Sequence[Any]] | None = None,
        edge_cases: Sequence[Sequence[Any]] | None = None,
        mistakes: Mapping[Function, Text] | None = None,
        count: int | None = None,
        any_order: bool | None = None,
        name: str | None = None,
        seconds: float = 2,
        language: str = ENGLISH,
    ) -> None:
        if type(seconds) not in (int, float) or not 0 < seconds <= _MOST_SECONDS:
            most = _MOST_SECONDS
            raise SetupError(f"seconds must be above 0 and at most {most}, not {quoted(seconds)}.")
        self.language, self._seconds = checked_language(language), seconds
        options = {"edge_cases": edge_cases, "mistakes": mistakes, "count": count}
        options |= {"any_order": any_order, "name": name}
        own: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
        if solution is not None and cases is not None:
            self._task = own_task(task, seconds, solution=solution, cases=cases, **own)
        elif own or solution is not None or cases is not None:
            raise SetupError(
                "An exercise of your own needs both solution= and cases=. "
                "A built-in one takes only seconds= and language=."
            )
        else:
            self._task = _task_named(task)

    def check(self, function: Function) -> Result:
        """Try a function on every case. The result shows in a cell, and is true if all passed.

        >>> result = dw.Exercise("draw/going-out-score").check(lambda hands: 0)
        >>> bool(result), result.expected, result.got
        (False, 2, 0)
        """
        if not callable(function):
            words = say(
                "check takes the function itself, not {value}. Leave out the brackets after its "
                "name: check({name}).",
                value=quoted(function),
                name=self._task.function_name,
            )
            raise SetupError(said_in(self.language, words))
        return Result(self._task, function, self._seconds, self.language)

    def _report(self) -> Report:
        task, example = self._task, self._task.example
        shown = [*given(task, example.arguments).values, Value(say("The answer"), example.answer)]
        blocks: list[Block] = [
            Prose(task.text),
            Prose(say("For example:")),
            Values(shown),
            *[Prose(example.working)] * bool(example.working),
            Code(say("Start from this:"), f"def {task.signature}:\n    ..."),
        ]
        return Report(task.title, NEUTRAL, blocks, self.language)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()


def _task_named(name: object) -> Task:
    game, _, own = name.partition("/") if isinstance(name, str) else ("", "", "")
    if game in game_names() and own in game_named(game).exercises:
        task: Task = game_named(game).exercises[own]
        return task
    elsewhere = ELSEWHERE if own and game not in game_names() else ""
    advice = elsewhere or "For one of your own, give solution= and cases= too."
    raise SetupError(f"{unknown('exercise', name, exercises())} {advice}")
