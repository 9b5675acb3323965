"""Whole numbers as learners type them. Static pages read them by the same pattern."""

import re

from ..core.errors import NotationError
from ..core.text import tidy

# A comma or point may be followed by one or two zeros. Three could be a thousands separator.
NUMBER_PATTERN = r"([+-]?[0-9]{1,6})(?:[.,]0{1,2})? ?(?:(?:point|pt|pip|chip|tile)s?)?\.?"
NO_NUMBER = "Type a number first."
NOT_A_NUMBER = "That is not one whole number of up to six digits. Type only its digits, like 12."


def read_number(typed: object) -> int:
    """The number in `94`, `94.0`, `94,0` or `94 points`. Anything doubtful is refused."""
    if isinstance(typed, bool) or typed is None:
        typed = ""
    if isinstance(typed, int) and typed.bit_length() > 64:
        raise NotationError(NOT_A_NUMBER)
    text = tidy(str(typed))
    if found := re.fullmatch(NUMBER_PATTERN, text):
        return int(found[1])
    raise NotationError(NOT_A_NUMBER if text else NO_NUMBER)
