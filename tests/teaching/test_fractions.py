"""Fractions, decimals and large counts: how they are read, marked and stored."""

import math
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import load_workbook
from support.screens import screen

import domino_widgets as dw

SAMPLE = Path(__file__).parent.parent / "samples" / "lesson-1-maths.toml"
THREE_EIGHTHS = dw.Question("Chance?", Fraction(3, 8))
HANDS = dw.Question("How many hands?", math.comb(28, 7))


@pytest.mark.parametrize(
    "typed",
    [
        *("3/8", "6/16", "3 / 8", "0.375", ".375", "0,375", ",375", "37.5%", "37,5 %", "⅜", "3⁄8"),
        *(
            "٣/٨",
            "٣٧٫٥٪",
            "%37,5",
            "३/८",
            "３／８",
            "=3/8",
            "'3/8",
            "+0.3750",
            "3 out of 8",
            "3 in 8",
            "3/8.",
        ),
        *("37 1/2%", "37½ per cent", "375,000/1,000,000", 0.375, Decimal("0.375"), Fraction(3, 8)),
    ],
)
def test_a_fraction_is_read_as_people_type_it(typed):
    assert THREE_EIGHTHS.check(typed).correct


@pytest.mark.parametrize("typed", ["1 1/2", "1½", "1 ½", "3/2", "1,5", "150%", "1.500"])
def test_a_mixed_number_is_read_with_its_sign(typed):
    assert dw.Question("?", 1.5).check(typed).correct
    assert dw.Question("?", "-3/2").check(f"−{typed}").correct


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *((each, "That comma") for each in ("1,375", "1,000", "-12,500")),
        *((each, "only digits above") for each in ("1,000/3,000", "1 184/296", "3/1.000")),
        *((each, "0 below the line") for each in ("3/0", "1 1/00")),
        *((each, "not one number") for each in ("3/8/2", "3:8", "3-8", "0.3 75", "1e3", "½2")),
        *((each, "not one number") for each in ("1,184.040", "1.5/4", "9" * 61, "9" * 10**6, True)),
        *((each, "Type a number first") for each in ("", " ", None)),
        (math.nan, "not one whole number, fraction or decimal"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_doubtful_answer_costs_no_attempt(typed, advice):
    verdict = THREE_EIGHTHS.check(typed)
    assert not verdict.counted
    assert advice in verdict.feedback


def test_a_large_count_may_be_grouped():
    for typed in (1184040, "1184040", "1,184,040", "1.184.040", "1 184 040", "11,84,040"):
        assert HANDS.check(typed).correct, typed
    assert HANDS.check("1184041").counted
    estimate = dw.Question("About how many?", 98280, tolerance=100)
    assert estimate.check("98 300").correct
    assert [estimate.check(each).counted for each in ("98.280", "98,280", 98.281)] == [0, 0, 1]


@pytest.mark.parametrize("typed", ["98 280", "98\u202f280", "98'280", "98’280", "98 280 hands"])
@pytest.mark.parametrize("solution", [98280, "98 280"])
def test_a_short_count_may_be_grouped_too(solution, typed):
    card = dw.Question("How many?", solution)
    assert card.reply((), typed).answer == "98280"
    assert card.check(typed).correct
    assert not any(card.check(each).counted for each in ("9 8280", "982 80", "98,280", "98.280"))


@pytest.mark.parametrize(
    ("solution", "tolerance", "invited"),
    [
        (450, 2, False),
        (37.5, None, False),
        (6.5, 0.1, False),
        ("1/4", 0.01, True),
        ("150%", 0, True),
    ],
)
def test_a_percentage_is_invited_only_for_a_share(solution, tolerance, invited):
    assert ("percentage" in dw.Question("?", solution, tolerance=tolerance).instruction) == invited


@pytest.mark.parametrize("tolerance", [None, 0.005])
def test_a_chance_typed_without_its_sign_is_told_of_it_however_near(tolerance):
    card = dw.Question("Chance?", Fraction(1, 4), tolerance=tolerance)
    assert "with its % sign" in card.instruction
    assert card.check("25") == card.check("80") == card.check("33,3")
    assert "add the % sign" in card.check("25").feedback
    assert "sign" not in card.check("0.3").feedback


@pytest.mark.parametrize(
    ("solution", "value", "shown"),
    [
        (0.1, Fraction(1, 10), "0.1"),
        (0.1 + 0.2, Fraction(3, 10), "0.3"),
        (1 / 3, Fraction(1, 3), "1/3"),
        (1 - (3 / 4) ** 2 / 7, Fraction(103, 112), "103/112"),
        (1e-7, Fraction(1, 10**7), "0.0000001"),
        (Decimal("2.50"), Fraction(5, 2), "2.5"),
        (Decimal(2) / 3, Fraction(2, 3), "2/3"),
        ("7/28", Fraction(1, 4), "7/28"),
        ("12,5 %", Fraction(1, 8), "12.5%"),
        ("½", Fraction(1, 2), "1/2"),
    ],
)
def test_a_solution_means_what_its_author_meant(solution, value, shown):
    card = dw.Question("?", solution)
    assert (card.solution, card.explanation) == (value, f"The answer is {shown}.")
    assert card.check(solution).correct
    assert card.check(shown).correct


@pytest.mark.parametrize("solution", [math.pi, Fraction(27, 28) ** 30])
def test_a_solution_that_nobody_could_type_needs_a_tolerance(solution):
    with pytest.raises(dw.SetupError, match="solution: Nobody could type"):
        dw.Question("?", solution)
    card = dw.Question("?", solution, tolerance=0.01)
    assert card.explanation == f"The answer is {float(solution):.3f}."
    assert card.check(solution).correct


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"tolerance": -0.1}, "tolerance: It must be 0 or more"),
        ({"tolerance": math.inf}, "tolerance: inf is not"),
        ({"tolerance": True}, "tolerance: True is not"),
        ({"tolerance": 0.1, "choices": [0.5, 1]}, "not with choices"),
        ({"solution": "1,375"}, "solution: That comma"),
        ({"solution": 10**60}, "Nobody could type"),
        ({"solution": 10**5000, "tolerance": 1}, "solution: "),
        ({"solution": Decimal("1e999999999")}, "solution: "),
        ({"feedback": {"1/0": "No."}}, "feedback for '1/0': A fraction cannot"),
    ],
)
def test_a_bad_key_is_refused_by_name(keywords, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.Question("?", **{"solution": 0.5} | keywords)


@pytest.mark.filterwarnings("ignore:The feedback for")
def test_a_tolerance_is_inclusive_and_holds_for_foreseen_mistakes():
    feedback = {"1/7": "Sevenths.", 0.148: "Just so.", 0.251: "Never said."}
    card = dw.Question("?", Fraction(1, 4), tolerance=0.005, feedback=feedback, success="Yes!")
    said = {typed: card.check(typed).feedback.split()[0] for typed in (0.245, "25.5%", 0.251)}
    assert said == dict.fromkeys(said, "Yes!")
    assert not card.check("0.25500000000000000001").correct
    assert [card.check(each).feedback for each in ("14%", "0.146", "0.15")] == [
        *("Sevenths.", "Sevenths.", "Just so.")
    ]


def test_a_learner_is_told_a_tolerance_that_was_worked_out_briefly():
    assert dw.Question("?", 0.5, tolerance=math.sqrt(0.0015)).instruction.endswith("up to 0.0387.")


def test_advice_on_rounding_does_not_tell_how_near_an_answer_was():
    third = dw.Question("?", Fraction(1, 3))
    assert third.check("0.333") == third.check("0.917") == THREE_EIGHTHS.check("0.333")
    assert "Did you round?" in third.check("33.3%").feedback
    assert "Did you round?" not in third.check("1/4").feedback


@pytest.mark.parametrize("certain", [Fraction(1), 1.0, Decimal(1), "100%", "28/28"])
def test_a_chance_of_one_is_asked_like_any_other(certain):
    card = dw.Question("Chance?", certain)
    assert screen(dw.Quiz([card]))["deck"] == screen(dw.Quiz([THREE_EIGHTHS]))["deck"]
    assert card.check("7/7").correct
    assert card.check("0.5").counted


@pytest.mark.parametrize("whole", [1, "1", 94, 94.0, "94 points"])
def test_a_whole_number_is_asked_as_ever(whole):
    card = dw.Question("?", whole)
    assert type(card.solution) is int
    assert not any(card.check(each).counted for each in ("2/2", "100%", "0.5", "1234567"))
    assert screen(dw.Quiz([card]))["deck"]["card"]["face"].keys() == {
        *("title", "html", "form", "choices")
    }


def test_a_file_takes_fractions(tmp_path):
    note, chance, hands = dw.Lesson.load(SAMPLE).steps
    assert (note.has_mark, chance.solution, hands.solution) == (False, Fraction(1, 4), 1184040)
    assert chance.check("0.255").correct
    assert chance.check("3/4").feedback == "That is the chance of no double."
    file = tmp_path / "q.toml"
    file.write_text(SAMPLE.read_text().replace('"7/28"', "7/28"))
    with pytest.raises(dw.SetupError, match='between quotes, like "3/8"'):
        dw.Quiz.load(file)


@pytest.mark.parametrize("mode", ["practice", "test"])
@pytest.mark.filterwarnings("ignore:The feedback for")
def test_a_corrected_key_marks_the_same_hand_ins_again(tmp_path, mode):
    def quiz(solution, tolerance=None, **more):
        card = dw.Question("?", solution, tolerance=tolerance, feedback={"3/8": "Count again."})
        return dw.Quiz([card], mode=mode, hand_in=True, **more)

    for name, typed in {"A": "2/6", "B": "0,333", "C": "6/16", "D": "37.5%", "E": "100%"}.items():
        quiz("1/3", name=name, save=tmp_path / "save.json").submit(typed)
        quiz("1/3", name=name, save=tmp_path / "save.json").hand_in(
            tmp_path / "in" / f"{name}.json"
        )

    def right(*key):
        rows = dw.gradebook(tmp_path / "in", quiz=quiz(*key)).rows
        assert not any(row["flags"] for row in rows)
        return "".join(row["name"] for row in rows if row["score"])

    assert [right("1/3"), right("1/3", 0.001), right(0.375), right(1, 0)] == ["A", "AB", "CD", "E"]
    book = dw.gradebook(tmp_path / "in", quiz=quiz("1/3"))
    sheet = load_workbook(book.to_xlsx(tmp_path / "marks.xlsx"))["Misconceptions"]
    assert [cell.value for cell in sheet[2]] == ["Answered 3/8: Count again.", "?", 2]
    assert [row["name"] for row in book.holders if "Rounded" in row["misconception"]] == ["B"]
    whole = dw.Quiz([dw.Question("?", 1)], mode=mode, hand_in=True)
    rows = dw.gradebook(tmp_path / "in", quiz=whole).rows
    assert [row["name"] for row in rows if "cannot be read" in row["flags"]] == [*"ABCD"]


@pytest.mark.parametrize(("mode", "answers"), [("test", ["2", "1.5"]), ("practice", ["1.5", "2"])])
def test_an_answer_that_a_corrected_key_cannot_read_is_wrong(tmp_path, mode, answers):
    def quiz(key):
        return dw.Quiz([dw.Question("?", key)], mode=mode, hand_in=True, name="Ana")

    sat = quiz(1.25)
    for answer in answers:
        sat.submit(answer, 1)
    sat.hand_in(tmp_path / "a.json")
    (row,) = dw.gradebook(tmp_path, quiz(2)).rows
    assert (row["score"], row["flags"][:8]) == (0, "check Q1")


@pytest.mark.parametrize(
    ("solution", "typed"),
    [(1.25, "$1.25"), (1.25, "1,25 €"), (1.25, "£ 1.25"), (5, "$5"), (5, "5,00€")],
)
def test_a_price_is_read_with_its_sign(solution, typed):
    assert dw.Question("?", solution).check(typed).correct


@pytest.mark.parametrize(
    ("solution", "answers"),
    [
        ("1/4", ["1 in 4", "7 over 28", "1 in every 4", "1 chance in 4", "7 in 28 dominoes"]),
        ("1/4", ["1 de cada 4", "1 entre 4", "7 sobre 28"]),
        (7, ["7 dominoes", "7 Doubles", "7 hands", "7 dobles", "7 manos", "7 dominós"]),
        (1184040, ["1,184,040 hands", "1184040 manos"]),
    ],
)
def test_answers_are_read_as_people_say_them(solution, answers):
    question = dw.Question("How many?", solution)
    assert [each for each in answers if not question.check(each).correct] == []


def test_choices_that_count_different_things_stay_apart():
    question = dw.Question("Which?", "2 hands", choices=["2 doubles", "2 hands"])
    assert question.check("2 hands").correct and not question.check("2 doubles").correct


def test_a_tolerance_that_makes_every_chance_right_is_warned_of(recwarn):
    for solution, tolerance in (("25%", "1%"), ("25%", 0.7), (1, 1), (3.5, 5)):
        dw.Question("Chance?", solution, tolerance=tolerance)
    assert not recwarn
    for solution, tolerance in (("25%", 1), (0.25, 0.75), ("100%", 5)):
        with pytest.warns(UserWarning, match='every answer from 0 to 1.*"1%"') as caught:
            dw.Question("Chance?", solution, tolerance=tolerance)
        assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("solution", "key"),
    [("1/4", "1/4"), ("1/4", "2/8"), (0.25, "1/4"), ("7/7", "100%"), (7, "7.0")],
)
def test_feedback_for_the_solution_is_warned_of_and_not_shown(solution, key):
    with pytest.warns(UserWarning, match="give it as success"):
        card = dw.Question("?", solution, feedback={key: "No."})
    assert card.check(key).feedback.startswith("**Right.**")


@pytest.mark.parametrize(
    ("solution", "doubted", "advice"),
    [
        ("37.5%", ["37.5", "37,5", "37 1/2", "12", "100", "1.5"], "add the % sign"),
        ("100%", ["100", "50"], "add the % sign"),
        (37.5, ["37.5%", "37½ percent", "12%", "100%", "0%"], "without the % sign"),
    ],
)
def test_a_doubtful_per_cent_sign_costs_no_attempt_however_near(solution, doubted, advice):
    quiz = dw.Quiz([dw.Question("What percentage?", solution)])
    for typed in doubted:
        verdict = quiz.submit(typed)
        assert not verdict.counted and advice in verdict.feedback, typed
    assert quiz.submit(solution).correct and quiz.score == 1


def test_a_bare_number_is_marked_where_it_is_foreseen_or_could_be_a_chance():
    card = dw.Question("What percentage?", "25%", feedback={7: "That is a count."})
    assert card.check("7").feedback == "That is a count."
    assert card.check("0.25").correct
    assert all(card.check(typed).counted for typed in ("0", "1", "0.3", "3/2", "101"))


@pytest.mark.parametrize("wrong", ["200%", "4/2"])
def test_a_wrong_try_that_comes_to_a_doubtful_number_stays_wrong_when_marked(wrong, tmp_path):
    quiz = dw.Quiz([dw.Question("What percentage?", "25%")], hand_in=True, name="Ana")
    assert quiz.submit(wrong).counted and quiz.submit("25%").correct
    quiz.hand_in(tmp_path / "Ana.json")
    (row,) = dw.gradebook(tmp_path, quiz=quiz).rows
    assert (row["score"], row["flags"]) == (0, "")


def test_practice_that_a_corrected_key_cannot_read_is_flagged(tmp_path):
    def practice(sign):
        def share(seed):
            return dw.Question(f"{seed % 80 + 10} of 100, in per cent?", f"{seed % 80 + 10}{sign}")

        return dw.Practice(share, hand_in=True, name="Ana")

    sat = practice("")
    sat.submit(sat.question.solution)
    sat.hand_in(tmp_path / "a.json")
    assert "cannot be read" in dw.gradebook(tmp_path, practice("%")).rows[0]["flags"]
