"""Numbers and tiles are read however they are typed, and choices stay apart."""

import sys
import unicodedata

import pytest

import domino_widgets as dw

ROUND = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"])
NUMBER = dw.Question("Pips?", 94)


def test_the_digits_of_every_script_are_read():
    zeros = [code for code in range(sys.maxunicode) if unicodedata.decimal(chr(code), 1) == 0]
    for zero in zeros:
        assert NUMBER.check(chr(zero + 9) + chr(zero + 4)).correct, hex(zero)


@pytest.mark.parametrize(
    "typed",
    [
        *("٩٤٫٠", "٩٤،٠٠", "\u200f٩٤\u200e", "\u2067۹۴\u2069", "\u202b94\u202c", "\u061c+٩٤"),
        *("=94", "= 94", "=+94", "'94", "’94", '="94"', '"94"', "94.00", "94.000000", "94\t\r\n"),
    ],
)
def test_a_number_is_read_with_its_marks(typed):
    assert NUMBER.check(typed).correct


@pytest.mark.parametrize("typed", ["٩٤٫٥", "٩٤٬٠٠٠", "=90+4", "=", "(94)", "94%", "94,0000", "9/4"])
def test_a_doubtful_number_costs_no_attempt(typed):
    assert not NUMBER.check(typed).counted


def test_a_slash_makes_a_tile_wherever_tiles_are_read():
    assert dw.position("draw", line="5/4 4/4 4/2", hands=["5/5, 2/5", "6 / 6"], seed=1) == (
        dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"], seed=1)
    )
    assert str(dw.Move.parse("9/4 on 9/9")) == "4-9 on 9-9"
    assert str(dw.Move.parse("meld 1/6 2/6 3/6")) == "meld 1-6 2-6 3-6"
    assert dw.Puzzle(ROUND, "?", "2-5 left").check("5/2 left").correct
    assert dw.Question("?", "2-5 5-5", position=ROUND, pick=True).check("٥/٢، 5/5").correct
    assert dw.Question("?", "2-5", choices=["`2-5`", "`5-5`"]).check("5/2").correct


@pytest.mark.parametrize(
    "choices",
    [
        *(["1/2", "2/1"], ["3/4", "3-4"], ["٤", "4", "४"], ["٣-٤", "3-4"], ["94", "=94", "'94"]),
        *(["1", "1.0000"], ["می\u200cروم", "میروم"]),
    ],
)
def test_choices_that_differ_only_in_such_forms_stay_apart(choices):
    for solution in choices:
        card = dw.Question("Which?", solution, choices=choices)
        assert [each for each in choices if card.check(each).correct] == [solution]


def test_a_choice_is_matched_loosely_only_where_that_is_safe():
    assert dw.Question("?", 94, choices=[94, 49]).check("=٩٤").correct
    fractions = dw.Question("?", "1/2", choices=["1/2", "1-2"])
    assert fractions.check("١/٢").correct
    assert not fractions.check("2/1").counted
    assert fractions.reply((), "2|1").answer == "1-2"
