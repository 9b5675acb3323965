"""What makes two cards, quizzes or sittings the same, in saving and in marking alike."""

from pathlib import Path

import pytest
from support.screens import screen, send, tiles_named
from support.stored import edit, names_in

import domino_widgets as dw

HANDS = ["5-5 2-5", "6-6"]


def table(**changes):
    return dw.position("draw", **{"line": "5-4 4-4 4-2", "hands": HANDS} | changes)


def pips(prompt="Pips?", solution=17, position=None, **more):
    return dw.Question(prompt, solution, position=position or table(), **more)


def double(**more):
    return dw.Puzzle(table(), **{"prompt": "Shed it.", "accept": "5-5"} | more)


def yes_or_no(solution="Yes", choices=("Yes", "No"), **more):
    return dw.Question("Does it fit?", solution, choices=choices, **more)


def exam(*cards, **more):
    return dw.Quiz(list(cards), hand_in=True, mode="test", **more)


@pytest.fixture
def remarked(tmp_path):
    """Sit one card and mark the work with another. Saving must agree on whether they are one."""

    def remarked(sat, answer, marked_with):
        quiz = exam(sat, name="Ana", save=tmp_path / "save.json")
        quiz.submit(answer)
        quiz.hand_in(tmp_path / "Ana.json")
        (row,) = dw.gradebook(tmp_path / "Ana.json", exam(marked_with)).rows
        try:
            resumed = exam(marked_with, save=tmp_path / "save.json").score
        except dw.SetupError:
            resumed = None
        assert (resumed or 0) == (row["score"] or 0)
        return row["score"], row["flags"]

    return remarked


@pytest.mark.parametrize(
    ("sat", "answer", "marked_with", "score"),
    [
        (pips(), 17, pips(), 1),
        (pips(), 17, pips(position=table(hands=["5-5 2-5", "0-0"])), 1),
        (pips(solution=18), 17, pips(), 1),
        (pips(solution=18), 18, pips(), 0),
        (pips(), 17, pips(" Pips?\n", hints=["Add."], feedback={2: "No."}, explanation="So."), 1),
        (pips(), 17, pips(id="added later"), 1),
        (pips(id="a"), 17, pips(id="b"), 1),
        (double(accept="2-5 left"), "5-5", double(), 1),
        (yes_or_no("No"), "Yes", yes_or_no(choices=["No", "Yes"]), 1),
        (
            yes_or_no("a", {"a": "Yes", "b": "No"}),
            "Yes",
            yes_or_no("b", {"a": "No", "b": "Yes"}),
            1,
        ),
    ],
)
def test_the_same_card(remarked, sat, answer, marked_with, score):
    assert remarked(sat, answer, marked_with) == (score, "")


@pytest.mark.parametrize(
    ("sat", "other"),
    [
        (pips(highlight="5-5", solution=10), pips(highlight="2-5", solution=7)),
        (pips(), pips("Pips in all?")),
        (pips(title="Yours"), pips(title="Theirs")),
        (pips(), pips(seat=1)),
        (pips(), pips(open_hands=True)),
        (pips(open_hands=True), pips(position=table(hands=["5-5 2-5", "0-0"]), open_hands=True)),
        (pips(), pips(position=table(line="5-4 4-2"))),
        (pips(), pips(position=table(hands=["5-5 1-5", "6-6"]))),
        (pips(), pips(position=table(boneyard=""))),
        (pips(), pips(position=table(reserve=2))),
        (double(task="Left."), double(task="Right.")),
        (yes_or_no(), yes_or_no(choices=["Yes", "Never"])),
        (yes_or_no("a", {"a": "Yes", "b": "No"}), yes_or_no("b", {"a": "Left", "b": "Right"})),
    ],
)
def test_another_card_gets_no_mark(remarked, sat, other):
    score, flags = remarked(sat, sat.solution, other)
    assert (score, "no question in common" in flags) == (None, True)


@pytest.mark.parametrize(
    ("marked_with", "score", "flag"),
    [
        (yes_or_no("Aye", ["Aye", "Nay"], id="y"), None, "left out"),
        (yes_or_no(choices=["Never", "Yes", "Maybe"], id="y"), 1, "marked as answered"),
        (yes_or_no("Yes", {"No": "No, never", "Yes": "Sí"}, id="y"), 1, "marked as answered"),
        (yes_or_no(position=table(), id="y"), 1, "marked as answered"),
        (dw.Question("Does it fit?", 1, id="y"), None, "left out"),
    ],
)
def test_what_an_id_cannot_vouch_for_is_flagged(remarked, marked_with, score, flag):
    found, flags = remarked(yes_or_no(id="y"), "Yes", marked_with)
    assert (found, flag in flags) == (score, True)


def test_two_cards_cannot_share_an_id():
    with pytest.raises(dw.SetupError, match="Numbers 1 and 3 both have the id 'p'"):
        dw.Quiz([pips(id="p"), "draw/deal", double(id="p")])


def test_a_corrected_key_rescues_a_practice_answer_that_was_called_wrong(tmp_path):
    quiz = dw.Quiz([pips(solution=18)], hand_in=True, name="Ana")
    quiz.submit(17)
    send(quiz, "solution")
    quiz.hand_in(tmp_path / "Ana.json")
    assert dw.gradebook(tmp_path, dw.Quiz([pips()], hand_in=True)).rows[0]["score"] == 1


def test_a_title_tells_two_quizzes_apart_in_a_save_file(tmp_path):
    dw.Quiz([pips()], title="Week 1", save=tmp_path / "s.json").submit(17)
    assert dw.Quiz([pips()], title="week  1", save=tmp_path / "s.json").score == 1
    with pytest.raises(dw.SetupError, match="another title, 'Week 1'"):
        dw.Quiz([pips()], title="Week 2", save=tmp_path / "s.json")


def test_a_title_of_our_own_making_tells_nothing(tmp_path):
    dw.Quiz("draw", hand_in=True, name="Ana").hand_in(file := tmp_path / "Ana.json")
    file.write_text(file.read_text(encoding="utf-8").replace("Draw quiz", "Prueba"), "utf-8")
    assert dw.gradebook(file, dw.Quiz("draw", hand_in=True)).rows[0]["flags"] == ""


def test_whoever_opens_a_shared_quiz_is_asked_first_and_sees_nothing(tmp_path):
    quiz = exam(pips(), name="Ana", save=tmp_path / "s.json")
    quiz.submit(17)
    quiz.hand_in()
    later = exam(pips(), save=tmp_path / "s.json")
    for shown in (screen(later), send(later, "go", to=1), send(later, "clear")):
        deck = shown["deck"]
        assert (deck["signIn"], deck["standings"], deck["receipt"]) == ("known", [], "")
        assert not tiles_named(shown)
    assert send(later, "begin")["deck"]["standings"] == ["correct"]


def test_a_corrected_name_keeps_its_questions_and_answers(tmp_path):
    def quiz(**more):
        return dw.Quiz("draw", hand_in=True, mode="test", save=tmp_path / "s.json", **more)

    first = quiz(name="Anna")
    first.submit(first.questions[0].solution)
    first.correct_name("Ana")
    again = quiz(name="ana")
    assert [card.position for card in again.questions] == [c.position for c in first.questions]
    assert (again.name, again.score, quiz(name="Anna").score) == ("Ana", 1, 0)
    again.name = "Bo"
    with pytest.raises(dw.SetupError, match="other work here under that name"):
        again.correct_name("ANA")


def test_lina_and_li_na_are_two_people(tmp_path):
    quiz = exam(pips(), name="Lina", save=tmp_path / "s.json")
    quiz.submit(17)
    quiz.name = "Li Na"
    quiz.submit(1)
    for roster in (None, ["Li Na", "Lina"]):
        rows = dw.gradebook(tmp_path, quiz, roster).rows
        assert [(row["name"], row["score"]) for row in rows] == [("Li Na", 0), ("Lina", 1)]


def test_only_handed_in_work_is_cleared_and_no_other_widget_restores_it(tmp_path):
    file = tmp_path / "s.json"
    quiz = exam(pips(), name="Bo", save=file)
    quiz.submit(1)
    quiz.name = "Ana"
    quiz.submit(17)
    stale = exam(pips(), name="Ana", save=file)
    with pytest.raises(dw.SetupError, match="Hand the work in first"):
        quiz.clear()
    quiz.hand_in()
    quiz.clear()
    assert send(stale, "go", to=1)["deck"]["signIn"] == "name"
    assert names_in(file) == ["Bo"] and "Ana" not in file.read_text()


def test_starting_again_keeps_the_first_marks_for_the_teacher(tmp_path):
    def quiz():
        return dw.Quiz([pips(), double()], save=tmp_path / "Ana.json")

    first, stale = quiz(), quiz()
    first.submit(1)
    first.start_again()
    assert (quiz().number, screen(quiz())["deck"]["standings"]) == (1, ["open", "open"])
    stale.submit(17)
    stale.submit("5-5", 2)
    (row,) = dw.gradebook(tmp_path, first).rows
    assert (quiz().score, row["score"]) == (2, 1)
    assert row["flags"] == "started again: the first tries count, and the last got 2"


def test_a_test_started_again_before_any_mark_was_seen_counts_afresh(tmp_path):
    quiz = exam(pips(), name="Ana")
    quiz.submit(1)
    quiz.start_again()
    quiz.submit(17)
    quiz.hand_in(tmp_path / "Ana.json")
    assert [(row["score"], row["flags"]) for row in dw.gradebook(tmp_path, quiz).rows] == [(1, "")]
    with pytest.raises(dw.SetupError, match="handed in"):
        quiz.start_again()


def test_a_puzzles_solution_can_be_submitted_whole():
    quiz = dw.Quiz("draw/draw-or-pass", count=1, seed=2)
    lesson = dw.Lesson("draw")
    assert quiz.submit(quiz.questions[0].solution).correct
    assert lesson.submit(lesson.steps[3].solution, 4).correct
    assert (quiz.score, lesson.solved) == (1, (4,))


def test_a_click_meant_for_the_last_learners_screen_is_not_counted():
    quiz = exam(pips(), name="Ana")
    revision = screen(quiz)["revision"]
    quiz.name = "Bo"
    assert "moved on" in send(quiz, "answer", answer="17", revision=revision)["notice"]["text"]
    assert quiz.score == 0


@pytest.mark.parametrize("name", ["mode", "save", "count", "title", "players"])
def test_a_setting_that_cannot_change_is_refused(name):
    with pytest.raises(dw.SetupError, match=f"{name} cannot be changed"):
        setattr(dw.Quiz([pips()]), name, 1)


def test_format_1_work_on_an_unseeded_position_is_recognised():
    work = Path(__file__).parent.parent / "samples" / "progress-1-unseeded.json"
    cards = pips(), pips(solution=18), pips(position=table(hands=["5-5 1-5", "6-6"]))
    rows = [dw.gradebook(work, dw.Quiz([card], hand_in=True)).rows[0] for card in cards]
    assert [row["score"] for row in rows] == [1, 0, None]


def test_format_1_work_cannot_vouch_for_marked_tiles():
    work = Path(__file__).parent.parent / "samples" / "progress-1-unseeded.json"
    book = dw.gradebook(work, dw.Quiz([pips(highlight="5-5")], hand_in=True))
    assert [each["about"] for each in book.doubts] == ["Question 1"]


def test_ids_reused_in_another_week_are_pointed_out(tmp_path):
    def week(number, **more):
        return exam(dw.Question(f"Twice {number}?", 2 * number, id=1), **more)

    for name, number in (("Ana", 1), ("Ana", 2), ("Bo", 1)):
        quiz = week(number, name=name)
        quiz.submit(2 * number)
        quiz.hand_in(tmp_path / f"{name}{number}.json")
    book = dw.gradebook(tmp_path, week(2))
    (doubt,) = book.doubts
    assert (book.rows[0]["score"], "“Twice 1?” for Bo" in doubt["doubt"]) == (1, True)
    assert book.rows[1]["flags"].startswith("question changed: Q1")


@pytest.mark.parametrize(
    ("edited", "flag", "doubts"),
    [
        (pips(position=table(hands=["5-5 2-6", "6-6"]), id="p"), "question changed", ["Pips?"]),
        (pips("Dots?", id="p"), "question changed", ["Pips?"]),
    ],
)
@pytest.mark.parametrize("answered_again", [False, True])
def test_carrying_on_after_an_edit_keeps_its_warning_until_that_card_is_answered_again(
    tmp_path, edited, flag, doubts, answered_again
):
    settings = {"name": "Ana", "save": tmp_path / "save.json"}
    exam(pips(id="p"), yes_or_no(), **settings).submit(17)
    exam(edited, yes_or_no(), **settings).submit("Yes", 2)
    quiz = exam(edited, yes_or_no(), **settings)
    if answered_again:
        quiz.submit(17, 1)
        flag, doubts = "", []
    quiz.hand_in(tmp_path / "Ana.json")
    book = dw.gradebook(tmp_path / "Ana.json", quiz)
    assert (flag in book.rows[0]["flags"], bool(book.rows[0]["flags"])) == (True, bool(flag))
    assert [each["doubt"].split("“")[1][:5] for each in book.doubts] == doubts


def test_a_resit_does_not_displace_work_that_was_carried_on_after_a_rewording(tmp_path):
    settings = {"name": "Ana", "save": tmp_path / "save.json"}
    exam(pips("Pps?", id="p"), double(), **settings).submit(16)
    exam(pips(id="p"), double(), **settings).hand_in(first := tmp_path / "in" / "first.json")
    edit(first, "HandedIn", time="2020-01-01T09:00:00Z")
    resit = exam(pips(id="p"), double(), name="Ana")
    resit.submit(17)
    resit.hand_in(tmp_path / "in" / "resit.json")
    assert dw.gradebook(tmp_path / "in", resit).rows[0]["score"] == 0
