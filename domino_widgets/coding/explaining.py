"""What went wrong in a call, in words for a beginner."""

import dis
import inspect
import linecache
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any

from ..core.phrases import Phrasebook
from ..core.text import shortened
from ..core.tiles import Tile
from .attempt import AskedForInput, Attempt, OutOfTime, is_ours
from .report import Block, Code, Prose, Value, Values
from .task import Task
from .values import GROUPS, WrongKind, are_tiles, as_plain_data, is_same, read_like

say = Phrasebook(__file__)

_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}
_ADVICE: dict[type[BaseException], str] = {
    UnboundLocalError: say(
        "A variable was used before it had a value. Give it one before the loop or the `if`."
    ),
    NameError: say(
        "Python does not know that name. Check its spelling, and run the cell that defines it."
    ),
    IndexError: say("There is nothing at that place in the list. Places count from 0."),
    KeyError: say("The dictionary has no such key."),
    AttributeError: say("That value has nothing of that name. Check what kind of thing it is."),
    TypeError: say(
        "A value is not the kind of thing that this line needs, such as a tile in place of a "
        "number. Print the values to see what they are."
    ),
    ZeroDivisionError: say("The line divides by zero."),
    RecursionError: say("The function calls itself, and nothing makes it stop."),
    SystemExit: say("Leave a function with `return`, which gives its answer back."),
}


def is_unwritten(function: Callable[..., Any], failed: Attempt) -> bool:
    """Whether its body is still `...`, `pass` or nbgrader's `raise NotImplementedError()`."""
    if failed.error or failed.got is not None or not inspect.isfunction(function):
        return isinstance(failed.error, NotImplementedError)
    return {step.opname for step in dis.get_instructions(function)} <= _DOING_NOTHING


def given(task: Task, arguments: tuple[Any, ...]) -> Values:
    """The arguments under their names. Each hand in a list of hands is shown apart."""
    values = []
    for name, value in task.named(arguments):
        if isinstance(value, list | tuple) and value and all(map(are_tiles, value)):
            values += [Value(f"{name}[{seat}]", hand) for seat, hand in enumerate(value)]
        else:
            values.append(Value(name, value, name in task.laid))
    return Values(values)


def explained(
    task: Task, failed: Attempt, again: Attempt, attempts: Sequence[Attempt]
) -> Iterator[Block]:
    """All that follows the arguments of the case that `failed`, and that was then tried `again`."""
    case = failed.case
    answers = [Value(say("The right answer"), case.answer)]
    if failed.error is None:
        answers.append(Value(say("Your function returned"), failed.got))
    yield Values(answers)
    if failed.error is not None:
        yield from _of_error(failed.error)
    elif failed.changed:
        yield Prose(
            say(
                "Your function changed what it was given, which would spoil a real game. Work on "
                "a copy, such as `list(...)` or `sorted(...)` makes. It left:"
            )
        )
        named = [*task.named(case.arguments)]
        yield Values([Value(named[place][0], left) for place, left in failed.changed.items()])
    elif advice := _of_kind(failed):
        yield Prose(advice)
    elif not is_same(failed.got, again.got, task.any_order):
        yield Prose(
            say(
                "Asked the same again, your function gave another answer. Does it keep a list or "
                "a total outside itself? Start each one afresh inside the function."
            )
        )
    else:
        yield from map(Prose, filter(None, (_rule_missed(task, failed, attempts), case.working)))
    if failed.printed.strip():
        yield Code(say("It printed:"), "\n".join(failed.printed.splitlines()[:10]))


def _of_error(error: BaseException) -> Iterator[Block]:
    lines = _last_line_run(error)
    if isinstance(error, OutOfTime):
        yield Prose(say("Your function did not finish, and was stopped. Does every loop end?"))
    elif isinstance(error, AskedForInput):
        yield Prose(say("Your function called `input`. All that it needs is in its arguments."))
    else:
        lines += [shortened(traceback.format_exception_only(error)[0].strip(), 300)]
        yield Code(say("Your function stopped with an error:"), "\n".join(lines))
        if advice := _advice_on(error):
            yield Prose(advice)


def _advice_on(error: BaseException) -> str:
    if isinstance(error, TypeError) and str(error).endswith("object is not callable"):
        return say(
            "Only a function takes brackets, and this is a value. Write `tile.pips`, not "
            "`tile.pips()`. Do not give a variable the name of a function, such as `sum`."
        )
    if isinstance(error, AttributeError) and (kind := _what_it_has(error.obj)):
        return kind
    return next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "")


def _what_it_has(value: object) -> str:
    if isinstance(value, Tile):
        return say(
            "That value is a tile, and not text or a list. It has `low`, `high`, `pips`, "
            "`is_double` and `is_wild`, and it unpacks as `low, high = tile`."
        )
    if are_tiles(value):
        return say(
            "That value is a list of tiles. Go through it with `for`: each tile has `low`, "
            "`high` and `pips`."
        )
    if isinstance(value, list | tuple):
        return say("That value is a list or a tuple. Go through it with `for`, or index it.")
    if isinstance(value, int):
        return say("That value is a number, and not a tile or a list. Use it as it is.")
    return ""


def _last_line_run(error: BaseException) -> list[str]:
    """The student's own line, and not that of a library which it called."""
    steps = [step for step in traceback.walk_tb(error.__traceback__) if not is_ours(step[0])]
    lines = [
        linecache.getline(frame.f_code.co_filename, number).strip()
        for frame, number in steps
        if frame.f_globals is steps[0][0].f_globals
    ]
    return [*filter(None, lines[-1:])]


def _of_kind(failed: Attempt) -> str:
    """Advice for an answer that is missing, or is the wrong kind of thing."""
    expected = as_plain_data(failed.case.answer)
    try:
        read_like(expected, failed.got)
    except WrongKind:
        if failed.got is not None:
            return _kind_wanted(expected)
        if failed.printed:
            return say("`print` only shows a value. Use `return` to give the answer back.")
        return say("Your function returned nothing. Every way through it must end with `return`.")
    return ""


def _kind_wanted(expected: object) -> str:
    if are_tiles(expected):
        return say("The answer must be a list of tiles, even if it has only one, or none.")
    kinds: dict[Any, str] = {
        bool: say("The answer must be `True` or `False`."),
        Real: say("The answer must be one number, and not text, a list or a tile."),
        Tile: say("The answer must be one tile."),
        str: say("The answer must be text."),
        Mapping: say("The answer must be a dictionary."),
        GROUPS: say("The answer must be a list."),
        object: say("The answer must be the same kind of thing as the right one."),
    }
    return next(words for kind, words in kinds.items() if isinstance(expected, kind))


def _rule_missed(task: Task, failed: Attempt, attempts: Sequence[Attempt]) -> str:
    """A known mistake is named only if it is made in most of the cases that could show it."""
    chances, made = Counter[str](), Counter[str]()
    for each in attempts:
        for advice, wrong in each.case.mistakes.items():
            if not is_same(each.case.answer, wrong, task.any_order):
                chances[advice] += 1
                made[advice] += is_same(wrong, each.got, task.any_order)
    likely = [
        advice
        for advice, wrong in failed.case.mistakes.items()
        if is_same(wrong, failed.got, task.any_order) and 2 * made[advice] > chances[advice]
    ]
    return max(likely, key=made.__getitem__, default=failed.case.rule)
