"""A save that is torn, damaged or being written when its process dies."""

import json
import random
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from support.stored import answers_in

import domino_widgets as dw

CARDS = [dw.Question("How many?", 0)]


@pytest.fixture
def file(tmp_path):
    quiz = dw.Quiz(CARDS, mode="test", save=tmp_path / "work.json")
    for answer in (1, 2, 3):
        quiz.submit(answer)
    return tmp_path / "work.json"


def test_saving_only_adds_to_a_file(file):
    before, node = file.read_bytes().removesuffix(b"\n]}"), file.stat().st_ino
    dw.Quiz(CARDS, mode="test", save=file).submit(4, 1)
    assert file.read_bytes().startswith(before) and file.stat().st_ino == node


@pytest.mark.slow
def test_a_tear_anywhere_in_the_last_entry_loses_only_that(file):
    whole = file.read_bytes()
    last = whole.rindex(b"\n,")
    for cut in range(last, len(whole)):
        # A tear may leave what was there before, or after a power cut nothing but zeros.
        for rest in (b"", b"\n]}"[cut - last :], b"\0" * 9):
            file.write_bytes(whole[:cut] + rest)
            dw.Quiz(CARDS, mode="test", save=file).submit(4, 1)
            assert answers_in(file) in (["1", "2", "4"], ["1", "2", "3", "4"])


def test_damage_before_the_last_entry_is_refused_and_left_alone(file):
    file.write_bytes(damaged := file.read_bytes().replace(b'"answer":"2"', b'"answer:"2"'))
    with pytest.raises(dw.SetupError, match=r"damaged.*has not been changed"):
        dw.Quiz(CARDS, mode="test", save=file)
    assert file.read_bytes() == damaged


def test_a_damaged_file_in_a_folder_is_not_passed_over_after_an_edit(tmp_path):
    dw.Quiz(CARDS, save=tmp_path).submit(1)
    (file,) = tmp_path.glob("*.json")
    file.write_bytes(file.read_bytes().replace(b'"order"', b'"odder"'))
    with pytest.raises(dw.SetupError, match=f"{file.name} cannot be used.*damaged"):
        dw.Quiz([*CARDS, dw.Question("And now?", 1)], save=tmp_path)


def test_a_hand_in_that_is_cut_short_anywhere_is_never_marked(tmp_path):
    quiz = dw.Quiz(CARDS, mode="test", hand_in=True, name="Ana")
    quiz.submit(1), quiz.submit(0)
    quiz.hand_in(tmp_path / "whole")
    whole = (tmp_path / "whole").read_bytes().rstrip()
    (tmp_path / "in").mkdir()
    for cut in range(1, len(whole)):
        (tmp_path / "in" / f"{cut}.json").write_bytes(whole[:cut])
    book = dw.gradebook(tmp_path / "in", quiz)
    assert (book.rows, len(book.unreadable)) == ([], len(whole) - 1)


def test_a_save_that_an_editor_has_laid_out_again_carries_on(file):
    text = json.dumps(json.loads(file.read_bytes()), indent=2, sort_keys=True)
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    dw.Quiz(CARDS, mode="test", save=file).submit(4, 1)
    assert answers_in(file) == ["1", "2", "3", "4"]


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_answer_that_was_shown_as_saved(tmp_path):
    code = (
        "import itertools, sys, domino_widgets as dw\n"
        "quiz = dw.Quiz([dw.Question('How many?', 0)], mode='test', save=sys.argv[1])\n"
        "for n in itertools.count(int(sys.argv[2])):\n"
        "    quiz.submit(n, 1); assert not quiz.save_error; print(n, flush=True)"
    )
    file, dice, shown = tmp_path / "work.json", random.Random(1), []
    for start in range(0, 400_000, 100_000):
        command = [sys.executable, "-c", code, file, str(start)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as kernel:
            shown += [kernel.stdout.readline() for _ in range(dice.randint(1, 30))]
            kernel.kill()
            shown += kernel.stdout.readlines()
    dw.Quiz(CARDS, mode="test", save=file).submit(999_999, 1)
    assert {line.strip() for line in shown} <= set(answers_in(file))


def test_a_scanner_that_has_the_file_open_for_a_moment_loses_nothing(file):
    quiz, real_open, refusals = dw.Quiz(CARDS, mode="test", save=file), Path.open, [1, 2]

    def as_on_windows(path, mode="r", *more, **keywords):
        if mode == "r+b" and refusals and refusals.pop():
            raise PermissionError(13, "Access is denied")
        return real_open(path, mode, *more, **keywords)

    with mock.patch.object(Path, "open", as_on_windows):
        quiz.submit(4, 1)
    assert (quiz.save_error, answers_in(file)[-1], refusals) == ("", "4", [])
