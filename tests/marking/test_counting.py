"""Whose each piece of work is, and which of a pupil's counts."""

import shutil
from pathlib import Path

import openpyxl
import pytest
from support.stored import edit

import domino_widgets as dw
from domino_widgets.cli import main


def quiz(**more):
    return dw.Quiz("draw/going-out-score", count=3, mode="test", hand_in=True, variants=2, **more)


def sat(name, right, **more):
    made = quiz(name=name, **more)
    for number, card in enumerate(made.questions, 1):
        made.submit(card.solution + (number > right), number)
    return made


def summary(book):
    return {row["name"]: (row["score"], row["flags"]) for row in book.rows}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_of_two_weeks_the_one_being_marked_counts():
    sat("Ana", 1, title="Week 1").hand_in("in/a1.json")
    sat("Ana", 3, title="Week 2").hand_in("in/a2.json")
    sat("Bo", 2, title="Week 1").hand_in("in/b1.json")
    book = dw.gradebook("in", quiz(title="Week 2"))
    assert summary(book) == {
        "Ana": (3, ""),
        "Bo": (None, "missing"),
    }
    assert [(each["file"], "Week 1" in each["reason"]) for each in book.set_aside] == [
        ("a1.json", True),
        ("b1.json", True),
    ]
    assert summary(dw.gradebook("in"))["Ana"] == (1, "also sat 'Week 2': a2.json scored 3")


def test_copies_of_one_sitting_count_once_with_no_flag():
    made = quiz(name="Ana", save="week1.json")
    made.submit(made.questions[0].solution)
    shutil.copytree(".", "in")
    Path("in/text.txt").write_text(made.hand_in("in/Ana.json"))
    book = dw.gradebook("in", quiz())
    assert summary(book) == {"Ana": (1, "")}
    assert {each["file"] for each in book.set_aside} == {"text.txt", "week1.json"}


def test_saved_work_counts_before_an_empty_file():
    sat("Ana", 3, save="in/week1.json")
    empty = sat("Ana", 0, save="in/week1 (1).json")
    assert summary(dw.gradebook("in", quiz()))["Ana"][1].count("duplicate") == 1
    empty.start_again()
    assert summary(dw.gradebook("in", quiz()))["Ana"][0] == 3


def test_a_second_sitting_is_flagged_with_its_score():
    sat("Ana", 1).hand_in("in/a.json")
    sat("ANA", 3).hand_in("in/b.json")
    assert summary(dw.gradebook("in")) == {"Ana": (1, "duplicate: b.json scored 3")}


@pytest.mark.parametrize("roster", [None, ["Ana"]])
def test_work_sent_again_under_a_corrected_name_is_one_pupils(roster):
    made = sat("Anna", 2)
    made.hand_in("in/first.json")
    made.correct_name("Ana")
    made.hand_in("in/second.json")
    assert summary(dw.gradebook("in", quiz(), roster)) == {"Ana": (2, "name corrected from Anna")}


def test_nobody_loses_a_mark_to_whoever_renames_their_work():
    made = sat("Ana", 3)
    made.hand_in("in/ana.json")
    made.correct_name("Cy")
    made.hand_in("in/cy.json")
    assert summary(dw.gradebook("in", quiz(), ["Ana", "Cy"])) == {
        "Ana": (3, "same sitting as Cy"),
        "Cy": (3, "name corrected from Ana (who is on the class list); same sitting as Ana"),
    }


@pytest.mark.parametrize("listed", ["José Díaz", "Jose Diaz"])
def test_the_lists_spelling_does_not_decide_which_sitting_counts(listed):
    sat("José Díaz", 0, save="in/saved.json")
    sat("Jose Diaz", 2).hand_in("in/b.json")
    assert summary(dw.gradebook("in", quiz(), [listed]))[listed][0] == 2
    sat("José Díaz", 3).hand_in("in/a.json")
    edit("in/a.json", "HandedIn", time="2999-01-01T00:00:00Z")
    score, flags = summary(dw.gradebook("in", quiz(), [listed]))[listed]
    assert score == 2
    assert "duplicate: a.json, typed as José Díaz, scored 3" in flags


def test_half_a_per_cent_is_rounded_up():
    made = dw.Quiz([dw.Question(f"{n}?", n) for n in range(8)], hand_in=True, name="Ana")
    made.submit(0)
    made.hand_in("in/a.json")
    assert dw.gradebook("in", made).rows[0]["percent"] == 13


def test_a_doubt_goes_to_the_teacher_who_settles_it():
    roster = ["Mohamed Ali", "Mona Said", "Ana Ruiz"]
    sat("Mo", 2).hand_in("in/Mohamed Ali_17_assignsubmission_file/work.json")
    sat("Ana Ruiz", 3).hand_in("in/Mona Said_18_assignsubmission_file/work.json")
    book = dw.gradebook("in", quiz(), roster)
    assert summary(book)["Mohamed Ali"] == (None, "missing")
    assert summary(book)["Ana Ruiz"] == (3, "sent by Mona Said")
    assert "aliases={'Mo': 'Mohamed Ali'}" in str(book)
    settled = dw.gradebook("in", quiz(), roster, aliases={"mo": "Mohamed Ali"})
    assert (summary(settled)["Mohamed Ali"], settled.doubts) == ((2, "typed as Mo"), [])


def test_two_pupils_of_one_name_are_told_apart_by_their_files():
    sat("Ana", 1).hand_in("in/x.json")
    sat("Ana", 3).hand_in("in/y.json")
    assert "2 pupils on the list" in str(dw.gradebook("in", quiz(), ["Ana", "Ana"]))
    aliases = {"x.json": "Ana A", "y.json": "Ana B"}
    assert summary(dw.gradebook("in", quiz(), ["Ana A", "Ana B"], aliases=aliases)) == {
        "Ana A": (1, "typed as Ana"),
        "Ana B": (3, "typed as Ana"),
    }


@pytest.mark.parametrize(
    ("aliases", "cause"),
    [({"Mo": "Ana Ruis"}, r"not on the class list \(is it Ana Ruiz"), (["Mo"], "pairs a typed")],
)
def test_bad_aliases_name_their_cause(aliases, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.gradebook(".", roster=["Ana Ruiz"], aliases=aliases)


def test_a_garbled_list_is_pointed_out_and_an_encoding_reads_it(tmp_path, capsys):
    sat("Иван Петров", 2).hand_in("in/a.json")
    (tmp_path / "class.csv").write_bytes("Иван Петров\nОльга Орлова\n".encode("cp1251"))
    assert "encoding=" in str(dw.gradebook("in", roster="class.csv"))
    command = ["gradebook", "in", "--roster", "class.csv", "--encoding", "cp1251", "-o", "m.xlsx"]
    assert main([*command, "--alias", "Оля=Ольга Орлова"]) == 0
    rows = list(openpyxl.load_workbook("m.xlsx")["Marks"].values)
    assert [row[:3] for row in rows[1:]] == [("Иван Петров", 2, 3), ("Ольга Орлова", None, None)]


def test_work_with_no_name_goes_by_its_file():
    for file, right in (("Ana Ruiz (1).json", 1), ("Zak, Lukasz/w.json", 0), ("who.json", 1)):
        dw.Quiz([dw.Question("Six?", 6)], save=f"in/{file}").submit(5 + right)
    book = dw.gradebook("in", dw.Quiz([dw.Question("Six?", 6)]), ["Ana Ruiz", "Łukasz Żak"])
    assert summary(book) == {
        "Ana Ruiz": (1, ""),
        "Łukasz Żak": (0, "loose match: sent as Zak, Lukasz"),
        "who": (1, "not on the class list"),
    }


def test_the_marks_never_replace_what_was_read(tmp_path):
    (tmp_path / "form.csv").write_text(f"Work\n{sat('Ana', 1).hand_in()}\n")
    (tmp_path / "class.csv").write_text("Name\nAna\nTotal\n")
    book = dw.gradebook("form.csv", roster="class.csv")
    assert [each["name"] for each in book.set_aside] == ["Total"]
    for name in ("form.csv", "./class.csv"):
        with pytest.raises(dw.SetupError, match="would overwrite"):
            book.to_csv(name)


def test_the_marks_never_replace_a_form_inside_the_folder(tmp_path):
    (form := tmp_path / "form.csv").write_text(f"Work\n{sat('Ana', 1).hand_in()}\n")
    for _ in range(2):
        dw.gradebook(".").to_csv("marks.csv")
    with pytest.raises(dw.SetupError, match="would overwrite"):
        dw.gradebook(".").to_csv(form)


def test_a_blank_hand_in_that_showed_the_solutions_still_counts_first():
    quiz(name="Ana").hand_in("in/a.json")
    sat("Ana", 3).hand_in("in/b.json")
    assert summary(dw.gradebook("in")) == {"Ana": (0, "duplicate: b.json scored 3")}


def test_whoever_sent_a_copy_or_something_unreadable_is_named():
    made = sat("Ana Ruiz", 3)
    for sender in ("Ana Ruiz", "Bo Li", "Luis Gil Ortega"):
        made.hand_in(f"in/{sender}_1_assignsubmission_file/w.json")
    Path("in/Cy Wu_1_assignsubmission_file_w.txt").write_text(made.hand_in()[:-9])
    book = dw.gradebook("in", roster=["Ana Ruiz", "Bo Li", "Luis Gil Ortega", "Cy Wu"])
    assert summary(book)["Ana Ruiz"] == (3, "also sent by Bo Li; also sent by Luis Gil Ortega")
    assert summary(book)["Cy Wu"][1].endswith("which could not be read")
    assert book.unreadable[0]["problem"].endswith("Sent by Cy Wu.")


def test_a_copied_file_with_no_name_and_an_idle_alias_are_shown():
    dw.Quiz("draw/new-end", seed=1, save="in/Ana.json").submit(1)
    shutil.copy("in/Ana.json", "in/Luis.json")
    book = dw.gradebook("in", aliases={"Luhco": "Luis"})
    assert [row["flags"] for row in book.rows] == ["same sitting as Luis", "same sitting as Ana"]
    assert [each["name"] for each in book.set_aside] == ["Luhco"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Last name;First name\n王;小明\n", "王小明"),
        ("1. Ana Ruiz\n2. Bo Li\n", "Ana Ruiz"),
        ("Name\nAna Ruiz <ana@example.org>\n", "Ana Ruiz"),
        ("StudentName,Group\nAna Ruiz,Blue\nBo Li,Red\n", "Ana Ruiz"),
    ],
)
def test_a_listed_name_is_shown_as_its_owner_writes_it(text, name):
    sat(name, 2).hand_in("in/a.json")
    Path("class.csv").write_text(text, encoding="utf-8")
    assert summary(dw.gradebook("in", roster="class.csv"))[name] == (2, "")
