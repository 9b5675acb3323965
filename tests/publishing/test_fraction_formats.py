"""Other tools' files mark a fraction by the rules that those tools have."""

import json
import zipfile
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import domino_widgets as dw


def moodle_accepts(quiz, folder, typed):
    answer = ElementTree.parse(quiz.export(folder / "q.xml")).find(".//answer[@fraction='100']")
    middle, margin = (Fraction(answer.findtext(tag)) for tag in ("text", "tolerance"))
    return abs(Fraction(typed) - middle) <= margin


def qti_accepts(quiz, folder, typed):
    with zipfile.ZipFile(quiz.export(folder / "q.zip")) as archive:
        item = ElementTree.fromstring(archive.read(archive.namelist()[1]))
    low, high = (Fraction(item.findtext(f".//{{*}}{tag}")) for tag in ("vargte", "varlte"))
    # Canvas rounds what is typed before it marks it.
    return low <= Fraction(Decimal(typed).quantize(Decimal("0.0001"), ROUND_HALF_UP)) <= high


def jupyterquiz_accepts(quiz, folder, typed):
    answer = json.loads(quiz.export(folder / "q.json").read_text())[0]["answers"][0]
    top, _, bottom = typed.partition("/")
    given = float(top) / float(bottom or 1)
    if "range" in answer:
        return answer["range"][0] <= given < answer["range"][1]
    return given == answer["value"]


@pytest.mark.parametrize("accepts", [moodle_accepts, qti_accepts, jupyterquiz_accepts])
def test_a_tolerance_is_carried_with_both_its_ends(tmp_path, accepts):
    quiz = dw.Quiz([dw.Question("?", "7/28", tolerance="0.5%")])
    tried = ["0.2449", "0.245", "0.25", "0.255", "0.2551"]
    assert [each for each in tried if accepts(quiz, tmp_path, each)] == tried[1:-1]


@pytest.mark.parametrize("accepts", [moodle_accepts, qti_accepts])
@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        ("1/3", "0.3333", "0.333"),
        ("2/3", "0.6667", "0.6666"),
        ("1/32", "0.0313", "0.0314"),
        ("3/8", "0.375", "0.3751"),
        (1184040, "1184040", "1184040.0001"),
    ],
)
def test_an_exact_answer_can_be_given_as_a_decimal(tmp_path, accepts, solution, right, wrong):
    quiz = dw.Quiz([dw.Question("?", solution)])
    assert accepts(quiz, tmp_path, right)
    assert not accepts(quiz, tmp_path, wrong)


@pytest.mark.parametrize(
    ("solution", "tolerance", "right", "wrong"),
    [
        (Fraction(1, 378), None, ["0.0026", "0.002646", "0.0026455026"], ["0.0025", "0.0027"]),
        (Fraction(-1, 378), None, ["-0.0026", "-0.002646"], ["0.0026", "-0.0027"]),
        (Fraction(1, 378), 0.000001, ["0.002645", "0.002646"], ["0.0025", "0.0027"]),
        (0.00125, None, ["0.00125", "0.0013"], ["0.0011", "0.0014"]),
        (Fraction(1, 3), 0.005, ["0.32834", "0.33833"], ["0.3282", "0.3384"]),
    ],
)
def test_a_right_answer_scores_after_canvas_rounds_it(tmp_path, solution, tolerance, right, wrong):
    quiz = dw.Quiz([dw.Question("?", solution, tolerance=tolerance)])
    assert [each for each in right + wrong if qti_accepts(quiz, tmp_path, each)] == right


def test_a_tiny_chance_scores_and_zero_does_not(tmp_path):
    quiz = dw.Quiz([dw.Question("?", "1/1184040")])
    assert moodle_accepts(quiz, tmp_path, "0.000000845")
    assert qti_accepts(quiz, tmp_path, "8.4457")
    assert not moodle_accepts(quiz, tmp_path, "0") and not qti_accepts(quiz, tmp_path, "0")
    with zipfile.ZipFile(tmp_path / "q.zip") as archive:
        assert b"Multiply your answer by 10000000. Type" in archive.read(archive.namelist()[1])


def test_each_format_says_how_to_answer_and_sets_the_maths(tmp_path):
    quiz = dw.Quiz([dw.Question("Find $p$.", "1/3"), dw.Question("?", 0.25, tolerance=0.005)])
    assert jupyterquiz_accepts(quiz, tmp_path, "2/6")
    assert not jupyterquiz_accepts(quiz, tmp_path, "0.3333")
    moodle = ElementTree.parse(quiz.export(tmp_path / "q.xml")).findtext(".//questiontext/text")
    assert "<mi>p</mi>" in moodle
    assert "round it to 4" in moodle
    sheet = quiz.export(tmp_path / "q.html").read_text()
    for words in ("<mi>p</mi>", "Do not round", "off by up to 0.005", "0.25 (from 0.245 to 0.255)"):
        assert words in sheet
