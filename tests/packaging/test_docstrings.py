"""Every public name has an example in its docstring, and every example runs as written.

An example begins with `dw` imported, in an empty folder.
"""

import doctest
from importlib import import_module
from pathlib import Path

import pytest
from support.games_page import games_forgotten_after

import domino_widgets as dw

PACKAGE = Path(dw.__file__).parent
WITH_EXAMPLES = [
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in file.read_text(encoding="utf-8")
]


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
