"""From an LMS's download and export to the file that is uploaded to it."""

import csv
import io
import pickle
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook
from support.carriers import workbook, zipped
from support.learners import practise
from support.pseudo import english_in

import domino_widgets as dw
from domino_widgets.cli import main

# In each export, {0} is Ana's mark and {1} is Bo's. Cy sends nothing.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Week 1 (77),Week 10 (78),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,,10.00,5.00,(read only)
"Ruiz, Ana",17,007,aruiz,Maths,"Two\r\nlines, ""quoted""  ",{0},4.50,90.00
"Li, Bo",18,008,bli,Maths,=1+1,{1},EX,
"Wu, Cy",19,009,cwu,Maths,,,,
"Student, Test",20,,4c96f8dbf950,Maths,,,,
"""
MOODLE = """\
"First name","Last name","ID number","Email address","Assignment: Week 1 (Real)",\
"Assignment: Week 1 (Percentage)","Course total (Real)","Last downloaded from this course"
Ana,Ruiz,007,ana@example.org,{0},-,-,1772529300
Bo,Li,,bo@example.org,{1},-,-,1772529300
Cy,Wu,009,cy@example.org,-,-,-,1772529300
"""
WORKSHEET = """\
\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)"
"Participant 1","Ana Ruiz","Submitted for grading",{0},100.00,-
"Participant 2","Bo Li","Submitted for grading",{1},100.00,-
"Participant 3","Cy Wu","No submission",,100.00,-
"""
SPANISH_WORKSHEET = """\
Identificador,"Nombre completo",Calificación,"Calificación máxima"
"Participante 1","Ana Ruiz",{0},"10,00"
"Participante 2","Bo Li",{1},"10,00"
"Participante 3","Cy Wu",,"10,00"
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,\
Week 1 Points Grade <Numeric MaxPoints:7.5 Weight:10>,\
Week 1 Text Grade <Text>,End-of-Line Indicator\r
#007,#aruiz,Ruiz,Ana,{0},,#\r
#008,#bli,Li,Bo,{1},,#\r
#009,#cwu,Wu,Cy,,,#\r
"""
IN_CANVAS = "ruizana_17_90210_week1.json", "libo_LATE_18_90211_week1.json"
IN_MOODLE = "Ana Ruiz_1_assignsubmission_file/w.json", "Bo Li_2_assignsubmission_file/w.json"
IN_BRIGHTSPACE = (
    "44101-90217 - Ana Ruiz - Mar 3, 2026 915 AM/week1.json",
    "44102-90217 - Bo Li - Mar 3, 2026 1102 AM/week1.json",
)
QUIZ = """\
format = 1
title = "Week 1"
mode = "test"
hand_in = true
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    questions = (f'[[question]]\nprompt = "{n} + 0?"\nsolution = {n}\n' for n in (1, 2, 3))
    Path("week1.toml").write_text(QUIZ + "".join(questions), encoding="utf-8")


def sit(name, right, file=None, **changes):
    quiz = dw.Quiz.load("week1.toml", name=name, **changes)
    for number in range(1, right + 1):
        quiz.submit(number, number)
    quiz.hand_in(f"in/{file or name + '.json'}")


def marked(export=CANVAS, cells=("", ""), **options):
    data = export.format(*cells).encode() if isinstance(export, str) else export
    Path("export.csv").write_bytes(data)
    return dw.gradebook("in", "week1.toml", "export.csv", **options)


def uploaded():
    return Path("upload.csv").read_bytes().decode()


def reasons(upload):
    return {each["name"]: each["reason"] for each in upload.left}


@pytest.fixture
def both():
    sit("Ana Ruiz", 3)
    sit("Bo Li", 2)


@pytest.mark.parametrize(
    ("export", "files", "blank", "options", "marks"),
    [
        (CANVAS, IN_CANVAS, "", ["Week 1"], ("10", "6.67")),
        (MOODLE, IN_MOODLE, "-", ["Week 1"], ("3", "2")),
        (MOODLE, IN_MOODLE, "-", ["Assignment: W", "--out-of", "100"], ("100", "66.67")),
        (WORKSHEET, IN_MOODLE, "", ["Grade"], ("100", "66.67")),
        (SPANISH_WORKSHEET, IN_MOODLE, "", ["calificación"], ("10", '"6,67"')),
        (BRIGHTSPACE, IN_BRIGHTSPACE, "", ["Week 1"], ("7.5", "5")),
    ],
    ids=["Canvas", "Moodle", "Moodle out of 100", "worksheet", "Spanish worksheet", "Brightspace"],
)
def test_from_the_download_to_the_upload(both, capsys, export, files, blank, options, marks):
    work = (Path(f"in/{name}.json").read_bytes() for name in ("Ana Ruiz", "Bo Li"))
    Path("in.zip").write_bytes(zipped(dict(zip(files, work, strict=True))))
    Path("export.csv").write_bytes(before := export.format(blank, blank).encode())
    command = "gradebook in.zip --quiz week1.toml --roster export.csv --to-lms upload.csv --column"
    assert main([*command.split(), *options]) == 0
    assert uploaded() == export.format(*marks)
    assert Path("export.csv").read_bytes() == before
    shown = capsys.readouterr().out.partition("Wrote upload.csv, with 2 of 3 filled in")[2]
    assert "Cy" in shown and "there is no mark" in shown
    assert "Ana" not in shown
    assert ("states no maximum, so check that it is 3" in shown) == (marks == ("3", "2"))


@pytest.mark.parametrize(
    ("export", "place", "marks"), [(MOODLE, 4, [3, 2]), (BRIGHTSPACE, 4, [7.5, 5])], ids=["M", "B"]
)
def test_an_excel_export_comes_back_as_csv_or_as_a_workbook(both, export, place, marks):
    rows = list(csv.reader(io.StringIO(export.format("-", "-"))))
    book = marked(workbook(Grades=rows))
    rows[1][place], rows[2][place] = marks
    book.to_lms("upload.csv", "Week 1")
    assert list(csv.reader(io.StringIO(uploaded()))) == [[*map(str, row)] for row in rows]
    sheet = load_workbook(book.to_lms("upload.xlsx", "Week 1"))["Grades"]
    assert [[cell or "" for cell in row] for row in sheet.values] == rows


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_that_excel_saved_again_keeps_its_separator_and_decimal_comma(both, encoding):
    export = "Student;ID;Section;Week 1 (7)\r\nPoints Possible;;;10,00\r\n\r\n"
    export += "Ruiz, Ana;1;Año 7{0}\r\nLi, Bo;2;Año 7;{1}"
    marked(f"sep=;\r\n{export}".format("", "").encode(encoding)).to_lms("upload.csv", "Week")
    assert uploaded() == "\ufeff" + export.format(";10", "6,67")


def test_a_mark_in_the_cell_is_replaced_and_told_but_never_erased():
    sit("Ana Ruiz", 3)
    upload = marked(cells=("4.00", "8.00")).to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("10", "8.00")
    assert upload.filled == [{"name": "Ruiz, Ana", "mark": 10, "was": "4.00", "flags": ""}]
    assert [(each["name"], each["was"]) for each in upload.left] == [
        ("Li, Bo", "8.00"),
        ("Wu, Cy", ""),
    ]
    assert "4.00" in str(upload) and "4.00" in upload._repr_html_()
    assert "Ana" not in str(marked(cells=("10.00", "")).to_lms("upload.csv", "Week 1"))


def test_an_excused_pupil_stays_excused(both):
    upload = marked(cells=("EX", "N/A")).to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("EX", "N/A")
    assert reasons(upload)["Ruiz, Ana"] == "the cell holds something other than a number"


def test_no_right_answer_is_a_mark_of_zero_and_a_loose_name_is_filled_in_and_told():
    sit("Aña Ruiz", 0)
    upload = marked().to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("0", "")
    assert "Aña Ruiz" in str(upload)


def test_work_that_a_classmate_sent_waits_until_the_teacher_says_whose_it_is():
    sit("Ana Ruiz", 2, IN_BRIGHTSPACE[1])
    book = marked(BRIGHTSPACE)
    assert "sent by Bo Li" in book.rows[0]["flags"]
    assert reasons(book.to_lms("upload.csv", "Week 1"))["Ana Ruiz"].endswith("someone else's")
    assert uploaded() == BRIGHTSPACE.format("", "")
    for pupil, marks in (("Ana Ruiz", ("5", "")), ("Bo Li", ("", "5"))):
        marked(BRIGHTSPACE, aliases={IN_BRIGHTSPACE[1]: pupil}).to_lms("upload.csv", "Week 1")
        assert uploaded() == BRIGHTSPACE.format(*marks)


def test_one_sitting_under_two_names_counts_for_neither():
    quiz = dw.Quiz.load("week1.toml", name="Ana Ruiz")
    quiz.submit(1, 1)
    quiz.hand_in("in/1.json")
    quiz.correct_name("Bo Li")
    quiz.hand_in("in/2.json")
    assert marked().to_lms("upload.csv", "Week 1").filled == []
    marked(aliases={"2.json": "Bo Li"}).to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("", "3.33")


@pytest.mark.parametrize("change", [{"title": "Week 2"}, {"mode": "practice"}])
def test_work_that_is_not_what_was_set_is_left_out(change):
    sit("Ana Ruiz", 3, **change)
    sit("Bo Li", 3)
    assert "Ruiz, Ana" in reasons(marked().to_lms("upload.csv", "Week 1"))
    assert uploaded() == CANVAS.format("", "10")


def test_a_name_that_the_export_lacks_is_told():
    sit("Annie", 3)
    assert reasons(marked().to_lms("upload.csv", "Week 1"))["Annie"].endswith("row for this name")
    marked(aliases={"Annie": "Ana Ruiz"}).to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("10", "")


@pytest.mark.parametrize("namesake", ["Ruiz, Ana", "RUIZ, ANA"])
def test_two_pupils_with_one_name_get_nothing_until_they_are_told_apart(namesake):
    sit("Ana Ruiz", 3, "1.json")
    sit("Ana Ruiz", 2, "2.json")
    twins = CANVAS.replace("Li, Bo", namesake)
    assert marked(twins).to_lms("upload.csv", "Week 1").filled == []
    Path("upload.csv").unlink()
    apart = CANVAS.replace("Li, Bo", "Ruiz 2, Ana")
    marked(apart, aliases={"2.json": "Ruiz 2, Ana"}).to_lms("upload.csv", "Week 1")
    assert uploaded() == apart.format("10", "6.67")


def test_practice_is_marked_by_the_rules_learnt_unless_it_is_on_other_rules():
    for name, topic in (("Ana Ruiz", "new-end"), ("Bo Li", "new-end"), ("Cy Wu", "who-leads")):
        practice = dw.Practice(f"draw/{topic}", hand_in=True, name=name, seed=1, title="Rules")
        practise(practice, 6 if name == "Ana Ruiz" else 1)
        practice.hand_in(f"in/{name}.json")
    Path("export.csv").write_bytes(CANVAS.format("", "").encode())
    dw.gradebook("in", roster="export.csv").to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("10", "0")


def test_headings_in_capitals_and_a_comma_in_another_column_change_no_mark(both):
    export = MOODLE.upper().replace("007", '"1,2"')
    marked(export).to_lms("upload.csv", "Week 1", out_of=10)
    assert uploaded() == export.format("10", "6.67")


def test_a_canvas_assignment_with_no_points_takes_the_score_as_it_is(both):
    export = CANVAS.replace("10.00", "0.00")
    marked(export).to_lms("upload.csv", "Week 1")
    assert uploaded() == export.format("3", "2")


@pytest.mark.parametrize(
    ("export", "column", "options", "message"),
    [
        (CANVAS, "Week", {}, r"could be any of 'Week 1 \(77\)', 'Week 10 \(78\)'"),
        (CANVAS, "Quiz", {}, r"no column 'Quiz' for marks. Choose from 'Week 1 \(77\)', 'Week 10"),
        (CANVAS.replace("Week 1 ", "Quiz "), "Week 1", {}, "no column 'Week 1'"),
        (CANVAS, "Current Score", {}, "no column 'Current Score'"),
        (CANVAS, "ID", {}, "no column 'ID'"),
        (CANVAS, " ", {}, "column is a heading"),
        (CANVAS, "Week 1", {"out_of": 20}, "is out of 10.00, not 20"),
        (MOODLE, "Assignment: Week 1 (Percentage)", {}, r"Choose from '[^']*\(Real\)'\.$"),
        (MOODLE, "Week 1", {"out_of": 0}, "out_of is the column's maximum"),
        (WORKSHEET.replace("100.00", "many"), "Grade", {}, "The maximum of 'Grade' is 'many'"),
        (BRIGHTSPACE.replace("MaxPoints", "Most"), "Week 1", {}, "headings are .*Most:7.5"),
        ("Name,Week 1\nAna Ruiz,", "Week 1", {}, "not a Canvas.* headings are 'Name', 'Week 1'"),
        ("Ana Ruiz\nBo Li", "Week 1", {}, "It has no headings"),
    ],
    ids=lambda value: "export" if isinstance(value, str) and "\n" in value else None,
)
def test_refusals_name_the_headings(both, export, column, options, message):
    with pytest.raises(dw.SetupError, match=message):
        marked(export).to_lms("upload.csv", column, **options)
    assert not Path("upload.csv").exists()


def test_the_export_must_be_given_and_is_never_written_over(both, capsys):
    for roster in (None, ["Ana Ruiz"]):
        with pytest.raises(dw.SetupError, match="give that file as roster"):
            dw.gradebook("in", "week1.toml", roster).to_lms("upload.csv", "Week 1")
    book = marked()
    with pytest.raises(dw.SetupError, match="would overwrite"):
        book.to_lms("in/../export.csv", "Week 1")
    with pytest.raises(dw.SetupError, match=r"end the name with \.csv"):
        book.to_lms("upload.xlsx", "Week 1")
    assert Path("export.csv").read_bytes() == CANVAS.format("", "").encode()
    assert main(["gradebook", "in", "--to-lms", "upload.csv"]) == 1
    assert "--column" in capsys.readouterr().err


def test_a_kept_gradebook_fills_in_the_export_as_it_was_marked(both):
    book = pickle.loads(pickle.dumps(marked()))
    shutil.copy("week1.toml", "export.csv")
    book.to_lms("upload.csv", "Week 1")
    assert uploaded() == CANVAS.format("10", "6.67")


def test_the_report_is_in_the_gradebooks_language(pseudo):
    sit("Аня Ли", 3)
    sit("Жора", 3)
    export = "Student,ID,Section,Один (7)\nАня Ли,1,,1\nВера Юн,2,,\nГлеб Ан,3,,н"
    upload = marked(export, language=pseudo).to_lms("1.csv", "Один")
    assert len(upload.left) == 3
    assert not english_in(
        [text.replace(".csv", "") for text in (str(upload), upload._repr_html_())]
    )


def test_a_question_left_out_of_every_total_does_not_move_the_scale(both):
    quiz = Path("week1.toml")
    quiz.write_text(quiz.read_text("utf-8").replace("3 + 0?", "1 + 2?"), encoding="utf-8")
    book = marked(MOODLE, ("-", "-"))
    assert [row["out of"] for row in book.rows] == [2, 2, None]
    assert book.to_lms("upload.csv", "Week 1").out_of == 3
    assert uploaded() == MOODLE.format("3", "3")


def test_a_second_column_never_erases_the_first(both):
    book = marked()
    book.to_lms("upload.csv", "Week 1")
    with pytest.raises(dw.SetupError, match=r"export.csv outside the column 'Week 10.*be lost"):
        book.to_lms("upload.csv", "Week 10")
    assert uploaded() == CANVAS.format("10", "6.67")
    dw.gradebook("in", "week1.toml", "upload.csv").to_lms("both.csv", "Week 10")
    assert Path("both.csv").read_bytes().decode() == uploaded().replace("4.50", "5")


@pytest.mark.parametrize(
    ("given", "names", "options"),
    [
        ([], "Ana Ruiz\nBo Li", {"--quiz"}),
        (["--quiz", "week2.toml"], "Cy Wu", {"--quiz"}),
        (["--quiz", "week1.toml"], "Ana Ruiz\nBo Li", set()),
        (["--quiz", "week1.toml"], "Ana Ruiz\nCy Wu", {"--alias"}),
        (["--quiz", "week1.toml"], "Cy Wu", {"--alias", "--name-column"}),
    ],
)
def test_the_command_names_only_the_options_that_would_help(both, capsys, given, names, options):
    other = Path("week1.toml").read_text("utf-8").replace("Week 1", "Week 2")
    Path("week2.toml").write_text(other, encoding="utf-8")
    Path("class.csv").write_text(names, encoding="utf-8")
    main(["gradebook", "in", "--roster", "class.csv", *given])
    told = capsys.readouterr().err
    assert {word for word in told.split() if word.startswith("--")} == options
    assert ("work on 'Week 1' was set aside" in told) == ("week2.toml" in given)
