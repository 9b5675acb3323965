"""The example games of the manual, taken from its own code."""

import re
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from domino_widgets import registry

FOLDER = Path(__file__).parent.parent.parent / "docs" / "program"
PAGES = "".join((FOLDER / name).read_text("utf-8") for name in ("games.md", "game-hooks.md"))


def block(words):
    """The one block of code that has these words."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", PAGES, re.MULTILINE | re.DOTALL)
    (found,) = (code for code in blocks if words in code)
    return found


def fives_and_threes():
    return block("class FivesAndThrees") + block("def ask_points")


def write_package(folder):
    """Follow "Share it as a package"."""
    (last_line,) = re.findall(r"`(GAME = [^`]+)`", PAGES)
    package = folder / "fives_and_threes"
    package.mkdir(parents=True)
    code = "\n".join([*fives_and_threes().splitlines()[:-1], last_line])
    (package / "__init__.py").write_text(code, encoding="utf-8")
    (package / "lesson.toml").write_text(block("format = 1"), encoding="utf-8")
    (folder / "pyproject.toml").write_text(block("[build-system]"), encoding="utf-8")


@contextmanager
def games_forgotten_after():
    with patch.dict(registry._registered):
        yield
