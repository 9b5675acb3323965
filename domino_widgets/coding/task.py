"""What an exercise asks, and the cases that it is checked on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..core.errors import SetupError
from .values import as_plain_data, size_of


@dataclass(frozen=True)
class Case:
    """One call of the function, and its right answer.

    `working` says why that is the answer. `mistakes` gives, for each piece of advice, the wrong
    answer that calls for it. `rule` is what makes this an edge case, and is told for any other.

    >>> from domino_widgets.gamekit.exercises import Case
    >>> Case((dw.Tile("2-5"),), 7, "2 + 5 = 7", mistakes={"Add both halves.": 5}).answer
    7
    """

    arguments: tuple[Any, ...]
    answer: Any
    working: str = ""
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    rule: str = ""


@dataclass(frozen=True)
class Task:
    """An exercise of a game. `case` makes a `Case` from each seed, from 1 to `count`.

    `signature` is like "pips(hand)", and `text` is Markdown. With `any_order`, the answer is a list
    whose order is free. `laid` names the arguments that are lines, as pairs of left and right.

    >>> from domino_widgets.gamekit.exercises import Case, Task
    >>> def case(seed):
    ...     return Case((seed,), len(dw.tiles(seed)))
    >>> task = Task("set", "The set", "size(highest)", "How many tiles has it?", case, count=6)
    >>> task.cases[-1].answer
    28
    """

    name: str
    title: str
    signature: str
    text: str
    case: Callable[[int], Case]
    count: int = 200
    any_order: bool = False
    laid: tuple[str, ...] = ()

    @property
    def function_name(self) -> str:
        return self.signature.partition("(")[0]

    def named(self, arguments: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
        """Each argument with its name in the signature."""
        names = self.signature.partition("(")[2].removesuffix(")").split(",")
        return zip(map(str.strip, names), arguments, strict=True)

    @cached_property
    def cases(self) -> list[Case]:
        """The smallest first."""
        cases = [self.case(seed) for seed in range(1, self.count + 1)]
        if len({repr(as_plain_data(case.answer)) for case in cases}) < 2:
            raise SetupError(
                f"Every case of {self.signature} has the answer {cases[0].answer!r}, so a function "
                "that always returns that would pass. Make the cases depend on the seed, and see "
                "that the solution returns its answer."
            )
        return sorted(cases, key=lambda case: size_of(case.arguments))

    @property
    def example(self) -> Case:
        """An everyday case that is not too small to learn from."""
        larger = self.cases[len(self.cases) // 2 :]
        return min(larger, key=lambda case: (bool(case.rule), not size_of(case.answer)[1]))
