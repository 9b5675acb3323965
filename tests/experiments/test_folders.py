"""A tournament between the files that a class has handed in."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import domino_widgets as dw
from domino_widgets.experiments.class_folder import hand_ins

HEAVIEST = "def bot(seen):\n    return max(seen.legal_moves(), key=lambda move: move.pips)\n"
# In a cell that is run by mistake, it makes the test fail.
TRAP = "raise SystemExit"


def notebook(*sources):
    cells = [{"cell_type": "markdown", "source": ["def bot(seen): is what to write"]}]
    cells += [{"cell_type": "code", "source": source.splitlines(True)} for source in sources]
    return json.dumps({"cells": cells, "nbformat": 4})


def folder_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def found_in(where):
    """Each student's file, or else their problem."""
    with hand_ins(where, "bot") as found:
        return [(name, work if isinstance(work, str) else work.path.name) for name, work in found]


def test_the_reasons_for_forfeits_are_shown_in_the_results_language(tmp_path):
    files = {
        "Ana.ipynb": notebook("\ndef bot(seen):\n    return 1 / 0"),
        "Eva.docx": "",
        "Luis.py": HEAVIEST,
        "Tom.py": "input()\n" + HEAVIEST,
    }
    result = dw.tournament("draw", folder_of(tmp_path, files), rounds=2, seed=1, language="es")
    assert "lanzó ZeroDivisionError en la línea 3 de la celda 2" in repr(result)
    assert "no entregó ningún archivo .py o .ipynb, solo Eva.docx" in repr(result)
    assert "pidió datos en la línea 1 al cargarse" in repr(result)
    assert result.forfeits["Tom"].problem == "asked for input on line 1 while loading"


@pytest.mark.slow
def test_every_broken_file_forfeits_with_its_reason_and_the_rest_play_as_functions_do(tmp_path):
    broken = {
        "asks.py": ("\nname = input('Who?')\n" + HEAVIEST, "asked for input on line 2 while"),
        "chats.py": ("def bot(seen):\n    return input()", "asked for input on line 2"),
        "exits.py": ("import sys; sys.exit()\n" + HEAVIEST, "called exit on line 1 while loading"),
        "dies.py": ("import os; os._exit(0)\n" + HEAVIEST, "stopped Python while loading"),
        "hangs.py": (HEAVIEST + "import time; time.sleep(999)", "did not finish loading in 8 s"),
        "typo.py": ("\ndef bot(seen)\n    pass", "has a syntax error on line 2 of typo.py"),
        "misnamed.py": (
            HEAVIEST.replace("bot", "my_bot"),
            "has no function called bot, only my_bot",
        ),
        "two.py": ("def bot(hand, ends): pass", "must take one argument, as in def bot(seen)"),
        "imports.py": ("import no_such\n" + HEAVIEST, "raised ModuleNotFoundError on line 1"),
        "empty.ipynb": ("", "has a file that cannot be read: empty.ipynb"),
        "slip.ipynb": (notebook("\n\ndef bot(seen)"), "has a syntax error on line 3 of cell 2"),
        "stub.ipynb": (
            notebook("def bot(seen):\n    raise NotImplementedError()"),
            "raised NotImplementedError on line 2 of cell 2",
        ),
    }
    guesser = "import random\ndef bot(seen):\n    return random.choice(seen.legal_moves())\n"
    sound = {
        "Ana.py": ("\ufeff" + HEAVIEST + f"if __name__ == '__main__':\n    {TRAP}").replace(
            "\n", "\r\n"
        ),
        "Luis.ipynb": notebook("%pip install x", guesser, TRAP),
    }
    files = sound | {name: text for name, (text, _) in broken.items()}
    folder = folder_of(tmp_path / "class", files)
    result = dw.tournament("draw", str(folder), rounds=10, seed=1, seconds=2, keep=True)
    assert len(result.forfeits) == len(broken)
    for name, (_, problem) in broken.items():
        assert result.forfeits[Path(name).stem].problem.startswith(problem)
    assert result.forfeits["stub"].position and "asked for input" in repr(result)
    names = {"__name__": "__main__"}
    exec(guesser, names)
    direct = {"Ana": "heaviest", "Luis": names["bot"]}
    assert result.games == dw.tournament("draw", direct, rounds=10, seed=1, keep=True).games
    assert list(result.head_to_head) == [row["bot"] for row in result.rows[:2]]
    assert sorted(file.name for file in folder.iterdir()) == sorted(files)
    assert "submission" not in sys.modules
    with pytest.raises(dw.SetupError, match="stub forfeited"):
        result.replay("Ana", "stub")


def test_students_use_their_own_helpers_and_data_from_a_zip_on_an_executor(tmp_path):
    player = """
from helper import choose
SIGN = int(open("sign.txt").read())
def play(seen):
    return choose(seen.legal_moves(), key=lambda move: SIGN * move.pips)
"""
    files = {}
    for name, choose, sign in [("Ana", "max", "1"), ("Luis", "min", "-1")]:
        own = {"work.py": player, "helper.py": f"choose = {choose}", "sign.txt": sign}
        files |= {f"week 1/{name}/{file}": text for file, text in own.items()}
    archive = shutil.make_archive(tmp_path / "in", "zip", folder_of(tmp_path / "class", files))
    with ThreadPoolExecutor(2) as pool:
        result = dw.tournament("draw", archive, function="play", seed=1, executor=pool)
    assert result == dw.tournament("draw", {"Ana": "heaviest", "Luis": "heaviest"}, seed=1)


@pytest.mark.parametrize(
    ("files", "found"),
    [
        pytest.param(
            ["Ana.py", "Ana.pdf", "Luis.IPYNB", "index.html", "._Ana.py",
             ".ipynb_checkpoints/Ana.py",
             "__pycache__/Ana.pyc", "__MACOSX/._Ana.py", ".venv/lib/x.py"],
            [("Ana", "Ana.py"), ("Luis", "Luis.IPYNB")],
            id="plain",
        ),
        pytest.param(
            ["Ana.py", "Eva.docx", "Kim.zip", "Mo", "Tom.py.txt"],
            [("Ana", "Ana.py"),
             *((file.split(".")[0], f"handed in no .py or .ipynb file, only {file}")
               for file in ["Eva.docx", "Kim.zip", "Mo", "Tom.py.txt"])],
            id="not code",
        ),
        pytest.param(
            ["Kim.zip", "week/Ana.py", "week/Luis.py"],
            [("Kim", "handed in no .py or .ipynb file, only Kim.zip"),
             ("Ana", "Ana.py"), ("Luis", "Luis.py")],
            id="inside one more folder",
        ),
        pytest.param(
            ["Ana Ruiz_17_assignsubmission_file_/bot.py", "Ana Ruiz_18_assignsubmission_file/b.py",
             "Jose\u0301_19_assignsubmission_file_bot.ipynb", "Tom_2_assignsubmission_file_a.pdf"],
            [("Ana Ruiz", "bot.py"), ("Ana Ruiz", "b.py"),
             ("José", "Jose\u0301_19_assignsubmission_file_bot.ipynb"),
             ("Tom", "handed in no .py or .ipynb file, only Tom_2_assignsubmission_file_a.pdf")],
            id="moodle",
        ),
        pytest.param(
            ["reedtom_LATE_18_90211_bot-1.py", "ruizana_17_90210_bot.py", "ruizana_17_90212_a.pdf"],
            [("reedtom", "reedtom_LATE_18_90211_bot-1.py"), ("ruizana", "ruizana_17_90210_bot.py")],
            id="canvas",
        ),
        pytest.param(
            ["ana/ps1/bot.ipynb", "ana/ps1/timestamp.txt", "ana/ps1/.ipynb_checkpoints/bot.ipynb",
             "luis/ps1/bot.ipynb", "luis/ps2/bot.ipynb"],
            [("ana", "bot.ipynb"),
             ("luis", "has a function called bot in more than one file: "
                      "ps1/bot.ipynb and ps2/bot.ipynb")],
            id="nbgrader",
        ),
    ],
)  # fmt: skip
def test_students_are_found_as_their_files_come(files, found, tmp_path):
    texts = {
        name: notebook(HEAVIEST) if "ipynb" in name[-5:].lower() else HEAVIEST for name in files
    }
    folder = folder_of(tmp_path / "class", texts)
    assert found_in(folder) == found
    assert found_in(shutil.make_archive(tmp_path / "in", "zip", folder)) == found


def test_a_pattern_chooses_one_assignment(tmp_path):
    files = ["ana/ps1/one.py", "ana/ps2/two.py", "luis/ps1/one.py"]
    folder_of(tmp_path, dict.fromkeys(files, HEAVIEST))
    assert found_in(tmp_path / "*" / "ps2" / "*") == [
        ("ana", "two.py"),
        ("luis", "handed in no .py or .ipynb file"),
    ]


@pytest.mark.parametrize(
    "cells",
    [
        ["%matplotlib inline\n!pip install x\nimport no_such\nN = 7", "def bot(seen): return N"],
        ["%%time\ndef bot(seen): return N", "%%capture out\n%time N = 7", "bot?", "%%bash\nN=1"],
        ["def bot(seen): return 1", "def bot(seen): return 7\nprint(bot(no_such))", "oops("],
        ["import domino_widgets as dw\ndef bot(seen): return dw.Tile('2-5').pips\ndw.Board(0)"],
        ["def bot(seen):\n    hand = 7\n    return hand", "hand = input()", "await no_such()"],
        ["T = {}\nfor n in range(9):\n    T[n] = n", "def bot(seen): return T[7]", "T[no_such]"],
        ["T = []", "T.append(7)", "bot = lambda seen: T[0]", "assert bot(no_such)"],
        ["T = {}\ndef learn(): T[0] = 7\ndef train(): learn()", "train()", "bot = lambda s: T[0]"],
        ["def train():\n    global N\n    N = 7", "score = train()", "def bot(seen): return N"],
        ["T = []\ndef fill(table): table += [7]", "fill(T)", "def bot(seen): return T[0]"],
        ["from math import *\ntry:\n    import no_such\nexcept ImportError:\n    no_such = 49",
         "def bot(seen): return isqrt(no_such)"],
        ["class Bot:\n    def __call__(self, seen): return 7", "bot = Bot()", "bot(no_such)"],
        ["N = {0: 7}\ndef bot(seen):\n    N[1] = 0\n    return N[0]", "print(bot(no_such))"],
    ],
)  # fmt: skip
def test_of_a_notebook_only_what_the_bot_needs_is_run(cells, tmp_path):
    folder_of(tmp_path, {"a.ipynb": notebook(*cells, TRAP), "b.py": HEAVIEST})
    with hand_ins(tmp_path, "bot") as found:
        assert found[0][1].load()(None) == 7


def test_the_shipped_notebook_can_be_handed_in_whole(tmp_path):
    (shipped,) = (Path(__file__).parents[2] / "notebooks").glob("*write-a-bot.ipynb")
    folder_of(tmp_path, dict.fromkeys(["a.ipynb", "b.ipynb"], shipped.read_bytes()))
    with hand_ins(tmp_path, "planner") as found:
        assert found[0][1].load().__globals__.keys() & {"planner", "dw", "lightest"} == {"planner"}


@pytest.mark.parametrize(
    ("where", "keywords", "cause"),
    [
        ("nowhere", {}, "nowhere: There is no such folder"),
        ("one", {}, "at least two students"),
        ("bad.zip", {}, "cannot be opened as a zip"),
        ("one", {"function": print}, "name of a function"),
        ("one", {"keep": "yes"}, "keep must be"),
    ],
)
def test_bad_input_names_its_cause(where, keywords, cause, tmp_path):
    folder_of(tmp_path, {"one/Ana.py": HEAVIEST, "bad.zip": "text"})
    with pytest.raises(dw.SetupError, match=cause):
        dw.tournament("draw", tmp_path / where, rounds=1, **keywords)


@pytest.mark.parametrize(
    "bot", [lambda seen: 0, lambda seen: seen.legal_moves(), lambda seen: "6-6"]
)
def test_a_bot_that_returns_no_move_is_told_where_to_find_one(bot):
    with pytest.raises(dw.BotError, match=r"one of the moves in seen\.legal_moves\(\)"):
        dw.simulate("draw", [bot, "random"], rounds=5, seed=1)
