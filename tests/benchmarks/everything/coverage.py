"""What the package offers, read from the package, so that a gap in the scripts shows."""

import ast
import inspect
import pkgutil
import re
import sys
from contextlib import ExitStack, contextmanager
from functools import wraps
from unittest import mock

import domino_widgets as dw
from domino_widgets import commands
from domino_widgets.marking.gradebook import Gradebook
from domino_widgets.widgets.pupil import Pupil


def not_timed(lines, taken):
    left = [name for name in calls() if not re.search(rf"\b{re.escape(name)}\b", lines)]
    for command in pkgutil.iter_modules(commands.__path__):
        left += [] if f'command("{command.name}' in lines else [f"domino-widgets {command.name}"]
    for actor in actors():
        done = {kind for taker, kind in taken if issubclass(taker, actor)}
        left += [f'{actor.__name__} "{kind}"' for kind in sorted(actions_of(actor) - done)]
    return left


def calls():
    """As the scripts write them: `dw.Board`, and then `board.play`. Errors do no work."""
    public = {name: getattr(dw, name) for name in dw.__all__}
    for name, value in (public | {"Gradebook": Gradebook, "Pupil": Pupil}).items():
        if inspect.isclass(value) and issubclass(value, Exception):
            continue
        if name in public:
            yield f"dw.{name}"
        # A method is public if it has an example, which the tests ask of all that the manual uses.
        for method, function in inspect.getmembers(value, inspect.isroutine):
            if not method.startswith("_") and ">>> " in (function.__doc__ or ""):
                defined = inspect.getattr_static(value, method)
                of_class = isinstance(defined, classmethod | staticmethod)
                yield f"{name if of_class else name.lower()}.{method}"


def actors():
    """Every class that takes actions, once the widgets have been imported."""
    modules = [module for name, module in sys.modules.items() if name.startswith(dw.__name__)]
    return [
        each
        for module in modules
        for each in vars(module).values()
        if inspect.isclass(each) and each.__module__ == module.__name__
        if hasattr(each, "act") and "kind" in inspect.signature(each.act).parameters
    ]


def actions_of(actor):
    """The words that a class compares with an action's `kind`."""
    choices = []
    for node in ast.walk(ast.parse(inspect.getsource(actor))):
        match node:
            case ast.Compare(left=ast.Name("kind")):
                choices += node.comparators
            case ast.Match(subject=ast.Name("kind")):
                choices += [case.pattern for case in node.cases]
    nodes = (node for choice in choices for node in ast.walk(choice))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


@contextmanager
def actions_noted():
    """Gives a set that gains (class, kind) for each action that is taken."""
    taken = set()

    def noting(act):
        @wraps(act)
        def noted(self, *arguments):
            taken.add((type(self), arguments[-2]))
            return act(self, *arguments)

        return noted

    with ExitStack() as stack:
        for actor in actors():
            if "act" in vars(actor):
                stack.enter_context(mock.patch.object(actor, "act", noting(actor.act)))
        yield taken
