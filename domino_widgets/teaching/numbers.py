"""Whole numbers as learners type them."""

import re

from ..core.errors import NotationError, quoted
from ..core.text import tidy

LARGEST = 999_999
# A comma or point may be followed by one or two zeros. Three could be a thousands separator.
NUMBER_PATTERN = r"([+-]?[0-9]{1,6})(?:[.,]0{1,2})? ?(?:(?:point|pt|pip|chip|tile)s?)?\.?"


def read_number(typed: object) -> int:
    """The number in `94`, `94.0`, `94,0` or `94 points`. Anything doubtful is refused."""
    if isinstance(typed, bool) or typed is None:
        typed = ""
    if isinstance(typed, int) and abs(typed) > LARGEST:
        raise NotationError("That number is too large to be an answer here.")
    text = tidy(str(typed))
    if found := re.fullmatch(NUMBER_PATTERN, text):
        return int(found[1])
    if not text:
        raise NotationError("Type a number first.")
    raise NotationError(f"{quoted(text)} is not one whole number. Type only its digits, like 12.")
