"""Every public name has an example in its docstring, and every example runs as written.

An example begins with `dw` imported, in an empty folder.
"""

import doctest
import inspect
import pydoc
import re
from importlib import import_module
from pathlib import Path

import anywidget
import pytest
from support.games_page import games_forgotten_after

import domino_widgets as dw

PACKAGE = Path(dw.__file__).parent
WITH_EXAMPLES = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]
MANUAL = "\n".join(
    page.read_text(encoding="utf-8")
    for folder in ("learn", "teach", "write", "program")
    for page in (PACKAGE.parent / "docs" / folder).rglob("*.md")
)
CLASSES = {name: each for name in dw.__all__ if inspect.isclass(each := getattr(dw, name))}
WIDGETS = [name for name, each in CLASSES.items() if issubclass(each, anywidget.AnyWidget)]


def has_example(thing):
    return bool(doctest.DocTestParser().get_examples(thing.__doc__ or ""))


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_a_modules_examples_run(module, tmp_path_factory, monkeypatch):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for test in doctest.DocTestFinder().find(import_module(module), globs={"dw": dw}):
        if test.examples:
            monkeypatch.chdir(tmp_path_factory.mktemp("example"))
            test.globs["__name__"] = "__main__"
            with games_forgotten_after():
                runner.run(test)
    assert runner.failures == 0


@pytest.mark.parametrize("name", dw.__all__)
def test_every_public_name_has_an_example(name):
    assert has_example(getattr(dw, name))


@pytest.mark.parametrize("name", CLASSES)
def test_so_has_every_method_of_a_widget_and_any_other_that_the_manual_calls(name):
    lacking = [
        method
        for method, function in inspect.getmembers(CLASSES[name], inspect.isroutine)
        if getattr(function, "__module__", None) and function.__module__.startswith(dw.__name__)
        if not method.startswith("_") and (name in WIDGETS or f".{method}(" in MANUAL)
        if not has_example(function)
    ]
    assert lacking == []


def test_so_has_all_that_the_manual_imports_from_gamekit():
    imports = re.findall(r"^from (domino_widgets\.gamekit\S*) import (.*)", MANUAL, re.MULTILINE)
    shown = {(module, name) for module, names in imports for name in names.split(", ")}
    assert len(shown) > 10
    assert [each for each in shown if not has_example(pydoc.locate(".".join(each)))] == []


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widgets_help_begins_with_ours_and_inherits_next_to_nothing(name):
    text = pydoc.plain(pydoc.render_doc(CLASSES[name]))
    assert 0 < text.index(inspect.getdoc(CLASSES[name]).splitlines()[0]) < 600
    theirs = re.search(r"inherited from (?!domino_widgets).*", text, re.DOTALL)[0]
    assert len(theirs.splitlines()) < 40
    assert "(self" not in theirs
