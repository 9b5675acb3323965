"""Quizzes in other tools' formats, read back the way each tool reads them."""

import base64
import json
import re
import zipfile
from xml.etree import ElementTree

import pytest

import domino_widgets as dw

NASTY = "<b>&amp; ]]> \x0b"
EVERY_TOPIC = dw.Quiz([*dw.topics(), dw.Question(NASTY, "a", choices=["a", NASTY])], seed=1)
BENT = dw.position("draw", line="3-4 4-6 6-0 0-2 2-4 4-5", hands=["1-5 2-2", "6-6"])
MOODLE_FRACTIONS = "0 -100 100 50 33.33333 25 20 16.66667 14.28571 12.5 11.11111 10"


def assert_marked_rightly(card, right, wrong):
    """`right` and `wrong` are the texts of the options that a format marks so."""
    right, wrong = ([re.sub("<[^>]*>", "", t) for t in texts] for texts in (right, wrong))
    if card.answered_by == "tiles":
        assert card.check(" ".join(right).replace("None of them", "none")).correct
    else:
        (only,) = right
        assert card.check(only).correct
        assert not any(card.check(text).correct for text in wrong)
        assert wrong or card.answered_by == "number"


def test_moodle(tmp_path):
    _, *questions = ElementTree.parse(EVERY_TOPIC.export(tmp_path / "quiz.xml")).getroot()
    for card, question in zip(EVERY_TOPIC.questions, questions, strict=True):
        answers = {a.findtext("text"): a.get("fraction") for a in question.iter("answer")}
        assert set(answers.values()) <= set(MOODLE_FRACTIONS.split())
        right = [text for text, fraction in answers.items() if float(fraction) > 0]
        assert sum(float(answers[text]) for text in right) == pytest.approx(100, abs=0.001)
        assert_marked_rightly(card, right, answers.keys() - right)
        assert all(answer.findtext("feedback/text") for answer in question.iter("answer"))
        if card.position:
            file = question.find("questiontext/file")
            assert f"@@PLUGINFILE@@/{file.get('name')}" in question.findtext("questiontext/text")
            assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("svg")
    assert "&lt;b&gt;" in questions[-1].findtext("questiontext/text")


def test_qti(tmp_path):
    archive = zipfile.ZipFile(EVERY_TOPIC.export(tmp_path / "quiz.zip"))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    files = [file.get("href") for file in manifest.iterfind(".//{*}file")]
    assert ["imsmanifest.xml", *files] == archive.namelist()
    items = ElementTree.fromstring(archive.read(files[0])).findall(".//{*}item")
    for card, item in zip(EVERY_TOPIC.questions, items, strict=True):
        labels = {
            label.get("ident"): label.findtext(".//{*}mattext")
            for label in item.iterfind(".//{*}render_choice/{*}response_label")
        }
        (rule,) = item.findall(".//{*}respcondition[{*}setvar]")
        refused = {each.text for each in rule.iterfind(".//{*}not/{*}varequal")}
        wanted = [each.text for each in rule.iterfind(".//{*}varequal") if each.text not in refused]
        right = [labels.pop(each, each) for each in wanted]
        assert_marked_rightly(card, right, labels.values())
        shown = {each.get("linkrefid") for each in item.iterfind(".//{*}displayfeedback")}
        assert shown == {each.get("ident") for each in item.iterfind("{*}itemfeedback")}
        pictures = re.findall('FILEBASE%24/([^"]+)', item.findtext(".//{*}mattext"))
        assert len(pictures) == bool(card.position)
        assert set(pictures) <= set(files)


def test_jupyterquiz(tmp_path):
    questions = json.loads(EVERY_TOPIC.export(tmp_path / "quiz.json").read_text())
    for card, question in zip(EVERY_TOPIC.questions, questions, strict=True):
        marks = {
            str(a.get("answer", a.get("value"))): a.get("correct") for a in question["answers"]
        }
        right = [text for text, correct in marks.items() if correct]
        assert_marked_rightly(card, right, marks.keys() - right)


def test_a_worksheet_keeps_its_answers_for_the_key(tmp_path):
    quiz = dw.Quiz("draw/blocked-score", count=2, seed=1, title="<i>Week")
    text = quiz.export(tmp_path / "sheet.html").read_text(encoding="utf-8")
    sheet, key = text.split('<section id="key">')
    assert (sheet.count("<img"), "<i>" in text) == (2, False)
    for card in quiz.questions:
        assert f"<b>{card.solution}</b>" in key
        assert f"= {card.solution}" not in sheet


def test_what_a_format_cannot_ask_is_refused_and_the_old_file_stays(tmp_path):
    (file := tmp_path / "quiz.xml").write_text("old")
    with pytest.raises(dw.SetupError, match="Question 4: It takes several moves"):
        dw.Quiz(dw.Lesson("draw").steps).export(file)
    assert file.read_text() == "old"


def test_an_explanation_is_given_once(tmp_path):
    cards = [
        dw.Question("How many?", 3, explanation="Because-1."),
        dw.Question("Which?", "a", choices=["a", "b"], explanation="Because-2."),
        dw.Question("Pick.", "1-5 2-2", position=BENT, pick=True, explanation="Because-3."),
    ]
    for suffix in (".xml", ".zip", ".json", ".html"):
        file = dw.Quiz(cards).export(tmp_path / f"quiz{suffix}")
        data = file.read_bytes()
        if suffix == ".zip":
            archive = zipfile.ZipFile(file)
            data = archive.read(archive.namelist()[1])
        assert re.findall(rb"Because-(\d)", data) == [b"1", b"2", b"3"], suffix


@pytest.mark.slow
def test_other_tools_speak_of_no_button(tmp_path):
    for name in ("quiz.xml", "quiz.json", "sheet.html"):
        text = EVERY_TOPIC.export(tmp_path / name).read_text(encoding="utf-8")
        assert not re.findall(r"(?i)\b(?:press |click |try again|try another|pick them)", text)


def test_a_picture_names_the_ends_that_the_listed_moves_name(tmp_path):
    quiz = dw.Quiz([dw.Puzzle(BENT, "Play.", accept="1-5 right")])
    sheet = quiz.export(tmp_path / "sheet.html").read_text(encoding="utf-8")
    bank = quiz.export(tmp_path / "quiz.xml").read_text(encoding="utf-8")
    for text, pattern in ((sheet, 'base64,([^"]+)'), (bank, '"base64">([^<]+)')):
        picture = base64.b64decode(re.search(pattern, text)[1]).decode()
        assert re.findall(">(left|right)<", picture) == ["left", "right"]
