"""Fractions, decimals, percentages and large counts as learners type them.

Reading is a table of patterns, which a static page is sent and applies in the same order.
"""

import re
import unicodedata
from fractions import Fraction
from functools import cache, partial

from ..core.errors import NotationError
from ..core.phrases import Phrasebook
from ..core.text import tidy
from .numbers import CURRENCY, IN_THOUSANDS, NO_NUMBER, QUOTE, unit_pattern
from .typed_words import NumberWords, in_any_words

say = Phrasebook(__file__)

# All that the answer box holds. A program may pad a number, but only so far.
MAX_LENGTH = 60
MAX_TYPED = 2 * MAX_LENGTH
UNREADABLE = say(
    "That is not one number. Type a fraction like 2/9, a decimal like 0.15, "
    "a percentage like 15%, or a whole number."
)

_ONE_CHARACTER_FRACTIONS = {
    each: unicodedata.normalize("NFKC", each) for each in "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
}


@cache
def rewrites(words: NumberWords) -> tuple[tuple[str, str], ...]:
    """Each pattern is replaced throughout the text."""
    return (
        *((each, f" {parts} ") for each, parts in _ONE_CHARACTER_FRACTIONS.items()),
        (" ?[/⁄∕÷] ?", "/"),
        (f"([0-9]) ?{words.out_of} ?([0-9])", r"\g<1>/\g<2>"),
        (f" *(?:[%٪]|{words.percent})", "%"),
        ("[’٬]", "'"),
        (" +", " "),
        (" $", ""),
        # What may stand round a whole number may stand round these.
        (f"^(?:= ?)?{QUOTE} ?[+]?{CURRENCY}? ?", ""),
        (f"([0-9%]){unit_pattern(words)}{QUOTE}$", r"\g<1>"),
        ("^- ", "-"),
        ("^%([0-9.,]+)$", r"\g<1>%"),
        ("^(-?)([.,])", r"\g<1>0\g<2>"),
    )


def _in_thousands(mark: str) -> str:
    """A whole number, or a fraction of two, where a second `mark` shows that it is no decimal."""
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{3}})+)"
    return f"(?=.*{mark}[0-9]{{3}}{mark})-?{whole}(?:/{whole})?"


# Such a number loses its marks. The last two are as in 98 280 and India's 11,84,040.
GROUPED = "|".join(
    (
        *map(_in_thousands, (",", "[.]", " ", "'")),
        f"-?{IN_THOUSANDS}",
        "-?[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}",
    )
)
GROUP_MARKS = "[,. ']"
_FEW_DIGITS = "-?0*[1-9][0-9]{0,2}"
# The first of these to match the whole text says why it is refused.
REFUSALS = (
    ("", NO_NUMBER),
    (f".{{{MAX_LENGTH + 1},}}", UNREADABLE),
    (
        f"{_FEW_DIGITS},[0-9]{{3}}",
        say(
            "That comma could mean thousands or decimals. "
            "Leave it out of a whole number, like 2500, and use a point for a decimal, like 2.5."
        ),
    ),
    (
        f"{_FEW_DIGITS}(?:[ ,.'][0-9]{{3}}/.*|/[0-9]{{1,3}}[ ,.'][0-9]{{3}})",
        say("Type a fraction with only digits above and below the line, like 2500/9000."),
    ),
    ("-?[0-9 ]+/0+%?", say("A fraction cannot have 0 below the line. Type one like 2/9.")),
)
# One more refusal, which depends on a question's solution but not on how near an answer is.
Doubt = tuple[str, str]
# Where the answer runs into thousands, a point is as doubtful as a comma.
POINT_IN_THOUSANDS = (
    f"{_FEW_DIGITS}[.][0-9]{{3}}",
    say(
        "That point could mean thousands or decimals. "
        "Leave it out of a whole number, like 2500, and add a 0 to a decimal, like 2.1250."
    ),
)
# Asked "What percentage?", pupils and authors alike write 25 as readily as 25%.
PERCENT_LEFT_OUT = (
    "0*(?:(?:[2-9]|[1-9][0-9]|100)(?:[.,][0-9]+| [0-9]+/[0-9]+)?|1[.,]0*[1-9][0-9]*)",
    say("Is that a percentage? Then add the % sign, like 15%."),
)
PERCENT_NOT_WANTED = (
    "0*(?:[0-9]{1,2}(?:[.,][0-9]+| [0-9]+/[0-9]+)?|100)%",
    say("Type this answer without the % sign."),
)
# A sign; a mixed number's whole part, top and bottom, or else digits and decimals; and a %.
NUMBER = "(-?)(?:(?:([0-9]+) )?([0-9]+)/([0-9]+)|([0-9]+)(?:[.,]([0-9]+))?)(%?)"


def read_fraction(typed: str, doubt: Doubt | None = None) -> tuple[Fraction, str]:
    """The value, and its spelling: as it was typed but tidied, or a whole number's digits."""
    text = tidy(typed)
    if len(text) > MAX_TYPED:
        raise NotationError(UNREADABLE)
    return in_any_words(partial(_read, text, [doubt] if doubt else []), text)


def _read(text: str, doubts: list[Doubt], words: NumberWords) -> tuple[Fraction, str]:
    for pattern, replacement in rewrites(words):
        text = re.sub(pattern, replacement, text)
    if re.fullmatch(GROUPED, text):
        text = re.sub(GROUP_MARKS, "", text)
    for pattern, advice in (*REFUSALS, *doubts):
        if re.fullmatch(pattern, text):
            raise NotationError(advice)
    if not (found := re.fullmatch(NUMBER, text)):
        raise NotationError(UNREADABLE)
    sign, whole, top, bottom, digits, decimals, percent = found.groups("")
    if bottom:
        value = int(whole or 0) + Fraction(int(top), int(bottom))
    else:
        value = Fraction(int(digits + decimals), 10 ** len(decimals))
    value *= Fraction(-1 if sign else 1, 100 if percent else 1)
    # The spelling is stored, so it must not be one that would be doubted when it is read again.
    as_digits = value.denominator == 1 and not any(re.fullmatch(p, str(value)) for p, _ in doubts)
    return value, str(value) if as_digits else text.replace(",", ".")
