"""Whole numbers as learners type them. Static pages read them by the same pattern."""

import re
from functools import partial

from ..core.errors import NotationError
from ..core.phrases import Phrasebook
from ..core.text import as_text, tidy
from .typed_words import NumberWords, in_any_words

say = Phrasebook(__file__)

_DIGITS = "[0-9]{1,6}"
# As in 98 280 or 98'280. A comma or a point there could begin decimals.
IN_THOUSANDS = "[1-9][0-9]{0,2}[ '’][0-9]{3}"
# A comma or point may be followed by one or two zeros. Three could be a thousands separator.
_ZEROS = r"[.,]0{1,2}"
QUOTE = "['\"‘’“”]?"
CURRENCY = "[$£€]"
NOT_KEPT = say("What you typed could not be read, so it was not kept.")
NO_NUMBER = say("Type a number first.")
NOT_A_NUMBER = say(
    "Use digits to type one whole number, like 12 or 2500, with no comma or point. "
    "Keep it below a million."
)


def unit_pattern(words: NumberWords) -> str:
    return rf" ?(?:{words.unit}|{CURRENCY})?\.?"


# For comparing choices. It has few units, since "2 doubles" and "2 hands" are different choices.
BARE_NUMBER = rf"([+-]?{_DIGITS})(?:{_ZEROS})? ?(?:(?:point|pt|pip|chip|tile)s?)?\.?"


def number_pattern(words: NumberWords) -> str:
    """Also as a spreadsheet's cell holds it: =94, '94, ="94" or 94.0000."""
    before = f"(?:= ?)?{QUOTE}(?:{CURRENCY} ?)?"
    digits = f"([+-]?(?:{_DIGITS}|{IN_THOUSANDS}))"
    return rf"{before}{digits}(?:{_ZEROS}|\.0{{4,30}})?{unit_pattern(words)}{QUOTE}"


def read_number(typed: object) -> int:
    """The number in `94,0`, `=94`, `٩٤`, `94 points` or `98 280`. What is doubtful is refused."""
    if isinstance(typed, bool) or typed is None:
        typed = ""
    text = tidy(as_text(typed))
    return in_any_words(partial(_read, text), text)


def _read(text: str, words: NumberWords) -> int:
    if found := re.fullmatch(number_pattern(words), text):
        return int(re.sub("[^-0-9]", "", found[1]))
    raise NotationError(NOT_A_NUMBER if text else NO_NUMBER)
