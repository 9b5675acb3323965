"""The grid, who holds each misconception, practice in the gradebook, and next week's quiz."""

import json
import shutil
import tomllib

import pytest
from openpyxl import load_workbook
from support.learners import practise, wrong_answer

import domino_widgets as dw
from domino_widgets.cli import main

END, FIT, SCORE = "draw/new-end", "draw/which-fit", "draw/blocked-score"
ODD = '=1+1 <b>"$x$"'
WRONG = {"Ana": (), "Luis": (2, 3, 4), ODD: (1, 2, 3), "Mei": (3,)}
OWN = dw.Question("Tiles in a set?", 28, title="name", feedback={49: "Some are the same."})
ITEMS = [END, {"topic": SCORE, "count": 2, "block_score": "others", "players": 3}, OWN]


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    folder, quiz = tmp_path_factory.mktemp("in"), dw.Quiz(ITEMS, mode="test", hand_in=True)
    for index, (quiz.name, wrong) in enumerate(WRONG.items()):
        for number, card in enumerate(quiz.questions, 1):
            quiz.submit(wrong_answer(card) if number in wrong else card.solution, number)
        quiz.hand_in(folder / f"{index}.json")
    return folder, quiz


@pytest.fixture(scope="module")
def book(week):
    return dw.gradebook(*week, roster=[*WRONG, "Omar"])


def test_the_grid_has_each_pupils_share_of_each_rule(book):
    assert [list(row.values()) for row in book.grid] == [
        ["Ana", 1, 1, 1],
        ["Luis", 1, 0, 0],
        [ODD, 0, 0, 1],
        ["Mei", 1, 0.5, 1],
        ["Omar", None, None, None],
    ]
    assert list(book.grid[0])[1::2] == ["The new end", "name (your question)"]
    assert "Mei 1/1 1/2 1/1 Omar - - - 1: The new end" in " ".join(str(book).split())
    assert all(cell in book._repr_html_() for cell in ("✓ 2/2", "◐ 1/2", "✗ 0/2"))


def test_each_misconception_names_those_who_hold_it(book):
    for mistake in book.misconceptions:
        rows = [row for row in book.holders if row["misconception"] == mistake["misconception"]]
        assert len(rows) == mistake["students"]
    assert {row["name"] for row in book.holders} == {"Luis", ODD, "Mei"}
    assert "Some are the same. name 1 of 4 Luis" in " ".join(str(book).split())


def test_names_stay_text(book, tmp_path):
    assert "<b>" not in book._repr_html_()
    sheets = load_workbook(book.to_xlsx(tmp_path / "marks.xlsx"))
    assert sheets.sheetnames == ["Marks", "Rules", "Misconceptions", "Grid", "Who holds what"]
    for sheet in (sheets["Grid"], sheets["Who holds what"]):
        assert {cell.data_type for row in sheet for cell in row if cell.value == ODD} == {"s"}


def test_next_weeks_quiz_asks_most_about_what_most_missed(book, week, tmp_path):
    file = book.next_quiz(tmp_path / "week2.toml", 4, title='Week "2" 😀\x7f')
    quiz = dw.Quiz.load(file, name="Ana")
    assert (quiz.title, quiz.deck.mode) == ('Week "2" 😀\x7f', "test")
    assert [card.topic for card in quiz.questions] == [SCORE] * 3 + [END]
    rules = quiz.questions[0].position.rules
    assert (rules.block_score, rules.players) == ("others", 3)
    week[1].name = "Ana"
    assert not {c.picture() for c in quiz.questions} & {c.picture() for c in week[1].questions}
    assert file.read_text(encoding="utf-8").endswith("# Missed by 1: name\n")
    assert book.next_quiz(file, 4, title=quiz.title) == file
    with pytest.raises(dw.SetupError, match="holds another quiz"):
        book.next_quiz(file, 5)
    for name, count, message in [("a.txt", 4, "end the name"), ("a.toml", 0, "count must be")]:
        with pytest.raises(dw.SetupError, match=message):
            book.next_quiz(tmp_path / name, count)
    with pytest.raises(dw.SetupError, match="Nothing was missed"):
        dw.gradebook(week[0] / "0.json", week[1]).next_quiz(tmp_path / "a.toml")


def test_next_weeks_quiz_is_in_the_teachers_language_and_names_what_it_left_out(week, tmp_path):
    book = dw.gradebook(*week[:2], language="es")
    file = book.next_quiz(tmp_path / "2.toml", 1, title={"en": "Week 2", "es": "Semana 2"})
    assert (dw.Quiz.load(file).title, dw.Quiz.load(file).language) == ("Semana 2", "es")
    assert dw.Quiz.load(file, language="en").title == "Week 2"
    assert "no cabían.\n# Lo fall" in file.read_text(encoding="utf-8")


def practised(path, name, count, wrong_on=(), topics=(FIT, END)):
    practice = dw.Practice(topics, hand_in=True, name=name, seed=path.name)
    practise(practice, count, wrong_on)
    practice.hand_in(path)
    return practice


def test_practice_is_marked_as_the_learner_saw_it(tmp_path, capsys):
    ana = practised(tmp_path / "in" / "a.json", "Ana", 6)
    luis = practised(tmp_path / "in" / "l.json", "Luis", 8, wrong_on=[END])
    book = dw.gradebook(tmp_path / "in", ana, roster=["Ana", "Luis", "Omar"])
    columns = ("score", "out of", "answered", "flags")
    assert [[row[c] for c in columns] for row in book.rows] == [
        [2, 2, 6, ""],
        [1, 2, 8, ""],
        [None, None, None, "missing"],
    ]
    assert [bool(row["all learnt on"]) for row in book.practice] == [True, False, False]
    assert book.grid[1]["The new end"] == pytest.approx(luis.mastery[END], abs=0.01)
    assert {(row["name"], row["rule"]) for row in book.holders} == {("Luis", "The new end")}
    main(["gradebook", str(tmp_path / "in"), "--next-quiz", str(tmp_path / "2.toml"), "--count=3"])
    assert "Luis learnt missed" in " ".join(capsys.readouterr().out.split())
    written = tomllib.loads((tmp_path / "2.toml").read_text())
    assert written["question"] == [{"topic": END, "count": 3}]


def test_a_mistake_that_was_got_past_is_not_held_against_a_pupil(tmp_path):
    practice = practised(tmp_path / "a.json", "Ana", 8, wrong_on=[END])
    assert dw.gradebook(tmp_path).holders
    practise(practice, 10)
    practice.hand_in(tmp_path / "later.json")
    book = dw.gradebook(tmp_path)
    assert (book.holders, book.rows[0]["file"], book.rows[0]["flags"]) == ([], "later.json", "")
    assert [row["file"] for row in book.set_aside] == ["a.json"]
    with pytest.raises(dw.SetupError, match="has since been learnt"):
        book.next_quiz(tmp_path / "next.toml")


def test_work_from_two_computers_is_joined_and_a_corrected_name_is_followed(tmp_path):
    school = practised(tmp_path / "school.json", "Anna", 2, topics=END)
    school.correct_name("Ana")
    (tmp_path / "pasted.txt").write_text(school.hand_in())
    practised(tmp_path / "home.json", "Ana", 1, topics=END)
    (row,) = dw.gradebook(tmp_path).rows
    assert (row["name"], row["score"], row["answered"]) == ("Ana", 1, 3)
    assert row["flags"] == "name corrected from Anna; joined from 2 sittings"


def test_nothing_that_a_file_claims_is_trusted(tmp_path):
    for name in ("Ana", "Mei"):
        practised(tmp_path / f"{name}.json", name, 2)
    document = json.loads((tmp_path / "Ana.json").read_text())
    named, *events = document["events"]
    again = [
        event
        | {
            "id": f"{n} {event['id']}",
            "card": f"{event['card']}~{n}",
            "order": event["order"] + n * 10**6,
        }
        for n in range(1, 5)
        for event in events
        if "card" in event
    ]
    claims = {"topics": [FIT], "mastery": {FIT: 1, END: 1}}
    forged = [named | {"name": "Luis", "score": 2}, *again, *events]
    (tmp_path / "Luis.json").write_text(json.dumps(document | claims | {"events": forged}))
    events[0]["position"] = "nonsense"
    spoiled = [event | {"sitting": "0"} for event in (named | {"name": "Omar"}, *events)]
    (tmp_path / "Omar.json").write_text(json.dumps(document | {"events": spoiled}))
    _, luis, _, omar = dw.gradebook(tmp_path).rows
    assert (luis["score"], luis["answered"], omar["score"]) == (0, 2, None)
    assert (
        luis["flags"] == "same sitting as Ana; mismatched: most of the class practised other rules"
    )
    assert omar["flags"].startswith("not marked: Omar.json: Question 1")


def test_practice_beside_a_quiz_changes_none_of_its_results(book, week, tmp_path):
    folder = shutil.copytree(week[0], tmp_path / "in")
    practice = practised(folder / "p.json", "Omar", 6)
    both = dw.gradebook(folder, week[1], roster=[*WRONG, "Omar"])
    for part in ("rows", "rules", "misconceptions", "grid", "unreadable"):
        assert getattr(both, part) == getattr(book, part)
    assert [row["score"] for row in both.practice] == [None] * 4 + [2]
    assert "Practice grid" in load_workbook(both.to_xlsx(tmp_path / "m.xlsx")).sheetnames
    assert len(dw.gradebook(folder, practice).unreadable) == len(WRONG)
