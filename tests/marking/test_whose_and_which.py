"""Work under a corrected name, a repeated seed or another title, and what rules are called."""

import pytest
from support.learners import practise, wrong_answer

import domino_widgets as dw

END = "draw/new-end"
CLASS = ["Lena", "Lina"]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def practised(file, name, count, wrong_on=(), topics=END, **more):
    practice = dw.Practice(topics, hand_in=True, name=name, **{"seed": file} | more)
    practise(practice, count, wrong_on)
    practice.hand_in(f"in/{file}.json")
    return practice


def summary(book):
    return {row["name"]: (row["score"], row["answered"]) for row in book.rows}


def test_practice_under_a_classmates_name_counts_only_for_whoever_corrected_it():
    lina = practised("slip", "Lena", 6, [END])
    lina.correct_name("Lina")
    practise(lina, 6)
    lina.hand_in("in/lina.json")
    assert dw.gradebook("in", roster=CLASS).rows[0]["flags"] == "same sitting as Lina"
    practised("lena", "Lena", 4)
    for roster in (None, CLASS):
        book = dw.gradebook("in", roster=roster)
        assert summary(book) == {"Lena": (1, 4), "Lina": (1, 12)}
    assert book.rows[0]["flags"] == "name also typed by Lina, for whom slip.json counts"
    overruled = dw.gradebook("in", roster=CLASS, aliases={"slip.json": "Lena"})
    assert overruled.rows[0]["answered"] == 10


def test_a_quiz_under_a_classmates_name_does_not_displace_their_own():
    lina, lena = (dw.Quiz(END, count=1, hand_in=True, variants=1, name="Lena") for _ in CLASS)
    lina.submit(wrong_answer(lina.questions[0]))
    lina.hand_in("in/a.json")
    lina.correct_name("Lina")
    lina.hand_in("in/b.json")
    lena.submit(lena.questions[0].solution)
    lena.hand_in("in/c.json")
    assert [row["score"] for row in dw.gradebook("in", lena, CLASS).rows] == [1, 0]


@pytest.mark.parametrize(("file", "count"), [("a", 4), ("b", 4), ("b", 6), ("b", 2)])
def test_a_lesson_that_repeats_a_seed_is_flagged(file, count):
    practised("a", "Di", 4, seed=5), practised(file, "Di", count, seed=5)
    book = dw.gradebook("in")
    assert (book.rows[0]["answered"], book.set_aside) == (max(4, count), [])
    assert f"repeated: {min(4, count)} answers not counted" in book.rows[0]["flags"]


def test_practice_under_another_title_is_set_aside():
    practised("a1", "Ana", 3, title="Week 1"), practised("b1", "Bo", 3, title="Week 1")
    week2 = practised("a2", "Ana", 1, title="week  2")
    practised("c2", "Cy", 1, title="Week 2"), practised("d2", "Di", 1, title="Week 2")
    book = dw.gradebook("in", week2)
    assert summary(book) == {"Ana": (0, 1), "Bo": (None, None), "Cy": (0, 1), "Di": (0, 1)}
    assert [row["flags"] for row in book.rows] == ["", "missing", "", ""]
    assert [each["file"] for each in book.set_aside] == ["a1.json", "b1.json"]
    assert "not titled 'Week 1'" in dw.gradebook("in").rows[1]["flags"]


def test_tactics_are_one_rule_whatever_their_difficulty():
    quiz = dw.Quiz("draw/tactic", count=3, seed=1, mode="test", hand_in=True, variants=2)
    titles = set()
    for quiz.name in ("Ana", "Bo", "Cy"):
        for number, card in enumerate(quiz.questions, 1):
            titles.add(card.title)
            quiz.submit(next(iter(card.misconceptions)), number)
        quiz.hand_in(f"in/{quiz.name}.json")
    book = dw.gradebook("in", quiz)
    assert len(titles) > 1
    assert book.rules == [{"rule": "Tactics", "topic": "draw/tactic", "right": 0, "asked": 9}]
    assert {row["rule"] for row in book.misconceptions + book.holders} == {"Tactics"}
    assert list(book.grid[0]) == ["name", "Tactics"]
    assert "# Missed by 3: Tactics\n" in book.next_quiz("next.toml", 1).read_text()


def test_a_rule_that_two_games_share_is_named_with_its_game():
    topics, names = [END, "block/new-end"], {"Draw: The new end", "Block: The new end"}
    for topic in topics:
        practised(topic[0], topic[0], 3, topics, topics=topic)
    quiz = dw.Quiz(topics, hand_in=True, variants=1, name="Ana")
    for number, card in enumerate(quiz.questions, 1):
        quiz.submit(wrong_answer(card), number)
    quiz.hand_in("quiz/Ana.json")
    for folder in ("in", "quiz"):
        book = dw.gradebook(folder)
        for rows in (book.rules, book.misconceptions, book.holders):
            assert {row["rule"] for row in rows} == names
        assert set(book.grid[0]) == {"name", *names}
        text = book.next_quiz(f"{folder}.toml", 2).read_text()
        assert all(name in text for name in names)
