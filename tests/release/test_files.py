"""Every file that the release wrote still opens, with the same work and the same marks."""

import hashlib
import json
import shutil
from contextlib import suppress

import pytest
from release.pinned import (
    RELEASE,
    answers_to,
    card_state,
    cards_of,
    marks,
    match_state,
    progress,
    results,
    run,
)

import domino_widgets as dw


def each(*names):
    """Run a test once for each of the release's results of those kinds."""
    cases = {key: case for name in names for key, case in results(name).items()}
    return pytest.mark.parametrize("case", cases.values(), ids=list(cases))


def copied(case, folder):
    return shutil.copy(RELEASE / case["file"], folder)


def matches_in(value):
    """Every record anywhere in a save file, however the file is laid out."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from matches_in(part)
    elif isinstance(value, str):
        with suppress(dw.DominoError):
            yield match_state(dw.Match.from_record(value))


def test_the_files_are_as_the_release_wrote_them():
    lines = RELEASE.with_suffix(".sha256").read_text(encoding="utf-8").splitlines()
    found = {
        file.relative_to(RELEASE).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in RELEASE.rglob("*")
        if file.is_file() and not file.name.startswith(".")
    }
    assert found == {name: checksum for checksum, name in map(str.split, lines)}


@each("records")
def test_a_record_gives_the_same_match(case):
    match = dw.Match.from_record((RELEASE / case["file"]).read_bytes())
    assert match_state(match) == case["match"]
    assert match.seed == case["seed"]
    assert dw.Match.from_record(match.record) == match


@each("authored")
def test_a_teachers_file_gives_the_same_cards_and_says_their_words(case):
    widget = run(case["code"])
    cards = cards_of(widget)
    assert widget.title == case["title"]
    assert [card_state(card) for card in cards] == case["cards"]
    for number, attribute, words in case["words"]:
        assert words in getattr(cards[number - 1], attribute)
    for number, answer, correct, words in case["replies"]:
        verdict = cards[number - 1].check(answer)
        assert (verdict.counted, verdict.correct) == (True, correct), (number, answer)
        assert words in verdict.feedback


@each("boards")
def test_a_board_resumes_plays_on_and_keeps_its_earlier_games(case, tmp_path):
    save = copied(case, tmp_path)
    board = run(case["code"], save=save)
    assert match_state(board.match) == case["match"]
    board.play(board.match.round.legal_moves()[0])
    assert not board.save_error
    assert run(case["code"], save=save).match == board.match
    (file,) = tmp_path.glob("*.json")
    kept = list(matches_in(json.loads(file.read_bytes())))
    assert [game for game in case["earlier"] if game not in kept] == []


@each("saves")
def test_a_lesson_or_quiz_resumes_and_can_be_finished(case, tmp_path):
    """Finishing shows what the score alone does not: wrong tries, and puzzles left half done."""
    save = copied(case, tmp_path)
    widget = run(case["code"], save=save)
    assert progress(widget) == case["opened"]
    assert widget.number == case["number"]
    for number, moves_made in case["to do"]:
        for answer in answers_to(cards_of(widget)[number - 1])[moves_made:]:
            assert widget.submit(answer, number).correct is not False, (number, answer)
    assert not widget.save_error
    assert progress(widget) == case["finished"]
    assert progress(run(case["code"], save=save)) == case["finished"]
    for code, state in case["others"].items():
        assert progress(run(code, save=save)) == state


@each("marks", "page-marks")
def test_work_gets_the_same_marks(case):
    assert marks(run(case["code"])) == case["marks"]
