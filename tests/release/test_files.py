"""Every file that a release wrote still opens, with the same work and the same marks."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from contextlib import suppress

import pytest
from release.pinned import (
    RELEASES,
    SECOND,
    answers_to,
    card_state,
    cards_of,
    copied,
    each,
    item_state,
    marks,
    marks_handed_in_now,
    match_state,
    practice_state,
    progress,
)

import domino_widgets as dw


def matches_in(value):
    """Every record anywhere in a save file, however the file is laid out."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from matches_in(part)
    elif isinstance(value, str):
        with suppress(dw.DominoError):
            yield match_state(dw.Match.from_record(value))


def games_lost(case, folder):
    kept = list(matches_in([json.loads(file.read_bytes()) for file in folder.rglob("*.json")]))
    return [game for game in case.get("earlier", ()) if game not in kept]


@pytest.mark.parametrize("files", RELEASES, ids=lambda files: files.name)
def test_the_files_are_as_the_release_wrote_them(files):
    lines = files.with_suffix(".sha256").read_text(encoding="utf-8").splitlines()
    found = {
        file.relative_to(files).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in files.rglob("*")
        if file.is_file() and not file.name.startswith(".")
    }
    assert found == {name: checksum for checksum, name in map(str.split, lines)}


@each("records", having="file")
def test_a_record_gives_the_same_match(case):
    match = dw.Match.from_record((case.files / case["file"]).read_bytes())
    assert match_state(match) == case["match"]
    assert match.seed == case["seed"]
    assert dw.Match.from_record(match.record) == match


@each("authored")
@pytest.mark.filterwarnings("ignore:Feedback is for wrong answers")
def test_a_teachers_file_gives_the_same_cards_and_says_their_words(case):
    widget = case.run()
    cards = cards_of(widget)
    assert widget.title == case["title"]
    assert [card_state(card) for card in cards] == case["cards"]
    for number, attribute, words in case["words"]:
        assert words in getattr(cards[number - 1], attribute)
    for number, answer, correct, words in case["replies"]:
        verdict = cards[number - 1].check(answer)
        assert (verdict.counted, verdict.correct) == (True, correct), (number, answer)
        # Feedback for a solution may have been written for a wrong answer, before a correction.
        assert ("Right" if words == "Spot on." else words) in verdict.feedback


@each("boards")
def test_a_board_resumes_plays_on_and_keeps_its_earlier_games(case, tmp_path):
    save = copied(case, tmp_path)
    board = case.run(save=save)
    assert match_state(board.match) == case["match"]
    board.play(board.match.round.legal_moves()[0])
    assert not board.save_error
    assert case.run(save=save).match == board.match
    assert games_lost(case, tmp_path) == []


@pytest.mark.sweep
@each("saves")
def test_a_lesson_or_quiz_resumes_and_can_be_finished(case, tmp_path):
    """Finishing shows what the score alone does not: wrong tries, and puzzles left half done."""
    save = copied(case, tmp_path)
    widget = case.run(save=save)
    assert progress(widget) == case["opened"]
    assert widget.number == case["number"]
    for number, moves_made in case["to do"]:
        for answer in answers_to(cards_of(widget)[number - 1])[moves_made:]:
            assert widget.submit(answer, number).correct is not False, (number, answer)
    assert not widget.save_error
    assert progress(widget) == case["finished"]
    assert progress(case.run(save=save)) == case["finished"]
    for code, state in case["others"].items():
        assert progress(case.run(code, save=save)) == state
    assert games_lost(case, tmp_path) == []
    if "marks" in case:
        case.run(save=save).hand_in(tmp_path / "in" / "work.json")
        assert marks_handed_in_now(tmp_path / "in", case.run(save=None)) == case["marks"]


@each("saves", having="only copy")
def test_handed_in_work_can_be_cleared_unless_it_is_the_only_copy(case, tmp_path):
    save = copied(case, tmp_path)
    quiz = case.run(save=save)
    if case["only copy"]:
        with pytest.raises(dw.SetupError):
            quiz.clear()
        assert progress(case.run(save=save)) == case["opened"]
        quiz.hand_in(tmp_path / "in" / "work.json")
    quiz.clear()
    afresh = case.run(save=save)
    assert (afresh.handed_in, afresh.score) == (False, 0)
    for code, state in case["others"].items():
        assert progress(case.run(code, save=save)) == state


@pytest.mark.sweep
@each("practice")
def test_practice_resumes_at_its_question_and_goes_on(case, tmp_path):
    save = copied(case, tmp_path)
    practice = case.run(save=save)
    assert practice_state(practice) == case["opened"]
    assert card_state(practice.question) == case["question"]
    assert practice.submit(practice.question.solution).correct
    practice.next()
    assert not practice.save_error
    assert practice_state(practice) == case["finished"]
    assert practice_state(case.run(save=save)) == case["finished"]
    for code, state in case["others"].items():
        assert practice_state(case.run(code, save=save)) == state
    if "marks" in case:
        practice.hand_in(tmp_path / "in" / "work.json")
        book = dw.gradebook(tmp_path / "in", quiz=case.run(save=None))
        assert marks(book)["practice"] == case["marks"]


@pytest.mark.sweep
@each("marks", "page-marks", "scorm-marks")
def test_work_gets_the_same_marks(case):
    book = case.run()
    if (
        any(each["reason"].startswith("It is work on") for each in book.set_aside)
        and not book.rules
    ):
        # The release marked another week's work as this week's. Its pupils are now missing.
        assert {row["name"]: row["flags"] for row in book.rows} == dict.fromkeys(
            case["marks"]["pupils"], "missing"
        )
        assert case.name == "another-title"
    else:
        assert marks(book) == case["marks"]


@each("courses")
def test_a_courses_file_gives_the_same_items(case):
    course = case.run()
    assert [item_state(item) for item in course.items] == case["items"]
    for index, cards in case["questions"]:
        assert [card_state(card) for card in course.items[index].questions] == cards


@each("sites")
def test_a_new_export_knows_which_pages_of_a_site_are_its_own(case, tmp_path):
    with tarfile.open(case.files / case["file"]) as site:
        site.extractall(tmp_path, filter="data")
    edited = tmp_path / "doubles.html"
    with edited.open("a") as page:
        page.write("<p>Bring a pencil.</p>")
    (tmp_path / "CNAME").write_text("example.org")
    with pytest.raises(dw.SetupError):
        case.run().save_site(tmp_path)
    dw.Course("Year 8", [{"item": dw.Note("Welcome."), "id": "new"}]).save_site(tmp_path)
    left = {file.name for file in tmp_path.iterdir()}
    assert left & {*case["pages"], "CNAME"} == {"index.html", edited.name, "CNAME"}


@pytest.mark.hosts
def test_a_jupyterlite_site_can_be_built_again(tmp_path):
    site = shutil.copytree(SECOND / "sites" / "lite", tmp_path / "site")
    for name in ("index.html", "files/old.txt", "CNAME"):
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text("old")
    subprocess.run([sys.executable, "-m", "domino_widgets", "lite", site], check=True)
    assert (site / "index.html").read_bytes() != b"old"
    assert not (site / "files" / "old.txt").exists()
    assert (site / "CNAME").read_text() == "old"
