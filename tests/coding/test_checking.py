"""What a beginner is told when a function goes wrong, and a teacher's own exercises."""

import builtins
import itertools
import random
import subprocess
import sys
from fractions import Fraction

import pytest
from support.solutions import PIPS, function_in

import domino_widgets as dw


def right(hand):
    return sum(tile.pips for tile in hand)


def unwritten(hand):
    """A docstring is no answer."""


def not_implemented(hand):
    raise NotImplementedError


def forgets_return(hand):
    right(hand)


def prints(hand):
    print(right(hand))


def misspells(hand):
    return sum(tile.pip for tile in hand)


def returns_in_loop(hand):  # noqa: RET503
    for tile in hand:
        return tile.pips


def empties(hand):
    total = 0
    while hand:
        total += hand.pop().pips
    return total


def sorts(hand):
    hand.sort()
    return right(hand)


def recurses(hand):
    return recurses(hand)


def remembers(hand, seen=[]):  # noqa: B006
    seen += hand
    return right(seen)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (unwritten, ["unwritten is not written yet"]),
        (not_implemented, ["is not written yet"]),
        (forgets_return, ["returned nothing"]),
        (prints, ["`print` only shows", "It printed:\n    0"]),
        (misspells, ["tile.pip for tile in hand", "AttributeError", "is a tile, and not"]),
        (returns_in_loop, ["This is one that goes wrong", "Is `return` inside your loop?"]),
        (lambda hand: sum(tile.pips() for tile in hand), ["not `tile.pips()`"]),
        (lambda hand: hand.pips, ["has no pips", "is a list of tiles"]),
        (lambda hand: [tile.split("-") for tile in hand] or 0, ["`low, high = tile`"]),
        (lambda hand: sum(tile.low.pips for tile in hand), ["is a number"]),
        (lambda hand: "".pips, ["nothing of that name"]),
        (empties, ["changed what it was given", "hand: []"]),
        (sorts, ["changed what it was given"]),
        (recurses, ["calls itself"]),
        (remembers, ["gave another answer"]),
        (lambda hand: str(right(hand)), ["returned: '0'", "one number"]),
        (lambda hand: [right(hand)], ["one number"]),
        (lambda hand: bool(hand) and right(hand), ["returned: False", "one number"]),
        (lambda hand: itertools.count(), ["one number"]),
        (lambda hand: float("nan"), ["returned: nan"]),
        (lambda hand: 10**5000, ["returned: "]),
        (lambda: 0, ["def pips(hand):"]),
        (lambda hand: int(input("Pips? ")), ["called `input`"]),
        (lambda hand: sys.exit(), ["Leave a function with `return`"]),
        (lambda hand: Fraction("x"), ['Fraction("x")', "ValueError"]),
    ],
)
def test_a_beginners_slip_is_explained(function, words, capsys):
    exercise, before = dw.Exercise("draw/pips"), (builtins.input, sys.gettrace())
    result = exercise.check(function)
    assert not result
    assert [each for each in words if each not in str(result)] == [], str(result)
    assert "\n" not in repr(result)
    assert result._repr_html_()
    assert capsys.readouterr() == ("", "")
    assert (builtins.input, sys.gettrace()) == before
    assert exercise.check(right)


def test_swapped_arguments_are_named():
    result = dw.Exercise("draw/which-fit").check(lambda ends, hand: [t for t in hand if t.low])
    assert "wrong order. Write:\n    def which_fit(hand, ends):" in str(result)


def test_a_result_counts_the_cases_passed():
    exercise = dw.Exercise("draw/pips")
    results = map(exercise.check, [right, lambda hand: right(hand) if hand else 1, unwritten])
    assert [(each.passed, each.total) for each in results] == [(200, 200), (199, 200), (0, 200)]


def test_changing_a_result_does_not_change_the_cases():
    exercise = dw.Exercise("draw/which-fit")
    first, kept = exercise.check(lambda *_: []), str(exercise.check(lambda *_: []))
    first.case[0].clear()
    first.expected.clear()
    assert str(exercise.check(lambda *_: [])) == kept


@pytest.mark.parametrize(
    "body", ["while True: pass", "while True: print(hand)", "while True: yield from hand"]
)
def test_an_endless_function_is_stopped(body):
    result = dw.Exercise("draw/pips", seconds=0.05).check(function_in(f"def pips(hand):\n {body}"))
    assert not result
    assert "did not finish" in str(result)
    assert len(str(result)) < 1200


def test_an_interrupt_stops_the_check_and_names_the_case():
    def interrupted(hand):
        raise KeyboardInterrupt

    stdout = sys.stdout
    with pytest.raises(KeyboardInterrupt) as stop:
        dw.Exercise("draw/pips").check(interrupted)
    assert stop.value.__notes__ == ['It was working on interrupted(dw.Hand(""))']
    assert sys.stdout is stdout


def test_what_a_function_says_stays_text():
    def shouts(hand):
        print("<script>alert(1)</script>\x1b[2J")
        return "<img src=x onerror=alert(1)>"

    html = dw.Exercise("draw/pips").check(shouts)._repr_html_()
    assert "&lt;script&gt;" in html
    assert not any(each in html for each in ("<script", "<img src=x", "\x1b"))


def test_a_task_and_a_result_are_in_spanish():
    exercise = dw.Exercise("draw/pips", language="es")
    result = exercise.check(len)
    assert "Devuelve el número de pintas" in repr(exercise)
    assert "Cuenta las pintas" in str(result)
    assert "la respuesta correcta es 0" in repr(result)
    assert ' lang="es"' in result._repr_html_()
    assert "Tu función devolvió" in result._repr_html_()
    with pytest.raises(dw.SetupError, match=r"Quita los paréntesis.*check\(pips\)"):
        exercise.check(7)


def test_pytest_reports_the_failing_case(tmp_path):
    checks = "\n".join(
        f"def test_{name}():\n assert dw.Exercise('draw/pips').check({name})"
        for name in ("pips", "len")
    )
    (tmp_path / "test_it.py").write_text(f"import domino_widgets as dw\n{PIPS}\n{checks}")
    command = [sys.executable, "-X", "utf8", "-m", "pytest", "--disable-plugin-autoload"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "1 failed, 1 passed" in run.stdout
    assert 'len(dw.Hand("0-0")) gives 1, but the right answer is 0' in run.stdout


def doubles(hand):
    return sum(low == high for low, high in hand)


def dealt(seed):
    return [dw.deal("draw", seed=seed).hands[0]]


def own(task="Count the doubles.", **keywords):
    return dw.Exercise(task, **{"solution": doubles, "cases": dealt, "count": 20} | keywords)


def test_a_teachers_own_exercise():
    def skips_blanks(hand):
        return sum(low == high > 0 for low, high in hand)

    exercise = own(
        {"en": "Count the **doubles**.", "es": "Cuenta los dobles."},
        edge_cases=[[dw.tiles("0-0")]],
        mistakes={skips_blanks: {"en": "0-0 is one.", "es": "La 0-0 es uno."}},
        name="count_doubles",
        language="es",
    )
    assert "Cuenta los dobles." in str(exercise)
    assert "def count_doubles(hand):" in str(exercise)
    assert "en los 21 casos" in str(exercise.check(lambda hand: float(doubles(hand))))
    result = exercise.check(lambda hand: len([t for t in hand if t.is_double and t.low]))
    assert (result.case, result.expected, result.got) == ((dw.tiles("0-0"),), 1, 0)
    assert "La 0-0 es uno." in str(result)
    assert str(result).endswith('count_doubles(dw.tiles("0-0"))')


@pytest.mark.parametrize(
    ("solution", "same", "other"),
    [
        (max, lambda hand: str(max(hand)), min),
        (lambda h: tuple(max(h)), max, lambda h: tuple(max(h))[::-1]),
        (lambda h: h.pips / 7, lambda h: sum(t.pips / 7 for t in h), lambda h: h.pips // 7),
        (lambda h: sorted(h), lambda h: map(str, h), lambda h: h[::-1]),
        (lambda h: {t.low for t in h}, lambda h: [*{t.low for t in h}][::-1], lambda h: [0]),
        (lambda h: {"top": max(h)}, lambda h: {"top": tuple(max(h))}, lambda h: {"top": h[0]}),
        (lambda h: "6-6" in h, lambda h: h.count("6-6") > 0, lambda h: h.count("6-6")),
        (lambda h: doubles(h) or None, lambda h: doubles(h) or None, doubles),
    ],
)
def test_answers_are_compared_by_what_they_mean(solution, same, other):
    exercise = own(solution=lambda hand: solution(hand))
    assert exercise.check(same)
    assert not exercise.check(other)


def test_a_case_may_be_what_a_seat_sees():
    exercise = own(
        solution=lambda seen: seen.hand.pips,
        cases=lambda seed: [dw.deal("draw", seed=seed).seen_by(0)],
    )
    assert exercise.check(lambda seen: right(seen.hand))
    result = exercise.check(lambda seen: 0)
    assert str(result).endswith("f(*result.case)")
    assert "<img" in result._repr_html_()


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"cases": None}, "both solution= and cases="),
        ({"cases": [[1]]}, "cases must be a function"),
        ({"cases": lambda seed: dealt(seed)[0]}, "square brackets"),
        ({"cases": lambda seed: [1, 2]}, "too many"),
        ({"cases": lambda seed: 1 / 0}, "seed 1, with ZeroDivisionError"),
        ({"cases": lambda seed: dealt(1)}, "always returns"),
        ({"cases": lambda seed: dealt(None)}, "marks would change"),
        ({"cases": lambda seed: [dw.Hand(*dealt(seed))], "solution": empties}, "changed its"),
        ({"solution": forgets_return}, "has the answer None"),
        (
            {"solution": lambda hand: [*(n for n in itertools.count() if n < 0)], "seconds": 0.01},
            "over",
        ),
        ({"solution": misspells}, "AttributeError"),
        ({"solution": lambda hand: random.random()}, "use no chance"),
        ({"mistakes": {lambda hand: doubles(hand): "No."}}, "wrong answer in no case"),
        ({"mistakes": {"No.": len}}, "from each wrong function"),
        ({"edge_cases": [dw.tiles("0-0")]}, "square brackets"),
        ({"count": 10**6}, "count must be"),
        ({"count": 1}, "at least two"),
        ({"name": "two words"}, "name must be"),
        ({"seconds": float("nan")}, "seconds must be"),
        ({"task": " "}, "must not be empty"),
        ({"task": "draw/pip", "solution": None, "cases": None, "count": None}, "'draw/pips'\\?"),
    ],
)
def test_an_exercise_that_could_not_mark_fairly_is_refused(keywords, words):
    with pytest.raises(dw.SetupError, match=words):
        own(**keywords)
