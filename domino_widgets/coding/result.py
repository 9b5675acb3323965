"""Trying a function on every case of a task, and what came of it."""

import inspect
import os
import sys
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from ..core.errors import takes
from ..core.phrases import Phrasebook, said_in
from .attempt import Attempt, OutOfTime, attempt
from .explaining import explained, given, is_unwritten
from .report import NEUTRAL, RIGHT, WRONG, Block, Code, Prose, Report, written
from .task import Task
from .values import as_code, is_same

say = Phrasebook(__file__)


class Result:
    """What `Exercise.check` found. It is true only if every case passed.

    `case` is the arguments of the smallest case that failed, `expected` is its right answer, and
    `got` is what the function returned, unless it raised `error`. All are None after a pass.
    It was right in `passed` of the `total` cases.

    >>> result = dw.Exercise("draw/pips").check(len)
    >>> bool(result), result.case, result.expected, result.got
    (False, ([<Tile 0-0>],), 0, 1)
    >>> dw.Exercise("draw/pips").check(lambda hand: 0).passed, result.total
    (3, 200)
    """

    def __init__(
        self, task: Task, function: Callable[..., Any], seconds: float, language: str
    ) -> None:
        self._task, self._function, self._language = task, function, language
        name = getattr(function, "__name__", "")
        self._name = name if name.isidentifier() else task.function_name
        self._attempts = self._try_all(seconds)
        self._failures = [each for each in self._attempts if not self._is_right(each)]
        self.passed, self.total = len(self._attempts) - len(self._failures), len(task.cases)
        # A `return` inside a loop gives nothing for an empty hand, but a wrong answer shows why.
        self._smallest = next(iter(self._failures), None)
        self._failures.sort(key=lambda each: each.got is None and each.error is None)
        self.case = self.expected = self.got = self.error = None
        for failed in self._failures[:1]:
            self.case, self.expected = deepcopy((failed.case.arguments, failed.case.answer))
            self.got, self.error = failed.got, failed.error
            self._again = attempt(function, failed.case, seconds) if self.error is None else failed

    def _try_all(self, seconds: float) -> list[Attempt]:
        attempts: list[Attempt] = []
        for case in self._task.cases:
            try:
                attempts.append(attempt(self._function, case, seconds))
            except KeyboardInterrupt as stop:
                words = say("It was working on {call}", call=self._call(case.arguments, "..."))
                stop.add_note(self._said(words))
                raise
            # An endless loop or recursion would be slow to meet in every case.
            if isinstance(attempts[-1].error, OutOfTime | RecursionError):
                break
        return attempts

    def _is_right(self, tried: Attempt) -> bool:
        if tried.error is not None or tried.changed:
            return False
        return is_same(tried.case.answer, tried.got, self._task.any_order)

    def _call(self, arguments: tuple[Any, ...], otherwise: str = "*result.case") -> str:
        code = as_code(list(arguments))
        return f"{self._name}({code[1:-1] if code else otherwise})"

    def _said(self, words: str) -> str:
        return said_in(self._language, words)

    def _report(self) -> Report:
        count = self.total
        if not self._failures:
            heading = say("✓ {name} is right in all {count} cases", name=self._name, count=count)
            return Report(heading, RIGHT, [], self._language)
        failed = self._failures[0]
        if is_unwritten(self._function, failed):
            heading = say("{name} is not written yet", name=self._name)
            advice = say("Write its body, ending with `return`, and run the check again.")
            return Report(heading, NEUTRAL, [Prose(advice)], self._language)
        heading = say("✗ {name} is not right yet", name=self._name)
        return Report(heading, WRONG, self._what_failed(failed), self._language)

    def _what_failed(self, failed: Attempt) -> list[Block]:
        task, arguments = self._task, failed.case.arguments
        first_line = f"def {self._name}{task.signature[len(task.function_name) :]}:"
        if not takes(self._function, len(arguments)):
            return [Code(say("Its first line must have these arguments:"), first_line)]
        if _swaps(self._function, [name for name, _ in task.named(arguments)]):
            return [Code(say("Its arguments are in the wrong order. Write:"), first_line)]
        lead = say("This is the smallest case that goes wrong:")
        if failed is not self._smallest:
            lead = say(
                "It passes {right} of {count} cases. This is one that goes wrong:",
                right=self.passed,
                count=self.total,
            )
        elif self.passed and len(self._attempts) == self.total:
            lead = say(
                "It passes {right} of {count} cases. This is the smallest that goes wrong:",
                right=self.passed,
                count=self.total,
            )
        return [
            Prose(lead),
            given(task, arguments),
            *explained(task, failed, self._again, self._attempts),
            Code(say("To try this case yourself:"), self._call(arguments)),
        ]

    def __bool__(self) -> bool:
        return not self._failures

    def __str__(self) -> str:
        return self._report().text()

    def __repr__(self) -> str:
        """One line, since pytest cuts a longer one short."""
        if self.case is None or is_unwritten(self._function, self._failures[0]):
            return f"<{self._said(self._report().heading)}>"
        call = self._call(self.case, "...")
        if self._failures[0].changed:
            return f"<{self._said(say('✗ {call} changes its arguments', call=call))}>"
        words = say(
            "✗ {call} gives {got}, but the right answer is {expected}",
            call=call,
            got=written(self.got) if self.error is None else type(self.error).__name__,
            expected=written(self.expected),
        )
        return f"<{self._said(words)}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        # nbgrader gives full marks to a test cell that only shows a failure, unless it has stderr.
        if self._failures and "NBGRADER_EXECUTION" in os.environ:
            print(repr(self), file=sys.stderr, flush=True)
        return self._report().html()


def _swaps(function: Callable[..., Any], wanted: list[str]) -> bool:
    """Whether it has one of the task's names for its arguments in another's place."""
    own = inspect.signature(function).parameters if inspect.isfunction(function) else ()
    return any(name in wanted and name != right for name, right in zip(own, wanted, strict=False))
