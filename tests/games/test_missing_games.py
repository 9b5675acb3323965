"""A game that is missing, broken or badly named gets a clear error, and the others work on."""

import shutil
from pathlib import Path

import pytest
from support.games import GAMES
from support.outside import REGISTER, SIPS, install, python, restart, run_cell

import domino_widgets as dw
from domino_widgets.registry import game_named

MISSING = "There is no game 'sips'.*install its package"


def others_work():
    assert dw.Board("block", seed=1).match.rules.title == "Block"
    assert dw.Quiz("block/which-fit", count=1, seed=1).questions
    assert "block/which-fit" in dw.topics()


def hand_in(game, name, path, **keywords):
    quiz = dw.Quiz(f"{game}/which-fit", count=1, seed=1, hand_in=True, name=name, **keywords)
    quiz.submit(quiz.questions[0].solution)
    quiz.hand_in(path)


def test_work_on_a_missing_game_is_refused_kept_and_read_when_it_is_back(site, tmp_path):
    run_cell(SIPS + REGISTER)
    work = tmp_path / "work"
    board = dw.Board("sips", seed=3, save=work / "board.json")
    board.play(board.match.round.legal_moves()[0])
    hand_in("sips", "Ana", work / "in" / "ana.json", save=work / "quiz.json")
    hand_in("block", "Bo", work / "in" / "bo.json")
    before = {file: file.read_bytes() for file in work.rglob("*.json")}
    restart()

    with pytest.raises(dw.SetupError, match=MISSING):
        dw.Match.from_record(board.record)
    with pytest.raises(dw.SetupError, match=MISSING):
        dw.Board("sips", seed=3, save=work / "board.json")
    with pytest.raises(dw.SetupError, match=r"another board \(sips\)"):
        dw.Board("block", seed=3, save=work / "board.json")
    for name in ("sips", "sips/which-fit"):
        with pytest.raises(dw.SetupError, match="install its package"):
            dw.Quiz(name, save=work / "quiz.json")
    with pytest.raises(dw.SetupError, match="install its package"):
        dw.Lesson("sips")
    with pytest.raises(dw.SetupError, match=r"quiz\.json"):
        hand_in("block", "Ana", None, save=work / "quiz.json")
    ana, bo = dw.gradebook(work / "in").rows
    assert (ana["score"], bo["score"]) == (None, 1)
    assert "There is no game 'sips'" in ana["flags"]
    assert {file: file.read_bytes() for file in work.rglob("*.json")} == before

    run_cell(SIPS + REGISTER)
    assert dw.Board("sips", seed=3, save=work / "board.json").record == board.record
    assert [row["score"] for row in dw.gradebook(work / "in").rows] == [1, 1]


def test_a_cell_cannot_take_a_name_that_is_in_use(site):
    install(site, "sips_game", SIPS)
    run_cell(SIPS.replace('"sips"', '"mine"') + REGISTER, {"__name__": "a_module"})
    owners = {"block": "a built-in game", "sips": "package sips_game", "mine": "in a_module"}
    for name, owner in owners.items():
        had = game_named(name)
        with pytest.raises(dw.SetupError, match=f"'{name}' is the name of.*{owner}"):
            run_cell(SIPS.replace('"sips"', repr(name)) + REGISTER)
        assert game_named(name) is had


def test_two_packages_with_one_name_are_both_named(site):
    install(site, "sips_one", SIPS)
    install(site, "sips_two", SIPS)
    with pytest.raises(dw.SetupError, match=r"sips_(one|two) has the name of one in sips_"):
        dw.Board("sips")
    others_work()


def test_a_package_cannot_displace_a_built_in_game(site):
    install(site, "my_block", SIPS.replace('"sips"', '"block"'), "block")
    with pytest.warns(UserWarning, match="my_block has a game 'block'"):
        others_work()


def test_a_package_may_register_its_own_game(site):
    source = SIPS.replace("LineGame(SipsRules)", "dw.register(LineGame(SipsRules))")
    install(site, "sips_game", "import domino_widgets as dw" + source)
    assert dw.deal("sips").rules.title == "Sips"


@pytest.mark.parametrize(
    ("source", "name", "why"),
    [
        ("import not_here", "sips", "ModuleNotFoundError"),
        ("def (", "sips", "SyntaxError"),
        ("raise SystemExit", "sips", "SystemExit"),
        ("", "sips", "no attribute 'GAME'"),
        ("GAME = 3", "sips", "must be a gamekit.Game"),
        (SIPS, "gulps", "of that name, not <Game 'sips'>"),
        (SIPS.replace('"sips"', '"Sips"'), "Sips", "small letters"),
        (SIPS.replace('title = "Sips"', ""), "sips", "SipsRules must set title"),
    ],
    ids=range(8),
)
def test_a_broken_package_is_named_to_whoever_asks_for_it(site, source, name, why):
    install(site, "broken_game", source, name)
    others_work()
    for make in (dw.deal, dw.Board, dw.Lesson, dw.Quiz):
        with pytest.raises(dw.SetupError, match=f"package broken_game.*{why}"):
            make(name.lower())


def test_broken_topics_stop_only_their_own_quizzes(site):
    install(site, "sips_game", SIPS.replace("(SipsRules)", "(SipsRules, topics=[len])"))
    others_work()
    assert dw.Board("sips").match.rules.title == "Sips"
    with pytest.raises(dw.SetupError, match="topics of Sips"):
        dw.Quiz("sips")


WITHOUT = """
import sys, domino_widgets as dw
from domino_widgets.cli import main
gone, *others = sys.argv[1:]
for name in dw.__all__:
    getattr(dw, name)
assert {topic.split("/")[0] for topic in dw.topics()} == set(others)
for game in others:
    assert dw.Board(game, seed=1).bot_error is None
    assert dw.Lesson(game).steps and dw.Quiz(game, count=1, seed=1).questions
for what in ("board", "lesson"):
    assert main(["export", what, others[0]]) == 0
dw.deal(gone)
"""


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_deleting_a_folder_removes_that_game_and_nothing_else(game, tmp_path):
    copy = shutil.copytree(Path(dw.__file__).parent, tmp_path / "domino_widgets")
    # Git leaves the bytecode of a folder that it deletes.
    shutil.rmtree(copy / "games" / game)
    (copy / "games" / game / "__pycache__").mkdir(parents=True)
    others = [name for name in GAMES if name != game]
    ran = python("-c", WITHOUT, game, *others, path=tmp_path, cwd=tmp_path)
    last = ran.stderr.splitlines()[-1]
    assert f"There is no game '{game}'" in last, ran.stderr
    assert f"Choose from: {', '.join(others)}." in last
