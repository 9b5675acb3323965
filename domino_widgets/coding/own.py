"""A teacher's own exercise, made from their solution and a function that gives its cases."""

import inspect
import keyword
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..cards.prose import Text, text_of, with_warnings
from ..core.errors import SetupError, quoted, switch, whole_number
from ..core.phrases import Phrasebook
from ..core.tiles import Tiles
from .attempt import OutOfTime, attempt
from .task import Case, Task
from .values import Hand, as_code, is_same

say = Phrasebook(__file__)

Function = Callable[..., Any]
_MOST_CASES, _SEEDS_REPEATED = 10_000, 10


def own_task(
    text: Text,
    seconds: float,
    *,
    solution: Function,
    cases: Callable[[int], Sequence[Any]],
    edge_cases: Sequence[Sequence[Any]] = (),
    mistakes: Mapping[Function, Text] | None = None,
    count: int = 200,
    any_order: bool = False,
    name: str | None = None,
) -> Task:
    for what, function in (("solution", solution), ("cases", cases)):
        if not callable(function):
            raise SetupError(f"{what} must be a function, not {quoted(function)}.")
    if not isinstance(edge_cases, list | tuple):
        raise SetupError(f"edge_cases is a list of lists of arguments, not {quoted(edge_cases)}.")
    count, advice = whole_number("count", count, 0, _MOST_CASES), _advice(mistakes)
    listed = [_arguments(each, "Each of edge_cases") for each in edge_cases]
    listed += [_from_seed(cases, seed) for seed in range(1, count + 1)]
    for seed in range(1, min(count, _SEEDS_REPEATED) + 1):
        if as_code(_from_seed(cases, seed)) != as_code(_from_seed(cases, seed)):
            raise SetupError(
                f"cases gave different arguments for seed {seed}, so marks would change from run "
                "to run. Use the seed, as in dw.deal(..., seed=seed) or random.Random(seed)."
            )
    if len(listed) < 2:
        raise SetupError("An exercise needs at least two cases. Raise count.")
    names = _names(solution, listed)

    def case(number: int) -> Case:
        blank = Case(listed[number - 1], None)
        solved = attempt(solution, blank, seconds)
        if isinstance(solved.error, OutOfTime):
            raise SetupError(
                f"The solution took over {seconds} s, given {blank.arguments}. Raise seconds."
            )
        if solved.error is not None or solved.changed:
            fault = "changed its arguments" if solved.changed else f"failed with {solved.error!r}"
            raise SetupError(f"The solution {fault}, given {blank.arguments}.") from solved.error
        if not is_same(solved.got, attempt(solution, blank, seconds).got, any_order):
            raise SetupError(
                f"Given {blank.arguments} twice, the solution's answers are not equal. It must "
                "return plain values, such as numbers, tiles and lists, and use no chance."
            )
        tried = {words: attempt(wrong, blank, seconds) for wrong, words in advice.items()}
        wrongs = {words: each.got for words, each in tried.items() if each.error is None}
        return Case(blank.arguments, solved.got, mistakes=wrongs)

    task = Task(
        name="",
        title=say("Exercise"),
        signature=f"{_name(name, solution)}({', '.join(names)})",
        text=with_warnings(text_of("The task", text, required=True)),
        case=case,
        count=len(listed),
        any_order=switch("any_order", any_order),
    )
    shown = {
        words
        for each in task.cases
        for words, wrong in each.mistakes.items()
        if not is_same(each.answer, wrong, any_order)
    }
    for wrong, words in advice.items():
        if words not in shown:
            raise SetupError(
                f"The mistake {getattr(wrong, '__name__', wrong)} returns a wrong answer in no "
                "case. Add a case that shows it to edge_cases."
            )
    return task


def _advice(mistakes: object) -> dict[Function, str]:
    if mistakes is None:
        return {}
    if not (isinstance(mistakes, Mapping) and all(map(callable, mistakes))):
        raise SetupError("mistakes is a dictionary from each wrong function to its advice.")
    return {
        wrong: text_of("A mistake's advice", text, required=True)
        for wrong, text in mistakes.items()
    }


def _from_seed(cases: Function, seed: int) -> tuple[Any, ...]:
    try:
        made = cases(seed)
    except Exception as error:
        raise SetupError(f"cases failed for seed {seed}, with {error!r}.") from error
    return _arguments(made, "What cases returns")


def _arguments(made: object, what: str) -> tuple[Any, ...]:
    if not isinstance(made, list | tuple) or isinstance(made, Hand | Tiles):
        raise SetupError(
            f"{what} must be a list of the function's arguments, not {quoted(made)}. "
            "Put a lone argument in square brackets."
        )
    return tuple(made)


def _names(solution: Function, cases: list[tuple[Any, ...]]) -> list[str]:
    """The solution's own names for the arguments."""
    sizes = {*map(len, cases)}
    try:
        bound = inspect.signature(solution).bind(*cases[0])
    except (TypeError, ValueError) as error:
        raise SetupError(f"The solution cannot be given {quoted(cases[0])}: {error}.") from None
    if sizes != {len(bound.arguments)} or not cases[0]:
        raise SetupError("Every case must have one value for each of the solution's arguments.")
    return list(bound.arguments)


def _name(name: object, solution: Function) -> str:
    if name is None:
        own: str = getattr(solution, "__name__", "")
        return own if own.isidentifier() else "f"
    if not (isinstance(name, str) and name.isidentifier()) or keyword.iskeyword(name):
        raise SetupError(f"name must be a name for a Python function, not {quoted(name)}.")
    return name
