"""Questions whose answer may be any number, and how near to the solution it must be."""

import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import ROUND_DOWN
from fractions import Fraction
from numbers import Rational
from typing import NamedTuple

from ..core.errors import NotationError, SetupError, located, quoted
from ..core.phrases import Phrasebook, joined
from ..core.text import as_text, tidy
from .answers import Answer, Form, Judged
from .exact import as_decimal, exactly, is_number, places_for
from .fractions import (
    MAX_LENGTH,
    PERCENT_LEFT_OUT,
    PERCENT_NOT_WANTED,
    POINT_IN_THOUSANDS,
    UNREADABLE,
    Doubt,
    read_fraction,
)
from .numbers import IN_THOUSANDS, read_number
from .prose import warn_author

say = Phrasebook(__file__)

# A page is sent the ends of each band in digits.
_MOST_BITS = 4000
# Each is said of every wrong answer that is spelt so, however far off, and gives nothing away.
_IF_ROUNDED = (
    ".*[.].*",
    say("Did you round? This question needs the exact number, which a fraction can give."),
)
_IF_A_SHARE = (".*[/%].*", say("This question asks for an amount, not a fraction or a percentage."))


class Band(NamedTuple):
    """The answers from `low` to `high` inclusive, which get the reply to `key`."""

    low: Fraction
    high: Fraction
    key: str


class FractionForm(Form):
    # As for whole numbers, so that a card stays itself when its key is corrected.
    name = "number"

    def __init__(self, solution: object, tolerance: object) -> None:
        with located("tolerance", SetupError):
            self.tolerance, margin = _tolerance(tolerance)
        with located("solution", SetupError):
            self.value, self.solving = self._written(solution)
        self.is_large = abs(self.value) >= 1000
        self._solution_as_written = _as_written(solution, self.solving)
        self._is_percentage = "%" in self.solving + self._solution_as_written
        self._is_share = self._is_percentage or abs(self.value) <= 1
        whole = self.value.denominator == 1 and not isinstance(solution, Fraction)
        self.is_count = whole and not self._is_share and (self.is_large or self.tolerance >= 1)
        self.instruction = self._instruction(margin)
        self._bands = [self._band(self.value, self.solving)]
        is_chance = 0 <= self.value <= 1 and wants_fractions(solution, (), None)
        if is_chance and self.tolerance >= max(self.value, 1 - self.value):
            warn_author(
                f"With a tolerance of {margin}, every answer from 0 to 1 is marked right for "
                f'{self._solution_as_written}. For one percentage point, write "1%".'
            )

    @property
    def bands(self) -> list[Band]:
        """The solution's, then each foreseen mistake's. The first to hold an answer decides."""
        right, *wrong = self._bands
        middles = [((low + high) / 2, key) for low, high, key in wrong if self.tolerance]
        return [right, *(Band(value, value, key) for value, key in middles), *wrong]

    @property
    def doubt(self) -> Doubt | None:
        """What could be misread here. An answer that the author has foreseen is never doubted."""
        if self.is_large:
            return POINT_IN_THOUSANDS
        if self._is_percentage and 0 <= self.value <= 1:
            pattern, advice = PERCENT_LEFT_OUT
        elif not self._is_percentage and 1 < self.value <= 100:
            pattern, advice = PERCENT_NOT_WANTED
        else:
            return None
        foreseen = "|".join(band.key.replace(".", "[.,]") for band in self._bands)
        return f"(?!(?:{foreseen})$){pattern}", advice

    @property
    def advice(self) -> list[tuple[str, str]]:
        """What is added to `otherwise`: the first whose pattern matches the answer's spelling."""
        if self.is_count:
            found = [_IF_A_SHARE]
        else:
            found = [PERCENT_LEFT_OUT] * self._is_share + [_IF_ROUNDED] * (not self.tolerance)
        return [(pattern, joined(["\n\n", words], "")) for pattern, words in found]

    def read(self, answer: object) -> Fraction:
        return self._given(answer)[0]

    def spelling(self, answer: Answer) -> str:
        return self.solving if answer == self.value else str(answer)

    def key(self, written: object) -> str:
        """Unless it is near enough to be right, the answer is also given a band."""
        value, text = self._written(written)
        if value == self.value:
            return self.solving
        text = self._undoubted(text)
        if abs(value - self.value) > self.tolerance:
            self._bands.append(self._band(value, text))
        return text

    def judge(self, answer: object, solution: Answer) -> Judged:
        value, text = self._given(answer)
        keys = [key for low, high, key in self.bands if low <= value <= high]
        advice = (words for pattern, words in self.advice if re.fullmatch(pattern, text))
        return Judged(text, self.solving in keys, keys, next(advice, ""))

    def is_rounding(self, spelling: str) -> bool:
        """Whether a decimal or percentage is the solution, to as many places as it has."""
        places = len(spelling.partition(".")[2].rstrip("%")) + 2 * spelling.endswith("%")
        error = abs(read_fraction(spelling)[0] - self.value)
        return places > 0 and "/" not in spelling and error <= Fraction(1, 2 * 10**places)

    def _instruction(self, margin: str) -> str:
        """It offers only the ways of writing that suit what is asked."""
        if self._is_share and self.tolerance:
            return say(
                "Give a fraction, a decimal or a percentage with its % sign. "
                "It may be off by up to {tolerance}.",
                tolerance=margin,
            )
        if self._is_share:
            return say("Give a fraction, a decimal or a percentage with its % sign. Do not round.")
        if self.tolerance:
            return say("Your answer may be off by up to {tolerance}.", tolerance=margin)
        return "" if self.is_count else say("Type a fraction or a decimal. Do not round.")

    def _band(self, value: Fraction, key: str) -> Band:
        return Band(value - self.tolerance, value + self.tolerance, key)

    def _given(self, answer: object) -> tuple[Fraction, str]:
        """Even a program's number is read from text, since that is what is saved and marked."""
        if is_number(answer):
            value = exactly(answer)[0]
            text = _typed(answer, value)
            answer = self._undoubted(text if _can_be_typed(text) else as_decimal(value))
        return read_fraction("" if answer is None else as_text(answer), self.doubt)

    def _written(self, number: object) -> tuple[Fraction, str]:
        """An author's number, and a way to type it or, within the tolerance, one near it."""
        if not is_number(number):
            return _from_text(number)
        value, sure = exactly(number)
        text = _typed(number, value)
        if not (sure and _can_be_typed(text)):
            if not self.tolerance:
                raise SetupError(
                    f"Nobody could type {quoted(number)} exactly. "
                    'Give a tolerance, or a fraction such as "1/3".'
                )
            text = as_decimal(round(value, places_for(self.tolerance) + 1), MAX_LENGTH)
        if not _can_be_typed(text) or value.denominator.bit_length() > _MOST_BITS:
            raise SetupError(f"{quoted(number)} has too many digits.")
        return value, read_fraction(text)[1]

    def _undoubted(self, text: str) -> str:
        """A program's 1.375 is a decimal, even where a learner's might mean thousands."""
        return text + "0" * bool(self.is_large and re.fullmatch(POINT_IN_THOUSANDS[0], text))


def wants_fractions(solution: object, mistakes: Iterable[object], tolerance: object) -> bool:
    """Whether a question is more than one about whole numbers of up to six digits."""
    if tolerance is not None or isinstance(solution, Fraction):
        return True
    if not all(map(_is_short_whole, (solution, *mistakes))):
        return True
    # A chance that was worked out may come to 0.0 or 1.0, and is asked like any other.
    return is_number(solution) and not isinstance(solution, Rational) and solution in (0, 1)


def _as_written(number: object, spelling: str) -> str:
    return spelling if is_number(number) else as_text(number).strip()


def _is_short_whole(written: object) -> bool:
    with suppress(NotationError):
        read_number(written)
        # An author who writes thousands apart is asking for a count, of any length.
        return not re.search(IN_THOUSANDS, tidy(as_text(written)))
    return False


def _typed(number: object, value: Fraction) -> str:
    """A float or Decimal stays a decimal, unless it stood for a fraction that has none."""
    if isinstance(number, Rational):
        return as_text(value)
    text = as_decimal(value, MAX_LENGTH)
    return text if Fraction(text) == value else as_text(value)


def _can_be_typed(text: str) -> bool:
    return len(text) <= MAX_LENGTH and text[-1].isdigit()


def _from_text(written: object) -> tuple[Fraction, str]:
    try:
        return read_fraction(as_text(written))
    except NotationError as error:
        if str(error) != UNREADABLE:
            raise
    raise NotationError(f"{quoted(written)} is not one whole number, fraction or decimal.")


def _tolerance(tolerance: object) -> tuple[Fraction, str]:
    if tolerance is None:
        return Fraction(0), ""
    if is_number(tolerance):
        value, sure = exactly(tolerance)
        # A learner is told no more than is allowed.
        text = _typed(tolerance, value) if sure else as_decimal(value, 3, ROUND_DOWN)
    else:
        value, text = _from_text(tolerance)
    if value < 0 or not _can_be_typed(text.rstrip("%")):
        raise SetupError(
            f"It must be 0 or more, and short enough to type, not {quoted(tolerance)}."
        )
    return value, text
