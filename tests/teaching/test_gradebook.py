import csv
import io
import os
import shutil
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest
from support.stored import edit

import domino_widgets as dw
from domino_widgets.cli import main

SAMPLES = Path(__file__).parent.parent / "samples"
SETTINGS = {"count": 3, "hand_in": True, "mode": "test", "variants": 4}
QUIZ = dw.Quiz("draw/blocked-score", **SETTINGS)


def sit(name, right, path=None):
    """The first `right` answers are right, and the rest forget to subtract."""
    quiz = dw.Quiz(QUIZ.deck, name=name)
    for number, card in enumerate(quiz.questions, 1):
        own = min(hand.pips for hand in card.position.hands)
        quiz.submit(card.solution + own * (number > right), number)
    return quiz.hand_in(path)


def summary(book):
    return {row["name"]: (row["score"], row["flags"]) for row in book.rows}


@pytest.fixture
def folder(tmp_path):
    sit("Ana García", 3, tmp_path / "in" / "ana.json")
    sit("Bo", 1, tmp_path / "in" / "deeper" / "bo.json")
    return tmp_path / "in"


def test_a_folder_a_zip_and_pasted_texts_mark_alike(folder, tmp_path):
    archive = shutil.make_archive(tmp_path / "all", "zip", folder)
    wrapped = textwrap.fill(sit("Bo", 1), 70)
    form = f'Time;Text\r\n9:00;{sit("Ana García", 3)}\r\n9:01;"Here it is: {wrapped} "\r\n'
    (tmp_path / "form.csv").write_bytes(form.encode("utf-16"))
    for source in (folder, archive, tmp_path / "form.csv"):
        book = dw.gradebook(source)
        assert (summary(book), book.unreadable) == ({"Ana García": (3, ""), "Bo": (1, "")}, [])
    assert (book.rules[0]["right"], book.rules[0]["asked"]) == (4, 6)
    (mistake,) = book.misconceptions
    assert (mistake["misconception"], mistake["students"]) == (
        "Does not subtract the winner's pips",
        1,
    )


def test_missing_duplicate_and_mismatched_work_is_flagged(folder):
    shutil.copy(folder / "ana.json", folder / "ana (1).json")
    copied = (folder / "ana.json").read_text(encoding="utf-8").replace("Ana García", "Cy")
    (folder / "cy.json").write_text(copied, encoding="utf-8")
    dw.Quiz("spinners", hand_in=True, name="Di").hand_in(folder / "di.json")
    practice = dw.Quiz("draw/blocked-score", **SETTINGS | {"mode": "practice"}, name="Flo")
    practice.submit(0)
    practice.submit(practice.questions[0].solution)
    practice.hand_in(folder / "flo.json")
    rows = summary(dw.gradebook(folder, QUIZ, ["GARCIA, Ana", "Cy", "Di", "Ed", "Flo"]))
    not_as_set = "these are not the questions set for this name"
    assert rows == {
        "GARCIA, Ana": (3, "loose match: typed as Ana García; same sitting as Cy"),
        "Cy": (3, f"mismatched: {not_as_set}; same sitting as GARCIA, Ana"),
        "Di": (None, "mismatched: it has no question in common with this quiz"),
        "Ed": (None, "missing"),
        "Flo": (None, "mismatched: it was not sat in test mode"),
        "Bo": (1, "not on the class list"),
    }


def test_a_stored_score_or_key_is_never_trusted(folder):
    file = folder / "deeper" / "bo.json"
    edit(file, "Answered", correct=True, earned=True)
    edit(file, "Asked", solution="0")
    edit(file, "HandedIn", score=3)
    assert summary(dw.gradebook(folder))["Bo"] == (1, "")


def test_unreadable_files_are_reported_and_the_rest_marked(folder):
    (folder / "cut.json").write_bytes((folder / "ana.json").read_bytes()[:200])
    (folder / "cut.txt").write_text(sit("Cy", 1)[:-20])
    (folder / "odd.json").write_bytes(
        (folder / "ana.json").read_bytes().replace(b'"Answered",', b'"x",')
    )
    (folder / "photo.png").write_bytes(bytes(range(256)))
    (folder / "broken.zip").write_bytes(b"PK")
    (folder / ".DS_Store").write_bytes(b"\0")
    with zipfile.ZipFile(folder / "huge.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.json", b" " * 6_000_000)
    book = dw.gradebook(folder)
    assert list(summary(book)) == ["Ana García", "Bo"]
    files = ["broken.zip", "cut.json", "cut.txt", "huge.zip/a.json", "odd.json", "photo.png"]
    assert [each["file"] for each in book.unreadable] == files


def test_a_teachers_own_questions_need_the_quiz():
    handed_in = SAMPLES / "progress-1-quiz.json"
    assert "needs the quiz that was set" in dw.gradebook(handed_in).rows[0]["flags"]
    for work in (handed_in, SAMPLES / "pasted-1.txt"):
        assert summary(dw.gradebook(work, SAMPLES / "quiz-1.toml")) == {"Zoë": (4, "")}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ana García\nBo\n", "utf-8"),
        ("Name,Group\r\nAna García,7\r\nBo,7\r\n,\r\n", "utf-8-sig"),
        ("Class 7b;;\r\nID;Last name;First name\r\n1;García;Ana\r\n2;;Bo\r\n", "cp1252"),
        ("Student\tEmail\r\nAna García\ta@example.org\r\nBo\tb@example.org\r\n", "utf-16"),
        ("sep=;\n1;Ana;García\n2;Bo;\n", "utf-8"),
        ("Name,First name\nAna García,Ana\nBo,\n", "utf-8"),
        ("First name,Second name\nAna,García\nBo,\n", "utf-8"),
        ("Full name of student,Class\nAna García,Blue\nBo,Red\nTotal,2\n", "utf-8"),
        ("Student,Student ID\n Points Possible,\nAna García,1\nBo,2\n", "utf-8"),
        ("Name\rAna García\rBo", "mac-roman"),
    ],
)
def test_class_lists_as_excel_saves_them(folder, tmp_path, text, encoding):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    book = dw.gradebook(folder, roster=tmp_path / "class.csv")
    assert summary(book) == {"Ana García": (3, ""), "Bo": (1, "")}


def test_names_stay_text_in_the_csv_and_the_class_picture(folder, tmp_path):
    for number, name in enumerate(["=1+1", "@x", "a;-2", "<script>é"]):
        sit(name, 0, folder / f"+{number}.json")
    book = dw.gradebook(folder)
    data = book.to_csv(tmp_path / "marks.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:5]] == ["<script>é", "'=1+1", "'@x", "a;'-2"]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
    assert "<script" not in book._repr_html_()


def test_the_command(folder, tmp_path, capsys):
    assert main(["gradebook", str(folder), "-o", str(tmp_path / "marks.csv")]) == 0
    assert "Does not subtract" in capsys.readouterr().out
    assert '"Bo",1,3,33' in (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")
    assert main(["gradebook", str(tmp_path / "nowhere")]) == 1
    assert "nowhere: The file cannot be opened" in capsys.readouterr().err


def test_the_marks_are_written_though_nobody_reads_the_report(folder, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "domino_widgets", "gradebook", folder, "-o", "marks.csv"]
    with os.fdopen(writing, "wb") as unread:
        ended = subprocess.run(command, cwd=tmp_path, stdout=unread, stderr=unread, check=False)
    assert ended.returncode == 0
    assert '"Bo",1,3,33' in (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")


def test_the_command_names_its_option_for_each_keyword_in_the_advice(folder, capsys):
    roster = folder.parent / "class.csv"
    roster.write_bytes("Name\nRenée Dupont\n".encode("cp1252"))
    main(["gradebook", str(folder), "--roster", str(roster)])
    told = capsys.readouterr().err
    assert 'write --alias "TYPED=PUPIL" for aliases=.' in told
    assert "write --name-column for name_columns=." in told
    assert "write --encoding for encoding=." in told
    assert "--quiz" not in told
    main(["gradebook", str(SAMPLES / "progress-1-quiz.json")])
    assert "write --quiz FILE.toml for quiz=." in capsys.readouterr().err


def test_several_texts_in_one_file_are_all_marked(tmp_path):
    (tmp_path / "mail.txt").write_text(f"From Ana:\n{sit('Ana', 3)}\n\nFrom Bo:\n{sit('Bo', 1)}")
    assert summary(dw.gradebook(tmp_path)) == {"Ana": (3, ""), "Bo": (1, "")}


def test_a_slip_in_a_name_or_a_reworded_question_is_pointed_out(tmp_path):
    quiz = dw.Quiz([dw.Question("Six and sx?", 12)], hand_in=True, save=tmp_path / "a.json")
    quiz.name = "Ana López"
    quiz.name = "Ana Lopze"
    quiz.submit(12)
    quiz.hand_in()
    assert summary(dw.gradebook(tmp_path, quiz, ["Ana López"])) == {
        "Ana López": (None, "missing"),
        "Ana Lopze": (1, "not on the class list (is it Ana López?)"),
    }
    (row,) = dw.gradebook(tmp_path, dw.Quiz([dw.Question("Six and six?", 12)])).rows
    assert "only reworded “Six and sx?”" in row["flags"]


def test_a_text_pasted_in_format_2_keeps_its_mark():
    book = dw.gradebook(SAMPLES / "pasted-2.txt", SAMPLES / "quiz-1.toml")
    assert summary(book) == {"Zoë": (4, "name corrected from Zoe")}
