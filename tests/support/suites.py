"""A pytest plug-in: which tests are the core suite, and how the workers share them.

A test in a browser is slow unless it is marked `core`, and any other is core unless it is marked
`slow`. A `sweep` has its first case in the core, and every tenth after that.
"""

import gc
import os
import sys
from collections import Counter
from pathlib import Path

import pytest

_BROWSER = Path(__file__).parent.parent / "browser"
_CORE_NOTEBOOKS = "0[01]-*"  # The start pages and the first game.

# Hundreds of kernels and commands import the same modules, which a user's Python would cache too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def represented_by(core, cases):
    """Cases for `parametrize`, of which only `core` is in the core suite."""
    mark = pytest.mark
    return [pytest.param(case, marks=mark.core if case == core else mark.slow) for case in cases]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the slow tests as well as the core")
    parser.addoption("--hosts", action="store_true", help="run only the tests marked `hosts`")


def _is_full(config):
    """Whoever names a file wants its slow tests too."""
    return config.getoption("full") or config.args_source is pytest.Config.ArgsSource.ARGS


def _is_core(item, case_number):
    marks = {mark.name for mark in item.iter_markers()}
    if item.path.suffix == ".ipynb":
        return item.path.match(_CORE_NOTEBOOKS)
    if "slow" in marks or ("sweep" in marks and case_number % 10):
        return False
    return item.path.parent != _BROWSER or bool(marks & {"core", "sweep"})


@pytest.hookimpl(tryfirst=True)  # pytest-xdist reads the groups in the same hook.
def pytest_collection_modifyitems(config, items):
    full, hosts = _is_full(config), config.getoption("hosts")
    chosen, others, cases = [], [], Counter()
    for item in items:
        test = item.nodeid.partition("[")[0]
        if hosts or item.get_closest_marker("hosts"):
            wanted = hosts and item.get_closest_marker("hosts")
        else:
            wanted = full or _is_core(item, cases[test])
        cases[test] += 1
        (chosen if wanted else others).append(item)
    config.hook.pytest_deselected(items=others)
    items[:] = chosen
    # A file stays with one worker: a notebook's cells share a kernel, and a module's tests their
    # fixtures. The core has too few tests in JupyterLab to start it twice.
    for item in items:
        in_lab = not (full or hosts) and "server" in getattr(item, "fixturenames", ())
        item.add_marker(pytest.mark.xdist_group("lab" if in_lab else item.path.stem))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The collected tests last as long as the run, so Python need not search them for garbage."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("hosts"):
        terminalreporter.line("Only tests marked `hosts` were chosen. Use --full for the rest.")
    elif _is_full(config):
        terminalreporter.line("Tests marked `hosts` were left out. Use --hosts to run those.")
    else:
        terminalreporter.line("Only the core suite was chosen. --full and --hosts run the rest.")
