"""A question on fractions, for tools that take only decimals."""

from fractions import Fraction
from typing import NamedTuple

from ...cards.exact import as_decimal, places_for
from ...cards.fraction_form import FractionForm
from ...cards.fractions import read_fraction
from ...core.phrases import Phrasebook, joined

say = Phrasebook(__file__)

# Canvas's Classic Quizzes round a typed number to this many places before they mark it.
_CANVAS_PLACES = 4


class Span(NamedTuple):
    """The numbers that are no further than `margin` from `middle`."""

    middle: Fraction
    margin: Fraction

    @property
    def ends(self) -> tuple[Fraction, Fraction]:
        return self.middle - self.margin, self.middle + self.margin


def span_of(answer: str, form: FractionForm | None) -> Span:
    if not form:
        return Span(Fraction(answer), Fraction(0))
    value = form.value if answer == form.solving else read_fraction(answer)[0]
    return Span(value, form.tolerance)


def decimal_span(answer: str, form: FractionForm | None) -> Span:
    """Widened where it must be, to hold the answer as the learner is told to round it."""
    span = span_of(answer, form)
    if not form or form.tolerance or round(span.middle, _places(form)) == span.middle:
        return span
    return Span(span.middle, Fraction(1, 2 * 10 ** _places(form)))


def decimal_instruction(form: FractionForm) -> str:
    return _ask_for_a_decimal(form.tolerance, _places(form))


def canvas_span(answer: str, form: FractionForm | None) -> Span:
    """Widened where it must be, to hold every right answer once Canvas has rounded it."""
    span = Span(*(each * _canvas_factor(form) for each in span_of(answer, form)))
    if all(round(end, _CANVAS_PLACES) == end for end in span.ends):
        return span
    return Span(span.middle, span.margin + Fraction(1, 2 * 10**_CANVAS_PLACES))


def canvas_instruction(form: FractionForm) -> str:
    factor = _canvas_factor(form)
    asked = _ask_for_a_decimal(form.tolerance * factor, _CANVAS_PLACES)
    if factor == 1:
        return asked
    return joined([say("Multiply your answer by {factor}.", factor=str(factor)), asked])


def _canvas_factor(form: FractionForm | None) -> int:
    """A chance that Canvas could not tell from 0 is asked for as a number from 1 to 10."""
    if not form or not form.value or round(form.value, _CANVAS_PLACES):
        return 1
    return int(10 ** places_for(abs(form.value)))


def _ask_for_a_decimal(tolerance: Fraction, places: int) -> str:
    if tolerance:
        return say(
            "Type a decimal. It may be off by up to {tolerance}.",
            tolerance=as_decimal(tolerance, 6),
        )
    return say(
        "Type a decimal. If it has more than {places} decimal places, round it to {places}.",
        places=places,
    )


def instruction_without_percent(form: FractionForm) -> str:
    if form.tolerance:
        return say(
            "Type a fraction or a decimal. It may be off by up to {tolerance}.",
            tolerance=as_decimal(form.tolerance, 6),
        )
    return say("Type a fraction or a decimal. Do not round.")


def _places(form: FractionForm) -> int:
    """Enough for three significant digits, so that 0 does not pass for a small chance."""
    return max(_CANVAS_PLACES, places_for(abs(form.value) / 100) if form.value else 0)
