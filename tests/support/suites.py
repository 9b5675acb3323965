"""A pytest plug-in: which tests are the core suite, and how the workers share them."""

from pathlib import Path

import pytest

_TESTS = Path(__file__).parent.parent
_SLOW = (_TESTS / "browser", _TESTS / "teaching" / "test_topics.py")


def represented_by(core, cases):
    """Cases for `parametrize`: `core` is in the core suite, and the others run under --hosts."""
    return [pytest.param(case, marks=() if case == core else pytest.mark.hosts) for case in cases]


def pytest_addoption(parser):
    parser.addoption(
        "--hosts", action="store_true", help="run the tests marked `hosts`, not the core suite"
    )


@pytest.hookimpl(tryfirst=True)  # pytest-xdist reads the groups in the same hook.
def pytest_collection_modifyitems(config, items):
    chosen, others = [], []
    for item in items:
        for_hosts = item.get_closest_marker("hosts") is not None
        (chosen if for_hosts == config.getoption("hosts") else others).append(item)
    config.hook.pytest_deselected(items=others)
    items[:] = chosen
    # Slow tests are handed out singly. Other files stay whole, because a notebook's
    # cells share a kernel, and a module's tests share what it has worked out.
    for item in items:
        if not any(map(item.path.is_relative_to, _SLOW)):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("hosts"):
        terminalreporter.line("Only tests marked `hosts` were chosen. Omit --hosts for the rest.")
    else:
        terminalreporter.line("Tests marked `hosts` were left out. Add --hosts to run those.")
